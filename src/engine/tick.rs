//! The phases of a tick.

use std::sync::Arc;

use super::breaches::BreachCues;
use super::caps::ReachedCaps;
use super::persistence::Persistence;
use super::stages::StageTracker;
use super::{bans, handover};
use crate::action::dig::EditContext;
use crate::agent::world::World;
use crate::agent::{Horde, lod};
use crate::config::Options;
use crate::contract::{Cue, Level, Observation, Orders, Ticks};
use crate::field::SolveContext;
use crate::field::schedule::JobTiming;
use crate::field::solve::Solvers;
use crate::field::stance::Pricer;
use crate::nav::Pathfinding;
use crate::night::Night;
use crate::offscreen::{Departure, Offscreen};
use crate::space::Aabb;
use crate::terrain::Flag;

/// After a gap between two observations, one step makes up for at most this many ticks.
const LONGEST_STEP_TICKS: Ticks = 10;
/// When a placement fails because a body stays in the cell, nobody builds there for this long.
const OCCUPIED_CELL_BAN_TICKS: Ticks = 200;

pub(super) const OVERWORLD: &str = "minecraft:overworld";

/// An engine runs the horde of one dimension. The host calls [`Engine::step`] once for each observation.
pub struct Engine {
    pub(super) world: World,
    pub(super) horde: Horde,
    pub(super) offscreen: Offscreen,
    pub(super) night: Night,
    breach_cues: BreachCues,
    pub(super) stage_tracker: StageTracker,
    pub(super) store: Persistence,
    pub(super) dimension: String,
    /// These are the reasons why no block may be broken or placed now. The list is empty while edits are allowed.
    pub(super) edit_bans: Vec<String>,
    pub(super) caps: ReachedCaps,
    /// The engine has had nothing to do for this long.
    pub(super) workless_ticks: Ticks,
}

impl Engine {
    pub fn new(options: Options, seed: u64, solvers: Arc<Solvers>, job_timing: JobTiming) -> Self {
        Self {
            stage_tracker: StageTracker::new(options.clone()),
            world: World::new(options, Pathfinding::new(solvers, job_timing)),
            horde: Horde::new(seed),
            offscreen: Offscreen::new(seed),
            night: Night::new(seed),
            breach_cues: BreachCues::default(),
            store: Persistence::default(),
            dimension: OVERWORLD.to_owned(),
            edit_bans: Vec::new(),
            caps: ReachedCaps::default(),
            workless_ticks: 0,
        }
    }

    /// Runs one tick, and replaces `orders` with its result. A panic on a solver's thread is raised again here.
    pub fn step(&mut self, seen: &Observation, orders: &mut Orders) {
        orders.clear();
        self.follow_calendar(seen, orders);
        self.observe(seen);
        self.catch_up();
        let leaving = self.take_turns(orders);
        handover::leave_newcomers_to_game(seen, &self.world, orders);
        handover::hand_over(leaving, &mut self.offscreen, &mut self.world, orders);
        self.run_night(orders);
        self.edit(orders);
        self.breach_cues.note(seen, orders);
        self.repair(orders);
        self.solve();
        self.horde.surge(&mut self.world);
        self.world.mirror.flush(orders);
        self.caps.note(&self.world, self.offscreen.count(), &self.dimension);
        orders.quiet = self.note_quiet();
        // After a crash, a data pack must not be given the same warning, wave or reward again.
        if orders.night.cues.iter().any(|cue| !matches!(cue, Cue::Breach(_))) {
            self.write_store();
        }
        self.store.autosave(&mut self.world, &self.offscreen, &self.night, &self.stage_tracker);
    }

    fn follow_calendar(&mut self, seen: &Observation, orders: &mut Orders) {
        if let Some(options) = self.stage_tracker.follow_clock(&seen.level) {
            self.world.pathfinding.solvers.configure(&options);
            self.put_in_force(options);
            orders.restaged = true;
        }
        self.world.day = self.stage_tracker.calendar.today();
        self.world.daylight = seen.ledger.daylight;
        if let Some(announcement) = self.stage_tracker.announce(seen) {
            orders.handover.announcements.push(announcement);
            orders.night.cues.extend(self.stage_tracker.cue());
        }
        let must_save = self.stage_tracker.take_shift_change();
        if must_save {
            self.write_store();
        }
    }

    pub(super) fn put_in_force(&mut self, options: Options) {
        self.horde.adopt_behaviour(&self.world.options, &options);
        self.world.mirror.set_options(&options);
        self.world.options = options;
        self.start_over();
    }

    fn observe(&mut self, seen: &Observation) {
        self.store.poll(&mut self.world);
        self.edit_bans = bans::on_edits(seen, &self.world, &self.dimension, self.store.failure());
        let may_edit = self.edit_bans.is_empty();
        if may_edit != self.world.level.griefing {
            self.start_over();
        }

        let world = &mut self.world;
        world.elapsed = seen.tick.since(world.now).clamp(1, LONGEST_STEP_TICKS);
        world.now = seen.tick;
        // The rest of the engine sees every ban as if the game rule were off.
        world.level = Level { griefing: may_edit, ..seen.level };
        world.load.follow(seen.level.tick_millis, world.elapsed);
        world.mirror.learn(&seen.states, &world.options);
        world.mirror.take(seen);
        world.ledger.take(seen, &mut world.mirror, world.options.block_ops_per_tick as u32);
        self.horde.learn(seen, world);
        let wake_all = world.prey_list.take(seen, &world.ledger, &world.options);
        self.horde.take(seen, world, wake_all);
        self.horde.keep_score(seen, world);
        self.offscreen.take(seen, &world.options);
        handover::remind_returned(&mut self.horde, &mut self.offscreen, &world.options);
        world.pathfinding.trails.take(&world.prey_list.prey, world.options.route_trail_steps as usize);
        self.observe_night(seen);
    }

    /// Updates everything that was derived from blocks that have changed, and swaps in the finished fields.
    fn catch_up(&mut self) {
        let World { options, level, now, mirror, pathfinding, construction, .. } = &mut self.world;
        construction.breaches.review(mirror, options, *now);
        let interval = options.flow_recompute_interval as Ticks * lod::strain(level.tick_millis);
        pathfinding.catch_up(mirror, options, *now);
        pathfinding.fields.collect(mirror.terrain(), *now, pathfinding.job_timing, interval);
    }

    /// Lets the zombies that are awake think and act, a batch at a time. Returns the hunters that no player is near.
    fn take_turns(&mut self, orders: &mut Orders) -> Vec<Departure> {
        let Self { horde, world, offscreen, .. } = self;
        let mut leaving = Vec::new();
        horde.prepare(world);
        for batch in horde.roster.batches() {
            horde.think(batch.clone(), world, offscreen, orders);
            horde.act(batch.clone(), world, orders);
            let hunters = horde.roster.at_turns(batch);
            leaving.extend(hunters.filter_map(|hunter| handover::departure(hunter, offscreen, world)));
        }
        leaving
    }

    /// Turns this tick's blows and placements into edits.
    fn edit(&mut self, orders: &mut Orders) {
        let profile = self.world.adult();
        let World { options, now, elapsed, mirror, ledger, prey_list, construction, .. } = &mut self.world;
        let pricer = Pricer { terrain: mirror.terrain(), profile: &profile };
        let mut context = EditContext { pricer, mirror, ledger, orders, options, now: *now };
        construction.digs.wear(&mut context, *elapsed);

        let is_occupied = |cube: Aabb, except| {
            let bodies = self.horde.roster.iter().map(|hunter| &hunter.body);
            let other_zombies = bodies.filter(|body| Some(body.id) != except).map(|body| body.aabb());
            let mut boxes = other_zombies.chain(prey_list.boxes.iter().copied());
            boxes.any(|body| body.overlaps(cube))
        };
        let refused_cells = construction.placements.place(&mut context, is_occupied);
        for cell in refused_cells {
            mirror.lease(cell, Flag::Refused, OCCUPIED_CELL_BAN_TICKS);
        }
        construction.requests.drop_finished(mirror.terrain(), *now);
    }

    /// Removes what the horde built and no longer uses, and puts back what it broke.
    fn repair(&mut self, orders: &mut Orders) {
        let lifetime = self.world.options.placed_block_lifetime_ticks as Ticks;
        if self.world.ledger.placed().any_due(self.world.now, lifetime) {
            self.horde.keep_blocks_on_paths(&mut self.world);
        }
        let World { options, mirror, ledger, prey_list, .. } = &mut self.world;
        ledger.pursue_purge();
        ledger.expire(lifetime, mirror.terrain(), orders);
        let hunters = self.horde.roster.iter().filter(|hunter| hunter.field.is_some());
        let body_boxes = hunters.map(|hunter| hunter.body.aabb()).chain(prey_list.boxes.iter().copied());
        ledger.heal(options.break_heal_ticks as Ticks, body_boxes, mirror, orders);
    }

    /// Begins the solves that are due, and gives the route searches their share of work.
    fn solve(&mut self) {
        let World { options, level, now, mirror, prey_list, pathfinding, .. } = &mut self.world;
        // A solve must not mix this tick's marks with sections that were classified without them.
        pathfinding.catch_up(mirror, options, *now);
        let Pathfinding { fields, routes, solvers, .. } = pathfinding;
        fields.count(self.horde.roster.census());
        fields.launch(&mut SolveContext {
            options,
            griefing: level.griefing,
            now: *now,
            prey: &prey_list.prey,
            mirror,
            solvers,
        });
        routes.work(mirror, options, *now);
    }

    /// Discards all paths, breaches and plans, because the rules under which they were made have changed.
    pub(super) fn start_over(&mut self) {
        self.world.pathfinding.start_over();
        self.world.construction.breaches = Default::default();
        self.world.standoffs = Default::default();
        self.horde.replan_all();
    }
}
