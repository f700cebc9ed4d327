//! The solvers. Given a graph and its goals, they find the cost of the cheapest path from every node to a goal.

mod costs;
mod cpu;
mod edges;
mod exhaustion;
mod extent;
mod finish;
mod gpu;
mod graft;
mod horizon;
mod lanes;
mod pool;
mod problem;
mod solution;
#[cfg(test)]
mod tests;
mod update;

pub use costs::CostColumn;
pub use cpu::solve as solve_on_cpu;
pub use extent::Extent;
pub use finish::finish;
pub use lanes::{Instructions, prefetch};
pub use problem::Problem;
pub use solution::Solution;
pub use update::PreviousSolution;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::config::Options;
use gpu::Gpu;
use pool::Pool;

/// `Solvers` holds the threads and the device that solve fields. The engines of all dimensions share one.
///
/// Dropping it waits for the spawned jobs and for the threads to end, unless one of those jobs drops it.
pub struct Solvers {
    pool: Pool,
    gpu: Gpu,
    /// All finished jobs together took this long. Each unfinished job holds a clone of the `Arc`, so its reference
    /// count also counts those jobs.
    busy_time: Arc<Mutex<Duration>>,
}

impl Solvers {
    pub fn new(options: &Options) -> Self {
        Self::with_crash_file(options, None)
    }

    /// Returns solvers that note in `crash_file` when they call a graphics driver, and that call none if the file shows
    /// that the last process ended in one.
    pub fn with_crash_file(options: &Options, crash_file: Option<PathBuf>) -> Self {
        let gpu = Gpu::new(device_index(options), crash_file);
        let solvers = Self { pool: Pool::default(), gpu, busy_time: Arc::default() };
        solvers.configure(options);
        solvers
    }

    /// Follows a change of options. Solves that are under way finish as they began.
    pub fn configure(&self, options: &Options) {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.pool.resize(pool::size_for(options.flow_cpu_threads, cores));
        self.gpu.configure(device_index(options));
    }

    /// Waits until the search for a GPU is over. Until then the CPU solves.
    pub fn await_probe(&self) {
        self.gpu.await_probe();
    }

    /// Runs `job` off the calling thread, or on it if the system grants no thread at all.
    /// The job must catch its own panics.
    pub fn spawn(&self, job: impl FnOnce() + Send + 'static) {
        let busy_time = Arc::clone(&self.busy_time);
        self.pool.spawn(move || {
            let start = Instant::now();
            job();
            *busy_time.lock() += start.elapsed();
        });
    }

    /// Returns the time that the finished jobs took. A job is a field with its classification, or a surge plan.
    pub fn busy_time(&self) -> Duration {
        *self.busy_time.lock()
    }

    /// Returns how many jobs are waiting or running.
    pub fn unfinished(&self) -> usize {
        Arc::strong_count(&self.busy_time) - 1
    }

    /// Solves on the best back end. Call it from a job.
    pub fn solve(&self, problem: &Problem<'_>) -> Solution {
        self.solve_again(problem, None)
    }

    /// Solves like [`Self::solve`], but the CPU updates the previous solution if that is quicker than starting anew.
    pub fn solve_again(
        &self,
        problem: &Problem<'_>,
        previous_solution: Option<PreviousSolution<'_>>,
    ) -> Solution {
        // A caller that is on no pool must not start rayon's global one, whose threads never end.
        let threads = if rayon::current_thread_index().is_some() { rayon::current_num_threads() } else { 1 };
        if let Some(solution) = self.gpu.solve(problem) {
            return solution;
        }
        if let Some(start) = previous_solution.and_then(|previous| previous.warm_start(problem))
            && let Some(updated) = cpu::update(problem, start, Instructions::best(), threads)
        {
            return updated;
        }
        cpu::solve(problem, Instructions::best(), threads)
    }

    /// Describes the back end that is in use, in words for an admin.
    pub fn back_end(&self) -> String {
        if let Some(name) = self.gpu.name() {
            return name;
        }
        let threads = self.pool.threads().max(1);
        let plural = if threads == 1 { "" } else { "s" };
        let cause =
            if self.gpu.is_off_after_crash() { " (the GPU is off after a crash; see the log)" } else { "" };
        format!("CPU, {threads} thread{plural}, {}{cause}", Instructions::best())
    }
}

fn device_index(options: &Options) -> Option<i32> {
    options.use_gpu.then_some(options.gpu_device_index)
}
