//! The bottlenecks on hunters' paths, and how long the queue at each is.

use std::cell::RefCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::jam::Jam;
use crate::body::ground::GroundCache;
use crate::field::Cost;
use crate::field::moves::{Move, Step};
use crate::space::Cell;
use crate::terrain::Flag;

/// A hole, a plank or a stair passes one hunter in this many ticks.
pub const NARROW_PASSING_TICKS: u32 = 17;
/// Each lane of a wider gate passes one hunter in this many ticks, since hunters follow each other closely there.
const WIDE_PASSING_TICKS: u32 = 10;
/// Anything with more lanes than this is open ground.
const MAX_LANES: usize = 7;

/// A direction as (dx, dz).
type Direction = (i32, i32);

/// One cross-section of a narrow stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bottleneck {
    first: Cell,
    /// The direction of its other nodes.
    across: Direction,
    pub lanes: u32,
    /// The time between two hunters in a lane.
    passing_ticks: u32,
}

impl Bottleneck {
    /// Returns the bottleneck that a step leads into.
    fn of(traffic: &Traffic, step: &Step) -> Option<Self> {
        if !step.work.is_free() {
            return Some(Self::single_lane(step.to));
        }
        let across = |direction| {
            let mut measured = traffic.measured.borrow_mut();
            *measured
                .entry((step.to, direction))
                .or_insert_with(|| Self::measure(traffic, step.to, direction))
        };
        match step.how {
            Move::Side { side, .. } => across(if side % 2 == 0 { (0, 1) } else { (1, 0) }),
            Move::Corner(_) => across((0, 1)).or_else(|| across((1, 0))),
            Move::Rise | Move::Sink(_) if traffic.jam.pricer().terrain.block(step.to).is_water() => None,
            Move::Rise | Move::Sink(_) => Some(Self::single_lane(step.to)),
        }
    }

    fn single_lane(node: Cell) -> Self {
        Self { first: node, across: (0, 0), lanes: 1, passing_ticks: NARROW_PASSING_TICKS }
    }

    /// Returns the cross-section through a node in the direction `across`, if it is narrow enough to be a bottleneck.
    fn measure(traffic: &Traffic, node: Cell, across: Direction) -> Option<Self> {
        let backward = (-across.0, -across.1);
        let (lanes_before, first) = traffic.row(node, backward).take(MAX_LANES + 1).enumerate().last()?;
        let lanes = lanes_before + traffic.row(node, across).take(MAX_LANES + 1 - lanes_before).count();
        if lanes > MAX_LANES {
            return None;
        }
        if lanes == 1 {
            return Some(Self::single_lane(node));
        }
        let is_on_placed_block = traffic.jam.pricer().terrain.mark(node.below(1)).has(Flag::Placed);
        let passing_ticks = if is_on_placed_block { NARROW_PASSING_TICKS } else { WIDE_PASSING_TICKS };
        Some(Self { first, across, lanes: lanes as u32, passing_ticks })
    }

    /// Returns the ticks that this many hunters need to get through.
    pub fn wait(self, hunters: u32) -> u32 {
        hunters * self.passing_ticks / self.lanes
    }
}

/// One step of a path, with the bottleneck that it leads into.
#[derive(Clone, Copy)]
pub struct Hop {
    pub to: Cell,
    pub cost: Cost,
    /// The part of the cost that is walking.
    pub stride: u32,
    pub bottleneck: Option<Bottleneck>,
}

/// The paths of a field, and how many hunters must pass each of their bottlenecks.
pub struct Traffic {
    jam: Arc<Jam>,
    /// The index in `hops` at which each node's path begins, or `None` if the path ends at the node.
    starts: FxHashMap<Cell, Option<usize>>,
    /// Each hop with the index of the next. Paths join, so they share their ends.
    hops: Vec<(Hop, Option<usize>)>,
    grounds: GroundCache,
    /// The cross-section through each node in each direction that has been measured.
    measured: RefCell<FxHashMap<(Cell, Direction), Option<Bottleneck>>>,
    pub booked: FxHashMap<Bottleneck, Booking>,
}

#[derive(Clone, Copy, Default)]
pub struct Booking {
    /// The number of hunters that must pass the bottleneck.
    pub hunters: u32,
    /// The length of the longest unbroken series of bottlenecks that this one is part of, as on a bridge.
    pub length: u32,
}

/// The worst queue on a path.
#[derive(Clone, Copy)]
pub struct Queue {
    pub bottleneck: Bottleneck,
    pub at: Cell,
    /// The number of hunters ahead in each lane.
    pub ahead: u32,
    /// The ticks by which the queue delays a hunter that sets out now.
    pub wait: u32,
}

impl Traffic {
    pub fn new(jam: Arc<Jam>) -> Self {
        Self {
            jam,
            starts: FxHashMap::default(),
            hops: Vec::new(),
            grounds: GroundCache::default(),
            measured: RefCell::default(),
            booked: FxHashMap::default(),
        }
    }

    pub fn nodes_of(&self, bottleneck: Bottleneck) -> impl Iterator<Item = Cell> {
        self.row(bottleneck.first, bottleneck.across).take(bottleneck.lanes as usize)
    }

    /// Returns a node, and then the nodes in one direction from it at which a body can stand.
    fn row(&self, node: Cell, (dx, dz): Direction) -> impl Iterator<Item = Cell> {
        let pricer = self.jam.pricer();
        let stands = move |&node: &Cell| self.grounds.standing(pricer, node).is_some();
        std::iter::successors(Some(node), move |node| {
            [0, 1, -1].map(|dy| node.offset(dx, dy, dz)).into_iter().find(stands)
        })
    }

    pub fn hop(&self, step: &Step) -> Hop {
        let stride = step.how.stride(self.jam.pricer().profile.strides).0;
        Hop { to: step.to, cost: step.work.cost, stride, bottleneck: Bottleneck::of(self, step) }
    }

    /// Returns the path that takes these steps from a node, and then follows the field.
    pub fn path(&mut self, from: Cell, steps: &[Step]) -> Vec<Hop> {
        let start = self.trace(steps.last().map_or(from, |step| step.to));
        let indices = std::iter::successors(start, |&index| self.hops[index].1);
        let mut path = Vec::with_capacity(steps.len() + indices.clone().count());
        path.extend(steps.iter().map(|step| self.hop(step)));
        path.extend(indices.map(|index| self.hops[index].0));
        path
    }

    /// Returns whether the field's path from a node leads through the bottleneck.
    pub fn leads_through(&mut self, from: Cell, bottleneck: Bottleneck) -> bool {
        let mut indices = std::iter::successors(self.trace(from), |&index| self.hops[index].1);
        indices.any(|index| self.hops[index].0.bottleneck == Some(bottleneck))
    }

    /// Follows the field from a node until it joins a known path. Returns the index of the node's first hop.
    fn trace(&mut self, from: Cell) -> Option<usize> {
        let first_new = self.hops.len();
        let mut node = from;
        while !self.starts.contains_key(&node) {
            let plain =
                self.jam.flow.gentle_step(node, |how| self.grounds.plain_step(self.jam.pricer(), node, how));
            let Some(step) = plain.or_else(|| Some(self.jam.flow.step(self.jam.pricer(), node, None)?.0))
            else {
                self.starts.insert(node, None);
                break;
            };
            let hop = self.hop(&step);
            self.starts.insert(node, Some(self.hops.len()));
            self.hops.push((hop, None));
            node = hop.to;
        }
        for (hop, next) in &mut self.hops[first_new..] {
            *next = self.starts[&hop.to];
        }
        self.starts[&from]
    }

    /// Counts one more hunter at each bottleneck of the path.
    pub fn book(&mut self, path: &[Hop]) {
        for series in path.split(|hop| hop.bottleneck.is_none()) {
            for bottleneck in series.iter().filter_map(|hop| hop.bottleneck) {
                let booking = self.booked.entry(bottleneck).or_default();
                booking.hunters += 1;
                booking.length = booking.length.max(series.len() as u32);
            }
        }
    }

    /// Returns the queue that would delay a hunter on this path the most.
    pub fn queue(&self, path: &[Hop]) -> Option<Queue> {
        let mut walked_ticks = 0;
        let mut worst: Option<Queue> = None;
        for hop in path {
            walked_ticks += hop.stride;
            let Some(bottleneck) = hop.bottleneck else { continue };
            let Some(booking) = self.booked.get(&bottleneck) else { continue };
            let Some(wait) = bottleneck.wait(booking.hunters).checked_sub(walked_ticks) else { continue };
            if worst.is_none_or(|worst| wait >= worst.wait) {
                let ahead = booking.hunters / bottleneck.lanes;
                worst = Some(Queue { bottleneck, at: hop.to, ahead, wait });
            }
        }
        worst
    }
}
