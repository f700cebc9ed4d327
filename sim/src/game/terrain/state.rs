//! The blocks with their pending updates, and the one method through which they change.

use std::collections::BTreeSet;

use hordeflow::contract::{BodyId, Fluid, StateId, Ticks};
use hordeflow::space::{Cell, Vec3};
use rustc_hash::FxHashSet;

use crate::blocks::{AIR, Blocks};
use crate::game::collision::Obstacles;
use crate::game::frame::{Event, Why};
use crate::game::host::tracker::{RawChange, Running, Tracker};
use crate::game::material::Material;
use crate::game::world::SimWorld;

/// The states that the game makes by itself.
pub struct MadeStates {
    water: [StateId; 9],
    lava: [StateId; 9],
    pub dirt: StateId,
    pub obsidian: StateId,
    pub cobblestone: StateId,
    pub basalt: StateId,
}

impl MadeStates {
    pub fn new(blocks: &mut Blocks) -> Self {
        let mut state = |text: &str| blocks.parse(text).expect("the game has this block");
        Self {
            water: std::array::from_fn(|level| state(&format!("water[level={level}]"))),
            lava: std::array::from_fn(|level| state(&format!("lava[level={level}]"))),
            dirt: state("dirt"),
            obsidian: state("obsidian"),
            cobblestone: state("cobblestone"),
            basalt: state("basalt"),
        }
    }

    pub fn fluid(&self, fluid: Fluid, level: u8) -> StateId {
        let states = if fluid == Fluid::Lava { &self.lava } else { &self.water };
        states[usize::from(level)]
    }
}

pub struct FallingBlock {
    pub state: StateId,
    pub at: Vec3,
    pub speed: f64,
    /// What made the block fall. A block that will be put back leaves no item if it cannot land.
    pub cause: Running,
}

pub struct SimTerrain {
    pub world: SimWorld,
    pub made: MadeStates,
    /// The tick from which delays count.
    pub now: Ticks,
    /// The changes that the host has not been told of yet.
    pub unreported: Vec<Event>,
    /// What the game is doing now, which decides who is blamed for a change.
    pub running: Running,
    /// The mod's hook on every change and every drop. A restart replaces it.
    pub tracker: Tracker,
    /// Each block that has dropped, with the tick and the cell of the drop.
    pub items: Vec<(Ticks, Cell, StateId)>,
    /// The changed cells whose neighbours have not reacted yet, each with the state that it had.
    pub(super) changed: Vec<(Cell, StateId)>,
    pub(super) falling: Vec<FallingBlock>,
    pub(super) obstacles: Obstacles,
    due: BTreeSet<(Ticks, Cell)>,
    scheduled: FxHashSet<Cell>,
}

impl SimTerrain {
    pub fn new(mut world: SimWorld) -> Self {
        Self {
            made: MadeStates::new(&mut world.blocks),
            world,
            now: 0,
            unreported: Vec::new(),
            running: Running::Other,
            tracker: Tracker::idle(),
            items: Vec::new(),
            changed: Vec::new(),
            falling: Vec::new(),
            obstacles: Obstacles::default(),
            due: BTreeSet::new(),
            scheduled: FxHashSet::default(),
        }
    }

    /// Changes a block. Once the game has begun, every change goes through here, and [`SimTerrain::settle`]
    /// must follow.
    pub fn change(&mut self, at: Cell, to: StateId, why: Why, by: Option<BodyId>) {
        let from = self.world.set(at, to);
        if from == to {
            return;
        }
        self.unreported.push(Event::Block { at, from, to, why, by });
        self.changed.push((at, from));
        let fluid = |state| (Material::of(state).fluid, Material::of(state).level);
        let is_same_block = self.world.blocks.get(from).name == self.world.blocks.get(to).name;
        let is_reshape = is_same_block && fluid(from) == fluid(to);
        let change = RawChange { at, was: from, became: to, is_reshape, running: self.running };
        self.tracker.note_change(change, self.now);
    }

    /// Drops the block that is about to be destroyed, unless the mod withholds it. Returns true if an item
    /// dropped.
    pub fn drop_destroyed(&mut self, at: Cell) -> bool {
        let state = self.world.state(at);
        let has_block_entity = self.world.blocks.get(state).traits.block_entity;
        if !has_block_entity && self.tracker.withholds(at, state, self.running) {
            return false;
        }
        self.drop_item(at, state)
    }

    /// Drops the item of a block. Returns false if the block has none.
    pub fn drop_item(&mut self, at: Cell, state: StateId) -> bool {
        let has_item = self.world.blocks.get(state).has_item();
        if has_item {
            self.items.push((self.now, at, state));
            self.unreported.push(Event::Drop { at, block: state });
        }
        has_item
    }

    /// Returns what is left when a block is removed: the water that it held, or air.
    pub fn remains(&self, at: Cell) -> StateId {
        if self.world.material(at).fluid == Fluid::Water { self.made.fluid(Fluid::Water, 0) } else { AIR }
    }

    /// Schedules a tick for a cell, unless the cell has one already.
    pub fn schedule(&mut self, at: Cell, delay: Ticks) {
        let is_new = self.scheduled.insert(at);
        if is_new {
            self.due.insert((self.now + delay, at));
        }
    }

    /// Takes the next cell whose scheduled tick has come.
    pub(super) fn take_due(&mut self) -> Option<Cell> {
        let &(tick, at) = self.due.first()?;
        if tick > self.now {
            return None;
        }
        self.due.pop_first();
        self.scheduled.remove(&at);
        Some(at)
    }
}
