//! What the threads of one search share: whose turn it is, the mail in transit, and the horizon.

use std::cmp::Reverse;

use super::border::{Mail, Outbox};
use super::column::ColumnState;
use super::queue::ColumnQueue;
use crate::field::graph::{CLOSED, CORNERS, SIDES, SlabCost};
use crate::field::solve::Problem;
use crate::field::solve::costs::CostColumn;
use crate::field::solve::extent::{Extent, Node};
use crate::field::solve::horizon::{ColumnLimit, Horizon};
use crate::field::solve::lanes::Lanes;
use crate::space::Cell;

/// How many buckets a turn may be ahead of one under way. Further on its work would be redone, and its sections,
/// which are dear to classify, might lie past the bound.
const LEAD: SlabCost = 2;

/// The span of costs that one turn works through. Cheap fronts run over the surface, where they wind between
/// layers and a wide bucket redoes work. Dear ones are in rock or mid-air, where a narrow one wastes turns.
fn bucket(key: SlabCost) -> SlabCost {
    (key.saturating_sub(600) / 2).max(200)
}

pub struct Front<'a> {
    problem: &'a Problem<'a>,
    extent: Extent,
    stations: Vec<Station<'a>>,
    queue: ColumnQueue,
    /// Emptied inboxes, kept for their memory.
    spare: Vec<Mail>,
    /// The ranks of the turns under way.
    under_way: Vec<SlabCost>,
    idle_threads: usize,
    /// Never below the final one, since costs only fall.
    horizon: Horizon,
    /// That of the field which is being mended.
    old_horizon: Option<&'a Horizon>,
}

#[derive(Default)]
struct Station<'a> {
    /// The costs that it begins with.
    known: CostColumn,
    /// `None` until the search gets here, and while a thread has it.
    column: Option<Box<ColumnState<'a>>>,
    hunters: Hunters,
    inbox: Option<Mail>,
    /// The least cost in the column or its inbox that has yet to be passed on.
    key: SlabCost,
    /// What its key is ranked dearer by, as of the last look. As in A*, the search thus heads for the hunters.
    ahead: SlabCost,
    busy: bool,
}

impl Station<'_> {
    fn rank(&self) -> SlabCost {
        self.key.saturating_add(self.ahead).min(CLOSED - 1)
    }
}

/// Those of one column.
#[derive(Default)]
struct Hunters {
    /// The dearest is kept first. While its cost stands no other can be dearer.
    nodes: Vec<Node>,
    dearest: SlabCost,
    /// Their place in the horizon.
    peak: usize,
}

impl Hunters {
    fn review(&mut self, column: &ColumnState<'_>) {
        if self.nodes.first().is_some_and(|first| column.cost(first) != self.dearest) {
            let costs = self.nodes.iter().enumerate().map(|(index, node)| (column.cost(node), index));
            let (cost, index) = costs.max().unwrap_or_default();
            self.nodes.swap(0, index);
            self.dearest = cost;
        }
    }
}

/// One thread's hold on a column.
pub struct ColumnLock<'a> {
    index: usize,
    column: Box<ColumnState<'a>>,
    hunters: Hunters,
    mail: Mail,
    rank: SlabCost,
    limit: SlabCost,
    bound: SlabCost,
    /// The column's key when the turn is over.
    left: SlabCost,
}

impl ColumnLock<'_> {
    pub fn take(&mut self, lanes: impl Lanes, outbox: &mut Outbox) {
        self.left = self.column.take_turn(lanes, &mut self.mail, outbox, self.limit, self.bound);
        self.hunters.review(&self.column);
    }
}

impl<'a> Front<'a> {
    /// Begins with the `known` costs of each column, if any. No move may improve on them but those that `offers` end.
    pub fn new(
        problem: &'a Problem<'a>,
        threads: usize,
        known: Vec<CostColumn>,
        old_horizon: Option<&'a Horizon>,
        offers: impl Iterator<Item = (Cell, SlabCost)>,
    ) -> Self {
        let extent = Extent::of(problem.bounds);
        let station = |known| Station { known, key: CLOSED, ..Station::default() };
        let known = known.into_iter().chain(std::iter::repeat_with(CostColumn::default));
        let mut stations: Vec<_> = known.map(station).take(extent.columns()).collect();
        for node in problem.hunters.iter().filter_map(|&cell| extent.node(cell)) {
            stations[node.column].hunters.nodes.push(node);
        }
        let manned = stations.iter_mut().enumerate().filter(|(_, station)| !station.hunters.nodes.is_empty());
        let peaks = manned.enumerate().map(|(peak, (index, Station { hunters, known, .. }))| {
            let cost = |node: &Node| known.get(node.level).map_or(CLOSED, |layer| layer.0[node.z][node.x]);
            hunters.nodes.sort_by_key(|node| Reverse(cost(node)));
            (hunters.dearest, hunters.peak) = (cost(&hunters.nodes[0]), peak);
            (index, hunters.dearest)
        });
        let mut front = Self {
            problem,
            extent,
            horizon: Horizon::new(problem, peaks),
            old_horizon,
            stations,
            queue: ColumnQueue::new(extent.columns()),
            spare: Vec::new(),
            under_way: Vec::new(),
            idle_threads: threads.saturating_sub(1),
        };
        for (node, cost) in offers.filter_map(|(cell, cost)| Some((extent.node(cell)?, cost))) {
            let mut column = front.take_column(node.column);
            column.offer(node, cost);
            front.stations[node.column].column = Some(column);
            front.wake(node.column, cost);
        }
        front
    }

    fn take_column(&mut self, index: usize) -> Box<ColumnState<'a>> {
        let Station { column, known, .. } = &mut self.stations[index];
        let graph = self.problem.graph;
        column.take().unwrap_or_else(|| {
            let cutoffs = self.old_horizon.map(|horizon| Box::new(horizon.cutoffs(index)));
            Box::new(ColumnState::new(graph, self.extent, index, std::mem::take(known), cutoffs))
        })
    }

    fn wake(&mut self, index: usize, key: SlabCost) {
        let station = &mut self.stations[index];
        if key < station.key {
            station.key = key;
            if !station.busy {
                self.queue.lower(index, station.rank());
            }
        }
    }

    /// Ends a thread's `last` turn and gives it another. With `None` the thread is to leave.
    pub fn next_turn(&mut self, last: Option<ColumnLock<'a>>, outbox: &mut Outbox) -> Option<ColumnLock<'a>> {
        if let Some(turn) = last {
            self.end(turn, outbox);
        }
        let Some((index, rank, bound)) = self.due() else {
            self.idle_threads += 1;
            return None;
        };
        self.queue.remove(index);
        self.under_way.push(rank);
        let column = self.take_column(index);
        let station = &mut self.stations[index];
        let key = station.key;
        (station.key, station.busy) = (CLOSED, true);
        Some(ColumnLock {
            index,
            column,
            hunters: std::mem::take(&mut station.hunters),
            mail: station.inbox.take().or_else(|| self.spare.pop()).unwrap_or_default(),
            rank,
            limit: key.saturating_add(bucket(key)).min(bound),
            bound,
            left: CLOSED,
        })
    }

    /// Whether the caller should set one more thread to work.
    pub fn enlist(&mut self) -> bool {
        let call = self.idle_threads > 0 && self.due().is_some();
        self.idle_threads -= usize::from(call);
        call
    }

    /// The column of the least rank, unless it is too far ahead of a turn under way. With its rank and its bound.
    /// One that is past the horizon leaves the queue until something cheaper arrives.
    fn due(&mut self) -> Option<(usize, SlabCost, SlabCost)> {
        loop {
            let (rank, index) = self.queue.cheapest()?;
            let (ColumnLimit { bound, ahead }, station) =
                (self.horizon.outlook(index), &mut self.stations[index]);
            let farther = ahead > std::mem::replace(&mut station.ahead, ahead);
            if station.key <= bound && !farther {
                let is_near =
                    |&other: &SlabCost| rank <= other.saturating_add(bucket(other).saturating_mul(LEAD));
                return self.under_way.iter().all(is_near).then_some((index, rank, bound));
            }
            self.queue.remove(index);
            if station.key <= bound {
                self.queue.lower(index, station.rank());
            }
        }
    }

    fn end(&mut self, turn: ColumnLock<'a>, outbox: &mut Outbox) {
        let ColumnLock { index, column, hunters, mail, .. } = turn;
        if let Some(place) = self.under_way.iter().position(|&rank| rank == turn.rank) {
            self.under_way.swap_remove(place);
        }
        if !hunters.nodes.is_empty() {
            self.horizon.lower(hunters.peak, hunters.dearest);
        }
        let station = &mut self.stations[index];
        let key = std::mem::replace(&mut station.key, CLOSED);
        (station.column, station.hunters, station.busy) = (Some(column), hunters, false);
        self.spare.push(mail);
        self.wake(index, key.min(turn.left));
        for ((mail, least), side) in outbox.mail.iter_mut().zip([SIDES, CORNERS].as_flattened()) {
            let least = std::mem::replace(least, CLOSED);
            if least == CLOSED {
                continue;
            }
            if let Some(other) = self.extent.beside(index, *side) {
                self.deliver(other, mail, least);
            }
            mail.borders.clear();
            mail.corners.clear();
        }
    }

    fn deliver(&mut self, index: usize, mail: &mut Mail, least: SlabCost) {
        let station = &mut self.stations[index];
        // Half of all corners point back to where the front came from, and are not worth a turn.
        if let Some(column) = &station.column {
            mail.corners.retain(|corner| corner.cost < column.cost(&corner.node(index)));
        }
        if !(mail.borders.is_empty() && mail.corners.is_empty()) {
            let inbox = station.inbox.get_or_insert_with(|| self.spare.pop().unwrap_or_default());
            inbox.borders.append(&mut mail.borders);
            inbox.corners.append(&mut mail.corners);
            self.wake(index, least);
        }
    }

    pub fn into_costs(self) -> Vec<CostColumn> {
        let layers = |station: Station<'_>| station.column.map_or(station.known, |column| column.costs());
        self.stations.into_iter().map(layers).collect()
    }
}
