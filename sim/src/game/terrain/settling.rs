//! What follows from a changed block: neighbours pop off or change shape, sand falls and fluids wake.

use anyhow::Result;
use hordeflow::contract::{Fluid, StateId, Ticks};
use hordeflow::space::{Aabb, Cell, CellBox, Vec3};

use super::state::{FallingBlock, SimTerrain};
use super::{fluid, switches};
use crate::blocks::AIR;
use crate::game::attachment::{DOWN, SIDES, Side, UP, beside, opposite};
use crate::game::frame::Why;
use crate::game::host::tracker::Running;
use crate::game::material::Material;
use crate::game::motion::VOID_Y;

const FALL_DELAY_TICKS: Ticks = 2;
const FALLING_GRAVITY: f64 = 0.04;
const FALLING_DRAG: f64 = 0.98;
const FALLING_SIZE_BLOCKS: f64 = 0.98;

impl SimTerrain {
    /// Breaks a block that has lost its support or its other half.
    fn pop(&mut self, at: Cell) {
        self.drop_destroyed(at);
        self.change(at, self.remains(at), Why::Fall, None);
    }

    /// Lets the neighbours of every changed cell react, until nothing more changes at once.
    pub fn settle(&mut self) -> Result<()> {
        while let Some((at, from)) = self.changed.pop() {
            self.world.load(CellBox::around(at, 1, 0))?;
            self.consider_falling(at);
            self.consider_falling(at.above(1));
            self.consider_spilling(at);
            for side in SIDES {
                self.consider_popping(at, from, side);
                self.consider_reshaping(at, side);
                self.consider_flowing(at, side);
            }
        }
        Ok(())
    }

    fn is_undermined(&self, at: Cell) -> bool {
        let traits = |cell| &self.world.block(cell).traits;
        traits(at).falls && traits(at.below(1)).replaceable
    }

    fn consider_falling(&mut self, at: Cell) {
        if self.is_undermined(at) {
            self.schedule(at, FALL_DELAY_TICKS);
        }
    }

    /// Pops the block on one side of a changed cell, if the cell held that block's support or its other half.
    fn consider_popping(&mut self, changed: Cell, from: StateId, side: Side) {
        let at = beside(changed, side);
        let attachment = self.world.material(at).attachment;
        let toward_change = Some(opposite(side));
        let own = self.world.block(at);
        let before = self.world.blocks.get(from);
        let after = self.world.block(changed);

        let lost_half = attachment.half == toward_change && before.name == own.name && after.name != own.name;
        let lost_support = attachment.support == toward_change
            && !attachment.is_held_by(after)
            && attachment.is_held_by(before);
        if !lost_half && !lost_support {
            return;
        }
        if attachment.pops_late {
            self.schedule(at, 1);
        } else {
            self.pop(at);
        }
    }

    fn consider_reshaping(&mut self, changed: Cell, side: Side) {
        let at = beside(changed, side);
        let state = self.world.state(at);
        let reshaped = self.world.reshaped(at, state, opposite(side));
        if reshaped != state {
            self.change(at, reshaped, Why::Fall, None);
        }
    }

    pub fn has_lost_support(&self, at: Cell, state: StateId) -> bool {
        let attachment = Material::of(state).attachment;
        let neighbour = |side| self.world.block(beside(at, side));
        attachment.support.is_some_and(|side| !attachment.is_held_by(neighbour(side)))
    }

    /// A fluid begins to flow when it is put down, or when the block that held it is broken.
    fn consider_spilling(&mut self, at: Cell) {
        let material = self.world.material(at);
        if material.fluid != Fluid::None && material.floodable {
            self.schedule(at, fluid::delay(material.fluid));
        }
    }

    /// A source lies still until a cell beside or below it is opened. Flowing fluid reacts to any change.
    fn consider_flowing(&mut self, changed: Cell, side: Side) {
        let at = beside(changed, side);
        let own = self.world.material(at);
        let other = self.world.material(changed);
        let is_same_source = other.fluid == own.fluid && other.is_source();
        let opened = side != DOWN && other.floodable && !is_same_source;
        let quenched = own.fluid == Fluid::Lava && other.fluid == Fluid::Water && side != UP;
        if own.fluid != Fluid::None && (opened || quenched || !own.is_source()) {
            self.schedule(at, if quenched { 1 } else { fluid::delay(own.fluid) });
        }
    }

    /// Plays the blocks' part of a tick. `feet` gives the cell of each body's feet.
    pub fn tick(&mut self, feet: impl Iterator<Item = Cell> + Clone) -> Result<()> {
        while let Some(at) = self.take_due() {
            let material = self.world.material(at);
            if material.plate || material.button {
                switches::tick_pressed(self, at, feet.clone());
            } else {
                self.tick_physics(at)?;
            }
            self.settle()?;
            self.running = Running::Other;
        }
        for mut block in std::mem::take(&mut self.falling) {
            self.running = block.cause;
            let is_still_falling = self.tick_falling(&mut block);
            if is_still_falling {
                self.falling.push(block);
            }
            self.settle()?;
        }
        self.running = Running::Other;
        let plates: Vec<_> = feet.filter(|&at| self.world.material(at).plate).collect();
        for at in plates {
            switches::press(self, at);
            self.settle()?;
        }
        Ok(())
    }

    /// Runs the scheduled tick of a fluid or of a block that has lost its support.
    fn tick_physics(&mut self, at: Cell) -> Result<()> {
        let state = self.world.state(at);
        let pops = Material::of(state).attachment.pops_late && self.has_lost_support(at, state);
        let falls = self.is_undermined(at);
        if !pops && !falls && Material::of(state).fluid == Fluid::None {
            return Ok(());
        }
        let Some(running) = self.tracker.judge_tick(at, self.now) else {
            self.schedule(at, 1);
            return Ok(());
        };
        self.running = running;
        if pops {
            self.pop(at);
        } else if falls {
            self.falling.push(FallingBlock { state, at: at.foot(), speed: 0.0, cause: running });
            self.change(at, AIR, Why::Fall, None);
        } else {
            self.world.load(CellBox::around(at, fluid::DROP_SEARCH_BLOCKS + 1, 0))?;
            self.flow(at);
        }
        Ok(())
    }

    /// Moves a falling block, and returns true if it is still in the air. A block that lands on a slab, a
    /// torch or a similar block becomes an item.
    fn tick_falling(&mut self, block: &mut FallingBlock) -> bool {
        block.speed -= FALLING_GRAVITY;
        let shape = Aabb::of_body(block.at, FALLING_SIZE_BLOCKS, FALLING_SIZE_BLOCKS);
        let wish = Vec3::ZERO.raised(block.speed);
        let moved = self.obstacles.travel(&self.world, shape, wish, false);
        block.at = block.at + moved;
        block.speed *= FALLING_DRAG;
        if moved == wish {
            return block.at.y > VOID_Y;
        }
        let at = block.at.raised(1e-6).cell();
        if self.world.can_set(at) && self.world.block(at).traits.replaceable {
            self.change(at, block.state, Why::Fall, None);
        } else if !block.cause.is_healed() {
            self.drop_item(at, block.state);
        }
        false
    }
}
