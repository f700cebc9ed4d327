//! Parallel Bellman-Ford over slabs, run only where the front is.
//!
//! The front is the set of nodes that have got cheaper and have not passed that on yet. Threads take turns at the
//! cheapest columns. A turn relaxes those of the column's slabs that lie in one bucket, which is a range of costs,
//! and then mails the column's borders to the columns around it. Costs only fall, toward one fixed point, so
//! neither the order of turns nor the number of threads can change the result.

mod border;
mod column;
mod front;
mod queue;
mod tile;

use parking_lot::Mutex;
use rayon::Scope;

use super::finish::finish;
use super::lanes::{Instructions, Lanes, Vectorised};
use super::update::WarmStart;
use super::{CostColumn, Problem, Solution};
use border::Outbox;
use front::{ColumnLock, Front};

/// Solves on up to `threads` threads of the rayon pool that the caller is on.
pub fn solve(problem: &Problem<'_>, instructions: Instructions, threads: usize) -> Solution {
    let front = Front::new(problem, threads, Vec::new(), None, problem.starts());
    finish(problem, search(front, instructions, threads))
}

/// Continues from an earlier solution, with the same result as [`solve`]. Returns `None` if the hunters now need
/// costs that lie past the earlier horizon.
pub fn update(
    problem: &Problem<'_>,
    WarmStart { costs, offers }: WarmStart,
    instructions: Instructions,
    threads: usize,
) -> Option<Solution> {
    // Nothing is known of what lies past the old bound.
    let known = Problem { ceiling: problem.ceiling.min(costs.bound), ..*problem };
    let front = Front::new(&known, threads, costs.columns, Some(&costs.horizon), offers.into_iter());
    let updated = finish(problem, search(front, instructions, threads));
    if !costs.horizon.covers(&updated.horizon) {
        return None;
    }
    Some(updated)
}

fn search(front: Front<'_>, instructions: Instructions, threads: usize) -> Vec<CostColumn> {
    let search = CpuSolve { front: Mutex::new(front), instructions };
    if threads > 1 {
        rayon::in_place_scope(|scope| search.work(Some(scope)));
    } else {
        search.work(None);
    }
    search.front.into_inner().into_costs()
}

struct CpuSolve<'a> {
    front: Mutex<Front<'a>>,
    instructions: Instructions,
}

impl CpuSolve<'_> {
    /// Takes turns until none is free. No thread ever waits: a thread that sees a free turn starts another worker.
    fn work<'s>(&'s self, scope: Option<&Scope<'s>>) {
        let mut outbox = Outbox::default();
        let mut last_turn = None;
        loop {
            let mut front = self.front.lock();
            let Some(mut turn) = front.next_turn(last_turn.take(), &mut outbox) else { return };
            let needs_another_worker = front.claim_idle_thread();
            drop(front);
            if needs_another_worker && let Some(scope) = scope {
                scope.spawn(|scope| self.work(Some(scope)));
            }
            self.instructions.run((&mut turn, &mut outbox));
            last_turn = Some(turn);
        }
    }
}

impl Vectorised for (&mut ColumnLock<'_>, &mut Outbox) {
    fn run(self, lanes: impl Lanes) {
        let (turn, outbox) = self;
        turn.take_turn(lanes, outbox);
    }
}
