//! Stepping round those who stand, and making room for those who wait.

use crate::action::climb;
use crate::action::maneuver::{Maneuver, Plan};
use crate::body::command::Effect;
use crate::body::reason::Rule;
use crate::body::view::HunterView;
use crate::contract::{Tick, Ticks};
use crate::field::Cost;
use crate::field::flow::Flow;
use crate::field::moves::{Move, Step};
use crate::field::profile::Profile;
use crate::field::search::Search;
use crate::field::stance::{Footing, Pricer};
use crate::space::Cell;

/// A sidestep may lengthen the path by at most this many straight steps.
const MAX_SIDESTEP_DETOUR_STEPS: f64 = 1.3;
/// A hunter that has moved to a node to make room stays there for this long.
pub const MAKE_ROOM_TICKS: Ticks = 60;
/// Hunters this near to the goal look for a gap in the crowd.
const GAP_SEARCH_RANGE_BLOCKS: f64 = 8.0;
/// A hunter waits this long before it looks for a gap.
const GAP_SEARCH_DELAY_TICKS: u32 = 10;
/// A search for a gap looks at this many nodes.
const GAP_SEARCH_NODES: usize = 80;
/// A hunter may search again this long after it has found a gap.
const GAP_FOUND_COOLDOWN_TICKS: Ticks = 10;
/// A hunter may search again this long after it has found no gap.
const GAP_MISSED_COOLDOWN_TICKS: Ticks = 200;

/// What a hunter remembers of its dealings with others.
#[derive(Clone, Copy, Debug, Default)]
pub struct QueueState {
    /// A node that the hunter keeps to until a tick, to make room.
    pub yield_to: Option<(Cell, Tick)>,
    /// A node that the hunter pushes into until a tick.
    pub shove: Option<(Cell, Tick)>,
    /// The tick from which the hunter may look for a gap again.
    next_search: Tick,
}

impl QueueState {
    pub fn is_yielding(&self, now: Tick) -> bool {
        self.yield_to.is_some_and(|(_, until)| now < until)
    }

    /// Leaves a node at which the hunter obstructs others, or keeps to the node that it was sent to.
    pub fn make_room(&mut self, view: &HunterView<'_>, now: Tick) -> Option<Plan> {
        if let Some(step) = vacate(view) {
            return Some(Plan::new(Maneuver::StepAside(step), Rule::Vacate));
        }
        let (node, until) = self.yield_to?;
        if now >= until {
            self.yield_to = None;
            return None;
        }
        let maneuver = if node == view.node {
            Maneuver::Rest
        } else {
            Maneuver::Step(view.pricer.free_step(view.node, Move::between(view.node, node)?)?)
        };
        Some(Plan::new(maneuver, Rule::MakeRoom))
    }

    /// Looks through the standing crowd for a free node that is nearer the goal, and asks the hunter beside it to move
    /// there, so that the gap travels back along the queue.
    pub(super) fn find_gap(
        &mut self,
        view: &HunterView<'_>,
        flow: &Flow,
        may_search: &mut bool,
        now: Tick,
    ) -> Option<Effect> {
        let is_due = (flow.goal - view.body.at).length() <= GAP_SEARCH_RANGE_BLOCKS
            && view.waited >= GAP_SEARCH_DELAY_TICKS
            && now >= self.next_search;
        if !is_due || !*may_search {
            return None;
        }
        *may_search = false;
        self.next_search = now + GAP_MISSED_COOLDOWN_TICKS;

        let profile = view.pricer.profile.strolling();
        let stands = |node: Cell| node == view.node || view.crowd.at(node).halted > 0;
        // The top of a ladder is kept empty, but the queue goes on past it.
        let is_rung = |node: Cell| {
            (node.x, node.z) == (view.node.x, view.node.z)
                && (0..=1).any(|depth| view.pricer.ladder_wall(node.below(depth)).is_some())
        };
        let may_spread = |from: Cell, to: Cell| {
            let is_vertical = (from.x, from.z) == (to.x, to.z);
            if is_vertical { is_rung(from) && to.y > from.y } else { stands(from) || is_rung(from) }
        };
        let pricer = Pricer { profile: &profile, ..view.pricer };
        let flood = Search::flood(pricer, view.node, GAP_SEARCH_NODES, may_spread);
        let is_gap = |&node: &Cell| {
            let count = view.crowd.at(node);
            count.present + count.inbound == 0
                && !is_rung(node)
                && (Cost(1)..flow.cost(view.node).less(Cost(4))).contains(&flow.cost(node))
        };
        let node = flood.nodes().find(is_gap)?;
        let hunter = view.crowd.first(flood.get(node)?.from?)?.index;
        self.next_search = now + GAP_FOUND_COOLDOWN_TICKS;
        Some(Effect::MakeRoom { hunter, node, until: now + MAKE_ROOM_TICKS })
    }
}

/// Returns whether the hunter must wait before it takes a step.
pub(super) fn is_blocked(view: &HunterView<'_>, step: &Step) -> bool {
    // A hunter cannot safely wait on the top of a ladder.
    let can_wait = view.stance().footing != Footing::Ledge;
    can_wait && (view.must_wait_for(step.to) || climb::is_top_taken(view, step))
}

/// Leaves a cell that is to be filled, or a ledge that is too small for it and another hunter or its prey.
fn vacate(view: &HunterView<'_>) -> Option<Step> {
    let crowd = view.crowd;
    let here = crowd.at(view.node);
    let came_second =
        here.present > 1 && crowd.first(view.node).is_some_and(|first| first.index != view.own.index);
    // Two bodies at a node do not both fit inside it.
    let is_urgent = here.site || (came_second && view.blocks_a_site());
    let is_crowded = came_second && view.ground(view.node).edge;
    if !is_urgent && !is_crowded && !view.is_preys_perch(view.node) {
        return None;
    }

    // From a pillar in a pool, the only step is back into the water.
    let dives = came_second && view.pricer.profile.dives && view.pricer.terrain.block(view.node).is_water();
    let profile = Profile { dives, sinks: dives, ..view.pricer.profile.strolling() };
    let pricer = Pricer { profile: &profile, ..view.pricer };
    let heights: &[_] = if dives { &[0, -1, 1, -2, -3] } else { &[0, -1, 1] };
    let moves = heights.iter().flat_map(|&dy| (0..4).map(move |side| Move::Side { side, dy }));

    let is_allowed = |step: &Step| {
        let there = crowd.at(step.to);
        let is_kept_clear =
            there.site || view.is_preys_perch(step.to) || step.work.stance.footing == Footing::Ledge;
        !is_kept_clear && (there.present == 0 || (is_urgent && !view.ground(step.to).brink))
    };
    let crowding = |step: &Step| (crowd.at(step.to).present, view.ground(step.to).edge);
    let distance = |step: &Step| step.to.foot().flat_distance(view.body.at);
    moves
        .filter_map(|how| pricer.step(view.node, how))
        .filter(is_allowed)
        .min_by(|a, b| crowding(a).cmp(&crowding(b)).then(distance(a).total_cmp(&distance(b))))
}

/// Takes another step down the field, to a node that is free.
pub(super) fn sidestep(view: &HunterView<'_>, flow: &Flow) -> Option<Step> {
    let node = view.node;
    let max_detour = Cost((MAX_SIDESTEP_DETOUR_STEPS * f64::from(view.pricer.profile.strides.level)) as u32);
    let max_cost = flow.cost(node) + max_detour;
    for (how, least_cost) in flow.downhill(node) {
        if least_cost > max_cost {
            break;
        }
        if !view.is_vacant(how.from(node)) {
            continue;
        }
        let Some(step) = view.pricer.free_step(node, how) else { continue };
        if !climb::is_top_taken(view, &step) && step.work.cost + flow.cost(step.to) <= max_cost {
            return Some(step);
        }
    }
    None
}
