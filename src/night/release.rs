//! A wave waits as a reserve, which is only a number. This is the one place where that number becomes zombies.

use std::f64::consts::{PI, TAU};

use rustc_hash::FxHashMap;

use super::clock::Progress;
use super::fronts::Fronts;
use super::placement::{self, Ranges, Start, Surroundings};
use super::raiders::{Raider, Raiders};
use crate::config::Options;
use crate::config::behaviour::Role;
use crate::contract::{Spawn, Tick};
use crate::offscreen::{NODE_TAKEN_TICKS, sight};
use crate::space::{Cell, Vec3};

/// Spawns are limited because the server has to create a mob for each.
const MAX_SPAWNS_PER_TICK: usize = 4;
/// A zombie may appear in plain view beyond this distance. The game's own spawns may do so from 24 blocks on.
const HIDING_RANGE_BLOCKS: f64 = 48.0;
/// These are added to the penalty of a start: for being in a player's view, and for lying opposite the wanted side.
const VIEW_PENALTY: f64 = 64.0;
const OPPOSITE_SIDE_PENALTY: f64 = 96.0;
/// The first wave has this share of the last one's zombies, but at least the number below.
const FIRST_WAVE_SHARE: f64 = 1.0 / 8.0;
const MIN_WAVE_SIZE: f64 = 3.0;
/// A server that is behind still gets this many raiders for each player, so that lag cannot cancel a night.
const RAIDERS_WHILE_BEHIND: usize = 3;

/// Returns the number of zombies that the current wave has for a player alone.
pub fn wave_size(progress: Progress, options: &Options) -> u32 {
    if progress.wave == 0 {
        return 0;
    }
    let last = f64::from(options.horde_night_size);
    if progress.is_last_wave() {
        return last as u32;
    }
    let first = (last * FIRST_WAVE_SHARE).max(MIN_WAVE_SIZE).min(last);
    let growth = f64::from(progress.wave - 1) / f64::from(progress.waves - 1);
    (first + (last - first) * growth) as u32
}

/// Returns how many more raiders may be spawned while the server is behind.
pub fn room_while_behind(fronts: &Fronts, attackers: usize) -> usize {
    let players = fronts.all.iter().filter(|front| front.has_start()).count();
    (players * RAIDERS_WHILE_BEHIND).saturating_sub(attackers)
}

/// This is what the current wave is made of, and how many more zombies the dimension has room for.
pub struct Wave<'a> {
    pub progress: Progress,
    pub day: u32,
    pub options: &'a Options,
    pub room: usize,
}

#[derive(Debug, Default)]
pub struct Release {
    /// The direction of the wave's first side, in radians. The other sides are spread evenly round the player.
    pub first_side: f64,
    /// The nodes at which zombies have just been spawned, each with the tick of the order.
    taken: FxHashMap<Cell, Tick>,
}

impl Release {
    /// Orders this tick's spawns. The player whose share of the wave lags most is served first.
    pub fn release(
        &mut self,
        wave: &Wave<'_>,
        fronts: &mut Fronts,
        raiders: &mut Raiders,
        around: &mut Surroundings<'_>,
    ) -> Vec<Spawn> {
        let now = around.land.now;
        self.taken.retain(|_, since| now.abs_diff(*since) < NODE_TAKEN_TICKS);
        let mut waiting: Vec<usize> =
            (0..fronts.all.len()).filter(|&index| fronts.all[index].reserve() > 0).collect();
        waiting.sort_by_key(|&index| fronts.all[index].released);

        let mut spawns = Vec::new();
        for index in waiting {
            if spawns.len() >= wave.room.min(MAX_SPAWNS_PER_TICK) {
                break;
            }
            let player = fronts.all[index].player;
            let leader = fronts.all[index].leader;
            let released: u32 = fronts.party(leader).map(|front| front.released).sum();
            let side =
                self.first_side + TAU * f64::from(released) / f64::from(wave.options.horde_night_sides);
            let Some(starts) = fronts.all[leader].starts(now) else { continue };
            let Some((home, at)) = self.take_place(starts, player.at, side, around) else { continue };

            let roles = &wave.options.behaviour.roles;
            let role = Role::draw(roles, wave.day, true, around.rng).map(|index| &roles[index]);
            let role_kind = role.and_then(|role| role.mob.as_deref());
            spawns.push(Spawn {
                ticket: raiders.order(Raider::new(player.id, wave.progress.wave, home, now)),
                at,
                kind: role_kind.unwrap_or_else(|| wave.options.draw_mob(around.rng)).to_owned(),
                role: role.map(|role| role.name.clone()).unwrap_or_default(),
                wave: wave.progress.wave,
                is_last_wave: wave.progress.is_last_wave(),
            });
            fronts.all[index].released += 1;
        }
        spawns
    }

    /// Takes a free node of the start that suits this side best. Returns the start's first node, and the position of
    /// the zombie's feet. A node that has stopped being lawful since the survey is forgotten.
    fn take_place(
        &mut self,
        starts: &mut Vec<Start>,
        player: Vec3,
        side: f64,
        around: &mut Surroundings<'_>,
    ) -> Option<(Cell, Vec3)> {
        let penalties: Option<Vec<f64>> =
            starts.iter().map(|start| penalty(start, player, side, around)).collect();
        let penalties = penalties?;
        let best = (0..starts.len()).min_by(|&a, &b| penalties[a].total_cmp(&penalties[b]))?;
        let nodes = &mut starts[best].nodes;
        let index = nodes.iter().position(|node| !self.taken.contains_key(node))?;
        let node = nodes[index];
        if !around.land.request_around(node) {
            return None;
        }
        let Some(at) = lawful_footing(node, player, around) else {
            nodes.remove(index);
            starts.retain(|start| !start.nodes.is_empty());
            return None;
        };
        self.taken.insert(node, around.land.now);
        Some((nodes[0], at))
    }
}

/// Returns how badly a start suits a zombie that should come from this side, or `None` until the terrain has arrived.
fn penalty(start: &Start, player: Vec3, side: f64, around: &mut Surroundings<'_>) -> Option<f64> {
    let at = start.nodes[0].foot();
    let offset = at - player;
    let angle = ((offset.z.atan2(offset.x) - side + PI).rem_euclid(TAU) - PI).abs();
    let mut is_seen = false;
    for witness in around.zone.players().filter(|witness| (witness.at - at).length() < HIDING_RANGE_BLOCKS) {
        is_seen |= sight::sees(witness, at, placement::BODY_SIZE_BLOCKS.1, &mut around.land)?;
    }
    let view_penalty = if is_seen { VIEW_PENALTY } else { 0.0 };
    Some(start.penalty + view_penalty + OPPOSITE_SIDE_PENALTY * angle / PI)
}

/// Checks the hard rules that can change from one tick to the next.
fn lawful_footing(node: Cell, player: Vec3, around: &Surroundings<'_>) -> Option<Vec3> {
    let at = placement::footing(node, &around.land, around.swims)?;
    let ranges = Ranges::of(around.zone);
    let is_too_near = around.zone.players().any(|other| (other.at - at).length() < ranges.nearest);
    let is_too_far = at.flat_distance(player) > ranges.farthest + placement::MAX_OVERSHOOT_BLOCKS;
    if is_too_near || is_too_far || around.land.terrain().is_protected(node) { None } else { Some(at) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waves_grow_from_a_few_zombies_to_the_full_size() {
        let sizes = |horde_night_size, waves| {
            let options = Options { horde_night_size, ..Options::default() };
            Vec::from_iter(
                (1..=waves).map(|wave| wave_size(Progress { wave, waves, ..Progress::default() }, &options)),
            )
        };
        assert_eq!(sizes(24, 5), [3, 8, 13, 18, 24]);
        assert_eq!(sizes(4, 3), [3, 3, 4]);
        assert_eq!(sizes(1, 2), [1, 1]);
        assert_eq!(sizes(24, 1), [24]);
    }
}
