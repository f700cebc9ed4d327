//! The blackboard holds what all the minds of a dimension share.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::course::Courses;
use super::group::{GroupId, Groups};
use super::noise::Noises;
use super::spots::Spots;
use crate::config::Options;
use crate::contract::{BodyId, Noise, Prey, PreyId, Tick, Ticks, Weather};
use crate::space::Vec3;
use crate::terrain::Mirror;

/// The members of each group are counted this often.
const CENSUS_PERIOD_TICKS: Ticks = 20;

/// These counters measure the work that the senses have done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// The number of activations.
    pub thoughts: u64,
    /// The number of prey that scans have looked at.
    pub scanned: u64,
    /// The number of scanned prey that were in range but outside the field of view.
    pub behind: u64,
    pub rays: u64,
    /// The number of threats that were worked out instead of taken from a cache.
    pub threats: u64,
    /// The number of waypoints that were worked out, which includes the slots of an ambush.
    pub slots: u64,
    /// The number of noises that are remembered now.
    pub noises: usize,
}

/// This is one entry of a list of prey that is sorted from west to east.
#[derive(Clone, Copy)]
pub(super) struct SortedPrey {
    pub x: f64,
    /// The index in the list of all prey.
    pub index: usize,
}

pub struct Blackboard {
    pub(super) noises: Noises,
    pub(super) groups: Groups,
    pub(super) spots: Spots,
    pub(super) courses: Courses,
    /// The hunters whose job it is to cut a moving player off.
    pub interceptors: FxHashSet<BodyId>,
    /// The first list holds the players and the second all other prey. They are kept apart so that the creatures of a
    /// village cannot use up a scan before it finds a player.
    pub(super) prey_by_x: [Vec<SortedPrey>; 2],
    pub(super) rng: Rng,
    pub(super) counts: Counts,
    last_census: Tick,
}

impl Blackboard {
    pub fn new(seed: u64) -> Self {
        Self {
            noises: Noises::default(),
            groups: Groups::default(),
            spots: Spots::default(),
            courses: Courses::default(),
            interceptors: FxHashSet::default(),
            prey_by_x: [Vec::new(), Vec::new()],
            rng: Rng::with_seed(!seed),
            counts: Counts::default(),
            last_census: Tick(0),
        }
    }

    /// Adds a noise for zombies to hear. `suspect` is the player whom the noise gives away.
    pub fn hear(&mut self, noise: &Noise, suspect: Option<PreyId>, now: Tick) {
        self.noises.add(noise, suspect, now);
    }

    /// Finds which noises the weather damps. Call this after [`Blackboard::prepare`].
    pub fn take_weather(&mut self, weather: Weather, mirror: &mut Mirror, now: Tick) {
        if weather != Weather::Clear {
            let recheck_all = self.last_census == now;
            self.noises.look_for_roofs(recheck_all, mirror, now);
        }
    }

    /// Prepares a tick's thinking, and takes a census of the groups if one is due. `members` gives each member's group,
    /// prey and position. `longest_interval` is the longest time between two activations of a zombie.
    pub fn prepare(
        &mut self,
        prey: &[Prey],
        members: impl Iterator<Item = ((GroupId, Option<PreyId>), Vec3)>,
        options: &Options,
        now: Tick,
        longest_interval: Ticks,
    ) {
        self.noises.forget_ended_by(now - longest_interval);
        self.sort_prey(prey);
        self.courses.take(prey, now);
        if now.abs_diff(self.last_census) >= CENSUS_PERIOD_TICKS {
            self.last_census = now;
            self.groups.census(members, &options.behaviour, now);
        }
    }

    fn sort_prey(&mut self, prey: &[Prey]) {
        let [players, creatures] = &mut self.prey_by_x;
        players.clear();
        creatures.clear();
        for (index, prey) in prey.iter().enumerate() {
            let entry = SortedPrey { x: prey.at.x, index };
            if prey.is_player() {
                players.push(entry);
            } else {
                creatures.push(entry);
            }
        }
        for list in &mut self.prey_by_x {
            list.sort_unstable_by(|a, b| a.x.total_cmp(&b.x));
        }
    }

    /// Dissolves every group.
    pub fn disband(&mut self) {
        self.groups = Groups::default();
    }

    pub fn counts(&self) -> Counts {
        Counts { noises: self.noises.count(), ..self.counts }
    }
}
