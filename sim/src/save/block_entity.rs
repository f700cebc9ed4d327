//! Reads the block entities in a chunk's NBT, which hold data such as a chest's items.

use std::collections::BTreeMap;

use anyhow::Result;
use fastnbt::Value;
use hordeflow::space::Cell;
use serde::Deserialize;

use super::Damage;

/// These keys only say which block entity it is, and hold none of its contents.
const IDENTIFYING_KEYS: [&str; 5] = ["id", "x", "y", "z", "keepPacked"];

#[derive(Deserialize)]
struct BlockEntities {
    #[serde(default)]
    block_entities: Vec<BTreeMap<String, Value>>,
}

/// Returns the keys of the block entity in a cell, except those that hold an empty list, compound or text.
pub fn keys_at(nbt: &[u8], Cell { x, y, z }: Cell) -> Result<Vec<String>> {
    let chunk: BlockEntities =
        fastnbt::from_bytes(nbt).map_err(|_| Damage::of_chunk("its block entities cannot be parsed"))?;
    let is_there = |entity: &BTreeMap<String, Value>| {
        ["x", "y", "z"].map(|axis| entity.get(axis)?.as_i64()) == [x, y, z].map(|at| Some(at.into()))
    };
    let entity = chunk.block_entities.into_iter().find(is_there).unwrap_or_default();
    let filled = entity.into_iter().filter(|(key, value)| match value {
        Value::List(entries) => !entries.is_empty(),
        Value::Compound(members) => !members.is_empty(),
        Value::String(text) if text.is_empty() => false,
        _ => !IDENTIFYING_KEYS.contains(&key.as_str()),
    });
    Ok(filled.map(|(key, _)| key).collect())
}
