//! What can be seen of one tick.

use hordeflow::contract::{BodyId, Herald, StateId, Ticks};
use hordeflow::space::{Aabb, Cell, Vec3};
use serde::Serialize;

/// The state after a tick, and what happened in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub tick: Ticks,
    /// Their feet, in the scenario's order.
    pub players: Vec<Vec3>,
    /// In the order of their ids.
    pub zombies: Vec<Pose>,
    pub events: Vec<Event>,
}

impl Frame {
    pub fn zombie(&self, id: BodyId) -> Option<&Pose> {
        Some(&self.zombies[self.zombies.binary_search_by_key(&id, |pose| pose.id).ok()?])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub id: BodyId,
    /// Its feet.
    pub at: Vec3,
    /// Where its head is turned, in degrees: toward (-sin, cos) in (x, z).
    pub yaw: f32,
    pub width: f64,
    pub height: f64,
    pub health: f32,
    pub clinging: bool,
}

impl Pose {
    pub fn aabb(&self) -> Aabb {
        Aabb::of_body(self.at, self.width, self.height)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Block {
        at: Cell,
        from: StateId,
        to: StateId,
        why: Why,
        by: Option<BodyId>,
    },
    /// The item of this block has dropped.
    Drop {
        at: Cell,
        block: StateId,
    },
    /// A melee attack in reach and in sight, whether or not the hurt window let it through.
    Bite {
        zombie: BodyId,
        player: usize,
    },
    Gnaw {
        zombie: BodyId,
        player: usize,
        damage: f32,
    },
    /// Health that a zombie lost.
    Hurt {
        zombie: BodyId,
        damage: f32,
        cause: Cause,
    },
    Die {
        zombie: BodyId,
        at: Vec3,
        cause: Cause,
    },
    /// It has left the world for a record.
    Upload {
        zombie: BodyId,
    },
    Return {
        zombie: BodyId,
    },
    /// A horde night has brought a new one.
    Spawn {
        zombie: BodyId,
    },
    /// It was a stale copy, or its horde night has ended.
    Discard {
        zombie: BodyId,
    },
    Herald(Herald),
}

/// Why a block changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Why {
    Break,
    Place,
    Expire,
    Heal,
    /// It fell or landed, lost what held it, followed a neighbour's shape, or was pressed or let go.
    Fall,
    Flow,
    Script,
}

/// What harmed a zombie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Fall,
    Lava,
    /// Standing in fire or a campfire.
    Fire,
    /// Being alight.
    Burning,
    Magma,
    /// A cactus or a berry bush.
    Thorns,
    Freezing,
    Suffocation,
    Cramming,
    Drowning,
    /// It became a drowned, which is another mob.
    Conversion,
    Void,
    Player,
}
