//! The direction of a mob's head, which decides what the mob sees. Angles are in degrees, as in the game.

use hordeflow::space::Vec3;

/// A head turns by at most this angle in a tick.
const HEAD_TURN_DEGREES: f32 = 10.0;
/// A head differs from the torso by at most this angle.
const MAX_TWIST_DEGREES: f32 = 75.0;
/// A head that stays within this angle of one direction counts as still.
const STILL_DEGREES: f32 = 15.0;
/// The torso starts to follow a head that has been still for this long, and takes as long again to line up.
const SETTLING_TICKS: f32 = 10.0;

#[derive(Clone, Copy, Default)]
pub struct Head {
    pub yaw: f32,
    torso: f32,
    /// The direction around which the head has been still.
    still_yaw: f32,
    still_ticks: f32,
}

impl Head {
    pub fn facing(yaw: f32) -> Self {
        Self { yaw, torso: yaw, still_yaw: yaw, still_ticks: 0.0 }
    }

    /// Plays one tick. `look` is the direction that the mob is told to look in, and `heading` is the
    /// direction of its body if it has moved.
    pub fn turn(&mut self, look: Option<f32>, heading: Option<f32>) {
        self.yaw = turned(self.yaw, look.unwrap_or(self.torso), HEAD_TURN_DEGREES);
        if let Some(heading) = heading {
            self.torso = heading;
            self.yaw = turned(heading, self.yaw, MAX_TWIST_DEGREES);
        }
        let is_still = heading.is_none() && angle_between(self.still_yaw, self.yaw).abs() <= STILL_DEGREES;
        if is_still {
            self.still_ticks += 1.0;
        } else {
            self.still_yaw = self.yaw;
            self.still_ticks = 0.0;
        }
        let allowed_twist = MAX_TWIST_DEGREES * (2.0 - self.still_ticks / SETTLING_TICKS).clamp(0.0, 1.0);
        self.torso = turned(self.yaw, self.torso, allowed_twist);
    }
}

/// Returns the shortest turn from one direction to another, from -180 to 180.
fn angle_between(from: f32, to: f32) -> f32 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}

/// Returns `from` turned toward `to` by at most `limit`.
pub fn turned(from: f32, to: f32, limit: f32) -> f32 {
    (from + angle_between(from, to).clamp(-limit, limit)).rem_euclid(360.0)
}

pub fn yaw_toward(from: Vec3, to: Vec3) -> f32 {
    (to.z - from.z).atan2(to.x - from.x).to_degrees() as f32 - 90.0
}
