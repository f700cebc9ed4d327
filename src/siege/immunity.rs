//! Who cannot be clung to: prey that has a clinger, and for a spell after it has let go.

use crate::config::Options;
use crate::contract::{PreyId, Tick};

/// With the last tick on which each was held.
#[derive(Debug, Default)]
pub struct Immunity(Vec<(PreyId, Tick)>);

impl Immunity {
    /// Takes the prey that is held now, and gives all that is immune.
    pub fn renew(&mut self, held: impl Iterator<Item = PreyId>, options: &Options, now: Tick) -> Vec<PreyId> {
        for prey in held {
            self.0.retain(|&(other, _)| other != prey);
            self.0.push((prey, now));
        }
        self.0.retain(|&(_, last)| now.abs_diff(last) <= options.cling_immunity_ticks as Tick);
        self.0.iter().map(|&(prey, _)| prey).collect()
    }
}
