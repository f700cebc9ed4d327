//! The one greedy walker: straight at a point, by the step that heads for it most nearly.

use std::ops::RangeInclusive;

use super::navigator::{Next, Sidestep, Situation};
use crate::action::walk::{self, RUN_STOP_BLOCKS};
use crate::field::graph::{CORNERS, SIDES};
use crate::field::moves::{Move, Step};
use crate::field::stance::Pricer;
use crate::space::{Cell, Vec3};
use crate::terrain::Flag;

/// The cosine of the widest angle at which a step still counts as toward a point.
const TOWARD: f64 = 0.3;
/// Blocks that a hunter without a field runs at a time.
pub const STRETCH: f64 = 4.0;
/// The heights of the steps that can be taken back.
pub const GENTLE: RangeInclusive<i32> = -1..=1;

/// The steps that lead nearer to a point and change height by one of `heights`: the straightest first, and of those
/// the level one, the one up and the least drop.
pub fn steps(
    pricer: Pricer<'_>,
    node: Cell,
    point: Vec3,
    heights: RangeInclusive<i32>,
) -> impl Iterator<Item = Step> {
    let (way, left) =
        ((point - node.foot()).flat().unit(), move |node: Cell| node.foot().flat_distance(point));
    let mut directions: [(f64, usize); 8] = std::array::from_fn(|index| {
        let (dx, dz) = if index < 4 { SIDES[index] } else { CORNERS[index - 4] };
        let nearer = left(node.offset(dx, 0, dz)) < left(node);
        (if nearer { way.dot(Vec3::new(dx.into(), 0.0, dz.into()).unit()) } else { 0.0 }, index)
    });
    directions.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (lowest, highest) = heights.into_inner();
    let moves =
        directions.into_iter().take_while(|&(cosine, _)| cosine >= TOWARD).flat_map(move |(_, side)| {
            let heights = (lowest.max(0)..=highest).chain((lowest..=highest.min(-1)).rev());
            heights.filter_map(move |dy| {
                if side < 4 {
                    Some(Move::Side { side, dy })
                } else {
                    (dy == 0).then_some(Move::Corner(side - 4))
                }
            })
        });
    moves.filter_map(move |how| pricer.step(node, how))
}

/// A run or a step toward a point, with no edit.
pub fn toward(here: &Situation<'_>, point: Vec3, heights: RangeInclusive<i32>) -> Option<Next<'static>> {
    let (view, at) = (&here.view, here.view.body.at);
    let way = (point - at).flat();
    let kept = walk::keep_running(view, here.previous)
        .filter(|run| run.heading(at).is_some_and(|heading| heading.dot(way.unit()) > 0.9));
    let run = || walk::run_to(view, at + way.unit() * way.length().min(STRETCH), RUN_STOP_BLOCKS);
    kept.or_else(|| run().filter(|run| run.moving)).map(Next::Go).or_else(|| {
        let pricer = Pricer { profile: &view.pricer.profile.strolling(), ..view.pricer };
        Some(Next::Walk(steps(pricer, view.node, point, heights).next()?, Sidestep::Toward(point)))
    })
}

/// Any safe drop, except off its own pillar or bridge while its goal is not below it.
pub fn safe_heights(here: &Situation<'_>) -> RangeInclusive<i32> {
    let (node, pricer) = (here.view.node, here.view.pricer);
    let stays_up = pricer.terrain.mark(node.below(1)).has(Flag::Placed) && here.goal.y - node.foot().y > -0.5;
    (if stays_up { 0 } else { -pricer.profile.strides.max_drop })..=1
}
