//! The columns that wait for a turn.

use crate::field::graph::{CLOSED, SlabCost};

const ABSENT: u32 = u32::MAX;

/// The queue is a tournament tree. Unlike a heap, it takes no unpredictable branch and holds no stale entries.
///
/// An entry has a key in its high 16 bits and a column's index in its low 16 bits. The second half of the vector
/// has one entry for each column. In the first half, entry `i` is the lesser of the entries `2 * i` and `2 * i + 1`.
pub struct ColumnQueue(Vec<u32>);

impl ColumnQueue {
    pub fn new(columns: usize) -> Self {
        assert!(columns <= 1 << 16, "a field of {columns} chunks is too wide");
        Self(vec![ABSENT; 2 * columns.next_power_of_two()])
    }

    /// Returns the least key and the index of its column.
    pub fn cheapest(&self) -> Option<(SlabCost, usize)> {
        let root = self.0[1];
        let key = (root >> 16) as SlabCost;
        let index = root as usize & 0xffff;
        (key != CLOSED).then_some((key, index))
    }

    /// Queues a column, or lowers its key if it is queued with a higher one.
    pub fn lower(&mut self, index: usize, key: SlabCost) {
        let entry = u32::from(key) << 16 | index as u32;
        let mut at = self.0.len() / 2 + index;
        while at > 0 {
            self.0[at] = self.0[at].min(entry);
            at /= 2;
        }
    }

    pub fn remove(&mut self, index: usize) {
        let mut least = ABSENT;
        let mut at = self.0.len() / 2 + index;
        while at > 0 {
            self.0[at] = least;
            least = least.min(self.0[at ^ 1]);
            at /= 2;
        }
    }
}
