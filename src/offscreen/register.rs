//! The register holds the newest generation of every mob that has been handed over, so that a stale copy can be
//! recognised. It also holds the timers that each mob came back with.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::hunter::Timers;
use super::roster::Roster;
use crate::contract::{Generation, Identity, Tick};

/// The register keeps this many entries besides those of the off-screen hunters. The oldest are dropped first.
const MAX_ENTRIES: usize = 65_536;
/// The register may grow by this many more before it is trimmed, so that trimming is rare.
const SLACK_ENTRIES: usize = MAX_ENTRIES / 8;
/// The low bits of a generation are random, so that two histories that part at a crash never share a number.
const NONCE_BITS: u32 = 20;

#[derive(Debug, Default)]
pub struct Register(FxHashMap<Identity, Registration>);

#[derive(Clone, Copy, Debug, Default)]
pub struct Registration {
    pub generation: Generation,
    pub timers: Option<Timers>,
}

/// Returns a generation that is later than `previous`, even if the game's time has been rolled back.
pub fn next_generation(previous: Generation, now: Tick, rng: &mut Rng) -> Generation {
    let time = now.0.max((previous.0 >> NONCE_BITS) + 1);
    Generation(time.saturating_mul(1 << NONCE_BITS) | rng.u64(..1 << NONCE_BITS))
}

impl Register {
    /// Notes a copy of a mob. Returns false if a newer copy is known.
    pub fn admit(&mut self, identity: Identity, generation: Generation) -> bool {
        let newest = self.0.get(&identity).copied().unwrap_or_default().generation;
        if generation > newest {
            self.0.insert(identity, Registration { generation, timers: None });
        }
        generation >= newest
    }

    /// Keeps a mob's timers until a newer generation of that mob is admitted.
    pub fn keep_timers(&mut self, identity: Identity, timers: Timers) {
        self.0.entry(identity).and_modify(|entry| entry.timers = Some(timers));
    }

    pub fn timers(&self, identity: Identity) -> Option<Timers> {
        self.0.get(&identity)?.timers
    }

    /// Drops the oldest entries if there are too many, but never the entry of an off-screen hunter.
    pub fn trim(&mut self, roster: &Roster) {
        if self.0.len() <= roster.len() + MAX_ENTRIES + SLACK_ENTRIES {
            return;
        }
        let is_offscreen = |identity: Identity| roster.get(identity).is_some();
        let droppable = self.iter().filter(|&(identity, _)| !is_offscreen(identity));
        let mut generations: Vec<_> = droppable.map(|(_, entry)| entry.generation).collect();
        let excess = generations.len() - MAX_ENTRIES;
        let (_, &mut oldest_kept, _) = generations.select_nth_unstable(excess);
        self.0.retain(|&identity, entry| entry.generation >= oldest_kept || is_offscreen(identity));
    }

    pub fn iter(&self) -> impl Iterator<Item = (Identity, Registration)> {
        self.0.iter().map(|(&identity, &entry)| (identity, entry))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_generation_rises_even_when_time_has_gone_back() {
        let mut rng = Rng::with_seed(1);
        let late = next_generation(Generation(0), Tick(1_000_000), &mut rng);
        assert!(next_generation(late, Tick(5), &mut rng) > late);
        assert_ne!(next_generation(late, Tick(5), &mut rng), next_generation(late, Tick(5), &mut rng));
    }

    #[test]
    fn the_register_forgets_its_oldest_entries_first() {
        let mut register = Register::default();
        let who = |low| Identity { high: 0, low };
        for n in 1..=80_000 {
            register.admit(who(n), Generation(n));
        }
        register.trim(&Roster::default());
        assert_eq!(register.iter().count(), MAX_ENTRIES);
        assert!(register.admit(who(1), Generation(0)));
        assert!(!register.admit(who(80_000), Generation(0)));
    }
}
