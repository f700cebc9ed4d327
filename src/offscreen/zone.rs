//! The zone tracks the players and two ranges around them. Hunters are uploaded outside the present range, and return
//! inside the smaller return range.

use crate::config::Options;
use crate::contract::{Observation, Prey, PreyId, Tick, Ticks};
use crate::space::Vec3;

/// The return range ends this far inside the present range, so that a hunter does not keep leaving and returning.
const RANGE_GAP_BLOCKS: f64 = 8.0;
/// The game spawns no mob nearer to a player than this.
const MIN_SPAWN_DISTANCE_BLOCKS: f64 = 24.0;
/// The game removes a mob that is 128 blocks from every player, in three dimensions. This range leaves the player room
/// to move.
pub const NO_DESPAWN_RANGE_BLOCKS: f64 = 120.0;
const CHUNK_BLOCKS: f64 = 16.0;
/// The greatest view distance is 32 chunks, and the game keeps a ring of 3 more loaded.
const MAX_LOADED_RANGE_BLOCKS: f64 = 35.0 * CHUNK_BLOCKS;
/// A player who moves farther than this in one step has teleported.
const TELEPORT_DISTANCE_BLOCKS: f64 = 32.0;
/// The chunks around a player who has joined or teleported may still be loading for this long.
const CHUNK_LOADING_TICKS: Ticks = 200;

#[derive(Clone, Copy, Debug)]
struct Player {
    body: Prey,
    huntable: bool,
    /// The tick on which the player joined or last teleported.
    arrived: Tick,
}

#[derive(Debug, Default)]
pub struct Zone {
    players: Vec<Player>,
    previous_players: Vec<Player>,
    simulated_range: f64,
    present_range: f64,
    return_range: f64,
    now: Tick,
}

/// Returns whether `b` is within `range` of `a` along both x and z, at any height.
pub fn in_square(a: Vec3, b: Vec3, range: f64) -> bool {
    (a.x - b.x).abs() <= range && (a.z - b.z).abs() <= range
}

fn flat_distance_squared(a: Vec3, b: Vec3) -> f64 {
    let offset = (a - b).flat();
    offset.dot(offset)
}

impl Zone {
    pub fn take(&mut self, seen: &Observation, options: &Options) {
        self.now = seen.tick;
        // A player may be at the edge of their chunk. Half a chunk is left for the hunter to be uploaded in.
        self.simulated_range =
            f64::from(seen.level.simulation_distance.max(2)) * CHUNK_BLOCKS - CHUNK_BLOCKS / 2.0;
        self.present_range = options.present_range.min(self.simulated_range);
        self.return_range = options.return_range.min(self.present_range - RANGE_GAP_BLOCKS);

        std::mem::swap(&mut self.players, &mut self.previous_players);
        self.players.clear();
        for (index, &body) in seen.prey.iter().filter(|prey| prey.is_player()).enumerate() {
            let has_stayed = |old: &&Player| {
                old.body.id == body.id && in_square(old.body.at, body.at, TELEPORT_DISTANCE_BLOCKS)
            };
            // A player usually has the same index as in the previous step, which saves a search.
            let at_same_index = self.previous_players.get(index).filter(has_stayed);
            let previous = at_same_index.or_else(|| self.previous_players.iter().find(has_stayed));
            let arrived = previous.map_or(self.now, |old| old.arrived);
            self.players.push(Player { body, huntable: false, arrived });
        }
    }

    /// Notes which players may be hunted. `prey` must be sorted by id.
    pub fn note_huntable(&mut self, prey: &[Prey]) {
        for player in &mut self.players {
            player.huntable = prey.binary_search_by_key(&player.body.id, |prey| prey.id).is_ok();
        }
    }

    /// Returns how far from a player, along x and z, the server is sure to run mobs.
    pub fn simulated_range(&self) -> f64 {
        self.simulated_range
    }

    pub fn present_range(&self) -> f64 {
        self.present_range
    }

    pub fn return_range(&self) -> f64 {
        self.return_range
    }

    /// Returns the least distance from a player at which a hunter may appear.
    pub fn min_return_distance(&self) -> f64 {
        MIN_SPAWN_DISTANCE_BLOCKS.min(self.return_range / 2.0)
    }

    pub fn players(&self) -> impl Iterator<Item = &Prey> + Clone {
        self.players.iter().map(|player| &player.body)
    }

    pub fn huntable(&self) -> impl Iterator<Item = &Prey> + Clone {
        self.players.iter().filter(|player| player.huntable).map(|player| &player.body)
    }

    /// Returns whether a position is within the present range of any player.
    pub fn is_present(&self, at: Vec3) -> bool {
        self.players().any(|player| in_square(at, player.at, self.present_range))
    }

    /// Returns whether any player is within `distance`, measured in three dimensions.
    pub fn has_player_within(&self, at: Vec3, distance: f64) -> bool {
        self.players().any(|player| (player.at - at).length() <= distance)
    }

    /// Returns whether a position is farther from every player than a hunter goes to get out of sight.
    pub fn is_far_from_all_players(&self, at: Vec3) -> bool {
        !self.players().any(|player| in_square(at, player.at, self.present_range + 2.0 * RANGE_GAP_BLOCKS))
    }

    /// Returns whether a hunter at `at` is near enough to a player to return.
    ///
    /// A hunter far above or below a player first walks on until the game would not despawn it, or until it is almost
    /// straight above or below them. A hunter that cannot come nearer may return wherever it would not be uploaded
    /// again.
    pub fn is_in_return_range(&self, at: Vec3, cannot_come_nearer: bool) -> bool {
        self.players().any(|player| {
            if cannot_come_nearer && in_square(at, player.at, self.present_range - RANGE_GAP_BLOCKS / 2.0) {
                return true;
            }
            let flat_squared = flat_distance_squared(at, player.at);
            let is_in_flat_range = flat_squared <= self.return_range * self.return_range;
            if !is_in_flat_range {
                return false;
            }
            let would_be_kept = (at - player.at).length() <= self.return_range.max(NO_DESPAWN_RANGE_BLOCKS);
            let is_above_or_below = flat_squared <= MIN_SPAWN_DISTANCE_BLOCKS * MIN_SPAWN_DISTANCE_BLOCKS;
            would_be_kept || is_above_or_below
        })
    }

    /// Returns whether a player is near enough to keep the chunk at `at` loaded.
    pub fn may_be_loaded(&self, at: Vec3) -> bool {
        self.players().any(|player| in_square(at, player.at, MAX_LOADED_RANGE_BLOCKS))
    }

    /// Returns whether chunks may still be loading near `at`, so that the edge of the loaded land is not final.
    pub fn is_loading(&self, at: Vec3) -> bool {
        self.players.iter().any(|player| {
            let has_just_arrived = (player.arrived..player.arrived + CHUNK_LOADING_TICKS).contains(&self.now);
            has_just_arrived && in_square(at, player.body.at, MAX_LOADED_RANGE_BLOCKS)
        })
    }

    /// Returns the preferred player if they are within `range`, and otherwise the nearest huntable player who is.
    pub fn choose_prey(&self, at: Vec3, preferred: PreyId, range: f64) -> Option<&Prey> {
        let distance_squared = |prey: &Prey| flat_distance_squared(at, prey.at);
        let in_range = self.huntable().filter(|prey| distance_squared(prey) <= range * range);
        if let Some(prey) = in_range.clone().find(|prey| prey.id == preferred) {
            return Some(prey);
        }
        in_range.min_by(|a, b| distance_squared(a).total_cmp(&distance_squared(b)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::Level;

    fn zone(simulation_distance: u32, options: &Options) -> Zone {
        let mut zone = Zone::default();
        let level = Level { simulation_distance, ..Level::default() };
        zone.take(&Observation { level, prey: vec![Prey::default()], ..Observation::default() }, options);
        zone
    }

    #[test]
    fn the_present_zone_is_a_square_of_120_at_any_height() {
        let zone = zone(10, &Options::default());
        assert!(zone.is_present(Vec3::new(120.0, 300.0, -120.0)));
        assert!(!zone.is_present(Vec3::new(0.0, 0.0, 120.1)));
    }

    #[test]
    fn the_present_range_ends_inside_what_the_server_simulates() {
        let ranges = [2, 5, 8, 32].map(|chunks| zone(chunks, &Options::default()).present_range());
        assert_eq!(ranges, [24.0, 72.0, 120.0, 120.0]);
    }

    #[test]
    fn the_return_range_lies_inside_the_present_range() {
        let small_zone = zone(10, &Options { present_range: 24.0, ..Options::default() });
        assert!(small_zone.is_in_return_range(Vec3::new(16.0, 0.0, 0.0), false));
        assert!(!small_zone.is_in_return_range(Vec3::new(16.1, 0.0, 0.0), false));
        assert!(!small_zone.is_in_return_range(Vec3::new(23.0, 0.0, 0.0), true));
    }
}
