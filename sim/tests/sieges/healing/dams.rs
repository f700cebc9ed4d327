//! A dam stays until its hole has healed, and a flood that gets out is followed to its end.

use hordeflow::contract::BodyId;
use hordeflow_sim::game::Why;
use serde_json::{Value, json};

use super::repairs::{HEAL, corridor, overrun, region};
use crate::harness::{Siege, every_turn};

/// A plug with water above it. From the plug a channel steps down 60 blocks to the south, and ends in wheat.
fn plug_above_a_channel() -> Value {
    let mut rows = vec![
        json!(["dirt", 0, 64, 0, 0, 65, 0]),
        json!(["water", 0, 66, 0, 0, 67, 0]),
        json!(["bedrock", -1, 45, 1, 1, 66, 70]),
    ];
    rows.extend((0..12).map(|step| json!(["air", 0, 64 - step, 1 + 5 * step, 0, 65 - step, 6 + 5 * step])));
    rows.extend([json!(["farmland", 0, 52, 58, 0, 52, 60]), json!(["wheat[age=7]", 0, 53, 58, 0, 53, 60])]);
    corridor(rows.into())
}

fn wheat(siege: &Siege) -> usize {
    (58..=60).filter(|&z| siege.block([0, 53, z]) == "wheat").count()
}

#[test]
fn a_dam_outlasts_other_placed_blocks_and_goes_when_its_hole_has_healed() {
    every_turn(plug_above_a_channel(), |siege| {
        let before = region(siege);
        overrun(siege);
        let lifetime = siege.game.options().placed_block_lifetime_ticks as u64;
        assert!(lifetime + 200 < HEAL);
        siege.run(lifetime + 100).game.restart().unwrap();
        assert_eq!(siege.run(50).block([0, 66, 0]), "dirt");
        assert!(region(siege.run(HEAL)) == before);
        assert!(siege.changes(Why::Flow).iter().all(|&(_, [_, y, _])| y >= 66), "no water gets out");
    });
}

fn flooded() -> Siege {
    let mut scenario = plug_above_a_channel();
    // Swimmers build no dams.
    scenario["config"]["cannotSwim"] = false.into();
    let mut siege = Siege::new(scenario);
    siege.until(|siege| siege.tally.broken == 2).unwrap();
    siege.game.kill_zombie(BodyId(0));
    siege
}

#[test]
fn a_flood_is_followed_to_its_end_through_any_number_of_restarts() {
    for ticks_between_restarts in [3, 7, 10_000] {
        let mut siege = flooded();
        for tick in 1..=2 * HEAL {
            if tick % ticks_between_restarts == 0 && tick < 600 {
                siege.game.restart().unwrap();
            }
            siege.tick();
            assert!(tick != HEAL - 100 || wheat(&siege) == 0, "the flood reaches the wheat");
        }
        assert_eq!((wheat(siege.run(HEAL)), siege.items()), (3, vec![]));
        assert_eq!(siege.game.engine().owed(), 0);
    }
}

#[test]
fn crops_wait_for_as_long_as_the_hole_that_floods_them_is_in_use() {
    let mut siege = flooded();
    siege.move_player(0, [0.5, 64.0, 0.5]);
    siege.game.mount_player(0, true);
    assert_eq!((wheat(siege.run(20 * HEAL)), siege.items()), (0, vec![]));
    siege.move_player(0, [8.5, 64.0, 0.5]);
    assert_eq!((wheat(siege.run(HEAL)), siege.items()), (3, vec![]));
}

#[test]
fn crops_are_refunded_if_a_player_keeps_the_flood_going() {
    let mut siege = flooded();
    siege.run(600).set_block([0, 64, 2], "water");
    siege.run(4 * HEAL);
    assert_eq!((wheat(&siege), siege.block([0, 64, 2])), (0, "water"));
    assert_eq!(siege.items(), ["wheat"; 3]);
    assert_eq!(siege.game.engine().owed(), 0);
}
