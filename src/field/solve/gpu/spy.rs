//! Lets tests watch the calls to the driver, and make one fail.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parking_lot::Mutex;

pub static CALLS: Mutex<Vec<&str>> = Mutex::new(Vec::new());
/// The call with this index in `CALLS` is made to fail.
pub static FAULT: AtomicUsize = AtomicUsize::new(usize::MAX);
/// This counts the calls in which the host waited for the device.
pub static WAITS: AtomicUsize = AtomicUsize::new(0);
pub static UPLOADS: AtomicUsize = AtomicUsize::new(0);
pub static SLOTS: AtomicUsize = AtomicUsize::new(0);

pub fn driver_answers(function: &'static str) -> bool {
    let mut calls = CALLS.lock();
    calls.push(function);
    calls.len() - 1 != FAULT.load(Relaxed)
}

pub fn count_wait(waits: bool) {
    WAITS.fetch_add(waits.into(), Relaxed);
}

pub fn count_uploads(slabs: usize, slots: usize) {
    UPLOADS.fetch_add(slabs, Relaxed);
    SLOTS.store(slots, Relaxed);
}
