//! Judges a siege. It passes if a zombie bites, and no zombie dies or stalls.

use std::fmt;

use anyhow::Result;
use hordeflow::contract::{BodyId, Ticks};
use hordeflow::engine::views::Activity;
use hordeflow::space::{Cell, Vec3};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::{Cause, Event, Game, Why};

/// The first bite must come within five minutes.
pub const BITE_LIMIT_TICKS: Ticks = 6000;
/// A zombie has stalled once it has lost this much time.
const STALL_TICKS: Ticks = 600;
/// The siege goes on for long enough to show a zombie that was stuck at the first bite.
pub const AFTER_BITE_TICKS: Ticks = STALL_TICKS + 100;
/// After any zombie has made progress, the others may queue or dig for this long without losing time.
const EXCUSED_WAIT_TICKS: Ticks = 100;
/// The zombies are checked for stalls once in this many ticks.
const CHECK_PERIOD_TICKS: Ticks = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    NoBite,
    Death { zombie: BodyId, at: Vec3, cause: Cause },
    Stall { zombie: BodyId, at: Vec3, doing: String },
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = |at: &Vec3| format!("{:.1} {:.1} {:.1}", at.x, at.y, at.z);
        match self {
            Self::NoBite => write!(out, "no bite"),
            Self::Death { zombie, at, cause } => {
                write!(out, "zombie {} died at {}: {cause:?}", zombie.0, position(at))
            }
            Self::Stall { zombie, at, doing } => {
                write!(out, "zombie {} stalled at {}: {doing}", zombie.0, position(at))
            }
        }
    }
}

/// Plays until the siege has passed or failed.
pub fn judge(game: &mut Game) -> Result<Option<Failure>> {
    let mut watch = Watch::default();
    loop {
        let now = game.tick()?.tick;
        if let Some(death) = watch.read_events(game) {
            return Ok(Some(death));
        }
        if now.is_multiple_of(CHECK_PERIOD_TICKS)
            && let Some(stall) = watch.find_stall(game)
        {
            return Ok(Some(stall));
        }
        match watch.first_bite {
            None if now >= BITE_LIMIT_TICKS => return Ok(Some(Failure::NoBite)),
            Some(bite) if now >= bite + AFTER_BITE_TICKS => return Ok(None),
            _ => {}
        }
    }
}

#[derive(Default)]
struct Watch {
    first_bite: Option<Ticks>,
    /// The last tick at which any zombie made progress, or a crack grew.
    last_progress: Ticks,
    cracks: FxHashMap<Cell, u8>,
    visited: FxHashSet<(BodyId, Cell)>,
    /// The ticks that each zombie has lost since it last bit, made an edit or entered a cell for the first
    /// time.
    lost: FxHashMap<BodyId, Ticks>,
}

impl Watch {
    fn note_progress(&mut self, zombie: BodyId, now: Ticks) {
        self.lost.insert(zombie, 0);
        self.last_progress = now;
    }

    /// Notes the bites and edits of this tick. Returns a failure if a zombie has died.
    fn read_events(&mut self, game: &Game) -> Option<Failure> {
        let now = game.frame().tick;
        for &event in &game.frame().events {
            match event {
                Event::Die { zombie, at, cause } => return Some(Failure::Death { zombie, at, cause }),
                Event::Bite { zombie, .. } | Event::Gnaw { zombie, .. } => {
                    self.first_bite.get_or_insert(now);
                    self.note_progress(zombie, now);
                }
                Event::Block { why: Why::Break | Why::Place, by: Some(zombie), .. } => {
                    self.note_progress(zombie, now)
                }
                _ => {}
            }
        }
        None
    }

    /// Adds up lost time, and returns a failure if a zombie has stalled. Queueing and digging lose no time
    /// while the horde as a whole makes progress.
    fn find_stall(&mut self, game: &Game) -> Option<Failure> {
        let now = game.frame().tick;
        if game.cracks().iter().any(|(cell, stage)| self.cracks.get(cell).is_some_and(|old| stage > old)) {
            self.last_progress = now;
        }
        self.cracks.clone_from(game.cracks());
        for pose in &game.frame().zombies {
            let is_new_cell = self.visited.insert((pose.id, pose.at.cell()));
            if is_new_cell {
                self.note_progress(pose.id, now);
                continue;
            }
            let seen = game.engine().inspect(pose.id);
            let (activity, reason) = seen.map(|seen| (seen.activity, seen.reason)).unwrap_or_default();
            let excused = matches!(activity, Activity::Queueing | Activity::Digging)
                && now < self.last_progress + EXCUSED_WAIT_TICKS;
            let lost = self.lost.entry(pose.id).or_default();
            *lost += if excused { 0 } else { CHECK_PERIOD_TICKS };
            if *lost >= STALL_TICKS {
                let doing = format!("{activity:?} because {reason}");
                return Some(Failure::Stall { zombie: pose.id, at: pose.at, doing });
            }
        }
        None
    }
}
