//! Block states by name: those of the game, and the modded ones that a save or a scenario brings.

mod rules;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use hordeflow::contract::{BlockFacts, StateId};
use rustc_hash::FxHashMap;

pub use rules::listed;
pub use table::{Block, is_known_tag};
use table::{Layout, TABLE, spell};

pub const AIR: StateId = StateId(0);

/// The blocks that the game has renamed since 1.18, each with its old name and its new one.
const RENAMED: [(&str, &str); 3] =
    [("grass", "short_grass"), ("grass_path", "dirt_path"), ("chain", "iron_chain")];

/// A registry of block states. The game's states have the same ids in every registry. Modded states follow
/// them, in the order in which they were first seen.
#[derive(Clone, Debug, Default)]
pub struct Blocks {
    modded: Vec<Block>,
    modded_ids: FxHashMap<Arc<str>, StateId>,
}

impl Blocks {
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a state as `/fill` does, such as `oak_door[facing=east]`.
    pub fn parse(&mut self, text: &str) -> Result<StateId> {
        let (name, list) = split_name(text)?;
        let given = parse_properties(list, text)?;
        let name = without_namespace(name);
        if name.contains(':') {
            return Ok(self.modded(name));
        }
        let Some(kind) = TABLE.kinds.get(name) else {
            let hint = renamed(name).or_else(|| nearest(name, TABLE.kinds.keys().copied()));
            let hint = hint.map(|known| format!("; did you mean `{known}`?")).unwrap_or_default();
            bail!("there is no block `{name}`{hint}");
        };
        for (index, &(key, value)) in given.iter().enumerate() {
            check_property(name, kind.layout, key, value)?;
            ensure!(given[..index].iter().all(|(other, _)| *other != key), "`{text}` gives `{key}` twice");
        }
        Ok(kind.state(&given))
    }

    /// Reads a state from a save, which may come from another version or hold mods' blocks.
    pub fn saved(&mut self, name: &str, properties: &[(&str, &str)]) -> StateId {
        let name = without_namespace(name);
        match TABLE.kinds.get(renamed(name).unwrap_or(name)) {
            Some(kind) => kind.state(properties),
            None => self.modded(name),
        }
    }

    /// Returns the block of a state. This panics on a state that did not come from this registry.
    pub fn get(&self, state: StateId) -> &Block {
        let index = state.0 as usize;
        let vanilla = &TABLE.states;
        vanilla.get(index).unwrap_or_else(|| &self.modded[index - vanilla.len()])
    }

    /// Returns the state's name with all its properties, in the form that [`parse`](Self::parse) reads.
    pub fn spell(&self, state: StateId) -> String {
        let Block { name, properties, .. } = self.get(state);
        spell(name, properties)
    }

    /// Returns what a server would tell the engine about the state. An unknown block is in no tag.
    pub fn facts(&self, state: StateId) -> BlockFacts {
        let block = self.get(state);
        let namespace = if block.name.contains(':') { "" } else { "minecraft:" };
        let mut facts = BlockFacts {
            name: format!("{namespace}{}", self.spell(state)),
            boxes: table::boxes(block.shape),
            fluid: block.traits.fluid,
            ..block.row.facts()
        };
        if self.modded_ids.contains_key(&block.name) {
            facts.tags.clear();
        }
        facts
    }

    /// Returns every state that is known so far. Their ids count up from 0.
    pub fn iter(&self) -> impl Iterator<Item = (StateId, &Block)> {
        (0..).map(StateId).zip(TABLE.states.iter().chain(&self.modded))
    }

    fn modded(&mut self, name: &str) -> StateId {
        if let Some(&state) = self.modded_ids.get(name) {
            return state;
        }
        if self.modded.is_empty() {
            let message = format!("unknown blocks, such as {name:?}, count as solid and as hard as stone");
            crate::warning::warn_once("unknown blocks", &message);
        }
        let state = StateId((TABLE.states.len() + self.modded.len()) as u32);
        let stone = self.get(TABLE.kinds["stone"].state(&[]));
        let block = Block { name: name.into(), ..stone.clone() };
        self.modded_ids.insert(block.name.clone(), state);
        self.modded.push(block);
        state
    }
}

/// Splits a state into the block's name and the text between its brackets.
fn split_name(text: &str) -> Result<(&str, &str)> {
    let Some((name, rest)) = text.trim().split_once('[') else { return Ok((text.trim(), "")) };
    let list = rest.strip_suffix(']').with_context(|| format!("`{text}` does not end with `]`"))?;
    Ok((name, list))
}

/// Reads a list such as `facing=east,half=upper`. `text` is the whole state, for the error message.
fn parse_properties<'a>(list: &'a str, text: &str) -> Result<Vec<(&'a str, &'a str)>> {
    let mut properties = Vec::new();
    for pair in list.split(',').map(str::trim).filter(|pair| !pair.is_empty()) {
        let (key, value) = pair
            .split_once('=')
            .with_context(|| format!("`{pair}` in `{text}` should be `property=value`"))?;
        properties.push((key.trim(), value.trim()));
    }
    Ok(properties)
}

/// Fails, with a hint, unless the block `name` has this property and the property can have this value.
fn check_property(name: &str, layout: &Layout, key: &str, value: &str) -> Result<()> {
    let Some((_, values)) = layout.properties.iter().find(|(known, _)| known == key) else {
        let keys: Vec<_> = layout.properties.iter().map(|(known, _)| known.as_str()).collect();
        let hint = match nearest(key, keys.iter().copied()) {
            Some(near) => format!("did you mean `{near}`?"),
            None if keys.is_empty() => "it has none".to_owned(),
            None => format!("it has {}", keys.join(", ")),
        };
        bail!("`{name}` has no property `{key}`; {hint}");
    };
    ensure!(
        values.iter().any(|known| known == value),
        "`{key}` of `{name}` cannot be `{value}`; it is one of {}",
        values.join(", ")
    );
    Ok(())
}

fn without_namespace(name: &str) -> &str {
    name.strip_prefix("minecraft:").unwrap_or(name)
}

fn renamed(name: &str) -> Option<&'static str> {
    RENAMED.iter().find(|(old, _)| *old == name).map(|(_, new)| *new)
}

/// Returns the known word that `word` is most likely a typo for, if any is close enough.
fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let (typos, best) = known.map(|other| (strsim::osa_distance(&word, other), other)).min()?;
    if typos <= word.len().div_ceil(3) { Some(best) } else { None }
}
