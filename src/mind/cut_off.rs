//! Some hunters of a pack cut a moving player off. They make for where the player will be, and not for where they are.

use super::acting::Intent;
use super::senses::{NavStatus, Senses};
use crate::config::FlowMode;
use crate::contract::Body;
use crate::field::goal::Destination;
use crate::field::profile::Profile;
use crate::space::Vec3;

/// One hunter in this many cuts prey off, in a pack that is larger than this.
const HUNTERS_PER_FLANKER: u32 = 3;
/// A zombie walks this far in a tick at a speed factor of 1. The game applies that factor twice.
const WALK_BLOCKS_PER_TICK: f64 = 0.11;
/// The ground counts as open if the path to the prey costs at most this many times the straight line.
const MAX_OPEN_GROUND_COST_RATIO: f64 = 1.6;
/// The meeting point may be at most this far above or below the hunter.
const MAX_HEIGHT_DIFFERENCE_BLOCKS: f64 = 2.0;

/// Returns where the hunter can meet the player whom it chases, if it is a flanker and the ground is open.
pub fn meeting_point(intent: &Intent, body: &Body, status: &NavStatus, senses: &Senses<'_>) -> Option<Vec3> {
    let Destination::Prey(prey) = intent.destination else { return None };
    let options = senses.options;
    let is_enabled = options.surge_factor > 0.0 && options.flow_mode == FlowMode::Volume;
    if !is_enabled || intent.point.is_some() || !is_flanker(body, status) {
        return None;
    }
    let speed = WALK_BLOCKS_PER_TICK * status.speed.powi(2);
    let point = senses.blackboard.courses.get(prey)?.meeting(body.at, speed, senses.now)?;
    let straight_cost =
        (intent.goal - body.at).length() * f64::from(Profile::new(options, false).strides.level);
    let is_ground_open = f64::from(status.path_cost?.0) <= MAX_OPEN_GROUND_COST_RATIO * straight_cost;
    let is_level = (point.y - body.at.y).abs() <= MAX_HEIGHT_DIFFERENCE_BLOCKS;
    (is_ground_open && is_level).then_some(point)
}

fn is_flanker(body: &Body, status: &NavStatus) -> bool {
    body.id.0.is_multiple_of(HUNTERS_PER_FLANKER) && status.pack_size > HUNTERS_PER_FLANKER as usize
}
