//! A zombie with nothing to go after bobs at the surface of deep water, if zombies floated when it appeared.

use crate::config::Options;
use crate::contract::{Act, Body};
use crate::space::{CellBox, Vec3};
use crate::terrain::Mirror;

/// The game's floating mobs add 0.04 to their upward velocity on four ticks in five. This is the average.
const PADDLE_BLOCKS_PER_TICK: f64 = 0.032;
/// A zombie paddles while the water is above this share of its height. An adult in a ford does not.
const WATERLINE_SHARE: f64 = 0.55;

/// Whether a zombie floats, or `None` until that has been decided.
#[derive(Clone, Copy, Debug, Default)]
pub struct Buoyancy(Option<bool>);

impl Buoyancy {
    /// Decides from the options whether the zombie floats. Only the first call counts.
    pub fn settle(&mut self, options: &Options) {
        self.0.get_or_insert(!options.cannot_swim && options.float_in_water);
    }

    /// Returns whether the zombie is afloat, and so needs a call of `paddle` on every tick.
    pub fn is_bobbing(self, body: &Body) -> bool {
        self.0 == Some(true) && body.in_water && (body.eyes_in_water || !body.on_ground)
    }

    pub fn paddle(self, body: &Body, mirror: &mut Mirror) -> Option<Act> {
        if !self.is_bobbing(body) {
            return None;
        }
        let waist = body.at.raised(body.height * WATERLINE_SHARE).cell();
        mirror.need(CellBox::spanning(waist, waist));
        let is_low = body.eyes_in_water || mirror.terrain().block(waist).is_water();
        is_low.then_some(Act::Stroke(Vec3::ZERO.raised(PADDLE_BLOCKS_PER_TICK)))
    }
}
