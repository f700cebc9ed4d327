//! The return: on safe footing, out of the sun, out of sight if it can be, and clear of those who have just come back.

use super::land::Chunk;
use super::record::{OffscreenHunter, TravelGoal};
use super::register;
use super::travel::Travel;
use super::zone::KEPT;
use crate::contract::{Packed, Prey, Return, Ticks};
use crate::space::{Cell, CellBox, Vec3, cells_along};
use crate::terrain::{Terrain, WHOLE};

/// Farther off than this, a zombie that appears is too small to be noticed.
const SIGHT: f64 = 96.0;
/// Farther off than this a recruit may be seen to appear. The game's own spawns may from 24 blocks on.
const RECRUIT_SIGHT: f64 = 48.0;
/// The cosine of half the widest field of view: 75 degrees to either side.
const VIEW: f64 = 0.26;
/// Each costs the server the loading of a mob.
const RETURNS_A_TICK: usize = 8;
/// Ticks in which a zombie has walked off the place of its return.
pub const VACATED: Ticks = 12;
/// Ticks for which a record that cannot return where it is goes elsewhere.
const WITHDRAWAL: u32 = 60;
/// Ticks for which a record tries to get out of sight: these, and so many for each block of the return range.
/// That is time to walk a quarter of the way round a player.
const PATIENCE: f64 = 200.0;
const PATIENCE_A_BLOCK: f64 = 14.0;
/// The far edge is the return range, give or take these blocks.
const EDGE: f64 = 2.0;
/// The effort of a line of sight.
const RAY: u32 = 4;

/// Whether the point is near enough and in front of the player. He may be looking up or down.
fn is_in_view(player: &Prey, at: Vec3) -> bool {
    let way = at - player.at;
    way.length() <= SIGHT && (way.flat().unit().dot(facing(player)) > VIEW || way.unit().y.abs() > 0.7)
}

fn facing(player: &Prey) -> Vec3 {
    let (sin, cos) = f64::from(player.yaw).to_radians().sin_cos();
    Vec3::new(-sin, 0.0, cos)
}

/// The direction round a player to the nearer edge of his view, and outward from nearer than `radius`.
fn flank(player: &Prey, at: Vec3, radius: f64) -> Vec3 {
    let out = (at - player.at).flat().unit();
    let round = Vec3::new(-out.z, 0.0, out.x);
    let round = if round.dot(facing(player)) > 0.0 { round * -1.0 } else { round };
    if at.flat_distance(player.at) < radius { (round + out).unit() } else { round }
}

/// Only whole blocks hide a body. Fences and bars do not.
fn is_screened(terrain: &Terrain, from: Vec3, to: Vec3) -> bool {
    cells_along(from, to)
        .map(|cell| terrain.block(cell))
        .any(|block| block.low == 0 && block.high == WHOLE && block.broad)
}

impl Travel<'_> {
    /// Returns a record that stands in range, or sends it elsewhere. True if it must not move in this update.
    pub(super) fn try_return(&mut self, record: &mut OffscreenHunter, quarry: Option<&Prey>) -> bool {
        let (node, zone) = (record.node, self.zone);
        record.watched.take_if(|_| zone.has_lost_sight_of(node.foot()));
        // The game would remove one that is too far from every player and hunts none.
        if !zone.is_in_return_range(node.foot(), record.thwarted || record.watched.is_some())
            || !(quarry.is_some() || zone.has_player_within(node.foot(), KEPT))
        {
            return false;
        }
        if !self.spend(1) || !self.land.survey(CellBox::around(node, 2, 5).sections()) {
            return true;
        }
        if self.land.chunk(node) == Chunk::Unloaded {
            return false;
        }
        let Some(at) = self.land.safe_footing(node, record.size) else { return false };
        if self.lights.would_burn(record, at) != Some(false) {
            return true;
        }
        let roaming = matches!(record.intention, TravelGoal::Roam(_));
        // It does not come on unseen past whatever guards its prey.
        if let Some(player) = zone.players().find(|player| (player.at - at).length() < zone.clearance()) {
            if !roaming {
                record.stray(Some(player.at), WITHDRAWAL, self.rng);
            }
            return false;
        }
        let Some(witness) = self.witness(at, record.size.1, self.shyness(record)) else { return true };
        if let Some(witness) = witness {
            record.watched.get_or_insert(0);
            if !roaming {
                self.evade(record, &witness);
            }
            return false;
        }
        let Some(lit) = self.lights.is_too_bright(record, at) else { return true };
        if lit {
            // A recruit has passed darker ground on its way in, and turns back until it is there.
            let from = quarry.filter(|_| record.is_recruit()).map(|prey| prey.at);
            if !roaming || from.is_some() {
                record.stray(from, WITHDRAWAL, self.rng);
            }
            return false;
        }
        if self.returns.len() < RETURNS_A_TICK && !self.recent.contains_key(&node) {
            self.recent.insert(node, self.land.now);
            let generation = register::next(record.mob.generation, self.land.now, self.rng);
            record.returning = Some(generation);
            let kind = if record.is_recruit() { self.options.draw_mob(self.rng) } else { "" }.to_owned();
            self.returns.push(Return { mob: Packed { generation, ..record.mob.clone() }, at, kind });
        }
        true
    }

    /// The distance within which it will not be seen to appear: any at first, then the far edge, and at last none.
    fn shyness(&self, record: &OffscreenHunter) -> f64 {
        let range = self.zone.return_range();
        match record.watched.unwrap_or(0) / (PATIENCE + PATIENCE_A_BLOCK * range) as u32 {
            0 if record.is_recruit() && range > RECRUIT_SIGHT => RECRUIT_SIGHT,
            0 => f64::INFINITY,
            1 => range - EDGE,
            _ => 0.0,
        }
    }

    fn evade(&mut self, record: &mut OffscreenHunter, witness: &Prey) {
        if self.shyness(record).is_finite() {
            record.stray(Some(witness.at), WITHDRAWAL, self.rng);
        } else {
            record.roam(flank(witness, record.at(), self.zone.return_range() + EDGE), WITHDRAWAL);
        }
    }

    /// Once it is known, a player nearer than `within` who would see a body appear.
    fn witness(&mut self, at: Vec3, height: f64, within: f64) -> Option<Option<Prey>> {
        let players = self.zone.players().filter(|player| (player.at - at).length() < within);
        for player in players.filter(|player| is_in_view(player, at)) {
            for point in [at.raised(height), at.raised(0.2)] {
                let mut last = None;
                let sections = cells_along(player.eyes(), point).map(Cell::section);
                let sections = sections.filter(|&section| last.replace(section) != Some(section));
                (self.spend(RAY) && self.land.survey(sections)).then_some(())?;
                if !is_screened(self.land.terrain(), player.eyes(), point) {
                    return Some(Some(*player));
                }
            }
        }
        Some(None)
    }
}
