//! Jumping, and placing a block in the cell that the feet have left. The host times both, since orders are late.

use super::placement::{PendingPlacements, Placement};
use crate::config::Options;
use crate::contract::{Body, EditKind, PreyId, Tick};
use crate::field::goal::node_of;
use crate::ledger::Ledger;
use crate::space::Cell;
use crate::terrain::Terrain;

/// A hunter jumps only when it is this near to the middle of its cell.
const MAX_OFF_CENTRE_BLOCKS: f64 = 0.25;

pub fn run(
    cell: Cell,
    body: &Body,
    prey: Option<PreyId>,
    placements: &mut PendingPlacements,
    options: &Options,
    now: Tick,
) {
    let kind = EditKind::Pillar { by: body.id, power: options.pillar_jump_power };
    let is_centred = if body.is_wide() {
        node_of(body) == cell
    } else {
        body.at.flat_distance(cell.foot()) <= MAX_OFF_CENTRE_BLOCKS
    };
    let ready = body.on_ground && is_centred;
    placements.ask(cell, Placement { kind, by: body.id, prey, ready }, now);
}

/// Returns whether the jump has been ordered and not reported. Nothing may interrupt it then.
pub fn is_under_way(ledger: &Ledger, cell: Cell) -> bool {
    ledger.is_pending(cell)
}

pub fn is_done(terrain: &Terrain, cell: Cell) -> bool {
    !terrain.block(cell).traits.replaceable
}
