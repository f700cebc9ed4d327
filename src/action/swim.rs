//! Swimming, for zombies that can.

use crate::body::command::{Command, Gait, Task};
use crate::body::view::{HunterView, SWIM_HEIGHT_BLOCKS};
use crate::config::Options;
use crate::contract::{Act, Body};
use crate::field::moves::Step;
use crate::field::stance::{Footing, Stance};
use crate::space::Vec3;

/// Water keeps 0.8 of a velocity, so a stroke of a fifth of a speed holds that speed.
pub(super) const STROKE_SHARE: f64 = 0.2;
/// Water takes this much from the upward velocity on each tick.
pub(super) const SINKING_BLOCKS_PER_TICK: f64 = 0.005;

/// Turns the command for walking a step into one for swimming, if the step leads into, through or out of water.
pub(super) fn along(view: &HunterView<'_>, step: &Step, start: Stance, walk: Command) -> Option<Command> {
    let afloat = [start.footing, step.work.stance.footing].contains(&Footing::Afloat);
    let swims = view.pricer.profile.swims && (afloat || view.body.in_water);
    if !swims {
        return None;
    }
    let steer = walk.steer?;
    let to = steer.to.raised(if view.has_low_ceiling(step.to) { 0.0 } else { SWIM_HEIGHT_BLOCKS });
    Some(Command { gait: Gait::Swim, task: Some(Task::Swim(to)), ..walk })
}

/// Runs one tick of [`Task::Swim`].
pub fn stroke(body: &Body, to: Vec3, options: &Options) -> Act {
    let forward = if body.at.flat_distance(to) > 0.2 { options.water_swim_speed } else { 0.0 };
    let is_diving = to.y < body.at.y - 0.4;
    let lift = if is_diving {
        -options.water_rise_speed * STROKE_SHARE
    } else if body.at.y < to.y {
        options.water_rise_speed * STROKE_SHARE + SINKING_BLOCKS_PER_TICK
    } else {
        0.0
    };
    Act::Stroke(((to - body.at).flat().unit() * (forward * STROKE_SHARE)).raised(lift))
}
