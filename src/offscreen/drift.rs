//! Travel where no chunk is loaded, by dead reckoning.
//!
//! Nothing is known of that land, so a record that has crossed it is trusted with little. It comes onto loaded
//! land only at the very edge and from outside, never where chunks have loaded around it, and walks from there.

use super::land::Chunk;
use super::record::OffscreenHunter;
use super::travel::Travel;
use crate::space::{Cell, CellBox, Vec3};
use crate::terrain::Block;

/// Height that a record may have gained or lost: this much, and this share of the way that it has drifted.
const SLOPE: (f64, f64) = (2.0, 0.25);
/// The most blocks that a record moves along the edge before it tries again, after a failed landing and
/// after one that led nowhere.
const SIDESTEP: (f64, f64) = (6.0, 48.0);
/// Leaves and snow are this soft, and are no roof.
const SOFT: f32 = 0.2;
/// Updates that a record waits before it lands. In that time the mirror asks again about the chunk behind it,
/// which may have been loaded since the host last answered.
const MOORING: u8 = 22;
/// Blocks of void that it looks across for ground: the diagonal of a chunk.
const INLAND: u8 = 24;
/// The effort of looking through a column.
const COLUMN: u32 = 16;

/// What a column holds for a record.
enum LandingSite {
    Awaited,
    /// No block at all.
    Void,
    Barred,
    Footing(Cell),
}

fn same_chunk(a: Cell, b: Cell) -> bool {
    (a.x >> 4, a.z >> 4) == (b.x >> 4, b.z >> 4)
}

impl Travel<'_> {
    pub(super) fn chunk_at(&mut self, at: Vec3) -> Chunk {
        if self.zone.is_within_horizon(at) {
            self.land.chunk(at.cell())
        } else {
            self.land.far_chunk(at.cell())
        }
    }

    pub(super) fn drift(&mut self, record: &mut OffscreenHunter, at: Vec3, goal: Vec3) {
        let moored = std::mem::take(&mut record.moored);
        match self.chunk_at(at) {
            Chunk::Awaited => return,
            Chunk::Loaded => return self.fall_back(record, at),
            Chunk::Unloaded => {}
        }
        let heading = (goal - at).flat().unit();
        // A block at a time, so that it enters a chunk at its edge.
        while record.credit > 0.0 {
            let (at, stride) = (record.at(), record.credit.min(1.0));
            let next = at + heading * stride;
            match if same_chunk(at.cell(), next.cell()) { Chunk::Unloaded } else { self.chunk_at(next) } {
                Chunk::Awaited => return,
                Chunk::Loaded => {
                    record.moored = moored;
                    return self.come_ashore(record, next, heading);
                }
                Chunk::Unloaded => (record.adrift, record.credit) = (Some(next), record.credit - stride),
            }
        }
    }

    /// Chunks have loaded around it, and it may be inside walls. It goes back the way that it came.
    fn fall_back(&mut self, record: &mut OffscreenHunter, at: Vec3) {
        let way = (record.node.foot() - at).flat();
        if way.length() > 8.0 {
            record.adrift = Some(at + way.unit() * 8.0);
        } else if !record.is_recruit() || record.crossing.is_some() {
            record.adrift = None;
        } else {
            // Everything is loaded out to where the recruit was raised, so it starts there.
            match self.shore(record, record.node) {
                LandingSite::Awaited => {}
                LandingSite::Footing(node) => (record.node, record.adrift) = (node, None),
                LandingSite::Void | LandingSite::Barred => record.lifetime = 0,
            }
        }
    }

    fn come_ashore(&mut self, record: &mut OffscreenHunter, edge: Vec3, heading: Vec3) {
        if self.zone.is_loading(edge) {
            record.moored = 0;
            return;
        }
        if (1..MOORING).contains(&record.moored) {
            record.moored += 1;
            return;
        }
        for inland in 0..INLAND {
            match self.shore(record, (edge + heading * f64::from(inland)).cell()) {
                LandingSite::Awaited => return,
                LandingSite::Void => {}
                LandingSite::Barred => break,
                LandingSite::Footing(_) if record.moored == 0 => {
                    record.moored = 1;
                    return;
                }
                LandingSite::Footing(node) => {
                    (record.moored, record.climbed) = (0, 0.0);
                    record.crossing = record.adrift.take().map(|from| (from, record.node));
                    record.node = node;
                    return;
                }
            }
        }
        record.adrift = Some(self.beside(record.at() - heading, heading, SIDESTEP.0));
        (record.credit, record.moored) = (-SIDESTEP.0 / 2.0, 0);
        record.climbed += SIDESTEP.0 / 2.0;
    }

    /// Its landing led nowhere. It tries another place on the edge, and a recruit is given up.
    pub(super) fn put_out_again(&mut self, record: &mut OffscreenHunter, goal: Vec3) {
        if record.is_recruit() {
            record.lifetime = 0;
        } else if let Some((from, node)) = record.crossing {
            record.adrift = Some(self.beside(from, (goal - from).flat().unit(), SIDESTEP.1));
            (record.node, record.thwarted) = (node, false);
        }
    }

    fn beside(&mut self, at: Vec3, heading: Vec3, most: f64) -> Vec3 {
        at + Vec3::new(-heading.z, 0.0, heading.x) * ((self.rng.f64() * 2.0 - 1.0) * most)
    }

    /// Footing under the open sky. Under a roof that cannot be broken, as in the Nether, the nearest in height.
    fn shore(&mut self, record: &OffscreenHunter, column: Cell) -> LandingSite {
        let (min_y, max_y) = self.land.terrain().heights();
        let at = |y| Cell { y, ..column };
        if !(self.spend(COLUMN) && self.land.survey(CellBox::spanning(at(min_y), at(max_y)).sections())) {
            return LandingSite::Awaited;
        }
        let (terrain, left) = (self.land.terrain(), record.node);
        if !terrain.is_known(at(min_y)) {
            return LandingSite::Barred;
        }
        let is_soft = |block: &Block| block.core && (0.0..=SOFT).contains(&block.traits.hardness);
        let mut top = None;
        terrain.walk_column(at(min_y), (max_y - min_y + 1) as usize, |heights, block| {
            if block.is_ground() && !is_soft(block) {
                top = Some((min_y + heights.end as i32 - 1, block.core && block.traits.hardness < 0.0));
            }
        });
        let Some((top, unbreakable)) = top else { return LandingSite::Void };
        let drifted = column.foot().flat_distance(left.foot());
        // A recruit starts at its prey's height, however far that is from the surface.
        let rise = if record.is_recruit() {
            i32::MAX
        } else {
            (SLOPE.0 + SLOPE.1 * drifted + record.climbed) as i32
        };
        let (lowest, highest) = if unbreakable && top > left.y { (min_y, top - 1) } else { (top, top + 3) };
        let heights = lowest.max(left.y.saturating_sub(rise))..=highest.min(left.y.saturating_add(rise));
        let footings = heights.map(at).filter(|&node| self.land.safe_footing(node, record.size).is_some());
        footings.min_by_key(|node| node.y.abs_diff(left.y)).map_or(LandingSite::Barred, LandingSite::Footing)
    }
}
