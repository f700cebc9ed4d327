//! `run`: plays a scenario.

use std::path::PathBuf;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::playing;
use crate::game::Game;
use crate::scenario::Scenario;
use crate::tally::Tally;

#[derive(clap::Args)]
pub struct Args {
    /// The scenario, a JSON file
    scenario: PathBuf,
    #[command(flatten)]
    playing: playing::Args,
}

pub fn run(Args { scenario: path, playing }: Args) -> Result<()> {
    let title = path.file_stem().unwrap_or_default().to_string_lossy();
    playing.play(&Scenario::load(&path)?, &title, Some(&path))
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
