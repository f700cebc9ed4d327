//! Parallel Bellman-Ford over slabs, run only where the front is.
//!
//! Threads take turns at the cheapest columns. A turn relaxes the column's slabs of one cost bucket and
//! mails its borders to the columns around. Costs only fall, toward one fixed point, so neither the order
//! of turns nor the number of threads can change the result.

mod border;
mod column;
mod front;
mod queue;
mod tile;

use parking_lot::Mutex;
use rayon::Scope;

use super::finish::finish;
use super::lanes::{Instructions, Lanes, Vectorised};
use super::repair::WarmStart;
use super::{CostColumn, Problem, Solution};
use border::Outbox;
use front::{ColumnLock, Front};

/// Solves on up to `threads` threads of the rayon pool that the caller is on.
pub fn solve(problem: &Problem<'_>, instructions: Instructions, threads: usize) -> Solution {
    let front = Front::new(problem, threads, Vec::new(), None, problem.starts());
    finish(problem, search(front, instructions, threads))
}

/// The same solution from an earlier one, unless the hunters have come to lie past its horizon.
pub fn repair(
    problem: &Problem<'_>,
    WarmStart { costs, offers }: WarmStart,
    instructions: Instructions,
    threads: usize,
) -> Option<Solution> {
    // Nothing is known of what lies past the old bound.
    let known = Problem { ceiling: problem.ceiling.min(costs.bound), ..*problem };
    let front = Front::new(&known, threads, costs.columns, Some(&costs.horizon), offers.into_iter());
    Some(finish(problem, search(front, instructions, threads)))
        .filter(|mended| costs.horizon.covers(&mended.horizon))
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
    /// Takes turns until none is free. Nobody waits: whoever finds more turns than workers calls another.
    fn work<'s>(&'s self, scope: Option<&Scope<'s>>) {
        let mut outbox = Outbox::default();
        let mut last = None;
        loop {
            let mut front = self.front.lock();
            let Some(mut turn) = front.next_turn(last.take(), &mut outbox) else { return };
            let call = front.enlist();
            drop(front);
            if call && let Some(scope) = scope {
                scope.spawn(|scope| self.work(Some(scope)));
            }
            self.instructions.run((&mut turn, &mut outbox));
            last = Some(turn);
        }
    }
}

impl Vectorised for (&mut ColumnLock<'_>, &mut Outbox) {
    fn run(self, lanes: impl Lanes) {
        self.0.take(lanes, self.1);
    }
}
