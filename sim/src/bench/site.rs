//! The terrain of the benchmark, which is a save or generated hills, and the ground on which bodies can
//! stand.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use hordeflow::config::Options;
use hordeflow::contract::{Fluid, Harm, Orders};
use hordeflow::space::{Aabb, Cell, CellBox};
use hordeflow::terrain::Mirror;

use crate::blocks::listed;
use crate::game::{Game, SECTIONS_PER_TICK};
use crate::scenario::{Fill, Scenario};

/// The number of hunters for each prey.
pub const HORDE_SIZE: usize = 1000;
/// Hunters start within this distance of their prey.
pub const HORDE_RADIUS_BLOCKS: i32 = 64;
/// The generated hills reach this far from the middle.
const HILLS_RADIUS_BLOCKS: i32 = 176;
/// The ground is looked for this far above and below the middle.
const GROUND_SEARCH_BLOCKS: i32 = 32;
/// This many random columns are tried for each footing before the ground counts as too scarce.
const TRIES_PER_FOOTING: usize = 100;

pub struct Site {
    /// A scenario that holds only the terrain.
    pub terrain: Scenario,
    /// The cell of the prey's feet.
    pub middle: Cell,
    /// A game that is never played, from which the terrain is read.
    land: Game,
}

impl Site {
    pub fn in_save(world: PathBuf, middle: Cell) -> Result<Self> {
        let terrain = Scenario { world: Some(world), ..Scenario::default() };
        Ok(Self { land: Game::unplugged(&terrain)?, terrain, middle })
    }

    /// Generates hills around the origin.
    pub fn generated() -> Result<Self> {
        Self::of_hills(&[Cell::default()], HILLS_RADIUS_BLOCKS)
    }

    /// Generates the same hills around each of the `centres`, with nothing between them. The first is the middle.
    pub fn of_hills(centres: &[Cell], radius: i32) -> Result<Self> {
        let fill = centres.iter().flat_map(|&centre| hills(centre, radius)).collect();
        let terrain = Scenario { fill, ..Scenario::default() };
        let middle = Cell { y: hill_height(Cell::default()), ..centres[0] };
        Ok(Self { land: Game::unplugged(&terrain)?, terrain, middle })
    }

    /// Returns the highest dry cell of a column in which a body can stand, ignoring trees.
    pub fn footing(&mut self, x: i32, z: i32) -> Result<Option<Cell>> {
        let column = CellBox::around(Cell { x, z, ..self.middle }, 0, GROUND_SEARCH_BLOCKS);
        self.land.load(column)?;
        let mut headroom = 0;
        let mut is_below_open_space = false;
        for at in (column.min.y..=column.max.y).rev().map(|y| Cell { x, y, z }) {
            let Some(block) = self.land.block(at).map(|state| self.land.blocks().get(state)) else { break };
            let traits = &block.traits;
            if traits.fluid != Fluid::None || traits.harm != Harm::None {
                break;
            }
            // Only a column that begins underground is followed down through rock, into caves.
            let is_ground =
                traits.boxes[..] == [Aabb::CUBE] && !listed("*_leaves *_log *mushroom_block", &block.name);
            if is_below_open_space && is_ground {
                return Ok(if headroom >= 2 { Some(at.above(1)) } else { None });
            }
            if traits.boxes.is_empty() {
                is_below_open_space = true;
                headroom += 1;
            } else {
                headroom = 0;
            }
        }
        Ok(None)
    }

    /// Returns footings that are spread evenly within `radius` of `around`. The same call gives the same
    /// footings.
    pub fn spread(&mut self, around: Cell, radius: i32, count: usize) -> Result<Vec<Cell>> {
        let mut random = Rng::with_seed(1);
        let mut footings = Vec::new();
        for _ in 0..count * TRIES_PER_FOOTING {
            let (dx, dz) = (random.i32(-radius..=radius), random.i32(-radius..=radius));
            if dx * dx + dz * dz <= radius * radius {
                footings.extend(self.footing(around.x + dx, around.z + dz)?);
            }
            if footings.len() == count {
                break;
            }
        }
        let Cell { x, z, .. } = around;
        ensure!(
            footings.len() == count,
            "there is too little dry, generated ground within {radius} blocks of x {x}, z {z}"
        );
        Ok(footings)
    }

    /// Returns a game on this terrain, and a mirror to which that game has sent `area` as it would to an
    /// engine.
    pub fn mirror(&self, area: CellBox) -> Result<(Game, Mirror)> {
        let mut game = Game::unplugged(&self.terrain)?;
        let mut mirror = Mirror::default();
        game.give(Orders { watch: area.sections().collect(), ..Orders::default() });
        for _ in 0..=area.sections().count() / SECTIONS_PER_TICK + 1 {
            game.tick()?;
            mirror.learn(&game.observation().states, &Options::default());
            mirror.take(game.observation());
        }
        mirror.drain_changes().for_each(drop);
        Ok((game, mirror))
    }
}

fn hill_height(Cell { x, z, .. }: Cell) -> i32 {
    let (x, z) = (f64::from(x), f64::from(z));
    (66.0 + 7.0 * (x / 23.0).sin() * (z / 19.0).sin() + 3.0 * ((x + 2.0 * z) / 17.0).sin()) as i32
}

/// Returns hills of dirt on stone, with trees on them and caves in them.
fn hills(centre: Cell, radius: i32) -> Vec<Fill> {
    let mut fill = Vec::new();
    let mut put = |block: &str, CellBox { min, max }| {
        let [min, max] = [min, max].map(|corner: Cell| corner.offset(centre.x, 0, centre.z));
        fill.push(Fill { block: block.to_owned(), cells: CellBox { min, max } });
    };
    let area = CellBox { min: Cell::new(-radius, 0, -radius), max: Cell::new(radius - 1, 0, radius - 1) };
    put("stone", CellBox { max: area.max.above(49), ..area });
    let mut random = Rng::with_seed(1);
    let plots = || area.cells().filter(|at| at.x % 2 == 0 && at.z % 2 == 0);
    for plot in plots() {
        let top = hill_height(plot);
        let far = plot.offset(1, 0, 1);
        put("stone", CellBox::spanning(plot.above(50), far.above(top - 4)));
        put("dirt", CellBox::spanning(plot.above(top - 3), far.above(top - 1)));
    }
    for plot in plots().filter(|at| at.x.abs().max(at.z.abs()) < radius - 10) {
        let foot = plot.above(hill_height(plot));
        match random.u32(..100) {
            0 | 1 if plot != Cell::default() => {
                put("oak_leaves", CellBox::around(foot.above(5), 2, 1));
                put("oak_log", CellBox::spanning(foot, foot.above(5)));
            }
            2 => put("air", CellBox::around(foot.below(random.i32(9..45)), random.i32(2..8), 2)),
            _ => {}
        }
    }
    fill
}
