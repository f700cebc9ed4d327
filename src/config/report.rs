//! A report tells the admin how an operation on the config file went.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Severity {
    /// What was asked for did not happen, or only in part.
    Error,
    Warning,
    Info,
    Debug,
}

/// This is one line for the log or the chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogLine {
    pub severity: Severity,
    pub text: String,
}

/// The outcome of one operation on the config file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct ConfigReport {
    pub messages: Vec<LogLine>,
}

impl ConfigReport {
    pub fn failed(&self) -> bool {
        self.messages.iter().any(|message| message.severity == Severity::Error)
    }

    pub(super) fn add(&mut self, severity: Severity, text: impl fmt::Display) {
        self.messages.push(LogLine { severity, text: text.to_string() });
    }
}

impl fmt::Display for ConfigReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for LogLine { severity, text } in &self.messages {
            let label = match severity {
                Severity::Error => "error",
                Severity::Warning => "warning",
                Severity::Info | Severity::Debug => "note",
            };
            writeln!(f, "{label}: {text}")?;
        }
        Ok(())
    }
}
