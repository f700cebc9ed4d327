//! How long solves take, for the status.

use std::collections::VecDeque;
use std::time::Duration;

/// This many solves count as recent. For one prey, they span about ten seconds.
const RECENT_SOLVES: usize = 21;

#[derive(Default)]
pub struct SolveTimes {
    pub count: u64,
    pub total: Duration,
    /// The times of the recent solves, oldest first.
    recent: VecDeque<Duration>,
}

impl SolveTimes {
    pub fn add(&mut self, took: Duration) {
        self.count += 1;
        self.total += took;
        if self.recent.len() == RECENT_SOLVES {
            self.recent.pop_front();
        }
        self.recent.push_back(took);
    }

    pub fn last(&self) -> Duration {
        self.recent.back().copied().unwrap_or_default()
    }

    /// Returns the median of the recent solves. A mean would be dominated by the few that classified new terrain.
    pub fn usual(&self) -> Duration {
        let mut times = Vec::from(self.recent.clone());
        times.sort_unstable();
        times.get(times.len() / 2).copied().unwrap_or_default()
    }
}

#[test]
fn the_usual_time_ignores_one_slow_solve_and_follows_a_change_of_solver() {
    let mut times = SolveTimes::default();
    let millis = Duration::from_millis;
    assert_eq!(times.usual(), Duration::ZERO);
    for _ in 0..100 {
        times.add(millis(7));
    }
    times.add(millis(80));
    assert_eq!((times.usual(), times.last()), (millis(7), millis(80)));
    for _ in 0..=RECENT_SOLVES / 2 {
        times.add(millis(2));
    }
    assert_eq!((times.usual(), times.count, times.total), (millis(2), 112, millis(802)));
}
