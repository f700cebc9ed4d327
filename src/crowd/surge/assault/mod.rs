//! An assault on a player who holds a position. The horde gathers just out of the player's reach. From there it either
//! opens paths from several sides and attacks along all of them at once, or digs out what the player stands on.
//!
//! The surge plans an assault again about twice a second, since each block that is dug or placed changes the paths.

mod flanks;
mod footing;
mod plan;
mod reach;
mod side;

use rustc_hash::FxHashSet;

use flanks::Readiness;
pub use footing::can_strike;
pub use plan::{AssaultPlan, AssaultRequest, plan};
pub use side::Side;

use crate::contract::{BodyId, Tick, Ticks};
use crate::field::flow::Flow;
use crate::space::Cell;

/// An assault takes at least this many hunters.
pub const MIN_ATTACKERS: usize = 3;
/// The horde stops gathering after this long in which nobody has worked or come nearer.
const IDLE_TIMEOUT_TICKS: Ticks = 120;
/// Once two flanks are ready, the others have this long to catch up.
const LATE_FLANK_TICKS: Ticks = 400;
/// The flanks that are ready wait this long for the others to break their last walls.
const MAX_BREAKING_IN_TICKS: Ticks = 300;
/// The horde gathers for at most this long.
const MAX_GATHERING_TICKS: Ticks = 2400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// The horde attacks from this many sides at once. With one side, it can only attack in a group.
    Surround { sides: u32 },
    /// The horde digs out what the player stands on.
    Undermine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// The flanks make their paths as far as the player's reach, until this tick at the latest.
    Gathering {
        until: Tick,
    },
    /// The flanks break their last walls at the same time, until this tick at the latest.
    BreakingIn {
        until: Tick,
    },
    Attacking,
}

pub struct Assault {
    /// The first assault on a position is step 1, and each one after a failure is a step higher.
    step: u32,
    /// The tactic that failed at the step before.
    failed_tactic: Option<Tactic>,
    begun: Tick,
    phase: Phase,
    last_progress: Tick,
    /// The least cost that the leaders of all flanks together have had to go.
    least_remaining_cost: u32,
    plan: Option<AssaultPlan>,
}

/// What an assault asks of one hunter.
#[derive(Clone, Copy)]
pub struct Assignment<'a> {
    /// The flow that the hunter follows instead of its field.
    pub flow: Option<&'a Flow>,
    /// The side that the flow leads to. A flow to the player's footing has none.
    pub side: Option<Side>,
    /// The nodes that the hunter must not enter yet.
    keep_out: Option<&'a FxHashSet<Cell>>,
    /// The hunter may dig toward those nodes all the same.
    pub may_break_in: bool,
    /// The blocks under the player that are to be dug out, the lowest first.
    pub footing: &'a [Cell],
}

impl Assignment<'_> {
    pub const NONE: Self = Self { flow: None, side: None, keep_out: None, may_break_in: false, footing: &[] };

    /// Returns whether the hunter is gathering with the others.
    pub fn is_gathering(&self) -> bool {
        self.keep_out.is_some()
    }

    pub fn forbids(&self, node: Cell) -> bool {
        self.keep_out.is_some_and(|nodes| nodes.contains(&node))
    }
}

impl Assault {
    /// Begins the assault that follows one that has failed, or else the first.
    pub(super) fn after(failed: Option<&Self>, now: Tick) -> Self {
        Self {
            step: failed.map_or(1, |failed| failed.step + 1),
            failed_tactic: failed.and_then(|failed| Some(failed.plan.as_ref()?.tactic)),
            begun: now,
            phase: Phase::Gathering { until: now + MAX_GATHERING_TICKS },
            last_progress: now,
            least_remaining_cost: u32::MAX,
            plan: None,
        }
    }

    /// Returns whether the horde is still keeping out of the player's reach.
    pub fn is_gathering(&self) -> bool {
        self.phase != Phase::Attacking
    }

    pub(super) fn has_plan(&self) -> bool {
        self.plan.is_some()
    }

    pub(super) fn attack_if_overdue(&mut self, now: Tick) {
        let (Phase::Gathering { until } | Phase::BreakingIn { until }) = self.phase else { return };
        if now >= until || now.since(self.last_progress) >= IDLE_TIMEOUT_TICKS {
            self.phase = Phase::Attacking;
        }
    }

    /// Returns what the planner must know to plan this assault again.
    pub fn request(&self) -> AssaultRequest {
        AssaultRequest {
            begun: self.begun,
            step: self.step,
            failed_tactic: self.failed_tactic,
            previous: self.plan.clone(),
        }
    }

    /// Takes a new plan, and attacks if it finds the horde ready. Returns the tactic if the plan is the first.
    pub(super) fn adopt(&mut self, plan: AssaultPlan, now: Tick) -> Option<Tactic> {
        if plan.begun != self.begun {
            return None;
        }
        let remaining_cost = plan.flanks.iter().map(|flank| flank.leader_cost.0).sum();
        if plan.is_being_worked_on || remaining_cost < self.least_remaining_cost {
            self.least_remaining_cost = self.least_remaining_cost.min(remaining_cost);
            self.last_progress = now;
        }
        self.phase = self.phase_for(&plan, now);
        let new_tactic = self.plan.is_none().then_some(plan.tactic);
        self.plan = Some(plan);
        new_tactic
    }

    fn phase_for(&self, plan: &AssaultPlan, now: Tick) -> Phase {
        let readiness = plan.flanks.iter().map(|flank| flank.readiness);
        let arrived = readiness.clone().filter(|&readiness| readiness > Readiness::OnItsWay).count();
        match (self.phase, readiness.min()) {
            (_, None | Some(Readiness::Ready)) => Phase::Attacking,
            (Phase::Gathering { .. }, Some(Readiness::AtWall)) => {
                Phase::BreakingIn { until: now + MAX_BREAKING_IN_TICKS }
            }
            (Phase::Gathering { until }, _) if arrived >= 2 => {
                Phase::Gathering { until: until.min(now + LATE_FLANK_TICKS) }
            }
            (phase, _) => phase,
        }
    }

    /// Returns the assignment of a hunter that stands at `node`. A hunter that is already within the player's reach fights on.
    pub fn assignment(&self, hunter: BodyId, node: Cell) -> Assignment<'_> {
        let Some(plan) = &self.plan else { return Assignment::NONE };
        let flank = plan.flank_of(hunter).filter(|flank| flank.covers(node));
        let keeps_out = self.is_gathering() && !plan.reach.contains(&node);
        Assignment {
            flow: flank.map(|flank| &flank.flow),
            side: flank.and_then(|flank| flank.side),
            keep_out: keeps_out.then_some(&plan.reach),
            may_break_in: matches!(self.phase, Phase::BreakingIn { .. }),
            footing: &plan.footing,
        }
    }
}
