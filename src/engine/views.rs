//! What can be read from an engine: for commands, other mods, reports and replays. Reading changes nothing.

use serde::{Deserialize, Serialize};

pub use crate::body::command::Activity;
use crate::contract::{BodyId, PreyId, Tick};
pub use crate::field::FieldId;
use crate::field::graph::SlabCost;
pub use crate::ledger::{Backlog, Deed, Entry, History};
pub use crate::mind::Counts;
pub use crate::offscreen::{NightRefusal, OffscreenView, TravelGoal};
use crate::space::{Cell, Vec3};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub back_end: String,
    pub zombies: usize,
    pub hunters: usize,
    /// Hunters that are records, and no part of the two counts above.
    pub offscreen: usize,
    pub clinging: usize,
    pub fields: usize,
    pub breaches: usize,
    pub sections: usize,
    /// Bytes held by the terrain mirror, and by fields with their graphs.
    pub mirror_bytes: usize,
    pub field_bytes: usize,
    /// Jobs that the solvers have not finished, for any dimension.
    pub solving: usize,
    /// A write of the store is under way.
    pub writing: bool,
    pub solves: u64,
    /// Time spent in all solves so far, classification included, and in the latest.
    pub solve_micros: u64,
    pub last_solve_micros: u64,
    /// The median of the latest few.
    pub usual_solve_micros: u64,
    pub broken: u64,
    pub placed: u64,
    /// Placed blocks that have yet to expire.
    pub standing: usize,
    /// Why the horde will not dig anywhere in the dimension, in clauses that can follow "because".
    pub dig_bans: Vec<String>,
    /// The limits that were reached in the last minute, each as a clause.
    pub caps: Vec<String>,
    /// The horde's, counted from 1.
    pub day: u32,
    /// The name of the one in force, or empty.
    pub stage: String,
    pub stages: Vec<StageView>,
    pub horde_night: bool,
    /// The day that ends in the next one, which may be today.
    pub next_night: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageView {
    pub name: String,
    /// Its first.
    pub day: u32,
}

/// What a zombie is doing, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    pub activity: Activity,
    /// A clause that can follow "because".
    pub reason: &'static str,
    pub prey: Option<PreyId>,
    pub field: Option<FieldId>,
    /// What is left of its way, in about ticks.
    pub cost: Option<SlabCost>,
    /// Of its mind, as the mind file names it: `hunt.chase`.
    pub state: String,
    /// From 0 to 1.
    pub threat: f32,
    /// The template of its group, and how many are in it. Empty and 1 if it is alone.
    pub group: String,
    pub group_size: u32,
    /// Empty if it has none.
    pub role: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FieldView {
    pub id: FieldId,
    pub prey: Option<PreyId>,
    pub goal: Vec3,
    pub hunters: usize,
    /// Counts its solves, so it changes whenever the readings may have. 0 before the first.
    pub generation: u32,
}

/// What a field says at one cell. A plane field says the same at every height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reading {
    /// The field has not been solved yet.
    Pending,
    /// The search did not get here.
    Unknown,
    /// There is no way from here.
    NoWay,
    /// `next` is the cell itself at the goal.
    Way { cost: SlabCost, next: Cell },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BreachView {
    /// The block being worked on, and the cell that it is attacked from.
    pub block: Cell,
    pub approach: Cell,
    pub breakers: usize,
    /// Of that block, from 0 to 1.
    pub progress: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ClingView {
    pub body: BodyId,
    pub prey: PreyId,
    pub until: Tick,
}
