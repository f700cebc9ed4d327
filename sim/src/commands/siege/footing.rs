//! Finds the cells of a save in which a body can stand.

use std::collections::hash_map::Entry;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use hordeflow::contract::{Fluid, Harm};
use hordeflow::space::{Aabb, Cell, CellBox, Vec3};
use rustc_hash::FxHashMap;

use crate::blocks::{AIR, Block, Blocks, listed};
use crate::save::{Save, Section};
use crate::scenario::{MAX_Y, MIN_Y};

/// Where the surface is higher than this above the player, zombies start in caves near their level.
const DEEP_BLOCKS: i32 = 32;
/// F3 rounds a position, so a body that leans on a wall may seem this far inside it.
const ROUNDING_BLOCKS: f64 = 0.01;

pub struct Land {
    save: Save,
    blocks: Blocks,
    chunks: FxHashMap<(i32, i32), Option<Vec<Section>>>,
}

impl Land {
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self { save: Save::open(path)?, blocks: Blocks::new(), chunks: FxHashMap::default() })
    }

    /// Fails if a player cannot be at `feet`.
    pub fn check_room(&mut self, feet: Vec3) -> Result<()> {
        let Vec3 { x, y, z } = feet;
        let cell = feet.cell();
        if self.save.intact_chunk(cell.x >> 4, cell.z >> 4, &mut self.blocks)?.is_none() {
            // The likelier cause is that the save is too old, which any of its chunks shows.
            self.save.check_version()?;
            bail!("{x}, {y}, {z} is in a chunk that the save has not generated");
        }
        let body = Aabb::of_body(feet, 0.6, 1.8).grown(-ROUNDING_BLOCKS, -ROUNDING_BLOCKS);
        for at in body.cells().cells() {
            self.load(at)?;
            let block = self.block(at);
            let above = (cell.y..=MAX_Y).map(|y| Cell { y, ..cell }).find(|&at| self.is_footing(at));
            ensure!(
                !block.traits.boxes.iter().any(|shape| shape.moved(at.corner()).overlaps(body)),
                "a player with their feet at {x}, {y}, {z} would be inside {}{}",
                block.name.escape_debug(),
                above.map(|at| format!("; there is room at y = {}", at.y)).unwrap_or_default()
            );
        }
        Ok(())
    }

    /// Returns a position to stand at in each column that has one, from 3/4 to 5/4 of `distance` away. The
    /// surface far above the player is used only if there is nothing nearer to their level.
    pub fn footings_around(&mut self, player: Cell, distance: i32) -> Result<Vec<Vec3>> {
        let ring = f64::from(distance) * 0.75..=f64::from(distance) * 1.25;
        let mut near = Vec::new();
        let mut high = Vec::new();
        for column in CellBox::around(player, distance * 5 / 4, 0).cells() {
            if !ring.contains(&column.foot().flat_distance(player.foot())) {
                continue;
            }
            let is_generated = self.load(column)?;
            if !is_generated {
                continue;
            }
            let top = self.ground_under_sky(column).map(|ground| ground.above(1));
            let surface = top.filter(|&at| self.is_footing(at));
            if top.is_some_and(|top| top.y <= player.y + DEEP_BLOCKS) {
                near.extend(surface.map(Cell::foot));
            } else {
                let mut levels = (0..DEEP_BLOCKS).flat_map(|gap| [column.above(gap), column.below(gap)]);
                near.extend(levels.find(|&at| self.is_footing(at)).map(Cell::foot));
                high.extend(surface.map(Cell::foot));
            }
        }
        Ok(if near.is_empty() { high } else { near })
    }

    /// Returns the highest block or fluid of a column, ignoring trees. Returns `None` under the Nether's
    /// roof.
    fn ground_under_sky(&self, column: Cell) -> Option<Cell> {
        let is_ground = |&at: &Cell| {
            let Block { name, traits, .. } = self.block(at);
            let is_matter = !traits.boxes.is_empty() || traits.fluid != Fluid::None;
            is_matter && !listed("*_leaves *_log *mushroom_block", name)
        };
        let top = (MIN_Y..=MAX_Y).rev().map(|y| Cell { y, ..column }).find(is_ground)?;
        if &*self.block(top).name == "bedrock" { None } else { Some(top) }
    }

    /// Returns true if a zombie can stand in this cell, dry and unharmed.
    fn is_footing(&self, at: Cell) -> bool {
        let is_clear = |at| self.block(at).traits.boxes.is_empty();
        let is_safe = |at| {
            let traits = &self.block(at).traits;
            traits.fluid == Fluid::None && traits.harm == Harm::None
        };
        let floor = at.below(1);
        let is_wide =
            |shape: &Aabb| shape.min.flat() == Vec3::ZERO && shape.max.flat() == Aabb::CUBE.max.flat();
        self.block(floor).traits.boxes.iter().any(is_wide)
            && is_clear(at)
            && is_clear(at.above(1))
            && [floor, at, at.above(1)].into_iter().all(is_safe)
    }

    /// Reads the cell's chunk, and returns true if that chunk is generated.
    fn load(&mut self, at: Cell) -> Result<bool> {
        let (cx, cz) = (at.x >> 4, at.z >> 4);
        Ok(match self.chunks.entry((cx, cz)) {
            Entry::Occupied(entry) => entry.get().is_some(),
            Entry::Vacant(entry) => entry.insert(self.save.chunk(cx, cz, &mut self.blocks)?).is_some(),
        })
    }

    fn block(&self, at: Cell) -> &Block {
        let Some(Some(sections)) = self.chunks.get(&(at.x >> 4, at.z >> 4)) else {
            return self.blocks.get(AIR);
        };
        let section = sections.iter().find(|(y, _)| *y == at.y >> 4);
        self.blocks.get(section.map_or(AIR, |(_, states)| states[at.index()]))
    }
}
