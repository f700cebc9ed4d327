//! The mind file defines state machines, roles and group templates. docs/dev/mind-file.md describes it, and
//! data/mind.json is the built-in one.

mod clause;
mod flatten;
mod model;
mod read;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub use clause::{Clause, Fact};
pub use model::{Abilities, Action, Leader, MAX_DEPTH, Role, State, Surround, Template};

use crate::json;

/// An admin's mind file lies beside the config file under this name.
pub const FILE_NAME: &str = "hordeflow-mind.json";

const BUILT_IN: &str = include_str!("../../../data/mind.json");

#[derive(Debug, PartialEq)]
pub struct Behaviour {
    /// A zombie starts in the first state.
    pub states: Vec<State>,
    pub groups: Vec<Template>,
    pub roles: Vec<Role>,
}

impl Behaviour {
    pub fn built_in() -> Arc<Self> {
        static PARSED: LazyLock<Arc<Behaviour>> =
            LazyLock::new(|| Behaviour::parse("{}").expect("the built-in mind is sound"));
        PARSED.clone()
    }

    /// Returns the built-in mind as changed by `text`. Each machine in `text` replaces the built-in machine of the same
    /// name. If `text` has groups, they replace all the built-in groups.
    pub fn parse(text: &str) -> json::Result<Arc<Self>> {
        let built_in = json::read(BUILT_IN, read::file)?;
        let given = json::read(text, read::file)?;
        let states = flatten::states(&given.machines, &built_in.machines)?;
        Ok(Arc::new(Self {
            states,
            groups: given.groups.or(built_in.groups).unwrap_or_default(),
            roles: given.roles,
        }))
    }
}
