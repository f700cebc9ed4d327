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

/// A turn may be this many buckets ahead of a turn that is under way. Further ahead its work would be redone, and
/// its sections, which are expensive to classify, might lie past the bound.
const MAX_BUCKETS_AHEAD: SlabCost = 2;

/// Returns the range of costs that one turn works through. A cheap front runs over the surface, where it winds
/// between layers and a wide bucket redoes work. An expensive front is in rock or mid-air, where a narrow bucket
/// wastes turns.
fn bucket(key: SlabCost) -> SlabCost {
    (key.saturating_sub(600) / 2).max(200)
}

pub struct Front<'a> {
    problem: &'a Problem<'a>,
    extent: Extent,
    stations: Vec<Station<'a>>,
    queue: ColumnQueue,
    /// Emptied inboxes are kept here, so that their memory is used again.
    spare: Vec<Mail>,
    /// These are the ranks of the turns that are under way.
    under_way: Vec<SlabCost>,
    idle_threads: usize,
    /// This horizon is never below the final one, since costs only fall.
    horizon: Horizon,
    /// In an update, this is the horizon of the previous solution.
    old_horizon: Option<&'a Horizon>,
}

/// A station holds everything that the search keeps for one column.
#[derive(Default)]
struct Station<'a> {
    /// The column begins with these costs.
    known: CostColumn,
    /// This is `None` until the search gets here, and while a thread has the column.
    column: Option<Box<ColumnState<'a>>>,
    hunters: Hunters,
    inbox: Option<Mail>,
    /// The key is the least cost, in the column or in its inbox, that has not been passed on yet.
    key: SlabCost,
    /// This is [`ColumnLimit::cost_ahead`] as it was last read.
    cost_ahead: SlabCost,
    busy: bool,
}

impl Station<'_> {
    /// Columns take their turns in the order of their ranks. As in A*, adding the cost ahead makes the search head
    /// for the hunters.
    fn rank(&self) -> SlabCost {
        self.key.saturating_add(self.cost_ahead).min(CLOSED - 1)
    }
}

/// These are the hunters in one column.
#[derive(Default)]
struct Hunters {
    /// The node with the highest cost comes first. While its cost is unchanged, no other node can cost more.
    nodes: Vec<Node>,
    highest_cost: SlabCost,
    /// This is the index of the column's peak in the horizon.
    peak: usize,
}

impl Hunters {
    fn update_highest_cost(&mut self, column: &ColumnState<'_>) {
        let first_got_cheaper =
            self.nodes.first().is_some_and(|first| column.cost(first) != self.highest_cost);
        if first_got_cheaper {
            let costs = self.nodes.iter().enumerate().map(|(index, node)| (column.cost(node), index));
            let (cost, index) = costs.max().unwrap_or_default();
            self.nodes.swap(0, index);
            self.highest_cost = cost;
        }
    }
}

/// A column lock gives one thread sole use of a column for one turn.
pub struct ColumnLock<'a> {
    index: usize,
    column: Box<ColumnState<'a>>,
    hunters: Hunters,
    mail: Mail,
    rank: SlabCost,
    /// The turn relaxes the slabs whose keys are at most this limit.
    limit: SlabCost,
    /// Costs above the bound are not mailed.
    bound: SlabCost,
    key_after_turn: SlabCost,
}

impl ColumnLock<'_> {
    pub fn take_turn(&mut self, lanes: impl Lanes, outbox: &mut Outbox) {
        self.key_after_turn = self.column.take_turn(lanes, &mut self.mail, outbox, self.limit, self.bound);
        self.hunters.update_highest_cost(&self.column);
    }
}

impl<'a> Front<'a> {
    /// Begins a search with the `known` costs of each column, if there are any. `offers` must list every node whose
    /// known cost can be improved by one move.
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
        let mut peaks = Vec::new();
        for (index, Station { hunters, known, .. }) in stations.iter_mut().enumerate() {
            if hunters.nodes.is_empty() {
                continue;
            }
            let cost = |node: &Node| known.get(node.level).map_or(CLOSED, |layer| layer.0[node.z][node.x]);
            hunters.nodes.sort_by_key(|node| Reverse(cost(node)));
            hunters.highest_cost = cost(&hunters.nodes[0]);
            hunters.peak = peaks.len();
            peaks.push((index, hunters.highest_cost));
        }
        let mut front = Self {
            problem,
            extent,
            horizon: Horizon::new(problem, peaks.into_iter()),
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

    /// Notes that a column has a cost of `key` to pass on. A busy column is queued when its turn ends.
    fn wake(&mut self, index: usize, key: SlabCost) {
        let station = &mut self.stations[index];
        if key < station.key {
            station.key = key;
            if !station.busy {
                self.queue.lower(index, station.rank());
            }
        }
    }

    /// Ends a thread's `last` turn and gives it another. If this returns `None`, the thread must stop working.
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
        station.key = CLOSED;
        station.busy = true;
        Some(ColumnLock {
            index,
            column,
            hunters: std::mem::take(&mut station.hunters),
            mail: station.inbox.take().or_else(|| self.spare.pop()).unwrap_or_default(),
            rank,
            limit: key.saturating_add(bucket(key)).min(bound),
            bound,
            key_after_turn: CLOSED,
        })
    }

    /// Returns true if a thread is idle and a turn is free for it. The caller must then start that thread.
    pub fn claim_idle_thread(&mut self) -> bool {
        let is_needed = self.idle_threads > 0 && self.due().is_some();
        if is_needed {
            self.idle_threads -= 1;
        }
        is_needed
    }

    /// Returns the index, the rank and the bound of the column with the least rank, unless that column is too far
    /// ahead of a turn under way. A column that is past the horizon leaves the queue until something cheaper arrives.
    fn due(&mut self) -> Option<(usize, SlabCost, SlabCost)> {
        loop {
            let (rank, index) = self.queue.cheapest()?;
            let ColumnLimit { bound, cost_ahead } = self.horizon.column_limit(index);
            let station = &mut self.stations[index];
            let rank_has_risen = cost_ahead > station.cost_ahead;
            station.cost_ahead = cost_ahead;
            let is_under_horizon = station.key <= bound;
            if is_under_horizon && !rank_has_risen {
                let is_near = |&other: &SlabCost| {
                    rank <= other.saturating_add(bucket(other).saturating_mul(MAX_BUCKETS_AHEAD))
                };
                return self.under_way.iter().all(is_near).then_some((index, rank, bound));
            }
            self.queue.remove(index);
            if is_under_horizon {
                self.queue.lower(index, station.rank());
            }
        }
    }

    fn end(&mut self, turn: ColumnLock<'a>, outbox: &mut Outbox) {
        let ColumnLock { index, column, hunters, mail, .. } = turn;
        if let Some(position) = self.under_way.iter().position(|&rank| rank == turn.rank) {
            self.under_way.swap_remove(position);
        }
        if !hunters.nodes.is_empty() {
            self.horizon.lower(hunters.peak, hunters.highest_cost);
        }
        let station = &mut self.stations[index];
        let key_of_new_mail = std::mem::replace(&mut station.key, CLOSED);
        station.column = Some(column);
        station.hunters = hunters;
        station.busy = false;
        self.spare.push(mail);
        self.wake(index, key_of_new_mail.min(turn.key_after_turn));
        self.send_mail(index, outbox);
    }

    /// Empties the outbox of the column at `index` into the inboxes of the columns around it.
    fn send_mail(&mut self, index: usize, outbox: &mut Outbox) {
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
        let has_news = !mail.borders.is_empty() || !mail.corners.is_empty();
        if has_news {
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
