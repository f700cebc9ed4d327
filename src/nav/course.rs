//! Where a moving player is going, and the hunters that cut him off.

use std::collections::VecDeque;

use crate::contract::{Tick, Ticks};
use crate::space::Vec3;

/// Ticks between two samples of his place, and how many are kept: a minute and a half.
const SAMPLE: Ticks = 10;
const KEPT: usize = 180;
/// He repeats a track if this many samples in a row lie within this many blocks of earlier ones.
const MATCHED: usize = 5;
const SAME_TRACK: f64 = 2.0;
/// Blocks that he must have moved between those samples, and for how many samples he is taken to go straight on.
const MOVING: f64 = 4.0;
const STRAIGHT_ON: usize = 8;

#[derive(Debug, Default)]
pub struct Course {
    /// The newest is last.
    past: VecDeque<Vec3>,
    sampled: Tick,
    /// Where he is expected at each of the next samples.
    ahead: Vec<Vec3>,
}

impl Course {
    pub fn note(&mut self, at: Vec3, now: Tick) {
        if now.abs_diff(self.sampled) >= SAMPLE {
            self.past.drain(..self.past.len().saturating_sub(KEPT - 1));
            self.past.push_back(at);
            (self.sampled, self.ahead) = (now, forecast(self.past.make_contiguous()).unwrap_or_default());
        }
    }

    /// The first point of his course that a hunter gets to before him, at this many blocks a tick.
    pub fn meeting(&self, from: Vec3, speed: f64, now: Tick) -> Option<Vec3> {
        let mut times = (1..).map(|sample| (self.sampled + sample * SAMPLE).since(now)).zip(&self.ahead);
        times.find(|&(ticks, &at)| (at - from).length() <= speed * ticks as f64).map(|(_, &at)| at)
    }
}

/// The lap that he has just finished, or else a straight line. `None` if he stands or dithers.
fn forecast(past: &[Vec3]) -> Option<Vec<Vec3>> {
    let (earlier, latest) = past.split_last_chunk::<MATCHED>()?;
    let strides = || latest.windows(2).map(|pair| (pair[1] - pair[0]).length());
    (strides().sum::<f64>() >= MOVING).then_some(())?;
    let repeats =
        |track: &[Vec3]| track.iter().zip(latest).all(|(&then, &now)| (then - now).length() <= SAME_TRACK);
    if let Some(start) = earlier.windows(MATCHED).rposition(repeats) {
        return Some(past[start + MATCHED..].iter().cycle().take(KEPT).copied().collect());
    }
    let (at, stride) = (latest[MATCHED - 1], (latest[MATCHED - 1] - latest[MATCHED - 3]).flat() * 0.5);
    Some((1..=STRAIGHT_ON).map(|sample| at + stride * sample as f64).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(ticks: u64, place: impl Fn(f64) -> Vec3) -> Course {
        let mut course = Course::default();
        (0..=ticks).for_each(|tick| course.note(place(tick as f64), Tick(tick)));
        course
    }

    #[test]
    fn a_man_who_comes_by_is_met_ahead_and_one_who_flees_or_stands_is_not() {
        let passing = after(100, |tick| Vec3::new(0.2 * tick, 0.0, 0.0));
        assert_eq!(
            passing.meeting(Vec3::new(30.0, 0.0, 4.9), 0.1, Tick(100)),
            Some(Vec3::new(30.0, 0.0, 0.0))
        );
        assert_eq!(passing.meeting(Vec3::new(10.0, 0.0, 0.0), 0.1, Tick(100)), None);
        assert_eq!(after(100, |_| Vec3::ZERO).meeting(Vec3::new(3.0, 0.0, 0.0), 0.1, Tick(100)), None);
    }

    #[test]
    fn a_man_who_goes_round_again_is_met_on_his_track() {
        let circle = |tick: f64| Vec3::new((tick / 60.0).cos(), 0.0, (tick / 60.0).sin()) * 12.0;
        let meeting = after(500, circle).meeting(Vec3::ZERO, 0.1, Tick(500)).unwrap();
        assert!((meeting - circle(620.0)).length() < 2.5, "{meeting:?}");
    }
}
