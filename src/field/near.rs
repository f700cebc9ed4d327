//! While prey runs, the ground near it is solved more often than the rest of a large field. A far hunter's path hardly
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

/// The near part reaches this far over open ground.
const RADIUS_BLOCKS: i32 = 24;
/// A field of fewer slabs than this is not much more than its near part.
const LARGE_FIELD_SLABS: usize = 600;
/// The far part is solved once in this many intervals.
const FAR_INTERVALS: Ticks = 5;

/// Returns whether the far part of the flow will do for a while yet. It does not once the prey has left its box.
pub fn suffices(flow: &Flow, prey: &Prey, world: &SolveContext<'_>) -> bool {
    let is_large = flow.projection.is_volume() && flow.solution.slabs() >= LARGE_FIELD_SLABS;
    let is_recent = world.now < flow.as_of + FAR_INTERVALS * world.options.flow_recompute_interval as Ticks;
    is_large && is_recent && flow.solution.bounds().contains(node_at(prey.at))
}

/// Begins to solve the near part again. The job's result is `None` if the far part does not lead there.
pub fn begin(
    flow: &Flow,
    prey: &Prey,
    world: &SolveContext<'_>,
    graph_cache: &mut GraphCache,
) -> Job<Option<Flow>> {
    let whole = flow.solution.bounds();
    let CellBox { min, max } = CellBox::around(node_at(prey.at), RADIUS_BLOCKS, 0);
    let bounds = whole.cut_to(CellBox {
        min: Cell { y: whole.min.y, ..min.section().origin() },
        max: Cell { y: whole.max.y, ..max.section().cells().max },
    });
    let terrain = world.mirror.terrain();
    let profile = &flow.projection.profile;
    let goals = goal::around_prey(Pricer { terrain, profile }, prey);
    let graph = graph_cache.snapshot(terrain, flow.projection, bounds, world.now);
    let ceiling = RADIUS_BLOCKS as u16 * profile.strides.least();
    let flow = flow.clone();
    let goal = prey.at;
    Job::begin(world.solvers, world.now, move |solvers| {
        let problem =
            Problem { graph: &graph, bounds, goals: &goals, hunters: &[], margin: 0, taper: 0, ceiling };
        let solution = flow.solution.grafted(&solvers.solve(&problem))?;
        Some(Flow { solution: solution.into(), goal, ..flow })
    })
}
