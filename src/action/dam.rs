//! Keeping a path dry, by filling the water that is in it or would run into it.

use crate::body::command::Task;
use crate::field::graph::SIDES;
use crate::field::moves::Step;
use crate::field::stance::Pricer;
use crate::space::Cell;
use crate::terrain::Terrain;

/// Returns whether the cell holds water that can be filled. The water of a waterlogged block cannot.
pub fn is_open_water(terrain: &Terrain, cell: Cell) -> bool {
    terrain.block(cell).is_water() && terrain.block(cell).traits.boxes.is_empty()
}

/// Returns the next task for filling a cell of water. Kelp must be cut before a block can be placed.
pub fn fill(terrain: &Terrain, cell: Cell) -> Task {
    let block = terrain.block(cell);
    if block.traits.replaceable { Task::Bridge(cell) } else { Task::Dig(cell, block.state) }
}

/// Returns the task that must be done before a block of the step can be broken without letting water in.
pub fn before_digging(Pricer { terrain, profile }: Pricer<'_>, step: &Step, block: Cell) -> Option<Task> {
    let builds_dams = profile.builds && !profile.swims;
    // A hunter that stands in water has nothing to keep dry, and a waterlogged block is wet whatever is done.
    let is_wet = |cell: Cell| terrain.block(cell).is_water();
    if !builds_dams || is_wet(step.from) || is_wet(block) {
        return None;
    }
    let holds_digger = |cell: Cell| {
        (cell.x, cell.z) == (step.from.x, step.from.z)
            && (0..profile.stature()).contains(&(cell.y - step.from.y))
    };
    let mut around = SIDES.iter().map(|&(dx, dz)| block.offset(dx, 0, dz)).chain([block.above(1)]);
    let leak = around.find(|&cell| is_open_water(terrain, cell) && !holds_digger(cell))?;
    Some(fill(terrain, leak))
}

/// Returns the lowest water that a body passes through in the column that a step leads to, unless the step is a drop.
pub fn water_in(Pricer { terrain, profile }: Pricer<'_>, Step { from, to, .. }: &Step) -> Option<Cell> {
    let is_drop = from.y - to.y > 1;
    if is_drop {
        return None;
    }
    let mut cells = (to.y..to.y.max(from.y) + profile.stature()).map(|y| Cell { y, ..*to });
    cells.find(|&cell| is_open_water(terrain, cell) && !terrain.forbids(cell))
}
