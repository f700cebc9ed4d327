//! From a graph and its goals to the cost of the way from every node.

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
mod repair;
mod solution;
#[cfg(test)]
mod tests;

pub use costs::CostColumn;
pub use cpu::solve as solve_on_cpu;
pub use extent::Extent;
pub use finish::finish;
pub use lanes::{Instructions, prefetch};
pub use problem::Problem;
pub use repair::PreviousSolution;
pub use solution::Solution;

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::config::Options;
use gpu::Gpu;
use pool::Pool;

/// The threads and devices that solve fields, shared by the engines of all dimensions.
///
/// Dropping it waits for the jobs that were spawned and for the threads to end, unless a job drops it.
pub struct Solvers {
    pool: Pool,
    gpu: Gpu,
    /// The time that all jobs have taken. Each unfinished job holds a clone.
    jobs: Arc<Mutex<Duration>>,
}

impl Solvers {
    pub fn new(options: &Options) -> Self {
        let solvers = Self { pool: Pool::default(), gpu: Gpu::default(), jobs: Arc::default() };
        solvers.configure(options);
        solvers
    }

    /// Follows a change of options. Solves that are under way finish as they began.
    pub fn configure(&self, options: &Options) {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.pool.resize(pool::size_for(options.flow_cpu_threads, cores));
        self.gpu.configure(options.use_gpu.then_some(options.gpu_device_index));
    }

    /// Waits until the search for a GPU is over. Until then the CPU solves.
    pub fn await_probe(&self) {
        self.gpu.await_probe();
    }

    /// Runs `job` off the calling thread, or on it if the system grants no thread at all.
    /// The job catches its own panics.
    pub fn spawn(&self, job: impl FnOnce() + Send + 'static) {
        let busy = Arc::clone(&self.jobs);
        self.pool.spawn(move || {
            let start = Instant::now();
            job();
            *busy.lock() += start.elapsed();
        });
    }

    /// The time that the finished jobs have taken: fields with their classification, and the surge's plans.
    pub fn busy_time(&self) -> Duration {
        *self.jobs.lock()
    }

    /// How many jobs are waiting or running.
    pub fn unfinished(&self) -> usize {
        Arc::strong_count(&self.jobs) - 1
    }

    /// Solves on the best back end. Call it from a job.
    pub fn solve(&self, problem: &Problem<'_>) -> Solution {
        self.solve_again(problem, None)
    }

    /// The same, but the CPU mends the precedent if that is quicker.
    pub fn solve_again(
        &self,
        problem: &Problem<'_>,
        previous_solution: Option<PreviousSolution<'_>>,
    ) -> Solution {
        // A caller that is on no pool must not start rayon's global one, whose threads never end.
        let threads = if rayon::current_thread_index().is_some() { rayon::current_num_threads() } else { 1 };
        (self.gpu.solve(problem))
            .or_else(|| {
                cpu::repair(problem, previous_solution?.warm_start(problem)?, Instructions::best(), threads)
            })
            .unwrap_or_else(|| cpu::solve(problem, Instructions::best(), threads))
    }

    /// The back end in use, in words for an admin.
    pub fn back_end(&self) -> String {
        if let Some(name) = self.gpu.name() {
            return name;
        }
        let threads = self.pool.threads().max(1);
        format!("CPU, {threads} thread{}, {}", if threads == 1 { "" } else { "s" }, Instructions::best())
    }
}
