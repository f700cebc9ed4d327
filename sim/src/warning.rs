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
