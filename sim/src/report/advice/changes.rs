//! Proposes changes to a base at its weak spot. Whether they help is for a trial to show.

use std::collections::BTreeMap;

use anyhow::Result;
use hordeflow::contract::BlockTraits;
use hordeflow::space::{Aabb, Cell, CellBox};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::blocks::{Blocks, listed};
use crate::game::Game;
use crate::report::direction::Direction;
use crate::report::ground::Ground;
use crate::report::words::{amount_of, material};
use crate::report::{Obstacle, ObstacleKind};

/// A change to a wall reaches this many blocks from the weak spot.
const REACH_BLOCKS: i32 = 24;
/// A gap without a ceiling is closed up to the height of the walls beside it, within these limits.
const LOWEST_NEW_WALL_BLOCKS: i32 = 3;
const HIGHEST_NEW_WALL_BLOCKS: i32 = 12;
const THICKENING_BLOCKS: i32 = 2;
const RAISING_BLOCKS: [i32; 2] = [2, 5];
/// The walls of a shelter stand this many blocks from the player, and its roof this many above their feet.
const SHELTER_REACH_BLOCKS: i32 = 3;

const COMMON_BLOCK: &str = "cobblestone";
/// These are in order of hardness.
const HARDER_BLOCKS: [&str; 3] = [COMMON_BLOCK, "cobbled_deepslate", "iron_block"];
const HARDEST_BLOCK: &str = "obsidian";
/// A harder block is worth trying if it takes at least this many times as long to break.
const HARDER_FACTOR: f32 = 1.5;
/// Zombies have no tools, so a block that needs one takes this many times as long to break.
const NO_TOOL_FACTOR: f32 = 10.0 / 3.0;

/// Something that the owner of the base could build.
pub struct Change {
    /// What to do, such as `Close the opening with cobblestone`.
    pub description: String,
    /// The block state to put in each cell.
    pub blocks: BTreeMap<Cell, String>,
}

/// Lists a few changes that suit a weak spot. `game` is at tick 0, and `player` is an index into its players.
pub fn propose(spot: &Obstacle, player: usize, game: &mut Game) -> Result<Vec<Change>> {
    let feet = game.frame().players[player].cell();
    game.load(CellBox::around(spot.at, 2 * REACH_BLOCKS, 0))?;
    let builder = Builder { game, ground: Ground::new(game, FxHashMap::default()), spot, feet };
    let mut changes = match spot.kind {
        ObstacleKind::Wall | ObstacleKind::Roof | ObstacleKind::Floor => builder.strengthen_wall()?,
        ObstacleKind::Door | ObstacleKind::Window => builder.replace_door_or_window(),
        ObstacleKind::LowWall | ObstacleKind::Ledge => builder.raise_wall(),
        ObstacleKind::Gap => builder.close_gap(),
        ObstacleKind::Moat | ObstacleKind::Barrier | ObstacleKind::OpenGround => {
            builder.shelters(&[COMMON_BLOCK, HARDEST_BLOCK])
        }
    };
    changes.retain(|change| !change.blocks.is_empty());
    Ok(changes)
}

struct Builder<'a> {
    game: &'a Game,
    ground: Ground<'a>,
    spot: &'a Obstacle,
    /// The cell of the player's feet.
    feet: Cell,
}

impl Builder<'_> {
    /// A patch over the hole would only move the hole, so these changes cover the whole stretch of wall.
    fn strengthen_wall(&self) -> Result<Vec<Change>> {
        let outward = self.spot.outward;
        let name = self.spot.name();
        let innermost = self.spot.works[self.spot.works.len() - 1];
        let inner_face = self.face(innermost, -1);

        let mut changes = Vec::new();
        let outer_face = self.face(self.spot.at, 1);
        let layers =
            (1..=THICKENING_BLOCKS).flat_map(|n| outer_face.iter().map(move |&at| outward.step(at, n)));
        let block = self.building_block();
        let description = format!("Thicken {name} by {}", amount_of(THICKENING_BLOCKS as u32, block));
        changes.push(self.change(description, self.empty_cells(layers), block));

        for block in self.harder_blocks()? {
            let description = format!("Rebuild the inner layer of {name} in {}", material(block));
            changes.push(self.change(description, inner_face.clone(), block));
        }
        changes.extend(self.rebuild_room());
        Ok(changes)
    }

    /// Where all walls are equally weak, only a change to all of them helps.
    /// Returns nothing unless the player is in a closed room.
    fn rebuild_room(&self) -> Option<Change> {
        let head = self.feet.above(1);
        let room = self.connected(head, |at| !self.ground.is_solid(at));
        let bounds = CellBox::around(head, REACH_BLOCKS - 1, REACH_BLOCKS - 1);
        if !room.iter().all(|&at| bounds.contains(at)) {
            return None;
        }
        let neighbours = room.iter().flat_map(|&at| Direction::ALL.map(|direction| direction.step(at, 1)));
        let shell = neighbours.filter(|&at| self.ground.is_solid(at)).collect();
        let description = format!("Rebuild the whole room in {HARDEST_BLOCK}, with no door or window");
        Some(self.change(description, shell, HARDEST_BLOCK))
    }

    fn replace_door_or_window(&self) -> Vec<Change> {
        let name = self.spot.name();
        let is_part = |at| *self.ground.block(at).name == self.spot.block;
        let first = self.spot.works.iter().copied().find(|&at| is_part(at)).unwrap_or(self.spot.at);
        let cells = self.connected(first, is_part);

        let mut changes = Vec::new();
        let iron = [("*_door", "iron_door"), ("*_trapdoor", "iron_trapdoor")]
            .into_iter()
            .find(|(names, _)| listed(names, &self.spot.block));
        if let Some((_, iron)) = iron.filter(|(_, iron)| *iron != self.spot.block) {
            let in_iron = |&at: &Cell| {
                let state = self.game.blocks().spell(self.game.block(at)?);
                Some((at, state.replacen(&self.spot.block, iron, 1)))
            };
            let description = format!("Replace {name} with an {}", material(iron));
            changes.push(Change { description, blocks: cells.iter().filter_map(in_iron).collect() });
        }
        for block in [COMMON_BLOCK, HARDEST_BLOCK] {
            changes.push(self.change(
                format!("Wall up {name} with {}", material(block)),
                cells.clone(),
                block,
            ));
        }
        changes
    }

    fn raise_wall(&self) -> Vec<Change> {
        let ground = &self.ground;
        let top = self.spot.at.below(1);
        // The rim goes on around corners, and ends where the wall is already higher.
        let is_rim = |at: Cell| {
            let is_exposed = CellBox::around(at, 1, 0).cells().any(|near| !ground.is_solid(near));
            let is_low = ground.solid_run(at, Direction::Up, 2) < 2;
            at.y == top.y && ground.is_solid(at) && is_low && is_exposed
        };
        let rim = self.connected(top, is_rim);

        let block = self.building_block();
        let mut changes = Vec::new();
        for height in RAISING_BLOCKS {
            let cells = (1..=height).flat_map(|n| rim.iter().map(move |at| at.above(n)));
            let amount = amount_of(height as u32, block);
            let description = format!("Raise the wall by {amount}, all along its top");
            changes.push(self.change(description, self.empty_cells(cells), block));
        }
        changes.extend(self.shelters(&[COMMON_BLOCK]));
        changes
    }

    fn close_gap(&self) -> Vec<Change> {
        let ground = &self.ground;
        let opening = &self.spot.opening;
        let beside = opening.iter().flat_map(|&at| Direction::HORIZONTAL.map(|side| side.step(at, 1)));
        let heights = beside.map(|at| ground.solid_run(at.below(1), Direction::Up, HIGHEST_NEW_WALL_BLOCKS));
        let height = heights.max().unwrap_or(0).max(LOWEST_NEW_WALL_BLOCKS);

        let is_leaky = |at: &Cell| ground.block(*at).traits.boxes != [Aabb::CUBE];
        let mut cells = Vec::new();
        for &at in opening {
            // The floor of a gap may lie a block higher than the zombie's feet, or several lower.
            cells.extend(
                (1..=LOWEST_NEW_WALL_BLOCKS).map(|n| at.below(n)).take_while(|&at| !ground.is_solid(at)),
            );
            cells
                .extend((0..height).map(|n| at.above(n)).skip_while(|at| !is_leaky(at)).take_while(is_leaky));
        }

        let name = self.spot.name();
        let close =
            |block| self.change(format!("Close {name} with {}", material(block)), cells.clone(), block);
        let mut changes = vec![close(COMMON_BLOCK), close(HARDEST_BLOCK)];
        changes.extend(self.shelters(&[COMMON_BLOCK]));
        changes
    }

    /// Proposes a floor, walls and a roof around the player, in each of the given blocks.
    fn shelters(&self, materials: &[&str]) -> Vec<Change> {
        let mut outside = CellBox::around(self.feet, SHELTER_REACH_BLOCKS, SHELTER_REACH_BLOCKS);
        outside.min.y = self.feet.y - 1;
        let room = outside.grown(-1, -1);
        let cells: Vec<_> = outside.cells().filter(|&at| !room.contains(at)).collect();
        let width = 2 * SHELTER_REACH_BLOCKS + 1;
        let shelter = |block: &&str| {
            let description =
                format!("Build a closed room of {} around the player, {width} blocks wide", material(block));
            self.change(description, cells.clone(), block)
        };
        materials.iter().map(shelter).collect()
    }

    /// Returns the blocks in the plane of a wall that touch `start` and are bare on one side:
    /// on the outside if `side` is 1, and on the inside if it is -1.
    fn face(&self, start: Cell, side: i32) -> Vec<Cell> {
        let outward = self.spot.outward;
        let is_bare = |at| self.ground.block(outward.step(at, side)).traits.boxes != [Aabb::CUBE];
        self.connected(start, |at| outward.advance(start, at) == 0 && self.ground.is_solid(at) && is_bare(at))
    }

    /// Returns `start` and the cells near it that belong and are connected to it.
    fn connected(&self, start: Cell, belongs: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let limits = CellBox::around(start, REACH_BLOCKS, REACH_BLOCKS);
        let mut cells = vec![start];
        let mut seen = FxHashSet::from_iter([start]);
        let mut next = 0;
        while let Some(&at) = cells.get(next) {
            for near in Direction::ALL.map(|direction| direction.step(at, 1)) {
                let is_new = seen.insert(near);
                if is_new && limits.contains(near) && belongs(near) {
                    cells.push(near);
                }
            }
            next += 1;
        }
        cells
    }

    fn empty_cells(&self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        cells.filter(|&at| !self.ground.is_solid(at)).collect()
    }

    /// Returns the wall's own block if it is a plain full block, and otherwise a common one.
    fn building_block(&self) -> &str {
        let own = self.ground.block(self.wall_block());
        let is_plain = own.traits.boxes == [Aabb::CUBE] && !own.traits.falls && !own.traits.block_entity;
        let is_known = !own.name.contains(':');
        if is_plain && is_known && own.traits.hardness >= 0.0 { &own.name } else { COMMON_BLOCK }
    }

    fn wall_block(&self) -> Cell {
        if self.spot.kind.is_dug_through() { self.spot.at } else { self.spot.at.below(1) }
    }

    /// Returns the first usual block that is clearly harder than the wall, and the hardest block.
    fn harder_blocks(&self) -> Result<Vec<&'static str>> {
        let least_effort = HARDER_FACTOR * effort(&self.ground.block(self.wall_block()).traits);
        let mut table = Blocks::new();
        for name in HARDER_BLOCKS {
            let state = table.parse(name)?;
            if effort(&table.get(state).traits) >= least_effort {
                return Ok(vec![name, HARDEST_BLOCK]);
            }
        }
        Ok(vec![HARDEST_BLOCK])
    }

    /// Leaves out the cells that nobody could build in: those of a body, of a chest, or of missing terrain.
    fn change(&self, description: String, cells: Vec<Cell>, block: &str) -> Change {
        let frame = self.game.frame();
        let players = frame.players.iter().map(|&feet| Aabb::of_body(feet, 0.6, 1.8));
        let bodies = players.chain(frame.zombies.iter().map(|pose| pose.aabb()));
        let occupied: FxHashSet<_> = bodies.flat_map(|body| body.cells().cells()).collect();
        let is_free = |at: &Cell| {
            let traits = &self.ground.block(*at).traits;
            let is_replaceable = !traits.block_entity && traits.hardness >= 0.0;
            is_replaceable && self.game.block(*at).is_some() && !occupied.contains(at)
        };
        Change {
            description,
            blocks: cells.into_iter().filter(is_free).map(|at| (at, block.to_owned())).collect(),
        }
    }
}

/// Returns how long zombies take to break a block, in arbitrary units.
fn effort(block: &BlockTraits) -> f32 {
    if block.needs_tool { block.hardness * NO_TOOL_FACTOR } else { block.hardness }
}
