//! An off-screen hunter returns to the world on safe footing, out of the sun, out of sight if possible, and not on top
//! of a zombie that has just returned.

use super::hunter::{OffscreenHunter, TravelGoal};
use super::land::Chunk;
use super::register;
use super::sight::{self, facing, is_in_view};
use super::travel::Travel;
use super::zone::NO_DESPAWN_RANGE_BLOCKS;
use crate::contract::{Packed, Prey, Return, Ticks};
use crate::space::{CellBox, Vec3};

/// Returns are limited because the server has to load a mob for each.
const MAX_RETURNS_PER_TICK: usize = 8;
/// A zombie needs this long to walk off the node of its return.
pub const NODE_TAKEN_TICKS: Ticks = 12;
/// A hunter that cannot return where it is walks elsewhere for this long.
const WITHDRAW_TICKS: u32 = 60;
/// A hunter tries to get out of sight for the base time, plus a time for each block of the return range. That is enough
/// to walk a quarter of a circle round a player.
const HIDING_BASE_TICKS: f64 = 200.0;
const HIDING_TICKS_PER_BLOCK: f64 = 14.0;
/// The edge of the return range extends this far inwards and outwards.
const EDGE_MARGIN_BLOCKS: f64 = 2.0;
/// Finding out whether one player sees a body takes this much of [`Travel::EFFORT_PER_TICK`].
const SIGHT_EFFORT: u32 = 6;

/// This is what an attempt to return means for the rest of a hunter's update.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AfterAttempt {
    /// The hunter stays where it is, because its return has been ordered or it waits for something.
    Stay,
    TravelOn,
}

/// This says whether a player would see a zombie appear.
enum Visibility {
    /// The terrain has not arrived, or this tick's effort is used up.
    Unknown,
    Hidden,
    SeenBy(Prey),
}

/// Returns the direction that leads round a player to the nearer edge of their view. Inside `radius` it also leads
/// outwards.
fn heading_out_of_view(player: &Prey, at: Vec3, radius: f64) -> Vec3 {
    let outwards = (at - player.at).flat().unit();
    let tangent = Vec3::new(-outwards.z, 0.0, outwards.x);
    let round = if tangent.dot(facing(player)) > 0.0 { tangent * -1.0 } else { tangent };
    if at.flat_distance(player.at) < radius { (round + outwards).unit() } else { round }
}

impl Travel<'_> {
    /// Orders the return of a hunter that stands in the return range, or sends it elsewhere if it cannot return there.
    pub(super) fn try_return(&mut self, hunter: &mut OffscreenHunter, prey: Option<&Prey>) -> AfterAttempt {
        let node = hunter.node;
        if hunter.watched_ticks.is_some() && self.zone.is_far_from_all_players(node.foot()) {
            hunter.watched_ticks = None;
        }
        let cannot_come_nearer = hunter.is_blocked || hunter.watched_ticks.is_some();
        if !self.zone.is_in_return_range(node.foot(), cannot_come_nearer) {
            return AfterAttempt::TravelOn;
        }
        let would_despawn =
            prey.is_none() && !self.zone.has_player_within(node.foot(), NO_DESPAWN_RANGE_BLOCKS);
        if would_despawn {
            return AfterAttempt::TravelOn;
        }
        if !self.spend_effort(1) {
            return AfterAttempt::Stay;
        }
        if !self.land.request(CellBox::around(node, 2, 5).sections()) {
            return AfterAttempt::Stay;
        }
        if self.land.chunk(node) == Chunk::Unloaded {
            return AfterAttempt::TravelOn;
        }
        match self.land.safe_footing(node, hunter.size) {
            Some(at) => self.try_return_at(hunter, at),
            None => AfterAttempt::TravelOn,
        }
    }

    /// Orders a return onto safe footing, unless sunlight, a player or a lamp prevents it.
    fn try_return_at(&mut self, hunter: &mut OffscreenHunter, at: Vec3) -> AfterAttempt {
        if self.lights.would_burn(hunter, at) != Some(false) {
            return AfterAttempt::Stay;
        }
        let zone = self.zone;
        let is_roaming = matches!(hunter.goal, TravelGoal::Roam(_));
        // A hunter must not slip unseen past whatever defends a player.
        if let Some(player) =
            zone.players().find(|player| (player.at - at).length() < zone.min_return_distance())
        {
            if !is_roaming {
                hunter.roam_at_random(Some(player.at), WITHDRAW_TICKS, self.rng);
            }
            return AfterAttempt::TravelOn;
        }

        match self.visibility(at, hunter.height(), self.hiding_range(hunter)) {
            Visibility::Unknown => return AfterAttempt::Stay,
            Visibility::SeenBy(witness) => {
                hunter.watched_ticks.get_or_insert(0);
                if !is_roaming {
                    self.evade(hunter, &witness);
                }
                return AfterAttempt::TravelOn;
            }
            Visibility::Hidden => {}
        }

        let Some(is_too_bright) = self.lights.is_too_bright(hunter, at) else { return AfterAttempt::Stay };
        if is_too_bright {
            if !is_roaming {
                hunter.roam_at_random(None, WITHDRAW_TICKS, self.rng);
            }
            return AfterAttempt::TravelOn;
        }

        if self.returns.len() < MAX_RETURNS_PER_TICK && !self.recent_returns.contains_key(&hunter.node) {
            self.order_return(hunter, at);
        }
        AfterAttempt::Stay
    }

    fn order_return(&mut self, hunter: &mut OffscreenHunter, at: Vec3) {
        self.recent_returns.insert(hunter.node, self.land.now);
        let generation = register::next_generation(hunter.mob.generation, self.land.now, self.rng);
        hunter.returning = Some(generation);
        self.returns.push(Return { mob: Packed { generation, ..hunter.mob.clone() }, at });
    }

    /// Returns the distance within which no player may see the hunter appear. At first it is unlimited. If the hunter
    /// cannot hide in time, it shrinks to the edge of the return range, and at last to nothing.
    fn hiding_range(&self, hunter: &OffscreenHunter) -> f64 {
        let return_range = self.zone.return_range();
        let phase_ticks = (HIDING_BASE_TICKS + HIDING_TICKS_PER_BLOCK * return_range) as u32;
        let phase = hunter.watched_ticks.unwrap_or(0) / phase_ticks;
        match phase {
            0 => f64::INFINITY,
            1 => return_range - EDGE_MARGIN_BLOCKS,
            _ => 0.0,
        }
    }

    /// Sends a hunter away from a player who would see it, or round that player if no distance would be enough.
    fn evade(&mut self, hunter: &mut OffscreenHunter, witness: &Prey) {
        if self.hiding_range(hunter).is_finite() {
            hunter.roam_at_random(Some(witness.at), WITHDRAW_TICKS, self.rng);
        } else {
            let heading =
                heading_out_of_view(witness, hunter.at(), self.zone.return_range() + EDGE_MARGIN_BLOCKS);
            hunter.set_goal(TravelGoal::Roam(heading), WITHDRAW_TICKS);
        }
    }

    /// Looks for a player within `range` who would see the head or the feet of a body that appears at `at`.
    fn visibility(&mut self, at: Vec3, height: f64, range: f64) -> Visibility {
        let near_players = self.zone.players().filter(|player| (player.at - at).length() < range);
        for player in near_players.filter(|player| is_in_view(player, at)) {
            if !self.spend_effort(SIGHT_EFFORT) {
                return Visibility::Unknown;
            }
            match sight::sees(player, at, height, &mut self.land) {
                None => return Visibility::Unknown,
                Some(true) => return Visibility::SeenBy(*player),
                Some(false) => {}
            }
        }
        Visibility::Hidden
    }
}
