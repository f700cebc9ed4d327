//! Work that runs on the solvers' threads, and when its result is taken.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use super::solve::Solvers;
use crate::contract::{Tick, Ticks};

/// When the result of a job is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobTiming {
    /// The result is taken as soon as it is ready, so the engine never waits.
    Live,
    /// The result is taken this many ticks after the job began. The engine waits for it if need be, so that a run
    /// repeats exactly.
    Fixed(u32),
}

/// A piece of work that has been handed to the solvers' threads.
pub struct Job<T> {
    result: Receiver<std::thread::Result<T>>,
    pub begun: Tick,
}

impl<T: Send + 'static> Job<T> {
    pub fn begin(
        solvers: &Arc<Solvers>,
        now: Tick,
        work: impl FnOnce(&Solvers) -> T + Send + 'static,
    ) -> Self {
        let (sender, result) = channel();
        let shared = solvers.clone();
        solvers.spawn(move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&shared)));
            drop(shared);
            // The job's owner may have been dropped meanwhile.
            sender.send(outcome).ok();
        });
        Self { result, begun: now }
    }

    /// Returns the result, once it is due. A panic in the job resumes here.
    pub fn poll(&self, job_timing: JobTiming, now: Tick) -> Option<T> {
        let outcome = match job_timing {
            JobTiming::Fixed(delay) if now < self.begun + Ticks::from(delay) => None,
            JobTiming::Fixed(_) => self.result.recv().ok(),
            JobTiming::Live => self.result.try_recv().ok(),
        };
        Some(outcome?.unwrap_or_else(|panic| resume_unwind(panic)))
    }
}
