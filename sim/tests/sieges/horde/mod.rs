//! What the horde does, rule by rule.

mod block_rules;
mod bobbing;
mod breaching;
mod diving_and_dams;
mod exploits;
mod fields;
mod hazards;
mod leaping;
mod local_rules;
mod obstacles;
mod partial_blocks;
mod prices;
mod shapes;
mod slow_breaches;
mod water;
mod wide_bodies;

use serde_json::{Value, json};

use crate::harness::Siege;

/// A player at `player`, hunted for 2,400 ticks by `count` zombies from `zombies`, on flat stone.
pub fn hunt(fill: Value, player: [f64; 3], zombies: [f64; 3], count: u32) -> Value {
    let spread = if count == 1 { 0.0 } else { (f64::from(count).sqrt() / 2.0).max(1.5) };
    json!({"ground": "stone", "fill": fill, "players": [{"at": player}], "ticks": 2400,
           "zombies": [{"at": zombies, "count": count, "spread": spread, "hunting": 0}]})
}

/// One zombie at x = -6 and its prey at x = 6, in a bedrock passage one wide.
pub fn corridor(height: i32, fill: Value) -> Value {
    let mut rows =
        vec![json!(["bedrock", -11, 40, -1, 11, 80, 1]), json!(["air", -10, 64, 0, 10, 63 + height, 0])];
    rows.extend(fill.as_array().cloned().unwrap_or_default());
    json!({"fill": rows, "players": [{"at": [6.5, 64, 0.5]}], "ticks": 2400,
           "zombies": [{"at": [-5.5, 64, 0.5], "hunting": 0}]})
}

/// A roofed hut around the origin, on bedrock.
pub fn hut(block: &str, half: i32) -> Value {
    json!([
        ["bedrock", -30, 63, -30, 30, 63, 30],
        [block, -half, 64, -half, half, 67, half],
        ["air", 1 - half, 64, 1 - half, half - 1, 66, half - 1]
    ])
}

pub const ORIGIN: [f64; 3] = [0.5, 64.0, 0.5];

/// Returns the scenario with a value set at a path such as `zombies/0/scale` or `config/navSpeed`. Other keys stay.
pub fn with(mut scenario: Value, path: &str, value: Value) -> Value {
    let mut node = &mut scenario;
    for key in path.split('/') {
        node = match key.parse::<usize>() {
            Ok(index) => &mut node[index],
            Err(_) => &mut node[key],
        };
    }
    *node = value;
    scenario
}

/// Asserts that the first bite comes by `tick`, that no zombie is hurt, and that no cell is edited more than 4 times.
fn reaches_by(siege: &mut Siege, tick: u64) {
    let bitten = siege.until_bitten();
    assert!(bitten.is_some_and(|first| first <= tick), "first bite at {bitten:?}");
    assert_eq!(siege.tally.hurt, 0.0);
    assert!(siege.tally.churn <= 4);
}

fn reaches(siege: &mut Siege) {
    reaches_by(siege, 2400);
}

/// Returns how many blocks have been broken, and how many placed.
fn edits(siege: &Siege) -> (u32, u32) {
    (siege.tally.broken, siege.tally.placed)
}
