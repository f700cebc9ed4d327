//! A horde night has a warning at sunset, waves that grow, and a retreat. docs/packs.md is the manual.
//!
//! The [`clock`] says which phase it is. The [`fronts`] say whom the night comes for, and [`placement`] from where.
//! [`release`] spawns a wave's zombies, and [`raiders`] leads them until they are dead or gone.

mod clock;
mod fronts;
mod placement;
mod raiders;
mod release;
mod schedule;
mod show;
mod stored;

use std::f64::consts::TAU;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

pub use clock::NightRefusal;
pub use placement::NoStart;
pub use raiders::Duty;
pub use schedule::Schedule;

use crate::config::Options;
use crate::contract::{
    AnnouncementKind, BodyId, Cue, Level, NightPhase, NightState, Observation, Orders, PreyId, PreyKind,
    Tick, Ticks,
};
use crate::ledger::Ledger;
use crate::offscreen::{Land, Lights, SectionBudget, Zone};
use crate::terrain::Mirror;
use clock::{Clock, Conditions, Fight, Progress, Turn};
use fronts::{Front, Fronts};
use placement::Surroundings;
use raiders::Raiders;
use release::{Release, Wave};

/// A night may ask the host for this many new sections in a tick. The host answers for 64.
const SECTIONS_PER_TICK: u32 = 24;

/// This is what [`Night::step`] needs from the rest of the engine.
pub struct NightContext<'a> {
    pub options: &'a Options,
    pub now: Tick,
    pub elapsed: Ticks,
    /// The day in the horde's calendar.
    pub day: u32,
    pub is_server_behind: bool,
    pub zone: &'a Zone,
    pub mirror: &'a mut Mirror,
    pub ledger: &'a Ledger,
    /// This counts the zombies that are no raiders and have a path to a player whom they hunt.
    pub count_other_threats: &'a dyn Fn() -> usize,
}

/// This is a player whom the horde night that is on cannot come for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SparedPlayer {
    pub player: PreyId,
    pub reason: NoStart,
}

/// This holds the horde night of one dimension.
pub struct Night {
    pub schedule: Schedule,
    clock: Clock,
    conditions: Conditions,
    fronts: Fronts,
    raiders: Raiders,
    release: Release,
    /// Whether any player has been warned of the night that is on.
    has_warned: bool,
    /// The players were told this before a restart, and are not told it again.
    told_before_restart: Option<AnnouncementKind>,
    /// The state that the host has.
    shown: NightState,
    sections: SectionBudget,
    lights: Lights,
    rng: Rng,
}

impl Night {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed).fork().fork();
        Self {
            schedule: Schedule { seed: rng.u64(..) },
            clock: Clock::default(),
            conditions: Conditions { allows_monsters: true, ..Conditions::default() },
            fronts: Fronts::default(),
            raiders: Raiders::default(),
            release: Release::default(),
            has_warned: false,
            told_before_restart: None,
            shown: NightState::default(),
            sections: SectionBudget::new(SECTIONS_PER_TICK),
            lights: Lights::default(),
            rng,
        }
    }

    /// Takes the host's answers to earlier orders, and the raiders among the bodies.
    pub fn take(&mut self, seen: &Observation) {
        self.lights.take(&seen.handover.light, seen.ledger.daylight, seen.tick);
        self.raiders.take(seen, self.clock.progress.map(|progress| progress.wave), &mut self.fronts);
    }

    /// Takes the facts that decide whether a night may be on. `overworld_time` serves a dimension without days.
    pub fn follow_calendar(&mut self, level: &Level, overworld_time: Option<u64>, is_due_today: bool) {
        self.conditions = Conditions {
            own_time: level.day_time,
            calendar_time: level.day_time.or(overworld_time),
            is_due_today,
            allows_monsters: level.spawns_monsters,
        };
    }

    pub fn step(&mut self, context: NightContext<'_>, orders: &mut Orders) {
        let NightContext {
            options,
            now,
            elapsed,
            day,
            is_server_behind,
            zone,
            mirror,
            ledger,
            count_other_threats,
        } = context;
        let turn = self.clock.advance(self.conditions, self.fight(), options, elapsed as u32);
        if let Some(turn) = turn {
            self.take_turn(turn, options, orders);
        }

        let mut land = Land::new(mirror, &mut self.sections, options, now);
        if self.clock.progress.is_none() {
            self.raiders.sound_retreat();
        }
        self.raiders.retreat(zone, &mut land, elapsed, &mut orders.handover.discards);
        if let Some(progress) = self.clock.progress {
            let mut around = Surroundings {
                land,
                lights: &mut self.lights,
                ledger,
                zone,
                rng: &mut self.rng,
                swims: !options.cannot_swim,
                effort_left: Surroundings::EFFORT_PER_TICK,
            };
            self.fronts.take(zone.huntable(), release::wave_size(progress, options));
            self.raiders.attack(progress.wave, &mut self.fronts, zone, &mut orders.handover.discards);
            self.fronts.survey(&mut around);
            if self.fronts.reserve() > 0 {
                let attackers = self.raiders.attackers().count();
                let threats = attackers + count_other_threats();
                let mut room = (options.horde_night_max_zombies as usize).saturating_sub(threats);
                if is_server_behind {
                    room = room.min(release::room_while_behind(&self.fronts, attackers));
                }
                let wave = Wave { progress, day, options, room };
                orders.night.spawns =
                    self.release.release(&wave, &mut self.fronts, &mut self.raiders, &mut around);
            }
            self.fronts.note_released_share();
            self.tell_players(progress, options, orders);
        }
        orders.handover.probes.append(&mut self.lights.probes);
        self.show(zone, options, orders);
    }

    fn fight(&self) -> Fight {
        let has_attackers = self.raiders.attackers().next().is_some();
        if !self.fronts.all.iter().any(Front::has_start) {
            Fight::NoPlayer
        } else if has_attackers || self.fronts.reserve() > 0 {
            Fight::Open
        } else {
            Fight::Won
        }
    }

    fn take_turn(&mut self, turn: Turn, options: &Options, orders: &mut Orders) {
        match (turn, self.clock.progress) {
            (Turn::Wave, Some(Progress { wave, waves, .. })) => {
                self.fronts.begin_wave();
                self.release.first_side = self.rng.f64() * TAU;
                orders.night.cues.push(Cue::Wave { number: wave, waves });
                if options.horde_night_sound {
                    orders.night.horns = show::horns(&self.fronts, self.release.first_side);
                }
            }
            (Turn::End, _) => {
                let told = self.fronts.all.iter().filter(|front| front.told.is_some());
                let players = told.map(|front| front.player.id).collect();
                orders.handover.announcements.extend(show::announcement(
                    AnnouncementKind::End,
                    players,
                    options,
                ));
                if self.has_warned {
                    orders.night.cues.push(Cue::End);
                }
                self.has_warned = false;
                self.told_before_restart = None;
                self.fronts = Fronts::default();
            }
            (Turn::Begin | Turn::Wave, _) => {}
        }
    }

    /// Tells each player whom the horde can reach that it is gathering, or that it is on its way.
    fn tell_players(&mut self, progress: Progress, options: &Options, orders: &mut Orders) {
        let kind = show::news_of(progress);
        let mut players = Vec::new();
        for front in self.fronts.all.iter_mut().filter(|front| front.has_start() && front.told != Some(kind))
        {
            front.told = Some(kind);
            players.push(front.player.id);
        }
        if !players.is_empty() && !self.has_warned {
            self.has_warned = true;
            orders.night.cues.push(Cue::Warning);
        }
        if self.told_before_restart != Some(kind) {
            orders.handover.announcements.extend(show::announcement(kind, players, options));
        }
    }

    /// Returns false if the night will pass everybody by. A player who has just joined is not known to be spared yet,
    /// and must not skip the night in that time.
    fn may_come(&self, zone: &Zone) -> bool {
        let is_spared = |id| self.fronts.get(id).is_some_and(|front| matches!(front.outlook, Some(Err(_))));
        self.has_warned
            || zone.players().any(|player| player.kind == PreyKind::Player && !is_spared(player.id))
    }

    /// Sends the host the night's state, if that has changed.
    fn show(&mut self, zone: &Zone, options: &Options, orders: &mut Orders) {
        let state = match self.clock.progress {
            Some(progress) => NightState {
                phase: progress.phase(),
                wave: progress.wave,
                waves: progress.waves,
                forbids_sleep: !options.horde_night_allows_sleep && self.may_come(zone),
                bars: show::bars(progress, &mut self.fronts, &self.raiders, options),
            },
            None if self.raiders.is_empty() => NightState::default(),
            None => NightState { phase: NightPhase::Retreat, ..NightState::default() },
        };
        if state != self.shown {
            self.shown = state.clone();
            orders.night.state = Some(state);
        }
    }

    /// Lists what the night wants of each of its zombies.
    pub fn duties<'a>(&'a self, zone: &'a Zone) -> impl Iterator<Item = (BodyId, Duty)> + 'a {
        self.raiders.duties(zone)
    }

    /// Starts or ends a horde night on an operator's command.
    pub fn request(&mut self, on: bool) -> Result<(), NightRefusal> {
        if on { self.clock.request_start(self.conditions) } else { self.clock.request_end() }
    }

    pub fn is_on(&self) -> bool {
        self.clock.is_on()
    }

    pub fn state(&self) -> &NightState {
        &self.shown
    }

    /// Returns the number of zombies of the current wave that have yet to be spawned.
    pub fn reserve(&self) -> u32 {
        self.fronts.reserve()
    }

    pub fn spared_players(&self, zone: &Zone) -> Vec<SparedPlayer> {
        if self.clock.progress.is_none() {
            return Vec::new();
        }
        let spared = |player: PreyId| {
            let reason =
                self.fronts.get(player).map_or(Some(NoStart::NotHunted), |front| front.outlook?.err())?;
            Some(SparedPlayer { player, reason })
        };
        zone.players().filter_map(|player| spared(player.id)).collect()
    }

    /// Returns the fewest days until a horde night could begin by itself, or `None` if none can.
    pub fn days_to_wait(&self) -> Option<u32> {
        self.clock.days_to_wait(self.conditions)
    }
}
