//! Where no chunk is loaded, an off-screen hunter drifts: it goes in a straight line, whatever the terrain may be.
//!
//! Nothing is known of that terrain, so the position of a hunter that has crossed it cannot be trusted. The hunter
//! lands only on the very edge of the loaded land and from outside, never where chunks have loaded around it, and walks
//! on from there.

use super::hunter::OffscreenHunter;
use super::land::Chunk;
use super::travel::Travel;
use crate::space::{Cell, CellBox, Vec3};

/// A hunter may land this much higher or lower than it left, plus this share of the distance that it has drifted.
const BASE_HEIGHT_CHANGE_BLOCKS: f64 = 2.0;
const MAX_SLOPE: f64 = 0.25;
/// After a failed landing, a hunter shifts along the edge by at most this distance before it tries again.
const FAILED_LANDING_SHIFT_BLOCKS: f64 = 6.0;
/// After a landing that led nowhere, a hunter shifts along the edge by at most this distance.
const DEAD_END_SHIFT_BLOCKS: f64 = 48.0;
/// A hunter that chunks have loaded around goes back this far in each update.
const FALL_BACK_BLOCKS: f64 = 8.0;
/// A hunter waits for this many updates before it lands. In that time the mirror asks again about the chunk behind the
/// hunter, which may have been loaded since the host last answered.
const LANDING_WAIT_UPDATES: u8 = 22;
/// A hunter looks this far across the void for ground. This is the diagonal of a chunk.
const MAX_VOID_BLOCKS: u8 = 24;
/// Looking through one column takes this much of [`Travel::EFFORT_PER_TICK`].
const COLUMN_EFFORT: u32 = 16;

/// This is what a column offers to a hunter that wants to land there.
enum LandingSite {
    /// The terrain has not arrived, or this tick's effort is used up.
    Awaited,
    /// The column has no block at all.
    Void,
    /// The column has no safe footing that the hunter could have reached.
    Barred,
    Footing(Cell),
}

fn same_chunk(a: Cell, b: Cell) -> bool {
    (a.x >> 4, a.z >> 4) == (b.x >> 4, b.z >> 4)
}

impl Travel<'_> {
    pub(super) fn chunk_at(&mut self, at: Vec3) -> Chunk {
        if self.zone.may_be_loaded(at) { self.land.chunk(at.cell()) } else { self.land.far_chunk(at.cell()) }
    }

    pub(super) fn drift(&mut self, hunter: &mut OffscreenHunter, at: Vec3, goal: Vec3) {
        // The wait for a landing starts over unless the hunter is still at the edge.
        let updates_at_edge = std::mem::take(&mut hunter.updates_at_edge);
        match self.chunk_at(at) {
            Chunk::Awaited => return,
            Chunk::Loaded => return self.fall_back(hunter, at),
            Chunk::Unloaded => {}
        }
        let heading = (goal - at).flat().unit();
        // The hunter goes one block at a time, so that it enters a chunk at the edge.
        while hunter.blocks_to_walk > 0.0 {
            let at = hunter.at();
            let stride = hunter.blocks_to_walk.min(1.0);
            let next = at + heading * stride;
            let chunk =
                if same_chunk(at.cell(), next.cell()) { Chunk::Unloaded } else { self.chunk_at(next) };
            match chunk {
                Chunk::Awaited => return,
                Chunk::Loaded => {
                    hunter.updates_at_edge = updates_at_edge;
                    self.try_landing(hunter, next, heading);
                    return;
                }
                Chunk::Unloaded => {
                    hunter.adrift = Some(next);
                    hunter.blocks_to_walk -= stride;
                }
            }
        }
    }

    /// Sends a hunter back towards its last node, because chunks have loaded around it and it may be inside walls.
    fn fall_back(&mut self, hunter: &mut OffscreenHunter, at: Vec3) {
        let to_node = (hunter.node.foot() - at).flat();
        if to_node.length() > FALL_BACK_BLOCKS {
            hunter.adrift = Some(at + to_node.unit() * FALL_BACK_BLOCKS);
        } else {
            hunter.adrift = None;
        }
    }

    fn try_landing(&mut self, hunter: &mut OffscreenHunter, edge: Vec3, heading: Vec3) {
        if self.zone.is_loading(edge) {
            hunter.updates_at_edge = 0;
            return;
        }
        if (1..LANDING_WAIT_UPDATES).contains(&hunter.updates_at_edge) {
            hunter.updates_at_edge += 1;
            return;
        }
        for inland in 0..MAX_VOID_BLOCKS {
            match self.landing_site(hunter, (edge + heading * f64::from(inland)).cell()) {
                LandingSite::Awaited => return,
                LandingSite::Void => {}
                LandingSite::Barred => break,
                LandingSite::Footing(_) if hunter.updates_at_edge == 0 => {
                    hunter.updates_at_edge = 1;
                    return;
                }
                LandingSite::Footing(node) => {
                    hunter.updates_at_edge = 0;
                    hunter.extra_height_change = 0.0;
                    hunter.crossing = hunter.adrift.take().map(|from| (from, hunter.node));
                    hunter.node = node;
                    return;
                }
            }
        }
        hunter.adrift =
            Some(self.shift_sideways(hunter.at() - heading, heading, FAILED_LANDING_SHIFT_BLOCKS));
        let mean_shift = FAILED_LANDING_SHIFT_BLOCKS / 2.0;
        hunter.blocks_to_walk = -mean_shift;
        hunter.extra_height_change += mean_shift;
        hunter.updates_at_edge = 0;
    }

    /// Takes back a landing that led nowhere, so that the hunter tries another part of the edge.
    pub(super) fn undo_landing(&mut self, hunter: &mut OffscreenHunter, goal: Vec3) {
        if let Some((from, node)) = hunter.crossing {
            hunter.adrift =
                Some(self.shift_sideways(from, (goal - from).flat().unit(), DEAD_END_SHIFT_BLOCKS));
            hunter.node = node;
            hunter.is_blocked = false;
        }
    }

    /// Returns a random point to the left or the right of `at`.
    fn shift_sideways(&mut self, at: Vec3, heading: Vec3, max_blocks: f64) -> Vec3 {
        at + Vec3::new(-heading.z, 0.0, heading.x) * ((self.rng.f64() * 2.0 - 1.0) * max_blocks)
    }

    /// Looks in a column for footing under the open sky. Under an unbreakable roof, as in the Nether, it takes the
    /// footing that is nearest to the height at which the hunter left.
    fn landing_site(&mut self, hunter: &OffscreenHunter, column: Cell) -> LandingSite {
        let (min_y, max_y) = self.land.terrain().heights();
        let at = |y| Cell { y, ..column };
        if !self.spend_effort(COLUMN_EFFORT) {
            return LandingSite::Awaited;
        }
        if !self.land.request(CellBox::spanning(at(min_y), at(max_y)).sections()) {
            return LandingSite::Awaited;
        }
        let terrain = self.land.terrain();
        if !terrain.is_known(at(min_y)) {
            return LandingSite::Barred;
        }

        let mut top = None;
        terrain.walk_column(at(min_y), (max_y - min_y + 1) as usize, |heights, block| {
            if block.is_ground() && !block.is_soft() {
                let is_unbreakable = block.core && block.traits.hardness < 0.0;
                top = Some((min_y + heights.end as i32 - 1, is_unbreakable));
            }
        });
        let Some((top_y, is_unbreakable)) = top else { return LandingSite::Void };

        let last_y = hunter.node.y;
        let max_change = max_height_change(hunter, column);
        let is_under_roof = is_unbreakable && top_y > last_y;
        let (lowest, highest) = if is_under_roof { (min_y, top_y - 1) } else { (top_y, top_y + 3) };
        let heights =
            lowest.max(last_y.saturating_sub(max_change))..=highest.min(last_y.saturating_add(max_change));
        let footings = heights.map(at).filter(|&node| self.land.safe_footing(node, hunter.size).is_some());
        footings.min_by_key(|node| node.y.abs_diff(last_y)).map_or(LandingSite::Barred, LandingSite::Footing)
    }
}

/// Returns how many blocks above or below its last node a hunter may land in this column.
fn max_height_change(hunter: &OffscreenHunter, column: Cell) -> i32 {
    let drifted_blocks = column.foot().flat_distance(hunter.node.foot());
    (BASE_HEIGHT_CHANGE_BLOCKS + MAX_SLOPE * drifted_blocks + hunter.extra_height_change) as i32
}
