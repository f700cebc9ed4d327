//! A problem that resembles the benchmark's in size and terrain, made without a classifier.

use std::sync::Arc;

use crate::field::graph::{Layer, Slab};
use crate::field::solve::tests::sample::{STRIDES, Sample};
use crate::space::{Cell, CellBox};

const ENTER_ROCK_COST: u16 = 120;
const ENTER_MID_AIR_COST: u16 = 100;
const HUNTERS: usize = 1000;
/// The hunters stand within this distance of the goal, along each axis.
const SPREAD_BLOCKS: i32 = 64;

/// Returns the node that stands on the ground.
fn surface(x: i32, z: i32) -> Cell {
    let wave = |at: i32, length: i32| (at.rem_euclid(length) - length / 2).abs();
    Cell::new(x, 60 + wave(x, 70) / 3 + wave(z + x / 2, 46) / 4, z)
}

fn slab(origin: Cell) -> Slab {
    let price = |dy: i32, in_air: u16| {
        let of = |node: Cell| match node.y - surface(node.x, node.z).y {
            ..0 => ENTER_ROCK_COST,
            0 => 0,
            1.. => in_air,
        };
        Layer(std::array::from_fn(|z| std::array::from_fn(|x| of(origin.offset(x as i32, dy, z as i32)))))
    };
    let upright = |dy| Layer(price(dy, ENTER_MID_AIR_COST).0.map(|row| row.map(|enter| enter + 20)));
    Slab {
        enter: price(0, ENTER_MID_AIR_COST),
        head: price(2, 0),
        rise: upright(1),
        sink: upright(-1),
        moves: Layer::filled(u16::MAX),
        ..Slab::closed()
    }
}

/// Returns a problem of 192 x 64 x 192 nodes, with the goal in the middle and hunters on the ground around it.
pub fn hills() -> Sample {
    let bounds = CellBox { min: Cell::new(-96, 38, -96), max: Cell::new(95, 101, 95) };
    let stack = |origin: Cell| std::array::from_fn(|y| Arc::new(slab(origin.above(y as i32))));
    let mut rng = fastrand::Rng::with_seed(1);
    Sample {
        stacks: bounds.sections().map(|section| (section, stack(section.origin()))).collect(),
        goals: vec![(surface(0, 0), 0)],
        hunters: (0..HUNTERS)
            .map(|_| {
                surface(rng.i32(-SPREAD_BLOCKS..=SPREAD_BLOCKS), rng.i32(-SPREAD_BLOCKS..=SPREAD_BLOCKS))
            })
            .collect(),
        margin: 60,
        taper: STRIDES.least(),
        ..Sample::open_floors(bounds)
    }
}
