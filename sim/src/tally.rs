//! The figures of a run, summed from its frames.

use std::collections::{BTreeMap, BTreeSet};

use hordeflow::contract::{BodyId, Fluid, Ticks};
use hordeflow::space::{Cell, Vec3};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Serialize, Serializer};

use crate::game::{Cause, Event, Game, Pose, Why};

/// A zombie has arrived once it is this near a player with no full block between them.
const ARRIVAL: f64 = 4.0;
/// A body is not in a cell that it reaches into by less than this.
const SKIN: f64 = 0.02;

/// Sets are written as their sizes.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub ticks: Ticks,
    /// How many there were at the start.
    pub zombies: usize,
    /// Those that horde nights have brought since.
    #[serde(skip)]
    pub spawned: usize,
    #[serde(serialize_with = "size")]
    pub arrived: BTreeSet<BodyId>,
    pub first_bite: Option<Ticks>,
    pub bites: u32,
    #[serde(serialize_with = "size")]
    pub biters: BTreeSet<BodyId>,
    /// For each player.
    pub bites_on: Vec<u32>,
    pub broken: u32,
    pub broken_blocks: BTreeMap<String, u32>,
    pub placed: u32,
    pub expired: u32,
    pub healed: u32,
    pub highest_placed: Option<i32>,
    /// Placed blocks that still stand.
    pub leftover: usize,
    /// The most times that one cell was broken or placed.
    pub churn: u32,
    /// Health that the zombies lost.
    pub hurt: f32,
    pub deaths: u32,
    pub deaths_by: BTreeMap<Cause, u32>,
    pub ticks_in_water: u64,
    pub ticks_in_lava: u64,
    pub clings: u32,
    pub longest_cling: u32,
    pub gnaw_damage: f32,
    pub uploads: u32,
    pub returns: u32,
    #[serde(skip)]
    standing: FxHashSet<Cell>,
    #[serde(skip)]
    edits: FxHashMap<Cell, u32>,
    /// Ticks that each present cling has lasted.
    #[serde(skip)]
    clinging: FxHashMap<BodyId, u32>,
}

fn size<S: Serializer>(set: &BTreeSet<BodyId>, serializer: S) -> Result<S::Ok, S::Error> {
    set.len().serialize(serializer)
}

impl Tally {
    /// Counts the game's present frame. Call it once for each, from tick 0 on.
    pub fn add(&mut self, game: &Game) {
        let frame = game.frame();
        self.ticks = frame.tick;
        if frame.tick == 0 {
            self.zombies = frame.zombies.len();
        }
        self.bites_on.resize(frame.players.len(), 0);
        frame.events.iter().for_each(|&event| self.count_event(event, game));
        self.clinging.retain(|&id, _| frame.zombie(id).is_some_and(|pose| pose.clinging));
        frame.zombies.iter().for_each(|pose| self.count_zombie(pose, game));
    }

    /// How many blocks of this name were broken.
    pub fn broken_of(&self, name: &str) -> u32 {
        self.broken_blocks.get(name).copied().unwrap_or(0)
    }

    fn count_event(&mut self, event: Event, game: &Game) {
        match event {
            Event::Block { at, from, why, .. } => self.count_change(at, &game.blocks().get(from).name, why),
            Event::Bite { zombie, player } => {
                self.first_bite.get_or_insert(self.ticks);
                self.bites += 1;
                self.bites_on[player] += 1;
                self.biters.insert(zombie);
            }
            Event::Gnaw { damage, .. } => self.gnaw_damage += damage,
            Event::Upload { .. } => self.uploads += 1,
            Event::Return { .. } => self.returns += 1,
            Event::Spawn { .. } => self.spawned += 1,
            Event::Drop { .. } | Event::Discard { .. } | Event::Herald(_) => {}
            Event::Hurt { damage, .. } => self.hurt += damage,
            Event::Die { cause, .. } => {
                self.deaths += 1;
                *self.deaths_by.entry(cause).or_default() += 1;
            }
        }
    }

    fn count_change(&mut self, at: Cell, was: &str, why: Why) {
        self.standing.remove(&at);
        match why {
            Why::Break => {
                self.broken += 1;
                *self.broken_blocks.entry(was.to_owned()).or_default() += 1;
            }
            Why::Place => {
                self.placed += 1;
                self.highest_placed = self.highest_placed.max(Some(at.y));
                self.standing.insert(at);
            }
            Why::Expire => self.expired += 1,
            Why::Heal => self.healed += 1,
            Why::Fall | Why::Flow | Why::Script => {}
        }
        if matches!(why, Why::Break | Why::Place) {
            let edits = self.edits.entry(at).or_default();
            *edits += 1;
            self.churn = self.churn.max(*edits);
        }
        self.leftover = self.standing.len();
    }

    fn count_zombie(&mut self, pose: &Pose, game: &Game) {
        let open = |player: Vec3, lift| game.is_open_between(pose.at.raised(lift), player.raised(lift));
        let mut near = game.frame().players.iter().filter(|&&player| (player - pose.at).length() <= ARRIVAL);
        if near.any(|&player| !self.arrived.contains(&pose.id) && (open(player, 0.5) || open(player, 1.6))) {
            self.arrived.insert(pose.id);
        }
        let (mut water, mut lava) = (false, false);
        game.each_block(pose.aabb().grown(-SKIN, -SKIN).cells(), |_, state| {
            let fluid = game.blocks().get(state).traits.fluid;
            (water, lava) = (water || fluid == Fluid::Water, lava || fluid == Fluid::Lava);
        });
        self.ticks_in_water += u64::from(water);
        self.ticks_in_lava += u64::from(lava);
        if pose.clinging {
            let length = self.clinging.entry(pose.id).or_default();
            self.clings += u32::from(*length == 0);
            *length += 1;
            self.longest_cling = self.longest_cling.max(*length);
        }
    }
}
