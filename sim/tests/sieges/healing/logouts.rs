//! Nothing heals onto a player who has logged out, or onto a mob that has not loaded yet.

use hordeflow_sim::scenario::Mode;
use serde_json::json;

use super::repairs::{FEET, HEAD, HEAL, corridor, dirt_plug, overrun_in};
use crate::harness::Siege;

fn in_a_tunnel() -> Siege {
    let mut siege = overrun_in(corridor(json!([["dirt", -3, 64, 0, 3, 65, 0]])));
    siege.move_player(0, [0.5, 64.0, 0.5]);
    siege
}

#[test]
fn a_tunnel_stays_open_for_a_logged_out_player_across_restarts_and_heals_when_they_have_left() {
    let mut siege = in_a_tunnel();
    siege.game.set_mode(0, Mode::Offline);
    for _ in 0..2 {
        siege.game.restart().unwrap();
        assert_eq!(siege.run(HEAL).tally.healed, 0);
    }
    siege.game.set_mode(0, Mode::Survival);
    assert_eq!(siege.run(200).tally.healed, 0);
    siege.move_player(0, [8.5, 64.0, 0.5]);
    assert_eq!(siege.run(200).tally.healed, 14);
}

#[test]
fn a_player_who_was_in_a_tunnel_when_the_server_crashed_counts_as_logged_out() {
    let mut siege = in_a_tunnel();
    let store = siege.tick().game.engine().save();
    siege.game.set_mode(0, Mode::Offline);
    siege.game.start_from(&store).unwrap();
    assert_eq!(siege.run(2 * HEAL).tally.healed, 0);
}

#[test]
fn a_player_who_leaves_in_another_way_does_not_hold_the_tunnel() {
    let mut siege = in_a_tunnel();
    siege.tick().game.set_mode(0, Mode::Spectator);
    assert_eq!(siege.run(HEAL + 100).tally.healed, 14);
}

#[test]
fn an_undo_spares_a_logged_out_players_cells_and_a_purge_refunds_them() {
    let mut siege = in_a_tunnel();
    siege.game.set_mode(0, Mode::Offline);
    let centre = siege.tick().cell(FEET);
    siege.game.engine_mut().undo(centre, 16, u64::MAX);
    assert_eq!(siege.run(100).tally.healed, 12);
    siege.game.engine_mut().purge();
    siege.run(100);
    assert_eq!(([siege.block(FEET), siege.block(HEAD)], siege.items()), (["air"; 2], vec!["dirt"; 2]));
    assert_eq!(siege.game.engine_mut().purge(), Default::default());
}

#[test]
fn nothing_heals_in_a_chunk_until_its_entities_have_loaded() {
    let mut siege = overrun_in(dirt_plug());
    let hole = siege.cell(FEET);
    siege.game.set_entities_loaded(hole, false);
    assert_eq!(siege.run(HEAL + 200).tally.healed, 0);
    siege.game.set_entities_loaded(hole, true);
    assert_eq!(siege.run(40).tally.healed, 2);
}
