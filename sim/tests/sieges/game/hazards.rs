//! What hurts a zombie.

use hordeflow::contract::Act;
use hordeflow_sim::game::{Cause, Event};
use serde_json::json;

use super::{assert_near, east, lone};
use crate::harness::Siege;

const START: [f64; 3] = [0.5, 64.0, 0.5];

fn fall_damage(blocks: f64, onto: &str, top: f64) -> f32 {
    lone(json!([[onto, 0, 63, 0, 0, 63, 0]]), [0.5, top + blocks, 0.5]).run(60).tally.hurt
}

#[test]
fn a_fall_hurts_by_one_for_each_block_past_three() {
    let damages = [3.0, 3.9, 4.0, 10.0].map(|blocks| fall_damage(blocks, "stone", 64.0));
    assert_eq!(damages, [0.0, 0.0, 1.0, 7.0]);
    let mut siege = lone(json!([]), [0.5, 87.0, 0.5]);
    assert_eq!(siege.run(60).tally.deaths_by[&Cause::Fall], 1);
    assert!(siege.zombies().is_empty());
}

#[test]
fn soft_blocks_and_water_break_a_fall() {
    assert_eq!(fall_damage(14.0, "hay_block", 64.0), 2.0);
    assert_eq!(fall_damage(14.0, "red_bed", 63.5625), 4.0);
    assert_eq!(fall_damage(14.0, "slime_block", 64.0), 0.0);
    assert_eq!(fall_damage(40.0, "water", 64.0), 0.0);
}

#[test]
fn slime_throws_a_faller_back_up() {
    let mut siege = lone(json!([["slime_block", 0, 63, 0, 0, 63, 0]]), [0.5, 70.0, 0.5]);
    siege.until(|siege| siege.body().on_ground);
    assert!(siege.run(8).body().at.y > 67.0);
}

#[test]
fn a_body_below_minus_128_dies() {
    let mut siege = lone(json!([]), [60.5, 64.0, 0.5]);
    siege.run(200);
    let dead = |event: &Event| matches!(event, Event::Die { cause: Cause::Void, at, .. } if (-132.0..-128.0).contains(&at.y));
    assert_eq!(siege.ticks_of(dead).len(), 1);
}

#[test]
fn a_buried_head_loses_one_in_ten_ticks_unless_the_block_is_glass() {
    let buried = |block| {
        let mut siege = lone(json!([]), START);
        siege.set_block([0, 65, 0], block);
        siege.run(25).wounds(Cause::Suffocation)
    };
    assert_eq!(buried("stone"), [(1, 1.0), (11, 1.0), (21, 1.0)]);
    assert_eq!(buried("glass"), []);
}

#[test]
fn magma_campfires_and_cactus_hurt_by_one_less_armour() {
    for (block, y, cause) in
        [("magma_block", 63, Cause::Magma), ("campfire", 63, Cause::Fire), ("cactus", 64, Cause::Thorns)]
    {
        let mut siege = lone(json!([[block, 1, y, -3, 9, y, 3]]), START);
        siege.hold(east(), 40);
        let wounds = siege.wounds(cause);
        assert_eq!(wounds[1].0 - wounds[0].0, 10, "{block}");
        assert_near(wounds[0].1.into(), 0.94, 1e-6);
    }
    assert_eq!(lone(json!([["campfire[lit=false]", 0, 63, 0, 0, 63, 0]]), START).run(40).tally.hurt, 0.0);
}

#[test]
fn lava_deals_four_and_leaves_a_zombie_burning_until_it_is_wet() {
    let mut siege = lone(json!([["lava", 0, 64, 0, 0, 64, 0]]), START);
    siege.tick().set_block([0, 64, 0], "air");
    assert_near(siege.wounds(Cause::Lava)[0].1.into(), 4.0 * (1.0 - 0.4 / 25.0), 1e-5);
    assert_eq!(siege.run(70).wounds(Cause::Burning), [(22, 1.0), (42, 1.0), (62, 1.0)]);
    siege.set_block([0, 64, 0], "water");
    assert_eq!(siege.run(70).wounds(Cause::Burning).len(), 3);
}

#[test]
fn powder_snow_swallows_and_freezes() {
    let mut siege = lone(json!([["powder_snow", -1, 61, -1, 1, 63, 1]]), START);
    assert_eq!(siege.run(210).body().at.y, 61.0);
    assert_eq!(siege.wounds(Cause::Freezing), [(160, 1.0), (200, 1.0)]);
}

#[test]
fn a_zombie_under_water_does_not_drown_but_converts_after_900_ticks() {
    let mut siege = lone(json!([["water", 0, 64, 0, 0, 66, 0]]), START);
    assert!(siege.run(899).body().eyes_in_water);
    assert_eq!(siege.tally.hurt, 0.0);
    assert_eq!(siege.tick().tally.deaths_by[&Cause::Conversion], 1);
}

#[test]
fn cramming_begins_at_24_others() {
    let heap = |count| {
        let zombies = json!([{"at": [0.5, 64, 0.5], "count": count}]);
        let mut siege = Siege::unplugged(json!({"ground": "stone", "zombies": zombies}));
        siege.run(100).wounds(Cause::Cramming)
    };
    assert_eq!(heap(24), []);
    assert_eq!(heap(25)[0].1, 6.0);
}

#[test]
fn within_the_hurt_window_only_the_excess_of_a_larger_hit_counts() {
    let mut siege = lone(json!([]), START);
    for damage in [2.0, 2.0, 5.0, 4.0] {
        siege.act(Act::Drown(damage)).tick();
    }
    siege.run(5).act(Act::Drown(1.0)).tick().act(Act::Drown(1.0)).tick();
    assert_eq!(siege.wounds(Cause::Drowning), [(1, 2.0), (3, 3.0), (11, 1.0)]);
}
