//! A solved field, and the step that it gives a body.

use std::f64::consts::FRAC_1_SQRT_2;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::cost::Cost;
use super::graph::{CORNERS, SIDES};
use super::moves::{Move, Step};
use super::profile::MAX_WATER_DROP_BLOCKS;
use super::projection::Projection;
use super::solve::Solution;
use super::stance::Pricer;
use crate::contract::Tick;
use crate::space::{Cell, Vec3};

/// A node has at most this many moves: four corners, each side at every height, a rise and every sink.
const MAX_MOVES: usize = 4 + 4 * (MAX_WATER_DROP_BLOCKS as usize + 2) + 1 + MAX_WATER_DROP_BLOCKS as usize;

/// A move that leads downhill.
struct Candidate {
    how: Move,
    /// The least that a path through the move can cost.
    least: Cost,
    /// This is greater the more nearly the move heads for the goal.
    heading: f32,
}

impl Candidate {
    fn beats(&self, other: &Self) -> bool {
        self.least < other.least || (self.least == other.least && self.heading > other.heading)
    }
}

/// The result of one solve: the cost of the cheapest path from each node to the goal.
#[derive(Clone)]
pub struct Flow {
    pub solution: Arc<Solution>,
    pub projection: Projection,
    /// The tick whose terrain it was solved on. The part near its goal may be newer.
    pub as_of: Tick,
    pub goal: Vec3,
}

impl Flow {
    /// Returns the cost of the path from a node, or [`Cost::CLOSED`].
    #[inline]
    pub fn cost(&self, node: Cell) -> Cost {
        self.solution.cost(self.projection.project(node)).into()
    }

    /// Returns the costs of a node and the eight around it, by their offset as (dx, dz).
    #[inline]
    pub fn around(&self, node: Cell) -> impl Fn((i32, i32)) -> Cost + use<> {
        let costs = self.solution.around(self.projection.project(node));
        move |(dx, dz)| costs[(dz + 1) as usize][(dx + 1) as usize].into()
    }

    /// Asks the processor to load the costs that a step from the node compares.
    #[inline]
    pub fn prefetch(&self, node: Cell) {
        for dy in -1..=1 {
            self.solution.prefetch_around(self.projection.project(node.above(dy)));
        }
    }

    /// Lists the moves that lead downhill, the most promising first, each with the least that a path through it can cost.
    /// Among equals the one that heads most nearly for the goal comes first.
    pub fn downhill(&self, node: Cell) -> impl Iterator<Item = (Move, Cost)> + use<> {
        self.moves(node, false)
    }

    /// Does the work of [`downhill`](Self::downhill). With `exact`, it lists only the moves whose stride accounts for
    /// the whole fall in cost.
    fn moves(&self, node: Cell, exact: bool) -> impl Iterator<Item = (Move, Cost)> + use<> {
        let here = self.cost(node);
        let strides = self.projection.profile.strides;
        let to_goal = self.goal - node.foot();
        let mut moves = ArrayVec::<Candidate, MAX_MOVES>::new();
        let mut offer = |how: Move, cost: Cost, heading: f64| {
            if cost < here && (!exact || cost + how.stride(strides) == here) {
                moves.push(Candidate { how, least: cost + how.stride(strides), heading: heading as f32 });
            }
        };
        let along = |(dx, dz): (i32, i32)| to_goal.x * f64::from(dx) + to_goal.z * f64::from(dz);
        let heights = self.projection.height_changes();
        for dy in *heights.start()..heights.end() + 1 {
            let cost = self.around(node.above(dy));
            let upward = to_goal.y * f64::from(dy.signum());
            for (side, to) in SIDES.into_iter().enumerate() {
                offer(Move::Side { side, dy }, cost(to), along(to) + upward);
            }
            match dy {
                0 => {
                    for (corner, to) in CORNERS.into_iter().enumerate() {
                        offer(Move::Corner(corner), cost(to), along(to) * FRAC_1_SQRT_2);
                    }
                }
                1 => offer(Move::Rise, cost((0, 0)), upward),
                _ => offer(Move::Sink(-dy), cost((0, 0)), upward),
            }
        }
        // Few are ever looked at, so they are picked one by one instead of sorted.
        std::iter::from_fn(move || {
            let best =
                (0..moves.len()).reduce(|best, i| if moves[i].beats(&moves[best]) { i } else { best })?;
            let Candidate { how, least, .. } = moves.swap_remove(best);
            Some((how, least))
        })
    }

    /// Returns the best step by live prices, with the cost of the path through it. The step always leads downhill, so a
    /// body cannot walk in circles on an old field. A `favourite` is kept unless another beats it by its margin.
    pub fn step(
        &self,
        pricer: Pricer<'_>,
        node: Cell,
        favourite: Option<(Move, Cost)>,
    ) -> Option<(Step, Cost)> {
        let as_solved = favourite.is_none() && pricer.profile.height == self.projection.profile.height;
        if as_solved && let Some(found) = self.free_step(pricer, node) {
            return Some(found);
        }
        self.tolled_step(pricer, node, favourite, |_| Some(Cost::ZERO))
    }

    /// Returns a step of the solved path that goes at most one block up or down and costs only its stride. Of those
    /// that `offer` accepts, it picks the step that heads most nearly for the goal.
    #[inline]
    pub fn gentle_step(&self, node: Cell, offer: impl Fn(Move) -> Option<Step>) -> Option<Step> {
        let strides = self.projection.profile.strides;
        let to_goal = self.goal - node.foot();
        let along = |(dx, dz): (i32, i32)| to_goal.x * f64::from(dx) + to_goal.z * f64::from(dz);
        let level = self.around(node);
        let mut moves = ArrayVec::<(Move, f64), 16>::new();
        let mut note = |how: Move, cost: Cost, heading: f64| {
            if cost + how.stride(strides) == level((0, 0)) {
                moves.push((how, heading));
            }
        };
        for dy in [-1, 0, 1] {
            let cost = self.around(node.above(dy));
            for (side, to) in SIDES.into_iter().enumerate() {
                note(Move::Side { side, dy }, cost(to), along(to) + to_goal.y * f64::from(dy));
            }
        }
        for (corner, to) in CORNERS.into_iter().enumerate() {
            note(Move::Corner(corner), level(to), along(to) * FRAC_1_SQRT_2);
        }
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        moves.into_iter().find_map(|(how, _)| offer(how))
    }

    /// Returns a step of the solved path that costs only its stride, both as solved and now. If there is one, the moves into rock
    /// and mid-air, which only look cheaper, need not be priced.
    fn free_step(&self, pricer: Pricer<'_>, node: Cell) -> Option<(Step, Cost)> {
        let here = self.cost(node);
        let strides = self.projection.profile.strides;
        self.moves(node, true).find_map(|(how, _)| {
            let step = pricer.step(node, how)?;
            (step.work.cost == how.stride(strides)).then_some((step, here))
        })
    }

    /// Returns the best step like [`step`](Self::step), but adds a toll to each. A toll of `None` forbids the step.
    pub fn tolled_step(
        &self,
        pricer: Pricer<'_>,
        node: Cell,
        favourite: Option<(Move, Cost)>,
        toll: impl Fn(&Step) -> Option<Cost>,
    ) -> Option<(Step, Cost)> {
        let through = |how| {
            let step = pricer.step(node, how)?;
            let cost = step.work.cost + toll(&step)? + self.cost(step.to);
            Some((step, cost))
        };
        let favourite = favourite.filter(|(how, _)| self.cost(how.from(node)) < self.cost(node));
        let mut best = favourite.and_then(|(how, _)| through(how));
        let margin = favourite.map_or(Cost::ZERO, |(_, margin)| margin);
        let mut to_beat = best.as_ref().map_or(Cost(u32::MAX), |(_, cost)| cost.less(margin));
        for (how, least) in self.downhill(node) {
            if least >= to_beat {
                break;
            }
            if let Some(found) = through(how).filter(|(_, cost)| *cost < to_beat) {
                to_beat = found.1;
                best = Some(found);
            }
        }
        best
    }

    /// Returns the column that a plane field leads to next, or `None` for a volume field.
    pub fn next_column(&self, pricer: Pricer<'_>, node: Cell) -> Option<Cell> {
        self.projection.plane?.next_column(pricer, node, self.downhill(node))
    }

    /// Lists the nodes of the path from `node`, not including `node` itself.
    pub fn route<'a>(&'a self, pricer: Pricer<'a>, node: Cell) -> impl Iterator<Item = Cell> + 'a {
        let next = move |&node: &Cell| {
            if self.projection.is_volume() {
                self.step(pricer, node, None).map(|(step, _)| step.to)
            } else {
                self.next_column(pricer, node)
            }
        };
        std::iter::successors(Some(node), next).skip(1)
    }
}
