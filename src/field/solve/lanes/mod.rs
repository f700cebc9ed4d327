//! Sixteen costs at a time, on whatever vector instructions the processor has.
//!
//! A value of a type that implements [`Lanes`] is proof that the processor has its instructions, which is
//! what makes the methods safe. Code that uses them must be inlined into [`Lanes::enabled`] to be fast.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod instructions;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;

pub use instructions::{Instructions, Vectorised};

use crate::field::graph::SlabCost;

#[cfg(target_arch = "x86_64")]
const CACHE_LINE_BYTES: usize = 64;

/// A row holds the 16 costs along x at one z of a slab. Each cost is one lane of a vector.
pub type Row = [SlabCost; 16];

/// `Lanes` provides the vector operations that the solver needs. To close a lane is to set it to `CLOSED`.
///
/// The solver's code calls its `Lanes` value `v`, so that nested operations stay readable.
pub trait Lanes: Copy {
    type Vector: Copy;

    /// Runs `work` in a function that is compiled for these instructions.
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R;

    fn load(self, row: &Row) -> Self::Vector;
    fn row(self, vector: Self::Vector) -> Row;
    fn splat(self, cost: SlabCost) -> Self::Vector;
    /// Adds lane by lane. A sum that is too large becomes closed.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Shifts the lanes: lane `i` takes lane `i + by`, or is closed if there is no such lane. `by` is 1, 2, 4 or 8.
    fn next(self, vector: Self::Vector, by: usize) -> Self::Vector;
    /// Shifts in the other direction: lane `i` takes lane `i - by`, or is closed if there is no such lane.
    fn previous(self, vector: Self::Vector, by: usize) -> Self::Vector;
    /// Closes the lanes of `costs` in which `moves` lacks this bit.
    fn gate(self, costs: Self::Vector, moves: Self::Vector, bit: usize) -> Self::Vector;
    /// Closes the lanes of `costs` in which `a` and `b` are equal.
    fn close_equal(self, costs: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Returns a mask in which bit `i` is set if `a` and `b` differ in lane `i`.
    fn differences(self, a: Self::Vector, b: Self::Vector) -> u16;
    /// Returns whether `a` and `b` differ in any lane.
    fn differ(self, a: Self::Vector, b: Self::Vector) -> bool;
    /// Returns the least cost of all the lanes.
    fn least(self, vector: Self::Vector) -> SlabCost;
}

/// Asks the processor to load a value into its cache before it is used. This does nothing except on x86-64.
#[inline(always)]
pub fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    for line in 0..size_of::<T>().div_ceil(CACHE_LINE_BYTES) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch of any address is harmless.
        unsafe {
            _mm_prefetch::<_MM_HINT_T0>(
                std::ptr::from_ref(_value).cast::<i8>().wrapping_add(line * CACHE_LINE_BYTES),
            )
        };
    }
}
