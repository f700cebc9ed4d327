//! Orders are what the engine asks of a host. They contain only things that the game can do to a mob or a block.

use serde::{Deserialize, Serialize};

use super::{BodyId, HandoverOrders, LedgerOrders, NightOrders, PreyId, StateId, Ticks};
use crate::space::{Cell, SectionPos, Vec3};

/// These orders are the result of one step. The host takes the lists in the order of the fields.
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
    pub night: NightOrders,
    /// Whether another stage is in force. If so, a host that reads options itself must read them again.
    pub restaged: bool,
    /// Whether the engine has nothing to do. The host may then observe only once in [`Orders::QUIET_PERIOD`] ticks,
    /// until it has a zombie, the level's rules or clock change, an option changes, or somebody asks the engine anything.
    pub quiet: bool,
}

impl Orders {
    /// Any order has been carried out and reported within this many ticks, even on a server that is ten ticks behind.
    pub const LATENCY: Ticks = 13;
    pub const QUIET_PERIOD: u32 = 10;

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
        self.night = NightOrders::default();
        self.restaged = false;
        self.quiet = false;
    }
}

/// A drive is a standing order, which the host carries out on every tick until the next drive replaces it.
/// Meanwhile the game's own movement and targeting are suspended. After [`Drive::LIFETIME`] ticks without
/// a new one the host releases the zombie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drive {
    pub body: BodyId,
    /// The prey to attack. Unless the zombie is perched, it bites whenever the game's reach, sight and cooldown allow.
    pub target: Option<PreyId>,
    pub steer: Option<Steer>,
    /// The host holds the jump control while the feet are below this y. That jumps on the ground, and climbs on a
    /// ladder.
    pub jump_below: Option<f64>,
    /// The point to look at. Without one, the zombie looks at its prey.
    pub look: Option<Vec3>,
    pub perch: Option<Perch>,
    /// Whether the zombie gets out of any boat, minecart or seat that takes it in.
    pub leaves_vehicles: bool,
    /// Whether the host may skip the game's tick for the zombie, except once in [`Drive::REST_PERIOD`] ticks.
    ///
    /// A zombie that is pushed, moved, steered, hurt, burning, in water or off the ground is ticked at once, and
    /// [`Drive::WAKE_TICKS`] times in a row. A skipped tick counts toward the body's `age`.
    pub rests: bool,
}

impl Drive {
    pub const LIFETIME: u32 = 30;
    pub const REST_PERIOD: u32 = 10;
    pub const WAKE_TICKS: u32 = 3;
    /// A zombie counts as pushed from this speed on, in blocks a tick. The game rounds a lower speed to 0.
    pub const REST_SPEED: f64 = 0.003;
}

/// The host gives `to` and `speed` to the move control on each tick on which the feet are horizontally farther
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

/// At the end of each tick, the host puts the zombie's feet `lift` above its prey's, and clears its velocity and its
/// fall distance.
///
/// If blocks obstruct that position, the host uses the prey's own position, because prey walks under a ceiling faster
/// than orders can follow. The host lets go by itself, and leaves the zombie where it is, if neither position is free,
/// if the position is more than [`Perch::SNAP`] away, or if the prey is gone or mounted. The host then ignores `perch`
/// until it has had a drive without one. Meanwhile it keeps the zombie from pushing a player that the zombie holds on
/// to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Perch {
    pub lift: f64,
}

impl Perch {
    /// This distance, in blocks, is more than prey moves in a tick on foot, and less than a teleport.
    pub const SNAP: f64 = 2.5;
}

/// An act is something that the host does once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    /// Sets the zombie's velocity to this, if the zombie is on the ground.
    Leap(Vec3),
    /// Adds this to the zombie's velocity, if the zombie is in water.
    Stroke(Vec3),
    /// Swings an arm, with the sound of a hit on this block.
    Swing(Cell),
    /// Applies only if the prey is within [`Perch::SNAP`] and its hurt counter is at most 10. Deals this damage as a
    /// mob attack that difficulty does not scale, restores the prey's velocity, and reports [`Gnawed`](super::Gnawed).
    Gnaw { prey: PreyId, damage: f32 },
    /// Deals this much drowning damage to the zombie, ignoring its armour.
    Drown(f32),
}

/// A crack sets the game's breaking animation on a block to a frame from 0 to 9, or clears it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crack {
    pub at: Cell,
    pub stage: Option<u8>,
}

/// An edit changes one block. The host checks it against the live world, and always reports an
/// [`EditOutcome`](super::EditOutcome). `tests/edit-cases.csv` holds every host to the same checks, in this order:
/// the cell is loaded, holds what is expected, is in the zombie's reach, is not forbidden, and is free of bodies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    pub at: Cell,
    /// The state that the cell must hold. To place a block, any replaceable state will do.
    pub expect: StateId,
    pub kind: EditKind,
}

impl Edit {
    /// The middle of the block may be at most this far from the point one block above the zombie's feet.
    pub const REACH: f64 = 4.5;
    /// The game reads other blocks up to this far from a changed one, since a comparator looks through a block. An edit
    /// or a repair is missed unless all those blocks are loaded.
    pub const UPDATE_REACH: u32 = 2;
    /// The host reports a pillar jump as missed after this many ticks.
    pub const PILLAR_TIMEOUT_TICKS: u32 = 20;
    /// Even an empty container saves these keys. For `only_if_empty`, any other key counts as contents, and that
    /// includes a mod's data.
    pub const EMPTY_CONTAINER_KEYS: [&str; 6] = [
        "cooking_time_spent",
        "cooking_total_time",
        "lit_time_remaining",
        "lit_total_time",
        "speed_multiplier",
        "TransferCooldown",
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum EditKind {
    Break {
        by: BodyId,
        drops: bool,
        /// If set, the host refuses when the block entity holds anything: items, a name, a lock, a loot table,
        /// experience or a mod's data.
        only_if_empty: bool,
        /// If set, the host refuses when an item frame, a painting or a lead hangs on the block, or on a falling block
        /// or a door half that would go with it. The edit is missed while the entities there have not loaded yet.
        spares_decorations: bool,
    },
    /// Places the horde's building block, dirt, unless a body, prey or a decoration overlaps the cell.
    Place { by: BodyId },
    /// Sets the zombie's vertical velocity to `power` once it is on the ground, then places the block on the
    /// first tick on which nobody overlaps the cell and the zombie is above it.
    Pillar { by: BodyId, power: f64 },
    /// Removes a block that the horde placed, with no drop. No rule or claim forbids this.
    Expire,
}
