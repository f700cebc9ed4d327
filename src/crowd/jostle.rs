//! Getting past the hunter in front, near the prey. A hunter vaults over one that is dying, and pushes others aside.

use super::queue::QueueState;
use crate::action::bite;
use crate::action::maneuver::Maneuver;
use crate::body::command::Effect;
use crate::body::reason::Adjustment;
use crate::body::view::HunterView;
use crate::config::FlowMode;
use crate::contract::{Body, Prey, Tick, Ticks};
use crate::field::moves::Move;
use crate::space::{Cell, Vec3, cells_along};

/// A shove lasts long enough for one step and an order that is ten ticks late.
const SHOVE_TICKS: Ticks = 25;
/// A zombie needs this much more health than another to take its position.
const HEALTH_ADVANTAGE: f32 = 2.0;
/// A vault with this upward speed peaks under `VAULT_PEAK_BLOCKS`: above a head, and short of a fall that hurts.
const VAULT_LIFT_BLOCKS_PER_TICK: f64 = 0.6;
const VAULT_PEAK_BLOCKS: f64 = 2.4;
/// The other body pushes a vaulter back until the vaulter is past its middle. So the forward speed is this base, plus
/// `VAULT_SPEED_PER_BLOCK_APART` for each block between the two.
const VAULT_BLOCKS_PER_TICK: f64 = 0.42;
const VAULT_SPEED_PER_BLOCK_APART: f64 = 0.17;
/// A vault usually comes down after about 3 blocks, and never after more than this.
const MAX_VAULT_BLOCKS: f64 = 4.5;
/// A node may be this much farther from the prey and still count as no worse.
const EQUALLY_NEAR_BLOCKS: f64 = 0.45;
/// No hunter is pushed nearer to the prey than this, where their bodies would overlap.
const MIN_PREY_DISTANCE_BLOCKS: f64 = 0.8;

/// Returns a vault or a shove for a hunter that queues for the node `next`. `idler` gives the body of the hunter with
/// an index, unless that hunter is at work or is already making room.
pub fn jostle<'a>(
    view: &HunterView<'_>,
    queue_state: &mut QueueState,
    next: Cell,
    prey: &Prey,
    idler: impl Fn(usize) -> Option<&'a Body>,
    effects: &mut Vec<Effect>,
    now: Tick,
) -> Option<(Maneuver, Adjustment)> {
    let HunterView { body, options, .. } = *view;
    let is_near_prey = (prey.at - body.at).length() < options.crowd_jostle_range;
    if !is_near_prey || options.flow_mode != FlowMode::Volume || queue_state.is_yielding(now) {
        return None;
    }
    let count = view.crowd.at(next);
    let is_safe = next.y == view.node.y && view.is_open(view.node) && view.is_open(next) && !count.site;
    if !is_safe {
        return None;
    }
    let is_shoving = queue_state.shove.is_some_and(|(node, until)| node == next && now < until);
    if is_shoving {
        return shove(view, next);
    }
    let one_stands_there = count.present == 1 && count.halted == 1 && count.inbound == 0;
    if !one_stands_there {
        return None;
    }
    let ahead = view.crowd.first(next)?;
    let other = idler(ahead.index as usize).filter(|other| other.health <= body.health)?;

    let is_dying = |body: &Body| f64::from(body.health) <= options.crowd_dying_health;
    let may_vault = options.leap_enabled && view.abilities.leaps && is_dying(other) && !is_dying(body);
    if may_vault && let Some(velocity) = vault(view, next, other.at, prey.at) {
        return Some((Maneuver::Jump(velocity), Adjustment::Vault));
    }

    let is_weaker = other.health + HEALTH_ADVANTAGE <= body.health;
    let node = node_to_push_to(view, next, prey, is_weaker)?;
    let shove = shove(view, next)?;
    let until = now + SHOVE_TICKS;
    queue_state.shove = Some((next, until));
    effects.push(Effect::MakeRoom { hunter: ahead.index, node, until });
    Some(shove)
}

/// Returns the velocity that carries the hunter over a body on the node `over`, if the node beyond is free and is
/// nearer to the prey.
fn vault(view: &HunterView<'_>, over: Cell, other: Vec3, prey: Vec3) -> Option<Vec3> {
    let body = view.body;
    let beyond = over.offset(over.x - view.node.x, 0, over.z - view.node.z);
    let gets_nearer = beyond.foot().flat_distance(prey) < body.at.flat_distance(prey);
    if !gets_nearer || !is_spare(view, beyond) {
        return None;
    }
    let from = Vec3 { y: view.node.middle().y, ..body.at };
    let jump = (beyond.foot() - body.at).flat();
    let is_ground_open = cells_along(from, from + jump.unit() * MAX_VAULT_BLOCKS)
        .take_while(|&node| !view.is_walled(node))
        .all(|node| view.is_open(node));
    let arc = body.aabb().joined(body.aabb().moved(jump.raised(VAULT_PEAK_BLOCKS)));
    if !is_ground_open || !view.pricer.terrain.fits(arc) {
        return None;
    }
    let speed = VAULT_BLOCKS_PER_TICK + VAULT_SPEED_PER_BLOCK_APART * body.at.flat_distance(other).min(1.5);
    Some((jump.unit() * speed).raised(VAULT_LIFT_BLOCKS_PER_TICK))
}

/// Returns where the hunter on `node` can be pushed to. Only a weaker hunter is made to give up ground or its bite,
/// or, if need be, to swap nodes with the one that pushes it.
fn node_to_push_to(view: &HunterView<'_>, node: Cell, prey: &Prey, is_weaker: bool) -> Option<Cell> {
    let distance = |node: Cell| node.foot().flat_distance(prey.at);
    let bites = |node: Cell| bite::lands_from(view, node.foot(), prey);
    let is_no_worse =
        |to: Cell| distance(to) <= distance(node) + EQUALLY_NEAR_BLOCKS && (bites(to) || !bites(node));
    let moves = Move::all(0).filter(|&how| {
        let to = how.from(node);
        to.y == node.y
            && is_spare(view, to)
            && distance(to) > MIN_PREY_DISTANCE_BLOCKS
            && (is_weaker || is_no_worse(to))
            && view.free_step_between(node, to).is_some()
    });
    let nearest = moves.map(|how| how.from(node)).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    nearest.or(is_weaker.then_some(view.node))
}

fn is_spare(view: &HunterView<'_>, node: Cell) -> bool {
    view.crowd.at(node).inbound == 0 && view.is_vacant(node) && view.is_open(node)
}

/// Steps into a node although it is taken.
fn shove(view: &HunterView<'_>, node: Cell) -> Option<(Maneuver, Adjustment)> {
    let step = view.free_step_between(view.node, node)?;
    Some((Maneuver::Shove(step), Adjustment::Shove))
}
