//! Which hunters rest. The host skips most of a resting zombie's ticks: see [`Drive::rests`].
//!
//! [`Drive::rests`]: crate::contract::Drive::rests

use rustc_hash::FxHashSet;

use super::hunter::Hunter;
use super::world::World;
use crate::body::command::Gait;
use crate::config::RestMode;
use crate::contract::{BlockChange, BodyId, Ticks};
use crate::field::goal::node_of;
use crate::space::{Cell, Vec3};

/// No hunter rests this near to a player or to its prey.
const ALERT_RANGE_BLOCKS: f64 = 8.0;
/// A block change wakes at least the hunters whose feet are this near to it on each axis.
const CHANGE_RANGE_BLOCKS: i32 = 2;
/// Changes are noted for whole cubes, whose side is 2 to this power. The range of a change spans two cubes.
const CUBE_BITS: u32 = 2;
/// A hunter that has been woken does not rest again for this long.
pub const AWAKE_TICKS: Ticks = 20;

/// Returns whether the hunter's drive lets it rest.
pub fn rests(hunter: &Hunter, world: &World) -> bool {
    let Hunter { body, command, .. } = hunter;
    if !is_allowed(body.id, world) || world.now < hunter.awake_until {
        return false;
    }
    let waits = command.gait == Gait::Queue || command.is_plain_wait();
    let is_still = !command.moving && command.task.is_none() && command.jump_below.is_none();
    let stands_dry = body.on_ground && !body.in_water;
    let node = node_of(body);
    let prey = hunter.prey().and_then(|id| world.prey_list.find(id));
    let is_alert = is_near_a_player(node, world) || prey.is_some_and(|prey| is_near(node, prey.at));
    waits && is_still && stands_dry && !is_alert
}

fn is_allowed(id: BodyId, world: &World) -> bool {
    match world.options.rest_mode {
        RestMode::Auto => rank(id) < world.load.resting_share,
        RestMode::Always => true,
        RestMode::Never => false,
    }
}

/// Returns a number that is at least 0 and less than 1. The golden ratio spreads any run of ids evenly.
fn rank(id: BodyId) -> f32 {
    (id.0.wrapping_mul(0x9E37_79B9) >> 16) as f32 / 65_536.0
}

fn is_near_a_player(node: Cell, world: &World) -> bool {
    world.prey_list.players.iter().any(|&player| is_near(node, player))
}

fn is_near(node: Cell, point: Vec3) -> bool {
    let offset = point - node.foot();
    offset.dot(offset) <= ALERT_RANGE_BLOCKS * ALERT_RANGE_BLOCKS
}

/// This holds what ends a rest in this tick. The host itself notices pushes, damage and fire.
pub struct Disturbances<'a> {
    world: &'a World,
    changed_cubes: FxHashSet<Cell>,
}

impl<'a> Disturbances<'a> {
    pub fn new(changes: &[BlockChange], world: &'a World) -> Self {
        let sides = [-CHANGE_RANGE_BLOCKS, CHANGE_RANGE_BLOCKS];
        let mut changed_cubes = FxHashSet::default();
        for change in changes {
            for (x, y) in sides.into_iter().flat_map(|x| sides.map(|y| (x, y))) {
                changed_cubes.extend(sides.map(|z| cube_of(change.at.offset(x, y, z))));
            }
        }
        Self { world, changed_cubes }
    }

    /// Returns whether the hunter that rests at this node must wake.
    pub fn wake(&self, id: BodyId, node: Cell) -> bool {
        !is_allowed(id, self.world)
            || is_near_a_player(node, self.world)
            || self.changed_cubes.contains(&cube_of(node))
    }
}

fn cube_of(cell: Cell) -> Cell {
    Cell::new(cell.x >> CUBE_BITS, cell.y >> CUBE_BITS, cell.z >> CUBE_BITS)
}
