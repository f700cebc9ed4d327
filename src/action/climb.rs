//! Ladders and vines.
//!
//! Steering inside a ladder's cell makes the game hop, and so climb. A body that must not rise is therefore
//! left unsteered while it descends, and nudged along the floor at the bottom.

use crate::body::command::{Command, Gait, Task};
use crate::body::occupancy::Headcount;
use crate::body::view::HunterView;
use crate::contract::{Act, Body, Steer};
use crate::field::graph::SIDES;
use crate::field::moves::{Move, Step};
use crate::field::stance::{Footing, Stance};
use crate::space::{Cell, CellBox, Vec3};

/// A body edges over a hole at this share of its speed.
const CREEP_SPEED_SHARE: f64 = 0.6;
/// A body is nudged along the floor at this speed, which is slow enough for an order that is ten ticks late.
const SHUFFLE_BLOCKS_PER_TICK: f64 = 0.06;

/// Turns the command for walking a step into one for climbing, if the step leads onto, along or off a ladder.
pub(super) fn along(view: &HunterView<'_>, step: &Step, start: Stance, walk: Command) -> Option<Command> {
    let steer = walk.steer?;
    let node = view.node;
    let on_ground = view.body.on_ground;
    let end = step.work.stance;
    let wall = view.pricer.ladder_wall(node);
    let slow_steer = Steer { speed: steer.speed * CREEP_SPEED_SHARE, stop_within: 0.08, ..steer };
    let creep = Command { steer: on_ground.then_some(slow_steer), ..walk };

    if step.how == Move::Rise && end.footing == Footing::Afloat && view.body.in_water {
        // A jump that is held in water would throw the body high into the air, so it claws its way up instead.
        return None;
    }
    let command = if step.how == Move::Rise {
        rise(node, wall, steer, walk)
    } else if start.is_on_ladder() {
        let descends = matches!(step.how, Move::Sink(_));
        if descends || hangs_above_opening(view, step, start, steer) {
            creep
        } else {
            Command { jump_below: (!on_ground).then_some(steer.to.y + 0.1), ..walk }
        }
    } else if wall.is_some() && step.to.y <= step.from.y {
        Command { steer: None, task: Some(Task::Shuffle(steer.to)), ..walk }
    } else if end.footing == Footing::Hanging {
        Command { jump_below: Some(steer.to.y - 0.05), ..creep }
    } else if end.is_on_ladder() {
        creep
    } else {
        return None;
    };
    Some(Command { gait: Gait::Climb, every_tick: true, ..command })
}

/// Returns the command for climbing straight up. `wall` is the side on which the ladder hangs.
fn rise(node: Cell, wall: Option<usize>, steer: Steer, walk: Command) -> Command {
    if let Some(wall) = wall {
        // Pressing on the wall lifts the body, and sets it on the ladder's top.
        let (dx, dz) = SIDES[wall];
        let to = node.foot() + Vec3::new(dx.into(), 0.0, dz.into()) * 0.5;
        return Command { steer: Some(Steer { to, ..steer }), ..walk };
    }
    let to = Vec3 { y: node.foot().y, ..steer.to };
    Command { steer: Some(Steer { to, ..steer }), jump_below: Some(steer.to.y + 0.5), ..walk }
}

/// Returns whether a climber must first slide down. An opening is entered from below, while the body rises past it.
fn hangs_above_opening(view: &HunterView<'_>, step: &Step, start: Stance, steer: Steer) -> bool {
    let headroom = if view.has_low_ceiling(step.to) { 0.04 } else { 0.6 };
    start.footing == Footing::Hanging && view.body.at.y > steer.to.y + headroom
}

/// Returns whether a climber must stay below the top of a high ladder. A body on the top has no grip, so it falls if
/// the hunter behind it or ahead of it touches it.
pub fn is_top_taken(view: &HunterView<'_>, step: &Step) -> bool {
    if step.how != Move::Rise {
        return false;
    }
    let pricer = view.pricer;
    let Some(wall) = pricer.ladder_wall(step.from) else { return false };
    let mut nodes_ahead = (0..=pricer.profile.stature()).map(|y| step.to.above(y));
    let Some(top) = nodes_ahead.find(|&node| pricer.ladder_wall(node).is_none()) else { return false };
    let is_high = pricer.ladder_wall(top.below(pricer.profile.safe_drop + 1)).is_some();
    if !is_high {
        return false;
    }
    let is_ladder_taken = (step.to.y..=top.y).any(|y| view.crowd.at(Cell { y, ..top }).present > 0);
    is_ladder_taken || (step.to == top && is_busy_around_top(view, top, wall))
}

fn is_busy_around_top(view: &HunterView<'_>, top: Cell, wall: usize) -> bool {
    let exit = top.offset(SIDES[wall].0, 0, SIDES[wall].1);
    let is_busy = |node: Cell| {
        let Headcount { present, halted, inbound, .. } = view.crowd.at(node);
        // One hunter that stands still beside the exit does no harm.
        let is_exit = (node.x, node.z) == (exit.x, exit.z);
        let harmless = if is_exit { 0 } else { halted.min(1) };
        present + inbound > harmless
    };
    let around = CellBox { min: top.offset(-1, 0, -1), max: top.offset(1, 1, 1) };
    around.cells().filter(|node| (node.x, node.z) != (top.x, top.z)).any(is_busy)
}

/// Runs one tick of [`Task::Shuffle`].
pub fn shuffle(body: &Body, to: Vec3) -> Act {
    Act::Leap(((to - body.at).flat().unit() * SHUFFLE_BLOCKS_PER_TICK).raised(body.velocity.y))
}
