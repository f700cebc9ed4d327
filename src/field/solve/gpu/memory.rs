//! Arrays on the device.

use std::marker::PhantomData;
use std::sync::Arc;

use ocl::core::{self, CommandQueue, Context, DeviceId, Event, Mem, MemFlags, OclPrm};
use ocl::core::{enqueue_copy_buffer, enqueue_fill_buffer, enqueue_read_buffer, enqueue_write_buffer};

use super::failure::{Failure, contained};

/// The queue runs its commands in order, so every command sees the effects of those before it.
pub struct DeviceQueue {
    pub commands: CommandQueue,
    context: Context,
    /// The writes that were enqueued since the last wait may still be reading this data.
    sent: Vec<Arc<dyn Send + Sync>>,
}

impl DeviceQueue {
    pub fn new(context: Context, device: DeviceId) -> Result<Self, Failure> {
        Ok(Self { commands: core::create_command_queue(&context, device, None)?, context, sent: Vec::new() })
    }
}

impl Drop for DeviceQueue {
    /// A solve that failed may have left commands behind, and the process may be about to end.
    fn drop(&mut self) {
        let finished = contained(|| Ok(core::finish(&self.commands)?));
        if finished.is_err() {
            // The driver may still read the data, so it must never be freed.
            std::mem::forget(std::mem::take(&mut self.sent));
        }
    }
}

pub const NO_WAIT: Option<&Event> = None;
pub const NO_EVENT: Option<&mut Event> = None;

/// An array on the device grows and never shrinks, so that after the first solves nothing is allocated.
pub struct Array<T> {
    pub memory: Mem,
    capacity: usize,
    element: PhantomData<T>,
}

impl<T: OclPrm> Array<T> {
    pub fn new(queue: &DeviceQueue) -> Result<Self, Failure> {
        Self::with_capacity(queue, 256)
    }

    fn with_capacity(queue: &DeviceQueue, capacity: usize) -> Result<Self, Failure> {
        // SAFETY: no host memory is handed over, and kernels read only what has been written.
        let memory =
            unsafe { core::create_buffer::<_, T>(&queue.context, MemFlags::READ_WRITE, capacity, None)? };
        Ok(Self { memory, capacity, element: PhantomData })
    }

    /// Makes room for `len` elements and keeps the contents.
    pub fn reserve(&mut self, queue: &DeviceQueue, len: usize) -> Result<(), Failure> {
        if len > self.capacity {
            let larger = Self::with_capacity(queue, len.max(self.capacity * 2))?;
            let (commands, from, to) = (&queue.commands, &self.memory, &larger.memory);
            enqueue_copy_buffer::<T, _, _, _>(commands, from, to, 0, 0, self.capacity, NO_WAIT, NO_EVENT)?;
            *self = larger;
        }
        Ok(())
    }

    /// Enqueues a write of `data` from index `at` on, and does not wait for it.
    pub fn write(&mut self, queue: &mut DeviceQueue, at: usize, data: Vec<T>) -> Result<(), Failure> {
        if !data.is_empty() {
            self.reserve(queue, at + data.len())?;
            let data = Arc::new(data);
            queue.sent.push(data.clone());
            // SAFETY: the queue keeps `data` until it has waited for a later command.
            unsafe {
                enqueue_write_buffer(&queue.commands, &self.memory, false, at, &data, NO_WAIT, NO_EVENT)?
            };
        }
        Ok(())
    }

    pub fn fill(&mut self, queue: &DeviceQueue, len: usize, value: T) -> Result<(), Failure> {
        self.reserve(queue, len)?;
        Ok(enqueue_fill_buffer(&queue.commands, &self.memory, value, 0, len.max(1), NO_WAIT, NO_EVENT, None)?)
    }

    /// Reads the first `len` elements. Unless `len` is 0, this waits for everything that was enqueued.
    pub fn read(&self, queue: &mut DeviceQueue, len: usize) -> Result<Vec<T>, Failure> {
        let mut data = vec![T::default(); len];
        if len > 0 {
            // SAFETY: the read blocks, so `data` outlives it.
            unsafe {
                enqueue_read_buffer(&queue.commands, &self.memory, true, 0, &mut data, NO_WAIT, NO_EVENT)?
            };
            queue.sent.clear();
        }
        Ok(data)
    }
}
