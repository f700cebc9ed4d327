//! Swimming, for zombies that can.

use crate::body::command::{Command, Gait, Task};
use crate::body::view::{HunterView, SWIM_HEIGHT};
use crate::config::Options;
use crate::contract::{Act, Body};
use crate::field::moves::Step;
use crate::field::stance::{Footing, Stance};
use crate::space::Vec3;

/// Water keeps 0.8 of a velocity, so a stroke of a fifth of a speed holds that speed.
pub(super) const STROKE: f64 = 0.2;
/// What water takes from the upward velocity in a tick.
pub(super) const SINKING: f64 = 0.005;

/// The command for a step into, through or out of water, given that for walking it.
pub fn along(view: &HunterView<'_>, step: &Step, start: Stance, walk: Command) -> Option<Command> {
    let afloat = [start.footing, step.work.stance.footing].contains(&Footing::Afloat);
    let steer = walk.steer.filter(|_| view.pricer.profile.swims && (afloat || view.body.in_water))?;
    let to = steer.to.raised(if view.has_low_ceiling(step.to) { 0.0 } else { SWIM_HEIGHT });
    Some(
        Command { gait: Gait::Swim, task: Some(Task::Swim(to)), ..walk }
            .because("its way leads through water"),
    )
}

/// One tick of swimming for a point.
pub fn stroke(body: &Body, to: Vec3, options: &Options) -> Act {
    let forward = if body.at.flat_distance(to) > 0.2 { options.water_swim_speed } else { 0.0 };
    let rise = options.water_rise_speed * STROKE + SINKING;
    let diving = to.y < body.at.y - 0.4;
    let lift = match () {
        () if diving => -options.water_rise_speed * STROKE,
        () if body.at.y < to.y => rise,
        () => 0.0,
    };
    Act::Stroke(((to - body.at).flat().unit() * (forward * STROKE)).raised(lift))
}
