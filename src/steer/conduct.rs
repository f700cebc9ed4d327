//! What a hunter has decided to do. It holds until the next decision.

use serde::{Deserialize, Serialize};

use crate::contract::{StateId, Steer};
use crate::space::{Cell, Vec3};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Activity {
    /// Left to the game.
    #[default]
    Idle,
    Waiting,
    Walking,
    Queueing,
    Biting,
    Digging,
    /// Going to a breach that another has opened.
    Rallying,
    Bridging,
    Pillaring,
    Climbing,
    Leaping,
    Clinging,
    Swimming,
    /// Getting out of water or harm.
    Escaping,
}

/// What its hands do on every tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chore {
    /// Until the cell no longer holds this state.
    Dig(Cell, StateId),
    Lay(Cell),
    /// Jump, and place a block in the cell that the feet have left.
    Pillar(Cell),
    /// Swim for a point.
    Swim(Vec3),
    /// Edge along the floor toward a point, without the move control.
    Shuffle(Vec3),
    /// Claw up a bank.
    Clamber,
}

impl Chore {
    /// The cell that it edits.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Dig(cell, _) | Self::Lay(cell) | Self::Pillar(cell) => Some(cell),
            Self::Swim(_) | Self::Shuffle(_) | Self::Clamber => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conduct {
    pub activity: Activity,
    /// A clause that can follow "because".
    pub reason: &'static str,
    pub steer: Option<Steer>,
    pub jump_below: Option<f64>,
    pub chore: Option<Chore>,
    /// The node that it is entering, or waiting to enter.
    pub next: Option<Cell>,
    /// It is making for `next`, or past it.
    pub moving: bool,
    /// It is reconsidered on every tick.
    pub watchful: bool,
    /// The end of the straight run over open ground that it is on.
    pub waypoint: Option<Cell>,
}

impl Conduct {
    pub fn because(self, activity: Activity, reason: &'static str) -> Self {
        Self { activity, reason, ..self }
    }
}
