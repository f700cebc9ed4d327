//! What a run came to: when the first bite came, where the horde got in, and what it broke.

#[cfg(test)]
mod tests;
mod text;
mod ways;

use hordeflow::contract::Tick;
use serde::Serialize;

use crate::tally::Tally;
pub use ways::{Footsteps, Kind, Way};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    #[serde(flatten)]
    pub tally: Tally,
    /// Those that led to a player first, then the most used.
    pub ways: Vec<Way>,
}

impl Report {
    /// The moments worth jumping to, in order.
    pub fn moments(&self) -> Vec<(Tick, String)> {
        let first = |kind| {
            let ways = self.ways.iter().filter(|way| way.kind == kind && way.led_in);
            ways.filter_map(|way| way.first_used).min()
        };
        let works = self.ways.iter().filter(|way| way.kind != Kind::Open);
        let mut moments: Vec<_> = [
            (works.filter_map(|way| way.begun).min(), "Work begins"),
            (first(Kind::Bridge), "Over a bridge"),
            (first(Kind::Breach), "Through a breach"),
            (first(Kind::Climb), "Up a climb"),
            (self.tally.first_bite, "First bite"),
        ]
        .into_iter()
        .filter_map(|(tick, label)| Some((tick?, label.to_owned())))
        .collect();
        moments.sort_by_key(|(tick, _)| *tick);
        moments
    }
}
