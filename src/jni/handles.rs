//! Handles are the numbers by which Java names Rust objects. No handle is given out twice, so a stale handle is
//! always refused.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};

use super::fault::Fault;

pub type Handle = i64;

/// All tables share this counter, so that a handle of one kind is never taken for one of another kind.
static NEXT: AtomicI64 = AtomicI64::new(1);

pub struct Handles<T> {
    kind: &'static str,
    /// Each object is behind the standard library's mutex, because that mutex remembers a panic.
    open: parking_lot::Mutex<BTreeMap<Handle, Arc<Mutex<T>>>>,
}

impl<T> Handles<T> {
    pub const fn new(kind: &'static str) -> Self {
        Self { kind, open: parking_lot::Mutex::new(BTreeMap::new()) }
    }

    pub fn insert(&self, object: T) -> Handle {
        let handle = NEXT.fetch_add(1, Ordering::Relaxed);
        self.open.lock().insert(handle, Arc::new(Mutex::new(object)));
        handle
    }

    /// Lends an object to one thread at a time. An object that has panicked may be half changed, so it is refused.
    pub fn with<R>(&self, handle: Handle, work: impl FnOnce(&mut T) -> R) -> Result<R, Fault> {
        let object = self.open.lock().get(&handle).cloned().ok_or_else(|| self.stale(handle))?;
        let mut object =
            object.lock().map_err(|_| Fault::State(format!("{} {handle} has panicked before", self.kind)))?;
        Ok(work(&mut object))
    }

    /// The object is dropped now, or when a call that is using it returns.
    pub fn remove(&self, handle: Handle) -> Result<(), Fault> {
        let object = self.open.lock().remove(&handle);
        match object {
            Some(_) => Ok(()),
            None => Err(self.stale(handle)),
        }
    }

    fn stale(&self, handle: Handle) -> Fault {
        Fault::State(format!("{handle} is not the handle of an open {}", self.kind))
    }
}
