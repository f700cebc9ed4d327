//! The headless game. It meets the engine only through observations and orders, as a server does.

mod attachment;
mod collision;
mod crowd;
mod defence;
mod entities;
mod frame;
mod head;
mod health;
mod host;
mod light;
mod material;
mod mob;
mod motion;
mod player;
#[cfg(test)]
mod reference;
mod rest;
mod scene;
mod script;
mod terrain;
mod vitals;
mod world;
mod zombie;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use hordeflow::Engine;
use hordeflow::config::Options;
use hordeflow::contract::{BodyId, Drive, Level, NightState, Observation, Orders, StateId, Ticks};
use hordeflow::engine::JobTiming;
use hordeflow::field::solve::Solvers;
use hordeflow::space::{Cell, CellBox, Vec3};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::blocks::Blocks;
use crate::save::Save;
use crate::scenario::{Action, MAX_Y, MIN_Y, Scenario, Scripted};
use defence::HordeWorks;
use entities::Entities;
pub use frame::{Cause, Event, Frame, Pose, Why};
use host::Host;
pub use host::SECTIONS_PER_TICK;
pub use host::handover::{SavedZombie, identity};
pub use host::night::is_hunter;
use host::tracker::Tracker;
pub use mob::Mob;
use scene::Scene;
use terrain::SimTerrain;
use world::SimWorld;
use zombie::Zombie;

/// The engine takes the result of a solve a fixed number of ticks after the solve began, so a run repeats
/// exactly.
const JOB_TIMING: JobTiming = JobTiming::Fixed(2);
const MIDNIGHT_DAY_TIME: u64 = 18_000;

/// A simulated server, with its world, the mod's host and the engine.
pub struct Game {
    last_tick: Ticks,
    /// The scenario's events that have yet to happen.
    script: VecDeque<Scripted>,
    scene: Scene,

    options: Options,
    solvers: Arc<Solvers>,
    engine: Engine,
    /// Whether the engine runs.
    plugged_in: bool,
    order_delay: Ticks,
    /// The engine is stepped once in this many ticks.
    step_period: Ticks,
    step_time: Duration,
    host: Host,
    observation: Observation,
    orders: Orders,

    frame: Frame,
}

impl Game {
    /// Returns the game at tick 0. The scenario's `config` overrides `options`.
    pub fn new(scenario: &Scenario, options: Options) -> Result<Self> {
        Self::begin(scenario, options, true)
    }

    /// Returns a game whose engine never runs. Zombies pursue as vanilla zombies do, or follow
    /// [`Game::give`].
    pub fn unplugged(scenario: &Scenario) -> Result<Self> {
        Self::begin(scenario, Options::default(), false)
    }

    fn begin(scenario: &Scenario, mut options: Options, plugged_in: bool) -> Result<Self> {
        scenario.config.apply(&mut options)?;
        options.behaviour = scenario.mind.clone().unwrap_or(options.behaviour);
        options.stages = scenario.stages.clone().unwrap_or(options.stages);
        let mut scene = build_scene(scenario)?;
        if plugged_in {
            scene.terrain.tracker = Tracker::new(0);
        }
        let solvers = Arc::new(Solvers::new(&options));
        let mut game = Self {
            last_tick: scenario.ticks,
            script: scenario.events.iter().cloned().collect(),
            engine: Engine::new(options.clone(), scenario.seed, solvers.clone(), JOB_TIMING),
            host: Host::new(&scene),
            scene,
            options,
            solvers,
            plugged_in,
            order_delay: scenario.order_delay.into(),
            step_period: 1,
            step_time: Duration::ZERO,
            observation: Observation::default(),
            orders: Orders::default(),
            frame: Frame::default(),
        };
        game.populate(scenario)?;
        game.end_tick()?;
        Ok(game)
    }

    /// Puts the players in the world, runs the events of tick 0, and then spawns the zombies.
    fn populate(&mut self, scenario: &Scenario) -> Result<()> {
        for (index, player) in scenario.players.iter().enumerate() {
            self.move_player(index, player.at)?;
            let world = &self.scene.terrain.world;
            world.check_generated(player.at).with_context(|| format!("cannot place players[{index}]"))?;
        }
        self.follow_script()?;
        for (index, group) in scenario.zombies.iter().enumerate() {
            self.spawn(group).with_context(|| format!("cannot place zombies[{index}]"))?;
        }
        Ok(())
    }

    /// Plays one tick. This fails only if a chunk of the save cannot be read, or if the engine cannot read
    /// its own store after a restart.
    pub fn tick(&mut self) -> Result<&Frame> {
        self.scene.pass_time();
        self.follow_script()?;
        self.scene.entities.leave_seats();
        self.host.carry_out_orders(&mut self.scene)?;
        self.scene.entities.release_exempt_zombies();
        self.tick_blocks()?;
        self.tick_defenders()?;
        self.tick_entities()?;
        self.remove_dead();
        self.host.editor(&mut self.scene).finish_pillar_jumps()?;
        self.end_tick()?;
        Ok(&self.frame)
    }

    fn tick_blocks(&mut self) -> Result<()> {
        self.scene.terrain.tick(self.scene.entities.bodies().map(|body| body.at.cell()))?;
        self.host.reporter.note_changes(&mut self.scene);
        Ok(())
    }

    fn tick_defenders(&mut self) -> Result<()> {
        let has_edited = defence::defend(&mut self.scene)?;
        if has_edited {
            self.host.reporter.settle(&mut self.scene)?;
        }
        Ok(())
    }

    fn tick_entities(&mut self) -> Result<()> {
        let Scene { now, level, terrain: SimTerrain { world, .. }, entities, events, .. } = &mut self.scene;
        entities.load_near_bodies(world)?;
        entities.despawn(*now, level, world, events);
        entities.move_bodies(*now, world, events);
        entities.apply_weather(level, world);
        self.host.reporter.news.sounds.extend(entities.take_sounds());
        Ok(())
    }

    fn remove_dead(&mut self) {
        self.scene.entities.remove_dead(&mut self.scene.events, &mut self.host.reporter.news.deaths);
    }

    fn end_tick(&mut self) -> Result<()> {
        self.host.reporter.send_sections(&mut self.scene.terrain.world)?;
        self.step_time = Duration::ZERO;
        if self.scene.now.is_multiple_of(self.step_period) {
            self.step_engine();
        }
        let frame = &mut self.frame;
        frame.tick = self.scene.now;
        frame.players.clear();
        frame.players.extend(self.scene.entities.players.iter().map(|player| player.body.at));
        frame.zombies.clear();
        frame.zombies.extend(self.scene.entities.zombies.iter().map(Zombie::pose));
        frame.events.clear();
        frame.events.append(&mut self.scene.events);
        self.scene.horde_works.note(&frame.events);
        Ok(())
    }

    fn step_engine(&mut self) {
        self.host.reporter.note_arrivals(&mut self.scene.entities.zombies);
        self.host.reporter.daylight = light::is_bright_outside(&self.scene.level);
        self.host.reporter.observe(&mut self.scene, &mut self.observation);
        if self.plugged_in {
            let start = Instant::now();
            self.engine.step(&self.observation, &mut self.orders);
            self.step_time = start.elapsed();
            self.give(self.orders.clone());
        }
    }

    /// Sends orders as the engine does. They arrive after the scenario's delay.
    pub fn give(&mut self, orders: Orders) {
        self.host.pending_orders.push_back((self.scene.now + self.order_delay, orders));
    }

    /// Stops running the engine from now on.
    pub fn unplug(&mut self) {
        self.plugged_in = false;
    }

    /// Steps the engine only once in this many ticks, as a host with a slow worker thread does.
    pub fn step_every(&mut self, ticks: Ticks) {
        self.step_period = ticks.max(1);
    }
}

/// These methods read the game between ticks.
impl Game {
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Returns the last tick of the scenario. The game can be played past that tick.
    pub fn last_tick(&self) -> Ticks {
        self.last_tick
    }

    pub fn is_over(&self) -> bool {
        self.scene.now >= self.last_tick
    }

    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// Returns the engine for the calls that other mods can make, such as a request for a breach.
    pub fn engine_mut(&mut self) -> &mut Engine {
        &mut self.engine
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Returns what the engine was last told.
    pub fn observation(&self) -> &Observation {
        &self.observation
    }

    /// Returns the engine's last orders, which have not reached the host yet.
    pub fn orders(&self) -> &Orders {
        &self.orders
    }

    /// Returns how long the engine's step took in the last tick, including any wait for solves.
    pub fn step_time(&self) -> Duration {
        self.step_time
    }

    /// Returns the order that a zombie is following, if the engine drives that zombie.
    pub fn drive(&self, id: BodyId) -> Option<Drive> {
        self.scene.entities.zombie(id)?.drive()
    }

    /// Returns the zombies whose last tick the game skipped, because they were resting.
    pub fn skipped(&self) -> impl Iterator<Item = BodyId> {
        self.scene.entities.zombies.iter().filter(|zombie| zombie.rest.is_skipped).map(|zombie| zombie.id)
    }

    /// Returns the least health that bites and falls have left a player with, or `None` if they were never hurt.
    pub fn lowest_health(&self, player: usize) -> Option<f64> {
        self.scene.entities.players[player].vitals.lowest_health
    }

    /// Returns how many pairs of bodies overlapped in the last tick.
    pub fn overlapping_pairs(&self) -> usize {
        self.scene.entities.crowd.pairs
    }

    /// Returns how far each cracked block has cracked, from 0 to 9.
    pub fn cracks(&self) -> &FxHashMap<Cell, u8> {
        &self.host.cracks
    }

    /// Returns what the host shows of the horde night.
    pub fn night(&self) -> &NightState {
        &self.host.night
    }

    pub fn blocks(&self) -> &Blocks {
        &self.scene.terrain.world.blocks
    }

    /// Returns the state of a cell, or `None` if its chunk is not loaded. The chunks of a save that are far
    /// from every body need [`Game::load`] first.
    pub fn block(&self, at: Cell) -> Option<StateId> {
        self.scene.terrain.world.is_loaded(at).then(|| self.scene.terrain.world.state(at))
    }

    /// Visits the loaded cells of a box that are not air.
    pub fn each_block(&self, cells: CellBox, visit: impl FnMut(Cell, StateId)) {
        self.scene.terrain.world.each(cells, visit);
    }

    /// Reads the save's chunks in a box. This changes nothing about the run.
    pub fn load(&mut self, cells: CellBox) -> Result<()> {
        self.scene.terrain.world.load(cells)
    }

    /// Returns true if no full block lies on the line between two points.
    pub fn is_open_between(&self, from: Vec3, to: Vec3) -> bool {
        self.scene.terrain.world.is_open_between(from, to)
    }
}

fn build_scene(scenario: &Scenario) -> Result<Scene> {
    Ok(Scene {
        now: 0,
        level: Level {
            min_y: MIN_Y,
            max_y: MAX_Y,
            day_time: Some(scenario.time.unwrap_or(MIDNIGHT_DAY_TIME)),
            weather: scenario.weather,
            ..Level::default()
        },
        clock_runs: scenario.time.is_some(),
        terrain: SimTerrain::new(build_world(scenario)?),
        entities: Entities::new(scenario),
        claims: scenario.claims.clone(),
        vetoed: FxHashSet::default(),
        decorations: Vec::new(),
        awaiting_entities: FxHashSet::default(),
        horde_works: HordeWorks::default(),
        events: Vec::new(),
    })
}

fn build_world(scenario: &Scenario) -> Result<SimWorld> {
    let mut scripted_fills = Vec::new();
    for event in &scenario.events {
        if let Action::Fill(rows) = &event.action {
            scripted_fills.push(rows.as_slice());
        }
    }
    SimWorld::check_limits(&scenario.fill, &scripted_fills)?;

    let save = scenario.world.as_deref().map(Save::open).transpose()?;
    let mut world = SimWorld::new(save);
    for row in &scenario.fill {
        let state = world.blocks.parse(&row.block)?;
        world.fill(row.cells, state)?;
    }
    Ok(world)
}
