//! A raider is a zombie that a horde night has spawned. It attacks until the night ends, and then walks away until it
//! can be removed unseen.

use std::collections::BTreeMap;

use super::fronts::Fronts;
use crate::contract::{Body, BodyId, Discard, Landing, Observation, Prey, PreyId, Tick, Ticks};
use crate::offscreen::{LISTING_TIMEOUT_TICKS, Land, Zone, in_square, sight};
use crate::space::{Cell, Vec3};

/// No raider is removed nearer to a player than this, even behind their back. The game despawns mobs from here on.
const MIN_REMOVAL_DISTANCE_BLOCKS: f64 = 32.0;
/// An attacker is recalled when no player is this near, which is where the game would remove it.
const RECALL_RANGE_BLOCKS: f64 = 128.0;
/// A raider that retreats is checked for witnesses once in this many ticks.
const SIGHT_CHECK_TICKS: Ticks = 10;
/// A raider is back at its start when it is this near to it.
const HOME_RADIUS_BLOCKS: f64 = 6.0;
/// A raider that has no start to return to heads for a point this far ahead.
const WALK_OFF_BLOCKS: f64 = 8.0;

/// A duty is what a horde night wants of a zombie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Duty {
    /// The zombie is no raider.
    #[default]
    None,
    /// The raider hunts this player, and always knows where they are.
    Attack(Option<PreyId>),
    /// The raider finds a path back to the start at this node.
    Withdraw(Cell),
    /// The raider walks straight towards this cell, which is away from the nearest player.
    WalkOff(Cell),
}

impl Duty {
    pub fn is_retreat(self) -> bool {
        matches!(self, Self::Withdraw(_) | Self::WalkOff(_))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Raider {
    player: Option<PreyId>,
    /// The wave that brought the raider. This is unknown for one that has been loaded from a save.
    wave: Option<u32>,
    /// The start to which the raider retreats.
    home: Option<Cell>,
    /// The raider as the host last listed it.
    body: Option<Body>,
    /// The last tick on which the host listed the raider, or else the tick of its order or arrival.
    last_news: Tick,
    is_retreating: bool,
}

impl Raider {
    pub fn new(player: PreyId, wave: u32, home: Cell, now: Tick) -> Self {
        Self { player: Some(player), wave: Some(wave), home: Some(home), ..Self::loaded(now) }
    }

    fn loaded(now: Tick) -> Self {
        Self { player: None, wave: None, home: None, body: None, last_news: now, is_retreating: false }
    }

    fn duty(&self, zone: &Zone) -> Duty {
        if !self.is_retreating {
            return Duty::Attack(self.player);
        }
        if let Some(home) = self.home {
            return Duty::Withdraw(home);
        }
        let at = self.body.map_or(Vec3::ZERO, |body| body.at);
        let away = nearest(zone.players(), at).map_or(Vec3::ZERO, |player| (at - player.at).flat().unit());
        Duty::WalkOff((at + away * WALK_OFF_BLOCKS).cell())
    }

    /// Returns the raider to the reserve, unless its wave is over.
    fn refund(&self, current_wave: Option<u32>, fronts: &mut Fronts) {
        if !self.is_retreating && self.wave.is_some() && self.wave == current_wave {
            fronts.take_back(self.player);
        }
    }
}

fn nearest<'a>(players: impl Iterator<Item = &'a Prey>, at: Vec3) -> Option<&'a Prey> {
    players.min_by(|a, b| (a.at - at).length().total_cmp(&(b.at - at).length()))
}

#[derive(Debug, Default)]
pub struct Raiders {
    in_world: BTreeMap<BodyId, Raider>,
    /// The spawns that the host has yet to answer, by their tickets.
    ordered: BTreeMap<u32, Raider>,
    next_ticket: u32,
}

impl Raiders {
    /// Notes a spawn that is about to be ordered, and returns its ticket.
    pub fn order(&mut self, raider: Raider) -> u32 {
        self.next_ticket = self.next_ticket.wrapping_add(1);
        self.ordered.insert(self.next_ticket, raider);
        self.next_ticket
    }

    /// Takes the host's news. A raider that has gone without dying, as with its chunk, goes back into the reserve.
    pub fn take(&mut self, seen: &Observation, current_wave: Option<u32>, fronts: &mut Fronts) {
        let now = seen.tick;
        for arrival in seen.handover.arrivals.iter().filter(|arrival| arrival.is_raider) {
            self.in_world.entry(arrival.body).or_insert(Raider::loaded(now));
        }
        for outcome in &seen.handover.spawns {
            let Some(raider) = self.ordered.remove(&outcome.ticket) else { continue };
            match outcome.landing {
                Landing::Done(body) => {
                    self.in_world.insert(body, Raider { last_news: now, ..raider });
                }
                Landing::Missed => raider.refund(current_wave, fronts),
                Landing::Lost => {}
            }
        }
        if self.in_world.is_empty() {
            return;
        }

        for body in &seen.deaths {
            self.in_world.remove(body);
        }
        for body in &seen.bodies {
            if let Some(raider) = self.in_world.get_mut(&body.id) {
                raider.body = Some(*body);
                raider.last_news = now;
            }
        }
        self.in_world.retain(|_, raider| {
            let has_gone = now.abs_diff(raider.last_news) >= LISTING_TIMEOUT_TICKS;
            // A raider that was never listed has been taken by a data pack, which would take its replacement too.
            if has_gone && raider.body.is_some() {
                raider.refund(current_wave, fronts);
            }
            !has_gone
        });
    }

    /// Gives each attacker a player, and recalls those that all players have left behind.
    pub fn attack(
        &mut self,
        current_wave: u32,
        fronts: &mut Fronts,
        zone: &Zone,
        discards: &mut Vec<Discard>,
    ) {
        if zone.players().next().is_none() {
            return;
        }
        let range = RECALL_RANGE_BLOCKS.min(zone.simulated_range());
        self.in_world.retain(|&id, raider| {
            let Some(body) = raider.body.filter(|_| !raider.is_retreating) else { return true };
            let is_in_range = |player: &&Prey| in_square(body.at, player.at, range);
            if !zone.players().any(|player| is_in_range(&player)) {
                raider.refund(Some(current_wave), fronts);
                discards.push(Discard { body: id, stale: false });
                return false;
            }
            let mut in_range = zone.huntable().filter(is_in_range);
            if !in_range.any(|player| Some(player.id) == raider.player)
                && let Some(other) = nearest(zone.huntable().filter(is_in_range), body.at)
            {
                raider.player = Some(other.id);
            }
            raider.home = raider.home.or_else(|| fronts.any_start(raider.player?));
            true
        });
    }

    pub fn sound_retreat(&mut self) {
        for raider in self.in_world.values_mut().chain(self.ordered.values_mut()) {
            raider.is_retreating = true;
        }
    }

    /// Leads the raiders that retreat, and removes those that nobody would see vanish.
    pub fn retreat(&mut self, zone: &Zone, land: &mut Land<'_>, elapsed: Ticks, discards: &mut Vec<Discard>) {
        self.in_world.retain(|&id, raider| {
            let is_due = (land.now.0 + Ticks::from(id.0)) % SIGHT_CHECK_TICKS < elapsed;
            let Some(body) = raider.body.filter(|_| raider.is_retreating && is_due) else { return true };
            let is_in_the_clear = |home: Cell| !zone.has_player_within(home.foot(), HOME_RADIUS_BLOCKS * 2.0);
            let is_ahead = |home: Cell| home.foot().flat_distance(body.at) > HOME_RADIUS_BLOCKS;
            raider.home = raider.home.filter(|&home| is_ahead(home) && is_in_the_clear(home));

            let is_noticed = zone.has_player_within(body.at, MIN_REMOVAL_DISTANCE_BLOCKS)
                || zone
                    .players()
                    .any(|player| sight::sees(player, body.at, body.height, land) != Some(false));
            if !is_noticed {
                discards.push(Discard { body: id, stale: false });
            }
            is_noticed
        });
    }

    pub fn duties<'a>(&'a self, zone: &'a Zone) -> impl Iterator<Item = (BodyId, Duty)> + 'a {
        self.in_world.iter().map(|(&id, raider)| (id, raider.duty(zone)))
    }

    /// Lists the player of each attacker, including those whose spawn has only been ordered.
    pub fn attackers(&self) -> impl Iterator<Item = Option<PreyId>> {
        let all = self.in_world.values().chain(self.ordered.values());
        all.filter(|raider| !raider.is_retreating).map(|raider| raider.player)
    }

    pub fn is_empty(&self) -> bool {
        self.in_world.is_empty()
    }
}
