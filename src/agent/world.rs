//! Everything of a dimension that hunters act on, apart from each other.

use super::load::Load;
use crate::action::construction::{BreachRequests, Construction};
use crate::action::dig::Digs;
use crate::body::ground::GroundCache;
use crate::body::occupancy::Occupancy;
use crate::config::Options;
use crate::contract::{Level, Observation, Prey, PreyId, PreyKind, Tick, Ticks};
use crate::crowd::surge::Standoffs;
use crate::field::profile::Profile;
use crate::field::schedule::Fields;
use crate::ledger::Ledger;
use crate::nav::Pathfinding;
use crate::nav::trail::Trails;
use crate::space::{Aabb, Vec3};
use crate::terrain::Mirror;

/// A player who moves this many blocks in one step has teleported.
const TELEPORT_BLOCKS: f64 = 8.0;

pub struct World {
    pub options: Options,
    /// The level's `griefing` says whether anything at all may be edited now.
    pub level: Level,
    pub load: Load,
    pub now: Tick,
    /// The horde's day, counted from 1.
    pub day: u32,
    pub daylight: bool,
    /// The ticks since the previous step.
    pub elapsed: Ticks,
    pub mirror: Mirror,
    pub ledger: Ledger,
    pub prey_list: PreyList,
    pub pathfinding: Pathfinding,
    pub construction: Construction,
    pub standoffs: Standoffs,
}

impl World {
    pub fn new(options: Options, pathfinding: Pathfinding) -> Self {
        Self {
            options,
            level: Level::default(),
            load: Load::default(),
            now: Tick(0),
            day: 1,
            daylight: false,
            elapsed: 1,
            mirror: Mirror::default(),
            ledger: Ledger::default(),
            prey_list: PreyList::default(),
            pathfinding,
            construction: Construction::default(),
            standoffs: Standoffs::default(),
        }
    }

    /// Returns the prices for a lone adult zombie.
    pub fn adult(&self) -> Profile {
        Profile::new(&self.options, self.level.griefing)
    }
}

/// The part of the world that a decision only reads.
#[derive(Clone, Copy)]
pub struct WorldView<'a> {
    pub options: &'a Options,
    pub now: Tick,
    pub elapsed: Ticks,
    pub adult: &'a Profile,
    pub mirror: &'a Mirror,
    pub ledger: &'a Ledger,
    pub prey_list: &'a PreyList,
    pub fields: &'a Fields,
    pub grounds: &'a GroundCache,
    pub trails: &'a Trails,
    pub digs: &'a Digs,
    pub requests: &'a BreachRequests,
    pub crowd: &'a Occupancy,
    pub standoffs: &'a Standoffs,
}

/// Players, villagers and golems.
#[derive(Default)]
pub struct PreyList {
    /// Everyone who may be hunted, in the order of their ids.
    pub prey: Vec<Prey>,
    /// Where the players are, whether they may be hunted or not.
    pub players: Vec<Vec3>,
    /// The boxes of all of them, which may not be built into.
    pub boxes: Vec<Aabb>,
}

impl PreyList {
    /// Takes the prey of an observation.
    ///
    /// Returns whether a player has vanished, teleported or changed their mode or team, which no hunter may sleep through.
    pub fn take(&mut self, seen: &Observation, ledger: &Ledger, options: &Options) -> bool {
        let stays = |old: &Prey| {
            let standing = |prey: &Prey| (prey.id, prey.kind, prey.invulnerable, prey.team);
            let mut same = seen.prey.iter().filter(|new| standing(new) == standing(old));
            same.any(|new| (new.at - old.at).length() < TELEPORT_BLOCKS)
        };
        let has_changed = !self.prey.iter().filter(|prey| prey.is_player()).all(stays);
        self.prey.clear();
        self.prey.extend(seen.prey.iter().filter(|prey| may_be_hunted(prey, ledger, options)));
        self.prey.sort_unstable_by_key(|prey| prey.id);
        self.players.clear();
        self.players.extend(seen.prey.iter().filter(|prey| prey.is_player()).map(|prey| prey.at));
        self.boxes.clear();
        self.boxes.extend(seen.prey.iter().map(Prey::aabb));
        has_changed
    }

    pub fn find(&self, id: PreyId) -> Option<&Prey> {
        self.prey.binary_search_by_key(&id, |prey| prey.id).ok().map(|index| &self.prey[index])
    }
}

fn may_be_hunted(prey: &Prey, ledger: &Ledger, options: &Options) -> bool {
    if ledger.has_grace(prey, options) {
        return false;
    }
    match prey.kind {
        PreyKind::Player => !prey.invulnerable,
        PreyKind::CreativePlayer => options.target_creative_players,
        PreyKind::Creature => !prey.invulnerable && !options.target_players_only,
    }
}
