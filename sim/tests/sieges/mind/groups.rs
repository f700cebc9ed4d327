//! Groups share what they sense, spread over their prey and surround it.

use hordeflow::contract::BodyId;

use super::*;
use crate::harness::every_turn;

#[test]
fn a_group_hunts_prey_that_one_member_sees() {
    let hunters = [true, false].map(|groups| {
        let mut siege = Siege::new(meadow(json!({
            "config": {"groupsEnabled": groups, "soundGroanRadius": 0}, "players": [{"at": [0.5, 64, 0.5]}],
            "zombies": [{"at": [-24.5, 64, 0.5], "look": [0.5, 64, 0.5]},
                        {"at": [-27.5, 64, 0.5], "count": 4, "spread": 2, "look": [-60, 64, 0.5]},
                        {"at": [20.5, 64, 20.5], "look": [60, 64, 60]}]})));
        siege.run(40).game.engine().status().hunters
    });
    assert_eq!(hunters, [5, 1]);
}

#[test]
fn a_group_investigates_a_noise_that_one_member_hears() {
    let mut siege = Siege::new(meadow(json!({
        "zombies": [{"at": [-9.5, 64, 0.5]}, {"at": [-17.5, 64, 0.5]}, {"at": [-38.5, 64, 0.5]}],
        "events": [{"tick": 30, "noise": {"at": [0.5, 64, 0.5], "radius": 12}}]})));
    siege.run(90);
    assert_eq!([0, 1, 2].map(|id| state(&siege, id) != "idle"), [true, true, false]);
}

#[test]
fn a_group_spreads_over_the_prey_that_it_sees() {
    let scenario = meadow(json!({
        "mind": only(json!({})),
        "players": [{"at": [0.5, 64, -9.5]}, {"at": [4.5, 64, 0.5]}, {"at": [2.5, 64, 12.5]}],
        "zombies": [{"at": [-19.5, 64, -4.5], "count": 12, "spread": 2, "look": [0.5, 64, 0.5]}], "ticks": 500}));
    every_turn(scenario, |siege| {
        siege.finish();
        let shares = [0, 1, 2].map(|player| (0..12).filter(|&id| prey_of(siege, id) == Some(player)).count());
        assert!(shares.iter().all(|share| (2..=6).contains(share)), "{shares:?}");
        assert!(siege.tally.bites_on.iter().all(|&bites| bites > 0));
    });
}

#[test]
fn no_group_outgrows_its_template_and_lone_zombies_join_one() {
    let mut siege = Siege::new(meadow(json!({
        "mind": only(json!({"size": 5})), "zombies": [{"at": [0.5, 64, 0.5], "count": 40, "spread": 4}]})));
    siege.run(200);
    assert!(
        (0..40).all(|id| siege.inspect(id).is_some_and(|seen| seen.group == "kind" && seen.group_size == 5))
    );
}

fn pack() -> Value {
    meadow(json!({
        "mind": only(json!({"size": 8, "surround": {"countdown": 200}})), "players": [{"at": [0.5, 64, 0.5]}],
        "zombies": [{"at": [-19.5, 64, 0.5], "count": 6, "spread": 2, "look": [0.5, 64, 0.5]}], "ticks": 600}))
}

fn mustering(siege: &Siege) -> usize {
    (0..6).filter(|&id| state(siege, id) == "hunt.surround").count()
}

#[test]
fn a_pack_surrounds_its_prey_and_attacks_together_after_the_countdown() {
    every_turn(pack(), |siege| {
        siege.until(|siege| mustering(siege) > 0).expect("it musters");
        siege.run(195);
        assert_eq!((mustering(siege), siege.tally.bites, siege.game.engine().fields().len()), (6, 0, 1));
        assert!((0..6).all(|id| (4.5..7.5).contains(&distance(siege, id, ORIGIN))));
        let bearing = |id| Some(siege.zombie(id).at - ORIGIN).map(|way| way.z.atan2(way.x).to_degrees());
        let mut bearings: Vec<_> = (0..6).filter_map(bearing).collect();
        bearings.sort_by(f64::total_cmp);
        bearings.push(bearings[0] + 360.0);
        assert!(bearings.windows(2).all(|pair| pair[1] - pair[0] < 100.0), "{bearings:?}");
        // Each slot was computed once every 2 to 4 seconds.
        assert!((12..=30).contains(&siege.game.engine().sense_counts().slots));

        assert_eq!(mustering(siege.run(10)), 0);
        siege.run(60);
        assert!((0..6).all(|id| distance(siege, id, ORIGIN) < 2.5));
    });
}

#[test]
fn a_pack_attacks_early_if_its_prey_strikes_or_dashes() {
    let ways: [fn(&mut Siege); 2] =
        [|siege| siege.game.strike_zombie(BodyId(0), 0, 1.0), |siege| siege.move_player(0, [8.5, 64.0, 0.5])];
    for spring in ways {
        let mut siege = Siege::new(pack());
        siege.until(|siege| mustering(siege) == 6).expect("all muster");
        spring(&mut siege);
        assert_eq!(mustering(siege.run(20)), 0);
    }
}
