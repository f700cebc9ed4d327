//! Senses, states, groups and what the horde learns.

mod avoidance;
mod distraction;
mod fights_and_searches;
mod groups;
mod hearing;
mod indoors;
mod noise_range;
mod roaming;
mod sensing_cost;
mod sight;
mod states;
mod targeting;

use hordeflow::space::Vec3;
use serde_json::{Value, json};

use crate::harness::Siege;

const ORIGIN: Vec3 = Vec3::new(0.5, 64.0, 0.5);

/// Returns a scenario with these keys on flat bedrock, with leaps off.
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

/// Returns the index of the player that a zombie hunts.
pub fn prey_of(siege: &Siege, id: u32) -> Option<u32> {
    Some(siege.inspect(id)?.prey?.0)
}

fn distance(siege: &Siege, id: u32, to: Vec3) -> f64 {
    (siege.zombie(id).at - to).length()
}

/// Plays to the end, and returns the states that a zombie goes through.
fn story(siege: &mut Siege, id: u32) -> Vec<String> {
    let mut states = Vec::new();
    siege.until(|siege| {
        states.push(state(siege, id));
        false
    });
    states.dedup();
    states
}
