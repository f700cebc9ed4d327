//! This module draws one of several things to which a file gives weights.

use fastrand::Rng;

/// Returns the index of the drawn weight, or `None` if no weight is above 0.
pub fn draw_by_weight(weights: impl Iterator<Item = u32> + Clone, rng: &mut Rng) -> Option<usize> {
    let total: u32 = weights.clone().sum();
    let drawn = rng.u32(..total.max(1));
    let mut sum = 0;
    for (index, weight) in weights.enumerate() {
        sum += weight;
        if drawn < sum {
            return Some(index);
        }
    }
    None
}
