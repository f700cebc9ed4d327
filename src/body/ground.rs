//! Where the ground is open and where a shove would be dangerous, remembered until it changes.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::contract::Harm;
use crate::field::graph::{CORNERS, SIDES};
use crate::field::moves::{Move, Step};
use crate::field::profile::Profile;
use crate::field::solve::prefetch;
use crate::field::stance::{Footing, LOOSE_DEPTH, Pricer, Stance, Work};
use crate::space::{Cell, CellBox};
use crate::terrain::{Block, Change, Flag, LOW_FLOOR, WHOLE};

/// This many tiles take about nine megabytes. A horde of a thousand needs some eight hundred tiles.
const MAX_TILES: usize = 1 << 15;
/// Within this distance of fire and thorns, bodies keep one to a node.
const HARM_MARGIN_BLOCKS: i32 = 2;

// These are the bits of a node's byte. The `ROOM` bits hold 0 if the room is unknown, `IN_ROCK` or `IN_MID_AIR` if the
// node is that, and otherwise the room plus 1.
const ROOM: u8 = 0b111;
const IN_ROCK: u8 = 6;
const IN_MID_AIR: u8 = 7;
const SURVEYED: u8 = 1 << 3;
const EDGE: u8 = 1 << 4;
const BRINK: u8 = 1 << 5;
const PIT: u8 = 1 << 6;
const NO_PIT: u8 = 1 << 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ground {
    /// Bodies cross the node one at a time. It is beside a pit, near fire or thorns, on a block that the horde placed,
    /// or between two walls, where two bodies abreast would wedge.
    pub edge: bool,
    /// One of the eight nodes around the node is a pit.
    pub brink: bool,
}

/// The cache keeps a byte for each node, in tiles of 8 x 4 x 8, so that one hunter reads only a few cache lines.
#[derive(Default)]
pub struct GroundCache(RefCell<Tiles>);

/// A tile's bytes are indexed by y, z and x. A layer is one cache line.
#[derive(Default)]
#[repr(align(64))]
struct Tile([[[u8; 8]; 8]; 4]);

#[derive(Default)]
struct Tiles {
    indices: FxHashMap<Cell, usize>,
    bytes: Vec<Tile>,
    /// Most nodes that are asked about are in the same tile as the one before.
    latest: Option<(Cell, usize)>,
}

impl Tiles {
    #[inline(always)]
    fn byte(&mut self, node: Cell) -> &mut u8 {
        let index = match self.latest {
            Some((latest, index)) if latest == tile(node) => index,
            _ => self.find(tile(node)),
        };
        &mut self.bytes[index].0[(node.y & 3) as usize][(node.z & 7) as usize][(node.x & 7) as usize]
    }

    #[inline(never)]
    fn find(&mut self, tile: Cell) -> usize {
        let index = *self.indices.entry(tile).or_insert_with(|| {
            self.bytes.push(Tile::default());
            self.bytes.len() - 1
        });
        self.latest = Some((tile, index));
        index
    }
}

fn tile(node: Cell) -> Cell {
    Cell::new(node.x >> 3, node.y >> 2, node.z >> 3)
}

impl GroundCache {
    /// Returns the node's byte. If the byte has none of the `wanted` bits, the bits from `look` are added first.
    #[inline(always)]
    fn recall(&self, node: Cell, wanted: u8, look: impl FnOnce() -> u8) -> u8 {
        let known = *self.0.borrow_mut().byte(node);
        if known & wanted != 0 { known } else { self.remember(node, look()) }
    }

    #[cold]
    fn remember(&self, node: Cell, more: u8) -> u8 {
        let mut tiles = self.0.borrow_mut();
        let known = tiles.byte(node);
        *known |= more;
        *known
    }

    /// Asks the processor to load what is remembered of a node, and of the nodes above and below it in the same tile.
    #[inline]
    pub fn prefetch(&self, node: Cell) {
        let tiles = self.0.borrow();
        if let Some(&index) = tiles.indices.get(&tile(node)) {
            prefetch(&tiles.bytes[index]);
        }
    }

    /// Returns the height in blocks of the tallest body for which the node is plain, or 0 if it is plain for none.
    #[inline]
    pub fn room(&self, pricer: Pricer<'_>, node: Cell) -> i32 {
        match self.room_bits(pricer, node) {
            IN_ROCK | IN_MID_AIR => 0,
            bits => i32::from(bits) - 1,
        }
    }

    /// Returns true for most of the nodes at which a body cannot be with no edit, and for no other node.
    #[inline]
    fn is_in_rock_or_air(&self, pricer: Pricer<'_>, node: Cell) -> bool {
        !pricer.profile.wide && matches!(self.room_bits(pricer, node), IN_ROCK | IN_MID_AIR)
    }

    /// Returns whether a move to a side ends in rock or mid-air, so that it cannot be made with no edit.
    #[inline]
    pub fn leads_into_rock_or_air(&self, pricer: Pricer<'_>, from: Cell, how: Move) -> bool {
        matches!(how, Move::Side { .. }) && self.is_in_rock_or_air(pricer, how.from(from))
    }

    #[inline(always)]
    fn room_bits(&self, pricer: Pricer<'_>, node: Cell) -> u8 {
        self.recall(node, ROOM, || room_bits(pricer, node)) & ROOM
    }

    #[inline]
    pub fn at(&self, pricer: Pricer<'_>, node: Cell) -> Ground {
        let known = self.recall(node, SURVEYED, || self.survey(pricer, node));
        Ground { edge: known & EDGE != 0, brink: known & BRINK != 0 }
    }

    #[inline(never)]
    fn survey(&self, pricer: Pricer<'_>, node: Cell) -> u8 {
        let terrain = pricer.terrain;
        let beside = |(dx, dz): (i32, i32)| node.offset(dx, 0, dz);
        if SIDES.iter().chain(&CORNERS).any(|&side| self.is_pit(pricer, beside(side))) {
            return SURVEYED | EDGE | BRINK;
        }
        let is_walled =
            |side: usize| (0..2).any(|y| terrain.block(beside(SIDES[side]).above(y)).high > LOW_FLOOR);
        let is_edge = terrain.mark(node.below(1)).has(Flag::Placed)
            || (is_walled(0) && is_walled(2))
            || (is_walled(1) && is_walled(3))
            // A body that brushes fire or thorns is hurt, so the crowd must not press on those at the brink.
            || terrain.any_block(CellBox::around(node, HARM_MARGIN_BLOCKS, 0), Block::burns_or_stings);
        if is_edge { SURVEYED | EDGE } else { SURVEYED }
    }

    #[inline]
    fn is_pit(&self, pricer: Pricer<'_>, node: Cell) -> bool {
        let known = self.recall(node, PIT | NO_PIT, || if is_pit(pricer, node) { PIT } else { NO_PIT });
        known & PIT != 0
    }

    /// Returns the same as [`Pricer::standing`], but more quickly on plain ground, in rock and in mid-air.
    #[inline]
    pub fn standing(&self, pricer: Pricer<'_>, node: Cell) -> Option<Stance> {
        if !pricer.profile.wide && self.room(pricer, node) >= pricer.profile.stature() {
            return Some(Stance { feet: node.y * WHOLE, footing: Footing::Floor });
        }
        if self.is_in_rock_or_air(pricer, node) { None } else { pricer.standing(node) }
    }

    /// Returns the same as [`Pricer::free_step`], but more quickly for a step into rock or mid-air.
    pub fn free_step(&self, pricer: Pricer<'_>, from: Cell, how: Move) -> Option<Step> {
        if self.leads_into_rock_or_air(pricer, from, how) { None } else { pricer.free_step(from, how) }
    }

    /// Returns the step, if it is sure to cost its stride and no more: it joins plain nodes with room to spare.
    pub fn plain_step(&self, pricer: Pricer<'_>, from: Cell, how: Move) -> Option<Step> {
        let profile = pricer.profile;
        if profile.wide {
            return None;
        }
        let to = how.from(from);
        let has_room = |node: Cell, spare: i32| self.room(pricer, node) >= profile.stature() + spare;
        let is_plain = match how {
            Move::Side { dy: 0, .. } => has_room(to, 0) && has_room(from, 0),
            Move::Side { dy: 1, .. } => has_room(to, 1) && has_room(from, 1),
            Move::Side { dy: -1, .. } => profile.safe_drop > 0 && has_room(to, 1) && has_room(from, 0),
            Move::Corner(_) => [to, Cell { x: to.x, ..from }, Cell { z: to.z, ..from }, from]
                .iter()
                .all(|&node| has_room(node, 1)),
            _ => false,
        };
        let stance = Stance { feet: to.y * WHOLE, footing: Footing::Floor };
        is_plain.then(|| Step { from, to, how, work: Work::ending_in(stance, how.stride(profile.strides)) })
    }

    /// Clears what is remembered of the nodes that a change of the terrain can affect.
    pub fn forget(&mut self, change: Change, max_drop: i32) {
        let tiles = self.0.get_mut();
        let changed = match change {
            Change::Cell { at, .. } => CellBox::around(at, 0, 0),
            Change::Section(section) | Change::Dropped(section) => section.cells(),
            Change::Everything => {
                *tiles = Tiles::default();
                return;
            }
        };
        let reach_above = (max_drop + 3).max(LOOSE_DEPTH + 1);
        let CellBox { min, max } = CellBox { min: changed.min.below(3), max: changed.max.above(reach_above) }
            .grown(HARM_MARGIN_BLOCKS, 0);
        // This is the part of `low..=high` that lies in a tile, along one axis.
        let span = |low: i32, high: i32, tile: i32, size: i32| {
            (low - tile * size).max(0) as usize..(high + 1 - tile * size).min(size) as usize
        };
        let affected_tiles = CellBox { min: tile(min), max: tile(max) };
        for at in affected_tiles.cells() {
            let Some(&index) = tiles.indices.get(&at) else { continue };
            for layer in &mut tiles.bytes[index].0[span(min.y, max.y, at.y, 4)] {
                for row in &mut layer[span(min.z, max.z, at.z, 8)] {
                    row[span(min.x, max.x, at.x, 8)].fill(0);
                }
            }
        }
    }

    pub fn trim(&mut self) {
        if self.0.get_mut().bytes.len() >= MAX_TILES {
            *self = Self::default();
        }
    }
}

#[inline(never)]
fn room_bits(Pricer { terrain, profile }: Pricer<'_>, node: Cell) -> u8 {
    let here = terrain.block(node);
    if here.buries() {
        return IN_ROCK;
    }
    // Water above a node can hold some bodies there, and the cache serves all bodies.
    if here.is_open_air()
        && terrain.block(node.below(1)).is_open_air()
        && !terrain.block(node.above(1)).is_water()
    {
        return IN_MID_AIR;
    }
    let small = Profile { height: WHOLE, wide: false, ..*profile };
    let pricer = Pricer { terrain, profile: &small };
    let airy_blocks = (0..4).take_while(|&y| terrain.block(node.above(y)).is_airy());
    let room = if pricer.is_plain(node) { airy_blocks.count() as u8 } else { 0 };
    room + 1
}

/// Returns whether a body that strays into the node gets hurt, falls far or sinks.
pub fn is_pit(pricer: Pricer<'_>, node: Cell) -> bool {
    let Pricer { terrain, profile } = pricer;
    let head = terrain.block(node.above(1));
    if head.core || head.burns_or_stings() {
        return head.burns_or_stings() || terrain.block(node).burns_or_stings();
    }
    for cell in (0..=profile.safe_drop + 1).map(|depth| node.below(depth)) {
        let block = terrain.block(cell);
        if block.burns_or_stings() {
            return true;
        }
        if block.core {
            return block.traits.harm == Harm::Tread;
        }
        if block.is_water() {
            return !profile.swims && !terrain.block(cell.below(1)).core;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Options;
    use crate::contract::StateId;
    use crate::terrain::sketch;

    #[test]
    fn what_is_remembered_follows_the_terrain_and_agrees_with_the_pricer() {
        let mut mirror = sketch::flatland();
        let cache = &mut GroundCache::default();
        let mut rng = fastrand::Rng::with_seed(1);
        let area = CellBox::around(Cell::new(0, 64, 0), 4, 4);
        let state_count = sketch::states().len() as u32;
        let mut plain_steps = [0; 3];
        for round in 0..150 {
            let at = [rng.i32(-5..=5), rng.i32(60..=67), rng.i32(-5..=5)];
            sketch::fill(&mut mirror, StateId(rng.u32(..state_count)), at, at);
            let profile = Profile::new(&Options::default(), true).sized(f64::from(1 + round % 4));
            for change in mirror.drain_changes() {
                cache.forget(change, profile.safe_drop);
            }
            let pricer = Pricer { terrain: mirror.terrain(), profile: &profile };
            let fresh = GroundCache::default();
            for node in area.cells() {
                let room = Pricer { profile: &profile.without_edits(), ..pricer }.room(node);
                assert_eq!(cache.standing(pricer, node), room.map(|room| room.stance), "{node:?}");
                let read = |cache: &GroundCache| (cache.room(pricer, node), cache.at(pricer, node));
                assert_eq!(read(cache), read(&fresh), "{node:?}");
                for how in Move::all(1) {
                    assert_eq!(
                        cache.free_step(pricer, node, how),
                        pricer.free_step(node, how),
                        "{node:?} {how:?}"
                    );
                }
                for step in Move::all(1).filter_map(|how| cache.plain_step(pricer, node, how)) {
                    assert_eq!(pricer.step(node, step.how).as_ref(), Some(&step));
                    plain_steps[(step.to.y - node.y + 1) as usize] += 1;
                }
            }
        }
        assert!(plain_steps.iter().all(|&count| count > 50), "down, level and up: {plain_steps:?}");
    }
}
