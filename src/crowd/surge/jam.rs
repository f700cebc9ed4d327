//! The input of a surge plan, which is a `Jam`, and its output, which is a list of `Diversion`s.

use crate::contract::{BodyId, Prey, Tick};
use crate::field::Cost;
use crate::field::flow::Flow;
use crate::field::graph::{CLOSED, SlabCost};
use crate::field::graph_cache::GraphSnapshot;
use crate::field::moves::Step;
use crate::field::solve::{Problem, Solvers};
use crate::field::stance::Pricer;
use crate::field::tolls::{Tolled, Tolls};
use crate::space::Cell;

/// Up to this many hunters share one path, and make no other.
pub const PARTY_SIZE: usize = 15;
/// A flow that hunters follow reaches this much cost past them, since they are pushed about until the next plan.
const FOLLOWING_MARGIN: SlabCost = 60;

/// A hunter as the planner sees it.
#[derive(Clone)]
pub struct Member {
    pub id: BodyId,
    pub node: Cell,
    pub standing: bool,
    pub biting: bool,
    /// The hunter is digging or building.
    pub working: bool,
    /// The hunter is not at work, so it can be sent elsewhere.
    pub idle: bool,
    /// The remaining nodes of the diversion that the hunter is on.
    pub diversion: Vec<Cell>,
}

/// What a diversion is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    ShorterQueue,
    NewPath,
    /// The hunter goes to a spot from which it can bite, and builds that spot if need be.
    BitingSpot,
}

pub struct Diversion {
    pub hunter: BodyId,
    pub aim: Aim,
    /// The path, beginning with the hunter's own node.
    pub nodes: Vec<Cell>,
    /// The cells that the hunter will break or fill.
    pub edits: Vec<Cell>,
}

impl Diversion {
    pub(super) fn new(member: &Member, aim: Aim, steps: &[Step]) -> Self {
        let nodes = [member.node].into_iter().chain(steps.iter().map(|step| step.to)).collect();
        let edits = steps.iter().flat_map(|step| step.work.clear.iter().copied().chain(step.work.place));
        Self { hunter: member.id, aim, nodes, edits: edits.collect() }
    }
}

/// The hunters of one field at one moment.
pub struct Jam {
    pub graph: GraphSnapshot,
    pub flow: Flow,
    pub prey: Prey,
    pub now: Tick,
    /// The hunters, with the nearest to the prey first.
    pub members: Vec<Member>,
    /// Where breaches are being worked on.
    pub breaches: Vec<Cell>,
    /// The option `surgeFactor`.
    pub factor: f64,
    /// The breach coordinator allows this many breaches within `breach_radius`, if it is on.
    pub most_breaches: Option<usize>,
    pub breach_radius: f64,
}

impl Jam {
    pub(super) fn pricer(&self) -> Pricer<'_> {
        self.graph.pricer()
    }

    /// Solves the field again with tolls, as far as the hunters at these nodes.
    pub(super) fn solve(
        &self,
        tolls: &Tolls,
        goals: &[(Cell, SlabCost)],
        hunters: &[Cell],
        max_cost: Cost,
        solvers: &Solvers,
    ) -> Flow {
        self.solve_with_margin(tolls, goals, hunters, 0, max_cost, solvers)
    }

    /// Solves the field again with tolls, a little past the hunters at these nodes.
    pub(super) fn solve_for_following(
        &self,
        tolls: &Tolls,
        goals: &[(Cell, SlabCost)],
        hunters: &[Cell],
        max_cost: Cost,
        solvers: &Solvers,
    ) -> Flow {
        self.solve_with_margin(tolls, goals, hunters, FOLLOWING_MARGIN, max_cost, solvers)
    }

    fn solve_with_margin(
        &self,
        tolls: &Tolls,
        goals: &[(Cell, SlabCost)],
        hunters: &[Cell],
        margin: SlabCost,
        max_cost: Cost,
        solvers: &Solvers,
    ) -> Flow {
        let graph = &Tolled::new(&self.graph, tolls);
        let bounds = self.flow.solution.bounds();
        let taper = self.flow.projection.profile.strides.least();
        let problem = Problem {
            graph,
            bounds,
            goals,
            hunters,
            margin,
            taper,
            ceiling: max_cost.narrowed().min(CLOSED - 1),
        };
        Flow { solution: solvers.solve(&problem).into(), as_of: self.now, goal: self.prey.at, ..self.flow }
    }
}
