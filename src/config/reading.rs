//! Finds the options in a file's text.

use std::fmt;

use jsonc_parser::ast::{self, ObjectProp};
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};

use super::{BadOption, Kind, Spec, Value, names};

/// Why a text is no config file at all.
#[derive(Debug)]
pub(super) struct Broken {
    line: usize,
    cause: String,
}

impl fmt::Display for Broken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl From<ParseError> for Broken {
    fn from(error: ParseError) -> Self {
        let cause = match error.kind() {
            ParseErrorKind::UnexpectedWord | ParseErrorKind::UnexpectedToken => {
                format!("unexpected text in column {}; names and ids need \"quotes\"", error.column_display())
            }
            ParseErrorKind::UnterminatedObject => "a { is never closed".to_owned(),
            ParseErrorKind::UnterminatedArray => "a [ is never closed".to_owned(),
            kind => format!("{} in column {}", kind.to_string().to_lowercase(), error.column_display()),
        };
        Self { line: error.line_display(), cause }
    }
}

/// One of our options, as the file has it.
pub(super) struct Setting {
    pub line: usize,
    pub spec: &'static Spec,
    /// Nothing stands for [`UNSET`].
    pub value: Result<Option<Value>, BadOption>,
}

/// An option with this value counts as left out, while it keeps its place and its comments in the file.
pub(super) const UNSET: &str = "default";

pub(super) fn is_unset(text: &str) -> bool {
    text.trim().eq_ignore_ascii_case(UNSET)
}

/// A file's keys, each kind in the file's order.
#[derive(Default)]
pub(super) struct Reading {
    pub settings: Vec<Setting>,
    /// With their lines.
    pub misspelt: Vec<(usize, BadOption)>,
    pub foreign: Vec<String>,
}

impl Reading {
    /// An option counts at the top level and in any section. Deeper objects belong to other mods.
    pub fn of(text: &str) -> Result<Self, Broken> {
        let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        let line_of = |at: usize| line_starts.partition_point(|start| *start <= at) + 1;
        let root = match parse_to_ast(text, &CollectOptions::default(), &ParseOptions::default())?.value {
            Some(ast::Value::Object(root)) => root,
            Some(other) => {
                let cause = "the options must stand between { and }".to_owned();
                return Err(Broken { line: line_of(other.start()), cause });
            }
            None => {
                return Err(Broken { line: 1, cause: "the file is empty; write {} for the defaults".into() });
            }
        };
        let mut reading = Self::default();
        for outer in &root.properties {
            let keys = match &outer.value {
                ast::Value::Object(section) if names::exact(outer.name.as_str()).is_none() => {
                    section.properties.as_slice()
                }
                _ => std::slice::from_ref(outer),
            };
            for key in keys {
                reading.add(key, line_of(key.start()), text);
            }
        }
        Ok(reading)
    }

    fn add(&mut self, key: &ObjectProp<'_>, line: usize, text: &str) {
        let name = key.name.as_str();
        if let Some(spec) = names::exact(name) {
            let value = match &key.value {
                ast::Value::StringLit(string) if is_unset(&string.value) => Ok(None),
                value => value_of(spec, value, text).map(Some),
            };
            self.settings.push(Setting { line, spec, value });
        } else if let Some(meant) = names::misspelt(name) {
            self.misspelt
                .push((line, BadOption::Unknown { name: name.into(), suggestion: Some(meant.name) }));
        } else {
            self.foreign.push(name.to_owned());
        }
    }
}

fn value_of(spec: &Spec, value: &ast::Value<'_>, text: &str) -> Result<Value, BadOption> {
    let source = |value: &ast::Value<'_>| &text[value.start()..value.end()];
    match (value, spec.kind) {
        (ast::Value::StringLit(string), _) => spec.parse(&string.value),
        (ast::Value::Array(array), Kind::List(_)) => {
            let entries = array.elements.iter().map(|element| match element {
                ast::Value::StringLit(string) => Ok(string.value.as_ref()),
                other => Err(spec.refuse(source(other))),
            });
            spec.parse(&entries.collect::<Result<Vec<_>, _>>()?.join(","))
        }
        // `null` and `true` would pass for block ids.
        (_, Kind::List(_)) => Err(spec.refuse(source(value))),
        _ => spec.parse(source(value)),
    }
}
