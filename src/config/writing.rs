//! This module writes the text of a new config file, and makes the smallest possible change to an existing one.

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstObject, CstObjectProp, CstRootNode};

use super::options::UNSET;
use super::reading::ParsedOptions;
use super::{Options, Preset, Spec, Value, array, names, stages};
use crate::json::JsonError;

const HEADER: &str = "\
// Hordeflow's options. Edit them here and run /horde config reload, or use /horde config set.
// An option that is left out, or set to \"default\", has its default or its preset's value.
// The options that most admins change come first, and tuning options last. An option works in any section.
";

/// A new file has these options in its first section, instead of in their own sections.
const MOST_CHANGED: [&str; 11] = [
    "preset",
    "blockOpsEnabled",
    "blockOpsDimensions",
    "blockOpsNightOnly",
    "breakDenyList",
    "breakMaxHardness",
    "breakHealTicks",
    "hordeNightEvery",
    "hordeNightSize",
    "navSpeed",
    "targetDetectRadius",
];

/// Returns the text of a whole file, with each option's help above it.
pub(super) fn new_file(options: &Options) -> String {
    let preset_options = options.preset.options();
    let mut parts = Vec::new();
    for (section, specs) in layout() {
        let texts: Vec<_> = specs.iter().map(|spec| option_text(spec, options, &preset_options)).collect();
        parts.push(format!("  \"{section}\": {{\n{}\n  }}", texts.join(",\n\n")));
    }
    if !options.stages.source.is_empty() {
        parts.push(format!("  \"{}\": {}", stages::KEY, options.stages.source));
    }
    format!("{HEADER}{{\n{}\n}}\n", parts.join(",\n\n"))
}

/// Lists the sections of a new file, each with its options.
fn layout() -> Vec<(&'static str, Vec<&'static Spec>)> {
    let mut sections = Vec::new();
    for (section, specs) in Spec::sections() {
        let mut listed = Vec::new();
        if sections.is_empty() {
            listed.extend(MOST_CHANGED.into_iter().filter_map(names::exact));
        }
        listed.extend(specs.iter().filter(|spec| !MOST_CHANGED.contains(&spec.name)));
        sections.push((section, listed));
    }
    sections
}

fn option_text(spec: &Spec, options: &Options, preset_options: &Options) -> String {
    let Spec { name, kind, help, .. } = spec;
    // If such a value were written out, it would override every preset that is chosen later.
    let follows_preset = Preset::governs(name) && spec.value(options) == spec.value(preset_options);
    let value =
        if follows_preset { serde_json::json!(UNSET) } else { serde_json::json!(spec.value(options)) };
    let default = spec.show(&spec.default_value());
    let help = help.replace(". ", ".\n    // ");
    format!("    // {help}\n    // Takes {kind}. Default: {default}\n    \"{name}\": {value}")
}

/// Changes the option wherever the text has it, or else adds it to its section. A `value` of `None` unsets the option.
pub(super) fn with_value(text: &str, spec: &Spec, value: Option<&Value>) -> Result<String, JsonError> {
    let document = CstRootNode::parse(text, &ParseOptions::default())
        .map_err(|error| JsonError::syntax(&error, text))?;
    let root = document.object_value_or_set();
    let keys = keys_of(spec, &root, true);
    if keys.is_empty() && value.is_some() {
        let is_its_section = |key: &&CstObjectProp| names::same(&name_of(key), spec.section);
        let section = match root.properties().iter().find(is_its_section) {
            Some(key) => key.object_value().unwrap_or(root),
            None => root.object_value_or_set(spec.section),
        };
        section.append(spec.name, literal(value));
    }
    for key in keys {
        match (key.array_value(), value) {
            (Some(array), Some(Value::List(entries))) => {
                // Each of the library's own edits takes time in proportion to the array's length. So the whole array is
                // passed as a number, which the library writes verbatim.
                key.set_value(CstInputValue::Number(array::with_entries(&array, spec, entries)));
            }
            _ => key.set_value(literal(value)),
        }
    }
    let changed = document.to_string();
    // A good file must never be replaced by one that cannot be read.
    ParsedOptions::of(&changed)?;
    Ok(changed)
}

/// Lists every key in an object and its sections that names this option.
fn keys_of(spec: &Spec, object: &CstObject, is_root: bool) -> Vec<CstObjectProp> {
    let mut keys = Vec::new();
    for key in object.properties() {
        let name = name_of(&key);
        if let Some(section) = key.object_value()
            && names::holds_options(&name, is_root)
        {
            keys.extend(keys_of(spec, &section, false));
        } else if names::exact(&name).is_some_and(|named| named.name == spec.name) {
            keys.push(key);
        }
    }
    keys
}

fn name_of(key: &CstObjectProp) -> String {
    key.decoded_name().unwrap_or_default()
}

fn literal(value: Option<&Value>) -> CstInputValue {
    let Some(value) = value else { return UNSET.into() };
    match value {
        Value::Switch(on) => (*on).into(),
        Value::Whole(_) | Value::Number(_) => CstInputValue::Number(value.to_string()),
        Value::Choice(name) => (*name).into(),
        Value::List(entries) => entries.clone().into(),
        Value::Text(text) => text.as_str().into(),
    }
}
