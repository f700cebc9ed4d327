//! What the host tells the engine of the terrain.

use hordeflow::contract::{BlockChange, Orders, PackedSection, StateId};
use hordeflow::space::{Cell, CellBox, SectionPos};
use hordeflow_sim::blocks::{AIR, Blocks};
use serde_json::json;

use super::lone;
use crate::harness::Siege;

const START: [f64; 3] = [0.5, 64.0, 0.5];
const GROUND: SectionPos = SectionPos { x: 0, y: 3, z: 0 };

impl Siege {
    fn watch(&mut self, sections: &[SectionPos]) -> &mut Self {
        self.game.give(Orders { watch: sections.to_vec(), ..Orders::default() });
        self
    }
}

fn unpack(section: &PackedSection, cell: Cell) -> StateId {
    let bits = usize::from(section.bits);
    let Some(in_word) = 64_usize.checked_div(bits) else { return section.palette[0] };
    let entry = section.words[cell.index() / in_word] >> (cell.index() % in_word * bits) & ((1 << bits) - 1);
    section.palette.get(entry as usize).copied().unwrap_or(StateId(entry as u32))
}

#[test]
fn a_section_arrives_packed_as_the_game_packs_it_with_its_states_described() {
    let blocks = Blocks::new();
    let at = SectionPos { x: -1, y: 6, z: 1 };
    for (states, bits) in [(1, 0), (2, 4), (17, 5), (256, 8), (300, 15)] {
        let row = |(Cell { x, y, z }, index): (Cell, u32)| {
            json!([blocks.spell(StateId(index * 97)), x, y, z, x, y, z])
        };
        let mut siege = lone(at.cells().cells().step_by(13).zip(0..states).map(row).collect(), START);
        let game = &siege.watch(&[at]).tick().game;
        let section = &game.observation().sections[0];
        let described = &game.observation().states;
        assert_eq!((section.bits, described.len()), (bits, states as usize));
        assert!(at.cells().cells().all(|cell| Some(unpack(section, cell)) == game.block(cell)));
        assert!(described.iter().all(|(state, facts)| blocks.facts(*state) == *facts));
    }
}

#[test]
fn at_most_64_sections_are_answered_in_a_tick_in_the_order_asked() {
    let asked: Vec<_> = CellBox::spanning(Cell::new(-40, 0, -40), Cell::new(40, 63, 40)).sections().collect();
    let mut siege = lone(json!([]), START);
    siege.watch(&asked);
    for share in asked.chunks(64) {
        let sent: Vec<_> =
            siege.tick().game.observation().sections.iter().map(|section| section.at).collect();
        assert_eq!(sent, share);
    }
}

#[test]
fn a_section_outside_the_loaded_chunks_or_the_levels_height_is_absent() {
    let beyond =
        [SectionPos { x: 3, ..GROUND }, SectionPos { y: 20, ..GROUND }, SectionPos { y: -5, ..GROUND }];
    let mut siege = lone(json!([]), START);
    let seen = siege.watch(&beyond).tick().game.observation();
    assert_eq!((&seen.absent[..], seen.sections.len()), (&beyond[..], 0));
}

#[test]
fn changes_are_reported_only_while_their_section_is_watched() {
    let mut siege = lone(json!([]), START);
    siege.watch(&[GROUND]).tick();
    siege.set_block([5, 63, 5], "air");
    siege.set_block([-5, 63, 5], "air");
    assert_eq!(siege.tick().game.observation().changes, [BlockChange { at: Cell::new(5, 63, 5), to: AIR }]);
    siege.game.give(Orders { unwatch: vec![GROUND], ..Orders::default() });
    siege.tick().set_block([6, 63, 5], "air");
    assert_eq!(siege.tick().game.observation().changes, []);
}

#[test]
fn a_state_is_described_once() {
    let mut siege = lone(json!([]), START);
    assert_eq!(siege.watch(&[GROUND]).tick().game.observation().states.len(), 3);
    assert_eq!(siege.watch(&[SectionPos { x: 1, ..GROUND }]).tick().game.observation().states, []);
}

#[test]
fn a_slow_engine_is_told_all_that_happened_between_its_steps() {
    let mut siege = lone(json!([]), START);
    siege.watch(&[GROUND]).tick().game.step_every(5);
    for x in 1..5 {
        siege.tick().set_block([x, 63, 9], "air");
    }
    let seen = siege.game.observation();
    assert_eq!((seen.tick.0, seen.changes.len()), (5, 3));
    assert_eq!(siege.run(5).game.observation().changes.len(), 1);
}

#[test]
fn after_a_restart_nothing_is_watched_and_claims_and_states_are_told_again() {
    let mut siege = Siege::unplugged(json!({
        "ground": "stone",
        "claims": [[9, 0, 9, 1, 99, 1]],
        "zombies": [{"at": START}],
        "events": [{"tick": 3, "restart": true}],
    }));
    let claims = Some(vec![CellBox { min: Cell::new(1, 0, 1), max: Cell::new(9, 99, 9) }]);
    assert_eq!(siege.game.observation().protected, claims);
    assert_eq!(siege.watch(&[GROUND]).order(super::east()).run(2).game.observation().protected, None);
    assert_eq!(siege.tick().game.observation().protected, claims);
    assert_eq!(siege.game.drive(super::ZOMBIE), None);
    siege.set_block([5, 63, 5], "air");
    assert_eq!(siege.tick().game.observation().changes, []);
    assert_eq!(siege.watch(&[GROUND]).tick().game.observation().states.len(), 3);
}
