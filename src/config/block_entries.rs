//! This module lists the blocks and tags that the options name. Only a host knows whether its game has them.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::lists::{BLOCK, TOLL, with_numbers};
use super::{Kind, OPTIONS, Options, Spec, Value};

/// A block id or a block tag in one of the list options.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BlockEntry {
    /// The name of the option.
    pub option: String,
    /// The stage that sets the option, unless this is the admin's own value.
    pub stage: Option<String>,
    /// `namespace:path` for a block or `#namespace:path` for a tag, without any cost.
    pub id: String,
}

impl Options {
    /// Lists every block id and tag in these options and in their stages, once for each list that has it.
    pub fn block_entries(&self) -> Vec<BlockEntry> {
        let mut entries = Vec::new();
        for spec in OPTIONS.iter().filter(|spec| spec.lists_blocks()) {
            add_entries(&mut entries, spec, None, &spec.value(self));
            for stage in self.stages.all() {
                if let Some(Some(value)) = stage.values.get(spec.name) {
                    add_entries(&mut entries, spec, Some(&stage.name), value);
                }
            }
        }
        entries
    }
}

impl Spec {
    /// Returns whether the option is a list of block ids and tags.
    pub fn lists_blocks(&self) -> bool {
        self.kind == Kind::List(&BLOCK) || self.kind == Kind::List(&TOLL)
    }
}

fn add_entries(entries: &mut Vec<BlockEntry>, spec: &Spec, stage: Option<&str>, value: &Value) {
    let Value::List(list) = value else { return };
    let mut listed = FxHashSet::default();
    for (id, _) in with_numbers(list, 0) {
        if listed.insert(id) {
            entries.push(BlockEntry {
                option: spec.name.to_owned(),
                stage: stage.map(str::to_owned),
                id: id.to_owned(),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_block_list_is_listed_without_costs_or_repeats_and_no_other_list_is() {
        let mut options = Options::default();
        options.set("flowBlockCosts", "rail=5, rail=7").unwrap();
        options.set("breakAllowList", "#logs").unwrap();
        options.set("breakDenyList", "mod:safe").unwrap();
        options.set("blockOpsDimensions", "the_end").unwrap();

        let entries = options.block_entries();
        let listed: Vec<_> = entries.iter().map(|entry| (entry.option.as_str(), entry.id.as_str())).collect();
        assert_eq!(
            listed,
            [
                ("breakDenyList", "mod:safe"),
                ("breakAllowList", "#minecraft:logs"),
                ("flowBlockCosts", "minecraft:rail")
            ]
        );
    }
}
