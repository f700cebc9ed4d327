//! The report as a person reads it, in the terminal and in the replay.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{Display, Formatter, Result};

use serde::Serialize;

use super::near_misses::NearMiss;
use super::routes::Route;
use super::words::{amount_of, capitalised, clock, counted, material, place, wall};
use super::{Kind, Moment, Report, Way};
use crate::tally::Tally;

/// The terminal shows this many entries of a list. The replay and the JSON have all of them.
const MOST_ROUTES: usize = 5;
const MOST_OTHER_ENTRIES: usize = 3;
const MOST_BLOCK_NAMES: usize = 5;
const FOR_A_QUEUE: &str = "made or widened because of a queue";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Style {
    #[default]
    Plain,
    Verdict,
    /// The line starts a section.
    Heading,
    /// The line is an entry of a list.
    Entry,
}

#[derive(Debug, Default, Serialize)]
pub struct Line {
    pub text: String,
    /// A second line that explains the first, or nothing.
    pub detail: String,
    pub style: Style,
    /// The moment that the line tells of.
    pub moment: Option<Moment>,
    /// The entries that this line stands for, which only a replay shows.
    pub more: Vec<Line>,
}

impl Line {
    pub fn at(text: String, moment: Moment) -> Self {
        Self { text, moment: Some(moment), ..Self::default() }
    }

    pub fn heading(text: &str) -> Self {
        Self { text: text.to_owned(), style: Style::Heading, ..Self::default() }
    }
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl Display for Line {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self.style {
            Style::Plain | Style::Verdict => write!(out, "{}", self.text)?,
            Style::Heading => write!(out, "\n{}:", self.text)?,
            Style::Entry => write!(out, "  {}", self.text)?,
        }
        if !self.detail.is_empty() {
            write!(out, "\n     {}", self.detail)?;
        }
        Ok(())
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(&self.lines().iter().map(Line::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl Report {
    pub fn lines(&self) -> Vec<Line> {
        let mut lines = self.verdict_lines();
        if let Some(advice) = &self.advice {
            lines.extend(advice.lines());
        }

        let routes =
            self.routes.iter().enumerate().map(|(index, route)| self.describe_route(index + 1, route));
        lines.extend(list("Ways in, by the bites that they led to", routes.collect(), MOST_ROUTES));
        let changes = self.adaptations.iter().map(|change| change.describe(&self.player_name(change.player)));
        lines.extend(list("When the horde changed its approach", changes.collect(), MOST_ROUTES));
        let misses = self.nearly_dug_through.iter().map(describe_near_miss);
        lines.extend(list("Nearly dug through", misses.collect(), MOST_OTHER_ENTRIES));
        let others = self.other_ways().into_iter().map(describe_way);
        lines.extend(list("Other digging and building", others.collect(), MOST_OTHER_ENTRIES));

        lines.push(Line::heading("Totals"));
        lines.extend(self.totals().into_iter().map(|line| Line { style: Style::Entry, ..line }));
        lines
    }

    fn describe_route(&self, rank: usize, route: &Route) -> Line {
        let spot = &route.weak_spot;
        let mut text = format!("{rank}. {} ({})", capitalised(&spot.name()), place(spot.at));
        if self.players.len() > 1 {
            text += &format!(", to {}", self.player_name(route.player));
        }
        if route.bites > 0 {
            let percent = self.percent_of_bites(route.bites);
            text += &format!(": {} ({percent} %)", counted(route.bites as usize, "bite"));
        } else {
            text += ": no bites";
        }
        text += &format!(", {} from {}", counted(route.zombies, "zombie"), clock(spot.tick));

        let passages: Vec<_> = route.obstacles.iter().map(|obstacle| obstacle.passage()).collect();
        let mut detail = capitalised(&passages.join(", then "));
        if route.for_queue {
            detail += &format!("; {FOR_A_QUEUE}");
        }
        Line { detail, ..Line::at(text, spot.moment()) }
    }

    /// Lists the breaches, bridges and climbs that no other entry tells of, breaches first.
    fn other_ways(&self) -> Vec<&Way> {
        let is_told_of = |cell| {
            let is_on = |route: &Route| {
                route.works.contains(cell)
                    || route.obstacles.iter().any(|obstacle| obstacle.works.contains(cell))
            };
            self.routes.iter().any(is_on) || self.nearly_dug_through.iter().any(|miss| miss.at == *cell)
        };
        let mut ways: Vec<_> = self
            .ways
            .iter()
            .filter(|way| way.kind != Kind::Open && !way.cells.iter().any(is_told_of))
            .collect();
        ways.sort_by_key(|way| (way.kind != Kind::Breach, Reverse(way.zombies)));
        ways
    }

    fn totals(&self) -> Vec<Line> {
        let tally = &self.tally;
        let first_bite = match self.first_bite {
            Some(moment) => Line::at(
                format!("The first bite came at {} (tick {}).", clock(moment.tick), moment.tick),
                moment,
            ),
            None => Line::from("Nobody was bitten.".to_owned()),
        };
        let arrivals = format!(
            "In {}, {} of {} came within 4 blocks of a player.",
            clock(tally.ticks),
            tally.arrived.len(),
            counted(tally.zombies + tally.spawned, "zombie"),
        );
        let mut lines = vec![first_bite, Line::from(arrivals)];
        lines.extend(counts(tally).into_iter().map(Line::from));
        lines
    }
}

fn counts(tally: &Tally) -> Vec<String> {
    let mut broken = format!("Broken: {}", counted(tally.broken as usize, "block"));
    if tally.broken > 0 {
        broken += &format!(" ({})", by_name(&tally.broken_blocks));
    }
    let mut placed = format!("Placed: {}", counted(tally.placed as usize, "block"));
    if tally.placed > 0 {
        placed += &format!(" ({} still there)", tally.leftover);
    }
    let mut lines = vec![broken, placed];
    if tally.bites > 0 {
        lines.push(format!("Bites:  {}, by {}", tally.bites, counted(tally.biters.len(), "zombie")));
    }
    if tally.deaths > 0 {
        let causes = tally.deaths_by.iter().map(|(cause, &n)| (format!("{cause:?}").to_lowercase(), n));
        let dead = counted(tally.deaths as usize, "zombie");
        lines.push(format!("Died:   {dead} ({})", by_name(&causes.collect())));
    }
    lines
}

/// Puts a heading over the entries, and folds those past `most` into one line.
fn list(heading: &str, mut entries: Vec<Line>, most: usize) -> Vec<Line> {
    if entries.is_empty() {
        return entries;
    }
    for entry in &mut entries {
        entry.style = Style::Entry;
    }
    if entries.len() > most {
        let more = entries.split_off(most);
        let text = format!("and {} more", more.len());
        entries.push(Line { text, style: Style::Entry, more, ..Line::default() });
    }
    entries.insert(0, Line::heading(heading));
    entries
}

fn describe_near_miss(miss: &NearMiss) -> Line {
    let text = format!(
        "{} ({}): {} % of the way through {}, at {}",
        capitalised(&wall(miss.side)),
        place(miss.at),
        miss.percent_dug,
        amount_of(miss.thickness, &miss.block),
        clock(miss.tick),
    );
    Line::at(text, Moment::new(miss.tick, miss.at))
}

fn describe_way(way: &Way) -> Line {
    let what = match way.kind {
        Kind::Breach => format!("A breach through {}", by_name(&way.blocks)),
        Kind::Bridge => format!("A bridge of {}", by_name(&way.blocks)),
        Kind::Climb => format!("A climb on {}", by_name(&way.blocks)),
        Kind::Open => "An open way".to_owned(),
    };
    let [x, y, z] = way.at;
    let mut text = format!("{what} ({x} {y} {z}, {}): ", way.side);
    text += &match way.first_used {
        Some(tick) => format!("{} from {}", counted(way.zombies, "zombie"), clock(tick)),
        None => "never used".to_owned(),
    };
    if way.for_queue {
        text += &format!("; {FOR_A_QUEUE}");
    }
    Line { text, moment: way.moment(), ..Line::default() }
}

/// Lists counts with their names, such as `3 stone, 1 dirt`.
fn by_name(counts: &BTreeMap<String, u32>) -> String {
    let mut counts: Vec<_> = counts.iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let (named, rest) = counts.split_at(counts.len().min(MOST_BLOCK_NAMES));
    let mut parts: Vec<_> = named.iter().map(|(name, count)| format!("{count} {}", material(name))).collect();
    if !rest.is_empty() {
        parts.push(format!("{} more", rest.iter().map(|&(_, count)| count).sum::<u32>()));
    }
    parts.join(", ")
}
