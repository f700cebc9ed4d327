//! A hunter's role. It is drawn once, and the host saves its name on the mob.

use fastrand::Rng;

use crate::config::behaviour::{Abilities, Role};
use crate::config::draw_by_weight;
use crate::field::profile::AllowedEdits;

#[derive(Clone, Debug, Default)]
pub struct HunterRole {
    /// As it is saved on the mob. The mind in force may lack it.
    name: String,
    /// Its place among the roles of the mind in force.
    pub index: Option<u8>,
    pub abilities: Abilities,
    settled: bool,
}

impl HunterRole {
    pub fn saved_as(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// Empty unless the mind in force has it.
    pub fn name(&self) -> &str {
        if self.index.is_some() { &self.name } else { "" }
    }

    /// What it may do to blocks, on a hunt that `justifies` edits or not.
    pub fn edits(&self, justifies: bool) -> AllowedEdits {
        AllowedEdits { breaks: justifies && self.abilities.digs, builds: justifies && self.abilities.builds }
    }

    /// Has it looked up again, in another mind.
    pub fn unsettle(&mut self) {
        self.settled = false;
    }

    /// Finds its role, or draws one of those whose day has come. Gives the name if the host must save it.
    pub fn settle(&mut self, roles: &[Role], day: u32, rng: &mut Rng) -> Option<String> {
        if std::mem::replace(&mut self.settled, true) {
            return None;
        }
        let weights = roles.iter().map(|role| if role.day <= day { role.weight } else { 0 });
        let own = roles.iter().position(|role| role.name == self.name);
        let index = own.or_else(|| draw_by_weight(weights, rng));
        self.index = index.map(|index| index as u8);
        self.abilities = index.map(|index| roles[index].abilities).unwrap_or_default();
        self.name.clone_from(&roles[index.filter(|_| own.is_none())?].name);
        Some(self.name.clone())
    }
}
