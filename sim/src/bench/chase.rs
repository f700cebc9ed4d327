//! Measures the whole engine, with moving prey, steady block edits, and hunters spread around each prey.

use std::f64::consts::TAU;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::Result;
use hordeflow::Engine;
use hordeflow::config::Options;
use hordeflow::contract::Orders;
use hordeflow::engine::JobTiming;
use hordeflow::field::solve::Solvers;
use hordeflow::space::{Cell, CellBox, Vec3};

use super::figure::{Figures, mean, median, millis, percentile, timed};
use super::site::{HORDE_RADIUS_BLOCKS, HORDE_SIZE, Site};
use crate::game::Game;
use crate::scenario::{Fill, Group, PlayerStart, Scenario};

/// The engine gets this long to receive the terrain and solve its first fields before it is measured.
const WARM_UP_TICKS: usize = 80;
const MEASURED_TICKS: usize = 200;
const TICK_MILLIS: f64 = 50.0;
const WALK_BLOCKS_PER_TICK: f64 = 0.216;
/// A player in the open walks in a circle of this radius.
const WALK_RADIUS_BLOCKS: f64 = 10.0;
/// The floor of a sealed player's room reaches this far from its middle.
const PREY_ROOM_RADIUS_BLOCKS: i32 = 3;
const HUNTER_ROOM_RADIUS_BLOCKS: i32 = 1;
/// The hunter that may be sealed in starts farther than this from its prey.
const LONE_HUNTER_DISTANCE_BLOCKS: f64 = 40.0;
/// A block near each player is edited once in this many ticks.
const EDIT_PERIOD_TICKS: usize = 5;
/// The ten players stand on a circle of this radius, 68 blocks apart.
const RING_RADIUS_BLOCKS: f64 = 110.0;
/// Players who are far apart have this distance between them, and each has generated hills of this radius.
const FAR_APART_BLOCKS: i32 = 1024;
const OWN_HILLS_RADIUS_BLOCKS: i32 = 96;
/// The game spawns at most 70 monsters around a player. A small server has three players with a third of that each.
const SMALL_SERVER_ZOMBIES_EACH: usize = 24;

/// Who is sealed in a room of bedrock.
#[derive(Clone, Copy, PartialEq)]
enum Sealed {
    Nobody,
    Prey,
    Hunter,
}

struct Chase {
    scenario: Scenario,
    players: Vec<PlayerScript>,
}

struct PlayerScript {
    /// The player's position at each tick.
    walk: Vec<Vec3>,
    /// The cells that are edited, in order.
    edits: Vec<Cell>,
}

/// The times are in milliseconds, with one entry for each measured tick.
struct Costs {
    step: Vec<f64>,
    /// The time of the step together with the solves and the plans that the step began.
    all: Vec<f64>,
    peak_bytes: usize,
}

fn bedrock_room(feet: Cell, reach: i32) -> [Fill; 2] {
    let inside = CellBox::spanning(feet.offset(-reach, 0, -reach), feet.offset(reach, 2, reach));
    [("bedrock", inside.grown(1, 1)), ("air", inside)]
        .map(|(block, cells)| Fill { block: block.to_owned(), cells })
}

impl Chase {
    /// Returns a chase with one player around each of the `centres`, and `each` hunters for each player.
    fn new(site: &mut Site, centres: &[Cell], each: usize, sealed: Sealed) -> Result<Self> {
        let mut chase = Self { scenario: site.terrain.clone(), players: Vec::new() };
        for &centre in centres {
            chase.add_player(site, centre, each, sealed)?;
        }
        Ok(chase)
    }

    fn add_player(
        &mut self,
        site: &mut Site,
        centre: Cell,
        hunter_count: usize,
        sealed: Sealed,
    ) -> Result<()> {
        let walk = Self::walk(site, centre, sealed == Sealed::Prey)?;
        let mut hunters = site.spread(centre, HORDE_RADIUS_BLOCKS, hunter_count + hunter_count / 4)?;
        let is_far = |at: &Cell| at.foot().flat_distance(centre.foot()) > LONE_HUNTER_DISTANCE_BLOCKS;
        let lone = hunters.iter().copied().find(is_far).unwrap_or(centre);

        // Every chase keeps both rooms clear, built or not, so that all chases have the same hunters and
        // edits.
        let is_clear_of =
            |at: Cell, room: Cell, radius| (at.x - room.x).abs().max((at.z - room.z).abs()) > radius + 1;
        let is_clear_of_rooms = |&at: &Cell| {
            is_clear_of(at, centre, PREY_ROOM_RADIUS_BLOCKS)
                && is_clear_of(at, lone, HUNTER_ROOM_RADIUS_BLOCKS)
        };
        hunters.retain(is_clear_of_rooms);
        hunters.truncate(hunter_count - 1);
        hunters.push(lone);
        match sealed {
            Sealed::Nobody => {}
            Sealed::Prey => self.scenario.fill.extend(bedrock_room(centre, PREY_ROOM_RADIUS_BLOCKS)),
            Sealed::Hunter => self.scenario.fill.extend(bedrock_room(lone, HUNTER_ROOM_RADIUS_BLOCKS)),
        }
        let hunting = Some(self.players.len());
        for at in hunters {
            self.scenario.zombies.push(Group { at: at.foot(), spread: 0.15, hunting, ..Group::default() });
        }
        self.scenario.players.push(PlayerStart { at: walk[0], ..PlayerStart::default() });

        let edit_count = (WARM_UP_TICKS + MEASURED_TICKS) / EDIT_PERIOD_TICKS;
        let mut footings = site.spread(centre, HORDE_RADIUS_BLOCKS / 2, edit_count)?;
        footings.retain(is_clear_of_rooms);
        let edits = footings.iter().map(|at| at.below(1)).collect();
        self.players.push(PlayerScript { walk, edits });
        Ok(())
    }

    /// Returns a position for each tick of a walk in circles over the ground. The player waits where there is
    /// no ground.
    fn walk(site: &mut Site, around: Cell, sealed: bool) -> Result<Vec<Vec3>> {
        let radius = if sealed { f64::from(PREY_ROOM_RADIUS_BLOCKS) - 0.5 } else { WALK_RADIUS_BLOCKS };
        let mut position = around.foot();
        let mut walk = Vec::new();
        for tick in 0..WARM_UP_TICKS + MEASURED_TICKS {
            let (sin, cos) = (tick as f64 * WALK_BLOCKS_PER_TICK / radius).sin_cos();
            let at = around.foot() + Vec3::new(cos, 0.0, sin) * radius;
            let ground = if sealed { Some(around) } else { site.footing(at.cell().x, at.cell().z)? };
            if let Some(ground) = ground {
                position = Vec3 { y: ground.y.into(), ..at };
            }
            walk.push(position);
        }
        Ok(walk)
    }

    /// Plays the chase, and steps the engine from here instead of from the game. The one solver thread is
    /// left to finish between ticks, as it would on a server, so the time of a step includes no waiting.
    fn play(&self) -> Result<Costs> {
        let options = Options { use_gpu: false, flow_cpu_threads: 1, ..Options::default() };
        let solvers = Arc::new(Solvers::new(&options));
        let mut engine = Engine::new(options, 1, solvers.clone(), JobTiming::Fixed(2));
        let mut game = Game::unplugged(&self.scenario)?;
        let mut orders = Orders::default();
        let mut costs = Costs { step: Vec::new(), all: Vec::new(), peak_bytes: 0 };
        let mut busy_before = Duration::ZERO;
        for tick in 0..WARM_UP_TICKS + MEASURED_TICKS {
            let ((), step) = timed(|| engine.step(game.observation(), &mut orders));
            wait_until_idle(&solvers);

            let status = engine.status();
            let busy = solvers.busy_time();
            let solves = millis(busy - busy_before);
            busy_before = busy;
            costs.peak_bytes = costs.peak_bytes.max(status.mirror_bytes + status.field_bytes);
            if tick >= WARM_UP_TICKS {
                costs.step.push(step);
                costs.all.push(step + solves);
            }

            game.give(orders.clone());
            for (player, PlayerScript { walk, edits }) in self.players.iter().enumerate() {
                game.move_player(player, walk[tick])?;
                let is_edit_due = (tick + player) % EDIT_PERIOD_TICKS == 0;
                if is_edit_due && let Some(&at) = edits.get(tick / EDIT_PERIOD_TICKS) {
                    game.set_block(at, "cobblestone")?;
                }
            }
            game.tick()?;
        }
        Ok(costs)
    }
}

/// Waits for a job that is queued behind all others on the one solver thread.
fn wait_until_idle(solvers: &Arc<Solvers>) {
    let (send, idle) = mpsc::channel::<()>();
    solvers.spawn(move || drop(send));
    let _ = idle.recv();
}

/// Plays the chases in turns, and returns the costs of each one's runs.
fn play_in_turns<const N: usize>(chases: [Chase; N], runs: usize) -> Result<[Vec<Costs>; N]> {
    let mut results = chases.each_ref().map(|_| Vec::new());
    for _ in 0..runs {
        for (chase, results) in chases.iter().zip(&mut results) {
            results.push(chase.play()?);
        }
    }
    Ok(results)
}

fn share_of_a_core(runs: &[Costs]) -> f64 {
    median(runs.iter().map(|costs| mean(&costs.all) / TICK_MILLIS))
}

fn megabytes(runs: &[Costs]) -> f64 {
    median(runs.iter().map(|costs| costs.peak_bytes as f64 / 1e6))
}

/// Measures the slowest ticks of a chase by 1,000 zombies.
pub fn measure_worst_ticks(site: &mut Site, runs: usize, figures: &mut Figures) -> Result<()> {
    let middle = site.middle;
    let mut chase = |sealed| Chase::new(site, &[middle], HORDE_SIZE, sealed);
    let chases = [chase(Sealed::Nobody)?, chase(Sealed::Prey)?, chase(Sealed::Hunter)?];
    let worst = |costs: &Costs| percentile(costs.all.iter().copied(), 0.99);
    let [open, prey, hunter] = play_in_turns(chases, runs)?.map(|runs| median(runs.iter().map(worst)));
    figures
        .add(
            "unreachableCost",
            prey.max(hunter) / open,
            "99th-percentile tick with solves, sealed in over open",
        )
        .side("openChaseMs", open, "an open chase")
        .side("sealedPreyMs", prey, "the prey in bedrock")
        .side("sealedHunterMs", hunter, "one hunter in bedrock");
    Ok(())
}

/// Measures hordes that a server can tick, each of whose players has terrain of their own.
pub fn measure_servers(runs: usize, figures: &mut Figures) -> Result<()> {
    let far_apart = |players: i32, each: usize| {
        let centres: Vec<_> = (0..players).map(|index| Cell::new(index * FAR_APART_BLOCKS, 0, 0)).collect();
        let mut site = Site::of_hills(&centres, OWN_HILLS_RADIUS_BLOCKS)?;
        let feet: Vec<_> = centres.iter().map(|&centre| Cell { y: site.middle.y, ..centre }).collect();
        Chase::new(&mut site, &feet, each, Sealed::Nobody)
    };
    let [small, ten] =
        play_in_turns([far_apart(3, SMALL_SERVER_ZOMBIES_EACH)?, far_apart(10, HORDE_SIZE / 10)?], runs)?;
    figures
        .add(
            "smallServerCores",
            share_of_a_core(&small),
            "share of a core for three players far apart and 72 zombies",
        )
        .add("smallServerMegabytes", megabytes(&small), "their terrain and fields at the most")
        .add(
            "tenApartCores",
            share_of_a_core(&ten),
            "share of a core for ten players far apart and 1,000 zombies",
        )
        .add("tenApartMegabytes", megabytes(&ten), "their terrain and fields at the most");
    Ok(())
}

/// Measures how the engine's cost grows up to 10,000 zombies.
pub fn measure_scaling(site: &mut Site, runs: usize, figures: &mut Figures) -> Result<()> {
    let middle = site.middle;
    let mut ring = Vec::new();
    for turn in 0..10 {
        let (sin, cos) = (f64::from(turn) / 10.0 * TAU).sin_cos();
        let near = (middle.foot() + Vec3::new(cos, 0.0, sin) * RING_RADIUS_BLOCKS).cell();
        ring.extend(site.spread(near, 8, 1).or_else(|_| site.spread(near, HORDE_RADIUS_BLOCKS, 1))?);
    }
    let chases = [
        Chase::new(site, &[middle], HORDE_SIZE, Sealed::Nobody)?,
        Chase::new(site, &[middle], HORDE_SIZE * 10, Sealed::Nobody)?,
        Chase::new(site, &ring, HORDE_SIZE, Sealed::Nobody)?,
    ];
    let [open, tenfold, ten] = &play_in_turns(chases, runs)?;
    let [few, many] = [open, tenfold].map(|runs| median(runs.iter().map(|costs| mean(&costs.step))));
    figures
        .add("tenfoldCost", many / few, "mean engine step for 10,000 zombies over that for 1,000")
        .side("step1000Ms", few, "1,000 zombies")
        .side("step10000Ms", many, "10,000 zombies");
    figures
        .add(
            "tenPlayersCores",
            share_of_a_core(ten),
            "share of a core for ten players 68 blocks apart and 10,000 zombies",
        )
        .add("tenPlayersMegabytes", megabytes(ten), "their terrain and fields at the most");
    Ok(())
}
