//! A full ledger stops the digging, and forgets nothing.

use hordeflow::contract::{Cause, Observation, Orders, Tick, TrackedChange};
use hordeflow::space::{Cell, CellBox};

use super::repairs::{FEET, HEAD, dirt_plug};
use crate::harness::Siege;

#[test]
fn the_horde_stops_digging_while_the_ledger_is_full_and_says_so() {
    let mut scenario = dirt_plug();
    scenario["config"]["breakHealTicks"] = 0.into();
    let mut siege = Siege::new(scenario);
    siege.run(2);

    // The host reports a landslide of 64 x 64 x 64 blocks, far from the corridor.
    let [was, became] = [FEET, [1, 64, 0]].map(|at| siege.game.block(siege.cell(at)).unwrap());
    let landslide = CellBox::spanning(Cell::new(1024, 0, 0), Cell::new(1087, 63, 63));
    let mut seen = Observation { tick: Tick(siege.now()), ..Observation::default() };
    seen.ledger.changes =
        landslide.cells().map(|at| TrackedChange { at, was, became, cause: Cause::Physics }).collect();
    siege.game.engine_mut().step(&seen, &mut Orders::default());
    siege.game.restart().unwrap();

    assert_eq!(siege.run(400).tally.broken, 0);
    assert_eq!(siege.game.engine().owed(), 262_144);
    assert!(siege.game.engine().status().dig_bans[0].contains("record of broken blocks is full"));

    let corner = CellBox::spanning(landslide.min, landslide.min.offset(31, 15, 15));
    siege.game.fill(corner.grown(2, 0), "air").unwrap();
    siege.game.engine_mut().undo(corner.min, 40, u64::MAX);
    siege.run(1500);
    assert!(siege.game.engine().status().dig_bans.is_empty());
    assert_eq!([siege.block(FEET), siege.block(HEAD)], ["air"; 2]);
}
