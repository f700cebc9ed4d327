//! Measures how much longer a horde of ten times the size takes to get into a keep.

use anyhow::{Result, bail};
use hordeflow::config::Options;
use hordeflow::space::{Cell, CellBox, Vec3};

use super::figure::Figures;
use crate::game::Game;
use crate::scenario::{Fill, Group, PlayerStart, Scenario};

/// Blocks from the middle of the keep to its walls.
const WALL_RADIUS_BLOCKS: i32 = 24;
const TIMEOUT_TICKS: u32 = 20_000;

/// Returns a keep with walls one block thick and eight high, and a horde to the west of it.
fn keep(count: u32) -> Scenario {
    let square = |block: &str, reach: i32, low: i32, high: i32| Fill {
        block: block.to_owned(),
        cells: CellBox::spanning(Cell::new(-reach, low, -reach), Cell::new(reach, high, reach)),
    };
    let at = Vec3::new(-47.5, 64.0, 0.5);
    Scenario {
        fill: vec![
            square("bedrock", 70, 53, 53),
            square("stone", 70, 54, 63),
            square("stone_bricks", WALL_RADIUS_BLOCKS, 64, 71),
            square("air", WALL_RADIUS_BLOCKS - 1, 64, 71),
        ],
        players: vec![PlayerStart { at: Vec3::new(0.5, 64.0, 0.5), ..PlayerStart::default() }],
        zombies: vec![Group { at, count, spread: 16.0, hunting: Some(0), ..Group::default() }],
        ..Scenario::default()
    }
}

/// Returns the ticks until four fifths of a horde are inside the keep.
fn ticks_to_enter(count: u32) -> Result<f64> {
    let mut game = Game::new(&keep(count), Options { use_gpu: false, ..Options::default() })?;
    let yard = CellBox::around(Cell::new(0, 64, 0), WALL_RADIUS_BLOCKS - 1, 8);
    for tick in 1..TIMEOUT_TICKS {
        game.tick()?;
        let inside = game.frame().zombies.iter().filter(|pose| yard.contains(pose.at.cell())).count();
        if 5 * inside >= 4 * count as usize {
            return Ok(tick.into());
        }
    }
    bail!("the horde never got into the keep")
}

/// A run repeats exactly, so one of each is enough.
pub fn measure(figures: &mut Figures) -> Result<()> {
    let few = ticks_to_enter(60)?;
    let many = ticks_to_enter(600)?;
    figures
        .add("tenfoldSurge", many / few, "time for four fifths of 600 to get into a keep, over that of 60")
        .side("surge600Ticks", many, "600")
        .side("surge60Ticks", few, "60");
    Ok(())
}
