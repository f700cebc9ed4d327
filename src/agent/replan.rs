//! When a hunter must decide anew, and how long it can sleep until then.

use super::hunter::Hunter;
use super::world::WorldView;
use crate::action::{pillar, task};
use crate::body::command::{Gait, Task};
use crate::contract::{Orders, Prey, Tick, Ticks};
use crate::field::goal::node_of;

/// An unchanged drive is sent again after this many ticks, well within its lifetime.
pub const DRIVE_RENEWAL_TICKS: Ticks = 20;
/// Up to this many blocks past the range of a leap, a hunter decides at every activation.
const NEAR_PREY_MARGIN_BLOCKS: f64 = 2.0;
/// A chaser decides again when its prey is this many blocks from the point that it steers for.
const PREY_MOVED_BLOCKS: f64 = 0.4;
/// A step is given this many ticks before it is reconsidered.
const STEP_TIMEOUT_TICKS: u32 = 20;
/// A hunter in a queue looks for another path this often.
const QUEUE_RECHECK_TICKS: u32 = 40;
/// A hunter that sleeps until this tick is awake on every tick.
const NEXT_TICK: Tick = Tick(0);

/// Returns whether the hunter must decide again now. Otherwise it keeps its command.
pub fn needs_replan(hunter: &Hunter, prey: Option<&Prey>, world: &WorldView<'_>) -> bool {
    match hunter.command.task {
        Some(Task::Pillar(cell)) if pillar::is_under_way(world.ledger, cell) => return false,
        Some(task) if task::is_done(world.mirror.terrain(), task) => return true,
        _ => {}
    }
    if is_steering_back(hunter) {
        return false;
    }
    let holds_breath = hunter.body.eyes_in_water && world.options.cannot_swim;
    if hunter.must_decide || hunter.command.every_tick || holds_breath || has_prey_moved(hunter, prey) {
        return true;
    }
    hunter.schedule.active && !would_repeat(hunter, prey, world)
}

/// Returns whether the hunter has just been pushed off the node that it works from. Its steering brings it back. If it
/// decided again at each node, it would chase its own late orders.
fn is_steering_back(hunter: &Hunter) -> bool {
    let Hunter { body, position, .. } = hunter;
    position.shoved && Ticks::from(position.waited) < Orders::LATENCY && body.on_ground && !body.in_water
}

/// Returns whether the hunter is running at a point that its prey has left.
fn has_prey_moved(hunter: &Hunter, prey: Option<&Prey>) -> bool {
    let (Some(steer), Some(prey)) = (hunter.command.steer, prey) else { return false };
    hunter.command.chasing && steer.to.flat_distance(prey.at) > PREY_MOVED_BLOCKS
}

/// Returns whether an activation would only repeat the decision: a step is under way, or the queue has not moved.
fn would_repeat(hunter: &Hunter, prey: Option<&Prey>, world: &WorldView<'_>) -> bool {
    let Hunter { body, command, position, .. } = hunter;
    let near_range = world.options.leap_max_range + NEAR_PREY_MARGIN_BLOCKS;
    let is_near_prey = prey.is_some_and(|prey| prey.at.flat_distance(body.at) <= near_range);
    if is_near_prey || hunter.nav.cost.is_none() || body.in_water {
        return false;
    }
    let is_blocked = || command.next.is_some_and(|next| world.crowd.at(next).halted > 0);
    if command.gait == Gait::Queue {
        let recheck_is_due = position.waited % QUEUE_RECHECK_TICKS < hunter.lived;
        return is_blocked() && !recheck_is_due && !world.crowd.at(node_of(body)).site;
    }
    let walks_to_goal = command.is_plain_walk() && !hunter.nav.is_on_detour();
    let is_under_way = walks_to_goal && command.moving && position.waited < STEP_TIMEOUT_TICKS;
    is_under_way && (command.waypoint.is_none() || !is_blocked())
}

/// Returns the tick until which the hunter can sleep. It wakes earlier if its body leaves its node.
pub fn sleeps_until(hunter: &Hunter) -> Tick {
    let Hunter { body, command, moves, schedule, .. } = hunter;
    let Some((_, sent_at)) = hunter.sent else {
        return if hunter.buoyancy.is_bobbing(body) { NEXT_TICK } else { schedule.next };
    };
    let is_wading = body.in_water && command.steer.is_some();
    let is_busy = command.every_tick
        || is_wading
        || command.task.is_some()
        || moves.is_committed()
        || moves.debt.is_some();
    let is_airborne = !body.on_ground && !hunter.position.held && !body.in_water;
    let is_restless = || hunter.must_decide || command.chasing || hunter.node() != Some(node_of(body));
    if is_busy || (!is_airborne && is_restless()) {
        return NEXT_TICK;
    }
    schedule.next.min(sent_at + DRIVE_RENEWAL_TICKS)
}
