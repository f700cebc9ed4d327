//! A stage gives options other values from a given day on. Those values override the admin's own, but never replace
//! them.

use std::collections::BTreeMap;

use super::value::Value;

/// This is the key of the stages in the config file.
pub(super) const KEY: &str = "stages";
/// A stage or a role can begin on this day at the latest. That is more than a year of play without a pause.
pub(super) const LAST_DAY: u32 = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub name: String,
    /// The first day of the stage, counted from 1.
    pub day: u32,
    /// The message that the players get when the stage begins. It may be empty.
    pub message: String,
    /// The values by option name. `None` gives the option the admin's own value again.
    pub(super) values: BTreeMap<&'static str, Option<Value>>,
}

/// The stages are kept in the order of their days.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stages {
    pub(super) list: Vec<Stage>,
    /// The text of the list as the admin wrote it, in case the file has to be written again.
    pub(super) source: String,
}

impl Stages {
    pub fn all(&self) -> &[Stage] {
        &self.list
    }

    /// Returns the stages that have begun by this day. The last of them is in force.
    pub fn begun(&self, day: u32) -> &[Stage] {
        &self.list[..self.list.partition_point(|stage| stage.day <= day)]
    }

    /// Returns the first stage that gives this option a value of its own.
    pub(super) fn first_to_set(&self, option: &str) -> Option<&Stage> {
        self.list.iter().find(|stage| matches!(stage.values.get(option), Some(Some(_))))
    }
}
