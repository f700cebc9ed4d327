//! Choosing a hunter to go to a free spot from which a bite would land, and to make that spot if need be.

use rustc_hash::FxHashSet;

use super::descent::Descent;
use super::jam::{Aim, Diversion, Jam, Member};
use crate::body::ground::GroundCache;
use crate::field::graph::SlabCost;
use crate::field::moves::{Move, Step};
use crate::field::solve::Solvers;
use crate::field::tolls::Tolls;
use crate::field::{Cost, goal};
use crate::space::Cell;

/// Prey that this many hunters bite is surrounded, and no block is broken to add another.
const SURROUNDED_BITERS: usize = 4;
/// Getting to a spot may cost this much: a dozen blocks to place, or three columns of stone to dig.
const MAX_COST: Cost = Cost(1500);
/// This many of the nearest waiting hunters are considered.
const MAX_CANDIDATES: usize = 24;
/// A body takes up its column for this far above and below its node.
const BODY_CLEARANCE_BLOCKS: i32 = 2;

/// Sends at most one hunter to a spot, and only once the prey has been reached. `others` are the plan's diversions so
/// far.
pub fn plan(jam: &Jam, others: &[Diversion], solvers: &Solvers) -> Option<Diversion> {
    let prey_node = goal::node_at(jam.prey.at);
    let biters = jam.members.iter().filter(|member| member.biting).count();
    if biters == 0 || is_work_under_way(jam, prey_node) {
        return None;
    }
    let taken: FxHashSet<Cell> = jam.members.iter().map(|member| member.node).chain([prey_node]).collect();
    let may_break = biters < SURROUNDED_BITERS;
    let spots = wanted_spots(jam, &taken, may_break);
    let candidates = candidates(jam, others, &taken);
    if spots.is_empty() || candidates.is_empty() {
        return None;
    }

    // No path leads through a body, nor just over or under one.
    let blocked = taken.iter().flat_map(|&node| column_around(node)).map(|node| (node, MAX_COST.narrowed()));
    let tolls = Tolls { nodes: blocked.collect(), ..Tolls::default() };
    let starts: Vec<Cell> = candidates.iter().map(|member| member.node).collect();
    let flow = jam.solve(&tolls, &spots, &starts, MAX_COST, solvers);

    let allowed = |step: &Step| tolls.at(step.to) == 0 && (may_break || step.work.clear.is_empty());
    let arrives = |step: &Step| flow.cost(step.to) == Cost::ZERO;
    let grounds = GroundCache::default();
    let mut descent = Descent::new(jam, &flow, &tolls, &grounds, &allowed);
    let (member, steps) = candidates
        .into_iter()
        .filter(|member| flow.cost(member.node) != Cost::CLOSED)
        .filter_map(|member| Some((member, descent.walk(member.node, arrives)?)))
        .min_by_key(|(_, steps)| steps.iter().map(|step| step.work.cost.0).sum::<u32>())?;
    Some(Diversion::new(member, Aim::BitingSpot, &steps))
}

/// Returns whether there is a breach near the prey, or a diversion that ends beside the prey.
fn is_work_under_way(jam: &Jam, prey_node: Cell) -> bool {
    let distance = |node: &Cell| (node.foot() - prey_node.foot()).length();
    let mut diversion_ends = jam.members.iter().filter_map(|member| member.diversion.last());
    jam.breaches.iter().any(|breach| distance(breach) <= jam.breach_radius)
        || diversion_ends.any(|end| distance(end) <= 2.0)
}

/// Returns the free spots around the prey, as goals for a solve. Without `may_break`, only those count that lack a
/// floor and nothing else.
fn wanted_spots(jam: &Jam, taken: &FxHashSet<Cell>, may_break: bool) -> Vec<(Cell, SlabCost)> {
    let pricer = jam.pricer();
    let lacks_only_floor = |node: Cell| {
        pricer.room(node).is_some_and(|room| room.clear.is_empty())
            && column_around(node).all(|node| pricer.standing(node).is_none())
    };
    goal::around_prey(pricer, &jam.prey)
        .into_iter()
        .filter(|&(node, _)| is_free(taken, node) && (may_break || lacks_only_floor(node)))
        .map(|(node, _)| (node, 0))
        .collect()
}

/// Returns the nearest hunters that stand waiting and could be sent.
fn candidates<'a>(jam: &'a Jam, others: &[Diversion], taken: &FxHashSet<Cell>) -> Vec<&'a Member> {
    let pricer = jam.pricer();
    let is_waiting = |member: &&Member| {
        member.idle && member.standing && others.iter().all(|other| other.hunter != member.id)
    };
    // A solve for a hunter that is hemmed in would go on to its cost ceiling.
    let can_move = |member: &&Member| {
        Move::all(pricer.profile.strides.max_drop)
            .any(|how| is_free(taken, how.from(member.node)) && pricer.price(member.node, how).is_some())
    };
    jam.members.iter().filter(is_waiting).take(MAX_CANDIDATES).filter(can_move).collect()
}

fn is_free(taken: &FxHashSet<Cell>, node: Cell) -> bool {
    column_around(node).all(|node| !taken.contains(&node))
}

fn column_around(node: Cell) -> impl Iterator<Item = Cell> {
    (-BODY_CLEARANCE_BLOCKS..=BODY_CLEARANCE_BLOCKS).map(move |y| node.above(y))
}
