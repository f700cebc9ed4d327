//! Whether a player would see a zombie appear or vanish.

use super::land::Land;
use crate::contract::Prey;
use crate::space::{Vec3, cells_along};
use crate::terrain::{Terrain, WHOLE};

/// A zombie that is farther away than this is too small for a player to notice.
const SIGHT_RANGE_BLOCKS: f64 = 96.0;
/// This is the cosine of half the widest field of view, which is 75 degrees to either side.
const HALF_VIEW_COSINE: f64 = 0.26;
/// A point that lies more steeply above or below a player than this counts as in view, because they may look up or
/// down.
const STEEP_VIEW_SINE: f64 = 0.7;

/// Returns whether a point is near enough to a player to be noticed, and in front of them or steeply above or below.
pub fn is_in_view(player: &Prey, at: Vec3) -> bool {
    let offset = at - player.at;
    offset.length() <= SIGHT_RANGE_BLOCKS
        && (offset.flat().unit().dot(facing(player)) > HALF_VIEW_COSINE
            || offset.unit().y.abs() > STEEP_VIEW_SINE)
}

pub fn facing(player: &Prey) -> Vec3 {
    let (sin, cos) = f64::from(player.yaw).to_radians().sin_cos();
    Vec3::new(-sin, 0.0, cos)
}

/// Returns whether a player sees the head or the feet of a body at `at`, or `None` until the terrain has arrived.
pub fn sees(player: &Prey, at: Vec3, height: f64, land: &mut Land<'_>) -> Option<bool> {
    if !is_in_view(player, at) {
        return Some(false);
    }
    for point in [at.raised(height), at.raised(0.2)] {
        if !land.request_along(player.eyes(), point) {
            return None;
        }
        if !is_hidden_by_blocks(land.terrain(), player.eyes(), point) {
            return Some(true);
        }
    }
    Some(false)
}

/// Returns whether a whole block lies between two points. Fences, bars and glass do not hide a body.
fn is_hidden_by_blocks(terrain: &Terrain, from: Vec3, to: Vec3) -> bool {
    cells_along(from, to)
        .map(|cell| terrain.block(cell))
        .any(|block| block.low == 0 && block.high == WHOLE && block.broad && !block.traits.see_through)
}
