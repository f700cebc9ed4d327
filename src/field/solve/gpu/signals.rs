//! Drivers built on LLVM replace signal handlers as they start, and the JVM needs its own to turn a null
//! pointer or a division by zero into an exception.

/// `Handlers` saves the signal handlers that are installed. When it is dropped, it puts back any that were replaced.
pub struct Handlers(Vec<(i32, libc::sigaction)>);

pub fn handler(signal: i32) -> Option<libc::sigaction> {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only reads the current one.
    unsafe {
        let mut action = std::mem::zeroed();
        let result = libc::sigaction(signal, std::ptr::null(), &mut action);
        (result == 0).then_some(action)
    }
}

impl Handlers {
    pub fn save() -> Self {
        let all = (1..32).filter_map(|signal| Some((signal, handler(signal)?)));
        Self(all.filter(|(_, action)| action.sa_sigaction != libc::SIG_DFL).collect())
    }
}

impl Drop for Handlers {
    fn drop(&mut self) {
        for (signal, saved) in &self.0 {
            if handler(*signal).is_some_and(|now| now.sa_sigaction != saved.sa_sigaction) {
                // SAFETY: the action is one that this process had installed for this signal.
                unsafe { libc::sigaction(*signal, saved, std::ptr::null_mut()) };
            }
        }
    }
}

/// The loader ocl-icd sorts its platforms by listing the devices of each, which starts PoCL although nobody named it.
/// Only an environment variable turns that off. `setenv` may free the array that a thread of the JVM is reading, so
/// this replaces the array with a longer copy instead.
#[cfg(target_os = "linux")]
pub fn keep_loader_from_listing_devices() {
    unsafe extern "C" {
        static mut environ: *const *const libc::c_char;
    }
    // SAFETY: `environ` is null or an array that ends in null. Neither the old array nor the new one is ever freed.
    unsafe {
        let old = environ;
        let mut copy = Vec::new();
        while !old.is_null() && !(*old.add(copy.len())).is_null() {
            copy.push(*old.add(copy.len()));
        }
        // `getenv` takes the first entry with a name, so an admin's own setting stands.
        copy.push(c"OCL_ICD_PLATFORM_SORT=none".as_ptr());
        copy.push(std::ptr::null());
        std::sync::atomic::fence(std::sync::atomic::Ordering::Release);
        environ = copy.leak().as_ptr();
    }
}
