//! How often a zombie thinks.

use crate::config::Options;
use crate::contract::{Tick, Ticks};

/// A level of detail. Zombies that are far from every player think less often.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lod {
    #[default]
    High,
    Medium,
    Low,
    /// The zombie is left to the game.
    Beyond,
}

impl Lod {
    /// Returns the level at this distance from the nearest player. The current level is kept until the zombie is past
    /// its limit by the hysteresis.
    pub fn at(self, distance: f64, options: &Options) -> Self {
        let limits = [
            (Self::High, options.lod_high),
            (Self::Medium, options.lod_medium),
            (Self::Low, options.lod_low),
        ];
        for (level, limit) in limits {
            let hysteresis = if level >= self { options.lod_hysteresis } else { 0.0 };
            if distance <= limit + hysteresis {
                return level;
            }
        }
        Self::Beyond
    }

    /// Returns the ticks between two activations.
    pub fn interval(self, options: &Options) -> Ticks {
        let divisor = match self {
            Self::High => 1,
            Self::Medium => options.lod_medium_tick_divisor,
            Self::Low | Self::Beyond => options.lod_low_tick_divisor,
        };
        (options.tick_buckets * divisor) as Ticks
    }
}

/// When a zombie is activated, which is when its mind runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Schedule {
    pub lod: Lod,
    pub next: Tick,
    /// Whether the zombie is activated on this tick.
    pub active: bool,
}

/// Returns the most ticks between two activations of any zombie.
pub fn longest_interval(options: &Options) -> Ticks {
    let divisor =
        options.lod_idle_tick_divisor.max(options.lod_low_tick_divisor).max(options.lod_medium_tick_divisor);
    (options.tick_buckets * divisor) as Ticks
}

/// Returns how many times less often to think and to solve, as the server's tick time nears and passes its 50 ms.
pub fn strain(tick_millis: f32) -> Ticks {
    1 + [40.0, 50.0, 75.0].iter().filter(|&&limit| tick_millis > limit).count() as Ticks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_change_at_40_64_and_128_and_are_kept_4_blocks_longer() {
        let at = |from: Lod, distance| from.at(distance, &Options::default());
        assert_eq!(
            [44.0, 44.1, 68.1, 132.1].map(|far| at(Lod::High, far)),
            [Lod::High, Lod::Medium, Lod::Low, Lod::Beyond]
        );
        assert_eq!(
            [128.1, 128.0, 64.0, 40.0].map(|far| at(Lod::Beyond, far)),
            [Lod::Beyond, Lod::Low, Lod::Medium, Lod::High]
        );
    }

    #[test]
    fn activations_come_every_5_10_and_20_ticks() {
        assert_eq!(
            [Lod::High, Lod::Medium, Lod::Low].map(|level| level.interval(&Options::default())),
            [5, 10, 20]
        );
    }

    #[test]
    fn thinking_slows_by_up_to_four_times_as_the_server_lags() {
        assert_eq!([10.0, 45.0, 60.0, 200.0].map(strain), [1, 2, 3, 4]);
    }
}
