//! One A* search for each zombie, as other mods do it. This is the baseline for sharing one field.
//!
//! The search uses the solvers' graph, a bucket queue, flat arrays that are cleared only where they were
//! used, and a heuristic that counts strides on all three axes.

use hordeflow::field::graph::{
    CLOSED, CORNERS, DIAGONAL, DOWN, Graph, LEVEL, SIDES, Slab, SlabCost, Strides, UP,
};
use hordeflow::space::{Cell, CellBox};

/// The range of costs in one bucket, which is less than the cost of a usual stride.
const BUCKET_WIDTH: usize = 4;
static NO_NODES: Slab = Slab::closed();

/// A search that can be run many times toward one goal. Its cells count from the lowest corner of the bounds.
pub struct AStar<'a> {
    strides: Strides,
    bounds: CellBox,
    wide: i32,
    deep: i32,
    slabs: Vec<&'a Slab>,
    /// The cost from the start to each node, in slabs of 256 nodes.
    costs: Vec<SlabCost>,
    /// The indices in `costs` that the present search has written.
    used: Vec<u32>,
    /// The open nodes, by the estimated cost of the whole path through each.
    buckets: Vec<Vec<(PackedCell, SlabCost)>>,
    /// The highest bucket in use.
    last: usize,
    goal: Cell,
}

#[derive(Clone, Copy)]
struct PackedCell([i16; 3]);

impl<'a> AStar<'a> {
    /// `bounds` covers whole sections in x and z.
    pub fn new(graph: &'a dyn Graph, bounds: CellBox, goal: Cell) -> Self {
        let CellBox { min, max } = bounds;
        let corners = bounds.cells().filter(|cell| (cell.x | cell.z) & 15 == 0);
        let slab =
            |at: Cell| graph.stack(at.section()).map_or(&NO_NODES, |stack| &*stack[(at.y & 15) as usize]);
        let slabs: Vec<_> = corners.map(slab).collect();
        Self {
            strides: graph.strides(),
            bounds,
            wide: (max.x - min.x + 1) / 16,
            deep: (max.z - min.z + 1) / 16,
            costs: vec![CLOSED; slabs.len() * 256],
            slabs,
            used: Vec::new(),
            buckets: vec![Vec::new(); usize::from(CLOSED) / BUCKET_WIDTH + 1],
            last: 0,
            goal: goal.offset(-min.x, -min.y, -min.z),
        }
    }

    #[inline(always)]
    fn index(&self, Cell { x, y, z }: Cell) -> Option<usize> {
        let index =
            (((y * self.deep + (z >> 4)) * self.wide + (x >> 4)) << 8 | (z & 15) << 4 | x & 15) as usize;
        let is_inside = (x as u32) < self.wide as u32 * 16
            && (z as u32) < self.deep as u32 * 16
            && index < self.costs.len();
        if is_inside { Some(index) } else { None }
    }

    #[inline(always)]
    fn estimate(&self, from: Cell) -> usize {
        let Strides { level, diagonal, up, down, max_drop } = self.strides;
        let dx = self.goal.x.abs_diff(from.x);
        let dy = self.goal.y - from.y;
        let dz = self.goal.z.abs_diff(from.z);
        let flat = dx.abs_diff(dz) * u32::from(level) + dx.min(dz) * u32::from(diagonal);
        let climb = i32::from(up - level);
        let fall = i32::from(down - level) / max_drop;
        (flat + (dy * climb).max(-dy * fall) as u32) as usize
    }

    /// Queues `to` at the cost `base` plus what `price` reads from its slab. The buckets below `least_bucket`
    /// are finished, so the node goes into none of them.
    #[inline(always)]
    fn reach(&mut self, to: Cell, base: SlabCost, least_bucket: usize, price: impl Fn(&Slab) -> SlabCost) {
        let Some(index) = self.index(to).filter(|&index| base < self.costs[index]) else { return };
        let cost = base.saturating_add(price(self.slabs[index >> 8]));
        if cost < self.costs[index] {
            let bucket = ((usize::from(cost) + self.estimate(to)) / BUCKET_WIDTH).max(least_bucket);
            if let Some(queue) = self.buckets.get_mut(bucket) {
                self.last = self.last.max(bucket);
                queue.push((PackedCell([to.x as i16, to.y as i16, to.z as i16]), cost));
                self.costs[index] = cost;
                self.used.push(index as u32);
            }
        }
    }

    /// Returns the cost of the path from `start` to the goal, or [`CLOSED`] if it is more than `bound`.
    pub fn cost_from(&mut self, start: Cell, bound: SlabCost) -> SlabCost {
        let min = self.bounds.min;
        let start = start.offset(-min.x, -min.y, -min.z);
        let Some(goal) = self.index(self.goal) else { return CLOSED };
        self.reach(start, 0, 0, |_| 0);
        let mut bucket = self.estimate(start) / BUCKET_WIDTH;
        while bucket * BUCKET_WIDTH <= bound.into() && bucket * BUCKET_WIDTH < self.costs[goal].into() {
            match self.buckets[bucket].pop() {
                Some((PackedCell([x, y, z]), cost)) => {
                    self.expand(Cell::new(x.into(), y.into(), z.into()), cost, bucket)
                }
                None => bucket += 1,
            }
        }
        let found = self.costs[goal];
        for queue in self.buckets[..=self.last].iter_mut().skip(bucket) {
            queue.clear();
        }
        self.last = 0;
        for index in self.used.drain(..) {
            self.costs[index as usize] = CLOSED;
        }
        if found <= bound { found } else { CLOSED }
    }

    #[inline(always)]
    fn expand(&mut self, from: Cell, cost: SlabCost, least_bucket: usize) {
        let Some(index) = self.index(from).filter(|&index| self.costs[index] == cost) else { return };
        let slab = self.slabs[index >> 8];
        let strides = self.strides;
        let moves = slab.moves.at(from);
        let plus = |more: SlabCost| cost.saturating_add(more);
        for (direction, (dx, dz)) in SIDES.into_iter().enumerate() {
            let has = |group: usize| moves >> (group + direction) & 1 != 0;
            let to = from.offset(dx, 0, dz);
            if has(LEVEL) {
                self.reach(to, plus(strides.level), least_bucket, |end| end.enter.at(to));
            }
            if has(DIAGONAL) {
                let corner = from.offset(CORNERS[direction].0, 0, CORNERS[direction].1);
                self.reach(corner, plus(strides.diagonal), least_bucket, |end| end.enter.at(corner));
            }
            if has(UP) {
                let base = plus(strides.up).saturating_add(slab.head.at(from));
                self.reach(to.above(1), base, least_bucket, |end| end.enter.at(to));
            }
            if has(DOWN) {
                self.reach(to.below(1), plus(strides.down), least_bucket, |end| {
                    end.enter.at(to).saturating_add(end.head.at(to))
                });
                for drop in 2..=strides.max_drop {
                    self.reach(to.below(drop), plus(strides.down), least_bucket, |end| {
                        if drop <= end.shaft.at(to).into() { end.enter.at(to) } else { CLOSED }
                    });
                }
            }
        }
        self.reach(from.above(1), plus(slab.rise.at(from)), least_bucket, |_| 0);
        self.reach(from.below(1), plus(slab.sink.at(from)), least_bucket, |_| 0);
        for link in
            slab.links.iter().filter(|link| (link.x.into(), link.z.into()) == (from.x & 15, from.z & 15))
        {
            self.reach(
                from.offset(link.dx.into(), link.dy.into(), link.dz.into()),
                plus(link.cost),
                least_bucket,
                |_| 0,
            );
        }
    }
}
