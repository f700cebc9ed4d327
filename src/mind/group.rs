//! Zombies that stand together share what they sense. A group holds no list of its members: each member names its
//! group, and a periodic census counts them.

use arrayvec::ArrayVec;
use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::ambush::Ambush;
use super::patrol::Patrol;
use super::suspicion::Suspicion;
use crate::config::behaviour::{Behaviour, Template};
use crate::config::draw_by_weight;
use crate::contract::{Prey, PreyId, Tick, Ticks};
use crate::space::{Vec3, floor};

const MAX_SIGHTINGS: usize = 6;
const SIGHTING_LIFETIME_TICKS: Ticks = 400;
/// Zombies that are farther apart in height than this do not form a group, as when one is in a cave under the other.
const MAX_HEIGHT_DIFFERENCE_BLOCKS: f64 = 6.0;
const MAX_OPEN_GROUPS_PER_SQUARE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GroupId(u32);

/// A sighting says where and when a member of the group last sensed one prey.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub prey: PreyId,
    pub at: Vec3,
    pub when: Tick,
    /// The number of members that hunt this prey.
    pub hunters: u32,
    is_player: bool,
}

#[derive(Default)]
pub struct Group {
    /// The index of the group's kind in the mind file. A group without a kind accepts no more members.
    template: Option<usize>,
    pub size: u32,
    centre: Vec3,
    pub sightings: ArrayVec<Sighting, MAX_SIGHTINGS>,
    /// The position of the last noise that a member heard, and the tick of hearing it.
    pub noise: Option<(Vec3, Tick)>,
    pub suspicion: Suspicion,
    /// The tick from which a member may groan again.
    pub groan_due: Tick,
    pub ambush: Option<Ambush>,
    pub patrol: Patrol,
}

impl Group {
    pub fn template<'a>(&self, behaviour: &'a Behaviour) -> Option<&'a Template> {
        behaviour.groups.get(self.template?)
    }

    /// Returns whether the group has members, and room for another.
    fn is_open(&self, behaviour: &Behaviour) -> bool {
        self.template(behaviour).is_some_and(|template| (1..template.size).contains(&self.size))
    }

    /// Returns whether a position is within `range_factor` times the distance from which a zombie joins the group.
    pub fn is_in_range(&self, at: Vec3, range_factor: f64, behaviour: &Behaviour) -> bool {
        self.template(behaviour).is_some_and(|template| {
            (at - self.centre).length() <= range_factor * template.radius
                && (at.y - self.centre.y).abs() <= range_factor * MAX_HEIGHT_DIFFERENCE_BLOCKS
        })
    }

    pub fn sighting(&self, prey: PreyId) -> Option<Sighting> {
        self.sightings.iter().find(|sighting| sighting.prey == prey).copied()
    }

    /// Notes that a member senses this prey. In a full list, the new sighting can only replace one that nobody hunts,
    /// or one of a creature if the new sighting is of a player.
    pub fn report(&mut self, prey: &Prey, now: Tick) {
        let new = Sighting { prey: prey.id, at: prey.at, when: now, hunters: 0, is_player: prey.is_player() };
        if let Some(old) = self.sightings.iter_mut().find(|old| old.prey == prey.id) {
            *old = Sighting { hunters: old.hunters, ..new };
            return;
        }
        if !self.sightings.is_full() {
            self.sightings.push(new);
            return;
        }
        let least_important =
            self.sightings.iter_mut().min_by_key(|old| (old.hunters, old.is_player, old.when));
        if let Some(old) = least_important
            && (old.hunters == 0 || (new.is_player && !old.is_player))
        {
            *old = new;
        }
    }

    /// Notes that a member has changed its prey.
    pub fn reassign(&mut self, from: Option<PreyId>, to: Option<PreyId>) {
        for sighting in &mut self.sightings {
            if to == Some(sighting.prey) {
                sighting.hunters += 1;
            }
            if from == Some(sighting.prey) {
                sighting.hunters = sighting.hunters.saturating_sub(1);
            }
        }
    }

    /// Clears the counts for a census, and forgets old sightings and an ambush that depended on one.
    fn begin_census(&mut self, now: Tick) {
        self.size = 0;
        self.centre = Vec3::ZERO;
        self.sightings.retain(|sighting| now.abs_diff(sighting.when) < SIGHTING_LIFETIME_TICKS);
        for sighting in &mut self.sightings {
            sighting.hunters = 0;
        }
        if self.ambush.is_some_and(|ambush| self.sighting(ambush.prey).is_none()) {
            self.ambush = None;
        }
    }
}

#[derive(Default)]
pub struct Groups {
    groups: Vec<Group>,
    /// These groups had no member at the last census, so their ids can be used again.
    vacant: Vec<GroupId>,
    /// The groups that have room, listed by the square that their centre is in.
    open: FxHashMap<(i32, i32), ArrayVec<GroupId, MAX_OPEN_GROUPS_PER_SQUARE>>,
}

/// Returns the square of the grid that holds a position. No group's radius exceeds the side of a square.
fn square(at: Vec3) -> (i32, i32) {
    (floor(at.x / Template::MAX_RADIUS_BLOCKS), floor(at.z / Template::MAX_RADIUS_BLOCKS))
}

impl Groups {
    pub fn get(&self, id: GroupId) -> Option<&Group> {
        self.groups.get(id.0 as usize)
    }

    pub fn get_mut(&mut self, id: GroupId) -> Option<&mut Group> {
        self.groups.get_mut(id.0 as usize)
    }

    /// Returns the nearest group, other than `own`, that would accept a zombie at this position.
    pub fn nearest_open(&self, at: Vec3, own: Option<GroupId>, behaviour: &Behaviour) -> Option<GroupId> {
        let (x, z) = square(at);
        let squares_around = (z - 1..z + 2).flat_map(|z| (x - 1..x + 2).map(move |x| (x, z)));
        squares_around
            .filter_map(|square| self.open.get(&square))
            .flatten()
            .filter(|&&id| Some(id) != own)
            .map(|&id| (id, &self.groups[id.0 as usize]))
            .filter(|(_, group)| group.is_open(behaviour) && group.is_in_range(at, 1.0, behaviour))
            .min_by_key(|(_, group)| (group.centre - at).length() as u32)
            .map(|(id, _)| id)
    }

    /// Creates an empty group, whose kind is drawn by weight.
    pub fn create(&mut self, centre: Vec3, behaviour: &Behaviour, rng: &mut Rng) -> GroupId {
        let template = draw_by_weight(behaviour.groups.iter().map(|template| template.weight), rng);
        let group = Group { template, centre, ..Group::default() };
        let id = match self.vacant.pop() {
            Some(id) => {
                self.groups[id.0 as usize] = group;
                id
            }
            None => {
                self.groups.push(group);
                GroupId(self.groups.len() as u32 - 1)
            }
        };
        let listed = self.open.entry(square(centre)).or_default();
        listed.retain(|other| self.groups[other.0 as usize].is_open(behaviour));
        if !listed.is_full() {
            listed.push(id);
        }
        id
    }

    /// Counts the members of every group, and forgets old sightings. `members` gives each member's group, prey and
    /// position.
    pub fn census(
        &mut self,
        members: impl Iterator<Item = ((GroupId, Option<PreyId>), Vec3)>,
        behaviour: &Behaviour,
        now: Tick,
    ) {
        for group in &mut self.groups {
            group.begin_census(now);
        }
        for ((id, prey), at) in members {
            if let Some(group) = self.get_mut(id) {
                group.size += 1;
                // The centre is a sum until the last loop divides it.
                group.centre = group.centre + at;
                group.reassign(None, prey);
            }
        }
        while self.groups.last().is_some_and(|group| group.size == 0) {
            self.groups.pop();
        }
        self.vacant.clear();
        self.open.clear();
        for (index, group) in self.groups.iter_mut().enumerate() {
            let id = GroupId(index as u32);
            group.centre = group.centre * (1.0 / f64::from(group.size.max(1)));
            if group.size == 0 {
                self.vacant.push(id);
            } else if group.is_open(behaviour) {
                let listed = self.open.entry(square(group.centre)).or_default();
                if !listed.is_full() {
                    listed.push(id);
                }
            }
        }
    }
}
