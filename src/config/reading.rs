//! This module finds the options in the text of a config file.

use rustc_hash::FxHashSet;

use super::names;
use super::stages::{self, Stages};
use super::table::Spec;
use super::value::{BadOption, Value};
use crate::json::{self, JsonNode, quoted};

/// This is one of our options as it stands in the file.
pub(super) struct ParsedOption {
    pub line: usize,
    pub spec: &'static Spec,
    /// `Ok(None)` stands for `"default"`.
    pub value: Result<Option<Value>, BadOption>,
}

/// These are the keys of a file, sorted by kind. Each kind is in the file's order.
#[derive(Default)]
pub(super) struct ParsedOptions {
    pub settings: Vec<ParsedOption>,
    /// The keys that were meant as ours but have no effect, each as its line and a message.
    pub typos: Vec<(usize, String)>,
    /// The keys that seem to belong to other mods.
    pub foreign: Vec<String>,
    pub stages: Option<json::Result<Stages>>,
}

impl ParsedOptions {
    pub fn of(text: &str) -> json::Result<Self> {
        json::read(text, |root| {
            if !root.is_object() {
                return Err(root.refuse("the options must be between { and }".to_owned()));
            }
            Ok(Self::from_keys(keys_in(root, true)))
        })
    }

    fn from_keys(keys: Vec<JsonNode<'_>>) -> Self {
        let keys: Vec<_> = keys.into_iter().map(|key| (key, names::exact(key.name))).collect();
        let in_file: FxHashSet<_> = keys.iter().filter_map(|(_, spec)| spec.map(|spec| spec.name)).collect();
        let mut parsed = Self::default();
        for (key, spec) in keys {
            let JsonNode { name, line, .. } = key;
            if let Some(spec) = spec {
                let value = spec.read_node(key);
                parsed.settings.push(ParsedOption { line, spec, value });
            } else if names::same(name, stages::KEY) {
                parsed.stages = Some(match parsed.stages {
                    None => Stages::read(key),
                    Some(_) => Err(key.refuse("there are two lists of stages; make them one".to_owned())),
                });
            } else if names::is_section(name) {
                parsed.typos.push((
                    line,
                    format!("{} is a section, so its value must be options between {{ and }}", quoted(name)),
                ));
            } else if let Some(meant) = names::misspelt(name, |spec| in_file.contains(spec.name)) {
                let bad = BadOption::Unknown { name: name.into(), suggestion: Some(meant.name) };
                parsed.typos.push((line, bad.to_string()));
            } else {
                parsed.foreign.push(name.to_owned());
            }
        }
        parsed
    }
}

/// Lists the keys of an object, with the keys of each section instead of the section itself.
fn keys_in(object: JsonNode<'_>, is_root: bool) -> Vec<JsonNode<'_>> {
    let mut keys = Vec::new();
    for key in object.children() {
        if key.is_object() && names::holds_options(key.name, is_root) {
            keys.extend(keys_in(key, false));
        } else {
            keys.push(key);
        }
    }
    keys
}
