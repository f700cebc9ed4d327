//! A bucket-queue Dijkstra: the yardstick for the solvers, so it is written to be fast.
//!
//! Costs lie in one flat array with a rim of zeros, which no offer beats, so a neighbour takes one compare
//! and no test of bounds. The graph is read only for the neighbours that would gain.

use rustc_hash::FxHashMap;

use super::extent::Extent;
use super::solution::Pile;
use super::{NO_NODES, Problem, Solution};
use crate::field::graph::{
    CLOSED, CORNERS, Cost, DIAGONAL, DOWN, Graph, LEVEL, Layer, SIDES, Slab, Strides, UP,
};
use crate::space::Cell;

/// Less than a usual stride. A cheaper move only puts its node in the bucket at hand again.
const BUCKET: usize = 8;

/// Keeps its memory from one solve to the next.
#[derive(Default)]
pub struct Dijkstra {
    costs: Vec<Cost>,
    buckets: Vec<Vec<Entry>>,
}

/// A node, counted from the lowest corner of the bounds, and its cost when it was queued.
#[derive(Clone, Copy)]
struct Entry {
    x: u16,
    level: u16,
    z: u16,
    cost: Cost,
}

#[derive(Clone, Copy, Default)]
struct Tile<'a> {
    /// `None` until it is fetched.
    slab: Option<&'a Slab>,
    /// A bit for each of the 3 x 3 columns around whose slabs in reach of this one have been fetched.
    surveyed: u16,
    linked_to: bool,
}

struct Search<'a, 'm> {
    graph: &'a dyn Graph,
    extent: Extent,
    strides: Strides,
    max_drop: i32,
    /// Steps through `costs` along z and y.
    row: usize,
    floor: usize,
    costs: &'m mut [Cost],
    buckets: &'m mut [Vec<Entry>],
    tiles: Vec<Tile<'a>>,
    /// The starts and costs of the links that end at each node.
    links: FxHashMap<usize, Vec<Entry>>,
}

impl Dijkstra {
    pub fn solve(&mut self, problem: &Problem<'_>) -> Solution {
        let mut search = self.begin(problem);
        let extent = search.extent;
        let place = |cell: Cell| problem.bounds.contains(cell).then(|| entry(&extent, cell, 0));
        for (cell, cost) in problem.starts() {
            search.offer(entry(&extent, cell, cost));
        }
        let mut waiting: Vec<usize> =
            problem.hunters.iter().filter_map(|&cell| place(cell)).map(|at| search.index(at)).collect();
        let (mut bound, mut dearest, mut bucket) = (problem.bound(CLOSED), 0, 0);
        let mut batch = Vec::new();
        while bucket * BUCKET <= bound.into() {
            while !search.buckets[bucket].is_empty() {
                std::mem::swap(&mut batch, &mut search.buckets[bucket]);
                batch.drain(..).for_each(|entry| search.settle(entry));
            }
            bucket += 1;
            while let Some(hunter) = waiting.pop_if(|at| usize::from(search.costs[*at]) < bucket * BUCKET) {
                dearest = dearest.max(search.costs[hunter]);
                if waiting.is_empty() {
                    bound = problem.bound(dearest);
                }
            }
        }
        Solution::finish(problem, search.piles())
    }

    fn begin<'a>(&mut self, problem: &Problem<'a>) -> Search<'a, '_> {
        let extent = Extent::of(problem.bounds);
        let max_drop = problem.graph.strides().max_drop.max(1);
        let (wide, deep) = (extent.wide * 16, extent.deep * 16);
        let (row, floor) = (wide + 2, (wide + 2) * (deep + 2));
        self.costs.clear();
        self.costs.resize(floor * (1 + extent.levels + max_drop as usize), 0);
        for (level, z) in (1..=extent.levels).flat_map(|level| (1..=deep).map(move |z| (level, z))) {
            self.costs[level * floor + z * row + 1..][..wide].fill(CLOSED);
        }
        self.buckets.resize_with(usize::from(CLOSED) / BUCKET + 1, Vec::new);
        self.buckets.iter_mut().for_each(Vec::clear);
        Search {
            graph: problem.graph,
            extent,
            max_drop,
            row,
            floor,
            costs: &mut self.costs,
            buckets: &mut self.buckets,
            tiles: vec![Tile::default(); extent.columns() * extent.levels],
            links: FxHashMap::default(),
            strides: problem.graph.strides(),
        }
    }
}

fn entry(extent: &Extent, cell: Cell, cost: Cost) -> Entry {
    let min = extent.bounds.min;
    Entry { x: (cell.x - min.x) as u16, level: (cell.y - min.y) as u16, z: (cell.z - min.z) as u16, cost }
}

impl Entry {
    #[inline(always)]
    fn moved(self, dx: i32, dy: i32, dz: i32, cost: Cost) -> Self {
        let step = |from: u16, by: i32| from.wrapping_add(by as u16);
        Self { x: step(self.x, dx), level: step(self.level, dy), z: step(self.z, dz), cost }
    }

    #[inline(always)]
    fn of(self, layer: &Layer) -> u16 {
        layer.0[usize::from(self.z & 15)][usize::from(self.x & 15)]
    }
}

impl<'a> Search<'a, '_> {
    #[inline(always)]
    fn index(&self, at: Entry) -> usize {
        (usize::from(at.level) + 1) * self.floor + (usize::from(at.z) + 1) * self.row + usize::from(at.x) + 1
    }

    #[inline(always)]
    fn tile(&self, at: Entry) -> usize {
        (usize::from(at.z >> 4) * self.extent.wide + usize::from(at.x >> 4)) * self.extent.levels
            + usize::from(at.level)
    }

    #[inline(always)]
    fn slab(&self, at: Entry) -> &'a Slab {
        self.tiles[self.tile(at)].slab.unwrap_or(&NO_NODES)
    }

    #[inline(always)]
    fn offer(&mut self, to: Entry) {
        let index = self.index(to);
        if to.cost < self.costs[index] {
            self.costs[index] = to.cost;
            self.buckets[usize::from(to.cost) / BUCKET].push(to);
        }
    }

    /// Offers the node `by` away from `b` the cost `least` plus what `extra` reads from that node's slab.
    #[inline(always)]
    fn reach(
        &mut self,
        (b, index): (Entry, usize),
        (dx, dy, dz): (i32, i32, i32),
        least: Cost,
        extra: impl Fn(Entry, &Slab) -> Cost,
    ) {
        let step = dx as isize + dy as isize * self.floor as isize + dz as isize * self.row as isize;
        let index = index.wrapping_add_signed(step);
        let held = self.costs[index];
        if least < held {
            let a = b.moved(dx, dy, dz, 0);
            let cost = least.saturating_add(extra(a, self.slab(a)));
            if cost < held {
                self.costs[index] = cost;
                self.buckets[usize::from(cost) / BUCKET].push(Entry { cost, ..a });
            }
        }
    }

    /// Follows every move that ends at `b` backwards.
    #[inline(always)]
    fn settle(&mut self, b: Entry) {
        let index = self.index(b);
        if self.costs[index] != b.cost {
            return;
        }
        let (tile, from) = (self.tile(b), (b, index));
        let rim = |at: u16| u16::from(at & 15 == 0) | 2 | u16::from(at & 15 == 15) << 2;
        let around = rim(b.x) * (u16::from(b.z & 15 == 0) | 8 | u16::from(b.z & 15 == 15) << 6);
        if around & !self.tiles[tile].surveyed != 0 {
            self.survey(tile, around);
        }
        let (slab, strides) = (self.slab(b), self.strides);
        let entered = b.cost.saturating_add(b.of(&slab.enter));
        let gate = |bit: usize| move |a: Entry, slab: &Slab| (a.of(&slab.moves) >> bit & 1).wrapping_sub(1);
        let (level, diagonal) =
            (entered.saturating_add(strides.level), entered.saturating_add(strides.diagonal));
        for (d, (dx, dz)) in SIDES.into_iter().enumerate() {
            self.reach(from, (-dx, 0, -dz), level, gate(LEVEL + d));
        }
        for (d, (dx, dz)) in CORNERS.into_iter().enumerate() {
            self.reach(from, (-dx, 0, -dz), diagonal, gate(DIAGONAL + d));
        }
        if self.extent.levels > 1 {
            let (up, down) = (entered.saturating_add(strides.up), entered.saturating_add(strides.down));
            let stoop = down.saturating_add(b.of(&slab.head));
            self.reach(from, (0, -1, 0), b.cost, |a, slab| a.of(&slab.rise));
            self.reach(from, (0, 1, 0), b.cost, |a, slab| a.of(&slab.sink));
            for (d, (dx, dz)) in SIDES.into_iter().enumerate() {
                self.reach(from, (-dx, -1, -dz), up, |a, slab| gate(UP + d)(a, slab) | a.of(&slab.head));
                self.reach(from, (-dx, 1, -dz), stoop, gate(DOWN + d));
            }
            for k in 2..=self.max_drop.min(b.of(&slab.shaft).into()) {
                for (d, (dx, dz)) in SIDES.into_iter().enumerate() {
                    self.reach(from, (-dx, k, -dz), down, gate(DOWN + d));
                }
            }
        }
        if self.tiles[tile].linked_to {
            for link in self.links.get(&index).cloned().unwrap_or_default() {
                self.offer(Entry { cost: b.cost.saturating_add(link.cost), ..link });
            }
        }
    }

    /// Fetches the slabs that can have a move into `tile`, in the columns of `around`.
    #[cold]
    fn survey(&mut self, tile: usize, around: u16) {
        let extent = self.extent;
        let (column, level) = (tile / extent.levels, tile % extent.levels);
        let missing = around & !self.tiles[tile].surveyed;
        for side in (0..9).filter(|bit| missing >> bit & 1 != 0).map(|bit| (bit % 3 - 1, bit / 3 - 1)) {
            let Some(column) = extent.beside(column, side) else { continue };
            let rises = if side.0 != 0 && side.1 != 0 { 0..=0 } else { -1..=self.max_drop };
            rises.filter_map(|dy| extent.above(level, dy)).for_each(|level| self.fetch(column, level));
        }
        self.tiles[tile].surveyed |= around;
    }

    fn fetch(&mut self, column: usize, level: usize) {
        let extent = self.extent;
        let tile = column * extent.levels + level;
        if self.tiles[tile].slab.is_some() {
            return;
        }
        let (section, place) = extent.section(column, level);
        let slab = self.graph.stack(section).map_or(&NO_NODES, |stack| &stack[place]);
        self.tiles[tile].slab = Some(slab);
        for link in &slab.links {
            let start = extent.origin(column, level).offset(link.x.into(), 0, link.z.into());
            let end = start.offset(link.dx.into(), link.dy.into(), link.dz.into());
            if extent.bounds.contains(end) {
                let end = entry(&extent, end, 0);
                let (index, tile) = (self.index(end), self.tile(end));
                self.links.entry(index).or_default().push(entry(&extent, start, link.cost));
                self.tiles[tile].linked_to = true;
            }
        }
    }

    /// Copies out the slabs in which a node was settled.
    fn piles(&self) -> Vec<Pile> {
        let extent = &self.extent;
        let layer = |column: usize, level: usize| {
            let first = self.index(entry(extent, extent.origin(column, level), 0));
            let mut layer = Box::new(Layer::filled(CLOSED));
            for (z, row) in layer.0.iter_mut().enumerate() {
                row.copy_from_slice(&self.costs[first + z * self.row..][..16]);
            }
            layer
        };
        let pile = |column: usize| {
            let tiles = self.tiles[column * extent.levels..][..extent.levels].iter().enumerate();
            tiles.map(|(level, tile)| (tile.surveyed != 0).then(|| layer(column, level))).collect()
        };
        (0..extent.columns()).map(pile).collect()
    }
}
