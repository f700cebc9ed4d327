//! Plain arrays, which the compiler vectorises as far as the target's baseline allows.

use super::{Lanes, Row};
use crate::field::graph::{CLOSED, SlabCost};

#[derive(Clone, Copy, Debug)]
pub struct Portable;

#[inline(always)]
fn each(lane: impl Fn(usize) -> SlabCost) -> Row {
    let mut row = [0; 16];
    for (i, cost) in row.iter_mut().enumerate() {
        *cost = lane(i);
    }
    row
}

#[inline(always)]
fn closed_if(condition: bool) -> SlabCost {
    // The negation of 1 has every bit set, which is `CLOSED`. So no branch is needed.
    SlabCost::from(condition).wrapping_neg()
}

impl Lanes for Portable {
    type Vector = Row;

    #[inline(never)]
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn load(self, row: &Row) -> Row {
        *row
    }

    #[inline(always)]
    fn row(self, vector: Row) -> Row {
        vector
    }

    #[inline(always)]
    fn splat(self, cost: SlabCost) -> Row {
        [cost; 16]
    }

    #[inline(always)]
    fn add(self, a: Row, b: Row) -> Row {
        each(|i| a[i].saturating_add(b[i]))
    }

    #[inline(always)]
    fn min(self, a: Row, b: Row) -> Row {
        each(|i| a[i].min(b[i]))
    }

    #[inline(always)]
    fn next(self, vector: Row, by: usize) -> Row {
        each(|i| if i + by < 16 { vector[i + by] } else { CLOSED })
    }

    #[inline(always)]
    fn previous(self, vector: Row, by: usize) -> Row {
        each(|i| if i >= by { vector[i - by] } else { CLOSED })
    }

    #[inline(always)]
    fn gate(self, costs: Row, moves: Row, bit: usize) -> Row {
        each(|i| costs[i] | closed_if(moves[i] & 1 << bit == 0))
    }

    #[inline(always)]
    fn close_equal(self, costs: Row, a: Row, b: Row) -> Row {
        each(|i| costs[i] | closed_if(a[i] == b[i]))
    }

    #[inline(always)]
    fn differences(self, a: Row, b: Row) -> u16 {
        each(|i| closed_if(a[i] != b[i]) & 1 << i).into_iter().fold(0, |bits, bit| bits | bit)
    }

    #[inline(always)]
    fn differ(self, a: Row, b: Row) -> bool {
        each(|i| a[i] ^ b[i]).into_iter().fold(0, |all, bits| all | bits) != 0
    }

    #[inline(always)]
    fn least(self, vector: Row) -> SlabCost {
        vector.into_iter().fold(CLOSED, SlabCost::min)
    }
}
