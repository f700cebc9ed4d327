//! From a scenario's file to JSON, as people save it: with comments, trailing commas or a byte-order mark.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use jsonc_parser::ast::{ObjectProp, Value};
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};
use rustc_hash::FxHashSet;

const MAX_MEBIBYTES: u64 = 32;

pub fn read_json(path: &Path) -> Result<serde_json::Value> {
    let (mut bytes, limit) = (Vec::new(), MAX_MEBIBYTES << 20);
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "it is larger than the limit of {MAX_MEBIBYTES} MiB");
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let parsed = parse_to_ast(&text, &CollectOptions::default(), &ParseOptions::default());
    let root = parsed.context("it is not JSON")?.value.context("it is empty")?;
    if let Some(key) = repeated_key(&root) {
        let line = text[..key.range.start].matches('\n').count() + 1;
        bail!("line {line} gives `{}` a second time", key.name.as_str());
    }
    Ok(root.into())
}

/// JSON readers keep only the last of two equal keys, which would silently drop half a world.
fn repeated_key<'a>(value: &'a Value<'a>) -> Option<&'a ObjectProp<'a>> {
    match value {
        Value::Array(array) => array.elements.iter().find_map(repeated_key),
        Value::Object(object) => {
            let mut seen = FxHashSet::default();
            let check = |key: &'a ObjectProp<'a>| {
                if seen.insert(key.name.as_str()) { repeated_key(&key.value) } else { Some(key) }
            };
            object.properties.iter().find_map(check)
        }
        _ => None,
    }
}
