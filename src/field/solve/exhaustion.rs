//! Whether a search ran out of nodes. That tells "there is no path" from "the path is unknown".

use rustc_hash::FxHashMap;

use super::edges::cheapest_path_cost;
use super::solution::Solution;
use crate::field::graph::{CLOSED, CORNERS, Graph, Layer, SIDES};

/// This set has one bit for each node of a slab. The index is `z`, and the bit is `x`.
type NodeBits = [u16; 16];
/// A slab is identified by its column and its level.
type SlabKey = (usize, usize);

/// Returns whether any move leads from a node without a cost to a node with a cost.
pub fn has_move_into(graph: &dyn Graph, solution: &Solution) -> bool {
    let max_drop = graph.strides().max_drop.max(1);
    fringe(solution, max_drop).into_iter().any(|((column, level), starts)| {
        let origin = solution.extent.origin(column, level);
        let nodes = (0..256).filter(|index| starts[index / 16] >> (index % 16) & 1 != 0);
        let mut cells = nodes.map(|index| origin.offset(index as i32 % 16, 0, index as i32 / 16));
        cells.any(|cell| cheapest_path_cost(graph, solution, cell, CLOSED).is_some())
    })
}

/// Returns the nodes that have no cost, and are near enough to a node with a cost that a move might lead there.
fn fringe(solution: &Solution, max_drop: i32) -> FxHashMap<SlabKey, NodeBits> {
    let extent = &solution.extent;
    let mut known = FxHashMap::default();
    for (column, layers) in solution.columns.iter().enumerate() {
        known.extend(layers.layers().map(|(level, layer)| ((column, level), nodes_with_a_cost(layer))));
    }
    let mut fringe = FxHashMap::<SlabKey, NodeBits>::default();
    for (&(column, level), ends) in &known {
        for side in [(0, 0)].into_iter().chain(SIDES).chain(CORNERS) {
            let Some(column) = extent.beside(column, side) else { continue };
            let near = within_a_step(ends, side);
            // A diagonal move stays on its level.
            let start_heights = if CORNERS.contains(&side) { 0..=0 } else { -1..=max_drop };
            for level in start_heights.filter_map(|dy| extent.above(level, dy)) {
                let with_cost = known.get(&(column, level)).unwrap_or(&[0; 16]);
                let starts: NodeBits = std::array::from_fn(|z| near[z] & !with_cost[z]);
                if starts != [0; 16] {
                    let all = fringe.entry((column, level)).or_default();
                    *all = std::array::from_fn(|z| all[z] | starts[z]);
                }
            }
        }
    }
    fringe
}

fn nodes_with_a_cost(layer: &Layer) -> NodeBits {
    layer.0.map(|row| (0..16).fold(0, |bits, x| bits | u16::from(row[x] != CLOSED) << x))
}

/// Looks at the slab that lies `(dx, dz)` slabs from the slab of `ends`, and returns its nodes that are at most
/// one step from `ends` in x and z.
fn within_a_step(ends: &NodeBits, (dx, dz): (i32, i32)) -> NodeBits {
    let row = |z: i32| usize::try_from(z + dz * 16).ok().and_then(|z| ends.get(z)).map_or(0, |&bits| bits);
    std::array::from_fn(|z| {
        let bits = row(z as i32 - 1) | row(z as i32) | row(z as i32 + 1);
        match dx {
            0 => bits | bits << 1 | bits >> 1,
            1 => bits >> 15,
            _ => bits << 15,
        }
    })
}
