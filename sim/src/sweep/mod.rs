//! `sweep`: besieges random forts, and lists those at which the horde fails. docs/dev/sweep.md gives the rules.

mod base;
mod defended;
mod fort;
mod plot;
#[cfg(test)]
mod tests;
mod verdict;

use std::io::{Write, stdout};
use std::ops::Range;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use hordeflow::config::Options;
use serde_json::Value;

use crate::game::Game;
use crate::scenario::Scenario;
pub use fort::scenario;
pub use verdict::{Failure, judge};

/// The sweep passes as long as no more seeds than this in a thousand fail.
const TOLERATED_FAILURES_PER_1000: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Seeds, and ranges of them that leave out their end
    #[arg(default_value = "0..1000", value_parser = seeds)]
    seeds: Vec<Range<u64>>,
    /// Print the scenario of one seed instead
    #[arg(long, value_name = "SEED", conflicts_with = "seeds")]
    scenario: Option<u64>,
    /// Besiege bases that a swordsman holds, and report how long each kind lasts
    #[arg(long)]
    defended: bool,
}

fn seeds(text: &str) -> Result<Range<u64>> {
    let range = match text.split_once("..") {
        Some((first, end)) => first.parse()?..end.parse()?,
        None => text.parse().map(|seed: u64| seed..seed.saturating_add(1))?,
    };
    ensure!(!range.is_empty(), "it holds no seed");
    Ok(range)
}

fn new_game(json: &Value) -> Result<Game> {
    // The sieges share the cores. Neither option changes a result.
    let options = Options { flow_cpu_threads: 1, use_gpu: false, ..Options::default() };
    Game::new(&Scenario::from_json(json)?, options)
}

/// Plays the siege of a seed. Returns a line that says what went wrong, or `None` if the siege passed.
pub fn complaint(seed: u64) -> Result<Option<String>> {
    let json = scenario(seed);
    let mut game = new_game(&json)?;
    let failure = judge(&mut game)?;
    let tick = game.frame().tick;
    let about = json["about"].as_str().unwrap_or_default();
    Ok(failure.map(|failure| format!("seed {seed}, tick {tick}: {failure} ({about})")))
}

/// Plays the siege of a seed, and prints a line if it fails. Returns whether it passed.
fn besiege(seed: u64) -> Result<bool> {
    let complaint = complaint(seed)?;
    if let Some(line) = &complaint {
        writeln!(stdout(), "{line}")?;
    }
    Ok(complaint.is_none())
}

/// Plays every seed, on all cores. The results come in no particular order.
fn play_all<T: Send>(seeds: impl Iterator<Item = u64> + Send, play: fn(u64) -> Result<T>) -> Result<Vec<T>> {
    let seeds = Mutex::new(seeds);
    let play_share = || -> Result<Vec<T>> {
        let next_seed = || seeds.lock().expect("taking a seed cannot panic").next();
        let play = |seed| play(seed).with_context(|| format!("cannot play seed {seed}"));
        std::iter::from_fn(next_seed).map(play).collect()
    };
    let cores = std::thread::available_parallelism()?.get();
    let shares = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(play_share)).collect();
        workers.into_iter().map(|worker| worker.join().expect("no siege panics")).collect::<Result<Vec<_>>>()
    });
    Ok(shares?.into_iter().flatten().collect())
}

pub fn run(args: Args) -> Result<()> {
    if let Some(seed) = args.scenario {
        let json = if args.defended { base::scenario(seed) } else { scenario(seed) };
        return Ok(writeln!(stdout(), "{json}")?);
    }
    let seeds = args.seeds.into_iter().flatten();
    if args.defended {
        return defended::run(seeds);
    }
    let results = play_all(seeds, besiege)?;
    let failed = results.iter().filter(|&&passed| !passed).count();
    writeln!(stdout(), "{} of {} passed", results.len() - failed, results.len())?;
    ensure!(
        failed * 1000 <= TOLERATED_FAILURES_PER_1000 * results.len(),
        "more than {TOLERATED_FAILURES_PER_1000} in 1,000 failed"
    );
    Ok(())
}
