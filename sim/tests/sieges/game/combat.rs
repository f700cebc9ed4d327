//! Bites, knockback, perching and gnawing.

use hordeflow::contract::{Act, Drive, Gnawed, Perch, PreyId};
use hordeflow::space::Vec3;
use hordeflow_sim::game::Event;
use hordeflow_sim::scenario::Mode;
use serde_json::{Value, json};

use super::{ZOMBIE, assert_near};
use crate::harness::Siege;

const PLAYER: PreyId = PreyId(0);

/// Begins a siege with a zombie at the origin and one player.
fn duel(player: Value, fill: Value) -> Siege {
    Siege::unplugged(
        json!({"ground": "stone", "fill": fill, "players": [player], "zombies": [{"at": [0.5, 64, 0.5]}]}),
    )
}

fn biting() -> Drive {
    Drive { target: Some(PLAYER), ..Drive::default() }
}

fn perching() -> Drive {
    Drive { perch: Some(Perch { lift: 1.1 }), ..biting() }
}

fn is_bitten(at: [f64; 3], fill: Value) -> bool {
    let mut siege = duel(json!({"at": at}), fill);
    siege.game.mount_player(0, true);
    siege.order(biting()).tick().tally.bites == 1
}

#[test]
fn a_bite_reaches_1_428_along_each_axis_while_heights_overlap() {
    assert!(is_bitten([1.928, 64.0, 1.928], json!([])));
    assert!(!is_bitten([1.9284, 64.0, 0.5], json!([])));
    assert!(is_bitten([1.5, 65.94, 0.5], json!([])));
    assert!(!is_bitten([1.5, 65.96, 0.5], json!([])));
}

#[test]
fn a_bite_needs_a_line_from_eye_to_eye() {
    let behind = |block, y| is_bitten([1.85, 64.0, 0.5], json!([[block, 1, y, 0, 1, y, 0]]));
    assert!(!behind("glass_pane", 65));
    assert!(behind("glass_pane", 64));
    assert!(behind("water", 65));
}

#[test]
fn a_line_that_touches_a_corner_on_either_side_lands_no_bite() {
    let past = |x, z| is_bitten([1.5, 64.0, 1.5], json!([["stone", x, 64, z, x, 65, z]]));
    assert!(!past(1, 0));
    assert!(!past(0, 1));
    assert!(past(2, 0));
}

#[test]
fn bites_come_every_20_ticks() {
    let mut siege = duel(json!({"at": [1.5, 64, 0.5]}), json!([]));
    siege.hold(biting(), 45);
    assert_eq!(siege.ticks_of(|event| matches!(event, Event::Bite { .. })), [1, 21, 41]);
    assert!(siege.game.observation().prey[0].recently_hurt);
    assert_eq!(siege.player(0), Vec3::new(1.5, 64.0, 0.5));
}

#[test]
fn a_bite_throws_a_player_back_once_with_what_a_tick_of_drag_leaves() {
    for count in [1, 3] {
        let mut siege = Siege::unplugged(json!({
            "ground": "stone",
            "players": [{"at": [1.5, 64, 0.5], "knockback": true}],
            "zombies": [{"at": [0.5, 64, 0.5], "count": count, "hunting": 0}],
        }));
        let thrown = siege.run(2).player(0) - Vec3::new(1.5, 64.0, 0.5);
        assert_eq!(siege.tally.bites, count);
        let rise = (0.4 - 0.0784 / 2.0 - 0.08) * 0.98;
        assert_near((thrown - Vec3::new(0.4 * 0.546, rise, 0.0)).length(), 0.0, 1e-6);
    }
}

#[test]
fn a_villager_gets_a_bites_whole_knockback() {
    let mut siege = duel(json!({"at": [1.5, 64, 0.5], "knockback": true}), json!([]));
    siege.game.set_mode(0, Mode::Villager);
    assert_near(siege.order(biting()).run(2).player(0).x, 1.9, 1e-6);
}

#[test]
fn a_struck_zombie_reports_it_once_and_goes_for_the_striker() {
    let mut siege = duel(json!({"at": [3.5, 64, 0.5]}), json!([]));
    siege.game.strike_zombie(ZOMBIE, 0, 5.0);
    assert_eq!(siege.tick().body().provoked_by, Some(PLAYER));
    assert_near(siege.body().at.x, 0.1, 0.06);
    assert_eq!(siege.tick().body().provoked_by, None);
    assert!(siege.until_bitten().is_some());
}

#[test]
fn a_perched_zombie_rides_its_prey_and_does_not_bite() {
    let mut siege = duel(json!({"at": [2.0, 64, 0.5], "walk": [[20.5, 64, 0.5]]}), json!([]));
    let end = siege.hold(perching(), 50)[49];
    assert_eq!(end, siege.player(0).raised(1.1));
    assert!(siege.body().perched && siege.body().velocity == Vec3::ZERO);
    assert_eq!((siege.tally.bites, siege.tally.clings, siege.tally.longest_cling), (0, 1, 50));
}

#[test]
fn the_host_lets_go_of_a_perch_that_cannot_be_kept() {
    let upsets: [fn(&mut Siege); 4] = [
        |siege| siege.move_player(0, [4.5, 64.0, 0.5]),
        |siege| siege.game.mount_player(0, true),
        |siege| siege.game.set_mode(0, Mode::Spectator),
        |siege| siege.set_block([1, 65, 0], "glass"),
    ];
    for upset in upsets {
        let mut siege = duel(json!({"at": [1.5, 64, 0.5]}), json!([]));
        siege.hold(perching(), 3);
        upset(&mut siege);
        assert_eq!(siege.hold(perching(), 1)[0].x, 1.5);
        assert!(!siege.body().perched);
    }
}

#[test]
fn after_letting_go_the_host_waits_for_a_drive_without_a_perch() {
    let mut siege = duel(json!({"at": [9.5, 64, 0.5]}), json!([]));
    siege.order(perching()).tick().move_player(0, [1.5, 64.0, 0.5]);
    assert!(!siege.order(perching()).tick().body().perched);
    assert!(siege.order(biting()).tick().order(perching()).tick().body().perched);
}

#[test]
fn a_gnaw_is_paid_only_near_and_outside_the_hurt_window_and_throws_nobody() {
    let gnaw = Act::Gnaw { prey: PLAYER, damage: 0.5 };
    let mut siege = duel(json!({"at": [2.5, 64, 0.5], "knockback": true}), json!([]));
    assert_eq!(siege.act(gnaw).tick().game.observation().gnawed, [Gnawed { body: ZOMBIE, damage: 0.5 }]);
    for _ in 0..14 {
        siege.act(gnaw).tick();
    }
    assert_eq!(siege.player(0), Vec3::new(2.5, 64.0, 0.5));
    siege.run(20).move_player(0, [3.1, 64.0, 0.5]);
    siege.act(gnaw).tick();
    assert_eq!(siege.ticks_of(|event| matches!(event, Event::Gnaw { .. })), [1, 11]);
}
