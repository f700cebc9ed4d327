//! Who leaves a queue, for a shorter one or to make another way.

use rustc_hash::FxHashSet;

use super::bottlenecks::{Hop, PASSING, Queue, Traffic};
use super::jam::{Aim, Diversion, Jam, Member, PARTY_SIZE};
use crate::field::flow::Flow;
use crate::field::graph::{SIDES, SlabCost};
use crate::field::moves::Step;
use crate::field::search::Search;
use crate::field::solve::Solvers;
use crate::field::tolls::Tolls;
use crate::field::{Cost, goal};
use crate::space::{Cell, CellBox};

/// What a tick of waiting costs. It is more than 1, since a way serves those who come later too.
const IMPATIENCE: f64 = 2.0;
/// What a diversion must save, so that nobody changes queues for nothing.
const SAVING: u32 = 120;
/// The toll on a node at which a hunter stands: enough to go round a crowd, and too little to build over one.
const STANDING: SlabCost = 24;
/// A diversion may lead through this many hunters that stand.
const SQUEEZE: usize = 2;
/// Steps that it goes on for, once the field leads the right way by itself.
const FOLLOW_THROUGH: usize = 3;
const OVERHEAD: i32 = 4;
/// With fewer than this many ahead of it, a hunter keeps its place.
const HEAD: u32 = 4;
/// A plan has at most one round of new ways for each so many hunters.
const ROUND: usize = 10 * PARTY_SIZE;

/// `made` is how many ways this horde has begun for its queues already.
pub fn plan(jam: &Jam, made: usize, solvers: &Solvers) -> Vec<Diversion> {
    let mut planner = Planner::new(jam);
    let mut travellers: Vec<_> = jam.members.iter().map(|member| planner.book(member)).collect();
    if planner.worst(&travellers).is_none() {
        return Vec::new();
    }
    // A hunter gains nothing by getting through a neck beyond which there is no room for it.
    planner.traffic.booked.clear();
    let places = places(jam, &travellers);
    for (rank, traveller) in travellers.iter_mut().enumerate() {
        traveller.place = places.get(rank).copied().unwrap_or(Cost::CLOSED);
        planner.end_at(&mut traveller.way, traveller.place);
        traveller.queue = planner.traffic.queue(&traveller.way);
        planner.traffic.book(&traveller.way);
    }
    let Some(worst) = planner.worst(&travellers) else { return Vec::new() };
    let waiting = travellers.iter().filter(|traveller| traveller.may_leave());
    let nodes: Vec<_> = waiting.map(|traveller| traveller.member.node).collect();
    if nodes.is_empty() {
        return Vec::new();
    }
    let goals = goal::around_prey(jam.pricer(), &jam.prey);
    let most = Cost(u32::from(jam.flow.solution.bound) + planner.price(worst.wait));
    let solve = |tolls: Tolls| (jam.solve(&tolls, &goals, &nodes, most, solvers), tolls);

    let ways = (jam.members.len() as f64 * jam.factor / PARTY_SIZE as f64).ceil() as usize;
    let (allowance, mut plan) = (ways.saturating_sub(1 + made), Vec::new());
    if allowance > 0 && worst.ahead as usize >= PARTY_SIZE && jam.pricer().profile.builds {
        // Each round finds the sites of those before it busy, and so goes farther along the wall.
        for _ in 0..jam.members.len().div_ceil(ROUND) {
            // The short queues will fill up, so all are taken to be long.
            let (flow, tolls) = solve(planner.tolls(worst.wait));
            let opened = planner.open_ways(&mut travellers, allowance - plan.len(), (&flow, &tolls));
            let is_last = opened.is_empty() || plan.len() + opened.len() == allowance;
            plan.extend(opened);
            if is_last {
                break;
            }
        }
    }
    let (flow, tolls) = solve(planner.tolls(0));
    plan.extend(planner.even_out(&travellers, (&flow, &tolls)));
    plan
}

struct Traveller<'a> {
    member: &'a Member,
    way: Vec<Hop>,
    /// The field's cost where it will come to stand, behind those who are nearer.
    place: Cost,
    /// It is on a diversion.
    diverted: bool,
    /// With those ahead of it.
    queue: Option<Queue>,
}

impl Traveller<'_> {
    fn may_leave(&self) -> bool {
        self.member.idle && !self.diverted && self.queue.is_some_and(|queue| queue.ahead >= HEAD)
    }
}

/// A way out of a queue that is quicker than waiting.
struct Alternative {
    steps: Vec<Step>,
    /// Those steps, and the field's way from there.
    way: Vec<Hop>,
    /// What it costs more than the hunter's own way, if nobody had to wait.
    dearer: u32,
    queue: Option<Queue>,
}

/// The field's costs at the nodes that the horde will fill, the nearest to the prey first.
fn places(jam: &Jam, travellers: &[Traveller<'_>]) -> Vec<Cost> {
    let (mut search, mut places, pricer) = (Search::default(), Vec::new(), jam.pricer());
    // The ways lead across what has yet to be dug or built.
    for hop in travellers.iter().flat_map(|traveller| &traveller.way) {
        search.offer(hop.to, None, jam.flow.cost(hop.to).0, 0);
    }
    while places.len() < travellers.len()
        && let Some(reached) = search.visit()
    {
        places.push(Cost(reached.cost));
        for node in
            SIDES.into_iter().flat_map(|(dx, dz)| (-1..=1).map(move |dy| reached.node.offset(dx, dy, dz)))
        {
            if !search.contains(node) && (pricer.is_plain(node) || pricer.standing(node).is_some()) {
                search.offer(node, None, jam.flow.cost(node).0, 0);
            }
        }
    }
    places.sort_unstable();
    places
}

struct Planner<'a> {
    jam: &'a Jam,
    traffic: Traffic<'a>,
    standing: FxHashSet<Cell>,
    /// Where work is under way or planned: one node of each breach, and of each new way the first that needs any.
    sites: Vec<Cell>,
    /// The nodes of the new ways that need work.
    planned: FxHashSet<Cell>,
    /// How many new ways are not finished.
    unfinished: usize,
}

impl<'a> Planner<'a> {
    fn new(jam: &'a Jam) -> Self {
        Self {
            jam,
            traffic: Traffic::new(jam.pricer(), &jam.flow),
            standing: jam.members.iter().filter(|member| member.standing).map(|member| member.node).collect(),
            sites: jam.breaches.clone(),
            planned: FxHashSet::default(),
            unfinished: 0,
        }
    }

    fn price(&self, wait: u32) -> u32 {
        (f64::from(wait) * IMPATIENCE * self.jam.factor) as u32
    }

    fn is_long(&self, queue: &Queue) -> bool {
        self.price(queue.wait) > 2 * SAVING
    }

    /// The longest queue, if that is long.
    fn worst(&self, travellers: &[Traveller<'_>]) -> Option<Queue> {
        let queues = travellers.iter().filter_map(|traveller| traveller.queue);
        queues.max_by_key(|queue| queue.wait).filter(|queue| self.is_long(queue))
    }

    /// Leaves out the necks that lie past a hunter's place.
    fn end_at(&self, way: &mut [Hop], place: Cost) {
        way.iter_mut()
            .filter(|hop| self.jam.flow.cost(hop.to) <= place)
            .for_each(|hop| hop.bottleneck = None);
    }

    /// Books a hunter on the way that it is on, behind those who were booked before.
    fn book(&mut self, member: &'a Member) -> Traveller<'a> {
        let pairs = member.diversion.windows(2);
        let steps: Vec<_> =
            pairs.map_while(|pair| self.jam.pricer().step_between(pair[0], pair[1])).collect();
        self.note_works(&steps);
        let way = self.traffic.way(member.node, &steps);
        let queue = self.traffic.queue(&way);
        self.traffic.book(&way);
        Traveller { member, way, place: Cost::ZERO, diverted: !steps.is_empty(), queue }
    }

    fn note_works(&mut self, steps: &[Step]) {
        let construction = steps.iter().filter(|step| !step.work.is_free()).map(|step| step.to);
        let first = construction
            .clone()
            .next()
            .filter(|_| !construction.clone().any(|node| self.planned.contains(&node)));
        self.unfinished += usize::from(first.is_some());
        self.sites.extend(first.filter(|first| !self.sites.contains(first)));
        self.planned.extend(construction);
    }

    /// Whether the breach coordinator would allow no more work near the node.
    fn is_busy(&self, node: Cell) -> bool {
        let near =
            self.sites.iter().filter(|site| (site.foot() - node.foot()).length() <= self.jam.breach_radius);
        self.jam.most_breaches.is_some_and(|most| near.count() >= most)
    }

    /// Each neck bears its share of the wait of the last in its queue, or of the `least` wait.
    fn tolls(&self, least: u32) -> Tolls {
        let (profile, radius) = (self.jam.pricer().profile, self.jam.breach_radius as i32);
        let busy = self.sites.iter().filter(|&&site| self.is_busy(site));
        let mut tolls = Tolls {
            no_edits: busy.map(|&site| CellBox::around(site, radius, radius)).collect(),
            edit: profile.break_cost.min(profile.build_cost).max(1) as SlabCost,
            ..Tolls::default()
        };
        // A new way goes beside an old one, not over or under it.
        let heights = if least > 0 { -OVERHEAD..=OVERHEAD } else { 0..=0 };
        for (bottleneck, booking) in &self.traffic.booked {
            let toll =
                Cost(self.price(least.max(bottleneck.wait(booking.hunters))) / booking.length).narrowed();
            for node in self.traffic.nodes_of(*bottleneck) {
                heights.clone().for_each(|y| tolls.add(node.above(y), toll));
            }
        }
        self.standing.iter().for_each(|&node| tolls.add(node, STANDING));
        tolls
    }

    /// Whoever is well placed begins a way, if it would serve the last in its queue.
    fn open_ways(
        &mut self,
        travellers: &mut [Traveller<'_>],
        most: usize,
        tolled: (&Flow, &Tolls),
    ) -> Vec<Diversion> {
        let queues = travellers.iter().filter_map(|traveller| traveller.queue);
        let (surplus, mut plan) =
            (queues.filter(|queue| queue.ahead as usize >= PARTY_SIZE).count(), Vec::new());
        for traveller in travellers.iter_mut().filter(|traveller| traveller.may_leave()) {
            if plan.len() == most || surplus <= self.unfinished * PARTY_SIZE {
                break;
            }
            let whole = self.traffic.queue(&traveller.way).filter(|queue| queue.ahead as usize >= PARTY_SIZE);
            let Some((queue, other)) =
                whole.and_then(|queue| Some((queue, self.alternative(traveller, queue, tolled)?)))
            else {
                continue;
            };
            // Each way that is being made will draw off as many as would wait for its price.
            let needed = surplus > self.unfinished * (other.dearer / self.price(PASSING).max(1)) as usize;
            // Its maker stands well for it. Those who are to use it must first come there from the old neck.
            let apart = queue.at.foot().flat_distance(traveller.member.node.foot());
            let walk = 2 * apart as u32 * u32::from(self.jam.pricer().profile.strides.level);
            let users = (PARTY_SIZE as f64 / self.jam.factor).min(self.jam.members.len() as f64) as u32;
            let serves_a_party = other.dearer + self.price(walk + users * PASSING) <= self.price(queue.wait);
            // One that joins the same queue farther on only jumps it.
            let shorter = other.queue.is_none_or(|other| 2 * other.ahead <= queue.ahead);
            let mut construction = self.new_works(&other.steps).peekable();
            if needed
                && serves_a_party
                && shorter
                && construction.peek().is_some()
                && !construction.any(|node| self.is_busy(node))
            {
                drop(construction);
                self.note_works(&other.steps);
                self.traffic.book(&other.way);
                plan.push(Diversion::new(traveller.member, Aim::NewPath, &other.steps));
                (traveller.way, traveller.diverted) = (other.way, true);
            }
        }
        plan
    }

    /// From the nearest to the farthest, each hunter is booked on its own way or on a quicker one that needs no new work.
    fn even_out(&mut self, travellers: &[Traveller<'_>], tolled: (&Flow, &Tolls)) -> Vec<Diversion> {
        self.traffic.booked.clear();
        travellers
            .iter()
            .filter(|traveller| traveller.diverted)
            .for_each(|diverted| self.traffic.book(&diverted.way));
        let choose = |traveller: &Traveller<'_>| {
            let queue = self
                .traffic
                .queue(&traveller.way)
                .filter(|queue| traveller.may_leave() && self.is_long(queue));
            let other = queue.and_then(|queue| self.alternative(traveller, queue, tolled));
            let other = other.filter(|other| self.new_works(&other.steps).next().is_none());
            self.traffic.book(other.as_ref().map_or(&traveller.way, |other| &other.way));
            Some(Diversion::new(traveller.member, Aim::ShorterQueue, &other?.steps))
        };
        travellers.iter().filter(|traveller| !traveller.diverted).filter_map(choose).collect()
    }

    /// The nodes that need work which nobody has planned.
    fn new_works(&self, steps: &[Step]) -> impl Iterator<Item = Cell> {
        steps
            .iter()
            .filter(|step| !step.work.is_free() && !self.planned.contains(&step.to))
            .map(|step| step.to)
    }

    fn alternative(
        &mut self,
        traveller: &Traveller<'_>,
        own: Queue,
        tolled: (&Flow, &Tolls),
    ) -> Option<Alternative> {
        let steps = self.way_round(traveller.member.node, own, tolled)?;
        let mut way = self.traffic.way(traveller.member.node, &steps);
        self.end_at(&mut way, traveller.place);
        // A tick of walking is as dear as one of waiting.
        let cost =
            |way: &[Hop]| way.iter().map(|hop| hop.cost.0 - hop.stride + self.price(hop.stride)).sum::<u32>();
        let (dearer, queue) = (cost(&way).saturating_sub(cost(&traveller.way)), self.traffic.queue(&way));
        let quicker =
            dearer + self.price(queue.map_or(0, |queue| queue.wait)) + SAVING < self.price(own.wait);
        quicker.then_some(Alternative { steps, way, dearer, queue })
    }

    /// The steps that take a hunter out of its queue, as far as the field would not lead it back.
    fn way_round(&mut self, from: Cell, queue: Queue, tolled: (&Flow, &Tolls)) -> Option<Vec<Step>> {
        let (first, _) = tolled.0.tolled_step(self.jam.pricer(), from, None, |step| tolled.1.on(step))?;
        (!self.standing.contains(&first.to)).then_some(())?;
        let (flow, beyond) = (&self.jam.flow, self.jam.flow.cost(queue.at));
        let arrives = |step: &Step| {
            flow.cost(step.to) == Cost::ZERO
                || (flow.cost(step.to) < beyond && self.traffic.hop(step).bottleneck.is_none())
        };
        let mut steps = self.jam.descend(tolled, from, |_| true, arrives)?;
        let worked = steps.iter().rposition(|step| !step.work.is_free()).unwrap_or(0);
        let mut is_clear = |step: &Step| {
            flow.cost(step.to) != Cost::CLOSED
                && self.traffic.way(step.to, &[]).iter().all(|hop| hop.bottleneck != Some(queue.bottleneck))
        };
        steps.truncate(worked + steps[worked..].iter().position(&mut is_clear)? + 1 + FOLLOW_THROUGH);
        (steps.iter().filter(|step| self.standing.contains(&step.to)).count() <= SQUEEZE).then_some(steps)
    }
}
