//! Classified sections, kept between solves and shared by the fields that price alike.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::graph::{Graph, Slab, Stack, Strides};
use super::projection::Projection;
use super::stance::Pricer;
use super::volume::{Legend, NodeCache};
use crate::contract::{Tick, Ticks};
use crate::space::{CellBox, SectionPos};
use crate::terrain::{Change, Spread, Terrain};

/// Past this size, the sections that have been unused the longest are dropped.
pub const MOST_BYTES: usize = 160 << 20;
/// A section that no solve has used for this long is dropped.
const IDLE_TIMEOUT_TICKS: Ticks = 400;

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
        self.projection.strides()
    }

    fn stack(&self, section: SectionPos) -> Option<&Stack> {
        let classify = || {
            if !self.terrain.is_known(section.origin()) {
                return None;
            }
            let legend = || self.legend.get_or_init(|| Legend::new(self.pricer()));
            self.projection.classify(&self.terrain, section, legend, &self.node_cache)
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
