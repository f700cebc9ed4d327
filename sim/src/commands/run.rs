//! `run`: plays a scenario.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::game::Game;
use crate::scenario::Scenario;
use crate::tally::Tally;
use crate::trace::Trace;

#[derive(clap::Args)]
pub struct Args {
    /// The scenario, a JSON file
    scenario: PathBuf,
    /// Write every tick to this file, one line of JSON for each
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    #[command(flatten)]
    config: super::config::Flag,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let scenario = Scenario::load(&args.scenario)?;
    let mut game = Game::new(&scenario, args.config.options()?)?;
    let mut trace = args.trace.as_deref().map(Trace::create).transpose()?;
    let tally = play(&mut game, |game| trace.as_mut().map_or(Ok(()), |trace| trace.add(game)))?;
    trace.map(Trace::finish).transpose()?;
    let text = if args.json { serde_json::to_string_pretty(&tally)? } else { summary(&tally) };
    Ok(writeln!(stdout(), "{text}")?)
}

/// Plays a new game to its end, showing `watch` every frame from tick 0 on. A terminal gets a progress bar.
pub fn play(game: &mut Game, mut watch: impl FnMut(&mut Game) -> Result<()>) -> Result<Tally> {
    let style = ProgressStyle::with_template("{wide_bar} tick {pos} of {len}, {eta} left")?;
    let bar = ProgressBar::new(game.last_tick()).with_style(style).with_finish(ProgressFinish::AndClear);
    let mut tally = Tally::default();
    loop {
        tally.add(game);
        watch(game)?;
        if game.is_over() {
            return Ok(tally);
        }
        game.tick()?;
        bar.inc(1);
    }
}

fn summary(tally: &Tally) -> String {
    let Tally { ticks, zombies, bites, broken, placed, deaths, .. } = tally;
    let first = tally.first_bite.map_or("No bite".to_owned(), |tick| format!("First bite at tick {tick}"));
    format!(
        "{first} in {ticks} ticks.\nZombies: {zombies}, arrived: {}, died: {deaths}, bites: {bites}.\n\
         Blocks broken: {broken}, placed: {placed}.",
        tally.arrived.len()
    )
}
