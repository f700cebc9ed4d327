//! Placing the floor of a bridge or a stair, from the node beside it.

use super::placement::{PendingPlacements, Placement};
use crate::body::command::{Command, Task};
use crate::body::view::HunterView;
use crate::contract::{Body, EditKind, PreyId, Tick};
use crate::space::Cell;
use crate::terrain::Terrain;

pub fn begin(view: &HunterView<'_>, floor: Cell) -> Command {
    Command { task: Some(Task::Bridge(floor)), ..view.hold() }
}

pub fn run(floor: Cell, body: &Body, prey: Option<PreyId>, placements: &mut PendingPlacements, now: Tick) {
    let placement = Placement { kind: EditKind::Place { by: body.id }, by: body.id, prey, ready: true };
    placements.ask(floor, placement, now);
}

pub fn is_done(terrain: &Terrain, floor: Cell) -> bool {
    !terrain.block(floor).traits.replaceable
}
