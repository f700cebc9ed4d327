//! Decodes the blocks in a chunk's NBT.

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
const OLDEST_DATA_VERSION: i32 = 2860;
const NEWEST_DATA_VERSION: i32 = 5023;

/// The only part of a chunk that is the same in every version.
#[derive(Deserialize)]
struct VersionOnly {
    #[serde(rename = "DataVersion")]
    version: i32,
}

/// A chunk from before 1.18 keeps everything but its version under another key, so it parses as an empty
/// chunk.
#[derive(Deserialize)]
struct Chunk {
    #[serde(rename = "DataVersion", default)]
    version: i32,
    #[serde(rename = "Status", default)]
    status: String,
    #[serde(default)]
    sections: Vec<SavedSection>,
    /// This is present while the game has yet to deepen a chunk that it upgraded from before 1.18.
    below_zero_retrogen: Option<Retrogen>,
}

#[derive(Deserialize)]
struct Retrogen {
    target_status: String,
}

#[derive(Deserialize)]
struct SavedSection {
    #[serde(rename = "Y")]
    y: i32,
    /// This is absent from the sections above and below the world, which hold only light.
    block_states: Option<States>,
}

#[derive(Deserialize)]
struct States {
    palette: Vec<PaletteEntry>,
    data: Option<LongArray>,
}

/// From 26.3 on, a default state is saved as a bare name. In a list that also holds other states, that name
/// is wrapped in a compound under an empty key.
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

/// Returns the sections that hold more than air, or `None` if the chunk is not fully generated. A chunk of a
/// newer version than this code knows is still tried, since few versions change the layout.
pub fn decode(nbt: &[u8], blocks: &mut Blocks) -> Result<Option<Vec<Section>>> {
    sections(nbt, blocks).map_err(|cause| match fastnbt::from_bytes(nbt) {
        Ok(VersionOnly { version }) if version > NEWEST_DATA_VERSION => anyhow!(
            "it is too new: it was saved by a Minecraft later than 26.3 (data version {version}), in a \
             layout that this simulator does not know"
        ),
        _ => cause,
    })
}

fn sections(nbt: &[u8], blocks: &mut Blocks) -> Result<Option<Vec<Section>>> {
    let chunk: Chunk = fastnbt::from_bytes(nbt).map_err(|_| Damage::of_chunk("its data cannot be parsed"))?;
    ensure!(
        chunk.version >= OLDEST_DATA_VERSION,
        "it was saved by a Minecraft older than 1.18 (data version {}); open the world in 1.18 or later \
         and choose Edit, Optimize World",
        chunk.version
    );
    ensure!(!chunk.status.is_empty(), Damage::of_chunk("it has no status"));
    // A chunk that was complete before its upgrade has one of these target statuses, and still has all its
    // old blocks.
    let upgraded = chunk.below_zero_retrogen.is_some_and(|retrogen| {
        matches!(retrogen.target_status.trim_start_matches("minecraft:"), "heightmaps" | "spawn")
    });
    if chunk.status.trim_start_matches("minecraft:") != "full" && !upgraded {
        return Ok(None);
    }
    let has_blocks = chunk.sections.iter().any(|section| section.block_states.is_some());
    ensure!(has_blocks || chunk.version <= NEWEST_DATA_VERSION, "it holds no blocks");
    let mut sections = Vec::new();
    for SavedSection { y, block_states } in chunk.sections {
        let Some(States { palette, data }) = block_states else { continue };
        let palette: Vec<_> = palette.iter().map(|state| state.read(blocks)).collect();
        if palette != [AIR] {
            let cells = unpack(&palette, data.as_deref().unwrap_or_default())
                .ok_or_else(|| Damage::of_chunk(&format!("its section {y} is incomplete")))?;
            sections.push((y, cells));
        }
    }
    Ok(Some(sections))
}

/// Returns the states of a section, or `None` if its data is damaged. Each palette index takes at least four
/// bits, and no index is split between two words.
fn unpack(palette: &[StateId], words: &[i64]) -> Option<Box<[StateId; 4096]>> {
    let mut cells = Box::new([*palette.first()?; 4096]);
    if palette.len() == 1 {
        return Some(cells);
    }
    let bits = ((palette.len() - 1).ilog2() as usize + 1).max(4);
    let mask = (1 << bits) - 1;
    let runs = cells.chunks_mut(64 / bits);
    if runs.len() != words.len() {
        return None;
    }
    for (run, &word) in runs.zip(words) {
        for (slot, cell) in run.iter_mut().enumerate() {
            let index = (word as u64 >> (slot * bits)) as usize & mask;
            *cell = *palette.get(index)?;
        }
    }
    Some(cells)
}
