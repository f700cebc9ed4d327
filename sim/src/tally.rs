//! The figures of a run, summed from its frames.

use std::collections::{BTreeMap, BTreeSet};

use hordeflow::contract::{BodyId, Fluid, Ticks};
use hordeflow::space::{Cell, Vec3};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Serialize, Serializer};

use crate::game::{Cause, Event, Game, Pose, Why};

/// A zombie has arrived once it is this near a player with no full block between them.
const ARRIVAL_BLOCKS: f64 = 4.0;
/// A body counts as in a cell only if it reaches at least this far into that cell.
const MIN_OVERLAP_BLOCKS: f64 = 0.02;

/// The figures of a run so far. In JSON, each set is written as its size.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub ticks: Ticks,
    /// The number of zombies at the start.
    pub zombies: usize,
    /// The number of zombies that horde nights have brought since the start.
    #[serde(skip)]
    pub spawned: usize,
    #[serde(serialize_with = "size")]
    pub arrived: BTreeSet<BodyId>,
    pub first_bite: Option<Ticks>,
    pub bites: u32,
    #[serde(serialize_with = "size")]
    pub biters: BTreeSet<BodyId>,
    /// The number of bites on each player.
    pub bites_on: Vec<u32>,
    pub broken: u32,
    pub broken_blocks: BTreeMap<String, u32>,
    pub placed: u32,
    pub expired: u32,
    pub healed: u32,
    pub highest_placed: Option<i32>,
    /// The number of placed blocks that still stand.
    pub leftover: usize,
    /// The most times that one cell was broken or placed.
    pub churn: u32,
    /// The health that all zombies have lost.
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
    /// The ticks for which each clinging zombie has clung so far.
    #[serde(skip)]
    clinging: FxHashMap<BodyId, u32>,
}

fn size<S: Serializer>(set: &BTreeSet<BodyId>, serializer: S) -> Result<S::Ok, S::Error> {
    set.len().serialize(serializer)
}

impl Tally {
    /// Counts the game's present frame. Call this once for each frame, from tick 0 on.
    pub fn add(&mut self, game: &Game) {
        let frame = game.frame();
        self.ticks = frame.tick;
        if frame.tick == 0 {
            self.zombies = frame.zombies.len();
        }
        self.bites_on.resize(frame.players.len(), 0);
        for &event in &frame.events {
            self.count_event(event, game);
        }
        self.clinging.retain(|&id, _| frame.zombie(id).is_some_and(|pose| pose.clinging));
        for pose in &frame.zombies {
            self.count_zombie(pose, game);
        }
    }

    /// Returns how many blocks of this name were broken.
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
            Event::Drop { .. } | Event::Discard { .. } | Event::Announcement(_) | Event::Wave { .. } => {}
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
            Why::Fall | Why::Flow | Why::Script | Why::Player => {}
        }
        if matches!(why, Why::Break | Why::Place) {
            let edits = self.edits.entry(at).or_default();
            *edits += 1;
            self.churn = self.churn.max(*edits);
        }
        self.leftover = self.standing.len();
    }

    fn count_zombie(&mut self, pose: &Pose, game: &Game) {
        let is_open =
            |player: Vec3, height| game.is_open_between(pose.at.raised(height), player.raised(height));
        for &player in &game.frame().players {
            let is_near = (player - pose.at).length() <= ARRIVAL_BLOCKS;
            if is_near && !self.arrived.contains(&pose.id) && (is_open(player, 0.5) || is_open(player, 1.6)) {
                self.arrived.insert(pose.id);
            }
        }
        let mut water = false;
        let mut lava = false;
        game.each_block(pose.aabb().grown(-MIN_OVERLAP_BLOCKS, -MIN_OVERLAP_BLOCKS).cells(), |_, state| {
            let fluid = game.blocks().get(state).traits.fluid;
            water |= fluid == Fluid::Water;
            lava |= fluid == Fluid::Lava;
        });
        self.ticks_in_water += u64::from(water);
        self.ticks_in_lava += u64::from(lava);
        if pose.clinging {
            let length = self.clinging.entry(pose.id).or_default();
            if *length == 0 {
                self.clings += 1;
            }
            *length += 1;
            self.longest_cling = self.longest_cling.max(*length);
        }
    }
}
