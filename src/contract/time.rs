//! These types measure game time, which has 20 ticks to a second.

use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

/// This is a length of time.
pub type Ticks = u64;

pub const TICKS_PER_SECOND: Ticks = 20;

/// A tick is an instant in the game time of a dimension. That time can go back, as when a backup is restored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tick(pub u64);

impl Tick {
    /// Returns the ticks that have passed since `earlier`, or 0 if that is not earlier.
    pub fn since(self, earlier: Self) -> Ticks {
        self.0.saturating_sub(earlier.0)
    }

    pub fn abs_diff(self, other: Self) -> Ticks {
        self.0.abs_diff(other.0)
    }
}

impl Add<Ticks> for Tick {
    type Output = Self;
    fn add(self, span: Ticks) -> Self {
        Self(self.0 + span)
    }
}

impl AddAssign<Ticks> for Tick {
    fn add_assign(&mut self, span: Ticks) {
        self.0 += span;
    }
}

/// Subtraction stops at tick 0.
impl Sub<Ticks> for Tick {
    type Output = Self;
    fn sub(self, span: Ticks) -> Self {
        Self(self.0.saturating_sub(span))
    }
}
