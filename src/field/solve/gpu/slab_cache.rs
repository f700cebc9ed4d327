//! The slabs that are on the device. They stay from solve to solve, for as long as a graph holds them.

use std::collections::hash_map::Entry;
use std::sync::{Arc, Weak};

use rustc_hash::FxHashMap;

use super::failure::Failure;
use super::memory::{Array, DeviceQueue};
use crate::field::graph::Slab;

/// The kernels' struct `Slab` holds this many numbers.
const SLAB_LEN: usize = 6 * 256;
/// The cache looks for unused slabs only after it has grown by at least this many slots.
const MIN_SLOTS_BETWEEN_SWEEPS: usize = 64;

pub struct SlabCache {
    pub slabs: Array<u16>,
    /// The key is the slab's address. The weak reference keeps that address from being given to another slab.
    slots: FxHashMap<usize, (u32, Weak<Slab>)>,
    /// The free slots are sorted with the highest first, so that the lowest is used next.
    free: Vec<u32>,
    next_sweep: usize,
}

impl SlabCache {
    pub fn new(queue: &DeviceQueue) -> Result<Self, Failure> {
        Ok(Self {
            slabs: Array::new(queue)?,
            slots: FxHashMap::default(),
            free: Vec::new(),
            next_sweep: MIN_SLOTS_BETWEEN_SWEEPS,
        })
    }

    /// Uploads the slabs that are new, and returns the slot of each slab.
    pub fn upload<'a>(
        &mut self,
        queue: &mut DeviceQueue,
        slabs: impl Iterator<Item = &'a Arc<Slab>>,
    ) -> Result<Vec<u32>, Failure> {
        if self.slots.len() >= self.next_sweep {
            self.sweep();
        }
        let mut fresh = Vec::new();
        let mut slots = Vec::with_capacity(slabs.size_hint().0);
        for slab in slabs {
            let taken = self.slots.len() as u32;
            let slot = match self.slots.entry(Arc::as_ptr(slab).addr()) {
                Entry::Occupied(known) => known.get().0,
                Entry::Vacant(entry) => {
                    let slot = self.free.pop().unwrap_or(taken);
                    fresh.push((slot, slab));
                    entry.insert((slot, Arc::downgrade(slab)));
                    slot
                }
            };
            slots.push(slot);
        }
        // Slabs in consecutive slots are sent in one write.
        for run in fresh.chunk_by(|a, b| a.0 + 1 == b.0) {
            let mut data = Vec::with_capacity(run.len() * SLAB_LEN);
            for (_, slab) in run {
                for layer in [&slab.enter, &slab.head, &slab.rise, &slab.sink, &slab.moves, &slab.shaft] {
                    data.extend_from_slice(layer.0.as_flattened());
                }
            }
            self.slabs.write(queue, run[0].0 as usize * SLAB_LEN, data)?;
            #[cfg(test)]
            super::spy::count_uploads(run.len(), self.slots.len() + self.free.len());
        }
        Ok(slots)
    }

    /// Frees the slots of the slabs that nobody holds any more.
    fn sweep(&mut self) {
        let dead = self.slots.extract_if(|_, (_, slab)| slab.strong_count() == 0);
        self.free.extend(dead.map(|(_, (slot, _))| slot));
        self.free.sort_unstable_by(|a, b| b.cmp(a));
        self.next_sweep = self.slots.len() + (self.slots.len() / 4).max(MIN_SLOTS_BETWEEN_SWEEPS);
    }
}
