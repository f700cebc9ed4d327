//! Measures how many bodies overlap in a crowd at a breach. Each overlapping pair costs the game time.

use anyhow::Result;
use hordeflow::config::Options;
use hordeflow::space::{Cell, CellBox, Vec3};

use super::figure::{Figures, mean};
use super::site::HORDE_SIZE;
use crate::game::Game;
use crate::scenario::{Fill, Group, PlayerStart, Scenario};

/// The last of the crowd needs about this many ticks to arrive.
const GATHERING_TICKS: usize = 400;
const MEASURED_TICKS: usize = 200;

/// Returns a yard whose walls cannot be broken or climbed, with one hole in line with the crowd and the prey.
fn yard() -> Scenario {
    let fill = |block: &str, [x, y, z]: [i32; 3], [far_x, far_y, far_z]: [i32; 3]| Fill {
        block: block.to_owned(),
        cells: CellBox::spanning(Cell::new(x, y, z), Cell::new(far_x, far_y, far_z)),
    };
    Scenario {
        fill: vec![
            fill("bedrock", [-64, 63, -48], [47, 63, 47]),
            fill("bedrock", [0, 64, -24], [40, 95, 24]),
            fill("air", [1, 64, -23], [39, 95, 23]),
            fill("air", [0, 64, 0], [0, 65, 0]),
        ],
        players: vec![PlayerStart { at: Vec3::new(20.5, 64.0, 0.5), ..PlayerStart::default() }],
        zombies: vec![Group {
            at: Vec3::new(-21.5, 64.0, 0.5),
            count: HORDE_SIZE as u32,
            spread: 18.0,
            hunting: Some(0),
            ..Group::default()
        }],
        ..Scenario::default()
    }
}

/// Returns the mean number of overlapping pairs once the crowd has gathered.
fn mean_pairs(mut game: Game) -> Result<f64> {
    for _ in 0..GATHERING_TICKS {
        game.tick()?;
    }
    let mut counts = Vec::new();
    for _ in 0..MEASURED_TICKS {
        game.tick()?;
        counts.push(game.overlapping_pairs() as f64);
    }
    Ok(mean(&counts))
}

/// A run repeats exactly, so one of each is enough.
pub fn measure(figures: &mut Figures) -> Result<()> {
    let horde = mean_pairs(Game::new(&yard(), Options { use_gpu: false, ..Options::default() })?)?;
    let plain = mean_pairs(Game::unplugged(&yard())?)?;
    figures
        .add("jamOverlap", horde / plain, "overlapping pairs among 1,000 at a breach, over plain pursuit")
        .side("jamPairs", horde, "the horde")
        .side("jamPursuitPairs", plain, "plain pursuit");
    Ok(())
}
