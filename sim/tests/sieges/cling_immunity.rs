//! Only one zombie clings to a player at a time, and the player is then immune for a while.

use hordeflow::contract::{BodyId, Ticks};
use hordeflow_sim::game::Pose;
use serde_json::json;

use crate::harness::Siege;

/// Returns the ticks between one cling and the next, while zombies come at a player one after another.
fn gaps(immunity: Ticks) -> Vec<Ticks> {
    let runner = |n: u32| {
        let (z, x) = (f64::from(n) * 2.4).sin_cos();
        let far = 6.0 + f64::from(n / 2) * 1.5;
        json!({"at": [0.5 + x * far, 64, 0.5 + z * far], "hunting": 0})
    };
    // With the surge on, the horde would take the deaths below for a lost fight, and keep away from the player.
    let config = json!({"surgeFactor": 0, "clingImmunityTicks": immunity, "leapChance": 1, "leapCooldownActivations": 1,
                        "leapClingMinSeconds": 1, "leapClingMaxSeconds": 1});
    let mut siege =
        Siege::new(json!({"ground": "stone", "players": [{"at": [0.5, 64, 0.5]}], "config": config,
        "zombies": (0..40).map(runner).collect::<Vec<_>>()}));
    let mut held: Vec<(Ticks, BodyId)> = Vec::new();
    for tick in 0..400 {
        let zombies = siege.tick().zombies();
        let clingers: Vec<_> = zombies.iter().filter(|pose| pose.clinging).collect();
        assert!(clingers.len() <= 1, "{clingers:?}");
        held.extend(clingers.first().map(|pose| (tick, pose.id)));
        // Zombies that have reached the player without clinging are killed, to make room for the next.
        let spent = |pose: &&Pose| pose.at.y == 64.0 && pose.at.flat_distance(siege.player(0)) < 1.5;
        let spent: Vec<_> = zombies.iter().filter(spent).map(|pose| pose.id).collect();
        for id in spent {
            siege.game.kill_zombie(id);
        }
    }
    held.windows(2).filter(|pair| pair[0].1 != pair[1].1).map(|pair| pair[1].0 - pair[0].0).collect()
}

#[test]
fn one_zombie_clings_at_a_time_and_then_none_for_100_ticks() {
    let immune = gaps(100);
    assert!(!immune.is_empty() && immune.iter().all(|&gap| gap >= 100), "{immune:?}");
    assert!(gaps(0).iter().any(|&gap| gap < 100));
}
