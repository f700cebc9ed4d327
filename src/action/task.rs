//! From a step to the tasks that it needs, and what those leave reserved.
//!
//! A field has no memory of its own route, so the floor and the headroom of finished works are reserved: a later
//! step that would spoil them finds that dear, and the next solve goes round.

use super::{bridge, dam, dig, pillar};
use crate::body::command::{Command, Task};
use crate::body::view::HunterView;
use crate::contract::Ticks;
use crate::field::moves::{Move, Step};
use crate::field::stance::Pricer;
use crate::space::Cell;
use crate::terrain::{Flag, Mirror, Terrain};

/// Ticks for which a reservation outlasts its last use.
const LEASE: Ticks = 400;

/// The next edit that a step needs.
pub fn next(pricer: Pricer<'_>, step: &Step) -> Option<Task> {
    let dig = step.work.clear.first().map(|&cell| {
        dam::before_digging(pricer, step, cell).unwrap_or(Task::Dig(cell, pricer.terrain.block(cell).state))
    });
    let place = step.work.place.map(if step.how == Move::Rise { Task::Pillar } else { Task::Bridge });
    // The foot of a shaft comes before its opening, and so does a floor in water, which others would fall through.
    let sunken = |cell: Cell| {
        step.how != Move::Rise && pricer.terrain.block(cell).is_water() && !step.work.clear.contains(&cell)
    };
    if matches!(step.how, Move::Sink(_)) || step.work.place.is_some_and(sunken) {
        place.or(dig)
    } else {
        dig.or(place)
    }
}

pub fn begin(view: &HunterView<'_>, task: Task) -> Command {
    match task {
        Task::Bridge(floor) => bridge::begin(view, floor),
        Task::Pillar(cell) => pillar::begin(view, cell),
        _ => Command { task: Some(task), ..view.hold() }.because("a block is in its way"),
    }
}

/// Those that edit nothing last until the next decision.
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
            (node.y - 1..top).for_each(|y| mirror.lease(Cell { y, ..node }, Flag::Reserved, LEASE));
        }
    }
}

/// Renews the reservations of a node that a hunter is at.
pub fn renew(mirror: &mut Mirror, node: Cell) {
    for cell in (-1..=4).map(|y| node.above(y)) {
        if !mirror.terrain().mark(cell).has(Flag::Reserved) {
            break;
        }
        mirror.lease(cell, Flag::Reserved, LEASE);
    }
}
