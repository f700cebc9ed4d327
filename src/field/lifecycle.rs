//! One field: its quarry, those who hunt by it, and the solve that is under way.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::cost::Cost;
use super::flow::Flow;
use super::goal::{self, Destination};
use super::graph::SlabCost;
use super::graph_cache::{GraphCache, Projection};
use super::job::{Job, JobTiming};
use super::near;
use super::plane::Plane;
use super::profile::{AllowedEdits, Profile};
use super::search_area::{self, Lost, SearchArea, SolveRequest};
use super::solve::{PreviousSolution, Problem, Solvers};
use super::solve_inputs::SolveInputs;
use super::stance::Pricer;
use super::water_drops::WaterDrops;
use crate::config::Options;
use crate::contract::{BodyId, Prey, Tick, Ticks};
use crate::space::{Cell, CellBox, SectionPos, Vec3};
use crate::terrain::{Change, Mirror, Priority, Terrain};

/// Most ticks that a solve waits for the host to send its terrain, and that one in a wider box does.
const TERRAIN_PATIENCE: Ticks = 30;
const TRIAL_PATIENCE: Ticks = 200;
/// Most ticks that it waits for what its hunters have set falling.
const SETTLING_PATIENCE: Ticks = 60;
/// Ticks between reminders that the terrain of a resting field is still needed.
const REMINDER: Ticks = 100;
/// Straight steps that a search goes on past its farthest hunter.
const OVERSHOOT: SlabCost = 6;
/// A quarry that has moved no more blocks than this is standing still.
const LEAST_LEEWAY: f64 = 0.3;
/// Blocks that a quarry may be from the goal of a flow that is not being renewed.
const MOST_GOAL_DRIFT: f64 = 4.0;

/// A field, for as long as somebody hunts by it. Never 0, and never used again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FieldId(pub u32);

/// Hunters with equal keys share a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FieldKey {
    pub destination: Destination,
    /// The height of the body in whole blocks.
    pub stature: i32,
    /// The body is wider than a block.
    pub wide: bool,
    pub edits: AllowedEdits,
}

/// What a field can tell one hunter.
#[derive(Clone, Copy)]
pub enum FieldAnswer<'a> {
    Way(&'a Flow),
    /// A solve is to come.
    Pending,
    Unknown,
    NoWay,
}

/// What scheduling needs of the engine.
pub struct SolveContext<'a> {
    pub options: &'a Options,
    pub griefing: bool,
    pub now: Tick,
    /// Everyone who may be hunted.
    pub prey: &'a [Prey],
    pub mirror: &'a mut Mirror,
    pub solvers: &'a Arc<Solvers>,
}

#[derive(Default)]
pub struct Field {
    pub id: FieldId,
    pub key: FieldKey,
    /// Where the quarry is.
    pub goal: Vec3,
    pub flow: Option<Flow>,
    pub opened: Tick,
    pub(super) for_player: bool,
    /// How many solves have been swapped in.
    pub generation: u32,
    /// The last tick on which one of its hunters dug or built.
    pub worked: Tick,
    /// Its hunters of this tick, each with the last node at which it stood.
    pub hunters: Vec<(BodyId, Cell)>,
    /// A box that it covers with or without hunters.
    pub(super) covers: Option<CellBox>,
    pub(super) kept_until: Tick,
    /// No solve begins before this tick.
    pub(super) due: Tick,
    pub(super) search: SearchArea,
    /// It has the turn to search a wider box, which one field has at a time.
    pub(super) on_trial: bool,
    /// The part of its box that is no trial.
    core: CellBox,
    job: Option<(Job<(Flow, Duration)>, SolveRequest)>,
    /// A solve of the near part alone. Only one of the two is under way at a time.
    near_job: Option<Job<Option<Flow>>>,
    water_drops: WaterDrops,
    /// The box and the graph of the latest solve that was begun, and where its quarries were.
    scope: Option<(CellBox, Projection)>,
    anchors: Vec<Vec3>,
    /// What the latest solve rests on, unless too much has changed since to mend it.
    solve_inputs: Option<SolveInputs>,
    /// Blocks that a quarry may move before a solve is worth it.
    leeway: f64,
    limits: Option<CellBox>,
    stale: bool,
    /// The next solve must be of the whole, since more has happened than that its prey has moved.
    urgent: bool,
    changed: Tick,
    reminded: Tick,
    waiting_since: Option<Tick>,
    falling_since: Option<Tick>,
}

impl Field {
    pub(super) fn new(id: FieldId, key: FieldKey, goal: Vec3, now: Tick) -> Self {
        Self { id, key, goal, opened: now, stale: true, ..Self::default() }
    }

    pub fn hunter_count(&self) -> usize {
        self.hunters.len()
    }

    /// Whether a newer solve is on its way.
    pub fn is_outdated(&self) -> bool {
        self.stale || self.job.is_some()
    }

    pub fn guidance(&self, body: BodyId, node: Cell) -> FieldAnswer<'_> {
        match (&self.flow, self.search.lost(body)) {
            (Some(flow), _) if flow.cost(node) != Cost::CLOSED => FieldAnswer::Way(flow),
            (_, Some(Lost::Sealed | Lost::CutOff)) => FieldAnswer::NoWay,
            (_, Some(Lost::TooExpensive)) => FieldAnswer::Unknown,
            _ if self.limits.is_some_and(|limits| !self.is_within(limits, node)) => FieldAnswer::Unknown,
            _ => FieldAnswer::Pending,
        }
    }

    fn is_within(&self, limits: CellBox, node: Cell) -> bool {
        limits.contains(if self.key.destination == Destination::Players {
            Cell { y: limits.min.y, ..node }
        } else {
            node
        })
    }

    /// Asks for a solve as soon as one is due, unless one is under way.
    pub fn want(&mut self) {
        if self.job.is_none() {
            (self.stale, self.urgent) = (true, true);
        }
    }

    pub(super) fn start_over(&mut self) {
        (self.stale, self.urgent) = (true, true);
        (self.search, self.on_trial) = (SearchArea::default(), false);
    }

    pub(super) fn note_change(&mut self, change: Change, now: Tick) {
        self.solve_inputs = self.solve_inputs.take().and_then(|solve_inputs| solve_inputs.after(change));
        let Some((bounds, projection)) = self.scope else { return };
        if projection.reach(change).is_none_or(|reach| !reach.cut_to(bounds).is_empty()) {
            (self.stale, self.changed) = (true, now);
        }
    }

    fn prey_list(&self, world: &SolveContext<'_>) -> Vec<Prey> {
        let hunted = |prey: &&Prey| match self.key.destination {
            Destination::Prey(id) => prey.id == id,
            Destination::Players => prey.is_player(),
            Destination::Spot(_) | Destination::Request(_) => false,
        };
        world.prey.iter().filter(hunted).map(|prey| goal::grounded(world.mirror.terrain(), prey)).collect()
    }

    fn projection(&self, world: &SolveContext<'_>, anchors: &[Vec3], prey_list: &[Prey]) -> Projection {
        let profile = Profile::new(world.options, world.griefing).limited_to(self.key.edits);
        let plane = (self.key.destination == Destination::Players).then(|| Plane {
            y: goal::node_at(
                anchors.iter().fold(Vec3::ZERO, |sum, &at| sum + at) * (1.0 / anchors.len() as f64),
            )
            .y,
            tolerance: world.options.flow_vertical_tolerance,
        });
        let crowd = if plane.is_none() && profile.builds { self.hunters.len() } else { 1 };
        let profile =
            Profile { wide: self.key.wide, ..profile.sized(self.key.stature.into()).shared_by(crowd) };
        let pricer = Pricer { terrain: world.mirror.terrain(), profile: &profile };
        Projection {
            profile: if plane.is_some() {
                profile
            } else {
                self.water_drops.profile(pricer, prey_list, world.now)
            },
            plane,
        }
    }

    pub(super) fn is_due(&self, now: Tick) -> bool {
        self.job.is_none()
            && self.near_job.is_none()
            && now >= self.due
            && (!self.hunters.is_empty() || self.covers.is_some())
    }

    /// Begins a solve if one is needed and its terrain is here. True if it did.
    pub(super) fn advance(&mut self, world: &mut SolveContext<'_>, graph_cache: &mut GraphCache) -> bool {
        if !self.is_due(world.now) {
            return false;
        }
        let prey_list = self.prey_list(world);
        let anchors: Vec<Vec3> = match self.key.destination {
            Destination::Spot(_) | Destination::Request(_) => vec![self.goal],
            _ if prey_list.is_empty() => return false,
            _ => prey_list.iter().map(|prey| prey.at).collect(),
        };
        let projection = self.projection(world, &anchors, &prey_list);
        let shifts = self.anchors.iter().zip(&anchors).map(|(&then, &now)| (then - now).length());
        let shift = shifts.fold(0.0, f64::max);
        if self.anchors.len() != anchors.len() || shift > self.leeway {
            (self.stale, self.changed) = (true, world.now);
        }
        let pricer = Pricer { terrain: world.mirror.terrain(), profile: &projection.profile };
        self.urgent |= self.on_trial || self.scope.is_some_and(|(_, old)| old != projection);
        self.urgent |= self.search.retry(pricer, &self.hunters, self.changed, world.now);
        self.stale |= self.urgent;
        // A block that is falling is in no cell, and a field would lead into the shaft that it is about to fill.
        let digging = world.now < self.worked + SETTLING_PATIENCE;
        let falling = digging && self.scope.is_some_and(|(bounds, _)| world.mirror.any_unsettled(bounds));
        self.falling_since = falling.then(|| self.falling_since.unwrap_or(world.now));
        if self.falling_since.take_if(|since| world.now >= *since + SETTLING_PATIENCE).is_none() && falling {
            return false;
        }
        if let (Some(flow), [prey], None) = (&self.flow, &prey_list[..], projection.plane)
            && self.stale
            && shift > LEAST_LEEWAY
            && !self.urgent
            && near::suffices(flow, world)
            && let Some(job) = near::begin(flow, prey, world, graph_cache)
        {
            (self.near_job, self.goal, self.anchors, self.solve_inputs) = (Some(job), prey.at, anchors, None);
            return true;
        }
        if self.stale {
            return self.begin(world, graph_cache, projection, anchors, &prey_list);
        }
        if let Some((bounds, _)) = self.scope.filter(|_| world.now >= self.reminded + REMINDER) {
            self.reminded = world.now;
            self.need(world.mirror, bounds.sections());
        }
        false
    }

    /// The hunters that the search must reach. Lost ones would drag it out, so they are left out, unless the
    /// goal is cut off from all and the search ends by itself.
    fn sought(&self, limits: CellBox) -> Vec<(BodyId, Cell)> {
        let those = |lost| {
            let near = self.hunters.iter().filter(|(_, node)| self.is_within(limits, *node));
            near.filter(|(body, _)| self.search.lost(*body) == lost).copied().collect::<Vec<_>>()
        };
        Some(those(None)).filter(|found| !found.is_empty()).unwrap_or_else(|| those(Some(Lost::CutOff)))
    }

    fn begin(
        &mut self,
        world: &mut SolveContext<'_>,
        graph_cache: &mut GraphCache,
        projection: Projection,
        anchors: Vec<Vec3>,
        prey_list: &[Prey],
    ) -> bool {
        let distance = |a: Vec3, b: Cell| (a - b.foot()).length();
        let near = self.hunters.first().map_or(self.goal.cell(), |&(_, node)| node);
        self.goal = anchors
            .iter()
            .copied()
            .min_by(|&a, &b| distance(a, near).total_cmp(&distance(b, near)))
            .unwrap_or(self.goal);
        let level = |node: Cell| projection.plane.map_or(node, |plane| Cell { y: plane.y, ..node });
        let centre = level(goal::node_at(self.goal));
        let limits = search_area::limits(world.options, centre);
        let width = if self.on_trial { self.search.begin_wider_search() } else { self.search.width };
        let sought = self.sought(limits);
        self.limits = Some(limits);

        let ends = anchors.iter().map(|&at| goal::node_at(at)).filter(|&node| limits.contains(level(node)));
        let nodes = sought.iter().map(|&(_, node)| node).chain(ends).map(level);
        let subjects = nodes.fold(self.covers.unwrap_or(CellBox::around(centre, 0, 0)), CellBox::including);
        let mut bounds = search_area::bounds(width, world.options, limits, subjects);
        self.core = search_area::bounds(self.search.width, world.options, limits, subjects);
        let (lowest, highest) = world.mirror.terrain().heights();
        (bounds.min.y, bounds.max.y) = match projection.plane {
            Some(plane) => (plane.y, plane.y),
            None => (bounds.min.y.clamp(lowest, highest), bounds.max.y.clamp(lowest, highest)),
        };
        let idle = sought.is_empty() && self.covers.is_none();
        let sources = bounds.grown(0, projection.plane.map_or(0, |plane| plane.tolerance + 2));
        let lacks_terrain = !idle && !self.terrain_is_here(world, sources);
        let patience = if self.on_trial { TRIAL_PATIENCE } else { TERRAIN_PATIENCE };
        if lacks_terrain && world.now < *self.waiting_since.get_or_insert(world.now) + patience {
            return false;
        }
        self.waiting_since = None;
        let spans = sought.iter().map(|&(_, node)| distance(self.goal, node));
        let (nearest, farthest) =
            spans.fold((f64::MAX, 0.0_f64), |(low, high), span| (low.min(span), high.max(span)));
        // Far hunters need no fresh field for each step that their prey takes.
        self.leeway = (nearest / 12.0).clamp(LEAST_LEEWAY, 4.0);
        (self.scope, self.anchors) = (Some((bounds, projection)), anchors);
        (self.stale, self.urgent) = (false, false);
        if idle {
            self.on_trial = false;
            self.search.drop_wider_search();
            // No solve will replace a flow that leads to where the quarry was.
            self.flow.take_if(|flow| (flow.goal - self.goal).length() > MOST_GOAL_DRIFT);
            return false;
        }

        let pricer = Pricer { terrain: world.mirror.terrain(), profile: &projection.profile };
        let goals: Vec<(Cell, SlabCost)> = match prey_list {
            _ if projection.plane.is_some() => {
                prey_list.iter().map(|prey| (level(prey.at.cell()), 0)).collect()
            }
            [prey] => goal::around_prey(pricer, prey),
            _ => goal::around_spot(pricer, self.goal),
        };
        let stride = projection.profile.strides.level;
        let reach = self.covers.map_or(farthest, |area| f64::from(area.max.x - area.min.x));
        let ceiling = self.search.ceiling(reach as u32 * u32::from(stride));
        let hunters: Vec<Cell> = sought.iter().map(|&(_, node)| level(node)).collect();
        // One that is cut off must be told whether the search met the edge of its box anywhere.
        let is_level = self.search.has_cut_off() || self.covers.is_some() || projection.plane.is_some();
        let taper = if is_level { 0 } else { projection.profile.strides.least() };
        let snapshot = graph_cache.snapshot(pricer.terrain, projection, bounds, world.now);
        let solve_inputs = SolveInputs::new(projection, bounds, goals.clone());
        let changed = self.solve_inputs.take().and_then(|old| old.changes_up_to(&solve_inputs));
        let earlier = self.flow.as_ref().map(|flow| flow.solution.clone()).zip(changed);
        let (as_of, goal) = (world.now, self.goal);
        let job = Job::begin(world.solvers, world.now, move |solvers| {
            let (start, margin) = (Instant::now(), OVERSHOOT * stride);
            let problem = Problem {
                graph: &snapshot,
                bounds,
                goals: &goals,
                hunters: &hunters,
                margin,
                taper,
                ceiling,
            };
            let previous_solution =
                earlier.as_ref().map(|(solution, changed)| PreviousSolution { solution, changed });
            let solution = solvers.solve_again(&problem, previous_solution).into();
            (Flow { solution, projection, as_of, goal }, start.elapsed())
        });
        self.solve_inputs = Some(solve_inputs);
        self.job = Some((job, SolveRequest { sought, width, ceiling, lacks_terrain }));
        true
    }

    fn terrain_is_here(&mut self, world: &mut SolveContext<'_>, area: CellBox) -> bool {
        let mut missing: Vec<_> =
            area.sections().filter(|section| !world.mirror.terrain().is_known(section.origin())).collect();
        missing.sort_by_cached_key(|&section| self.distance_to(section));
        let here = self.need(world.mirror, missing.into_iter());
        if world.now >= self.reminded + REMINDER || self.flow.is_none() {
            self.reminded = world.now;
            self.need(world.mirror, area.sections());
        }
        here
    }

    fn distance_to(&self, section: SectionPos) -> u32 {
        (section.origin().offset(8, 8, 8).corner() - self.goal).length() as u32
    }

    fn need(&self, mirror: &mut Mirror, sections: impl Iterator<Item = SectionPos>) -> bool {
        let priority = |section: SectionPos| match section.cells().cut_to(self.core.grown(0, 16)).is_empty() {
            true => Priority::TRIAL,
            false => Priority::field(self.distance_to(section)),
        };
        sections.filter(|&section| !mirror.need_at(priority(section), [section])).count() == 0
    }

    /// Swaps in a finished near part. The field then rests for `interval` ticks.
    pub(super) fn collect_near(&mut self, now: Tick, job_timing: JobTiming, interval: Ticks) {
        let Some(result) = self.near_job.as_ref().and_then(|job| job.poll(job_timing, now)) else { return };
        match (self.near_job.take(), result) {
            (Some(job), Some(flow)) => {
                (self.flow, self.due) = (Some(flow), job.begun + interval);
                self.generation += 1;
            }
            _ => self.want(),
        }
    }

    /// Swaps in a finished solve, and returns the time that it took.
    pub(super) fn collect(
        &mut self,
        terrain: &Terrain,
        now: Tick,
        job_timing: JobTiming,
    ) -> Option<Duration> {
        let (flow, took) = self.job.as_ref()?.0.poll(job_timing, now)?;
        let (job, request) = self.job.take()?;
        let pricer = Pricer { terrain, profile: &flow.projection.profile };
        self.due = job.begun;
        self.urgent |= self.search.review(pricer, &flow, &request, now);
        self.stale |= self.urgent;
        self.on_trial = false;
        let highest = request.sought.iter().max_by_key(|(_, node)| node.y);
        if highest.is_some_and(|&(body, node)| {
            self.water_drops.review(terrain, &flow, node, self.search.lost(body).is_some(), now)
        }) {
            self.start_over();
        }
        self.flow = Some(flow);
        self.generation += 1;
        Some(took)
    }
}
