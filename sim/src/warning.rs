//! Warnings for the user. A command may read a save or play a siege several times, but warns only once.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

static TOPICS_WARNED_OF: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

/// Prints a warning, unless this process has already printed one on the same topic.
pub fn warn_once(topic: &str, message: &str) {
    let mut topics = TOPICS_WARNED_OF.lock().unwrap_or_else(PoisonError::into_inner);
    let is_new = topics.insert(topic.to_owned());
    if is_new {
        eprintln!("warning: {message}");
    }
}

/// Passes on the engine's warnings about the graphics card, such as a `gpuDeviceIndex` that names no usable device.
struct GpuWarnings;

impl log::Log for GpuWarnings {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().contains("::gpu")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) {
            let message = record.args().to_string();
            warn_once(&message, &message);
        }
    }

    fn flush(&self) {}
}

/// Makes this process print a warning when a graphics card that the options ask for is not used.
pub fn show_gpu_warnings() {
    if log::set_logger(&GpuWarnings).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
}
