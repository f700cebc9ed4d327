//! This module reads the stages from the config file, and checks their keys and values.

use std::collections::BTreeMap;

use super::stages::{LAST_DAY, Stage, Stages};
use super::table::Spec;
use super::value::{Kind, Value, plain_text};
use crate::json::{JsonNode, Result, quoted};

const MAX_STAGES: usize = 64;

impl Stages {
    pub fn read(node: JsonNode<'_>) -> Result<Self> {
        let entries = node.children();
        if !node.is_list() {
            return Err(node.must_be("a list between [ and ]"));
        }
        if entries.len() > MAX_STAGES {
            return Err(node.fault(&format!("has {} entries; the limit is {MAX_STAGES}", entries.len())));
        }
        node.forbid_repeats()?;
        let mut list = Vec::<Stage>::new();
        for entry in entries {
            let stage = read_stage(entry)?;
            if list.iter().any(|other| other.name == stage.name) {
                return Err(entry.need("name")?.refuse(format!("two stages are named {}", stage.name)));
            }
            if let Some(Stage { name, day, .. }) = list.last().filter(|last| last.day >= stage.day) {
                return Err(entry.need("day")?.must_be(&format!("after day {day}, when {name} begins")));
            }
            list.push(stage);
        }
        Ok(Self { list, source: node.source().to_owned() })
    }
}

fn read_stage(node: JsonNode<'_>) -> Result<Stage> {
    node.allow(&["name", "day", "message", "options"])?;
    let read_message =
        |node: JsonNode<'_>| plain_text(node.text()?).ok_or_else(|| node.must_be(&Kind::Text.to_string()));
    let name = node.need("name")?;
    Ok(Stage {
        name: name.as_name(name.text()?)?,
        day: node.need("day")?.whole(1, LAST_DAY)?,
        message: node.optional("message", read_message)?.unwrap_or_default(),
        values: node.optional("options", read_values)?.unwrap_or_default(),
    })
}

fn read_values(node: JsonNode<'_>) -> Result<BTreeMap<&'static str, Option<Value>>> {
    let mut values = BTreeMap::new();
    for key in node.members()? {
        if key.is_object() {
            return Err(
                key.refuse(format!("a stage takes options without a section such as {}", quoted(key.name)))
            );
        }
        let spec = Spec::named(key.name).map_err(|bad| key.refuse(bad.to_string()))?;
        let value = spec.read_node(key).map_err(|bad| key.refuse(bad.to_string()))?;
        let earlier = values.insert(spec.name, value);
        if earlier.is_some() {
            return Err(key.refuse(format!("the stage sets {} twice", spec.name)));
        }
    }
    Ok(values)
}
