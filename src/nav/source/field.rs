//! A flow field as a path source. This is the hot path, so nodes are read on demand and nothing is allocated.

use crate::body::command::{Command, Effect};
use crate::body::reason::{Adjustment, PathSource};
use crate::body::view::HunterView;
use crate::contract::Ticks;
use crate::crowd::avoid::leads_down;
use crate::field::flow::Flow;
use crate::field::graph::{CORNERS, SIDES};
use crate::field::moves::{Move, Step};
use crate::field::profile::ADULT;
use crate::field::{Cost, Field, FieldAnswer};
use crate::nav::corridor::{Corridor, Leeway, Nodes, OpenNodes};
use crate::nav::{NavState, Shared, Situation};
use crate::space::{Cell, Vec3};

/// A step that is being worked on is preferred by this much, besides the work that is already done.
const BEGUN_STEP_BONUS: Cost = Cost(30);
/// A hunter waits this long for the first solve of a field, and then sets out without it.
const FIRST_SOLVE_WAIT_TICKS: Ticks = 20;

/// Leads down a volume field.
pub fn descend<'a>(_: &mut NavState, here: &Situation<'a>, _: &mut Shared<'a>) -> Option<Corridor<'a>> {
    let FieldAnswer::Way(flow) = here.answer else { return None };
    let nodes = FieldNodes { flow, has_steps: true, favourite: favourite(flow, here) };
    Some(Corridor {
        leeway: Leeway::Downhill(flow),
        ..Corridor::new(source_of_flow(here), Nodes::Field(nodes))
    })
}

fn source_of_flow(here: &Situation<'_>) -> PathSource {
    match (here.assignment.flow, here.assignment.side) {
        (None, _) => PathSource::Field,
        (Some(_), Some(_)) => PathSource::Flank,
        (Some(_), None) => PathSource::Footing,
    }
}

/// Leads down the plane field, as far as the ground is open. The plane is too coarse for single steps.
pub fn run_on_plane<'a>(_: &mut NavState, here: &Situation<'a>, _: &mut Shared<'a>) -> Option<Corridor<'a>> {
    let FieldAnswer::Way(flow) = here.answer else { return None };
    let nodes = FieldNodes { flow, has_steps: false, favourite: None };
    Some(Corridor::new(PathSource::Plane, Nodes::Field(nodes)))
}

/// Makes a hunter wait for a better field, if its field offers no step although it has not arrived.
pub fn dead_end<'a>(
    nav: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Option<Corridor<'a>> {
    if nav.cost == Some(Cost::ZERO) && here.assignment.flow.is_none() {
        return None;
    }
    if here.field.is_some_and(Field::is_outdated) {
        shared.effects.push(Effect::RefreshField);
    } else {
        try_own_size(nav, here);
    }
    Some(Corridor::waiting(source_of_flow(here), Adjustment::NoStep))
}

/// Asks for the solve that will reach the hunter, and makes the hunter wait briefly if that is the first.
pub fn await_solve<'a>(
    _: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Option<Corridor<'a>> {
    let HunterView { node, pricer, .. } = here.view;
    // No solve reaches a body that stands where no node is, so it takes the best step out of there.
    if let Some(flow) = here.field.and_then(|field| field.flow.as_ref())
        && flow.projection.plane.is_none()
        && pricer.standing(node).is_none()
        && let Some((step, _)) = flow.step(pricer, node, None)
    {
        return Some(Corridor::new(PathSource::FieldPending, Nodes::Step(step)));
    }
    shared.effects.push(Effect::RefreshField);
    let field = here.field?;
    let is_new = field.generation == 0 && here.now < field.opened + FIRST_SOLVE_WAIT_TICKS;
    is_new.then(|| Corridor::waiting(PathSource::FieldPending, Adjustment::AwaitsField))
}

/// Gives the hunter a field for its own size, because the field for an adult offers its body nothing.
pub fn try_own_size(nav: &mut NavState, here: &Situation<'_>) {
    nav.own_size |= here.view.pricer.profile.stature() != ADULT;
}

/// Returns the move to keep to, and the cost by which another must beat it.
fn favourite(flow: &Flow, here: &Situation<'_>) -> Option<(Move, Cost)> {
    let HunterView { node, pricer, body, .. } = here.view;
    if let Some((from, how)) = here.previous.work
        && from == node
    {
        let ticks_done = |block| {
            let (progress, _) = here.digs.progress(block);
            Some(progress * pricer.profile.break_ticks(&pricer.terrain.block(block).traits)?)
        };
        let done = here.previous.command.work().and_then(ticks_done).unwrap_or(0.0);
        return Some((how, BEGUN_STEP_BONUS + Cost(done as u32)));
    }
    let is_swimming = body.in_water && pricer.profile.swims;
    if !is_swimming {
        return None;
    }
    // Water lets a body cross sideways faster than it sinks, so a zigzag of equal cost would never get deeper.
    let vertical = [Move::Sink(1), Move::Rise].into_iter().min_by_key(|how| flow.cost(how.from(node)))?;
    Some((vertical, Cost::ZERO))
}

/// The nodes down a field from the hunter's node.
pub struct FieldNodes<'a> {
    pub flow: &'a Flow,
    has_steps: bool,
    favourite: Option<(Move, Cost)>,
}

impl FieldNodes<'_> {
    pub fn agrees_with_run(&self, view: &HunterView<'_>, run: &Command) -> bool {
        let (Some(steer), Some(end)) = (run.steer, run.waypoint) else { return false };
        can_run(view) && leads_down(view, self.flow, end, view.body.at.flat_distance(steer.to), run.bent)
    }

    /// Returns up to `flowWaypointStep` nodes. They stop short of edges, of the goal and of hunters that stand.
    pub fn open_nodes(&self, view: &HunterView<'_>) -> OpenNodes {
        let mut nodes = OpenNodes::new();
        if !can_run(view) {
            return nodes;
        }
        let max_nodes = (view.options.flow_waypoint_step as usize).min(nodes.capacity());
        let line = self.flow.goal - view.node.foot();
        while nodes.len() < max_nodes {
            let last = *nodes.last().unwrap_or(&view.node);
            let Some(next) = self.next_on_level(view, last, line) else { break };
            if view.ground(next).edge {
                // Hunters that wait on the edge must not be run into.
                nodes.pop();
                break;
            }
            if self.flow.cost(next) == Cost::ZERO || view.crowd.at(next).halted > 0 {
                break;
            }
            nodes.push(next);
        }
        nodes
    }

    pub fn next_step(&self, view: &HunterView<'_>) -> Option<Step> {
        if !self.has_steps {
            return None;
        }
        // Most steps are between plain nodes, for which the blocks need not be read.
        let plain_step = |how| view.grounds.plain_step(view.pricer, view.node, how);
        if self.favourite.is_none()
            && let Some(step) = self.flow.gentle_step(view.node, plain_step)
        {
            return Some(step);
        }
        let (step, _) = self.flow.step(view.pricer, view.node, self.favourite)?;
        Some(step)
    }

    /// Returns the plain neighbour of `node` on a cheapest path that is nearest to `line`, which starts at the hunter.
    fn next_on_level(&self, view: &HunterView<'_>, node: Cell, line: Vec3) -> Option<Cell> {
        let cost = self.flow.around(node);
        let strides = view.pricer.profile.strides;
        let start = view.node;
        let mut best: Option<(Cell, f64)> = None;
        for (directions, stride) in [(SIDES, strides.level), (CORNERS, strides.diagonal)] {
            for (dx, dz) in directions {
                if cost((dx, dz)) + stride.into() != cost((0, 0)) {
                    continue;
                }
                let to = node.offset(dx, 0, dz);
                let off_line =
                    (f64::from(to.x - start.x) * line.z - f64::from(to.z - start.z) * line.x).abs();
                if best.is_none_or(|(_, least)| off_line < least) && view.is_plain(to) {
                    best = Some((to, off_line));
                }
            }
        }
        best.map(|(to, _)| to)
    }
}

/// A run leads through the middles of cells, where a wide body does not stand.
fn can_run(view: &HunterView<'_>) -> bool {
    !view.pricer.profile.wide
}
