//! Classified sections, kept between solves and shared by the fields that price alike.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::graph::{Graph, Slab, Stack, Strides};
use super::plane::Plane;
use super::profile::Profile;
use super::stance::Pricer;
use super::volume::{self, Legend, NodeCache};
use crate::contract::{Tick, Ticks};
use crate::space::{CellBox, SectionPos};
use crate::terrain::{Change, Spread, Terrain};

/// Past this size, the sections that have been unused the longest are dropped.
pub const MOST_BYTES: usize = 160 << 20;
/// A section that no solve has used for this long is dropped.
const IDLE_TIMEOUT_TICKS: Ticks = 400;

/// What a graph is made for. Without a plane it is a volume.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    pub profile: Profile,
    pub plane: Option<Plane>,
}

impl Projection {
    /// Returns the cells whose change can alter a price inside `area`.
    pub fn sources(&self, area: CellBox, spread: Spread) -> CellBox {
        match self.plane {
            Some(plane) => area.grown(1, plane.tolerance.max(self.profile.deep_water) + 1),
            None => volume::sources(area, &self.profile, spread),
        }
    }

    /// Returns the nodes whose prices a change can alter, or `None` if it can alter all of them.
    pub fn reach(&self, change: Change) -> Option<CellBox> {
        let (area, spread) = match change {
            Change::Cell { at, spread } => (CellBox::around(at, 0, 0), spread),
            Change::Section(section) | Change::Dropped(section) => (section.cells(), Spread::WIDEST),
            Change::Everything => return None,
        };
        // A node that reads a cell far above it is far below that cell, so the vertical extents swap.
        let sources = self.sources(area, spread);
        let mut reach = sources;
        reach.min.y = area.min.y - (sources.max.y - area.max.y);
        reach.max.y = area.max.y + (area.min.y - sources.min.y);
        Some(reach)
    }
}

/// The slabs of a section, filled in by the first solve that reaches it. A change of terrain drops the entry.
type CachedSection = Arc<OnceLock<Option<Stack>>>;

/// A graph over a copy of the terrain.
pub struct GraphSnapshot {
    terrain: Terrain,
    projection: Projection,
    sections: FxHashMap<SectionPos, CachedSection>,
    legend: OnceLock<Legend>,
    node_cache: Arc<NodeCache>,
}

impl GraphSnapshot {
    pub fn pricer(&self) -> Pricer<'_> {
        Pricer { terrain: &self.terrain, profile: &self.projection.profile }
    }
}

impl Graph for GraphSnapshot {
    fn strides(&self) -> Strides {
        let strides = self.projection.profile.strides;
        Strides { max_drop: if self.projection.plane.is_some() { 0 } else { strides.max_drop }, ..strides }
    }

    fn stack(&self, section: SectionPos) -> Option<&Stack> {
        let pricer = self.pricer();
        let classify = || match self.projection.plane {
            _ if !self.terrain.is_known(section.origin()) => None,
            Some(plane) => plane.classify(pricer, section),
            None => volume::classify(
                pricer,
                section,
                self.legend.get_or_init(|| Legend::new(pricer)),
                &self.node_cache,
            ),
        };
        self.sections.get(&section)?.get_or_init(classify).as_ref()
    }

    fn is_classified(&self, section: SectionPos) -> bool {
        self.sections.get(&section).is_none_or(|cached| cached.get().is_some())
    }
}

struct CachedGraph {
    projection: Projection,
    /// The sections, each with the tick on which it was last used.
    sections: FxHashMap<SectionPos, (CachedSection, Tick)>,
    node_cache: Arc<NodeCache>,
}

#[derive(Default)]
pub struct GraphCache {
    graphs: Vec<CachedGraph>,
}

impl GraphCache {
    /// Returns the graph within `bounds`. Nothing is classified until a solver asks for it.
    pub fn snapshot(
        &mut self,
        terrain: &Terrain,
        projection: Projection,
        bounds: CellBox,
        now: Tick,
    ) -> GraphSnapshot {
        let known = self.graphs.iter().position(|graph| graph.projection == projection);
        let index = known.unwrap_or_else(|| {
            self.graphs.push(CachedGraph {
                projection,
                sections: FxHashMap::default(),
                node_cache: Arc::default(),
            });
            self.graphs.len() - 1
        });
        let graph = &mut self.graphs[index];
        let sections = bounds.sections().map(|section| {
            let (cached, used) = graph.sections.entry(section).or_default();
            *used = now;
            (section, cached.clone())
        });
        let whole = CellBox { min: bounds.min.section().origin(), max: bounds.max.section().cells().max };
        let terrain = terrain.excerpt(projection.sources(whole, Spread::WIDEST));
        GraphSnapshot {
            terrain,
            projection,
            sections: sections.collect(),
            legend: OnceLock::new(),
            node_cache: graph.node_cache.clone(),
        }
    }

    /// Drops the sections whose prices the change can alter.
    pub fn forget(&mut self, change: Change) {
        for CachedGraph { projection, sections, .. } in &mut self.graphs {
            match projection.reach(change) {
                Some(reach) => {
                    for section in reach.sections() {
                        sections.remove(&section);
                    }
                }
                None => sections.clear(),
            }
        }
    }

    /// Drops what has not been used lately. That changes no result, only the time that it takes.
    /// Returns true if the cache was so full that sections in recent use had to go too.
    pub fn trim(&mut self, now: Tick) -> bool {
        let mut idle = IDLE_TIMEOUT_TICKS;
        loop {
            for graph in &mut self.graphs {
                graph.sections.retain(|_, (_, used)| now.abs_diff(*used) < idle);
            }
            let sections: usize = self.graphs.iter().map(|graph| graph.sections.len()).sum();
            // This rough bound usually saves counting the bytes.
            let at_most = sections * size_of::<[Slab; 16]>();
            if idle == 0 || at_most <= MOST_BYTES || self.bytes() <= MOST_BYTES {
                break;
            }
            idle /= 2;
        }
        self.graphs.retain(|graph| !graph.sections.is_empty());
        idle < IDLE_TIMEOUT_TICKS
    }

    pub fn bytes(&self) -> usize {
        let sections = self.graphs.iter().flat_map(|graph| graph.sections.values());
        let stacks = sections.filter_map(|(cached, _)| cached.get()?.as_ref());
        let slabs = stacks.flat_map(|stack| stack.chunk_by(Arc::ptr_eq));
        slabs.map(|same| size_of::<Slab>() + size_of_val(&*same[0].links)).sum()
    }
}
