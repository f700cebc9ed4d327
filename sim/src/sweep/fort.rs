//! Generates a random fort of everyday blocks, with its ground, its outer defences and its besiegers.

use fastrand::Rng;
use serde_json::{Value, json};

use super::verdict::{AFTER_BITE_TICKS, BITE_LIMIT_TICKS};

/// The y of feet on the bare ground.
const FEET_Y: i32 = 64;
const SOIL_DEPTH_BLOCKS: i32 = 8;
/// The ground reaches this far past the last outwork. The horde starts halfway across it.
const APPROACH_BLOCKS: i32 = 12;

const GROUNDS: &[&str] = &["grass_block", "dirt", "stone", "sand", "gravel", "sandstone", "netherrack"];
const WALLS: &[&str] = &[
    "oak_planks",
    "oak_log",
    "cobblestone",
    "stone_bricks",
    "bricks",
    "sandstone",
    "dirt",
    "glass",
    "white_wool",
    "terracotta",
    "cobbled_deepslate",
];
const COVERS: &[&str] = &[
    "white_carpet",
    "moss_carpet",
    "snow[layers=1]",
    "snow[layers=2]",
    "snow[layers=4]",
    "snow[layers=7]",
    "stone_slab[type=bottom]",
    "oak_slab[type=bottom]",
    "oak_slab[type=top]",
    "oak_trapdoor[half=bottom]",
    "cobblestone_stairs",
    "stone_pressure_plate",
    "torch",
    "rail",
    "dirt_path",
    "farmland",
    "soul_sand",
];
const FURNITURE: &[&str] =
    &["chest", "crafting_table", "furnace", "cauldron", "torch", "lantern", "oak_fence", "white_carpet"];
/// Each hazard is listed with the block that it stands on.
const HAZARDS: &[(&str, &str)] = &[
    ("campfire[lit=true]", "cobblestone"),
    ("cactus", "sand"),
    ("sweet_berry_bush[age=3]", "dirt"),
    ("fire", "netherrack"),
    ("air", "magma_block"),
];
const HORDE_SIZES: &[u32] = &[1, 1, 2, 3, 5, 8, 12, 20, 20, 30, 40];

/// Returns the scenario of a seed, as the JSON of a scenario file.
pub fn scenario(seed: u64) -> Value {
    let mut plot = Plot { rng: Rng::with_seed(seed), fill: Vec::new(), about: Vec::new() };
    let keep_radius = plot.rng.i32(2..=4);
    let mut radius = keep_radius;
    let mut outworks = Vec::new();
    for _ in 0..plot.rng.u32(0..=2) {
        let inner = radius + plot.rng.i32(2..=4);
        let width = plot.rng.i32(1..=3);
        outworks.push((inner, width));
        radius = inner + width - 1;
    }
    plot.ground(radius + APPROACH_BLOCKS);
    for (inner, width) in outworks {
        plot.outwork(inner, width);
    }
    let player_y = plot.keep(keep_radius);

    let count = plot.pick(HORDE_SIZES);
    let along = plot.rng.i32(-radius..=radius);
    let away = radius + APPROACH_BLOCKS / 2;
    let (x, z) = plot.pick(&[(away, along), (-away, along), (along, away), (along, -away)]);
    let player_x = f64::from(plot.rng.i32(3..=7)) / 10.0;
    let player_z = f64::from(plot.rng.i32(3..=7)) / 10.0;
    json!({
        "about": format!("{count} against {}", plot.about.join(", ")),
        "fill": plot.fill,
        "players": [{"at": [player_x, player_y, player_z]}],
        "zombies": [{"at": [x, FEET_Y + 1, z], "count": count, "spread": 3, "hunting": 0}],
        "ticks": BITE_LIMIT_TICKS + AFTER_BITE_TICKS,
        "seed": seed,
    })
}

/// A fort that is being built. The player is in the column at x = 0 and z = 0, and heights count from
/// `FEET_Y`.
struct Plot {
    rng: Rng,
    fill: Vec<Value>,
    about: Vec<String>,
}

impl Plot {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn fill(&mut self, block: &str, [x1, y1, z1]: [i32; 3], [x2, y2, z2]: [i32; 3]) {
        self.fill.push(json!([block, x1, FEET_Y + y1, z1, x2, FEET_Y + y2, z2]));
    }

    fn set(&mut self, block: &str, at: [i32; 3]) {
        self.fill(block, at, at);
    }

    fn square(&mut self, block: &str, radius: i32, bottom: i32, top: i32) {
        self.fill(block, [-radius, bottom, -radius], [radius, top, radius]);
    }

    fn ring(&mut self, block: &str, inner: i32, outer: i32, bottom: i32, top: i32) {
        for sign in [-1, 1] {
            self.fill(block, [-outer, bottom, sign * inner], [outer, top, sign * outer]);
            self.fill(block, [sign * inner, bottom, -outer], [sign * outer, top, outer]);
        }
    }

    fn ground(&mut self, radius: i32) {
        let soil = self.pick(GROUNDS);
        self.square("bedrock", radius, -SOIL_DEPTH_BLOCKS - 1, -SOIL_DEPTH_BLOCKS - 1);
        self.square(soil, radius, -SOIL_DEPTH_BLOCKS, -1);
        let cover = match self.rng.u32(..3) {
            0 => "nothing",
            1 => {
                let cover = self.pick(COVERS);
                self.square(cover, radius, 0, 0);
                cover
            }
            _ => {
                for _ in 0..3 * radius {
                    let x = self.rng.i32(-radius..=radius - 3);
                    let z = self.rng.i32(-radius..=radius - 3);
                    let cover = self.pick(COVERS);
                    let far = [x + self.rng.i32(0..4), 0, z + self.rng.i32(0..4)];
                    self.fill(cover, [x, 0, z], far);
                }
                "patches"
            }
        };
        self.about.push(format!("{soil} under {cover}"));
    }

    /// Builds a ring of defences around the keep.
    fn outwork(&mut self, inner: i32, width: i32) {
        let outer = inner + width - 1;
        self.ring("air", inner, outer, 0, 0);
        let depth = self.rng.i32(1..=4);
        let what = match self.rng.u32(..9) {
            0 => {
                self.ring("air", inner, outer, -depth - 1, -1);
                format!("a ditch {} deep", depth + 1)
            }
            1 | 2 => {
                let bank = self.rng.i32(0..=1);
                self.ring("air", inner, outer, -1, -1);
                self.ring("water", inner, outer, -depth - bank, -1 - bank);
                format!("a moat {depth} deep with a bank of {bank}")
            }
            3 => {
                self.ring("lava", inner, outer, -1, -1);
                "lava".to_owned()
            }
            4 => {
                let fence = self.pick(&["oak_fence", "iron_bars", "glass_pane"]);
                self.fence(fence, inner, (depth - 1) / 2);
                fence.to_owned()
            }
            5 => {
                let (hazard, base) = self.pick(HAZARDS);
                self.ring(base, inner, outer, -1, -1);
                if hazard == "cactus" {
                    self.cactus_ring(inner, outer);
                } else {
                    self.ring(hazard, inner, outer, 0, 0);
                }
                format!("{hazard} on {base}")
            }
            6 => {
                let (block, y) = self.pick(&[
                    ("cobweb", 0),
                    ("soul_sand", -1),
                    ("honey_block", -1),
                    ("packed_ice", -1),
                    ("powder_snow", -1),
                    ("scaffolding[distance=0]", 0),
                ]);
                self.ring(block, inner, outer, y, y);
                block.to_owned()
            }
            _ => {
                let wall = self.pick(&[WALLS, &["sand", "gravel", "oak_leaves[persistent=true]"]].concat());
                self.ring(wall, inner, outer.min(inner + 1), 0, depth);
                format!("a wall of {wall} {} high", depth + 1)
            }
        };
        self.about.push(what);
    }

    /// A cactus breaks when a block is beside it, so the cacti stand apart on cleared ground.
    fn cactus_ring(&mut self, inner: i32, outer: i32) {
        self.ring("air", inner - 1, outer + 1, 0, 0);
        for along in (-inner..=inner).step_by(2) {
            for (x, z) in [(along, inner), (along, -inner), (inner, along), (-inner, along)] {
                self.fill("cactus", [x, 0, z], [x, 1, z]);
            }
        }
    }

    fn fence(&mut self, block: &str, radius: i32, top: i32) {
        for z in [-radius, radius] {
            self.fill(&format!("{block}[east=true,west=true]"), [-radius, 0, z], [radius, top, z]);
            self.fill(&format!("{block}[north=true,south=true]"), [z, 0, -radius], [z, top, radius]);
        }
        for (x, across) in [(-radius, "east"), (radius, "west")] {
            for (z, along) in [(-radius, "south"), (radius, "north")] {
                self.fill(&format!("{block}[{across}=true,{along}=true]"), [x, 0, z], [x, top, z]);
            }
        }
    }

    /// Builds what the player is in or on, and returns the y of their feet.
    fn keep(&mut self, radius: i32) -> i32 {
        let wall = self.pick(WALLS);
        let height = self.rng.i32(3..=8);
        let (what, feet, floor_radius) = match self.rng.u32(..10) {
            0..=2 => {
                self.hut(wall, radius);
                ("a hut", 0, radius - 1)
            }
            3 => {
                self.square("air", radius, 0, 0);
                ("a camp", 0, radius)
            }
            4 => {
                self.tower(wall, radius, height);
                ("a tower", height, radius)
            }
            5 => {
                let block = self.pick(&[wall, wall, "scaffolding[distance=0]"]);
                self.square(block, 0, 0, height - 1);
                ("a pillar", height, 0)
            }
            6 => {
                self.square(wall, radius - 1, height, height);
                ("a platform", height + 1, radius - 1)
            }
            7 => {
                let floor = -4 - height / 3;
                self.square(wall, radius, floor - 1, floor + 3);
                self.square("air", radius - 1, floor, floor + 2);
                ("a cellar", floor, radius - 1)
            }
            8 => {
                self.square(wall, radius, 4, 7);
                self.square("air", radius - 1, 4, 6);
                self.hut(wall, radius);
                let ladder = self.pick(&["ladder[facing=south]", "scaffolding[distance=0]", "air"]);
                self.fill(ladder, [1 - radius, 0, 1 - radius], [1 - radius, 3, 1 - radius]);
                ("an upper floor", 4, radius - 1)
            }
            _ => {
                self.square("air", radius, 0, 0);
                self.square(wall, radius, -3, -1);
                let depth = self.rng.i32(1..=2);
                self.square("water", radius - 1, -depth, -1);
                ("a pool", -depth, 0)
            }
        };
        self.about.push(format!("{what} of {wall}"));
        self.furnish(floor_radius, feet);
        FEET_Y + feet
    }

    fn tower(&mut self, wall: &str, radius: i32, height: i32) {
        self.square(wall, radius, 0, height - 1);
        let ladder =
            self.pick(&["air", "air", "ladder[facing=east]", "vine[west=true]", "scaffolding[distance=0]"]);
        // A ladder or a vine may begin out of reach.
        let foot = if ladder.starts_with("scaffolding") { 0 } else { self.pick(&[0, 2]) };
        self.fill(ladder, [radius + 1, foot, 1], [radius + 1, height - 1, 1]);
    }

    fn hut(&mut self, wall: &str, radius: i32) {
        self.square(wall, radius, -1, 3);
        self.square("air", radius - 1, 0, 2);
        if self.rng.bool() {
            let door = self.pick(&["oak_door", "iron_door"]);
            self.set(&format!("{door}[facing=west,half=lower]"), [radius, 0, 0]);
            self.set(&format!("{door}[facing=west,half=upper]"), [radius, 1, 0]);
        }
        if self.rng.bool() {
            self.set("glass_pane[east=true,west=true]", [0, 1, radius]);
        }
    }

    /// Puts a few things on the floor within `radius` of the player, and perhaps a hazard next to them.
    fn furnish(&mut self, radius: i32, feet: i32) {
        for _ in 0..self.rng.i32(0..=radius) {
            let x = self.rng.i32(-radius..=radius);
            let z = self.rng.i32(-radius..=radius);
            let thing = self.pick(FURNITURE);
            if (x, z) != (0, 0) {
                self.set(thing, [x, feet, z]);
            }
        }
        if radius >= 2 && self.rng.bool() {
            let (hazard, base) = self.pick(HAZARDS);
            let (x, z) = self.pick(&[(1, 0), (0, -1), (-1, 1)]);
            self.fill("air", [x - 1, feet, z - 1], [x + 1, feet, z + 1]);
            self.set(base, [x, feet - 1, z]);
            self.set(hazard, [x, feet, z]);
            self.about.push(format!("{hazard} on {base} beside the player"));
        }
    }
}
