//! `sweep --defended`: besieges bases that a swordsman holds, and reports how long each kind lasts.

use std::io::{Write, stdout};

use anyhow::{Result, ensure};
use hordeflow::contract::Ticks;

use super::base::{self, KINDS, SIEGE_TICKS};
use super::{new_game, play_all};
use crate::report::clock;
use crate::tally::Tally;

/// The sweep passes if at least this many bases in a hundred fall.
const MIN_FALLEN_PERCENT: usize = 95;

pub struct Outcome {
    seed: u64,
    /// The tick on which the player died, if they did.
    pub fell_at: Option<Ticks>,
    zombies_lost: u32,
    blocks_broken: u32,
}

/// Plays the siege of a seed until the player is dead or the time is up. Prints a line if the base holds.
pub fn besiege(seed: u64) -> Result<Outcome> {
    let json = base::scenario(seed);
    let mut game = new_game(&json)?;
    let mut tally = Tally::default();
    let mut fell_at = None;
    while fell_at.is_none() && !game.is_over() {
        let tick = game.tick()?.tick;
        tally.add(&game);
        fell_at = (game.lowest_health(0) == Some(0.0)).then_some(tick);
    }
    if fell_at.is_none() {
        let about = json["about"].as_str().unwrap_or_default();
        writeln!(
            stdout(),
            "seed {seed} held, with {} bites and {} zombies dead ({about})",
            tally.bites,
            tally.deaths
        )?;
    }
    Ok(Outcome { seed, fell_at, zombies_lost: tally.deaths, blocks_broken: tally.broken })
}

pub fn run(seeds: impl Iterator<Item = u64> + Send) -> Result<()> {
    let outcomes = play_all(seeds, besiege)?;
    let mut out = stdout();
    writeln!(out, "| Defence | Fell | Quickest | Median | Slowest | Zombies lost | Blocks broken |")?;
    writeln!(out, "|---|---|---|---|---|---|---|")?;
    for kind in KINDS {
        let of_kind: Vec<_> =
            outcomes.iter().filter(|outcome| base::kind_of(outcome.seed).name == kind.name).collect();
        if !of_kind.is_empty() {
            writeln!(out, "| {} | {} |", kind.name, summarise(&of_kind).join(" | "))?;
        }
    }
    let fallen = outcomes.iter().filter(|outcome| outcome.fell_at.is_some()).count();
    writeln!(out, "{fallen} of {} bases fell within {}", outcomes.len(), clock(SIEGE_TICKS))?;
    ensure!(fallen * 100 >= MIN_FALLEN_PERCENT * outcomes.len(), "fewer than {MIN_FALLEN_PERCENT} % fell");
    Ok(())
}

/// Returns the cells of one row of the table. The counts of zombies and blocks are medians.
fn summarise(outcomes: &[&Outcome]) -> [String; 6] {
    let sorted = |figure: fn(&Outcome) -> u64| {
        let mut figures: Vec<_> = outcomes.iter().map(|outcome| figure(outcome)).collect();
        figures.sort_unstable();
        figures
    };
    let middle = outcomes.len() / 2;
    let times = sorted(|outcome| outcome.fell_at.unwrap_or(Ticks::MAX));
    let time =
        |index: usize| if times[index] == Ticks::MAX { "held".to_owned() } else { clock(times[index]) };
    let fallen = outcomes.iter().filter(|outcome| outcome.fell_at.is_some()).count();
    [
        format!("{fallen} of {}", outcomes.len()),
        time(0),
        time(middle),
        time(outcomes.len() - 1),
        sorted(|outcome| outcome.zombies_lost.into())[middle].to_string(),
        sorted(|outcome| outcome.blocks_broken.into())[middle].to_string(),
    ]
}
