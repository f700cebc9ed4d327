//! How the horde spares a server whose ticks are long.

use crate::contract::Ticks;

/// More hunters rest while the average tick takes longer than this.
const LONG_TICK_MILLIS: f32 = 40.0;
/// Fewer hunters rest while the average tick is shorter than this.
const SHORT_TICK_MILLIS: f32 = 35.0;
/// The share of the hunters that may rest takes this long to rise from none to all.
const RISE_TICKS: f32 = 100.0;
/// The share takes this long to fall again. The game averages its last 100 ticks, so a fast fall would overshoot.
const FALL_TICKS: f32 = 1200.0;
/// A server is behind once its average tick is longer than the first, and until it is shorter than the second.
const BEHIND_MILLIS: f32 = 50.0;
const RECOVERED_MILLIS: f32 = 45.0;

/// The load follows the server's average tick time.
///
/// Resting shortens the tick, so a switch would turn itself off and on for ever. Instead a share of the hunters may
/// rest, and that share stops moving where the tick is neither long nor short.
#[derive(Clone, Copy, Debug, Default)]
pub struct Load {
    /// This share, from 0 to 1, of the hunters that wait may rest.
    pub resting_share: f32,
    /// Whether the server fails to make its 20 ticks a second.
    pub is_behind: bool,
}

impl Load {
    pub fn follow(&mut self, tick_millis: f32, elapsed: Ticks) {
        if tick_millis > LONG_TICK_MILLIS {
            self.resting_share = (self.resting_share + elapsed as f32 / RISE_TICKS).min(1.0);
        } else if tick_millis < SHORT_TICK_MILLIS {
            self.resting_share = (self.resting_share - elapsed as f32 / FALL_TICKS).max(0.0);
        }
        let limit = if self.is_behind { RECOVERED_MILLIS } else { BEHIND_MILLIS };
        self.is_behind = tick_millis > limit;
    }
}
