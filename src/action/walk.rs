//! Walking: one careful step to the next node, or a long straight run over open ground, which needs few orders.

use super::{climb, swim, wade};
use crate::body::command::{Command, Effect, Gait};
use crate::body::ground::is_pit;
use crate::body::view::HunterView;
use crate::contract::{Act, Body, Steer};
use crate::field::moves::{Move, Step};
use crate::field::stance::{STEP_HEIGHT_BLOCKS, Stance};
use crate::space::{Aabb, Cell, Vec3, cells_along};

/// A body within this distance of the middle line of a step fits through an opening, and can safely jump.
pub const IN_LINE_BLOCKS: f64 = 0.2;
/// A run toward a position stops this far short of it.
pub const RUN_STOP_BLOCKS: f64 = 0.3;
/// A hunter begins a water drop at this share of its speed, so that it is not carried past the water.
const WATER_DROP_SPEED_SHARE: f64 = 0.7;
/// At this factor on its speed an adult's legs add 0.10 to its velocity in a tick, and another body takes 0.08 at most.
const SQUEEZE_SPEED_FACTOR: f64 = 1.4;
const SQUEEZE_STOP_BLOCKS: f64 = 0.2;
/// A hunter jumps only while it is at most this far from the middle of its node toward a pit.
const MAX_OVERHANG_BLOCKS: f64 = 0.3;
/// A spring rises as fast as the game's jump, and goes forward at this speed.
const JUMP_BLOCKS_PER_TICK: f64 = 0.42;
const SPRING_BLOCKS_PER_TICK: f64 = 0.25;

/// A straight run over open, level ground.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub steer: Steer,
    /// The node that the hunter enters first. There is none if the run ends in the hunter's own node.
    pub next: Option<Cell>,
    pub end: Cell,
    /// The crowd has turned the run aside from the cheapest path.
    pub bent: bool,
}

impl Run {
    pub(super) fn command(self) -> Command {
        Command { waypoint: Some(self.end), bent: self.bent, ..heading_for(self.steer, self.next) }
    }
}

/// Makes a body that gets no nearer to its next node jump at it.
pub fn add_jump(command: &mut Command, body: &Body) {
    command.jump_below = Some(body.at.y + 0.1);
    command.reason.jumps_because_stuck = true;
}

/// Makes a body that keeps missing a ledge spring at it. A jump from a standstill hardly moves forward, which is too
/// little for a top that is set back, as an anvil's is.
pub fn spring_at(ledge: Cell, command: &mut Command, body: &Body) -> Effect {
    command.reason.jumps_because_stuck = true;
    let forward = (ledge.foot() - body.at).flat().unit() * SPRING_BLOCKS_PER_TICK;
    Effect::Act(Act::Leap(forward.raised(JUMP_BLOCKS_PER_TICK)))
}

/// Returns the command for a step that needs no edit: a walk, a climb, a swim or a wade.
pub(super) fn step(view: &HunterView<'_>, step: &Step) -> Command {
    let pricer = view.pricer;
    let start = view.stance();
    let point = pricer.point(step.to, step.work.stance) + recoil(view, step);
    let mut steer = view.careful(point);
    let is_water_drop = step.from.y - step.to.y > pricer.profile.safe_drop && !view.body.in_water;
    if is_water_drop {
        steer.speed *= WATER_DROP_SPEED_SHARE;
    }
    let walk = heading_for(steer, Some(step.to));
    let special = swim::along(view, step, start, walk)
        .or_else(|| climb::along(view, step, start, walk))
        .or_else(|| wade::along(view, step, start, walk));
    if let Some(command) = special {
        return command;
    }

    let middle = pricer.point(view.node, start);
    let centring = view.careful(middle);
    let is_off_centre = view.body.at.flat_distance(middle) > centring.stop_within + 0.05;
    let centring_avoids_harm = || brushes_harm(view, point) && !brushes_harm(view, middle);
    let jumps_badly = || jumps_askew(view, step, start) || jumps_from_overhang(view, step, middle);
    if is_off_centre && (jumps_badly() || centring_avoids_harm()) {
        return Command { steer: Some(centring), every_tick: true, ..walk };
    }
    if must_turn_before_jumping(view.body, point) {
        // A point on the body's own level turns it without a jump.
        let turning = Steer { to: Vec3 { y: view.body.at.y, ..point }, ..steer };
        return Command { steer: Some(turning), every_tick: true, ..walk };
    }
    walk
}

/// Returns how far from the middle of its next node a hunter aims, to keep away from harm.
fn recoil(view: &HunterView<'_>, step: &Step) -> Vec3 {
    let recoil = view.recoil(step.to);
    if step.to.y <= step.from.y {
        return recoil;
    }
    // The game jumps only at a point that is less than a block away, so the point must not move farther off.
    let forward = (step.to.foot() - step.from.foot()).flat();
    recoil - forward * recoil.dot(forward).max(0.0)
}

/// Returns the command for pushing through another body, toward a point in `node`.
pub(super) fn squeeze(view: &HunterView<'_>, node: Cell, point: Vec3) -> Command {
    let speed = SQUEEZE_SPEED_FACTOR * view.adult_pace();
    let steer = Steer { to: point, speed, stop_within: SQUEEZE_STOP_BLOCKS };
    Command { forceful: true, squeezes: true, every_tick: true, ..heading_for(steer, Some(node)) }
}

/// Steps to the emptiest node beside the hunter, even if that node is taken.
pub(super) fn step_off(view: &HunterView<'_>) -> Option<Command> {
    let sides = [0, -1, 1].into_iter().flat_map(|dy| (0..4).map(move |side| Move::Side { side, dy }));
    let steps = sides.filter_map(|how| view.free_step(how));
    let emptiest = steps.min_by_key(|step| (view.is_preys_perch(step.to), view.crowd.at(step.to).present))?;
    Some(Command { forceful: true, ..step(view, &emptiest) })
}

fn heading_for(steer: Steer, next: Option<Cell>) -> Command {
    Command { gait: Gait::Walk, steer: Some(steer), next, moving: next.is_some(), ..Command::default() }
}

/// Returns whether a jump to the point would go astray. The game turns a mob by at most 90 degrees in a tick, and
/// keeps its heading from the start of a jump until it lands.
fn must_turn_before_jumping(body: &Body, to: Vec3) -> bool {
    let needs_jump = body.on_ground && to.y - body.at.y > STEP_HEIGHT_BLOCKS;
    needs_jump && body.facing().dot((to - body.at).flat().unit()) < 0.0
}

/// Returns whether the hunter would jump for a low opening from the rim of a neighbour's carpet, and so miss it.
fn jumps_askew(view: &HunterView<'_>, step: &Step, start: Stance) -> bool {
    let raised = view.body.on_ground && view.body.at.y > f64::from(start.feet) / 16.0 + 0.01;
    raised && step.to.y > step.from.y && view.has_low_ceiling(step.to)
}

/// Returns whether the hunter would jump while it hangs over a brink, beside or behind the `middle` of its node. In the
/// air the least push would make it fall.
fn jumps_from_overhang(view: &HunterView<'_>, step: &Step, middle: Vec3) -> bool {
    if step.to.y <= step.from.y || view.pricer.profile.wide || !view.ground(view.node).brink {
        return false;
    }
    let forward = (step.to.foot() - step.from.foot()).flat();
    let offset = (view.body.at - middle).flat();
    let astray = offset - forward * offset.dot(forward).max(0.0);
    astray.length() > MAX_OVERHANG_BLOCKS && is_pit(view.pricer, (view.node.middle() + astray.unit()).cell())
}

/// Returns whether a body that cuts the corner to a point would touch fire, lava or thorns.
fn brushes_harm(view: &HunterView<'_>, to: Vec3) -> bool {
    let from = view.body.at;
    let body = |share: f64| {
        Aabb::of_body(from + (to - from).flat() * share, view.body.width + 0.1, view.body.height)
    };
    let mut cells = [0.3, 0.6].into_iter().flat_map(|share| body(share).cells().cells());
    view.ground(view.node).edge && cells.any(|cell| view.pricer.terrain.block(cell).burns_or_stings())
}

/// Returns a run toward a point, if the ground is open and level up to `stop_within` from that point.
pub fn run_to(view: &HunterView<'_>, to: Vec3, stop_within: f64) -> Option<Run> {
    let from = Vec3 { y: view.node.middle().y, ..view.body.at };
    let along = (to - from).flat().unit();
    let end = from + along * (from.flat_distance(to) - stop_within).max(0.0);
    let others = |from, to| cells_along(from, to).filter(|&node| node != view.node);
    let side = Vec3::new(along.z, 0.0, -along.x) * (view.body.width / 2.0 - 0.02);
    let mut centre_line = others(from, end).peekable();
    let next = centre_line.peek().copied();
    let is_centre_clear = centre_line.all(|node| view.is_open(node) && view.crowd.at(node).halted == 0);
    if !is_centre_clear || next.is_some_and(|next| view.must_wait_for(next)) {
        return None;
    }
    let is_side_clear = |offset: Vec3| others(from + offset, end + offset).all(|node| view.is_plain(node));
    if !is_side_clear(side) || !is_side_clear(side * -1.0) {
        return None;
    }
    let steer = Steer { to: Vec3 { y: view.node.foot().y, ..to }, speed: view.speed(), stop_within };
    Some(Run { steer, next, end: end.cell(), bent: false })
}
