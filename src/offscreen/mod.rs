//! Hunters that no player is near. Each is uploaded to a record, which travels, and returns as the same mob.

mod departure;
mod drift;
mod land;
mod light;
mod night;
mod record;
mod register;
mod returns;
mod stored;
mod travel;
mod zone;

use fastrand::Rng;
use rustc_hash::FxHashMap;

pub use departure::Departure;
pub use night::NightRefusal;
pub use record::{OffscreenView, TravelGoal};

use crate::config::Options;
use crate::contract::{
    BodyId, Discard, HandoverNews, HandoverOrders, Herald, Identity, Landing, Level, Observation, Packed,
    Prey, PreyId, ReturnOutcome, Tick, Ticks,
};
use crate::nav::areas::Routes;
use crate::space::{Cell, Vec3};
use crate::terrain::Mirror;
use departure::Departures;
use land::{Land, SectionBudget};
use light::Lights;
use night::Night;
use record::{Assignment, OffscreenHunter, PERIOD, Records};
use register::Register;
use travel::Travel;
use zone::{KEPT, Zone};

/// Ticks that a record waits after the host has turned it away.
const REBUFFED: u32 = 40;
/// Ticks that a host may take to list a zombie that it has put back.
const SETTLING: Ticks = 20;

/// What a step needs of the rest of the engine.
pub struct OffscreenContext<'a> {
    pub options: &'a Options,
    pub level: &'a Level,
    /// The horde's.
    pub day: u32,
    /// Everyone who may be hunted.
    pub prey: &'a [Prey],
    /// How many zombies are in the world.
    pub zombies: usize,
    pub mirror: &'a mut Mirror,
    pub routes: &'a mut Routes,
}

/// What a zombie that has returned must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reminder {
    /// Where its prey is now.
    Position(PreyId),
    /// Where its prey is, on every tick.
    Tracking(PreyId),
}

/// A zombie that has returned and is still owed a reminder.
#[derive(Clone, Copy, Debug)]
struct Returned {
    assignment: Assignment,
    /// The tick of its return.
    since: Tick,
    /// It has yet to come so near to a player that neither the game nor the engine would let go of it.
    inbound: bool,
}

pub struct Offscreen {
    now: Tick,
    rng: Rng,
    zone: Zone,
    records: Records,
    register: Register,
    sections: SectionBudget,
    departures: Departures,
    recent: FxHashMap<Cell, Tick>,
    lights: Lights,
    night: Night,
    returned: FxHashMap<BodyId, Returned>,
    stale: Vec<BodyId>,
    recalled: bool,
}

impl Offscreen {
    pub fn new(seed: u64) -> Self {
        Self {
            now: Tick(0),
            rng: Rng::with_seed(seed).fork(),
            zone: Zone::default(),
            records: Records::default(),
            register: Register::default(),
            sections: SectionBudget::default(),
            departures: Departures::default(),
            recent: FxHashMap::default(),
            lights: Lights::default(),
            night: Night::default(),
            returned: FxHashMap::default(),
            stale: Vec::new(),
            recalled: false,
        }
    }

    pub fn take(&mut self, seen: &Observation, options: &Options) {
        self.now = seen.tick;
        self.zone.take(seen, options);
        let HandoverNews { returns, arrivals, uploads, light, .. } = &seen.handover;
        self.lights.take(light, seen.ledger.daylight, self.now);
        returns.iter().for_each(|outcome| self.note_return(outcome));
        for arrival in arrivals {
            if self.register.admit(arrival.identity, arrival.generation) {
                // The world is newer than the store, and has the hunter back already.
                self.records.remove(arrival.identity);
            } else {
                self.stale.push(arrival.body);
            }
        }
        for outcome in uploads {
            let leaver = self.departures.conclude(outcome.body, outcome.mob.is_some(), self.now);
            if let Some((leaver, mob)) = leaver.zip(outcome.mob.as_ref()) {
                self.file(leaver, mob, options);
            }
        }
    }

    fn note_return(&mut self, &ReturnOutcome { identity, landing }: &ReturnOutcome) {
        let Some(record) = self.records.get_mut(identity) else { return };
        let Some(generation) = record.returning.take() else { return };
        match landing {
            Landing::Missed if record.assignment.raider && self.night.age.is_none() => {}
            Landing::Missed => return record.stray(None, REBUFFED, &mut self.rng),
            Landing::Lost => {}
            Landing::Done(body) => {
                self.returned
                    .insert(body, Returned { assignment: record.assignment, since: self.now, inbound: true });
                if !record.is_recruit() {
                    self.register.admit(identity, generation);
                    self.register.keep_timers(identity, record.timers());
                }
            }
        }
        self.records.remove(identity);
    }

    fn file(&mut self, (leaver, node): (Departure, Cell), mob: &Packed, options: &Options) {
        let raider = self.returned.remove(&leaver.body.id).is_some_and(|hunter| hunter.assignment.raider);
        if mob.form.is_empty() || !self.register.admit(mob.identity, mob.generation) {
            return;
        }
        let timers = self.register.timers(mob.identity);
        let generation = register::next(mob.generation, self.now, &mut self.rng);
        self.register.admit(mob.identity, generation);
        if raider && self.night.age.is_none() {
            return;
        }
        let assignment = Assignment { prey: leaver.prey, sworn: leaver.body.hunting.is_some(), raider };
        let (mob, size) = (Packed { generation, ..mob.clone() }, (leaver.body.width, leaver.body.height));
        let mut record = OffscreenHunter::new(mob, node, size, assignment, options);
        if let Some(timers) = timers {
            record.resume(timers);
        }
        self.records.insert(record);
    }

    /// Hands each returned zombie's reminder to `tell`, which answers where the zombie is if it is in the world.
    pub fn remind(&mut self, options: &Options, mut tell: impl FnMut(BodyId, Reminder) -> Option<Vec3>) {
        self.returned.retain(
            |&body, Returned { assignment: Assignment { prey, sworn, .. }, since, inbound }| {
                let reminder = if *sworn { Reminder::Tracking(*prey) } else { Reminder::Position(*prey) };
                let Some(at) = tell(body, reminder) else { return self.now < *since + SETTLING };
                *inbound = *inbound
                    && self.now < *since + options.offscreen_lifetime_ticks as Ticks
                    && !self.zone.has_player_within(at, KEPT.min(options.lod_low));
                *sworn || *inbound
            },
        );
    }

    /// Whether a zombie that has returned must stay under orders, since the game would remove it on its way in.
    pub fn is_inbound(&self, body: BodyId) -> bool {
        self.returned.get(&body).is_some_and(|hunter| hunter.inbound)
    }

    /// Whether a hunter of a player must stay under orders, since the game would remove it before it can go.
    pub fn holds(&self, body: BodyId, options: &Options) -> bool {
        options.offscreen_enabled
            && options.lod_low >= self.zone.present_range().min(KEPT)
            && !self.departures.stays(body)
    }

    /// Whether any player is in the present zone of a hunter here. Its own prey most likely is.
    pub fn is_present(&self, at: Vec3, prey: &Prey) -> bool {
        zone::in_square(at, prey.at, self.zone.present_range()) || self.zone.is_present(at)
    }

    /// `leaving` are the hunters of players who have no player in their present zone.
    pub fn step(
        &mut self,
        around: OffscreenContext<'_>,
        elapsed: Ticks,
        leaving: impl Iterator<Item = Departure>,
        orders: &mut HandoverOrders,
    ) {
        let OffscreenContext { options, prey, .. } = around;
        orders.discards.extend(self.stale.drain(..).map(|body| Discard { body, stale: true }));
        self.zone.note_huntable(prey);
        self.keep_night(&around, elapsed, orders);
        let OffscreenContext { mirror, routes, .. } = around;

        let most = if self.recalled { 0 } else { options.offscreen_max_records as usize };
        self.records.cut_to(most);
        self.register.trim(&self.records);
        let mut land = Land::new(mirror, &mut self.sections, options, self.now);
        if options.offscreen_enabled {
            let room = most.saturating_sub(self.records.len());
            self.departures.arrange(leaving, room, self.zone.present_range(), &mut land, &mut orders.uploads);
        }
        self.recent.retain(|_, used| self.now.abs_diff(*used) < returns::VACATED);
        let mut travel = Travel {
            options,
            land,
            zone: &self.zone,
            routes,
            recent: &mut self.recent,
            lights: &mut self.lights,
            rng: &mut self.rng,
            returns: &mut orders.returns,
            before_onset: self.night.is_before_onset(),
            effort: Travel::EFFORT,
        };
        for ago in (0..elapsed).rev() {
            let turn = (self.now.0 % PERIOD + 2 * PERIOD - ago % PERIOD) % PERIOD;
            self.records.update(turn, |record| travel.update(record));
        }
        orders.probes.append(&mut self.lights.probes);
    }

    /// No monsters come during a recall.
    fn rules(&self, level: &Level) -> Level {
        Level { spawns_monsters: level.spawns_monsters && !self.recalled, ..*level }
    }

    pub fn set_night(&mut self, on: bool, level: &Level) -> Result<(), NightRefusal> {
        self.night.set(on, &self.rules(level))
    }

    pub fn is_horde_night(&self) -> bool {
        self.night.is_on()
    }

    /// The fewest days from today to the next horde night that comes by itself, if any can.
    pub fn days_before_a_night(&self, level: &Level) -> Option<u32> {
        self.night.days_to_wait(&self.rules(level))
    }

    fn keep_night(&mut self, around: &OffscreenContext<'_>, elapsed: Ticks, orders: &mut HandoverOrders) {
        let OffscreenContext { options, level, day, zombies, .. } = *around;
        let waves = self.night.waves();
        let herald = self.night.pass(options, &self.rules(level), day, elapsed);
        orders.announcements.extend(herald.map(|herald| night::announcement(herald, options)));
        if herald == Some(Herald::End) {
            self.records.retain(|record| !record.assignment.raider || record.returning.is_some());
        }
        if self.night.age.is_none() {
            let raiders = self.returned.extract_if(|_, hunter| hunter.assignment.raider);
            orders.discards.extend(raiders.map(|(body, _)| Discard { body, stale: false }));
        } else if self.night.waves() != waves {
            let under_cap = (options.horde_night_max_zombies as usize).saturating_sub(zombies);
            let room =
                under_cap.min(options.offscreen_max_records as usize).saturating_sub(self.records.len());
            let returned: Vec<_> = self.returned.values().map(|hunter| hunter.assignment).collect();
            night::raise_wave(&mut self.records, &returned, room, &self.zone, options, &mut self.rng);
        }
    }

    /// While this is on, there are no uploads, no records and no horde night.
    ///
    /// Records are dropped, since no chunk may be loaded to put them back. None was more than a mob that the game
    /// would have despawned.
    pub fn recall(&mut self, on: bool) {
        self.recalled = on;
    }

    pub fn count(&self) -> usize {
        self.records.len()
    }

    pub fn view(&self, identity: Identity) -> Option<OffscreenView> {
        self.records.get(identity).map(OffscreenHunter::view)
    }
}
