//! Generates bases that are strong except for one planted weak spot.

use std::f64::consts::TAU;

use fastrand::Rng;
use hordeflow::space::{Cell, CellBox};
use serde_json::{Value, json};

const FEET_Y: i32 = 64;
const LAND_BLOCKS: i32 = 40;
const WALL_THICKNESS: i32 = 3;
const ZOMBIES: u32 = 24;
/// The sides in the order of quarter turns, starting from the one that a base is drawn with.
const SIDES: [&str; 4] = ["east", "south", "west", "north"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    ThinWall,
    WoodenDoor,
    OpenSide,
    LowWall,
}

pub struct Base {
    pub flaw: Flaw,
    pub side: &'static str,
    /// The flawed part of the wall, up to the height of the strong walls.
    pub place: CellBox,
    pub scenario: Value,
}

/// Draws a base with its flaw in the east, and turns it to another side.
struct Plan {
    random: Rng,
    turns: usize,
    rows: Vec<Value>,
}

impl Plan {
    /// Turns a cell whose height is counted from the feet of someone on the ground.
    fn cell(&self, [x, height, z]: [i32; 3]) -> Cell {
        let (x, z) = (0..self.turns).fold((x, z), |(x, z), _| (-z, x));
        Cell::new(x, FEET_Y + height, z)
    }

    fn fill(&mut self, block: &str, from: [i32; 3], to: [i32; 3]) {
        let CellBox { min, max } = CellBox::spanning(self.cell(from), self.cell(to));
        self.rows.push(json!([block, min.x, min.y, min.z, max.x, max.y, max.z]));
    }

    fn pick(&mut self, blocks: &[&'static str]) -> &'static str {
        blocks[self.random.usize(..blocks.len())]
    }

    /// Lays out the land, with things that zombies must pass but that are no weak spot: trees, and perhaps a moat.
    fn landscape(&mut self, base_reach: i32) {
        self.fill("stone", [-LAND_BLOCKS, -8, -LAND_BLOCKS], [LAND_BLOCKS, -1, LAND_BLOCKS]);
        if self.random.u8(..3) == 0 {
            let bank = base_reach + 4;
            self.fill("water", [-bank - 2, -3, -bank - 2], [bank + 2, -1, bank + 2]);
            self.fill("stone", [-bank, -3, -bank], [bank, -1, bank]);
        }
        for _ in 0..16 {
            let (x, z) = on_circle(self.random.f64(), f64::from(base_reach) * 1.5 + 10.0);
            self.fill("oak_leaves", [x - 1, 2, z - 1], [x + 1, 4, z + 1]);
            self.fill("oak_log", [x, 0, z], [x, 3, z]);
        }
    }
}

fn on_circle(share_of_turn: f64, radius: f64) -> (i32, i32) {
    let (sin, cos) = (share_of_turn * TAU).sin_cos();
    ((radius * cos).round() as i32, (radius * sin).round() as i32)
}

/// Returns a base whose size, material, surroundings and weak side follow from the seed.
pub fn generate(seed: u64) -> Base {
    let flaw = [Flaw::ThinWall, Flaw::WoodenDoor, Flaw::OpenSide, Flaw::LowWall][seed as usize % 4];
    let mut random = Rng::with_seed(seed);
    let mut plan = Plan { turns: random.usize(..4), random, rows: Vec::new() };

    // These are the distances from the middle to the last free block inside.
    let length = plan.random.i32(3..=7);
    let width = plan.random.i32(3..=7);
    let outer_x = length + WALL_THICKNESS;
    let outer_z = width + WALL_THICKNESS;
    plan.landscape(outer_x.max(outer_z));

    let stone = plan.pick(&["stone_bricks", "cobblestone", "deepslate_bricks"]);
    let has_roof = flaw != Flaw::LowWall;
    let height = if has_roof { plan.random.i32(3..=5) } else { plan.random.i32(10..=13) };
    let roof = if has_roof { WALL_THICKNESS } else { 0 };
    plan.fill(stone, [-outer_x, 0, -outer_z], [outer_x, height - 1 + roof, outer_z]);
    plan.fill("air", [-length, 0, -width], [length, height - 1, width]);

    let middle = plan.random.i32(1 - width..width);
    let (first, last) = match flaw {
        Flaw::WoodenDoor => (middle, middle),
        Flaw::ThinWall if plan.random.bool() => (middle - 1, middle + 1),
        _ => (-width, width),
    };
    let wall_x = plan.random.i32(length + 1..=outer_x);
    let top = if flaw == Flaw::WoodenDoor { 1 } else { height - 1 };
    plan.fill("air", [length + 1, 0, first], [outer_x, top, last]);
    match flaw {
        Flaw::ThinWall => {
            let block = plan.pick(&[stone, "oak_planks", "dirt"]);
            plan.fill(block, [wall_x, 0, first], [wall_x, top, last]);
        }
        Flaw::WoodenDoor => {
            let door = plan.pick(&["oak_door", "spruce_door"]);
            for (y, half) in [(0, "lower"), (1, "upper")] {
                let state = format!("{door}[facing={},half={half}]", SIDES[plan.turns]);
                plan.fill(&state, [wall_x, y, middle], [wall_x, y, middle]);
            }
        }
        Flaw::OpenSide => {}
        Flaw::LowWall => {
            let low_top = plan.random.i32(0..3);
            plan.fill(stone, [length + 1, 0, first], [outer_x, low_top, last]);
        }
    }

    let stand = [plan.random.i32(1 - length..length), 0, plan.random.i32(1 - width..width)];
    let player = plan.cell(stand).foot();
    let zombie = |index: u32| {
        let (x, z) = on_circle(f64::from(index) / f64::from(ZOMBIES), 30.0);
        json!({ "at": [f64::from(x) + 0.5, FEET_Y, f64::from(z) + 0.5], "spread": 2, "hunting": 0 })
    };
    Base {
        flaw,
        side: SIDES[plan.turns],
        place: CellBox::spanning(plan.cell([length + 1, 0, first]), plan.cell([outer_x, height, last])),
        scenario: json!({
            "fill": plan.rows,
            "players": [{ "at": [player.x, player.y, player.z] }],
            "zombies": (0..ZOMBIES).map(zombie).collect::<Vec<_>>(),
            "ticks": 1200,
            "seed": seed,
        }),
    }
}
