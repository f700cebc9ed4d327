//! The state machine of a horde night: a warning, waves with lulls between them, a last wave and an end.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::config::Options;
use crate::contract::{Level, NightPhase};

/// These are the times of day from sunset to sunrise.
const DARK_TIMES: Range<u64> = 12_000..23_000;
/// The first wave comes this long after the night has begun, which is the time from sunset to nightfall.
const WARNING_TICKS: u32 = 1000;
/// If the first player is warned late, the first wave still leaves them this much time.
const MIN_NOTICE_TICKS: u32 = 200;
/// The next wave comes at most this long after the latest one is dead.
const LULL_TICKS: u32 = 400;

/// A refusal says why an operator cannot start or end a horde night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NightRefusal {
    AlreadyOn,
    NotOn,
    /// The sun is up, or would be by the first wave.
    Daytime,
    /// The difficulty, a game rule or a purge keeps monsters away.
    NoMonsters,
}

/// These facts decide whether a horde night may be on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    /// The dimension's own time, if it has days.
    pub own_time: Option<u64>,
    /// The time by which horde nights come. A dimension without days follows the Overworld.
    pub calendar_time: Option<u64>,
    pub is_due_today: bool,
    pub allows_monsters: bool,
}

/// This is how the fight stands, in the whole dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fight {
    /// There is no player whom the horde can come for.
    NoPlayer,
    Open,
    /// No raider is alive, and none is waiting to be released.
    Won,
}

/// A turn is a change of phase that the rest of the night must act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Begin,
    Wave,
    End,
}

/// This is a horde night that is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The ticks since the night began.
    pub age: u32,
    /// The latest wave, counted from 1, or 0 during the warning.
    pub wave: u32,
    pub waves: u32,
    /// The ticks from one wave to the next, unless the players are faster.
    pub wave_period: u32,
    /// The ticks since the latest wave or the warning. They count only while there is a player to come for.
    pub wave_age: u32,
    /// During a lull, this is the value of `wave_age` at which it began.
    pub lull_since: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// The day of the latest horde night by the calendar's time, counted from 0. A night that an operator began has no
    /// day until it ends.
    pub day: Option<u64>,
    pub progress: Option<Progress>,
    /// Whether an operator has asked for a horde night since the last step.
    pub is_requested: bool,
}

fn is_dark(time: u64) -> bool {
    DARK_TIMES.contains(&(time % Level::DAY))
}

fn ticks_until_sunrise(time: u64) -> u32 {
    DARK_TIMES.end.saturating_sub(time % Level::DAY) as u32
}

/// Returns whether a warning at this time would be followed by the first wave before sunrise.
fn is_early_enough(time: u64) -> bool {
    ticks_until_sunrise(time) > WARNING_TICKS
}

fn may_begin(time: u64) -> bool {
    is_dark(time) && is_early_enough(time)
}

impl Conditions {
    fn today(self) -> Option<u64> {
        self.calendar_time.map(|time| time / Level::DAY)
    }
}

impl Progress {
    pub fn phase(self) -> NightPhase {
        if self.wave == 0 {
            NightPhase::Warning
        } else if self.is_last_wave() {
            NightPhase::LastWave
        } else if self.lull_since.is_some() {
            NightPhase::Lull
        } else {
            NightPhase::Wave
        }
    }

    pub fn is_last_wave(self) -> bool {
        self.wave >= self.waves
    }

    /// Returns the share of the warning or the lull that has passed, or `None` during a wave.
    pub fn share_of_pause(self) -> Option<f32> {
        let (passed, length) = match self.lull_since {
            _ if self.wave == 0 => (self.age, WARNING_TICKS),
            Some(since) => (self.wave_age.saturating_sub(since), self.next_wave_due().saturating_sub(since)),
            None => return None,
        };
        Some((passed as f32 / length.max(1) as f32).min(1.0))
    }

    /// Returns the value of `wave_age` at which the next wave comes.
    fn next_wave_due(self) -> u32 {
        self.lull_since
            .map_or(self.wave_period, |since| self.wave_period.min(since.saturating_add(LULL_TICKS)))
    }

    /// Moves on through the waves. The night has `ticks_left` to go.
    fn advance(&mut self, fight: Fight, ticks_left: u32, elapsed: u32) -> Option<Turn> {
        if fight == Fight::NoPlayer {
            return None;
        }
        self.wave_age = self.wave_age.saturating_add(elapsed);
        let is_wave_due = match self.phase() {
            NightPhase::Warning => self.age >= WARNING_TICKS && self.wave_age >= MIN_NOTICE_TICKS,
            NightPhase::LastWave => return (fight == Fight::Won).then_some(Turn::End),
            _ => self.wave_age >= self.next_wave_due(),
        };
        if is_wave_due {
            if self.wave == 0 {
                self.wave_period = ticks_left / self.waves;
            }
            self.wave += 1;
            self.wave_age = 0;
            self.lull_since = None;
            return Some(Turn::Wave);
        }
        if self.phase() == NightPhase::Wave && fight == Fight::Won {
            self.lull_since = Some(self.wave_age);
        }
        None
    }
}

impl Clock {
    /// Lets time pass, and returns the turn that the night takes, if any.
    pub fn advance(
        &mut self,
        now: Conditions,
        fight: Fight,
        options: &Options,
        elapsed: u32,
    ) -> Option<Turn> {
        let Some(progress) = &mut self.progress else { return self.try_to_begin(now, options) };
        progress.age = progress.age.saturating_add(elapsed);

        let began_by_command = self.day.is_none();
        let time = if began_by_command { now.own_time } else { now.calendar_time };
        let is_its_day = began_by_command || (now.is_due_today && self.day == now.today());
        let may_go_on = now.allows_monsters && is_its_day && time.is_none_or(is_dark);
        let own_ticks_left = (WARNING_TICKS + options.horde_night_ticks as u32).saturating_sub(progress.age);
        let ticks_left = own_ticks_left.min(time.map_or(u32::MAX, ticks_until_sunrise));
        let turn = if may_go_on && ticks_left > 0 {
            progress.advance(fight, ticks_left, elapsed)
        } else {
            Some(Turn::End)
        };

        if turn == Some(Turn::End) {
            self.progress = None;
            if began_by_command && may_go_on && now.calendar_time.is_some_and(is_dark) {
                self.day = now.today();
            }
        }
        turn
    }

    fn try_to_begin(&mut self, now: Conditions, options: &Options) -> Option<Turn> {
        let is_requested = std::mem::take(&mut self.is_requested);
        let is_scheduled =
            now.is_due_today && now.calendar_time.is_some_and(may_begin) && self.day != now.today();
        let begins = (is_requested || is_scheduled) && now.allows_monsters;
        if !begins {
            return None;
        }
        self.day = if is_requested { None } else { now.today() };
        self.progress = Some(Progress { waves: options.horde_night_waves as u32, ..Progress::default() });
        Some(Turn::Begin)
    }

    /// Takes an operator's command to start a horde night, which the next [`Clock::advance`] carries out.
    pub fn request_start(&mut self, now: Conditions) -> Result<(), NightRefusal> {
        if self.is_on() {
            return Err(NightRefusal::AlreadyOn);
        }
        if !now.allows_monsters {
            return Err(NightRefusal::NoMonsters);
        }
        if now.own_time.is_some_and(|time| !may_begin(time)) {
            return Err(NightRefusal::Daytime);
        }
        self.is_requested = true;
        Ok(())
    }

    /// Takes an operator's command to end the horde night, which the next [`Clock::advance`] carries out.
    pub fn request_end(&mut self) -> Result<(), NightRefusal> {
        if !self.is_on() {
            return Err(NightRefusal::NotOn);
        }
        self.is_requested = false;
        if let Some(progress) = &mut self.progress {
            progress.age = u32::MAX;
        }
        Ok(())
    }

    pub fn is_on(self) -> bool {
        self.is_requested || self.progress.is_some()
    }

    /// Returns 0 while a horde night could still begin tonight, and 1 after that. Returns `None` if no horde night can
    /// begin by itself.
    pub fn days_to_wait(self, now: Conditions) -> Option<u32> {
        if !now.allows_monsters {
            return None;
        }
        let time = now.calendar_time?;
        let is_too_late = self.is_on() || self.day == now.today() || !is_early_enough(time);
        Some(u32::from(is_too_late))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays a dimension without days if `has_days` is false. Every day is due.
    fn turns(times: impl Iterator<Item = u64>, fight: Fight, has_days: bool) -> Vec<(u64, Turn)> {
        let mut clock = Clock::default();
        let turn_at = |time| {
            let own_time = has_days.then_some(time);
            let now =
                Conditions { own_time, calendar_time: Some(time), is_due_today: true, allows_monsters: true };
            Some((time, clock.advance(now, fight, &Options::default(), 1)?))
        };
        times.filter_map(turn_at).collect()
    }

    fn times_of(turns: &[(u64, Turn)]) -> Vec<u64> {
        turns.iter().map(|&(time, _)| time).collect()
    }

    #[test]
    fn five_waves_come_by_the_clock_in_every_dimension() {
        for has_days in [true, false] {
            let turns = turns(0..Level::DAY, Fight::Open, has_days);
            assert_eq!(times_of(&turns), [12_000, 13_000, 14_200, 15_400, 16_600, 17_800, 19_000]);
            assert_eq!([turns[0].1, turns[5].1, turns[6].1], [Turn::Begin, Turn::Wave, Turn::End]);
        }
    }

    #[test]
    fn a_dead_wave_is_followed_by_a_lull_and_a_dead_last_wave_ends_the_night() {
        let turns = turns(0..Level::DAY, Fight::Won, true);
        assert_eq!(times_of(&turns), [12_000, 13_000, 13_401, 13_802, 14_203, 14_604, 14_605]);
    }

    #[test]
    fn no_wave_comes_without_a_player() {
        assert_eq!(turns(0..Level::DAY, Fight::NoPlayer, true), [(12_000, Turn::Begin), (19_000, Turn::End)]);
    }

    #[test]
    fn a_night_that_begins_late_fits_all_its_waves_in_before_sunrise() {
        let turns = turns(20_000..Level::DAY, Fight::Open, true);
        assert_eq!(times_of(&turns), [20_000, 21_000, 21_400, 21_800, 22_200, 22_600, 23_000]);
    }

    #[test]
    fn a_night_ends_when_it_is_skipped_and_comes_once_if_the_clock_stands_still() {
        let skipped = turns((0..14_000).chain([Level::DAY]), Fight::Open, true);
        assert_eq!(skipped.last(), Some(&(Level::DAY, Turn::End)));
        assert_eq!(turns(std::iter::repeat_n(18_000, 50_000), Fight::Open, true).len(), 7);
    }
}
