//! Lists that compress well.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use serde::Serialize;

/// Numbers, each written as its difference from the one before.
#[derive(Default, Serialize)]
#[serde(transparent)]
pub struct Column {
    differences: Vec<i32>,
    #[serde(skip)]
    last: i32,
}

impl Column {
    pub fn push(&mut self, value: i32) {
        self.differences.push(value - std::mem::replace(&mut self.last, value));
    }
}

/// Distinct values, numbered in the order met.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Palette<T> {
    pub values: Vec<T>,
    #[serde(skip)]
    indices: FxHashMap<T, i32>,
}

impl<T> Default for Palette<T> {
    fn default() -> Self {
        Self { values: Vec::new(), indices: FxHashMap::default() }
    }
}

impl<T: Clone + Eq + Hash> Palette<T> {
    pub fn index(&mut self, value: T) -> i32 {
        *self.indices.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() as i32 - 1
        })
    }
}
