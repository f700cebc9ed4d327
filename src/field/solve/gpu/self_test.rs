//! A small problem that a device must get right before it is trusted with the horde.

use std::sync::Arc;

use super::device::Session;
use super::failure::Failure;
use super::search;
use crate::field::graph::{CLOSED, Graph, Layer, Link, Slab, Stack, Strides};
use crate::field::solve::{Instructions, Problem, cpu};
use crate::space::{Cell, CellBox, SectionPos};

struct Rubble(Stack);

impl Graph for Rubble {
    fn strides(&self) -> Strides {
        Strides { level: 10, diagonal: 14, up: 20, down: 14, max_drop: 3 }
    }

    fn stack(&self, _: SectionPos) -> Option<&Stack> {
        Some(&self.0)
    }

    fn is_classified(&self, _: SectionPos) -> bool {
        true
    }
}

/// Solves the problem on the device and on the CPU, and compares the results. This also makes a driver that
/// compiles lazily do so now, and not in the first real solve.
pub fn run(session: &Session) -> Result<(), Failure> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut up_to = |most: u16| Layer([[0; 16]; 16].map(|row| row.map(|_| rng.u16(1..=most))));
    let slab = Arc::new(Slab {
        enter: up_to(60),
        head: up_to(60),
        rise: up_to(200),
        sink: up_to(200),
        moves: up_to(u16::MAX),
        shaft: up_to(3),
        links: vec![Link { x: 0, z: 7, dx: -1, dy: -2, dz: 0, cost: 1 }],
    });
    let problem = Problem {
        graph: &Rubble(std::array::from_fn(|_| slab.clone())),
        bounds: CellBox { min: Cell::new(0, 0, 0), max: Cell::new(31, 3, 15) },
        goals: &[(Cell::new(14, 0, 7), 0)],
        hunters: &[Cell::new(20, 3, 9)],
        margin: 40,
        taper: 0,
        ceiling: CLOSED - 1,
    };
    let on_device = search::solve(session, &problem)?;
    let on_cpu = cpu::solve(&problem, Instructions::best(), 1);
    if on_device != on_cpu {
        return Err("it got a trial field wrong".into());
    }
    Ok(())
}
