//! A block state, reduced to what decides whether a body fits.

use crate::contract::{BlockTraits, Fluid, Harm, StateId};
use crate::space::{Aabb, Vec3};

/// Heights are in sixteenths of a block.
pub const WHOLE: i32 = 16;
/// A floor up to this high is stood on from inside its cell, and a higher one from the cell above.
pub const LOW_FLOOR: i32 = 8;
/// Dirt paths, soul sand and chests are this high or more, and count as whole blocks.
const NEARLY_WHOLE: i32 = 14;
/// Leaves and snow are no harder than this.
const MAX_SOFT_HARDNESS: f32 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub state: StateId,
    pub traits: BlockTraits,
    /// The bottom and the top of all the block's boxes.
    pub low: i32,
    pub high: i32,
    /// The block obstructs a body in the middle of the cell.
    pub core: bool,
    /// The faces that a block without a core closes, as bits for east, south, west and north.
    pub sides: u8,
    /// The height at which a body stands on the block, or 0 if none can.
    pub floor: i32,
    /// The floor is whole and reaches every edge.
    pub broad: bool,
    /// Blocks that are priced alike share a kind.
    pub kind: Option<u16>,
}

impl Block {
    /// There can be at most this many kinds.
    pub const KINDS: usize = 1023;

    pub fn new(state: StateId, traits: BlockTraits) -> Self {
        let boxes_in_column = |x: (f64, f64), z: (f64, f64)| {
            let column = Aabb { min: Vec3::new(x.0, -1.0, z.0), max: Vec3::new(x.1, 2.0, z.1) };
            traits.boxes.iter().filter(move |shape| shape.overlaps(column))
        };
        let top = |shape: &Aabb| (shape.max.y * 16.0 - 1e-6).ceil().clamp(0.0, 24.0) as i32;
        let bottom = |shape: &Aabb| (shape.min.y * 16.0).clamp(0.0, 16.0) as i32;
        let high = traits.boxes.iter().map(top).max().unwrap_or(0);
        let low = traits.boxes.iter().map(bottom).min().unwrap_or(0);

        // These are ranges across the cell, along x or z. A body is 0.6 wide.
        let body = (0.2, 0.8);
        let near = (0.0, 0.2);
        let far = (0.8, 1.0);
        let middle = (0.45, 0.55);

        let core = boxes_in_column(body, body).next().is_some();
        let mut sides = 0;
        for (side, (x, z)) in [(far, body), (body, far), (near, body), (body, near)].into_iter().enumerate() {
            if !core && boxes_in_column(x, z).next().is_some() {
                sides |= 1 << side;
            }
        }

        // A body slips off a pane or a bar.
        let is_thick = |shape: &Aabb| (shape.max.x - shape.min.x).min(shape.max.z - shape.min.z) > 0.24;
        let bears_a_body = boxes_in_column(middle, middle).any(|shape| top(shape) == high && is_thick(shape));
        let floor = if traits.platform {
            WHOLE
        } else if !bears_a_body || traits.harm == Harm::Touch {
            0
        } else if (NEARLY_WHOLE..=WHOLE).contains(&high) {
            WHOLE
        } else {
            high
        };
        let reaches_top = |x, z| boxes_in_column(x, z).any(|shape| top(shape) == high);
        let broad =
            floor == WHOLE && [near, far].iter().all(|&x| reaches_top(x, near) && reaches_top(x, far));
        Self { state, traits, low, high, core, sides, floor, broad, kind: None }
    }

    /// Returns a copy of the block that leaves out everything that cannot change a price.
    pub(super) fn priced_traits(&self) -> Self {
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

    /// Returns whether a body falls through the block unharmed and uncaught.
    pub fn is_hollow(&self) -> bool {
        self.traits.boxes.is_empty()
            && !self.burns_or_stings()
            && !self.traits.climbable
            && self.traits.pace >= 1.0
    }

    /// Returns whether a body walks through the block as through air.
    pub fn is_airy(&self) -> bool {
        self.is_hollow() && !self.is_water()
    }

    /// Returns whether the block is airy, and is no open trapdoor that could continue a ladder.
    pub fn is_open_air(&self) -> bool {
        self.is_airy() && !self.traits.hatch
    }

    /// Returns whether the block leaves no room for a body's feet in its cell.
    pub fn buries(&self) -> bool {
        self.core && self.low == 0 && self.high > LOW_FLOOR && !self.is_low_floor()
    }

    /// Returns whether a body can walk over the block quickly and safely in any direction.
    pub fn is_pavement(&self) -> bool {
        self.broad
            && self.traits.harm == Harm::None
            && self.traits.pace >= 1.0
            && !self.traits.sticky
            && self.traits.toll == 0
    }

    /// Returns whether the block is like a cobweb: nobody can jump in it, and a fall through it takes minutes.
    pub fn is_web(&self) -> bool {
        self.traits.pace < 0.5 && !self.core
    }

    /// Returns whether the direction of a move matters, as it does for doors, open trapdoors, ladders, vines and
    /// cobwebs.
    pub fn is_thin(&self) -> bool {
        (!self.core && !self.traits.boxes.is_empty())
            || self.traits.climbable
            || self.traits.upper_half
            || self.is_web()
    }

    pub fn is_low_floor(&self) -> bool {
        (1..=LOW_FLOOR).contains(&self.floor)
    }

    /// Returns whether the floor counts as whole but is a little lower, as on a dirt path, farmland or mud.
    pub fn is_sunken(&self) -> bool {
        self.floor == WHOLE && (NEARLY_WHOLE..WHOLE).contains(&self.high)
    }

    /// Returns whether the block is too soft to count as a roof, like leaves or snow.
    pub fn is_soft(&self) -> bool {
        self.core && (0.0..=MAX_SOFT_HARDNESS).contains(&self.traits.hardness)
    }

    /// Returns whether height above the ground is counted from this block.
    pub fn is_ground(&self) -> bool {
        (self.core || self.traits.fluid != Fluid::None) && self.kind != Some(super::UNKNOWN)
    }
}
