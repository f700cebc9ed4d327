//! A spot is a position that zombies walk to. Each spot needs a field, so positions that are close together share a
//! spot.

use std::f64::consts::TAU;

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::hideouts::Hideouts;
use crate::contract::{Tick, Ticks};
use crate::field::stance::Pricer;
use crate::space::Vec3;
use crate::terrain::Terrain;

/// This limit leaves some fields for hunting villagers.
const MAX_SPOTS: usize = 32;
/// A spot stands in for positions within this distance. The larger distance applies when there is no room for more
/// spots.
const SNAP_DISTANCE_BLOCKS: f64 = 3.0;
const SNAP_DISTANCE_WHEN_FULL_BLOCKS: f64 = 8.0;
/// A spot is forgotten when it has not been used for this long.
const SPOT_TIMEOUT_TICKS: Ticks = 200;

struct Spot {
    at: Vec3,
    last_used: Tick,
    /// These are worked out for the first zombie that searches here for lost prey.
    hideouts: Option<Hideouts>,
}

#[derive(Default)]
pub struct Spots(ArrayVec<Spot, MAX_SPOTS>);

impl Spots {
    /// Returns a spot near `position` with nothing between the two, or else `position` itself.
    pub fn snap(&mut self, position: Vec3, terrain: &Terrain, now: Tick) -> Vec3 {
        self.0.retain(|spot| now.abs_diff(spot.last_used) < SPOT_TIMEOUT_TICKS);
        let max_distance =
            if self.0.is_full() { SNAP_DISTANCE_WHEN_FULL_BLOCKS } else { SNAP_DISTANCE_BLOCKS };
        let can_stand_in = |at: Vec3| {
            (at - position).length() <= max_distance && terrain.sees(at.raised(0.6), position.raised(0.6))
        };
        if let Some(spot) = self.0.iter_mut().find(|spot| spot.at == position || can_stand_in(spot.at)) {
            spot.last_used = now;
            return spot.at;
        }
        if !self.0.is_full() {
            self.0.push(Spot { at: position, last_used: now, hideouts: None });
        }
        position
    }

    /// Returns the next place to look for prey that was lost at a spot, or `None` if no place is left.
    pub fn next_hideout(&mut self, at: Vec3, pricer: Pricer<'_>, now: Tick) -> Option<Vec3> {
        let at = self.snap(at, pricer.terrain, now);
        let spot = self.0.iter_mut().find(|spot| spot.at == at)?;
        spot.hideouts.get_or_insert_with(|| Hideouts::around(at, pricer)).hand_out()
    }
}

/// Returns a random point of a level disc. Every point is equally likely.
pub fn scatter(centre: Vec3, radius: f64, rng: &mut Rng) -> Vec3 {
    let (sin, cos) = (rng.f64() * TAU).sin_cos();
    centre + Vec3::new(cos, 0.0, sin) * (radius * rng.f64().sqrt())
}
