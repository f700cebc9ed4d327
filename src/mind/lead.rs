//! A place worth a look: where a noise came from, or where prey was last sensed.

use super::senses::{NavStatus, Senses};
use super::weather::carry;
use crate::contract::{Body, Tick, Ticks};
use crate::space::Vec3;

/// Ticks for which a zombie keeps to a lead before a noise can give it another.
const COMMITMENT: Ticks = 60;
/// A noise this near to its lead is no news.
const SAME_LEAD: f64 = 4.0;
/// Ticks without a way, and without progress along one, after which it gives a lead up.
const PATIENCE: (Ticks, Ticks) = (120, 200);
/// Noises this near to a lead that it could not reach are ignored for this many ticks.
const BOREDOM: (f64, Ticks) = (16.0, 1200);

#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub at: Vec3,
    /// What its field leads to, which is at or near `at`.
    pub spot: Vec3,
    taken: Tick,
    /// When the search began.
    pub reached: Option<Tick>,
    /// It could not get there, and `at` is where it stopped.
    pub abandoned: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Investigation {
    pub lead: Option<Clue>,
    progressed: Tick,
    /// Ticks spent with no way. It runs on from one lead to the next, or footsteps overhead would hold it for ever.
    blocked_ticks: Ticks,
    bored: Option<(Vec3, Tick)>,
}

impl Investigation {
    pub fn note_progress(&mut self, now: Tick) {
        self.progressed = now;
    }

    pub fn take(&mut self, at: Vec3, senses: &mut Senses<'_>) {
        let spot = senses.blackboard.spots.snap(at, senses.mirror.terrain(), senses.now);
        if self.lead.is_none_or(|lead| lead.reached.is_some()) {
            (self.progressed, self.blocked_ticks) = (senses.now, 0);
        }
        self.lead = Some(Clue { at, spot, taken: senses.now, reached: None, abandoned: false });
    }

    /// Follows up a noise made after the tick `since`, or one that its group has `told` of. Returns one that it heard.
    pub fn listen(
        &mut self,
        ear: Vec3,
        since: Tick,
        told: Option<Vec3>,
        senses: &mut Senses<'_>,
    ) -> Option<Vec3> {
        let now = senses.now;
        if !senses.options.sound_enabled || self.lead.is_some_and(|lead| now < lead.taken + COMMITMENT) {
            return None;
        }
        // What it did not listen to while it kept to its lead is not lost.
        let since = self.lead.filter(|lead| since < lead.taken + COMMITMENT).map_or(since, |lead| lead.taken);
        let worth = |at: Vec3| {
            self.bored.is_none_or(|(place, until)| now >= until || (at - place).length() > BOREDOM.0)
        };
        let heard =
            senses.blackboard.noises.loudest(ear, since, carry(senses.weather, senses.options), worth);
        let at = heard.or(told.filter(|&at| worth(at)))?;
        if self.lead.is_none_or(|lead| lead.abandoned || (lead.at - at).length() > SAME_LEAD) {
            self.take(at, senses);
        }
        heard
    }

    /// Notes that it has reached its lead, has failed to, or has searched long enough.
    pub fn follow_up(&mut self, body: &Body, status: &NavStatus, since: Tick, senses: &Senses<'_>) {
        let (Some(lead), now, options) = (&mut self.lead, senses.now, senses.options) else { return };
        if let Some(reached) = lead.reached {
            self.lead.take_if(|_| now >= reached + options.target_search_ticks as Ticks);
            return;
        }
        if status.routed {
            self.blocked_ticks = 0;
        } else if status.no_way || self.progressed < since {
            self.blocked_ticks += now.since(since.max(lead.taken));
        }
        if [lead.at, lead.spot].iter().any(|&at| (at - body.at).length() <= options.sound_arrive_distance) {
            lead.reached = Some(now);
        } else if self.blocked_ticks >= PATIENCE.0 || now >= self.progressed + PATIENCE.1 {
            // One that was only held up by the crowd is not put off the place.
            if !status.routed {
                self.bored = Some((lead.at, now + BOREDOM.1));
            }
            *lead = Clue { at: body.at, reached: Some(now), abandoned: true, ..*lead };
        }
    }
}
