//! How a body can be at a node, and what making room for it there takes.

use arrayvec::ArrayVec;

use super::cost::Cost;
use super::durations::{
    self, CLAMBER_TICKS, CLIMB_DOWN_TICKS, CLIMB_UP_TICKS, COBWEB_TICKS, PILLAR_TICKS, SWIM_DOWN_TICKS,
    SWIM_TICKS, SWIM_UP_TICKS, WADE_TICKS, WALK_TICKS,
};
use super::graph::{CLOSED, SIDES};
use super::penalties;
use super::profile::{ADULT, Profile};
use crate::contract::Harm;
use crate::space::{Cell, Vec3};
use crate::terrain::{Block, Flag, LOW_FLOOR, Terrain, WHOLE};

/// A zombie walks up a step of this height, and jumps at a higher one.
pub const STEP_HEIGHT_BLOCKS: f64 = 0.6;
/// At most this many falling blocks are priced above a tunnel.
pub const MAX_STACK_BLOCKS: i32 = 12;
/// At most this many blocks below a floor of sand or gravel are searched for a gap.
pub const LOOSE_DEPTH: i32 = 4;

/// What holds a body up at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Floor,
    /// The body stands on a block that has yet to be placed.
    Built,
    /// The body hangs on a ladder or a vine.
    Hanging,
    /// The body stands on the top of a ladder.
    Ledge,
    Afloat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stance {
    /// The height of the feet, in sixteenths of a block above y = 0.
    pub feet: i32,
    pub footing: Footing,
}

impl Stance {
    pub fn is_on_ladder(self) -> bool {
        matches!(self.footing, Footing::Hanging | Footing::Ledge)
    }
}

/// The price of a move, with the edits that it stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    pub cost: Cost,
    /// The blocks to break.
    pub clear: ArrayVec<Cell, 14>,
    /// The cell in which to place a block.
    pub place: Option<Cell>,
    /// How the body ends up.
    pub stance: Stance,
}

impl Work {
    pub fn ending_in(stance: Stance, cost: Cost) -> Self {
        Self { cost, clear: ArrayVec::new(), place: None, stance }
    }

    /// Returns whether the move needs no edit.
    pub fn is_free(&self) -> bool {
        self.clear.is_empty() && self.place.is_none()
    }

    pub(super) fn affordable(self) -> Option<Self> {
        (self.cost < Cost::CLOSED).then_some(self)
    }
}

/// Prices moves on one terrain for one body. Graphs are tables of its answers, and hunters ask it again
/// before each step, so they make exactly the edits that were priced.
///
/// The methods that take a `&mut Work` add to it, and return `None` if what they add cannot be done.
#[derive(Clone, Copy)]
pub struct Pricer<'a> {
    pub terrain: &'a Terrain,
    pub profile: &'a Profile,
}

impl Pricer<'_> {
    /// Lists how a body can be at a node: first on the carpet or slab in the cell, if there is one, and then with
    /// the cell empty.
    pub fn stances(&self, node: Cell) -> impl Iterator<Item = Stance> + Clone + use<> {
        let here = self.terrain.block(node);
        let bare = self.bare_stance(node);
        let on_top = here.is_low_floor().then(|| {
            let feet = (node.y * WHOLE + here.floor).max(bare.map_or(i32::MIN, |bare| bare.feet));
            Stance { feet, footing: Footing::Floor }
        });
        on_top.into_iter().chain(bare)
    }

    /// Returns how a body can be at a node if it does not stand on a block in the node's own cell.
    pub(super) fn bare_stance(&self, node: Cell) -> Option<Stance> {
        let here = self.terrain.block(node);
        let under = self.terrain.block(node.below(1));
        if under.floor > LOW_FLOOR && !self.is_loose(node.below(1), under) {
            return Some(Stance { feet: (node.y - 1) * WHOLE + under.floor, footing: Footing::Floor });
        }
        let footing = if self.climbs(node, here) {
            Footing::Hanging
        } else if (here.is_water() && (self.profile.swims || self.profile.treads))
            || self.hangs_in_water(node)
        {
            Footing::Afloat
        } else if self.ladder_wall(node.below(1)).is_some() {
            Footing::Ledge
        } else if under.floor <= LOW_FLOOR {
            // A slab or a pane can be replaced by a placed block.
            Footing::Built
        } else {
            // Loose sand would only be followed by more.
            return None;
        };
        Some(Stance { feet: node.y * WHOLE, footing })
    }

    /// Returns whether a body that treads water is held at a dry node by the water above it, as under a sign in a shaft.
    pub(super) fn hangs_in_water(&self, node: Cell) -> bool {
        self.profile.treads
            && self.profile.stature() >= ADULT
            && self.terrain.block(node).is_airy()
            && self.terrain.block(node.above(1)).is_water()
    }

    /// Returns whether a body can climb in the cell. An open trapdoor counts if it continues a ladder.
    pub fn climbs(&self, cell: Cell, block: &Block) -> bool {
        let continues = |ladder: &Block| ladder.traits.climbable && ladder.sides == block.sides;
        block.traits.climbable || (block.traits.hatch && continues(self.terrain.block(cell.below(1))))
    }

    /// Returns the side on which the ladder in the cell hangs. Vines have none.
    pub fn ladder_wall(&self, cell: Cell) -> Option<usize> {
        let block = self.terrain.block(cell);
        (block.sides != 0 && self.climbs(cell, block)).then(|| block.sides.trailing_zeros() as usize)
    }

    /// Returns whether the block is sand or gravel with nothing under it, which the first nudge sets falling.
    pub(super) fn is_loose(&self, cell: Cell, block: &Block) -> bool {
        let below = || (1..=LOOSE_DEPTH).map(|depth| self.terrain.block(cell.below(depth)));
        block.traits.falls
            && below().find(|under| !under.traits.falls).is_some_and(|under| under.traits.replaceable)
    }

    /// Finds a block in the body's own cells that obstructs it and can be broken.
    pub fn obstacle(&self, node: Cell) -> Option<Cell> {
        let mut work = Work::ending_in(Stance { feet: node.y * WHOLE, footing: Footing::Floor }, Cost::ZERO);
        (0..self.profile.stature()).rev().map(|y| node.above(y)).find(|&cell| {
            let block = self.terrain.block(cell);
            let is_floor = cell == node && block.is_low_floor();
            block.core && !is_floor && self.clear(&mut work, cell, block).is_some()
        })
    }

    /// Returns where to stand at a node: its middle, or a little off it beside a door or a ladder.
    pub fn point(&self, node: Cell, stance: Stance) -> Vec3 {
        if self.profile.wide {
            return Vec3 { y: f64::from(stance.feet) / 16.0, ..node.offset(1, 0, 1).corner() };
        }
        let lowest = if stance.is_on_ladder() { -1 } else { 0 };
        let sides =
            (lowest..self.profile.stature()).fold(0, |all, y| all | self.terrain.block(node.above(y)).sides);
        let away = (0..4)
            .filter(|d| sides >> d & 1 == 1)
            .fold(Vec3::ZERO, |sum, d| sum - Vec3::new(SIDES[d].0.into(), 0.0, SIDES[d].1.into()));
        Vec3 { y: f64::from(stance.feet) / 16.0, ..node.foot() + away * 0.1 }
    }

    /// Adds room for a body that comes in from the side, the time that it loses there, its floor and the tolls.
    pub(super) fn enter(&self, work: &mut Work, node: Cell) -> Option<()> {
        let feet = work.stance.feet;
        let top = feet + self.profile.height;
        let highest = (top - 1) >> 4;
        for y in (node.y..=highest).rev() {
            let cell = Cell { y, ..node };
            let block = self.terrain.block(cell);
            if Self::obstructs(y, block, feet, top) {
                if y - node.y >= self.profile.max_break_height {
                    return None;
                }
                self.clear(work, cell, block)?;
                if y == highest {
                    work.cost += self.stack_above(cell)?;
                }
            } else if block.traits.pace < 1.0 && !block.core && !block.is_web() {
                work.cost += self.slowing(block);
            }
        }
        if self.is_in_cobweb(work, node, feet) {
            work.cost += COBWEB_TICKS - WALK_TICKS;
        }
        if self.terrain.block(node).is_water() {
            work.cost += self.water_delay(0);
        }
        self.settle(work, node)
    }

    /// Returns whether a body at the node, with its feet at this height, is in a cobweb that the work leaves standing.
    /// Two cobwebs hold it no faster than one.
    pub(super) fn is_in_cobweb(&self, work: &Work, node: Cell, feet: i32) -> bool {
        let mut cells = (node.y..=(feet + self.profile.height - 1) >> 4).map(|y| Cell { y, ..node });
        cells.any(|cell| self.terrain.block(cell).is_web() && !work.clear.contains(&cell))
    }

    /// Adds the floor of a node and the tolls on being there.
    pub(super) fn settle(&self, work: &mut Work, node: Cell) -> Option<()> {
        let here = self.terrain.block(node);
        let under = self.terrain.block(node.below(1));
        match work.stance.footing {
            Footing::Built => self.lay(work, node.below(1), under)?,
            Footing::Floor => {
                if here.is_low_floor() && !work.clear.contains(&node) {
                    // The toll of a floor in the node's own cell is charged below, as that of the node.
                    work.cost += self.standing_on(here)?;
                } else {
                    work.cost += self.standing_on(under)? + u32::from(under.traits.toll);
                }
            }
            Footing::Hanging | Footing::Ledge | Footing::Afloat => {}
        }
        if here.is_water() {
            work.cost += self.water_penalty(node, work.stance.footing)?;
            if work.place.is_some() && !self.is_deep_water(node) {
                work.cost += penalties::UNDERWATER_FLOOR;
            }
        }
        work.cost += self.toll(node)?;
        Some(())
    }

    /// Returns what a slow, harmful or narrow floor adds to a move, or `None` if the body must keep off it.
    fn standing_on(&self, floor: &Block) -> Option<u32> {
        let mut cost = self.slowing(floor);
        if floor.traits.harm != Harm::None {
            if !self.profile.crosses_magma {
                return None;
            }
            cost += penalties::HARMFUL_FLOOR;
        }
        if floor.floor > WHOLE {
            if self.profile.stature() <= 1 {
                return None;
            }
            cost += penalties::NARROW_FLOOR;
        }
        Some(cost)
    }

    /// Returns the tolls of the node's mark and block, or `None` if the node is shunned.
    pub(super) fn toll(&self, node: Cell) -> Option<u32> {
        let mark = self.terrain.mark(node);
        if mark.has(Flag::Shunned) {
            return None;
        }
        Some(mark.toll() + u32::from(self.terrain.block(node).traits.toll))
    }

    /// Returns what a slow block adds to the price of a walk.
    fn slowing(&self, block: &Block) -> u32 {
        (f32::from(self.profile.strides.level) * (durations::slowdown(block.traits.pace) - 1.0)) as u32
    }

    /// Returns what a jump with a block placed under it adds to the stride of a move straight up.
    pub(super) fn pillar_delay(&self) -> u32 {
        let price = |ticks| u32::from(durations::price(ticks, self.profile.strides.level));
        price(PILLAR_TICKS) - price(CLIMB_UP_TICKS)
    }

    /// Returns what water adds to the stride of a move. `dy` is 0 for a move to a side, and otherwise says whether the
    /// move goes straight up or straight down.
    pub(super) fn water_delay(&self, dy: i32) -> u32 {
        let (dry, swimming, wading) = match dy {
            0 => (WALK_TICKS, SWIM_TICKS, WADE_TICKS),
            1.. => (CLIMB_UP_TICKS, SWIM_UP_TICKS, CLAMBER_TICKS),
            ..0 => (CLIMB_DOWN_TICKS, SWIM_DOWN_TICKS, CLAMBER_TICKS),
        };
        let wet = if self.profile.swims { swimming } else { wading };
        wet - dry
    }

    pub fn is_deep_water(&self, node: Cell) -> bool {
        let profile = self.profile;
        // `waterAvoidDepth` is meant for an adult. A volume field for a smaller body allows for its lower head.
        let shortfall = if profile.dives { (ADULT - profile.stature()).max(0) } else { 0 };
        (0..profile.deep_water - shortfall).all(|y| self.terrain.block(node.above(y)).is_water())
    }

    /// Returns the penalty on being at a node in water, or `None` if the water is too deep for the body.
    pub(super) fn water_penalty(&self, node: Cell, footing: Footing) -> Option<u32> {
        if self.profile.swims {
            let would_rather_float = self.profile.floats && self.terrain.block(node.above(1)).is_water();
            Some(if would_rather_float { penalties::SUBMERGED_SWIMMER } else { 0 })
        } else if footing == Footing::Afloat {
            Some(penalties::TREADING_WATER)
        } else if self.is_deep_water(node) {
            let is_waterfall = self.terrain.block(node.above(1)).traits.flows;
            self.profile.dives.then_some(if is_waterfall { penalties::WATERFALL } else { penalties::DIVING })
        } else {
            Some(0)
        }
    }

    /// Returns the longest drop that may end at the node. Water breaks any fall, but a dam is made a step at a time.
    pub(super) fn longest_drop(&self, node: Cell) -> i32 {
        let profile = self.profile;
        let here = self.terrain.block(node);
        let treads_under_surface = profile.treads
            && self.terrain.block(node.above(1)).is_water()
            && self.bare_stance(node).is_some_and(|stance| stance.footing == Footing::Afloat);
        if treads_under_surface {
            // The water above stops a fall before the body gets here.
            1
        } else if !here.is_water() || !here.is_hollow() {
            profile.safe_drop
        } else if profile.dives && !profile.sinks && self.is_deep_water(node) {
            1
        } else {
            profile.strides.max_drop
        }
    }

    /// Returns whether a body drops through the block in one move. A swimmer does not drop through water.
    pub(super) fn falls_through(&self, block: &Block) -> bool {
        block.is_hollow() && !(self.profile.swims && block.is_water())
    }

    /// Returns whether a block on level `y` reaches between two heights, which are in sixteenths.
    pub(super) fn spans(y: i32, block: &Block, from: i32, to: i32) -> bool {
        y * WHOLE + block.low < to && y * WHOLE + block.high > from
    }

    /// Returns whether the block must go before a body can be in the middle of its column between two heights.
    pub(super) fn obstructs(y: i32, block: &Block, from: i32, to: i32) -> bool {
        (block.core && Self::spans(y, block, from, to))
            || (block.burns_or_stings() && y * WHOLE < to && (y + 1) * WHOLE > from)
    }

    /// Adds room for the body's head to rise from one height to another, in the node's column.
    pub(super) fn raise_head(&self, work: &mut Work, node: Cell, from: i32, to: i32) -> Option<()> {
        for y in from >> 4..=(to - 1) >> 4 {
            let cell = Cell { y, ..node };
            let block = self.terrain.block(cell);
            let met_before = Self::obstructs(y, block, from - self.profile.height, from);
            if from < to && !met_before && Self::obstructs(y, block, from, to) {
                // What rests on it would come down on the digger.
                if self.terrain.block(cell.above(1)).traits.falls {
                    return None;
                }
                self.clear(work, cell, block)?;
            }
        }
        Some(())
    }

    /// Returns the cost of breaking the sand or gravel that will fall into the cell.
    pub(super) fn stack_above(&self, cell: Cell) -> Option<u32> {
        let stack =
            (1..=MAX_STACK_BLOCKS).map(|y| self.terrain.block(cell.above(y))).take_while(|b| b.traits.falls);
        stack.map(|block| self.breaking(block)).sum()
    }

    fn breaking(&self, block: &Block) -> Option<u32> {
        let ticks = self.profile.delay(&block.traits)?;
        Some(self.profile.break_cost + (ticks - 1e-3).ceil().min(CLOSED.into()) as u32)
    }

    /// Adds the breaking of one block. A door goes with its lower half.
    pub fn clear(&self, work: &mut Work, cell: Cell, block: &Block) -> Option<()> {
        let cell = if block.traits.upper_half && self.terrain.block(cell.below(1)).is_thin() {
            cell.below(1)
        } else {
            cell
        };
        if work.clear.contains(&cell) {
            return Some(());
        }
        work.cost += self.breaking(block)? + self.editing(cell)?;
        let beside = SIDES.iter().map(|&(dx, dz)| cell.offset(dx, 0, dz));
        let mut leaks = false;
        for neighbour in beside.chain([cell.above(1)]).map(|cell| self.terrain.block(cell)) {
            if neighbour.is_lava() {
                return None;
            }
            leaks |= neighbour.is_water();
        }
        if leaks {
            // Swimmers build no dams.
            work.cost += if self.profile.swims { penalties::FLOOD } else { penalties::DAMMED_LEAK };
        }
        if block.is_water() || self.terrain.block(cell.above(1)).traits.flows {
            work.cost += penalties::FLOOD;
        }
        work.clear.try_push(cell).ok()
    }

    /// Adds the placing of a block, after the breaking of a torch or a flower that holds the cell.
    pub(super) fn lay(&self, work: &mut Work, cell: Cell, block: &Block) -> Option<()> {
        if !self.profile.builds {
            return None;
        }
        if !block.traits.replaceable {
            self.clear(work, cell, block)?;
        }
        self.lay_in_empty(work, cell)
    }

    pub(super) fn lay_in_empty(&self, work: &mut Work, cell: Cell) -> Option<()> {
        if !self.profile.builds {
            return None;
        }
        work.cost += self.profile.build_cost + self.editing(cell)?;
        work.place = Some(cell);
        Some(())
    }

    /// Returns the penalty on editing the cell, or `None` if the cell must not be edited.
    fn editing(&self, cell: Cell) -> Option<u32> {
        if self.terrain.forbids(cell) {
            return None;
        }
        Some(if self.terrain.mark(cell).has(Flag::Reserved) { penalties::RESERVED_CELL } else { 0 })
    }

    /// Returns whether a block may be placed here to gain height.
    pub fn is_below_cap(&self, cell: Cell) -> bool {
        self.profile.max_climb == i32::MAX
            || self.terrain.ground_below(cell, self.profile.max_climb).is_some()
    }

    pub(super) fn is_plain_column(&self, node: Cell) -> bool {
        let under = self.terrain.block(node.below(1));
        under.is_pavement()
            && (0..self.profile.stature()).all(|y| self.terrain.block(node.above(y)).is_airy())
            && !self.terrain.block(node.above(self.profile.stature())).is_thin()
            && !self.is_loose(node.below(1), under)
            && self.terrain.block(node).traits.toll == 0
            && !self.terrain.mark(node).deters()
    }
}
