//! A zombie with assigned prey always knows where that prey is. These rules say when it may hunt other prey instead.

use super::senses::{NavStatus, Senses};
use crate::config::Options;
use crate::contract::{Tick, Ticks};

#[derive(Clone, Copy, Debug, Default)]
pub struct Distraction {
    /// The time that the zombie has spent without a path to its assigned prey, since it last had one.
    blocked_ticks: Ticks,
    /// On this tick the zombie turns back from other prey, to see whether a path has opened.
    until: Tick,
}

impl Distraction {
    /// Notes how the hunt for the assigned prey has gone since the tick `since`.
    pub fn note_hunt(&mut self, status: &NavStatus, since: Tick, senses: &Senses<'_>) {
        if status.path_cost.is_some() {
            self.blocked_ticks = 0;
        } else if status.no_way {
            self.blocked_ticks += senses.now.since(since);
        }
        self.until = senses.now + senses.options.target_give_up_ticks as Ticks;
    }

    /// Returns whether the zombie may turn to other prey now. A zombie that has been hurt does not wait first.
    pub fn may_begin(&self, status: &NavStatus, is_provoked: bool, options: &Options) -> bool {
        status.no_way && (is_provoked || !self.is_patient(options))
    }

    /// Returns whether the zombie still waits for a path to its assigned prey.
    pub fn is_patient(&self, options: &Options) -> bool {
        self.blocked_ticks < options.target_give_up_ticks as Ticks
    }

    /// Returns whether a zombie that hunts other prey may go on doing so.
    pub fn lasts(&self, now: Tick) -> bool {
        now < self.until
    }

    pub fn is_blocked(&self) -> bool {
        self.blocked_ticks > 0
    }
}
