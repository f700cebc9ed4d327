//! The blocks in a chunk's NBT.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use fastnbt::LongArray;
use hordeflow::contract::StateId;
use serde::Deserialize;

use super::Damage;
use crate::blocks::{AIR, Blocks};

/// A section's y, in sections, and its blocks in [`Cell::index`](hordeflow::space::Cell::index) order.
pub type Section = (i32, Box<[StateId; 4096]>);

/// The data versions of 1.18 and 26.3.
const OLDEST: i32 = 2860;
const NEWEST: i32 = 5023;

/// All that every version's chunks are sure to share.
#[derive(Deserialize)]
struct Stamp {
    #[serde(rename = "DataVersion")]
    version: i32,
}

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
    palette: Vec<PaletteEntry>,
    data: Option<LongArray>,
}

/// From 26.3 on a default state is a bare name, which a list that also holds others wraps under an empty key.
#[derive(Deserialize)]
#[serde(untagged)]
enum PaletteEntry {
    Default(String),
    Full {
        #[serde(alias = "Name", alias = "")]
        id: String,
        #[serde(alias = "Properties", default)]
        properties: BTreeMap<String, String>,
    },
}

impl PaletteEntry {
    fn read(&self, blocks: &mut Blocks) -> StateId {
        match self {
            Self::Default(id) => blocks.saved(id, &[]),
            Self::Full { id, properties } => {
                let pairs: Vec<_> = properties.iter().map(|(key, value)| (&**key, &**value)).collect();
                blocks.saved(id, &pairs)
            }
        }
    }
}

/// A chunk of a newer version is tried, since few versions change the layout.
pub fn decode(nbt: &[u8], blocks: &mut Blocks) -> Result<Option<Vec<Section>>> {
    sections(nbt, blocks).map_err(|cause| match fastnbt::from_bytes(nbt) {
        Ok(Stamp { version }) if version > NEWEST => anyhow!(
            "it is too new: it was saved by a Minecraft later than 26.3 (data version {version}), in a \
             layout that this simulator does not know"
        ),
        _ => cause,
    })
}

fn sections(nbt: &[u8], blocks: &mut Blocks) -> Result<Option<Vec<Section>>> {
    let chunk: Chunk = fastnbt::from_bytes(nbt).map_err(|_| Damage::of_chunk("its data cannot be parsed"))?;
    ensure!(
        chunk.version >= OLDEST,
        "it was saved by a Minecraft older than 1.18 (data version {}); open the world in 1.18 or later \
         and choose Edit, Optimize World",
        chunk.version
    );
    ensure!(!chunk.status.is_empty(), Damage::of_chunk("it has no status"));
    // An upgraded chunk that was complete has this target, and all of its old blocks.
    let upgraded = chunk.below_zero_retrogen.is_some_and(|retrogen| {
        matches!(retrogen.target_status.trim_start_matches("minecraft:"), "heightmaps" | "spawn")
    });
    if chunk.status.trim_start_matches("minecraft:") != "full" && !upgraded {
        return Ok(None);
    }
    let has_blocks = chunk.sections.iter().any(|layer| layer.block_states.is_some());
    ensure!(has_blocks || chunk.version <= NEWEST, "it holds no blocks");
    let mut sections = Vec::new();
    for Layer { y, block_states } in chunk.sections {
        let Some(States { palette, data }) = block_states else { continue };
        let palette: Vec<_> = palette.iter().map(|state| state.read(blocks)).collect();
        if palette != [AIR] {
            let cells = unpack(&palette, data.as_deref().unwrap_or_default());
            sections
                .push((y, cells.ok_or_else(|| Damage::of_chunk(&format!("its section {y} is incomplete")))?));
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
