//! While prey runs, the ground near it is solved more often than the rest of a large field. A far hunter's way hardly
//! changes when its prey takes a few steps.

use super::flow::Flow;
use super::goal::{self, node_at};
use super::graph_cache::GraphCache;
use super::job::Job;
use super::lifecycle::SolveContext;
use super::solve::Problem;
use super::stance::Pricer;
use crate::contract::{Prey, Ticks};
use crate::space::{Cell, CellBox};

/// Blocks of open ground that the near part reaches.
const RADIUS: i32 = 24;
/// A field of fewer slabs than this is not much more than its near part.
const LARGE: usize = 600;
/// The far part is solved once in this many intervals.
const FAR_INTERVALS: Ticks = 5;

/// Whether the far part of this flow will do for a while yet.
pub fn suffices(flow: &Flow, world: &SolveContext<'_>) -> bool {
    flow.solution.slabs() >= LARGE
        && world.now < flow.as_of + FAR_INTERVALS * world.options.flow_recompute_interval as Ticks
}

/// Begins to renew the near part, unless the prey has left the flow's box. The result is `None` if the far part does not
/// lead there.
pub fn begin(
    flow: &Flow,
    prey: &Prey,
    world: &SolveContext<'_>,
    graph_cache: &mut GraphCache,
) -> Option<Job<Option<Flow>>> {
    let (whole, node) = (flow.solution.bounds(), node_at(prey.at));
    whole.contains(node).then_some(())?;
    let CellBox { min, max } = CellBox::around(node, RADIUS, 0);
    let bounds = whole.cut_to(CellBox {
        min: Cell { y: whole.min.y, ..min.section().origin() },
        max: Cell { y: whole.max.y, ..max.section().cells().max },
    });
    let (terrain, profile) = (world.mirror.terrain(), &flow.projection.profile);
    let goals = goal::around_prey(Pricer { terrain, profile }, prey);
    let graph = graph_cache.snapshot(terrain, flow.projection, bounds, world.now);
    let (flow, goal, ceiling) = (flow.clone(), prey.at, RADIUS as u16 * profile.strides.least());
    Some(Job::begin(world.solvers, world.now, move |solvers| {
        let problem =
            Problem { graph: &graph, bounds, goals: &goals, hunters: &[], margin: 0, taper: 0, ceiling };
        Some(Flow { solution: flow.solution.grafted(&solvers.solve(&problem))?.into(), goal, ..flow })
    }))
}
