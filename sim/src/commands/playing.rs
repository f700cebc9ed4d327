//! What `run`, `siege` and `demo` share: their flags, and playing a scenario through to its report.

use std::fs::{self, File};
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::game::Game;
use crate::progress::tick_bar;
use crate::replay::Replay;
use crate::report::Recorder;
use crate::report::advice::Night;
use crate::scenario::{Armour, Scenario};
use crate::tally::Tally;
use crate::trace::Trace;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    options: super::config::Flag,
    /// Write a replay to this file: one page that any browser can play
    #[arg(long, value_name = "FILE.html")]
    replay: Option<PathBuf>,
    /// Write every tick to this file, one line of JSON for each
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// The players wear a full set of this armour, which puts off the time at which they would have died
    #[arg(long, alias = "armor", value_name = "MATERIAL")]
    armour: Option<Armour>,
    /// Play the night again with a few changes at the top weak spot, and report how much time each buys
    #[arg(long)]
    advise: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    /// Plays a scenario, prints its report, and writes the files that the flags ask for. `source` is the file
    /// or the save that the scenario came from.
    pub fn play(&self, scenario: &Scenario, title: &str, source: Option<&Path>) -> Result<()> {
        let inputs = [source, scenario.world.as_deref(), self.options.config.as_deref()];
        self.check_outputs(inputs.into_iter().flatten())?;
        let options = self.options.options()?;
        let scenario = &self.with_armour(scenario);
        let mut game = Game::new(scenario, options.clone())?;
        let mut trace = self.trace.as_deref().map(Trace::create).transpose()?;
        let unwritable = |path: &Path| format!("cannot write the replay {}", path.display());
        if let Some(path) = &self.replay {
            // A wrong path should fail before a long run. Appending keeps an earlier replay in case this run
            // fails.
            File::options().append(true).create(true).open(path).with_context(|| unwritable(path))?;
        }
        let mut replay = self.replay.as_ref().map(|_| Replay::new(&game));
        let mut recorder = Recorder::default();
        let tally = play(&mut game, |game| {
            recorder.add(game);
            if let Some(replay) = &mut replay {
                replay.add(game);
            }
            if let Some(trace) = &mut trace {
                trace.add(game)?;
            }
            Ok(())
        })?;
        if let Some(trace) = trace {
            trace.finish()?;
        }
        let mut report = recorder.finish(tally, &game);
        if self.advise {
            let night = Night { scenario, options: &options };
            report.advice = Some(night.advise(&report)?);
        }
        let mut text = if self.json { serde_json::to_string_pretty(&report)? } else { report.to_string() };
        if let Some((replay, path)) = replay.zip(self.replay.as_deref()) {
            fs::write(path, replay.finish(&mut game, title, &report)?).with_context(|| unwritable(path))?;
            if !self.json {
                text += &format!("\n\nTo watch it, open {} in a browser.", path.display());
            }
        }
        Ok(writeln!(stdout(), "{text}")?)
    }

    /// Returns the scenario with the armour of `--armour` on every player.
    fn with_armour(&self, scenario: &Scenario) -> Scenario {
        let mut scenario = scenario.clone();
        for player in &mut scenario.players {
            player.defender.armour = self.armour.or(player.defender.armour);
        }
        scenario
    }

    /// Refuses to write over a file that is read, or over one in a save.
    fn check_outputs<'a>(&self, inputs: impl Iterator<Item = &'a Path>) -> Result<()> {
        ensure!(
            self.replay.is_none() || self.replay != self.trace,
            "--replay and --trace name the same file"
        );
        let inputs: Vec<_> = inputs.filter_map(|input| input.canonicalize().ok()).collect();
        for output in self.replay.iter().chain(&self.trace) {
            let has_our_extension = output.extension().is_some_and(|kind| kind == "html" || kind == "jsonl");
            let is_input = |real: PathBuf| {
                let is_inside_an_input = inputs.iter().any(|input| real.starts_with(input));
                inputs.contains(&real) || (is_inside_an_input && !has_our_extension)
            };
            ensure!(
                !output.canonicalize().is_ok_and(is_input),
                "{} is one of the files to be read; write to another",
                output.display()
            );
        }
        Ok(())
    }
}

/// Plays a new game to its end, showing `watch` every frame from tick 0 on. A terminal gets a progress bar.
pub fn play(game: &mut Game, mut watch: impl FnMut(&mut Game) -> Result<()>) -> Result<Tally> {
    let bar = tick_bar(game.last_tick())?;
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
