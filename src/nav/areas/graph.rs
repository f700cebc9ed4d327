//! The areas that have been worked out so far. Each is built when a search first steps into it.

use rustc_hash::FxHashMap;

use super::area::{Area, Tile};
use crate::config::Options;
use crate::field::profile::Profile;
use crate::field::stance::Pricer;
use crate::space::{Cell, CellBox};
use crate::terrain::{Mirror, Priority};

/// Terrain is asked for this many blocks around a new area, so that a search seldom waits for the host.
const FETCH_AHEAD_BLOCKS: i32 = 12;

/// An id is never used again, so whatever refers to an area that has changed finds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AreaId(u32);

#[derive(Default)]
pub struct AreaGraph {
    /// Each area, with the stature that it is for.
    areas: FxHashMap<AreaId, (Area, i32)>,
    /// The area of a node for a stature, and its index there.
    locations: FxHashMap<(Cell, i32), (AreaId, u16)>,
    tiles: FxHashMap<Tile, Vec<AreaId>>,
    built: u32,
}

impl AreaGraph {
    pub fn get(&self, id: AreaId) -> Option<&Area> {
        self.areas.get(&id).map(|(area, _)| area)
    }

    /// Returns the area of a node and its index there, if that area has been built.
    pub fn locate(&self, node: Cell, stature: i32) -> Option<(AreaId, u16)> {
        self.locations.get(&(node, stature)).copied()
    }

    pub fn node_count(&self) -> usize {
        self.locations.len()
    }

    /// Builds the area of a node that is in none. Returns `None` until its terrain has arrived.
    pub fn build(
        &mut self,
        mirror: &mut Mirror,
        options: &Options,
        node: Cell,
        stature: i32,
    ) -> Option<AreaId> {
        let sources = Tile::of(node).sources(options.safe_drop_blocks);
        let ready = mirror.need_at(Priority::ROUTE, sources.sections());
        mirror.need_at(Priority::ROUTE, sources.grown(FETCH_AHEAD_BLOCKS, 0).sections());
        if !ready {
            return None;
        }
        let profile = Profile::new(options, false).sized(stature.into());
        let pricer = Pricer { terrain: mirror.terrain(), profile: &profile };
        let area = Area::around(pricer, node, options.route_wall_cost as u32);
        self.built = self.built.wrapping_add(1);
        let id = AreaId(self.built);
        self.locations
            .extend(area.nodes.iter().zip(0..).map(|(&node, index)| ((node, stature), (id, index))));
        self.tiles.entry(Tile::of(node)).or_default().push(id);
        self.areas.insert(id, (area, stature));
        Some(id)
    }

    /// Drops the areas that depend on these blocks.
    pub fn forget(&mut self, blocks: CellBox, max_drop: i32, dropped: &mut impl FnMut(AreaId)) {
        if self.tiles.is_empty() {
            return;
        }
        for tile in Tile::drawing_on(blocks, max_drop) {
            self.drop_tile(tile, dropped);
        }
    }

    /// Drops every tile in which no area is wanted.
    pub fn keep_only(&mut self, wanted: impl Fn(AreaId) -> bool) {
        let unwanted = self.tiles.iter().filter(|(_, areas)| !areas.iter().any(|&id| wanted(id)));
        for tile in unwanted.map(|(&tile, _)| tile).collect::<Vec<_>>() {
            self.drop_tile(tile, &mut |_| ());
        }
    }

    fn drop_tile(&mut self, tile: Tile, dropped: &mut impl FnMut(AreaId)) {
        for id in self.tiles.remove(&tile).unwrap_or_default() {
            let Some((area, stature)) = self.areas.remove(&id) else { continue };
            for node in area.nodes {
                self.locations.remove(&(node, stature));
            }
            dropped(id);
        }
    }
}
