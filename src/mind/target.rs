//! A target is a zombie's memory of its prey: where they were last sensed, and how much of a threat they are.

use std::ops::RangeInclusive;

use super::group::Sighting;
use super::senses::{NavStatus, Senses};
use crate::contract::{Body, Prey, PreyId, Tick, Ticks};
use crate::space::Vec3;

/// Prey has this threat at the distance at which it is noticed. The built-in mind begins a hunt at this threat.
const NOTICED_THREAT: f64 = 0.4;
/// Prey that is about to be lost has this threat. The built-in mind ends a hunt below this threat.
const FADING_THREAT: f64 = 0.2;
/// Prey that has just gone out of sight has this threat, so memory keeps a hunt going but never starts one.
const REMEMBERED_THREAT: f64 = 0.39;
/// A zombie tracks its prey to this many times the distance of noticing them. There the threat is [`FADING_THREAT`].
const TRACKING_RANGE_FACTOR: f64 = (1.0 - FADING_THREAT) / (1.0 - NOTICED_THREAT);
/// A threat is worked out again after 250 to 300 ms.
const THREAT_CACHE_TICKS: RangeInclusive<Ticks> = 5..=6;
/// Checks of sight are at least this far apart, however often a zombie thinks.
const MIN_SIGHT_PERIOD_TICKS: Ticks = 5;
/// Prey that has hurt a zombie is the greatest possible threat to it for this long.
const GRUDGE_TICKS: Ticks = 100;
/// A zombie finds unseen prey by going to where they were last seen, if they are still this near to there.
const SAME_POSITION_BLOCKS: f64 = 3.0;
/// Prey can flee this fast between two checks of sight, by sprinting and jumping.
const MAX_PREY_BLOCKS_PER_TICK: f64 = 0.4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Target {
    pub prey: PreyId,
    pub seen_at: Vec3,
    pub last_seen: Tick,
    /// The last tick on which the prey was sensed or the hunt made progress. Memory fades from then on.
    pub renewed: Tick,
    /// Whether the latest checks found the prey.
    pub sensed: bool,
    pub threat: f64,
    grudge_ends: Tick,
    /// The time for which the zombie has had no path to the prey.
    pub blocked_ticks: Ticks,
    /// The spot that stands in for `seen_at`.
    pub spot: Option<Vec3>,
    /// Whether the target has yet to get its first update.
    is_new: bool,
    sight_due: Tick,
    threat_due: Tick,
}

/// Returns the threat of prey at a distance. It falls from 1 at no distance to [`NOTICED_THREAT`] at `range`.
pub fn threat_at(distance: f64, range: f64) -> f64 {
    (1.0 - (1.0 - NOTICED_THREAT) * distance / range.max(1e-6)).max(FADING_THREAT)
}

impl Target {
    pub fn new(prey: PreyId, seen_at: Vec3, last_seen: Tick) -> Self {
        Self {
            prey,
            seen_at,
            last_seen,
            renewed: last_seen,
            sensed: true,
            threat: NOTICED_THREAT,
            is_new: true,
            ..Self::default()
        }
    }

    /// Makes a target of prey whose position the zombie knows without sensing them.
    pub fn known(prey: &Prey, now: Tick) -> Self {
        Self { threat: 1.0, ..Self::new(prey.id, prey.at, now) }
    }

    /// Makes a target of prey that has just hurt the zombie.
    pub fn provoker(prey: &Prey, now: Tick) -> Self {
        Self { grudge_ends: now + GRUDGE_TICKS, ..Self::known(prey, now) }
    }

    /// Returns whether the prey has hurt the zombie recently.
    pub fn has_grudge(&self, now: Tick) -> bool {
        now < self.grudge_ends
    }

    fn note_sighting(&mut self, at: Vec3, when: Tick) {
        self.seen_at = at;
        self.last_seen = when;
        self.renewed = self.renewed.max(when);
        self.spot = None;
    }

    /// Adopts the group's sighting, looks for the prey if that sighting is not recent enough, and works out the threat.
    /// Returns whether the zombie sensed the prey itself.
    pub fn update(
        &mut self,
        body: &Body,
        status: &NavStatus,
        prey: &Prey,
        group_sighting: Option<Sighting>,
        senses: &mut Senses<'_>,
    ) -> bool {
        let now = senses.now;
        let sight_period = status.interval.max(MIN_SIGHT_PERIOD_TICKS);
        let is_new = std::mem::take(&mut self.is_new);
        let newer_sighting = group_sighting.filter(|sighting| sighting.when > self.last_seen);
        if let Some(sighting) = newer_sighting {
            self.note_sighting(sighting.at, sighting.when);
        }

        let needs_first_look = is_new && self.last_seen < now;
        let is_look_due = now >= self.sight_due.max(self.last_seen + sight_period);
        let mut saw_prey = false;
        if needs_first_look || is_look_due {
            self.sight_due = now + sight_period;
            saw_prey = senses.still_senses(body, prey, TRACKING_RANGE_FACTOR);
        }
        if saw_prey {
            self.note_sighting(prey.at, now);
        }

        let sensed = is_new || now <= self.last_seen + 2 * sight_period;
        if sensed != self.sensed || now >= self.threat_due {
            self.sensed = sensed;
            self.threat_due = now + senses.blackboard.rng.u64(THREAT_CACHE_TICKS);
            senses.blackboard.counts.threats += 1;
            let is_alarmed = is_new || newer_sighting.is_some();
            self.threat = self.current_threat(body, prey, is_alarmed, senses);
        }
        saw_prey
    }

    fn current_threat(&self, body: &Body, prey: &Prey, is_alarmed: bool, senses: &Senses<'_>) -> f64 {
        if self.has_grudge(senses.now) {
            return 1.0;
        }
        if !self.sensed {
            let memory_ticks = f64::from(senses.options.target_memory_ticks.max(1));
            let memory_share = self.memory_ticks_left(senses) as f64 / memory_ticks;
            return FADING_THREAT + (REMEMBERED_THREAT - FADING_THREAT) * memory_share;
        }
        let threat = threat_at((self.seen_at - body.at).length(), senses.notice_range(prey));
        // A zombie follows its group's alarm even if it stands too far back to have noticed the prey itself.
        if is_alarmed { threat.max(NOTICED_THREAT) } else { threat }
    }

    fn memory_ticks_left(&self, senses: &Senses<'_>) -> Ticks {
        (self.renewed + senses.options.target_memory_ticks as Ticks).since(senses.now)
    }

    pub fn is_forgotten(&self, senses: &Senses<'_>) -> bool {
        self.memory_ticks_left(senses) == 0
    }

    /// Returns whether the prey is about where the zombie believes them to be. If so, following the prey's own field
    /// tells the zombie nothing that it should not know.
    pub fn is_where_expected(&self, prey: &Prey, now: Tick) -> bool {
        let unchecked_ticks = if self.sensed { now.since(self.last_seen) } else { 0 };
        (prey.at - self.seen_at).length()
            <= SAME_POSITION_BLOCKS + MAX_PREY_BLOCKS_PER_TICK * unchecked_ticks as f64
    }
}
