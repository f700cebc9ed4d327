//! How far a box can move among the blocks' collision shapes.

use hordeflow::space::{Aabb, Cell, Vec3};

use super::material::{Material, Shape};
use super::world::SimWorld;
use crate::blocks::Block;

pub const STEP_HEIGHT_BLOCKS: f64 = 0.6_f32 as f64;

/// The thickness of scaffolding's top, and of the floor that it has where it overhangs.
const DECK_THICKNESS_BLOCKS: f64 = 2.0 / 16.0;

/// The collision boxes near one body, each with its cell. One list is kept and refilled, to save allocations.
#[derive(Default)]
pub struct Obstacles(Vec<(Aabb, Cell)>);

#[derive(Clone, Copy)]
pub struct Feet {
    pub y: f64,
    pub sneaking: bool,
}

impl Feet {
    /// Returns the part of a block of scaffolding that carries these feet.
    fn deck(self, block: &Block, cell: Cell) -> Option<Aabb> {
        let is_above = |height: f64| self.y > f64::from(cell.y) + height - 1e-5;
        let overhangs =
            || block.property("bottom") == Some("true") && block.property("distance") != Some("0");
        if !block.traits.platform {
            return None;
        }
        let bottom = if is_above(1.0) && !self.sneaking {
            1.0 - DECK_THICKNESS_BLOCKS
        } else if is_above(0.0) && overhangs() {
            0.0
        } else {
            return None;
        };
        Some(
            Aabb { min: Vec3::ZERO, max: Vec3::new(1.0, DECK_THICKNESS_BLOCKS, 1.0) }
                .moved(cell.corner().raised(bottom)),
        )
    }
}

impl Obstacles {
    /// Returns true if no collision box overlaps `body`.
    pub fn is_clear(&mut self, world: &SimWorld, body: Aabb) -> bool {
        !self.gather(world, body).hits(body)
    }

    /// Replaces the list with the collision boxes in a region.
    pub fn gather(&mut self, world: &SimWorld, region: Aabb) -> &Self {
        self.gather_for(world, region, None)
    }

    /// Like [`Obstacles::gather`], but for a moving body. Whether scaffolding is solid depends on where its
    /// feet are.
    pub fn gather_for(&mut self, world: &SimWorld, region: Aabb, feet: Option<Feet>) -> &Self {
        self.0.clear();
        let mut cells = region.cells();
        // A fence reaches half a block into the cell above it.
        cells.min.y = region.min.raised(-0.5).cell().y;
        world.each(cells, |cell, state| match Material::of(state).shape {
            Shape::Empty if Material::of(state).climbable => {
                if let Some(feet) = feet
                    && let Some(deck) = feet.deck(world.blocks.get(state), cell)
                {
                    self.0.push((deck, cell));
                }
            }
            Shape::Empty => {}
            Shape::Cube => self.0.push((Aabb::CUBE.moved(cell.corner()), cell)),
            Shape::Other => {
                self.0.extend(world.blocks.get(state).traits.boxes_at(cell).map(|shape| (shape, cell)));
            }
        });
        for (x, z) in world.missing_chunks(cells) {
            let corner = Cell::new(x << 4, cells.min.y - 1, z << 4);
            let far = Cell { y: cells.max.y + 2, ..corner.offset(16, 0, 16) };
            self.0.push((Aabb { min: corner.corner(), max: far.corner() }, corner));
        }
        self
    }

    pub fn overlapping(&self, body: Aabb) -> impl Iterator<Item = Aabb> {
        self.0.iter().map(|&(shape, _)| shape).filter(move |shape| shape.overlaps(body))
    }

    pub fn hits(&self, body: Aabb) -> bool {
        self.overlapping(body).next().is_some()
    }

    /// Returns the cell that carries the body. Of several, it is the nearest to the body's middle.
    pub fn support(&self, body: Aabb) -> Option<Cell> {
        let sole = Aabb { min: body.min.raised(-1e-6), max: Vec3 { y: body.min.y + 1e-6, ..body.max } };
        let middle = (sole.min + sole.max) * 0.5;
        let distance = |cell: &Cell| (cell.middle() - middle).dot(cell.middle() - middle);
        let carrying = self.0.iter().filter(|(shape, _)| shape.overlaps(sole)).map(|&(_, cell)| cell);
        carrying.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Returns the part of `wish` that the body can move. A body on the ground steps up if that gains
    /// distance.
    pub fn travel(&mut self, world: &SimWorld, body: Aabb, wish: Vec3, on_ground: bool) -> Vec3 {
        self.travel_on(Feet { y: body.min.y, sneaking: false }, world, body, wish, on_ground)
    }

    /// Like [`Obstacles::travel`], but for a body that may be sneaking.
    pub fn travel_on(
        &mut self,
        feet: Feet,
        world: &SimWorld,
        body: Aabb,
        wish: Vec3,
        on_ground: bool,
    ) -> Vec3 {
        let feet = Some(feet);
        let swept = body.joined(body.moved(wish));
        let plain = self.gather_for(world, swept, feet).slide(body, wish);
        let lands = wish.y < 0.0 && plain.y != wish.y;
        let can_step = on_ground || lands;
        let is_blocked = plain.flat() != wish.flat();
        if !can_step || !is_blocked {
            return plain;
        }
        let sunk = if lands { plain.y } else { 0.0 };
        let body = body.moved(Vec3::ZERO.raised(sunk));
        self.gather_for(world, swept.joined(body.moved(wish.flat().raised(STEP_HEIGHT_BLOCKS))), feet);
        let mut tried = -Aabb::TOUCH;
        while let Some(rise) = self.next_ledge(body.min.y, tried) {
            let stepped = self.slide(body, wish.flat().raised(rise));
            if stepped.flat().length() > plain.flat().length() {
                return stepped.raised(sunk);
            }
            tried = rise;
        }
        plain
    }

    /// Returns the lowest step that is higher than `above` and low enough to walk up. Heights count from
    /// `feet`.
    fn next_ledge(&self, feet: f64, above: f64) -> Option<f64> {
        let rises = self.0.iter().map(|(shape, _)| shape.max.y - feet);
        rises.filter(|&rise| rise > above && rise <= STEP_HEIGHT_BLOCKS).min_by(f64::total_cmp)
    }

    /// Moves along y, then along the longer horizontal axis, then along the other.
    fn slide(&self, mut body: Aabb, wish: Vec3) -> Vec3 {
        let mut moved = [0.0; 3];
        let axes = if wish.x.abs() < wish.z.abs() { [1, 2, 0] } else { [1, 0, 2] };
        for axis in axes {
            let mut step = [0.0; 3];
            step[axis] = self.room(body, axis, parts(wish)[axis]);
            moved[axis] = step[axis];
            body = body.moved(Vec3::new(step[0], step[1], step[2]));
        }
        Vec3::new(moved[0], moved[1], moved[2])
    }

    /// Returns how much of `distance` the body can move along an axis. As in the game, a box that the body is
    /// already inside does not stop it.
    fn room(&self, body: Aabb, axis: usize, mut distance: f64) -> f64 {
        if distance == 0.0 {
            return 0.0;
        }
        let (low, high) = (parts(body.min), parts(body.max));
        let forward = distance > 0.0;
        for (shape, _) in &self.0 {
            let (from, to) = (parts(shape.min), parts(shape.max));
            let overlaps_on = |a: usize| low[a] + Aabb::TOUCH < to[a] && from[a] + Aabb::TOUCH < high[a];
            if overlaps_on((axis + 1) % 3) && overlaps_on((axis + 2) % 3) {
                let gap = if forward { from[axis] - high[axis] } else { low[axis] - to[axis] };
                if gap >= -Aabb::TOUCH && gap < distance.abs() {
                    distance = if forward { gap } else { -gap };
                }
            }
        }
        distance
    }
}

fn parts(vector: Vec3) -> [f64; 3] {
    [vector.x, vector.y, vector.z]
}
