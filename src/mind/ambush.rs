//! In an ambush, a pack takes slots on a ring around its prey, and attacks together when a countdown ends.

use std::f64::consts::{PI, TAU};

use fastrand::Rng;

use crate::config::behaviour::Surround;
use crate::contract::{PreyId, Tick};
use crate::space::Vec3;

/// The first member that comes this near to the outside of the ring starts the countdown.
const START_MARGIN_BLOCKS: f64 = 3.0;
/// The other members join the ambush when they come this near to the outside of the ring.
const JOIN_MARGIN_BLOCKS: f64 = 5.0;
/// The pack attacks at once if the prey comes this near to a member.
const TRIGGER_DISTANCE_BLOCKS: f64 = 3.0;
/// A pack does not surround prey that is more than this far above or below it.
const MAX_HEIGHT_DIFFERENCE_BLOCKS: f64 = 2.5;
const MAX_SLOTS: u32 = u32::BITS;
/// A member walks this much of the ring at a time. The chord of that arc stays at least 94 % of the radius from the
/// prey.
const STRIDE_RADIANS: f64 = 0.7;
/// Of two slots that are equally far round, this makes a member choose the one on its own side.
const OWN_SIDE_BONUS_RADIANS: f64 = 0.01;

#[derive(Clone, Copy, Debug)]
pub struct Ambush {
    pub prey: PreyId,
    /// The position of the prey when the ambush began.
    origin: Vec3,
    /// The direction from the prey to where the pack came from, in radians.
    bearing: f64,
    radius: f64,
    /// The angle from one slot to the next, in radians.
    slot_spacing: f64,
    slot_count: u32,
    /// One bit is set for each slot that has been claimed.
    claimed_slots: u32,
    attack_due: Tick,
}

fn bearing(centre: Vec3, to: Vec3) -> f64 {
    (to.z - centre.z).atan2(to.x - centre.x)
}

/// Returns the same direction as an angle from -pi to pi.
fn wrapped(angle: f64) -> f64 {
    (angle + PI).rem_euclid(TAU) - PI
}

/// This is what one member of a pack knows about its prey.
pub struct StalkedPrey {
    pub id: PreyId,
    pub at: Vec3,
    pub sensed: bool,
    /// Whether the prey has hurt the member.
    pub provoked: bool,
    /// The number of members that hunt this prey.
    pub hunters: u32,
}

impl StalkedPrey {
    /// Lets one member begin its group's ambush, or end the countdown early.
    pub fn stalk(
        self,
        ambush: &mut Option<Ambush>,
        plan: &Surround,
        member_at: Vec3,
        now: Tick,
        rng: &mut Rng,
    ) {
        let distance = (self.at - member_at).length();
        let is_too_near = distance <= TRIGGER_DISTANCE_BLOCKS;
        if let Some(ambush) = ambush {
            let is_escaping = !self.sensed || (self.at - ambush.origin).length() > ambush.radius;
            let cannot_wait = ambush.prey == self.id && (is_escaping || is_too_near);
            if self.provoked || cannot_wait {
                ambush.attack_due = ambush.attack_due.min(now);
            }
            return;
        }

        let is_at_ring = distance <= plan.distance + START_MARGIN_BLOCKS
            && (self.at.y - member_at.y).abs() <= MAX_HEIGHT_DIFFERENCE_BLOCKS;
        let can_begin = is_at_ring && self.sensed && self.hunters >= plan.min_members;
        if !can_begin {
            return;
        }
        let slot_count = self.hunters.min(MAX_SLOTS);
        let countdown_ticks = if self.provoked || is_too_near { 0 } else { rng.u64(plan.countdown.clone()) };
        *ambush = Some(Ambush {
            prey: self.id,
            origin: self.at,
            bearing: bearing(self.at, member_at),
            radius: plan.distance,
            slot_spacing: plan.arc / f64::from(slot_count),
            slot_count,
            claimed_slots: 0,
            attack_due: now + countdown_ticks,
        });
    }
}

impl Ambush {
    /// Returns whether a member at this distance from its prey should take its slot instead of attacking.
    pub fn holds_back(&self, prey: PreyId, distance: f64, now: Tick) -> bool {
        now < self.attack_due && self.prey == prey && distance <= self.radius + JOIN_MARGIN_BLOCKS
    }

    /// Gives a member its slot, as an angle from the pack's bearing. The first members to arrive go farthest round,
    /// each on its own side, so that nobody has to pass another. If no slot is free, the member stays where it is.
    pub fn claim_slot(&mut self, member_at: Vec3) -> f64 {
        let member_angle = wrapped(bearing(self.origin, member_at) - self.bearing);
        let merit = |slot: u32| {
            let angle = self.slot_angle(slot);
            angle.abs() + OWN_SIDE_BONUS_RADIANS * (angle * member_angle).signum()
        };
        let free_slots = (0..self.slot_count).filter(|slot| self.claimed_slots & (1 << slot) == 0);
        let Some(slot) = free_slots.max_by(|&a, &b| merit(a).total_cmp(&merit(b))) else {
            return member_angle;
        };
        self.claimed_slots |= 1 << slot;
        self.slot_angle(slot)
    }

    fn slot_angle(&self, slot: u32) -> f64 {
        (f64::from(slot) - f64::from(self.slot_count - 1) / 2.0) * self.slot_spacing
    }

    /// Returns the next point that a member walks to, on the ring around `centre`, to reach its slot.
    pub fn next_point_to_slot(&self, centre: Vec3, slot_angle: f64, member_at: Vec3) -> Vec3 {
        let member_angle = wrapped(bearing(centre, member_at) - self.bearing);
        let turn = wrapped(slot_angle - member_angle).clamp(-STRIDE_RADIANS, STRIDE_RADIANS);
        let (sin, cos) = (self.bearing + member_angle + turn).sin_cos();
        centre + Vec3::new(cos, 0.0, sin) * self.radius
    }
}
