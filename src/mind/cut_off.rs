//! Some hunters of a pack cut a moving player off. They make for where the player will be, and not for where they are.

use super::acting::Intent;
use super::blackboard::Blackboard;
use super::senses::{NavStatus, Senses};
use crate::config::FlowMode;
use crate::contract::{Body, BodyId, PreyId, Tick};
use crate::field::goal::Destination;
use crate::field::profile::Profile;
use crate::space::Vec3;

/// One hunter in this many cuts prey off, in a pack that is larger than this.
const HUNTERS_PER_INTERCEPTOR: usize = 3;
/// A zombie walks this far in a tick at a speed factor of 1. The game applies that factor twice.
const WALK_BLOCKS_PER_TICK: f64 = 0.11;
/// The ground counts as open if the path to the prey costs at most this many times the straight line.
const MAX_OPEN_GROUND_COST_RATIO: f64 = 1.6;
/// The meeting point may be at most this far above or below the hunter.
const MAX_HEIGHT_DIFFERENCE_BLOCKS: f64 = 2.0;

/// A hunter that could be sent to cut its prey off.
pub struct Candidate {
    pub id: BodyId,
    pub at: Vec3,
    /// The factor on the zombie's walking speed.
    pub speed: f64,
}

/// Returns the third of a pack that can meet a moving player the soonest.
pub fn choose_interceptors(
    player: PreyId,
    pack_size: usize,
    pack: impl Iterator<Item = Candidate>,
    blackboard: &Blackboard,
    now: Tick,
) -> Vec<BodyId> {
    let Some(course) = blackboard.courses.get(player).filter(|course| course.is_known()) else {
        return Vec::new();
    };
    if pack_size <= HUNTERS_PER_INTERCEPTOR {
        return Vec::new();
    }
    let meeting = |hunter: Candidate| {
        Some((course.meeting(hunter.at, blocks_per_tick(hunter.speed), now)?.tick, hunter.id))
    };
    let mut meetings: Vec<_> = pack.filter_map(meeting).collect();
    meetings.sort_unstable();
    meetings.into_iter().take(pack_size / HUNTERS_PER_INTERCEPTOR).map(|(_, id)| id).collect()
}

/// Returns where the hunter can meet the player whom it chases, if it is an interceptor and the ground is open.
pub fn meeting_point(intent: &Intent, body: &Body, status: &NavStatus, senses: &Senses<'_>) -> Option<Vec3> {
    let Destination::Prey(prey) = intent.destination else { return None };
    let options = senses.options;
    let is_enabled = options.surge_factor > 0.0 && options.flow_mode == FlowMode::Volume;
    if !is_enabled || intent.point.is_some() || !senses.blackboard.interceptors.contains(&body.id) {
        return None;
    }
    let course = senses.blackboard.courses.get(prey)?;
    let point = course.meeting(body.at, blocks_per_tick(status.speed), senses.now)?.at;
    let straight_cost =
        (intent.goal - body.at).length() * f64::from(Profile::new(options, false).strides.level);
    let is_ground_open = f64::from(status.path_cost?.0) <= MAX_OPEN_GROUND_COST_RATIO * straight_cost;
    let is_level = (point.y - body.at.y).abs() <= MAX_HEIGHT_DIFFERENCE_BLOCKS;
    (is_ground_open && is_level).then_some(point)
}

fn blocks_per_tick(speed_factor: f64) -> f64 {
    WALK_BLOCKS_PER_TICK * speed_factor.powi(2)
}
