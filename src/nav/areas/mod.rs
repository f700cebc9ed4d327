//! Walking routes for off-screen hunters and for hunters that no field reaches. The routes lead over a graph of areas,
//! which grows where hunters ask.

mod area;
mod graph;
mod search;
#[cfg(test)]
mod tests;
mod tree;

use rustc_hash::FxHashMap;

pub use tree::{RouteEnd, RouteKey};

use crate::config::Options;
use crate::contract::{Tick, Ticks};
use crate::crowd::avoid::RemainingCost;
use crate::field::Cost;
use crate::space::{Cell, CellBox};
use crate::terrain::{Change, Mirror, Priority};
use area::Tile;
use graph::AreaGraph;
use search::{RouteSearch, Slice};
use tree::{RouteTree, span};

const MAX_TREES: usize = 256;
const MAX_SEARCHES: usize = 16;
/// Searches that have entered fewer nodes than this go first. The others take turns, so one at a time grows.
const SHORT_SEARCH_NODES: usize = 4096;
/// This often, the mirror is reminded of the terrain under routes, and routes that nobody has asked for are dropped.
const UPKEEP_TICKS: Ticks = 200;
/// "No route" is remembered for this many ticks even if nobody asks, as while a hunter prowls.
const FAILURE_KEPT_TICKS: Ticks = 4800;
/// Routes are renewed when their prey has moved more than this many blocks.
const RENEWAL_BLOCKS: u32 = 12;
/// They are renewed sooner for a hunter that is in their last area.
const ARRIVAL_RENEWAL_BLOCKS: u32 = 1;

pub enum RouteAnswer<'a> {
    Found(Route<'a>),
    /// A search is under way, or will be.
    Sought,
    None,
}

/// The routes to one destination, to be read.
#[derive(Clone, Copy)]
pub struct Route<'a> {
    graph: &'a AreaGraph,
    tree: &'a RouteTree,
}

impl Route<'_> {
    fn read(&self, node: Cell) -> Option<(u32, Cell)> {
        let (area, index) = self.graph.locate(node, self.tree.to.stature)?;
        Some(self.tree.legs.get(&area)?.nodes[usize::from(index)]).filter(|&(left, _)| left != u32::MAX)
    }

    /// Lists the nodes of the route that come after `node`.
    pub fn from(self, node: Cell) -> impl Iterator<Item = Cell> {
        let next = move |&node: &Cell| self.read(node).map(|(_, next)| next).filter(|&next| next != node);
        std::iter::successors(Some(node), next).skip(1)
    }
}

impl RemainingCost for Route<'_> {
    fn cost(&self, node: Cell) -> Option<Cost> {
        self.read(node).map(|(cost, _)| Cost(cost))
    }
}

#[derive(Default)]
pub struct Routes {
    graph: AreaGraph,
    trees: FxHashMap<RouteKey, RouteTree>,
    searches: Vec<RouteSearch>,
    /// The nodes that may still be built in this tick. It is negative if the last tick built too many.
    budget: isize,
    tended: Tick,
    /// The number of searches that have been begun.
    pub searched: u64,
    /// When a route was last refused or dropped for want of room.
    pub full: Option<Tick>,
}

impl Routes {
    /// Asks for the route from a node to prey that is now at `goal`. It only reads the cache, or orders a search.
    pub fn ask(&mut self, to: RouteKey, goal: Cell, node: Cell, now: Tick) -> RouteAnswer<'_> {
        if self.trees.len() >= MAX_TREES && !self.trees.contains_key(&to) {
            self.full = Some(now);
            return RouteAnswer::None;
        }
        let tree = self.trees.entry(to).or_insert_with(|| RouteTree::new(to, goal));
        tree.asked = now;
        let area = self.graph.locate(node, to.stature).map(|(area, _)| area);
        let leg = area.and_then(|area| tree.legs.get(&area));
        let found = leg.is_some();
        let is_arriving = leg.is_some_and(|leg| leg.last);
        let renewal_blocks = if is_arriving { ARRIVAL_RENEWAL_BLOCKS } else { RENEWAL_BLOCKS };
        if span(goal, tree.anchor, 1) > renewal_blocks {
            tree.anchor = goal;
            tree.version = tree.version.wrapping_add(1);
            tree.failures = 0;
        }
        if area.is_some_and(|area| tree.is_dead_end(area, now)) {
            return RouteAnswer::None;
        }
        let begun = |search: &RouteSearch| search.to == to && Tile::of(search.start) == Tile::of(node);
        let needs_search = area.is_none_or(|area| tree.current(area).is_none());
        if needs_search && self.searches.len() < MAX_SEARCHES && !self.searches.iter().any(begun) {
            self.searches.push(RouteSearch::new(to, node));
            self.searched += 1;
        }
        if found { RouteAnswer::Found(Route { graph: &self.graph, tree }) } else { RouteAnswer::Sought }
    }

    /// Gives the searches this tick's share of work.
    pub fn work(&mut self, mirror: &mut Mirror, options: &Options, now: Tick) {
        if now.abs_diff(self.tended) >= UPKEEP_TICKS {
            self.tend(mirror, options, now);
        }
        self.budget = self.budget.min(0) + options.route_nodes_per_tick as isize;
        if self.searches.is_empty() {
            return;
        }
        self.make_room(options.route_max_nodes as usize, now);
        self.searches.sort_by_key(|search| search.nodes >= SHORT_SEARCH_NODES);
        let mut slice = Slice { graph: &mut self.graph, mirror, options, now, budget: &mut self.budget };
        self.searches.retain_mut(|search| {
            self.trees.get_mut(&search.to).is_some_and(|tree| !search.advance(tree, &mut slice))
        });
    }

    fn tend(&mut self, mirror: &mut Mirror, options: &Options, now: Tick) {
        self.tended = now;
        self.trees.retain(|_, tree| {
            let idle = now.abs_diff(tree.asked);
            if idle >= UPKEEP_TICKS {
                tree.legs.clear();
            }
            let kept_ticks = if tree.failures > 0 { FAILURE_KEPT_TICKS } else { UPKEEP_TICKS };
            idle < kept_ticks
        });
        for tree in self.trees.values_mut() {
            tree.dead_ends.retain(|_, until| now < *until);
            let current = tree.legs.iter().filter(|(_, leg)| leg.version == tree.version);
            for area in current.filter_map(|(&id, _)| self.graph.get(id)) {
                let sources = Tile::of(area.nodes[0]).sources(options.safe_drop_blocks);
                mirror.need_at(Priority::ROUTE, sources.sections());
            }
        }
    }

    /// Counts the nodes that areas and legs hold.
    pub fn node_count(&self) -> usize {
        let legs = self.trees.values().flat_map(|tree| tree.legs.values());
        self.graph.node_count() + legs.map(|leg| leg.nodes.len()).sum::<usize>()
    }

    /// Drops what no route or search uses, and everything if that is not enough.
    fn make_room(&mut self, most: usize, now: Tick) {
        if self.node_count() <= most {
            return;
        }
        for tree in self.trees.values_mut() {
            tree.legs.retain(|_, leg| leg.version == tree.version);
        }
        self.graph.keep_only(|area| {
            self.searches.iter().any(|search| search.has_entered(area))
                || self.trees.values().any(|tree| tree.legs.contains_key(&area))
        });
        if self.node_count() > most / 8 * 7 {
            self.clear();
            self.full = Some(now);
        }
    }

    pub fn clear(&mut self) {
        *self = Self { searched: self.searched, full: self.full, ..Self::default() };
    }

    pub fn forget(&mut self, change: Change, max_drop: i32) {
        let blocks = match change {
            Change::Cell { at, .. } => CellBox::around(at, 0, 0),
            Change::Section(section) | Change::Dropped(section) => section.cells(),
            Change::Everything => return self.clear(),
        };
        self.graph.forget(blocks, max_drop, &mut |area| {
            for tree in self.trees.values_mut() {
                let removed = tree.legs.remove(&area);
                if removed.is_some_and(|leg| leg.version == tree.version) {
                    tree.version = tree.version.wrapping_add(1);
                }
                // The change may have opened a path for everyone.
                if tree.dead_ends.contains_key(&area) && !matches!(change, Change::Dropped(_)) {
                    tree.dead_ends.clear();
                }
            }
        });
    }
}
