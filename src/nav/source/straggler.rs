//! A straggler is a hunter that no field reaches. It first tries to walk straight back into its field.

use super::line::{Line, RUN_BLOCKS};
use super::route::grid;
use crate::body::reason::PathSource;
use crate::contract::{Tick, Ticks};
use crate::nav::corridor::Corridor;
use crate::nav::{NavState, Shared, Situation};
use crate::space::{Cell, CellBox, Vec3};

/// A straggler's phases, in their order. Each of the first two ends with its time, or at an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// The straggler keeps its last direction.
    Drift,
    /// The straggler walks straight to the nearest part of the grid.
    Return,
    /// The straggler takes a route, the trail, the local rules or a slide.
    OwnPath,
}

/// What a hunter remembers while no field reaches it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Straggler {
    /// The phase, and the tick on which it began.
    pub phase: Option<(Phase, Tick)>,
    /// The direction in which the hunter was going when it lost its field.
    last_direction: Vec3,
    /// The field has failed the hunter even on the grid, so its route must lead up to the goal.
    pub needs_whole_route: bool,
    /// Whether the latest search that has ended found a route.
    pub found_route: Option<bool>,
    pub seeking_since: Option<Tick>,
    /// When the hunter may next compare its route with digging through.
    pub next_dig_comparison: Tick,
    /// The number of the newest footstep that the hunter has stood on.
    pub footstep: u64,
    pub next_trail_search: Tick,
}

impl Straggler {
    /// Begins a phase, unless the straggler is in it or past it.
    pub fn advance_to(&mut self, phase: Phase, now: Tick) {
        if self.phase.is_none_or(|(current, _)| current < phase) {
            self.phase = Some((phase, now));
        }
    }

    fn is_in(&self, phase: Phase, duration: Ticks, now: Tick) -> bool {
        let is_current =
            self.phase.is_some_and(|(current, since)| current == phase && now < since + duration);
        is_current && !self.needs_whole_route
    }
}

pub fn drift<'a>(nav: &mut NavState, here: &Situation<'a>, _: &mut Shared<'a>) -> Option<Corridor<'a>> {
    let straggler = &mut nav.straggler;
    straggler.needs_whole_route |=
        here.field.is_none() || grid(here.goal, here.options).contains(here.view.node);
    if straggler.phase.is_none() {
        straggler.last_direction = here.previous.command.heading(here.view.body.at)?;
        straggler.advance_to(Phase::Drift, here.now);
    }
    if !straggler.is_in(Phase::Drift, here.options.straggler_drift_ticks as Ticks, here.now) {
        return None;
    }
    Some(in_direction(PathSource::Drift, straggler.last_direction, here))
}

pub fn return_to_grid<'a>(
    nav: &mut NavState,
    here: &Situation<'a>,
    _: &mut Shared<'a>,
) -> Option<Corridor<'a>> {
    nav.straggler.advance_to(Phase::Return, here.now);
    if !nav.straggler.is_in(Phase::Return, here.options.straggler_return_ticks as Ticks, here.now) {
        return None;
    }
    let node = here.view.node;
    let CellBox { min, max } = grid(here.goal, here.options);
    let nearest = Cell { x: node.x.clamp(min.x, max.x), z: node.z.clamp(min.z, max.z), ..node };
    if nearest == node {
        return None;
    }
    Some(in_direction(PathSource::Return, (nearest.foot() - node.foot()).unit(), here))
}

fn in_direction<'a>(source: PathSource, direction: Vec3, here: &Situation<'_>) -> Corridor<'a> {
    Corridor::along_line(source, Line::gentle(&here.view, here.view.body.at + direction * RUN_BLOCKS))
}
