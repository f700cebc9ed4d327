//! What follows from a changed block: neighbours pop off or change shape, sand falls and fluids wake.

use anyhow::Result;
use hordeflow::contract::{Fluid, StateId, Ticks};
use hordeflow::space::{Aabb, Cell, CellBox, Vec3};

use super::state::{FallingBlock, SimTerrain};
use super::{fluid, switches};
use crate::blocks::AIR;
use crate::game::attachment::{Attachment, DOWN, SIDES, Side, UP, beside};
use crate::game::frame::Why;
use crate::game::host::tracker::Running;
use crate::game::material::Material;
use crate::game::motion::VOID;

const FALL_DELAY: Ticks = 2;
const FALLING_GRAVITY: f64 = 0.04;
const FALLING_SIZE: f64 = 0.98;

impl SimTerrain {
    fn pop(&mut self, at: Cell) {
        self.shed(at);
        self.change(at, self.remains(at), Why::Fall, None);
    }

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
        let traits = |cell| &self.world.blocks.get(self.world.state(cell)).traits;
        traits(at).falls && traits(at.below(1)).replaceable
    }

    fn consider_falling(&mut self, at: Cell) {
        if self.is_undermined(at) {
            self.schedule(at, FALL_DELAY);
        }
    }

    fn consider_popping(&mut self, changed: Cell, from: StateId, side: Side) {
        let at = beside(changed, side);
        let (Attachment { held, half, lingers, .. }, back) =
            (self.world.material(at).attachment, (-side.0, -side.1, -side.2));
        let block = |state| self.world.blocks.get(state);
        let (own, was, now) = (block(self.world.state(at)), block(from), block(self.world.state(changed)));
        let halved = half == Some(back) && was.name == own.name && now.name != own.name;
        let attachment = self.world.material(at).attachment;
        if halved || held == Some(back) && !attachment.is_held_by(now) && attachment.is_held_by(was) {
            if lingers { self.schedule(at, 1) } else { self.pop(at) }
        }
    }

    fn consider_reshaping(&mut self, changed: Cell, side: Side) {
        let at = beside(changed, side);
        let (state, back) = (self.world.state(at), (-side.0, -side.1, -side.2));
        let reshaped = self.world.reshaped(at, state, back);
        if reshaped != state {
            self.change(at, reshaped, Why::Fall, None);
        }
    }

    pub fn has_lost_hold(&self, at: Cell, state: StateId) -> bool {
        let attachment = Material::of(state).attachment;
        let neighbour = |side| self.world.blocks.get(self.world.state(beside(at, side)));
        attachment.held.is_some_and(|side| !attachment.is_held_by(neighbour(side)))
    }

    /// A fluid begins to flow when it is put down, or when the block that held it is broken.
    fn consider_spilling(&mut self, at: Cell) {
        let material = self.world.material(at);
        if material.fluid != Fluid::None && material.floods {
            self.schedule(at, fluid::delay(material.fluid));
        }
    }

    /// A source lies still until a cell beside or below it is opened. Flowing fluid heeds any change.
    fn consider_flowing(&mut self, changed: Cell, side: Side) {
        let at = beside(changed, side);
        let (own, other) = (self.world.material(at), self.world.material(changed));
        let opened = side != DOWN && other.floods && !(other.fluid == own.fluid && other.is_source());
        let quenched = own.fluid == Fluid::Lava && other.fluid == Fluid::Water && side != UP;
        if own.fluid != Fluid::None && (opened || quenched || !own.is_source()) {
            self.schedule(at, if quenched { 1 } else { fluid::delay(own.fluid) });
        }
    }

    /// The blocks' own part of a tick, given the cell of each body's feet.
    pub fn tick(&mut self, feet: impl Iterator<Item = Cell> + Clone) -> Result<()> {
        while let Some(at) = self.take_due() {
            let material = self.world.material(at);
            if material.plate || material.button {
                switches::let_go(self, at, feet.clone());
            } else {
                self.tick_physics(at)?;
            }
            self.settle()?;
            self.running = Running::Other;
        }
        for mut block in std::mem::take(&mut self.falling) {
            self.running = block.cause;
            if self.keep_falling(&mut block) {
                self.falling.push(block);
            }
            self.settle()?;
        }
        self.running = Running::Other;
        let plates: Vec<_> = feet.filter(|&at| self.world.material(at).plate).collect();
        plates.into_iter().try_for_each(|at| {
            switches::press(self, at);
            self.settle()
        })
    }

    /// Runs the scheduled tick of a fluid or of a block that has lost its support.
    fn tick_physics(&mut self, at: Cell) -> Result<()> {
        let state = self.world.state(at);
        let pops = Material::of(state).attachment.lingers && self.has_lost_hold(at, state);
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
            self.world.load(CellBox::around(at, fluid::LOOKS_AHEAD + 1, 0))?;
            self.flow(at);
        }
        Ok(())
    }

    /// A block that lands on a slab, a torch or the like becomes an item.
    fn keep_falling(&mut self, block: &mut FallingBlock) -> bool {
        block.speed -= FALLING_GRAVITY;
        let (shape, wish) =
            (Aabb::of_body(block.at, FALLING_SIZE, FALLING_SIZE), Vec3::ZERO.raised(block.speed));
        let moved = self.obstacles.travel(&self.world, shape, wish, false);
        block.at = block.at + moved;
        block.speed *= 0.98;
        if moved == wish {
            return block.at.y > VOID;
        }
        let at = block.at.raised(1e-6).cell();
        let held = self.world.state(at);
        if self.world.holds(at) && self.world.blocks.get(held).traits.replaceable {
            self.change(at, block.state, Why::Fall, None);
        } else if !block.cause.is_healed() {
            self.drop_item(at, block.state);
        }
        false
    }
}
