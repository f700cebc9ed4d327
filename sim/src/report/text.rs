//! The report as a person reads it.

use std::collections::BTreeMap;
use std::fmt::{Display, Formatter, Result};

use hordeflow::contract::Tick;

use super::{Kind, Report, Way};

/// Longer lists are cut short. The JSON has all of them.
const MOST_WAYS: usize = 12;
const MOST_NAMES: usize = 5;

impl Display for Report {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let tally = &self.tally;
        match tally.first_bite {
            Some(tick) => writeln!(out, "The first bite came at {} (tick {tick}).", clock(tick))?,
            None => writeln!(out, "Nobody was bitten.")?,
        }
        write!(
            out,
            "In {}, {} of {} came within 4 blocks of a player.",
            clock(tally.ticks),
            tally.arrived.len(),
            counted(tally.zombies, "zombie"),
        )?;
        let (led_in, others) = self.ways.split_at(self.ways.partition_point(|way| way.led_in));
        list(out, "Where they got in", led_in)?;
        list(out, "Where they worked and did not get in", others)?;
        write!(out, "\n\nBroken: {}", counted(tally.broken as usize, "block"))?;
        if tally.broken > 0 {
            write!(out, " ({})", by_name(&tally.broken_blocks))?;
        }
        write!(out, "\nPlaced: {}", counted(tally.placed as usize, "block"))?;
        if tally.placed > 0 {
            write!(out, " ({} still there)", tally.leftover)?;
        }
        if tally.bites > 0 {
            write!(out, "\nBites:  {}, by {}", tally.bites, counted(tally.biters.len(), "zombie"))?;
        }
        if tally.deaths > 0 {
            let causes = tally.deaths_by.iter().map(|(cause, &n)| (format!("{cause:?}").to_lowercase(), n));
            write!(
                out,
                "\nDied:   {} ({})",
                counted(tally.deaths as usize, "zombie"),
                by_name(&causes.collect())
            )?;
        }
        Ok(())
    }
}

fn list(out: &mut Formatter, heading: &str, ways: &[Way]) -> Result {
    if !ways.is_empty() {
        write!(out, "\n\n{heading}:")?;
    }
    let mut most_used: Vec<_> = ways.iter().take(MOST_WAYS).collect();
    most_used.sort_by_key(|way| way.first_used.or(way.begun));
    for Way { kind, at: [x, y, z], side, blocks, first_used, zombies, .. } in most_used {
        let what = match kind {
            Kind::Breach => format!("a breach through {}", by_name(blocks)),
            Kind::Bridge => format!("a bridge of {}", by_name(blocks)),
            Kind::Climb => format!("a climb on {}", by_name(blocks)),
            Kind::Open => "an open way".to_owned(),
        };
        write!(out, "\n  {x} {y} {z} ({side}): {what}")?;
        if let Some(tick) = first_used {
            write!(out, "; {} from {}", counted(*zombies, "zombie"), clock(*tick))?;
        }
    }
    if ways.len() > MOST_WAYS {
        write!(out, "\n  and {} more", ways.len() - MOST_WAYS)?;
    }
    Ok(())
}

/// Such as "3 stone, 1 dirt". A mod's name for a block cannot send control codes to a terminal.
fn by_name(counts: &BTreeMap<String, u32>) -> String {
    let mut counts: Vec<_> = counts.iter().collect();
    counts.sort_by_key(|&(_, count)| u32::MAX - count);
    let (named, rest) = counts.split_at(counts.len().min(MOST_NAMES));
    let mut parts: Vec<_> =
        named.iter().map(|(name, count)| format!("{count} {}", name.escape_debug())).collect();
    if !rest.is_empty() {
        parts.push(format!("{} more", rest.iter().map(|&(_, count)| count).sum::<u32>()));
    }
    parts.join(", ")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn clock(tick: Tick) -> String {
    format!("{}:{:02}", tick / 1200, tick / 20 % 60)
}
