//! Orders that the host has yet to answer, and the cells that are given up because of its answers.

use rustc_hash::FxHashMap;

use crate::contract::{Edit, EditKind, PreyId, Tick, Ticks};
use crate::space::Cell;
use crate::terrain::{Flag, Mirror};

/// Ticks for which a cell is given up after a refusal, or after too many edits.
pub const GIVEN_UP: Ticks = 6000;
const CHURN_MEMORY: Ticks = 1200;
/// Ticks for which a cell that somebody else keeps restoring is left alone at first. They double with each further
/// edit, so a few refills buy seconds and a generator yields next to nothing.
const BACK_OFF: Ticks = 100;
/// A cell is left alone from this many edits on, unless it has rested between two of them.
const MOST_CHURN: u32 = 4;
/// Falling blocks refill a cell honestly, up to a point.
const MOST_CHURN_UNDER_GRAVEL: u32 = 32;
/// A passing body explains this many misses in a row. More have a cause that lasts, such as an unloaded chunk nearby.
const MISSES_FORGIVEN: u32 = 2;
/// Ticks for which a cell is avoided at first. They double with each further miss, so that a row of such cells is
/// all avoided at once in the end.
const AVOIDED_AFTER_MISSES: Ticks = 200;

/// What the host has been asked to do in a cell.
pub enum Asked {
    Edit { edit: Edit, prey: Option<PreyId>, falls: bool },
    Repair,
    Refund,
}

/// The recent edits of a cell.
#[derive(Default)]
struct Churn {
    breaks: u32,
    placings: u32,
    /// The tick from which it may be edited again.
    resumes: Tick,
}

#[derive(Default)]
pub struct Pending {
    /// The host answers each, however late. One that was forgotten meanwhile would be an edit without a record.
    asked: FxHashMap<Cell, Asked>,
    churn: FxHashMap<Cell, Churn>,
    /// The count of edits of a cell that were missed in a row, and the tick from which it may be tried again.
    misses: FxHashMap<Cell, (u32, Tick)>,
}

impl Pending {
    pub fn contains(&self, at: Cell) -> bool {
        self.asked.contains_key(&at)
    }

    pub fn get(&self, at: Cell) -> Option<&Asked> {
        self.asked.get(&at)
    }

    pub fn add(&mut self, at: Cell, asked: Asked) {
        self.asked.insert(at, asked);
    }

    pub fn answer(&mut self, at: Cell) -> Option<Asked> {
        self.asked.remove(&at)
    }

    pub fn count_edit(&mut self, Edit { at, kind, .. }: Edit, falls: bool, now: Tick, mirror: &mut Mirror) {
        self.misses.remove(&at);
        let Churn { breaks, placings, resumes } = self.churn.entry(at).or_default();
        *if matches!(kind, EditKind::Break { .. }) { &mut *breaks } else { &mut *placings } += 1;
        *resumes = now;
        let most = if falls { MOST_CHURN_UNDER_GRAVEL } else { MOST_CHURN };
        if let Some(doublings) = (*breaks + *placings).checked_sub(most) {
            // One of each is a spot that was cleared and built on. With more the horde is undoing its own work.
            let ticks = if (*breaks).min(*placings) > 1 { GIVEN_UP } else { doubled(BACK_OFF, doublings) };
            *resumes += ticks;
            mirror.lease(at, Flag::Refused, ticks);
            // From then on it is dear, so that any other way is taken.
            mirror.lease(at, Flag::Reserved, GIVEN_UP);
        }
    }

    pub fn count_miss(&mut self, at: Cell, now: Tick, mirror: &mut Mirror) {
        let (count, retry) = self.misses.entry(at).or_default();
        (*count, *retry) = (*count + 1, now);
        if let Some(doublings) = count.checked_sub(MISSES_FORGIVEN + 1) {
            let ticks = doubled(AVOIDED_AFTER_MISSES, doublings);
            *retry += ticks;
            mirror.lease(at, Flag::Refused, ticks);
        }
    }

    pub fn forget_old(&mut self, now: Tick) {
        self.churn.retain(|_, churn| now < churn.resumes + CHURN_MEMORY);
        self.misses.retain(|_, (_, retry)| now < *retry + CHURN_MEMORY);
    }
}

fn doubled(ticks: Ticks, times: u32) -> Ticks {
    ticks.saturating_mul(Ticks::saturating_pow(2, times)).min(GIVEN_UP)
}
