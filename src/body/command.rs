//! What a hunter has decided to do, and what the decision asks of others.

use serde::{Deserialize, Serialize};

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

/// Why a hunter moves, where that is more than advancing toward its goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Advance,
    Bite,
    Cling,
    Escape,
    Rally,
    CatchUp,
    Route,
    Trail,
    Slide,
    Shove,
    Vault,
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
    pub purpose: Purpose,
    /// A clause that can follow "because". It is only ever shown.
    pub reason: &'static str,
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
}

/// What a hunter is seen to do. The activity is derived from the command, and decides nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Activity {
    /// The zombie is left to the game.
    #[default]
    Idle,
    Waiting,
    Walking,
    Queueing,
    Biting,
    Digging,
    /// The hunter is going to a breach that another has opened.
    Rallying,
    Bridging,
    Pillaring,
    Climbing,
    Leaping,
    Clinging,
    Swimming,
    /// The hunter is getting out of water or harm.
    Escaping,
    /// The hunter is returning to a field that it has fallen out of.
    Straggling,
    /// The hunter follows a route over the area graph.
    Routing,
    /// The hunter follows its prey's footsteps.
    Tracking,
    /// The hunter walks along an obstacle, to its end.
    Sliding,
    Shoving,
    Vaulting,
}

impl Command {
    /// Returns a command to wait with no steering.
    pub fn wait() -> Self {
        Self { gait: Gait::Wait, ..Self::default() }
    }

    pub fn because(self, reason: &'static str) -> Self {
        Self { reason, ..self }
    }

    pub fn to(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }

    /// Returns the cell that the hunter digs or fills.
    pub fn work(&self) -> Option<Cell> {
        self.task?.cell()
    }

    pub fn is_plain_walk(&self) -> bool {
        self.gait == Gait::Walk && self.purpose == Purpose::Advance
    }

    pub fn is_plain_wait(&self) -> bool {
        self.gait == Gait::Wait && self.purpose == Purpose::Advance && self.work().is_none()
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

    pub fn activity(&self) -> Activity {
        match (self.task, self.purpose, self.gait) {
            (Some(Task::Dig(..)), ..) => Activity::Digging,
            (Some(Task::Bridge(_)), ..) => Activity::Bridging,
            (Some(Task::Pillar(_)), ..) => Activity::Pillaring,
            (_, Purpose::Bite, _) => Activity::Biting,
            (_, Purpose::Cling, _) => Activity::Clinging,
            (_, Purpose::Escape, _) => Activity::Escaping,
            (_, Purpose::Rally, _) => Activity::Rallying,
            (_, Purpose::CatchUp, _) => Activity::Straggling,
            (_, Purpose::Route, _) => Activity::Routing,
            (_, Purpose::Trail, _) => Activity::Tracking,
            (_, Purpose::Slide, _) => Activity::Sliding,
            (_, Purpose::Shove, _) => Activity::Shoving,
            (_, Purpose::Vault, _) => Activity::Vaulting,
            (.., Gait::Idle) => Activity::Idle,
            (.., Gait::Wait) => Activity::Waiting,
            (.., Gait::Queue) => Activity::Queueing,
            (.., Gait::Walk) => Activity::Walking,
            (.., Gait::Climb) => Activity::Climbing,
            (.., Gait::Swim) => Activity::Swimming,
            (.., Gait::Jump) => Activity::Leaping,
        }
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
}
