//! Choosing the hunters that leave a queue, for a shorter one or to make another path.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::bottlenecks::{Hop, NARROW_PASSING_TICKS, Queue, Traffic};
use super::descent::Descent;
use super::jam::{Aim, Diversion, Jam, Member, PARTY_SIZE};
use crate::body::ground::GroundCache;
use crate::field::graph::{SIDES, SlabCost};
use crate::field::moves::Step;
use crate::field::search::Search;
use crate::field::solve::Solvers;
use crate::field::tolls::Tolls;
use crate::field::{Cost, goal};
use crate::space::{Cell, CellBox};

/// A tick of waiting costs more than 1, since a new path also serves the hunters that come later.
const COST_PER_WAITING_TICK: f64 = 2.0;
/// A diversion must save this much cost, so that nobody changes queues for nothing.
const MIN_SAVED_COST: u32 = 120;
/// The toll on a node at which a hunter stands is enough to go around a crowd, and too little to build over one.
const STANDING_HUNTER_TOLL: SlabCost = 24;
/// A diversion may lead through this many standing hunters.
const MAX_HUNTERS_PASSED: usize = 2;
/// A diversion goes on for this many steps after the field alone would no longer lead back to the queue.
const FOLLOW_THROUGH_STEPS: usize = 3;
/// When new paths are planned, a bottleneck's toll applies this far above and below it.
const TOLL_HEIGHT_BLOCKS: i32 = 4;
/// A hunter with fewer than this many ahead of it stays in its queue.
const MIN_AHEAD_TO_LEAVE: u32 = 4;
/// A plan has at most one round of new paths for each this many hunters.
const HUNTERS_PER_ROUND: usize = 10 * PARTY_SIZE;

/// The planning of a jam's diversions, which goes on in stages that have at most one solve each.
pub struct DiversionPlanning {
    planner: Planner,
    travellers: Vec<Traveller>,
    /// The nodes of the hunters that may leave their queues.
    waiting: Vec<Cell>,
    longest_wait: u32,
    /// How many new paths the plan may begin.
    allowance: usize,
    rounds_left: usize,
    grounds: GroundCache,
    pub diversions: Vec<Diversion>,
}

impl DiversionPlanning {
    /// Counts the queues, and returns `None` if nobody would gain by leaving one. `paths_begun` is how many paths this
    /// horde has already begun for its queues.
    pub fn begin(jam: &Arc<Jam>, paths_begun: usize) -> Option<Self> {
        let mut planner = Planner::new(jam);
        let mut travellers: Vec<_> = jam.members.iter().map(|member| planner.book(member)).collect();
        planner.worst(&travellers)?;
        planner.rebook_up_to_final_positions(&mut travellers);
        let worst = planner.worst(&travellers)?;
        let waiting = travellers.iter().filter(|traveller| traveller.may_leave());
        let waiting: Vec<_> = waiting.map(|traveller| traveller.member.node).collect();
        if waiting.is_empty() {
            return None;
        }
        let paths_wanted = (jam.members.len() as f64 * jam.factor / PARTY_SIZE as f64).ceil() as usize;
        let may_open_paths = holds_a_party(&worst) && jam.pricer().profile.builds;
        Some(Self {
            planner,
            travellers,
            waiting,
            longest_wait: worst.wait,
            allowance: paths_wanted.saturating_sub(1 + paths_begun),
            rounds_left: if may_open_paths { jam.members.len().div_ceil(HUNTERS_PER_ROUND) } else { 0 },
            grounds: GroundCache::default(),
            diversions: Vec::new(),
        })
    }

    /// Plans one round of new paths, or else shares the hunters out among the queues. Returns true after that last stage.
    pub fn advance(&mut self, solvers: &Solvers) -> bool {
        let paths_left = self.allowance - self.diversions.len();
        let opens_paths =
            self.rounds_left > 0 && paths_left > 0 && self.planner.needs_a_path(surplus(&self.travellers));
        // The short queues will fill up, so for new paths all are taken to be long.
        let tolls = self.planner.tolls(if opens_paths { self.longest_wait } else { 0 });
        let jam = Arc::clone(&self.planner.jam);
        let goals = goal::around_prey(jam.pricer(), &jam.prey);
        let max_cost = Cost(u32::from(jam.flow.solution.bound) + self.planner.price(self.longest_wait));
        let flow = jam.solve(&tolls, &goals, &self.waiting, max_cost, solvers);
        let mut descent = Descent::new(&jam, &flow, &tolls, &self.grounds, &|_| true);
        if !opens_paths {
            self.diversions.extend(self.planner.even_out(&self.travellers, &mut descent));
            return true;
        }
        // Each round finds the sites of the earlier rounds busy, and so goes farther along the wall.
        let opened = self.planner.open_paths(&mut self.travellers, paths_left, &mut descent);
        self.rounds_left = if opened.is_empty() { 0 } else { self.rounds_left - 1 };
        self.diversions.extend(opened);
        false
    }
}

/// Returns the number of hunters that have a whole party ahead of them.
fn surplus(travellers: &[Traveller]) -> usize {
    travellers.iter().filter_map(|traveller| traveller.queue).filter(holds_a_party).count()
}

fn holds_a_party(queue: &Queue) -> bool {
    queue.ahead as usize >= PARTY_SIZE
}

/// A hunter and the path that the planner expects it to take.
struct Traveller {
    member: Member,
    path: Vec<Hop>,
    /// The field's cost at the node where the hunter will come to stand, behind those that are nearer.
    final_cost: Cost,
    /// The hunter is on a diversion.
    diverted: bool,
    /// The hunter's worst queue, counting only the hunters ahead of it.
    queue: Option<Queue>,
}

impl Traveller {
    fn may_leave(&self) -> bool {
        self.member.idle
            && !self.diverted
            && self.queue.is_some_and(|queue| queue.ahead >= MIN_AHEAD_TO_LEAVE)
    }
}

/// A path out of a queue that is quicker than waiting.
struct Alternative {
    steps: Vec<Step>,
    /// Those steps, followed by the field's path from their end.
    path: Vec<Hop>,
    /// How much more this path would cost than the hunter's own, if nobody had to wait.
    extra_cost: u32,
    queue: Option<Queue>,
}

/// Returns the field's costs at the nodes that the horde will fill, with the nearest to the prey first.
fn final_costs(jam: &Jam, travellers: &[Traveller]) -> Vec<Cost> {
    let pricer = jam.pricer();
    let mut search = Search::default();
    // The paths lead across what has yet to be dug or built.
    for hop in travellers.iter().flat_map(|traveller| &traveller.path) {
        search.offer(hop.to, None, jam.flow.cost(hop.to).0, 0);
    }
    let mut costs = Vec::new();
    while costs.len() < travellers.len() {
        let Some(reached) = search.visit() else { break };
        costs.push(Cost(reached.cost));
        for (dx, dz) in SIDES {
            for dy in -1..=1 {
                let node = reached.node.offset(dx, dy, dz);
                if !search.contains(node) && (pricer.is_plain(node) || pricer.standing(node).is_some()) {
                    search.offer(node, None, jam.flow.cost(node).0, 0);
                }
            }
        }
    }
    costs.sort_unstable();
    costs
}

struct Planner {
    jam: Arc<Jam>,
    traffic: Traffic,
    /// The nodes at which hunters stand still.
    standing: FxHashSet<Cell>,
    /// Where construction is under way or planned: one node of each breach, and the first node of each new path that
    /// needs an edit.
    sites: Vec<Cell>,
    /// All the nodes of the new paths that need an edit.
    planned: FxHashSet<Cell>,
    unfinished_paths: usize,
}

impl Planner {
    fn new(jam: &Arc<Jam>) -> Self {
        Self {
            jam: Arc::clone(jam),
            traffic: Traffic::new(Arc::clone(jam)),
            standing: jam.members.iter().filter(|member| member.standing).map(|member| member.node).collect(),
            sites: jam.breaches.clone(),
            planned: FxHashSet::default(),
            unfinished_paths: 0,
        }
    }

    /// Returns the cost of waiting for this many ticks.
    fn price(&self, wait: u32) -> u32 {
        (f64::from(wait) * COST_PER_WAITING_TICK * self.jam.factor) as u32
    }

    fn is_long(&self, queue: &Queue) -> bool {
        self.price(queue.wait) > 2 * MIN_SAVED_COST
    }

    /// Returns the longest queue, if that is long.
    fn worst(&self, travellers: &[Traveller]) -> Option<Queue> {
        let queues = travellers.iter().filter_map(|traveller| traveller.queue);
        queues.max_by_key(|queue| queue.wait).filter(|queue| self.is_long(queue))
    }

    /// Leaves out the bottlenecks that lie past the node where a hunter will come to stand.
    fn end_at(&self, path: &mut [Hop], final_cost: Cost) {
        for hop in path {
            if self.jam.flow.cost(hop.to) <= final_cost {
                hop.bottleneck = None;
            }
        }
    }

    /// Counts a hunter at the bottlenecks of its present path, behind the hunters that were counted before.
    fn book(&mut self, member: &Member) -> Traveller {
        let pairs = member.diversion.windows(2);
        let steps: Vec<_> =
            pairs.map_while(|pair| self.jam.pricer().step_between(pair[0], pair[1])).collect();
        self.note_construction(&steps);
        let path = self.traffic.path(member.node, &steps);
        let queue = self.traffic.queue(&path);
        self.traffic.book(&path);
        Traveller { member: member.clone(), path, final_cost: Cost::ZERO, diverted: !steps.is_empty(), queue }
    }

    /// Counts the hunters again, each only as far as it will get. A hunter gains nothing by passing a bottleneck
    /// beyond which there is no room for it.
    fn rebook_up_to_final_positions(&mut self, travellers: &mut [Traveller]) {
        self.traffic.booked.clear();
        let final_costs = final_costs(&self.jam, travellers);
        for (rank, traveller) in travellers.iter_mut().enumerate() {
            traveller.final_cost = final_costs.get(rank).copied().unwrap_or(Cost::CLOSED);
            self.end_at(&mut traveller.path, traveller.final_cost);
            traveller.queue = self.traffic.queue(&traveller.path);
            self.traffic.book(&traveller.path);
        }
    }

    fn note_construction(&mut self, steps: &[Step]) {
        let nodes = steps.iter().filter(|step| !step.work.is_free()).map(|step| step.to);
        let Some(first) = nodes.clone().next() else { return };
        let is_new_path = !nodes.clone().any(|node| self.planned.contains(&node));
        if is_new_path {
            self.unfinished_paths += 1;
            if !self.sites.contains(&first) {
                self.sites.push(first);
            }
        }
        self.planned.extend(nodes);
    }

    /// Returns whether the breach coordinator would allow no more construction near the node.
    fn is_busy(&self, node: Cell) -> bool {
        let near =
            self.sites.iter().filter(|site| (site.foot() - node.foot()).length() <= self.jam.breach_radius);
        self.jam.most_breaches.is_some_and(|most| near.count() >= most)
    }

    /// Returns tolls by which each bottleneck bears its share of the wait of the last hunter in its queue. No wait
    /// counts as less than `min_wait`.
    fn tolls(&self, min_wait: u32) -> Tolls {
        let profile = self.jam.pricer().profile;
        let radius = self.jam.breach_radius as i32;
        let busy = self.sites.iter().filter(|&&site| self.is_busy(site));
        let mut tolls = Tolls {
            no_edits: busy.map(|&site| CellBox::around(site, radius, radius)).collect(),
            edit: profile.break_cost.min(profile.build_cost).max(1) as SlabCost,
            ..Tolls::default()
        };
        // A new path goes beside an old one, not over or under it.
        let height = if min_wait > 0 { TOLL_HEIGHT_BLOCKS } else { 0 };
        for (bottleneck, booking) in &self.traffic.booked {
            let wait = min_wait.max(bottleneck.wait(booking.hunters));
            let toll = Cost(self.price(wait) / booking.length).narrowed();
            for node in self.traffic.nodes_of(*bottleneck) {
                for y in -height..=height {
                    tolls.add(node.above(y), toll);
                }
            }
        }
        for &node in &self.standing {
            tolls.add(node, STANDING_HUNTER_TOLL);
        }
        tolls
    }

    /// Returns whether the unfinished paths are too few for the `surplus` of the queues.
    fn needs_a_path(&self, surplus: usize) -> bool {
        surplus > self.unfinished_paths * PARTY_SIZE
    }

    /// Has well-positioned hunters begin up to `max_paths` new paths, each of which would serve the last hunter in a
    /// queue.
    fn open_paths(
        &mut self,
        travellers: &mut [Traveller],
        max_paths: usize,
        descent: &mut Descent<'_>,
    ) -> Vec<Diversion> {
        let surplus = surplus(travellers);
        let mut plan = Vec::new();
        for traveller in travellers.iter_mut().filter(|traveller| traveller.may_leave()) {
            if plan.len() == max_paths || !self.needs_a_path(surplus) {
                break;
            }
            let Some(queue) = self.traffic.queue(&traveller.path).filter(holds_a_party) else { continue };
            let Some(other) = self.alternative(traveller, queue, descent) else { continue };
            if self.is_worth_making(&other, traveller, queue, surplus) && self.may_begin(&other.steps) {
                self.note_construction(&other.steps);
                self.traffic.book(&other.path);
                plan.push(Diversion::new(&traveller.member, Aim::NewPath, &other.steps));
                traveller.path = other.path;
                traveller.diverted = true;
            }
        }
        plan
    }

    /// Returns whether a new path would relieve a queue. `surplus` is the number of hunters that have a whole party
    /// ahead of them.
    fn is_worth_making(&self, other: &Alternative, maker: &Traveller, queue: Queue, surplus: usize) -> bool {
        // Each unfinished path will draw off as many hunters as would wait for longer than its extra cost.
        let drawn_off_per_path = (other.extra_cost / self.price(NARROW_PASSING_TICKS).max(1)) as usize;
        let is_needed = surplus > self.unfinished_paths * drawn_off_per_path;

        // The maker is near the new path, but its users must first walk there from the old bottleneck.
        let apart = queue.at.foot().flat_distance(maker.member.node.foot());
        let walk_ticks = 2 * apart as u32 * u32::from(self.jam.pricer().profile.strides.level);
        let users = (PARTY_SIZE as f64 / self.jam.factor).min(self.jam.members.len() as f64) as u32;
        let cost_for_last_user = other.extra_cost + self.price(walk_ticks + users * NARROW_PASSING_TICKS);
        let serves_a_party = cost_for_last_user <= self.price(queue.wait);

        // A path that joins the same queue farther on only jumps the queue.
        let has_shorter_queue = other.queue.is_none_or(|other| 2 * other.ahead <= queue.ahead);
        is_needed && serves_a_party && has_shorter_queue
    }

    /// Returns whether the steps need new construction, none of which is near a busy site.
    fn may_begin(&self, steps: &[Step]) -> bool {
        self.needs_new_construction(steps) && !self.new_construction(steps).any(|node| self.is_busy(node))
    }

    /// Counts each hunter, from the nearest to the farthest, on its own path or on a quicker one that needs no new
    /// construction.
    fn even_out(&mut self, travellers: &[Traveller], descent: &mut Descent<'_>) -> Vec<Diversion> {
        self.traffic.booked.clear();
        for traveller in travellers.iter().filter(|traveller| traveller.diverted) {
            self.traffic.book(&traveller.path);
        }
        let mut plan = Vec::new();
        for traveller in travellers.iter().filter(|traveller| !traveller.diverted) {
            if let Some(other) = self.shorter_queue(traveller, descent) {
                self.traffic.book(&other.path);
                plan.push(Diversion::new(&traveller.member, Aim::ShorterQueue, &other.steps));
            } else {
                self.traffic.book(&traveller.path);
            }
        }
        plan
    }

    fn shorter_queue(&mut self, traveller: &Traveller, descent: &mut Descent<'_>) -> Option<Alternative> {
        if !traveller.may_leave() {
            return None;
        }
        let queue = self.traffic.queue(&traveller.path).filter(|queue| self.is_long(queue))?;
        self.alternative(traveller, queue, descent).filter(|other| !self.needs_new_construction(&other.steps))
    }

    /// Returns the nodes of the steps that need an edit which nobody has planned.
    fn new_construction(&self, steps: &[Step]) -> impl Iterator<Item = Cell> {
        steps
            .iter()
            .filter(|step| !step.work.is_free() && !self.planned.contains(&step.to))
            .map(|step| step.to)
    }

    fn needs_new_construction(&self, steps: &[Step]) -> bool {
        self.new_construction(steps).next().is_some()
    }

    fn alternative(
        &mut self,
        traveller: &Traveller,
        own_queue: Queue,
        descent: &mut Descent<'_>,
    ) -> Option<Alternative> {
        let steps = self.steps_around(traveller.member.node, own_queue, descent)?;
        let mut path = self.traffic.path(traveller.member.node, &steps);
        self.end_at(&mut path, traveller.final_cost);
        let extra_cost = self.path_cost(&path).saturating_sub(self.path_cost(&traveller.path));
        let queue = self.traffic.queue(&path);
        let wait = queue.map_or(0, |queue| queue.wait);
        let is_quicker = extra_cost + self.price(wait) + MIN_SAVED_COST < self.price(own_queue.wait);
        is_quicker.then_some(Alternative { steps, path, extra_cost, queue })
    }

    /// Returns the cost of a path, with a tick of walking as expensive as a tick of waiting.
    fn path_cost(&self, path: &[Hop]) -> u32 {
        path.iter().map(|hop| hop.cost.0 - hop.stride + self.price(hop.stride)).sum()
    }

    /// Returns the steps that take a hunter out of its queue, so far that the field would not lead it back.
    fn steps_around(&mut self, from: Cell, queue: Queue, descent: &mut Descent<'_>) -> Option<Vec<Step>> {
        let first = descent.best_step(from)?;
        if self.standing.contains(&first.to) {
            return None;
        }
        let flow = &self.jam.flow;
        let cost_at_queue = flow.cost(queue.at);
        let arrives = |step: &Step| {
            let cost = flow.cost(step.to);
            cost == Cost::ZERO || (cost < cost_at_queue && self.traffic.hop(step).bottleneck.is_none())
        };
        let mut steps = descent.walk(from, arrives)?;

        let last_edit = steps.iter().rposition(|step| !step.work.is_free()).unwrap_or(0);
        let is_clear_of_queue = |step: &Step| {
            flow.cost(step.to) != Cost::CLOSED && !self.traffic.leads_through(step.to, queue.bottleneck)
        };
        let first_clear = last_edit + steps[last_edit..].iter().position(is_clear_of_queue)?;
        steps.truncate(first_clear + 1 + FOLLOW_THROUGH_STEPS);
        let hunters_passed = steps.iter().filter(|step| self.standing.contains(&step.to)).count();
        (hunters_passed <= MAX_HUNTERS_PASSED).then_some(steps)
    }
}
