//! Zombies avoid expensive blocks, doors that keep switching, and cells where others died.

use hordeflow::contract::BodyId;
use hordeflow::engine::views::Reading;
use rustc_hash::FxHashSet;

use super::*;
use crate::harness::every_turn;

/// Returns the ticks that a zombie spends on a strip of `block` across its path. The strip reaches `half` blocks to
/// either side.
fn ticks_on(block: &str, y: i32, half: i32, costs: &str) -> usize {
    let mut siege = Siege::new(meadow(json!({
        "config": {"flowBlockCosts": costs, "blockOpsEnabled": false}, "fill": [[block, -10, y, -half, -8, y, half]],
        "players": [{"at": [0.5, 64, 0.5]}], "zombies": [{"at": [-19.5, 64, 0.5], "hunting": 0}]})));
    let mut ticks = 0;
    let bitten = siege.until(|siege| {
        let at = siege.zombie(0).at.cell();
        ticks += usize::from(siege.block([at.x, y, at.z]) == block);
        siege.tally.bites > 0
    });
    assert!(bitten.is_some());
    ticks
}

#[test]
fn an_expensive_block_is_crossed_only_if_no_path_leads_round_it() {
    for (block, y, costs) in [("rail", 64, "#rails=10000"), ("gold_block", 63, "gold_block=10000")] {
        assert!(ticks_on(block, y, 12, "") > 20, "{block}");
        assert_eq!(ticks_on(block, y, 12, costs), 0, "{block}");
        assert!(ticks_on(block, y, 40, costs) > 20, "{block}");
    }
    assert_eq!(ticks_on("stone_pressure_plate", 64, 2, "#pressure_plates=40"), 0);
}

/// An obsidian hut around the player, with two roofed lanes of 40 blocks that open to the west at z = -4 and z = 4.
fn lanes(zombies: Value, config: Value) -> Value {
    meadow(json!({
        "config": config, "ticks": 6000, "players": [{"at": [22.5, 64, 0.5]}], "zombies": [zombies],
        "fill": [["obsidian", -20, 64, -6, 26, 67, 6], ["air", 20, 64, -4, 24, 66, 4],
                 ["air", -20, 64, -4, 19, 65, -4], ["air", -20, 64, 4, 19, 65, 4]]}))
}

/// Returns how many ticks the zombies need to get in, or about 2,000 if they fail. Iron doors at this x open the two
/// lanes in turn, for `period` ticks each.
fn ticks_past_doors(x: i32, period: u64, config: Value) -> u64 {
    let mut siege =
        Siege::new(lanes(json!({"at": [-29.5, 64, 0.5], "count": 3, "spread": 2, "hunting": 0}), config));
    while siege.tally.bites == 0 && siege.now() < 2000 {
        for (z, phase) in [(-4, 0), (4, period)] {
            for (y, half) in [(64, "lower"), (65, "upper")] {
                let open = siege.now() % (2 * period) == phase;
                siege.set_block([x, y, z], &format!("iron_door[facing=east,half={half},open={open}]"));
            }
        }
        siege.run(period);
    }
    siege.now()
}

#[test]
fn doors_that_open_and_shut_in_turn_do_not_keep_a_horde_walking_to_and_fro() {
    assert!([19, 0, -20].iter().all(|&x| ticks_past_doors(x, 100, json!({})) < 2000));
    let [wary, fooled] = [3600, 0].map(|ticks| ticks_past_doors(19, 60, json!({"flowWaryTicks": ticks})));
    assert!(wary + 300 < fooled, "{wary} against {fooled}");
}

/// Kills each zombie that gets 10 blocks into the nearer lane. Returns how many die before one gets in by the other
/// lane.
fn deaths_before_the_other_lane(siege: &mut Siege) -> usize {
    let mut dead = FxHashSet::default();
    while siege.tally.bites == 0 && !siege.zombies().is_empty() {
        assert!(!siege.game.is_over());
        for zombie in siege.tick().zombies() {
            if (-10.0..0.0).contains(&zombie.at.x) && zombie.at.cell().z == -4 {
                siege.game.kill_zombie(zombie.id);
                dead.insert(zombie.id);
            }
        }
    }
    dead.len()
}

#[test]
fn one_kill_lane_does_not_work_all_night() {
    let zombies = json!({"at": [-30.5, 64, -18.5], "count": 20, "spread": 8, "hunting": 0});
    every_turn(lanes(zombies.clone(), json!({})), |siege| {
        assert!((1..=10).contains(&deaths_before_the_other_lane(siege)) && siege.tally.bites > 0);
    });
    let heedless = json!({"flowDeathCost": 0, "surgeFactor": 0});
    assert_eq!(deaths_before_the_other_lane(&mut Siege::new(lanes(zombies, heedless))), 20);
}

#[test]
fn a_death_makes_cells_expensive_for_a_while_unless_it_was_in_a_fair_fight() {
    let costs = |x: f64| {
        let mut siege = Siege::new(meadow(json!({
            "config": {"flowWaryTicks": 100, "navSpeed": 0.1, "blockOpsEnabled": false},
            "fill": [["bedrock", -21, 64, -1, 2, 66, 1], ["air", -20, 64, 0, 1, 65, 0]],
            "players": [{"at": [0.5, 64, 0.5]}],
            "zombies": [{"at": [x, 64, 0.5], "hunting": 0}, {"at": [-19.5, 64, 0.5], "hunting": 0}]})));
        let cost = |siege: &Siege| {
            let engine = siege.game.engine();
            match engine.read_field(engine.fields()[0].id, siege.cell([-18, 64, 0])) {
                Some(Reading::Way { cost, .. }) => cost,
                other => panic!("{other:?}"),
            }
        };
        let before = cost(siege.run(30));
        siege.game.kill_zombie(BodyId(0));
        [cost(siege.run(30)) - before, cost(siege.run(120)) - before]
    };
    assert_eq!([costs(-9.5), costs(-1.5)], [[3 * 64, 0], [0, 0]]);
}
