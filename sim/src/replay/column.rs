//! Lists of values in forms that compress well.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use serde::Serialize;

/// A list of numbers, each of which is written as its difference from the one before.
#[derive(Default, Serialize)]
#[serde(transparent)]
pub struct Column {
    differences: Vec<i32>,
    #[serde(skip)]
    last: i32,
}

impl Column {
    /// Returns the number that was pushed last, or 0.
    pub fn last(&self) -> i32 {
        self.last
    }

    pub fn push(&mut self, value: i32) {
        self.differences.push(value - self.last);
        self.last = value;
    }
}

/// A list of distinct values, which are numbered in the order in which they were first seen.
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
    /// Returns the number of a value, and adds the value if it is new.
    pub fn index(&mut self, value: T) -> i32 {
        *self.indices.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() as i32 - 1
        })
    }
}
