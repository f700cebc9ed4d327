//! A path along an obstacle that the hunter cannot break.

use crate::body::reason::PathSource;
use crate::body::view::HunterView;
use crate::field::graph::SIDES;
use crate::field::greedy::{self, GENTLE};
use crate::field::stance::Pricer;
use crate::nav::corridor::Corridor;
use crate::nav::path::Path;
use crate::nav::{NavState, Shared, Situation};
use crate::space::{Cell, Vec3};

/// Leads a stuck hunter along what stands before it, and one step past the nearer end. The path never goes backward,
/// so a hollow defeats it.
pub fn along_obstacle<'a>(
    _: &mut NavState,
    here: &Situation<'a>,
    _: &mut Shared<'a>,
) -> Option<Corridor<'a>> {
    if !here.stuck {
        return None;
    }
    let HunterView { node, body, pricer, .. } = here.view;
    let profile = pricer.profile.strolling();
    let pricer = Pricer { profile: &profile, ..pricer };
    let distance = |side: usize| beside(node, side).flat_distance(here.goal);
    let ahead = (0..4).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))?;
    // Between two ends that are equally near, neighbours choose differently.
    let turns = if body.id.0.is_multiple_of(2) { [1, 3] } else { [3, 1] };
    let max_steps = here.options.route_slide_blocks as usize;
    let paths =
        turns.into_iter().filter_map(|turn| slide(pricer, node, (ahead + turn) % 4, ahead, max_steps));
    let nodes = paths.min_by_key(Vec::len)?;
    Some(Corridor::along_path(Box::new(Path::new(PathSource::Slide, nodes, profile))))
}

/// Walks toward `side` until a step toward `ahead` is possible. Both are indices of [`SIDES`].
fn slide(pricer: Pricer<'_>, start: Cell, side: usize, ahead: usize, max_steps: usize) -> Option<Vec<Cell>> {
    let step = |from, side| Some(greedy::steps(pricer, from, beside(from, side), GENTLE).next()?.to);
    let mut nodes = vec![start];
    let mut node = start;
    for _ in 0..max_steps {
        node = step(node, side)?;
        nodes.push(node);
        if let Some(past_end) = step(node, ahead) {
            nodes.push(past_end);
            return Some(nodes);
        }
    }
    None
}

fn beside(node: Cell, side: usize) -> Vec3 {
    let (dx, dz) = SIDES[side];
    node.offset(dx, 0, dz).foot()
}
