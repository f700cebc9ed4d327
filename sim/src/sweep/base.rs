//! Generates a random base of a kind that players build against zombies, with the swordsman who holds it.

use std::f64::consts::TAU;

use hordeflow::contract::Ticks;
use serde_json::{Value, json};

use super::plot::{FEET_Y, Plot};

/// The player must hold out for three minutes.
pub const SIEGE_TICKS: Ticks = 3600;
const HORDE_SIZE: usize = 60;
const GROUND_RADIUS_BLOCKS: i32 = 40;
const START_DISTANCE_BLOCKS: i32 = 28;

const GROUNDS: &[&str] = &["grass_block", "dirt", "stone", "sand", "sandstone"];
const MATERIALS: &[&str] = &[
    "dirt",
    "oak_planks",
    "oak_log",
    "cobblestone",
    "cobblestone",
    "stone_bricks",
    "bricks",
    "cobbled_deepslate",
];

pub struct Kind {
    pub name: &'static str,
    /// Builds the base of a material.
    build: fn(&mut Plot, &str) -> Post,
}

/// Consecutive seeds take these in turn.
pub const KINDS: &[Kind] = &[
    Kind { name: "kiting", build: kiting },
    Kind { name: "pillar", build: pillar },
    Kind { name: "moat", build: moat },
    Kind { name: "doorway", build: doorway },
    Kind { name: "kill corridor", build: kill_corridor },
    Kind { name: "ladder", build: ladder },
    Kind { name: "tower", build: tower },
    Kind { name: "walkway", build: walkway },
];

pub fn kind_of(seed: u64) -> &'static Kind {
    &KINDS[seed as usize % KINDS.len()]
}

/// Where the player holds a base.
struct Post {
    /// The cell of the player's feet.
    at: [i32; 3],
    patrol: Vec<[f64; 3]>,
    /// The measures of the base, in words.
    size: String,
}

impl Post {
    fn standing(at: [i32; 3], size: String) -> Self {
        Self { at, patrol: Vec::new(), size }
    }
}

/// Returns the scenario of a seed, as the JSON of a scenario file.
pub fn scenario(seed: u64) -> Value {
    let mut plot = Plot::new(seed);
    let soil = plot.pick(GROUNDS);
    plot.soil(soil, GROUND_RADIUS_BLOCKS);
    let material = plot.pick(MATERIALS);
    let kind = kind_of(seed);
    let Post { at: [x, y, z], patrol, size } = (kind.build)(&mut plot, material);

    let mut in_cell = |cell: i32| f64::from(cell) + f64::from(plot.rng.i32(3..=7)) / 10.0;
    let mut player = json!({
        "at": [in_cell(x), FEET_Y + y, in_cell(z)],
        "patrol": patrol,
        "fights": {"every": 13, "damage": plot.pick(&[6, 6, 7])},
        "armour": "iron",
        "mortal": true,
    });
    let skill = add_skill(&mut plot, &mut player);
    let zombies = horde(&mut plot);
    json!({
        "about": format!("{}, {size}, {material} on {soil}, held with a sword{skill}", kind.name),
        "fill": plot.rows,
        "players": [player],
        "zombies": zombies,
        "ticks": SIEGE_TICKS,
        "seed": seed,
    })
}

/// Gives half of the players something to do between blows. Returns that in words.
fn add_skill(plot: &mut Plot, player: &mut Value) -> &'static str {
    match plot.rng.u32(..6) {
        0 => {
            player["shoots"] = json!({"every": 30, "damage": 6, "range": 16});
            " and a bow"
        }
        1 => {
            player["mines"] = json!({"every": 20});
            " and a shovel"
        }
        2 => {
            player["patches"] = json!({"every": 20, "block": "cobblestone"});
            " and spare blocks"
        }
        _ => "",
    }
}

/// Returns a horde that comes from one, two or four sides.
fn horde(plot: &mut Plot) -> Vec<Value> {
    let mut directions = [(1, 0), (0, 1), (-1, 0), (0, -1)];
    plot.rng.shuffle(&mut directions);
    let sides = plot.pick(&[1, 2, 4]);
    let group = |&(x, z): &(i32, i32)| {
        let at = [x * START_DISTANCE_BLOCKS, FEET_Y, z * START_DISTANCE_BLOCKS];
        json!({"at": at, "count": HORDE_SIZE / sides, "spread": 5, "hunting": 0})
    };
    directions[..sides].iter().map(group).collect()
}

/// The player walks in a loop over open ground.
fn kiting(plot: &mut Plot, _: &str) -> Post {
    let radius = plot.rng.i32(6..=18);
    let corners = plot.pick(&[4, 6, 12]);
    let corner = |index: i32| {
        let (sin, cos) = (TAU * f64::from(index) / f64::from(corners)).sin_cos();
        [(cos * f64::from(radius)).round(), FEET_Y.into(), (sin * f64::from(radius)).round()]
    };
    let size = format!("{corners} corners at {radius} blocks");
    Post { at: [radius, 0, 0], patrol: (1..=corners).map(corner).collect(), size }
}

fn pillar(plot: &mut Plot, material: &str) -> Post {
    let height = plot.rng.i32(2..=10);
    plot.square(material, 0, 0, height - 1);
    Post::standing([0, height, 0], format!("{height} high"))
}

/// The player is on an island that has one bridge or none.
fn moat(plot: &mut Plot, material: &str) -> Post {
    let radius = plot.rng.i32(1..=3);
    let width = plot.rng.i32(2..=5);
    let depth = plot.rng.i32(2..=4);
    let filling = plot.pick(&["water", "water", "air", "lava"]);
    plot.square(filling, radius + width, -depth, -1);
    plot.square(material, radius, -depth, -1);
    let size = format!("{width} wide and {depth} deep with {filling}");
    if plot.rng.bool() {
        return Post::standing([0, 0, 0], size);
    }
    plot.fill(material, [radius, -1, 0], [radius + width, -1, 0]);
    Post::standing([radius - 1, 0, 0], format!("{size} and a bridge"))
}

/// Builds a room whose floor is at the height `feet` and whose doorway faces east. Returns the cell inside the doorway.
fn room(plot: &mut Plot, material: &str, radius: i32, feet: i32) -> [i32; 3] {
    plot.square(material, radius, -1, feet + 3);
    plot.square("air", radius - 1, feet, feet + 2);
    plot.fill("air", [radius, feet, 0], [radius, feet + 1, 0]);
    [radius - 1, feet, 0]
}

fn doorway(plot: &mut Plot, material: &str) -> Post {
    let radius = plot.rng.i32(2..=5);
    Post::standing(room(plot, material, radius, 0), format!("{} wide", 2 * radius + 1))
}

/// The only entrance is a long, roofed passage.
fn kill_corridor(plot: &mut Plot, material: &str) -> Post {
    let radius = plot.rng.i32(2..=4);
    let length = plot.rng.i32(4..=12);
    let at = room(plot, material, radius, 0);
    plot.fill(material, [radius + 1, -1, -1], [radius + length, 2, 1]);
    plot.fill("air", [radius + 1, 0, 0], [radius + length, 1, 0]);
    let has_cobweb = plot.rng.u32(..3) == 0;
    if has_cobweb {
        plot.set("cobweb", [radius + 2, 0, 0]);
    }
    Post::standing(at, format!("{length} long{}", if has_cobweb { " with a cobweb" } else { "" }))
}

/// The player waits at the top of a ladder, which is on the outside of a tower or leads up to a loft.
fn ladder(plot: &mut Plot, material: &str) -> Post {
    let radius = plot.rng.i32(2..=3);
    let height = plot.rng.i32(4..=8);
    if plot.rng.bool() {
        plot.square(material, radius - 1, 0, height - 1);
        plot.fill("ladder[facing=east]", [radius, 0, 0], [radius, height - 1, 0]);
        return Post::standing([radius - 2, height, 0], format!("{height} high on a tower"));
    }
    plot.square(material, radius, 0, height + 3);
    room(plot, material, radius, 0);
    plot.square("air", radius - 1, height, height + 2);
    plot.fill("ladder[facing=east]", [1 - radius, 0, 0], [1 - radius, height - 1, 0]);
    Post::standing([3 - radius, height, 0], format!("{height} high to a loft"))
}

fn tower(plot: &mut Plot, material: &str) -> Post {
    let radius = plot.rng.i32(1..=3);
    let height = plot.rng.i32(4..=9);
    plot.square(material, radius, 0, height - 1);
    let has_overhang = plot.rng.u32(..3) == 0;
    if has_overhang {
        plot.square(material, radius + 1, height - 1, height - 1);
    }
    let overhang = if has_overhang { " with an overhang" } else { "" };
    Post::standing([0, height, 0], format!("{} wide and {height} high{overhang}", 2 * radius + 1))
}

/// Stairs and a narrow walkway lead to a raised room, which stands on a solid base or on four posts.
fn walkway(plot: &mut Plot, material: &str) -> Post {
    let radius = plot.rng.i32(2..=3);
    let height = plot.rng.i32(3..=7);
    let length = plot.rng.i32(5..=10);
    let at = room(plot, material, radius, height);
    let is_on_posts = plot.rng.bool();
    if is_on_posts {
        plot.fill("air", [-radius, 0, 1 - radius], [radius, height - 2, radius - 1]);
        plot.fill("air", [1 - radius, 0, -radius], [radius - 1, height - 2, radius]);
    }
    plot.fill(material, [radius + 1, height - 1, 0], [radius + length, height - 1, 0]);
    for step in 1..height {
        plot.fill(material, [radius + length + step, 0, 0], [radius + length + step, height - 1 - step, 0]);
    }
    Post::standing(
        at,
        format!("{height} high and {length} long{}", if is_on_posts { " on posts" } else { "" }),
    )
}
