//! Pressure plates and buttons, which power nothing here. As in the game, a switch is released only by the
//! tick that its press scheduled, so a switch that is placed in its pressed state stays pressed.

use hordeflow::contract::Ticks;
use hordeflow::space::Cell;

use super::state::SimTerrain;
use crate::game::frame::Why;

/// A plate or a stone button stays pressed for this long.
const PRESSED_TICKS: Ticks = 20;

pub fn press(terrain: &mut SimTerrain, at: Cell) {
    let was_released = set_pressed(terrain, at, true);
    if was_released {
        terrain.schedule(at, PRESSED_TICKS);
    }
}

/// Runs the scheduled tick of a plate or a button, which releases it unless a body still stands on the plate.
pub fn tick_pressed(terrain: &mut SimTerrain, at: Cell, mut feet: impl Iterator<Item = Cell>) {
    if terrain.world.material(at).plate && feet.any(|feet| feet == at) {
        terrain.schedule(at, PRESSED_TICKS);
    } else {
        set_pressed(terrain, at, false);
    }
}

/// Returns true if the block has changed.
fn set_pressed(terrain: &mut SimTerrain, at: Cell, pressed: bool) -> bool {
    let before = terrain.world.state(at);
    let with_power = terrain.world.with_property(before, "power", if pressed { "1" } else { "0" });
    let state = terrain.world.with_property(with_power, "powered", &pressed.to_string());
    terrain.change(at, state, Why::Fall, None);
    state != before
}
