//! The price of a move or of a path.

use std::ops::{Add, AddAssign};

use super::graph::{CLOSED, SlabCost};

/// A cost, in units of about one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(pub u32);

impl Cost {
    pub const ZERO: Self = Self(0);
    /// The cost that a field gives a node from which it knows no path. No move may cost as much.
    pub const CLOSED: Self = Self(CLOSED as u32);

    /// Subtracts `other`, stopping at 0.
    pub fn less(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// Converts the cost for a slab. A cost that is too high for a slab becomes closed.
    pub fn narrowed(self) -> SlabCost {
        self.min(Self::CLOSED).0 as SlabCost
    }
}

impl From<SlabCost> for Cost {
    fn from(cost: SlabCost) -> Self {
        Self(cost.into())
    }
}

impl Add for Cost {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Adds a toll, as options and block traits give them.
impl AddAssign<u32> for Cost {
    fn add_assign(&mut self, toll: u32) {
        self.0 += toll;
    }
}
