//! The OpenCL back end. A device is looked for in the background. At the device's first error the CPU takes over.

mod batches;
mod choice;
mod device;
mod driver;
mod failure;
#[cfg(all(test, target_os = "linux"))]
mod hills;
mod memory;
mod search;
mod self_test;
#[cfg(unix)]
mod signals;
mod slab_cache;
#[cfg(test)]
mod spy;
mod status;
mod supply;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use log::Level;
use parking_lot::Mutex;

use super::pool::join_all;
use super::{Problem, Solution};
use device::{Device, Session};
use failure::{contained, report};

const KERNELS: &str = include_str!("../../../../kernels/field.cl");

#[derive(Default)]
pub struct Gpu(Mutex<GpuState>);

#[derive(Default)]
struct GpuState {
    /// This is the value of `gpuDeviceIndex`, or `None` while `useGpu` is off.
    index: Option<i32>,
    /// The probe for that index sets the session if it finds a device that works.
    session: Arc<OnceLock<Session>>,
    probes: Vec<JoinHandle<()>>,
}

impl Gpu {
    /// Begins to look for the device with this index. A new index also gives a device that failed another chance.
    pub fn configure(&self, index: Option<i32>) {
        let state = &mut *self.0.lock();
        if state.index == index {
            return;
        }
        state.index = index;
        state.session = Arc::default();
        state.probes.retain(|probe| !probe.is_finished());
        let Some(index) = index else { return };
        let slot = state.session.clone();
        let thread = thread::Builder::new().name("hordeflow-gpu".into());
        match thread.spawn(move || probe(index, KERNELS, &slot)) {
            Ok(probe) => state.probes.push(probe),
            Err(error) => report(Level::Warn, "The search for a GPU could not start", &error.into()),
        }
    }

    pub fn await_probe(&self) {
        let probes = std::mem::take(&mut self.0.lock().probes);
        join_all(probes);
    }

    fn with_session<R>(&self, work: impl FnOnce(&Session) -> Option<R>) -> Option<R> {
        let slot = self.0.lock().session.clone();
        slot.get().filter(|session| !session.has_failed()).and_then(work)
    }

    /// Returns the name of the device that takes the solves, if one does.
    pub fn name(&self) -> Option<String> {
        self.with_session(|session| Some(session.name.clone()))
    }

    /// Solves on the device. If this returns `None`, the CPU must solve the problem.
    pub fn solve(&self, problem: &Problem<'_>) -> Option<Solution> {
        self.with_session(|session| match search::solve(session, problem) {
            Ok(solution) => Some(solution),
            Err(cause) => {
                session.close(&cause);
                None
            }
        })
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        self.await_probe();
    }
}

/// Chooses a device, builds the kernels from `source` and tests them. If all that works, fills `slot`.
fn probe(index: i32, source: &str, slot: &OnceLock<Session>) {
    // Drivers are known to crash when they are first called from two threads at once.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    #[cfg(unix)]
    let _handlers = signals::Handlers::save();
    let (index, listing) = match contained(|| choice::choose(index)) {
        Ok(found) => found,
        // Most servers have no GPU, and that is no fault unless the admin named one.
        Err(cause) => {
            let level = if index < 0 { Level::Info } else { Level::Warn };
            report(level, "No GPU is used", &cause);
            return;
        }
    };
    let name = format!("OpenCL device {index}, {}", listing.name);
    let opened = contained(|| {
        let session = Session::new(name.clone(), Device::open(&listing, source)?);
        self_test::run(&session)?;
        Ok(session)
    });
    match opened {
        Ok(session) => {
            slot.get_or_init(|| session);
            log::info!("Paths are computed on {name}.");
        }
        Err(cause) => report(Level::Warn, &format!("{name}, cannot be used"), &cause),
    }
}
