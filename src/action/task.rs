//! The tasks that a step needs, and the cells that a finished step reserves.
//!
//! A field has no memory of its own path, so the floor and the headroom of finished construction are reserved. Editing
//! a reserved cell costs extra, so the next field leads around it.

use super::{bridge, dam, dig, pillar};
use crate::body::command::Task;
use crate::contract::Ticks;
use crate::field::moves::{Move, Step};
use crate::field::stance::Pricer;
use crate::space::Cell;
use crate::terrain::{Flag, Mirror, Terrain};

/// A reservation lasts this long after its last use.
const RESERVATION_TICKS: Ticks = 400;

/// Returns the next edit that a step needs.
pub fn next(pricer: Pricer<'_>, step: &Step) -> Option<Task> {
    let dig = step.work.clear.first().map(|&cell| {
        dam::before_digging(pricer, step, cell).unwrap_or(Task::Dig(cell, pricer.terrain.block(cell).state))
    });
    let place = step.work.place.map(if step.how == Move::Rise { Task::Pillar } else { Task::Bridge });
    // The foot of a shaft comes before its opening, and so does a floor in water, which others would fall through.
    let is_floor_in_water = |cell: Cell| {
        step.how != Move::Rise && pricer.terrain.block(cell).is_water() && !step.work.clear.contains(&cell)
    };
    if matches!(step.how, Move::Sink(_)) || step.work.place.is_some_and(is_floor_in_water) {
        place.or(dig)
    } else {
        dig.or(place)
    }
}

/// Returns whether a task is finished. A task that edits nothing lasts until the next decision.
pub fn is_done(terrain: &Terrain, task: Task) -> bool {
    match task {
        Task::Dig(block, state) => dig::is_done(terrain, block, state),
        Task::Bridge(floor) => bridge::is_done(terrain, floor),
        Task::Pillar(cell) => pillar::is_done(terrain, cell),
        Task::Swim(_) | Task::Shuffle(_) | Task::Clamber(_) => false,
    }
}

/// Reserves what a finished step needs. Pillars and shafts serve only their maker.
pub fn reserve(mirror: &mut Mirror, step: &Step, stature: i32) {
    if let Move::Side { .. } = step.how {
        let top = step.from.y.max(step.to.y) + stature;
        for node in [step.from, step.to] {
            for y in node.y - 1..top {
                mirror.lease(Cell { y, ..node }, Flag::Reserved, RESERVATION_TICKS);
            }
        }
    }
}

/// Renews the reservations of a node that a hunter is at.
pub fn renew(mirror: &mut Mirror, node: Cell) {
    for cell in (-1..=4).map(|y| node.above(y)) {
        if !mirror.terrain().mark(cell).has(Flag::Reserved) {
            break;
        }
        mirror.lease(cell, Flag::Reserved, RESERVATION_TICKS);
    }
}
