//! One field from its opening to its end: its goal, its hunters, its latest flow and the solve that is under way.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::cost::Cost;
use super::due::{DueSolve, Facts, STILL_BLOCKS, SolveReason, solve_due};
use super::flow::Flow;
use super::goal::{self, Destination};
use super::graph_cache::GraphCache;
use super::job::{Job, JobTiming};
use super::near;
use super::profile::{AllowedEdits, Profile};
use super::projection::Projection;
use super::search_area::{self, Lost, SearchArea, SolveRequest};
use super::solve::Solvers;
use super::solve_inputs::SolveInputs;
use super::stance::Pricer;
use super::terrain_needs::TerrainNeeds;
use super::water_drops::WaterDrops;
use super::whole::WholeSolve;
use crate::config::Options;
use crate::contract::{BodyId, Prey, Tick, Ticks};
use crate::space::{Cell, CellBox, Vec3};
use crate::terrain::{Change, Mirror, Terrain};

/// A solve waits at most this long for the host to send its terrain.
const TERRAIN_TIMEOUT_TICKS: Ticks = 30;
const WIDER_TERRAIN_TIMEOUT_TICKS: Ticks = 200;
/// A solve waits at most this long for the blocks that the field's hunters have set falling.
const SETTLING_TIMEOUT_TICKS: Ticks = 60;
/// A flow is never kept for a goal that has moved further than this.
const MAX_GOAL_DRIFT_BLOCKS: f64 = 4.0;
/// The goal may move by one part in this many of its distance from the nearest hunter before a solve is worth it.
const DISTANCE_PER_LEEWAY: f64 = 12.0;

/// Identifies a field for as long as somebody hunts by it. An id is never 0, and is never used again.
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
    /// This flow has a path from the hunter's node.
    Way(&'a Flow),
    /// A solve is to come.
    Pending,
    /// The hunter is too far away for the field to tell.
    Unknown,
    /// The hunter has no path to the goal within the field's box.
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

/// What a field is doing. The state holds the job, so only one solve can be under way.
#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// The field begins no solve until the blocks that its hunters have set falling have landed.
    Settling {
        since: Tick,
    },
    SolvingNear(Job<Option<Flow>>),
    SolvingWhole(Job<(Flow, Duration)>, SolveRequest),
}

/// What a field would be solved for on this tick.
struct Goals {
    prey: Vec<Prey>,
    /// The positions of the prey, or the one spot that the field leads to.
    anchors: Vec<Vec3>,
    projection: Projection,
}

/// What the latest solve was begun for.
struct LatestSolve {
    bounds: CellBox,
    projection: Projection,
    anchors: Vec<Vec3>,
    /// How many blocks an anchor may move before another solve is worth it.
    leeway: f64,
}

impl LatestSolve {
    /// Returns how far the anchor that has moved the most has moved.
    fn shift(&self, anchors: &[Vec3]) -> f64 {
        self.anchors.iter().zip(anchors).map(|(&then, &now)| (then - now).length()).fold(0.0, f64::max)
    }

    fn has_goal_moved(&self, anchors: &[Vec3]) -> bool {
        self.anchors.len() != anchors.len() || self.shift(anchors) > self.leeway
    }
}

#[derive(Default)]
pub struct Field {
    pub id: FieldId,
    pub key: FieldKey,
    /// Where the prey was when the latest solve began.
    pub goal: Vec3,
    pub flow: Option<Flow>,
    pub opened: Tick,
    /// How many solves have been swapped in.
    pub generation: u32,
    /// The last tick on which one of its hunters dug or built.
    pub worked: Tick,
    /// Its hunters of this tick, each with the last node at which it stood.
    pub hunters: Vec<(BodyId, Cell)>,

    pub(super) for_player: bool,
    /// A box that the field covers with or without hunters.
    pub(super) covers: Option<CellBox>,
    pub(super) kept_until: Tick,
    /// No solve begins before this tick.
    pub(super) rests_until: Tick,
    pub(super) search: SearchArea,

    state: State,
    /// The strongest reason for a solve that has come up since the latest whole solve began.
    unanswered: Option<SolveReason>,
    /// The last tick on which the field's terrain changed or its goal moved.
    changed: Tick,
    latest: Option<LatestSolve>,
    /// The inputs of the latest solve, unless too much has changed since to update its solution.
    solve_inputs: Option<SolveInputs>,
    /// The field never reaches a hunter outside this box.
    limits: Option<CellBox>,
    terrain_needs: TerrainNeeds,
    water_drops: WaterDrops,
}

impl Field {
    pub(super) fn new(id: FieldId, key: FieldKey, goal: Vec3, now: Tick) -> Self {
        Self { id, key, goal, opened: now, unanswered: Some(SolveReason::NewRules), ..Self::default() }
    }

    pub fn hunter_count(&self) -> usize {
        self.hunters.len()
    }

    /// Returns whether a newer flow is to come.
    pub fn is_outdated(&self) -> bool {
        self.unanswered.is_some() || matches!(self.state, State::SolvingWhole(..))
    }

    pub fn guidance(&self, body: BodyId, node: Cell) -> FieldAnswer<'_> {
        if let Some(flow) = &self.flow
            && flow.cost(node) != Cost::CLOSED
        {
            return FieldAnswer::Way(flow);
        }
        match self.search.lost(body) {
            Some(Lost::Sealed | Lost::CutOff) => FieldAnswer::NoWay,
            Some(Lost::TooExpensive) => FieldAnswer::Unknown,
            None if self.limits.is_some_and(|limits| !limits.contains(node)) => FieldAnswer::Unknown,
            None => FieldAnswer::Pending,
        }
    }

    /// Asks for a whole solve for a hunter that has no path, unless one is under way.
    pub fn want(&mut self) {
        if !matches!(self.state, State::SolvingWhole(..)) {
            self.note_reason(SolveReason::HunterWithoutPath);
        }
    }

    /// Forgets what the searches have shown, and asks for a whole solve.
    pub(super) fn start_over(&mut self) {
        self.search = SearchArea::default();
        self.unanswered = Some(SolveReason::NewRules);
    }

    pub(super) fn note_change(&mut self, change: Change, now: Tick) {
        self.solve_inputs = self.solve_inputs.take().and_then(|inputs| inputs.after(change));
        let Some(latest) = &self.latest else { return };
        if latest.projection.reach(change).is_none_or(|reach| !reach.cut_to(latest.bounds).is_empty()) {
            self.note_reason(SolveReason::WorldChanged);
            self.changed = now;
        }
    }

    fn note_reason(&mut self, reason: SolveReason) {
        self.unanswered = self.unanswered.max(Some(reason));
    }

    /// Returns whether the field is in use, has rested and has no solve under way.
    pub(super) fn may_solve(&self, now: Tick) -> bool {
        let is_solving = matches!(self.state, State::SolvingNear(_) | State::SolvingWhole(..));
        let is_used = !self.hunters.is_empty() || self.covers.is_some();
        !is_solving && is_used && now >= self.rests_until
    }

    /// Begins the solve that is due, unless it must wait for terrain. Returns true if a solve began.
    pub(super) fn advance(&mut self, world: &mut SolveContext<'_>, graph_cache: &mut GraphCache) -> bool {
        if !self.may_solve(world.now) {
            return false;
        }
        let Some(goals) = self.goals(world) else { return false };
        let due = solve_due(self.gather_facts(world, &goals));
        self.unanswered = due.map(DueSolve::reason);
        self.state = self.state_while_blocks_fall(world);
        if matches!(self.state, State::Settling { .. }) {
            return false;
        }
        match due {
            Some(DueSolve::Near) => self.begin_near(world, graph_cache, goals),
            Some(DueSolve::Whole(reason)) => self.begin_whole(world, graph_cache, goals, reason),
            None => self.keep_terrain(world),
        }
        !matches!(self.state, State::Idle)
    }

    /// Returns what the field leads to now, or `None` if its prey is gone.
    fn goals(&self, world: &SolveContext<'_>) -> Option<Goals> {
        let terrain = world.mirror.terrain();
        let is_hunted = |prey: &&Prey| match self.key.destination {
            Destination::Prey(id) => prey.id == id,
            Destination::Players => prey.is_player(),
            Destination::Spot(_) | Destination::Request(_) => false,
        };
        let prey: Vec<_> =
            world.prey.iter().filter(is_hunted).map(|prey| goal::grounded(terrain, prey)).collect();
        let anchors: Vec<_> = match self.key.destination {
            Destination::Spot(_) | Destination::Request(_) => vec![self.goal],
            Destination::Prey(_) | Destination::Players => prey.iter().map(|prey| prey.at).collect(),
        };
        if anchors.is_empty() {
            return None;
        }
        let adult = Profile::new(world.options, world.griefing).limited_to(self.key.edits);
        let lone = Profile { wide: self.key.wide, ..adult.sized(self.key.stature.into()) };
        let projection = Projection::new(self.key.destination, &anchors, world.options, lone, |lone| {
            let shared = lone.shared_by(if lone.builds { self.hunters.len() } else { 1 });
            self.water_drops.profile(Pricer { terrain, profile: &shared }, &prey, world.now)
        });
        Some(Goals { prey, anchors, projection })
    }

    /// Compares the goals with those of the latest solve, and gives lost hunters another chance if that is due.
    fn gather_facts(&mut self, world: &SolveContext<'_>, goals: &Goals) -> Facts {
        let latest = self.latest.as_ref();
        let goal_moved = latest.is_none_or(|latest| latest.has_goal_moved(&goals.anchors));
        if goal_moved {
            self.changed = world.now;
        }
        let pricer = Pricer { terrain: world.mirror.terrain(), profile: &goals.projection.profile };
        let hunter_retried = self.search.retry(pricer, &self.hunters, self.changed, world.now);
        let far_part_suffices = match (&self.flow, &goals.prey[..]) {
            (Some(flow), [prey]) => near::suffices(flow, prey, world),
            _ => false,
        };
        Facts {
            unanswered: self.unanswered,
            goal_moved,
            prey_is_moving: latest.is_some_and(|latest| latest.shift(&goals.anchors) > STILL_BLOCKS),
            hunter_retried,
            rules_changed: latest.is_some_and(|latest| latest.projection != goals.projection),
            has_turn_to_widen: self.search.has_turn(),
            far_part_suffices,
        }
    }

    /// Returns `Settling` while the field must wait for falling blocks, and `Idle` otherwise. A falling block is in no
    /// cell, so a solve would lead into the shaft that the block is about to fill.
    fn state_while_blocks_fall(&self, world: &SolveContext<'_>) -> State {
        let has_dug_lately = world.now < self.worked + SETTLING_TIMEOUT_TICKS;
        let is_falling = has_dug_lately
            && self.latest.as_ref().is_some_and(|latest| world.mirror.any_unsettled(latest.bounds));
        let since = if let State::Settling { since } = self.state { since } else { world.now };
        if is_falling && world.now < since + SETTLING_TIMEOUT_TICKS {
            State::Settling { since }
        } else {
            State::Idle
        }
    }

    /// Keeps the mirror from dropping the terrain of a field that needs no solve.
    fn keep_terrain(&mut self, world: &mut SolveContext<'_>) {
        if let Some(latest) = &self.latest
            && self.terrain_needs.is_reminder_due(world.now)
        {
            self.terrain_needs.remind(world.mirror, latest.bounds, self.goal, world.now);
        }
    }

    fn begin_near(&mut self, world: &SolveContext<'_>, graph_cache: &mut GraphCache, goals: Goals) {
        let (Some(flow), Some(latest), [prey]) = (&self.flow, &mut self.latest, &goals.prey[..]) else {
            return;
        };
        self.state = State::SolvingNear(near::begin(flow, prey, world, graph_cache));
        self.goal = prey.at;
        latest.anchors = goals.anchors;
        // A flow that is joined from two solves cannot be updated.
        self.solve_inputs = None;
    }

    /// Begins a whole solve, unless it must wait for terrain or has nobody to search for.
    fn begin_whole(
        &mut self,
        world: &mut SolveContext<'_>,
        graph_cache: &mut GraphCache,
        goals: Goals,
        reason: SolveReason,
    ) {
        let projection = goals.projection;
        let (width, timeout) = if reason == SolveReason::WiderSearch {
            (self.search.begin_wider_search(), WIDER_TERRAIN_TIMEOUT_TICKS)
        } else {
            (self.search.width, TERRAIN_TIMEOUT_TICKS)
        };
        self.goal = self.nearest_anchor(&goals.anchors);
        let (sought, bounds) = self.lay_out(world, &goals, width);
        let is_needed = !sought.is_empty() || self.covers.is_some();
        let lacks_terrain = is_needed && !self.request_terrain(world, projection.terrain_for(bounds));
        if lacks_terrain {
            let since = self.terrain_needs.wait(world.now);
            if world.now < since + timeout {
                return;
            }
        }
        self.terrain_needs.stop_waiting();

        let distances = sought.iter().map(|&(_, node)| distance(self.goal, node));
        let nearest = distances.clone().fold(f64::MAX, f64::min);
        let farthest = distances.fold(0.0, f64::max);
        // Far hunters need no fresh field for each step that their prey takes.
        let leeway = (nearest / DISTANCE_PER_LEEWAY).clamp(STILL_BLOCKS, MAX_GOAL_DRIFT_BLOCKS);
        self.latest = Some(LatestSolve { bounds, projection, anchors: goals.anchors, leeway });
        self.unanswered = None;
        if !is_needed {
            self.search.drop_wider_search();
            // No solve will replace a flow that leads to where the prey was.
            self.flow.take_if(|flow| (flow.goal - self.goal).length() > MAX_GOAL_DRIFT_BLOCKS);
            return;
        }

        let reach = self.covers.map_or(farthest, |area| f64::from(area.max.x - area.min.x));
        let ceiling = self.search.ceiling(reach as u32 * u32::from(projection.profile.strides.level));
        let ends = projection.goals(world.mirror.terrain(), &goals.prey, self.goal);
        let inputs = SolveInputs::new(projection, bounds, ends.clone());
        let changed = self.solve_inputs.take().and_then(|old| old.changes_up_to(&inputs));
        self.solve_inputs = Some(inputs);
        let solve = WholeSolve {
            projection,
            bounds,
            goal: self.goal,
            goals: ends,
            hunters: sought.iter().map(|&(_, node)| projection.project(node)).collect(),
            ceiling,
            // A hunter that is cut off must be told whether the search met the edge of its box anywhere.
            tapers: projection.is_volume() && !self.search.has_cut_off() && self.covers.is_none(),
            previous: self.flow.as_ref().map(|flow| flow.solution.clone()).zip(changed),
        };
        let request = SolveRequest { sought, width, ceiling, lacks_terrain };
        self.state = State::SolvingWhole(solve.begin(world, graph_cache), request);
    }

    /// Returns the anchor that is nearest to the first hunter.
    fn nearest_anchor(&self, anchors: &[Vec3]) -> Vec3 {
        let node = self.hunters.first().map_or(self.goal.cell(), |&(_, node)| node);
        let nearest =
            anchors.iter().copied().min_by(|&a, &b| distance(a, node).total_cmp(&distance(b, node)));
        nearest.unwrap_or(self.goal)
    }

    /// Centres the field on its goal. Returns the hunters that a solve must reach, and its box at this `width`.
    fn lay_out(
        &mut self,
        world: &SolveContext<'_>,
        goals: &Goals,
        width: i32,
    ) -> (Vec<(BodyId, Cell)>, CellBox) {
        let projection = goals.projection;
        let centre = projection.project(goal::node_at(self.goal));
        let limits = search_area::limits(world.options, centre);
        let within = projection.unproject(limits);
        self.limits = Some(within);
        let sought = self.search.sought(&self.hunters, within);

        let ends = goals.anchors.iter().map(|&at| goal::node_at(at)).filter(|&node| within.contains(node));
        let nodes = sought.iter().map(|&(_, node)| node).chain(ends).map(|node| projection.project(node));
        let subjects = nodes.fold(self.covers.unwrap_or(CellBox::around(centre, 0, 0)), CellBox::including);
        self.terrain_needs.usual_box =
            search_area::bounds(self.search.width, world.options, limits, subjects);
        let bounds = search_area::bounds(width, world.options, limits, subjects);
        (sought, projection.cut_to_heights(bounds, world.mirror.terrain()))
    }

    /// Asks the mirror for the terrain of `area`. Returns true if there is nothing to wait for.
    fn request_terrain(&mut self, world: &mut SolveContext<'_>, area: CellBox) -> bool {
        let is_here = self.terrain_needs.request_missing(world.mirror, area, self.goal);
        if self.flow.is_none() || self.terrain_needs.is_reminder_due(world.now) {
            self.terrain_needs.remind(world.mirror, area, self.goal, world.now);
        }
        is_here
    }

    /// Swaps in the solve that is under way, if it is ready. The field then rests until `interval` ticks after the
    /// solve began. If it was a whole solve, this returns the time that it took.
    pub(super) fn collect(
        &mut self,
        terrain: &Terrain,
        now: Tick,
        timing: JobTiming,
        interval: Ticks,
    ) -> Option<Duration> {
        match std::mem::take(&mut self.state) {
            State::SolvingNear(job) => match job.poll(timing, now) {
                None => self.state = State::SolvingNear(job),
                Some(Some(flow)) => self.swap_in(flow, job.begun + interval),
                // The far part does not lead to the new near part.
                Some(None) => self.want(),
            },
            State::SolvingWhole(job, request) => match job.poll(timing, now) {
                None => self.state = State::SolvingWhole(job, request),
                Some((flow, took)) => {
                    self.review(terrain, &flow, &request, now);
                    self.swap_in(flow, job.begun + interval);
                    return Some(took);
                }
            },
            waiting => self.state = waiting,
        }
        None
    }

    /// Learns from a whole solve whether another should follow, and with which rules.
    fn review(&mut self, terrain: &Terrain, flow: &Flow, request: &SolveRequest, now: Tick) {
        let pricer = Pricer { terrain, profile: &flow.projection.profile };
        let must_search_again = self.search.review(pricer, flow, request, now);
        self.search.end_turn();
        if must_search_again {
            self.note_reason(SolveReason::HunterWithoutPath);
        }
        let Some(&(body, highest)) = request.sought.iter().max_by_key(|(_, node)| node.y) else { return };
        let is_lost = self.search.lost(body).is_some();
        let drops_may_help = self.water_drops.review(terrain, flow, highest, is_lost, now);
        if drops_may_help {
            self.start_over();
        }
    }

    fn swap_in(&mut self, flow: Flow, rests_until: Tick) {
        self.flow = Some(flow);
        self.generation += 1;
        self.rests_until = rests_until;
    }
}

fn distance(at: Vec3, node: Cell) -> f64 {
    (at - node.foot()).length()
}
