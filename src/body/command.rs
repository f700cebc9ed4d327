//! What a hunter has decided to do, and what the decision asks of others.

use super::reason::Reason;
use crate::contract::{Act, Perch, StateId, Steer, Tick};
use crate::space::{Cell, Vec3};

/// How the body moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gait {
    /// The zombie is left to the game.
    #[default]
    Idle,
    Wait,
    /// The hunter waits for another hunter.
    Queue,
    Walk,
    Climb,
    Swim,
    Jump,
}

/// Work that a hunter does on every tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Dig until the cell no longer holds this state.
    Dig(Cell, StateId),
    Bridge(Cell),
    /// Jump, and place a block in the cell that the feet have left.
    Pillar(Cell),
    /// Swim for a point.
    Swim(Vec3),
    /// Edge along the floor toward a point, without the move control.
    Shuffle(Vec3),
    /// Claw up through water until the feet are at this height.
    Clamber(f64),
}

impl Task {
    /// Returns the cell that the task edits.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Dig(cell, _) | Self::Bridge(cell) | Self::Pillar(cell) => Some(cell),
            Self::Swim(_) | Self::Shuffle(_) | Self::Clamber(_) => None,
        }
    }
}

/// What a hunter does until its next decision.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Command {
    pub gait: Gait,
    pub reason: Reason,
    pub steer: Option<Steer>,
    pub jump_below: Option<f64>,
    pub perch: Option<Perch>,
    pub task: Option<Task>,
    /// The node that the hunter is entering, or waiting to enter.
    pub next: Option<Cell>,
    /// The hunter is heading for `next`, or past it.
    pub moving: bool,
    /// The hunter must decide again on every tick.
    pub every_tick: bool,
    /// The end of the straight run over open ground that the hunter is on.
    pub waypoint: Option<Cell>,
    /// The crowd has turned that run aside from the cheapest path.
    pub bent: bool,
    /// The run leads at the prey itself, so it is outdated as soon as the prey moves.
    pub chasing: bool,
    /// The hunter is where it can bite from, and has no need to go farther.
    pub biting: bool,
    /// The hunter pushes past others, to escape harm or to reach its prey.
    pub forceful: bool,
    /// The hunter pushes hard enough to get through another body.
    pub squeezes: bool,
}

impl Command {
    /// Returns whether the hunter is biting its prey or clinging to it.
    pub fn is_attacking(&self) -> bool {
        self.biting || self.perch.is_some()
    }

    /// Returns the cell that the hunter digs or fills.
    pub fn work(&self) -> Option<Cell> {
        self.task?.cell()
    }

    pub fn is_plain_walk(&self) -> bool {
        self.gait == Gait::Walk && !self.biting && !self.forceful
    }

    pub fn is_plain_wait(&self) -> bool {
        self.gait == Gait::Wait && !self.is_attacking() && !self.forceful && self.work().is_none()
    }

    /// Returns the node that the hunter is stepping into, unless it is on a run.
    pub fn booking(&self) -> Option<Cell> {
        let is_single_step = self.moving && self.waypoint.is_none();
        if is_single_step { self.next } else { None }
    }

    /// Returns the direction in which the command takes a body that is at `from`, if it moves the body at all.
    pub fn heading(&self, from: Vec3) -> Option<Vec3> {
        if !self.moving {
            return None;
        }
        let heading = (self.steer?.to - from).flat().unit();
        (heading != Vec3::ZERO).then_some(heading)
    }
}

/// What a decision does beyond the hunter's own command.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// The host does this to the hunter, once.
    Act(Act),
    /// The hunter's field does not reach it, and should be solved again.
    RefreshField,
    /// The hunter should decide again on the next tick.
    Retry,
    /// The terrain around the node should be fetched.
    Look(Cell),
    /// No route should lead through the node for a while.
    Shun(Cell),
    /// The hunter with this index should keep to a node until a tick.
    MakeRoom { hunter: u32, node: Cell, until: Tick },
    /// The hunter with this index should squeeze into a node, whose hunter is coming the other way.
    Swap { hunter: u32, node: Cell, until: Tick },
}
