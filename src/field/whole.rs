//! A solve of a whole field, as a job on the solvers' threads.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::flow::Flow;
use super::graph::SlabCost;
use super::graph_cache::GraphCache;
use super::job::Job;
use super::lifecycle::SolveContext;
use super::projection::Projection;
use super::solve::{PreviousSolution, Problem, Solution};
use crate::space::{Cell, CellBox, Vec3};

/// A search goes on for this many straight steps past its farthest hunter.
const OVERSHOOT_STEPS: SlabCost = 6;

pub(super) struct WholeSolve {
    pub projection: Projection,
    pub bounds: CellBox,
    pub goal: Vec3,
    pub goals: Vec<(Cell, SlabCost)>,
    pub hunters: Vec<Cell>,
    pub ceiling: SlabCost,
    /// The solver may leave out what lies far from every hunter's path.
    pub tapers: bool,
    /// A solution that can be updated, with the boxes in which prices have changed since.
    pub previous: Option<(Arc<Solution>, Vec<CellBox>)>,
}

impl WholeSolve {
    /// Begins the solve. The job's result is the flow and the time that it took.
    pub fn begin(self, world: &SolveContext<'_>, graph_cache: &mut GraphCache) -> Job<(Flow, Duration)> {
        let Self { projection, bounds, goal, goals, hunters, ceiling, tapers, previous } = self;
        let graph = graph_cache.snapshot(world.mirror.terrain(), projection, bounds, world.now);
        let as_of = world.now;
        Job::begin(world.solvers, world.now, move |solvers| {
            let start = Instant::now();
            let strides = projection.profile.strides;
            let problem = Problem {
                graph: &graph,
                bounds,
                goals: &goals,
                hunters: &hunters,
                margin: OVERSHOOT_STEPS * strides.level,
                taper: if tapers { strides.least() } else { 0 },
                ceiling,
            };
            let previous =
                previous.as_ref().map(|(solution, changed)| PreviousSolution { solution, changed });
            let solution = solvers.solve_again(&problem, previous).into();
            (Flow { solution, projection, as_of, goal }, start.elapsed())
        })
    }
}
