//! Leaders, formations and hunting grounds.

use hordeflow::contract::BodyId;

use super::*;
use crate::harness::every_turn;

const BAND: u32 = 6;

fn band(leader: Value) -> Value {
    json!({
        "ground": "stone", "mind": only(json!({"size": BAND, "leader": leader})),
        "zombies": [{"at": [0.5, 64, 0.5], "count": BAND, "spread": 2}]})
}

/// Plays until all zombies have stood still for a second, as they do between trips.
fn until_at_rest(siege: &mut Siege) {
    for _ in 0..60 {
        let before = siege.zombies();
        if siege.run(20).zombies().iter().zip(before).all(|(now, then)| now.at.flat_distance(then.at) < 0.05)
        {
            return;
        }
    }
    panic!("they never rest");
}

fn length(siege: &Siege) -> f64 {
    let all = siege.zombies();
    all.iter().flat_map(|a| all.iter().map(|b| a.at.flat_distance(b.at))).fold(0.0, f64::max)
}

#[test]
fn a_group_roams_its_hunting_ground_together_and_edits_nothing() {
    let mut scenario = band(json!({"huntingGround": 16}));
    scenario["fill"] = json!([["dirt", 6, 64, -3, 7, 66, 3], ["air", -9, 56, 4, -6, 63, 7]]);
    every_turn(scenario, |siege| {
        let mut walked = 0.0;
        let mut before = siege.zombie(0).at;
        let mut lengths = Vec::new();
        for _ in 0..40 {
            walked += distance(siege.run(100), 0, before);
            before = siege.zombie(0).at;
            assert!((0..BAND).all(|id| distance(siege, id, ORIGIN) < 24.0));
            lengths.push(length(siege));
        }
        // The formation is about 5 blocks long. A follower that the wall or the pit holds up looks for a path only
        // when it is 8 blocks from its post, so the group may stretch, but it must close up again within 5 seconds.
        let in_formation = lengths.iter().filter(|&&length| length < 8.0).count();
        assert!(in_formation >= 30 && lengths.iter().all(|&length| length < 18.0), "{lengths:.1?}");
        assert!(lengths.windows(2).all(|pair| pair[0] < 14.0 || pair[1] < 10.0), "{lengths:.1?}");
        assert!(walked > 60.0, "{walked}");
        assert_eq!((siege.tally.broken, siege.tally.placed, siege.tally.hurt), (0, 0, 0.0));
    });
}

#[test]
fn followers_keep_their_formation_and_close_ranks_when_the_leader_dies() {
    // The length is measured across a wedge of three rows, and from end to end of a column or a line.
    for (formation, whole, less_two) in [("wedge", 6.7, 6.7), ("column", 15.0, 9.0), ("line", 15.0, 9.0)] {
        let mut siege = Siege::new(band(json!({"formation": formation, "spacing": 3})));
        until_at_rest(siege.run(300));
        assert!((length(&siege) - whole).abs() < 1.5, "{formation}: {}", length(&siege));
        let leader =
            (0..BAND).map(BodyId).find(|&id| siege.game.drive(id).is_none()).expect("the game moves one");
        siege.game.kill_zombie(leader);
        siege.game.kill_zombie(BodyId((leader.0 + 1) % BAND));
        until_at_rest(siege.run(300));
        assert!((length(&siege) - less_two).abs() < 1.5, "{formation}: {}", length(&siege));
        assert_eq!(siege.zombies().iter().filter(|pose| siege.game.drive(pose.id).is_none()).count(), 1);
    }
}

#[test]
fn a_group_leaves_its_ground_for_prey_and_then_returns_to_it() {
    let mut scenario = band(json!({"huntingGround": 8}));
    scenario["players"] = json!([{"at": [30.5, 64, 0.5], "mode": "creative"}]);
    scenario["events"] = json!([{"tick": 200, "player": 0, "mode": "survival"}]);
    scenario["ticks"] = 4000.into();
    let mut siege = Siege::new(scenario);
    siege.until_bitten().expect("they come upon the player");
    siege.run(100).game.set_mode(0, hordeflow_sim::scenario::Mode::Creative);
    assert!(siege.until(|siege| (0..BAND).all(|id| distance(siege, id, ORIGIN) < 14.0)).is_some());
}

#[test]
fn the_built_in_groups_are_left_to_the_game() {
    let mut scenario = band(json!({}));
    scenario["mind"] = json!({});
    assert_eq!(Siege::new(scenario).run(200).game.engine().status().hunters, 0);
}
