//! Idle zombies in deep water.

use hordeflow::contract::Ticks;
use hordeflow_sim::scenario::Group;
use serde_json::json;

use crate::harness::Siege;

const BED_Y: f64 = 57.0;
/// A source block is eight ninths full.
const SURFACE_Y: f64 = 63.0 + 8.0 / 9.0;
const EYE_HEIGHT: f64 = 1.74;

/// Zombie 0 appears on the bed of a pool before zombies can swim, and zombie 1 afterwards. Both have time to rise.
fn pool(order_delay: Ticks) -> Siege {
    let mut siege = Siege::new(json!({
        "ground": "stone",
        "fill": [["water", -5, 57, -5, 5, 63, 5]],
        "orderDelay": order_delay,
        "zombies": [{"at": [-2.5, BED_Y, 0.5]}],
        "events": [{"tick": 10, "config": {"cannotSwim": false}}],
    }));
    let at = siege.run(20).point([2.5, BED_Y, 0.5]);
    siege.game.spawn(&Group { at, ..Group::default() }).unwrap();
    siege.run(200);
    siege
}

/// Returns the height of zombie 1's feet on each of the next 300 ticks.
fn heights(siege: &mut Siege) -> Vec<f64> {
    (0..300).map(|_| siege.tick().zombie(1).at.y).collect()
}

fn has_eyes_under_water(feet_y: f64) -> bool {
    feet_y + EYE_HEIGHT <= SURFACE_Y
}

#[test]
fn only_a_zombie_that_appeared_while_zombies_could_swim_bobs() {
    for order_delay in [1, 10] {
        let mut siege = pool(order_delay);
        let heights = heights(&mut siege);
        assert!(heights.windows(2).any(|pair| pair[1] > pair[0]), "{heights:?}");
        assert!(heights.windows(2).any(|pair| pair[1] < pair[0]), "{heights:?}");
        assert_eq!(siege.zombie(0).at.y, BED_Y);
    }
}

#[test]
fn a_bobbing_zombie_keeps_its_head_above_water_and_its_legs_in_it() {
    for feet_y in heights(&mut pool(1)) {
        assert!(!has_eyes_under_water(feet_y - 0.5) && feet_y < SURFACE_Y - 0.5, "{feet_y}");
    }
}

/// The strokes begin and end half a second late, so the zombie overshoots both ways.
#[test]
fn with_late_orders_a_bobbing_zombie_dips_its_eyes_for_under_half_a_second_at_a_time() {
    let heights = heights(&mut pool(10));
    let dips = heights.split(|&feet_y| !has_eyes_under_water(feet_y));
    assert!(dips.map(<[f64]>::len).all(|ticks| ticks < 10), "{heights:?}");
    let ticks_under = heights.iter().filter(|&&feet_y| has_eyes_under_water(feet_y)).count();
    assert!(ticks_under < heights.len() / 5, "{heights:?}");
    assert!(heights.iter().all(|feet_y| (62.0..SURFACE_Y + 0.5).contains(feet_y)), "{heights:?}");
}
