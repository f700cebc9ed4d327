//! How many rounds the host enqueues before it reads the status again. A round too many is a launch that finds nothing
//! to do, and a round too few is one more wait. Neither changes the result.

use crate::field::solve::Problem;
use crate::field::solve::extent::Extent;

/// A front takes this many rounds to cross a section from top to bottom.
const SECTION_ROUNDS: u32 = 16;
/// On hilly ground a front takes this many rounds, plus one for every [`BLOCKS_PER_ROUND`] to its farthest hunter.
const NEAR_ROUNDS: u32 = 20;
const BLOCKS_PER_ROUND: u32 = 3;
/// A batch is limited, because other solves wait for the device while it runs.
const MOST_ROUNDS: u32 = 256;

/// Returns the number of rounds in the first batch, which should be enough for the whole solve.
pub fn first(problem: &Problem<'_>, extent: &Extent) -> u32 {
    // A path may go down through all the levels and up again.
    let whole_box = (2 * extent.levels + extent.wide + extent.deep) as u32;
    let to_hunters = rounds_to_farthest_hunter(problem).unwrap_or(whole_box);
    to_hunters.min(whole_box).clamp(1, MOST_ROUNDS)
}

fn rounds_to_farthest_hunter(problem: &Problem<'_>) -> Option<u32> {
    let &(goal, _) = problem.goals.first()?;
    let hunters = problem.hunters.iter().filter(|&&hunter| problem.bounds.contains(hunter));
    let rounds = hunters.map(|at| {
        let flat_blocks = at.x.abs_diff(goal.x).max(at.z.abs_diff(goal.z));
        flat_blocks / BLOCKS_PER_ROUND + at.y.abs_diff(goal.y) / 2
    });
    Some(rounds.max()?.saturating_add(NEAR_ROUNDS))
}

/// Returns the number of rounds in the next batch, after `batches` batches that had `rounds` rounds in all.
pub fn next(batches: usize, rounds: u32, brings_sections: bool) -> u32 {
    let more = match batches {
        // The first guess is seldom far out. If the second guess is too low as well, the need could be any size.
        1 => rounds / 2,
        // A front that still lacks sections may stall again.
        _ if brings_sections => rounds.min(3 * SECTION_ROUNDS),
        _ => 3 * rounds,
    };
    more.clamp(SECTION_ROUNDS, MOST_ROUNDS)
}
