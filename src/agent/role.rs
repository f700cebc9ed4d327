//! A hunter's role. It is drawn once, and the host saves its name on the mob.

use fastrand::Rng;

use crate::config::behaviour::{Abilities, Role};
use crate::field::profile::AllowedEdits;

#[derive(Clone, Debug, Default)]
pub struct HunterRole {
    /// The name that is saved on the mob. The mind file in force may have no such role.
    name: String,
    /// The index among the roles of the mind file in force.
    pub index: Option<u8>,
    pub abilities: Abilities,
    settled: bool,
}

impl HunterRole {
    pub fn saved_as(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// Returns the name, or an empty string if the mind file in force has no such role.
    pub fn name(&self) -> &str {
        if self.index.is_some() { &self.name } else { "" }
    }

    /// Returns what the hunter may do to blocks. `justifies` says whether its hunt justifies any edit.
    pub fn edits(&self, justifies: bool) -> AllowedEdits {
        AllowedEdits { breaks: justifies && self.abilities.digs, builds: justifies && self.abilities.builds }
    }

    /// Makes the next call of [`Self::settle`] look the role up again, because the mind file has changed.
    pub fn unsettle(&mut self) {
        self.settled = false;
    }

    /// Finds the saved role, or draws one of those that today has. Returns the name if the host must save it.
    pub fn settle(&mut self, roles: &[Role], day: u32, rng: &mut Rng) -> Option<String> {
        if self.settled {
            return None;
        }
        self.settled = true;
        let saved = roles.iter().position(|role| role.name == self.name);
        let index = saved.or_else(|| Role::draw(roles, day, false, rng));
        self.index = index.map(|index| index as u8);
        self.abilities = index.map(|index| roles[index].abilities).unwrap_or_default();
        if saved.is_some() {
            return None;
        }
        self.name.clone_from(&roles[index?].name);
        Some(self.name.clone())
    }
}
