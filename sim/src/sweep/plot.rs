//! A site on which a sweep builds from blocks.

use fastrand::Rng;
use serde_json::{Value, json};

/// The y of feet on the bare ground.
pub const FEET_Y: i32 = 64;
pub const SOIL_DEPTH_BLOCKS: i32 = 8;

/// Heights count from
/// `FEET_Y`.
pub struct Plot {
    pub rng: Rng,
    /// The rows of a scenario's `fill`.
    pub rows: Vec<Value>,
}

impl Plot {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), rows: Vec::new() }
    }

    /// Lays soil on bedrock.
    pub fn soil(&mut self, block: &str, radius: i32) {
        self.square("bedrock", radius, -SOIL_DEPTH_BLOCKS - 1, -SOIL_DEPTH_BLOCKS - 1);
        self.square(block, radius, -SOIL_DEPTH_BLOCKS, -1);
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    pub fn fill(&mut self, block: &str, [x1, y1, z1]: [i32; 3], [x2, y2, z2]: [i32; 3]) {
        self.rows.push(json!([block, x1, FEET_Y + y1, z1, x2, FEET_Y + y2, z2]));
    }

    pub fn set(&mut self, block: &str, at: [i32; 3]) {
        self.fill(block, at, at);
    }

    pub fn square(&mut self, block: &str, radius: i32, bottom: i32, top: i32) {
        self.fill(block, [-radius, bottom, -radius], [radius, top, radius]);
    }

    pub fn ring(&mut self, block: &str, inner: i32, outer: i32, bottom: i32, top: i32) {
        for sign in [-1, 1] {
            self.fill(block, [-outer, bottom, sign * inner], [outer, top, sign * outer]);
            self.fill(block, [sign * inner, bottom, -outer], [sign * outer, top, outer]);
        }
    }
}
