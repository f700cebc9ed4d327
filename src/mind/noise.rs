//! The noises that can be heard are kept here, in a fixed amount of memory.

use arrayvec::ArrayVec;

use super::weather::is_sheltered;
use crate::contract::{Noise, NoiseKind, PreyId, Tick, Ticks};
use crate::space::Vec3;
use crate::terrain::Mirror;

/// Each kind of noise has its own limit, so that machines cannot crowd out a player, and players cannot crowd out a
/// decoy.
const MAX_NOISES_PER_KIND: usize = 48;
/// Noises of the same kind, maker and loudness are merged if they are this near to each other.
const MERGE_DISTANCE_BLOCKS: f64 = 3.0;
/// A noise that ends later counts as louder, by a block for each tick, up to this many.
const MAX_RECENCY_BONUS_TICKS: Ticks = 60;

#[derive(Clone, Copy, Debug)]
struct KeptNoise {
    at: Vec3,
    /// The radius in clear weather. Only [`KeptNoise::range_left_at`] applies the weather.
    radius: f64,
    until: Tick,
    /// The player whom the noise gives away.
    suspect: Option<PreyId>,
    /// Whether a roof keeps the weather off the noise. This is `None` until the terrain has arrived.
    sheltered: Option<bool>,
}

impl KeptNoise {
    /// Returns how far the noise carries beyond `ear`, or `None` if it has not been audible there after the tick
    /// `since`.
    fn range_left_at(&self, ear: Vec3, since: Tick, weather_factor: f64) -> Option<f64> {
        let factor = if self.sheltered == Some(true) { 1.0 } else { weather_factor };
        let range = self.radius * factor;
        let offset = self.at - ear;
        let is_audible = self.until > since && range > 0.0 && offset.dot(offset) <= range * range;
        if is_audible { Some(range - offset.length()) } else { None }
    }

    fn merges_with(&self, other: &Self) -> bool {
        self.radius == other.radius
            && self.suspect == other.suspect
            && (self.at - other.at).length() <= MERGE_DISTANCE_BLOCKS
    }
}

/// There is one list for each [`NoiseKind`].
#[derive(Default)]
pub struct Noises([ArrayVec<KeptNoise, MAX_NOISES_PER_KIND>; 4]);

impl Noises {
    pub fn add(&mut self, noise: &Noise, suspect: Option<PreyId>, now: Tick) {
        let list = &mut self.0[noise.kind as usize];
        let until = now + Ticks::from(noise.ticks);
        let new = KeptNoise { at: noise.at, radius: noise.radius, until, suspect, sheltered: None };
        if let Some(old) = list.iter_mut().find(|old| old.merges_with(&new)) {
            *old = KeptNoise { until: old.until.max(new.until), ..new };
            return;
        }
        if !list.is_full() {
            list.push(new);
            return;
        }
        // A noise that has ended is replaced first, and then the faintest.
        let importance = |noise: &KeptNoise| (now < noise.until, noise.radius as u32, noise.until);
        let least_important = list.iter_mut().min_by_key(|old| importance(old));
        if let Some(old) = least_important
            && (noise.kind != NoiseKind::World || importance(old) <= importance(&new))
        {
            *old = new;
        }
    }

    pub fn forget_ended_by(&mut self, tick: Tick) {
        for list in &mut self.0 {
            list.retain(|noise| noise.until > tick);
        }
    }

    /// Looks for a roof over each new noise, or over every noise if `recheck_all` is set.
    pub fn look_for_roofs(&mut self, recheck_all: bool, mirror: &mut Mirror, now: Tick) {
        for noise in self.0.iter_mut().flatten() {
            let was_known = noise.sheltered.is_some();
            if was_known && !recheck_all {
                continue;
            }
            let Some(sheltered) = is_sheltered(noise.at, mirror) else { continue };
            noise.sheltered = Some(sheltered);
            // The noise was wrongly damped until the terrain arrived, so some zombies have missed it.
            if sheltered && !was_known {
                noise.until = noise.until.max(now + 1);
            }
        }
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(ArrayVec::len).sum()
    }

    /// Returns the position of the noise that is loudest at `ear`, among those of the most attractive kind. Every noise
    /// that was audible after the tick `since` counts, so a zombie hears a short noise however seldom it listens.
    pub fn loudest(
        &self,
        ear: Vec3,
        since: Tick,
        weather_factor: f64,
        is_worth_visiting: impl Fn(Vec3) -> bool,
    ) -> Option<Vec3> {
        let loudness = |noise: &KeptNoise| {
            let range_left = noise.range_left_at(ear, since, weather_factor)?;
            // Later noises are preferred, because a player's latest footsteps say where they are.
            Some(range_left + noise.until.min(since + MAX_RECENCY_BONUS_TICKS).0 as f64)
        };
        self.0.iter().rev().find_map(|list| {
            list.iter()
                .filter_map(|noise| Some((noise.at, loudness(noise)?)))
                .filter(|&(at, _)| is_worth_visiting(at))
                .max_by(|(_, a), (_, b)| a.total_cmp(b))
                .map(|(at, _)| at)
        })
    }

    /// Lists the noises that give a player away and were audible at `ear` after the tick `since`. Each item holds the
    /// player, the position of the noise, and the tick on which it ends.
    pub fn heard_players(
        &self,
        ear: Vec3,
        since: Tick,
        weather_factor: f64,
    ) -> impl Iterator<Item = (PreyId, Vec3, Tick)> {
        self.0[NoiseKind::Player as usize]
            .iter()
            .filter(move |noise| noise.range_left_at(ear, since, weather_factor).is_some())
            .filter_map(|noise| Some((noise.suspect?, noise.at, noise.until)))
    }
}
