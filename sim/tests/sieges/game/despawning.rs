//! When the game removes a zombie that is far from the players, and what spares one.

use hordeflow::contract::{Drive, PreyId, Ticks};
use hordeflow_sim::game::Event;
use serde_json::{Value, json};

use crate::harness::Siege;

impl Siege {
    fn despawns(&self) -> Vec<Ticks> {
        self.ticks_of(|event| matches!(event, Event::Discard { .. }))
    }
}

fn on_a_post(zombies: Value, player: Value) -> Siege {
    let fill = json!([
        ["stone", -20, 63, -20, 20, 63, 20],
        ["stone", 100, -20, 0, 100, -20, 0],
        ["stone", 60, 63, 0, 60, 63, 0]
    ]);
    Siege::unplugged(json!({"fill": fill, "players": [player], "zombies": [zombies]}))
}

/// A player 100 blocks east of the origin and 83 blocks below it.
fn far_below(mode: &str) -> Value {
    json!({"at": [100.5, -19, 0.5], "mode": mode})
}

#[test]
fn a_zombie_over_128_blocks_away_in_three_dimensions_despawns_on_its_first_tick() {
    let left = |x: f64, mode| on_a_post(json!({"at": [x, 64, 0.5]}), far_below(mode)).tick().zombies().len();
    assert_eq!([left(0.5, "survival"), left(0.5, "creative"), left(3.5, "survival")], [0, 0, 1]);
    assert_eq!([left(0.5, "spectator"), left(0.5, "villager")], [1, 1]);
}

#[test]
fn a_zombie_that_is_persistent_or_has_a_target_does_not_despawn() {
    let mut siege = on_a_post(json!({"at": [0.5, 64, 0.5], "persistent": true}), far_below("survival"));
    assert_eq!(siege.run(100).despawns().len(), 0);
    for (target, tick) in [(None, 1), (Some(PreyId(0)), 32)] {
        let mut siege = on_a_post(json!({"at": [0.5, 64, 0.5]}), far_below("survival"));
        siege.order(Drive { target, ..Drive::default() }).run(100);
        assert_eq!(siege.despawns(), [tick]);
    }
}

#[test]
fn past_32_blocks_idle_zombies_despawn_at_one_in_800_a_tick_after_600_ticks() {
    let crowd = json!({"at": [0.5, 64, 0.5], "count": 200, "spread": 15});
    let mut siege = on_a_post(crowd.clone(), json!({"at": [60.5, 64, 0.5]}));
    assert_eq!(siege.run(600).despawns().len(), 0);
    // The expected count is 200 x (1 - 1 / e), which is 126.
    assert!((105..=147).contains(&siege.run(800).despawns().len()));
    assert_eq!(on_a_post(crowd, json!({"at": [0.5, 64, 0.5]})).run(1400).despawns().len(), 0);
}
