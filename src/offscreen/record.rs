//! What the engine keeps of an uploaded hunter, and the timers that run on it.

use std::f64::consts::{FRAC_PI_4, PI};
use std::ops::RangeInclusive;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::config::Options;
use crate::contract::{Generation, Identity, Packed, PreyId, Ticks};
use crate::space::{Cell, Vec3};

/// Ticks between the updates of a record.
pub const PERIOD: Ticks = 6;
/// Ticks in which a record regains all its health: half a heart of a zombie's twenty every five seconds.
const HEALING: f32 = 2000.0;
/// Ticks for which each intention lasts.
const PURSUIT: RangeInclusive<u32> = 1200..=2400;
const REST: RangeInclusive<u32> = 60..=200;
const ROAMING: RangeInclusive<u32> = 100..=300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TravelGoal {
    Pursue,
    Rest,
    /// In this direction.
    Roam(Vec3),
}

/// What a hunter keeps while it is in the world, where its timers stand still, for its next upload.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timers {
    pub intention: TravelGoal,
    pub idle: u32,
    pub upgrade: u32,
}

/// Whom a record hunts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assignment {
    /// Preferred to a nearer player. A host may number its players anew, which costs only the preference.
    pub prey: PreyId,
    /// It knows where players are at any distance.
    pub sworn: bool,
    /// It belongs to a horde night, and ends with it.
    pub raider: bool,
}

#[derive(Clone, Debug)]
pub struct OffscreenHunter {
    pub mob: Packed,
    /// Width and height of its body.
    pub size: (f64, f64),
    pub assignment: Assignment,
    /// The last node at which it stood.
    pub node: Cell,
    /// Where it is reckoned to be, while the land there is not loaded.
    pub adrift: Option<Vec3>,
    /// Where it last came onto loaded land from, and the node that it had left before that.
    pub crossing: Option<(Vec3, Cell)>,
    /// Updates for which it has waited at the edge of the loaded land.
    pub moored: u8,
    /// Height that it has had the time to gain or lose while it looked for a place to land.
    pub climbed: f64,
    /// Ticks since a player's view first kept it from returning.
    pub watched: Option<u32>,
    pub intention: TravelGoal,
    /// Ticks left of its intention, until its next upgrade, and of its life.
    pub idle_timer: u32,
    pub upgrade_timer: u32,
    pub lifetime: u32,
    /// Blocks that it may still walk. Negative after a slow step.
    pub credit: f64,
    /// The distance from its prey at which the route that it is on ends.
    pub ring: Option<i32>,
    /// No way leads nearer to its prey.
    pub thwarted: bool,
    /// The generation under which the host has been told to put it back.
    pub returning: Option<Generation>,
}

/// What can be read of a record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OffscreenView {
    pub at: Vec3,
    /// As a share of its greatest.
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
            moored: 0,
            climbed: 0.0,
            watched: None,
            intention: TravelGoal::Rest,
            idle_timer: 0,
            upgrade_timer: options.offscreen_upgrade_ticks as u32,
            lifetime: options.offscreen_lifetime_ticks as u32,
            credit: 0.0,
            ring: None,
            thwarted: false,
            returning: None,
        }
    }

    pub fn timers(&self) -> Timers {
        Timers { intention: self.intention, idle: self.idle_timer, upgrade: self.upgrade_timer }
    }

    pub fn resume(&mut self, Timers { intention, idle, upgrade }: Timers) {
        (self.intention, self.idle_timer, self.upgrade_timer) = (intention, idle, upgrade);
    }

    pub fn at(&self) -> Vec3 {
        self.adrift.unwrap_or_else(|| self.node.foot())
    }

    /// It has never been in the world.
    pub fn is_recruit(&self) -> bool {
        self.mob.form.is_empty()
    }

    /// Lets a period pass. False once it has expired.
    pub fn age(&mut self, options: &Options) -> bool {
        let count_down = |timer: u32, most: i32| timer.min(most as u32).saturating_sub(PERIOD as u32);
        self.mob.health = (self.mob.health + PERIOD as f32 / HEALING).min(1.0);
        self.idle_timer = self.idle_timer.saturating_sub(PERIOD as u32);
        self.watched = self.watched.map(|ticks| ticks + PERIOD as u32);
        self.upgrade_timer = count_down(self.upgrade_timer, options.offscreen_upgrade_ticks);
        if self.upgrade_timer == 0 {
            self.upgrade_timer = options.offscreen_upgrade_ticks as u32;
            self.mob.level += u8::from(i32::from(self.mob.level) < options.offscreen_max_level);
        }
        self.lifetime = count_down(self.lifetime, options.offscreen_lifetime_ticks);
        self.lifetime > 0
    }

    /// Once its idle timer has run out: a rest follows a pursuit or an aimless walk, and one of those a rest.
    pub fn reconsider(&mut self, has_quarry: bool, rng: &mut Rng) {
        match (self.intention, has_quarry) {
            (TravelGoal::Pursue, false) => self.rest(rng.u32(REST)),
            _ if self.idle_timer > 0 => {}
            (TravelGoal::Pursue, true) | (TravelGoal::Roam(_), false) => self.rest(rng.u32(REST)),
            (_, true) => (self.intention, self.idle_timer) = (TravelGoal::Pursue, rng.u32(PURSUIT)),
            (TravelGoal::Rest, false) => self.stray(None, rng.u32(ROAMING), rng),
        }
    }

    pub fn rest(&mut self, ticks: u32) {
        (self.intention, self.idle_timer) = (TravelGoal::Rest, ticks);
    }

    /// Sets it walking anywhere, or roughly away from a point.
    pub fn stray(&mut self, from: Option<Vec3>, ticks: u32, rng: &mut Rng) {
        let away = from.map(|from| self.at() - from);
        let (middle, spread) = away.map_or((0.0, PI), |away| (away.z.atan2(away.x), FRAC_PI_4));
        let (z, x) = (middle + (rng.f64() * 2.0 - 1.0) * spread).sin_cos();
        self.roam(Vec3::new(x, 0.0, z), ticks);
    }

    pub fn roam(&mut self, heading: Vec3, ticks: u32) {
        (self.intention, self.idle_timer) = (TravelGoal::Roam(heading), ticks);
    }

    pub fn view(&self) -> OffscreenView {
        OffscreenView {
            at: self.at(),
            health: self.mob.health,
            level: self.mob.level,
            intention: self.intention,
        }
    }
}

/// The records, in one shift for each tick of the period. A shift is read from end to end, so it has no gaps.
#[derive(Debug, Default)]
pub struct Records {
    shifts: [Vec<OffscreenHunter>; PERIOD as usize],
    /// Each record's place in its shift.
    places: FxHashMap<Identity, usize>,
}

fn shift(identity: Identity) -> usize {
    ((identity.high ^ identity.low) % PERIOD) as usize
}

impl Records {
    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn get(&self, identity: Identity) -> Option<&OffscreenHunter> {
        self.shifts[shift(identity)].get(*self.places.get(&identity)?)
    }

    pub fn get_mut(&mut self, identity: Identity) -> Option<&mut OffscreenHunter> {
        self.shifts[shift(identity)].get_mut(*self.places.get(&identity)?)
    }

    pub fn insert(&mut self, record: OffscreenHunter) {
        let identity = record.mob.identity;
        self.remove(identity);
        self.places.insert(identity, self.shifts[shift(identity)].len());
        self.shifts[shift(identity)].push(record);
    }

    pub fn remove(&mut self, identity: Identity) {
        let Some(place) = self.places.remove(&identity) else { return };
        let records = &mut self.shifts[shift(identity)];
        records.swap_remove(place);
        self.places.extend(records.get(place).map(|moved| (moved.mob.identity, place)));
    }

    pub fn iter(&self) -> impl Iterator<Item = &OffscreenHunter> {
        self.shifts.iter().flatten()
    }

    /// Visits the shift of a tick of the period, and drops the records for which `keep` is false.
    pub fn update(&mut self, turn: Ticks, mut keep: impl FnMut(&mut OffscreenHunter) -> bool) {
        let mut place = 0;
        while let Some(record) = self.shifts[turn as usize].get_mut(place) {
            let identity = record.mob.identity;
            if keep(record) { place += 1 } else { self.remove(identity) }
        }
    }

    pub fn retain(&mut self, keep: impl Fn(&OffscreenHunter) -> bool) {
        (0..PERIOD).for_each(|turn| self.update(turn, |record| keep(record)));
    }

    /// Drops those nearest to expiring, after the cap has been lowered.
    pub fn cut_to(&mut self, most: usize) {
        let excess = self.len().saturating_sub(most);
        if excess > 0 {
            let mut all: Vec<_> = self.iter().map(|record| (record.lifetime, record.mob.identity)).collect();
            all.sort_unstable();
            all[..excess].iter().for_each(|&(_, identity)| self.remove(identity));
        }
    }
}
