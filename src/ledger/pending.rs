//! Orders that the host has yet to answer, and the cells that are given up because of its answers.

use rustc_hash::FxHashMap;

use crate::contract::{Edit, EditKind, PreyId, Tick, Ticks};
use crate::space::Cell;
use crate::terrain::{Flag, Mirror};

/// A cell is given up for this long after a refusal, or after too many edits.
pub const GIVEN_UP_TICKS: Ticks = 6000;
/// A cell's edits and misses are forgotten once it has rested for this long.
const MEMORY_TICKS: Ticks = 1200;
/// A cell that somebody keeps refilling is at first left alone for this long. The time doubles with each further edit,
/// so a few refills buy seconds, and a cobblestone generator yields next to nothing.
const FIRST_BACK_OFF_TICKS: Ticks = 100;
/// A cell is left alone after this many edits without a rest.
const MAX_EDITS: u32 = 4;
/// Falling blocks refill a cell with nobody's help, so such a cell may take more edits.
const MAX_EDITS_UNDER_GRAVEL: u32 = 32;
/// A passing body explains this many misses in a row. More have a cause that lasts, such as an unloaded chunk nearby.
const MISSES_FORGIVEN: u32 = 2;
/// A cell with more misses is at first avoided for this long. The time doubles with each further miss, so that a whole
/// row of such cells ends up being avoided at once.
const FIRST_AVOIDANCE_TICKS: Ticks = 200;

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
    /// The tick from which the cell may be edited again.
    resumes: Tick,
}

/// The edits of a cell that the host has missed in a row.
#[derive(Default)]
struct Misses {
    count: u32,
    /// The tick from which the cell may be tried again.
    resumes: Tick,
}

#[derive(Default)]
pub struct Pending {
    /// These never time out, because the host answers every order, however late. An order that had been forgotten
    /// would be an edit without a record.
    asked: FxHashMap<Cell, Asked>,
    churn: FxHashMap<Cell, Churn>,
    misses: FxHashMap<Cell, Misses>,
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

    /// Counts an edit that was made, and has the horde leave the cell alone if it has had too many.
    pub fn count_edit(&mut self, edit: Edit, falls: bool, now: Tick, mirror: &mut Mirror) {
        self.misses.remove(&edit.at);
        let churn = self.churn.entry(edit.at).or_default();
        if matches!(edit.kind, EditKind::Break { .. }) {
            churn.breaks += 1;
        } else {
            churn.placings += 1;
        }
        churn.resumes = now;

        let max_edits = if falls { MAX_EDITS_UNDER_GRAVEL } else { MAX_EDITS };
        let Some(doublings) = (churn.breaks + churn.placings).checked_sub(max_edits) else { return };
        // One break and one placing are a cell that was cleared and then built on.
        let is_undoing_own_work = churn.breaks > 1 && churn.placings > 1;
        let ticks =
            if is_undoing_own_work { GIVEN_UP_TICKS } else { doubled(FIRST_BACK_OFF_TICKS, doublings) };
        churn.resumes += ticks;
        mirror.lease(edit.at, Flag::Refused, ticks);
        // The cell stays expensive after that, so that any other path is preferred.
        mirror.lease(edit.at, Flag::Reserved, GIVEN_UP_TICKS);
    }

    /// Counts an edit that the host missed, and has the horde avoid the cell if that keeps happening.
    pub fn count_miss(&mut self, at: Cell, now: Tick, mirror: &mut Mirror) {
        let misses = self.misses.entry(at).or_default();
        misses.count += 1;
        misses.resumes = now;
        if let Some(doublings) = misses.count.checked_sub(MISSES_FORGIVEN + 1) {
            let ticks = doubled(FIRST_AVOIDANCE_TICKS, doublings);
            misses.resumes += ticks;
            mirror.lease(at, Flag::Refused, ticks);
        }
    }

    pub fn forget_old(&mut self, now: Tick) {
        self.churn.retain(|_, churn| now < churn.resumes + MEMORY_TICKS);
        self.misses.retain(|_, misses| now < misses.resumes + MEMORY_TICKS);
    }
}

fn doubled(ticks: Ticks, times: u32) -> Ticks {
    ticks.saturating_mul(Ticks::saturating_pow(2, times)).min(GIVEN_UP_TICKS)
}
