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

/// A leap over flat ground with the usual upward speed covers its horizontal speed times this many ticks.
const CARRY_TICKS: f64 = 4.92;
const USUAL_UPWARD_BLOCKS_PER_TICK: f64 = 0.42;
/// A leap may come down this much farther on, since its order can be ten ticks of walking late and the body slides.
const OVERRUN_BLOCKS: f64 = 1.8;
/// A leap that has not come down after this long is over.
const FLIGHT_TIMEOUT_TICKS: Ticks = 50;

/// A leap or a vault, from its order to its landing.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    ordered: Tick,
    aloft: bool,
    /// The body is coming down, or has just landed.
    pub falling: bool,
}

impl Flight {
    pub fn new(now: Tick) -> Self {
        Self { ordered: now, aloft: false, falling: false }
    }

    pub fn command() -> Command {
        Command { gait: Gait::Jump, moving: true, ..Command::default() }
    }

    /// Follows the body. Returns true once the flight is over.
    pub fn follow(&mut self, body: &Body, now: Tick) -> bool {
        let landed = self.aloft && (body.on_ground || body.in_water);
        self.aloft |= !body.on_ground;
        self.falling = landed || (self.aloft && body.velocity.y < 0.0);
        let timeout = if self.aloft { FLIGHT_TIMEOUT_TICKS } else { Orders::LATENCY };
        landed || now >= self.ordered + timeout
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct LeapCooldown {
    /// The hunter may next attempt a leap after this many activations.
    activations_left: i32,
    due: bool,
}

impl LeapCooldown {
    pub fn count_activation(&mut self, options: &Options) {
        self.activations_left -= 1;
        self.due = self.activations_left <= 0 && options.leap_enabled;
        if self.activations_left <= 0 {
            self.activations_left = options.leap_cooldown_activations;
        }
    }

    /// Returns whether an attempt is due on this activation. A second call returns false.
    pub fn take_turn(&mut self) -> bool {
        std::mem::take(&mut self.due)
    }
}

/// Returns the velocity of a leap, if the hunter makes one. `path_cost` is the cost of its path, if it has one.
pub fn attempt(view: &HunterView<'_>, prey: &Prey, path_cost: Option<Cost>, rng: &mut Rng) -> Option<Vec3> {
    let HunterView { body, options, pricer: Pricer { profile, .. }, .. } = *view;
    let to_prey = prey.at - body.at;
    // A leap follows only a path that is about as short as the straight line.
    let straight_cost = to_prey.length() * f64::from(profile.strides.level);
    let is_path_direct =
        path_cost.is_none_or(|cost| f64::from(cost.0) <= 2.0 * straight_cost + f64::from(profile.build_cost));
    let can_take_off = view.abilities.leaps && body.on_ground && !body.in_water;
    let is_in_range = (options.leap_min_range..=options.leap_max_range).contains(&to_prey.flat().length())
        && to_prey.y.abs() <= options.leap_max_vertical_diff;
    if !is_path_direct || !can_take_off || !is_in_range {
        return None;
    }
    let roll = rng.f64();
    if roll >= options.leap_chance {
        return None;
    }
    // A zombie that has clung slides off its prey to any side.
    if view.ground(node_at(prey.at)).brink {
        return None;
    }
    let direction = to_prey.flat().unit();
    let is_clear = has_ground_ahead(view, direction, options)
        && lands_safely(view, direction, options)
        && view.pricer.terrain.sees(body.eyes(), prey.eyes());
    is_clear.then(|| (direction * options.leap_horizontal_speed).raised(options.leap_upward))
}

fn has_ground_ahead(view: &HunterView<'_>, direction: Vec3, options: &Options) -> bool {
    let probe = node_at(view.body.at + direction * options.leap_landing_scan_dist.into());
    (0..=options.leap_landing_scan_depth).any(|depth| view.pricer.terrain.block(probe.below(depth)).floor > 0)
}

/// Checks the whole flight. `has_ground_ahead` alone would allow a leap from a bridge, into a wall, or onto the brink
/// of a pit.
fn lands_safely(view: &HunterView<'_>, direction: Vec3, options: &Options) -> bool {
    let stands_on_placed_block = view.pricer.terrain.mark(view.node.below(1)).has(Flag::Placed);
    if stands_on_placed_block {
        return false;
    }
    let from = view.body.at.raised(0.5);
    let length =
        CARRY_TICKS * options.leap_horizontal_speed * options.leap_upward / USUAL_UPWARD_BLOCKS_PER_TICK;
    let side = Vec3::new(direction.z, 0.0, -direction.x) * 0.5;
    let offsets = [Vec3::ZERO, side, side * -1.0];
    let mut flight = offsets.into_iter().flat_map(|offset| {
        let start = from + offset * 0.7;
        cells_along(start, start + direction * length)
    });
    let mut landing = offsets.into_iter().flat_map(|offset| {
        let start = from + offset;
        cells_along(
            start + direction * (length - 0.5).max(0.0),
            start + direction * (length + OVERRUN_BLOCKS),
        )
    });
    flight.all(|node| can_fly_through(view, node)) && landing.all(|node| can_land_at(view, node))
}

fn can_fly_through(view: &HunterView<'_>, node: Cell) -> bool {
    let terrain = view.pricer.terrain;
    let is_blocked = terrain.block(node.above(1)).core || terrain.block(node.above(2)).core;
    if is_blocked || terrain.block(node).burns_or_stings() {
        return false;
    }
    // Another body would turn the leap aside, which is dangerous at a brink.
    let is_taken = |node: Cell| node != view.node && view.crowd.at(node).present > 0;
    let is_deflected = is_taken(node) || is_taken(node.above(1));
    !(is_deflected && view.ground(view.node).brink)
}

fn can_land_at(view: &HunterView<'_>, node: Cell) -> bool {
    !is_pit(view.pricer, node) && (view.crowd.at(node).present == 0 || !view.ground(node).edge)
}
