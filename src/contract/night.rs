//! With these types the engine has a host spawn a horde night's zombies, show the night to its players, and tell data
//! packs and other mods what happens.

use serde::{Deserialize, Serialize};

use super::{Landing, PreyId};
use crate::space::{Cell, Vec3};

/// The host takes the fields in their order, so that a cue's listeners see the new state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NightOrders {
    /// If present, this replaces the state that the host has.
    pub state: Option<NightState>,
    pub horns: Vec<Horn>,
    pub cues: Vec<Cue>,
    pub spawns: Vec<Spawn>,
}

/// This is all that a host must know of the horde night without asking the engine.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NightState {
    pub phase: NightPhase,
    /// The latest wave, counted from 1. This is 0 before the first wave, and while no horde night is on.
    pub wave: u32,
    /// The number of waves that the night has, or 0 while no horde night is on.
    pub waves: u32,
    /// Whether the host must keep the players of the dimension out of their beds.
    pub forbids_sleep: bool,
    /// Each of these players is shown a boss bar, and no other player is.
    pub bars: Vec<NightBar>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum NightPhase {
    #[default]
    Off,
    Warning,
    Wave,
    /// The latest wave is dead, and the next has not come yet.
    Lull,
    LastWave,
    /// The night is over, and some of its zombies are still walking away.
    Retreat,
}

impl NightPhase {
    pub fn is_on(self) -> bool {
        !matches!(self, Self::Off | Self::Retreat)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NightBar {
    pub player: PreyId,
    /// The bar is filled to this share, from 0 to 1.
    pub progress: f32,
}

/// A horn is the sound that marks a wave. Only this player hears it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Horn {
    pub player: PreyId,
    pub at: Vec3,
}

/// A cue is an event for data packs and other mods.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cue {
    /// The first player of the dimension has been warned of a horde night.
    Warning,
    /// A wave has begun. The number is counted from 1.
    Wave { number: u32, waves: u32 },
    /// A horde night that had a warning has ended.
    End,
    /// The stage with this name has begun. Only the Overworld's engine says so.
    Stage(String),
    /// The horde has broken this block, and had not been digging near it.
    Breach(Cell),
}

/// A spawn tells the host to add a new zombie to a horde night, if the chunk is simulated and the mob's box is free.
/// The host never loads a chunk, and always reports a [`SpawnOutcome`].
///
/// The host marks the mob as a raider, so that its [`Arrival`](super::Arrival) says so after a restart. It keeps the
/// mob from despawning for the lifetime of a drive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spawn {
    pub ticket: u32,
    /// The position of the feet.
    pub at: Vec3,
    /// The id of the mob's kind. If the host would not let the engine drive that kind, the spawn is [`Landing::Lost`].
    pub kind: String,
    /// The role to save on the mob, or an empty string.
    pub role: String,
    pub wave: u32,
    pub is_last_wave: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpawnOutcome {
    /// The ticket that the order gave.
    pub ticket: u32,
    pub landing: Landing,
}
