//! The routes to one destination. They merge, and all who stand in an area read the same leg.

use rustc_hash::FxHashMap;

use super::area::Area;
use super::graph::{AreaGraph, AreaId};
use crate::contract::Tick;
use crate::field::goal::Destination;
use crate::field::search::{Reached, Search};
use crate::space::{Cell, CellBox};

/// Hunters with equal destinations share their routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RouteKey {
    pub destination: Destination,
    /// The height of the body in whole blocks.
    pub stature: i32,
    pub end: RouteEnd,
}

/// How many blocks from its destination a route ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RouteEnd {
    /// The route ends within this distance on every axis.
    Within(i32),
    /// The route ends within this horizontal distance. It only leads round an obstacle, so the land beyond need not be
    /// loaded.
    Nearer(i32),
}

impl RouteEnd {
    pub fn is_met(self, node: Cell, goal: Cell) -> bool {
        match self {
            // Prey may be in the middle of a jump.
            Self::Within(blocks) => CellBox::around(goal, blocks, blocks.max(2)).contains(node),
            Self::Nearer(blocks) => node.foot().flat_distance(goal.foot()) <= blocks.into(),
        }
    }
}

/// The part of a route that leads through one area.
pub struct Leg {
    pub version: u32,
    /// The route ends in this area.
    pub last: bool,
    /// For each node, the remaining cost and the node that comes next.
    pub nodes: Vec<(u32, Cell)>,
}

/// A leg leads only to legs of its own version or a later one. So outdated legs can be followed until new ones
/// replace them, and never lead in a circle.
pub struct RouteTree {
    pub to: RouteKey,
    /// Where the prey was when this version began.
    pub anchor: Cell,
    pub version: u32,
    pub legs: FxHashMap<AreaId, Leg>,
    /// Areas from which no route was found, and until when that stands.
    pub dead_ends: FxHashMap<AreaId, Tick>,
    /// Searches that have failed since one succeeded.
    pub failures: usize,
    pub asked: Tick,
}

impl RouteTree {
    pub fn new(to: RouteKey, anchor: Cell) -> Self {
        Self {
            to,
            anchor,
            version: 0,
            legs: FxHashMap::default(),
            dead_ends: FxHashMap::default(),
            failures: 0,
            asked: Tick::default(),
        }
    }

    pub fn current(&self, area: AreaId) -> Option<&Leg> {
        self.legs.get(&area).filter(|leg| leg.version == self.version)
    }

    pub fn is_dead_end(&self, area: AreaId, now: Tick) -> bool {
        self.dead_ends.get(&area).is_some_and(|&until| now < until)
    }

    /// Returns the node of the area at which a route ends, if it has one.
    pub fn end_in(&self, area: &Area) -> Option<Cell> {
        area.nodes
            .iter()
            .copied()
            .filter(|&node| self.to.end.is_met(node, self.anchor))
            .min_by_key(|&node| span(node, self.anchor, 100))
    }

    /// Works out the leg of an area that holds the end, or has an exit onto a current leg. Returns false for any
    /// other area.
    pub fn lay(&mut self, graph: &AreaGraph, id: AreaId, stride: u32) -> bool {
        let Some(area) = graph.get(id) else { return false };
        let end = self.end_in(area);
        let mut search = Search::default();
        if let Some(node) = end {
            search.offer(node, None, span(node, self.anchor, stride), 0);
        } else {
            for exit in &area.exits {
                let Some((beyond, index)) = graph.locate(exit.to, self.to.stature) else { continue };
                let Some(leg) = self.current(beyond) else { continue };
                let (cost_beyond, _) = leg.nodes[usize::from(index)];
                let from = area.nodes[usize::from(exit.from)];
                search.offer(from, Some(exit.to), cost_beyond.saturating_add(exit.cost.into()), 0);
            }
        }
        if search.is_exhausted() {
            return false;
        }
        // The search runs backward, so the node that each is reached from is the next on the route.
        let mut nodes: Vec<_> = area.nodes.iter().map(|&node| (u32::MAX, node)).collect();
        while let Some(Reached { node, cost, from, .. }) = search.visit()
            && let Some((_, index)) = graph.locate(node, self.to.stature)
        {
            nodes[usize::from(index)] = (cost, from.unwrap_or(node));
            for link in area.links_into(index) {
                search.offer(
                    area.nodes[usize::from(link.from)],
                    Some(node),
                    cost.saturating_add(link.cost.into()),
                    0,
                );
            }
        }
        self.legs.insert(id, Leg { version: self.version, last: end.is_some(), nodes });
        true
    }
}

/// Returns the cost of the straight line between two nodes.
pub fn span(a: Cell, b: Cell, stride: u32) -> u32 {
    ((a.corner() - b.corner()).length() * f64::from(stride)) as u32
}
