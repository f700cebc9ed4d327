//! One update of a record: its timers, its intention, its return or its travel.
//!
//! On loaded land a record takes only steps that its body could, and edits nothing. It walks straight at its prey, and
//! goes round what stops it by an area route.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::land::{Chunk, Land};
use super::light::Lights;
use super::record::{OffscreenHunter, PERIOD, TravelGoal};
use super::zone::Zone;
use crate::config::Options;
use crate::contract::{Return, Tick};
use crate::field::goal::{Destination, node_at};
use crate::field::profile::{ADULT, Profile};
use crate::nav::areas::{RouteAnswer, RouteEnd, RouteKey, Routes};
use crate::nav::greedy::{self, GENTLE};
use crate::space::{Cell, Vec3, cells_along};
use crate::terrain::Block;

/// A zombie walks a block in 8.6 ticks.
const PACE: f64 = 1.0 / 8.6;
/// A recruit goes this many times as fast, which brings it in from 200 blocks between a warning and the onset.
const HASTE: f64 = 4.0;
/// Blocks from its player at which a recruit appears: a walk of 24 seconds.
const GATHERING: f64 = 56.0;
/// Strides that a record can save up while it waits for terrain.
const BACKLOG: f64 = 4.0;
/// A roaming record makes for a point this far off.
const FAR_OFF: f64 = 1000.0;
/// The most that a step may cost without a route, in level steps. Wading is 5, and magma 26.
const DEAREST: u32 = 8;
/// A route ends on a ring round the prey that is at least half this many blocks nearer. Rings are this far apart, so
/// that neighbours share their routes.
const RING: f64 = 4.0;
/// Ticks before a record tries again where there was no way.
const RETRY: u32 = 120;
/// The widest gap that may lie between a record and the end of the loaded land.
const GAP: f64 = 24.0;

/// What the records of one tick share.
pub struct Travel<'a> {
    pub options: &'a Options,
    pub land: Land<'a>,
    pub zone: &'a Zone,
    pub routes: &'a mut Routes,
    /// Where zombies have just returned, and when.
    pub recent: &'a mut FxHashMap<Cell, Tick>,
    pub lights: &'a mut Lights,
    pub rng: &'a mut Rng,
    pub returns: &'a mut Vec<Return>,
    /// A horde night has been announced, and its recruits must not appear yet.
    pub before_onset: bool,
    /// What is left of [`Travel::EFFORT`].
    pub effort: u32,
}

impl Travel<'_> {
    /// Steps on loaded land that all records together may take in a tick. The others wait.
    pub const EFFORT: u32 = 512;

    /// False if the record has come to its end.
    pub fn update(&mut self, record: &mut OffscreenHunter) -> bool {
        if record.returning.is_some() {
            return true;
        }
        if !record.age(self.options) {
            return false;
        }
        let range = if record.assignment.sworn { f64::INFINITY } else { self.options.offscreen_track_range };
        let quarry = self.zone.quarry(record.at(), record.assignment.prey, range);
        record.assignment.prey = quarry.map_or(record.assignment.prey, |prey| prey.id);
        record.reconsider(quarry.is_some(), self.rng);
        let near = GATHERING.min(self.zone.return_range());
        let on_its_way = record.is_recruit()
            && record.intention == TravelGoal::Pursue
            && !record.thwarted
            && quarry.is_some_and(|prey| prey.at.flat_distance(record.at()) > near);
        let waits = record.is_recruit() && self.before_onset;
        if record.adrift.is_none() && !on_its_way && (waits || self.try_return(record, quarry)) {
            return true;
        }
        let goal = match (record.intention, quarry) {
            (TravelGoal::Pursue, Some(prey)) => prey.at,
            (TravelGoal::Roam(heading), _) => record.at() + heading * FAR_OFF,
            _ => return true,
        };
        // The game applies the factor twice: to the input, and to the speed.
        let pace = if record.is_recruit() { HASTE } else { self.options.nav_speed.powi(2) };
        let stride = PACE * pace * PERIOD as f64;
        record.credit = (record.credit + stride).min(1.0 + BACKLOG * stride);
        match record.adrift {
            Some(at) => self.drift(record, at, goal),
            None => self.walk(record, goal),
        }
        true
    }

    fn walk(&mut self, record: &mut OffscreenHunter, goal: Vec3) {
        let profile = self.land.profile(record.size.1);
        let (stride, dearest) =
            (f64::from(profile.strides.level), DEAREST * u32::from(profile.strides.level));
        while record.credit >= 1.0 {
            let node = record.node;
            if self.chunk_at(node.foot()) == Chunk::Unloaded {
                record.adrift = Some(node.foot());
                return;
            }
            if !(self.spend(1) && self.land.survey_around(node)) {
                return;
            }
            let Some(routed) = self.next_on_route(record, goal, &profile) else { return };
            let pricer = self.land.pricer(&profile);
            let routed = routed.and_then(|to| pricer.step_between(node, to));
            record.ring.take_if(|_| routed.is_none());
            let nearer = |cell: &Cell| cell.foot().flat_distance(goal) < node.foot().flat_distance(goal);
            if let Some(cell) = self.land.brink(node).find(nearer).filter(|_| routed.is_none()) {
                record.adrift = Some(cell.foot());
                return;
            }
            let straight =
                || greedy::steps(pricer, node, goal, GENTLE).find(|step| step.work.cost.0 <= dearest);
            let Some(step) = routed.or_else(straight) else { return self.halt(record, goal, &profile) };
            record.credit -= f64::from(step.work.cost.0.min(dearest)) / stride;
            (record.node, record.thwarted) = (step.to, false);
        }
    }

    /// The next node, if it is on a route. `None` while its route is sought, and if it turns out to have none.
    fn next_on_route(
        &mut self,
        record: &mut OffscreenHunter,
        goal: Vec3,
        profile: &Profile,
    ) -> Option<Option<Cell>> {
        let Some(ring) = record.ring.filter(|_| record.intention == TravelGoal::Pursue) else {
            return Some(None);
        };
        let (destination, stature) =
            (Destination::Prey(record.assignment.prey), profile.stature().max(ADULT));
        let key = RouteKey { destination, stature, end: RouteEnd::Nearer(ring) };
        match self.routes.ask(key, node_at(goal), record.node, self.land.now) {
            RouteAnswer::Found(route) => return Some(route.from(record.node).next()),
            RouteAnswer::Sought if self.options.route_nodes_per_tick > 0 => return None,
            _ => (record.ring, record.thwarted) = (None, true),
        }
        record.rest(RETRY);
        if !self.zone.is_in_return_range(record.at(), true) {
            self.put_out_again(record, goal);
        }
        None
    }

    fn halt(&mut self, record: &mut OffscreenHunter, goal: Vec3, profile: &Profile) {
        record.credit = 0.0;
        if record.intention != TravelGoal::Pursue {
            return record.stray(None, record.idle_timer, self.rng);
        }
        record.adrift = self.open_way_off(record.node, goal, profile);
        let ring = ((record.node.foot().flat_distance(goal) / RING - 0.5).floor() * RING) as i32;
        record.ring = record.adrift.is_none().then_some(ring);
    }

    /// Where the loaded land ends, if only a drop and open air lie between. The ground may begin again out there.
    fn open_way_off(&mut self, node: Cell, goal: Vec3, profile: &Profile) -> Option<Vec3> {
        let end = node.foot() + (goal - node.foot()).flat().unit() * GAP;
        for cell in cells_along(node.middle(), end.raised(0.5)).skip(1) {
            if self.land.chunk(cell) == Chunk::Unloaded {
                return Some(cell.foot());
            }
            let mut room = (-1..profile.stature()).map(|y| self.land.terrain().block(cell.above(y)));
            room.all(Block::is_airy).then_some(())?;
        }
        None
    }

    /// Takes from this tick's effort, if any is left.
    pub(super) fn spend(&mut self, effort: u32) -> bool {
        let any = self.effort > 0;
        self.effort = self.effort.saturating_sub(effort);
        any
    }
}
