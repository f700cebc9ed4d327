//! Measures whether a hunter comes nearer to its next node than it has lately been, and picks a remedy if it does not.
//!
//! Several nodes are remembered, so a hunter that slips back, or is pushed about by a crowd, does not seem to begin afresh.

use arrayvec::ArrayVec;

use crate::body::command::{Command, Gait};
use crate::contract::Body;
use crate::space::{Cell, Vec3};

/// A hunter tries a remedy after this many ticks without progress.
const REMEDY_TICKS: u32 = 30;
/// A hunter that is alone gives a node up after this many ticks without progress.
const GIVE_UP_TICKS: u32 = 80;
/// Among others it tries for longer, because they may be all that holds it back.
const GIVE_UP_IN_CROWD_TICKS: u32 = 240;
/// A hunter at full speed must gain this many blocks for that to count as progress.
const MIN_GAIN_BLOCKS: f64 = 0.05;
/// Once the goal has moved this many blocks, going back to a node counts as a new attempt.
const NEW_GOAL_BLOCKS: f64 = 2.0;

/// What a stuck hunter tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Jump,
    StandBack,
    GiveUp(Cell),
}

/// What may be keeping a hunter from its next node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    Terrain,
    Bodies,
    Either,
}

/// A hunter's attempt to enter one node.
#[derive(Clone, Copy, Debug)]
struct Attempt {
    node: Cell,
    /// The least distance from the node so far, in blocks.
    nearest: f64,
    /// The ticks since the hunter came that near.
    ticks: u32,
    /// Those of the ticks in which nobody blocked it.
    alone: u32,
}

impl Attempt {
    /// Counts ticks without progress, and returns the remedy that is now due.
    fn stall(&mut self, ticks: u32, hindrance: Hindrance, body: &Body) -> Option<Remedy> {
        let remedies_before = self.ticks / REMEDY_TICKS;
        self.ticks += ticks;
        if hindrance == Hindrance::Terrain {
            self.alone += ticks;
        }
        let fails_in_crowd = self.ticks >= GIVE_UP_IN_CROWD_TICKS && hindrance != Hindrance::Bodies;
        if self.alone >= GIVE_UP_TICKS || fails_in_crowd {
            return Some(Remedy::GiveUp(self.node));
        }
        if hindrance == Hindrance::Terrain {
            let can_jump = body.on_ground && !body.eyes_in_water;
            return (self.alone >= REMEDY_TICKS && can_jump).then_some(Remedy::Jump);
        }
        (self.ticks / REMEDY_TICKS > remedies_before).then_some(Remedy::StandBack)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The latest attempt comes first.
    attempts: ArrayVec<Attempt, 8>,
    goal: Vec3,
    /// The ticks that the body has lived without progress. A mob that another mod throttles is slow, not stuck.
    pub stalled: u32,
}

impl Progress {
    pub fn is_getting_on(&self, command: &Command) -> bool {
        command.work().is_some() || (command.moving && self.stalled < REMEDY_TICKS)
    }

    pub fn note_goal(&mut self, goal: Vec3) {
        if (goal - self.goal).length() > NEW_GOAL_BLOCKS {
            self.goal = goal;
            self.attempts.truncate(1);
        }
    }

    /// Counts the ticks that the body has `lived` under a command, at a share of its full `speed`.
    pub fn update(
        &mut self,
        body: &Body,
        command: &Command,
        lived: u32,
        speed: f64,
        hindrance: impl FnOnce(Cell) -> Hindrance,
    ) -> Option<Remedy> {
        // A squeeze has a timeout of its own, and may be part of a long exchange in which the hunter waits its turn.
        if command.work().is_some()
            || command.gait == Gait::Jump
            || command.is_attacking()
            || command.squeezes
        {
            self.attempts.clear();
            self.stalled = 0;
            return None;
        }
        let (Some(node), true) = (command.next, command.moving) else {
            self.stalled = self.stalled.saturating_add(lived);
            return None;
        };
        let distance = (node.foot() - body.at).length();
        // The game applies the speed factor twice.
        let min_gain = MIN_GAIN_BLOCKS * speed.min(1.0).powi(2);
        let index = self.attempts.iter().position(|attempt| attempt.node == node);
        // A run is over open ground, so it comes back to a node only because the path has changed.
        let continues = command.waypoint.is_none() || index == Some(0);
        let failing = index
            .map(|index| self.attempts[index])
            .filter(|earlier| continues && distance >= earlier.nearest - min_gain);
        self.put_first(index, failing.unwrap_or(Attempt { node, nearest: distance, ticks: 0, alone: 0 }));
        if failing.is_none() {
            self.stalled = 0;
            return None;
        }
        let remedy = self.attempts[0].stall(lived, hindrance(node), body);
        self.stalled = self.attempts[0].ticks;
        if let Some(Remedy::GiveUp(_)) = remedy {
            self.attempts.clear();
        }
        remedy
    }

    /// Makes an attempt the latest. It replaces the one at `index`, or else the oldest if the list is full.
    fn put_first(&mut self, index: Option<usize>, attempt: Attempt) {
        if index == Some(0) {
            self.attempts[0] = attempt;
        } else {
            self.attempts.pop_at(index.unwrap_or(self.attempts.capacity() - 1));
            self.attempts.insert(0, attempt);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the tick on which a body that never gets nearer gives a node up, as it tries these in turn.
    fn gives_up(nodes: &[i32], hindrance: Hindrance) -> Option<u32> {
        let mut progress = Progress::default();
        (0..2000).find(|tick| {
            let next = Some(Cell::new(nodes[*tick as usize / 10 % nodes.len()], 0, 0));
            let command = Command { next, moving: true, ..Command::default() };
            matches!(
                progress.update(&Body::default(), &command, 1, 1.0, |_| hindrance),
                Some(Remedy::GiveUp(_))
            )
        })
    }

    #[test]
    fn a_step_that_cannot_be_made_is_given_up_even_in_a_crowd_but_never_for_bodies_alone() {
        let ticks = [Hindrance::Terrain, Hindrance::Either, Hindrance::Bodies].map(|by| gives_up(&[1], by));
        assert_eq!(ticks, [Some(80), Some(240), None]);
    }

    #[test]
    fn going_round_a_few_nodes_is_no_progress_and_a_long_path_is() {
        assert!(gives_up(&[1, 2, 3], Hindrance::Terrain).is_some());
        assert_eq!(gives_up(&Vec::from_iter(1..20), Hindrance::Terrain), None);
    }
}
