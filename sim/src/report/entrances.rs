//! Finds the entrance on a path that needed no digging or building: a gap, or a wall that is low enough to jump.

use hordeflow::space::{Cell, Vec3, cells_along};
use rustc_hash::FxHashMap;

use super::direction::{Direction, bearing, steps_between};
use super::footsteps::{Approach, KNEE_AND_HEAD, Step};
use super::ground::Ground;
use super::obstacle::{Obstacle, ObstacleKind};
use crate::blocks::listed;

/// An opening that is wider than this many blocks is open ground.
const WIDEST_GAP_BLOCKS: i32 = 32;
/// A gap is at least this many blocks narrower than the space outside it.
const NARROWING_BLOCKS: usize = 2;
/// Doorways with a post of at most this width between them are one entrance.
const WIDEST_POST_BLOCKS: i32 = 2;
const WIDEST_DOORWAY_BLOCKS: i32 = 4;
/// A closed gap is taken to reach this many blocks above and below the feet.
const GAP_HEIGHT_BLOCKS: i32 = 3;
/// A zombie may walk along the top of a low wall for this many steps before it drops down behind it.
const MOST_STEPS_ON_A_WALL: usize = 24;
/// A rise in the ground is a wall only if it runs straight for this many blocks.
const SHORTEST_WALL_BLOCKS: i32 = 5;
/// Open ground is named for the last cell of the path that is this many blocks from the player.
const DOORSTEP_BLOCKS: f64 = 6.0;

/// Searches paths for entrances. It keeps its findings, since many zombies take the same steps.
pub struct Entrances<'a> {
    ground: &'a Ground<'a>,
    /// Whether a short detour leads around a gap or a low wall, by its own cell and those before and after it.
    detours: FxHashMap<(Cell, Cell, Cell), bool>,
}

impl<'a> Entrances<'a> {
    pub fn new(ground: &'a Ground<'a>) -> Self {
        Self { ground, detours: FxHashMap::default() }
    }

    /// Returns the last entrance on a path.
    pub fn last_on(&mut self, path: &[Step], player: Vec3) -> Option<Obstacle> {
        let low_wall = (1..path.len()).rev().find_map(|index| self.low_wall_at(path, index, player));
        // The space above a low wall is a gap too, but the wall is the better description.
        let first = low_wall.as_ref().map_or(1, |(_, behind)| behind + 1);
        let gap = (first..path.len()).rev().find_map(|index| self.gap_at(path, index, player));
        gap.or(low_wall.map(|(wall, _)| wall))
    }

    /// Returns the gap that the path enters with this step, if there is one and no short way leads around it.
    fn gap_at(&mut self, path: &[Step], index: usize, player: Vec3) -> Option<Obstacle> {
        let outside = path[index - 1].cell;
        let at = path[index].cell;
        let sides = Direction::HORIZONTAL.into_iter().filter(|outward| outward.advance(at, outside) > 0);
        for outward in sides {
            let across = outward.turned();
            let Some(span) = self.span(at, across, WIDEST_GAP_BLOCKS) else { continue };
            // The space between a wall and a tree on the far side of a moat is no gap.
            if !span.iter().all(|&cell| self.has_floor(cell)) {
                continue;
            }
            let space_outside = self.span(outside, across, WIDEST_GAP_BLOCKS);
            if space_outside.is_some_and(|space| space.len() < span.len() + NARROWING_BLOCKS) {
                continue;
            }
            let Some(inside) = path[index..].iter().find(|step| outward.advance(at, step.cell) < 0) else {
                continue;
            };

            let jamb = across.step(span[0], -1);
            let opening = self.with_neighbouring_doorways(span, across);
            let is_closed = |cell| closes(&opening, cell);
            // A way around the gap leads to one of its ends and back.
            let farthest_end = opening.iter().map(|&cell| steps_between(at, cell)).max().unwrap_or(0);
            let holds_the_player = is_closed(player.cell());
            if holds_the_player || self.has_detour(at, outside, inside.cell, 2 * farthest_end, is_closed) {
                continue;
            }
            let mut blocks = opening.iter().map(|&cell| self.ground.block(cell));
            let door = blocks.find(|block| listed("*_door *_fence_gate", &block.name));
            let wall = if self.ground.is_solid(jamb) { jamb } else { jamb.above(1) };
            let middle = opening[opening.len() / 2];
            return Some(Obstacle {
                kind: ObstacleKind::Gap,
                at: middle,
                side: outward.side_of_wall(middle, player),
                block: door.unwrap_or(self.ground.block(wall)).name.to_string(),
                size: opening.len() as u32,
                tick: path[index].tick,
                outward,
                works: Vec::new(),
                opening,
            });
        }
        None
    }

    /// Returns the low wall that the path mounts with this step, and the index of the first step behind the wall.
    fn low_wall_at(&mut self, path: &[Step], index: usize, player: Vec3) -> Option<(Obstacle, usize)> {
        let outside = path[index - 1].cell;
        let at = path[index].cell;
        if at.y != outside.y + 1 {
            return None;
        }
        let behind =
            (index + 1..path.len()).take(MOST_STEPS_ON_A_WALL).find(|&later| path[later].cell.y < at.y)?;
        let inside = path[behind].cell;

        // A bump in natural ground is made of that ground, and seldom runs straight.
        let ground = self.ground;
        let block = &ground.block(at.below(1)).name;
        if [outside, inside].iter().any(|feet| ground.block(feet.below(1)).name == *block) {
            return None;
        }
        let is_straight = |outward: &Direction| {
            let is_edge = |offset| {
                let top = outward.turned().step(at, offset).below(1);
                ground.block(top).name == *block && !ground.is_solid(outward.step(top, 1))
            };
            let run = |sign: i32| (1..SHORTEST_WALL_BLOCKS).take_while(|n| is_edge(n * sign)).count() as i32;
            outward.advance(at, outside) > 0 && 1 + run(1) + run(-1) >= SHORTEST_WALL_BLOCKS
        };
        let outward = Direction::HORIZONTAL.into_iter().find(is_straight)?;
        if self.has_detour(at.below(1), outside, inside, 0, |cell| cell.y >= at.y) {
            return None;
        }
        let wall = Obstacle {
            kind: ObstacleKind::LowWall,
            at,
            side: outward.side_of_wall(at, player),
            block: block.to_string(),
            size: 1,
            tick: path[index].tick,
            outward,
            works: Vec::new(),
            opening: Vec::new(),
        };
        Some((wall, behind))
    }

    fn has_detour(
        &mut self,
        at: Cell,
        from: Cell,
        to: Cell,
        extra_steps: i32,
        barred: impl Fn(Cell) -> bool,
    ) -> bool {
        let known = self.detours.entry((at, from, to));
        *known.or_insert_with(|| self.ground.has_short_detour(from, to, extra_steps, barred))
    }

    /// Returns the row of open cells around `at`, in the order of `across`, if walls bound it on both sides.
    fn span(&self, at: Cell, across: Direction, widest: i32) -> Option<Vec<Cell>> {
        let wall_at = |sign: i32| (1..=widest).find(|n| !self.is_open(across.step(at, n * sign)));
        let behind = wall_at(-1)?;
        let ahead = wall_at(1)?;
        if behind + ahead - 1 > widest {
            return None;
        }
        Some((1 - behind..ahead).map(|offset| across.step(at, offset)).collect())
    }

    /// Widens a gap by the doorways that only a post separates from it.
    fn with_neighbouring_doorways(&self, mut opening: Vec<Cell>, across: Direction) -> Vec<Cell> {
        for (mut end, sign) in [(opening[0], -1), (opening[opening.len() - 1], 1)] {
            while opening.len() < WIDEST_GAP_BLOCKS as usize {
                let mut beyond = (2..=WIDEST_POST_BLOCKS + 1).map(|offset| across.step(end, offset * sign));
                let next = beyond.find(|&cell| self.is_open(cell));
                let Some(doorway) = next.and_then(|cell| self.span(cell, across, WIDEST_DOORWAY_BLOCKS))
                else {
                    break;
                };
                end = if sign < 0 { doorway[0] } else { doorway[doorway.len() - 1] };
                opening.extend(doorway);
            }
        }
        opening.sort_unstable();
        opening
    }

    /// Returns whether a zombie can enter a column at this height, or one block higher or lower.
    fn is_open(&self, at: Cell) -> bool {
        self.ground.has_room(at) || self.has_floor(at)
    }

    /// Returns whether a zombie can stand in a column at this height, or one block higher or lower.
    fn has_floor(&self, at: Cell) -> bool {
        (-1..=1).any(|rise| self.ground.floor(at.above(rise)).is_some())
    }
}

/// Returns whether a wall across an opening would take this cell.
pub fn closes(opening: &[Cell], cell: Cell) -> bool {
    opening
        .iter()
        .any(|gap| gap.x == cell.x && gap.z == cell.z && (gap.y - cell.y).abs() <= GAP_HEIGHT_BLOCKS)
}

/// Returns the block that a zombie bit over or past, if it had no short way around that block.
pub fn barrier(approach: &Approach, ground: &Ground) -> Option<Obstacle> {
    let zombie = approach.bites_from_afar?;
    let player = approach.player_feet;
    // A zombie may bite in the middle of a jump, or lean on a fence from within the fence's cell.
    let step_back = zombie + (zombie - player).flat().unit();
    let footholds = [zombie.cell(), zombie.cell().below(1), step_back.cell()];
    let start = footholds.into_iter().find(|&cell| ground.floor(cell).is_some())?;

    let mut line =
        KNEE_AND_HEAD.into_iter().flat_map(|lift| cells_along(zombie.raised(lift), player.raised(lift)));
    let is_on_a_pillar = player.cell().y > start.y + 1;
    let at = match line.find(|&cell| ground.is_solid(cell)) {
        Some(block) => block,
        None if is_on_a_pillar => player.cell().below(1),
        None => return None,
    };
    let is_passed =
        approach.steps.iter().any(|step| step.broken.is_some_and(|hole| hole == at || hole == at.below(1)));
    if is_passed || !ground.is_solid(at) || ground.has_short_detour(start, player.cell(), 0, |_| false) {
        return None;
    }
    let outward = Direction::between(player.cell(), start);
    Some(Obstacle {
        kind: ObstacleKind::Barrier,
        at,
        side: outward.side_of_wall(at, player),
        block: ground.block(at).name.to_string(),
        size: 1,
        tick: approach.reached_at,
        outward,
        works: Vec::new(),
        opening: Vec::new(),
    })
}

/// Describes the end of a path on which nothing was in the way. The path has at least one step.
pub fn open_ground(path: &[Step], player: Vec3, ground: &Ground) -> Obstacle {
    let is_outside = |step: &&Step| (step.cell.foot() - player).length() >= DOORSTEP_BLOCKS;
    let doorstep = path.iter().rfind(is_outside).unwrap_or(&path[0]);
    Obstacle {
        kind: ObstacleKind::OpenGround,
        at: doorstep.cell,
        side: bearing(doorstep.cell, player),
        block: ground.block(doorstep.cell.below(1)).name.to_string(),
        size: 0,
        tick: doorstep.tick,
        outward: Direction::between(player.cell(), doorstep.cell),
        works: Vec::new(),
        opening: Vec::new(),
    }
}
