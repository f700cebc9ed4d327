//! Walking: one careful step to the next node, or a long straight run over open ground, which needs few orders.

use super::{climb, swim, wade};
use crate::body::command::{Command, Gait, Purpose};
use crate::body::view::HunterView;
use crate::contract::Steer;
use crate::field::moves::{Move, Step};
use crate::field::stance::{Footing, Stance};
use crate::space::{Aabb, Cell, Vec3, cells_along};

/// Blocks short of its end at which a run toward a place stops.
pub const RUN_STOP_BLOCKS: f64 = 0.3;
/// The share of its speed at which it steps off a height, so as not to be carried past the water.
const PLUNGING: f64 = 0.7;

/// Takes a step that needs no edit, or waits for its turn.
pub fn take(view: &HunterView<'_>, step: &Step) -> Command {
    // The top of a ladder is no place to wait.
    match view.stance().footing != Footing::Ledge
        && (view.must_wait_for(step.to) || climb::is_top_taken(view, step))
    {
        true => Command { gait: Gait::Queue, next: Some(step.to), ..view.rest() }
            .because("the way ahead is taken"),
        false => make(view, step),
    }
}

/// Takes the step whoever is in the way.
pub fn make(view: &HunterView<'_>, step: &Step) -> Command {
    let (pricer, body, start) = (view.pricer, view.body, view.stance());
    let point = pricer.point(step.to, step.work.stance) + view.recoil(step.to);
    let steer = view.careful(point);
    let share =
        if step.from.y - step.to.y > pricer.profile.safe_drop && !body.in_water { PLUNGING } else { 1.0 };
    let walk = heading_for(view, Steer { speed: steer.speed * share, ..steer }, Some(step.to));
    swim::along(view, step, start, walk)
        .or_else(|| climb::along(view, step, start, walk))
        .or_else(|| wade::along(view, step, start, walk))
        .unwrap_or_else(|| {
            let middle = pricer.point(view.node, start);
            let centring = view.careful(middle);
            match body.at.flat_distance(middle) > centring.stop_within + 0.05
                && (jumps_askew(view, step, start)
                    || brushes_harm(view, point) && !brushes_harm(view, middle))
            {
                true => Command { steer: Some(centring), every_tick: true, ..walk },
                false => walk,
            }
        })
}

/// To the emptiest node beside it, whoever is there.
pub fn step_off(view: &HunterView<'_>) -> Option<Command> {
    let sides = [0, -1, 1].into_iter().flat_map(|dy| (0..4).map(move |side| Move::Side { side, dy }));
    let steps = sides.filter_map(|how| view.pricer.free_step(view.node, how));
    let step = steps.min_by_key(|step| (view.is_preys_perch(step.to), view.crowd.at(step.to).present))?;
    Some(make(view, &step).to(Purpose::Escape).because("the floor is hurting it"))
}

fn heading_for(view: &HunterView<'_>, steer: Steer, next: Option<Cell>) -> Command {
    let reason = match view.prey {
        Some(_) => "it takes the quickest way to its prey",
        None => "it takes the quickest way to a place that has caught its attention",
    };
    Command { gait: Gait::Walk, steer: Some(steer), next, moving: next.is_some(), ..Command::default() }
        .because(reason)
}

/// Whether it would jump for a low opening from the rim of a neighbour's carpet, and so miss it.
fn jumps_askew(view: &HunterView<'_>, step: &Step, start: Stance) -> bool {
    let raised = view.body.on_ground && view.body.at.y > f64::from(start.feet) / 16.0 + 0.01;
    raised && step.to.y > step.from.y && view.has_low_ceiling(step.to)
}

/// Whether a body that cuts the corner to a point would touch fire, lava or thorns.
fn brushes_harm(view: &HunterView<'_>, to: Vec3) -> bool {
    let from = view.body.at;
    let body = |share: f64| {
        Aabb::of_body(from + (to - from).flat() * share, view.body.width + 0.1, view.body.height)
    };
    let mut cells = [0.3, 0.6].into_iter().flat_map(|share| body(share).cells().cells());
    view.ground(view.node).edge && cells.any(|cell| view.pricer.terrain.block(cell).burns_or_stings())
}

/// A run toward a point, if all of it up to `stop_within` from there is open and level.
pub fn run_to(view: &HunterView<'_>, to: Vec3, stop_within: f64) -> Option<Command> {
    let from = Vec3 { y: view.node.middle().y, ..view.body.at };
    let along = (to - from).flat().unit();
    let end = from + along * (from.flat_distance(to) - stop_within).max(0.0);
    let others = |from, to| cells_along(from, to).filter(|&node| node != view.node);
    let side = Vec3::new(along.z, 0.0, -along.x) * (view.body.width / 2.0 - 0.02);
    let mut middle = others(from, end).peekable();
    let next = middle.peek().copied();
    let clear = middle.all(|node| view.is_open(node) && view.crowd.at(node).halted == 0)
        && !next.is_some_and(|next| view.must_wait_for(next))
        && [side, side * -1.0].iter().all(|&by| others(from + by, end + by).all(|node| view.is_plain(node)));
    let steer = Steer { to: Vec3 { y: view.node.foot().y, ..to }, speed: view.speed(), stop_within };
    clear.then(|| Command { waypoint: Some(end.cell()), ..heading_for(view, steer, next) })
}

/// A run to the last of these nodes, or else to the one at half the way, and so on.
pub fn run_along(view: &HunterView<'_>, nodes: &[Cell], accepts: impl Fn(Vec3) -> bool) -> Option<Command> {
    let lengths = std::iter::successors(Some(nodes.len()), |length| Some(length / 2));
    let ends = lengths.take_while(|&length| length > 1).map(|length| nodes[length - 1].foot());
    ends.filter(|&end| accepts(end)).find_map(|end| run_to(view, end, RUN_STOP_BLOCKS))
}

/// The run that it is on, if that still has some way to go and is not blocked.
pub fn keep_running(view: &HunterView<'_>, run: &Command) -> Option<Command> {
    let (waypoint, to, at) = (run.waypoint?, run.steer?.to, view.body.at);
    let left = at.flat_distance(to);
    if left < 1.5 || waypoint.y != view.node.y {
        return None;
    }
    let next = Cell { y: view.node.y, ..(at + (to - at).flat() * (1.0 / left)).cell() };
    let clear = next == view.node || (view.is_open(next) && !view.must_wait_for(next));
    clear.then_some(Command { next: Some(next), purpose: Purpose::Advance, ..*run })
}
