//! Measures the solver against its baselines, on graphs that the engine's own classifiers make of the site.

use std::sync::{Arc, mpsc};

use anyhow::{Result, ensure};
use hordeflow::config::Options;
use hordeflow::contract::Tick;
use hordeflow::field::graph::{CLOSED, Graph, SlabCost};
use hordeflow::field::graph_cache::{GraphCache, GraphSnapshot};
use hordeflow::field::plane::Plane;
use hordeflow::field::profile::Profile;
use hordeflow::field::projection::Projection;
use hordeflow::field::solve::{PreviousSolution, Problem, Solution, Solvers};
use hordeflow::space::{Cell, CellBox};
use hordeflow::terrain::Mirror;

use super::a_star::AStar;
use super::dijkstra::Dijkstra;
use super::figure::{Figures, median, timed};
use super::site::{HORDE_SIZE, Site};
use crate::game::Game;

/// A solve goes on for this much past the cost of the farthest hunter, as in the engine.
const MARGIN_COST: SlabCost = 60;

/// One problem for the solver, with its graph.
pub struct Case {
    snapshot: GraphSnapshot,
    bounds: CellBox,
    goals: [(Cell, SlabCost); 1],
    hunters: Vec<Cell>,
}

impl Case {
    pub fn problem(&self) -> Problem<'_> {
        let Self { snapshot, bounds, goals, hunters } = self;
        let taper = snapshot.strides().least();
        Problem {
            graph: snapshot,
            bounds: *bounds,
            goals,
            hunters,
            margin: MARGIN_COST,
            taper,
            ceiling: CLOSED - 1,
        }
    }
}

/// The terrain around the middle of a site, as an engine holds it.
pub struct Survey {
    game: Game,
    mirror: Mirror,
    graph_cache: GraphCache,
    bounds: CellBox,
    middle: Cell,
    hunters: Vec<Cell>,
}

impl Survey {
    /// Reads a box of terrain whose `side` is a multiple of 16. The hunters are within a third of `side` from
    /// the middle.
    pub fn of(site: &mut Site, side: i32, height: i32) -> Result<Self> {
        let middle = site.middle;
        let corner = |at: i32| (at + 8 - side / 2) & !15;
        let min = Cell::new(corner(middle.x), middle.y - height / 2, corner(middle.z));
        let bounds = CellBox { min, max: min.offset(side - 1, height - 1, side - 1) };
        let mut hunters = site.spread(middle, side / 3, HORDE_SIZE)?;
        hunters.retain(|&hunter| bounds.contains(hunter));
        let (game, mirror) = site.mirror(bounds.grown(2, 32))?;
        Ok(Self { game, mirror, graph_cache: GraphCache::default(), bounds, middle, hunters })
    }

    fn case(&mut self, plane: Option<Plane>, bounds: CellBox, hunters: Vec<Cell>) -> Case {
        let snapshot = self.graph_cache.snapshot(self.mirror.terrain(), projection(plane), bounds, Tick(0));
        Case { snapshot, bounds, goals: [(self.middle, 0)], hunters }
    }

    pub fn plane(&mut self) -> Case {
        let CellBox { min, max } = self.bounds;
        let y = self.middle.y;
        let plane = Plane { y, tolerance: Options::default().flow_vertical_tolerance };
        self.case(Some(plane), CellBox { min: Cell { y, ..min }, max: Cell { y, ..max } }, Vec::new())
    }

    pub fn bounded(&mut self) -> Case {
        self.case(None, self.bounds, self.hunters.clone())
    }

    pub fn full(&mut self) -> Case {
        self.case(None, self.bounds, Vec::new())
    }

    /// Places a block under the hunter numbered `which`, and updates `field`. Returns the milliseconds from
    /// the report of that change to the updated field.
    fn edit(&mut self, solvers: &Solvers, field: &mut Solution, which: usize) -> Result<f64> {
        self.game.set_block(self.hunters[which % self.hunters.len()].below(1), "cobblestone")?;
        self.game.tick()?;
        let ((), millis) = timed(|| {
            self.mirror.learn(&self.game.observation().states, &Options::default());
            self.mirror.take(self.game.observation());
            let changes = self.mirror.drain_changes().inspect(|&change| self.graph_cache.forget(change));
            let changed: Option<Vec<_>> = changes.map(|change| projection(None).reach(change)).collect();
            let previous_solution =
                changed.as_ref().map(|changed| PreviousSolution { solution: field, changed });
            *field = solvers.solve_again(&self.bounded().problem(), previous_solution);
        });
        ensure!(
            *field == solvers.solve(&self.bounded().problem()),
            "an updated field is wrong, which is a fault in Hordeflow"
        );
        Ok(millis)
    }
}

fn projection(plane: Option<Plane>) -> Projection {
    Projection { profile: Profile::new(&Options::default(), true).shared_by(HORDE_SIZE), plane }
}

fn on_cpu(threads: i32) -> Solvers {
    Solvers::new(&Options { use_gpu: false, flow_cpu_threads: threads, ..Options::default() })
}

/// Times a solve on a thread of the pool, since a solve can use the pool's other threads only from there.
fn timed_on(solvers: &Arc<Solvers>, case: &Arc<Case>) -> Result<(Solution, f64)> {
    let (send, receive) = mpsc::channel();
    let job_solvers = solvers.clone();
    let case = case.clone();
    solvers.spawn(move || drop(send.send(timed(|| job_solvers.solve(&case.problem())))));
    Ok(receive.recv()?)
}

/// Runs the sides in turns, and returns the median time of each. Every side must give the same field.
fn race<const N: usize>(
    runs: usize,
    mut sides: [&mut dyn FnMut() -> Result<(Solution, f64)>; N],
) -> Result<[f64; N]> {
    // This untimed run also classifies the terrain that the search reaches, so that no side pays for that.
    let (expected, _) = sides[0]()?;
    ensure!(expected.slabs() > 1, "nothing can reach the prey; choose a place in the open");
    let mut times = [(); N].map(|()| Vec::new());
    for _ in 0..runs {
        for (side, times) in sides.iter_mut().zip(&mut times) {
            let (solution, millis) = side()?;
            ensure!(solution == expected, "two solvers disagree, which is a fault in Hordeflow");
            times.push(millis);
        }
    }
    Ok(times.map(median))
}

/// Returns the median times of a bounded field, and of one A* search for each of its hunters.
fn race_a_star(case: &Case, solvers: &Solvers, runs: usize) -> Result<[f64; 2]> {
    let mut search = AStar::new(&case.snapshot, case.bounds, case.goals[0].0);
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..runs {
        let (field, shared) = timed(|| solvers.solve(&case.problem()));
        let (agree, apart) =
            timed(|| case.hunters.iter().all(|&at| search.cost_from(at, field.bound) == field.cost(at)));
        ensure!(agree, "A* and the field disagree, which is a fault in Hordeflow");
        times[0].push(shared);
        times[1].push(apart);
    }
    Ok(times.map(median))
}

/// The longest measurement is made `runs` times, and the quicker ones more often.
pub fn measure(mut survey: Survey, runs: usize, figures: &mut Figures) -> Result<()> {
    let one = Arc::new(on_cpu(1));
    let two = Arc::new(on_cpu(2));
    let bounded = survey.bounded();
    let plane = survey.plane();
    let full = Arc::new(survey.full());
    let (mut field, first_field) = timed(|| one.solve(&bounded.problem()));

    let against_dijkstra = |case: &Case, runs| {
        let problem = case.problem();
        let mut dijkstra = Dijkstra::on_the_nodes_of(&problem, &one.solve(&problem));
        race(runs, [&mut || Ok(timed(|| dijkstra.solve())), &mut || Ok(timed(|| one.solve(&problem)))])
    };
    let [slow, fast] = against_dijkstra(&plane, runs * 67)?;
    figures
        .add("planeVsDijkstra", slow / fast, "one thread against Dijkstra, 192 x 192")
        .side("planeMs", fast, "slabs")
        .side("planeDijkstraMs", slow, "Dijkstra");
    let [slow, fast] = against_dijkstra(&bounded, runs * 11)?;
    figures
        .add("boundedVsDijkstra", slow / fast, "the same, 192 x 64 x 192, hunters within 64 blocks")
        .side("boundedMs", fast, "slabs")
        .side("boundedDijkstraMs", slow, "Dijkstra");
    let [slow, fast] = against_dijkstra(&full, runs * 5)?;
    figures.add("fullVsDijkstra", slow / fast, "the same, to exhaustion");
    figures.side("fullMs", fast, "slabs").side("fullDijkstraMs", slow, "Dijkstra");

    let [slow, fast] = race(runs * 7, [&mut || timed_on(&one, &full), &mut || timed_on(&two, &full)])?;
    figures
        .add("twoThreads", slow / fast, "speed-up of that solve from a second thread")
        .side("oneThreadMs", slow, "one thread")
        .side("twoThreadsMs", fast, "two threads");

    let gpu = Arc::new(Solvers::new(&Options::default()));
    gpu.await_probe();
    if gpu.back_end().starts_with("OpenCL") {
        let against_cpu =
            |case, runs| race(runs, [&mut || timed_on(&one, case), &mut || timed_on(&gpu, case)]);
        let bounded = Arc::new(survey.bounded());
        let [_, bounded_millis] = against_cpu(&bounded, runs * 11)?;
        let [_, full_millis] = against_cpu(&full, runs * 5)?;
        ensure!(gpu.back_end().starts_with("OpenCL"), "the GPU failed");
        figures.add("boundedGpuMs", bounded_millis, "the bounded solve on the GPU");
        figures.add("fullGpuMs", full_millis, "the solve to exhaustion on the GPU");
    }

    let [shared, apart] = race_a_star(&bounded, &one, runs)?;
    figures
        .add("fieldVsAStar", apart / shared, "one field against one A* for each of 1,000 zombies")
        .side("fieldMs", shared, "the field")
        .side("aStarMs", apart, "all the searches");

    let edits: Result<Vec<_>> = (0..runs * 7).map(|which| survey.edit(&one, &mut field, which)).collect();
    figures
        .add("changeToFieldMs", median(edits?), "from a block change to a new field, classification included")
        .add("firstFieldMs", first_field, "that field with nothing classified yet (one run)");
    Ok(())
}
