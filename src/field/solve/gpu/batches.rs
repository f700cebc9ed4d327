//! How many rounds the host enqueues before it looks again. A round too many is a launch that finds nothing
//! to do, and a round too few is one more wait. Neither changes the result.

use crate::field::solve::Problem;
use crate::field::solve::extent::Extent;

/// The rounds in which a front crosses a section from top to bottom.
const SECTION_ROUNDS: u32 = 16;
/// On hilly ground a front takes these rounds, and one more for every so many blocks to its farthest hunter.
const NEAR_ROUNDS: u32 = 20;
const BLOCKS_PER_ROUND: u32 = 3;
/// Other solves wait for the device during a batch.
const MOST_ROUNDS: u32 = 256;

/// The rounds of the first batch, which should be the whole solve.
pub fn first(problem: &Problem<'_>, extent: &Extent) -> u32 {
    // A way may go down through all the levels and up again.
    let whole_box = (2 * extent.levels + extent.wide + extent.deep) as u32;
    let hunters = problem.hunters.iter().filter(|&&hunter| problem.bounds.contains(hunter));
    let to_hunters = problem.goals.first().and_then(|&(goal, _)| {
        let rounds = hunters.map(|at| {
            at.x.abs_diff(goal.x).max(at.z.abs_diff(goal.z)) / BLOCKS_PER_ROUND + at.y.abs_diff(goal.y) / 2
        });
        Some(rounds.max()?.saturating_add(NEAR_ROUNDS))
    });
    to_hunters.unwrap_or(whole_box).min(whole_box).clamp(1, MOST_ROUNDS)
}

/// The rounds of the next batch, after `batches` with `rounds` in all. It may bring new sections.
pub fn next(batches: usize, rounds: u32, brings_sections: bool) -> u32 {
    let more = match batches {
        // The first guess is seldom far out. If the second is too, nothing is known.
        1 => rounds / 2,
        // A front that still lacks sections may stall again.
        _ if brings_sections => rounds.min(3 * SECTION_ROUNDS),
        _ => 3 * rounds,
    };
    more.clamp(SECTION_ROUNDS, MOST_ROUNDS)
}
