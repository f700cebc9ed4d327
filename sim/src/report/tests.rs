use hordeflow::contract::{BodyId, Crack, Edit, EditKind, Orders};
use hordeflow::space::Cell;
use serde_json::{Value, json};

use super::*;
use crate::commands::run::play;
use crate::game::Game;
use crate::scenario::Scenario;

const DIG: EditKind =
    EditKind::Break { by: BodyId(0), drops: false, only_if_empty: false, spares_decorations: true };
const BUILD: EditKind = EditKind::Place { by: BodyId(0) };

/// With no engine, one zombie walks east at a player. The edits, each at an x and a y, are made at once.
fn report(obstacle: Value, edits: &[(EditKind, i32, i32)]) -> Report {
    let start = edits.first().map_or(-9.5, |&(_, x, _)| f64::from(x) - 0.4);
    let scenario = Scenario::from_json(&json!({
        "fill": [["stone", -16, 60, -8, 8, 63, 8], obstacle],
        "players": [{ "at": [0.5, 64, 0.5] }],
        "zombies": [{ "at": [start, 64, 0.5], "hunting": 0, "look": [0.5, 64, 0.5] }],
        "ticks": 200,
    }));
    let mut game = Game::unplugged(&scenario.unwrap()).unwrap();
    let edit = |&(kind, x, y): &(EditKind, i32, i32)| {
        let at = Cell::new(x, y, 0);
        Edit { at, expect: game.block(at).unwrap(), kind }
    };
    game.give(Orders { edits: edits.iter().map(edit).collect(), ..Orders::default() });
    played(game)
}

fn played(mut game: Game) -> Report {
    let mut recorder = Recorder::default();
    let tally = play(&mut game, |game| {
        recorder.add(game);
        Ok(())
    });
    recorder.finish(tally.unwrap(), &game)
}

fn outline(report: &Report) -> Vec<(Kind, [i32; 3], &str, usize, bool)> {
    report.ways.iter().map(|way| (way.kind, way.at, way.side, way.zombies, way.led_in)).collect()
}

#[test]
fn a_breach_that_a_biter_came_through_is_the_way_in() {
    let report = report(json!(["oak_planks", -8, 64, -8, -8, 67, 8]), &[(DIG, -8, 64), (DIG, -8, 65)]);
    assert_eq!(outline(&report), [(Kind::Breach, [-8, 64, 0], "west", 1, true)]);
    let text = report.to_string();
    assert!(text.contains("The first bite came at 0:0"), "{text}");
    assert!(text.contains("  1. The west wall (-8 64 0): "), "{text}");
    assert!(text.contains("Through one block of oak planks"), "{text}");
    assert!(text.contains("Broken: 2 blocks (2 oak planks)"), "{text}");
    let marks: Vec<_> = report.marks().into_iter().map(|mark| (mark.label, mark.moment.at)).collect();
    assert_eq!(
        marks,
        [("Work begins", [-8, 64, 0]), ("Through a breach", [-8, 64, 0]), ("First bite", [0, 64, 0])]
    );
}

#[test]
fn work_begins_with_the_first_crack_and_not_when_the_block_breaks() {
    let scenario = json!({ "fill": [["stone", -2, 63, -2, 2, 63, 2]], "ticks": 3 });
    let mut game = Game::unplugged(&Scenario::from_json(&scenario).unwrap()).unwrap();
    game.give(Orders {
        cracks: vec![Crack { at: Cell::new(1, 63, 0), stage: Some(0) }],
        ..Orders::default()
    });
    let work = Mark { label: "Work begins", moment: Moment { tick: 1, at: [1, 63, 0] } };
    assert_eq!(played(game).marks(), [work]);
}

#[test]
fn a_breach_beside_the_player_is_the_way_in_too() {
    let report = report(json!(["oak_planks", -2, 64, -8, -2, 67, 8]), &[(DIG, -2, 64), (DIG, -2, 65)]);
    assert_eq!(outline(&report), [(Kind::Breach, [-2, 64, 0], "west", 1, true)]);
}

#[test]
fn a_hole_that_nobody_came_through_is_no_way_in() {
    let report = report(json!(["oak_planks", -8, 64, -8, -8, 67, 8]), &[(DIG, -8, 66)]);
    assert_eq!(outline(&report), [(Kind::Breach, [-8, 66, 0], "west", 0, false)]);
    let text = report.to_string();
    assert!(text.contains("Nobody was bitten.") && !text.contains("Ways in"), "{text}");
}

#[test]
fn a_bridge_that_a_biter_crossed_is_the_way_in() {
    let report = report(json!(["air", -8, 61, -8, -7, 63, 8]), &[(BUILD, -8, 63), (BUILD, -7, 63)]);
    assert_eq!(outline(&report), [(Kind::Bridge, [-8, 63, 0], "west", 1, true)]);
}

#[test]
fn a_way_that_needed_no_work_is_named_too() {
    let report = report(json!(["air", 0, 70, 0, 0, 70, 0]), &[]);
    assert_eq!(outline(&report), [(Kind::Open, [-6, 64, 0], "west", 1, true)]);
}

#[test]
fn a_zombie_behind_bars_is_not_in() {
    let report = report(json!(["iron_bars[north=true,south=true]", -2, 64, -8, -2, 67, 8]), &[]);
    assert_eq!((report.tally.arrived.len(), outline(&report)), (1, vec![]));
}
