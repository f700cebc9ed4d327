//! Stepping round those who stand, and making room for those who wait.

use super::gaps::{self, Gap};
use super::passing::{self, Swap};
use crate::action::climb;
use crate::action::maneuver::{Maneuver, Plan};
use crate::body::command::Effect;
use crate::body::reason::{Adjustment, Rule};
use crate::body::view::HunterView;
use crate::contract::{Tick, Ticks};
use crate::field::Cost;
use crate::field::flow::Flow;
use crate::field::moves::{Move, Step};
use crate::field::profile::Profile;
use crate::field::stance::{Footing, Pricer};
use crate::space::Cell;

/// A sidestep may lengthen the path by at most this many straight steps.
const MAX_SIDESTEP_DETOUR_STEPS: f64 = 1.3;
/// A hunter waits at most this long before it cuts a corner past one that is on a brink.
const MAX_NUDGE_WAIT_TICKS: u32 = 40;
/// A hunter that has moved to a node to make room stays there for this long.
pub const MAKE_ROOM_TICKS: Ticks = 60;
/// Hunters this near to the goal look for a gap in the crowd.
const GAP_SEARCH_RANGE_BLOCKS: f64 = 8.0;
/// A hunter waits this long before it looks for a gap.
const GAP_SEARCH_DELAY_TICKS: u32 = 10;
/// A hunter may search again this long after it has found a gap.
const GAP_FOUND_COOLDOWN_TICKS: Ticks = 10;
/// A hunter may search again this long after it has found no gap.
const GAP_MISSED_COOLDOWN_TICKS: Ticks = 200;
/// The hunter behind one that bites from a narrow entrance searches again after this long instead.
const PLUGGED_COOLDOWN_TICKS: Ticks = 30;

/// What a hunter remembers of its dealings with others.
#[derive(Clone, Copy, Debug, Default)]
pub struct QueueState {
    /// A node that the hunter keeps to until a tick, to make room.
    pub yield_to: Option<(Cell, Tick)>,
    /// A node that the hunter pushes into until a tick.
    pub shove: Option<(Cell, Tick)>,
    pub swap: Option<Swap>,
    last_search: Option<GapSearch>,
}

#[derive(Clone, Copy, Debug)]
struct GapSearch {
    when: Tick,
    found: bool,
}

impl QueueState {
    pub fn is_yielding(&self, now: Tick) -> bool {
        self.yield_to.is_some_and(|(_, until)| now < until) || self.swap.is_some_and(|swap| now < swap.until)
    }

    /// Leaves a node at which the hunter obstructs others, or keeps to the node that it was sent to.
    pub fn make_room(&mut self, view: &HunterView<'_>, now: Tick) -> Option<Plan> {
        if let Some(maneuver) = self.swap.and_then(|swap| swap.maneuver(view, now)) {
            return Some(Plan::new(maneuver, Rule::GiveWay));
        }
        self.swap = None;
        self.yield_to = self.yield_to.filter(|&(_, until)| now < until);
        if let Some(maneuver) = self.yield_to.and_then(|(node, _)| passing::past_prey(view, node)) {
            return Some(Plan::new(maneuver, Rule::MakeRoom).adjusted(Adjustment::PastPrey));
        }
        if let Some(step) = vacate(view) {
            return Some(Plan::new(Maneuver::StepAside(step), Rule::Vacate));
        }
        let (node, _) = self.yield_to?;
        let maneuver = if node == view.node {
            Maneuver::Rest
        } else {
            Maneuver::Step(view.free_step_between(view.node, node)?)
        };
        Some(Plan::new(maneuver, Rule::MakeRoom))
    }

    /// Looks for a gap in the standing crowd, and asks the hunter beside it to move there, so that the gap travels back
    /// along the queue. `next` is the node that this hunter waits for.
    pub(super) fn find_gap(
        &mut self,
        view: &HunterView<'_>,
        flow: &Flow,
        next: Cell,
        may_search: &mut bool,
        now: Tick,
    ) -> Option<Effect> {
        let is_near = (flow.goal - view.body.at).length() <= GAP_SEARCH_RANGE_BLOCKS;
        if !is_near || view.waited < GAP_SEARCH_DELAY_TICKS || !*may_search {
            return None;
        }
        let is_plugged = gaps::is_plug(view, next);
        let cooldown = match self.last_search {
            None => 0,
            Some(GapSearch { found: true, .. }) => GAP_FOUND_COOLDOWN_TICKS,
            Some(_) if is_plugged => PLUGGED_COOLDOWN_TICKS,
            Some(_) => GAP_MISSED_COOLDOWN_TICKS,
        };
        if self.last_search.is_some_and(|search| now < search.when + cooldown) {
            return None;
        }
        *may_search = false;

        let behind_plug = || if is_plugged { gaps::behind_plug(view) } else { None };
        let gap = gaps::nearer_to_goal(view, flow).or_else(behind_plug);
        self.last_search = Some(GapSearch { when: now, found: gap.is_some() });
        // A hunter that is asked stays in the gap for a while, which would halt a queue that is moving.
        let Gap { node, mover, .. } = gap.filter(|gap| !gap.is_on_movers_path)?;
        Some(Effect::MakeRoom { hunter: mover, node, until: now + MAKE_ROOM_TICKS })
    }
}

/// Returns whether the hunter must wait before it takes a step.
pub(super) fn is_blocked(view: &HunterView<'_>, step: &Step) -> bool {
    // A hunter cannot safely wait on the top of a ladder.
    let can_wait = view.stance().footing != Footing::Ledge;
    can_wait && (view.must_wait_for(step.to) || climb::is_top_taken(view, step) || would_nudge(view, step))
}

/// Returns whether a diagonal step would brush a hunter that is on a brink, and so push it toward the danger.
fn would_nudge(view: &HunterView<'_>, step: &Step) -> bool {
    if !matches!(step.how, Move::Corner(_)) || view.waited > MAX_NUDGE_WAIT_TICKS {
        return false;
    }
    let sides = [Cell { x: step.to.x, ..step.from }, Cell { z: step.to.z, ..step.from }];
    sides.into_iter().any(|node| view.ground(node).brink && !view.is_vacant(node))
}

/// Returns whether a step is a jump beside a pit. Among other bodies that is worth the risk only for a hunter's own path,
/// since in the air it cannot resist their push.
fn jumps_at_brink(view: &HunterView<'_>, step: &Step) -> bool {
    let is_jump = matches!(step.how, Move::Side { dy: 1, .. });
    // A wide body keeps a node's distance from others anyway, and needs a sidestep to get beside cornered prey.
    let can_be_pushed = !view.pricer.profile.wide;
    is_jump && can_be_pushed && (view.ground(step.from).brink || view.ground(step.to).brink)
}

/// Leaves a cell that is to be filled, or a ledge that is too small for it and another hunter or its prey.
fn vacate(view: &HunterView<'_>) -> Option<Step> {
    let crowd = view.crowd;
    let here = crowd.at(view.node);
    let first = if here.present > 1 { crowd.first(view.node) } else { None };
    let first = first.filter(|first| first.index != view.own.index);
    let came_second = first.is_some();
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
        let is_too_risky = is_crowded && !is_urgent && jumps_at_brink(view, step);
        // If both hunters at this node want the same next node, each can block the other for ever.
        let is_awaited = first.is_some_and(|first| first.next == Some(step.to));
        !is_kept_clear
            && !is_too_risky
            && !is_awaited
            && (view.is_vacant(step.to) || (is_urgent && !view.ground(step.to).brink))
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
        // Many moves only look cheap, because they lead into rock or mid-air. That is the quickest thing to rule out.
        if view.grounds.leads_into_rock_or_air(view.pricer, node, how) || !view.is_vacant(how.from(node)) {
            continue;
        }
        let Some(step) = view.free_step(how) else { continue };
        let is_safe =
            !climb::is_top_taken(view, &step) && !would_nudge(view, &step) && !jumps_at_brink(view, &step);
        if is_safe && step.work.cost + flow.cost(step.to) <= max_cost {
            return Some(step);
        }
    }
    None
}
