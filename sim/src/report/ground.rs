//! The terrain as it was before the horde changed it, and where a zombie could walk on it.

use std::collections::VecDeque;

use hordeflow::contract::{Fluid, Harm, StateId};
use hordeflow::space::{Aabb, Cell, CellBox};
use rustc_hash::{FxHashMap, FxHashSet};

use super::direction::{Direction, steps_between};
use crate::blocks::{AIR, Block};
use crate::game::Game;

const BODY_WIDTH: f64 = 0.6;
const BODY_HEIGHT: f64 = 1.95;
const JUMP_HEIGHT: f64 = 1.25;
const SAFE_DROP_BLOCKS: i32 = 3;
/// A way around an obstacle is short if it takes at most this many steps more than the direct way.
const SHORT_DETOUR_STEPS: i32 = 10;

pub struct Ground<'a> {
    game: &'a Game,
    /// What the cells held that the horde has changed since.
    originals: FxHashMap<Cell, StateId>,
}

impl<'a> Ground<'a> {
    pub fn new(game: &'a Game, originals: FxHashMap<Cell, StateId>) -> Self {
        Self { game, originals }
    }

    /// Returns the block in a cell. A cell that is not loaded holds air.
    pub fn block(&self, at: Cell) -> &'a Block {
        let state = self.originals.get(&at).copied().or_else(|| self.game.block(at));
        self.game.blocks().get(state.unwrap_or(AIR))
    }

    pub fn is_solid(&self, at: Cell) -> bool {
        !self.block(at).traits.boxes.is_empty()
    }

    /// Counts the solid blocks in a row that starts next to `from`, up to `limit`.
    /// A negative limit counts in the opposite direction.
    pub fn solid_run(&self, from: Cell, direction: Direction, limit: i32) -> i32 {
        let run = (1..=limit.abs()).take_while(|&n| self.is_solid(direction.step(from, n * limit.signum())));
        run.count() as i32
    }

    /// Returns whether a body has room with its feet at the bottom of this cell, or a little higher.
    pub fn has_room(&self, at: Cell) -> bool {
        self.floor(at).is_some() || self.is_clear(body_at(at, f64::from(at.y)))
    }

    /// Returns the height of the feet of a zombie that stands in this cell, if it can stand there unharmed.
    /// Zombies avoid deep water, so a cell under water has no floor.
    pub fn floor(&self, at: Cell) -> Option<f64> {
        let is_harmful = [at, at.below(1)].iter().any(|&cell| self.block(cell).traits.harm != Harm::None);
        let is_submerged = self.block(at.above(1)).traits.fluid != Fluid::None;
        if is_harmful || is_submerged {
            return None;
        }

        let bottom = f64::from(at.y);
        let footprint = Aabb::of_body(at.below(1).foot(), BODY_WIDTH, 2.0);
        let shapes = [at, at.below(1)].into_iter().flat_map(|cell| self.shapes(cell));
        let tops = shapes.filter(|shape| shape.overlaps(footprint)).map(|shape| shape.max.y);
        let height = match tops.filter(|top| (bottom..bottom + 1.0).contains(top)).reduce(f64::max) {
            Some(top) => top,
            None if self.block(at).traits.climbable => bottom,
            None => return None,
        };
        if self.is_clear(body_at(at, height)) { Some(height) } else { None }
    }

    /// Returns whether a zombie could walk between two cells by a short detour, without the `barred` cells.
    /// The detour may be longer by `extra_steps`, which allows for a wide obstacle.
    pub fn has_short_detour(
        &self,
        from: Cell,
        to: Cell,
        extra_steps: i32,
        barred: impl Fn(Cell) -> bool,
    ) -> bool {
        let most_steps = steps_between(from, to) + extra_steps + SHORT_DETOUR_STEPS;
        let mut seen = FxHashSet::from_iter([from]);
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((cell, steps)) = queue.pop_front() {
            if cell == to {
                return true;
            }
            for next in self.moves_from(cell) {
                let is_in_reach = steps + 1 + steps_between(next, to) <= most_steps;
                if is_in_reach && !barred(next) && !seen.contains(&next) {
                    seen.insert(next);
                    queue.push_back((next, steps + 1));
                }
            }
        }
        false
    }

    /// Lists the cells that a zombie reaches from this one by a step, a jump, a safe drop or a ladder.
    fn moves_from(&self, from: Cell) -> Vec<Cell> {
        let Some(height) = self.floor(from) else { return Vec::new() };
        let mut moves = Vec::new();
        for direction in Direction::HORIZONTAL {
            for rise in -SAFE_DROP_BLOCKS..=1 {
                let to = direction.step(from, 1).above(rise);
                let Some(landing) = self.floor(to) else { continue };
                let top = height.max(landing);
                let across = body_at(from, top).joined(body_at(to, top));
                let down = body_at(to, top).joined(body_at(to, landing));
                if landing - height <= JUMP_HEIGHT && self.is_clear(across) && self.is_clear(down) {
                    moves.push(to);
                }
            }
        }
        for rung in [from.above(1), from.below(1)] {
            if self.block(rung).traits.climbable {
                moves.push(rung);
            }
        }
        moves
    }

    fn is_clear(&self, body: Aabb) -> bool {
        // A fence reaches into the cell above its own.
        let cells = CellBox { min: body.cells().min.below(1), ..body.cells() };
        !cells.cells().flat_map(|cell| self.shapes(cell)).any(|shape| shape.overlaps(body))
    }

    fn shapes(&self, at: Cell) -> impl Iterator<Item = Aabb> {
        self.block(at).traits.boxes.iter().map(move |shape| shape.moved(at.corner()))
    }
}

/// Returns the box of a body in the middle of a cell's column, with its feet at `height`.
fn body_at(column: Cell, height: f64) -> Aabb {
    Aabb::of_body(column.foot().flat().raised(height), BODY_WIDTH, BODY_HEIGHT)
}
