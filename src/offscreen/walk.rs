//! Travel on loaded land, where a record takes only steps that its body could, and edits nothing.

use super::land::Chunk;
use super::record::{Intention, Record};
use super::travel::Travel;
use crate::field::graph::{CORNERS, SIDES};
use crate::field::moves::{Move, Step};
use crate::field::profile::Profile;
use crate::space::{Cell, Vec3, cells_along};
use crate::terrain::Block;

/// The least share of a step that must lead toward the goal.
const LEAST_GAIN: f64 = 0.3;
/// The most that a step may cost without a search, in level steps. Wading is 5, and magma 26.
const DEAREST: u32 = 8;
/// Ticks that a record waits for a search, and before it tries again where there was no way.
const PATIENCE: (u32, u32) = (18, 120);
/// The widest gap that may lie between a record and the end of the loaded land.
const GAP: f64 = 24.0;

impl Travel<'_> {
    pub(super) fn walk(&mut self, record: &mut Record, goal: Vec3) {
        let profile = self.land.profile(record.size.1);
        while record.credit >= 1.0 {
            let node = record.node;
            if self.chunk_at(node.foot()) == Chunk::Unloaded {
                record.adrift = Some(node.foot());
                return;
            }
            if !(self.spend(1) && self.land.survey_around(node)) {
                return;
            }
            let signed = self.follow_signpost(node, goal, &profile);
            let nearer = |cell: &Cell| cell.foot().flat_distance(goal) < node.foot().flat_distance(goal);
            if let Some(cell) = self.land.brink(node).find(nearer).filter(|_| signed.is_none()) {
                record.adrift = Some(cell.foot());
                return;
            }
            let Some(step) = signed.or_else(|| self.step_toward(node, goal, &profile)) else {
                return self.halt(record, goal, &profile);
            };
            record.credit -= f64::from(step.work.cost.min(DEAREST * u32::from(profile.strides.level)))
                / f64::from(profile.strides.level);
            (record.node, record.thwarted) = (step.to, false);
        }
    }

    fn follow_signpost(&mut self, node: Cell, goal: Vec3, profile: &Profile) -> Option<Step> {
        let how = self.detours.signpost(node, goal, profile)?;
        let step = self.land.pricer(profile).step(node, how);
        if step.is_none() {
            self.detours.take_down(node, goal, profile);
        }
        step
    }

    /// The straightest step that can be taken back again.
    fn step_toward(&self, node: Cell, goal: Vec3, profile: &Profile) -> Option<Step> {
        let distance = node.foot().flat_distance(goal);
        let mut ways: [(f64, usize); 8] = std::array::from_fn(|way| {
            let (dx, dz) = if way < 4 { SIDES[way] } else { CORNERS[way - 4] };
            let gain = distance - node.offset(dx, 0, dz).foot().flat_distance(goal);
            (gain / f64::from(dx * dx + dz * dz).sqrt(), way)
        });
        ways.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let steps = ways.into_iter().take_while(|&(gain, _)| gain >= LEAST_GAIN).map(|(_, way)| match way {
            0..4 => self.land.side_step(profile, node, way, 1),
            _ => self.land.pricer(profile).step(node, Move::Corner(way - 4)),
        });
        steps.flatten().find(|step| step.work.cost <= DEAREST * u32::from(profile.strides.level))
    }

    /// Where the loaded land ends, if only a drop and open air lie between. The ground may begin again out there.
    fn open_way_off(&mut self, node: Cell, goal: Vec3, profile: &Profile) -> Option<Vec3> {
        let end = node.foot() + (goal - node.foot()).flat().unit() * GAP;
        for cell in cells_along(node.middle(), end.raised(0.5)).skip(1) {
            if self.land.chunk(cell) == Chunk::Unloaded {
                return Some(cell.foot());
            }
            let mut room = (-1..profile.stature()).map(|y| self.land.terrain().block(cell.above(y)));
            room.all(Block::is_airy).then_some(())?;
        }
        None
    }

    fn halt(&mut self, record: &mut Record, goal: Vec3, profile: &Profile) {
        let (search, retry) = PATIENCE;
        record.credit = 0.0;
        if record.intention != Intention::Pursue {
            return record.stray(None, record.idle_timer, self.rng);
        }
        if let Some(beyond) = self.open_way_off(record.node, goal, profile) {
            record.adrift = Some(beyond);
            return;
        }
        if self.detours.seek(record.node, goal, profile) {
            return record.rest(search);
        }
        record.thwarted = true;
        record.rest(retry);
        if !self.zone.is_in_return_range(record.at(), true) {
            self.put_out_again(record, goal);
        }
    }
}
