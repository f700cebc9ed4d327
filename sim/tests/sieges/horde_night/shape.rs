//! Waves, lulls, what the players are shown, and the retreat.

use hordeflow::contract::{BodyId, Cue, NightPhase, Ticks};
use hordeflow_sim::game::Event;
use hordeflow_sim::scenario::Mode;
use serde_json::{Value, json};

use super::{open_ground, yard};
use crate::harness::Siege;

/// Returns the number of zombies that each wave has spawned so far.
fn wave_sizes(siege: &Siege) -> Vec<usize> {
    let mut sizes = Vec::new();
    for (_, event) in &siege.events {
        match event {
            Event::Wave { .. } => sizes.push(0),
            Event::Spawn { .. } => *sizes.last_mut().expect("a wave has begun") += 1,
            _ => {}
        }
    }
    sizes
}

fn wave_ticks(siege: &Siege) -> Vec<Ticks> {
    siege
        .events
        .iter()
        .filter(|(_, event)| matches!(event, Event::Wave { .. }))
        .map(|&(tick, _)| tick)
        .collect()
}

fn kill_all(siege: &mut Siege) {
    for pose in siege.zombies() {
        siege.game.kill_zombie(pose.id);
    }
}

fn bar(siege: &Siege) -> f32 {
    siege.game.night().bars[0].progress
}

fn three_waves() -> Value {
    yard(
        json!({"hordeNightSize": 9, "hordeNightWaves": 3, "hordeNightTicks": 3000, "blockOpsEnabled": false}),
    )
}

#[test]
fn waves_grow_and_come_by_the_clock() {
    let mut siege = Siege::new(three_waves());
    siege.run(3500);
    assert_eq!((wave_ticks(&siege), wave_sizes(&siege)), (vec![1001, 2001, 3001], vec![3, 6, 9]));
    assert_eq!(siege.game.night().phase, NightPhase::LastWave);
}

#[test]
fn a_dead_wave_is_followed_by_a_lull_and_the_last_one_by_the_end() {
    let mut siege = Siege::new(three_waves());
    siege.run(500);
    assert!(siege.game.night().phase == NightPhase::Warning && (0.45..0.55).contains(&bar(&siege)));
    let raiders = siege.appearances(3);
    assert_eq!((siege.run(5).game.night().phase, bar(&siege)), (NightPhase::Wave, 1.0));
    siege.game.kill_zombie(raiders[0].id);
    assert_eq!(bar(siege.run(5)), 0.67);

    kill_all(&mut siege);
    let won_at = siege.now();
    assert_eq!((siege.run(200).game.night().phase, siege.zombies().len()), (NightPhase::Lull, 0));
    siege.appearances(6);
    assert!((400..410).contains(&(wave_ticks(&siege)[1] - won_at)));
    kill_all(&mut siege);
    siege.appearances(9);
    kill_all(siege.run(5));
    assert_eq!(*siege.run(5).game.night(), Default::default());
    assert!(siege.now() < 2500);
}

#[test]
fn players_who_stand_together_share_one_larger_horde() {
    let spawned = |others: &[f64]| {
        let mut scenario = open_ground(json!({"hordeNightSize": 12}));
        scenario["fill"] = json!([["stone", -64, 63, -64, 191, 63, 63]]);
        scenario["players"] = others.iter().chain(&[0.5]).map(|x| json!({"at": [x, 64, 0.5]})).collect();
        Siege::new(scenario).run(1250).tally.spawned
    };
    assert_eq!([spawned(&[]), spawned(&[5.5]), spawned(&[5.5, 9.5]), spawned(&[120.5])], [12, 18, 24, 24]);
}

#[test]
fn the_cap_counts_attackers_and_not_idle_zombies() {
    let spawned = |hunting: Value| {
        let mut scenario = open_ground(json!({"hordeNightSize": 8, "hordeNightMaxZombies": 10}));
        scenario["zombies"] = json!([{"at": [55.5, 64, 55.5], "count": 7, "spread": 4, "persistent": true}]);
        if !hunting.is_null() {
            scenario["zombies"][0]["hunting"] = hunting;
        }
        let mut siege = Siege::new(scenario);
        (siege.run(1250).tally.spawned, siege.game.engine().status().reserve)
    };
    assert_eq!([spawned(Value::Null), spawned(json!(0))], [(8, 0), (3, 5)]);
}

#[test]
fn the_survivors_stop_biting_walk_away_and_are_removed_out_of_sight() {
    let mut siege = Siege::new(open_ground(json!({"hordeNightSize": 8, "hordeNightTicks": 700})));
    siege.until(|siege| siege.game.night().phase == NightPhase::Retreat).unwrap();
    let bites = siege.run(30).tally.bites;
    assert!(bites > 0 && siege.zombies().len() == 8);
    assert!(siege.inspect(0).unwrap().reason.starts_with("the horde night is over"));
    while siege.game.night().phase == NightPhase::Retreat {
        let before = siege.zombies();
        assert!(!siege.tick().game.is_over());
        for gone in before.iter().filter(|pose| siege.game.frame().zombie(pose.id).is_none()) {
            // The player faces south.
            let offset = gone.at - siege.player(0);
            let is_off_the_plain = offset.x.abs().max(offset.z.abs()) > 60.0;
            assert!(offset.length() >= 32.0 && (offset.unit().z < 0.3 || is_off_the_plain), "{offset:?}");
        }
    }
    assert_eq!((siege.tally.bites, siege.tally.deaths), (bites, 0));
}

#[test]
fn a_player_who_leaves_the_wave_behind_meets_it_again() {
    let mut scenario = open_ground(json!({}));
    scenario["fill"].as_array_mut().unwrap().push(json!(["stone", 936, 63, -64, 1063, 63, 63]));
    let mut siege = Siege::new(scenario);
    siege.appearances(6);
    siege.run(20).move_player(0, [1000.5, 64.0, 0.5]);
    assert!(siege.until_bitten().is_some());
    assert_eq!((siege.zombies().len(), siege.tally.uploads), (6, 0));
}

#[test]
fn a_restart_resumes_the_wave_with_its_zombies_and_brings_none_twice() {
    let mut siege = Siege::new(three_waves());
    siege.run(2300).game.restart().unwrap();
    let night = siege.run(300).game.night().clone();
    assert_eq!(
        (night.phase, night.wave, night.forbids_sleep, night.bars.len()),
        (NightPhase::Wave, 2, true, 1)
    );
    assert!(siege.zombies().iter().all(|pose| siege.inspect(pose.id.0).unwrap().prey.is_some()));
    siege.run(2000);
    assert_eq!((wave_sizes(&siege), siege.zombies().len()), (vec![3, 6, 9], 0));
}

#[test]
fn a_raider_that_is_loaded_after_its_night_leaves() {
    let mut siege = Siege::new(open_ground(json!({"hordeNightSize": 1})));
    siege.until_bitten().unwrap();
    let saved = siege.game.unload_zombies();
    siege.game.engine_mut().set_night(false).unwrap();
    siege.run(50).game.load_zombies(&saved).unwrap();
    assert_eq!(siege.run(20).inspect(0).unwrap().state, "retreat");
    assert!(siege.until(|siege| siege.game.frame().zombie(BodyId(0)).is_none()).is_some());
}

#[test]
fn each_event_has_one_cue_and_a_hole_is_one_breach() {
    let mut scenario =
        open_ground(json!({"hordeNightWaves": 2, "hordeNightSize": 3, "hordeNightTicks": 1200}));
    let hut = [json!(["dirt", -2, 64, -2, 2, 67, 2]), json!(["air", -1, 64, -1, 1, 66, 1])];
    scenario["fill"].as_array_mut().unwrap().extend(hut);
    scenario["stages"] = json!([{"name": "first", "day": 1}]);
    let mut siege = Siege::new(scenario);
    let mut cues = Vec::new();
    siege.until(|siege| {
        cues.extend(siege.game.orders().night.cues.iter().cloned());
        cues.last() == Some(&Cue::End)
    });
    let breaches = cues.extract_if(.., |cue| matches!(cue, Cue::Breach(_))).count();
    let waves = [1, 2].map(|number| Cue::Wave { number, waves: 2 });
    assert_eq!(cues, [&[Cue::Stage("first".into()), Cue::Warning], &waves[..], &[Cue::End]].concat());
    assert!(breaches == 1 && siege.tally.broken >= 2, "{breaches}");
}

#[test]
fn a_player_who_joins_cannot_sleep_before_their_warning() {
    let mut scenario = open_ground(json!({}));
    scenario["players"][0]["mode"] = "offline".into();
    let mut siege = Siege::new(scenario);
    assert!(!siege.run(300).game.night().forbids_sleep);
    siege.game.set_mode(0, Mode::Survival);
    assert!(siege.run(3).game.night().forbids_sleep && siege.game.night().bars.is_empty());
}
