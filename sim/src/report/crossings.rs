//! Finds the obstacles on a zombie's path that it passed by digging or building.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use hordeflow::contract::Fluid;
use hordeflow::space::{Cell, Vec3};

use super::direction::{Direction, steps_between};
use super::footsteps::Step;
use super::ground::Ground;
use super::obstacle::{Obstacle, ObstacleKind};
use crate::blocks::listed;

/// Higher ground is the top of a wall if the zombie is down again within this many steps.
const WALL_TOP_STEPS: usize = 6;
/// A wall's direction is judged from this many blocks to each side.
const WALL_SURVEY_BLOCKS: i32 = 8;
/// The ground under a placed block is looked for this far down.
const DEEPEST_GROUND_BLOCKS: i32 = 32;
/// A hole is in a roof or a floor if it takes the zombie at least this many blocks down or up.
const STOREY_BLOCKS: i32 = 3;

/// Returns the steps on which a zombie stood, which leaves out those in mid-air and in deep water.
/// Digging through the horde's own blocks does not count as digging.
pub fn footing(steps: &[Step], ground: &Ground) -> Vec<Step> {
    let mut kept = Vec::new();
    for (index, &step) in steps.iter().enumerate() {
        let broken = step.broken.filter(|&cell| ground.is_solid(cell));
        let placed = step.placed.filter(|&cell| !ground.is_solid(cell));
        let step = Step { broken, placed, ..step };
        let is_an_end = index == 0 || index + 1 == steps.len();
        if is_an_end || step.is_worked() || ground.floor(step.cell).is_some() {
            kept.push(step);
        }
    }
    kept
}

/// Lists the stretches of a path that lead through broken blocks or over placed ones.
/// Each range starts at the last step before the work, and ends at the first step after it.
pub fn crossings(path: &[Step]) -> Vec<RangeInclusive<usize>> {
    let mut crossings = Vec::new();
    let mut before = 0;
    for (index, step) in path.iter().enumerate().skip(1) {
        if step.is_worked() {
            continue;
        }
        if index > before + 1 {
            crossings.push(before..=index);
        }
        before = index;
    }
    crossings
}

/// Describes what a zombie built its way past and what it dug through on one crossing, in the order passed.
pub fn obstacles_on(
    path: &[Step],
    crossing: RangeInclusive<usize>,
    player: Vec3,
    ground: &Ground,
) -> Vec<Obstacle> {
    let start = *crossing.start();
    let worked = start + 1..*crossing.end();
    let last_placed = worked.clone().rfind(|&index| path[index].placed.is_some());
    let first_broken = worked.clone().find(|&index| path[index].broken.is_some());
    let last_broken = worked.clone().rfind(|&index| path[index].broken.is_some());

    let mut obstacles = Vec::new();
    if let (Some(first), Some(last)) = (first_broken, last_broken) {
        obstacles.push(dug_obstacle(&path[first - 1..=last + 1], player, ground));
    }
    // A pillar inside a shaft, or a step up into a hole, belongs to the digging.
    let Some(last) = last_placed.filter(|&last| path[last].broken.is_none()) else { return obstacles };
    if last_placed > last_broken {
        let from = last_broken.unwrap_or(start);
        obstacles.push(built_obstacle(&path[from..=last + 1], &path[last + 2..], player, ground));
    } else {
        obstacles.insert(0, built_obstacle(&path[start..=last + 1], &[], player, ground));
    }
    obstacles
}

/// `steps` lead from the cell before a hole to the cell after it.
fn dug_obstacle(steps: &[Step], player: Vec3, ground: &Ground) -> Obstacle {
    let from = steps[0].cell;
    let to = steps[steps.len() - 1].cell;
    let hole = &steps[1..steps.len() - 1];
    let mut works: Vec<_> = hole.iter().filter_map(|step| step.broken).collect();
    works.dedup();
    let at = works[0];

    let rise = to.y - from.y;
    let is_upright = rise.abs() >= STOREY_BLOCKS && rise.abs() > steps_between(from, to);
    let has = |names| works.iter().map(|&cell| &ground.block(cell).name).find(|name| listed(names, name));
    let (kind, outward) = if !is_upright {
        (ObstacleKind::Wall, facing(at, from, to, ground))
    } else if rise < 0 {
        (ObstacleKind::Roof, Direction::Up)
    } else {
        (ObstacleKind::Floor, Direction::Down)
    };
    let layers: BTreeSet<_> = works.iter().map(|&cell| outward.advance(at, cell)).collect();
    let (kind, block) = if let Some(door) = has("*_door *_trapdoor *_fence_gate") {
        (ObstacleKind::Door, door)
    } else if let Some(glass) = has("glass *_glass *glass_pane").filter(|_| layers.len() == 1) {
        (ObstacleKind::Window, glass)
    } else {
        (kind, most_common_block(&works, ground))
    };
    Obstacle {
        kind,
        at,
        side: outward.side_of_wall(at, player),
        block: block.to_string(),
        size: layers.len() as u32,
        // A zombie may wait in a half-dug hole, so the obstacle has fallen only when it is through.
        tick: steps[steps.len() - 1].tick,
        outward,
        works,
        opening: Vec::new(),
    }
}

/// `steps` lead from the cell before the placed blocks to the cell after them, and `onward` continues from there.
fn built_obstacle(steps: &[Step], onward: &[Step], player: Vec3, ground: &Ground) -> Obstacle {
    let from = steps[0].cell;
    let landing = steps[steps.len() - 1];
    let works: Vec<_> = steps[1..].iter().filter_map(|step| step.placed).collect();
    let tops = steps[1..].iter().filter_map(|step| ground_under(step.cell, ground));
    let top = tops.max_by_key(|top| top.y).unwrap_or(landing.cell.below(1));
    let height = top.y + 1 - from.y;

    let spans_a_hollow = works.iter().any(|block| block.y < from.y);
    if height <= 0 || (height == 1 && spans_a_hollow) {
        let outward = Direction::between(landing.cell, from);
        let fluids = works.iter().flat_map(|&at| [at, at.below(1)]).map(|at| ground.block(at).traits.fluid);
        let block = match fluids.into_iter().find(|&fluid| fluid != Fluid::None) {
            Some(Fluid::Lava) => "lava",
            Some(_) => "water",
            None => "air",
        };
        return Obstacle {
            kind: ObstacleKind::Moat,
            at: works[0],
            side: outward.side_of_wall(works[0], player),
            block: block.to_owned(),
            size: works.len() as u32,
            tick: landing.tick,
            outward,
            works,
            opening: Vec::new(),
        };
    }

    let is_down_again = |step: &Step| step.cell.y <= top.y + 1 - height.min(2);
    let comes_down = is_down_again(&landing) || onward.iter().take(WALL_TOP_STEPS).any(is_down_again);
    let last_placed = works[works.len() - 1];
    let outward = if comes_down {
        facing(top, from, player.cell(), ground)
    } else {
        Direction::between(top, last_placed)
    };
    Obstacle {
        kind: if comes_down { ObstacleKind::LowWall } else { ObstacleKind::Ledge },
        at: top.above(1),
        side: outward.side_of_wall(top, player),
        block: ground.block(top).name.to_string(),
        size: height as u32,
        tick: landing.tick,
        outward,
        works,
        opening: Vec::new(),
    }
}

/// Of blocks that are equally common, this returns the outermost.
fn most_common_block<'a>(cells: &[Cell], ground: &Ground<'a>) -> &'a Arc<str> {
    let names = || cells.iter().map(|&cell| &ground.block(cell).name);
    let most_common = names().rev().max_by_key(|name| names().filter(|other| other == name).count());
    most_common.expect("a hole has at least one block")
}

fn ground_under(feet: Cell, ground: &Ground) -> Option<Cell> {
    (1..=DEEPEST_GROUND_BLOCKS).map(|depth| feet.below(depth)).find(|&cell| ground.is_solid(cell))
}

/// Returns the direction in which a block of a wall faces the outside. A wall is thinner across than along.
fn facing(block: Cell, outside: Cell, inside: Cell, ground: &Ground) -> Direction {
    let length = |direction| {
        ground.solid_run(block, direction, WALL_SURVEY_BLOCKS)
            + ground.solid_run(block, direction, -WALL_SURVEY_BLOCKS)
    };
    let travelled = Direction::between(inside, outside);
    let sideways = travelled.turned();
    if length(travelled) <= length(sideways) {
        travelled
    } else if sideways.advance(inside, outside) > 0 {
        sideways
    } else {
        sideways.turned().turned()
    }
}
