//! The local rules, for a hunter that has no volume field to follow: walk toward the goal, and once stuck
//! climb, descend, break or bridge.

use super::greedy;
use super::navigator::{NavState, Next, PathSource, Proposal, Sidestep, Situation};
use crate::body::reason::Adjustment;
use crate::body::view::HunterView;
use crate::field::Cost;
use crate::field::flow::Flow;
use crate::field::moves::{Move, Step};
use crate::field::search::Search;
use crate::field::stance::{Footing, Pricer, Stance, Work};
use crate::space::{Cell, Vec3};
use crate::terrain::WHOLE;

/// Nodes that are looked at for a way round, which are those within about 12 steps along a wall, and for a staircase.
const WAY_ROUND: usize = 180;
const STAIRS: usize = 250;
const STRAIGHT: PathSource = PathSource::Local;

/// With a plane field it heads for that field's next column.
pub fn follow<'a>(nav: &mut NavState, plane: Option<&'a Flow>, here: &Situation<'_>) -> Proposal<'a> {
    let HunterView { node, pricer, .. } = here.view;
    let column = |flow: &Flow| flow.next_column(Pricer { profile: &flow.projection.profile, ..pricer }, node);
    let heading = plane.and_then(column).map_or(here.goal, Cell::foot);
    let mut profile = pricer.profile.wading();
    if here.is_on_plane() {
        // The plane knows water only as its own classifier does.
        profile.deep_water = i32::MAX;
    }
    if pricer.terrain.is_protected(here.goal.cell()) {
        // The rules cannot tell that a claim is shut, and would dig a crater along its border.
        profile = profile.without_edits();
    }
    let here = &Situation {
        view: HunterView { pricer: Pricer { profile: &profile, ..pricer }, ..here.view },
        ..*here
    };
    let far_below = node.foot().y - here.goal.y >= here.options.descend_threshold;
    nav.descending &= far_below;
    // It does not climb back out of its own descent.
    let heights = *greedy::safe_heights(here).start()..=i32::from(!nav.descending);
    match (greedy::toward(here, heading, heights), plane) {
        (Some(Next::Walk(step, _)), Some(flow)) => {
            (PathSource::Plane, Next::Walk(step, Sidestep::Downhill(flow)))
        }
        (Some(next), _) => (STRAIGHT, next),
        (None, _) => {
            let mut rules = || {
                (climb(here).map(work))
                    .or_else(|| far_below.then(|| descend(nav, heading, here))?)
                    .or_else(|| go_on(nav, heading, here))
            };
            here.stuck.then(&mut rules).flatten().unwrap_or((STRAIGHT, Next::Wait(Adjustment::NoStep)))
        }
    }
}

fn work(step: Step) -> Proposal<'static> {
    (STRAIGHT, Next::Work(step))
}

fn climb(here: &Situation<'_>) -> Option<Step> {
    let (HunterView { node, pricer, body, .. }, goal, options) = (here.view, here.goal, here.options);
    let wanted = here.alert
        && goal.y - node.foot().y >= options.climb_threshold
        && goal.flat_distance(body.at) <= options.climb_horiz_radius;
    // A pillar that would end below a bite is not begun.
    (wanted && pricer.is_below_cap(Cell { y: goal.cell().y - 2, ..node }))
        .then(|| pricer.step(node, Move::Rise))?
}

/// In order of preference: stairs that are there, a safe shaft, a plunge, and stairs built over the void.
fn descend(nav: &mut NavState, heading: Vec3, here: &Situation<'_>) -> Option<Proposal<'static>> {
    let HunterView { node, pricer, body, .. } = here.view;
    nav.descending = true;
    let left = |end: &Cell| (end.y.max(here.goal.cell().y), (end.foot() - here.goal).length() as i32);
    let lowest = |ends: &Search| ends.nodes().filter(|end| end.y < node.y).min_by_key(left);
    let overhead = here.goal.flat_distance(body.at) <= here.options.descend_directly_below_radius;
    let mut shafts =
        (1..=pricer.profile.strides.max_drop).filter_map(|depth| pricer.step(node, Move::Sink(depth)));
    nav.search_path(STRAIGHT, STAIRS, |from, to| to.y <= from.y, lowest, here).or_else(|| {
        (shafts.find(|step| step.work.place.is_none()))
            .or_else(|| overhead.then(|| plunge(pricer, node))?)
            .or_else(|| greedy::steps(pricer, node, heading, -1..=-1).find(|step| step.work.place.is_some()))
            .map(work)
    })
}

/// Digs the last block over a void, to follow a goal that is straight below.
fn plunge(pricer: Pricer<'_>, from: Cell) -> Option<Step> {
    let to = from.below(1);
    let floor = Some(pricer.terrain.block(to)).filter(|floor| floor.core)?;
    let mut work = Work::ending_in(Stance { feet: to.y * WHOLE, footing: Footing::Floor }, Cost::ZERO);
    pricer.clear(&mut work, to, floor)?;
    Some(Step { from, to, how: Move::Sink(1), work })
}

/// Breaks or bridges, unless a hole, a bridge or the end of the obstacle is within a few steps.
fn go_on(nav: &mut NavState, heading: Vec3, here: &Situation<'_>) -> Option<Proposal<'static>> {
    let (node, left) = (here.view.node, |node: Cell| (here.goal - node.foot()).length());
    let through = |dy| greedy::steps(here.view.pricer, node, heading, dy..=dy).next();
    // A step up that lacks only its headroom is cheaper than a tunnel.
    let steps = [through(0), through(1).filter(|step| step.work.place.is_none())];
    let forward = steps.into_iter().flatten().min_by_key(|step| step.work.cost)?;
    let nearer = |ends: &Search| ends.nodes().find(|&end| left(end) < left(node) - 1.5);
    let way_round = || nav.search_path(STRAIGHT, WAY_ROUND, |_, to| to.y.abs_diff(node.y) <= 1, nearer, here);
    here.work.is_none_or(|(from, _)| from != node).then(way_round).flatten().or(Some(work(forward)))
}
