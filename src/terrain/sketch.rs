//! Small worlds for unit tests.

use super::Mirror;
use crate::contract::{
    BlockChange, BlockTraits, Body, Fluid, Harm, Observation, PackedSection, Prey, StateId,
};
use crate::space::{Aabb, Cell, CellBox, Vec3};

pub const AIR: StateId = StateId(0);
pub const STONE: StateId = StateId(1);
pub const DIRT: StateId = StateId(2);
pub const BEDROCK: StateId = StateId(3);
pub const WATER: StateId = StateId(4);
pub const LAVA: StateId = StateId(5);
pub const GRAVEL: StateId = StateId(6);
pub const LADDER: StateId = StateId(15);

/// Returns an adult zombie that stands at the origin.
pub fn zombie() -> Body {
    Body {
        at: Vec3::new(0.5, 64.0, 0.5),
        width: 0.6,
        height: 1.95,
        eye: 1.74,
        on_ground: true,
        ..Body::default()
    }
}

pub fn player_at(x: i32) -> Prey {
    Prey {
        at: Cell::new(x, 64, 0).foot(),
        width: 0.6,
        height: 1.8,
        eye: 1.62,
        on_ground: true,
        ..Prey::default()
    }
}

/// Returns the states above in order, then one of each other sort of block.
pub fn states() -> Vec<BlockTraits> {
    let cube = || BlockTraits::cube(0.5, false);
    let shaped = |min: [f64; 3], max: [f64; 3]| {
        let point = |[x, y, z]: [f64; 3]| Vec3::new(x, y, z) * (1.0 / 16.0);
        BlockTraits { boxes: vec![Aabb { min: point(min), max: point(max) }], ..cube() }
    };
    let fluid = |fluid| BlockTraits { fluid, hardness: 100.0, ..Default::default() };
    let plant = || BlockTraits { replaceable: false, ..Default::default() };
    let sheet = || shaped([0.0; 3], [3.0, 16.0, 16.0]);
    vec![
        BlockTraits::default(),
        BlockTraits::cube(1.5, true),
        cube(),
        BlockTraits::cube(-1.0, false),
        fluid(Fluid::Water),
        fluid(Fluid::Lava),
        BlockTraits { falls: true, ..BlockTraits::cube(0.6, false) },
        shaped([0.0; 3], [16.0, 8.0, 16.0]),
        shaped([6.0, 0.0, 6.0], [10.0, 24.0, 10.0]),
        shaped([0.0; 3], [16.0, 1.0, 16.0]),
        shaped([0.0; 3], [16.0, 9.0, 16.0]),
        shaped([0.0, 8.0, 0.0], [16.0; 3]),
        shaped([0.0, 4.0, 4.0], [5.0, 12.0, 12.0]),
        sheet(),
        BlockTraits { upper_half: true, ..sheet() },
        BlockTraits { climbable: true, ..sheet() },
        BlockTraits { hatch: true, ..sheet() },
        BlockTraits { climbable: true, ..Default::default() },
        BlockTraits { climbable: true, platform: true, ..plant() },
        BlockTraits { harm: Harm::Tread, ..cube() },
        BlockTraits { harm: Harm::Touch, ..plant() },
        BlockTraits { sticky: true, pace: 0.4, ..cube() },
        BlockTraits { protected: true, ..cube() },
        BlockTraits { fluid: Fluid::Water, ..cube() },
        BlockTraits { pace: 0.25, ..plant() },
        BlockTraits { toll: 40, ..plant() },
        BlockTraits { toll: 500, ..cube() },
        plant(),
        shaped([0.0; 3], [16.0, 15.0, 16.0]),
        BlockTraits { flows: true, ..fluid(Fluid::Water) },
    ]
}

/// Returns a world of 64 x 64 blocks around the origin, with stone up to y = 63 and air up to 111.
pub fn flatland() -> Mirror {
    let known = CellBox::spanning(Cell::new(-32, 32, -32), Cell::new(31, 111, 31));
    let sections = known.sections().map(|at| PackedSection {
        at,
        palette: vec![if at.y < 4 { STONE } else { AIR }],
        bits: 0,
        words: Vec::new(),
    });
    let mut mirror = Mirror::default();
    for (state, traits) in (0..).map(StateId).zip(states()) {
        mirror.describe(state, &traits);
    }
    mirror.take(&Observation { sections: sections.collect(), ..Default::default() });
    mirror
}

pub fn fill(mirror: &mut Mirror, to: StateId, [x, y, z]: [i32; 3], [x2, y2, z2]: [i32; 3]) {
    let cells = CellBox::spanning(Cell::new(x, y, z), Cell::new(x2, y2, z2)).cells();
    mirror.take(&Observation {
        changes: cells.map(|at| BlockChange { at, to }).collect(),
        ..Default::default()
    });
}
