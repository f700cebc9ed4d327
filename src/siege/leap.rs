//! The leap: a chaser throws itself the last few blocks.

use fastrand::Rng;

use crate::config::Options;
use crate::contract::{Body, Prey, Tick};
use crate::field::goal::node_at;
use crate::space::{Vec3, cells_along};
use crate::steer::{Walker, is_pit};
use crate::terrain::Flag;

/// Blocks that a flat leap covers for each block a tick of its speed, at the usual 0.42 upward.
const CARRY: f64 = 4.92;
/// How much farther it may come down: an order can be ten ticks of walking late, and the body slides.
const OVERRUN: f64 = 1.8;
/// Ticks after which a leap that has not left the ground, or not come down, is over.
const TAKE_OFF: Tick = 13;
const FLIGHT: Tick = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Grounded,
    Rising,
    /// On its way down, or just landed.
    Falling,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Leaper {
    /// Activations until the next attempt.
    wait: i32,
    due: bool,
    /// When the leap was ordered, and whether the body has left the ground.
    flight: Option<(Tick, bool)>,
}

impl Leaper {
    pub fn count_activation(&mut self, options: &Options) {
        self.wait -= 1;
        self.due = self.wait <= 0 && options.leap_enabled;
        if self.wait <= 0 {
            self.wait = options.leap_cooldown_activations;
        }
    }

    /// Whether an attempt has come round on this activation. It says so only once.
    pub fn is_due(&mut self) -> bool {
        std::mem::take(&mut self.due)
    }

    /// The velocity of the leap, if one is made.
    pub fn attempt(
        &mut self,
        walker: &Walker<'_>,
        prey: &Prey,
        options: &Options,
        rng: &mut Rng,
        now: Tick,
    ) -> Option<Vec3> {
        let (body, way) = (walker.body, prey.at - walker.body.at);
        let leaps = body.on_ground
            && !body.in_water
            && (options.leap_min_range..=options.leap_max_range).contains(&way.flat().length())
            && way.y.abs() <= options.leap_max_vertical_diff
            && rng.f64() < options.leap_chance
            && has_ground_ahead(walker, way.flat().unit(), options)
            && lands_safely(walker, way.flat().unit(), options)
            && walker.pricer.terrain.sees(body.eyes(), prey.eyes());
        leaps.then(|| {
            self.take_off(now);
            (way.flat().unit() * options.leap_horizontal_speed).raised(options.leap_upward)
        })
    }

    pub fn take_off(&mut self, now: Tick) {
        self.flight = Some((now, false));
    }

    /// Follows the body through its leap.
    pub fn follow(&mut self, body: &Body, now: Tick) -> Phase {
        let Some((since, aloft)) = &mut self.flight else { return Phase::Grounded };
        let landed = *aloft && (body.on_ground || body.in_water);
        *aloft |= !body.on_ground;
        let phase = if landed || (*aloft && body.velocity.y < 0.0) { Phase::Falling } else { Phase::Rising };
        if landed || now >= *since + if *aloft { FLIGHT } else { TAKE_OFF } {
            self.flight = None;
        }
        phase
    }

    pub fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    pub fn land(&mut self) {
        self.flight = None;
    }
}

fn has_ground_ahead(walker: &Walker<'_>, way: Vec3, options: &Options) -> bool {
    let probe = node_at(walker.body.at + way * options.leap_landing_scan_dist.into());
    (0..=options.leap_landing_scan_depth)
        .any(|depth| walker.pricer.terrain.block(probe.below(depth)).floor > 0)
}

/// The probe alone would let it leap from a bridge, into a wall, or onto the brink of a pit.
fn lands_safely(walker: &Walker<'_>, way: Vec3, options: &Options) -> bool {
    let (terrain, from) = (walker.pricer.terrain, walker.body.at.raised(0.5));
    let carry = CARRY * options.leap_horizontal_speed * options.leap_upward / 0.42;
    let side = Vec3::new(way.z, 0.0, -way.x) * 0.5;
    let landing = |aside: Vec3| {
        cells_along(from + aside + way * (carry - 0.5).max(0.0), from + aside + way * (carry + OVERRUN))
    };
    let sides = [Vec3::ZERO, side, side * -1.0];
    let mut path =
        sides.into_iter().flat_map(|aside| cells_along(from + aside * 0.7, from + aside * 0.7 + way * carry));
    !terrain.mark(walker.node.below(1)).has(Flag::Placed)
        && path.all(|node| {
            !terrain.block(node.above(1)).core
                && !terrain.block(node.above(2)).core
                && !terrain.block(node).burns_or_stings()
        })
        && sides.into_iter().flat_map(landing).all(|node| {
            !is_pit(walker.pricer, node) && (walker.crowd.at(node).present == 0 || !walker.ground(node).edge)
        })
}
