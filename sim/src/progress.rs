//! The progress bar of a run.

use anyhow::Result;
use hordeflow::contract::Ticks;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Returns a bar that shows on a terminal only, and clears itself when it is dropped.
pub fn tick_bar(ticks: Ticks) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} tick {pos} of {len}, {eta} left")?;
    Ok(ProgressBar::new(ticks).with_style(style).with_finish(ProgressFinish::AndClear))
}
