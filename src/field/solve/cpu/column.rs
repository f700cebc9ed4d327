//! The slabs above one chunk. One thread at a time works on them, cheapest first.

use smallvec::{SmallVec, smallvec};

use super::border::{Border, Mail, Outbox};
use super::tile::{Landings, SlabState, end_of};
use crate::field::graph::{CLOSED, Graph, Layer, Slab, SlabCost, Strides};
use crate::field::solve::costs::CostColumn;
use crate::field::solve::extent::{Extent, Node};
use crate::field::solve::lanes::{Lanes, Row, prefetch};

/// This slab stands in for the slabs of a section that has no node.
static NO_NODES: Slab = Slab::closed();

/// A level has this tile index until the search reaches it.
const NO_TILE: u16 = u16::MAX;

pub struct ColumnState<'a> {
    graph: &'a dyn Graph,
    strides: Strides,
    extent: Extent,
    index: usize,
    /// The column began with these costs.
    known: CostColumn,
    /// In an update, these are the cutoffs of the previous solution. A node without a cost begins at its cutoff, so
    /// that the search does not run on past that solution. An offer made from a cutoff is never below another cutoff.
    cutoffs: Option<Box<Layer>>,
    // On a plane, the next three have one element and stay inline. Allocating them would take a tenth of the solve.
    levels: SmallVec<[LevelState<'a>; 1]>,
    tiles: SmallVec<[SlabState<'a>; 1]>,
    /// A level's key is the least cost in its dirty rows. The keys are packed sixteen to a row.
    keys: SmallVec<[Row; 1]>,
    /// On a plane, these are the costs across each side, as far as the mail has told.
    heard: [Row; 4],
}

#[derive(Clone, Copy)]
struct LevelState<'a> {
    /// This is `None` until the level's section is fetched.
    slab: Option<&'a Slab>,
    linked: bool,
    /// This is an index into `tiles`, or [`NO_TILE`].
    tile_index: u16,
}

impl<'a> ColumnState<'a> {
    pub fn new(
        graph: &'a dyn Graph,
        extent: Extent,
        index: usize,
        known: CostColumn,
        cutoffs: Option<Box<Layer>>,
    ) -> Self {
        Self {
            graph,
            strides: graph.strides(),
            extent,
            index,
            known,
            cutoffs,
            levels: smallvec![LevelState { slab: None, linked: false, tile_index: NO_TILE }; extent.levels],
            tiles: SmallVec::with_capacity(extent.levels.min(32)),
            keys: smallvec![[CLOSED; 16]; extent.levels.div_ceil(16)],
            heard: [[CLOSED; 16]; 4],
        }
    }

    pub fn cost(&self, node: &Node) -> SlabCost {
        self.layer(node.level).map_or(CLOSED, |costs| costs.0[node.z][node.x])
    }

    fn layer(&self, level: usize) -> Option<&Layer> {
        let tile = self.tiles.get(usize::from(self.levels[level].tile_index));
        tile.map(|tile| &tile.costs).or_else(|| self.known.get(level))
    }

    pub fn offer(&mut self, node: Node, cost: SlabCost) {
        let tile_index = self.tile_index(node.level);
        let taken = self.tiles[tile_index].offer(node.x, node.z, cost);
        self.queue(node.level, taken);
    }

    pub fn costs(&self) -> CostColumn {
        let layers = (0..self.extent.levels).filter_map(|level| Some((level, &self.layer(level)?.0[..])));
        let mut costs = CostColumn::of(layers);
        if let Some(cutoffs) = &self.cutoffs {
            costs.forget_from(cutoffs);
        }
        costs
    }

    #[inline(always)]
    fn tile_index(&mut self, level: usize) -> usize {
        if self.levels[level].tile_index == NO_TILE {
            self.add_tile(level);
        }
        self.levels[level].tile_index.into()
    }

    #[inline(never)]
    fn add_tile(&mut self, level: usize) {
        if self.levels[level].slab.is_none() {
            self.fetch(level);
        }
        let LevelState { slab, linked, tile_index } = &mut self.levels[level];
        if let Some(slab) = slab {
            prefetch(&slab.moves);
            prefetch(&slab.enter);
        }
        *tile_index = self.tiles.len() as u16;
        self.tiles.push(SlabState::new(slab.unwrap_or(&NO_NODES), level as u16, *linked));
        let costs = self.tiles[usize::from(*tile_index)].costs.0.as_flattened_mut();
        for Layer(rows) in self.cutoffs.as_deref().into_iter().chain(self.known.get(level)) {
            for (cost, other) in costs.iter_mut().zip(rows.as_flattened()) {
                *cost = (*cost).min(*other);
            }
        }
    }

    #[inline(always)]
    fn is_linked(&mut self, level: usize) -> bool {
        if self.levels.get(level).is_some_and(|level| level.slab.is_none()) {
            self.fetch(level);
        }
        self.levels.get(level).is_some_and(|level| level.linked)
    }

    /// Reads a whole section's slabs in one go, so that the waits for their memory overlap.
    #[inline(never)]
    fn fetch(&mut self, level: usize) {
        let (section, y) = self.extent.section(self.index, level);
        let stack = self.graph.stack(section);
        for (level, y) in self.levels[level.saturating_sub(y)..].iter_mut().zip(y.saturating_sub(level)..16) {
            let slab = stack.map_or(&NO_NODES, |stack| &stack[y]);
            level.slab = Some(slab);
            level.linked = !slab.links.is_empty();
        }
    }

    /// Prefetches the memory that relaxing a level will read. A large graph does not fit the caches, and
    /// waiting for it line by line would take longer than the arithmetic.
    #[inline(always)]
    fn prefetch(&self, level: usize) {
        let near = |level: usize, layers: fn(&Slab) -> [&Layer; 3]| {
            let Some(&LevelState { slab: Some(slab), tile_index, .. }) = self.levels.get(level) else {
                return;
            };
            for layer in layers(slab) {
                prefetch(layer);
            }
            if let Some(tile) = self.tiles.get(usize::from(tile_index)) {
                prefetch(&tile.costs);
            }
        };
        near(level, |slab| [&slab.enter, &slab.moves, &slab.head]);
        near(level.wrapping_sub(1), |slab| [&slab.moves, &slab.head, &slab.rise]);
        near(level + 1, |slab| [&slab.moves, &slab.sink, &slab.shaft]);
    }

    #[inline(always)]
    fn queue(&mut self, level: usize, cost: SlabCost) {
        let key = &mut self.keys[level / 16][level % 16];
        *key = cost.min(*key);
    }

    /// Returns the least key and its level.
    #[inline(always)]
    fn cheapest<L: Lanes>(&self, v: L) -> (SlabCost, usize) {
        let mut best = (CLOSED, 0);
        for (index, keys) in self.keys.iter().enumerate() {
            let least = v.least(v.load(keys));
            best = if least < best.0 { (least, index) } else { best };
        }
        let (key, row) = best;
        let other_lanes = v.differences(v.load(&self.keys[row]), v.splat(key));
        (key, row * 16 + other_lanes.trailing_ones() as usize)
    }

    /// Reads the mail, relaxes slabs while one has a key of at most `limit`, and posts the borders that got cheaper.
    /// Returns the least key that is left.
    #[inline(always)]
    pub fn take_turn<L: Lanes>(
        &mut self,
        v: L,
        mail: &mut Mail,
        outbox: &mut Outbox,
        limit: SlabCost,
        bound: SlabCost,
    ) -> SlabCost {
        v.enabled(
            #[inline(always)]
            || self.read(v, mail, bound),
        );
        let left = v.enabled(
            #[inline(always)]
            || loop {
                let (key, level) = self.cheapest(v);
                if key > limit {
                    break key;
                }
                self.keys[level / 16][level % 16] = CLOSED;
                self.relax(v, level);
                if !outbox.unposted.contains(&level) {
                    outbox.unposted.push(level);
                }
            },
        );
        v.enabled(
            #[inline(always)]
            || {
                while let Some(level) = outbox.unposted.pop() {
                    let tile = &mut self.tiles[usize::from(self.levels[level].tile_index)];
                    let heard = (self.extent.levels == 1).then_some(&self.heard);
                    outbox.post(v, &self.strides, tile, heard, bound);
                }
            },
        );
        left
    }

    #[inline(always)]
    fn read<L: Lanes>(&mut self, v: L, mail: &mut Mail, bound: SlabCost) {
        mail.borders.retain(|border| border.least < bound);
        for (index, border) in mail.borders.iter().enumerate() {
            self.read_border(v, border, 0);
            if self.extent.levels == 1 {
                border.note(v, &mut self.heard);
            } else {
                if let Some(next) = mail.borders.get(index + 1) {
                    self.prefetch_beside(next);
                }
                self.read_border(v, border, 1);
                self.read_border(v, border, -1);
                for drop in 2..self.strides.max_drop + 1 {
                    // The `min` changes nothing, but lets the compiler drop the code for other moves.
                    if border.landings || self.is_linked(usize::from(border.level) + drop as usize) {
                        self.read_border(v, border, (-drop).min(-2));
                    }
                }
            }
        }
        mail.borders.clear();
        for corner in mail.corners.drain(..).filter(|corner| corner.cost <= bound) {
            let tile_index = self.tile_index(corner.level.into());
            let taken = corner.deliver(&mut self.tiles[tile_index]);
            self.queue(corner.level.into(), taken);
        }
    }

    #[inline(always)]
    fn prefetch_beside(&self, border: &Border) {
        let level = usize::from(border.level);
        for level in self.levels.iter().take(level + 2).skip(level.saturating_sub(1)) {
            if let Some(slab) = level.slab {
                border.prefetch(&slab.moves);
                border.prefetch(&slab.head);
            }
            if let Some(tile) = self.tiles.get(usize::from(level.tile_index)) {
                prefetch(&tile.rims);
                border.prefetch(&tile.costs);
            }
        }
    }

    #[inline(always)]
    fn read_border<L: Lanes>(&mut self, v: L, border: &Border, dy: i32) {
        if let Some(level) = self.extent.above(border.level.into(), -dy) {
            let tile_index = self.tile_index(level);
            let taken = border.deliver(v, &self.strides, &mut self.tiles[tile_index], dy);
            self.queue(level, taken);
        }
    }

    #[inline(always)]
    fn relax<L: Lanes>(&mut self, v: L, level: usize) {
        let tile_index = self.tile_index(level);
        if self.extent.levels == 1 {
            self.tiles[tile_index].settle(v, &self.strides);
            return;
        }
        self.prefetch(level);
        let changed = self.tiles[tile_index].settle(v, &self.strides);
        self.pass_on(v, changed, level, 1);
        self.pass_on(v, changed, level, -1);
        let Landings { rows, longest } = self.tiles[tile_index].landings(v);
        for drop in 2..self.strides.max_drop + 1 {
            let rows = if drop <= longest.into() { rows & changed } else { 0 };
            if rows != 0 || self.is_linked(level + drop as usize) {
                self.pass_on(v, rows, level, (-drop).min(-2));
            }
        }
    }

    /// Relaxes the moves that go `dy` up and end in these `rows` of `level`.
    #[inline(always)]
    fn pass_on<L: Lanes>(&mut self, v: L, rows: u16, level: usize, dy: i32) {
        let Some(start) = self.extent.above(level, -dy) else { return };
        let tile_indices = [self.tile_index(level), self.tile_index(start)];
        let Ok([from, to]) = self.tiles.get_disjoint_mut(tile_indices) else { unreachable!("dy is not 0") };
        let mut taken = to.take(v, &self.strides, from, rows, dy);
        if to.linked {
            taken = taken.min(to.follow_links(|_, link| end_of(link, dy, &from.costs)));
        }
        self.queue(start, taken);
    }
}
