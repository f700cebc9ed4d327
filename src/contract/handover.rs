//! With these types a host hands a mob to the engine while no player is near it, and later takes it back.

use serde::{Deserialize, Serialize};

use super::{BodyId, PreyId, SpawnOutcome};
use crate::space::{Cell, Vec3};

/// An identity is a mob's UUID, which stays the same across saves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Identity {
    pub high: u64,
    pub low: u64,
}

/// A generation rises at each hand-over, and is saved with the mob. Of two copies of a mob, the one with the lower
/// generation is stale. A mob that has never left the world has generation 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Generation(pub u64);

/// The host takes the lists in the order of the fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HandoverOrders {
    /// The roles to save on zombies. Each replaces any role that the zombie had.
    pub roles: Vec<RoleTag>,
    /// The zombies to remove, without loot and without a death.
    pub discards: Vec<Discard>,
    pub uploads: Vec<Upload>,
    pub returns: Vec<Return>,
    /// The cells whose [`Light`] the host must report, if their chunks are simulated.
    pub probes: Vec<Cell>,
    pub announcements: Vec<Announcement>,
}

/// A role tag names a zombie's role. The host saves it with the mob.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoleTag {
    pub body: BodyId,
    pub role: String,
}

/// An announcement is a chat message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Announcement {
    pub kind: AnnouncementKind,
    /// The admin's text, which the host shows unchanged unless it is empty. With `None`, the host shows its own text.
    pub text: Option<String>,
    /// The players who get the message. With `None`, all in the dimension do.
    pub players: Option<Vec<PreyId>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Discard {
    pub body: BodyId,
    /// Whether the zombie is a copy of a mob that lives on elsewhere. If it is not, the host spares a zombie that a
    /// player has made their own.
    pub stale: bool,
}

/// An upload tells the host to save a zombie, and to remove it without loot and without a death. The host always
/// reports an [`UploadOutcome`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upload {
    pub body: BodyId,
    /// The host refuses if a player has come within this distance on both horizontal axes.
    pub range: f64,
}

/// A return tells the host to put a mob into the world, if the chunk is simulated and the mob's box is free. The host
/// never loads a chunk, and always reports a [`ReturnOutcome`].
///
/// The host keeps the mob from despawning for the lifetime of a drive, because the game would otherwise remove a
/// distant mob on the tick of its arrival.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Return {
    pub mob: Packed,
    /// The position of the feet.
    pub at: Vec3,
}

impl Return {
    /// Each upgrade level raises a mob's maximum health and its attack damage by this share.
    pub const LEVEL_BONUS: f64 = 0.1;
}

/// This is a mob that is not in the world.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Packed {
    pub identity: Identity,
    pub generation: Generation,
    pub level: u8,
    /// The health as a share of the maximum.
    pub health: f32,
    /// Whether this kind of mob does not burn in the sun, like a husk.
    pub sunproof: bool,
    /// Whether the mob wears anything on its head.
    pub helmet: bool,
    /// The mob as the host has saved it.
    pub form: Vec<u8>,
}

impl Packed {
    /// A mob whose form has more bytes than this stays in the world.
    pub const LONGEST_FORM: u32 = 16 << 10;
}

/// An announcement is about the warning, the onset or the end of a horde night, or about the start of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnnouncementKind {
    Warning,
    Onset,
    End,
    Stage,
}

/// The engine takes the lists in the order of the fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HandoverNews {
    pub returns: Vec<ReturnOutcome>,
    pub spawns: Vec<SpawnOutcome>,
    /// Every zombie that has been loaded or spawned, whether the engine may drive it or not.
    pub arrivals: Vec<Arrival>,
    /// The saved role, if any, of each zombie that is among the bodies now and was not in the previous observation.
    pub roles: Vec<RoleTag>,
    pub uploads: Vec<UploadOutcome>,
    pub light: Vec<Light>,
}

/// This is what the game says about the light in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Light {
    pub at: Cell,
    /// The block light, from 0 to 15.
    pub block: u8,
    /// The highest block light at which the dimension spawns monsters.
    pub spawn_limit: u8,
    /// Whether the game's sky light is 15, as it is at any hour when nothing overhead casts a shadow.
    pub open_sky: bool,
    /// Whether rain is falling on the cell.
    pub rain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReturnOutcome {
    /// The identity that the order gave.
    pub identity: Identity,
    pub landing: Landing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Landing {
    Done(BodyId),
    /// The mob cannot appear at this position or at this time.
    Missed,
    /// The mob can never appear: its form cannot be read, or the level allows no such mob.
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    pub body: BodyId,
    pub identity: Identity,
    pub generation: Generation,
    /// Whether a horde night has spawned the zombie.
    pub is_raider: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UploadOutcome {
    pub body: BodyId,
    /// This is `None` if the zombie stays in the world.
    pub mob: Option<Packed>,
}
