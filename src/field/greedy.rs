//! The greedy walker, which heads straight for a point. Lines, sidesteps and off-screen hunters use it.

use std::ops::RangeInclusive;

use super::graph::{CORNERS, SIDES};
use super::moves::{Move, Step};
use super::stance::Pricer;
use crate::space::{Cell, Vec3};

/// A step counts as heading for a point if the cosine of the angle between them is at least this.
const MIN_HEADING_COSINE: f64 = 0.3;
/// These are the changes of height of the steps that can be taken back.
pub const GENTLE: RangeInclusive<i32> = -1..=1;

/// Lists the steps that lead nearer to a point and change height by one of `heights`. The straightest come first. Among
/// those, the level step comes first, then the step up, then the shortest drop.
pub fn steps(
    pricer: Pricer<'_>,
    node: Cell,
    point: Vec3,
    heights: RangeInclusive<i32>,
) -> impl Iterator<Item = Step> {
    let heading = (point - node.foot()).flat().unit();
    let distance = move |node: Cell| node.foot().flat_distance(point);
    // Indices below 4 are sides, and the others are corners.
    let mut directions: [(f64, usize); 8] = std::array::from_fn(|index| {
        let (dx, dz) = if index < 4 { SIDES[index] } else { CORNERS[index - 4] };
        let is_nearer = distance(node.offset(dx, 0, dz)) < distance(node);
        let cosine = if is_nearer { heading.dot(Vec3::new(dx.into(), 0.0, dz.into()).unit()) } else { 0.0 };
        (cosine, index)
    });
    directions.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (lowest, highest) = heights.into_inner();
    let moves_in_direction = move |(_, index): (f64, usize)| {
        let heights = (lowest.max(0)..=highest).chain((lowest..=highest.min(-1)).rev());
        heights.filter_map(move |dy| match (index, dy) {
            (..4, _) => Some(Move::Side { side: index, dy }),
            (_, 0) => Some(Move::Corner(index - 4)),
            _ => None,
        })
    };
    directions
        .into_iter()
        .take_while(|&(cosine, _)| cosine >= MIN_HEADING_COSINE)
        .flat_map(moves_in_direction)
        .filter_map(move |how| pricer.step(node, how))
}
