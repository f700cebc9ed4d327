//! Following a flow field.

use arrayvec::ArrayVec;

use super::navigator::{NavState, Next, Shared, Sidestep, Situation};
use crate::action::dive::{self, IntoWater};
use crate::action::{task, walk};
use crate::body::command::{Command, Effect};
use crate::body::reason::Adjustment;
use crate::body::view::HunterView;
use crate::contract::Ticks;
use crate::crowd::separation;
use crate::field::Cost;
use crate::field::Field;
use crate::field::flow::Flow;
use crate::field::graph::{CORNERS, SIDES};
use crate::field::moves::Move;
use crate::field::profile::ADULT;
use crate::space::{Cell, Vec3};

/// A step that is dearer than an outdated field says by more than this waits for the next one.
const SURPRISE: Cost = Cost(50);
/// What a step that is being worked on is preferred by, besides the work already done.
const LOYALTY: Cost = Cost(30);
/// Ticks that a hunter waits for the first solve of a field before it sets out without.
const FIRST_FIELD: Ticks = 20;

/// `None` where the way ends.
pub fn follow<'a>(
    nav: &mut NavState,
    flow: &'a Flow,
    here: &Situation<'_>,
    shared: &mut Shared<'_>,
) -> Option<Next<'a>> {
    if let Some(run) = run(flow, here) {
        return Some(Next::Go(run));
    }
    let (view, outdated) = (&here.view, here.field.is_some_and(Field::is_outdated));
    let favourite = favourite(flow, here);
    // Most steps are between plain nodes, for which the blocks need not be read.
    if favourite.is_none()
        && let Some(step) =
            flow.gentle_step(view.node, |how| view.grounds.plain_step(view.pricer, view.node, how))
    {
        return Some(Next::Walk(step, Sidestep::Downhill(flow)));
    }
    let Some((step, cost)) = flow.step(view.pricer, view.node, favourite) else {
        (flow.cost(view.node) > Cost::ZERO).then_some(())?;
        match outdated {
            true => shared.effects.push(Effect::RefreshField),
            false => try_own_size(nav, here),
        }
        return Some(Next::Wait(Adjustment::NoStep));
    };
    match dive::entry(view.pricer, flow, &step, here.breath) {
        IntoWater::Go => {}
        IntoWater::Wait(reason) => return Some(Next::Wait(reason)),
        IntoWater::Fill(_) if view.crowd.at(step.to).present > 0 => {
            return Some(Next::Wait(Adjustment::NeighbourInWater));
        }
        IntoWater::Fill(fill) => {
            return Some(Next::Go(task::begin(view, fill).adjusted(Adjustment::Dams)));
        }
        IntoWater::Rise(rise) => return Some(Next::Work(*rise)),
    }
    if step.work.is_free() {
        return Some(Next::Walk(step, Sidestep::Downhill(flow)));
    }
    let begun = here.work == Some((step.from, step.how));
    let misled = outdated
        && cost > flow.cost(view.node) + SURPRISE
        && flow.projection.profile.height >= view.pricer.profile.height;
    if !begun && (misled || shared.breaches.is_news(view.node, flow.as_of, here.options)) {
        shared.effects.extend(outdated.then_some(Effect::RefreshField));
        return Some(Next::Wait(Adjustment::FieldOutdated));
    }
    Some(Next::Work(step))
}

/// The field for an adult offers its body nothing.
pub fn try_own_size(nav: &mut NavState, here: &Situation<'_>) {
    nav.own_size |= here.view.pricer.profile.stature() != ADULT;
}

/// The move to keep to, and what another must beat it by.
fn favourite(flow: &Flow, here: &Situation<'_>) -> Option<(Move, Cost)> {
    let HunterView { node, pricer, body, .. } = here.view;
    if let Some((_, how)) = here.work.filter(|&(from, _)| from == node) {
        let done = |block| {
            Some(
                here.digs.progress(block).0
                    * pricer.profile.break_ticks(&pricer.terrain.block(block).traits)?,
            )
        };
        return Some((how, LOYALTY + Cost(here.previous.work().and_then(done).unwrap_or(0.0) as u32)));
    }
    // Water lets a body cross sideways faster than it sinks, so a zigzag of equal cost would never get deeper.
    let upright = [Move::Sink(1), Move::Rise].into_iter().filter(|_| body.in_water && pricer.profile.swims);
    upright.min_by_key(|how| flow.cost(how.from(node))).map(|how| (how, Cost::ZERO))
}

/// For a hunter that the next solve will reach. `None` once it should set out without.
pub fn wait_for(here: &Situation<'_>, shared: &mut Shared<'_>) -> Option<Next<'static>> {
    let HunterView { node, pricer, .. } = here.view;
    // A body that stands where no node is takes the best way out of there.
    let flow =
        here.field.and_then(|field| field.flow.as_ref()).filter(|flow| flow.projection.plane.is_none());
    if let Some((step, _)) =
        flow.filter(|_| pricer.standing(node).is_none()).and_then(|flow| flow.step(pricer, node, None))
    {
        return Some(Next::Work(step));
    }
    shared.effects.push(Effect::RefreshField);
    here.field
        .filter(|field| field.generation == 0 && here.now < field.opened + FIRST_FIELD)
        .map(|_| Next::Wait(Adjustment::AwaitsField))
}

/// The run that it is on if that still leads downhill, or else a new one.
pub fn run(flow: &Flow, here: &Situation<'_>) -> Option<Command> {
    let (view, before) = (&here.view, here.previous);
    // A run leads through the middles of cells, where a wide body does not stand.
    (!view.pricer.profile.wide).then_some(())?;
    let kept = || {
        let left = view.body.at.flat_distance(before.steer?.to);
        leads_down(view, flow, before.waypoint?, left, before.bent)
            .then(|| walk::keep_running(view, before))?
    };
    kept().or_else(|| {
        let run = run_down(view, flow, here.options.flow_waypoint_step as usize)?;
        let leads_on = |end, length| leads_down(view, flow, end, length, true);
        Some(if here.is_on_plane() { run } else { separation::bend(view, run, before, leads_on) })
    })
}

/// Whether a run of this length to `end` gains enough on the field.
fn leads_down(view: &HunterView<'_>, flow: &Flow, end: Cell, length: f64, bent: bool) -> bool {
    let gain = f64::from(flow.cost(view.node).0) - f64::from(flow.cost(end).0);
    let share = if bent { 0.25 } else { 0.7 };
    gain >= share * length * f64::from(view.pricer.profile.strides.level)
}

/// A run of up to `most` nodes down the field. It stops short of edges and of hunters that stand.
fn run_down(view: &HunterView<'_>, flow: &Flow, most: usize) -> Option<Command> {
    let mut nodes = ArrayVec::<Cell, 16>::new();
    let line = flow.goal - view.node.foot();
    while nodes.len() < most.min(nodes.capacity())
        && let Some(next) = next_on_level(view, flow, *nodes.last().unwrap_or(&view.node), line)
    {
        if view.ground(next).edge {
            // Those who wait on the edge must not be run into.
            nodes.pop();
            break;
        }
        if flow.cost(next) == Cost::ZERO || view.crowd.at(next).halted > 0 {
            break;
        }
        nodes.push(next);
    }
    walk::run_along(view, &nodes, |_| true)
}

/// The plain neighbour through which the field's cheapest way runs, nearest to the given line.
fn next_on_level(view: &HunterView<'_>, flow: &Flow, node: Cell, line: Vec3) -> Option<Cell> {
    let (cost, strides, start) = (flow.around(node), view.pricer.profile.strides, view.node);
    let mut best: Option<(Cell, f64)> = None;
    for (directions, stride) in [(SIDES, strides.level), (CORNERS, strides.diagonal)] {
        for (dx, dz) in directions {
            let to = node.offset(dx, 0, dz);
            if cost((dx, dz)) + stride.into() == cost((0, 0)) {
                let off = (f64::from(to.x - start.x) * line.z - f64::from(to.z - start.z) * line.x).abs();
                if best.is_none_or(|(_, least)| off < least) && view.is_plain(to) {
                    best = Some((to, off));
                }
            }
        }
    }
    best.map(|(to, _)| to)
}
