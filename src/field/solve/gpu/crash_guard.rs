//! Remembers in a file that the process is inside a driver. A driver's crash cannot be caught, so the file is how the
//! next start learns of it.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

/// The file holds this text while a driver is at work, and is empty otherwise.
const NOTE: &str = "Hordeflow was using the graphics card when the game last stopped, so it now uses the CPU.\n\
                    Delete this file to let it try the graphics card again.\n";

pub struct CrashGuard {
    path: PathBuf,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The file is open from the first call into a driver on.
    file: Option<File>,
    /// The number of threads that are inside a driver.
    callers: usize,
}

/// The file shows that a driver is at work for as long as this lives.
pub struct InDriver<'a>(&'a CrashGuard);

impl CrashGuard {
    pub fn new(path: PathBuf) -> Self {
        Self { path, state: Mutex::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Returns whether an earlier process ended inside a driver. Ask this before the first call into one.
    pub fn shows_a_crash(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|file| file.len() > 0)
    }

    /// Notes that a driver is about to be called. This fails if the file cannot be written.
    pub fn enter(&self) -> io::Result<InDriver<'_>> {
        let state = &mut *self.state.lock();
        if state.callers == 0 {
            let file = match &mut state.file {
                Some(file) => file,
                closed => closed.insert(File::create(&self.path)?),
            };
            file.rewind()?;
            file.write_all(NOTE.as_bytes())?;
        }
        state.callers += 1;
        Ok(InDriver(self))
    }
}

impl Drop for InDriver<'_> {
    fn drop(&mut self) {
        let state = &mut *self.0.state.lock();
        state.callers -= 1;
        if state.callers == 0
            && let Some(file) = &state.file
        {
            // If this fails, the next start only takes the safe choice for nothing.
            file.set_len(0).ok();
        }
    }
}

impl Drop for CrashGuard {
    fn drop(&mut self) {
        let was_used = self.state.get_mut().file.take().is_some();
        if was_used {
            fs::remove_file(&self.path).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_shows_a_crash_only_while_some_caller_is_in_the_driver() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("gpu.txt");
        let next_start = CrashGuard::new(path.clone());
        let guard = CrashGuard::new(path.clone());
        for _ in 0..2 {
            assert!(!next_start.shows_a_crash());
            let callers = [guard.enter().unwrap(), guard.enter().unwrap()];
            for caller in callers {
                assert_eq!(fs::read_to_string(&path).unwrap(), NOTE);
                drop(caller);
            }
        }
        assert!(!next_start.shows_a_crash());
        drop(guard);
        assert!(!path.exists());
    }
}
