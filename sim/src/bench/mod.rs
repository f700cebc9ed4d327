//! `bench`: how fast the solver and the engine are. docs/dev/benchmarks.md gives the method.

mod a_star;
mod chase;
mod dijkstra;
pub mod fields;
mod figure;
mod jam;
mod offscreen;
pub mod site;
mod surge;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use hordeflow::space::Vec3;
use indicatif::ProgressBar;

use crate::commands::siege::{Land, feet};
use figure::Figures;
use site::{HORDE_RADIUS_BLOCKS, Site};

const OFFSCREEN_HUNTERS: usize = 100_000;
/// The longest measurements are made this many times.
const RUNS: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// A save from Minecraft 1.18 on, which is only read. Without one, generated hills are used
    #[arg(long, value_name = "SAVE", requires = "at")]
    world: Option<PathBuf>,
    /// Where the hunted player's feet are in that save, as F3 shows it
    #[arg(long, value_name = "X,Y,Z", requires = "world", allow_hyphen_values = true, value_parser = feet)]
    at: Option<Vec3>,
    /// Measure only these parts
    #[arg(long, value_name = "PART", value_delimiter = ',')]
    only: Vec<Part>,
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Part {
    /// The solver against its baselines
    Solver,
    /// The engine for a few players who are far apart, always on generated hills
    Servers,
    /// The slowest ticks of a chase
    Chase,
    /// The engine with up to 10,000 zombies
    Scaling,
    /// Crowds at a hole and at a keep
    Crowds,
    /// Hunters that travel off screen
    Offscreen,
}

impl Part {
    fn measure(self, site: &mut Site, figures: &mut Figures) -> Result<()> {
        match self {
            Self::Solver => {
                fields::measure(fields::Survey::of(site, 3 * HORDE_RADIUS_BLOCKS, 64)?, RUNS, figures)
            }
            Self::Servers => chase::measure_servers(RUNS, figures),
            Self::Chase => chase::measure_worst_ticks(site, RUNS, figures),
            Self::Scaling => chase::measure_scaling(site, RUNS, figures),
            Self::Crowds => jam::measure(figures).and_then(|()| surge::measure(figures)),
            Self::Offscreen => offscreen::measure(OFFSCREEN_HUNTERS, RUNS, figures),
        }
    }
}

pub fn run(Args { world, at, only, json }: Args) -> Result<()> {
    let mut site = match world.zip(at) {
        Some((world, at)) => {
            Land::open(&world)?.check_room(at)?;
            Site::in_save(world, at.cell())?
        }
        None => Site::generated()?,
    };
    let progress = ProgressBar::new_spinner().with_finish(indicatif::ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(500));
    let mut figures = Figures::default();
    let parts = if only.is_empty() { Part::value_variants() } else { &only };
    for (done, part) in parts.iter().enumerate() {
        progress.set_message(format!("{}/{} {part:?}", done + 1, parts.len()));
        part.measure(&mut site, &mut figures)?;
    }
    drop(progress);
    let text = if json { format!("{:#}\n", figures.json()) } else { figures.table() };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
