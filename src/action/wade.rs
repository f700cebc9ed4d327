//! Walking in water without swimming: along the bed, against a current, and up a ledge.

use super::swim::{SINKING, STROKE};
use crate::body::command::{Command, Purpose, Task};
use crate::body::view::HunterView;
use crate::contract::{Act, Body, Steer};
use crate::field::moves::Step;
use crate::field::stance::{Footing, Pricer, Stance};
use crate::space::{Cell, Vec3};

/// Ticks for a block along the bed, and for one up or down.
pub const WADING: u32 = 45;
pub const CLAMBERING: u32 = 12;
/// Blocks a tick up or down.
const CLAMBER: f64 = 0.1;
/// How far above a ledge its feet are brought. An adult has 0.05 to spare in a hole.
const CLEARANCE: f64 = 0.02;
/// A little under the velocity that wading keeps up in still water, at full speed.
const PACE: f64 = 0.015;
/// What a current adds to a velocity in a tick, which is three times what the legs do.
const CURRENT: f64 = 0.014;
/// With what one that is getting out pushes past others, and one that works keeps its place among them.
const STRUGGLE: f64 = 0.05;
/// Slower than this sideways, a body is not being carried off.
const ADRIFT: f64 = 0.01;

/// Steers for a point under water. A jump there would throw the body high into the air, so it claws its way up.
pub fn toward(body: &Body, steer: Steer, climbs: bool) -> Command {
    let to = Vec3 { y: steer.to.y.min(body.at.y.floor()), ..steer.to };
    Command {
        steer: Some(Steer { to, ..steer }),
        task: climbs.then_some(Task::Clamber(steer.to.y + CLEARANCE)),
        ..Command::default()
    }
}

/// The command for a step that begins under water, given that for walking it.
pub fn along(view: &HunterView<'_>, step: &Step, start: Stance, walk: Command) -> Option<Command> {
    let treads = start.footing == Footing::Afloat;
    let steer =
        walk.steer.filter(|_| (view.body.eyes_in_water || treads) && !step.work.stance.is_on_ladder())?;
    let climbs = step.to.y > step.from.y || treads || step.work.stance.footing == Footing::Afloat;
    let Command { steer, task, .. } = toward(view.body, steer, climbs);
    Some(Command { steer, task, ..walk }.because("it wades while its breath lasts"))
}

/// One tick of [`Task::Clamber`].
pub fn clamber(body: &Body, height: f64) -> Option<Act> {
    (body.at.y < height).then_some(Act::Stroke(Vec3::new(0.0, CLAMBER * STROKE + SINKING, 0.0)))
}

/// Keeps a wader to its steering in a current, and takes it down to the bed as fast as it would claw up.
pub fn brace(body: &Body, command: &Command) -> Option<Act> {
    let steer = command.steer.filter(|_| body.in_water)?;
    let arrived = body.at.flat_distance(steer.to) <= steer.stop_within;
    let heading = if arrived { Vec3::ZERO } else { (steer.to - body.at).flat().unit() };
    let ahead = body.velocity.dot(heading);
    let drift = body.velocity.flat() - heading * ahead;
    let force =
        if command.purpose == Purpose::Escape || command.work().is_some() { STRUGGLE } else { CURRENT };
    let lean = if ahead < PACE * steer.speed.min(1.0) { heading * force } else { Vec3::ZERO };
    let hold = if drift.length() > ADRIFT { drift.unit() * -drift.length().min(CURRENT) } else { Vec3::ZERO };
    let sinks = !body.on_ground
        && body.velocity.y < 0.0
        && steer.to.y < body.at.y
        && !matches!(command.task, Some(Task::Clamber(height)) if body.at.y < height + 0.5);
    let stroke = (lean + hold).raised(if sinks { SINKING - CLAMBER * STROKE } else { 0.0 });
    (stroke != Vec3::ZERO).then_some(Act::Stroke(stroke))
}

/// Whether a body at the node has its head in water, or cannot keep it out for long.
pub fn is_submerged(pricer: Pricer<'_>, node: Cell) -> bool {
    let Pricer { terrain, profile } = pricer;
    let treading = || {
        profile.treads
            && pricer.stances(node).all(|stance| stance.footing == Footing::Afloat)
            && terrain.block(node).is_water()
    };
    !profile.swims && (terrain.block(node.above(profile.stature() - 1)).is_water() || treading())
}
