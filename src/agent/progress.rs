//! The one measure of progress: whether a hunter comes nearer to the node that it is making for than it has lately been.
//!
//! It remembers several nodes, so one that slips back, or is pushed about by a crowd, does not seem to begin afresh.

use arrayvec::ArrayVec;

use crate::body::command::{Command, Gait, Purpose};
use crate::contract::Body;
use crate::space::{Cell, Vec3};

/// Ticks without progress after which a hunter tries a remedy, and after which it gives a node up if it is alone.
const PATIENCE: u32 = 30;
const GIVE_UP: u32 = 80;
/// The same among others, who may be all that holds it back.
const GIVE_UP_IN_A_CROWD: u32 = 240;
/// Blocks that a hunter at full speed must gain.
const HEADWAY: f64 = 0.05;
/// Blocks that its goal moves before going back to a node is a new attempt.
const NEW_GOAL: f64 = 2.0;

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

#[derive(Clone, Copy, Debug)]
struct Attempt {
    node: Cell,
    nearest: f64,
    /// Since it came that near, and those of them in which nobody was in its way.
    ticks: u32,
    alone: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The latest first.
    attempts: ArrayVec<Attempt, 8>,
    goal: Vec3,
    /// Ticks that its body has lived without getting on. A mob that another mod throttles is slow, not stuck.
    pub stalled: u32,
}

impl Progress {
    pub fn is_getting_on(&self, command: &Command) -> bool {
        command.work().is_some() || (command.moving && self.stalled < PATIENCE)
    }

    pub fn note_goal(&mut self, goal: Vec3) {
        if (goal - self.goal).length() > NEW_GOAL {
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
        if command.work().is_some()
            || command.gait == Gait::Jump
            || matches!(command.purpose, Purpose::Bite | Purpose::Cling)
        {
            self.attempts.clear();
            self.stalled = 0;
            return None;
        }
        let Some(node) = command.next.filter(|_| command.moving) else {
            self.stalled = self.stalled.saturating_add(lived);
            return None;
        };
        // Speed counts twice.
        let (left, headway) = ((node.foot() - body.at).length(), HEADWAY * speed.min(1.0).powi(2));
        let place = self.attempts.iter().position(|attempt| attempt.node == node);
        let earlier = place.map(|at| self.attempts[at]);
        // A run is over open ground, so it comes back to a node only because its way has changed.
        let again = command.waypoint.is_none() || place == Some(0);
        let vain = earlier.filter(|earlier| again && left >= earlier.nearest - headway);
        let attempt = vain.unwrap_or(Attempt { node, nearest: left, ticks: 0, alone: 0 });
        if place == Some(0) {
            self.attempts[0] = attempt;
        } else {
            self.attempts.pop_at(place.unwrap_or(self.attempts.capacity() - 1));
            self.attempts.insert(0, attempt);
        }
        self.stalled = 0;
        let (before, hindrance, attempt) = (vain?.ticks, hindrance(node), &mut self.attempts[0]);
        attempt.ticks += lived;
        attempt.alone += if hindrance == Hindrance::Terrain { lived } else { 0 };
        self.stalled = attempt.ticks;
        if attempt.alone >= GIVE_UP || (attempt.ticks >= GIVE_UP_IN_A_CROWD && hindrance != Hindrance::Bodies)
        {
            self.attempts.clear();
            Some(Remedy::GiveUp(node))
        } else if hindrance == Hindrance::Terrain {
            (attempt.alone >= PATIENCE && body.on_ground && !body.in_water).then_some(Remedy::Jump)
        } else {
            (attempt.ticks / PATIENCE > before / PATIENCE).then_some(Remedy::StandBack)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tick on which a body that never gets nearer gives a node up, as it tries these in turn.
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
    fn going_round_a_few_nodes_is_no_progress_and_a_long_way_is() {
        assert!(gives_up(&[1, 2, 3], Hindrance::Terrain).is_some());
        assert_eq!(gives_up(&Vec::from_iter(1..20), Hindrance::Terrain), None);
    }
}
