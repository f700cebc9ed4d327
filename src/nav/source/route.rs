//! A route over the area graph as a path source.

use super::field::try_own_size;
use super::line::Line;
use super::straggler::Phase;
use crate::body::command::Effect;
use crate::body::reason::{Adjustment, PathSource};
use crate::body::view::HunterView;
use crate::config::Options;
use crate::contract::Ticks;
use crate::crowd::avoid::RemainingCost;
use crate::field::goal::node_at;
use crate::field::moves::Step;
use crate::field::profile::ADULT;
use crate::field::{Cost, greedy, search_area};
use crate::nav::areas::{Route, RouteAnswer, RouteEnd, RouteKey};
use crate::nav::corridor::{Corridor, Leeway, Nodes, OpenNodes};
use crate::nav::path::Path;
use crate::nav::{NavState, Shared, Situation};
use crate::space::{Cell, CellBox, Vec3, cells_along};

/// A hunter waits this long for a search, and then makes do without a route.
const SEARCH_TIMEOUT_TICKS: Ticks = 100;
/// For this long after a search has begun, the hunter asks again on every tick.
const EAGER_ASKING_TICKS: Ticks = 4;
/// A hunter compares its route with digging through at most this often.
const DIG_COMPARISON_INTERVAL_TICKS: Ticks = 60;
/// A run along a route covers at most this many nodes.
const RUN_NODES: usize = 12;
/// A run keeps the middle of the body this far from a wall.
const WALL_CLEARANCE_BLOCKS: f64 = 0.9;
/// A field's search area lags its goal by up to 4 blocks, so a hunter must be this far inside to be sure of it.
const GRID_INSET_BLOCKS: i32 = 5;

/// Returns the grid: the box in which the field toward a goal is sure to reach a hunter.
pub fn grid(goal: Vec3, options: &Options) -> CellBox {
    search_area::limits(options, node_at(goal)).grown(-GRID_INSET_BLOCKS, -GRID_INSET_BLOCKS)
}

/// Leads a straggler that could not walk straight back to the grid.
pub fn of_straggler<'a>(
    nav: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Option<Corridor<'a>> {
    nav.straggler.advance_to(Phase::OwnPath, here.now);
    ask(nav, here, shared)
}

/// Keeps a hunter on the route that it has, while its field is being solved.
pub fn keep_until_solved<'a>(
    nav: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Option<Corridor<'a>> {
    if nav.straggler.found_route != Some(true) {
        return None;
    }
    shared.effects.push(Effect::RefreshField);
    ask(nav, here, shared)
}

/// Leads a hunter that its field has no path for, if a path may exist outside the field's search area.
pub fn leave_field<'a>(
    nav: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Option<Corridor<'a>> {
    try_own_size(nav, here);
    if !here.field?.flow.as_ref()?.solution.met_edge {
        return None;
    }
    nav.straggler.needs_whole_route = true;
    let corridor = ask(nav, here, shared)?;
    (nav.straggler.found_route == Some(true)).then_some(corridor)
}

fn ask<'a>(nav: &mut NavState, here: &Situation<'a>, shared: &mut Shared<'a>) -> Option<Corridor<'a>> {
    if here.options.route_nodes_per_tick <= 0 {
        return None;
    }
    let view = &here.view;
    let goal = node_at(here.goal);
    let straggler = &mut nav.straggler;
    let within = if straggler.needs_whole_route { 1 } else { grid(here.goal, here.options).max.x - goal.x };
    let key = RouteKey {
        destination: here.destination,
        stature: view.pricer.profile.stature().max(ADULT),
        end: RouteEnd::Within(within),
    };
    let route = match shared.routes.take()?.ask(key, goal, view.node, here.now) {
        RouteAnswer::Found(route) => Some(route),
        RouteAnswer::None => None,
        RouteAnswer::Sought => return while_sought(nav, here, shared),
    };
    straggler.found_route = Some(route.is_some());
    straggler.seeking_since = None;
    let route = route?;

    if let Some(cost) = route.cost(view.node)
        && is_roundabout(cost, here)
        && here.now >= straggler.next_dig_comparison
        && *shared.may_search
    {
        *shared.may_search = false;
        straggler.next_dig_comparison = here.now + DIG_COMPARISON_INTERVAL_TICKS;
        if let Some(nodes) = dig_through(key.end, cost, here, shared.effects) {
            let path = Path::new(PathSource::DigThrough, nodes, *view.pricer.profile);
            return Some(Corridor::along_path(Box::new(path)));
        }
    }
    let leeway = Leeway::Route { route, goal: here.goal };
    Some(Corridor { leeway, ..Corridor::new(PathSource::Route, Nodes::Route(Some(route))) })
}

/// Fills the time until a search ends. A hunter that had a route finishes its run, and any other heads for its goal.
fn while_sought<'a>(
    nav: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Option<Corridor<'a>> {
    let straggler = &mut nav.straggler;
    let waited = here.now.since(*straggler.seeking_since.get_or_insert(here.now));
    let is_patient = straggler.found_route != Some(false) && waited < SEARCH_TIMEOUT_TICKS;
    if is_patient && waited < EAGER_ASKING_TICKS {
        shared.effects.push(Effect::Retry);
    }
    if straggler.found_route == Some(true) {
        let last_run = Corridor::new(PathSource::Route, Nodes::Route(None));
        return Some(if is_patient { last_run.or_wait(Adjustment::AwaitsRoute) } else { last_run });
    }
    if !is_patient {
        return None;
    }
    let line = Line::gentle(&here.view, here.goal);
    Some(Corridor::along_line(PathSource::RoutePending, line).or_wait(Adjustment::NoStep))
}

fn straight_cost(from: Cell, here: &Situation<'_>) -> Cost {
    Cost(((here.goal - from.foot()).length() * f64::from(here.view.pricer.profile.strides.level)) as u32)
}

/// Returns whether a route of this cost is so much longer than the straight line that edits might pay.
fn is_roundabout(cost: Cost, here: &Situation<'_>) -> bool {
    let profile = here.view.pricer.profile;
    profile.builds && cost.0 > straight_cost(here.view.node, here).0 / 10 * 11 + 2 * profile.break_cost
}

/// Returns the straight path to the route's end, with whatever edits it needs, if that costs less than the route.
fn dig_through(
    end: RouteEnd,
    route_cost: Cost,
    here: &Situation<'_>,
    effects: &mut Vec<Effect>,
) -> Option<Vec<Cell>> {
    let mut node = here.view.node;
    let mut cost = Cost::ZERO;
    let mut nodes = vec![node];
    while !end.is_met(node, node_at(here.goal)) {
        let steps = greedy::steps(here.view.pricer, node, here.goal, greedy::GENTLE);
        let Some(step) = steps.min_by_key(|step| step.work.cost + straight_cost(step.to, here)) else {
            // The land beyond may be unknown, because the route has not needed it.
            effects.push(Effect::Look(node));
            return None;
        };
        node = step.to;
        cost = cost + step.work.cost;
        if cost + straight_cost(node, here) >= route_cost {
            return None;
        }
        nodes.push(node);
    }
    Some(nodes)
}

pub fn open_nodes(view: &HunterView<'_>, route: Route<'_>) -> OpenNodes {
    let is_open = |&node: &Cell| node.y == view.node.y && view.is_open(node);
    route.from(view.node).take_while(is_open).take(RUN_NODES).collect()
}

/// Returns whether a run to `end` keeps as clear of walls as `routeWallCost` asks.
pub fn keeps_off_walls(view: &HunterView<'_>, end: Vec3) -> bool {
    if view.options.route_wall_cost <= 0 {
        return true;
    }
    let from = view.node.middle();
    let end = end.raised(0.5);
    let along = (end - from).unit();
    [WALL_CLEARANCE_BLOCKS, -WALL_CLEARANCE_BLOCKS].iter().all(|&offset| {
        let side = Vec3::new(along.z, 0.0, -along.x) * offset;
        cells_along(from + side, end + side).all(|node| !view.is_walled(node))
    })
}

pub fn next_step(view: &HunterView<'_>, route: Route<'_>) -> Option<Step> {
    let next = route.from(view.node).next()?;
    view.free_step_between(view.node, next)
}
