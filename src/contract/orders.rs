//! What the engine asks for: only things that the game can do to a mob or a block.

use serde::{Deserialize, Serialize};

use super::{BodyId, HandoverOrders, LedgerOrders, PreyId, StateId, Ticks};
use crate::space::{Cell, SectionPos, Vec3};

/// The result of one step. The host takes the lists in the order of the fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Orders {
    /// Sections to stop watching.
    pub unwatch: Vec<SectionPos>,
    /// Sections to send and then report the changes of, most urgent first. The host never loads a chunk.
    pub watch: Vec<SectionPos>,
    /// Zombies to hand back to the game's own goals.
    pub releases: Vec<BodyId>,
    /// Zombies whose own goals pick their targets while they are not driven, until the next orders. The others
    /// pick none by themselves, unless they are attacked.
    pub own_senses: Vec<BodyId>,
    pub drives: Vec<Drive>,
    pub acts: Vec<(BodyId, Act)>,
    pub cracks: Vec<Crack>,
    pub edits: Vec<Edit>,
    pub handover: HandoverOrders,
    pub ledger: LedgerOrders,
    /// Another stage is in force, so a host that reads options itself must read them again.
    pub restaged: bool,
}

impl Orders {
    /// Ticks in which any order has been carried out and reported, on a server that is ten ticks behind.
    pub const LATENCY: Ticks = 13;

    /// Empties the lists and keeps their memory.
    pub fn clear(&mut self) {
        self.unwatch.clear();
        self.watch.clear();
        self.releases.clear();
        self.own_senses.clear();
        self.drives.clear();
        self.acts.clear();
        self.cracks.clear();
        self.edits.clear();
        self.handover = HandoverOrders::default();
        self.ledger.clear();
        self.restaged = false;
    }
}

/// A standing order, which the host carries out on every tick until the next one replaces it.
/// Meanwhile the game's own movement and targeting are held. After [`Drive::LIFETIME`] ticks without
/// a new one the host releases the zombie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drive {
    pub body: BodyId,
    /// Its target. Unless it is perched, it bites whenever the game's reach, sight and cooldown allow.
    pub target: Option<PreyId>,
    pub steer: Option<Steer>,
    /// Hold the jump control while the feet are below this y: a jump on the ground, a climb on a ladder.
    pub jump_below: Option<f64>,
    /// A point to look at. Without one it looks at its target.
    pub look: Option<Vec3>,
    pub perch: Option<Perch>,
    /// It gets out of any boat, minecart or seat that takes it in.
    pub afoot: bool,
}

impl Drive {
    pub const LIFETIME: u32 = 30;
}

/// Give `to` and `speed` to the move control on each tick on which the feet are horizontally farther
/// from `to` than `stop_within`. A zombie that is shoved away therefore walks back.
///
/// On a ladder the host ends the move control's hop on every tick, with or without steering. The control would
/// otherwise keep its heading until it lands, and never let go of the wall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Steer {
    pub to: Vec3,
    /// The move control's factor on the movement attribute.
    pub speed: f64,
    pub stop_within: f64,
}

/// At the end of each tick, put the feet `lift` above the target's, and clear velocity and fall distance.
///
/// If that place is not free of blocks, put them at the target's own: prey walks under a ceiling faster than
/// orders follow. The host lets go by itself, leaving the zombie where it is, if neither is free, if the place is
/// more than [`Perch::SNAP`] away, or if the target is gone or mounted. It then ignores `perch` until it
/// has had a drive without one. Meanwhile it keeps the zombie from pushing a player that it holds on to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Perch {
    pub lift: f64,
}

impl Perch {
    /// More than prey moves in a tick on foot, and less than a teleport.
    pub const SNAP: f64 = 2.5;
}

/// Something done once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    /// If it is on the ground, set its velocity to this.
    Leap(Vec3),
    /// If it is in water, add this to its velocity.
    Stroke(Vec3),
    /// Swing an arm, with the sound of a hit on this block.
    Swing(Cell),
    /// If the prey is within [`Perch::SNAP`] and its hurt counter is at most 10, deal this as a mob attack
    /// that difficulty does not scale, put its velocity back as it was, and report [`Gnawed`](super::Gnawed).
    Gnaw { prey: PreyId, damage: f32 },
    /// Deal this much drowning damage to the zombie, past its armour.
    Drown(f32),
}

/// The cracks shown on a block: stage 0 to 9, or none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crack {
    pub at: Cell,
    pub stage: Option<u8>,
}

/// A change to one block. The host checks it against the live world, and always reports an
/// [`EditOutcome`](super::EditOutcome). `tests/edit-cases.csv` holds every host to the same checks, in this order:
/// the place is loaded, holds what is expected, is in the zombie's reach, is not forbidden, and is free of bodies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    pub at: Cell,
    /// The state that the cell must hold. For a placing, any replaceable state will do.
    pub expect: StateId,
    pub kind: EditKind,
}

impl Edit {
    /// Farthest that the middle of the block may be from the point one block above the zombie's feet.
    pub const REACH: f64 = 4.5;
    /// How far from a changed block the game reads others, since a comparator looks through one. An edit or a
    /// repair is missed unless all that is loaded.
    pub const UPDATE_REACH: u32 = 2;
    /// Ticks that the host gives a pillar jump before it reports it missed.
    pub const PILLAR_PATIENCE: u32 = 20;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum EditKind {
    Break {
        by: BodyId,
        drops: bool,
        /// Refuse it if its block entity holds anything: items, a name, a lock, a loot table, experience or a
        /// mod's data.
        only_if_empty: bool,
        /// Refuse it if an item frame, a painting or a lead hangs on the block, or on a falling block or a door
        /// half that would go with it. It is missed while the entities there have not loaded yet.
        spares_decorations: bool,
    },
    /// Place the horde's building block, dirt, unless a body, prey or a decoration overlaps the cell.
    Place { by: BodyId },
    /// Set the zombie's vertical velocity to `power` once it is on the ground, then place the block on the
    /// first tick on which nobody overlaps the cell and the zombie is above it.
    Pillar { by: BodyId, power: f64 },
    /// Remove a block that the horde placed, with no drop. No rule or claim forbids this.
    Expire,
}
