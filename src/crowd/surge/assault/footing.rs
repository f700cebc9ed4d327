//! Finds the blocks that hold a player up above the horde, and the nodes from which they can be dug.

use rustc_hash::FxHashSet;

use crate::contract::{Edit, Prey};
use crate::field::Cost;
use crate::field::goal::node_at;
use crate::field::graph::{CORNERS, SIDES, SlabCost};
use crate::field::stance::{Footing, Pricer, Stance, Work};
use crate::space::{Cell, CellBox, Vec3};
use crate::terrain::Terrain;

/// A player is made to fall at most this far.
const MAX_FALL_BLOCKS: i32 = 32;
/// A player is on open ground if zombies can stand in this many of the eight columns around them.
const OPEN_GROUND_COLUMNS: usize = 5;
/// A digger's reach leaves a little to spare for a shove.
const DIGGING_REACH_BLOCKS: f64 = Edit::REACH - 0.3;
/// A digger looks at a block from this far above its feet.
const EYE_HEIGHT_BLOCKS: f64 = 1.6;

/// The blocks that must go for a player to fall to open ground.
pub struct Support {
    /// The lowest block comes first.
    pub blocks: Vec<Cell>,
    /// What breaking all of them costs the horde.
    pub cost: u32,
}

impl Support {
    /// `blocks` are given from the top down, each with what it costs one zombie.
    fn over(landing: Cell, blocks: &[(Cell, Cost)], pricer: Pricer<'_>) -> Self {
        // A crowd digs what it can reach from the ground. Each higher block takes one zombie, and a stair for it.
        let cost = |&(block, cost): &(Cell, Cost)| {
            if f64::from(block.y - landing.y) <= DIGGING_REACH_BLOCKS {
                (f64::from(cost.0) / pricer.profile.speedup) as u32
            } else {
                cost.0 + pricer.profile.build_cost
            }
        };
        Self {
            blocks: blocks.iter().rev().map(|&(block, _)| block).collect(),
            cost: blocks.iter().map(cost).sum(),
        }
    }
}

/// Returns the player's support, if all of it can be seen from the side or from below, and may be broken. The player is
/// never dropped into lava, water or the void.
pub fn support_of(pricer: Pricer<'_>, prey: &Prey) -> Option<Support> {
    let terrain = pricer.terrain;
    let soles = prey.aabb().grown(-0.001, 0.0).moved(Vec3::new(0.0, -0.01, 0.0)).cells();
    let layer = |y: i32| CellBox { min: Cell { y, ..soles.min }, max: Cell { y, ..soles.max } }.cells();
    let mut support: Vec<(Cell, Cost)> = Vec::new();
    for y in (soles.min.y - MAX_FALL_BLOCKS..=soles.min.y).rev() {
        if layer(y).any(|cell| terrain.block(cell).is_water() || terrain.block(cell).is_lava()) {
            return None;
        }
        let blocks: Vec<Cell> =
            layer(y).filter(|&cell| !terrain.block(cell).traits.boxes.is_empty()).collect();
        let landing = Cell { y: y + 1, ..node_at(prey.at) };
        if !blocks.is_empty() && !support.is_empty() && is_open_ground(pricer, landing) {
            return Some(Support::over(landing, &support, pricer));
        }
        for block in blocks {
            support.push((block, breaking_cost(pricer, block)?));
        }
    }
    None
}

fn is_open_ground(pricer: Pricer<'_>, node: Cell) -> bool {
    let has_room = |&&(dx, dz): &&(i32, i32)| {
        [0, -1].iter().any(|&dy| pricer.standing(node.offset(dx, dy, dz)).is_some())
    };
    SIDES.iter().chain(&CORNERS).filter(has_room).count() >= OPEN_GROUND_COLUMNS
}

fn breaking_cost(pricer: Pricer<'_>, block: Cell) -> Option<Cost> {
    let faces = SIDES.map(|(dx, dz)| block.offset(dx, 0, dz)).into_iter().chain([block.below(1)]);
    let mut neighbours = faces.map(|cell| pricer.terrain.block(cell));
    if neighbours.clone().any(|other| other.is_water()) || neighbours.all(|other| other.core) {
        return None;
    }
    let mut work = Work::ending_in(Stance { feet: 0, footing: Footing::Floor }, Cost::ZERO);
    pricer.clear(&mut work, block, pricer.terrain.block(block))?;
    Some(work.cost)
}

/// Returns whether a zombie at the node can reach and see a block of the player's `support`.
pub fn can_strike(terrain: &Terrain, node: Cell, block: Cell, support: &[Cell]) -> bool {
    let is_in_reach = (block.middle() - node.foot().raised(1.0)).length() <= DIGGING_REACH_BLOCKS;
    let eyes = node.foot().raised(EYE_HEIGHT_BLOCKS);
    let stands_on_support = support.contains(&node.below(1));
    is_in_reach
        && !stands_on_support
        && terrain.sees_past(eyes, block.middle(), |cell| support.contains(&cell))
}

/// Lists the nodes outside the player's reach from which the top of the support can be dug, as goals for a solve. The
/// nodes that are nearer to it cost less, so that the first diggers leave room for more.
pub fn digging_spots(pricer: Pricer<'_>, support: &[Cell], reach: &FxHashSet<Cell>) -> Vec<(Cell, SlabCost)> {
    let Some(&top) = support.last() else { return Vec::new() };
    let radius = DIGGING_REACH_BLOCKS.ceil() as i32;
    let nodes = CellBox::around(top, radius, radius).cells().filter(|node| {
        let is_in_support = support.iter().any(|block| (block.x, block.z) == (node.x, node.z));
        !is_in_support && !reach.contains(node) && can_strike(pricer.terrain, *node, top, support)
    });
    let cost =
        |node: Cell| 2 * pricer.profile.strides.level * node.foot().flat_distance(top.foot()) as SlabCost;
    nodes.map(|node| (node, cost(node))).collect()
}
