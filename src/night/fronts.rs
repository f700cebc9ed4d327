//! A front is a player whom the horde night may come for. Players who stand together form a party, which shares one
//! horde and one set of starts.

use super::placement::{NoStart, Ranges, Start, Surroundings, Survey};
use crate::contract::{AnnouncementKind, Prey, PreyId, Tick, Ticks};
use crate::space::{Cell, Vec3};

/// A player belongs to a party if they are this near to its first player, along the ground and in height.
const PARTY_RADIUS_BLOCKS: f64 = 32.0;
const PARTY_HEIGHT_BLOCKS: f64 = 16.0;
/// Each player of a party but the first adds this share of a horde.
const COMPANION_SHARE: f64 = 0.5;
/// Starts are used for this long, because players move and build. A search that found none is repeated as often.
const STARTS_LIFETIME_TICKS: Ticks = 400;
/// A search whose starts have all proved useless is repeated after this long.
const SURVEY_PAUSE_TICKS: Ticks = 40;
/// New starts are looked for when the player has moved this far.
const MAX_DRIFT_BLOCKS: f64 = 16.0;

#[derive(Debug)]
pub struct Front {
    pub player: Prey,
    /// The index of the party's first front, which finds the starts for all.
    pub leader: usize,
    /// The player's share of the current wave.
    pub quota: u32,
    /// The zombies of the current wave that have been released at the player.
    pub released: u32,
    /// The greatest strength that the player's horde has had in the current wave. The boss bar is full at this.
    pub peak: u32,
    /// The last thing that the player has been told.
    pub told: Option<AnnouncementKind>,
    /// Whether the latest survey for the player's party found a start. This is `None` until one has ended.
    pub outlook: Option<Result<(), NoStart>>,
    survey: Option<Survey>,
    found: Option<Found>,
}

/// This is the result of a survey.
#[derive(Debug)]
struct Found {
    starts: Result<Vec<Start>, NoStart>,
    centre: Vec3,
    when: Tick,
}

impl Front {
    fn new(player: Prey) -> Self {
        Self {
            player,
            leader: 0,
            quota: 0,
            released: 0,
            peak: 0,
            told: None,
            outlook: None,
            survey: None,
            found: None,
        }
    }

    pub fn has_start(&self) -> bool {
        self.outlook == Some(Ok(()))
    }

    /// Returns the number of zombies that wait to be released at the player.
    pub fn reserve(&self) -> u32 {
        if self.has_start() { self.quota.saturating_sub(self.released) } else { 0 }
    }

    /// Returns the starts of the latest survey, unless they are too old to be trusted.
    pub fn starts(&mut self, now: Tick) -> Option<&mut Vec<Start>> {
        let found = self.found.as_mut().filter(|found| now.abs_diff(found.when) < STARTS_LIFETIME_TICKS)?;
        found.starts.as_mut().ok()
    }

    fn needs_survey(&self, has_reserve: bool, now: Tick) -> bool {
        let Some(found) = &self.found else { return true };
        let age = now.abs_diff(found.when);
        let has_moved = (found.centre - self.player.at).length() > MAX_DRIFT_BLOCKS;
        let is_outdated = age >= STARTS_LIFETIME_TICKS || (has_moved && age >= SURVEY_PAUSE_TICKS);
        match &found.starts {
            Ok(starts) => has_reserve && (is_outdated || (starts.is_empty() && age >= SURVEY_PAUSE_TICKS)),
            Err(_) => is_outdated,
        }
    }

    fn look_for_starts(&mut self, has_reserve: bool, around: &mut Surroundings<'_>) {
        let now = around.land.now;
        let ranges = Ranges::of(around.zone);
        let at = self.player.at;
        self.survey.take_if(|survey| survey.centre.flat_distance(at) > ranges.farthest);
        if self.survey.is_none() && self.needs_survey(has_reserve, now) {
            self.survey = Some(Survey::around(at, ranges));
        }
        let Some(survey) = &mut self.survey else { return };
        let Ok(starts) = survey.find_starts(around) else { return };
        // Finding no start proves nothing while the land round the player is still loading.
        if starts.is_ok() || !around.zone.is_loading(at) {
            self.found = Some(Found { starts, centre: survey.centre, when: now });
        }
        self.survey = None;
    }
}

#[derive(Debug, Default)]
pub struct Fronts {
    pub all: Vec<Front>,
    /// The share of the current wave that has been released. A player who joins, respawns or is numbered anew after a
    /// restart gets only the rest, so that none of these brings a wave twice.
    pub released_share: f32,
    /// The zombies of the current wave that were recalled from a player who has gone. They go to the next who comes.
    unclaimed: u32,
}

impl Fronts {
    /// Takes the players who may be hunted, and shares out a wave that has this size for a player alone.
    pub fn take<'a>(&mut self, players: impl Iterator<Item = &'a Prey> + Clone, wave_size: u32) {
        self.all.retain_mut(|front| {
            let Some(player) = players.clone().find(|player| player.id == front.player.id) else {
                return false;
            };
            front.player = *player;
            true
        });
        let known_count = self.all.len();
        for player in players {
            if self.get(player.id).is_none() {
                self.all.push(Front::new(*player));
            }
        }
        self.form_parties(wave_size);

        for front in &mut self.all[known_count..] {
            let missed = (front.quota as f32 * self.released_share).round() as u32;
            let claimed = missed.min(self.unclaimed);
            self.unclaimed -= claimed;
            front.released = missed - claimed;
        }
    }

    fn form_parties(&mut self, wave_size: u32) {
        let mut leaders: Vec<usize> = Vec::new();
        for index in 0..self.all.len() {
            let at = self.all[index].player.at;
            let is_near = |&leader: &usize| {
                let other = self.all[leader].player.at;
                at.flat_distance(other) <= PARTY_RADIUS_BLOCKS
                    && (at.y - other.y).abs() <= PARTY_HEIGHT_BLOCKS
            };
            let leader = leaders.iter().copied().find(is_near).unwrap_or(index);
            if leader == index {
                leaders.push(index);
            }
            self.all[index].leader = leader;
        }
        for leader in leaders {
            let players = self.party(leader).count() as u32;
            let horde =
                (f64::from(wave_size) * (1.0 + COMPANION_SHARE * f64::from(players - 1))).round() as u32;
            let party = self.all.iter_mut().filter(|front| front.leader == leader);
            for (rank, front) in (0..).zip(party) {
                front.quota = horde / players + u32::from(rank < horde % players);
            }
        }
    }

    pub fn party(&self, leader: usize) -> impl Iterator<Item = &Front> {
        self.all.iter().filter(move |front| front.leader == leader)
    }

    pub fn get(&self, player: PreyId) -> Option<&Front> {
        self.all.iter().find(|front| front.player.id == player)
    }

    /// Returns a node of a start that has been found for this player's party.
    pub fn any_start(&self, player: PreyId) -> Option<Cell> {
        let found = self.all[self.get(player)?.leader].found.as_ref()?;
        found.starts.as_ref().ok()?.first()?.nodes.first().copied()
    }

    /// Lets each party look for starts if it needs them, and tells its players the outlook.
    pub fn survey(&mut self, around: &mut Surroundings<'_>) {
        for index in 0..self.all.len() {
            let leader = self.all[index].leader;
            if leader == index {
                let has_reserve = self.party(leader).any(|front| front.reserve() > 0);
                self.all[index].look_for_starts(has_reserve, around);
            } else {
                self.all[index].survey = None;
                self.all[index].found = None;
            }
            if let Some(found) = &self.all[leader].found {
                self.all[index].outlook = Some(found.starts.as_ref().map(|_| ()).map_err(|&reason| reason));
            }
        }
    }

    pub fn begin_wave(&mut self) {
        self.released_share = 0.0;
        self.unclaimed = 0;
        for front in &mut self.all {
            front.released = 0;
            front.peak = 0;
        }
    }

    pub fn note_released_share(&mut self) {
        let quota: u32 = self.all.iter().filter(|front| front.has_start()).map(|front| front.quota).sum();
        if quota > 0 {
            self.released_share = 1.0 - self.reserve() as f32 / quota as f32;
        }
    }

    /// Puts a zombie that was released at this player back into the reserve.
    pub fn take_back(&mut self, player: Option<PreyId>) {
        match self.all.iter_mut().find(|front| Some(front.player.id) == player) {
            Some(front) => front.released = front.released.saturating_sub(1),
            None => self.unclaimed += 1,
        }
    }

    pub fn reserve(&self) -> u32 {
        self.all.iter().map(Front::reserve).sum()
    }
}
