//! The simulator answers the hand-over cases in tests/handover-cases.csv. The mod must give the same answers.

use hordeflow::contract::{Discard, Drive, Orders, Upload};
use serde_json::json;

use super::{ZOMBIE, lone};

#[test]
fn the_simulator_answers_the_hand_over_cases() {
    for case in
        include_str!("../../../../tests/handover-cases.csv").lines().filter(|line| !line.starts_with('#'))
    {
        let [zombie, order, outcome] = case.split(", ").collect::<Vec<_>>()[..] else { panic!("{case}") };
        let mut siege = lone(json!([]), [0.5, 64.0, 0.5]);
        siege.order(Drive { leaves_vehicles: order == "drive on foot", ..Drive::default() }).tick();
        let mob = siege.game.mob_mut(ZOMBIE).unwrap();
        [mob.persistent, mob.named, mob.seated] =
            ["persistent", "named", "seated"].map(|word| zombie.contains(word));
        let mut orders = Orders::default();
        if let Some(range) = order.strip_prefix("upload ") {
            orders.handover.uploads.push(Upload { body: ZOMBIE, range: range.parse().unwrap() });
        } else if order.starts_with("discard") {
            orders.handover.discards.push(Discard { body: ZOMBIE, stale: order.ends_with("stale") });
        }
        siege.game.give(orders);
        let found = siege
            .tick()
            .game
            .mob_mut(ZOMBIE)
            .map_or("gone", |mob| if mob.seated { "seated" } else { "stays" });
        assert_eq!(found, outcome, "{case}");
    }
}
