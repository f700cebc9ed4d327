//! Generates a random fort of everyday blocks, with its ground, its outer defences and its besiegers.

use serde_json::{Value, json};

use super::plot::{FEET_Y, Plot};
use super::verdict::{AFTER_BITE_TICKS, BITE_LIMIT_TICKS};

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
    let mut fort = Fort { plot: Plot::new(seed), about: Vec::new() };
    let keep_radius = fort.plot.rng.i32(2..=4);
    let mut radius = keep_radius;
    let mut outworks = Vec::new();
    for _ in 0..fort.plot.rng.u32(0..=2) {
        let inner = radius + fort.plot.rng.i32(2..=4);
        let width = fort.plot.rng.i32(1..=3);
        outworks.push((inner, width));
        radius = inner + width - 1;
    }
    fort.ground(radius + APPROACH_BLOCKS);
    for (inner, width) in outworks {
        fort.outwork(inner, width);
    }
    let player_y = fort.keep(keep_radius);

    let count = fort.plot.pick(HORDE_SIZES);
    let along = fort.plot.rng.i32(-radius..=radius);
    let away = radius + APPROACH_BLOCKS / 2;
    let (x, z) = fort.plot.pick(&[(away, along), (-away, along), (along, away), (along, -away)]);
    let player_x = f64::from(fort.plot.rng.i32(3..=7)) / 10.0;
    let player_z = f64::from(fort.plot.rng.i32(3..=7)) / 10.0;
    json!({
        "about": format!("{count} against {}", fort.about.join(", ")),
        "fill": fort.plot.rows,
        "players": [{"at": [player_x, player_y, player_z]}],
        "zombies": [{"at": [x, FEET_Y + 1, z], "count": count, "spread": 3, "hunting": 0}],
        "ticks": BITE_LIMIT_TICKS + AFTER_BITE_TICKS,
        "seed": seed,
    })
}

/// A fort that is being built. The player is in the column at x = 0 and z = 0.
struct Fort {
    plot: Plot,
    about: Vec<String>,
}

impl Fort {
    fn ground(&mut self, radius: i32) {
        let soil = self.plot.pick(GROUNDS);
        self.plot.soil(soil, radius);
        let cover = match self.plot.rng.u32(..3) {
            0 => "nothing",
            1 => {
                let cover = self.plot.pick(COVERS);
                self.plot.square(cover, radius, 0, 0);
                cover
            }
            _ => {
                for _ in 0..3 * radius {
                    let x = self.plot.rng.i32(-radius..=radius - 3);
                    let z = self.plot.rng.i32(-radius..=radius - 3);
                    let cover = self.plot.pick(COVERS);
                    let far = [x + self.plot.rng.i32(0..4), 0, z + self.plot.rng.i32(0..4)];
                    self.plot.fill(cover, [x, 0, z], far);
                }
                "patches"
            }
        };
        self.about.push(format!("{soil} under {cover}"));
    }

    /// Builds a ring of defences around the keep.
    fn outwork(&mut self, inner: i32, width: i32) {
        let outer = inner + width - 1;
        self.plot.ring("air", inner, outer, 0, 0);
        let depth = self.plot.rng.i32(1..=4);
        let what = match self.plot.rng.u32(..9) {
            0 => {
                self.plot.ring("air", inner, outer, -depth - 1, -1);
                format!("a ditch {} deep", depth + 1)
            }
            1 | 2 => {
                let bank = self.plot.rng.i32(0..=1);
                self.plot.ring("air", inner, outer, -1, -1);
                self.plot.ring("water", inner, outer, -depth - bank, -1 - bank);
                format!("a moat {depth} deep with a bank of {bank}")
            }
            3 => {
                self.plot.ring("lava", inner, outer, -1, -1);
                "lava".to_owned()
            }
            4 => {
                let fence = self.plot.pick(&["oak_fence", "iron_bars", "glass_pane"]);
                self.fence(fence, inner, (depth - 1) / 2);
                fence.to_owned()
            }
            5 => {
                let (hazard, base) = self.plot.pick(HAZARDS);
                self.plot.ring(base, inner, outer, -1, -1);
                if hazard == "cactus" {
                    self.cactus_ring(inner, outer);
                } else {
                    self.plot.ring(hazard, inner, outer, 0, 0);
                }
                format!("{hazard} on {base}")
            }
            6 => {
                let (block, y) = self.plot.pick(&[
                    ("cobweb", 0),
                    ("soul_sand", -1),
                    ("honey_block", -1),
                    ("packed_ice", -1),
                    ("powder_snow", -1),
                    ("scaffolding[distance=0]", 0),
                ]);
                self.plot.ring(block, inner, outer, y, y);
                block.to_owned()
            }
            _ => {
                let wall =
                    self.plot.pick(&[WALLS, &["sand", "gravel", "oak_leaves[persistent=true]"]].concat());
                self.plot.ring(wall, inner, outer.min(inner + 1), 0, depth);
                format!("a wall of {wall} {} high", depth + 1)
            }
        };
        self.about.push(what);
    }

    /// A cactus breaks when a block is beside it, so the cacti stand apart on cleared ground.
    fn cactus_ring(&mut self, inner: i32, outer: i32) {
        self.plot.ring("air", inner - 1, outer + 1, 0, 0);
        for along in (-inner..=inner).step_by(2) {
            for (x, z) in [(along, inner), (along, -inner), (inner, along), (-inner, along)] {
                self.plot.fill("cactus", [x, 0, z], [x, 1, z]);
            }
        }
    }

    fn fence(&mut self, block: &str, radius: i32, top: i32) {
        for z in [-radius, radius] {
            self.plot.fill(&format!("{block}[east=true,west=true]"), [-radius, 0, z], [radius, top, z]);
            self.plot.fill(&format!("{block}[north=true,south=true]"), [z, 0, -radius], [z, top, radius]);
        }
        for (x, across) in [(-radius, "east"), (radius, "west")] {
            for (z, along) in [(-radius, "south"), (radius, "north")] {
                self.plot.fill(&format!("{block}[{across}=true,{along}=true]"), [x, 0, z], [x, top, z]);
            }
        }
    }

    /// Builds what the player is in or on, and returns the y of their feet.
    fn keep(&mut self, radius: i32) -> i32 {
        let wall = self.plot.pick(WALLS);
        let height = self.plot.rng.i32(3..=8);
        let (what, feet, floor_radius) = match self.plot.rng.u32(..10) {
            0..=2 => {
                self.hut(wall, radius);
                ("a hut", 0, radius - 1)
            }
            3 => {
                self.plot.square("air", radius, 0, 0);
                ("a camp", 0, radius)
            }
            4 => {
                self.tower(wall, radius, height);
                ("a tower", height, radius)
            }
            5 => {
                let block = self.plot.pick(&[wall, wall, "scaffolding[distance=0]"]);
                self.plot.square(block, 0, 0, height - 1);
                ("a pillar", height, 0)
            }
            6 => {
                self.plot.square(wall, radius - 1, height, height);
                ("a platform", height + 1, radius - 1)
            }
            7 => {
                let floor = -4 - height / 3;
                self.plot.square(wall, radius, floor - 1, floor + 3);
                self.plot.square("air", radius - 1, floor, floor + 2);
                ("a cellar", floor, radius - 1)
            }
            8 => {
                self.plot.square(wall, radius, 4, 7);
                self.plot.square("air", radius - 1, 4, 6);
                self.hut(wall, radius);
                let ladder = self.plot.pick(&["ladder[facing=south]", "scaffolding[distance=0]", "air"]);
                self.plot.fill(ladder, [1 - radius, 0, 1 - radius], [1 - radius, 3, 1 - radius]);
                ("an upper floor", 4, radius - 1)
            }
            _ => {
                self.plot.square("air", radius, 0, 0);
                self.plot.square(wall, radius, -3, -1);
                let depth = self.plot.rng.i32(1..=2);
                self.plot.square("water", radius - 1, -depth, -1);
                ("a pool", -depth, 0)
            }
        };
        self.about.push(format!("{what} of {wall}"));
        self.furnish(floor_radius, feet);
        FEET_Y + feet
    }

    fn tower(&mut self, wall: &str, radius: i32, height: i32) {
        self.plot.square(wall, radius, 0, height - 1);
        let ladder = self.plot.pick(&[
            "air",
            "air",
            "ladder[facing=east]",
            "vine[west=true]",
            "scaffolding[distance=0]",
        ]);
        // A ladder or a vine may begin out of reach.
        let foot = if ladder.starts_with("scaffolding") { 0 } else { self.plot.pick(&[0, 2]) };
        self.plot.fill(ladder, [radius + 1, foot, 1], [radius + 1, height - 1, 1]);
    }

    fn hut(&mut self, wall: &str, radius: i32) {
        self.plot.square(wall, radius, -1, 3);
        self.plot.square("air", radius - 1, 0, 2);
        if self.plot.rng.bool() {
            let door = self.plot.pick(&["oak_door", "iron_door"]);
            self.plot.set(&format!("{door}[facing=west,half=lower]"), [radius, 0, 0]);
            self.plot.set(&format!("{door}[facing=west,half=upper]"), [radius, 1, 0]);
        }
        if self.plot.rng.bool() {
            self.plot.set("glass_pane[east=true,west=true]", [0, 1, radius]);
        }
    }

    /// Puts a few things on the floor within `radius` of the player, and perhaps a hazard next to them.
    fn furnish(&mut self, radius: i32, feet: i32) {
        for _ in 0..self.plot.rng.i32(0..=radius) {
            let x = self.plot.rng.i32(-radius..=radius);
            let z = self.plot.rng.i32(-radius..=radius);
            let thing = self.plot.pick(FURNITURE);
            if (x, z) != (0, 0) {
                self.plot.set(thing, [x, feet, z]);
            }
        }
        if radius >= 2 && self.plot.rng.bool() {
            let (hazard, base) = self.plot.pick(HAZARDS);
            let (x, z) = self.plot.pick(&[(1, 0), (0, -1), (-1, 1)]);
            self.plot.fill("air", [x - 1, feet, z - 1], [x + 1, feet, z + 1]);
            self.plot.set(base, [x, feet - 1, z]);
            self.plot.set(hazard, [x, feet, z]);
            self.about.push(format!("{hazard} on {base} beside the player"));
        }
    }
}
