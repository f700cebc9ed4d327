//! A* over areas, from a hunter outward, a slice at a time.

use rustc_hash::FxHashMap;

use super::graph::{AreaGraph, AreaId};
use super::tree::{RouteEnd, RouteKey, RouteTree, span};
use crate::config::Options;
use crate::contract::{Tick, Ticks};
use crate::field::search::{Reached, Search};
use crate::space::Cell;
use crate::terrain::Mirror;

/// Crossing an area that is already built is this many times as fast as building it.
const CROSSING_DIVISOR: usize = 16;
/// Laying an area's leg is this many times as fast as building the area.
const LAYING_DIVISOR: usize = 4;
/// One search may hold `routeMaxNodes` divided by this.
const MEMORY_DIVISOR: usize = 4;
/// A search that need only get a little nearer may hold less.
const NEARER_MEMORY_DIVISOR: usize = 16;
/// "No route" stands for this many ticks, after each of the searches that fail in a row.
const DEAD_END_TICKS: [Ticks; 3] = [300, 1200, 4800];
/// A search that gave up speaks for the areas within this many blocks of its start.
const DEAD_END_RADIUS_BLOCKS: u32 = 32;

pub struct RouteSearch {
    pub to: RouteKey,
    pub start: Cell,
    /// The number of nodes in all the areas that it has entered.
    pub nodes: usize,
    /// The search runs over the nodes at which areas are entered.
    search: Search,
    /// The node at which each area was entered first.
    entered: FxHashMap<AreaId, Cell>,
}

/// What a slice of a search works with.
pub struct Slice<'a> {
    pub graph: &'a mut AreaGraph,
    pub mirror: &'a mut Mirror,
    pub options: &'a Options,
    pub now: Tick,
    /// Nodes that may still be built in this tick. An area is never left half done, so it can fall below 0.
    pub budget: &'a mut isize,
}

impl RouteSearch {
    pub fn new(to: RouteKey, start: Cell) -> Self {
        Self { to, start, nodes: 0, search: Search::from(start), entered: FxHashMap::default() }
    }

    pub fn has_entered(&self, area: AreaId) -> bool {
        self.entered.contains_key(&area)
    }

    /// Goes on until the budget is spent or terrain is missing. Returns whether the search is over.
    pub fn advance(&mut self, tree: &mut RouteTree, slice: &mut Slice<'_>) -> bool {
        let stature = self.to.stature;
        let stride = slice.options.flow_ortho_cost as u32;
        let answered = |(area, _)| tree.current(area).is_some() || tree.is_dead_end(area, slice.now);
        if slice.graph.locate(self.start, stature).is_some_and(answered) {
            return true;
        }
        while *slice.budget > 0 {
            let Some(Reached { node, cost, .. }) = self.search.peek() else {
                self.give_up(tree, u32::MAX, slice.now);
                return true;
            };
            let known = slice.graph.locate(node, stature).map(|(id, _)| id);
            let Some(id) = known.or_else(|| slice.graph.build(slice.mirror, slice.options, node, stature))
            else {
                return false;
            };
            self.search.visit();
            if self.has_entered(id) {
                continue;
            }
            let Some(area) = slice.graph.get(id) else { continue };
            self.entered.insert(id, node);
            self.nodes += area.nodes.len();
            let work_divisor = if known.is_some() { CROSSING_DIVISOR } else { 1 };
            *slice.budget -= area.nodes.len().div_ceil(work_divisor) as isize;
            if tree.current(id).is_some() || tree.end_in(area).is_some() {
                self.finish(tree, node, slice);
                return true;
            }
            let share = if matches!(self.to.end, RouteEnd::Nearer(_)) {
                NEARER_MEMORY_DIVISOR
            } else {
                MEMORY_DIVISOR
            };
            if self.nodes > slice.options.route_max_nodes as usize / share {
                self.give_up(tree, DEAD_END_RADIUS_BLOCKS, slice.now);
                return true;
            }
            for exit in &area.exits {
                let from = area.nodes[usize::from(exit.from)];
                // Straight moves lead wherever a diagonal does.
                let straight = from.x == exit.to.x || from.z == exit.to.z;
                if straight
                    && !slice.graph.locate(exit.to, stature).is_some_and(|(id, _)| self.has_entered(id))
                {
                    let cost = cost + span(node, from, stride) + u32::from(exit.cost);
                    // Overrating what is left by a quarter spares most of the areas beside the route.
                    self.search.offer(exit.to, Some(node), cost, span(exit.to, tree.anchor, stride) / 4 * 5);
                }
            }
        }
        false
    }

    /// Lays the legs from the end back to the start, or to an area that has changed meanwhile.
    fn finish(&self, tree: &mut RouteTree, end: Cell, slice: &mut Slice<'_>) {
        let stride = slice.options.flow_ortho_cost as u32;
        tree.failures = 0;
        for (id, _) in self.search.path_back(end).map_while(|node| slice.graph.locate(node, self.to.stature))
        {
            if tree.current(id).is_none() {
                let is_laid = tree.lay(slice.graph, id, stride);
                if !is_laid {
                    break;
                }
            }
            tree.dead_ends.remove(&id);
            *slice.budget -= slice.graph.get(id).map_or(0, |area| area.nodes.len() / LAYING_DIVISOR) as isize;
        }
    }

    /// Marks the areas that were entered within `radius` blocks of the start as dead ends.
    fn give_up(&self, tree: &mut RouteTree, radius: u32, now: Tick) {
        let until = now + DEAD_END_TICKS[tree.failures.min(DEAD_END_TICKS.len() - 1)];
        tree.failures += 1;
        for (&id, _) in self.entered.iter().filter(|&(_, &node)| span(node, self.start, 1) <= radius) {
            if tree.current(id).is_none() {
                tree.legs.remove(&id);
                tree.dead_ends.insert(id, until);
            }
        }
    }
}
