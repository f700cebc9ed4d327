//! The harness turns a scenario and converts its positions back. All other sieges rely on that.

use hordeflow::space::Vec3;
use hordeflow_sim::game::Why;
use serde_json::json;

use crate::harness::every_turn;

#[test]
fn a_turned_siege_is_read_as_it_was_written() {
    let scenario = json!({
        "ground": "stone",
        "fill": [["ladder[facing=west]", 2, 64, -5, 2, 64, -5]],
        "players": [{"at": [7.5, 64, -2.5], "mode": "spectator"}],
        "zombies": [{"at": [-3.5, 64, 1.5]}],
        "events": [{"tick": 1, "fill": [["glass", 4, 65, 9, 4, 65, 9]]}],
    });
    let mut corners = Vec::new();
    every_turn(scenario, |siege| {
        assert_eq!(siege.zombie(0).at, Vec3::new(-3.5, 64.0, 1.5));
        assert_eq!(siege.player(0), Vec3::new(7.5, 64.0, -2.5));
        assert_eq!(siege.tick().changes(Why::Script), [(1, [4, 65, 9])]);
        assert_eq!((siege.block([40, 63, -40]), siege.block([41, 63, -40])), ("stone", "air"));

        let ladder = siege.cell([2, 64, -5]);
        let rungs = siege.game.blocks().get(siege.game.block(ladder).unwrap()).traits.boxes[0];
        let against_wall = siege.point([2.95, 64.5, -4.5]);
        assert!(rungs.moved(ladder.corner()).cuts(against_wall, against_wall));
        corners.push(ladder);
    });
    corners.dedup();
    assert_eq!(corners.len(), 4);
}
