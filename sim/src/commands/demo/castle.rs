//! The demo's terrain: wooded hills around a moat, a curtain wall and a keep, centred on the origin.

use fastrand::Rng;
use hordeflow::space::{Cell, CellBox};

use crate::scenario::Fill;

/// The y of the level ground's top block.
const LEVEL: i32 = 63;
const BEDROCK: i32 = LEVEL - 8;
/// Blocks from the middle to the edge of the land, the curtain wall and the keep's wall.
const LAND: i32 = 48;
const WALL: i32 = 12;
const KEEP: i32 = 4;
const MOAT: std::ops::Range<f64> = 18.0..22.0;
/// The keep's roof, where the player stands.
pub const LOOKOUT: Cell = Cell::new(0, LEVEL + 8, 0);
/// Each hill's x, z, radius and height.
const HILLS: [(f64, f64, f64, f64); 7] = [
    (-38.0, -36.0, 17.0, 13.0),
    (-2.0, -46.0, 13.0, 9.0),
    (38.0, -34.0, 14.0, 8.0),
    (-47.0, 2.0, 12.0, 8.0),
    (44.0, 8.0, 12.0, 4.0),
    (-32.0, 40.0, 14.0, 5.0),
    (34.0, 44.0, 12.0, 3.0),
];
const TREES: usize = 46;

/// Distance from the middle, by which a circle is a rounded square.
fn radius(x: i32, z: i32) -> f64 {
    f64::from(x.pow(4) + z.pow(4)).sqrt().sqrt()
}

/// The y of a column's top block.
pub fn ground(x: i32, z: i32) -> i32 {
    let hill = |&(cx, cz, width, height): &(f64, f64, f64, f64)| {
        height * (-((f64::from(x) - cx).hypot(f64::from(z) - cz) / width).powi(2)).exp()
    };
    let wild = ((radius(x, z) - MOAT.end - 1.0) / 9.0).clamp(0.0, 1.0);
    LEVEL + (HILLS.iter().map(hill).sum::<f64>() * wild) as i32
}

/// No tree grows near one of the `clearings`.
pub fn build(clearings: &[(i32, i32)]) -> Vec<Fill> {
    let mut plan = Plan { rows: Vec::new(), random: Rng::with_seed(7) };
    plan.land();
    plan.woods(clearings);
    plan.walls();
    plan.keep();
    plan.rows
}

struct Plan {
    rows: Vec<Fill>,
    random: Rng,
}

impl Plan {
    fn fill(&mut self, block: &str, [x, y, z]: [i32; 3], [u, v, w]: [i32; 3]) {
        let cells = CellBox::spanning(Cell::new(x, y, z), Cell::new(u, v, w));
        self.rows.push(Fill { block: block.to_owned(), cells });
    }

    /// A square around a column, from `low` to `high` above the level ground.
    fn square(&mut self, block: &str, (x, z): (i32, i32), reach: i32, low: i32, high: i32) {
        self.fill(block, [x - reach, LEVEL + low, z - reach], [x + reach, LEVEL + high, z + reach]);
    }

    fn land(&mut self) {
        self.fill("bedrock", [-LAND, BEDROCK, -LAND], [LAND - 1, BEDROCK, LAND - 1]);
        for (x, z) in (-LAND..LAND).flat_map(|x| (-LAND..LAND).map(move |z| (x, z))) {
            let (top, radius) = (ground(x, z) - LEVEL, radius(x, z));
            let soil = self.random.i32(2..4);
            self.square("stone", (x, z), 0, BEDROCK + 1 - LEVEL, top - soil);
            self.square("dirt", (x, z), 0, top - soil + 1, top);
            if MOAT.contains(&radius) {
                self.square("water", (x, z), 0, -3, 0);
            } else if (MOAT.start - 0.8..MOAT.end + 1.0).contains(&radius) {
                self.square("sand", (x, z), 0, 0, 0);
            } else if z > KEEP && (x - (z - 24).max(0).pow(2) / 40).abs() <= 1 {
                self.square("dirt_path", (x, z), 0, top, top);
            } else {
                self.square("grass_block", (x, z), 0, top, top);
                let plants = ["short_grass", "short_grass", "short_grass", "poppy", "dandelion"];
                if let Some(plant) = plants.get(self.random.usize(..110)) {
                    self.square(plant, (x, z), 0, top + 1, top + 1);
                }
            }
        }
    }

    fn woods(&mut self, clearings: &[(i32, i32)]) {
        let mut trees = Vec::new();
        for _ in 0..TREES * 4 {
            let (x, z) = (self.random.i32(3 - LAND..LAND - 3), self.random.i32(3 - LAND..LAND - 3));
            let is_near = |places: &[(i32, i32)], gap: i32| {
                places.iter().any(|(u, v)| (x - u).pow(2) + (z - v).pow(2) < gap * gap)
            };
            let is_wild = radius(x, z) > MOAT.end + 8.0 && ground(x, z) > LEVEL;
            if is_wild && trees.len() < TREES && !is_near(clearings, 11) && !is_near(&trees, 6) {
                trees.push((x, z));
                self.tree(x, z);
            }
        }
    }

    fn tree(&mut self, x: i32, z: i32) {
        let kind = if self.random.u8(..4) == 0 { "birch" } else { "oak" };
        let (foot, leaves) = (ground(x, z) + 1, format!("{kind}_leaves"));
        let crown = foot + self.random.i32(3..5);
        for (dx, dz, low, high) in [(2, 1, 0, 1), (1, 2, 0, 1), (1, 1, 2, 2), (1, 0, 3, 3), (0, 1, 3, 3)] {
            self.fill(&leaves, [x - dx, crown + low, z - dz], [x + dx, crown + high, z + dz]);
        }
        self.fill(&format!("{kind}_log"), [x, foot, z], [x, crown + 1, z]);
    }

    /// The rim of a square: a wall up to `high`, with battlements on it.
    fn rampart(&mut self, (cx, cz): (i32, i32), reach: i32, low: i32, high: i32) {
        let rim = (-reach..reach).flat_map(|n| [(n, -reach), (reach, n), (-n, reach), (-reach, -n)]);
        for (x, z) in rim {
            for y in low..=high + i32::from((x + z) % 2 == 0) {
                let block =
                    if self.random.i32(0..y * 4 + 1) == 0 { "mossy_stone_bricks" } else { "stone_bricks" };
                self.square(block, (cx + x, cz + z), 0, y, y);
            }
        }
    }

    fn walls(&mut self) {
        self.rampart((0, 0), WALL, 0, 4);
        for corner in [(-WALL, -WALL), (WALL, -WALL), (-WALL, WALL), (WALL, WALL)] {
            self.square("stone_bricks", corner, 1, 0, 7);
            self.square("dark_oak_planks", corner, 2, 7, 7);
            (0..3).for_each(|step| self.square("red_terracotta", corner, 2 - step, 8 + step, 8 + step));
        }
        self.fill("iron_bars[east=true,west=true]", [-1, LEVEL + 1, WALL], [1, LEVEL + 3, WALL]);
    }

    fn keep(&mut self) {
        let roof = LOOKOUT.y - 1 - LEVEL;
        self.square("spruce_planks", (0, 0), KEEP - 1, 0, 0);
        self.square("spruce_planks", (0, 0), KEEP - 1, roof, roof);
        self.rampart((0, 0), KEEP, 0, roof);
        for (x, z) in [(-2, KEEP), (2, KEEP), (KEEP, 0), (-KEEP, 0)] {
            self.square("glass", (x, z), 0, 4, 5);
        }
        self.square("oak_door[facing=north]", (0, KEEP), 0, 1, 1);
        self.square("oak_door[facing=north,half=upper]", (0, KEEP), 0, 2, 2);
    }
}
