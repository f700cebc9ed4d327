//! A hunter that no player is near leaves the world, which is called an upload. It travels on as an off-screen hunter,
//! and later returns as the same mob.

mod departure;
mod drift;
mod hunter;
mod land;
mod light;
mod register;
mod returns;
mod roster;
pub mod sight;
mod stored;
mod travel;
mod zone;

use fastrand::Rng;
use rustc_hash::FxHashMap;

pub use departure::Departure;
pub use hunter::{OffscreenView, TravelGoal};
pub use land::{Chunk, Land, SectionBudget};
pub use light::Lights;
pub use returns::NODE_TAKEN_TICKS;
pub use stored::StoredHunters;
pub use zone::{Zone, in_square};

use crate::config::Options;
use crate::contract::{
    BodyId, Discard, HandoverNews, HandoverOrders, Identity, Landing, Observation, Packed, Prey, PreyId,
    ReturnOutcome, Tick, Ticks,
};
use crate::nav::areas::Routes;
use crate::space::{Cell, Vec3};
use crate::terrain::Mirror;
use departure::Departures;
use hunter::{Assignment, OffscreenHunter, UPDATE_PERIOD_TICKS};
use register::Register;
use roster::Roster;
use travel::Travel;
use zone::NO_DESPAWN_RANGE_BLOCKS;

/// A hunter roams for this long after the host has refused its return.
const REFUSED_RETURN_ROAM_TICKS: u32 = 40;
/// A host may take this long to list a zombie that it has put into the world.
pub const LISTING_TIMEOUT_TICKS: Ticks = 20;
/// This many new sections may be requested in a tick. The mirror keeps a section for 600 ticks, so these fill under half
/// of its room.
const SECTIONS_PER_TICK: u32 = 4;

/// This is what [`Offscreen::step`] needs from the rest of the engine.
pub struct OffscreenContext<'a> {
    pub options: &'a Options,
    /// Everyone who may be hunted.
    pub prey: &'a [Prey],
    pub mirror: &'a mut Mirror,
    pub routes: &'a mut Routes,
}

/// A reminder tells a zombie that has returned about its prey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reminder {
    /// The zombie learns where its prey is now.
    Position(PreyId),
    /// The zombie knows where its prey is on every tick.
    Tracking(PreyId),
}

/// This is a zombie that has returned and still needs reminders.
#[derive(Clone, Copy, Debug)]
struct Returned {
    assignment: Assignment,
    /// The tick of the return.
    since: Tick,
    /// Whether the zombie has yet to come so near to a player that neither the game nor the engine would let go of it.
    inbound: bool,
}

/// This holds the off-screen hunters of one dimension.
pub struct Offscreen {
    now: Tick,
    rng: Rng,
    zone: Zone,
    roster: Roster,
    register: Register,
    sections: SectionBudget,
    departures: Departures,
    recent_returns: FxHashMap<Cell, Tick>,
    lights: Lights,
    returned: FxHashMap<BodyId, Returned>,
    /// These zombies are older copies of mobs that have been handed over since, and must be discarded.
    stale_copies: Vec<BodyId>,
    recalled: bool,
}

impl Offscreen {
    pub fn new(seed: u64) -> Self {
        Self {
            now: Tick(0),
            rng: Rng::with_seed(seed).fork(),
            zone: Zone::default(),
            roster: Roster::default(),
            register: Register::default(),
            sections: SectionBudget::new(SECTIONS_PER_TICK),
            departures: Departures::default(),
            recent_returns: FxHashMap::default(),
            lights: Lights::default(),
            returned: FxHashMap::default(),
            stale_copies: Vec::new(),
            recalled: false,
        }
    }

    /// Takes the players' positions from an observation, and the host's answers to earlier orders.
    pub fn take(&mut self, seen: &Observation, options: &Options) {
        self.now = seen.tick;
        self.zone.take(seen, options);
        let HandoverNews { returns, arrivals, uploads, light, .. } = &seen.handover;
        self.lights.take(light, seen.ledger.daylight, self.now);
        for outcome in returns {
            self.note_return(outcome);
        }
        for arrival in arrivals {
            let is_newest = self.register.admit(arrival.identity, arrival.generation);
            if is_newest {
                // The world is newer than the store, and has the hunter back already.
                self.roster.remove(arrival.identity);
            } else {
                self.stale_copies.push(arrival.body);
            }
        }
        for outcome in uploads {
            let ordered = self.departures.conclude(outcome.body, outcome.mob.is_some(), self.now);
            if let (Some((departure, node)), Some(mob)) = (ordered, &outcome.mob) {
                self.note_upload(departure, node, mob, options);
            }
        }
    }

    fn note_return(&mut self, outcome: &ReturnOutcome) {
        let identity = outcome.identity;
        let Some(hunter) = self.roster.get_mut(identity) else { return };
        let Some(generation) = hunter.returning.take() else { return };
        match outcome.landing {
            Landing::Missed => {
                hunter.roam_at_random(None, REFUSED_RETURN_ROAM_TICKS, &mut self.rng);
                return;
            }
            Landing::Lost => {}
            Landing::Done(body) => {
                let returned = Returned { assignment: hunter.assignment, since: self.now, inbound: true };
                self.returned.insert(body, returned);
                self.register.admit(identity, generation);
                self.register.keep_timers(identity, hunter.timers());
            }
        }
        self.roster.remove(identity);
    }

    /// Turns a mob that the host has taken out of the world into an off-screen hunter.
    fn note_upload(&mut self, departure: Departure, node: Cell, mob: &Packed, options: &Options) {
        let Departure { body, prey } = departure;
        self.returned.remove(&body.id);
        if mob.form.is_empty() {
            return;
        }
        let is_newest = self.register.admit(mob.identity, mob.generation);
        if !is_newest {
            return;
        }
        let timers = self.register.timers(mob.identity);
        let generation = register::next_generation(mob.generation, self.now, &mut self.rng);
        self.register.admit(mob.identity, generation);

        let assignment = Assignment { prey, sworn: body.hunting.is_some() };
        let mob = Packed { generation, ..mob.clone() };
        let mut hunter = OffscreenHunter::new(mob, node, (body.width, body.height), assignment, options);
        if let Some(timers) = timers {
            hunter.resume(timers);
        }
        self.roster.insert(hunter);
    }

    /// Hands each returned zombie's reminder to `tell`, which answers with the zombie's position if it is in the world.
    pub fn remind(&mut self, options: &Options, mut tell: impl FnMut(BodyId, Reminder) -> Option<Vec3>) {
        let arrival_range = NO_DESPAWN_RANGE_BLOCKS.min(options.lod_low);
        self.returned.retain(|&body, returned| {
            let Assignment { prey, sworn, .. } = returned.assignment;
            let reminder = if sworn { Reminder::Tracking(prey) } else { Reminder::Position(prey) };
            let Some(at) = tell(body, reminder) else {
                return self.now < returned.since + LISTING_TIMEOUT_TICKS;
            };
            if returned.inbound {
                let has_time_left = self.now < returned.since + options.offscreen_lifetime_ticks as Ticks;
                returned.inbound = has_time_left && !self.zone.has_player_within(at, arrival_range);
            }
            sworn || returned.inbound
        });
    }

    /// Returns whether a zombie that has returned must stay under orders, because the game would otherwise remove it
    /// before it gets near a player.
    pub fn is_inbound(&self, body: BodyId) -> bool {
        self.returned.get(&body).is_some_and(|returned| returned.inbound)
    }

    /// Returns whether a zombie that hunts a player must stay under orders, because the game would otherwise remove it
    /// before it can be uploaded.
    pub fn holds(&self, body: BodyId, options: &Options) -> bool {
        options.offscreen_enabled
            && options.lod_low >= self.zone.present_range().min(NO_DESPAWN_RANGE_BLOCKS)
            && !self.departures.stays(body)
    }

    /// Returns whether any player is within the present range of a hunter at `at`. The hunter's own prey is tried
    /// first, as the most likely.
    pub fn is_present(&self, at: Vec3, prey: &Prey) -> bool {
        zone::in_square(at, prey.at, self.zone.present_range()) || self.zone.is_present(at)
    }

    /// Orders uploads, and lets the off-screen hunters travel and return. `leaving` lists the
    /// zombies that hunt a player and have no player within the present range.
    pub fn step(
        &mut self,
        context: OffscreenContext<'_>,
        elapsed: Ticks,
        leaving: impl Iterator<Item = Departure>,
        orders: &mut HandoverOrders,
    ) {
        orders.discards.extend(self.stale_copies.drain(..).map(|body| Discard { body, stale: true }));
        self.zone.note_huntable(context.prey);
        let OffscreenContext { options, mirror, routes, .. } = context;

        let max_hunters = if self.recalled { 0 } else { options.offscreen_max_records as usize };
        self.roster.cut_to(max_hunters);
        self.register.trim(&self.roster);
        let mut land = Land::new(mirror, &mut self.sections, options, self.now);
        if options.offscreen_enabled {
            let room = max_hunters.saturating_sub(self.roster.len());
            self.departures.order_uploads(
                leaving,
                room,
                self.zone.present_range(),
                &mut land,
                &mut orders.uploads,
            );
        }

        self.recent_returns.retain(|_, when| self.now.abs_diff(*when) < returns::NODE_TAKEN_TICKS);
        let mut travel = Travel {
            options,
            land,
            zone: &self.zone,
            routes,
            recent_returns: &mut self.recent_returns,
            lights: &mut self.lights,
            rng: &mut self.rng,
            returns: &mut orders.returns,
            effort_left: Travel::EFFORT_PER_TICK,
        };
        for ticks_ago in (0..elapsed).rev() {
            let period = UPDATE_PERIOD_TICKS;
            let shift = (self.now.0 % period + period - ticks_ago % period) % period;
            self.roster.update_shift(shift, |hunter| travel.update(hunter));
        }
        orders.probes.append(&mut self.lights.probes);
    }

    pub fn zone(&self) -> &Zone {
        &self.zone
    }

    pub fn is_recalled(&self) -> bool {
        self.recalled
    }

    /// Turns a recall on or off. During a recall there are no uploads, no off-screen hunters and no horde night.
    ///
    /// The off-screen hunters are dropped, because there may be no loaded chunk to put them back into. Each was only a
    /// mob that the game would have despawned.
    pub fn recall(&mut self, on: bool) {
        self.recalled = on;
    }

    /// Returns the number of off-screen hunters.
    pub fn count(&self) -> usize {
        self.roster.len()
    }

    pub fn view(&self, identity: Identity) -> Option<OffscreenView> {
        self.roster.get(identity).map(OffscreenHunter::view)
    }
}
