//! What a plan is made from, and what it gives.

use crate::action::wade;
use crate::contract::{BodyId, Prey};
use crate::field::Cost;
use crate::field::flow::Flow;
use crate::field::graph::{CLOSED, SlabCost};
use crate::field::graph_cache::GraphSnapshot;
use crate::field::moves::Step;
use crate::field::solve::{Problem, Solvers};
use crate::field::stance::Pricer;
use crate::field::tolls::{Tolled, Tolls};
use crate::space::Cell;

/// So many hunters share one way, and make no other.
pub const PARTY_SIZE: usize = 15;
/// The most steps of a diversion.
const LONGEST: usize = 160;

pub struct Member {
    pub id: BodyId,
    pub node: Cell,
    pub standing: bool,
    pub biting: bool,
    /// It has its hands free, so it can be sent elsewhere.
    pub idle: bool,
    /// What is left of the diversion that it is on.
    pub diversion: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    ShorterQueue,
    NewPath,
    /// To bite from.
    BitingSpot,
}

pub struct Diversion {
    pub hunter: BodyId,
    pub aim: Aim,
    /// From its own node on.
    pub nodes: Vec<Cell>,
    /// The cells that it will break or fill.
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
    /// The nearest to the prey first.
    pub members: Vec<Member>,
    /// Where breaches are being worked on.
    pub breaches: Vec<Cell>,
    pub factor: f64,
    /// The breach coordinator allows so many within this radius, if it is on.
    pub most_breaches: Option<usize>,
    pub breach_radius: f64,
}

impl Jam {
    pub(super) fn pricer(&self) -> Pricer<'_> {
        self.graph.pricer()
    }

    /// The field as it would be with tolls, as far as the hunters at these nodes.
    pub(super) fn solve(
        &self,
        tolls: &Tolls,
        goals: &[(Cell, SlabCost)],
        hunters: &[Cell],
        most: Cost,
        solvers: &Solvers,
    ) -> Flow {
        let (graph, bounds) = (&Tolled::new(&self.graph, tolls), self.flow.solution.bounds());
        let taper = self.flow.projection.profile.strides.least();
        let problem = Problem {
            graph,
            bounds,
            goals,
            hunters,
            margin: 0,
            taper,
            ceiling: most.narrowed().min(CLOSED - 1),
        };
        Flow { solution: solvers.solve(&problem).into(), ..self.flow }
    }

    /// The steps down a field with tolls, until one `arrives`. None of them undoes another or is not `allowed`.
    pub(super) fn descend(
        &self,
        (flow, tolls): (&Flow, &Tolls),
        from: Cell,
        allowed: impl Fn(&Step) -> bool,
        arrives: impl Fn(&Step) -> bool,
    ) -> Option<Vec<Step>> {
        let (mut steps, stature) = (Vec::<Step>::new(), self.flow.projection.profile.stature());
        while steps.len() < LONGEST {
            let toll = |step: &Step| {
                // Nobody checks a diversion against his breath.
                let dry = !wade::is_submerged(self.pricer(), step.to)
                    && step.from.y - step.to.y <= self.flow.projection.profile.safe_drop;
                let spoils = |other: &Step| spoils(step, other, stature) || spoils(other, step, stature);
                (dry && allowed(step) && !steps.iter().any(spoils)).then(|| tolls.on(step))?
            };
            let (step, _) =
                flow.tolled_step(self.pricer(), steps.last().map_or(from, |last| last.to), None, toll)?;
            steps.push(step);
            if steps.last().is_some_and(&arrives) {
                return Some(steps);
            }
        }
        None
    }
}

/// Whether the edits of one step take the floor or the headroom of another.
fn spoils(edit: &Step, other: &Step, stature: i32) -> bool {
    if edit.work.is_free() {
        return false;
    }
    let (ends, top) = ([other.from, other.to], other.from.y.max(other.to.y) + stature);
    let fills = |cell: Cell| {
        ends.iter().any(|end| (end.x, end.z) == (cell.x, cell.z) && (end.y..top).contains(&cell.y))
    };
    let upright = (edit.from.x, edit.from.z) == (edit.to.x, edit.to.z);
    !upright
        && (edit.work.place.is_some_and(fills)
            || ends.iter().any(|end| edit.work.clear.contains(&end.below(1))))
}
