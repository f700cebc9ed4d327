//! Stepping round those who stand, and making room for those who wait.

use crate::action::{climb, walk};
use crate::body::command::{Command, Effect};
use crate::body::view::HunterView;
use crate::contract::{Tick, Ticks};
use crate::field::Cost;
use crate::field::flow::Flow;
use crate::field::moves::{Move, Step};
use crate::field::profile::Profile;
use crate::field::search::Search;
use crate::field::stance::{Footing, Pricer};
use crate::space::Cell;

/// The most that a sidestep may add to the way, in straight steps.
const SIDESTEP: f64 = 1.3;
/// Ticks for which a hunter keeps to a node that it moved to for others.
pub const MAKE_ROOM_TICKS: Ticks = 60;
/// Hunters this many blocks from the goal look for a gap in the crowd, after waiting this many ticks.
const GAP_RANGE: f64 = 8.0;
const GAP_PATIENCE: u32 = 10;
/// Nodes that such a search looks at, and the ticks until the next if it finds a gap and if it does not.
const GAP_NODES: usize = 80;
const GAP_FOUND: Ticks = 10;
const GAP_MISSED: Ticks = 200;

/// What a hunter remembers of its dealings with others.
#[derive(Clone, Copy, Debug, Default)]
pub struct QueueState {
    /// A node that it keeps to until a tick, to make room.
    pub yield_to: Option<(Cell, Tick)>,
    /// A node that it forces its way into until a tick.
    pub shove: Option<(Cell, Tick)>,
    /// The tick from which it may look for a gap again.
    next_search: Tick,
}

impl QueueState {
    pub fn is_yielding(&self, now: Tick) -> bool {
        self.yield_to.is_some_and(|(_, until)| now < until)
    }

    /// Leaves a node at which it is in the way, or keeps to the one that it was sent to.
    pub fn make_room(&mut self, view: &HunterView<'_>, now: Tick) -> Option<Command> {
        vacate(view).or_else(|| {
            self.yield_to.take_if(|(_, until)| now >= *until);
            let (node, _) = self.yield_to?;
            let command = match node == view.node {
                true => view.rest(),
                false => {
                    walk::take(view, &view.pricer.free_step(view.node, Move::between(view.node, node)?)?)
                }
            };
            Some(command.because("it makes room for those behind"))
        })
    }

    /// Looks through the standing crowd for a free node that is nearer the goal, and asks the hunter beside it to move
    /// there, so that the gap travels back along the queue.
    pub fn find_gap(
        &mut self,
        view: &HunterView<'_>,
        flow: &Flow,
        may_search: &mut bool,
        now: Tick,
    ) -> Option<Effect> {
        let due = (flow.goal - view.body.at).length() <= GAP_RANGE
            && view.waited >= GAP_PATIENCE
            && now >= self.next_search;
        (due && std::mem::take(may_search)).then_some(())?;
        self.next_search = now + GAP_MISSED;
        let profile = view.pricer.profile.strolling();
        let stands = |node: Cell| node == view.node || view.crowd.at(node).halted > 0;
        // The top of a ladder is kept empty, but the queue goes on past it.
        let is_rung = |node: Cell| {
            (node.x, node.z) == (view.node.x, view.node.z)
                && (0..=1).any(|depth| view.pricer.ladder_wall(node.below(depth)).is_some())
        };
        let through = |from: Cell, to: Cell| match (from.x, from.z) == (to.x, to.z) {
            true => is_rung(from) && to.y > from.y,
            false => stands(from) || is_rung(from),
        };
        let flood = Search::flood(Pricer { profile: &profile, ..view.pricer }, view.node, GAP_NODES, through);
        let free = |&node: &Cell| {
            let count = view.crowd.at(node);
            count.present + count.inbound == 0
                && !is_rung(node)
                && (Cost(1)..flow.cost(view.node).less(Cost(4))).contains(&flow.cost(node))
        };
        let node = flood.nodes().find(free)?;
        let hunter = view.crowd.first(flood.get(node)?.from?)?.index;
        self.next_search = now + GAP_FOUND;
        Some(Effect::MakeRoom { hunter, node, until: now + MAKE_ROOM_TICKS })
    }
}

/// Leaves a cell that is to be filled, or a ledge that is too small for it and another hunter or its prey.
fn vacate(view: &HunterView<'_>) -> Option<Command> {
    let (crowd, here) = (view.crowd, view.crowd.at(view.node));
    let second =
        here.present > 1 && crowd.first(view.node).is_some_and(|first| first.index != view.own.index);
    // Two at a node do not both fit inside it.
    let urgent = here.site || (second && view.blocks_a_site());
    let crowded = second && view.ground(view.node).edge;
    if !urgent && !crowded && !view.is_preys_perch(view.node) {
        return None;
    }
    // Off a pillar in a pool the only step is back into the water.
    let dives = second && view.pricer.profile.dives && view.pricer.terrain.block(view.node).is_water();
    let profile = Profile { dives, sinks: dives, ..view.pricer.profile.strolling() };
    let heights = [0, -1, 1, -2, -3].into_iter().take(if dives { 5 } else { 3 });
    let sides = heights.flat_map(|dy| (0..4).map(move |side| Move::Side { side, dy }));
    let steps = sides.filter_map(|how| Pricer { profile: &profile, ..view.pricer }.step(view.node, how));
    let load = |step: &Step| (crowd.at(step.to).present, view.ground(step.to).edge);
    let allowed = |step: &Step| {
        let kept_clear = crowd.at(step.to).site
            || view.is_preys_perch(step.to)
            || step.work.stance.footing == Footing::Ledge;
        !kept_clear && (load(step).0 == 0 || (urgent && !view.ground(step.to).brink))
    };
    let away = |step: &Step| step.to.foot().flat_distance(view.body.at);
    let step =
        steps.filter(allowed).min_by(|a, b| load(a).cmp(&load(b)).then(away(a).total_cmp(&away(b))))?;
    Some(walk::make(view, &step).because("it is in the way"))
}

/// Another step downhill, to open ground that is free.
pub fn sidestep(view: &HunterView<'_>, flow: &Flow) -> Option<Command> {
    let node = view.node;
    let most = flow.cost(node) + Cost((SIDESTEP * f64::from(view.pricer.profile.strides.level)) as u32);
    flow.downhill(node).take_while(|&(_, least)| least <= most).find_map(|(how, _)| {
        view.is_vacant(how.from(node)).then_some(())?;
        let step = view.pricer.free_step(node, how).filter(|step| !climb::is_top_taken(view, step))?;
        (step.work.cost + flow.cost(step.to) <= most).then(|| walk::make(view, &step))
    })
}
