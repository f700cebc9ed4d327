//! The narrow places on hunters' ways, and how long the queue at each is.

use rustc_hash::FxHashMap;

use crate::body::ground::GroundCache;
use crate::field::Cost;
use crate::field::flow::Flow;
use crate::field::moves::{Move, Step};
use crate::field::stance::Pricer;
use crate::space::Cell;
use crate::terrain::Flag;

/// A hole, a plank or a stair passes one hunter in this many ticks.
pub const PASSING: u32 = 17;
/// Each lane of a wider gate does so in this many, since hunters follow each other closely there.
const PASSING_ABREAST: u32 = 10;
/// Anything wider is open ground.
const WIDEST: usize = 7;

/// One cross-section of a narrow place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bottleneck {
    first: Cell,
    /// The direction of its other nodes, as (dx, dz).
    across: (i32, i32),
    pub lanes: u32,
    /// Ticks between two hunters in a lane.
    passing: u32,
}

impl Bottleneck {
    /// The one that a step leads into.
    fn of(traffic: &Traffic<'_>, step: &Step) -> Option<Self> {
        let pricer = traffic.pricer;
        let single = Self { first: step.to, across: (0, 0), lanes: 1, passing: PASSING };
        let passing =
            if pricer.terrain.mark(step.to.below(1)).has(Flag::Placed) { PASSING } else { PASSING_ABREAST };
        let bottleneck = |across: (i32, i32)| {
            let back = traffic.row(step.to, (-across.0, -across.1)).take(WIDEST + 1).enumerate().last()?;
            let lanes = back.0 + traffic.row(step.to, across).take(WIDEST + 1 - back.0).count();
            (lanes <= WIDEST).then_some(if lanes == 1 {
                single
            } else {
                Self { first: back.1, across, lanes: lanes as u32, passing }
            })
        };
        match step.how {
            _ if !step.work.is_free() => Some(single),
            Move::Side { side, .. } => bottleneck(if side % 2 == 0 { (0, 1) } else { (1, 0) }),
            Move::Corner(_) => bottleneck((0, 1)).or_else(|| bottleneck((1, 0))),
            Move::Rise | Move::Sink(_) => (!pricer.terrain.block(step.to).is_water()).then_some(single),
        }
    }

    /// The ticks that so many take to get through.
    pub fn wait(self, hunters: u32) -> u32 {
        hunters * self.passing / self.lanes
    }
}

#[derive(Clone, Copy)]
pub struct Hop {
    pub to: Cell,
    pub cost: Cost,
    /// The part of the cost that is walking.
    pub stride: u32,
    pub bottleneck: Option<Bottleneck>,
}

/// The ways of a field, and how many hunters are booked on each of their necks.
pub struct Traffic<'a> {
    pricer: Pricer<'a>,
    flow: &'a Flow,
    /// Where each node's way begins in `hops`, or `None` if it ends there.
    starts: FxHashMap<Cell, Option<usize>>,
    /// Each with the place of the next. Ways join, so they share their ends.
    hops: Vec<(Hop, Option<usize>)>,
    grounds: GroundCache,
    pub booked: FxHashMap<Bottleneck, Booking>,
}

#[derive(Clone, Copy, Default)]
pub struct Booking {
    pub hunters: u32,
    /// The most necks in a row that this is one of, as on a bridge.
    pub length: u32,
}

/// The worst queue on a way.
#[derive(Clone, Copy)]
pub struct Queue {
    pub bottleneck: Bottleneck,
    pub at: Cell,
    /// Hunters ahead, in each lane.
    pub ahead: u32,
    /// Ticks by which it delays one who sets out now.
    pub wait: u32,
}

impl<'a> Traffic<'a> {
    pub fn new(pricer: Pricer<'a>, flow: &'a Flow) -> Self {
        let (starts, hops, grounds, booked) = Default::default();
        Self { pricer, flow, starts, hops, grounds, booked }
    }

    pub fn nodes_of(&self, bottleneck: Bottleneck) -> impl Iterator<Item = Cell> {
        self.row(bottleneck.first, bottleneck.across).take(bottleneck.lanes as usize)
    }

    /// A node, and those in one direction from it at which a body can stand.
    fn row(&self, node: Cell, (dx, dz): (i32, i32)) -> impl Iterator<Item = Cell> {
        let stands = |&node: &Cell| self.grounds.standing(self.pricer, node).is_some();
        std::iter::successors(Some(node), move |node| {
            [0, 1, -1].map(|dy| node.offset(dx, dy, dz)).into_iter().find(stands)
        })
    }

    pub fn hop(&self, step: &Step) -> Hop {
        let stride = step.how.stride(self.pricer.profile.strides).0;
        Hop { to: step.to, cost: step.work.cost, stride, bottleneck: Bottleneck::of(self, step) }
    }

    /// These steps from a node, and then the field's way.
    pub fn way(&mut self, from: Cell, steps: &[Step]) -> Vec<Hop> {
        let start = self.trace(steps.last().map_or(from, |step| step.to));
        let places = std::iter::successors(start, |&place| self.hops[place].1);
        let mut way = Vec::with_capacity(steps.len() + places.clone().count());
        way.extend(steps.iter().map(|step| self.hop(step)).chain(places.map(|place| self.hops[place].0)));
        way
    }

    /// Follows the field from a node until it joins a way that is known.
    fn trace(&mut self, from: Cell) -> Option<usize> {
        let (mut node, first) = (from, self.hops.len());
        while !self.starts.contains_key(&node) {
            let plain = self.flow.gentle_step(node, |how| self.grounds.plain_step(self.pricer, node, how));
            let step = plain.or_else(|| Some(self.flow.step(self.pricer, node, None)?.0));
            let hop = step.map(|step| self.hop(&step));
            self.starts.insert(node, hop.map(|_| self.hops.len()));
            self.hops.extend(hop.map(|hop| (hop, None)));
            node = hop.map_or(node, |hop| hop.to);
        }
        self.hops[first..].iter_mut().for_each(|(hop, next)| *next = self.starts[&hop.to]);
        self.starts[&from]
    }

    pub fn book(&mut self, way: &[Hop]) {
        for run in way.split(|hop| hop.bottleneck.is_none()) {
            for bottleneck in run.iter().filter_map(|hop| hop.bottleneck) {
                let booking = self.booked.entry(bottleneck).or_default();
                *booking =
                    Booking { hunters: booking.hunters + 1, length: booking.length.max(run.len() as u32) };
            }
        }
    }

    pub fn queue(&self, way: &[Hop]) -> Option<Queue> {
        let mut walked = 0;
        let queues = way.iter().filter_map(|hop| {
            walked += hop.stride;
            let (bottleneck, booking) = (hop.bottleneck?, self.booked.get(&hop.bottleneck?)?);
            let wait = bottleneck.wait(booking.hunters).checked_sub(walked)?;
            Some(Queue { bottleneck, at: hop.to, ahead: booking.hunters / bottleneck.lanes, wait })
        });
        queues.max_by_key(|queue| queue.wait)
    }
}
