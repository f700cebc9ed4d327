//! The return: on safe footing, out of everybody's sight, and clear of those who have just come back.

use rustc_hash::FxHashMap;

use super::land::Chunk;
use super::record::{Intention, Record};
use super::register;
use super::travel::Travel;
use crate::contract::{Packed, Prey, Return, Tick};
use crate::space::{Cell, CellBox, Vec3, cells_along};
use crate::terrain::{Terrain, WHOLE};

/// Farther off than this, a zombie that appears is too small to be noticed.
const SIGHT: f64 = 96.0;
/// The cosine of half the widest field of view: 75 degrees to either side.
const VIEW: f64 = 0.26;
/// Each costs the server the loading of a mob.
const RETURNS_A_TICK: usize = 8;
/// Ticks in which a zombie has walked off the place of its return.
const VACATED: Tick = 12;
/// Ticks for which a record that cannot return where it is goes elsewhere.
const WITHDRAWAL: u32 = 60;
/// The effort of a line of sight.
const RAY: u32 = 4;

/// Where zombies have just returned, and when.
#[derive(Debug, Default)]
pub struct Doorsteps(FxHashMap<Cell, Tick>);

impl Doorsteps {
    pub fn sweep(&mut self, now: Tick) {
        self.0.retain(|_, used| now.abs_diff(*used) < VACATED);
    }
}

/// Whether the point is near enough and in front of the player. He may be looking up or down.
fn is_in_view(player: &Prey, at: Vec3) -> bool {
    let (way, (sin, cos)) = (at - player.at, f64::from(player.yaw).to_radians().sin_cos());
    way.length() <= SIGHT
        && (way.flat().unit().dot(Vec3::new(-sin, 0.0, cos)) > VIEW || way.unit().y.abs() > 0.7)
}

/// Only whole blocks hide a body. Fences and bars do not.
fn is_screened(terrain: &Terrain, from: Vec3, to: Vec3) -> bool {
    cells_along(from, to)
        .map(|cell| terrain.block(cell))
        .any(|block| block.low == 0 && block.high == WHOLE && block.broad)
}

impl Travel<'_> {
    /// Returns a record that stands in range, or sends it elsewhere. True if it must not move in this update.
    pub(super) fn come_home(&mut self, record: &mut Record) -> bool {
        let node = record.node;
        if !self.zone.is_in_return_range(node.foot(), record.thwarted) {
            return false;
        }
        if !self.spend(1) || !self.land.survey(CellBox::around(node, 2, 5).sections()) {
            return true;
        }
        if self.land.chunk(node) == Chunk::Unloaded {
            return false;
        }
        let Some(at) = self.land.safe_footing(node, record.size) else { return false };
        let Some(witness) = self.witness(at, record.size.1) else { return true };
        if let Some(witness) = witness {
            // It does not come on unseen past whatever guards its prey.
            if !matches!(record.intention, Intention::Roam(_)) {
                record.stray(Some(witness), WITHDRAWAL, self.rng);
            }
            return false;
        }
        if self.returns.len() < RETURNS_A_TICK && !self.doorsteps.0.contains_key(&node) {
            self.doorsteps.0.insert(node, self.land.now);
            let generation = register::next(record.mob.generation, self.land.now, self.rng);
            record.returning = Some(generation);
            let wild = record.crossing.is_some() || record.is_recruit();
            self.returns.push(Return { mob: Packed { generation, ..record.mob.clone() }, at, wild });
        }
        true
    }

    /// Once it is known, where a player is who is too near or would see a body appear.
    fn witness(&mut self, at: Vec3, height: f64) -> Option<Option<Vec3>> {
        let zone = self.zone;
        if let Some(player) = zone.players().find(|player| (player.at - at).length() < zone.clearance()) {
            return Some(Some(player.at));
        }
        for player in zone.players().filter(|player| is_in_view(player, at)) {
            for point in [at.raised(height), at.raised(0.2)] {
                let mut last = None;
                let sections = cells_along(player.eyes(), point).map(Cell::section);
                let sections = sections.filter(|&section| last.replace(section) != Some(section));
                (self.spend(RAY) && self.land.survey(sections)).then_some(())?;
                if !is_screened(self.land.terrain(), player.eyes(), point) {
                    return Some(Some(player.at));
                }
            }
        }
        Some(None)
    }
}
