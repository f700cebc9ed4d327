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
pub use table::Block;
use table::{TABLE, spell};

pub const AIR: StateId = StateId(0);

/// Names in saves from 1.18 on that the game has changed since.
const RENAMED: [(&str, &str); 3] =
    [("grass", "short_grass"), ("grass_path", "dirt_path"), ("chain", "iron_chain")];

/// The game's states have the same ids in every `Blocks`. Modded ones follow, in the order met.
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
        let (name, list) = match text.trim().split_once('[') {
            Some((name, rest)) => {
                (name, rest.strip_suffix(']').with_context(|| format!("`{text}` does not end with `]`"))?)
            }
            None => (text.trim(), ""),
        };
        let given: Vec<_> = (list.split(',').map(str::trim).filter(|pair| !pair.is_empty()))
            .map(|pair| {
                let (key, value) = pair
                    .split_once('=')
                    .with_context(|| format!("`{pair}` in `{text}` should be `property=value`"))?;
                Ok((key.trim(), value.trim()))
            })
            .collect::<Result<_>>()?;
        let name = plain(name);
        if name.contains(':') {
            return Ok(self.modded(name));
        }
        let Some(kind) = TABLE.kinds.get(name) else {
            let hint = renamed(name).or_else(|| nearest(name, TABLE.kinds.keys().copied()));
            let hint = hint.map(|known| format!("; did you mean `{known}`?")).unwrap_or_default();
            bail!("there is no block `{name}`{hint}");
        };
        let known = &kind.layout.properties;
        for (index, &(key, value)) in given.iter().enumerate() {
            let Some((_, values)) = known.iter().find(|(name, _)| name == key) else {
                let keys: Vec<_> = known.iter().map(|(name, _)| name.as_str()).collect();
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
            ensure!(given[..index].iter().all(|(other, _)| *other != key), "`{text}` gives `{key}` twice");
        }
        Ok(kind.state(&given))
    }

    /// Reads a state from a save, which may come from another version or hold mods' blocks.
    pub fn saved(&mut self, name: &str, properties: &[(&str, &str)]) -> StateId {
        let name = plain(name);
        match TABLE.kinds.get(renamed(name).unwrap_or(name)) {
            Some(kind) => kind.state(properties),
            None => self.modded(name),
        }
    }

    /// Panics on a state that did not come from this `Blocks`.
    pub fn get(&self, state: StateId) -> &Block {
        let (index, vanilla) = (state.0 as usize, &TABLE.states);
        vanilla.get(index).unwrap_or_else(|| &self.modded[index - vanilla.len()])
    }

    /// The state with all its properties, as [`parse`](Self::parse) reads it.
    pub fn spell(&self, state: StateId) -> String {
        let Block { name, properties, .. } = self.get(state);
        spell(name, properties)
    }

    /// What a server would tell the engine of the state. An unknown block is in no tag.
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

    /// Every state so far. Ids count up from 0.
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

fn plain(name: &str) -> &str {
    name.strip_prefix("minecraft:").unwrap_or(name)
}

fn renamed(name: &str) -> Option<&'static str> {
    RENAMED.iter().find(|(old, _)| *old == name).map(|(_, new)| *new)
}

/// The known word that `word` is most likely a slip for.
fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let (slips, best) = known.map(|other| (strsim::osa_distance(&word, other), other)).min()?;
    (slips <= word.len().div_ceil(3)).then_some(best)
}
