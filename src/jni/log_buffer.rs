//! A buffer that keeps log lines and panics until Java fetches them, so that no Rust thread ever calls into the JVM.

use std::any::Any;
use std::sync::Once;

use log::{Level, LevelFilter, Log, Metadata, Record};
use parking_lot::Mutex;

use crate::config::{LogLine, Severity};

/// Java fetches the lines after every step, so only a flood of lines reaches this limit.
const MOST_LINES: usize = 256;

static LOG_BUFFER: LogBuffer = LogBuffer::new();

/// This holds the text and the source location of the latest panic, because unwinding carries only the text.
static LAST_PANIC: Mutex<Option<(String, String)>> = Mutex::new(None);

struct LogBuffer {
    waiting: Mutex<Waiting>,
}

#[derive(Default)]
struct Waiting {
    lines: Vec<LogLine>,
    /// This many lines did not fit.
    dropped: usize,
}

impl LogBuffer {
    const fn new() -> Self {
        Self { waiting: Mutex::new(Waiting { lines: Vec::new(), dropped: 0 }) }
    }

    fn take(&self) -> Vec<LogLine> {
        let Waiting { mut lines, dropped } = std::mem::take(&mut *self.waiting.lock());
        if dropped > 0 {
            lines.push(LogLine {
                severity: Severity::Warning,
                text: format!("{dropped} more lines left out"),
            });
        }
        lines
    }
}

impl Log for LogBuffer {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.level() <= Level::Warn || metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &Record<'_>) {
        if !self.enabled(record.metadata()) {
            return;
        }
        let severity = match record.level() {
            Level::Error => Severity::Error,
            Level::Warn => Severity::Warning,
            Level::Info => Severity::Info,
            Level::Debug | Level::Trace => Severity::Debug,
        };
        let line = LogLine { severity, text: record.args().to_string() };
        let mut waiting = self.waiting.lock();
        if waiting.lines.len() < MOST_LINES {
            waiting.lines.push(line);
        } else {
            waiting.dropped += 1;
        }
    }

    fn flush(&self) {}
}

/// Takes over logging and the report of panics. Both belong to this library alone, not to the process.
pub fn install() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let is_installed = log::set_logger(&LOG_BUFFER).is_ok();
        if is_installed {
            log::set_max_level(LevelFilter::Debug);
        }
        std::panic::set_hook(Box::new(|panic| {
            let text = text_of(panic.payload()).to_owned();
            let location = panic.location().map(ToString::to_string).unwrap_or_default();
            log::debug!("panic at {location}: {text}");
            *LAST_PANIC.lock() = Some((text, location));
        }));
    });
}

pub fn take() -> Vec<LogLine> {
    LOG_BUFFER.take()
}

/// Describes a caught panic in one line, whichever thread it began on.
pub fn describe(panic: &(dyn Any + Send)) -> String {
    let text = text_of(panic);
    let last_panic = LAST_PANIC.lock().take();
    let location = match last_panic {
        Some((last_text, location)) if last_text == text => format!(" at {location}"),
        _ => String::new(),
    };
    format!("panic{location}: {}", text.replace('\n', " "))
}

fn text_of(panic: &(dyn Any + Send)) -> &str {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("no message")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_lines_is_cut_and_counted() {
        let buffer = LogBuffer::new();
        for number in 0..MOST_LINES + 7 {
            buffer.log(&Record::builder().level(Level::Warn).args(format_args!("line {number}")).build());
        }
        let lines = buffer.take();
        assert_eq!((lines[0].text.as_str(), lines.len()), ("line 0", MOST_LINES + 1));
        assert_eq!(lines[MOST_LINES].text, "7 more lines left out");
        assert!(buffer.take().is_empty());
    }
}
