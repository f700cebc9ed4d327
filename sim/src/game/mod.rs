//! The headless game. It meets the engine only through observations and orders, as a server does.

mod attachment;
mod collision;
mod crowd;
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
mod scene;
mod stage;
mod terrain;
mod world;
mod zombie;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use hordeflow::Engine;
use hordeflow::config::Options;
use hordeflow::contract::{BodyId, Drive, Level, Observation, Orders, StateId, Ticks};
use hordeflow::engine::JobTiming;
use hordeflow::field::solve::Solvers;
use hordeflow::space::{Cell, CellBox, Vec3};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::blocks::Blocks;
use crate::save::Save;
use crate::scenario::{Action, MAX_Y, MIN_Y, Scenario, Scripted};
use entities::Entities;
pub use frame::{Cause, Event, Frame, Pose, Why};
use host::Host;
pub use host::SECTIONS_A_TICK;
pub use host::handover::{SavedZombie, identity, is_hunter};
use host::tracker::Tracker;
pub use mob::Mob;
use scene::Scene;
use terrain::SimTerrain;
use world::SimWorld;
use zombie::Zombie;

const JOB_TIMING: JobTiming = JobTiming::Fixed(2);
const MIDNIGHT: u64 = 18_000;

pub struct Game {
    last_tick: Ticks,
    script: VecDeque<Scripted>,
    scene: Scene,

    options: Options,
    solvers: Arc<Solvers>,
    engine: Engine,
    plugged_in: bool,
    order_delay: Ticks,
    step_period: Ticks,
    step_time: Duration,
    host: Host,
    seen: Observation,
    orders: Orders,

    frame: Frame,
}

impl Game {
    /// The game at tick 0. The scenario's `config` goes on top of `options`.
    pub fn new(scenario: &Scenario, options: Options) -> Result<Self> {
        Self::begin(scenario, options, true)
    }

    /// A game whose engine never runs. Zombies pursue as the game's own do, or follow [`Game::give`].
    pub fn unplugged(scenario: &Scenario) -> Result<Self> {
        Self::begin(scenario, Options::default(), false)
    }

    fn begin(scenario: &Scenario, mut options: Options, plugged_in: bool) -> Result<Self> {
        scenario.config.apply(&mut options)?;
        options.behaviour = scenario.mind.clone().unwrap_or(options.behaviour);
        options.stages = scenario.stages.clone().unwrap_or(options.stages);
        let mut scene = Scene {
            now: 0,
            level: Level {
                min_y: MIN_Y,
                max_y: MAX_Y,
                day_time: Some(scenario.time.unwrap_or(MIDNIGHT)),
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
            events: Vec::new(),
        };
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
            seen: Observation::default(),
            orders: Orders::default(),
            frame: Frame::default(),
        };
        for (index, player) in scenario.players.iter().enumerate() {
            game.move_player(index, player.at)?;
            game.scene
                .terrain
                .world
                .check_generated(player.at)
                .with_context(|| format!("cannot place players[{index}]"))?;
        }
        game.follow_script()?;
        for (index, group) in scenario.zombies.iter().enumerate() {
            game.spawn(group).with_context(|| format!("cannot place zombies[{index}]"))?;
        }
        game.end_tick()?;
        Ok(game)
    }

    /// Plays one tick. It fails only if a chunk of the save cannot be read, or the engine its own store.
    pub fn tick(&mut self) -> Result<&Frame> {
        self.scene.pass_time();
        self.follow_script()?;
        self.scene.entities.leave_seats();
        self.host.carry_out_orders(&mut self.scene)?;
        self.scene.entities.release_the_exempt();
        self.tick_blocks()?;
        self.tick_entities()?;
        self.bury();
        self.host.editor(&mut self.scene).finish_pillar_jumps()?;
        self.end_tick()?;
        Ok(&self.frame)
    }

    fn tick_blocks(&mut self) -> Result<()> {
        self.scene.terrain.tick(self.scene.entities.bodies().map(|body| body.at.cell()))?;
        self.host.reporter.note_changes(&mut self.scene);
        Ok(())
    }

    fn tick_entities(&mut self) -> Result<()> {
        let Scene { now, level, terrain: SimTerrain { world, .. }, entities, events, .. } = &mut self.scene;
        entities.load_near_bodies(world)?;
        entities.despawn(*now, level, world, events);
        entities.move_bodies(*now, world, events);
        entities.weather(level, world);
        self.host.reporter.news.sounds.extend(entities.take_sounds());
        Ok(())
    }

    fn bury(&mut self) {
        self.scene.entities.bury(&mut self.scene.events, &mut self.host.reporter.news.deaths);
    }

    fn end_tick(&mut self) -> Result<()> {
        self.host.reporter.answer(&mut self.scene.terrain.world)?;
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
        Ok(())
    }

    fn step_engine(&mut self) {
        self.host.reporter.note_arrivals(&mut self.scene.entities.zombies);
        self.host.reporter.daylight = light::is_bright_outside(&self.scene.level);
        self.host.reporter.observe(&mut self.scene, &mut self.seen);
        if self.plugged_in {
            let start = Instant::now();
            self.engine.step(&self.seen, &mut self.orders);
            self.step_time = start.elapsed();
            self.give(self.orders.clone());
        }
    }

    /// Sends orders as the engine does. They arrive after the scenario's delay.
    pub fn give(&mut self, orders: Orders) {
        self.host.post.push_back((self.scene.now + self.order_delay, orders));
    }

    /// Stops running the engine from now on.
    pub fn unplug(&mut self) {
        self.plugged_in = false;
    }

    /// Steps the engine once in so many ticks, as a host does whose worker is slow.
    pub fn step_every(&mut self, ticks: Ticks) {
        self.step_period = ticks.max(1);
    }
}

/// What can be read between ticks.
impl Game {
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The scenario's length. The game can be played past it.
    pub fn last_tick(&self) -> Ticks {
        self.last_tick
    }

    pub fn is_over(&self) -> bool {
        self.scene.now >= self.last_tick
    }

    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// For the calls that other mods can make, such as a request for a breach.
    pub fn engine_mut(&mut self) -> &mut Engine {
        &mut self.engine
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// What the engine was last told.
    pub fn observation(&self) -> &Observation {
        &self.seen
    }

    /// What the engine last answered. It has yet to arrive.
    pub fn orders(&self) -> &Orders {
        &self.orders
    }

    /// How long the engine's step took in the last tick, waiting for solves included.
    pub fn step_time(&self) -> Duration {
        self.step_time
    }

    /// The order that a zombie is following, if the engine drives it.
    pub fn drive(&self, id: BodyId) -> Option<Drive> {
        self.scene.entities.zombie(id)?.drive()
    }

    /// Returns all the damage that has hit a player so far, before armour.
    pub fn damage_to_player(&self, index: usize) -> f64 {
        self.scene.entities.players[index].window.admitted
    }

    /// Pairs of bodies that overlapped in the last tick.
    pub fn overlapping_pairs(&self) -> usize {
        self.scene.entities.crowd.pairs
    }

    /// The stage, from 0 to 9, of each block that shows cracks.
    pub fn cracks(&self) -> &FxHashMap<Cell, u8> {
        &self.host.cracks
    }

    pub fn blocks(&self) -> &Blocks {
        &self.scene.terrain.world.blocks
    }

    /// `None` if its chunk is not loaded. Far from any body, a save's chunks need [`Game::load`] first.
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

    /// Whether no full block lies on the line.
    pub fn is_open_between(&self, from: Vec3, to: Vec3) -> bool {
        self.scene.terrain.world.is_open_between(from, to)
    }
}

fn build_world(scenario: &Scenario) -> Result<SimWorld> {
    let scripted: Vec<_> = (scenario.events.iter())
        .filter_map(|event| if let Action::Fill(rows) = &event.action { Some(&rows[..]) } else { None })
        .collect();
    SimWorld::check_limits(&scenario.fill, &scripted)?;
    let mut world = SimWorld::new(scenario.world.as_deref().map(Save::open).transpose()?);
    for row in &scenario.fill {
        let state = world.blocks.parse(&row.block)?;
        world.fill(row.cells, state)?;
    }
    Ok(world)
}
