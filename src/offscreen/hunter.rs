//! An off-screen hunter is what the engine keeps of an uploaded zombie, with the timers that run on it.

use std::f64::consts::{FRAC_PI_4, PI};
use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::config::Options;
use crate::contract::{Generation, Packed, PreyId, Ticks};
use crate::space::{Cell, Vec3};

/// Each off-screen hunter is updated this often.
pub const UPDATE_PERIOD_TICKS: Ticks = 6;
/// A hunter regains all its health in this time. For a zombie's 20 health, that is half a heart every five seconds.
const FULL_RECOVERY_TICKS: f32 = 2000.0;
/// Each kind of travel goal lasts for this long.
const PURSUE_TICKS: RangeInclusive<u32> = 1200..=2400;
const REST_TICKS: RangeInclusive<u32> = 60..=200;
const ROAM_TICKS: RangeInclusive<u32> = 100..=300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TravelGoal {
    Pursue,
    Rest,
    /// The hunter walks in this direction.
    Roam(Vec3),
}

/// These timers stand still while a hunter is in the world, and run on after its next upload.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timers {
    pub goal: TravelGoal,
    pub goal_ticks_left: u32,
    pub ticks_to_upgrade: u32,
}

/// An assignment says whom an off-screen hunter hunts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assignment {
    /// The hunter prefers this player to a nearer one. If a host numbers its players anew, only that preference is
    /// lost.
    pub prey: PreyId,
    /// Whether the hunter knows where players are at any distance.
    pub sworn: bool,
}

#[derive(Clone, Debug)]
pub struct OffscreenHunter {
    pub mob: Packed,
    /// The width and the height of the body.
    pub size: (f64, f64),
    pub assignment: Assignment,
    /// The last node at which the hunter stood.
    pub node: Cell,
    /// The estimated position, while the hunter is on land that is not loaded.
    pub adrift: Option<Vec3>,
    /// The hunter's last crossing of unloaded land: the position from which it landed, and the node that it had left.
    pub crossing: Option<(Vec3, Cell)>,
    /// The number of updates for which the hunter has waited at the edge of the loaded land.
    pub updates_at_edge: u8,
    /// The blocks that the hunter has had time to climb or descend while it looked for somewhere to land.
    pub extra_height_change: f64,
    /// The time since a player's view first kept the hunter from returning.
    pub watched_ticks: Option<u32>,
    pub goal: TravelGoal,
    pub goal_ticks_left: u32,
    pub ticks_to_upgrade: u32,
    pub life_ticks_left: u32,
    /// The distance that the hunter may still walk. This is negative after a slow step.
    pub blocks_to_walk: f64,
    /// While the hunter follows a route, this is the distance from its prey at which the route ends.
    pub route_ring: Option<i32>,
    /// Whether no route leads nearer to the prey.
    pub is_blocked: bool,
    /// The generation under which the host has been told to put the hunter back into the world.
    pub returning: Option<Generation>,
}

/// This is what a query can read of an off-screen hunter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OffscreenView {
    pub at: Vec3,
    /// The health as a share of the maximum.
    pub health: f32,
    pub level: u8,
    pub intention: TravelGoal,
}

impl OffscreenHunter {
    pub fn new(mob: Packed, node: Cell, size: (f64, f64), assignment: Assignment, options: &Options) -> Self {
        Self {
            mob,
            size,
            assignment,
            node,
            adrift: None,
            crossing: None,
            updates_at_edge: 0,
            extra_height_change: 0.0,
            watched_ticks: None,
            goal: TravelGoal::Rest,
            goal_ticks_left: 0,
            ticks_to_upgrade: options.offscreen_upgrade_ticks as u32,
            life_ticks_left: options.offscreen_lifetime_ticks as u32,
            blocks_to_walk: 0.0,
            route_ring: None,
            is_blocked: false,
            returning: None,
        }
    }

    pub fn timers(&self) -> Timers {
        Timers {
            goal: self.goal,
            goal_ticks_left: self.goal_ticks_left,
            ticks_to_upgrade: self.ticks_to_upgrade,
        }
    }

    pub fn resume(&mut self, timers: Timers) {
        self.set_goal(timers.goal, timers.goal_ticks_left);
        self.ticks_to_upgrade = timers.ticks_to_upgrade;
    }

    pub fn at(&self) -> Vec3 {
        self.adrift.unwrap_or_else(|| self.node.foot())
    }

    pub fn height(&self) -> f64 {
        self.size.1
    }

    /// Runs the timers for one update period.
    pub fn age(&mut self, options: &Options) {
        let period = UPDATE_PERIOD_TICKS as u32;
        // A timer is cut short if its option has been lowered since it was set.
        let count_down = |timer: u32, max_ticks: i32| timer.min(max_ticks as u32).saturating_sub(period);
        self.mob.health = (self.mob.health + period as f32 / FULL_RECOVERY_TICKS).min(1.0);
        self.goal_ticks_left = self.goal_ticks_left.saturating_sub(period);
        self.watched_ticks = self.watched_ticks.map(|ticks| ticks + period);
        self.ticks_to_upgrade = count_down(self.ticks_to_upgrade, options.offscreen_upgrade_ticks);
        if self.ticks_to_upgrade == 0 {
            self.ticks_to_upgrade = options.offscreen_upgrade_ticks as u32;
            if i32::from(self.mob.level) < options.offscreen_max_level {
                self.mob.level += 1;
            }
        }
        self.life_ticks_left = count_down(self.life_ticks_left, options.offscreen_lifetime_ticks);
    }

    pub fn has_expired(&self) -> bool {
        self.life_ticks_left == 0
    }

    /// Chooses the next goal when the current one has run out, or at once when a pursuit has lost its prey. A hunter
    /// with prey pursues and rests in turn, and a hunter without prey roams and rests in turn.
    pub fn reconsider_goal(&mut self, has_prey: bool, rng: &mut Rng) {
        let has_lost_prey = self.goal == TravelGoal::Pursue && !has_prey;
        if self.goal_ticks_left > 0 && !has_lost_prey {
            return;
        }
        match self.goal {
            TravelGoal::Rest | TravelGoal::Roam(_) if has_prey => {
                self.set_goal(TravelGoal::Pursue, rng.u32(PURSUE_TICKS))
            }
            TravelGoal::Rest => self.roam_at_random(None, rng.u32(ROAM_TICKS), rng),
            TravelGoal::Pursue | TravelGoal::Roam(_) => self.set_goal(TravelGoal::Rest, rng.u32(REST_TICKS)),
        }
    }

    pub fn set_goal(&mut self, goal: TravelGoal, ticks: u32) {
        self.goal = goal;
        self.goal_ticks_left = ticks;
    }

    /// Makes the hunter walk roughly away from a point, or in any direction if none is given.
    pub fn roam_at_random(&mut self, away_from: Option<Vec3>, ticks: u32, rng: &mut Rng) {
        let (mean_angle, spread) = match away_from {
            Some(point) => {
                let away = self.at() - point;
                (away.z.atan2(away.x), FRAC_PI_4)
            }
            None => (0.0, PI),
        };
        let (z, x) = (mean_angle + (rng.f64() * 2.0 - 1.0) * spread).sin_cos();
        self.set_goal(TravelGoal::Roam(Vec3::new(x, 0.0, z)), ticks);
    }

    pub fn view(&self) -> OffscreenView {
        OffscreenView { at: self.at(), health: self.mob.health, level: self.mob.level, intention: self.goal }
    }
}
