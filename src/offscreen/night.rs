//! The horde night: a warning at sunset, waves of recruits who walk in from afar, and an end that waits for nobody.
//!
//! A recruit is a record that has no mob yet, so it comes by the same rules as any other: on foot and outside walls.
//! It sets out at the warning, and waits near its player for the onset.

use std::f64::consts::TAU;
use std::ops::Range;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::record::{Assignment, OffscreenHunter, Records};
use super::zone::Zone;
use crate::config::Options;
use crate::contract::{Announcement, Herald, Identity, Level, Packed, Ticks};
use crate::space::Vec3;

const DAY: u64 = Level::DAY;
/// The times of day from sunset to sunrise.
const DARK: Range<u64> = 12_000..23_000;
/// Ticks from the warning to the onset, which is from sunset to nightfall, and between waves.
const WARNING: u32 = 1000;
const WAVE: u32 = 200;
/// Blocks beyond the return range at which recruits start, if that is not loaded, and the farthest.
const MUSTER: (f64, f64) = (40.0, 112.0);
/// Recruits of one side are this many radians apart at most.
const FRONT: f64 = 0.6;
const ZOMBIE: (f64, f64) = (0.6, 1.95);

/// Why an operator cannot start or end a horde night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NightRefusal {
    AlreadyOn,
    NotOn,
    /// The sun is up, or would be by the onset.
    Daytime,
    /// The difficulty, a game rule or a purge keeps them away.
    NoMonsters,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Night {
    /// The day of the latest on the dimension's clock, counted from 0. One that an operator began has none until it ends.
    pub day: Option<u64>,
    /// Ticks since its warning, while it lasts.
    pub age: Option<u32>,
    /// An operator has asked for one since the last step.
    pub called: bool,
}

/// Whether an onset would still come before sunrise.
fn is_in_time(time: u64) -> bool {
    time % DAY + u64::from(WARNING) < DARK.end
}

fn may_begin(time: u64) -> bool {
    DARK.contains(&(time % DAY)) && is_in_time(time)
}

impl Night {
    /// `day` is the horde's. `level` must not spawn monsters while anything else rules a night out.
    pub fn pass(&mut self, options: &Options, level: &Level, day: u32, elapsed: Ticks) -> Option<Herald> {
        let (time, today) = (level.day_time, level.day_time.map(|time| time / DAY));
        let is_due = day.is_multiple_of(options.horde_night_every as u32);
        let Some(before) = self.age else {
            let called = std::mem::take(&mut self.called);
            let begins = called || is_due && time.is_some_and(may_begin) && self.day != today;
            (begins && level.spawns_monsters).then_some(())?;
            (self.day, self.age) = (today.filter(|_| !called), Some(0));
            return Some(Herald::Warning);
        };
        let goes_on = level.spawns_monsters
            && time.is_none_or(|time| DARK.contains(&(time % DAY)))
            && (self.day.is_none() || is_due && self.day == today);
        let lasts = |&age: &u32| age < WARNING + options.horde_night_ticks as u32;
        self.age = Some(before.saturating_add(elapsed as u32)).filter(|age| goes_on && lasts(age));
        let Some(age) = self.age else {
            self.day = self.day.or(today.filter(|_| goes_on));
            return Some(Herald::End);
        };
        (before < WARNING && age >= WARNING).then_some(Herald::Onset)
    }

    /// An operator's word, which the next pass acts on.
    pub fn set(&mut self, on: bool, level: &Level) -> Result<(), NightRefusal> {
        match (on, self.is_on()) {
            (true, true) => return Err(NightRefusal::AlreadyOn),
            (true, _) if !level.spawns_monsters => return Err(NightRefusal::NoMonsters),
            (true, _) if !level.day_time.is_none_or(may_begin) => return Err(NightRefusal::Daytime),
            (true, _) => self.called = true,
            (false, true) => (self.called, self.age) = (false, self.age.map(|_| u32::MAX)),
            (false, false) => return Err(NightRefusal::NotOn),
        }
        Ok(())
    }

    pub fn is_on(self) -> bool {
        self.called || self.age.is_some()
    }

    pub fn is_before_onset(self) -> bool {
        self.age.is_some_and(|age| age < WARNING)
    }

    /// 0 while tonight could still be one, and 1 after that. `None` where none comes by itself.
    pub fn days_to_wait(self, level: &Level) -> Option<u32> {
        let time = level.day_time.filter(|_| level.spawns_monsters)?;
        Some((self.is_on() || self.day == Some(time / DAY) || !is_in_time(time)).into())
    }

    pub fn waves(self) -> Option<u32> {
        Some(self.age? / WAVE)
    }
}

/// The default words are left to the host, which can translate them.
pub fn announcement(herald: Herald, options: &Options) -> Announcement {
    let words = |options: &Options| match herald {
        Herald::Warning => options.horde_night_warning.clone(),
        Herald::Onset => options.horde_night_onset.clone(),
        Herald::End | Herald::Stage => options.horde_night_end.clone(),
    };
    Announcement { herald, text: Some(words(options)).filter(|text| *text != words(&Options::default())) }
}

/// Makes up for each player's raiders that have fallen, with at most `room` recruits. `returned` are those in the world.
pub fn raise_wave(
    records: &mut Records,
    returned: &[Assignment],
    mut room: usize,
    zone: &Zone,
    options: &Options,
    rng: &mut Rng,
) {
    let players = zone.huntable().count();
    for (index, player) in zone.huntable().enumerate() {
        let assignment = Assignment { prey: player.id, sworn: true, raider: true };
        let all = records.iter().map(|record| &record.assignment).chain(returned);
        let raiders = all.filter(|other| other.raider && other.prey == player.id).count();
        let count =
            (options.horde_night_size as usize).saturating_sub(raiders).min(room.div_ceil(players - index));
        room -= count;
        let first = rng.f64() * TAU;
        for recruit in 0..count {
            let side = first + TAU * recruit as f64 / f64::from(options.horde_night_sides);
            let (z, x) = (side + (rng.f64() - 0.5) * FRONT).sin_cos();
            let out = |blocks: f64| player.at + Vec3::new(x, 0.0, z) * (zone.return_range() + blocks);
            let mob = Packed {
                identity: Identity { high: rng.u64(..), low: rng.u64(..) },
                health: 1.0,
                ..Packed::default()
            };
            let record = OffscreenHunter::new(mob, out(MUSTER.1).cell(), ZOMBIE, assignment, options);
            records.insert(OffscreenHunter { adrift: Some(out(MUSTER.0)), ..record });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heralds(options: &Options, times: impl Iterator<Item = u64>) -> Vec<(u64, Herald)> {
        let mut night = Night::default();
        let level = |time| Level { day_time: Some(time), ..Level::default() };
        times
            .filter_map(|time| Some((time, night.pass(options, &level(time), (time / DAY + 1) as u32, 1)?)))
            .collect()
    }

    #[test]
    fn no_horde_night_comes_by_default() {
        assert_eq!(heralds(&Options::default(), 0..30 * DAY), []);
    }

    #[test]
    fn every_third_night_is_announced_at_sunset_and_lasts_its_time() {
        let options = Options { horde_night_every: 3, ..Options::default() };
        let night = [(60_000, Herald::Warning), (61_000, Herald::Onset), (67_000, Herald::End)];
        assert_eq!(heralds(&options, 0..5 * DAY), night);
    }

    #[test]
    fn a_horde_night_ends_when_it_is_slept_through_or_the_clock_stands_still() {
        let options = Options { horde_night_every: 1, ..Options::default() };
        assert_eq!(heralds(&options, (0..14_000).chain([DAY])).last(), Some(&(DAY, Herald::End)));
        let stopped = heralds(&options, std::iter::repeat_n(18_000, 50_000));
        assert_eq!(stopped, [Herald::Warning, Herald::Onset, Herald::End].map(|herald| (18_000, herald)));
    }
}
