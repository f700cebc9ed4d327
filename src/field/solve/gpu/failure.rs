//! Catching and logging the errors of a driver.

use std::panic::{AssertUnwindSafe, catch_unwind};

use log::Level;

pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// A cause is cut to this length in the log, since a compiler's output can run to pages.
const MAX_CAUSE_CHARS: usize = 400;

/// Runs `work` and turns a panic into an error. `ocl` panics on some answers that a driver can give.
pub fn contained<R>(work: impl FnOnce() -> Result<R, Failure>) -> Result<R, Failure> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err("the driver gave a senseless answer".into()))
}

pub fn report(level: Level, what: &str, cause: &Failure) {
    let cause = cause.to_string();
    // `ocl` frames its messages with rows of # and ends them with a link.
    let words =
        cause.split_whitespace().take_while(|&word| word != "Please").filter(|word| !word.starts_with("##"));
    let cause: String = words.collect::<Vec<_>>().join(" ").chars().take(MAX_CAUSE_CHARS).collect();
    log::log!(level, "{what}, so fields are solved on the CPU: {cause}");
}
