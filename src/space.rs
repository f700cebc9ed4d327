//! Positions and boxes, in blocks, on the game's axes: x east, y up, z south.

use std::hash::{Hash, Hasher};
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A point or a displacement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vec3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

impl Vec3 {
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);

    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    pub fn raised(self, by: f64) -> Self {
        Self { y: self.y + by, ..self }
    }

    /// Returns the horizontal part.
    pub fn flat(self) -> Self {
        Self { y: 0.0, ..self }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// Returns the same direction at length 1, or zero if there is no direction.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length < 1e-9 { Self::ZERO } else { self * (1.0 / length) }
    }

    pub fn flat_distance(self, other: Self) -> f64 {
        (self - other).flat().length()
    }

    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite() && self.z.is_finite()
    }

    pub fn cell(self) -> Cell {
        Cell::new(floor(self.x), floor(self.y), floor(self.z))
    }
}

/// Rounds down, saturating at the limits of `i32`. This runs in every hot loop, and `f64::floor` is a library call on
/// baseline x86-64.
pub fn floor(value: f64) -> i32 {
    // A sum of this size has no fraction, and holds the nearest whole number in its lowest bits.
    const ROUNDER: f64 = (3_u64 << 51) as f64;
    let value = if value > i32::MIN.into() { value } else { i32::MIN.into() };
    let value = if value < i32::MAX.into() { value } else { i32::MAX.into() };
    let sum = value + ROUNDER;
    sum.to_bits() as i32 - i32::from(sum - ROUNDER > value)
}

impl Add for Vec3 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vec3 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<f64> for Vec3 {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

/// The position of one block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

/// One word is quicker to hash than three.
impl Hash for Cell {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_i64(i64::from(self.x) + (i64::from(self.z) << 12) + (i64::from(self.y) << 24));
    }
}

impl Cell {
    pub const fn new(x: i32, y: i32, z: i32) -> Self {
        Self { x, y, z }
    }

    pub const fn offset(self, dx: i32, dy: i32, dz: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.z + dz)
    }

    pub const fn above(self, blocks: i32) -> Self {
        self.offset(0, blocks, 0)
    }

    pub const fn below(self, blocks: i32) -> Self {
        self.offset(0, -blocks, 0)
    }

    /// Returns the six cells that share a face with this one: below, east, west, south, north and above.
    pub fn neighbours(self) -> [Self; 6] {
        let sides = [(0, -1, 0), (1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1), (0, 1, 0)];
        sides.map(|(dx, dy, dz)| self.offset(dx, dy, dz))
    }

    pub const fn section(self) -> SectionPos {
        SectionPos { x: self.x >> 4, y: self.y >> 4, z: self.z >> 4 }
    }

    /// Returns the cell's index within its section, in the game's order: y, then z, then x.
    pub const fn index(self) -> usize {
        ((self.y & 15) << 8 | (self.z & 15) << 4 | self.x & 15) as usize
    }

    /// Returns the corner with the lowest coordinates.
    pub fn corner(self) -> Vec3 {
        Vec3::new(self.x.into(), self.y.into(), self.z.into())
    }

    /// Returns the middle of the bottom face.
    pub fn foot(self) -> Vec3 {
        self.corner() + Vec3::new(0.5, 0.0, 0.5)
    }

    pub fn middle(self) -> Vec3 {
        self.foot().raised(0.5)
    }
}

/// The position of a 16 x 16 x 16 chunk section, in sections.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SectionPos {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

impl Hash for SectionPos {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        Cell::new(self.x, self.y, self.z).hash(state);
    }
}

impl SectionPos {
    pub const fn origin(self) -> Cell {
        Cell::new(self.x << 4, self.y << 4, self.z << 4)
    }

    pub const fn cells(self) -> CellBox {
        CellBox { min: self.origin(), max: self.origin().offset(15, 15, 15) }
    }
}

/// A box of cells, both corners included. It is empty if `max` is below `min` on any axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellBox {
    pub min: Cell,
    pub max: Cell,
}

impl CellBox {
    /// Returns the box between two opposite corners, in any order.
    pub fn spanning(a: Cell, b: Cell) -> Self {
        Self {
            min: Cell::new(a.x.min(b.x), a.y.min(b.y), a.z.min(b.z)),
            max: Cell::new(a.x.max(b.x), a.y.max(b.y), a.z.max(b.z)),
        }
    }

    pub fn around(cell: Cell, flat: i32, vertical: i32) -> Self {
        Self { min: cell, max: cell }.grown(flat, vertical)
    }

    pub fn grown(self, flat: i32, vertical: i32) -> Self {
        Self { min: self.min.offset(-flat, -vertical, -flat), max: self.max.offset(flat, vertical, flat) }
    }

    pub fn including(self, cell: Cell) -> Self {
        Self { min: Self::spanning(self.min, cell).min, max: Self::spanning(self.max, cell).max }
    }

    pub fn cut_to(self, other: Self) -> Self {
        Self { min: Self::spanning(self.min, other.min).max, max: Self::spanning(self.max, other.max).min }
    }

    pub fn is_empty(self) -> bool {
        self.max.x < self.min.x || self.max.y < self.min.y || self.max.z < self.min.z
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.min.x..=self.max.x).contains(&cell.x)
            && (self.min.y..=self.max.y).contains(&cell.y)
            && (self.min.z..=self.max.z).contains(&cell.z)
    }

    /// Returns every cell, from the bottom layer up.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { min, max } = self;
        (min.y..max.y + 1).flat_map(move |y| {
            (min.z..max.z + 1).flat_map(move |z| (min.x..max.x + 1).map(move |x| Cell::new(x, y, z)))
        })
    }

    /// Returns every section that the box touches.
    pub fn sections(self) -> impl Iterator<Item = SectionPos> {
        let in_sections = |cell: Cell| Cell::new(cell.x >> 4, cell.y >> 4, cell.z >> 4);
        let span = Self { min: in_sections(self.min), max: in_sections(self.max) };
        span.cells().map(|Cell { x, y, z }| SectionPos { x, y, z })
    }
}

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aabb {
    pub min: Vec3,
    pub max: Vec3,
}

impl Aabb {
    /// The game's tolerance: boxes that share less than this only touch.
    pub const TOUCH: f64 = 1e-7;
    pub const CUBE: Self = Self { min: Vec3::ZERO, max: Vec3::new(1.0, 1.0, 1.0) };

    /// Returns the box of a body whose feet are at `feet`.
    pub fn of_body(feet: Vec3, width: f64, height: f64) -> Self {
        let half = Vec3::new(width / 2.0, 0.0, width / 2.0);
        Self { min: feet - half, max: (feet + half).raised(height) }
    }

    /// Returns the point of the box that is nearest to `to`.
    pub fn nearest_point(self, to: Vec3) -> Vec3 {
        let Self { min, max } = self;
        Vec3::new(to.x.max(min.x).min(max.x), to.y.max(min.y).min(max.y), to.z.max(min.z).min(max.z))
    }

    pub fn moved(self, by: Vec3) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn grown(self, flat: f64, vertical: f64) -> Self {
        let by = Vec3::new(flat, vertical, flat);
        Self { min: self.min - by, max: self.max + by }
    }

    /// Returns the smallest box that holds both.
    pub fn joined(self, other: Self) -> Self {
        let (a, b) = (self, other);
        Self {
            min: Vec3::new(a.min.x.min(b.min.x), a.min.y.min(b.min.y), a.min.z.min(b.min.z)),
            max: Vec3::new(a.max.x.max(b.max.x), a.max.y.max(b.max.y), a.max.z.max(b.max.z)),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        let share = |low: f64, high: f64, other_low: f64, other_high: f64| {
            low + Self::TOUCH < other_high && other_low + Self::TOUCH < high
        };
        share(self.min.x, self.max.x, other.min.x, other.max.x)
            && share(self.min.y, self.max.y, other.min.y, other.max.y)
            && share(self.min.z, self.max.z, other.min.z, other.max.z)
    }

    /// Returns the cells that the box overlaps.
    pub fn cells(self) -> CellBox {
        let inner = self.grown(-Self::TOUCH, -Self::TOUCH);
        CellBox { min: inner.min.cell(), max: inner.max.cell() }
    }

    /// Returns whether the straight line from `from` to `to` passes through the box.
    pub fn cuts(self, from: Vec3, to: Vec3) -> bool {
        // These are the shares of the line at which it enters and leaves the box.
        let mut enter = 0.0_f64;
        let mut leave = 1.0_f64;
        for (start, end, low, high) in [
            (from.x, to.x, self.min.x, self.max.x),
            (from.y, to.y, self.min.y, self.max.y),
            (from.z, to.z, self.min.z, self.max.z),
        ] {
            let run = end - start;
            if run.abs() < Self::TOUCH {
                if start < low || start > high {
                    return false;
                }
            } else {
                let at_low = (low - start) / run;
                let at_high = (high - start) / run;
                enter = enter.max(at_low.min(at_high));
                leave = leave.min(at_low.max(at_high));
            }
        }
        enter <= leave
    }
}

/// Returns the cells that the straight line from `from` to `to` passes through, in order.
pub fn cells_along(from: Vec3, to: Vec3) -> impl Iterator<Item = Cell> {
    let start = from.cell();
    let end = to.cell();
    let mut at = [start.x, start.y, start.z];
    let goal = [end.x, end.y, end.z];
    let origin = [from.x, from.y, from.z];
    let run = [to.x - from.x, to.y - from.y, to.z - from.z];
    // This is the share of the line after which it leaves a cell along an axis.
    let crossing = move |axis: usize, at: i32| {
        if at == goal[axis] {
            return f64::INFINITY;
        }
        let boundary = at + i32::from(run[axis] > 0.0);
        (f64::from(boundary) - origin[axis]) / run[axis]
    };
    let mut crossings = [0, 1, 2].map(|axis| crossing(axis, at[axis]));
    let mut is_first = true;
    std::iter::from_fn(move || {
        if is_first {
            is_first = false;
            return Some(start);
        }
        let axis = if crossings[1] < crossings[0] { 1 } else { 0 };
        let axis = if crossings[2] < crossings[axis] { 2 } else { axis };
        if at[axis] == goal[axis] {
            return None;
        }
        at[axis] += (goal[axis] - at[axis]).signum();
        crossings[axis] = crossing(axis, at[axis]);
        Some(Cell::new(at[0], at[1], at[2]))
    })
}

#[test]
fn floor_rounds_down_and_saturates() {
    let mut rng = fastrand::Rng::with_seed(1);
    let edges = [0.0, 0.5, 1.5, 1.0 - f64::EPSILON, 1e-300, 2_147_483_647.5, 2_147_483_648.5, f64::INFINITY];
    let random = (0..1000).map(|_| rng.f64() * 2_f64.powi(rng.i32(-2..34)));
    for value in edges.into_iter().chain(random).flat_map(|value| [value, -value]) {
        assert_eq!(floor(value), value.floor() as i32, "{value}");
    }
}
