//! The whole engine at work: moving prey, steady block edits, and hunters spread around each.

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

use super::figure::{Figures, mean, median, percentile, timed};
use super::site::{HORDE, RADIUS, Site};
use crate::game::Game;
use crate::scenario::{Fill, Group, PlayerStart, Scenario};

/// Ticks in which the engine is sent the terrain and solves its first fields, and ticks measured after them.
const WARM_UP: usize = 80;
const MEASURED: usize = 200;
const TICK_MILLIS: f64 = 50.0;
/// A player's walk, in blocks a tick.
const PACE: f64 = 0.216;
/// The radius of the circle that he walks in the open, and when sealed in.
const STROLL: f64 = 10.0;
const CELL: i32 = 3;
/// Ticks between block edits near each player.
const EDIT_PERIOD: usize = 5;
/// The ten players stand on a circle of this radius, 68 blocks apart.
const RING: f64 = 110.0;

#[derive(Clone, Copy, PartialEq)]
enum Sealed {
    Nobody,
    Prey,
    Hunter,
}

struct Chase {
    scenario: Scenario,
    /// For each player, his place at each tick, and the cells that are edited in turn.
    players: Vec<(Vec<Vec3>, Vec<Cell>)>,
}

/// For each measured tick, in milliseconds.
struct Costs {
    step: Vec<f64>,
    /// With the solves and the plans that the step began.
    all: Vec<f64>,
    peak_bytes: usize,
}

fn bedrock_room(feet: Cell, reach: i32) -> [Fill; 2] {
    let inside = CellBox::spanning(feet.offset(-reach, 0, -reach), feet.offset(reach, 2, reach));
    [("bedrock", inside.grown(1, 1)), ("air", inside)]
        .map(|(block, cells)| Fill { block: block.to_owned(), cells })
}

impl Chase {
    fn new(site: &mut Site, places: &[Cell], each: usize, sealed: Sealed) -> Result<Self> {
        let mut chase = Self { scenario: site.terrain.clone(), players: Vec::new() };
        for (index, &place) in places.iter().enumerate() {
            let walk = Self::walk(site, place, sealed == Sealed::Prey)?;
            let mut hunters = site.spread(place, RADIUS, each + each / 4)?;
            // The same few are left out of every chase, so that the rooms hold nobody by accident.
            let lone = hunters
                .iter()
                .copied()
                .find(|at| at.foot().flat_distance(place.foot()) > 40.0)
                .unwrap_or(place);
            let is_clear_of =
                |at: Cell, room: Cell, reach| (at.x - room.x).abs().max((at.z - room.z).abs()) > reach + 1;
            hunters.retain(|&at| is_clear_of(at, place, CELL) && is_clear_of(at, lone, 1));
            hunters.truncate(each - 1);
            hunters.push(lone);
            match sealed {
                Sealed::Nobody => {}
                Sealed::Prey => chase.scenario.fill.extend(bedrock_room(place, CELL)),
                Sealed::Hunter => chase.scenario.fill.extend(bedrock_room(lone, 1)),
            }
            let hunter =
                |at: &Cell| Group { at: at.foot(), spread: 0.15, hunting: Some(index), ..Group::default() };
            chase.scenario.zombies.extend(hunters.iter().map(hunter));
            chase.scenario.players.push(PlayerStart { at: walk[0], ..PlayerStart::default() });
            let mut edits = site.spread(place, RADIUS / 2, (WARM_UP + MEASURED) / EDIT_PERIOD)?;
            edits.retain(|&at| is_clear_of(at, place, CELL) && is_clear_of(at, lone, 1));
            chase.players.push((walk, edits.iter().map(|at| at.below(1)).collect()));
        }
        Ok(chase)
    }

    /// Round and round over the ground. He waits where there is none.
    fn walk(site: &mut Site, around: Cell, sealed: bool) -> Result<Vec<Vec3>> {
        let radius = if sealed { f64::from(CELL) - 0.5 } else { STROLL };
        let mut last = around.foot();
        let place = |tick| {
            let (sin, cos) = (tick as f64 * PACE / radius).sin_cos();
            let at = around.foot() + Vec3::new(cos, 0.0, sin) * radius;
            let ground = if sealed { Some(around) } else { site.footing(at.cell().x, at.cell().z)? };
            last = ground.map_or(last, |ground| Vec3 { y: ground.y.into(), ..at });
            Ok(last)
        };
        (0..WARM_UP + MEASURED).map(place).collect()
    }

    /// The engine is stepped from here, with one solver thread that is left to finish between ticks as it
    /// would on a server. So a step's time holds no waiting.
    fn play(&self) -> Result<Costs> {
        let options = Options { use_gpu: false, flow_cpu_threads: 1, ..Options::default() };
        let solvers = Arc::new(Solvers::new(&options));
        let mut engine = Engine::new(options, 1, solvers.clone(), JobTiming::Fixed(2));
        let (mut game, mut orders) = (Game::unplugged(&self.scenario)?, Orders::default());
        let mut costs = Costs { step: Vec::new(), all: Vec::new(), peak_bytes: 0 };
        let mut solved = Duration::ZERO;
        for tick in 0..WARM_UP + MEASURED {
            let ((), step) = timed(|| engine.step(game.observation(), &mut orders));
            let (send, idle) = mpsc::channel::<()>();
            solvers.spawn(move || drop(send));
            let _ = idle.recv();

            let (status, busy) = (engine.status(), solvers.busy_time());
            let solves = (busy - std::mem::replace(&mut solved, busy)).as_secs_f64() * 1e3;
            costs.peak_bytes = costs.peak_bytes.max(status.mirror_bytes + status.field_bytes);
            if tick >= WARM_UP {
                costs.step.push(step);
                costs.all.push(step + solves);
            }

            game.give(orders.clone());
            for (player, (walk, edits)) in self.players.iter().enumerate() {
                game.move_player(player, walk[tick])?;
                if let Some(&at) =
                    edits.get(tick / EDIT_PERIOD).filter(|_| (tick + player) % EDIT_PERIOD == 0)
                {
                    game.set_block(at, "cobblestone")?;
                }
            }
            game.tick()?;
        }
        Ok(costs)
    }
}

pub fn measure(site: &mut Site, runs: usize, figures: &mut Figures) -> Result<()> {
    let middle = site.middle;
    let mut ring = Vec::new();
    for turn in 0..10 {
        let (sin, cos) = (f64::from(turn) / 10.0 * TAU).sin_cos();
        let near = (middle.foot() + Vec3::new(cos, 0.0, sin) * RING).cell();
        ring.extend(site.spread(near, 8, 1).or_else(|_| site.spread(near, RADIUS, 1))?);
    }
    let chases = [
        Chase::new(site, &[middle], HORDE, Sealed::Nobody)?,
        Chase::new(site, &[middle], HORDE * 10, Sealed::Nobody)?,
        Chase::new(site, &[middle], HORDE, Sealed::Prey)?,
        Chase::new(site, &[middle], HORDE, Sealed::Hunter)?,
        Chase::new(site, &ring, HORDE, Sealed::Nobody)?,
    ];
    let mut results = [(); 5].map(|()| Vec::new());
    for _ in 0..runs {
        for (chase, results) in chases.iter().zip(&mut results) {
            results.push(chase.play()?);
        }
    }
    let [open, tenfold, prey, hunter, ten] = &results;

    let [few, many] = [open, tenfold].map(|runs| median(runs.iter().map(|costs| mean(&costs.step))));
    figures
        .add("tenfoldCost", many / few, "mean engine step for 10,000 zombies over that for 1,000")
        .side("step1000Ms", few, "1,000 zombies")
        .side("step10000Ms", many, "10,000 zombies");
    let worst = |costs: &Costs| percentile(costs.all.iter().copied(), 0.99);
    let [open, prey, hunter] = [open, prey, hunter].map(|runs| median(runs.iter().map(worst)));
    figures
        .add(
            "unreachableCost",
            prey.max(hunter) / open,
            "99th-percentile tick with solves, sealed in over open",
        )
        .side("openChaseMs", open, "an open chase")
        .side("sealedPreyMs", prey, "the prey in bedrock")
        .side("sealedHunterMs", hunter, "one hunter in bedrock");
    let share = median(ten.iter().map(|costs| mean(&costs.all) / TICK_MILLIS));
    let megabytes = median(ten.iter().map(|costs| costs.peak_bytes as f64 / 1e6));
    figures
        .add("tenPlayersCores", share, "share of a core for ten players far apart and 10,000 zombies")
        .add("tenPlayersMegabytes", megabytes, "their terrain and fields at the most");
    Ok(())
}
