//! The costs above one chunk.

use crate::field::graph::{CLOSED, Layer, SlabCost};

/// A cost column holds every layer from the lowest that has a cost to the highest, in one piece of memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CostColumn {
    /// This is the level of the first layer.
    lowest: usize,
    layers: Vec<Layer>,
}

impl CostColumn {
    /// Builds a column from layers, each given as its level and its rows. The levels must rise.
    pub fn of<'a>(layers: impl Iterator<Item = (usize, &'a [[SlabCost; 16]])> + Clone) -> Self {
        let mut levels = layers.clone().map(|(level, _)| level);
        let Some(lowest) = levels.next() else { return Self::default() };
        let mut all = Vec::with_capacity(levels.last().unwrap_or(lowest) + 1 - lowest);
        for (level, rows) in layers {
            all.resize_with(level - lowest, || Layer::filled(CLOSED));
            all.push(Layer(rows.try_into().expect("a layer has sixteen rows")));
        }
        Self { lowest, layers: all }
    }

    #[inline]
    pub(super) fn get(&self, level: usize) -> Option<&Layer> {
        self.layers.get(level.wrapping_sub(self.lowest))
    }

    pub(super) fn get_mut(&mut self, level: usize) -> Option<&mut Layer> {
        self.layers.get_mut(level.wrapping_sub(self.lowest))
    }

    pub(super) fn layers(&self) -> impl ExactSizeIterator<Item = (usize, &Layer)> {
        (self.lowest..self.lowest + self.layers.len()).zip(&self.layers)
    }

    /// Returns a column that has the costs of `other` where `other` has any, and elsewhere these costs plus `raise`.
    pub(super) fn raised_under(&self, raise: SlabCost, other: Option<&Self>) -> Self {
        let filled = [Some(self), other].into_iter().flatten().filter(|column| !column.layers.is_empty());
        let lowest = filled.clone().map(|column| column.lowest).min().unwrap_or(0);
        let end = filled.map(|column| column.lowest + column.layers.len()).max().unwrap_or(0);
        let joined_layer = |level: usize| {
            let mut layer = self.get(level).cloned().unwrap_or(Layer::filled(CLOSED));
            let costs = layer.0.as_flattened_mut();
            for cost in costs.iter_mut() {
                *cost = cost.saturating_add(raise);
            }
            if let Some(Layer(rows)) = other.and_then(|other| other.get(level)) {
                for (cost, &new) in costs.iter_mut().zip(rows.as_flattened()) {
                    *cost = if new == CLOSED { *cost } else { new };
                }
            }
            layer
        };
        Self { lowest, layers: (lowest..end).map(joined_layer).collect() }
    }

    /// Closes every cost that is at or above its node's cutoff, and drops the empty layers at either end.
    /// Returns whether any cost was closed, and how many layers still have a cost.
    pub(super) fn forget_from(&mut self, cutoffs: &Layer) -> (bool, usize) {
        let mut changed_bits = 0;
        let mut slabs = 0;
        let mut kept = 0..0;
        for (index, layer) in self.layers.iter_mut().enumerate() {
            // The loop gathers bits instead of branching, so that it is vectorised. `CLOSED` has every bit set, so
            // `common_bits` stays `CLOSED` only if every cost is.
            let mut common_bits = CLOSED;
            for (cost, cutoff) in layer.0.as_flattened_mut().iter_mut().zip(cutoffs.0.as_flattened()) {
                let known = if *cost >= *cutoff { CLOSED } else { *cost };
                changed_bits |= known ^ *cost;
                common_bits &= known;
                *cost = known;
            }
            if common_bits != CLOSED {
                if slabs == 0 {
                    kept.start = index;
                }
                kept.end = index + 1;
                slabs += 1;
            }
        }
        self.layers.truncate(kept.end);
        self.layers.drain(..kept.start);
        // Shrinking copies all the layers, which is not worthwhile for a few spare ones.
        if self.layers.capacity() > self.layers.len() * 3 / 2 {
            self.layers.shrink_to_fit();
        }
        self.lowest = if slabs == 0 { 0 } else { self.lowest + kept.start };
        (changed_bits != 0, slabs)
    }
}
