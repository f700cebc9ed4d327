//! A flank is a group of hunters with a flow of its own, which leads to the player from one side only.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::side::{Side, Surroundings};
use crate::contract::BodyId;
use crate::crowd::surge::jam::{Jam, Member};
use crate::field::flow::Flow;
use crate::field::graph::{CLOSED, SlabCost};
use crate::field::solve::Solvers;
use crate::field::tolls::Tolls;
use crate::field::{Cost, goal};
use crate::space::Cell;

/// A flank's path may cost this much more than the field's: about ten blocks of a tunnel through stone.
const MAX_EXTRA_COST: u32 = 4000;
/// A flank is ready when this many of its hunters are within `READY_STEPS` of the player's reach.
const READY_HUNTERS: usize = 3;
const READY_STEPS: usize = 5;

#[derive(Clone)]
pub struct Flank {
    /// The flank that digs out the player's footing has no side.
    pub side: Option<Side>,
    pub flow: Flow,
    /// The node of the hunter in the middle of the horde, and the cost of the flank's path from there.
    typical_start: Cell,
    pub typical_cost: Cost,
    /// The cost that the flank's first hunter has to go.
    pub leader_cost: Cost,
    pub readiness: Readiness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Readiness {
    OnItsWay,
    /// Hunters wait at the last wall between them and the player.
    AtWall,
    /// Hunters wait at the edge of the player's reach.
    Ready,
}

impl Flank {
    /// Returns the flank that attacks from a side, if it has a path.
    pub fn from_side(side: Side, jam: &Jam, around: &Surroundings<'_>, solvers: &Solvers) -> Option<Self> {
        let mut goals = goal::around_prey(jam.pricer(), &jam.prey);
        goals.retain(|&(node, _)| side.contains(jam.prey.at, node));
        let tolls = around.tolls_for(side);
        Self::solve(Some(side), jam, &goals, &tolls, solvers)
    }

    /// Returns the flank that goes to these goals without entering the player's reach, if it has a path.
    pub fn out_of_reach(
        goals: &[(Cell, SlabCost)],
        jam: &Jam,
        reach: &FxHashSet<Cell>,
        solvers: &Solvers,
    ) -> Option<Self> {
        let tolls = Tolls { nodes: reach.iter().map(|&node| (node, CLOSED)).collect(), ..Tolls::default() };
        Self::solve(None, jam, goals, &tolls, solvers)
    }

    fn solve(
        side: Option<Side>,
        jam: &Jam,
        goals: &[(Cell, SlabCost)],
        tolls: &Tolls,
        solvers: &Solvers,
    ) -> Option<Self> {
        let nodes = jam.members.iter().map(|member| member.node);
        let mut starts: Vec<Cell> = nodes.filter(|&node| tolls.at(node) != CLOSED).collect();
        if goals.is_empty() || starts.is_empty() {
            return None;
        }
        let max_cost = Cost(u32::from(jam.flow.solution.bound) + MAX_EXTRA_COST);
        let mut flow = jam.solve_for_following(tolls, goals, &starts, max_cost, solvers);
        // Hunters know nothing of tolls, and choose their steps by the costs of their neighbours.
        let solution = Arc::make_mut(&mut flow.solution);
        for (&node, &toll) in &tolls.nodes {
            solution.raise(node, toll);
        }
        starts.sort_by_key(|&node| flow.cost(node));
        let typical_start = starts[starts.len() / 2];
        let typical_cost = flow.cost(typical_start);
        let leader_cost = flow.cost(starts[0]);
        let flank =
            Self { side, flow, typical_start, typical_cost, leader_cost, readiness: Readiness::OnItsWay };
        (typical_cost != Cost::CLOSED).then_some(flank)
    }

    pub fn covers(&self, node: Cell) -> bool {
        self.flow.cost(node) != Cost::CLOSED
    }

    /// Returns whether the path of the hunter in the middle of the horde needs a block broken.
    pub fn breaks_blocks(&self, jam: &Jam) -> bool {
        let step_from = |node: Cell| Some(self.flow.step(jam.pricer(), node, None)?.0);
        let mut steps = std::iter::successors(step_from(self.typical_start), |step| step_from(step.to));
        steps.any(|step| !step.work.clear.is_empty())
    }

    /// Finds how far the flank's own hunters have got.
    pub fn measure(&mut self, hunters: &[&Member], jam: &Jam, reach: &FxHashSet<Cell>) {
        let costs = hunters.iter().map(|member| self.flow.cost(member.node));
        self.leader_cost = costs.min().unwrap_or(Cost::ZERO);
        let mut each: Vec<_> =
            hunters.iter().map(|member| self.readiness_at(member.node, jam, reach)).collect();
        each.sort_unstable_by_key(|&readiness| Reverse(readiness));
        self.readiness = each.into_iter().take(READY_HUNTERS).min().unwrap_or(Readiness::Ready);
    }

    /// Returns what a hunter finds within a few steps from the node.
    fn readiness_at(&self, mut node: Cell, jam: &Jam, reach: &FxHashSet<Cell>) -> Readiness {
        for _ in 0..READY_STEPS {
            if reach.contains(&node) {
                return Readiness::Ready;
            }
            let Some((step, _)) = self.flow.step(jam.pricer(), node, None) else { break };
            if reach.contains(&step.to) {
                return if step.work.clear.is_empty() { Readiness::Ready } else { Readiness::AtWall };
            }
            if !step.work.is_free() {
                break;
            }
            node = step.to;
        }
        Readiness::OnItsWay
    }
}

/// Shares the hunters out evenly, and returns the index of each one's flank. The hunters that are nearest to the player
/// choose first, so nobody is sent back through a queue. A hunter keeps its `earlier` flank while that has room.
pub fn share_out(
    members: &[Member],
    flanks: &[Flank],
    earlier: impl Fn(BodyId) -> Option<usize>,
) -> FxHashMap<BodyId, usize> {
    let share = members.len().div_ceil(flanks.len().max(1));
    let mut sizes = vec![0; flanks.len()];
    let mut assigned = FxHashMap::default();
    let cost = |member: &Member, index: usize| flanks[index].flow.cost(member.node);

    let mut veterans: Vec<_> =
        members.iter().filter_map(|member| Some((member, earlier(member.id)?))).collect();
    veterans.sort_by_key(|&(member, index)| cost(member, index));
    for (member, index) in veterans {
        if sizes[index] < share + share / 3 {
            sizes[index] += 1;
            assigned.insert(member.id, index);
        }
    }
    for member in members {
        let open =
            (0..flanks.len()).filter(|&index| sizes[index] < share && flanks[index].covers(member.node));
        if !assigned.contains_key(&member.id)
            && let Some(index) = open.min_by_key(|&index| cost(member, index))
        {
            sizes[index] += 1;
            assigned.insert(member.id, index);
        }
    }
    assigned
}
