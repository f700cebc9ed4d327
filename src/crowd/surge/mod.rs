//! A horde makes room for itself. While hunters queue, a plan is made now and then on the solvers' threads. It sends
//! some of them on diversions: to a shorter queue, to make another path, or to build a spot to bite from.
//!
//! Everyone else follows the field, which knows nothing of queues. So hunters near the head of a queue stay in it. Each
//! diversion is counted before the next hunter is considered, so the horde does not swing from one path to another.
//!
//! While a player beats the horde off, the nearest hunters are planned an assault instead.

mod assault;
mod biting_spots;
mod bottlenecks;
mod descent;
mod diversions;
mod jam;
mod planning;
mod standoff;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use assault::{AssaultPlan, AssaultRequest, Assignment, MIN_ATTACKERS, Side, Tactic, can_strike};
pub use jam::{Aim, Diversion, Jam, Member, PARTY_SIZE};
pub use planning::SurgePlan;
use planning::{Planning, Progress};
pub use standoff::{ChangeOfApproach, Score, Standoffs};

use crate::contract::{Tick, Ticks};
use crate::field::FieldId;
use crate::field::job::{Job, JobTiming};
use crate::field::solve::Solvers;
use crate::space::Cell;

/// At least this long passes between two plans, whichever fields they are for.
const MIN_PLAN_INTERVAL_TICKS: Ticks = 5;
/// At least this long passes between two plans for one field.
const FIELD_COOLDOWN_TICKS: Ticks = 15;
/// An assault is planned again after this long.
const ASSAULT_COOLDOWN_TICKS: Ticks = 8;
/// A field whose plan diverted nobody waits this long for its next.
const EMPTY_PLAN_COOLDOWN_TICKS: Ticks = 45;
/// On average this many hunters may be planned for in a tick. That is about as expensive as solving their field.
const MEMBERS_PER_TICK: usize = 20;
/// A path that was begun for a queue counts against its horde's allowance for this long.
const MEMORY_TICKS: Ticks = 2400;

/// A path or a biting spot that was begun because of a queue.
struct Begun {
    field: FieldId,
    aim: Aim,
    edits: Vec<Cell>,
    since: Tick,
}

#[derive(Default)]
pub struct Surge {
    job: Option<(FieldId, Job<Progress>)>,
    /// The tick on which each field last had its turn, and its cooldown from then.
    turns: FxHashMap<FieldId, (Tick, Ticks)>,
    last_turn: Tick,
    /// The number of ticks that the latest plan's work must be spread over.
    work_ticks: Ticks,
    begun: Vec<Begun>,
}

impl Surge {
    /// Returns the field that has waited the longest for a plan, if it is time for one.
    pub fn take_turn(&mut self, fields: impl Iterator<Item = FieldId>, now: Tick) -> Option<FieldId> {
        let interval = self.work_ticks.max(MIN_PLAN_INTERVAL_TICKS);
        if self.job.is_some() || now.abs_diff(self.last_turn) < interval {
            return None;
        }
        self.last_turn = now;
        self.work_ticks = 0;
        self.turns.retain(|_, (last, _)| now.abs_diff(*last) < MEMORY_TICKS);
        self.begun.retain(|begun| now.abs_diff(begun.since) < MEMORY_TICKS);

        let turns = fields.map(|field| (self.turns.get(&field).copied().unwrap_or_default(), field));
        let (_, field) = turns.filter(|&((last, cooldown), _)| now.abs_diff(last) >= cooldown).min()?;
        self.turns.insert(field, (now, FIELD_COOLDOWN_TICKS));
        Some(field)
    }

    /// Begins a plan on the solvers' threads.
    pub fn begin(
        &mut self,
        field: FieldId,
        jam: Jam,
        assault: Option<AssaultRequest>,
        solvers: &Arc<Solvers>,
        now: Tick,
    ) {
        let paths_begun =
            self.begun.iter().filter(|begun| begun.field == field && begun.aim == Aim::NewPath).count();
        self.work_ticks = (jam.members.len() / MEMBERS_PER_TICK) as Ticks;
        let plan = move |solvers: &Solvers| Planning::new(jam, assault, paths_begun, solvers).work(solvers);
        self.job = Some((field, Job::begin(solvers, now, plan)));
    }

    /// Returns a plan that is ready, and the field that it is for. A plan that is not finished gets its next job.
    pub fn collect(
        &mut self,
        solvers: &Arc<Solvers>,
        job_timing: JobTiming,
        now: Tick,
    ) -> Option<(FieldId, SurgePlan)> {
        let progress = self.job.as_ref()?.1.poll(job_timing, now)?;
        let (field, _) = self.job.take()?;
        let plan = match progress {
            Progress::Finished(plan) => plan,
            Progress::Unfinished(planning) => {
                self.job = Some((field, Job::begin(solvers, now, |solvers| planning.work(solvers))));
                return None;
            }
        };
        let cooldown = if plan.assault.is_some() {
            ASSAULT_COOLDOWN_TICKS
        } else if plan.diversions.is_empty() {
            EMPTY_PLAN_COOLDOWN_TICKS
        } else {
            FIELD_COOLDOWN_TICKS
        };
        self.turns.insert(field, (now, cooldown));
        for diversion in plan.diversions.iter().filter(|diversion| diversion.aim != Aim::ShorterQueue) {
            self.begun.push(Begun { field, aim: diversion.aim, edits: diversion.edits.clone(), since: now });
        }
        Some((field, plan))
    }

    /// Returns whether an edit of this cell was lately planned because of a queue.
    pub fn has_planned(&self, cell: Cell) -> bool {
        self.begun.iter().any(|begun| begun.edits.contains(&cell))
    }
}
