//! Options for where a horde night comes from, and what the players are told.

use hordeflow::contract::Level;
use hordeflow::space::Vec3;
use serde_json::{Value, json};

use super::compare;
use crate::horde::with;

const SIZE: usize = 8;

/// A player on a plain at midnight, when the horde night begins at once.
fn plain() -> Value {
    json!({
        "fill": [["bedrock", -64, 63, -64, 63, 63, 63]],
        "config": {"hordeNightEvery": 1, "hordeNightSize": SIZE, "hordeNightWaves": 1},
        "players": [{"at": [0.5, 64, 0.5]}],
        "ticks": 2500,
    })
}

#[test]
fn a_horde_comes_from_one_side_or_from_all_round() {
    let [one_side, four_sides] = compare(&plain(), "hordeNightSides", [1, 4], |siege| {
        let raiders = siege.appearances(SIZE);
        assert_eq!(raiders.len(), SIZE);
        let directions = raiders.iter().map(|raider| (raider.at - siege.player(0)).flat().unit());
        // The mean direction has length 1 if all come from one point, and 0 if they balance.
        directions.fold(Vec3::ZERO, |sum, direction| sum + direction).length() / SIZE as f64
    });
    assert!(one_side > 0.9 && four_sides < 0.3);
}

#[test]
fn each_message_is_sent_at_its_own_moment() {
    let short_night = with(plain(), "config/hordeNightTicks", json!(200));
    for (index, option) in ["hordeNightWarning", "hordeNightOnset", "hordeNightEnd"].into_iter().enumerate() {
        let texts = ["Run!", "Hide!"];
        let sent = compare(&short_night, option, texts, |siege| {
            let mut sent = Vec::new();
            siege.until(|siege| {
                let announcements = &siege.game.orders().handover.announcements;
                sent.extend(announcements.iter().map(|announcement| announcement.text.clone()));
                sent.len() == 3
            });
            sent
        });
        // The default messages have no text, so that the host can translate them.
        let expected = texts.map(|text| {
            let mut expected = vec![None; 3];
            expected[index] = Some(text.to_owned());
            expected
        });
        assert_eq!(sent, expected);
    }
}

#[test]
fn sleep_is_forbidden_from_the_warning_to_the_end_unless_it_is_allowed() {
    let short_night = with(plain(), "config/hordeNightTicks", json!(200));
    let forbidden = compare(&short_night, "hordeNightAllowsSleep", [false, true], |siege| {
        [300, 850, 100].map(|ticks| siege.run(ticks).game.night().forbids_sleep)
    });
    assert_eq!(forbidden, [[true, true, false], [false; 3]]);
}

#[test]
fn the_boss_bar_and_the_horn_can_be_switched_off() {
    let bars = compare(&plain(), "hordeNightBossBar", [true, false], |siege| {
        siege.run(1100).game.night().bars.len()
    });
    let horns = compare(&plain(), "hordeNightSound", [true, false], |siege| {
        (0..1100).map(|_| siege.tick().game.orders().night.horns.len()).sum::<usize>()
    });
    assert_eq!([bars, horns], [[1, 0], [1, 0]]);
}

#[test]
fn delayed_nights_come_on_the_days_that_the_status_names_even_after_a_restart() {
    let weekly = with(plain(), "config/hordeNightEvery", json!(7));
    let [on_time, delayed] = compare(&weekly, "hordeNightDelayDays", [0, 3], |siege| {
        [(); 5].map(|()| {
            let day = siege.run(2).game.engine().status().next_night.unwrap();
            siege.game.restart().unwrap();
            siege.game.set_time(u64::from(day - 1) * Level::DAY + 13_000);
            assert!(siege.run(2).game.engine().status().horde_night);
            siege.game.set_time(u64::from(day) * Level::DAY);
            day
        })
    });
    assert_eq!(on_time, [7, 14, 21, 28, 35]);
    assert!(
        delayed != on_time && delayed.iter().zip(on_time).all(|(day, due)| (due..=due + 3).contains(day))
    );
}
