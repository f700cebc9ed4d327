//! The OpenCL back end. A device is looked for in the background. At the device's first error the CPU takes over.

mod batches;
mod choice;
mod crash_guard;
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

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use log::Level;
use parking_lot::Mutex;

use super::pool::join_all;
use super::{Problem, Solution};
use crash_guard::CrashGuard;
use device::{Device, Session};
use failure::{Failure, contained, report};

const KERNELS: &str = include_str!("../../../../kernels/field.cl");

pub struct Gpu {
    state: Mutex<GpuState>,
    crash_guard: Option<Arc<CrashGuard>>,
}

#[derive(Default)]
struct GpuState {
    /// This is the value of `gpuDeviceIndex`, or `None` while `useGpu` is off.
    index: Option<i32>,
    /// The probe for that index sets the session if it finds a device that works.
    session: Arc<OnceLock<Session>>,
    probes: Vec<JoinHandle<()>>,
    /// The last process ended inside a driver, and the options have not changed since this one began.
    is_off_after_crash: bool,
}

impl Gpu {
    /// Begins to look for the device with this index, unless `crash_file` shows that a driver has crashed.
    pub fn new(index: Option<i32>, crash_file: Option<PathBuf>) -> Self {
        let gpu =
            Self { state: Mutex::default(), crash_guard: crash_file.map(CrashGuard::new).map(Arc::new) };
        match &gpu.crash_guard {
            Some(guard) if index.is_some() && guard.shows_a_crash() => {
                log::warn!(
                    "The game last stopped while a graphics driver was at work for Hordeflow, so paths are computed \
                     on the CPU. To try the graphics card again, delete {} and restart, or set useGpu to false and \
                     then to true.",
                    guard.path().display()
                );
                *gpu.state.lock() = GpuState { index, is_off_after_crash: true, ..GpuState::default() };
            }
            _ => gpu.configure(index),
        }
        gpu
    }

    pub fn is_off_after_crash(&self) -> bool {
        self.state.lock().is_off_after_crash
    }

    /// Begins to look for the device with this index. A new index also gives a device that failed another chance.
    pub fn configure(&self, index: Option<i32>) {
        let state = &mut *self.state.lock();
        if state.index == index {
            return;
        }
        state.index = index;
        state.is_off_after_crash = false;
        state.session = Arc::default();
        state.probes.retain(|probe| !probe.is_finished());
        let Some(index) = index else { return };
        let slot = state.session.clone();
        let thread = thread::Builder::new().name("hordeflow-gpu".into());
        let crash_guard = self.crash_guard.clone();
        let guarded_probe = move || match crash_guard.as_deref().map(CrashGuard::enter).transpose() {
            Ok(_in_driver) => probe(index, KERNELS, &slot),
            Err(error) => report(level_for(index), "No GPU is used", &unguarded(&error)),
        };
        match thread.spawn(guarded_probe) {
            Ok(probe) => state.probes.push(probe),
            Err(error) => report(Level::Warn, "The search for a GPU could not start", &error.into()),
        }
    }

    pub fn await_probe(&self) {
        let probes = std::mem::take(&mut self.state.lock().probes);
        join_all(probes);
    }

    fn with_session<R>(&self, work: impl FnOnce(&Session) -> Option<R>) -> Option<R> {
        let slot = self.state.lock().session.clone();
        slot.get().filter(|session| !session.has_failed()).and_then(work)
    }

    /// Returns the name of the device that takes the solves, if one does.
    pub fn name(&self) -> Option<String> {
        self.with_session(|session| Some(session.name.clone()))
    }

    /// Solves on the device. If this returns `None`, the CPU must solve the problem.
    pub fn solve(&self, problem: &Problem<'_>) -> Option<Solution> {
        let solve = |session: &Session| {
            let entered = self.crash_guard.as_deref().map(CrashGuard::enter).transpose();
            let _in_driver = entered.map_err(|error| unguarded(&error))?;
            search::solve(session, problem)
        };
        self.with_session(|session| match solve(session) {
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

/// Most servers have no GPU, and that is no fault unless the admin named one.
fn level_for(index: i32) -> Level {
    if index < 0 { Level::Info } else { Level::Warn }
}

fn unguarded(error: &std::io::Error) -> Failure {
    format!("the file that would record a driver's crash cannot be written beside the config file ({error})")
        .into()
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
        Err(cause) => {
            report(level_for(index), "No GPU is used", &cause);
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
