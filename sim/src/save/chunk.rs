//! The blocks in a chunk's NBT.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use fastnbt::LongArray;
use hordeflow::contract::StateId;
use serde::Deserialize;

use super::Section;
use crate::blocks::{AIR, Blocks};

/// The data version of 1.18.
const OLDEST: i32 = 2860;

/// Older chunks keep everything but their version under another key, so they parse and hold nothing.
#[derive(Deserialize)]
struct Chunk {
    #[serde(rename = "DataVersion", default)]
    version: i32,
    #[serde(rename = "Status", default)]
    status: String,
    #[serde(default)]
    sections: Vec<Layer>,
    /// Present while the game has yet to deepen a chunk that it upgraded from before 1.18.
    below_zero_retrogen: Option<Retrogen>,
}

#[derive(Deserialize)]
struct Retrogen {
    target_status: String,
}

#[derive(Deserialize)]
struct Layer {
    #[serde(rename = "Y")]
    y: i32,
    /// Absent from the sections above and below the world, which hold only light.
    block_states: Option<States>,
}

#[derive(Deserialize)]
struct States {
    palette: Vec<State>,
    data: Option<LongArray>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct State {
    name: String,
    #[serde(default)]
    properties: BTreeMap<String, String>,
}

pub fn decode(nbt: &[u8], blocks: &mut Blocks) -> Result<Option<Vec<Section>>> {
    let chunk: Chunk = fastnbt::from_bytes(nbt).context("it is damaged")?;
    ensure!(
        chunk.version >= OLDEST,
        "it was saved by a Minecraft older than 1.18 (data version {}); open the world in 1.18 or later \
         and choose Edit, Optimize World",
        chunk.version
    );
    // An upgraded chunk that was complete has this target, and all of its old blocks.
    let upgraded = chunk.below_zero_retrogen.is_some_and(|retrogen| {
        matches!(retrogen.target_status.trim_start_matches("minecraft:"), "heightmaps" | "spawn")
    });
    if chunk.status.trim_start_matches("minecraft:") != "full" && !upgraded {
        return Ok(None);
    }
    let mut sections = Vec::new();
    for Layer { y, block_states } in chunk.sections {
        let Some(States { palette, data }) = block_states else { continue };
        let palette: Vec<_> = (palette.iter())
            .map(|State { name, properties }| {
                let pairs: Vec<_> = properties.iter().map(|(key, value)| (&**key, &**value)).collect();
                blocks.saved(name, &pairs)
            })
            .collect();
        if palette != [AIR] {
            let cells = unpack(&palette, data.as_deref().unwrap_or_default());
            sections.push((y, cells.with_context(|| format!("its section {y} is damaged"))?));
        }
    }
    Ok(Some(sections))
}

/// Entries take at least four bits, and none straddles two words.
fn unpack(palette: &[StateId], words: &[i64]) -> Option<Box<[StateId; 4096]>> {
    let mut cells = Box::new([*palette.first()?; 4096]);
    if palette.len() > 1 {
        let bits = ((palette.len() - 1).ilog2() as usize + 1).max(4);
        let runs = cells.chunks_mut(64 / bits);
        if runs.len() != words.len() {
            return None;
        }
        for (run, &word) in runs.zip(words) {
            for (index, cell) in run.iter_mut().enumerate() {
                *cell = *palette.get((word as u64 >> (index * bits)) as usize & ((1 << bits) - 1))?;
            }
        }
    }
    Some(cells)
}
