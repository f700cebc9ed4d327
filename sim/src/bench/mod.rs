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
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
}

pub fn run(Args { world, at, json }: Args) -> Result<()> {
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
    progress.set_message("1/4 Timing the solver");
    fields::measure(fields::Survey::of(&mut site, 3 * HORDE_RADIUS_BLOCKS, 64)?, RUNS, &mut figures)?;
    progress.set_message("2/4 Timing the engine");
    chase::measure(&mut site, RUNS, &mut figures)?;
    progress.set_message("3/4 Playing crowds");
    jam::measure(&mut figures)?;
    surge::measure(&mut figures)?;
    progress.set_message("4/4 Timing off-screen hunters");
    offscreen::measure(OFFSCREEN_HUNTERS, RUNS, &mut figures)?;
    drop(progress);
    let text = if json { format!("{:#}\n", figures.json()) } else { figures.table() };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
