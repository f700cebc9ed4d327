//! Predicts where each moving player is going.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::contract::{Prey, PreyId, Tick, Ticks};
use crate::space::Vec3;

/// A player's position is sampled this often.
const SAMPLE_INTERVAL_TICKS: Ticks = 10;
/// This many samples are kept, which is a minute and a half.
const MAX_SAMPLES: usize = 180;
/// A player is repeating a track if this many samples in a row lie near earlier ones.
const MATCHED_SAMPLES: usize = 5;
/// Two samples within this distance are on the same track.
const SAME_TRACK_BLOCKS: f64 = 2.0;
/// A player counts as moving if they have covered this distance during the matched samples.
const MIN_MOVED_BLOCKS: f64 = 4.0;
/// A player who repeats no track is expected to go straight on for this many samples.
const STRAIGHT_ON_SAMPLES: usize = 8;

#[derive(Default)]
pub struct Courses(FxHashMap<PreyId, Course>);

impl Courses {
    pub fn get(&self, player: PreyId) -> Option<&Course> {
        self.0.get(&player)
    }

    /// Notes where each player stands, and forgets those who are gone. `prey` is in the order of the ids.
    pub fn take(&mut self, prey: &[Prey], now: Tick) {
        self.0.retain(|id, _| prey.binary_search_by_key(id, |prey| prey.id).is_ok());
        for player in prey.iter().filter(|prey| prey.is_player() && prey.on_ground) {
            self.0.entry(player.id).or_default().note(player.at, now);
        }
    }
}

/// Where and when a player is expected to pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    pub at: Vec3,
    pub tick: Tick,
}

#[derive(Debug, Default)]
pub struct Course {
    /// The newest sample is last.
    past: VecDeque<Vec3>,
    sampled: Tick,
    /// Where the player is expected at each of the next samples.
    ahead: Vec<Vec3>,
}

impl Course {
    fn note(&mut self, at: Vec3, now: Tick) {
        if now.abs_diff(self.sampled) < SAMPLE_INTERVAL_TICKS {
            return;
        }
        self.past.drain(..self.past.len().saturating_sub(MAX_SAMPLES - 1));
        self.past.push_back(at);
        self.sampled = now;
        self.ahead = forecast(self.past.make_contiguous()).unwrap_or_default();
    }

    /// Returns whether the player is on the move, so that there is a forecast.
    pub fn is_known(&self) -> bool {
        !self.ahead.is_empty()
    }

    /// Returns the first point of the course that a hunter gets to before the player. `speed` is in blocks a tick.
    pub fn meeting(&self, from: Vec3, speed: f64, now: Tick) -> Option<Meeting> {
        for (sample, &at) in (1..).zip(&self.ahead) {
            let tick = self.sampled + sample * SAMPLE_INTERVAL_TICKS;
            if (at - from).length() <= speed * tick.since(now) as f64 {
                return Some(Meeting { at, tick });
            }
        }
        None
    }
}

/// Returns the lap that the player has just finished, or else a straight line. Returns `None` if they stand or dither.
fn forecast(past: &[Vec3]) -> Option<Vec<Vec3>> {
    let (earlier, latest) = past.split_last_chunk::<MATCHED_SAMPLES>()?;
    let moved: f64 = latest.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum();
    if moved < MIN_MOVED_BLOCKS {
        return None;
    }
    let repeats = |track: &[Vec3]| {
        track.iter().zip(latest).all(|(&then, &now)| (then - now).length() <= SAME_TRACK_BLOCKS)
    };
    if let Some(start) = earlier.windows(MATCHED_SAMPLES).rposition(repeats) {
        return Some(past[start + MATCHED_SAMPLES..].iter().cycle().take(MAX_SAMPLES).copied().collect());
    }
    let at = latest[MATCHED_SAMPLES - 1];
    let stride = (at - latest[MATCHED_SAMPLES - 3]).flat() * 0.5;
    Some((1..=STRAIGHT_ON_SAMPLES).map(|sample| at + stride * sample as f64).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(ticks: u64, position: impl Fn(f64) -> Vec3) -> Course {
        let mut course = Course::default();
        for tick in 0..=ticks {
            course.note(position(tick as f64), Tick(tick));
        }
        course
    }

    #[test]
    fn a_player_who_comes_by_is_met_ahead_and_one_who_flees_or_stands_is_not() {
        let passing = after(100, |tick| Vec3::new(0.2 * tick, 0.0, 0.0));
        assert_eq!(
            passing.meeting(Vec3::new(30.0, 0.0, 4.9), 0.1, Tick(100)).map(|meeting| meeting.at),
            Some(Vec3::new(30.0, 0.0, 0.0))
        );
        assert_eq!(passing.meeting(Vec3::new(10.0, 0.0, 0.0), 0.1, Tick(100)), None);
        assert_eq!(after(100, |_| Vec3::ZERO).meeting(Vec3::new(3.0, 0.0, 0.0), 0.1, Tick(100)), None);
    }

    #[test]
    fn a_player_who_goes_round_again_is_met_on_their_track() {
        let circle = |tick: f64| Vec3::new((tick / 60.0).cos(), 0.0, (tick / 60.0).sin()) * 12.0;
        let meeting = after(500, circle).meeting(Vec3::ZERO, 0.1, Tick(500)).unwrap().at;
        assert!((meeting - circle(620.0)).length() < 2.5, "{meeting:?}");
    }
}
