//! A straight line to a point, which needs no search and allows no edit.

use std::ops::RangeInclusive;

use crate::body::command::Command;
use crate::body::reason::{Adjustment, PathSource};
use crate::body::view::HunterView;
use crate::field::greedy::{self, GENTLE};
use crate::field::moves::Step;
use crate::field::profile::Profile;
use crate::field::stance::Pricer;
use crate::nav::corridor::Corridor;
use crate::nav::{NavState, Shared, Situation};
use crate::space::{Cell, Vec3};
use crate::terrain::Flag;

/// A hunter on a line runs this far at a time.
pub const RUN_BLOCKS: f64 = 4.0;
/// A run is continued while the cosine of its angle to the line is more than this.
const MIN_RUN_COSINE: f64 = 0.9;
/// A hunter that cuts its prey off waits once it is this near to the meeting point.
const AMBUSH_RADIUS_BLOCKS: f64 = 1.0;

/// The nodes that the greedy walker passes from the hunter's node to a point.
pub struct Line {
    pub end: Vec3,
    /// The changes of height that a step may have.
    heights: RangeInclusive<i32>,
    profile: Profile,
}

impl Line {
    pub fn new(end: Vec3, heights: RangeInclusive<i32>, profile: &Profile) -> Self {
        Self { end, heights, profile: profile.strolling() }
    }

    /// Returns a line with no drop that the hunter could not climb back.
    pub fn gentle(view: &HunterView<'_>, end: Vec3) -> Self {
        Self::new(end, GENTLE, view.pricer.profile)
    }

    pub fn agrees_with_run(&self, view: &HunterView<'_>, run: &Command) -> bool {
        let direction = (self.end - view.body.at).flat().unit();
        run.heading(view.body.at).is_some_and(|heading| heading.dot(direction) > MIN_RUN_COSINE)
    }

    pub fn end_of_run(&self, view: &HunterView<'_>) -> Vec3 {
        let remaining = (self.end - view.body.at).flat();
        view.body.at + remaining.unit() * remaining.length().min(RUN_BLOCKS)
    }

    pub fn next_step(&self, view: &HunterView<'_>) -> Option<Step> {
        let pricer = Pricer { profile: &self.profile, ..view.pricer };
        greedy::steps(pricer, view.node, self.end, self.heights.clone()).next()
    }
}

/// Returns the longest drop that a hunter may take toward its goal. It stays on the horde's own pillar or bridge unless
/// the goal is below that.
pub fn safe_drop(here: &Situation<'_>, profile: &Profile) -> i32 {
    let HunterView { node, pricer, .. } = here.view;
    let is_on_placed_block = pricer.terrain.mark(node.below(1)).has(Flag::Placed);
    let is_goal_below = here.goal.y - node.foot().y <= -0.5;
    if is_on_placed_block && !is_goal_below { 0 } else { profile.strides.max_drop }
}

pub fn to_post<'a>(post: Vec3, here: &Situation<'_>) -> Corridor<'a> {
    let node = here.view.node;
    if node == (Cell { y: node.y, ..post.cell() }) {
        return Corridor::waiting(PathSource::Post, Adjustment::Arrived);
    }
    Corridor::along_line(PathSource::Post, Line::gentle(&here.view, post))
}

/// Leads to where the prey is expected. A hunter that has a path of its own finishes that first.
pub fn to_cut_off<'a>(point: Vec3, nav: &NavState, here: &Situation<'_>) -> Option<Corridor<'a>> {
    if nav.path.is_some() || nav.cost.is_none() {
        return None;
    }
    if point.flat_distance(here.view.body.at) < AMBUSH_RADIUS_BLOCKS {
        return Some(Corridor::waiting(PathSource::CutOff, Adjustment::Arrived));
    }
    Some(Corridor::along_line(PathSource::CutOff, Line::gentle(&here.view, point)))
}

pub fn past_field_end<'a>(
    _: &mut NavState,
    here: &Situation<'a>,
    _: &mut Shared<'a>,
) -> Option<Corridor<'a>> {
    Some(to_goal(PathSource::PastFieldEnd, here))
}

pub fn until_solved<'a>(_: &mut NavState, here: &Situation<'a>, _: &mut Shared<'a>) -> Option<Corridor<'a>> {
    Some(to_goal(PathSource::FieldPending, here))
}

pub fn without_path<'a>(_: &mut NavState, here: &Situation<'a>, _: &mut Shared<'a>) -> Option<Corridor<'a>> {
    Some(to_goal(PathSource::NoPath, here))
}

fn to_goal<'a>(source: PathSource, here: &Situation<'_>) -> Corridor<'a> {
    let profile = here.view.pricer.profile;
    Corridor::along_line(source, Line::new(here.goal, -safe_drop(here, profile)..=1, profile))
}
