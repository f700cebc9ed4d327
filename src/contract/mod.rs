//! What a host tells the engine and what the engine asks of it. Both hosts use this and nothing else.
//!
//! A host makes one step at a time and carries out every [`Orders`] in sequence, a tick or more late.
//! While a step is running it keeps collecting, so an observation may cover several ticks.

mod block;
mod handover;
mod ledger;
mod observation;
mod orders;
mod time;
mod traits;

use serde::{Deserialize, Serialize};

pub use block::{BlockFacts, Fluid, PackedSection};
pub use handover::{
    Announcement, Arrival, Discard, Generation, HandoverNews, HandoverOrders, Herald, Identity, Landing,
    Light, Packed, Return, ReturnOutcome, RoleTag, Upload, UploadOutcome,
};
pub use ledger::{
    Cause, LedgerNews, LedgerOrders, Logout, Newcomer, Patch, Refund, Repair, TrackedChange, Tracking,
    TrackingOrder, WithheldDrop,
};
pub use observation::{
    BlockChange, Body, EditOutcome, Gnawed, Level, Noise, NoiseKind, Observation, Prey, PreyKind, Sound,
    SoundKind, Verdict, Weather,
};
pub use orders::{Act, Crack, Drive, Edit, EditKind, Orders, Perch, Steer};
pub use time::{Tick, Ticks};
pub use traits::{BlockTraits, Harm, Support};

/// A zombie, by the host's number for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BodyId(pub u32);

/// A player, villager or golem, by the host's number for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PreyId(pub u32);

/// A scoreboard team, by the host's number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamId(pub u32);

/// A block state, by the host's number for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StateId(pub u32);
