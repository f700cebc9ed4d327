//! The host's side of resting: which of a zombie's ticks the game skips.

use hordeflow::contract::{Drive, Ticks};
use hordeflow::space::Vec3;

use super::health::Health;
use super::motion::Motion;

#[derive(Clone, Copy, Debug, Default)]
pub struct Rest {
    /// Whether the game skips the zombie's current tick.
    pub is_skipped: bool,
    /// The zombie has been disturbed, and is ticked this many more times in a row.
    awake_ticks: u32,
    /// The zombie's position and health before its previous tick.
    before: (Vec3, f32),
}

impl Rest {
    /// Decides on the tick of a zombie whose drive lets it rest.
    pub fn begin_tick(&mut self, drive: &Drive, body: &Motion, health: &Health, tick: Ticks) {
        let state = (body.at, health.points);
        let Vec3 { x, y, z } = body.velocity;
        let is_pushed = x.abs().max(y).max(z.abs()) >= Drive::REST_SPEED;
        let is_afflicted = health.is_burning() || health.is_recovering();
        let is_steered = drive.steer.is_some_and(|steer| body.at.flat_distance(steer.to) > steer.stop_within);
        let stands_dry = body.on_ground && body.water == 0.0;
        if state != self.before || is_pushed || is_afflicted || is_steered || !stands_dry {
            self.awake_ticks = Drive::WAKE_TICKS;
        }
        self.before = state;
        let is_its_turn = (tick + Ticks::from(drive.body.0)).is_multiple_of(Drive::REST_PERIOD.into());
        self.is_skipped = self.awake_ticks == 0 && !is_its_turn;
        self.awake_ticks = self.awake_ticks.saturating_sub(1);
    }
}
