//! A random siege of random terrain, full of what falls, flows, pops off and changes shape.

use std::collections::BTreeMap;
use std::ops::Range;

use fastrand::Rng;
use hordeflow::contract::StateId;
use hordeflow::space::{Cell, CellBox};
use hordeflow_sim::scenario::Mode;
use serde_json::json;

use crate::harness::Siege;

pub const SIEGE_TICKS: u64 = 900;
const HEAL: u64 = 400;
const CUBES: [&str; 4] = ["dirt", "netherrack", "glowstone", "hay_block[axis=x]"];
const FALLING: [&str; 3] = ["sand", "gravel", "red_sand"];
const SHAPED: [&str; 6] = [
    "glass_pane",
    "oak_fence",
    "cobblestone_wall",
    "oak_stairs[facing=east]",
    "oak_stairs[facing=north]",
    "oak_slab",
];
/// Each from the bottom up.
const STANDING: [&[&str]; 8] = [
    &["torch"],
    &["short_grass"],
    &["poppy"],
    &["snow"],
    &["stone_pressure_plate"],
    &["sugar_cane", "sugar_cane"],
    &["tall_grass[half=lower]", "tall_grass[half=upper]"],
    &["oak_door[half=lower]", "oak_door[half=upper]"],
];
/// Held by the block to the east.
const HUNG: [&str; 3] =
    ["wall_torch[facing=west]", "ladder[facing=west]", "stone_button[face=wall,facing=west]"];

/// The seeds of a property test. `HEALING_SEEDS` asks for another number of them, or for a range such as `17..18`.
pub fn seeds(usual_count: u64) -> Range<u64> {
    let Ok(text) = std::env::var("HEALING_SEEDS") else { return 0..usual_count };
    let (first, end) = text.split_once("..").unwrap_or(("0", &text));
    first.parse().unwrap()..end.parse().unwrap()
}

type Plan = BTreeMap<Cell, &'static str>;

fn mound() -> CellBox {
    CellBox::spanning(Cell::new(-4, 62, -2), Cell::new(4, 69, 2))
}

pub fn hall() -> CellBox {
    CellBox::spanning(Cell::new(-11, 62, -2), Cell::new(11, 76, 2))
}

pub fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

/// `None` for air.
fn planned(plan: &Plan, at: Cell) -> Option<&'static str> {
    let is_bedrock = !hall().contains(at) || at.y < 64 && !mound().contains(at);
    plan.get(&at).copied().or(is_bedrock.then_some("bedrock"))
}

fn is_cube(plan: &Plan, at: Cell) -> bool {
    planned(plan, at)
        .is_some_and(|block| block == "bedrock" || CUBES.contains(&block) || FALLING.contains(&block))
}

/// Terrain that is at rest: all that can fall is borne, and every pool is sealed.
fn plan(random: &mut Rng) -> Plan {
    let mut plan = Plan::new();
    let mut cells: Vec<_> = mound().cells().collect();
    cells.sort_by_key(|at| at.y);
    for &at in &cells {
        let block = match random.u8(..20) {
            0..3 => continue,
            3..6 => pick(random, &SHAPED),
            6..13 if is_cube(&plan, at.below(1)) => pick(random, &FALLING),
            _ => pick(random, &CUBES),
        };
        plan.insert(at, block);
    }
    for &at in &cells {
        let fluid = pick(random, &["water", "water", "water", "oak_slab[waterlogged=true]", "lava"]);
        let around =
            [(1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1), (0, -1, 0)].map(|(x, y, z)| at.offset(x, y, z));
        let is_sealed =
            around.iter().all(|&next| is_cube(&plan, next) || planned(&plan, next) == Some(fluid));
        let bears_sand = planned(&plan, at.above(1)).is_some_and(|block| FALLING.contains(&block));
        if is_sealed && !bears_sand && random.u8(..3) > 0 {
            plan.insert(at, fluid);
        }
    }
    for at in mound().grown(3, 1).cut_to(hall()).cells() {
        let stack = pick(random, &STANDING);
        let is_free =
            |plan: &Plan, height| (0..height).all(|up| planned(plan, at.above(up as i32)).is_none());
        if random.bool() && is_free(&plan, stack.len()) && is_cube(&plan, at.below(1)) {
            plan.extend((0..).map(|up| at.above(up)).zip(stack.iter().copied()));
        } else if random.bool() && is_free(&plan, 1) && is_cube(&plan, at.offset(1, 0, 0)) {
            plan.insert(at, pick(random, &HUNG));
        }
    }
    plan
}

pub struct RandomSiege {
    pub siege: Siege,
    pub random: Rng,
    /// Ticks for which the engine's orders are on their way.
    pub order_delay: u64,
    start: Vec<Option<StateId>>,
}

impl RandomSiege {
    /// A mound across a hall, with zombies on one side and their prey on a post on the other.
    pub fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let post = 64 + random.i32(0..5);
        let order_delay = pick(&mut random, &[1, 1, 3, 10]);
        let mut siege = Siege::new(json!({
            "seed": seed, "orderDelay": order_delay, "ticks": 10 * SIEGE_TICKS, "config": {"breakHealTicks": HEAL},
            "fill": [["bedrock", -12, 61, -3, 12, 77, 3], ["air", -11, 64, -2, 11, 76, 2], ["air", -4, 62, -2, 4, 63, 2],
                     ["bedrock", 10, 63, 0, 10, post - 1, 0], ["bedrock", 0, 70, -2, 0, 76, 2]],
            "players": [{"at": [10.5, post, 0.5]}],
            "zombies": [{"at": [-9.5, 64, 0.5], "count": 8, "spread": 1, "hunting": 0}]
        }));
        let mut plan = plan(&mut random);
        plan.retain(|at, _| at.x != 0 || at.y < 70);
        let game = &mut siege.game;
        let shaped = || plan.iter().filter(|(_, block)| SHAPED.contains(block));
        shaped().for_each(|(&at, block)| game.set_block(at, block).unwrap());
        // A block takes its shape only from neighbours that are set after it.
        for (&at, _) in shaped() {
            let state = game.blocks().spell(game.block(at).unwrap());
            ["air", &state].into_iter().for_each(|block| game.set_block(at, block).unwrap());
        }
        let sides = shaped().flat_map(|(at, _)| CellBox::around(*at, 1, 0).cells());
        for at in sides.filter(|&at| planned(&plan, at) == Some("bedrock")) {
            ["air", "bedrock"].into_iter().for_each(|block| game.set_block(at, block).unwrap());
        }
        let mut rest: Vec<_> = plan.iter().filter(|(_, block)| !SHAPED.contains(block)).collect();
        rest.sort_by_key(|&(&at, _)| (!is_cube(&plan, at), at.y));
        rest.into_iter().for_each(|(&at, block)| game.set_block(at, block).unwrap());
        let start = hall().cells().map(|at| game.block(at)).collect();
        Self { siege, random, order_delay, start }
    }

    /// Besides their own way, the zombies are now and then told to break a block that they would have avoided.
    pub fn tick(&mut self) {
        let near = self.siege.game.frame().zombies.first().map(|zombie| zombie.at.cell());
        if let Some(near) = near.filter(|_| self.siege.now().is_multiple_of(20)) {
            let mut step = || self.random.i32(-2..=2);
            self.siege.game.engine_mut().request_breach(near.offset(step(), step(), step()));
        }
        self.siege.tick();
    }

    pub fn lift_siege(&mut self) {
        self.siege.game.set_mode(0, Mode::Spectator);
        let zombies = self.siege.zombies();
        zombies.iter().for_each(|zombie| self.siege.game.kill_zombie(zombie.id));
    }

    /// Each cell that is not as it was at the start.
    pub fn scars(&self) -> Vec<String> {
        let game = &self.siege.game;
        let spell = |state: Option<StateId>| game.blocks().spell(state.unwrap());
        let changed = hall().cells().zip(&self.start).filter(|&(at, &was)| game.block(at) != was);
        changed.map(|(at, &was)| format!("{at:?}: {} is {}", spell(was), spell(game.block(at)))).collect()
    }

    /// What has dropped.
    pub fn items(&self) -> Vec<String> {
        let game = &self.siege.game;
        let items = game.items().iter();
        items.map(|&(tick, at, state)| format!("{tick}: {} at {at:?}", game.blocks().spell(state))).collect()
    }

    /// Long enough for the horde's dirt to go, and then for what it covered to return.
    pub fn healing_ticks(&self) -> u64 {
        self.siege.game.options().placed_block_lifetime_ticks as u64 + 3 * HEAL
    }
}
