//! The demo's terrain: wooded hills around a moat, a curtain wall and a keep, centred on the origin.

use fastrand::Rng;
use hordeflow::space::{Cell, CellBox};

use crate::scenario::Fill;

/// The y of the level ground's top block.
const GROUND_Y: i32 = 63;
const BEDROCK_Y: i32 = GROUND_Y - 8;
/// Blocks from the middle to the edge of the land, the curtain wall and the keep's wall.
const LAND_RADIUS: i32 = 48;
const WALL_RADIUS: i32 = 12;
const KEEP_RADIUS: i32 = 4;
const MOAT_RADII: std::ops::Range<f64> = 18.0..22.0;
/// The keep's roof, where the player stands.
pub const LOOKOUT: Cell = Cell::new(0, GROUND_Y + 8, 0);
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
const MAX_TREES: usize = 46;

/// Returns the distance from the middle, in a measure whose circles are rounded squares.
fn radius(x: i32, z: i32) -> f64 {
    f64::from(x.pow(4) + z.pow(4)).sqrt().sqrt()
}

/// Returns the y of a column's top block.
pub fn ground(x: i32, z: i32) -> i32 {
    let hill = |&(cx, cz, width, height): &(f64, f64, f64, f64)| {
        height * (-((f64::from(x) - cx).hypot(f64::from(z) - cz) / width).powi(2)).exp()
    };
    let hilliness = ((radius(x, z) - MOAT_RADII.end - 1.0) / 9.0).clamp(0.0, 1.0);
    GROUND_Y + (HILLS.iter().map(hill).sum::<f64>() * hilliness) as i32
}

/// Returns the fills that make the terrain. No tree grows near one of the `clearings`.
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

    /// Fills a square around a column, from `low` to `high` above the level ground.
    fn square(&mut self, block: &str, (x, z): (i32, i32), reach: i32, low: i32, high: i32) {
        self.fill(block, [x - reach, GROUND_Y + low, z - reach], [x + reach, GROUND_Y + high, z + reach]);
    }

    fn land(&mut self) {
        self.fill(
            "bedrock",
            [-LAND_RADIUS, BEDROCK_Y, -LAND_RADIUS],
            [LAND_RADIUS - 1, BEDROCK_Y, LAND_RADIUS - 1],
        );
        for (x, z) in
            (-LAND_RADIUS..LAND_RADIUS).flat_map(|x| (-LAND_RADIUS..LAND_RADIUS).map(move |z| (x, z)))
        {
            let top = ground(x, z) - GROUND_Y;
            let radius = radius(x, z);
            let soil = self.random.i32(2..4);
            self.square("stone", (x, z), 0, BEDROCK_Y + 1 - GROUND_Y, top - soil);
            self.square("dirt", (x, z), 0, top - soil + 1, top);
            if MOAT_RADII.contains(&radius) {
                self.square("water", (x, z), 0, -3, 0);
            } else if (MOAT_RADII.start - 0.8..MOAT_RADII.end + 1.0).contains(&radius) {
                self.square("sand", (x, z), 0, 0, 0);
            } else if z > KEEP_RADIUS && (x - (z - 24).max(0).pow(2) / 40).abs() <= 1 {
                self.square("dirt_path", (x, z), 0, top, top);
            } else {
                self.square("grass_block", (x, z), 0, top, top);
                let plants = ["short_grass", "short_grass", "short_grass", "poppy", "dandelion"];
                // Most draws fall past the end of the list, so most columns stay bare.
                let draw = self.random.usize(..110);
                if let Some(plant) = plants.get(draw) {
                    self.square(plant, (x, z), 0, top + 1, top + 1);
                }
            }
        }
    }

    fn woods(&mut self, clearings: &[(i32, i32)]) {
        let mut trees = Vec::new();
        for _ in 0..MAX_TREES * 4 {
            let (x, z) = (
                self.random.i32(3 - LAND_RADIUS..LAND_RADIUS - 3),
                self.random.i32(3 - LAND_RADIUS..LAND_RADIUS - 3),
            );
            let is_near = |others: &[(i32, i32)], gap: i32| {
                others.iter().any(|(u, v)| (x - u).pow(2) + (z - v).pow(2) < gap * gap)
            };
            let is_wild = radius(x, z) > MOAT_RADII.end + 8.0 && ground(x, z) > GROUND_Y;
            if is_wild && trees.len() < MAX_TREES && !is_near(clearings, 11) && !is_near(&trees, 6) {
                trees.push((x, z));
                self.tree(x, z);
            }
        }
    }

    fn tree(&mut self, x: i32, z: i32) {
        let kind = if self.random.u8(..4) == 0 { "birch" } else { "oak" };
        let foot = ground(x, z) + 1;
        let leaves = format!("{kind}_leaves");
        let crown = foot + self.random.i32(3..5);
        for (dx, dz, low, high) in [(2, 1, 0, 1), (1, 2, 0, 1), (1, 1, 2, 2), (1, 0, 3, 3), (0, 1, 3, 3)] {
            self.fill(&leaves, [x - dx, crown + low, z - dz], [x + dx, crown + high, z + dz]);
        }
        self.fill(&format!("{kind}_log"), [x, foot, z], [x, crown + 1, z]);
    }

    /// Builds a wall along the rim of a square, up to `high` and with battlements on it.
    fn rampart(&mut self, (cx, cz): (i32, i32), reach: i32, low: i32, high: i32) {
        let rim = (-reach..reach).flat_map(|n| [(n, -reach), (reach, n), (-n, reach), (-reach, -n)]);
        for (x, z) in rim {
            let has_battlement = (x + z) % 2 == 0;
            for y in low..=high + i32::from(has_battlement) {
                let is_mossy = self.random.i32(0..y * 4 + 1) == 0;
                let block = if is_mossy { "mossy_stone_bricks" } else { "stone_bricks" };
                self.square(block, (cx + x, cz + z), 0, y, y);
            }
        }
    }

    fn walls(&mut self) {
        self.rampart((0, 0), WALL_RADIUS, 0, 4);
        for corner in [
            (-WALL_RADIUS, -WALL_RADIUS),
            (WALL_RADIUS, -WALL_RADIUS),
            (-WALL_RADIUS, WALL_RADIUS),
            (WALL_RADIUS, WALL_RADIUS),
        ] {
            self.square("stone_bricks", corner, 1, 0, 7);
            self.square("dark_oak_planks", corner, 2, 7, 7);
            for step in 0..3 {
                self.square("red_terracotta", corner, 2 - step, 8 + step, 8 + step);
            }
        }
        self.fill(
            "iron_bars[east=true,west=true]",
            [-1, GROUND_Y + 1, WALL_RADIUS],
            [1, GROUND_Y + 3, WALL_RADIUS],
        );
    }

    fn keep(&mut self) {
        let roof = LOOKOUT.y - 1 - GROUND_Y;
        self.square("spruce_planks", (0, 0), KEEP_RADIUS - 1, 0, 0);
        self.square("spruce_planks", (0, 0), KEEP_RADIUS - 1, roof, roof);
        self.rampart((0, 0), KEEP_RADIUS, 0, roof);
        for (x, z) in [(-2, KEEP_RADIUS), (2, KEEP_RADIUS), (KEEP_RADIUS, 0), (-KEEP_RADIUS, 0)] {
            self.square("glass", (x, z), 0, 4, 5);
        }
        self.square("oak_door[facing=north]", (0, KEEP_RADIUS), 0, 1, 1);
        self.square("oak_door[facing=north,half=upper]", (0, KEEP_RADIUS), 0, 2, 2);
    }
}
