//! A zombie investigates one clue at a time: the position of a noise, or where it last sensed its prey.

use super::senses::{NavStatus, Senses};
use super::weather::open_sky_factor;
use crate::contract::{Body, Tick, Ticks};
use crate::space::Vec3;

/// A zombie keeps to a clue for this long before a noise can give it another.
const COMMITMENT_TICKS: Ticks = 60;
/// A noise this near to the current clue does not replace it.
const SAME_CLUE_BLOCKS: f64 = 4.0;
/// A zombie gives up a clue after this long without a path to it.
const NO_PATH_TIMEOUT_TICKS: Ticks = 120;
/// A zombie gives up a clue after this long without progress along its path.
const NO_PROGRESS_TIMEOUT_TICKS: Ticks = 200;
/// A zombie ignores noises this near to a clue that it could not reach, for this long.
const IGNORE_RADIUS_BLOCKS: f64 = 16.0;
const IGNORE_NOISE_TICKS: Ticks = 1200;

#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub at: Vec3,
    /// The goal of the field that the zombie follows, which is at or near `at`.
    pub spot: Vec3,
    taken: Tick,
    /// The tick on which the zombie arrived or gave up, and began to search.
    pub search_began: Option<Tick>,
    /// Whether the zombie could not get there. If so, `at` is where the zombie stopped.
    pub abandoned: bool,
    /// Whether the clue is where the zombie lost its prey.
    pub is_last_sighting: bool,
}

impl Clue {
    fn is_binding_at(&self, tick: Tick) -> bool {
        tick < self.taken + COMMITMENT_TICKS
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Investigation {
    pub clue: Option<Clue>,
    last_progress: Tick,
    /// The time spent without a path. It carries over from one clue to the next, or else footsteps on a floor overhead
    /// would hold the zombie for ever.
    blocked_ticks: Ticks,
    /// The position of a clue that could not be reached, and the tick until which noises near it are ignored.
    unreachable: Option<(Vec3, Tick)>,
}

impl Investigation {
    pub fn note_progress(&mut self, now: Tick) {
        self.last_progress = now;
    }

    pub fn take_clue(&mut self, at: Vec3, senses: &mut Senses<'_>) {
        let spot = senses.blackboard.spots.snap(at, senses.mirror.terrain(), senses.now);
        let is_approaching = self.clue.is_some_and(|clue| clue.search_began.is_none());
        if !is_approaching {
            self.last_progress = senses.now;
            self.blocked_ticks = 0;
        }
        self.clue = Some(Clue {
            at,
            spot,
            taken: senses.now,
            search_began: None,
            abandoned: false,
            is_last_sighting: false,
        });
    }

    /// Takes the position at which the zombie last sensed its prey as its clue.
    pub fn take_last_sighting(&mut self, at: Vec3, senses: &mut Senses<'_>) {
        self.take_clue(at, senses);
        if let Some(clue) = &mut self.clue {
            clue.is_last_sighting = true;
        }
    }

    /// Takes a clue from a noise made after the tick `since`, or else from `group_noise`, which another member heard.
    /// Returns the position of a noise that the zombie heard itself.
    pub fn listen(
        &mut self,
        ear: Vec3,
        since: Tick,
        group_noise: Option<Vec3>,
        senses: &mut Senses<'_>,
    ) -> Option<Vec3> {
        let now = senses.now;
        if !senses.options.sound_enabled || self.clue.is_some_and(|clue| clue.is_binding_at(now)) {
            return None;
        }
        // The zombie did not listen while it kept to its clue, so it catches up on the noises of that time.
        let since = match self.clue {
            Some(clue) if clue.is_binding_at(since) => clue.taken,
            _ => since,
        };
        let is_worth_visiting = |at: Vec3| !self.ignores_noise_at(at, now);
        let weather_factor = open_sky_factor(senses.weather, senses.options);
        let heard = senses.blackboard.noises.loudest(ear, since, weather_factor, is_worth_visiting);
        let at = heard.or(group_noise.filter(|&at| is_worth_visiting(at)))?;
        let is_news =
            self.clue.is_none_or(|clue| clue.abandoned || (clue.at - at).length() > SAME_CLUE_BLOCKS);
        if is_news {
            self.take_clue(at, senses);
        }
        heard
    }

    fn ignores_noise_at(&self, at: Vec3, now: Tick) -> bool {
        let Some((centre, until)) = self.unreachable else { return false };
        now < until && (at - centre).length() <= IGNORE_RADIUS_BLOCKS
    }

    /// Notes whether the zombie has reached its clue, has failed to, or has searched for long enough.
    pub fn follow_up(&mut self, body: &Body, status: &NavStatus, since: Tick, senses: &Senses<'_>) {
        let Some(clue) = &mut self.clue else { return };
        let now = senses.now;
        if let Some(search_began) = clue.search_began {
            if now >= search_began + senses.options.target_search_ticks as Ticks {
                self.clue = None;
            }
            return;
        }

        if status.path_cost.is_some() {
            self.blocked_ticks = 0;
        } else if status.no_way || self.last_progress < since {
            self.blocked_ticks += now.since(since.max(clue.taken));
        }
        let has_reached = |at: Vec3| (at - body.at).length() <= senses.options.sound_arrive_distance;
        let has_timed_out = self.blocked_ticks >= NO_PATH_TIMEOUT_TICKS
            || now >= self.last_progress + NO_PROGRESS_TIMEOUT_TICKS;
        if has_reached(clue.at) || has_reached(clue.spot) {
            clue.search_began = Some(now);
        } else if has_timed_out {
            // A zombie with a path was only held up by the crowd, so it may try again.
            if status.path_cost.is_none() {
                self.unreachable = Some((clue.at, now + IGNORE_NOISE_TICKS));
            }
            *clue = Clue { at: body.at, search_began: Some(now), abandoned: true, ..*clue };
        }
    }
}
