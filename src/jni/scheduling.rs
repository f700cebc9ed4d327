//! The scheduling policy that the library's threads ask of the operating system.

/// Keeps this thread, and those that it starts, from taking the core of the thread that wakes them.
///
/// Linux often puts a woken thread on its waker's core and runs it first. The server thread would then have to wait
/// for the whole step that it only meant to start. A thread with the batch policy waits its turn, and still gets the
/// same share of the processor. The policy is left alone if the admin has chosen one, or if the system refuses.
#[cfg(target_os = "linux")]
pub fn give_way_on_waking() {
    // SAFETY: zeros are a valid `sched_param`, the thread is this one, and both pointers outlive the calls.
    unsafe {
        let thread = libc::pthread_self();
        let mut policy = 0;
        let mut priority = std::mem::zeroed();
        let result = libc::pthread_getschedparam(thread, &mut policy, &mut priority);
        if result == 0 && policy == libc::SCHED_OTHER {
            libc::pthread_setschedparam(thread, libc::SCHED_BATCH, &priority);
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub fn give_way_on_waking() {}
