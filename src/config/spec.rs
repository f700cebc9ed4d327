//! What an option is: its type, its range, and how a value is checked.

use std::fmt;

use serde::Serialize;

use super::{FlowMode, OPTIONS, Options};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Switch,
    Whole { min: i32, max: i32 },
    Number { min: f64, max: f64 },
    Choice(&'static [&'static str]),
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch => write!(f, "true or false"),
            Self::Whole { min, max } => write!(f, "a whole number from {min} to {max}"),
            Self::Number { min, max } => write!(f, "a number from {min} to {max}"),
            Self::Choice(names) => write!(f, "one of {}", names.join(", ")),
        }
    }
}

/// A value that has passed its option's check.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Switch(bool),
    Whole(i32),
    Number(f64),
    Choice(&'static str),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => write!(f, "{on}"),
            Self::Whole(number) => write!(f, "{number}"),
            Self::Number(number) => write!(f, "{number:?}"),
            Self::Choice(name) => write!(f, "{name}"),
        }
    }
}

/// One row of the option table.
#[derive(Debug)]
pub struct Spec {
    pub section: &'static str,
    pub name: &'static str,
    pub kind: Kind,
    pub help: &'static str,
    pub(super) read: fn(&Options) -> Value,
    pub(super) write: fn(&mut Options, Value),
}

impl Spec {
    /// The option of this name, in any letter case.
    pub fn named(name: &str) -> Result<&'static Self, BadOption> {
        let found = OPTIONS.iter().find(|spec| spec.name.eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| BadOption::Unknown { name: name.to_owned() })
    }

    pub fn value(&self, options: &Options) -> Value {
        (self.read)(options)
    }

    pub fn default_value(&self) -> Value {
        self.value(&Options::default())
    }

    /// Reads a value as a person types it, without quotes.
    pub fn parse(&self, text: &str) -> Result<Value, BadOption> {
        let word = text.trim().to_ascii_lowercase();
        let within =
            |min: f64, max: f64| word.parse::<f64>().ok().filter(|number| (min..=max).contains(number));
        let value = match self.kind {
            Kind::Switch => word.parse().ok().map(Value::Switch),
            Kind::Whole { min, max } => {
                within(min.into(), max.into()).filter(|n| n.fract() == 0.0).map(|n| Value::Whole(n as i32))
            }
            Kind::Number { min, max } => within(min, max).map(Value::Number),
            Kind::Choice(names) => names.iter().find(|name| **name == word).map(|name| Value::Choice(name)),
        };
        value.ok_or_else(|| BadOption::Value { name: self.name, given: text.to_owned(), kind: self.kind })
    }
}

impl Options {
    /// Sets one option from its name and its value as typed.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), BadOption> {
        let spec = Spec::named(name)?;
        (spec.write)(self, spec.parse(text)?);
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum BadOption {
    Unknown { name: String },
    Value { name: &'static str, given: String, kind: Kind },
}

impl fmt::Display for BadOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown { name } => write!(f, "there is no option {name:?}"),
            Self::Value { name, given, kind } => write!(f, "{name} must be {kind}, not {given:?}"),
        }
    }
}

impl std::error::Error for BadOption {}

/// A Rust type that an option can have.
pub(super) trait Stored: Copy {
    fn wrap(self) -> Value;
    /// Leaves `self` alone if the value is of another type.
    fn take(&mut self, value: Value);
}

macro_rules! stored {
    ($($type:ty => $variant:ident),*) => {$(
        impl Stored for $type {
            fn wrap(self) -> Value {
                Value::$variant(self)
            }
            fn take(&mut self, value: Value) {
                if let Value::$variant(inner) = value {
                    *self = inner;
                }
            }
        }
    )*};
}
stored!(bool => Switch, i32 => Whole, f64 => Number);

impl Stored for FlowMode {
    fn wrap(self) -> Value {
        Value::Choice(Self::NAMES[self as usize])
    }
    fn take(&mut self, value: Value) {
        *self = [Self::Volume, Self::Plane].into_iter().find(|mode| mode.wrap() == value).unwrap_or(*self);
    }
}
