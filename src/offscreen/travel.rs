//! One update of an off-screen hunter runs its timers, chooses its goal, and then lets it return or travel.
//!
//! On loaded land a hunter takes only steps that its body could take, and edits no blocks. It walks straight at its
//! prey, and follows a route round whatever stops it.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::hunter::{OffscreenHunter, TravelGoal, UPDATE_PERIOD_TICKS};
use super::land::{Chunk, Land};
use super::light::Lights;
use super::returns::AfterAttempt;
use super::zone::Zone;
use crate::config::Options;
use crate::contract::{Prey, Return, Tick};
use crate::field::goal::{Destination, node_at};
use crate::field::greedy::{self, GENTLE};
use crate::field::profile::{ADULT, Profile};
use crate::nav::areas::{RouteAnswer, RouteEnd, RouteKey, Routes};
use crate::space::{Cell, Vec3, cells_along};
use crate::terrain::Block;

/// A zombie walks a block in 8.6 ticks.
const WALK_BLOCKS_PER_TICK: f64 = 1.0 / 8.6;
/// A hunter that waits for terrain can save up the distance of this many updates.
const MAX_SAVED_UPDATES: f64 = 4.0;
/// A roaming hunter heads for a point this far away.
const ROAM_GOAL_DISTANCE_BLOCKS: f64 = 1000.0;
/// A step without a route may cost at most as much as this many level steps. Wading costs 5, and magma 26.
const MAX_STEP_COST_IN_LEVEL_STEPS: u32 = 8;
/// A route ends on a ring round the prey. The rings are this far apart, so that neighbours share their routes. A hunter
/// chooses a ring that is at least half this distance nearer to the prey than it is itself.
const RING_SPACING_BLOCKS: f64 = 4.0;
/// A hunter that has found no route rests for this long before it tries again.
const NO_ROUTE_REST_TICKS: u32 = 120;
/// A hunter can cross a gap up to this wide between itself and the end of the loaded land.
const MAX_GAP_BLOCKS: f64 = 24.0;

/// This is what a hunter's route says about its next step.
enum RouteStep {
    Next(Cell),
    /// The hunter is on no route, or has reached the end of it.
    NoRoute,
    /// The route is still being searched for, or the search has just failed.
    Wait,
}

/// This holds what the off-screen hunters share during one tick.
pub struct Travel<'a> {
    pub options: &'a Options,
    pub land: Land<'a>,
    pub zone: &'a Zone,
    pub routes: &'a mut Routes,
    /// The nodes at which zombies have just returned, each with the tick of the return.
    pub recent_returns: &'a mut FxHashMap<Cell, Tick>,
    pub lights: &'a mut Lights,
    pub rng: &'a mut Rng,
    pub returns: &'a mut Vec<Return>,
    pub effort_left: u32,
}

impl Travel<'_> {
    /// All hunters together may do this much work in a tick, and the rest wait. One unit is a step on loaded land.
    pub const EFFORT_PER_TICK: u32 = 512;

    /// Updates one hunter. Returns false if the hunter has expired.
    pub fn update(&mut self, hunter: &mut OffscreenHunter) -> bool {
        if hunter.returning.is_some() {
            return true;
        }
        hunter.age(self.options);
        if hunter.has_expired() {
            return false;
        }
        let range = if hunter.assignment.sworn { f64::INFINITY } else { self.options.offscreen_track_range };
        let prey = self.zone.choose_prey(hunter.at(), hunter.assignment.prey, range);
        if let Some(prey) = prey {
            hunter.assignment.prey = prey.id;
        }
        hunter.reconsider_goal(prey.is_some(), self.rng);
        if hunter.adrift.is_some() || self.try_return(hunter, prey) == AfterAttempt::TravelOn {
            self.travel(hunter, prey);
        }
        true
    }

    fn travel(&mut self, hunter: &mut OffscreenHunter, prey: Option<&Prey>) {
        let goal = match (hunter.goal, prey) {
            (TravelGoal::Pursue, Some(prey)) => prey.at,
            (TravelGoal::Roam(heading), _) => hunter.at() + heading * ROAM_GOAL_DISTANCE_BLOCKS,
            (TravelGoal::Pursue, None) | (TravelGoal::Rest, _) => return,
        };
        // The game applies `nav_speed` twice: to the input, and to the speed.
        let speed_factor = self.options.nav_speed.powi(2);
        let blocks_per_update = WALK_BLOCKS_PER_TICK * speed_factor * UPDATE_PERIOD_TICKS as f64;
        hunter.blocks_to_walk =
            (hunter.blocks_to_walk + blocks_per_update).min(1.0 + MAX_SAVED_UPDATES * blocks_per_update);
        match hunter.adrift {
            Some(at) => self.drift(hunter, at, goal),
            None => self.walk(hunter, goal),
        }
    }

    fn walk(&mut self, hunter: &mut OffscreenHunter, goal: Vec3) {
        let profile = self.land.profile(hunter.height());
        let level_step_cost = u32::from(profile.strides.level);
        let max_step_cost = MAX_STEP_COST_IN_LEVEL_STEPS * level_step_cost;
        while hunter.blocks_to_walk >= 1.0 {
            let node = hunter.node;
            if self.chunk_at(node.foot()) == Chunk::Unloaded {
                hunter.adrift = Some(node.foot());
                return;
            }
            if !self.spend_effort(1) {
                return;
            }
            if !self.land.request_around(node) {
                return;
            }
            let mut step = match self.next_on_route(hunter, goal, &profile) {
                RouteStep::Next(to) => self.land.pricer(&profile).step_between(node, to),
                RouteStep::NoRoute => None,
                RouteStep::Wait => return,
            };
            if step.is_none() {
                hunter.route_ring = None;
                let is_nearer =
                    |cell: &Cell| cell.foot().flat_distance(goal) < node.foot().flat_distance(goal);
                if let Some(cell) = self.land.unloaded_neighbours(node).find(is_nearer) {
                    hunter.adrift = Some(cell.foot());
                    return;
                }
                let pricer = self.land.pricer(&profile);
                step =
                    greedy::steps(pricer, node, goal, GENTLE).find(|step| step.work.cost.0 <= max_step_cost);
            }
            let Some(step) = step else {
                self.handle_obstacle(hunter, goal, &profile);
                return;
            };
            hunter.blocks_to_walk -=
                f64::from(step.work.cost.0.min(max_step_cost)) / f64::from(level_step_cost);
            hunter.node = step.to;
            hunter.is_blocked = false;
        }
    }

    /// Asks for the next node of the hunter's route. If it turns out that no route exists, the hunter rests.
    fn next_on_route(&mut self, hunter: &mut OffscreenHunter, goal: Vec3, profile: &Profile) -> RouteStep {
        let (TravelGoal::Pursue, Some(ring)) = (hunter.goal, hunter.route_ring) else {
            return RouteStep::NoRoute;
        };
        let key = RouteKey {
            destination: Destination::Prey(hunter.assignment.prey),
            stature: profile.stature().max(ADULT),
            end: RouteEnd::Nearer(ring),
        };
        match self.routes.ask(key, node_at(goal), hunter.node, self.land.now) {
            RouteAnswer::Found(route) => {
                route.from(hunter.node).next().map_or(RouteStep::NoRoute, RouteStep::Next)
            }
            RouteAnswer::Sought if self.options.route_nodes_per_tick > 0 => RouteStep::Wait,
            _ => {
                self.give_up_route(hunter, goal);
                RouteStep::Wait
            }
        }
    }

    fn give_up_route(&mut self, hunter: &mut OffscreenHunter, goal: Vec3) {
        hunter.route_ring = None;
        hunter.is_blocked = true;
        hunter.set_goal(TravelGoal::Rest, NO_ROUTE_REST_TICKS);
        if !self.zone.is_in_return_range(hunter.at(), true) {
            self.undo_landing(hunter, goal);
        }
    }

    /// Handles a hunter that has no step to take. A roaming hunter turns. A pursuing hunter crosses a gap to unloaded
    /// land if it can, and otherwise asks for a route.
    fn handle_obstacle(&mut self, hunter: &mut OffscreenHunter, goal: Vec3, profile: &Profile) {
        hunter.blocks_to_walk = 0.0;
        if hunter.goal != TravelGoal::Pursue {
            hunter.roam_at_random(None, hunter.goal_ticks_left, self.rng);
            return;
        }
        hunter.adrift = self.unloaded_land_across_gap(hunter.node, goal, profile);
        if hunter.adrift.is_some() {
            hunter.route_ring = None;
        } else {
            let ring_number = (hunter.node.foot().flat_distance(goal) / RING_SPACING_BLOCKS - 0.5).floor();
            hunter.route_ring = Some((ring_number * RING_SPACING_BLOCKS) as i32);
        }
    }

    /// Returns where the loaded land ends, if only a drop and open air lie before that. The ground may begin again
    /// there.
    fn unloaded_land_across_gap(&mut self, node: Cell, goal: Vec3, profile: &Profile) -> Option<Vec3> {
        let end = node.foot() + (goal - node.foot()).flat().unit() * MAX_GAP_BLOCKS;
        for cell in cells_along(node.middle(), end.raised(0.5)).skip(1) {
            if self.land.chunk(cell) == Chunk::Unloaded {
                return Some(cell.foot());
            }
            let mut floor_and_body =
                (-1..profile.stature()).map(|y| self.land.terrain().block(cell.above(y)));
            if !floor_and_body.all(Block::is_airy) {
                return None;
            }
        }
        None
    }

    /// Spends some of this tick's effort. Returns false if none was left.
    pub(super) fn spend_effort(&mut self, effort: u32) -> bool {
        let had_effort = self.effort_left > 0;
        self.effort_left = self.effort_left.saturating_sub(effort);
        had_effort
    }
}
