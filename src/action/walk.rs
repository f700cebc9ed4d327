//! Walking: one careful step to the next node, or a long straight run over open ground, which needs few orders.

use super::{climb, swim, wade};
use crate::body::command::{Command, Gait};
use crate::body::reason::{Adjustment, Reason};
use crate::body::view::HunterView;
use crate::contract::Steer;
use crate::field::moves::{Move, Step};
use crate::field::stance::{Footing, Stance};
use crate::space::{Aabb, Cell, Vec3, cells_along};

/// A run toward a position stops this far short of it.
pub const RUN_STOP_BLOCKS: f64 = 0.3;
/// A hunter begins a water drop at this share of its speed, so that it is not carried past the water.
const WATER_DROP_SPEED_SHARE: f64 = 0.7;

/// Takes a step that needs no edit, or waits until the step is free.
pub fn take(view: &HunterView<'_>, step: &Step) -> Command {
    // A hunter cannot safely wait on the top of a ladder.
    let can_wait = view.stance().footing != Footing::Ledge;
    if can_wait && (view.must_wait_for(step.to) || climb::is_top_taken(view, step)) {
        return Command { gait: Gait::Queue, next: Some(step.to), ..view.rest() }.adjusted(Adjustment::Queue);
    }
    make(view, step)
}

/// Takes a step even if another hunter blocks it.
pub fn make(view: &HunterView<'_>, step: &Step) -> Command {
    let pricer = view.pricer;
    let start = view.stance();
    let point = pricer.point(step.to, step.work.stance) + view.recoil(step.to);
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
    if is_off_centre && (jumps_askew(view, step, start) || centring_avoids_harm()) {
        return Command { steer: Some(centring), every_tick: true, ..walk };
    }
    walk
}

/// Steps to the emptiest node beside the hunter, even if that node is taken.
pub fn step_off(view: &HunterView<'_>) -> Option<Command> {
    let sides = [0, -1, 1].into_iter().flat_map(|dy| (0..4).map(move |side| Move::Side { side, dy }));
    let steps = sides.filter_map(|how| view.pricer.free_step(view.node, how));
    let step = steps.min_by_key(|step| (view.is_preys_perch(step.to), view.crowd.at(step.to).present))?;
    Some(make(view, &step).forcefully().adjusted(Adjustment::HotFloor))
}

fn heading_for(steer: Steer, next: Option<Cell>) -> Command {
    Command { gait: Gait::Walk, steer: Some(steer), next, moving: next.is_some(), ..Command::default() }
}

/// Returns whether the hunter would jump for a low opening from the rim of a neighbour's carpet, and so miss it.
fn jumps_askew(view: &HunterView<'_>, step: &Step, start: Stance) -> bool {
    let raised = view.body.on_ground && view.body.at.y > f64::from(start.feet) / 16.0 + 0.01;
    raised && step.to.y > step.from.y && view.has_low_ceiling(step.to)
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
pub fn run_to(view: &HunterView<'_>, to: Vec3, stop_within: f64) -> Option<Command> {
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
    Some(Command { waypoint: Some(end.cell()), ..heading_for(steer, next) })
}

/// Returns a run to the last of these nodes, or else to the middle one, and so on by halves.
pub fn run_along(view: &HunterView<'_>, nodes: &[Cell], accepts: impl Fn(Vec3) -> bool) -> Option<Command> {
    let mut length = nodes.len();
    while length > 1 {
        let end = nodes[length - 1].foot();
        if accepts(end)
            && let Some(run) = run_to(view, end, RUN_STOP_BLOCKS)
        {
            return Some(run);
        }
        length /= 2;
    }
    None
}

/// Continues the hunter's run, unless the run is nearly over or is blocked.
pub fn keep_running(view: &HunterView<'_>, run: &Command) -> Option<Command> {
    let waypoint = run.waypoint?;
    let to = run.steer?.to;
    let at = view.body.at;
    let blocks_left = at.flat_distance(to);
    if blocks_left < 1.5 || waypoint.y != view.node.y {
        return None;
    }
    let one_block_ahead = at + (to - at).flat() * (1.0 / blocks_left);
    let next = Cell { y: view.node.y, ..one_block_ahead.cell() };
    let is_clear = next == view.node || (view.is_open(next) && !view.must_wait_for(next));
    let reason = Reason { adjustment: run.bent.then_some(Adjustment::Bent), ..Reason::default() };
    is_clear.then_some(Command { next: Some(next), biting: false, reason, ..*run })
}
