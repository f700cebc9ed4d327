//! A Dijkstra search with a bucket queue. It is the baseline for the solvers, so it is given every advantage.
//!
//! The graph is first rewritten as flat arrays of the moves into each node, which is not timed as part of a
//! solve. Costs have a rim of padding, so no neighbour needs a test of bounds. Neighbours are relaxed without
//! a branch, and the nodes ahead in a bucket are prefetched.

use hordeflow::field::graph::{CLOSED, CORNERS, DOWN, Layer, SIDES, Slab, SlabCost, UP};
use hordeflow::field::solve::{CostColumn, Extent, Problem, Solution, finish, prefetch};
use hordeflow::space::Cell;
use rustc_hash::FxHashMap;

/// The range of costs in one bucket, which is less than the cost of a usual stride. A cheaper move only puts
/// its node into the present bucket again.
const BUCKET_WIDTH: usize = 8;
/// The memory of a node is prefetched this many nodes ahead.
const PREFETCH_DISTANCE_NODES: usize = 6;
/// `VerticalMoves::drops` has no bits for a longer drop.
#[cfg(test)]
pub const MAX_DROP_BLOCKS: i32 = 9;

/// The level and diagonal moves into a node.
#[derive(Clone, Copy, Default)]
struct FlatMoves {
    enter: SlabCost,
    /// The bits of [`Slab::moves`], taken from the node at which each move starts.
    moves: u8,
    /// Whether a link ends at this node.
    linked: bool,
}

/// The whole price of each of the other moves into a node.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct VerticalMoves {
    rise: SlabCost,
    sink: SlabCost,
    up: [SlabCost; 4],
    down: [SlabCost; 4],
    /// Bit `4 * (k - 2) + d` is set for a drop of `k` blocks in direction `d`, so no drop may be longer than
    /// 9.
    drops: u32,
}

pub struct Dijkstra<'a> {
    problem: &'a Problem<'a>,
    extent: Extent,
    /// The distance in the arrays from a node to the next along z.
    row_stride: usize,
    /// The distance in the arrays from a node to the next along y.
    layer_stride: usize,
    flat: Vec<FlatMoves>,
    /// This is empty if the bounds have only one layer.
    vertical: Vec<VerticalMoves>,
    /// The starts and costs of the links that end at each node.
    links: FxHashMap<usize, Vec<(usize, SlabCost)>>,
    costs: Vec<SlabCost>,
    buckets: Vec<Vec<(u32, SlabCost)>>,
}

impl<'a> Dijkstra<'a> {
    /// Reads the whole graph within the bounds.
    #[cfg(test)]
    pub fn new(problem: &'a Problem<'a>) -> Self {
        Self::over(problem, |_| true)
    }

    /// Reads only the moves that start at a node to which `solution` gives a cost. The search then visits exactly the
    /// nodes that the solver keeps, although it has no horizon of its own.
    pub fn on_the_nodes_of(problem: &'a Problem<'a>, solution: &Solution) -> Self {
        Self::over(problem, |node| solution.cost(node) != CLOSED)
    }

    fn over(problem: &'a Problem<'a>, is_kept: impl Fn(Cell) -> bool) -> Self {
        let extent = Extent::of(problem.bounds);
        let row_stride = extent.wide * 16 + 2;
        let layer_stride = row_stride * (extent.deep * 16 + 2);
        let nodes = layer_stride * if extent.levels > 1 { extent.levels + 2 } else { 1 };
        let none = VerticalMoves { rise: CLOSED, sink: CLOSED, up: [CLOSED; 4], down: [CLOSED; 4], drops: 0 };
        let mut dijkstra = Self {
            problem,
            extent,
            row_stride,
            layer_stride,
            flat: vec![FlatMoves::default(); nodes],
            vertical: vec![none; if extent.levels > 1 { nodes } else { 0 }],
            links: FxHashMap::default(),
            costs: vec![CLOSED; nodes],
            buckets: vec![Vec::new(); usize::from(CLOSED) / BUCKET_WIDTH + 1],
        };
        let corners = problem.bounds.cells().filter(|cell| (cell.x | cell.z) & 15 == 0);
        let slab_of = |at: Cell| Some(&*problem.graph.stack(at.section())?[(at.y & 15) as usize]);
        let slabs: FxHashMap<_, _> = corners.filter_map(|corner| Some((corner, slab_of(corner)?))).collect();
        let find = |at: Cell| slabs.get(&Cell::new(at.x & !15, at.y, at.z & !15)).copied();
        for (corner, slab) in &slabs {
            for i in 0..256 {
                dijkstra.list_moves_into(corner.offset(i % 16, 0, i / 16), slab, |at| {
                    find(at).filter(|_| is_kept(at))
                });
            }
            for link in &slab.links {
                let start = corner.offset(link.x.into(), 0, link.z.into());
                let end = start.offset(link.dx.into(), link.dy.into(), link.dz.into());
                if find(end).is_some() && is_kept(start) {
                    let (start, end) = (dijkstra.index(start), dijkstra.index(end));
                    dijkstra.links.entry(end).or_default().push((start, link.cost));
                    dijkstra.flat[end].linked = true;
                }
            }
        }
        dijkstra
    }

    fn index(&self, at: Cell) -> usize {
        let min = self.extent.bounds.min;
        let level = (at.y - min.y) as usize + usize::from(self.extent.levels > 1);
        level * self.layer_stride
            + (at.z - min.z + 1) as usize * self.row_stride
            + (at.x - min.x + 1) as usize
    }

    fn list_moves_into(&mut self, b: Cell, slab: &Slab, find: impl Fn(Cell) -> Option<&'a Slab>) {
        let index = self.index(b);
        let strides = self.problem.graph.strides();
        let enter = slab.enter.at(b);
        // Returns the headroom price at the start of a move into `b`, if the graph has that move.
        let start = |(dx, dz): (i32, i32), dy: i32, bit: usize| {
            let a = b.offset(-dx, -dy, -dz);
            find(a).filter(|from| from.moves.at(a) >> bit & 1 != 0).map(|from| from.head.at(a))
        };
        let directions = SIDES.into_iter().chain(CORNERS).enumerate();
        self.flat[index].moves =
            directions.map(|(bit, direction)| u8::from(start(direction, 0, bit).is_some()) << bit).sum();
        self.flat[index].enter = enter;
        let Some(node) = self.vertical.get_mut(index) else { return };
        node.rise = find(b.below(1)).map_or(CLOSED, |from| from.rise.at(b));
        node.sink = find(b.above(1)).map_or(CLOSED, |from| from.sink.at(b));
        let (up, down) = (strides.up.saturating_add(enter), strides.down.saturating_add(enter));
        for (d, side) in SIDES.into_iter().enumerate() {
            node.up[d] = start(side, 1, UP + d).map_or(CLOSED, |head| up.saturating_add(head));
            node.down[d] = start(side, -1, DOWN + d).map_or(CLOSED, |_| down.saturating_add(slab.head.at(b)));
            for k in 2..=strides.max_drop.min(slab.shaft.at(b).into()) {
                node.drops |= u32::from(start(side, -k, DOWN + d).is_some()) << (4 * (k as usize - 2) + d);
            }
        }
    }

    pub fn solve(&mut self) -> Solution {
        let problem = self.problem;
        self.costs.fill(CLOSED);
        for (cell, cost) in problem.starts() {
            self.offer(self.index(cell), cost);
        }
        let hunters = problem.hunters.iter().filter(|&&cell| problem.bounds.contains(cell));
        let mut waiting: Vec<_> = hunters.map(|&cell| self.index(cell)).collect();
        let mut bound = problem.bound(CLOSED);
        let mut highest_cost = 0;
        let mut batch = Vec::new();
        let mut bucket = 0;
        while bucket * BUCKET_WIDTH <= bound.into() {
            while !self.buckets[bucket].is_empty() {
                std::mem::swap(&mut batch, &mut self.buckets[bucket]);
                if self.extent.levels == 1 {
                    self.settle::<false>(&batch);
                } else {
                    self.settle::<true>(&batch);
                }
                batch.clear();
            }
            bucket += 1;
            while let Some(hunter) = waiting.pop_if(|at| usize::from(self.costs[*at]) < bucket * BUCKET_WIDTH)
            {
                highest_cost = highest_cost.max(self.costs[hunter]);
                if waiting.is_empty() {
                    bound = problem.bound(highest_cost);
                }
            }
        }
        for queue in &mut self.buckets[bucket..] {
            queue.clear();
        }
        finish(problem, self.cost_columns(bound))
    }

    #[inline(always)]
    fn offer(&mut self, index: usize, cost: SlabCost) {
        if cost < self.costs[index] {
            self.costs[index] = cost;
            self.buckets[usize::from(cost) / BUCKET_WIDTH].push((index as u32, cost));
        }
    }

    /// Follows backwards every move that ends at a node of the batch.
    fn settle<const HAS_LAYERS: bool>(&mut self, batch: &[(u32, SlabCost)]) {
        let strides = self.problem.graph.strides();
        let row_stride = self.row_stride;
        let layer_stride = self.layer_stride;
        let step = |(dx, dz): (i32, i32)| (dx as isize + dz as isize * row_stride as isize) as usize;
        let (sides, corners) = (SIDES.map(step), CORNERS.map(step));
        let mut gains = [(0, 0); 32];
        for (position, &(b, cost)) in batch.iter().enumerate() {
            if HAS_LAYERS && let Some(&(ahead, _)) = batch.get(position + PREFETCH_DISTANCE_NODES) {
                let ahead = ahead as usize;
                prefetch(&self.flat[ahead]);
                prefetch(&self.vertical[ahead]);
                for layer in [ahead - layer_stride, ahead, ahead + layer_stride] {
                    for at in [layer - row_stride, layer, layer + row_stride] {
                        prefetch(&self.costs[at]);
                    }
                }
            }
            let b = b as usize;
            if self.costs[b] != cost {
                continue;
            }
            let costs = &mut self.costs[..];
            let flat = self.flat[b];
            let mut count = 0;
            // Every offer is written, and only one that improves a cost is counted, which needs no branch.
            // Offers have 32 bits, so an offer of CLOSED or more improves nothing.
            let mut relax = |a: usize, offer: u32| {
                gains[count % 32] = (a as u32, offer as SlabCost);
                count += usize::from(offer < costs[a].into());
            };
            let cost = u32::from(cost);
            let entered = cost + u32::from(flat.enter);
            // A missing move sets a bit above the low 16, which makes its offer more than CLOSED.
            let shut = u32::from(!flat.moves) << 16;
            for d in 0..4 {
                relax(b.wrapping_sub(sides[d]), (entered + u32::from(strides.level)) | shut & 0x1_0000 << d);
                relax(
                    b.wrapping_sub(corners[d]),
                    (entered + u32::from(strides.diagonal)) | shut & 0x10_0000 << d,
                );
            }
            let mut drops = 0;
            if HAS_LAYERS {
                let node = &self.vertical[b];
                relax(b - layer_stride, cost + u32::from(node.rise));
                relax(b + layer_stride, cost + u32::from(node.sink));
                for (d, side) in sides.into_iter().enumerate() {
                    relax((b - layer_stride).wrapping_sub(side), cost + u32::from(node.up[d]));
                    relax((b + layer_stride).wrapping_sub(side), cost + u32::from(node.down[d]));
                }
                drops = node.drops;
            }
            for &(a, offer) in &gains[..count] {
                self.costs[a as usize] = offer;
                self.buckets[usize::from(offer) / BUCKET_WIDTH].push((a, offer));
            }
            while drops != 0 {
                let bit = drops.trailing_zeros() as usize;
                let offer = (entered + u32::from(strides.down)).min(CLOSED.into());
                self.offer(
                    (b + (bit / 4 + 2) * layer_stride).wrapping_sub(sides[bit % 4]),
                    offer as SlabCost,
                );
                drops &= drops - 1;
            }
            if flat.linked {
                for link in 0..self.links[&b].len() {
                    let (a, price) = self.links[&b][link];
                    self.offer(a, price.saturating_add(cost as SlabCost));
                }
            }
        }
    }

    /// Copies out the slabs that have a cost within the bound.
    fn cost_columns(&self, bound: SlabCost) -> Vec<CostColumn> {
        let layer = |column: usize, level: usize| {
            let first = self.index(self.extent.origin(column, level));
            let mut layer = Layer::filled(CLOSED);
            for (z, row) in layer.0.iter_mut().enumerate() {
                row.copy_from_slice(&self.costs[first + z * self.row_stride..][..16]);
            }
            let least = layer.0.as_flattened().iter().copied().fold(CLOSED, SlabCost::min);
            if least <= bound { Some((level, layer)) } else { None }
        };
        let layers = |column| {
            let layers: Vec<_> = (0..self.extent.levels).filter_map(|level| layer(column, level)).collect();
            CostColumn::of(layers.iter().map(|(level, layer)| (*level, &layer.0[..])))
        };
        (0..self.extent.columns()).map(layers).collect()
    }
}
