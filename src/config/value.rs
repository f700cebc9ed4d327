//! These are the types that an option can have, and their values.

use std::fmt;

use serde::Serialize;

use super::lists::ListEntry;
use crate::json::quoted;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Switch,
    Whole { min: i32, max: i32 },
    Number { min: f64, max: f64 },
    Choice(&'static [&'static str]),
    List(&'static ListEntry),
    Text,
}

const MAX_TEXT_CHARS: usize = 256;

/// Returns the text if it is safe to show to players. A client would take `§` for formatting, and a line break could
/// make the rest pass for somebody else's message.
pub(super) fn plain_text(text: &str) -> Option<String> {
    let is_plain = !text.chars().any(|c| c.is_control() || c == '§');
    if is_plain && text.chars().count() <= MAX_TEXT_CHARS { Some(text.to_owned()) } else { None }
}

/// Returns a number of ticks in the largest unit that gives a whole number, or else in seconds.
pub(super) fn duration_in_words(ticks: i32) -> String {
    const TICKS_PER_UNIT: [(i32, &str); 3] = [(72_000, "hour"), (1200, "minute"), (20, "second")];
    match TICKS_PER_UNIT.into_iter().find(|(unit_ticks, _)| ticks % unit_ticks == 0) {
        Some((unit_ticks, unit)) if ticks == unit_ticks => format!("1 {unit}"),
        Some((unit_ticks, unit)) => format!("{} {unit}s", ticks / unit_ticks),
        None => format!("{} seconds", f64::from(ticks) / 20.0),
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch => write!(f, "true or false"),
            Self::Whole { min, max } => write!(f, "a whole number from {min} to {max}"),
            Self::Number { min, max } => write!(f, "a number from {min} to {max}"),
            Self::Choice(names) => write!(f, "one of {}", names.join(", ")),
            Self::List(entry) => write!(f, "a list of {}", entry.plural),
            Self::Text => write!(f, "a line of up to {MAX_TEXT_CHARS} characters without §"),
        }
    }
}

/// This is a value that has passed its option's check. It prints in the form that [`Spec::parse`](super::Spec::parse)
/// reads.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Switch(bool),
    Whole(i32),
    Number(f64),
    Choice(&'static str),
    List(Vec<String>),
    Text(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => write!(f, "{on}"),
            Self::Whole(number) => write!(f, "{number}"),
            Self::Number(number) => write!(f, "{number:?}"),
            Self::Choice(name) => write!(f, "{name}"),
            Self::List(entries) => write!(f, "[{}]", entries.join(", ")),
            Self::Text(text) => write!(f, "{text}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BadOption {
    #[error("there is no option {}{}", quoted(name), hint(*suggestion))]
    Unknown { name: String, suggestion: Option<&'static str> },
    #[error("{name} must be {kind}, not {}", quoted(given))]
    Value { name: &'static str, given: String, kind: Kind },
}

fn hint(suggestion: Option<&str>) -> String {
    suggestion.map(|meant| format!("; did you mean {meant}?")).unwrap_or_default()
}

/// Each Rust type that an option can have implements this trait.
pub(super) trait OptionType {
    fn to_value(&self) -> Value;
    /// Leaves `self` alone if the value is of another type.
    fn set_from(&mut self, value: Value);
}

macro_rules! option_types {
    ($($type:ty => $variant:ident),*) => {$(
        impl OptionType for $type {
            fn to_value(&self) -> Value {
                Value::$variant(self.clone())
            }
            fn set_from(&mut self, value: Value) {
                if let Value::$variant(inner) = value {
                    *self = inner;
                }
            }
        }
    )*};
}
option_types!(bool => Switch, i32 => Whole, f64 => Number, Vec<String> => List, String => Text);
