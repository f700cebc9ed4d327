//! A* over areas, from a hunter outward, a slice at a time.

use rustc_hash::FxHashMap;

use super::graph::{AreaGraph, AreaId};
use super::tree::{RouteEnd, RouteKey, RouteTree, span};
use crate::config::Options;
use crate::contract::{Tick, Ticks};
use crate::field::search::{Reached, Search};
use crate::space::Cell;
use crate::terrain::Mirror;

/// Crossing an area that is already built, and laying its leg, take as long as building this share of it.
const CROSSING: usize = 16;
const LAYING: usize = 4;
/// One search may hold this share of the nodes that may be kept, and one that need only get a little nearer this.
const SHARE: usize = 4;
const NEARER_SHARE: usize = 16;
/// Ticks for which "no route" stands, after each of the searches that fail in a row.
const DEAD_END: [Ticks; 3] = [300, 1200, 4800];
/// A search that gave up speaks for the areas within this many blocks of its start.
const NEIGHBOURHOOD: u32 = 32;

pub struct RouteSearch {
    pub to: RouteKey,
    pub start: Cell,
    /// In all the areas that it has entered.
    pub nodes: usize,
    /// Over the nodes at which areas are entered.
    search: Search,
    /// The node at which each was entered first.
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

    /// Goes on until the budget is spent or terrain is missing. True once it is over.
    pub fn advance(&mut self, tree: &mut RouteTree, slice: &mut Slice<'_>) -> bool {
        let (stature, stride) = (self.to.stature, slice.options.flow_ortho_cost as u32);
        let answered = |(area, _)| tree.current(area).is_some() || tree.is_dead_end(area, slice.now);
        if slice.graph.place(self.start, stature).is_some_and(answered) {
            return true;
        }
        while *slice.budget > 0 {
            let Some(Reached { node, cost, .. }) = self.search.peek() else {
                return self.give_up(tree, u32::MAX, slice.now);
            };
            let known = slice.graph.place(node, stature).map(|(id, _)| id);
            let Some(id) = known.or_else(|| slice.graph.build(slice.mirror, slice.options, node, stature))
            else {
                return false;
            };
            self.search.visit();
            let Some(area) = slice.graph.get(id).filter(|_| !self.has_entered(id)) else { continue };
            self.entered.insert(id, node);
            self.nodes += area.nodes.len();
            *slice.budget -= area.nodes.len().div_ceil(if known.is_some() { CROSSING } else { 1 }) as isize;
            if tree.current(id).is_some() || tree.end_in(area).is_some() {
                return self.finish(tree, node, slice);
            }
            let share = if matches!(self.to.end, RouteEnd::Nearer(_)) { NEARER_SHARE } else { SHARE };
            if self.nodes > slice.options.route_max_nodes as usize / share {
                return self.give_up(tree, NEIGHBOURHOOD, slice.now);
            }
            for exit in &area.exits {
                let from = area.nodes[usize::from(exit.from)];
                // Straight moves lead wherever a diagonal does.
                let straight = from.x == exit.to.x || from.z == exit.to.z;
                if straight
                    && !slice.graph.place(exit.to, stature).is_some_and(|(id, _)| self.has_entered(id))
                {
                    let cost = cost + span(node, from, stride) + u32::from(exit.cost);
                    // Overrating what is left by a quarter spares most of the areas beside the way.
                    self.search.offer(exit.to, Some(node), cost, span(exit.to, tree.anchor, stride) / 4 * 5);
                }
            }
        }
        false
    }

    /// Lays the legs from the end back to the start, or to an area that has changed meanwhile.
    fn finish(&self, tree: &mut RouteTree, end: Cell, slice: &mut Slice<'_>) -> bool {
        tree.failures = 0;
        for (id, _) in self.search.path_back(end).map_while(|node| slice.graph.place(node, self.to.stature)) {
            if tree.current(id).is_none() && !tree.lay(slice.graph, id, slice.options.flow_ortho_cost as u32)
            {
                break;
            }
            tree.dead_ends.remove(&id);
            *slice.budget -= slice.graph.get(id).map_or(0, |area| area.nodes.len() / LAYING) as isize;
        }
        true
    }

    fn give_up(&self, tree: &mut RouteTree, radius: u32, now: Tick) -> bool {
        let until = now + DEAD_END[tree.failures.min(DEAD_END.len() - 1)];
        tree.failures += 1;
        for (&id, _) in self.entered.iter().filter(|&(_, &node)| span(node, self.start, 1) <= radius) {
            if tree.current(id).is_none() {
                tree.legs.remove(&id);
                tree.dead_ends.insert(id, until);
            }
        }
        true
    }
}
