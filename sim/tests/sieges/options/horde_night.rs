//! Options for where a horde night comes from, and what the players are told.

use hordeflow::space::Vec3;
use serde_json::{Value, json};

use super::compare;
use crate::horde::with;

const SIZE: usize = 8;

/// A player on a plain at midnight, when the horde night begins at once.
fn plain() -> Value {
    json!({
        "fill": [["bedrock", -64, 63, -64, 63, 63, 63]],
        "config": {"hordeNightEvery": 1, "hordeNightSize": SIZE, "presentRange": 48},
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
