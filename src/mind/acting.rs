//! The second half of an activation: the action of a zombie's state becomes its intent.

use std::ops::RangeInclusive;

use super::blackboard::Blackboard;
use super::perception::Perception;
use super::senses::{NavStatus, Senses};
use super::spots::scatter;
use crate::config::behaviour::Action;
use crate::contract::{Body, PreyId, Tick, Ticks};
use crate::field::goal::{Destination, node_at};
use crate::field::profile::Profile;
use crate::field::stance::Pricer;
use crate::space::{CellBox, Vec3};

/// A waypoint lasts 2 to 4 s. Each zombie draws its own time, so that a group does not renew all its waypoints at once.
const WAYPOINT_TICKS: RangeInclusive<Ticks> = 40..=80;
/// The first waypoint of a search lies this near to the clue.
const FIRST_WAYPOINT_RADIUS_BLOCKS: f64 = 1.0;
/// The radius for later waypoints grows from the first of these to the second while the search lasts.
const SEARCH_START_RADIUS_BLOCKS: f64 = 3.0;
const SEARCH_END_RADIUS_BLOCKS: f64 = 9.0;
/// A zombie gives up a hideout that it has not reached after this long.
const HIDEOUT_TIMEOUT_TICKS: Ticks = 200;
/// A zombie that could not reach its clue wanders off within this radius.
const DISPERSAL_RADIUS_BLOCKS: f64 = 16.0;
/// A zombie prowls when it is this near to a goal that it cannot reach.
const PROWL_RANGE_BLOCKS: f64 = 8.0;
/// A zombie that is farther than this from its post in a formation follows a field there, since a straight walk may be
/// blocked.
const MAX_STRAIGHT_WALK_BLOCKS: f64 = 8.0;
/// A zombie looks for a roof within this radius, and tries this many random points for each waypoint.
const SHELTER_RADIUS_BLOCKS: f64 = 9.0;
const SHELTER_ATTEMPTS: usize = 24;

/// An intent says where a zombie wants to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intent {
    pub destination: Destination,
    pub goal: Vec3,
    /// The prey that the zombie bites when it can.
    pub prey: Option<PreyId>,
    /// Whether the zombie may break and place blocks to get there. A noise alone never allows that.
    pub edits: bool,
    /// A position nearby to walk to and stay at, instead of the goal. Walking there needs no edit and no field of its
    /// own.
    pub point: Option<Vec3>,
    /// Where the prey is expected to pass. The zombie walks there instead of to the goal, unless something is between.
    pub cut_off: Option<Vec3>,
    /// Whether the goal needs a field. It does not when the zombie only walks to `point`.
    pub needs_field: bool,
}

/// A waypoint is the position that one zombie has chosen for a while: to surround, search, prowl or take shelter.
#[derive(Clone, Copy, Debug)]
pub struct Waypoint {
    /// In an ambush, this is the centre of the ring.
    at: Vec3,
    /// The angle of the zombie's slot in an ambush, and otherwise 0.
    slot_angle: f64,
    /// The position is out of sight, so the zombie follows a field to it.
    is_hideout: bool,
    expires: Tick,
}

pub fn heading_for(goal: Vec3) -> Intent {
    Intent {
        destination: Destination::Spot(node_at(goal)),
        goal,
        prey: None,
        edits: false,
        point: None,
        cut_off: None,
        needs_field: true,
    }
}

pub fn walking_to(point: Vec3) -> Intent {
    Intent { point: Some(point), needs_field: false, ..heading_for(point) }
}

/// An actor borrows the parts of one zombie that its action needs.
pub struct Actor<'a> {
    pub body: &'a Body,
    pub perception: &'a mut Perception,
    pub waypoint: &'a mut Option<Waypoint>,
}

impl Actor<'_> {
    pub fn act(&mut self, action: Action, status: &NavStatus, senses: &mut Senses<'_>) -> Option<Intent> {
        match action {
            Action::Sleep => None,
            Action::Rest => self.keep_formation(status, senses),
            Action::Approach => {
                let intent = heading_for(self.perception.investigation.clue?.spot);
                let is_shut_out = self.is_shut_out(intent, status);
                Some(self.prowl_if(is_shut_out, intent, senses))
            }
            Action::Search => match self.hideout(senses) {
                Some(hideout) => Some(heading_for(hideout)),
                None => self.search(senses).map(walking_to),
            },
            Action::Chase | Action::Fight => {
                let intent = self.chase(senses)?;
                let should_prowl = self.is_shut_out(intent, status) && !self.waits_for_prey(senses);
                Some(self.prowl_if(should_prowl, intent, senses))
            }
            Action::Surround => {
                let point = self.walk_to_slot(senses);
                let intent = self.chase(senses)?;
                Some(Intent { point, ..intent })
            }
            Action::Cower => Some(walking_to(self.shelter(senses))),
        }
    }

    /// Returns the zombie's waypoint, unless that has expired.
    fn current_waypoint(&self, now: Tick) -> Option<Waypoint> {
        self.waypoint.filter(|waypoint| now < waypoint.expires)
    }

    fn set_waypoint(&mut self, at: Vec3, slot_angle: f64, senses: &mut Senses<'_>) -> Waypoint {
        senses.blackboard.counts.slots += 1;
        let expires = senses.now + senses.blackboard.rng.u64(WAYPOINT_TICKS);
        let waypoint = Waypoint { at, slot_angle, is_hideout: false, expires };
        *self.waypoint = Some(waypoint);
        waypoint
    }

    /// Returns the position of the zombie's waypoint. An expired one is replaced by a random point of the given disc.
    fn wander(&mut self, centre: Vec3, radius: f64, senses: &mut Senses<'_>) -> Vec3 {
        if let Some(waypoint) = self.current_waypoint(senses.now) {
            return waypoint.at;
        }
        let at = scatter(centre, radius, &mut senses.blackboard.rng);
        self.set_waypoint(at, 0.0, senses).at
    }

    fn chase(&mut self, senses: &mut Senses<'_>) -> Option<Intent> {
        let target = self.perception.target.as_mut()?;
        let prey = senses.find(target.prey)?;
        let edits = prey.is_player() || senses.options.block_ops_for_villagers;
        if target.is_where_expected(prey, senses.now) {
            let destination = Destination::Prey(prey.id);
            return Some(Intent {
                destination,
                goal: prey.at,
                prey: Some(prey.id),
                edits,
                point: None,
                cut_off: None,
                needs_field: true,
            });
        }
        let snap = || senses.blackboard.spots.snap(target.seen_at, senses.mirror.terrain(), senses.now);
        let spot = *target.spot.get_or_insert_with(snap);
        // The zombie bites its prey if it runs into them, unless they are invisible.
        let prey_to_bite = if prey.invisible { None } else { Some(prey.id) };
        Some(Intent { prey: prey_to_bite, edits, ..heading_for(spot) })
    }

    /// Returns whether the zombie is near its goal but has no path there.
    fn is_shut_out(&self, intent: Intent, status: &NavStatus) -> bool {
        status.no_way && intent.goal.flat_distance(self.body.at) <= PROWL_RANGE_BLOCKS
    }

    /// Returns whether the zombie stays as near as it can to prey that it cannot reach. It does so if it has only just
    /// been sent after that prey, or can see them.
    fn waits_for_prey(&self, senses: &mut Senses<'_>) -> bool {
        let sensed_target = self.perception.target.filter(|target| target.sensed);
        let Some(prey) = sensed_target.and_then(|target| senses.find(target.prey)) else { return false };
        let was_just_sent =
            self.body.hunting == Some(prey.id) && self.perception.distraction.is_patient(senses.options);
        was_just_sent || senses.has_clear_line(self.body, prey)
    }

    /// Makes the zombie walk about near its goal, where a crowd would otherwise pile up on one cell.
    fn prowl_if(&mut self, should_prowl: bool, intent: Intent, senses: &mut Senses<'_>) -> Intent {
        if !should_prowl {
            *self.waypoint = None;
            return intent;
        }
        let point = self.wander(self.body.at, PROWL_RANGE_BLOCKS / 2.0, senses);
        Intent { point: Some(point), ..intent }
    }

    /// Sends the zombie to its post in its group's formation.
    fn keep_formation(&self, status: &NavStatus, senses: &mut Senses<'_>) -> Option<Intent> {
        let options = senses.options;
        let Blackboard { groups, rng, spots, .. } = &mut *senses.blackboard;
        let group = groups.get_mut(self.perception.group?)?;
        let plan = group.template(&options.behaviour)?.leader.as_ref()?;
        // A leader that is left to the game thinks at the idle rate, and must keep its rank for that long.
        let lease_ticks = status.interval * (options.lod_idle_tick_divisor as Ticks + 1);
        let post = group.patrol.post_of(self.body, plan, lease_ticks, senses.now, rng)?;
        if post.flat_distance(self.body.at) > MAX_STRAIGHT_WALK_BLOCKS {
            Some(heading_for(spots.snap(post, senses.mirror.terrain(), senses.now)))
        } else {
            Some(walking_to(post))
        }
    }

    /// Returns the next point of the zombie's walk round the ring of an ambush. Claims a slot if the zombie has none.
    fn walk_to_slot(&mut self, senses: &mut Senses<'_>) -> Option<Vec3> {
        let centre = self.perception.target?.seen_at;
        let ambush = senses.blackboard.groups.get_mut(self.perception.group?)?.ambush.as_mut()?;
        let slot_angle = match *self.waypoint {
            Some(waypoint) => waypoint.slot_angle,
            None => ambush.claim_slot(self.body.at),
        };
        let ambush = *ambush;
        let waypoint = match self.current_waypoint(senses.now) {
            Some(waypoint) => waypoint,
            None => self.set_waypoint(centre, slot_angle, senses),
        };
        Some(ambush.next_point_to_slot(waypoint.at, slot_angle, self.body.at))
    }

    /// Returns the place out of sight in which the zombie looks for lost prey, until all such places have been visited.
    fn hideout(&mut self, senses: &mut Senses<'_>) -> Option<Vec3> {
        let clue =
            self.perception.investigation.clue.filter(|clue| clue.is_last_sighting && !clue.abandoned)?;
        let now = senses.now;
        if let Some(waypoint) = self.current_waypoint(now) {
            if !waypoint.is_hideout {
                return None;
            }
            if node_at(self.body.at) != waypoint.at.cell() {
                return Some(waypoint.at);
            }
            *self.waypoint = Some(Waypoint { expires: now, ..waypoint });
        }
        let profile = Profile::new(senses.options, false).strolling();
        let pricer = Pricer { terrain: senses.mirror.terrain(), profile: &profile };
        let at = senses.blackboard.spots.next_hideout(clue.spot, pricer, now)?;
        let expires = now + HIDEOUT_TIMEOUT_TICKS;
        *self.waypoint = Some(Waypoint { at, slot_angle: 0.0, is_hideout: true, expires });
        Some(at)
    }

    /// Returns where the zombie looks next: first at the clue itself, and then at points ever farther from it.
    fn search(&mut self, senses: &mut Senses<'_>) -> Option<Vec3> {
        let clue = self.perception.investigation.clue?;
        let radius = if clue.abandoned {
            DISPERSAL_RADIUS_BLOCKS
        } else if self.waypoint.is_none() {
            FIRST_WAYPOINT_RADIUS_BLOCKS
        } else {
            let spent_ticks = senses.now.since(clue.search_began.unwrap_or(senses.now));
            let spent_share = spent_ticks as f64 / f64::from(senses.options.target_search_ticks.max(1));
            SEARCH_START_RADIUS_BLOCKS + (SEARCH_END_RADIUS_BLOCKS - SEARCH_START_RADIUS_BLOCKS) * spent_share
        };
        Some(self.wander(clue.at, radius, senses))
    }

    /// Returns a position under a roof that the zombie can see. If there is none, the zombie stays where it is.
    fn shelter(&mut self, senses: &mut Senses<'_>) -> Vec3 {
        if let Some(waypoint) = self.current_waypoint(senses.now) {
            return waypoint.at;
        }
        let previous = self.waypoint.map_or(self.body.at, |waypoint| waypoint.at);
        let at = if senses.is_roofed(previous) == Some(true) {
            previous
        } else {
            self.find_roof(senses).unwrap_or(previous)
        };
        self.set_waypoint(at, 0.0, senses).at
    }

    fn find_roof(&self, senses: &mut Senses<'_>) -> Option<Vec3> {
        let body = self.body;
        senses.mirror.need(CellBox::around(body.at.cell(), SHELTER_RADIUS_BLOCKS as i32, 2));
        let profile = Profile::new(senses.options, false).sized(body.height);
        for _ in 0..SHELTER_ATTEMPTS {
            let drawn = node_at(scatter(body.at, SHELTER_RADIUS_BLOCKS, &mut senses.blackboard.rng));
            let terrain = senses.mirror.terrain();
            let pricer = Pricer { terrain, profile: &profile };
            let candidates = [0, 1, -1].map(|dy| drawn.above(dy));
            let Some(node) = candidates.into_iter().find(|&node| pricer.is_plain(node)) else { continue };
            let is_in_sight = terrain.sees(body.eyes(), node.middle());
            if is_in_sight && senses.is_roofed(node.foot()) == Some(true) {
                return Some(node.foot());
            }
        }
        None
    }
}
