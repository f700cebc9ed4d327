//! Following a route over the area graph.

use arrayvec::ArrayVec;

use super::areas::{Route, RouteAnswer, RouteEnd, RouteKey};
use super::greedy;
use super::navigator::{NavState, Next, PathSource, Proposal, Shared, Sidestep, Situation};
use crate::action::walk;
use crate::body::command::{Command, Effect};
use crate::body::reason::Adjustment;
use crate::body::view::HunterView;
use crate::config::Options;
use crate::contract::Ticks;
use crate::crowd::separation;
use crate::field::goal::node_at;
use crate::field::moves::{Move, Step};
use crate::field::profile::ADULT;
use crate::field::{Cost, search_area};
use crate::space::{Cell, CellBox, Vec3, cells_along};

/// Ticks that a hunter waits for a search before it makes do without, and for which it asks on every tick.
const PATIENCE: Ticks = 100;
const EAGER: Ticks = 4;
/// Ticks between two weighings of a route against digging.
const WEIGHING: Ticks = 60;
/// Blocks that a short cut keeps between the middle of the body and a wall.
const CLEARANCE: f64 = 0.9;
/// A field's box lags its goal by up to 4 blocks, so a hunter must be this far inside to be sure of it.
const INSET: i32 = 5;

/// Where the field toward a goal is sure to take a hunter up.
pub fn grid(goal: Vec3, options: &Options) -> CellBox {
    search_area::limits(options, node_at(goal)).grown(-INSET, -INSET)
}

/// `None` if it has no route. A wait means that one is being sought.
pub fn follow(
    nav: &mut NavState,
    here: &Situation<'_>,
    shared: &mut Shared<'_>,
) -> Option<Proposal<'static>> {
    let (view, options, goal) = (&here.view, here.options, node_at(here.goal));
    let straggler = &mut nav.straggler;
    (options.route_nodes_per_tick > 0).then_some(())?;
    let within = if straggler.all_the_way { 1 } else { grid(here.goal, options).max.x - goal.x };
    let key = RouteKey {
        destination: here.destination,
        stature: view.pricer.profile.stature().max(ADULT),
        end: RouteEnd::Within(within),
    };
    let kept = walk::keep_running(view, here.previous)
        .filter(|_| here.previous.reason.source() == Some(PathSource::Route));
    let route = match shared.routes.ask(key, goal, view.node, here.now) {
        RouteAnswer::Found(route) => route,
        RouteAnswer::None => {
            (straggler.routed, straggler.seeking) = (Some(false), None);
            return None;
        }
        RouteAnswer::Sought => {
            let waited = here.now.since(*straggler.seeking.get_or_insert(here.now));
            let patient = straggler.routed != Some(false) && waited < PATIENCE;
            shared.effects.extend((patient && kept.is_none() && waited < EAGER).then_some(Effect::Retry));
            let wait = patient.then_some(Next::Wait(Adjustment::AwaitsRoute));
            return Some((PathSource::Route, kept.map(Next::Go).or(wait)?));
        }
    };
    (straggler.routed, straggler.seeking) = (Some(true), None);
    let left = route.cost(view.node);
    if left.is_some_and(|left| is_roundabout(left, here))
        && here.now >= straggler.weighs_at
        && std::mem::take(shared.may_search)
    {
        straggler.weighs_at = here.now + WEIGHING;
        if let Some(nodes) = dig_through(key.end, left?, here, shared.effects) {
            return nav.take_path(PathSource::DigThrough, nodes, *view.pricer.profile, here);
        }
    }
    let run = kept.or_else(|| {
        let run = short_cut(view, route, options.route_wall_cost > 0)?;
        let leads_on = |end, _| route.cost(end).is_some_and(|cost| Some(cost) < left);
        Some(separation::bend(view, run, here.previous, leads_on))
    });
    let next = run
        .map(Next::Go)
        .or_else(|| Some(Next::Walk(step_along(view, route)?, Sidestep::Toward(here.goal))))?;
    nav.cost = left.map(|left| left.min(Cost::CLOSED.less(Cost(1))));
    Some((PathSource::Route, next))
}

fn straight(from: Cell, here: &Situation<'_>) -> Cost {
    Cost(((here.goal - from.foot()).length() * f64::from(here.view.pricer.profile.strides.level)) as u32)
}

/// Whether a route that costs `left` is so much longer than the straight line that edits might pay.
fn is_roundabout(left: Cost, here: &Situation<'_>) -> bool {
    let profile = here.view.pricer.profile;
    profile.builds && left.0 > straight(here.view.node, here).0 / 10 * 11 + 2 * profile.break_cost
}

/// The way straight to the route's end, with whatever edits it needs, if that costs less than `most`.
fn dig_through(
    end: RouteEnd,
    most: Cost,
    here: &Situation<'_>,
    effects: &mut Vec<Effect>,
) -> Option<Vec<Cell>> {
    let (mut node, mut cost) = (here.view.node, Cost::ZERO);
    let mut nodes = vec![node];
    while !end.is_met(node, node_at(here.goal)) {
        let steps = greedy::steps(here.view.pricer, node, here.goal, greedy::GENTLE);
        let Some(step) = steps.min_by_key(|step| step.work.cost + straight(step.to, here)) else {
            // The route has had no use for the land beyond.
            effects.push(Effect::Look(node));
            return None;
        };
        (node, cost) = (step.to, cost + step.work.cost);
        (cost + straight(node, here) < most).then(|| nodes.push(node))?;
    }
    Some(nodes)
}

/// A run to the farthest of the next nodes that it has a clear line to.
fn short_cut(view: &HunterView<'_>, route: Route<'_>, clear_of_walls: bool) -> Option<Command> {
    let level = |node: &Cell| node.y == view.node.y && view.is_open(*node);
    let nodes: ArrayVec<Cell, 12> = route.from(view.node).take_while(level).take(12).collect();
    walk::run_along(view, &nodes, |end| !clear_of_walls || has_clearance(view, end))
}

fn has_clearance(view: &HunterView<'_>, end: Vec3) -> bool {
    let (from, end) = (view.node.middle(), end.raised(0.5));
    let along = (end - from).unit();
    [CLEARANCE, -CLEARANCE].iter().all(|&offset| {
        let side = Vec3::new(along.z, 0.0, -along.x) * offset;
        cells_along(from + side, end + side).all(|node| !view.is_walled(node))
    })
}

/// The route's next step or, if somebody is in the way, another that leads on.
fn step_along(view: &HunterView<'_>, route: Route<'_>) -> Option<Step> {
    let (node, pricer) = (view.node, view.pricer);
    let (next, left) = (route.from(node).next()?, route.cost(node)?);
    let leads_on = |to: Cell| route.cost(to).is_some_and(|cost| cost < left) && !view.must_wait_for(to);
    let other =
        || Move::all(1).filter(|how| leads_on(how.from(node))).find_map(|how| pricer.free_step(node, how));
    view.must_wait_for(next)
        .then(other)
        .flatten()
        .or_else(|| pricer.free_step(node, Move::between(node, next)?))
}
