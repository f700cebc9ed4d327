//! The data that commands, other mods, reports and replays can read from an engine. Reading changes nothing.

use serde::{Deserialize, Serialize};

pub use crate::agent::Clause;
pub use crate::body::activity::Activity;
use crate::contract::{BodyId, PreyId, Tick};
pub use crate::crowd::surge::{ChangeOfApproach, Score, Tactic};
pub use crate::field::FieldId;
use crate::field::graph::SlabCost;
pub use crate::ledger::{Backlog, Entry, EntryKind, History};
pub use crate::mind::Counts;
pub use crate::night::{NightRefusal, NoStart, SparedPlayer};
pub use crate::offscreen::{OffscreenView, TravelGoal};
use crate::space::{Cell, Vec3};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub back_end: String,
    pub zombies: usize,
    pub hunters: usize,
    /// This counts the off-screen hunters, which `zombies` and `hunters` leave out.
    pub offscreen: usize,
    pub clinging: usize,
    /// This counts the hunters that may rest.
    pub resting: usize,
    pub fields: usize,
    pub breaches: usize,
    pub sections: usize,
    /// The terrain mirror holds this many bytes.
    pub mirror_bytes: usize,
    /// The fields and their graphs hold this many bytes.
    pub field_bytes: usize,
    /// This counts the jobs that the solvers have not finished, in all dimensions.
    pub solving: usize,
    /// This is true while the store is being written.
    pub writing: bool,
    pub solves: u64,
    /// All solves so far took this long together, including classification.
    pub solve_micros: u64,
    pub last_solve_micros: u64,
    /// This is the median time of the latest few solves.
    pub usual_solve_micros: u64,
    pub broken: u64,
    pub placed: u64,
    /// This counts the placed blocks that have not expired yet.
    pub standing: usize,
    /// This is true from the start of a purge until it is stopped.
    pub purging: bool,
    /// These clauses say why the horde will not dig anywhere in the dimension. Each can follow "because".
    pub dig_bans: Vec<String>,
    /// These clauses describe the limits that were reached in the last minute.
    pub caps: Vec<String>,
    /// This is the horde's day, counted from 1.
    pub day: u32,
    /// This is the name of the stage in force. It is empty if there is none.
    pub stage: String,
    pub stages: Vec<StageView>,
    pub horde_night: bool,
    /// This is the latest wave of the horde night that is on, counted from 1. It is 0 before the first wave.
    pub wave: u32,
    pub waves: u32,
    /// This counts the zombies of that wave that have yet to be spawned.
    pub reserve: u32,
    /// This is true while the reserve is held back because the server is behind.
    pub reserve_is_held: bool,
    pub spared_players: Vec<SparedPlayer>,
    /// The next horde night falls at the end of this day, which may be today.
    pub next_night: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageView {
    pub name: String,
    /// The stage begins on this day.
    pub day: u32,
}

/// An inspection says what a zombie is doing, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    pub activity: Activity,
    /// The reason is a clause that can follow "because".
    pub reason: String,
    /// The same reason in parts, for translation.
    pub clauses: Vec<Clause>,
    /// These clauses say when and why the horde last changed its approach to the zombie's prey, if it has.
    pub approach: Vec<Clause>,
    pub prey: Option<PreyId>,
    pub field: Option<FieldId>,
    /// The rest of the zombie's path costs this much, which is roughly its duration in ticks.
    pub cost: Option<SlabCost>,
    /// This is the state of the zombie's mind as the mind file names it, such as `hunt.chase`.
    pub state: String,
    /// The threat ranges from 0 to 1.
    pub threat: f32,
    /// This names the template of the zombie's group. It is empty if the zombie is alone.
    pub group: String,
    /// The size is 1 if the zombie is alone.
    pub group_size: u32,
    /// The role is empty if the zombie has none.
    pub role: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FieldView {
    pub id: FieldId,
    pub prey: Option<PreyId>,
    pub goal: Vec3,
    pub hunters: usize,
    /// The generation counts the field's finished solves, so it changes whenever the readings may have changed.
    pub generation: u32,
}

/// A reading is what a field says at one cell. A plane field says the same at every height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reading {
    /// The field has not been solved yet.
    Pending,
    /// The search did not get here.
    Unknown,
    /// There is no path from here.
    NoWay,
    /// There is a path, and `next` is its next cell. At the goal, `next` is the cell itself.
    Way { cost: SlabCost, next: Cell },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BreachView {
    /// The zombies are working on this block.
    pub block: Cell,
    /// The block is attacked from this cell.
    pub approach: Cell,
    pub breakers: usize,
    /// The progress on the block ranges from 0 to 1.
    pub progress: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ClingView {
    pub body: BodyId,
    pub prey: PreyId,
    pub until: Tick,
}
