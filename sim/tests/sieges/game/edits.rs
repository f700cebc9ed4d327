//! The host's checks on each edit.

use hordeflow::contract::{
    BodyId, Edit, EditKind, LedgerOrders, Orders, Patch, Refund, Repair, Tracking, TrackingOrder, Verdict,
};
use hordeflow::space::CellBox;
use hordeflow_sim::blocks::AIR;
use hordeflow_sim::game::Why;
use hordeflow_sim::scenario::Settings;
use serde_json::json;

use super::{ZOMBIE, lone};
use crate::harness::Siege;

const START: [f64; 3] = [0.5, 64.0, 0.5];
const BREAK: EditKind = break_kind(false, true);
const PLACE: EditKind = EditKind::Place { by: ZOMBIE };
const PILLAR: EditKind = EditKind::Pillar { by: ZOMBIE, power: 0.42 };

const fn break_kind(only_if_empty: bool, spares_decorations: bool) -> EditKind {
    EditKind::Break { by: ZOMBIE, drops: false, only_if_empty, spares_decorations }
}

impl Siege {
    /// Orders an edit that expects what the cell holds now.
    fn order_edit(&mut self, at: [i32; 3], kind: EditKind) -> &mut Self {
        let at = self.cell(at);
        let edits = vec![Edit { at, expect: self.game.block(at).unwrap_or(AIR), kind }];
        self.game.give(Orders { edits, ..Orders::default() });
        self
    }

    /// Plays until the host reports on an edit.
    fn verdict(&mut self) -> Verdict {
        self.tick()
            .until(|siege| !siege.game.observation().outcomes.is_empty())
            .expect("every edit is answered");
        assert_eq!(self.game.observation().outcomes.len(), 1);
        self.game.observation().outcomes[0].verdict
    }

    pub(super) fn dig(&mut self, at: [i32; 3]) -> Verdict {
        self.order_edit(at, BREAK).verdict()
    }

    fn set_option(&mut self, name: &str, value: &str) {
        self.game.configure(&Settings(vec![(name.into(), value.into())])).unwrap();
    }
}

#[test]
fn a_break_leaves_air_or_the_water_that_the_block_held() {
    let mut siege = lone(json!([["oak_slab[waterlogged=true]", 2, 63, 0, 2, 63, 0]]), START);
    assert_eq!(siege.dig([-2, 63, 0]), Verdict::Done(AIR));
    assert_eq!(siege.dig([2, 63, 0]), Verdict::Done(siege.game.block(siege.cell([2, 63, 0])).unwrap()));
    assert_eq!((siege.block([-2, 63, 0]), siege.block([2, 63, 0])), ("air", "water"));
}

/// This cell is two blocks from the next chunk.
const CELL: [i32; 3] = [14, 64, 0];
const ABOVE: [i32; 3] = [14, 65, 0];

fn play_case(world: &str, order: &str) -> Verdict {
    let has = |condition| world.split(' ').any(|other| other == condition);
    let mut siege = lone(json!([]), [if has("zombie-far") { 8.5 } else { 12.5 }, 64.0, 0.5]);
    let at = siege.cell(CELL);
    let above = siege.cell(ABOVE);
    let state = if has("unknown-state") { "minecraft:no_such_block" } else { "minecraft:dirt" };
    let give = |siege: &mut Siege, ledger| siege.game.give(Orders { ledger, ..Orders::default() });
    if has("changed-back") {
        let tracking = vec![TrackingOrder { at, tracking: Tracking::Own }];
        give(&mut siege, LedgerOrders { tracking, ..LedgerOrders::default() });
        siege.tick();
    }
    let repair = |cells: &[_]| {
        let patches = cells.iter().map(|&at| Patch { at, expect: AIR, state: state.to_owned() }).collect();
        LedgerOrders { repairs: vec![Repair { patches }], ..LedgerOrders::default() }
    };
    match order {
        "repair" => give(&mut siege, repair(&[at])),
        "pair" => give(&mut siege, repair(&[at, above])),
        "drop" => {
            let refunds = vec![Refund { at, state: state.to_owned() }];
            give(&mut siege, LedgerOrders { refunds, ..LedgerOrders::default() });
        }
        "place" => _ = siege.order_edit(CELL, PLACE),
        "break-empty" => {
            siege.set_block(CELL, "furnace");
            siege.order_edit(CELL, break_kind(true, true));
        }
        _ => {
            siege.set_block(CELL, if has("bedrock") { "bedrock" } else { "dirt" });
            let kind = if order == "expire" { EditKind::Expire } else { break_kind(false, order == "break") };
            siege.order_edit(CELL, kind);
        }
    }
    for condition in world.split(' ') {
        match condition {
            "changed" => siege.set_block(CELL, "stone"),
            "above-changed" => siege.set_block(ABOVE, "stone"),
            "unloaded" => siege.game.unload_chunk(at),
            "next-chunk-unloaded" => siege.game.unload_chunk(at.offset(2, 0, 0)),
            "zombie-dead" => siege.game.kill_zombie(ZOMBIE),
            "options-changed" => siege.set_option("navSpeed", "1.1"),
            "griefing-off" => siege.game.level_mut().griefing = false,
            "claimed" => siege.game.set_claims(vec![CellBox::spanning(at, at)]),
            "vetoed" => siege.game.veto(at),
            "above-vetoed" => siege.game.veto(above),
            _ if condition.starts_with("data:") => {
                siege.game.set_block_data(at, &condition.split([':', '+']).skip(1).collect::<Vec<_>>());
            }
            "decorated" => siege.game.hang_decoration(at.offset(0, 0, 1), at),
            "decorated-sand-above" => {
                siege.set_block(ABOVE, "sand");
                siege.game.hang_decoration(above.offset(0, 0, 1), above);
            }
            "decoration-in-cell" => siege.game.hang_decoration(at, at.below(1)),
            "entities-unloaded" => siege.game.set_entities_loaded(at, false),
            "changed-back" => {
                let block = siege.block(CELL).to_owned();
                siege.set_block(CELL, "stone");
                siege.set_block(CELL, &block);
            }
            "body" => siege.move_player(0, [14.5, 64.0, 0.5]),
            _ => assert!(["plain", "zombie-far", "bedrock", "unknown-state"].contains(&condition)),
        }
    }
    let cells = |siege: &Siege| [at, above].map(|at| siege.game.block(at));
    let before = cells(&siege);
    let verdict = siege.verdict();
    let is_done = matches!(verdict, Verdict::Done(_));
    assert_eq!(cells(&siege) != before, is_done && order != "drop", "{world}, {order}");
    assert_eq!(siege.game.items().len(), usize::from(is_done && order == "drop"), "{world}, {order}");
    verdict
}

#[test]
fn the_simulator_answers_each_case_as_every_host_must() {
    for case in include_str!("../../../../tests/edit-cases.csv").lines().filter(|line| !line.starts_with('#'))
    {
        let [world, order, outcome] = case.split(", ").collect::<Vec<_>>()[..] else { panic!("{case}") };
        let verdict = format!("{:?}", play_case(world, order)).to_lowercase();
        assert!(verdict.starts_with(outcome), "{case}, and not {verdict}");
    }
}

#[test]
fn an_edit_out_of_reach_or_of_nobody_or_in_no_chunk_is_missed() {
    let mut siege = lone(json!([]), START);
    assert_eq!(siege.dig([4, 63, 1]), Verdict::Done(AIR));
    assert_eq!(siege.dig([4, 63, 2]), Verdict::Missed);
    assert_eq!(siege.order_edit([2, 64, 0], EditKind::Place { by: BodyId(7) }).verdict(), Verdict::Missed);
    assert_eq!(lone(json!([]), [47.5, 64.0, 0.5]).order_edit([48, 63, 0], PLACE).verdict(), Verdict::Missed);
}

#[test]
fn bedrock_claims_and_the_griefing_rule_refuse_an_edit() {
    let mut siege = lone(json!([["bedrock", 2, 64, 0, 2, 64, 0]]), START);
    assert_eq!(siege.dig([2, 64, 0]), Verdict::Refused);
    siege.game.set_claims(vec![CellBox::around(siege.cell([-2, 64, 0]), 0, 1)]);
    assert_eq!(siege.dig([-2, 63, 0]), Verdict::Refused);
    assert_eq!(siege.order_edit([-2, 64, 0], PLACE).verdict(), Verdict::Refused);
    siege.game.level_mut().griefing = false;
    assert_eq!(siege.dig([1, 63, 1]), Verdict::Refused);
    assert_eq!((siege.tally.broken, siege.tally.placed), (0, 0));
}

#[test]
fn dirt_is_placed_in_any_replaceable_cell_that_no_body_overlaps() {
    let mut siege = lone(json!([["short_grass", 1, 64, 0, 1, 64, 0]]), START);
    siege.move_player(0, [-1.5, 64.0, 0.5]);
    assert_eq!(siege.order_edit([0, 65, 0], PLACE).verdict(), Verdict::Missed);
    assert_eq!(siege.order_edit([-2, 65, 0], PLACE).verdict(), Verdict::Missed);
    assert!(matches!(siege.order_edit([1, 64, 0], PLACE).verdict(), Verdict::Done(_)));
    assert_eq!((siege.block([1, 64, 0]), siege.tally.leftover), ("dirt", 1));
}

#[test]
fn a_pillar_block_is_placed_on_the_third_tick_of_a_real_jump() {
    let mut siege = lone(json!([]), START);
    assert!(matches!(siege.order_edit([0, 64, 0], PILLAR).verdict(), Verdict::Done(_)));
    // The next jump is ordered in the air, and waits for the landing on tick 9.
    siege.order_edit([0, 65, 0], PILLAR).run(20);
    assert_eq!(siege.changes(Why::Place), [(3, [0, 64, 0]), (12, [0, 65, 0])]);
    assert_eq!(siege.body().at.y, 66.0);
}

#[test]
fn a_pillar_jump_that_never_clears_its_cell_is_missed_after_20_ticks() {
    let mut siege = lone(json!([["stone", 0, 66, 0, 0, 66, 0]]), START);
    assert_eq!((siege.order_edit([0, 64, 0], PILLAR).verdict(), siege.now()), (Verdict::Missed, 20));
}
