//! A horde makes room for itself. While hunters queue, a plan is made now and then on the solvers' threads. It sends
//! some of them on diversions: to a shorter queue, to make another way, or to build a place to bite from.
//!
//! Everyone else follows the field, which knows nothing of queues. So those near the head keep their place, and since
//! each diversion is booked before the next hunter is asked, the horde does not swing from one way to another.

mod biting_spots;
mod bottlenecks;
mod diversions;
mod jam;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use jam::{Aim, Diversion, Jam, Member, PARTY_SIZE};

use crate::contract::{Tick, Ticks};
use crate::field::FieldId;
use crate::field::job::{Job, JobTiming};
use crate::field::solve::Solvers;
use crate::space::Cell;

/// Ticks between two plans for any fields, between two for one field, and after one that sent nobody.
const TURN: Ticks = 5;
const PLANNING: Ticks = 15;
const IDLE: Ticks = 45;
/// Hunters that may be planned for in a tick, on average. That is about as dear as their field.
const MEMBERS_PER_TICK: usize = 20;
/// Ticks for which a way that was begun for a queue counts against its horde's allowance.
const REMEMBERED: Ticks = 2400;

/// A way that was begun because of a queue.
struct Begun {
    field: FieldId,
    aim: Aim,
    edits: Vec<Cell>,
    since: Tick,
}

#[derive(Default)]
pub struct Surge {
    job: Option<(FieldId, Job<Vec<Diversion>>)>,
    /// When each field last had its turn, and for how long it rests then.
    turns: FxHashMap<FieldId, (Tick, Ticks)>,
    last_turn: Tick,
    /// Ticks that the latest plan's work must be spread over.
    owed: Ticks,
    begun: Vec<Begun>,
}

impl Surge {
    /// Of these fields, the one that has waited the longest for a plan, if it is time for one.
    pub fn take_turn(&mut self, fields: impl Iterator<Item = FieldId>, now: Tick) -> Option<FieldId> {
        (self.job.is_none() && now.abs_diff(self.last_turn) >= self.owed.max(TURN)).then_some(())?;
        (self.last_turn, self.owed) = (now, 0);
        self.turns.retain(|_, (last, _)| now.abs_diff(*last) < REMEMBERED);
        self.begun.retain(|way| now.abs_diff(way.since) < REMEMBERED);
        let turns = fields.map(|field| (self.turns.get(&field).copied().unwrap_or_default(), field));
        let (_, field) = turns.filter(|&((last, rest), _)| now.abs_diff(last) >= rest).min()?;
        self.turns.insert(field, (now, PLANNING));
        Some(field)
    }

    pub fn begin(&mut self, field: FieldId, jam: Jam, solvers: &Arc<Solvers>, now: Tick) {
        let made = self.begun.iter().filter(|way| way.field == field && way.aim == Aim::NewPath).count();
        self.owed = (jam.members.len() / MEMBERS_PER_TICK) as Ticks;
        let plan = move |solvers: &Solvers| {
            let mut plan = diversions::plan(&jam, made, solvers);
            plan.extend(biting_spots::plan(&jam, &plan, solvers));
            plan
        };
        self.job = Some((field, Job::begin(solvers, now, plan)));
    }

    /// The diversions of a plan that is ready, and the field that they are for.
    pub fn collect(&mut self, job_timing: JobTiming, now: Tick) -> Option<(FieldId, Vec<Diversion>)> {
        let plan = self.job.as_ref()?.1.poll(job_timing, now)?;
        let (field, _) = self.job.take()?;
        self.turns.insert(field, (now, if plan.is_empty() { IDLE } else { PLANNING }));
        let new = plan.iter().filter(|diversion| diversion.aim != Aim::ShorterQueue);
        self.begun.extend(new.map(|new| Begun { field, aim: new.aim, edits: new.edits.clone(), since: now }));
        Some((field, plan))
    }

    /// Whether an edit of this cell was lately planned because of a queue.
    pub fn has_planned(&self, cell: Cell) -> bool {
        self.begun.iter().any(|way| way.edits.contains(&cell))
    }
}
