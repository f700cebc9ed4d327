//! Options for the momentum of a crowd.

use hordeflow::contract::BodyId;
use serde_json::{Value, json};

use super::compare;
use crate::harness::Siege;

const COUNT: u32 = 80;

/// A dense crowd that is walking east when its prey appears to the south.
fn turning_crowd() -> Value {
    json!({
        "ground": "bedrock",
        "config": {"crowdMomentum": 0, "crowdMomentumPerDensity": 0, "surgeFactor": 0, "groupsEnabled": false},
        "players": [{"at": [25.5, 64, -10.5]}],
        "zombies": [{"at": [-10.5, 64, -10.5], "count": COUNT, "spread": 4, "hunting": 0}],
        "events": [{"tick": 60, "player": 0, "at": [-4.5, 64, 25.5]}],
    })
}

/// Returns how far east the average zombie drifts in the three seconds after its prey has moved.
fn drift(siege: &mut Siege) -> f64 {
    let mean_x = |siege: &Siege| (0..COUNT).map(|id| siege.zombie(id).at.x).sum::<f64>() / f64::from(COUNT);
    let before = mean_x(siege.run(60));
    assert!(siege.game.drive(BodyId(0)).is_some());
    mean_x(siege.run(60)) - before
}

#[test]
fn more_momentum_makes_a_crowd_slower_to_turn() {
    let [nimble, heavy] = compare(&turning_crowd(), "crowdMomentum", [0, 10], drift);
    assert!(heavy > nimble + 0.5);
}

#[test]
fn more_momentum_per_density_makes_a_dense_crowd_slower_to_turn() {
    let [nimble, heavy] = compare(&turning_crowd(), "crowdMomentumPerDensity", [0, 10], drift);
    assert!(heavy > nimble + 0.5);
}
