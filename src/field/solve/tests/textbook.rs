//! The specification as code: a heap Dijkstra over a list of moves, which shares nothing with the solvers.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::sample::Sample;
use crate::field::graph::{CLOSED, CORNERS, DIAGONAL, DOWN, LEVEL, Layer, SIDES, Slab, UP};
use crate::field::solve::Solution;
use crate::space::{Cell, CellBox};

fn slab(sample: &Sample, cell: Cell) -> Option<&Slab> {
    if !sample.bounds.contains(cell) {
        return None;
    }
    let stack = sample.stacks.get(&cell.section())?;
    Some(&stack[(cell.y & 15) as usize])
}

/// Lists the moves from `a` with their costs, by the table in the documentation of [`Slab`].
pub fn moves(sample: &Sample, a: Cell) -> Vec<(Cell, u32)> {
    let Some(here) = slab(sample, a) else { return Vec::new() };
    let read = |cell: Cell, layer: fn(&Slab) -> &Layer| {
        u32::from(slab(sample, cell).map_or(0, |s| layer(s).at(cell)))
    };
    let (enter, head) = (|cell| read(cell, |s| &s.enter), |cell| read(cell, |s| &s.head));
    let strides = sample.strides;
    let mut found = vec![(a.above(1), read(a, |s| &s.rise)), (a.below(1), read(a, |s| &s.sink))];
    for d in 0..4 {
        let mut add = |group: usize, b: Cell, stride: u16, more: u32| {
            if here.moves.at(a) >> (group + d) & 1 != 0 {
                found.push((b, u32::from(stride) + more + enter(b)));
            }
        };
        let side = a.offset(SIDES[d].0, 0, SIDES[d].1);
        add(LEVEL, side, strides.level, 0);
        add(DIAGONAL, a.offset(CORNERS[d].0, 0, CORNERS[d].1), strides.diagonal, 0);
        add(UP, side.above(1), strides.up, head(a));
        add(DOWN, side.below(1), strides.down, head(side.below(1)));
        for k in (2..=strides.max_drop).filter(|&k| k as u32 <= read(side.below(k), |s| &s.shaft)) {
            add(DOWN, side.below(k), strides.down, 0);
        }
    }
    for link in here.links.iter().filter(|link| (link.x.into(), link.z.into()) == (a.x & 15, a.z & 15)) {
        found.push((a.offset(link.dx.into(), link.dy.into(), link.dz.into()), link.cost.into()));
    }
    found.retain(|&(b, cost)| cost < CLOSED.into() && slab(sample, b).is_some());
    found
}

/// For each node, this map lists the start and the cost of every move that ends there.
type MovesInto = FxHashMap<Cell, Vec<(Cell, u32)>>;

fn moves_into(sample: &Sample) -> MovesInto {
    let mut into = MovesInto::default();
    for a in sample.bounds.cells() {
        for (b, cost) in moves(sample, a) {
            into.entry(b).or_default().push((a, cost));
        }
    }
    into
}

/// Returns the cost of every node that has a path to a goal, however expensive that is.
fn dijkstra(sample: &Sample, into: &MovesInto) -> FxHashMap<Cell, u32> {
    let goals = sample.goals.iter().filter(|(cell, _)| slab(sample, *cell).is_some());
    let mut heap: BinaryHeap<_> = goals.map(|&(cell, cost)| Reverse((u32::from(cost), cell))).collect();
    let mut costs = FxHashMap::default();
    while let Some(Reverse((cost, b))) = heap.pop() {
        if let Entry::Vacant(entry) = costs.entry(b) {
            entry.insert(cost);
            let starts = into.get(&b).into_iter().flatten().filter(|(a, _)| !costs.contains_key(a));
            heap.extend(starts.map(|&(a, more)| Reverse((cost + more, a))));
        }
    }
    costs
}

/// Removes the costs that lie above the bound or above the horizon.
fn cut_to_horizon(sample: &Sample, hunters: &[&Cell], bound: u32, costs: &mut FxHashMap<Cell, u32>) {
    let peak_of =
        |&cell: &&Cell| Some((cell.section().cells(), *costs.get(cell).filter(|&&cost| cost <= bound)?));
    // The horizon is level if there is no hunter, or if any hunter is past the bound.
    let peaks: Option<Vec<_>> = hunters.iter().map(peak_of).collect();
    let peaks = peaks.filter(|peaks| !peaks.is_empty());
    costs.retain(|cell, cost| {
        let is_under = |&(CellBox { min, max }, peak): &(CellBox, u32)| {
            let apart =
                (cell.x - cell.x.clamp(min.x, max.x)).abs().max((cell.z - cell.z.clamp(min.z, max.z)).abs());
            *cost + apart as u32 * u32::from(sample.taper) <= peak + u32::from(sample.margin)
        };
        *cost <= bound && peaks.as_ref().is_none_or(|peaks| peaks.iter().any(is_under))
    });
}

pub fn assert_solves(sample: &Sample, solution: &Solution, name: &str) {
    let bounds = sample.bounds;
    let into = moves_into(sample);
    let mut costs = dijkstra(sample, &into);
    let hunters: Vec<_> = sample.hunters.iter().filter(|&&cell| bounds.contains(cell)).collect();
    let highest_cost = hunters.iter().map(|cell| costs.get(cell).map_or(u32::MAX, |&cost| cost)).max();
    let bound =
        highest_cost.unwrap_or(u32::MAX).saturating_add(sample.margin.into()).min(sample.ceiling.into());
    cut_to_horizon(sample, &hunters, bound, &mut costs);

    assert_eq!(u32::from(solution.bound), bound, "bound of {name}");
    for cell in bounds.grown(1, 1).cells() {
        assert_eq!(
            solution.cost(cell),
            costs.get(&cell).map_or(CLOSED, |&cost| cost as u16),
            "{cell:?} of {name}"
        );
    }
    let cut = costs.keys().flat_map(|b| into.get(b)).flatten().any(|(a, _)| !costs.contains_key(a));
    let stranded = hunters.iter().any(|cell| !costs.contains_key(cell));
    assert_eq!(solution.exhausted, stranded && !cut, "exhaustion of {name}");
    let inner: CellBox = bounds.grown(-1, if bounds.min.y == bounds.max.y { 0 } else { -1 });
    assert_eq!(solution.met_edge, costs.keys().any(|&cell| !inner.contains(cell)), "edge of {name}");
    let slabs: rustc_hash::FxHashSet<_> = costs.keys().map(|cell| (cell.section(), cell.y)).collect();
    assert_eq!(solution.slabs(), slabs.len(), "slabs of {name}");
}
