//! The volume classifier: tabulates a section's prices as slabs.
//!
//! What a node costs depends on a few cells of its own column, so nodes whose columns read alike are priced
//! once. Only the moves around odd shapes are priced one by one, and become links.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::graph::{CLOSED, CORNERS, Cost, DIAGONAL, DOWN, LEVEL, Link, SIDES, Slab, Stack, UP};
use super::moves::Move;
use super::profile::Profile;
use super::stance::{Footing, LOOSE_DEPTH, Pricer, STACK, Work};
use crate::space::{Cell, CellBox, SectionPos};
use crate::terrain::{Block, Flag, LOW_FLOOR, WHOLE};

/// A section and one column around it.
const WIDE: usize = 18;
/// A cell's code is its block's kind and these.
const BY_WATER: u16 = 1 << 10;
const BY_LAVA: u16 = 1 << 11;
const LOOSE: u16 = 1 << 12;
const FORBIDDEN: u16 = 1 << 13;
const RESERVED: u16 = 1 << 14;
/// The code of a cell that no code describes. Nodes near it are priced one by one.
const UNIQUE: u16 = u16::MAX;

/// The cells around `area` whose change can alter a price inside it. With `ground`, heights count too.
pub fn sources(area: CellBox, profile: &Profile, ground: bool) -> CellBox {
    let below =
        (profile.strides.max_drop + LOOSE_DEPTH + 3).max(if ground { profile.max_climb + 1 } else { 0 });
    let above = profile.stature() + STACK + 2;
    CellBox { min: area.min.offset(-2, -below, -2), max: area.max.offset(2, above, 2) }
}

#[derive(Clone, Copy)]
struct Node {
    enter: Cost,
    head: Cost,
    rise: Cost,
    sink: Cost,
    /// A body can be here, if perhaps only by way of links.
    open: bool,
    odd: bool,
    plain: bool,
    /// It needs no edit.
    ready: bool,
    built: bool,
    pillars: bool,
}

fn cost_of(work: Option<&Work>) -> Cost {
    work.map_or(CLOSED, |work| work.cost.min(CLOSED.into()) as Cost)
}

impl Node {
    /// Leaves out the cap on height, which no code describes.
    fn priced(pricer: Pricer<'_>, at: Cell) -> Self {
        let (terrain, height) = (pricer.terrain, pricer.profile.height);
        let under = terrain.block(at.below(1));
        let odd = terrain.block(at).is_low_floor()
            || (under.floor > LOW_FLOOR && under.floor != WHOLE)
            || under.traits.sticky
            || (-1..=pricer.profile.stature()).any(|y| terrain.block(at.above(y)).is_thin());
        let room = pricer.room(at);
        let head = room.as_ref().and_then(|room| {
            let (mut work, top) = (Work::ending_in(room.stance, 0_u32), at.y * WHOLE + height);
            pricer.raise_head(&mut work, at, top, top + WHOLE).map(|()| work)
        });
        let [rise, sink] =
            [Move::Rise, Move::Sink(1)].map(|how| room.as_ref().and_then(|_| pricer.price(at, how)));
        Self {
            enter: if odd { CLOSED } else { cost_of(room.as_ref()) },
            head: cost_of(head.as_ref()),
            rise: cost_of(rise.as_ref()),
            sink: cost_of(sink.as_ref()),
            open: room.is_some(),
            odd,
            plain: pricer.is_plain(at),
            ready: room.as_ref().is_some_and(Work::is_free),
            built: room.is_some_and(|room| room.stance.footing == Footing::Built),
            pillars: rise.is_some_and(|rise| rise.place.is_some()),
        }
    }
}

/// The blocks around a section, column by column.
struct Window<'a> {
    pricer: Pricer<'a>,
    corner: Cell,
    tall: usize,
    blocks: Vec<&'a Block>,
    annotated: bool,
}

impl<'a> Window<'a> {
    fn new(pricer: Pricer<'a>, section: SectionPos) -> Self {
        let (drop, stature) = (pricer.profile.strides.max_drop, pricer.profile.stature());
        let corner = section.origin().offset(-1, -drop - 2, -1);
        let tall = (drop + 2 + 16 + stature + drop.max(3)) as usize;
        let mut blocks = Vec::with_capacity(WIDE * WIDE * tall);
        for column in 0..WIDE * WIDE {
            let bottom = corner.offset((column % WIDE) as i32, 0, (column / WIDE) as i32);
            pricer.terrain.walk_column(bottom, tall, |_, block| blocks.push(block));
        }
        let annotated =
            pricer.terrain.is_annotated(CellBox { min: corner, max: corner.offset(17, tall as i32, 17) });
        Self { pricer, corner, tall, blocks, annotated }
    }

    fn cell(&self, column: usize, y: usize) -> Cell {
        self.corner.offset((column % WIDE) as i32, y as i32, (column / WIDE) as i32)
    }

    fn column(&self, column: usize) -> &[&'a Block] {
        &self.blocks[column * self.tall..][..self.tall]
    }

    fn codes(&self) -> Vec<u16> {
        let (terrain, profile, tall) = (self.pricer.terrain, self.pricer.profile, self.tall);
        let mut codes: Vec<u16> = self.blocks.iter().map(|block| block.kind.unwrap_or(UNIQUE)).collect();
        // Columns on the rim miss the fluids outside it. Their prices belong to other sections anyway.
        let neighbours =
            [tall as isize, -(tall as isize), (WIDE * tall) as isize, -((WIDE * tall) as isize), -1];
        for (i, block) in self.blocks.iter().enumerate() {
            if block.is_water() || block.is_lava() {
                let bit = if block.is_lava() { BY_LAVA } else { BY_WATER };
                for step in neighbours {
                    if let Some(code) = i.checked_add_signed(step).and_then(|i| codes.get_mut(i)) {
                        *code |= bit;
                    }
                }
            }
            if block.is_thin() || (block.is_water() && profile.deep_water > profile.stature() + 1) {
                codes[i] = UNIQUE;
            } else if block.traits.falls && self.pricer.is_loose(self.cell(i / tall, i % tall), block) {
                codes[i] |= LOOSE;
            }
            if self.annotated {
                let cell = self.cell(i / tall, i % tall);
                let mark = terrain.mark(cell);
                codes[i] |= u16::from(terrain.forbids(cell)) * FORBIDDEN;
                codes[i] |= u16::from(mark.has(Flag::Reserved)) * RESERVED;
                codes[i] |= u16::from(mark.deters()) * UNIQUE;
            }
        }
        codes
    }
}

/// The nodes of a window from `max_drop` below the section to 1 above it, as places in a list of the distinct ones.
struct Nodes {
    distinct: Vec<Node>,
    places: Vec<u16>,
    /// Whether a block may be placed in the node's own cell to gain height.
    low_enough: Vec<bool>,
    tall: usize,
}

impl Nodes {
    fn new(window: &Window<'_>) -> Self {
        let Pricer { terrain, profile } = window.pricer;
        let uncapped = Profile { max_climb: i32::MAX, ..*profile };
        let pricer = Pricer { terrain, profile: &uncapped };
        let (stature, tall) = (profile.stature() as usize, profile.strides.max_drop as usize + 17);
        // From 2 below the feet to 2 above the head: at most 8 codes.
        let span = stature + 4;
        let mask = u128::MAX >> (128 - 16 * span);
        let codes = window.codes();
        let mut nodes = Self { distinct: Vec::new(), places: Vec::new(), low_enough: Vec::new(), tall };
        let mut known = [FxHashMap::<u128, u16>::default(), FxHashMap::default()];
        for column in 0..WIDE * WIDE {
            let (blocks, codes) = (window.column(column), &codes[column * window.tall..][..window.tall]);
            let rim = [column % WIDE, column / WIDE].iter().any(|i| [0, WIDE - 1].contains(i));
            let (mut key, mut unique_until, mut last) = (0_u128, 0, None);
            let mut depth = terrain.ground_below(window.cell(column, 2), profile.max_climb);
            for (y, &code) in codes.iter().enumerate().take(tall + span - 1) {
                key = (key << 16 | u128::from(code)) & mask;
                if code == UNIQUE {
                    unique_until = y + span;
                }
                let Some(feet) = (y + 3).checked_sub(span).filter(|&feet| feet >= 2) else { continue };
                let at = window.cell(column, feet);
                let mut price = || {
                    nodes.distinct.push(Node::priced(pricer, at));
                    (nodes.distinct.len() - 1) as u16
                };
                let stacked = blocks[y].traits.falls && blocks[y - 1].traits.falls;
                let place = match last {
                    _ if y < unique_until || stacked => price(),
                    Some((same, place)) if same == key => place,
                    _ => {
                        let shared = known[0].get(&key).copied();
                        shared.unwrap_or_else(|| *known[usize::from(rim)].entry(key).or_insert_with(price))
                    }
                };
                last = Some((key, place));
                nodes.places.push(place);
                nodes.low_enough.push(depth.is_some_and(|depth| depth <= profile.max_climb));
                let ground = blocks[feet].is_ground() && terrain.is_ground(at, blocks[feet]);
                depth = if ground { Some(1) } else { depth.map(|depth| depth + 1) };
            }
        }
        nodes
    }

    fn at(&self, index: usize) -> &Node {
        &self.distinct[usize::from(self.places[index])]
    }

    fn beside(&self, index: usize, (dx, dz): (i32, i32)) -> usize {
        index.wrapping_add_signed((dz as isize * WIDE as isize + dx as isize) * self.tall as isize)
    }

    fn moves(&self, index: usize) -> u16 {
        let mut moves = 0xF << LEVEL | 0xF << DOWN;
        for (d, side) in SIDES.into_iter().enumerate() {
            let floor = self.beside(index, side);
            moves |= u16::from(self.low_enough[floor] || !self.at(floor + 1).built) << (UP + d);
            if self.at(index).plain {
                let square = [side, SIDES[(d + 1) % 4], CORNERS[d]];
                moves |= u16::from(square.iter().all(|&to| self.at(self.beside(index, to)).plain))
                    << (DIAGONAL + d);
            }
        }
        moves
    }
}

/// The slabs of a section, or `None` if a body can be nowhere in it.
pub fn classify(pricer: Pricer<'_>, section: SectionPos) -> Option<Stack> {
    let window = Window::new(pricer, section);
    let nodes = Nodes::new(&window);
    let (drop, stature) = (pricer.profile.strides.max_drop as usize, pricer.profile.stature() as usize);
    let any_odd = nodes.distinct.iter().any(|node| node.odd && node.open);
    let mut slabs: Vec<Arc<Slab>> = Vec::with_capacity(16);
    let mut any_open = false;
    for y in 0..16 {
        let mut slab = Slab::closed();
        for (z, x) in (0..256).map(|i| (i >> 4, i & 15)) {
            let column = (z + 1) * WIDE + x + 1;
            let index = column * nodes.tall + drop + y;
            let node = nodes.at(index);
            if !node.open {
                continue;
            }
            any_open = true;
            slab.sink.0[z][x] = node.sink;
            slab.rise.0[z][x] = if node.pillars && !nodes.low_enough[index] { CLOSED } else { node.rise };
            if !node.odd {
                (slab.enter.0[z][x], slab.head.0[z][x]) = (node.enter, node.head);
                slab.moves.0[z][x] = nodes.moves(index);
            }
            if node.ready && !node.odd {
                let overhead = &window.column(column)[drop + 2 + y + stature..][..drop];
                slab.shaft.0[z][x] =
                    overhead.iter().take_while(|block| pricer.falls_through(block)).count() as u16;
            }
            if any_odd {
                link(pricer, &nodes, index, window.cell(column, drop + 2 + y), &mut slab.links);
            }
        }
        let same = slabs.last().filter(|last| ***last == slab).cloned();
        slabs.push(same.unwrap_or_else(|| Arc::new(slab)));
    }
    slabs.try_into().ok().filter(|_| any_open)
}

/// Lists the moves aside from one node that begin or end at an odd one.
fn link(pricer: Pricer<'_>, nodes: &Nodes, index: usize, from: Cell, links: &mut Vec<Link>) {
    let odd = nodes.at(index).odd;
    for (side, (dx, dz)) in SIDES.into_iter().enumerate() {
        let level = nodes.beside(index, (dx, dz));
        for dy in -pricer.profile.strides.max_drop..=1 {
            let end = nodes.at(level.wrapping_add_signed(dy as isize));
            if (odd || end.odd)
                && end.open
                && let Some(work) = pricer.price(from, Move::Side { side, dy })
            {
                let (x, z) = ((from.x & 15) as u8, (from.z & 15) as u8);
                links.push(Link { x, z, dx: dx as i8, dy: dy as i8, dz: dz as i8, cost: work.cost as Cost });
            }
        }
    }
}

#[cfg(test)]
mod tests;
