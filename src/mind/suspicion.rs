//! A group that keeps hearing a player grows sure that the player is there.

use super::loudness::NOISE_DURATION_TICKS;
use crate::contract::{PreyId, Tick, Ticks};

/// This many ticks of silence undo one tick of noise.
const SILENT_TICKS_PER_NOISY_TICK: Ticks = 4;

#[derive(Clone, Copy, Debug)]
struct Suspect {
    player: PreyId,
    /// The time for which the player has been audible, less what their silences have undone.
    audible_ticks: Ticks,
    /// The tick on which the last counted noise ends.
    until: Tick,
}

impl Suspect {
    fn audible_ticks_at(&self, tick: Tick) -> Ticks {
        self.audible_ticks.saturating_sub(tick.since(self.until) / SILENT_TICKS_PER_NOISY_TICK)
    }
}

#[derive(Default)]
pub struct Suspicion(Vec<Suspect>);

impl Suspicion {
    /// Counts a player's noise that ends on the tick `until`. A noise counts once, however many members hear it.
    /// Returns true if the noise is new and the player has now been audible for `threshold_ticks`.
    pub fn count_noise(&mut self, player: PreyId, until: Tick, threshold_ticks: Ticks) -> bool {
        let suspect = self.find_or_add(player, until);
        let added_ticks = until.since(suspect.until).min(NOISE_DURATION_TICKS.into());
        if added_ticks == 0 {
            return false;
        }
        let earlier_ticks = suspect.audible_ticks_at(until - added_ticks);
        suspect.audible_ticks = (earlier_ticks + added_ticks).min(threshold_ticks);
        suspect.until = until;
        suspect.audible_ticks == threshold_ticks
    }

    /// Returns a player's entry. Adding an entry also drops the players whose noise has been undone by `tick`.
    fn find_or_add(&mut self, player: PreyId, tick: Tick) -> &mut Suspect {
        if let Some(index) = self.0.iter().position(|suspect| suspect.player == player) {
            return &mut self.0[index];
        }
        self.0.retain(|other| other.audible_ticks_at(tick) > 0);
        let index = self.0.len();
        self.0.push(Suspect { player, audible_ticks: 0, until: Tick(0) });
        &mut self.0[index]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the tick on which a group becomes sure, if so many players each make a noise once in `period` ticks.
    fn sure_after(period: usize, players: u32) -> Option<u64> {
        let mut suspicion = Suspicion::default();
        (0..100_000).step_by(period).find(|tick| {
            // Two members hear each noise.
            (0..2 * players).any(|n| suspicion.count_noise(PreyId(n / 2), Tick(tick + 40), 400))
        })
    }

    #[test]
    fn steady_noise_is_counted_once_and_rare_noise_is_forgotten() {
        assert_eq!(
            [8, 40, 100, 200].map(|period| sure_after(period, 1)),
            [Some(360), Some(360), Some(1500), None]
        );
    }

    #[test]
    fn many_noisy_players_do_not_cover_for_each_other() {
        assert_eq!(sure_after(8, 10), Some(360));
    }
}
