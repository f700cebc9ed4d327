//! Sight and hearing.

use crate::config::Options;
use crate::contract::{Body, Noise, Prey, PreyId, Tick};
use crate::space::{CellBox, Vec3};
use crate::terrain::Mirror;

const MOST_NOISES: usize = 64;

/// The noises that can still be heard, each with the tick on which it ends.
#[derive(Default)]
pub struct Noises(Vec<(Noise, Tick)>);

impl Noises {
    pub fn take(&mut self, noises: &[Noise], now: Tick) {
        self.0.retain(|&(_, until)| now < until);
        self.0.extend(noises.iter().map(|&noise| (noise, now + Tick::from(noise.ticks))));
        self.0.drain(..self.0.len().saturating_sub(MOST_NOISES));
    }

    /// The newest noise that carries this far.
    pub fn heard_at(&self, ear: Vec3) -> Option<Vec3> {
        self.0
            .iter()
            .rev()
            .find(|(noise, _)| (noise.at - ear).length() <= noise.radius)
            .map(|(noise, _)| noise.at)
    }
}

pub struct Senses<'a> {
    pub options: &'a Options,
    pub now: Tick,
    /// Everyone who may be hunted, in the order of their ids.
    pub prey: &'a [Prey],
    pub noises: &'a Noises,
    pub mirror: &'a mut Mirror,
}

impl<'a> Senses<'a> {
    pub fn find(&self, id: PreyId) -> Option<&'a Prey> {
        self.prey.binary_search_by_key(&id, |prey| prey.id).ok().map(|index| &self.prey[index])
    }

    pub fn sees(&mut self, body: &Body, prey: &Prey) -> bool {
        if (prey.at - body.at).length() >= self.options.target_detect_radius {
            return false;
        }
        let seen =
            !self.options.require_line_of_sight || self.mirror.terrain().sees(body.eyes(), prey.eyes());
        if !seen {
            // What hides it may only be terrain that has not been asked for.
            self.mirror.need(CellBox::spanning(body.eyes().cell(), prey.eyes().cell()));
        }
        seen
    }

    /// The nearest prey in sight.
    pub fn scan(&mut self, body: &Body) -> Option<&'a Prey> {
        let distance = |prey: &Prey| (prey.at - body.at).length();
        let mut nearest: Option<&Prey> = None;
        for prey in self.prey {
            if nearest.is_none_or(|other| distance(prey) < distance(other)) && self.sees(body, prey) {
                nearest = Some(prey);
            }
        }
        nearest
    }
}
