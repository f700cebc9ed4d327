//! The costs above one chunk.

use crate::field::graph::{CLOSED, Layer, SlabCost};

/// The layers from its lowest cost to its highest, in one piece of memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CostColumn {
    lowest: usize,
    layers: Vec<Layer>,
}

impl CostColumn {
    /// From the rows of layers, with their levels, in rising order.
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

    /// These costs and `raise`, but those of `other` where it has any.
    pub(super) fn raised_under(&self, raise: SlabCost, other: Option<&Self>) -> Self {
        let filled = [Some(self), other].into_iter().flatten().filter(|column| !column.layers.is_empty());
        let lowest = filled.clone().map(|column| column.lowest).min().unwrap_or(0);
        let end = filled.map(|column| column.lowest + column.layers.len()).max().unwrap_or(0);
        let layer = |level: usize| {
            let mut layer = self.get(level).cloned().unwrap_or(Layer::filled(CLOSED));
            let costs = layer.0.as_flattened_mut();
            costs.iter_mut().for_each(|cost| *cost = cost.saturating_add(raise));
            if let Some(Layer(rows)) = other.and_then(|other| other.get(level)) {
                let pairs = costs.iter_mut().zip(rows.as_flattened());
                pairs.for_each(|(cost, &new)| *cost = if new == CLOSED { *cost } else { new });
            }
            layer
        };
        Self { lowest, layers: (lowest..end).map(layer).collect() }
    }

    /// Closes the costs that reach their node's cutoff, and drops the empty layers at either end. Says whether there was such a cost,
    /// and how many layers have one left.
    pub(super) fn forget_from(&mut self, cutoffs: &Layer) -> (bool, usize) {
        let (mut cut, mut slabs, mut kept) = (0, 0, 0..0);
        for (index, layer) in self.layers.iter_mut().enumerate() {
            // Without a branch, so that it is vectorised.
            let mut all = CLOSED;
            for (cost, cutoff) in layer.0.as_flattened_mut().iter_mut().zip(cutoffs.0.as_flattened()) {
                let known = if *cost >= *cutoff { CLOSED } else { *cost };
                (cut, all, *cost) = (cut | (known ^ *cost), all & known, known);
            }
            if all != CLOSED {
                (kept, slabs) = (if slabs == 0 { index } else { kept.start }..index + 1, slabs + 1);
            }
        }
        self.layers.truncate(kept.end);
        self.layers.drain(..kept.start);
        // Shrinking copies them, which a few spare layers are not worth.
        if self.layers.capacity() > self.layers.len() * 3 / 2 {
            self.layers.shrink_to_fit();
        }
        self.lowest = if slabs == 0 { 0 } else { self.lowest + kept.start };
        (cut != 0, slabs)
    }
}
