//! Sliding along an obstacle to its end. It never goes backward, so a hollow defeats it.

use super::{Path, Walker};
use crate::field::graph::SIDES;
use crate::field::moves::{Move, Step};
use crate::space::{Cell, Vec3};

impl Walker<'_> {
    /// A step to one side that needs no edit and can be taken back.
    pub fn gentle_step(&self, from: Cell, side: usize) -> Option<Step> {
        [0, 1, -1].into_iter().find_map(|dy| self.pricer.free_step(from, Move::Side { side, dy }))
    }

    /// The way along what stands between it and `target`, and one step past its nearer end, if that is at most
    /// `most` blocks away.
    pub fn slide_toward(&self, target: Vec3, most: usize) -> Option<Path> {
        let way = target - self.node.foot();
        let share = |side: usize| way.dot(Vec3::new(SIDES[side].0.into(), 0.0, SIDES[side].1.into()));
        let ahead = (0..4).max_by(|&a, &b| share(a).total_cmp(&share(b)))?;
        let along = |side: usize| {
            let (mut path, mut node) = (Path::new(), self.node);
            while path.len() < most {
                let step = self.gentle_step(node, side)?;
                path.push((node, step.how));
                node = step.to;
                if let Some(past) = self.gentle_step(node, ahead) {
                    path.push((node, past.how));
                    return Some(path);
                }
            }
            None
        };
        // Between two ends that are as near, neighbours choose differently.
        let hands = if self.body.id.0.is_multiple_of(2) { [1, 3] } else { [3, 1] };
        hands.into_iter().filter_map(|turn| along((ahead + turn) % 4)).min_by_key(Vec::len)
    }
}
