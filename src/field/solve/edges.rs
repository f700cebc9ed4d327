//! The moves from one node, read from the slabs one by one.

use super::solution::Solution;
use crate::field::graph::{CLOSED, CORNERS, DIAGONAL, DOWN, Graph, LEVEL, SIDES, Slab, SlabCost, UP};
use crate::space::Cell;

fn slab_at(graph: &dyn Graph, cell: Cell) -> Option<&Slab> {
    graph.stack(cell.section()).map(|stack| &*stack[(cell.y & 15) as usize])
}

/// Returns the cost of the cheapest path from `a` whose first move ends on a node that costs less than `below`.
/// The result may be more than a slab can hold. As in the table of moves at [`Slab`], a move goes from `a` to `b`.
pub fn cheapest_path_cost(graph: &dyn Graph, solution: &Solution, a: Cell, below: SlabCost) -> Option<u32> {
    let slab = slab_at(graph, a)?;
    let strides = graph.strides();
    let mut best = None;
    // The price is a function of the slab of `b`. Fetching that slab may classify it, so the cost is checked first.
    let mut offer = |b: Cell, price: &dyn Fn(&Slab) -> SlabCost| {
        let cost_from_b = solution.cost(b);
        if cost_from_b >= below {
            return;
        }
        let Some(end) = slab_at(graph, b) else { return };
        let price = price(end);
        if price != CLOSED {
            best = Some(best.unwrap_or(u32::MAX).min(u32::from(price) + u32::from(cost_from_b)));
        }
    };
    let has = |bit: usize| slab.moves.at(a) >> bit & 1 != 0;
    offer(a.above(1), &|_| slab.rise.at(a));
    offer(a.below(1), &|_| slab.sink.at(a));
    for d in 0..4 {
        let mut enter = |b: Cell, before: &dyn Fn(&Slab) -> SlabCost| {
            offer(b, &|end| before(end).saturating_add(end.enter.at(b)));
        };
        let side = a.offset(SIDES[d].0, 0, SIDES[d].1);
        if has(LEVEL + d) {
            enter(side, &|_| strides.level);
        }
        if has(DIAGONAL + d) {
            enter(a.offset(CORNERS[d].0, 0, CORNERS[d].1), &|_| strides.diagonal);
        }
        if has(UP + d) {
            enter(side.above(1), &|_| strides.up.saturating_add(slab.head.at(a)));
        }
        if has(DOWN + d) {
            for drop in 1..=strides.max_drop.max(1) {
                enter(side.below(drop), &|end| match drop {
                    1 => strides.down.saturating_add(end.head.at(side)),
                    _ if drop <= end.shaft.at(side).into() => strides.down,
                    _ => CLOSED,
                });
            }
        }
    }
    for link in slab.links.iter().filter(|link| (link.x.into(), link.z.into()) == (a.x & 15, a.z & 15)) {
        offer(a.offset(link.dx.into(), link.dy.into(), link.dz.into()), &|_| link.cost);
    }
    best
}
