//! Senses, states, groups and what the horde learns.

mod distraction;
mod earshot;
mod groups;
mod hearing;
mod indoors;
mod roaming;
mod sensing_cost;
mod sight;
mod states;
mod targeting;
mod wariness;

use hordeflow::space::Vec3;
use serde_json::{Value, json};

use crate::harness::Siege;

const ORIGIN: Vec3 = Vec3::new(0.5, 64.0, 0.5);

/// Open ground with these keys, and no leaps.
pub fn meadow(keys: Value) -> Value {
    let mut scenario = keys;
    scenario["ground"] = "bedrock".into();
    scenario["config"]["leapEnabled"] = false.into();
    scenario
}

/// A mind whose zombies form only groups of this kind.
fn only(template: Value) -> Value {
    json!({"groups": {"kind": template}})
}

pub fn state(siege: &Siege, id: u32) -> String {
    siege.inspect(id).map(|inspection| inspection.state).unwrap_or_default()
}

/// The index of the player that a zombie is after.
pub fn prey_of(siege: &Siege, id: u32) -> Option<u32> {
    Some(siege.inspect(id)?.prey?.0)
}

fn distance(siege: &Siege, id: u32, to: Vec3) -> f64 {
    (siege.zombie(id).at - to).length()
}

/// The states that a zombie goes through until the scenario ends.
fn story(siege: &mut Siege, id: u32) -> Vec<String> {
    let mut states = Vec::new();
    siege.until(|siege| {
        states.push(state(siege, id));
        false
    });
    states.dedup();
    states
}
