//! Placing the floor of a bridge or a stair, from the node beside it.

use super::placement::{PendingPlacements, Placement};
use crate::contract::{Body, EditKind, PreyId, Tick};
use crate::space::Cell;
use crate::terrain::Terrain;

pub fn run(floor: Cell, body: &Body, prey: Option<PreyId>, placements: &mut PendingPlacements, now: Tick) {
    let placement = Placement { kind: EditKind::Place { by: body.id }, by: body.id, prey, ready: true };
    placements.ask(floor, placement, now);
}

pub fn is_done(terrain: &Terrain, floor: Cell) -> bool {
    !terrain.block(floor).traits.replaceable
}
