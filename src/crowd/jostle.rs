//! Getting past the one in front, near the prey: over it if it is dying, and else by pushing it aside.

use super::queue::QueueState;
use crate::action::leap::Flight;
use crate::action::{bite, walk};
use crate::body::command::{Command, Effect, Purpose};
use crate::body::view::HunterView;
use crate::config::FlowMode;
use crate::contract::{Act, Body, Prey, Tick, Ticks};
use crate::field::moves::Move;
use crate::space::{Cell, Vec3, cells_along};

/// Ticks that a shove lasts: a step, and an order that is ten ticks late.
const SHOVE: Ticks = 25;
/// Health by which one zombie must be the fitter to take another's place.
const FITTER: f32 = 2.0;
/// A jump of 0.6 peaks under 2.4 blocks, above a head and short of a fall that hurts.
const LIFT: f64 = 0.6;
const PEAK: f64 = 2.4;
/// The other's body pushes it back until it is past the middle, so its speed has a part for each block between
/// them. It then comes down after about 3 blocks, and after 4.5 at most.
const SPEED: f64 = 0.42;
const SPEED_A_BLOCK: f64 = 0.17;
const FARTHEST: f64 = 4.5;
/// Blocks by which a node may be farther from the prey and still count as no worse.
const AS_NEAR: f64 = 0.45;
/// Nobody is pushed nearer to the prey than this, where their bodies would overlap.
const BESIDE: f64 = 0.8;

/// For a hunter that queues for the node `next`. `idler` gives the body of the hunter with an index, unless that one is
/// at work or already making room.
pub fn jostle<'a>(
    view: &HunterView<'_>,
    queue_state: &mut QueueState,
    next: Cell,
    prey: &Prey,
    idler: impl Fn(usize) -> Option<&'a Body>,
    now: Tick,
) -> Option<(Command, Option<Effect>)> {
    let (body, options, count) = (view.body, view.options, view.crowd.at(next));
    let near =
        (prey.at - body.at).length() < options.crowd_jostle_range && options.flow_mode == FlowMode::Volume;
    let safe = || next.y == view.node.y && view.is_open(view.node) && view.is_open(next) && !count.site;
    (near && !queue_state.is_yielding(now) && safe()).then_some(())?;
    if queue_state.shove.is_some_and(|(node, until)| node == next && now < until) {
        return Some((barge(view, next)?, None));
    }
    let ahead =
        view.crowd.first(next).filter(|_| (count.present, count.halted, count.inbound) == (1, 1, 0))?;
    let other = idler(ahead.index as usize).filter(|other| other.health <= body.health)?;
    let dying = |health: f32| f64::from(health) <= options.crowd_dying_health;
    let vaults = options.leap_enabled && view.abilities.leaps && dying(other.health) && !dying(body.health);
    if let Some(velocity) = vaults.then(|| vault(view, next, other.at, prey.at)).flatten() {
        let command = Flight::command().to(Purpose::Vault).because("the one in front is dying");
        return Some((command, Some(Effect::Act(Act::Leap(velocity)))));
    }
    let node = place_aside(view, next, prey, other.health + FITTER <= body.health)?;
    let command = barge(view, next)?;
    queue_state.shove = Some((next, now + SHOVE));
    Some((command, Some(Effect::MakeRoom { hunter: ahead.index, node, until: now + SHOVE })))
}

/// The velocity that carries it over a body on the next node, if there is room beyond and that is nearer the prey.
fn vault(view: &HunterView<'_>, over: Cell, other: Vec3, prey: Vec3) -> Option<Vec3> {
    let beyond = over.offset(over.x - view.node.x, 0, over.z - view.node.z);
    let (body, from) = (view.body, Vec3 { y: view.node.middle().y, ..view.body.at });
    let way = (beyond.foot() - body.at).flat();
    let arc = body.aabb().joined(body.aabb().moved(way.raised(PEAK)));
    let flight = cells_along(from, from + way.unit() * FARTHEST);
    let possible = beyond.foot().flat_distance(prey) < body.at.flat_distance(prey)
        && is_spare(view, beyond)
        && flight.take_while(|&node| !view.is_walled(node)).all(|node| view.is_open(node))
        && view.pricer.terrain.fits(arc);
    let speed = SPEED + SPEED_A_BLOCK * body.at.flat_distance(other).min(1.5);
    possible.then(|| (way.unit() * speed).raised(LIFT))
}

/// Where the one on `node` can be pushed to. Only a weaker one is made to give up ground or its bite, and if
/// need be to change places.
fn place_aside(view: &HunterView<'_>, node: Cell, prey: &Prey, weaker: bool) -> Option<Cell> {
    let distance = |node: Cell| node.foot().flat_distance(prey.at);
    let bites = |node: Cell| bite::lands_from(view, node.foot(), prey);
    let no_worse = |to: Cell| distance(to) <= distance(node) + AS_NEAR && (bites(to) || !bites(node));
    let beside = Move::all(0).filter(|&how| {
        let to = how.from(node);
        to.y == node.y
            && is_spare(view, to)
            && distance(to) > BESIDE
            && (weaker || no_worse(to))
            && view.pricer.free_step(node, how).is_some()
    });
    let nearest = beside.map(|how| how.from(node)).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    nearest.or(weaker.then_some(view.node))
}

fn is_spare(view: &HunterView<'_>, node: Cell) -> bool {
    view.crowd.at(node).inbound == 0 && view.is_vacant(node) && view.is_open(node)
}

/// Steps into a node although it is taken.
fn barge(view: &HunterView<'_>, node: Cell) -> Option<Command> {
    let step = view.pricer.free_step(view.node, Move::between(view.node, node)?)?;
    Some(walk::make(view, &step).to(Purpose::Shove).because("another stands between it and its prey"))
}
