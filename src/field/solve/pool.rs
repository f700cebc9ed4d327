//! The solver threads.

use std::io;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use parking_lot::Mutex;
use rayon::{ThreadBuilder, ThreadPool, ThreadPoolBuilder};

/// This many cores are left to the server's own thread and to the engine's tick.
const SPARED_CORES: usize = 2;

/// Returns the number of threads for a value of `flowCpuThreads`.
pub fn size_for(option: i32, cores: usize) -> usize {
    if option > 0 { option as usize } else { cores.saturating_sub(SPARED_CORES).max(1) }
}

/// A `Pool` is a rayon pool that can change its size. Once it has been dropped, its threads have ended.
#[derive(Default)]
pub struct Pool(Mutex<PoolState>);

#[derive(Default)]
struct PoolState {
    wanted: usize,
    /// This is `None` if not even one thread could start.
    current: Option<Arc<ThreadPool>>,
    /// This includes the threads of pools of an earlier size, which end when their jobs have ended.
    handles: Vec<JoinHandle<()>>,
}

impl Pool {
    pub fn resize(&self, wanted: usize) {
        self.resize_with(wanted, |worker| {
            thread::Builder::new().name(format!("hordeflow-{}", worker.index())).spawn(|| worker.run())
        });
    }

    /// Hosted servers cap a process's threads, so each refusal halves the pool.
    fn resize_with(&self, wanted: usize, mut start: impl FnMut(ThreadBuilder) -> io::Result<JoinHandle<()>>) {
        let state = &mut *self.0.lock();
        if state.wanted == wanted {
            return;
        }
        state.wanted = wanted;
        state.handles.retain(|handle| !handle.is_finished());
        let mut granted_pool = None;
        let mut size = wanted;
        loop {
            let mut started = Vec::new();
            let built = ThreadPoolBuilder::new()
                .num_threads(size)
                // Without a handler rayon aborts the process.
                .panic_handler(|_| log::error!("A field job panicked."))
                .spawn_handler(|worker| {
                    started.push(start(worker)?);
                    Ok(())
                })
                .build();
            if let Ok(pool) = built {
                state.handles.append(&mut started);
                granted_pool = Some(Arc::new(pool));
                break;
            }
            join_all(started);
            if size <= 1 {
                break;
            }
            size /= 2;
        }
        state.current = granted_pool;
        let granted = state.current.as_ref().map_or(0, |pool| pool.current_num_threads());
        if granted < wanted {
            log::warn!("The system granted {granted} of {wanted} solver threads; set flowCpuThreads lower.");
        }
    }

    fn current(&self) -> Option<Arc<ThreadPool>> {
        self.0.lock().current.clone()
    }

    pub fn threads(&self) -> usize {
        self.current().map_or(0, |pool| pool.current_num_threads())
    }

    pub fn spawn(&self, job: impl FnOnce() + Send + 'static) {
        match self.current() {
            Some(pool) => pool.spawn_fifo(job),
            None => job(),
        }
    }
}

/// Waits for the threads to end, and ignores their panics.
pub fn join_all(threads: Vec<JoinHandle<()>>) {
    for thread in threads {
        let _ = thread.join();
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        let PoolState { current, handles, .. } = std::mem::take(self.0.get_mut());
        drop(current);
        // The threads outlive their last job, so a job that waited for them would wait for ever.
        let is_dropped_by_a_job = handles.iter().any(|handle| handle.thread().id() == thread::current().id());
        if !is_dropped_by_a_job {
            join_all(handles);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    fn name_of_a_jobs_thread(pool: &Pool) -> Option<String> {
        let (send, receive) = mpsc::channel();
        pool.spawn(move || send.send(thread::current().name().map(str::to_owned)).unwrap());
        receive.recv().unwrap()
    }

    fn pool_on_a_system_that_grants(limit: usize) -> Pool {
        let pool = Pool::default();
        pool.resize_with(8, |worker| {
            if worker.index() < limit {
                thread::Builder::new().spawn(|| worker.run())
            } else {
                Err(io::ErrorKind::WouldBlock.into())
            }
        });
        pool
    }

    #[test]
    fn the_default_is_two_threads_fewer_than_the_cores_and_at_least_one() {
        assert_eq!([1, 2, 3, 4, 64].map(|cores| size_for(0, cores)), [1, 1, 1, 2, 62]);
        assert_eq!(size_for(5, 2), 5);
    }

    #[test]
    fn jobs_run_on_named_threads() {
        let pool = Pool::default();
        pool.resize(1);
        assert_eq!(name_of_a_jobs_thread(&pool).as_deref(), Some("hordeflow-0"));
    }

    #[test]
    fn refused_threads_shrink_the_pool() {
        assert_eq!(pool_on_a_system_that_grants(3).threads(), 2);
    }

    #[test]
    fn jobs_still_run_when_no_thread_can_start() {
        let pool = pool_on_a_system_that_grants(0);
        assert_eq!(name_of_a_jobs_thread(&pool).as_deref(), thread::current().name());
    }

    #[test]
    fn dropping_waits_for_the_jobs_and_threads_of_every_size() {
        thread_local!(static HELD: Mutex<Vec<Arc<()>>> = const { Mutex::new(Vec::new()) });
        let pool = Pool::default();
        let token = Arc::new(());
        for size in [2, 1, 3] {
            pool.resize(size);
            let token = token.clone();
            pool.spawn(move || HELD.with(|held| held.lock().push(token)));
        }
        drop(pool);
        assert_eq!(Arc::strong_count(&token), 1);
    }

    #[test]
    fn a_job_may_drop_its_own_pool() {
        let pool = Arc::new(Pool::default());
        pool.resize(2);
        let (hand_over, take) = mpsc::channel::<Arc<Pool>>();
        let (done, wait) = mpsc::channel();
        pool.spawn(move || done.send(Arc::into_inner(take.recv().unwrap()).map(drop)).unwrap());
        hand_over.send(pool).unwrap();
        assert_eq!(wait.recv(), Ok(Some(())));
    }
}
