//! Which sections the host is asked to keep the engine told of.

use rustc_hash::FxHashMap;

use crate::contract::{Orders, Tick};
use crate::space::SectionPos;

/// At most 8 KB each, so 128 MB. Past this nothing more is asked for, and the rest stays unknown.
const MOST_SECTIONS: usize = 16_384;
/// Ticks after which a section that nobody needs is dropped.
const IDLE: Tick = 600;
/// Ticks before a section that was not loaded is asked for again.
const RETRY: Tick = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    Awaited,
    Held,
    Absent { since: Tick },
}

#[derive(Debug, Default)]
pub(super) struct Watch {
    /// With the tick on which each was last needed.
    sections: FxHashMap<SectionPos, (Answer, Tick)>,
    asks: Vec<SectionPos>,
    swept: Tick,
}

impl Watch {
    /// Whether the host has answered for the section, one way or the other.
    pub fn need(&mut self, section: SectionPos, now: Tick) -> bool {
        if let Some((answer, needed)) = self.sections.get_mut(&section) {
            *needed = now;
            if matches!(*answer, Answer::Absent { since } if now >= since + RETRY) {
                *answer = Answer::Absent { since: now };
                self.asks.push(section);
            }
            return *answer != Answer::Awaited;
        }
        let room = self.sections.len() < MOST_SECTIONS;
        if room {
            self.sections.insert(section, (Answer::Awaited, now));
            self.asks.push(section);
        }
        !room
    }

    pub fn is_absent(&self, section: SectionPos) -> bool {
        matches!(self.sections.get(&section), Some((Answer::Absent { .. }, _)))
    }

    pub fn answered(&mut self, section: SectionPos, loaded: bool, now: Tick) {
        let answer = if loaded { Answer::Held } else { Answer::Absent { since: now } };
        self.sections.entry(section).or_insert((answer, now)).0 = answer;
    }

    pub fn flush(&mut self, now: Tick, orders: &mut Orders) {
        orders.watch.append(&mut self.asks);
        if now.abs_diff(self.swept) >= RETRY {
            self.swept = now;
            let idle = if self.sections.len() < MOST_SECTIONS { IDLE } else { RETRY };
            let unneeded = self.sections.extract_if(|_, (_, needed)| now.abs_diff(*needed) > idle);
            orders.unwatch.extend(unneeded.map(|(section, _)| section));
        }
    }
}
