//! A site is a place in a column at which a zombie could appear: on the surface, or in a cave.

use super::{Later, Surroundings};
use crate::contract::Harm;
use crate::offscreen::Land;
use crate::space::{Aabb, Cell, CellBox, Vec3, cells_along};
use crate::terrain::{Block, Terrain};

/// A zombie of a horde night needs the width and the height of an adult.
pub const BODY_SIZE_BLOCKS: (f64, f64) = (0.6, 1.95);
/// Whoever has this many solid blocks in a row overhead is underground. The floors of a building are thinner.
const UNDERGROUND_COVER_BLOCKS: i32 = 5;
/// The surface of a column is looked for from this far above the surface at the player.
const MAX_RISE_BLOCKS: i32 = 48;
/// Caves are looked for this far above and below a player who is underground.
const CAVE_RANGE_BLOCKS: i32 = 24;
/// A site is on the player's level if it is at most this much higher or lower. Each further block has the penalty.
const SAME_LEVEL_BLOCKS: u32 = 6;
const LEVEL_PENALTY: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub node: Cell,
    pub penalty: f64,
    pub is_in_cave: bool,
    /// Whether the site is in a cave that no lamp reaches. Such a cave is nobody's base, even if rock encloses it.
    pub is_wild_cave: bool,
}

/// The cover is what lies above a cell.
#[derive(Clone, Copy, Debug)]
pub struct Cover {
    /// The height of the cell itself.
    pub y: i32,
    /// The height just above the highest solid block, and at least `y`.
    pub surface_y: i32,
    solid_blocks: u32,
    pub is_underground: bool,
}

fn is_solid(block: &Block) -> bool {
    block.core && !block.is_soft()
}

impl Cover {
    pub fn over(cell: Cell, land: &mut Land<'_>) -> Result<Self, Later> {
        let (min_y, max_y) = land.terrain().heights();
        let bottom = Cell { y: cell.y.clamp(min_y, max_y), ..cell };
        if !land.request(CellBox::spanning(bottom, Cell { y: max_y, ..cell }).sections()) {
            return Err(Later);
        }
        Ok(Self::up_to(bottom, max_y, land.terrain()))
    }

    fn up_to(cell: Cell, top_y: i32, terrain: &Terrain) -> Self {
        let mut cover = Self { y: cell.y, surface_y: cell.y, solid_blocks: 0, is_underground: false };
        let mut in_a_row = 0;
        for y in cell.y..=top_y {
            let above = Cell { y, ..cell };
            if terrain.is_known(above) && is_solid(terrain.block(above)) {
                in_a_row += 1;
                cover.solid_blocks += 1;
                cover.surface_y = y + 1;
                cover.is_underground |= in_a_row >= UNDERGROUND_COVER_BLOCKS;
            } else {
                in_a_row = 0;
            }
        }
        cover
    }
}

impl Site {
    /// Estimates how many blocks a zombie from here must dig through to reach a player who is underground.
    pub fn rock_towards(self, player: Vec3, cover: Cover, land: &mut Land<'_>) -> Result<u32, Later> {
        if !self.is_in_cave {
            return Ok(cover.solid_blocks);
        }
        let from = self.node.middle();
        let to = player.raised(0.5);
        if !land.request_along(from, to) {
            return Err(Later);
        }
        Ok(cells_along(from, to).filter(|&cell| is_solid(land.terrain().block(cell))).count() as u32)
    }
}

/// Lists the sites of a column, for a player under this cover. Only a player who is underground gets one in a cave.
pub fn in_column(column: Cell, cover: Cover, around: &mut Surroundings<'_>) -> Result<Vec<Site>, Later> {
    let (_, max_y) = around.land.terrain().heights();
    let at = |y| Cell { y, ..column };
    let top_y = max_y.min(cover.surface_y + MAX_RISE_BLOCKS);
    let lowest_y = cover.y - if cover.is_underground { CAVE_RANGE_BLOCKS + 1 } else { 1 };
    if !around.land.request(CellBox::spanning(at(lowest_y), at(top_y)).sections()) {
        return Err(Later);
    }
    around.spend_effort()?;
    let ground =
        around.land.first_below(at(top_y), |block| block.is_ground() && !block.is_soft()).ok_or(Later)?;
    let Some(ground) = ground else { return Ok(Vec::new()) };
    if !around.land.request(CellBox::around(ground, 0, 4).sections()) {
        return Err(Later);
    }

    let Surroundings { land, swims, .. } = around;
    let terrain = land.terrain();
    let site_at = |node: Cell, is_in_cave| {
        footing(node, land, *swims)?;
        let level_y = if is_in_cave || !cover.is_underground { cover.y } else { cover.surface_y };
        let level_penalty =
            LEVEL_PENALTY * f64::from(node.y.abs_diff(level_y).saturating_sub(SAME_LEVEL_BLOCKS));
        Some(Site { node, penalty: level_penalty, is_in_cave, is_wild_cave: false })
    };

    let mut sites = Vec::new();
    // No zombie could come down from the roof of the Nether.
    let is_sealed_off = cover.is_underground && terrain.block(ground).traits.hardness < 0.0;
    if !is_sealed_off && ground.y < top_y {
        // The feet are in the ground's own cell in water or on a slab, and a little higher on snow or leaves.
        sites.extend((0..=3).find_map(|rise| site_at(ground.above(rise), false)));
    }
    if cover.is_underground {
        let nearest_first = (0..=CAVE_RANGE_BLOCKS).flat_map(|offset| [cover.y + offset, cover.y - offset]);
        let mut caves = nearest_first.filter(|&y| y < ground.y).filter_map(|y| site_at(at(y), true));
        sites.extend(caves.find(|site| Cover::up_to(site.node, top_y, terrain).is_underground));
    }
    Ok(sites)
}

/// Returns where a zombie can be put at a node: on a dry floor, or else in water that leaves its head free. Unless it
/// can swim, that water must be shallow.
pub fn footing(node: Cell, land: &Land<'_>, swims: bool) -> Option<Vec3> {
    let terrain = land.terrain();
    if !terrain.block(node).is_water() {
        return land.safe_footing(node, BODY_SIZE_BLOCKS);
    }
    let (width, height) = BODY_SIZE_BLOCKS;
    let bed = terrain.block(node.below(1));
    let is_borne = (bed.broad && bed.traits.harm == Harm::None) || (swims && bed.is_water());
    let has_room =
        terrain.block(node.above(1)).is_airy() && terrain.fits(Aabb::of_body(node.foot(), width, height));
    if is_borne && has_room { Some(node.foot()) } else { None }
}
