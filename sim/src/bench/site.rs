//! Where the benchmark takes place: a save or generated hills, and the ground that bodies can stand on.

use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use hordeflow::config::Options;
use hordeflow::contract::{Fluid, Harm, Orders};
use hordeflow::space::{Aabb, Cell, CellBox};
use hordeflow::terrain::Mirror;

use crate::blocks::listed;
use crate::game::{Game, SECTIONS_PER_TICK};
use crate::scenario::{Fill, Scenario};

/// Hunters for each prey, and how near to it they start.
pub const HORDE: usize = 1000;
pub const RADIUS: i32 = 64;
/// How far from the middle the generated hills reach.
const HILLS: i32 = 176;
/// How far above and below the middle the ground is looked for.
const RELIEF: i32 = 32;
/// Random columns tried for each place before the ground counts as too scarce.
const TRIES: usize = 100;

pub struct Site {
    /// The terrain alone.
    pub terrain: Scenario,
    /// The prey's feet.
    pub middle: Cell,
    /// Stands still, and is only read.
    land: Game,
}

impl Site {
    pub fn in_save(world: PathBuf, middle: Cell) -> Result<Self> {
        let terrain = Scenario { world: Some(world), ..Scenario::default() };
        Ok(Self { land: Game::unplugged(&terrain)?, terrain, middle })
    }

    /// Hills of dirt on stone, with trees above and caves within.
    pub fn generated() -> Result<Self> {
        let mut fill = Vec::new();
        let mut put = |block: &str, cells| fill.push(Fill { block: block.to_owned(), cells });
        let area = CellBox { min: Cell::new(-HILLS, 0, -HILLS), max: Cell::new(HILLS - 1, 0, HILLS - 1) };
        put("stone", CellBox { max: area.max.above(49), ..area });
        let height = |Cell { x, z, .. }| {
            let (x, z) = (f64::from(x), f64::from(z));
            (66.0 + 7.0 * (x / 23.0).sin() * (z / 19.0).sin() + 3.0 * ((x + 2.0 * z) / 17.0).sin()) as i32
        };
        let mut random = Rng::with_seed(1);
        let plots = || area.cells().filter(|at| at.x % 2 == 0 && at.z % 2 == 0);
        for plot in plots() {
            let (top, far) = (height(plot), plot.offset(1, 0, 1));
            put("stone", CellBox::spanning(plot.above(50), far.above(top - 4)));
            put("dirt", CellBox::spanning(plot.above(top - 3), far.above(top - 1)));
        }
        for plot in plots().filter(|at| at.x.abs().max(at.z.abs()) < HILLS - 10) {
            let foot = plot.above(height(plot));
            match random.u32(..100) {
                0 | 1 if plot != Cell::default() => {
                    put("oak_leaves", CellBox::around(foot.above(5), 2, 1));
                    put("oak_log", CellBox::spanning(foot, foot.above(5)));
                }
                2 => put("air", CellBox::around(foot.below(random.i32(9..45)), random.i32(2..8), 2)),
                _ => {}
            }
        }
        let terrain = Scenario { fill, ..Scenario::default() };
        Ok(Self {
            land: Game::unplugged(&terrain)?,
            terrain,
            middle: Cell::new(0, height(Cell::default()), 0),
        })
    }

    /// The highest dry place to stand in a column, trees aside.
    pub fn footing(&mut self, x: i32, z: i32) -> Result<Option<Cell>> {
        let column = CellBox::around(Cell { x, z, ..self.middle }, 0, RELIEF);
        self.land.load(column)?;
        let (mut clear, mut open) = (0, false);
        for at in (column.min.y..=column.max.y).rev().map(|y| Cell { x, y, z }) {
            let Some(block) = self.land.block(at).map(|state| self.land.blocks().get(state)) else { break };
            let traits = &block.traits;
            if traits.fluid != Fluid::None || traits.harm != Harm::None {
                break;
            }
            // Only a column that begins underground is followed down through rock, into caves.
            if open
                && traits.boxes[..] == [Aabb::CUBE]
                && !listed("*_leaves *_log *mushroom_block", &block.name)
            {
                return Ok((clear >= 2).then_some(at.above(1)));
            }
            open |= traits.boxes.is_empty();
            clear = if traits.boxes.is_empty() { clear + 1 } else { 0 };
        }
        Ok(None)
    }

    /// Places spread evenly over the ground within `radius` of `around`. The same call gives the same places.
    pub fn spread(&mut self, around: Cell, radius: i32, count: usize) -> Result<Vec<Cell>> {
        let mut random = Rng::with_seed(1);
        let mut places = Vec::new();
        for _ in 0..count * TRIES {
            let (dx, dz) = (random.i32(-radius..=radius), random.i32(-radius..=radius));
            if dx * dx + dz * dz <= radius * radius {
                places.extend(self.footing(around.x + dx, around.z + dz)?);
            }
            if places.len() == count {
                break;
            }
        }
        let Cell { x, z, .. } = around;
        Some(places).filter(|places| places.len() == count).with_context(|| {
            format!("there is too little dry, generated ground within {radius} blocks of x {x}, z {z}")
        })
    }

    /// A game on this terrain that has sent `area` to a mirror, as it would to an engine.
    pub fn mirror(&self, area: CellBox) -> Result<(Game, Mirror)> {
        let (mut game, mut mirror) = (Game::unplugged(&self.terrain)?, Mirror::default());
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
