//! Chooses the tactic of an assault, and makes its plan on the solvers' threads.

use rustc_hash::{FxHashMap, FxHashSet};

use super::flanks::{self, Flank};
use super::side::{Side, Surroundings};
use super::{Tactic, footing, reach};
use crate::contract::{BodyId, Tick};
use crate::crowd::surge::jam::{Jam, PARTY_SIZE};
use crate::field::graph::SIDES;
use crate::field::solve::Solvers;
use crate::space::Cell;

/// The first assault comes from this many sides, and so does every assault of a small party.
const FIRST_SIDES: usize = 2;

/// What the planner is told about an assault.
pub struct AssaultRequest {
    pub(super) begun: Tick,
    pub(super) step: u32,
    pub(super) failed_tactic: Option<Tactic>,
    pub(super) previous: Option<AssaultPlan>,
}

#[derive(Clone)]
pub struct AssaultPlan {
    /// The tick at which the assault began, which tells this plan from one for an earlier assault.
    pub(super) begun: Tick,
    pub(super) tactic: Tactic,
    /// The nodes at which the player can strike a zombie.
    pub(super) reach: FxHashSet<Cell>,
    pub(super) flanks: Vec<Flank>,
    /// The index of each hunter's flank.
    assigned: FxHashMap<BodyId, usize>,
    /// The blocks to dig out from under the player, the lowest first.
    pub(super) footing: Vec<Cell>,
    pub(super) is_being_worked_on: bool,
}

impl AssaultPlan {
    pub(super) fn flank_of(&self, hunter: BodyId) -> Option<&Flank> {
        self.assigned.get(&hunter).map(|&index| &self.flanks[index])
    }

    /// Lists the hunters that have a flank.
    pub fn hunters(&self) -> impl Iterator<Item = BodyId> {
        self.assigned.keys().copied()
    }
}

/// The flanks of one tactic, before any hunter is assigned to them.
struct Approach {
    tactic: Tactic,
    flanks: Vec<Flank>,
    footing: Vec<Cell>,
    /// The cost of getting every flank to its goal. The flanks work at the same time.
    cost: u32,
}

impl Approach {
    fn surrounding(flanks: Vec<Flank>) -> Self {
        Self {
            tactic: Tactic::Surround { sides: flanks.len().max(1) as u32 },
            cost: flanks.iter().map(|flank| flank.typical_cost.0).max().unwrap_or(0),
            flanks,
            footing: Vec::new(),
        }
    }
}

struct Planner<'a> {
    jam: &'a Jam,
    reach: &'a FxHashSet<Cell>,
    solvers: &'a Solvers,
}

pub fn plan(jam: &Jam, request: &AssaultRequest, solvers: &Solvers) -> AssaultPlan {
    let reach = reach::around(jam.pricer(), &jam.prey);
    let planner = Planner { jam, reach: &reach, solvers };
    let Approach { tactic, mut flanks, footing, .. } = match &request.previous {
        Some(previous) => planner.continue_with(previous),
        None => planner.choose(request),
    };

    let earlier = |hunter| {
        let side = request.previous.as_ref()?.flank_of(hunter)?.side;
        flanks.iter().position(|flank| flank.side == side)
    };
    let assigned = flanks::share_out(&jam.members, &flanks, earlier);
    for (index, flank) in flanks.iter_mut().enumerate().filter(|(_, flank)| flank.side.is_some()) {
        let hunters: Vec<_> =
            jam.members.iter().filter(|member| assigned.get(&member.id) == Some(&index)).collect();
        flank.measure(&hunters, jam, &reach);
    }
    let is_being_worked_on = jam.members.iter().any(|member| member.working);
    AssaultPlan { begun: request.begun, tactic, reach, flanks, assigned, footing, is_being_worked_on }
}

impl Planner<'_> {
    /// Takes the cheaper tactic, unless that is the one that has just failed.
    fn choose(&self, request: &AssaultRequest) -> Approach {
        let surround = self.choose_sides(request);
        let Some(undermine) = self.undermine() else { return surround };
        let prefers_undermining = match request.failed_tactic {
            _ if surround.flanks.len() < 2 => true,
            Some(failed) => failed != Tactic::Undermine,
            None => undermine.cost <= surround.cost,
        };
        if prefers_undermining { undermine } else { surround }
    }

    fn continue_with(&self, previous: &AssaultPlan) -> Approach {
        let Tactic::Surround { sides } = previous.tactic else {
            // With no flank left to wait for, the horde attacks.
            let finished =
                Approach { tactic: Tactic::Undermine, flanks: Vec::new(), footing: Vec::new(), cost: 0 };
            return self.undermine().unwrap_or(finished);
        };
        let mut flanks = self.flanks(previous.flanks.iter().filter_map(|flank| flank.side));
        if flanks.len() < previous.flanks.len() {
            flanks = self.flanks(Side::all());
            flanks.truncate(sides as usize);
        }
        Approach::surrounding(flanks)
    }

    /// Takes two sides at first, and all four after a failure. A horde always adds the sides that cost no block.
    fn choose_sides(&self, request: &AssaultRequest) -> Approach {
        let is_horde = self.jam.members.len() > PARTY_SIZE;
        let earlier_sides = match request.failed_tactic {
            Some(Tactic::Surround { sides }) => sides as usize,
            _ => 0,
        };
        let wanted = if is_horde && request.step > 1 { SIDES.len() } else { FIRST_SIDES.max(earlier_sides) };
        let mut flanks = self.flanks(Side::all());
        let spare = flanks.split_off(wanted.min(flanks.len()));
        flanks.extend(spare.into_iter().filter(|flank| is_horde && !flank.breaks_blocks(self.jam)));
        Approach::surrounding(flanks)
    }

    /// Returns a flank for each of these sides that has a path, the cheapest first.
    fn flanks(&self, sides: impl Iterator<Item = Side>) -> Vec<Flank> {
        let around = Surroundings::new(self.jam.pricer(), self.jam.prey.at, self.reach);
        let mut flanks: Vec<_> =
            sides.filter_map(|side| Flank::from_side(side, self.jam, &around, self.solvers)).collect();
        flanks.sort_by_key(|flank| flank.typical_cost);
        flanks
    }

    fn undermine(&self) -> Option<Approach> {
        let pricer = self.jam.pricer();
        let support = footing::support_of(pricer, &self.jam.prey)?;
        let spots = footing::digging_spots(pricer, &support.blocks, self.reach);
        let flank = Flank::out_of_reach(&spots, self.jam, self.reach, self.solvers)?;
        Some(Approach {
            tactic: Tactic::Undermine,
            cost: flank.typical_cost.0 + support.cost,
            flanks: vec![flank],
            footing: support.blocks,
        })
    }
}
