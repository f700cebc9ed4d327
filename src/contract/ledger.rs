//! What the ledger needs from a host in order to put the world back as it was.
//!
//! The ledger never guesses who changed a block. The host knows what is running at the moment of each change, and
//! says so. It has to decide this at once, because drops cannot wait for the engine and a flood outruns late orders.
//! These are its rules. `tests/cause-cases.txt` holds every host to them.
//!
//! # Tracked cells
//!
//! The host keeps a map of tracked cells. Each has two flags:
//!
//! - *owned*: what the cell holds now, even if that is air, is there because of the horde.
//! - *disturbing*: the horde changed the cell, and nobody else has changed anything near it since.
//!
//! # The cause of a change
//!
//! | What is running | Cause |
//! |---|---|
//! | An [`Edit`](super::Edit) or a [`Repair`], with the neighbour updates that it triggers at once | [`Cause::Order`] |
//! | A fluid's tick, or the scheduled tick of a block that has lost its support, if the ticking cell is owned, or if it or a cell that shares a face with it is disturbing | [`Cause::Physics`] |
//! | The tick of a falling block that such a tick set falling. The falling block keeps this across a restart | [`Cause::Physics`] |
//! | Snowfall or freezing, if the changed cell is owned | [`Cause::Physics`] |
//! | Anything else | [`Cause::Other`] |
//!
//! # What a change does
//!
//! A *reshape* keeps the block, its fluid and that fluid's level, as when a fence joins a neighbour.
//!
//! - A change by an order or by physics is reported, and makes its cell tracked, owned and disturbing. A reshape is
//!   ignored.
//! - A change by anyone else is reported only if its cell is tracked, and the cell is then no longer owned. Unless it
//!   is a reshape, the cells within [`Tracking::CALMING_DISTANCE`] of it are no longer disturbing.
//! - A break that drops its block is permanent, like a player's. Its changes, apart from reshapes, are all reported
//!   and make their cells tracked. They treat the two flags as anyone else's changes do.
//!
//! # Drops
//!
//! A block without a block entity drops nothing while an order or physics is running, unless the order is a break that
//! drops. A block that physics sets falling drops nothing if it cannot land. Any other item that appears meanwhile, such
//! as a head that is washed away, never despawns. The items of a break that drops are ordinary ones.
//!
//! A block without a block entity also drops nothing if its cell is owned, or was until a change since the last
//! observation. That is reported as a [`WithheldDrop`].
//!
//! # Starting
//!
//! A new host does not know the tracked cells until its first orders arrive. Until then it postpones the ticks that
//! could be physics, one tick at a time, and keeps a list of all changes. After it has taken the first orders'
//! [`LedgerOrders::tracking`], it applies the rules above to that list. If no orders have come after
//! [`Tracking::STARTUP_TICKS`], or the list is full, it stops postponing and stops adding to the list.

use serde::{Deserialize, Serialize};

use super::{Identity, PreyId, StateId, Tick};
use crate::space::{Aabb, Cell};

/// The ledger's part of an observation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LedgerNews {
    /// Players who have left the server. A player who dies or goes to another dimension is not listed.
    pub logouts: Vec<Logout>,
    /// Players who have come into the dimension, or all of them for a new engine.
    pub newcomers: Vec<Newcomer>,
    /// The reported changes, in the order in which they happened. The changes of an order are never in a later
    /// observation than its outcome.
    pub changes: Vec<TrackedChange>,
    pub withheld: Vec<WithheldDrop>,
    /// Every change to a block before this tick is on disk.
    pub saved_until: Option<Tick>,
    /// Never true in a dimension without days.
    pub daylight: bool,
    /// This is the host's last observation, unless it has sent none. Orders that it has not answered will never be carried out, and the
    /// players of the observation before are still where they were.
    pub closing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Newcomer {
    pub prey: PreyId,
    pub identity: Identity,
    pub name: String,
    /// Ticks since the player joined or respawned.
    pub age: u32,
}

/// A player who has left the server, and will come back in the same place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Logout {
    pub identity: Identity,
    pub body: Aabb,
}

/// A change to a block that the horde caused, or that anyone made in a tracked cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrackedChange {
    pub at: Cell,
    pub was: StateId,
    pub became: StateId,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The edit or the repair whose outcome is reported at this cell.
    Order(Cell),
    /// A fall, a flood or the like that follows from what the horde did.
    Physics,
    /// A player, a piston, a command, a mob, another mod, or anything unknown.
    Other,
}

/// The game asked what this block drops, and the host answered "nothing" because the cell was owned. Some mods ask
/// without breaking the block, so this alone does not mean that it is gone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WithheldDrop {
    pub at: Cell,
    pub state: StateId,
}

/// The ledger's part of the orders. The host takes `changes_seen` and `tracking` before any edit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LedgerOrders {
    /// How many [`TrackedChange`]s this engine has been told of in all. For a cell with a later one, the host ignores
    /// `tracking`, and answers a repair or an [`Expire`](super::EditKind::Expire) with `Stale`.
    pub changes_seen: u64,
    pub tracking: Vec<TrackingOrder>,
    pub repairs: Vec<Repair>,
    pub refunds: Vec<Refund>,
}

impl LedgerOrders {
    pub fn clear(&mut self) {
        self.tracking.clear();
        self.repairs.clear();
        self.refunds.clear();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrackingOrder {
    pub at: Cell,
    pub tracking: Tracking,
}

/// What the host is to know about a cell from now on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tracking {
    /// The cell is not tracked.
    Stop,
    /// The cell is tracked and not owned. Whether it is disturbing stays as it is.
    Watch,
    /// The cell is tracked and owned. Whether it is disturbing stays as it is.
    Own,
    /// The cell is tracked, owned and disturbing. The world may have been saved in the middle of a fall or a flood.
    Resume,
}

impl Tracking {
    /// Steps along the axes. Within this distance two cells have a neighbour in common, whose next tick may follow
    /// from either.
    pub const CALMING_DISTANCE: u32 = 2;
    /// The longest that a new host postpones fluids and falls.
    pub const STARTUP_TICKS: u32 = 100;
    /// The most changes that a new host keeps until its first orders.
    pub const STARTUP_CHANGES: u32 = 65_536;
}

/// Puts back one block, or both halves of one with the lower first. No rule or claim forbids it.
///
/// The host sets all or none, each shaped to fit its neighbours, and reports one
/// [`EditOutcome`](super::EditOutcome) at the first cell. It checks these in order:
///
/// | Verdict | When |
/// |---|---|
/// | `Missed` | The place is not loaded |
/// | `Stale` | A cell does not hold what is expected, or has changed since [`LedgerOrders::changes_seen`] |
/// | `Refused` | The game has no such state |
/// | `Missed` | A body is in the way, or a decoration is and the block has a collision box, or the entities there have not loaded yet |
/// | `Refused` | The first block would not stay where it is put |
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repair {
    pub patches: Vec<Patch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    pub at: Cell,
    pub expect: StateId,
    /// A [`BlockFacts::name`](super::BlockFacts::name).
    pub state: String,
}

/// Drops a block that cannot be put back, as if it were mined with Silk Touch, whatever is in its cell. The items
/// neither despawn nor burn. Each half of a door is refunded by itself, and the game drops an item for one of them.
///
/// The host reports an [`EditOutcome`](super::EditOutcome): `Missed` if the place is not loaded, and `Refused` if the
/// game has no such state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refund {
    pub at: Cell,
    /// A [`BlockFacts::name`](super::BlockFacts::name).
    pub state: String,
}
