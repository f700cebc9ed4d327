//! An open device with the kernels built, and the buffers that they work on.

use std::ffi::CString;
use std::ops::Range;
use std::sync::OnceLock;

use log::Level;
use ocl::core::{self, ArgVal, ContextProperties, Kernel, Mem};
use parking_lot::Mutex;

use super::choice::DeviceListing;
use super::failure::{Failure, contained, report};
use super::memory::{Array, DeviceQueue, NO_EVENT, NO_WAIT};
use super::slab_cache::SlabCache;
use crate::field::profile::MAX_WATER_DROP_BLOCKS;

/// A work-group has one item for each node of a slab.
pub const NODES: usize = 256;
/// Each compute unit gets enough work-groups to hide one group's waits for memory behind the others' work.
const GROUPS_PER_UNIT: usize = 4;

// A work-group needs one item for each slab that a move can reach: 3 x 3 columns, from one level up to the longest
// drop down.
const _: () = assert!(9 * (MAX_WATER_DROP_BLOCKS as usize + 2) <= NODES);

/// A pass names a kernel. The variants are in the order of [`Device::kernels`].
#[derive(Clone, Copy)]
pub enum Pass {
    Admit,
    Relax,
    Gather,
}

pub struct Device {
    kernels: [Kernel; 3],
    groups: usize,
    pub cache: SlabCache,
    /// The buffers of finished solves are kept for later solves.
    pub spare: Vec<Buffers>,
    pub queue: DeviceQueue,
}

macro_rules! buffers {
    ($($name:ident: $type:ty),*) => {
        /// One solve keeps these arrays on the device. The kernels' source says what each holds.
        pub struct Buffers {
            $(pub $name: Array<$type>,)*
        }

        impl Buffers {
            pub fn new(queue: &DeviceQueue) -> Result<Self, Failure> {
                Ok(Self { $($name: Array::new(queue)?,)* })
            }

            fn arguments<'a>(&'a self, cache: &'a SlabCache) -> impl Iterator<Item = &'a Mem> {
                [&cache.slabs.memory, $(&self.$name.memory,)*].into_iter()
            }
        }
    };
}

// These are in the order of `ARGUMENTS` in the kernels, after the round and the slabs.
buffers! {
    problem: u32, tiles: u32, links: u32, hunters: u32, places: u32, states: u32,
    costs: u16, queues: u32, reached: u32, status: u32, results: u16
}

impl Device {
    pub fn open(listing: &DeviceListing, source: &str) -> Result<Self, Failure> {
        let ids = [listing.id];
        let properties = ContextProperties::new().platform(listing.platform);
        let context = core::create_context(Some(&properties), &ids, None, None)?;
        let source = CString::new(source)?;
        let options = c"-cl-std=CL1.2".to_owned();
        let program = core::create_build_program(&context, &[source], Some(&ids), &options)?;
        let queue = DeviceQueue::new(context, listing.id)?;
        let kernel = |name| core::create_kernel(&program, name);
        Ok(Self {
            kernels: [kernel("admit")?, kernel("relax")?, kernel("gather")?],
            groups: listing.units.max(1) as usize * GROUPS_PER_UNIT,
            cache: SlabCache::new(&queue)?,
            spare: Vec::new(),
            queue,
        })
    }

    /// Enqueues one launch for each of `rounds`, without waiting.
    ///
    /// # Safety
    /// `buffers` must describe one problem, with room for its tiles, and their slots must be in the cache.
    /// Rounds must be relaxed in order, each after the admission of all tiles.
    pub unsafe fn launch(
        &mut self,
        pass: Pass,
        rounds: Range<u32>,
        buffers: &Buffers,
    ) -> Result<(), Failure> {
        let kernel = &self.kernels[pass as usize];
        for (index, memory) in (1..).zip(buffers.arguments(&self.cache)) {
            core::set_kernel_arg(kernel, index, ArgVal::mem(memory))?;
        }
        let commands = &self.queue.commands;
        let items = [self.groups * NODES, 1, 1];
        let group = Some([NODES, 1, 1]);
        for round in rounds {
            core::set_kernel_arg(kernel, 0, ArgVal::scalar(&round))?;
            // SAFETY: by the caller's promise every index that a kernel forms is within its buffer.
            unsafe { core::enqueue_kernel(commands, kernel, 1, None, &items, group, NO_WAIT, NO_EVENT)? };
        }
        Ok(())
    }
}

/// A session lasts from the opening of a device to its first error.
pub struct Session {
    pub name: String,
    device: Mutex<Option<Device>>,
    /// This is kept outside the lock on `device`, so that asking for it never waits for a solve.
    failed: OnceLock<()>,
}

impl Session {
    pub fn new(name: String, device: Device) -> Self {
        Self { name, device: Mutex::new(Some(device)), failed: OnceLock::new() }
    }

    pub fn has_failed(&self) -> bool {
        self.failed.get().is_some()
    }

    /// Lends the device to `work`, which must not use rayon. A thread that waits in rayon takes up other jobs,
    /// and those may need the device too.
    pub fn with_device<R>(&self, work: impl FnOnce(&mut Device) -> Result<R, Failure>) -> Result<R, Failure> {
        let mut device = self.device.lock();
        let result = contained(|| work(device.as_mut().ok_or("another solve met an error")?));
        if result.is_err() {
            // The device must go before the lock is released, since the cache may now list slabs that never arrived.
            *device = None;
        }
        result
    }

    pub fn close(&self, cause: &Failure) {
        let is_first_failure = self.failed.set(()).is_ok();
        if is_first_failure {
            report(Level::Warn, &format!("{}, failed", self.name), cause);
        }
        *self.device.lock() = None;
    }
}
