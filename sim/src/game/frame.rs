//! The visible result of one tick: where the bodies are, and what happened.

use hordeflow::contract::{AnnouncementKind, BodyId, StateId, Ticks};
use hordeflow::space::{Aabb, Cell, Vec3};
use serde::Serialize;

/// The state after a tick, and what happened in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub tick: Ticks,
    /// The positions of the players' feet, in the scenario's order.
    pub players: Vec<Vec3>,
    /// The zombies, in the order of their ids.
    pub zombies: Vec<Pose>,
    pub events: Vec<Event>,
}

impl Frame {
    pub fn zombie(&self, id: BodyId) -> Option<&Pose> {
        let index = self.zombies.binary_search_by_key(&id, |pose| pose.id).ok()?;
        Some(&self.zombies[index])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub id: BodyId,
    /// The position of the zombie's feet.
    pub at: Vec3,
    /// The direction of the zombie's head, in degrees. The head faces (-sin, cos) in (x, z).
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
    /// A zombie attacked a player in reach and in sight, whether or not the hurt window let the damage
    /// through.
    Bite {
        zombie: BodyId,
        player: usize,
    },
    Gnaw {
        zombie: BodyId,
        player: usize,
        damage: f32,
    },
    /// A zombie lost health.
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
    /// A zombie has left the world and become an off-screen hunter.
    Upload {
        zombie: BodyId,
    },
    Return {
        zombie: BodyId,
    },
    /// A horde night has brought a new zombie.
    Spawn {
        zombie: BodyId,
    },
    /// A zombie was removed: it despawned, it was a stale copy, or its horde night has ended.
    Discard {
        zombie: BodyId,
    },
    Announcement(AnnouncementKind),
    /// A wave of a horde night has begun. The number is counted from 1.
    Wave {
        number: u32,
    },
}

/// Why a block changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Why {
    Break,
    Place,
    Expire,
    Heal,
    /// The block fell or landed, lost its support, changed shape to fit a neighbour, or was pressed or
    /// released.
    Fall,
    Flow,
    Script,
    /// A simulated player mined or placed the block.
    Player,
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
    /// The zombie became a drowned, which is another mob.
    Conversion,
    Void,
    Player,
}
