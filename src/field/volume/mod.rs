//! The volume classifier: tabulates a section's prices as slabs.
//!
//! What a node costs depends on a few cells of its own column, so nodes whose columns read alike are priced
//! once. Only the moves around odd shapes are priced one by one, and become links.

mod node;
mod sweep;
#[cfg(test)]
mod tests;
mod window;

use std::sync::Arc;

pub use node::NodeCache;
use node::{BUILT, DANGLES, ODD, OPEN, PILLARS, PLAIN, SUNKEN};
use sweep::Sweep;
use window::{AREA, GROUND, HOLLOW, SIDE, Sheet, Window, any, when};

use super::graph::{CLOSED, CORNERS, DIAGONAL, DOWN, LEVEL, Layer, Link, SIDES, Slab, Stack, UP};
use super::moves::Move;
use super::profile::Profile;
use super::stance::{LOOSE_DEPTH, MAX_STACK_BLOCKS, Pricer};
use crate::space::{CellBox, SectionPos};
use crate::terrain::Spread;

/// Returns the cells around `area` whose change, if it has this spread, can alter a price inside it.
pub fn sources(area: CellBox, profile: &Profile, Spread { ground, stack }: Spread) -> CellBox {
    // Without a block that can fall, only the first cell of a stack or under a floor is looked at.
    let (depth, height) = if stack { (LOOSE_DEPTH, MAX_STACK_BLOCKS) } else { (1, 1) };
    let below = (profile.strides.max_drop + depth + 3).max(if ground { profile.max_climb + 1 } else { 0 });
    let above = profile.stature() + profile.strides.max_drop.max(height + 2);
    CellBox { min: area.min.offset(-2, -below, -2), max: area.max.offset(2, above, 2) }
}

struct Classifier<'a> {
    pricer: Pricer<'a>,
    window: &'a Window,
    /// What kind of node each is, in the layers up to the one above the current layer.
    kinds: Vec<Sheet<u8>>,
    /// How far the ground lies below the current layer.
    heights: Sheet<u16>,
}

/// What the classifier reads of each block of one terrain.
pub struct Legend(Vec<u32>);

impl Legend {
    pub fn new(pricer: Pricer<'_>) -> Self {
        Self(pricer.terrain.legend(|block| window::describe(pricer, block)))
    }
}

/// Returns the slabs of a section, or `None` if a body can be nowhere in it.
pub fn classify(
    pricer: Pricer<'_>,
    section: SectionPos,
    legend: &Legend,
    node_cache: &NodeCache,
) -> Option<Stack> {
    let window = &Window::new(pricer, section, &legend.0);
    let mut sweep = Sweep::new(pricer, window, node_cache);
    let mut kinds = vec![[0; AREA]; 2];
    for y in 2..=window.base {
        sweep.advance(y);
        kinds.push(sweep.kind);
    }
    let mut classifier = Classifier { pricer, window, kinds, heights: lowest_heights(pricer, window) };
    let mut next = Arc::new(Slab::closed());
    let mut stack = Vec::<Arc<Slab>>::with_capacity(16);
    let mut any_open = false;
    for y in window.base..window.base + 16 {
        let slab = Arc::make_mut(&mut next);
        classifier.fill_prices(slab, &sweep, y);
        sweep.advance(y + 1);
        classifier.kinds.push(sweep.kind);
        slab.moves = classifier.moves(y);
        slab.links = classifier.links(y);
        classifier.add_drops(y, &mut slab.links);
        any_open = any_open || (0..16).any(|z| any(row(&classifier.kinds[y], z), OPEN));
        // Equal layers, as in rock and air, share one slab.
        let shared = stack.last().filter(|last| **last == next).unwrap_or(&next).clone();
        stack.push(shared);
        for (height, traits) in classifier.heights.iter_mut().zip(&window.traits[y]) {
            *height = if traits & GROUND != 0 { 1 } else { height.saturating_add(1) };
        }
    }
    sweep.end(node_cache);
    if any_open { stack.try_into().ok() } else { None }
}

/// Returns the index in a sheet of the column at this offset from the section's (x, z).
fn column(x: usize, z: usize, (dx, dz): (i32, i32)) -> usize {
    (z + (1 + dz) as usize) * SIDE + x + (1 + dx) as usize
}

/// Returns one row of the section, without the rim.
fn row<T>(sheet: &Sheet<T>, z: usize) -> &[T; 16] {
    sheet[column(0, z, (0, 0))..].first_chunk().expect("the section is in the sheet")
}

/// Returns how far the ground lies below the section's lowest layer, or more than the cap on building.
fn lowest_heights(pricer: Pricer<'_>, window: &Window) -> Sheet<u16> {
    let Profile { builds, max_climb, .. } = *pricer.profile;
    std::array::from_fn(|i| {
        let within = window.traits[..window.base].iter().rev().position(|traits| traits[i] & GROUND != 0);
        if let Some(depth) = within {
            return (depth + 1) as u16;
        }
        if !builds {
            return u16::MAX;
        }
        let deeper = pricer.terrain.ground_below(window.cell(i, 0), max_climb - window.base as i32);
        deeper.map_or(u16::MAX, |depth| (depth as usize + window.base) as u16)
    })
}

impl Classifier<'_> {
    /// Returns a sheet that is 1 where a block may be placed in the current layer to gain height.
    fn below_cap(&self) -> Sheet<u8> {
        let cap = self.pricer.profile.max_climb.min(i32::from(u16::MAX - 1)) as u16;
        let mut low = [0; AREA];
        for (low, &height) in low.iter_mut().zip(&self.heights) {
            *low = u8::from(height <= cap);
        }
        low
    }

    /// Copies the prices of the sweep's latest layer into the slab.
    fn fill_prices(&self, slab: &mut Slab, sweep: &Sweep<'_>, y: usize) {
        let Profile { strides, .. } = *self.pricer.profile;
        let overhead = &self.window.traits[y + self.pricer.profile.stature() as usize..];
        let mut shaft = [0_u8; AREA];
        let mut clear = [true; AREA];
        for traits in &overhead[..strides.max_drop as usize] {
            for i in 0..AREA {
                clear[i] &= traits[i] & HOLLOW != 0;
                shaft[i] += u8::from(clear[i]);
            }
        }
        let low = self.below_cap();
        let mut rise = sweep.rise;
        for i in 0..AREA {
            rise[i] |= u16::from((sweep.kind[i] & PILLARS != 0) & (low[i] == 0)) * CLOSED;
            shaft[i] = shaft[i].min(sweep.landing[i]);
        }
        for z in 0..16 {
            slab.enter.0[z] = *row(&sweep.enter, z);
            slab.head.0[z] = *row(&sweep.head, z);
            slab.rise.0[z] = *row(&rise, z);
            slab.sink.0[z] = *row(&sweep.sink, z);
            for (wide, &narrow) in slab.shaft.0[z].iter_mut().zip(row(&shaft, z)) {
                *wide = narrow.into();
            }
        }
    }

    /// Returns what is over the head of a body that has jumped from this layer.
    fn ceiling(&self, y: usize) -> &Sheet<u8> {
        &self.window.traits[y + self.pricer.profile.stature() as usize + 1]
    }

    fn moves(&self, y: usize) -> Layer {
        let kinds = &self.kinds[y];
        let above = &self.kinds[y + 1];
        let ceiling = self.ceiling(y);
        // The loops run over whole sheets, from the section's first column to its last.
        const SPAN: usize = 15 * SIDE + 16;
        fn span<T>(sheet: &Sheet<T>, offset: (i32, i32)) -> &[T; SPAN] {
            sheet[column(0, 0, offset)..].first_chunk().expect("the rim is in the sheet")
        }
        let own = span(kinds, (0, 0));
        let mut ups = [0_u8; SPAN];
        let mut diagonals = [0_u8; SPAN];
        let low = self.below_cap();
        for d in 0..4 {
            let [side, next, corner] = [SIDES[d], SIDES[(d + 1) % 4], CORNERS[d]].map(|to| span(kinds, to));
            let [low, above, ceiling] = [&low, above, ceiling].map(|sheet| span(sheet, SIDES[d]));
            for i in 0..SPAN {
                let has_floor = (low[i] != 0) | (above[i] & BUILT == 0);
                ups[i] |= when(has_floor & !is_tight(own[i], ceiling[i]), 1 << d);
                diagonals[i] |= when(own[i] & side[i] & next[i] & corner[i] & PLAIN != 0, 1 << d);
            }
        }
        let mut layer = Layer::filled(0);
        for (z, row) in layer.0.iter_mut().enumerate() {
            for (i, moves) in (z * SIDE..).zip(row) {
                let all = 0xF << LEVEL
                    | 0xF << DOWN
                    | u16::from(ups[i]) << UP
                    | u16::from(diagonals[i]) << DIAGONAL;
                *moves = if own[i] & (OPEN | ODD) == OPEN { all } else { 0 };
            }
        }
        layer
    }

    /// Adds the drops of more than one block straight down from this layer.
    fn add_drops(&self, y: usize, links: &mut Vec<Link>) {
        if !any(&self.kinds[y], DANGLES) {
            return;
        }
        for (x, z) in (0..256).map(|index| (index % 16, index / 16)) {
            let here = column(x, z, (0, 0));
            if self.kinds[y][here] & DANGLES == 0 {
                continue;
            }
            for depth in 2..=self.pricer.profile.strides.max_drop {
                if let Some(work) = self.pricer.price(self.window.cell(here, y), Move::Sink(depth)) {
                    let [x, z] = [x, z].map(|at| at as u8);
                    links.push(Link { x, z, dx: 0, dy: -depth as i8, dz: 0, cost: work.cost.narrowed() });
                }
            }
        }
    }

    /// Lists the moves from this layer that the slabs' own tables cannot hold.
    fn links(&self, y: usize) -> Vec<Link> {
        let drop = self.pricer.profile.strides.max_drop;
        let mut links = Vec::new();
        let mut odd_ends = [0; AREA];
        for (odd, kind) in odd_ends.iter_mut().zip(&self.kinds[y]) {
            *odd = when(kind & SUNKEN != 0, ODD);
        }
        for kinds in &self.kinds[y - drop as usize..] {
            for (odd, kind) in odd_ends.iter_mut().zip(kinds) {
                *odd |= kind;
            }
        }
        if !any(&odd_ends, ODD) {
            return links;
        }
        for (x, z) in (0..256).map(|index| (index % 16, index / 16)) {
            let here = column(x, z, (0, 0));
            let from = self.window.cell(here, y);
            let own = self.kinds[y][here];
            for (side, (dx, dz)) in SIDES.into_iter().enumerate() {
                let there = column(x, z, (dx, dz));
                if own & OPEN == 0 || (odd_ends[here] | odd_ends[there]) & ODD == 0 {
                    continue;
                }
                // The rim's nodes may be open although their codes say otherwise.
                let on_the_rim = (x as i32 + dx) >> 4 != 0 || (z as i32 + dz) >> 4 != 0;
                for dy in -drop..=1 {
                    let end = self.kinds[y.wrapping_add_signed(dy as isize)][there];
                    let irregular =
                        (own | end) & ODD != 0 || (dy == 1 && is_tight(own, self.ceiling(y)[there]));
                    if irregular
                        && (on_the_rim || end & OPEN != 0)
                        && let Some(work) = self.pricer.price(from, Move::Side { side, dy })
                    {
                        let [x, z] = [x, z].map(|at| at as u8);
                        let [dx, dy, dz] = [dx, dy, dz].map(|by| by as i8);
                        links.push(Link { x, z, dx, dy, dz, cost: work.cost.narrowed() });
                    }
                }
            }
        }
        links
    }
}

/// Returns whether a jump from a node of this kind would start on a sunken floor and end under a ceiling.
fn is_tight(kind: u8, ceiling: u8) -> bool {
    (kind & SUNKEN != 0) & (ceiling & HOLLOW == 0)
}
