//! This is the format in which the store holds the horde night. Every later version must be able to read it, so it
//! shares no type with the engine. The raiders are not in it, because the host saves a mark on each.

use serde::{Deserialize, Serialize};

use super::clock::Progress;
use super::{Night, show};
use crate::config::Options;
use crate::store::Part;

/// The part is `None` in a store from before there were waves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredNight(Option<Version1>);

impl Part for StoredNight {
    const NAME: &'static str = "night";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Version1 {
    schedule_seed: u64,
    day: Option<u64>,
    progress: Option<StoredProgress>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredProgress {
    age: u32,
    wave: u32,
    waves: u32,
    wave_period: u32,
    wave_age: u32,
    lull_since: Option<u32>,
    released_share: f32,
    has_warned: bool,
}

impl Night {
    pub fn stored(&self) -> StoredNight {
        let progress = self.clock.progress.map(|progress| {
            let Progress { age, wave, waves, wave_period, wave_age, lull_since } = progress;
            let released_share = self.fronts.released_share;
            let has_warned = self.has_warned;
            StoredProgress { age, wave, waves, wave_period, wave_age, lull_since, released_share, has_warned }
        });
        StoredNight(Some(Version1 { schedule_seed: self.schedule.seed, day: self.clock.day, progress }))
    }

    /// Resumes a stored night. An older store has only `old_night`: the day of the latest night, and its age if it is
    /// on. Such a night has all its waves in the time that is left.
    pub fn restore(&mut self, stored: StoredNight, old_night: (Option<u64>, Option<u32>), options: &Options) {
        match stored.0 {
            Some(stored) => self.resume(stored),
            None => {
                let (day, age) = old_night;
                let waves = options.horde_night_waves as u32;
                self.clock.day = day;
                self.clock.progress = age.map(|age| Progress { age, waves, ..Progress::default() });
                self.has_warned = age.is_some();
            }
        }
        self.told_before_restart = self.clock.progress.filter(|_| self.has_warned).map(show::news_of);
    }

    fn resume(&mut self, stored: Version1) {
        self.schedule.seed = stored.schedule_seed;
        self.clock.day = stored.day;
        let Some(progress) = stored.progress else { return };
        let StoredProgress { age, wave, waves, wave_period, wave_age, lull_since, .. } = progress;
        self.clock.progress =
            Some(Progress { age, wave, waves: waves.max(1), wave_period, wave_age, lull_since });
        self.fronts.released_share = progress.released_share.clamp(0.0, 1.0);
        self.has_warned = progress.has_warned;
    }
}
