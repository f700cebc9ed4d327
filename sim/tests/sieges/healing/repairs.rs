//! What the horde breaks comes back and what it builds goes, whatever players and crashes do meanwhile.

use hordeflow::contract::{BodyId, StateId};
use hordeflow::engine::views::EntryKind;
use hordeflow::space::CellBox;
use hordeflow_sim::game::Why;
use hordeflow_sim::scenario::Mode;
use serde_json::{Value, json};

use crate::harness::{Siege, every_turn};

pub const HEAL: u64 = 1000;
const DOOR: [&str; 2] = ["oak_door[facing=east,half=lower]", "oak_door[facing=east,half=upper]"];
pub const FEET: [i32; 3] = [0, 64, 0];
pub const HEAD: [i32; 3] = [0, 65, 0];

/// Two high, with a zombie at x = -6 and its prey at x = 8.
pub fn corridor(plugs: Value) -> Value {
    let mut fill = vec![json!(["bedrock", -11, 60, -1, 11, 70, 1]), json!(["air", -10, 64, 0, 10, 65, 0])];
    fill.extend(plugs.as_array().unwrap().iter().cloned());
    json!({"config": {"breakHealTicks": HEAL, "leapEnabled": false}, "fill": fill, "ticks": 2400,
           "players": [{"at": [8.5, 64, 0.5]}], "zombies": [{"at": [-5.5, 64, 0.5], "hunting": 0}]})
}

pub fn dirt_plug() -> Value {
    corridor(json!([["dirt", 0, 64, 0, 0, 65, 0]]))
}

pub fn furnished() -> Value {
    corridor(json!([
        [DOOR[0], -3, 64, 0, -3, 64, 0],
        [DOOR[1], -3, 65, 0, -3, 65, 0],
        ["dirt", 0, 64, 0, 0, 65, 0],
        ["wall_torch[facing=west]", -1, 65, 0, -1, 65, 0],
        ["oak_stairs[facing=north,half=top]", 3, 64, 0, 3, 65, 0]
    ]))
}

pub fn pillar() -> Value {
    json!({"ground": "bedrock", "fill": [["bedrock", 0, 64, 0, 0, 68, 0]], "players": [{"at": [0.5, 69, 0.5]}],
           "zombies": [{"at": [6.5, 64, 0.5], "hunting": 0}], "ticks": 2400})
}

pub fn region(siege: &Siege) -> Vec<Option<StateId>> {
    let area = CellBox::spanning(siege.cell([-11, 62, -8]), siege.cell([11, 72, 8]));
    area.cells().map(|cell| siege.game.block(cell)).collect()
}

/// Plays until the zombie is through, and removes it.
pub fn overrun(siege: &mut Siege) {
    siege.until_bitten().expect("the zombie gets through");
    siege.game.kill_zombie(BodyId(0));
    siege.run(3);
}

pub fn overrun_in(scenario: Value) -> Siege {
    let mut siege = Siege::new(scenario);
    overrun(&mut siege);
    siege
}

fn restart(siege: &mut Siege) {
    siege.game.restart().unwrap();
}

#[test]
fn exact_states_heal_across_a_restart_with_doors_and_torches_whole() {
    every_turn(furnished(), |siege| {
        let before = region(siege);
        overrun(siege);
        assert_eq!([siege.block([-3, 64, 0]), siege.block([-1, 65, 0])], ["air"; 2]);
        restart(siege);
        siege.run(HEAL + 100);
        assert!(region(siege) == before);
        let (first_break, first_heal) = (siege.changes(Why::Break)[0].0, siege.changes(Why::Heal)[0].0);
        assert!((HEAL..HEAL + 40).contains(&(first_heal - first_break)));
    });
}

#[test]
fn undo_keeps_a_new_chest_and_waits_for_a_player_in_a_gap() {
    every_turn(furnished(), |siege| {
        let before = region(siege);
        overrun(siege);
        siege.set_block(FEET, "chest");
        siege.move_player(0, [3.5, 64.0, 0.5]);
        restart(siege);
        siege.tick();
        let centre = siege.cell(FEET);
        assert_eq!(siege.game.engine_mut().undo(centre, 16, u64::MAX).broken, 7);
        siege.run(100);
        let blocks = [[-3, 65, 0], [-1, 65, 0], FEET, HEAD, [3, 64, 0]].map(|at| siege.block(at));
        assert_eq!(blocks, ["oak_door", "wall_torch", "chest", "dirt", "air"]);
        restart(siege);
        siege.move_player(0, [8.5, 64.0, 0.5]);
        siege.run(60).set_block(FEET, "dirt");
        assert!(region(siege) == before);
    });
}

#[test]
fn half_a_door_never_returns() {
    let mut siege = overrun_in(furnished());
    siege.set_block([-3, 65, 0], "glass");
    siege.run(HEAL + 100);
    assert_eq!([siege.block([-3, 64, 0]), siege.block([-3, 65, 0])], ["air", "glass"]);
    assert_eq!(siege.game.engine().history(siege.cell([-3, 64, 0])).entries[0].kind, EntryKind::GivenUp);
}

#[test]
fn a_tunnel_stays_open_from_end_to_end_while_someone_is_in_it() {
    let mut siege = overrun_in(corridor(json!([["dirt", -3, 64, 0, 3, 65, 0]])));
    siege.move_player(0, [0.5, 64.0, 0.5]);
    assert_eq!(siege.run(HEAL + 200).tally.healed, 0);
    siege.move_player(0, [8.5, 64.0, 0.5]);
    assert_eq!(siege.run(200).tally.healed, 14);
}

#[test]
fn an_edit_heals_however_late_the_host_answers() {
    let mut scenario = dirt_plug();
    scenario["orderDelay"] = 200.into();
    scenario["zombies"][0]["at"] = json!([-0.5, 64, 0.5]);
    let mut siege = Siege::new(scenario);
    let before = region(&siege);
    siege.until(|siege| siege.tally.broken > 0).expect("the zombie breaks a block");
    siege.game.kill_zombie(BodyId(0));
    assert!(region(siege.run(HEAL + 1200)) == before);
}

#[test]
fn what_drops_never_heals() {
    let mut scenario = furnished();
    scenario["config"]["breakDropsItems"] = true.into();
    let mut siege = overrun_in(scenario);
    assert_eq!(siege.game.engine_mut().purge().broken, 0);
    assert_eq!(siege.run(HEAL + 100).tally.healed, 0);
    assert_eq!(siege.game.engine().history(siege.cell([-1, 65, 0])).entries[0].kind, EntryKind::Dropped);
}

#[test]
fn a_plug_in_a_gap_drops_and_the_first_block_returns() {
    let mut siege = Siege::new(corridor(json!([["glowstone", 0, 64, 0, 0, 65, 0]])));
    siege.until(|siege| siege.tally.broken == 1).unwrap();
    let gap = siege.changes(Why::Break)[0].1;
    siege.set_block(gap, "hay_block");
    overrun(&mut siege);
    assert_eq!((siege.block(gap), siege.items()), ("air", vec!["hay_block"]));
    assert_eq!(siege.run(HEAL + 100).block(gap), "glowstone");
    assert_eq!(siege.items(), ["hay_block"]);
}

#[test]
fn with_no_healing_only_an_undo_in_range_and_age_puts_back() {
    let mut scenario = dirt_plug();
    scenario["config"]["breakHealTicks"] = 0.into();
    let mut siege = overrun_in(scenario);
    assert_eq!(siege.run(1500).tally.healed, 0);
    let centre = siege.cell([5, 64, 0]);
    for (radius, age, expected) in [(4, 9000, 0), (5, 1400, 0), (5, 9000, 2)] {
        assert_eq!(siege.game.engine_mut().undo(centre, radius, age).broken, expected);
        assert_eq!(siege.run(40).tally.healed as usize, expected);
    }
}

#[test]
fn forty_edits_are_logged_with_time_state_and_player_and_undone() {
    let mut scenario = corridor(json!([
        ["bedrock", -30, 60, -1, -5, 70, 1],
        ["air", -29, 64, 0, 0, 65, 0],
        ["hay_block[axis=x]", -14, 64, 0, 5, 65, 0]
    ]));
    scenario["zombies"][0]["at"][0] = (-16.5).into();
    scenario["config"]["breakHealTicks"] = 12000.into();
    let mut siege = Siege::new(scenario);
    let before = region(&siege);
    overrun(&mut siege);
    restart(&mut siege);
    let breaks = siege.tick().changes(Why::Break);
    assert_eq!(breaks.len(), 40);
    for (tick, at) in breaks {
        let history = siege.game.engine().history(siege.cell(at));
        let [entry] = &history.entries[..] else { panic!("{history:?}") };
        assert_eq!((entry.kind, &*entry.was), (EntryKind::Broke, "minecraft:hay_block[axis=x]"));
        assert_eq!((entry.ticks_ago, entry.player.as_deref()), (siege.now() - tick, Some("player0")));
        assert_eq!(history.heals_in, Some(12000 - entry.ticks_ago));
    }
    let centre = siege.cell(FEET);
    siege.game.engine_mut().undo(centre, 20, u64::MAX);
    assert!(region(siege.run(60)) == before && siege.tally.healed == 40);
}

#[test]
fn placed_blocks_go_across_a_restart_even_as_grass_and_drop_nothing_but_a_players_block_stays() {
    every_turn(pillar(), |siege| {
        overrun(siege);
        let placed: Vec<_> = siege.changes(Why::Place).into_iter().map(|(_, at)| at).collect();
        siege.set_block(placed[0], "grass_block");
        siege.set_block(placed[1], "oak_planks");
        restart(siege);
        let mined = siege.run(5).cell(placed[2]);
        assert!(!siege.game.mine(mined).unwrap());
        siege.run(5).set_block(placed[2], "dirt");
        siege.run(700);
        let left: Vec<_> = placed.iter().map(|&at| siege.block(at)).filter(|&block| block != "air").collect();
        assert_eq!(left, ["oak_planks", "dirt"]);
        assert!(siege.game.mine(mined).unwrap());
    });
}

#[test]
fn what_a_placed_block_covered_comes_back() {
    let mut scenario = pillar();
    scenario["fill"] = json!([["short_grass", -8, 64, -8, 8, 64, 8], ["bedrock", 0, 64, 0, 0, 68, 0]]);
    scenario["config"] = json!({"breakHealTicks": 100});
    let mut siege = Siege::new(scenario);
    let before = region(&siege);
    overrun(&mut siege);
    assert!(region(siege.run(900)) == before && siege.tally.healed > 0);
}

#[test]
fn a_purge_restores_everything_under_the_hordes_feet_and_lasts_until_it_is_ended() {
    for scenario in [furnished(), pillar()] {
        let mut siege = Siege::new(scenario);
        let before = region(&siege);
        siege.until(|siege| siege.tally.broken + siege.tally.placed >= 2).unwrap();
        let backlog = siege.tick().game.engine_mut().purge();
        assert!(backlog.broken + backlog.placed >= 2 && backlog.samples.len() == 1);
        siege.game.set_mode(0, Mode::Spectator);
        siege.game.kill_zombie(BodyId(0));
        restart(&mut siege);
        assert!(region(siege.run(60)) == before);
        assert_eq!(siege.game.engine_mut().purge(), Default::default());
    }
    let mut siege = Siege::new(dirt_plug());
    siege.game.engine_mut().purge();
    restart(&mut siege);
    assert_eq!(siege.run(400).tally.broken, 0);
    siege.game.engine_mut().end_purge();
    assert!(siege.until_bitten().is_some());
}

/// The world and the store at one time.
struct Backup(Vec<String>, Vec<u8>);

fn cells(siege: &Siege) -> Vec<[i32; 3]> {
    let edits = [Why::Break, Why::Place].into_iter().flat_map(|why| siege.changes(why));
    edits.map(|(_, at)| at).collect()
}

fn back_up(siege: &Siege, cells: &[[i32; 3]]) -> Backup {
    Backup(cells.iter().map(|&at| siege.block(at).to_owned()).collect(), siege.game.engine().save())
}

#[test]
fn world_and_store_can_each_be_rolled_back_and_everything_is_put_right_once() {
    for scenario in [dirt_plug(), pillar()] {
        let cells = cells(&overrun_in(scenario.clone()));
        let mut siege = Siege::new(scenario);
        let untouched = back_up(&siege, &cells);
        overrun(&mut siege);
        let edited = back_up(&siege, &cells);
        let mended = back_up(siege.run(HEAL + 100), &cells);
        assert!(edited.0 != untouched.0 && mended.0 == untouched.0);
        for (world, store) in
            [&untouched, &edited, &mended].into_iter().flat_map(|w| [(w, &edited), (w, &mended)])
        {
            cells.iter().zip(&world.0).for_each(|(&at, block)| siege.set_block(at, block));
            siege.game.start_from(&store.1).unwrap();
            assert_eq!(back_up(siege.run(100), &cells).0, untouched.0);
            // Whatever a player does there afterwards stands.
            let opposite = if untouched.0[0] == "air" { "dirt" } else { "air" };
            siege.set_block(cells[0], opposite);
            restart(siege.run(3));
            assert_eq!(siege.run(HEAL + 100).block(cells[0]), opposite);
        }
    }
}

#[test]
fn a_block_that_a_crash_brought_back_is_not_owed_a_second_time() {
    let mut siege = overrun_in(dirt_plug());
    let store = siege.game.engine().save();
    siege.set_block(FEET, "dirt");
    siege.game.start_from(&store).unwrap();
    siege.run(10).set_block(FEET, "air");
    siege.run(HEAL + 100);
    assert_eq!([siege.block(FEET), siege.block(HEAD)], ["air", "dirt"]);
}

#[test]
fn a_repair_is_forgotten_once_the_world_has_been_saved() {
    let mut siege = overrun_in(dirt_plug());
    siege.run(HEAL + 100).game.save_world();
    let saved = siege.tick().game.engine().save();
    siege.set_block(FEET, "air");
    siege.game.start_from(&saved).unwrap();
    assert_eq!(siege.run(100).block(FEET), "air");
}
