//! A horde night has a warning at sunset, waves of recruits that walk in from afar, and an end that removes them all.
//!
//! A recruit is an off-screen hunter that has no mob yet, so it arrives by the same rules as any other: on foot and
//! outside walls. It sets out at the warning, and waits near its player for the onset.

use std::f64::consts::TAU;
use std::ops::Range;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::hunter::{Assignment, OffscreenHunter};
use super::roster::Roster;
use super::zone::Zone;
use crate::config::Options;
use crate::contract::{Announcement, AnnouncementKind, Identity, Level, Packed, Ticks};
use crate::space::Vec3;

const DAY_TICKS: u64 = Level::DAY;
/// These are the times of day from sunset to sunrise.
const DARK_TIMES: Range<u64> = 12_000..23_000;
/// The onset comes this long after the warning, which is the time from sunset to nightfall.
const WARNING_TICKS: u32 = 1000;
const WAVE_PERIOD_TICKS: u32 = 200;
/// A recruit starts this far beyond the return range if the land there is not loaded. Otherwise it falls back, at most
/// to the second distance.
const NEAREST_START_BLOCKS: f64 = 40.0;
const FARTHEST_START_BLOCKS: f64 = 112.0;
/// The recruits that come from one side are spread over this angle.
const SIDE_SPREAD_RADIANS: f64 = 0.6;
/// A recruit has the width and the height of an adult zombie.
const RECRUIT_SIZE_BLOCKS: (f64, f64) = (0.6, 1.95);

/// A refusal says why an operator cannot start or end a horde night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NightRefusal {
    AlreadyOn,
    NotOn,
    /// The sun is up, or would be by the onset.
    Daytime,
    /// The difficulty, a game rule or a purge keeps monsters away.
    NoMonsters,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Night {
    /// The day of the latest horde night on the dimension's clock, counted from 0. A night that an operator began has
    /// no day until it ends.
    pub day: Option<u64>,
    /// The ticks since the warning, while the night lasts.
    pub age: Option<u32>,
    /// Whether an operator has asked for a horde night since the last step.
    pub is_requested: bool,
}

fn is_dark(time: u64) -> bool {
    DARK_TIMES.contains(&(time % DAY_TICKS))
}

/// Returns whether a warning at this time would be followed by the onset before sunrise.
fn is_early_enough(time: u64) -> bool {
    time % DAY_TICKS + u64::from(WARNING_TICKS) < DARK_TIMES.end
}

fn may_begin(time: u64) -> bool {
    is_dark(time) && is_early_enough(time)
}

impl Night {
    /// Lets time pass, and returns what must be announced. `horde_day` is the day in the horde's calendar. If anything
    /// else rules out a horde night, the caller must clear `level.spawns_monsters`.
    pub fn advance(
        &mut self,
        options: &Options,
        level: &Level,
        horde_day: u32,
        elapsed: Ticks,
    ) -> Option<AnnouncementKind> {
        let is_due_today = horde_day.is_multiple_of(options.horde_night_every as u32);
        let today = level.day_time.map(|time| time / DAY_TICKS);
        let Some(previous_age) = self.age else {
            return self.try_to_begin(level, today, is_due_today);
        };

        let began_by_command = self.day.is_none();
        let may_go_on = level.spawns_monsters
            && level.day_time.is_none_or(is_dark)
            && (began_by_command || (is_due_today && self.day == today));
        let age = previous_age.saturating_add(elapsed as u32);
        if !may_go_on || age >= WARNING_TICKS + options.horde_night_ticks as u32 {
            self.age = None;
            if began_by_command && may_go_on {
                self.day = today;
            }
            return Some(AnnouncementKind::End);
        }
        self.age = Some(age);
        let has_reached_onset = previous_age < WARNING_TICKS && age >= WARNING_TICKS;
        if has_reached_onset { Some(AnnouncementKind::Onset) } else { None }
    }

    fn try_to_begin(
        &mut self,
        level: &Level,
        today: Option<u64>,
        is_due_today: bool,
    ) -> Option<AnnouncementKind> {
        let is_requested = std::mem::take(&mut self.is_requested);
        let is_scheduled = is_due_today && level.day_time.is_some_and(may_begin) && self.day != today;
        let begins = (is_requested || is_scheduled) && level.spawns_monsters;
        if !begins {
            return None;
        }
        self.day = if is_requested { None } else { today };
        self.age = Some(0);
        Some(AnnouncementKind::Warning)
    }

    /// Takes an operator's command to start a horde night, which the next [`Night::advance`] carries out.
    pub fn request_start(&mut self, level: &Level) -> Result<(), NightRefusal> {
        if self.is_on() {
            return Err(NightRefusal::AlreadyOn);
        }
        if !level.spawns_monsters {
            return Err(NightRefusal::NoMonsters);
        }
        if level.day_time.is_some_and(|time| !may_begin(time)) {
            return Err(NightRefusal::Daytime);
        }
        self.is_requested = true;
        Ok(())
    }

    /// Takes an operator's command to end the horde night, which the next [`Night::advance`] carries out.
    pub fn request_end(&mut self) -> Result<(), NightRefusal> {
        if !self.is_on() {
            return Err(NightRefusal::NotOn);
        }
        self.is_requested = false;
        if let Some(age) = &mut self.age {
            *age = u32::MAX;
        }
        Ok(())
    }

    pub fn is_on(self) -> bool {
        self.is_requested || self.age.is_some()
    }

    pub fn is_before_onset(self) -> bool {
        self.age.is_some_and(|age| age < WARNING_TICKS)
    }

    /// Returns 0 while a horde night could still begin tonight, and 1 after that. Returns `None` in a dimension where
    /// no horde night begins by itself.
    pub fn days_to_wait(self, level: &Level) -> Option<u32> {
        if !level.spawns_monsters {
            return None;
        }
        let time = level.day_time?;
        let is_too_late = self.is_on() || self.day == Some(time / DAY_TICKS) || !is_early_enough(time);
        Some(u32::from(is_too_late))
    }

    /// Returns the number of the current wave, counted from 0.
    pub fn wave(self) -> Option<u32> {
        Some(self.age? / WAVE_PERIOD_TICKS)
    }
}

/// Builds an announcement. It has no text if the option has its default, so that the host can show a translation.
pub fn announcement(kind: AnnouncementKind, options: &Options) -> Announcement {
    let text_in = |options: &Options| match kind {
        AnnouncementKind::Warning => options.horde_night_warning.clone(),
        AnnouncementKind::Onset => options.horde_night_onset.clone(),
        AnnouncementKind::End | AnnouncementKind::Stage => options.horde_night_end.clone(),
    };
    let text = text_in(options);
    let is_default = text == text_in(&Options::default());
    Announcement { kind, text: if is_default { None } else { Some(text) } }
}

/// Brings each player's raiders up to their full number, with at most `room` recruits in all. `returned` lists the
/// assignments of the hunters that are in the world.
pub fn raise_wave(
    roster: &mut Roster,
    returned: &[Assignment],
    mut room: usize,
    zone: &Zone,
    options: &Options,
    rng: &mut Rng,
) {
    let player_count = zone.huntable().count();
    for (index, player) in zone.huntable().enumerate() {
        let assignments = roster.iter().map(|hunter| &hunter.assignment).chain(returned);
        let raiders = assignments.filter(|other| other.raider && other.prey == player.id).count();
        let missing = (options.horde_night_size as usize).saturating_sub(raiders);
        let fair_share = room.div_ceil(player_count - index);
        let count = missing.min(fair_share);
        room -= count;

        let assignment = Assignment { prey: player.id, sworn: true, raider: true };
        let first_side = rng.f64() * TAU;
        for number in 0..count {
            let side = first_side + TAU * number as f64 / f64::from(options.horde_night_sides);
            let (z, x) = (side + (rng.f64() - 0.5) * SIDE_SPREAD_RADIANS).sin_cos();
            let beyond_range =
                |blocks: f64| player.at + Vec3::new(x, 0.0, z) * (zone.return_range() + blocks);
            let identity = Identity { high: rng.u64(..), low: rng.u64(..) };
            let mob = Packed { identity, health: 1.0, ..Packed::default() };
            let node = beyond_range(FARTHEST_START_BLOCKS).cell();
            let mut recruit = OffscreenHunter::new(mob, node, RECRUIT_SIZE_BLOCKS, assignment, options);
            recruit.adrift = Some(beyond_range(NEAREST_START_BLOCKS));
            roster.insert(recruit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn announced(options: &Options, times: impl Iterator<Item = u64>) -> Vec<(u64, AnnouncementKind)> {
        let mut night = Night::default();
        let mut announced = Vec::new();
        for time in times {
            let level = Level { day_time: Some(time), ..Level::default() };
            let horde_day = (time / DAY_TICKS + 1) as u32;
            if let Some(kind) = night.advance(options, &level, horde_day, 1) {
                announced.push((time, kind));
            }
        }
        announced
    }

    #[test]
    fn no_horde_night_comes_by_default() {
        assert_eq!(announced(&Options::default(), 0..30 * DAY_TICKS), []);
    }

    #[test]
    fn every_third_night_is_announced_at_sunset_and_lasts_its_time() {
        let options = Options { horde_night_every: 3, ..Options::default() };
        let night = [
            (60_000, AnnouncementKind::Warning),
            (61_000, AnnouncementKind::Onset),
            (67_000, AnnouncementKind::End),
        ];
        assert_eq!(announced(&options, 0..5 * DAY_TICKS), night);
    }

    #[test]
    fn a_horde_night_ends_when_it_is_slept_through_or_the_clock_stands_still() {
        let options = Options { horde_night_every: 1, ..Options::default() };
        assert_eq!(
            announced(&options, (0..14_000).chain([DAY_TICKS])).last(),
            Some(&(DAY_TICKS, AnnouncementKind::End))
        );
        let stopped = announced(&options, std::iter::repeat_n(18_000, 50_000));
        assert_eq!(
            stopped,
            [AnnouncementKind::Warning, AnnouncementKind::Onset, AnnouncementKind::End]
                .map(|kind| (18_000, kind))
        );
    }
}
