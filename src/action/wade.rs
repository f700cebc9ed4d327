//! Walking in water without swimming: along the bed, against a current, and up a ledge.

use super::swim::{SINKING_BLOCKS_PER_TICK, STROKE_SHARE};
use crate::body::command::{Command, Task};
use crate::body::view::HunterView;
use crate::contract::{Act, Body, Steer};
use crate::field::durations;
use crate::field::moves::Step;
use crate::field::stance::{Footing, Pricer, Stance};
use crate::space::{Cell, Vec3};

/// Wading one block along the bed takes this long.
pub const WADE_TICKS_PER_BLOCK: u32 = durations::WADE_TICKS;
/// Getting one block up or down in water takes this long.
pub const CLAMBER_TICKS_PER_BLOCK: u32 = durations::CLAMBER_TICKS;
/// A body claws up or sinks at this speed.
const CLAMBER_BLOCKS_PER_TICK: f64 = 0.1;
/// The feet are brought this far above a ledge. An adult has 0.05 to spare in a hole.
const LEDGE_CLEARANCE_BLOCKS: f64 = 0.02;
/// This is a little under the velocity that a body keeps up when it wades through still water at full speed.
const WADE_BLOCKS_PER_TICK: f64 = 0.015;
/// A current adds this much to a velocity on each tick, which is three times what the legs add.
const CURRENT_ACCELERATION: f64 = 0.014;
/// A hunter adds this much to its velocity to push past others when it escapes, or to hold its position when it works.
const STRUGGLE_ACCELERATION: f64 = 0.05;
/// A hunter adds this much to get through another body, as its legs would on land.
const SQUEEZE_ACCELERATION: f64 = 0.1;
/// A body that drifts sideways more slowly than this is not being carried off.
const ADRIFT_BLOCKS_PER_TICK: f64 = 0.01;

/// Steers for a point under water. A jump there would throw the body high into the air, so it claws upward instead.
pub(super) fn toward(body: &Body, steer: Steer, climbs: bool) -> Command {
    let to = Vec3 { y: steer.to.y.min(body.at.y.floor()), ..steer.to };
    Command {
        steer: Some(Steer { to, ..steer }),
        task: climbs.then_some(Task::Clamber(steer.to.y + LEDGE_CLEARANCE_BLOCKS)),
        ..Command::default()
    }
}

/// Turns the command for walking a step into one for wading, if the step begins under water.
pub(super) fn along(view: &HunterView<'_>, step: &Step, start: Stance, walk: Command) -> Option<Command> {
    let treads = start.footing == Footing::Afloat;
    let wades = (view.body.eyes_in_water || treads) && !step.work.stance.is_on_ladder();
    if !wades {
        return None;
    }
    let steer = walk.steer?;
    let climbs = step.to.y > step.from.y || treads || step.work.stance.footing == Footing::Afloat;
    let Command { steer, task, .. } = toward(view.body, steer, climbs);
    Some(Command { steer, task, ..walk })
}

/// Runs one tick of [`Task::Clamber`].
pub fn clamber(body: &Body, height: f64) -> Option<Act> {
    (body.at.y < height).then_some(Act::Stroke(Vec3::new(
        0.0,
        CLAMBER_BLOCKS_PER_TICK * STROKE_SHARE + SINKING_BLOCKS_PER_TICK,
        0.0,
    )))
}

/// Keeps a wader to its steering in a current, and takes it down to the bed as fast as it would claw up.
pub fn brace(body: &Body, command: &Command) -> Option<Act> {
    if !body.in_water {
        return None;
    }
    let steer = command.steer?;
    let has_arrived = body.at.flat_distance(steer.to) <= steer.stop_within;
    let heading = if has_arrived { Vec3::ZERO } else { (steer.to - body.at).flat().unit() };
    let forward_speed = body.velocity.dot(heading);

    let struggles = command.forceful || command.work().is_some();
    let acceleration = if command.squeezes {
        SQUEEZE_ACCELERATION
    } else if struggles {
        STRUGGLE_ACCELERATION
    } else {
        CURRENT_ACCELERATION
    };
    let is_held_back = forward_speed < WADE_BLOCKS_PER_TICK * steer.speed.min(1.0);
    let forward = if is_held_back { heading * acceleration } else { Vec3::ZERO };

    let drift = body.velocity.flat() - heading * forward_speed;
    let against_drift = if drift.length() > ADRIFT_BLOCKS_PER_TICK {
        drift.unit() * -drift.length().min(CURRENT_ACCELERATION)
    } else {
        Vec3::ZERO
    };

    let is_clambering = matches!(command.task, Some(Task::Clamber(height)) if body.at.y < height + 0.5);
    let sinks = !body.on_ground && body.velocity.y < 0.0 && steer.to.y < body.at.y && !is_clambering;
    let lift = if sinks { SINKING_BLOCKS_PER_TICK - CLAMBER_BLOCKS_PER_TICK * STROKE_SHARE } else { 0.0 };

    let stroke = (forward + against_drift).raised(lift);
    (stroke != Vec3::ZERO).then_some(Act::Stroke(stroke))
}

/// Returns whether a body at the node has its head in water, or cannot keep it out for long.
pub fn is_submerged(pricer: Pricer<'_>, node: Cell) -> bool {
    let Pricer { terrain, profile } = pricer;
    let treading = || {
        profile.treads
            && pricer.stances(node).all(|stance| stance.footing == Footing::Afloat)
            && terrain.block(node).is_water()
    };
    !profile.swims && (terrain.block(node.above(profile.stature() - 1)).is_water() || treading())
}
