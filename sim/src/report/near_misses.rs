//! Finds the walls that the horde nearly dug through.

use std::cmp::Reverse;

use hordeflow::contract::Ticks;
use hordeflow::space::{Cell, CellBox, Vec3};
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::direction::Direction;
use super::footsteps::{Footsteps, nearest_feet};
use super::ground::Ground;
use super::serialize_cell;

/// A wall was nearly dug through if at least this much of the work for a passage was done.
const LEAST_PERCENT: u32 = 50;
/// Anything thicker than this many blocks is the landscape, and no wall.
const THICKEST_WALL_BLOCKS: i32 = 12;
/// Damage within this many blocks of a hole or of other damage belongs to that.
const SAME_SITE_BLOCKS: i32 = 1;
/// The game shows cracks in this many stages.
const CRACK_STAGES: f64 = 10.0;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NearMiss {
    #[serde(serialize_with = "serialize_cell")]
    pub at: Cell,
    /// The side of the nearest player that the wall is on.
    pub side: &'static str,
    pub block: String,
    pub thickness: u32,
    /// How much of a passage for a zombie was dug, counting cracks.
    pub percent_dug: u32,
    /// When the damage to this block was greatest.
    pub tick: Ticks,
}

/// Lists the walls with the most damage first. `passed_blocks` belong to holes that were finished and used.
pub fn near_misses(
    footsteps: &Footsteps,
    passed_blocks: &FxHashSet<Cell>,
    players: &[Vec3],
    ground: &Ground,
) -> Vec<NearMiss> {
    let damaged = footsteps.cracks.keys().chain(footsteps.broken.keys());
    let mut walls: Vec<_> = damaged.filter_map(|&at| measure(at, footsteps, players, ground)).collect();
    walls.sort_by_key(|wall| (Reverse(wall.percent_dug), Reverse(wall.tick), wall.at));

    let mut covered = passed_blocks.clone();
    let mut misses = Vec::new();
    for wall in walls {
        let is_new_site = !CellBox::around(wall.at, SAME_SITE_BLOCKS, SAME_SITE_BLOCKS + 1)
            .cells()
            .any(|near| covered.contains(&near));
        covered.insert(wall.at);
        if is_new_site && (LEAST_PERCENT..100).contains(&wall.percent_dug) {
            misses.push(wall);
        }
    }
    misses
}

/// Measures the passage that leads through a damaged block by the shortest way.
fn measure(at: Cell, footsteps: &Footsteps, players: &[Vec3], ground: &Ground) -> Option<NearMiss> {
    if !ground.is_solid(at) {
        return None;
    }
    let player = nearest_feet(players, at);
    let outward_directions =
        Direction::ALL.into_iter().filter(|outward| outward.advance(player.cell(), at) > 0);
    let rows = outward_directions.map(|outward| (outward, row_through(at, outward, ground)));
    let (outward, row) = rows.min_by_key(|(_, row)| row.len())?;
    if row.len() > THICKEST_WALL_BLOCKS as usize {
        return None;
    }

    // A zombie is two blocks tall, so a passage through a wall needs a second row above or below this one.
    let is_upright = matches!(outward, Direction::Up | Direction::Down);
    let passages = if is_upright { vec![vec![0]] } else { vec![vec![0, 1], vec![0, -1]] };
    let share_dug = |layers: Vec<i32>| {
        let cells = layers.iter().flat_map(|&layer| row.iter().map(move |cell| cell.above(layer)));
        let blocks: Vec<_> = cells.filter(|&cell| ground.is_solid(cell)).collect();
        blocks.iter().map(|&cell| damage(cell, footsteps, ground)).sum::<f64>() / blocks.len() as f64
    };
    let share = passages.into_iter().map(share_dug).fold(0.0, f64::max);
    let broken_at = footsteps.broken.get(&at).map(|work| work.tick);
    Some(NearMiss {
        at,
        side: outward.side_of_wall(at, player),
        block: ground.block(at).name.to_string(),
        thickness: row.len() as u32,
        percent_dug: (share * 100.0).round() as u32,
        tick: broken_at.or(footsteps.cracks.get(&at).map(|&(_, tick)| tick))?,
    })
}

/// Returns the unbroken row of solid blocks that `at` is part of.
fn row_through(at: Cell, direction: Direction, ground: &Ground) -> Vec<Cell> {
    let behind = ground.solid_run(at, direction, -THICKEST_WALL_BLOCKS);
    let ahead = ground.solid_run(at, direction, THICKEST_WALL_BLOCKS);
    (-behind..=ahead).map(|offset| direction.step(at, offset)).collect()
}

/// Returns how far a block was worn down, from 0 to 1. The two halves of a door share their damage.
fn damage(at: Cell, footsteps: &Footsteps, ground: &Ground) -> f64 {
    let own_damage = |cell| {
        if footsteps.broken.contains_key(&cell) {
            return 1.0;
        }
        footsteps.cracks.get(&cell).map_or(0.0, |&(stage, _)| f64::from(stage) / CRACK_STAGES)
    };
    if ground.block(at).traits.upper_half {
        own_damage(at).max(own_damage(at.below(1)))
    } else if ground.block(at.above(1)).traits.upper_half {
        own_damage(at).max(own_damage(at.above(1)))
    } else {
        own_damage(at)
    }
}
