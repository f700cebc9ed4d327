//! A solved field, and the step that it gives a body.

use std::f64::consts::FRAC_1_SQRT_2;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::cost::Cost;
use super::graph::{CLOSED, CORNERS, SIDES};
use super::graph_cache::Projection;
use super::moves::{Move, Step};
use super::profile::MAX_WATER_DROP_BLOCKS;
use super::solve::Solution;
use super::stance::Pricer;
use crate::contract::Tick;
use crate::space::{Cell, Vec3};

/// Four corners, each side at every height, a rise and every sink.
const MOST_MOVES: usize = 4 + 4 * (MAX_WATER_DROP_BLOCKS as usize + 2) + 1 + MAX_WATER_DROP_BLOCKS as usize;

#[derive(Clone)]
pub struct Flow {
    pub solution: Arc<Solution>,
    pub projection: Projection,
    /// The tick whose terrain it was solved on. The part near its goal may be newer.
    pub as_of: Tick,
    pub goal: Vec3,
}

impl Flow {
    /// What is left of the way from a node, or [`Cost::CLOSED`].
    #[inline]
    pub fn cost(&self, node: Cell) -> Cost {
        self.solution.cost(self.projected(node)).into()
    }

    #[inline]
    fn projected(&self, node: Cell) -> Cell {
        self.projection.plane.map_or(node, |plane| Cell { y: plane.y, ..node })
    }

    /// The same for a node and the eight around it, by their offset as (dx, dz).
    #[inline]
    pub fn around(&self, node: Cell) -> impl Fn((i32, i32)) -> Cost + use<> {
        let costs = self.solution.around(self.projected(node));
        move |(dx, dz)| costs[(dz + 1) as usize][(dx + 1) as usize].into()
    }

    /// The moves that lead downhill, the most promising first, each with the least that its way can cost.
    /// Among equals the one that heads most nearly for the goal comes first.
    pub fn downhill(&self, node: Cell) -> impl Iterator<Item = (Move, Cost)> + use<> {
        self.moves(node, false)
    }

    /// With `exact`, only those whose least is the node's own cost.
    fn moves(&self, node: Cell, exact: bool) -> impl Iterator<Item = (Move, Cost)> + use<> {
        let (here, strides) = (self.cost(node), self.projection.profile.strides);
        let way = self.goal - node.foot();
        let mut moves = ArrayVec::<(Move, Cost, f32), MOST_MOVES>::new();
        let mut offer = |how: Move, cost: Cost, heading: f64| {
            if cost < here && (!exact || cost + how.stride(strides) == here) {
                moves.push((how, cost + how.stride(strides), heading as f32));
            }
        };
        let along = |(dx, dz): (i32, i32)| way.x * f64::from(dx) + way.z * f64::from(dz);
        let (lowest, highest) = if self.projection.plane.is_some() { (0, 0) } else { (-strides.max_drop, 1) };
        for dy in lowest..highest + 1 {
            let (cost, upward) = (self.around(node.above(dy)), way.y * f64::from(dy.signum()));
            for (side, to) in SIDES.into_iter().enumerate() {
                offer(Move::Side { side, dy }, cost(to), along(to) + upward);
            }
            match dy {
                0 => (0..4).for_each(|d| {
                    offer(Move::Corner(d), cost(CORNERS[d]), along(CORNERS[d]) * FRAC_1_SQRT_2)
                }),
                1 => offer(Move::Rise, cost((0, 0)), upward),
                _ => offer(Move::Sink(-dy), cost((0, 0)), upward),
            }
        }
        // Few are ever looked at, so they are picked one by one instead of sorted.
        std::iter::from_fn(move || {
            let better =
                |a: &(Move, Cost, f32), b: &(Move, Cost, f32)| a.1 < b.1 || (a.1 == b.1 && a.2 > b.2);
            let best =
                (0..moves.len()).reduce(|best, i| if better(&moves[i], &moves[best]) { i } else { best })?;
            let (how, least, _) = moves.swap_remove(best);
            Some((how, least))
        })
    }

    /// The best step by today's prices, with the cost of the way through it. It always leads downhill, so a
    /// body cannot walk in circles on an old field. A `favourite` is kept unless another beats it by its margin.
    pub fn step(
        &self,
        pricer: Pricer<'_>,
        node: Cell,
        favourite: Option<(Move, Cost)>,
    ) -> Option<(Step, Cost)> {
        let as_solved = favourite.is_none() && pricer.profile.height == self.projection.profile.height;
        (as_solved.then(|| self.free_step(pricer, node)).flatten())
            .or_else(|| self.tolled_step(pricer, node, favourite, |_| Some(Cost::ZERO)))
    }

    /// Of the steps of the solved way that go at most one block up or down, that which heads most nearly for the goal
    /// among those that `offer` gives. They must cost their stride.
    #[inline]
    pub fn gentle_step(&self, node: Cell, offer: impl Fn(Move) -> Option<Step>) -> Option<Step> {
        let (strides, way) = (self.projection.profile.strides, self.goal - node.foot());
        let along = |(dx, dz): (i32, i32)| way.x * f64::from(dx) + way.z * f64::from(dz);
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
                note(Move::Side { side, dy }, cost(to), along(to) + way.y * f64::from(dy));
            }
        }
        (0..4).for_each(|d| note(Move::Corner(d), level(CORNERS[d]), along(CORNERS[d]) * FRAC_1_SQRT_2));
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        moves.into_iter().find_map(|(how, _)| offer(how))
    }

    /// A step of the solved way that costs no more than its stride, then and now. With that, the moves into rock
    /// and mid-air, which only look cheaper, need not be priced.
    fn free_step(&self, pricer: Pricer<'_>, node: Cell) -> Option<(Step, Cost)> {
        let (here, strides) = (self.cost(node), self.projection.profile.strides);
        self.moves(node, true).find_map(|(how, _)| {
            Some((pricer.step(node, how).filter(|step| step.work.cost == how.stride(strides))?, here))
        })
    }

    /// The same with a toll on each step, or `None` for one that is not to be taken.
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

    /// The column that a plane field leads to next.
    pub fn next_column(&self, pricer: Pricer<'_>, node: Cell) -> Option<Cell> {
        let plane = self.projection.plane?;
        let entering = |cell: Cell| plane.entering(pricer, cell.x, cell.z);
        let open = |how: Move, to: Cell| {
            let square = [to, Cell { x: to.x, ..node }, Cell { z: to.z, ..node }];
            !matches!(how, Move::Corner(_)) || square.map(entering) == [0; 3]
        };
        let moves = self.downhill(node).map(|(how, least)| (how, how.from(node), least));
        let ways = moves.filter(|&(how, to, _)| open(how, to) && entering(to) != CLOSED);
        ways.min_by_key(|&(_, to, least)| least + entering(to).into()).map(|(_, to, _)| to)
    }

    /// The nodes of the way from `node`, without it.
    pub fn route<'a>(&'a self, pricer: Pricer<'a>, node: Cell) -> impl Iterator<Item = Cell> + 'a {
        let next = move |&node: &Cell| match self.projection.plane {
            Some(_) => self.next_column(pricer, node),
            None => self.step(pricer, node, None).map(|(step, _)| step.to),
        };
        std::iter::successors(Some(node), next).skip(1)
    }
}
