//! A group with nothing to hunt keeps formation behind its leader, who roams the group's hunting ground.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::spots::scatter;
use crate::config::behaviour::Leader;
use crate::contract::{Body, BodyId, Tick, Ticks};
use crate::space::Vec3;

/// A leader walks one leg of this length in this time. That is about two thirds of its speed, so the others can keep
/// up.
const LEG_BLOCKS: f64 = 4.0;
const LEG_TICKS: Ticks = 50;
/// The group rests for this long at the end of a trip.
const REST_TICKS: RangeInclusive<Ticks> = 100..=300;
/// A leader counts as being at a position when it is this near to it.
const ARRIVAL_DISTANCE_BLOCKS: f64 = 1.0;
/// A group that is stopped this many times in a row while it returns to its hunting ground settles where it is.
const MAX_SETBACKS: u32 = 3;
/// The game walks a leader that has no hunting ground. The formation catches up with such a leader this often.
const FOLLOW_PERIOD_TICKS: Ticks = 20;

#[derive(Clone, Copy)]
struct Member {
    id: BodyId,
    /// The member loses its rank after this tick, unless it has thought again.
    lease_ends: Tick,
}

#[derive(Clone, Copy)]
struct Trip {
    goal: Vec3,
    /// The position at which the leader began its current leg.
    leg_start: Vec3,
}

#[derive(Default)]
pub struct Patrol {
    /// The members in order of rank. The leader is first.
    members: Vec<Member>,
    leader_post: Vec3,
    /// The direction that the formation faces.
    heading: Vec3,
    /// The centre of the hunting ground.
    home: Option<Vec3>,
    trip: Option<Trip>,
    setbacks: u32,
    update_due: Tick,
}

impl Patrol {
    /// Returns a member's post in the formation, or `None` for a leader that is left to the game. The member must ask
    /// again within `lease_ticks` to keep its rank.
    pub fn post_of(
        &mut self,
        body: &Body,
        plan: &Leader,
        lease_ticks: Ticks,
        now: Tick,
        rng: &mut Rng,
    ) -> Option<Vec3> {
        let rank = self.renew_rank(body.id, now + lease_ticks, now);
        if rank > 0 {
            let (blocks_back, blocks_aside) = plan.post_offset(rank as u32);
            let sideways = Vec3::new(-self.heading.z, 0.0, self.heading.x);
            return Some(self.leader_post - self.heading * blocks_back + sideways * blocks_aside);
        }

        if self.heading == Vec3::ZERO {
            self.leader_post = body.at;
            self.heading = body.facing();
        }
        let is_due = now >= self.update_due;
        let Some(radius) = plan.hunting_ground else {
            if is_due {
                self.face(body.at - self.leader_post);
                self.leader_post = body.at;
                self.update_due = now + FOLLOW_PERIOD_TICKS;
            }
            return None;
        };
        if is_due {
            self.roam(body.at, radius, now, rng);
        }
        Some(self.leader_post)
    }

    /// Returns a member's rank and renews its lease. When a lease has ended, the members behind gain a rank.
    fn renew_rank(&mut self, id: BodyId, lease_ends: Tick, now: Tick) -> usize {
        let is_leader_gone = self.members.first().is_some_and(|leader| leader.lease_ends < now);
        if is_leader_gone {
            self.trip = None;
            self.update_due = now;
        }
        self.members.retain(|member| now <= member.lease_ends);
        if let Some(rank) = self.members.iter().position(|member| member.id == id) {
            self.members[rank].lease_ends = lease_ends;
            return rank;
        }
        self.members.push(Member { id, lease_ends });
        self.members.len() - 1
    }

    fn face(&mut self, direction: Vec3) {
        if direction.flat().length() >= ARRIVAL_DISTANCE_BLOCKS {
            self.heading = direction.flat().unit();
        }
    }

    /// Begins the leader's next leg, or a rest.
    fn roam(&mut self, leader_at: Vec3, radius: f64, now: Tick, rng: &mut Rng) {
        let home = self.home.get_or_insert(leader_at);
        let is_at = |position: Vec3| position.flat_distance(leader_at) <= ARRIVAL_DISTANCE_BLOCKS;
        if let Some(trip) = self.trip {
            let was_stopped = is_at(trip.leg_start);
            let is_setback = was_stopped && home.flat_distance(leader_at) > radius;
            self.setbacks = if is_setback { self.setbacks + 1 } else { 0 };
            if self.setbacks >= MAX_SETBACKS {
                *home = leader_at;
            }
            if was_stopped || is_at(trip.goal) {
                self.trip = None;
                self.leader_post = leader_at;
                self.update_due = now + rng.u64(REST_TICKS);
                return;
            }
        }

        let goal = match self.trip {
            Some(trip) => trip.goal,
            None => scatter(*home, radius, rng),
        };
        let to_goal = (goal - leader_at).flat();
        self.face(to_goal);
        self.leader_post = leader_at + to_goal.unit() * to_goal.length().min(LEG_BLOCKS);
        self.trip = Some(Trip { goal, leg_start: leader_at });
        self.update_due = now + LEG_TICKS;
    }
}
