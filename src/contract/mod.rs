//! The contract defines what a host tells the engine and what the engine asks of a host. Both hosts use nothing else.
//!
//! A host runs one step at a time and carries out all [`Orders`] in sequence, a tick or more late.
//! While a step is running the host keeps collecting events, so an observation may cover several ticks.

mod block;
mod handover;
mod ledger;
mod night;
mod observation;
mod orders;
mod time;
mod traits;

use serde::{Deserialize, Serialize};

pub use block::{BlockFacts, Fluid, PackedSection};
pub use handover::{
    Announcement, AnnouncementKind, Arrival, Discard, Generation, HandoverNews, HandoverOrders, Identity,
    Landing, Light, Packed, Return, ReturnOutcome, RoleTag, Upload, UploadOutcome,
};
pub use ledger::{
    Cause, LedgerNews, LedgerOrders, Logout, Newcomer, Patch, Refund, Repair, TrackedChange, Tracking,
    TrackingOrder, WithheldDrop,
};
pub use night::{Cue, Horn, NightBar, NightOrders, NightPhase, NightState, Spawn, SpawnOutcome};
pub use observation::{
    BlockChange, Body, EditOutcome, Gnawed, Level, Noise, NoiseKind, Observation, Prey, PreyKind, Sound,
    SoundKind, Verdict, Weather,
};
pub use orders::{Act, Crack, Drive, Edit, EditKind, Orders, Perch, Steer};
pub use time::{TICKS_PER_SECOND, Tick, Ticks};
pub use traits::{BlockTraits, Harm, Support};

/// This is the host's number for a zombie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BodyId(pub u32);

/// This is the host's number for a player, a villager or a golem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PreyId(pub u32);

/// This is the host's number for a scoreboard team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamId(pub u32);

/// This is the host's number for a block state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StateId(pub u32);
