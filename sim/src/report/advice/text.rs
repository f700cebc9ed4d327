//! The advice as a person reads it.

use hordeflow::contract::Ticks;

use super::{Advice, Measure, Trial};
use crate::report::text::{Line, Style};
use crate::report::words::{TICKS_PER_SECOND, clock, counted, place};

/// Any change shuffles the crowd a little, so a gain of less than this many ticks is chance.
const LEAST_GAIN_TICKS: i64 = 2 * TICKS_PER_SECOND as i64;

impl Advice {
    pub(in crate::report) fn lines(&self) -> Vec<Line> {
        let entry = |line| Line { style: Style::Entry, ..line };
        let (helpful, useless): (Vec<_>, Vec<_>) = self.trials.iter().partition(|trial| trial.helps());
        let mut lines = vec![Line::heading("What to change")];
        if self.trials.is_empty() {
            lines.push(entry(Line::from("There was no weak spot at which to test a change.".to_owned())));
        } else if helpful.is_empty() {
            lines.push(entry(Line::from("None of the tested changes helped on its own.".to_owned())));
        }
        lines.extend(helpful.into_iter().map(Trial::describe).map(entry));
        if !useless.is_empty() {
            lines.push(Line::heading("Tested, and no help"));
            lines.extend(useless.into_iter().map(Trial::describe).map(entry));
        }
        lines
    }
}

impl Trial {
    fn helps(&self) -> bool {
        self.tick.is_none() || self.ticks_gained >= LEAST_GAIN_TICKS
    }

    fn describe(&self) -> Line {
        let seconds =
            counted((self.ticks_gained.unsigned_abs() as Ticks / TICKS_PER_SECOND) as usize, "second");
        let event = match self.measure {
            Measure::Death => "death",
            Measure::FirstBite => "first bite",
        };
        let result = match self.tick {
            None if self.measure == Measure::Death => {
                format!("alive at the end, which buys at least {seconds}")
            }
            None => format!("no bite until the end, which buys at least {seconds}"),
            Some(tick) if self.helps() => format!("buys {seconds} ({event} at {})", clock(tick)),
            Some(tick) => format!("{event} at {}", clock(tick)),
        };
        let amount = counted(self.fill.len(), "block");
        let mut detail = format!("{amount}, from {} to {}.", place(self.extent.min), place(self.extent.max));
        if let Some(spot) = &self.next_weak_spot {
            detail += &format!(" The weak spot is then {} ({}).", spot.name(), place(spot.at));
        }
        Line { text: format!("{}: {result}", self.change), detail, ..Line::default() }
    }
}
