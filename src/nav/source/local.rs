//! The local rules, for a hunter that has no volume field to follow. It walks toward its goal, and once it is stuck it
//! climbs, descends, digs or bridges.

use super::line::{self, Line};
use crate::body::reason::PathSource;
use crate::body::view::HunterView;
use crate::field::flow::Flow;
use crate::field::moves::{Move, Step};
use crate::field::profile::Profile;
use crate::field::search::Search;
use crate::field::stance::{Footing, Pricer, Stance, Work};
use crate::field::{Cost, FieldAnswer, greedy};
use crate::nav::corridor::{Corridor, Leeway, Nodes};
use crate::nav::path::Path;
use crate::nav::{NavState, Shared, Situation};
use crate::space::{Cell, Vec3};
use crate::terrain::WHOLE;

/// A search for a path round an obstacle looks at this many nodes, which is about 12 steps along a wall.
const DETOUR_SEARCH_NODES: usize = 180;
/// A path round an obstacle must end this much nearer to the goal.
const MIN_DETOUR_GAIN_BLOCKS: f64 = 1.5;
/// A search for a staircase looks at this many nodes.
const STAIR_SEARCH_NODES: usize = 250;

/// Leads straight at the goal, or at the next column of the plane field.
pub fn walk<'a>(nav: &mut NavState, here: &Situation<'a>, _: &mut Shared<'a>) -> Option<Corridor<'a>> {
    nav.descending &= is_goal_far_below(here);
    let profile = local_profile(here);
    // The hunter does not climb back out of its own descent.
    let max_rise = if nav.descending { 0 } else { 1 };
    let line = Line::new(heading(here), -line::safe_drop(here, &profile)..=max_rise, &profile);
    Some(match plane(here) {
        Some(flow) => {
            Corridor { leeway: Leeway::Downhill(flow), ..Corridor::along_line(PathSource::Plane, line) }
        }
        None => Corridor::along_line(PathSource::Local, line),
    })
}

/// Leads a stuck hunter up, down, round or through whatever stops it.
pub fn overcome<'a>(nav: &mut NavState, here: &Situation<'a>, _: &mut Shared<'a>) -> Option<Corridor<'a>> {
    if !here.stuck {
        return None;
    }
    let profile = local_profile(here);
    let view = HunterView { pricer: Pricer { profile: &profile, ..here.view.pricer }, ..here.view };
    let here = &Situation { view, ..*here };
    if let Some(step) = climb(here) {
        return Some(one_step(step));
    }
    if is_goal_far_below(here) {
        nav.descending = true;
        if let Some(corridor) = descend(here) {
            return Some(corridor);
        }
    }
    go_on(here)
}

fn plane<'a>(here: &Situation<'a>) -> Option<&'a Flow> {
    if let FieldAnswer::Way(flow) = here.answer { Some(flow) } else { None }
}

fn heading(here: &Situation<'_>) -> Vec3 {
    let HunterView { node, pricer, .. } = here.view;
    let next_column =
        |flow: &Flow| flow.next_column(Pricer { profile: &flow.projection.profile, ..pricer }, node);
    plane(here).and_then(next_column).map_or(here.goal, Cell::foot)
}

fn local_profile(here: &Situation<'_>) -> Profile {
    let pricer = here.view.pricer;
    let mut profile = pricer.profile.wading();
    if here.is_on_plane() {
        // The plane knows water only as its own classifier does.
        profile.deep_water = i32::MAX;
    }
    if pricer.terrain.is_protected(here.goal.cell()) {
        // The rules cannot tell that a claim is shut, and would dig a crater along its border.
        profile = profile.without_edits();
    }
    profile
}

fn is_goal_far_below(here: &Situation<'_>) -> bool {
    here.view.node.foot().y - here.goal.y >= here.options.descend_threshold
}

fn one_step<'a>(step: Step) -> Corridor<'a> {
    Corridor::new(PathSource::Local, Nodes::Step(step))
}

fn climb(here: &Situation<'_>) -> Option<Step> {
    let HunterView { node, pricer, body, options, .. } = here.view;
    let goal = here.goal;
    let is_goal_overhead = goal.y - node.foot().y >= options.climb_threshold
        && goal.flat_distance(body.at) <= options.climb_horiz_radius;
    if !here.alert || !is_goal_overhead {
        return None;
    }
    // A pillar that would end too low for a bite is not begun.
    if !pricer.is_below_cap(Cell { y: goal.cell().y - 2, ..node }) {
        return None;
    }
    pricer.step(node, Move::Rise)
}

/// Tries, in order: stairs that exist, a safe shaft, a fall through the floor, and stairs built over the void.
fn descend<'a>(here: &Situation<'_>) -> Option<Corridor<'a>> {
    let HunterView { node, pricer, body, .. } = here.view;
    let remaining = |end: &Cell| (end.y.max(here.goal.cell().y), (end.foot() - here.goal).length() as i32);
    let lowest = |ends: &Search| ends.nodes().filter(|end| end.y < node.y).min_by_key(remaining);
    let never_up = |from: Cell, to: Cell| to.y <= from.y;
    if let Some(stairs) = Path::search(PathSource::Local, &here.view, STAIR_SEARCH_NODES, never_up, lowest) {
        return Some(Corridor::along_path(Box::new(stairs)));
    }
    let mut shafts =
        (1..=pricer.profile.strides.max_drop).filter_map(|depth| pricer.step(node, Move::Sink(depth)));
    if let Some(shaft) = shafts.find(|step| step.work.place.is_none()) {
        return Some(one_step(shaft));
    }
    let is_above_goal = here.goal.flat_distance(body.at) <= here.options.descend_directly_below_radius;
    if is_above_goal && let Some(fall) = fall_through_floor(pricer, node) {
        return Some(one_step(fall));
    }
    greedy::steps(pricer, node, heading(here), -1..=-1).find(|step| step.work.place.is_some()).map(one_step)
}

/// Digs the last block over a void, to follow a goal that is straight below.
fn fall_through_floor(pricer: Pricer<'_>, from: Cell) -> Option<Step> {
    let to = from.below(1);
    let floor = pricer.terrain.block(to);
    if !floor.core {
        return None;
    }
    let mut work = Work::ending_in(Stance { feet: to.y * WHOLE, footing: Footing::Floor }, Cost::ZERO);
    pricer.clear(&mut work, to, floor)?;
    Some(Step { from, to, how: Move::Sink(1), work })
}

/// Digs or bridges straight on, unless a hole, a bridge or the end of the obstacle is within a few steps.
fn go_on<'a>(here: &Situation<'_>) -> Option<Corridor<'a>> {
    let HunterView { node, pricer, .. } = here.view;
    let heading = heading(here);
    let straight_on = |dy| greedy::steps(pricer, node, heading, dy..=dy).next();
    // A step up that lacks only its headroom is cheaper than a tunnel.
    let steps = [straight_on(0), straight_on(1).filter(|step| step.work.place.is_none())];
    let forward = steps.into_iter().flatten().min_by_key(|step| step.work.cost)?;

    let has_begun = here.previous.work.is_some_and(|(from, _)| from == node);
    let distance = |node: Cell| (here.goal - node.foot()).length();
    let nearer =
        |ends: &Search| ends.nodes().find(|&end| distance(end) < distance(node) - MIN_DETOUR_GAIN_BLOCKS);
    let stays_level = |_, to: Cell| to.y.abs_diff(node.y) <= 1;
    if !has_begun
        && let Some(detour) =
            Path::search(PathSource::Local, &here.view, DETOUR_SEARCH_NODES, stays_level, nearer)
    {
        return Some(Corridor::along_path(Box::new(detour)));
    }
    Some(one_step(forward))
}
