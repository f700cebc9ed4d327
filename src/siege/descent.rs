//! The local rules for getting down. A walk or a short fall has been tried before these.

use super::local::{Bearing, Detour, sides_toward};
use crate::config::Options;
use crate::field::flood::Flood;
use crate::field::moves::{Move, Step};
use crate::field::stance::{Footing, Pricer, Stance, Work};
use crate::space::Cell;
use crate::steer::Walker;
use crate::terrain::WHOLE;

/// How many nodes are looked at for a staircase: those within about 10 steps on open ground.
const STAIR_SEARCH: usize = 250;

/// In order of preference: stairs that are there, a safe shaft, and stairs built over the void.
pub fn step(walker: &Walker<'_>, bearing: &Bearing, detour: &mut Detour, options: &Options) -> Option<Step> {
    if walker.node.foot().y - bearing.target.y < options.descend_threshold {
        return None;
    }
    detour.descending = true;
    let overhead = bearing.target.flat_distance(walker.body.at) <= options.descend_directly_below_radius;
    carved_stairs(walker, bearing, detour)
        .or_else(|| shaft(walker))
        .or_else(|| overhead.then(|| plunge(walker)).flatten())
        .or_else(|| built_stairs(walker, bearing))
}

fn carved_stairs(walker: &Walker<'_>, bearing: &Bearing, detour: &mut Detour) -> Option<Step> {
    let (node, profile) = (walker.node, walker.pricer.profile.strolling());
    let pricer = Pricer { profile: &profile, ..walker.pricer };
    let flood = Flood::within(pricer, node, STAIR_SEARCH, |_| true, |step| step.to.y <= step.from.y);
    let left =
        |end: &&Cell| (end.y.max(bearing.target.cell().y), (end.foot() - bearing.target).length() as i32);
    let end = flood.nodes().iter().filter(|end| end.y < node.y).min_by_key(left)?;
    detour.moves.extend(flood.way_back(*end));
    pricer.step(node, detour.moves.last()?.1)
}

/// Digs the floor if there is ground within a safe fall below it.
fn shaft(walker: &Walker<'_>) -> Option<Step> {
    let mut steps = (1..=walker.pricer.profile.strides.max_drop)
        .filter_map(|depth| walker.pricer.step(walker.node, Move::Sink(depth)));
    steps.find(|step| step.work.place.is_none())
}

/// Digs the last block over a void, to follow a target that is straight below.
fn plunge(walker: &Walker<'_>) -> Option<Step> {
    let (from, to) = (walker.node, walker.node.below(1));
    let floor = Some(walker.pricer.terrain.block(to)).filter(|floor| floor.core)?;
    let mut work = Work::ending_in(Stance { feet: to.y * WHOLE, footing: Footing::Floor }, 0_u32);
    walker.pricer.clear(&mut work, to, floor)?;
    Some(Step { from, to, how: Move::Sink(1), work })
}

fn built_stairs(walker: &Walker<'_>, bearing: &Bearing) -> Option<Step> {
    let sides = sides_toward(walker.node, bearing.heading);
    sides
        .filter_map(|side| walker.pricer.step(walker.node, Move::Side { side, dy: -1 }))
        .find(|step| step.work.place.is_some())
}
