//! A block state, reduced to what decides whether a body fits.

use crate::contract::{BlockTraits, Fluid, Harm, StateId};
use crate::space::{Aabb, Vec3};

/// Heights are in sixteenths of a block.
pub const WHOLE: i32 = 16;
/// A floor up to this high is stood on from inside its cell, and a higher one from the cell above.
pub const LOW_FLOOR: i32 = 8;
/// Paths, soul sand and chests are this high or more, and count as whole blocks.
const NEARLY_WHOLE: i32 = 14;

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub state: StateId,
    pub traits: BlockTraits,
    /// Bottom and top of all its boxes.
    pub low: i32,
    pub high: i32,
    /// It is in the way of a body in the middle of the cell.
    pub core: bool,
    /// Without a core, the faces that it closes: bits east, south, west, north.
    pub sides: u8,
    /// The height at which a body stands on it, or 0 if none can.
    pub floor: i32,
    /// The floor is whole and reaches every edge.
    pub broad: bool,
    /// Shared by blocks that are priced alike.
    pub kind: Option<u16>,
}

impl Block {
    /// How many kinds there can be.
    pub const KINDS: usize = 1023;

    pub fn new(state: StateId, traits: BlockTraits) -> Self {
        let meeting = |x: (f64, f64), z: (f64, f64)| {
            let column = Aabb { min: Vec3::new(x.0, -1.0, z.0), max: Vec3::new(x.1, 2.0, z.1) };
            traits.boxes.iter().filter(move |shape| shape.overlaps(column))
        };
        let top = |shape: &Aabb| (shape.max.y * 16.0 - 1e-6).ceil().clamp(0.0, 24.0) as i32;
        let bottom = |shape: &Aabb| (shape.min.y * 16.0).clamp(0.0, 16.0) as i32;
        let high = traits.boxes.iter().map(top).max().unwrap_or(0);
        let low = traits.boxes.iter().map(bottom).min().unwrap_or(0);

        // A body is 0.6 wide.
        let (body, near, far, middle) = ((0.2, 0.8), (0.0, 0.2), (0.8, 1.0), (0.45, 0.55));
        let core = meeting(body, body).next().is_some();
        let faces = [(far, body), (body, far), (near, body), (body, near)];
        let closed = (0..4).filter(|&d| !core && meeting(faces[d].0, faces[d].1).next().is_some());
        let sides = closed.map(|d| 1 << d).sum();

        let topped = |x, z| meeting(x, z).any(|shape| top(shape) == high);
        // A body slips off a pane or a bar.
        let stout = |shape: &Aabb| (shape.max.x - shape.min.x).min(shape.max.z - shape.min.z) > 0.24;
        let bears = meeting(middle, middle).any(|shape| top(shape) == high && stout(shape));
        let floor = match high {
            _ if traits.platform => WHOLE,
            _ if !bears || traits.harm == Harm::Touch => 0,
            NEARLY_WHOLE..=WHOLE => WHOLE,
            _ => high,
        };
        let broad = floor == WHOLE && [near, far].iter().all(|&x| topped(x, near) && topped(x, far));
        Self { state, traits, low, high, core, sides, floor, broad, kind: None }
    }

    /// A copy without what cannot change a price.
    pub(super) fn essence(&self) -> Self {
        let mut traits = self.traits.clone();
        traits.see_through = false;
        traits.protected_support = None;
        traits.boxes.truncate(1);
        traits.boxes.fill(Aabb::CUBE);
        Self { state: StateId(0), traits, kind: None, ..*self }
    }

    pub fn is_water(&self) -> bool {
        self.traits.fluid == Fluid::Water
    }

    pub fn is_lava(&self) -> bool {
        self.traits.fluid == Fluid::Lava
    }

    pub fn burns_or_stings(&self) -> bool {
        self.is_lava() || self.traits.harm == Harm::Touch
    }

    /// A body falls through it unharmed and uncaught.
    pub fn is_hollow(&self) -> bool {
        self.traits.boxes.is_empty()
            && !self.burns_or_stings()
            && !self.traits.climbable
            && self.traits.pace >= 1.0
    }

    /// A body walks through it as through air.
    pub fn is_airy(&self) -> bool {
        self.is_hollow() && !self.is_water()
    }

    /// It gives a brisk, safe walk in any direction.
    pub fn is_pavement(&self) -> bool {
        self.broad
            && self.traits.harm == Harm::None
            && self.traits.pace >= 1.0
            && !self.traits.sticky
            && self.traits.toll == 0
    }

    /// Nobody jumps in it, and a fall through it takes minutes.
    pub fn is_web(&self) -> bool {
        self.traits.pace < 0.5 && !self.core
    }

    /// Doors, open trapdoors, ladders, vines and cobwebs, for which the direction of a move matters.
    pub fn is_thin(&self) -> bool {
        (!self.core && !self.traits.boxes.is_empty())
            || self.traits.climbable
            || self.traits.upper_half
            || self.is_web()
    }

    pub fn is_low_floor(&self) -> bool {
        (1..=LOW_FLOOR).contains(&self.floor)
    }

    /// A path, farmland or mud: its floor counts as whole, but is a little lower.
    pub fn is_sunken(&self) -> bool {
        self.floor == WHOLE && (NEARLY_WHOLE..WHOLE).contains(&self.high)
    }

    /// Height is counted from it.
    pub fn is_ground(&self) -> bool {
        (self.core || self.traits.fluid != Fluid::None) && self.kind != Some(super::UNKNOWN)
    }
}
