//! The option table and the values in force, for commands and the screen.

use serde::{Deserialize, Serialize};

use crate::config::{BlockEntry, ConfigFile, ConfigReport, Kind, LogLine, OPTIONS, Spec, Value, options_on};

#[derive(Debug, Serialize, Deserialize)]
pub struct Settings {
    applied: bool,
    messages: Vec<LogLine>,
    /// These lines say what is wrong with the config file and the mind file.
    problems: Vec<String>,
    options: Vec<Setting>,
    block_entries: Vec<BlockEntry>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Setting {
    section: String,
    name: String,
    help: String,
    kind: SettingKind,
    range: String,
    min: f64,
    max: f64,
    choices: Vec<String>,
    lists_blocks: bool,
    default_text: String,
    /// This is the admin's own value. `number` and `entries` are the values in force, which a stage may have changed.
    text: String,
    /// This is the admin's own value in seconds or minutes, if it is a time in ticks.
    duration: Option<String>,
    /// This is the value of a number, or 1 for a switch that is on.
    number: f64,
    /// This is the value of a list.
    entries: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum SettingKind {
    Switch,
    Whole,
    Number,
    Choice,
    List,
    Text,
}

impl Settings {
    pub fn new(config: &ConfigFile, day: u32, report: &ConfigReport) -> Self {
        let own = config.options();
        let in_force = options_on(day, own);
        Self {
            applied: !report.failed(),
            messages: report.messages.clone(),
            problems: config.problems().to_vec(),
            options: OPTIONS
                .iter()
                .map(|spec| Setting::new(spec, &spec.value(own), spec.value(&in_force)))
                .collect(),
            block_entries: own.block_entries(),
        }
    }
}

impl Setting {
    fn new(spec: &Spec, own: &Value, in_force: Value) -> Self {
        let (kind, min, max, choices): (_, _, _, &[&str]) = match spec.kind {
            Kind::Switch => (SettingKind::Switch, 0.0, 0.0, &["true", "false"]),
            Kind::Whole { min, max } => (SettingKind::Whole, min.into(), max.into(), &[]),
            Kind::Number { min, max } => (SettingKind::Number, min, max, &[]),
            Kind::Choice(names) => (SettingKind::Choice, 0.0, 0.0, names),
            Kind::List(_) => (SettingKind::List, 0.0, 0.0, &[]),
            Kind::Text => (SettingKind::Text, 0.0, 0.0, &[]),
        };
        let (number, entries) = match in_force {
            Value::Switch(on) => (on.into(), Vec::new()),
            Value::Whole(number) => (number.into(), Vec::new()),
            Value::Number(number) => (number, Vec::new()),
            Value::Choice(_) | Value::Text(_) => (0.0, Vec::new()),
            Value::List(entries) => (0.0, entries),
        };
        Self {
            section: spec.section.to_owned(),
            name: spec.name.to_owned(),
            help: spec.help.to_owned(),
            kind,
            range: spec.kind.to_string(),
            min,
            max,
            choices: choices.iter().map(|&choice| choice.to_owned()).collect(),
            lists_blocks: spec.lists_blocks(),
            default_text: spec.default_value().to_string(),
            text: own.to_string(),
            duration: spec.duration(own),
            number,
            entries,
        }
    }
}
