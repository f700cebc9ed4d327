//! `sweep`: besieges random forts, and lists those at which the horde fails. docs/sweep.md gives the rules.

mod fort;
#[cfg(test)]
mod tests;
mod verdict;

use std::io::{Write, stdout};
use std::ops::Range;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use hordeflow::config::Options;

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
}

fn seeds(text: &str) -> Result<Range<u64>> {
    let range = match text.split_once("..") {
        Some((first, end)) => first.parse()?..end.parse()?,
        None => text.parse().map(|seed: u64| seed..seed.saturating_add(1))?,
    };
    ensure!(!range.is_empty(), "it holds no seed");
    Ok(range)
}

/// Plays the siege of a seed. Returns a line that says what went wrong, or `None` if the siege passed.
pub fn complaint(seed: u64) -> Result<Option<String>> {
    let json = scenario(seed);
    // The sieges share the cores. Neither option changes a result.
    let options = Options { flow_cpu_threads: 1, use_gpu: false, ..Options::default() };
    let mut game = Game::new(&Scenario::from_json(&json)?, options)?;
    let failure = judge(&mut game)?;
    let tick = game.frame().tick;
    let about = json["about"].as_str().unwrap_or_default();
    Ok(failure.map(|failure| format!("seed {seed}, tick {tick}: {failure} ({about})")))
}

/// Plays seeds from a list that all threads share, and prints each failure. Returns whether each siege
/// passed.
fn play_seeds(seeds: &Mutex<impl Iterator<Item = u64>>) -> Result<Vec<bool>> {
    let mut results = Vec::new();
    loop {
        let next = seeds.lock().expect("taking a seed cannot panic").next();
        let Some(seed) = next else { return Ok(results) };
        let complaint = complaint(seed).with_context(|| format!("cannot play seed {seed}"))?;
        if let Some(line) = &complaint {
            writeln!(stdout(), "{line}")?;
        }
        results.push(complaint.is_none());
    }
}

pub fn run(args: Args) -> Result<()> {
    if let Some(seed) = args.scenario {
        return Ok(writeln!(stdout(), "{}", scenario(seed))?);
    }
    let seeds = Mutex::new(args.seeds.into_iter().flatten());
    let cores = std::thread::available_parallelism()?.get();
    let shares = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(|| play_seeds(&seeds))).collect();
        workers.into_iter().map(|worker| worker.join().expect("no siege panics")).collect::<Result<Vec<_>>>()
    });
    let results = shares?.concat();
    let failed = results.iter().filter(|&&passed| !passed).count();
    writeln!(stdout(), "{} of {} passed", results.len() - failed, results.len())?;
    ensure!(
        failed * 1000 <= TOLERATED_FAILURES_PER_1000 * results.len(),
        "more than {TOLERATED_FAILURES_PER_1000} in 1,000 failed"
    );
    Ok(())
}
