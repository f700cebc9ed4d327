//! Explains a hunter's command for `/horde inspect`, the trace and the replay.
//!
//! Details that take work to find, such as the length of a queue, are looked up here and not while hunters decide.

use super::hunter::Hunter;
use super::wording::{self, Clause};
use crate::action::breach::Breaches;
use crate::body::command::{Command, Gait, Task};
use crate::body::occupancy::Occupancy;
use crate::body::reason::Adjustment;
use crate::contract::{TICKS_PER_SECOND, Tick};
use crate::crowd::surge::{ChangeOfApproach, Tactic};
use crate::space::Cell;

/// A queue is followed for at most this many nodes.
const MAX_QUEUE_NODES: usize = 200;

/// Returns the clauses of a hunter's reason: its rule, then what adjusted its command or what its step needs.
pub fn explain(hunter: &Hunter, crowd: &Occupancy, breaches: &Breaches) -> Vec<Clause> {
    if hunter.intent.is_none() {
        let clause = if hunter.released.is_some() { wording::fell_behind() } else { wording::no_intent() };
        return vec![clause];
    }
    let command = &hunter.command;
    let node = hunter.node().unwrap_or(hunter.body.at.cell());
    let cell = command.work().or(command.next).unwrap_or(node);
    let detail = match command.reason.adjustment {
        Some(Adjustment::Queue) => Some(describe_queue(node, cell, crowd, breaches)),
        Some(adjustment) => Some(wording::of_adjustment(adjustment, cell)),
        None => describe_step(command),
    };
    let rule = wording::of_rule(command.reason.rule, hunter.prey().is_some());
    let mut clauses = vec![if hunter.duty.is_retreat() { wording::retreat() } else { rule }];
    clauses.extend(detail);
    if command.reason.jumps_because_stuck {
        clauses.push(wording::stuck());
    }
    clauses
}

/// Returns the clauses that say when, how and why the horde changed its approach.
pub fn explain_change(change: ChangeOfApproach, now: Tick) -> Vec<Clause> {
    let seconds = (now.since(change.tick) / TICKS_PER_SECOND) as u32;
    let tactic = match change.tactic {
        Tactic::Surround { sides: 1 } => wording::attacks_together().with_count(seconds),
        Tactic::Surround { sides } => wording::surrounds().with_count(seconds).with_count(sides),
        Tactic::Undermine => wording::goes_for_footing().with_count(seconds),
    };
    let score = change.score;
    vec![tactic, wording::score().with_count(score.blows).with_count(score.deaths).with_count(score.bites())]
}

/// Says what the next step needs, if that is more than walking.
fn describe_step(command: &Command) -> Option<Clause> {
    match (command.task, command.gait) {
        (Some(Task::Dig(block, _)), _) => Some(wording::digs().with_cell(block)),
        (Some(Task::Bridge(floor)), _) => Some(wording::bridges().with_cell(floor)),
        (Some(Task::Pillar(cell)), _) => Some(wording::pillars().with_cell(cell)),
        (Some(Task::Clamber(_)), _) => Some(wording::clambers()),
        (_, Gait::Climb) => Some(wording::climbs()),
        (_, Gait::Swim) => Some(wording::swims()),
        _ => None,
    }
}

/// Describes the queue of a hunter at `node` that waits to enter `next`.
fn describe_queue(node: Cell, next: Cell, crowd: &Occupancy, breaches: &Breaches) -> Clause {
    let queue = nodes_ahead(node, next, crowd);
    let Some(&head) = queue.last() else { return wording::of_adjustment(Adjustment::Queue, next) };
    let ahead: u32 = queue.iter().map(|&node| u32::from(crowd.at(node).present)).sum();
    match (breaches.block_in_reach_of(head), ahead) {
        (Some(block), 1) => wording::breach_queue_of_one().with_cell(block),
        (Some(block), _) => wording::breach_queue().with_count(ahead).with_cell(block),
        (None, 1) => wording::queue_of_one().with_cell(head),
        (None, _) => wording::queue().with_count(ahead).with_cell(head),
    }
}

/// Follows who waits for whom, and returns the occupied nodes up to the head of the queue. Hunters may wait for each
/// other in a circle.
fn nodes_ahead(start: Cell, mut next: Cell, crowd: &Occupancy) -> Vec<Cell> {
    let mut nodes = Vec::new();
    while next != start && !nodes.contains(&next) && nodes.len() < MAX_QUEUE_NODES {
        let Some(occupant) = crowd.first(next) else { break };
        nodes.push(next);
        let Some(following) = occupant.next else { break };
        next = following;
    }
    nodes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::body::occupancy::Occupant;

    /// Describes the queue of a hunter at x = 0. Each pair says where another stands and which x it waits to enter.
    fn queue_behind(others: &[(i32, Option<i32>)]) -> String {
        let at = |x| Cell::new(x, 64, 0);
        let mut crowd = Occupancy::default();
        for (index, &(x, next)) in (0..).zip(others) {
            crowd.set(Some(at(x)), Occupant { index, next: next.map(at), ..Occupant::default() });
        }
        Clause::join(&[describe_queue(at(0), at(1), &crowd, &Breaches::default())])
    }

    #[test]
    fn a_queue_counts_everyone_up_to_its_head() {
        assert_eq!(queue_behind(&[]), "it waits for its turn to enter 1 64 0");
        assert_eq!(
            queue_behind(&[(1, Some(2)), (2, None), (2, None), (3, None)]),
            "it is queueing behind 3 others, of which the first is at 2 64 0"
        );
    }

    #[test]
    fn hunters_that_wait_for_each_other_are_counted_once() {
        assert_eq!(queue_behind(&[(0, Some(1)), (1, Some(0))]), "it is queueing behind the zombie at 1 64 0");
        assert_eq!(
            queue_behind(&[(1, Some(2)), (2, Some(1))]),
            "it is queueing behind 2 others, of which the first is at 2 64 0"
        );
    }
}
