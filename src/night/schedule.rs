//! The schedule says which days end in a horde night.

use fastrand::Rng;

use crate::config::Options;

/// The night of each interval comes a random number of days late. That number follows from the seed, so a restart does
/// not change it and the status can name the day in advance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    pub seed: u64,
}

impl Schedule {
    /// Returns the first day, from `day` on, that ends in a horde night under these options.
    pub fn next_night(self, day: u32, options: &Options) -> Option<u32> {
        let interval_days = options.horde_night_every as u32;
        let current_interval = day.checked_div(interval_days)?.max(1);
        let night_of = |interval: u32| interval * interval_days + self.delay_days(interval, options);
        (current_interval..).map(night_of).find(|&night| night >= day)
    }

    pub fn has_night(self, day: u32, options: &Options) -> bool {
        self.next_night(day, options) == Some(day)
    }

    /// Returns a delay that is shorter than the interval, so that no two nights fall on one day.
    fn delay_days(self, interval: u32, options: &Options) -> u32 {
        let max_days = options.horde_night_delay_days.min(options.horde_night_every - 1) as u32;
        let mixed_interval = Rng::with_seed(interval.into()).u64(..);
        Rng::with_seed(self.seed ^ mixed_interval).u32(..=max_days)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn nights(seed: u64, every: i32, delay: i32) -> Vec<u32> {
        let options =
            Options { horde_night_every: every, horde_night_delay_days: delay, ..Options::default() };
        (1..700).filter(|&day| Schedule { seed }.has_night(day, &options)).collect()
    }

    #[test]
    fn without_a_delay_every_seventh_day_has_a_night_and_by_default_none_has() {
        assert_eq!(nights(1, 7, 0), Vec::from_iter((7..700).step_by(7)));
        assert!(nights(1, 0, 3).is_empty());
    }

    #[test]
    fn a_delay_varies_the_interval_and_never_adds_or_drops_a_night() {
        let delayed = nights(1, 7, 2);
        let intervals: BTreeSet<u32> = delayed.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert_eq!(intervals, BTreeSet::from_iter(5..=9));
        assert_ne!(delayed, nights(2, 7, 2));
        assert_eq!([delayed.len(), nights(1, 7, 30).len(), nights(1, 1, 30).len()], [99, 99, 699]);
    }
}
