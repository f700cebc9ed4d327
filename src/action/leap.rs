//! The leap: a chaser throws itself the last few blocks.

use fastrand::Rng;

use crate::body::command::{Command, Gait};
use crate::body::ground::is_pit;
use crate::body::view::HunterView;
use crate::config::Options;
use crate::contract::{Body, Orders, Prey, Tick, Ticks};
use crate::field::Cost;
use crate::field::goal::node_at;
use crate::field::stance::Pricer;
use crate::space::{Cell, Vec3, cells_along};
use crate::terrain::Flag;

/// Blocks that a flat leap covers for each block a tick of its speed, at the usual 0.42 upward.
const CARRY: f64 = 4.92;
/// How much farther it may come down: an order can be ten ticks of walking late, and the body slides.
const OVERRUN: f64 = 1.8;
/// Ticks after which a leap that has not come down is over.
const LONGEST: Ticks = 50;

/// A leap or a vault, from its order to its landing.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    ordered: Tick,
    aloft: bool,
    /// It is on its way down, or has just landed.
    pub falling: bool,
}

impl Flight {
    pub fn new(now: Tick) -> Self {
        Self { ordered: now, aloft: false, falling: false }
    }

    pub fn command() -> Command {
        Command { gait: Gait::Jump, moving: true, ..Command::default() }
    }

    /// Follows the body. True once the flight is over.
    pub fn follow(&mut self, body: &Body, now: Tick) -> bool {
        let landed = self.aloft && (body.on_ground || body.in_water);
        self.aloft |= !body.on_ground;
        self.falling = landed || (self.aloft && body.velocity.y < 0.0);
        landed || now >= self.ordered + if self.aloft { LONGEST } else { Orders::LATENCY }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct LeapCooldown {
    /// Activations until the next attempt.
    wait: i32,
    due: bool,
}

impl LeapCooldown {
    pub fn count_activation(&mut self, options: &Options) {
        self.wait -= 1;
        self.due = self.wait <= 0 && options.leap_enabled;
        if self.wait <= 0 {
            self.wait = options.leap_cooldown_activations;
        }
    }

    /// Whether an attempt has come round on this activation. It says so only once.
    pub fn take_turn(&mut self) -> bool {
        std::mem::take(&mut self.due)
    }
}

/// The velocity of the leap, if one is made. `left` is the cost of its way, if it has one.
pub fn attempt(view: &HunterView<'_>, prey: &Prey, left: Option<Cost>, rng: &mut Rng) -> Option<Vec3> {
    let HunterView { body, options, pricer: Pricer { profile, .. }, .. } = *view;
    let way = prey.at - body.at;
    // A leap follows only a way that is about as short as the straight line.
    let straight = way.length() * f64::from(profile.strides.level);
    let leaps = left.is_none_or(|left| f64::from(left.0) <= 2.0 * straight + f64::from(profile.build_cost))
        && view.abilities.leaps
        && body.on_ground
        && !body.in_water
        && (options.leap_min_range..=options.leap_max_range).contains(&way.flat().length())
        && way.y.abs() <= options.leap_max_vertical_diff
        && rng.f64() < options.leap_chance
        // One that has clung slides off to any side.
        && !view.ground(node_at(prey.at)).brink
        && has_ground_ahead(view, way.flat().unit(), options)
        && lands_safely(view, way.flat().unit(), options)
        && view.pricer.terrain.sees(body.eyes(), prey.eyes());
    leaps.then(|| (way.flat().unit() * options.leap_horizontal_speed).raised(options.leap_upward))
}

fn has_ground_ahead(view: &HunterView<'_>, way: Vec3, options: &Options) -> bool {
    let probe = node_at(view.body.at + way * options.leap_landing_scan_dist.into());
    (0..=options.leap_landing_scan_depth).any(|depth| view.pricer.terrain.block(probe.below(depth)).floor > 0)
}

/// The probe alone would let it leap from a bridge, into a wall, or onto the brink of a pit.
fn lands_safely(view: &HunterView<'_>, way: Vec3, options: &Options) -> bool {
    let (terrain, from) = (view.pricer.terrain, view.body.at.raised(0.5));
    let carry = CARRY * options.leap_horizontal_speed * options.leap_upward / 0.42;
    let side = Vec3::new(way.z, 0.0, -way.x) * 0.5;
    let landing = |aside: Vec3| {
        cells_along(from + aside + way * (carry - 0.5).max(0.0), from + aside + way * (carry + OVERRUN))
    };
    let sides = [Vec3::ZERO, side, side * -1.0];
    let mut path =
        sides.into_iter().flat_map(|aside| cells_along(from + aside * 0.7, from + aside * 0.7 + way * carry));
    // A body in its flight turns it aside.
    let is_deflected = |node: Cell| {
        let taken = |node: Cell| node != view.node && view.crowd.at(node).present > 0;
        (taken(node) || taken(node.above(1))) && view.ground(view.node).brink
    };
    !terrain.mark(view.node.below(1)).has(Flag::Placed)
        && path.all(|node| {
            !terrain.block(node.above(1)).core
                && !terrain.block(node.above(2)).core
                && !terrain.block(node).burns_or_stings()
                && !is_deflected(node)
        })
        && sides.into_iter().flat_map(landing).all(|node| {
            !is_pit(view.pricer, node) && (view.crowd.at(node).present == 0 || !view.ground(node).edge)
        })
}
