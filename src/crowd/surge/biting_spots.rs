//! Who goes to a place from which a bite would land, and makes it if need be.

use rustc_hash::FxHashSet;

use super::jam::{Aim, Diversion, Jam, Member};
use crate::field::graph::SlabCost;
use crate::field::moves::{Move, Step};
use crate::field::solve::Solvers;
use crate::field::tolls::Tolls;
use crate::field::{Cost, goal};
use crate::space::Cell;

/// Prey with this many at it is surrounded, and no block is broken to add another.
const SURROUNDED: usize = 4;
/// The most that getting to a place may cost: a dozen blocks to lay, or three columns of stone to dig.
const DEAREST: Cost = Cost(1500);
/// So many of the nearest are considered.
const CANDIDATES: usize = 24;

/// One at a time, and only once the prey has been reached. `others` are the plan's diversions so far.
pub fn plan(jam: &Jam, others: &[Diversion], solvers: &Solvers) -> Option<Diversion> {
    let (pricer, own) = (jam.pricer(), goal::node_at(jam.prey.at));
    let within = |blocks: f64| move |node: &Cell| (node.foot() - own.foot()).length() <= blocks;
    let biters = jam.members.iter().filter(|member| member.biting).count();
    let busy = jam.breaches.iter().any(within(jam.breach_radius))
        || jam.members.iter().filter_map(|member| member.diversion.last()).any(within(2.0));
    (biters > 0 && !busy).then_some(())?;

    let taken: FxHashSet<Cell> = jam.members.iter().map(|member| member.node).chain([own]).collect();
    let is_free = |node: Cell| (-2..=2).all(|y| !taken.contains(&node.above(y)));
    let may_break = biters < SURROUNDED;
    let is_wanted = |node: Cell| {
        let lacks_floor = || (-2..=2).all(|y| pricer.standing(node.above(y)).is_none());
        is_free(node)
            && (may_break || (pricer.room(node).is_some_and(|room| room.clear.is_empty()) && lacks_floor()))
    };
    let places = goal::around_prey(pricer, &jam.prey).into_iter().filter(|&(node, _)| is_wanted(node));
    let places: Vec<(Cell, SlabCost)> = places.map(|(node, _)| (node, 0)).collect();
    let waiting = jam.members.iter().filter(|member| {
        member.idle && member.standing && others.iter().all(|other| other.hunter != member.id)
    });
    // A search for one that is hemmed in would go on to its ceiling.
    let can_move = |member: &&Member| {
        Move::all(pricer.profile.strides.max_drop)
            .any(|how| is_free(how.from(member.node)) && pricer.price(member.node, how).is_some())
    };
    let waiting: Vec<_> = waiting.take(CANDIDATES).filter(can_move).collect();
    (!places.is_empty() && !waiting.is_empty()).then_some(())?;

    // Nothing leads through a body, nor just over or under one.
    let bodies = taken.iter().flat_map(|node| (-2..=2).map(|y| (node.above(y), DEAREST.narrowed())));
    let tolls = Tolls { nodes: bodies.collect(), ..Tolls::default() };
    let flow = jam.solve(
        &tolls,
        &places,
        &Vec::from_iter(waiting.iter().map(|member| member.node)),
        DEAREST,
        solvers,
    );
    let allowed = |step: &Step| tolls.at(step.to) == 0 && (may_break || step.work.clear.is_empty());
    let ways =
        waiting.into_iter().filter(|member| flow.cost(member.node) != Cost::CLOSED).filter_map(|member| {
            let steps =
                jam.descend((&flow, &tolls), member.node, allowed, |step| flow.cost(step.to) == Cost::ZERO)?;
            Some((member, steps))
        });
    let (member, steps) =
        ways.min_by_key(|(_, steps)| steps.iter().map(|step| step.work.cost.0).sum::<u32>())?;
    Some(Diversion::new(member, Aim::BitingSpot, &steps))
}
