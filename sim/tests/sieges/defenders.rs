//! How the horde answers a player who fights back.

use std::collections::BTreeSet;

use hordeflow::contract::Ticks;
use hordeflow::engine::views::{ChangeOfApproach, Clause, Tactic};
use hordeflow_sim::game::Why;
use hordeflow_sim::report::Recorder;
use serde_json::{Value, json};

use crate::harness::{Siege, every_turn};

/// Returns a scenario in which a swordsman in iron armour holds a base for three minutes.
fn held(fill: Value, at: [f64; 3], zombies: u32) -> Value {
    json!({
        "ground": "dirt",
        "fill": fill,
        "players": [{"at": at, "fights": {"every": 13, "damage": 6}, "armour": "iron", "mortal": true}],
        "zombies": [{"at": [20.5, 64, 3.5], "count": zombies, "spread": 4, "hunting": 0}],
        "ticks": 3600,
    })
}

fn pillar(block: &str, zombies: u32) -> Value {
    held(json!([[block, 0, 64, 0, 0, 68, 0]]), [0.5, 69.0, 0.5], zombies)
}

fn tower(zombies: u32) -> Value {
    held(json!([["bricks", -1, 64, -1, 1, 68, 1]]), [0.5, 69.0, 0.5], zombies)
}

/// The player stands behind the door of a raised room, to which one narrow walkway leads.
fn walkway(block: &str, zombies: u32) -> Value {
    let mut fill = vec![
        json!([block, -2, 64, -2, 2, 72, 2]),
        json!(["air", -1, 69, -1, 1, 71, 1]),
        json!(["air", 2, 69, 0, 2, 70, 0]),
        json!([block, 3, 68, 0, 10, 68, 0]),
    ];
    fill.extend((0..4).map(|step| json!([block, 11 + step, 64, 0, 11 + step, 67 - step, 0])));
    held(fill.into(), [1.5, 69.0, 0.5], zombies)
}

struct Fight {
    died_at: Option<Ticks>,
    changes: Vec<ChangeOfApproach>,
}

impl Fight {
    fn tactics(&self) -> Vec<Tactic> {
        self.changes.iter().map(|change| change.tactic).collect()
    }
}

/// Plays until the player is dead or the time is up.
fn fight(siege: &mut Siege) -> Fight {
    let mut changes = Vec::new();
    let died_at = siege.until(|siege| {
        let new = siege.game.engine().changes_of_approach().into_iter();
        changes.extend(new.filter(|change| change.tick.0 == siege.now()));
        siege.game.lowest_health(0) == Some(0.0)
    });
    Fight { died_at, changes }
}

fn has_changed_approach(siege: &Siege) -> bool {
    !siege.game.engine().changes_of_approach().is_empty()
}

#[test]
fn a_pillar_is_dug_out_from_under_a_swordsman() {
    every_turn(pillar("oak_planks", 25), |siege| {
        let fight = fight(siege);
        assert_eq!(fight.tactics(), [Tactic::Undermine]);
        assert!(fight.died_at.is_some());
        assert!(siege.changes(Why::Break).iter().all(|&(_, [x, _, z])| (x, z) == (0, 0)));
    });
}

#[test]
fn a_pillar_that_may_not_be_broken_is_climbed_from_every_side() {
    let mut claimed = pillar("oak_planks", 40);
    claimed["claims"] = json!([[0, 50, 0, 0, 90, 0]]);
    for scenario in [pillar("obsidian", 40), claimed] {
        let mut siege = Siege::new(scenario);
        let fight = fight(&mut siege);
        assert_eq!(fight.tactics()[0], Tactic::Surround { sides: 4 });
        assert!(fight.died_at.is_some());
        assert_eq!(siege.player(0).y, 69.0);
    }
}

#[test]
fn a_player_is_never_dropped_into_lava_or_the_void() {
    for below in [json!(["lava", -1, 63, -1, 1, 63, 1]), json!(["air", -1, 50, -1, 1, 63, 1])] {
        let mut siege = Siege::new(held(json!([below, ["dirt", 0, 68, 0, 0, 68, 0]]), [0.5, 69.0, 0.5], 30));
        siege.until(has_changed_approach).expect("the horde is beaten off");
        assert!(matches!(fight(&mut siege).tactics()[0], Tactic::Surround { .. }));
    }
}

#[test]
fn a_tower_and_a_walkway_fall_to_an_attack_from_several_sides() {
    for scenario in [tower(40), walkway("cobblestone", 40)] {
        every_turn(scenario, |siege| {
            let fight = fight(siege);
            assert!(matches!(fight.tactics()[..], [Tactic::Surround { sides: 2.. }, ..]));
            assert!(fight.died_at.is_some());
            assert!(siege.tally.broken <= 16 && siege.tally.deaths <= 25);
        });
    }
}

#[test]
fn the_horde_takes_few_blows_while_it_gathers() {
    let mut siege = Siege::new(tower(40));
    siege.until(has_changed_approach).expect("the horde is beaten off");
    // Those that are within reach already fight on.
    siege.run(60);
    let (hurt, placed) = (siege.tally.hurt, siege.tally.placed);
    siege.run(80);
    assert!(siege.tally.placed > placed);
    assert!(siege.tally.hurt - hurt < 12.0);
}

#[test]
fn a_player_who_does_not_fight_or_is_being_bitten_meets_no_assault() {
    let mut unarmed = tower(40);
    unarmed["players"][0].as_object_mut().unwrap().remove("fights");
    let in_the_open = held(json!([]), [0.5, 64.0, 0.5], 40);
    for scenario in [unarmed, in_the_open] {
        let fight = fight(&mut Siege::new(scenario));
        assert!(fight.died_at.is_some());
        assert_eq!(fight.changes, []);
    }
}

#[test]
fn a_small_party_opens_only_one_more_way() {
    every_turn(walkway("oak_planks", 10), |siege| {
        let tactics = fight(siege).tactics();
        assert!(!tactics.is_empty() && tactics.iter().all(|&tactic| tactic == Tactic::Surround { sides: 2 }));
        assert!(siege.tally.broken <= 6);
    });
}

#[test]
fn surge_factor_sets_how_soon_the_horde_changes_its_approach() {
    let first_change = |config: Value| {
        let mut scenario = pillar("obsidian", 15);
        scenario["config"] = config;
        scenario["ticks"] = json!(1500);
        Siege::new(scenario).until(has_changed_approach)
    };
    let [eager, usual] = [3, 1].map(|factor| first_change(json!({"surgeFactor": factor})).unwrap());
    assert!(eager < usual);
    assert_eq!(first_change(json!({"surgeFactor": 0})), None);
    assert_eq!(first_change(json!({"flowMode": "plane"})), None);
}

#[test]
fn an_assault_ends_when_the_player_leaves_their_position() {
    let mut siege = Siege::new(tower(40));
    siege.until(has_changed_approach).expect("the horde is beaten off");
    siege.run(60).move_player(0, [-8.5, 64.0, 0.5]);
    siege.run(20);
    assert!((0..40).filter_map(|id| siege.inspect(id)).all(|seen| !seen.reason.contains("beaten off")));
    assert!(fight(&mut siege).died_at.is_some());
}

#[test]
fn a_stronger_base_buys_more_time() {
    let survival = |block: &str| {
        let fill = json!([[block, -3, 60, -3, 3, 68, 3], ["air", 0, 64, 0, 0, 65, 0]]);
        let mut total = 0;
        every_turn(held(fill, [0.5, 64.0, 0.5], 30), |siege| total += fight(siege).died_at.unwrap());
        total
    };
    let times = ["dirt", "cobblestone", "iron_block"].map(survival);
    assert!(times.is_sorted(), "{times:?}");
}

#[test]
fn a_queue_on_a_stair_keeps_moving_up_to_a_swordsman() {
    let fill = json!([
        ["cobblestone", -2, 64, -2, 2, 73, 2],
        ["air", -1, 70, -1, 1, 72, 1],
        ["air", 0, 64, 0, 2, 65, 0],
        ["ladder[facing=east]", 0, 64, 0, 0, 69, 0],
    ]);
    let mut total = 0;
    every_turn(held(fill, [1.5, 70.0, 0.5], 60), |siege| total += fight(siege).died_at.unwrap());
    // If the zombie at the head of a queue pauses after each step, the player lives for about two minutes.
    assert!(total / 4 < 1500, "{total}");
}

#[test]
fn others_take_over_when_the_zombies_that_cut_a_player_off_die() {
    let mut scenario = held(json!([]), [12.5, 64.0, -9.5], 15);
    scenario["players"][0] = json!({
        "at": [12.5, 64, -9.5],
        "patrol": [[12.5, 64, 10.5], [-11.5, 64, 10.5], [-11.5, 64, -9.5], [12.5, 64, -9.5]],
    });
    let mut siege = Siege::new(scenario);
    siege.run(700);
    let mut killed = BTreeSet::new();
    for _ in 0..3 {
        let cuts_off = |siege: &Siege, id| {
            siege.inspect(id).is_some_and(|seen| seen.reason.contains("cuts its target off"))
        };
        siege.until(|siege| (0..15).any(|id| cuts_off(siege, id))).expect("somebody cuts the player off");
        for pose in siege.zombies() {
            if cuts_off(&siege, pose.id.0) {
                killed.insert(pose.id);
                siege.game.kill_zombie(pose.id);
            }
        }
        siege.run(2);
    }
    assert!(killed.iter().any(|id| id.0 % 3 != 0), "{killed:?}");
}

#[test]
fn an_inspection_the_report_and_the_replays_timeline_say_when_and_why_the_approach_changed() {
    let mut siege = Siege::new(pillar("oak_planks", 25));
    let mut recorder = Recorder::default();
    siege.until(|siege| {
        recorder.add(&siege.game);
        has_changed_approach(siege)
    });
    let ChangeOfApproach { tick, score, .. } = siege.game.engine().changes_of_approach()[0];
    assert!(score.blows >= 5);
    let hunter = siege.run(45).zombies()[0].id.0;
    assert_eq!(
        Clause::join(&siege.inspect(hunter).unwrap().approach),
        format!(
            "2 seconds ago the horde began to dig out its target's footing; before that it had taken {} blows, lost {} zombies and landed {} bites",
            score.blows,
            score.deaths,
            score.bites(),
        )
    );

    let report = recorder.finish(siege.tally.clone(), &siege.game);
    let text = report.to_string();
    assert!(text.contains("the zombies gathered to dig out the blocks under you"), "{text}");
    assert!(text.contains(&format!("They had taken {} blows", score.blows)), "{text}");
    assert!(report.marks().iter().any(|mark| mark.label == "New approach" && mark.moment.tick == tick.0));
}
