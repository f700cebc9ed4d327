//! Reads a scenario's JSON, and checks what each key holds.

use std::fmt::Display;
use std::sync::Arc;

use hordeflow::config::behaviour::Behaviour;
use hordeflow::config::{Options, Stages};
use hordeflow::contract::{Noise, NoiseKind, Ticks, Weather};
use hordeflow::json::{JsonError, JsonNode, Result};
use hordeflow::space::{Cell, CellBox, Vec3};
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::defender::{self, Defender};
use super::model::{
    Action, Fill, Group, MAX_COORDINATE, MAX_HEALTH, MAX_ORDER_DELAY_TICKS, MAX_PLAYERS, MAX_TICKS, MAX_Y,
    MAX_ZOMBIES, MIN_Y, Mode, PlayerStart, Scenario, Scripted, Settings,
};
use crate::blocks::Blocks;

const KEYS: &[&str] = &[
    "world",
    "fill",
    "claims",
    "players",
    "zombies",
    "events",
    "config",
    "stages",
    "mind",
    "weather",
    "time",
    "orderDelay",
    "ticks",
    "seed",
    "about",
    "expect",
];
/// The game's `/time set` takes no larger number.
const MAX_TIME: u32 = i32::MAX as u32;
const MAX_SPREAD_BLOCKS: f64 = 512.0;
const MAX_NOISE_RADIUS_BLOCKS: f64 = 1024.0;
/// The range of the game's scale attribute.
const MIN_SCALE: f64 = 0.0625;
const MAX_SCALE: f64 = 16.0;
/// Below this, the void kills.
const MIN_BODY_Y: f64 = -128.0;
/// No data pack can build higher than this.
const MAX_BODY_Y: f64 = 2032.0;
const MAX_TEAM: u32 = 1000;

/// Overlapping bodies push each other in pairs, so the time of a tick grows with the square of their number.
const MAX_ZOMBIES_PER_BLOCK: f64 = 4096.0;

fn check_density(node: JsonNode, groups: &[Group]) -> Result<()> {
    let mut blocks = FxHashMap::<Cell, f64>::default();
    for (group, node) in groups.iter().zip(node.children()) {
        // A body that is wider than a block meets those of several.
        let side = (2.0 * group.spread / group.scale.max(1.0)).max(1.0);
        let count = blocks.entry(group.at.cell()).or_default();
        *count += f64::from(group.count) / (side * side);
        let Vec3 { x, y, z } = group.at;
        if *count > MAX_ZOMBIES_PER_BLOCK {
            let heap = format!("{count:.0} zombies start in one block at {x}, {y}, {z}");
            return Err(node
                .refuse(format!("{heap}; the limit is {MAX_ZOMBIES_PER_BLOCK}, so give them more spread")));
        }
    }
    Ok(())
}

pub fn scenario(root: JsonNode) -> Result<Scenario> {
    root.forbid_repeats()?;
    root.allow(KEYS)?;
    let defaults = Scenario::default();
    let mut blocks = Blocks::new();
    let players = list(root, "players", |node| player(node, &mut blocks))?;
    at_most(root, "players", players.len(), MAX_PLAYERS)?;
    let zombies = list(root, "zombies", |node| group(node, players.len()))?;
    at_most(root, "zombies", zombies.iter().map(|group| group.count as usize).sum(), MAX_ZOMBIES as usize)?;
    root.optional("zombies", |node| check_density(node, &zombies))?;
    let mut events = list(root, "events", |node| event(node, players.len(), &mut blocks))?.concat();
    events.sort_by_key(|event| event.tick);
    Ok(Scenario {
        // A path written on Windows should work everywhere.
        world: root.optional("world", |node| Ok(node.text()?.replace('\\', "/").into()))?,
        fill: list(root, "fill", |node| fill(node, &mut blocks))?,
        claims: list(root, "claims", claim)?,
        players,
        zombies,
        events,
        config: root.optional("config", settings)?.unwrap_or_default(),
        stages: root.optional("stages", Stages::read)?.map(Arc::new),
        mind: root.optional("mind", mind)?,
        weather: root.optional("weather", weather)?.unwrap_or_default(),
        time: root.optional("time", time)?,
        order_delay: root.optional("orderDelay", order_delay)?.unwrap_or(defaults.order_delay),
        ticks: root.optional("ticks", tick)?.unwrap_or(defaults.ticks),
        seed: root.optional("seed", seed)?.unwrap_or(defaults.seed),
    })
}

fn at_most(root: JsonNode, key: &str, count: usize, limit: usize) -> Result<()> {
    if count > limit {
        return Err(root.need(key)?.refuse(format!("there are {count} {key}; the limit is {limit}")));
    }
    Ok(())
}

/// Turns the error of another parser into one that says where the node is in the scenario.
fn located_error(node: JsonNode, cause: impl Display) -> JsonError {
    node.refuse(format!("{}: {cause:#}", node.location()))
}

/// Reads the list under `key`. A list that is absent counts as empty.
fn list<T>(node: JsonNode, key: &str, read: impl FnMut(JsonNode) -> Result<T>) -> Result<Vec<T>> {
    let Some(list) = node.get(key) else { return Ok(Vec::new()) };
    if !list.is_list() {
        return Err(list.must_be("a list between [ and ]"));
    }
    list.children().into_iter().map(read).collect()
}

/// Reads the boolean under `key`, which is false if absent.
fn flag(node: JsonNode, key: &str) -> Result<bool> {
    Ok(node.optional(key, JsonNode::switch)?.unwrap_or(false))
}

/// Reads a list of exactly `N` values. `form` describes the list in the error message.
fn row<'a, const N: usize>(node: JsonNode<'a>, form: &str) -> Result<[JsonNode<'a>; N]> {
    if !node.is_list() {
        return Err(node.must_be(form));
    }
    node.children().try_into().map_err(|_| node.must_be(form))
}

fn tick(node: JsonNode) -> Result<Ticks> {
    Ok(node.whole(0, MAX_TICKS as u32)?.into())
}

fn order_delay(node: JsonNode) -> Result<u32> {
    node.whole(1, MAX_ORDER_DELAY_TICKS)
}

fn time(node: JsonNode) -> Result<u64> {
    Ok(node.whole(0, MAX_TIME)?.into())
}

/// Reads a seed, which may be negative because the game's own seeds are signed.
fn seed(node: JsonNode) -> Result<u64> {
    let seed = node.plain().as_u64().or(node.plain().as_i64().map(i64::cast_unsigned));
    seed.ok_or_else(|| node.must_be("a whole number of at most 64 bits"))
}

fn point(node: JsonNode) -> Result<Vec3> {
    let [x, y, z] = row(node, "[x, y, z]")?;
    let far = f64::from(MAX_COORDINATE);
    Ok(Vec3::new(x.number(-far, far)?, y.number(MIN_BODY_Y, MAX_BODY_Y)?, z.number(-far, far)?))
}

fn cells(corners: &[JsonNode; 6], low: i32, high: i32) -> Result<CellBox> {
    let far = MAX_COORDINATE;
    let corner = |at: &[JsonNode]| -> Result<Cell> {
        Ok(Cell::new(at[0].whole(-far, far)?, at[1].whole(low, high)?, at[2].whole(-far, far)?))
    };
    Ok(CellBox::spanning(corner(&corners[..3])?, corner(&corners[3..])?))
}

fn claim(node: JsonNode) -> Result<CellBox> {
    cells(&row(node, "[x1, y1, z1, x2, y2, z2]")?, -MAX_COORDINATE, MAX_COORDINATE)
}

fn fill(node: JsonNode, blocks: &mut Blocks) -> Result<Fill> {
    let [block, corners @ ..] = row::<7>(node, "[block, x1, y1, z1, x2, y2, z2]")?;
    Ok(Fill { block: block_state(block.text()?, node, blocks)?, cells: cells(&corners, MIN_Y, MAX_Y)? })
}

/// Checks the block state that `node` gives.
pub(super) fn block_state(block: &str, node: JsonNode, blocks: &mut Blocks) -> Result<String> {
    // A mod's block cannot be checked, and the simulator warns of it when it builds the world.
    let is_modded = block.trim().trim_start_matches("minecraft:").contains(':');
    if !is_modded {
        blocks.parse(block).map_err(|cause| located_error(node, cause))?;
    }
    Ok(block.to_owned())
}

fn mode(node: JsonNode) -> Result<Mode> {
    match node.as_text().map(str::to_ascii_lowercase).as_deref() {
        Some("survival") => Ok(Mode::Survival),
        Some("creative") => Ok(Mode::Creative),
        Some("spectator") => Ok(Mode::Spectator),
        Some("villager") => Ok(Mode::Villager),
        Some("offline") => Ok(Mode::Offline),
        _ => Err(node.must_be("survival, creative, spectator, offline or villager")),
    }
}

fn weather(node: JsonNode) -> Result<Weather> {
    match node.as_text().map(str::to_ascii_lowercase).as_deref() {
        Some("clear") => Ok(Weather::Clear),
        Some("rain") => Ok(Weather::Rain),
        Some("thunder") => Ok(Weather::Thunder),
        _ => Err(node.must_be("clear, rain or thunder")),
    }
}

/// The mind's keys are parsed in sorted order, so an error can name only the line on which the mind begins.
fn mind(node: JsonNode) -> Result<Arc<Behaviour>> {
    Behaviour::parse(&node.plain().to_string()).map_err(|error| located_error(node, error.cause))
}

fn player(node: JsonNode, blocks: &mut Blocks) -> Result<PlayerStart> {
    let keys = &[
        "at",
        "mode",
        "walk",
        "patrol",
        "knockback",
        "sneaking",
        "invisible",
        "zombieHead",
        "invulnerable",
        "team",
        "sprinting",
        "floating",
        "health",
    ];
    node.allow(&[keys, defender::KEYS].concat())?;
    Ok(PlayerStart {
        at: point(node.need("at")?)?,
        mode: node.optional("mode", mode)?.unwrap_or_default(),
        walk: list(node, "walk", point)?,
        patrol: list(node, "patrol", point)?,
        knockback: flag(node, "knockback")?,
        sneaking: flag(node, "sneaking")?,
        invisible: flag(node, "invisible")?,
        zombie_head: flag(node, "zombieHead")?,
        invulnerable: flag(node, "invulnerable")?,
        team: node.optional("team", team)?,
        wounds: node.optional("health", wounds)?.unwrap_or(0.0),
        sprinting: flag(node, "sprinting")?,
        floating: flag(node, "floating")?,
        defender: Defender::read(node, blocks)?,
    })
}

/// Reads a player's health, and returns how much health they lack.
fn wounds(node: JsonNode) -> Result<f32> {
    Ok(MAX_HEALTH - node.number(0.5, MAX_HEALTH.into())? as f32)
}

fn team(node: JsonNode) -> Result<u32> {
    node.whole(1, MAX_TEAM)
}

fn player_index(node: JsonNode, players: usize) -> Result<usize> {
    if players == 0 {
        return Err(node.fault("names a player, but there are no `players`"));
    }
    let last = players as u32 - 1;
    match node.whole(0, last) {
        Ok(index) => Ok(index as usize),
        Err(_) => Err(node.must_be(&format!("the index of a player, from 0 to {last}"))),
    }
}

fn group(node: JsonNode, players: usize) -> Result<Group> {
    node.allow(&[
        "at",
        "count",
        "spread",
        "scale",
        "look",
        "hunting",
        "team",
        "husk",
        "helmet",
        "persistent",
    ])?;
    let defaults = Group::default();
    Ok(Group {
        at: point(node.need("at")?)?,
        count: node.optional("count", |node| node.whole(0, MAX_ZOMBIES))?.unwrap_or(defaults.count),
        spread: node
            .optional("spread", |node| node.number(0.0, MAX_SPREAD_BLOCKS))?
            .unwrap_or(defaults.spread),
        scale: node.optional("scale", |node| node.number(MIN_SCALE, MAX_SCALE))?.unwrap_or(defaults.scale),
        look: node.optional("look", point)?,
        hunting: node.optional("hunting", |node| player_index(node, players))?,
        team: node.optional("team", team)?,
        husk: flag(node, "husk")?,
        helmet: flag(node, "helmet")?,
        persistent: flag(node, "persistent")?,
    })
}

fn settings(node: JsonNode) -> Result<Settings> {
    fn typed(value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Array(entries) => entries.iter().map(typed).collect::<Vec<_>>().join(","),
            other => other.to_string(),
        }
    }
    let plain = node.plain();
    let named = plain.as_object().filter(|named| !named.values().any(Value::is_object));
    let named = named.ok_or_else(|| node.must_be("an object of options by name, without sections"))?;
    let settings = Settings(named.iter().map(|(name, value)| (name.clone(), typed(value))).collect());
    settings.apply(&mut Options::default()).map_err(|cause| located_error(node, cause))?;
    Ok(settings)
}

fn noise(node: JsonNode) -> Result<Noise> {
    node.allow(&["at", "radius", "ticks"])?;
    Ok(Noise {
        at: point(node.need("at")?)?,
        radius: node.need("radius")?.number(0.0, MAX_NOISE_RADIUS_BLOCKS)?,
        ticks: node.optional("ticks", |node| node.whole(1, MAX_TICKS as u32))?.unwrap_or(1),
        kind: NoiseKind::Decoy,
    })
}

fn event(node: JsonNode, players: usize, blocks: &mut Blocks) -> Result<Vec<Scripted>> {
    const PLAYER_KEYS: &[&str] = &["at", "mode", "sneaking", "invisible", "sprinting", "health"];
    const WORLD_KEYS: &[&str] = &["fill", "config", "noise", "weather", "time", "restart"];
    node.allow(&[&["tick", "player"], PLAYER_KEYS, WORLD_KEYS].concat())?;
    let tick = tick(node.need("tick")?)?;
    let has = |keys: &[&str]| keys.iter().any(|key| node.get(key).is_some());
    if has(&["player"]) && !has(PLAYER_KEYS) {
        return Err(
            node.fault("needs `at`, `mode`, `sneaking`, `invisible`, `sprinting` or `health` for its player")
        );
    }
    if !has(PLAYER_KEYS) && !has(WORLD_KEYS) {
        let keys = "`fill`, `config`, `player`, `noise`, `weather`, `time` or `restart`";
        return Err(node.fault(&format!("does nothing; give it {keys}")));
    }
    let player = || player_index(node.need("player")?, players);
    let actions = [
        node.optional("fill", |_| Ok(Action::Fill(list(node, "fill", |row| fill(row, blocks))?)))?,
        node.optional("config", settings)?.map(Action::Config),
        node.optional("at", |at| Ok(Action::Teleport { player: player()?, to: point(at)? }))?,
        node.optional("mode", |name| Ok(Action::Mode { player: player()?, mode: mode(name)? }))?,
        node.optional("sneaking", |on| Ok(Action::Sneak { player: player()?, on: on.switch()? }))?,
        node.optional("invisible", |on| Ok(Action::Vanish { player: player()?, on: on.switch()? }))?,
        node.optional("sprinting", |on| Ok(Action::Sprint { player: player()?, on: on.switch()? }))?,
        node.optional("health", |left| Ok(Action::Wound { player: player()?, wounds: wounds(left)? }))?,
        node.optional("weather", weather)?.map(Action::Weather),
        node.optional("time", time)?.map(Action::Time),
        if flag(node, "restart")? { Some(Action::Restart) } else { None },
        node.optional("noise", noise)?.map(Action::Noise),
    ];
    Ok(actions.into_iter().flatten().map(|action| Scripted { tick, action }).collect())
}
