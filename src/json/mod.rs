//! JSON as people save it, with comments and trailing commas: the config file, the mind file and scenarios.
//! Every value knows its location, so that every error message can name it.

mod error;
mod file;

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};
use rustc_hash::FxHashMap;

pub use error::{JsonError, choose, quoted};
pub use file::TextFile;

pub type Result<T> = std::result::Result<T, JsonError>;

/// Hands the text's outermost value to `reader`.
pub fn read<T>(text: &str, reader: impl FnOnce(JsonNode<'_>) -> Result<T>) -> Result<T> {
    let parsed = parse_to_ast(text, &CollectOptions::default(), &ParseOptions::default());
    let Some(root) = parsed.map_err(|error| JsonError::syntax(&error, text))?.value else {
        return Err(JsonError { line: 1, cause: "the file is empty; write {} for the defaults".into() });
    };
    let document = Document { text, root, line_ends: text.match_indices('\n').map(|(at, _)| at).collect() };
    reader(document.node(&document.root, "", document.root.start()))
}

struct Document<'a> {
    text: &'a str,
    root: Value<'a>,
    line_ends: Vec<usize>,
}

impl<'a> Document<'a> {
    fn node(&'a self, value: &'a Value<'a>, name: &'a str, start: usize) -> JsonNode<'a> {
        JsonNode { value, name, line: self.line_ends.partition_point(|&end| end < start) + 1, document: self }
    }
}

#[derive(Clone, Copy)]
pub struct JsonNode<'a> {
    value: &'a Value<'a>,
    /// The key that the value stands under, if any.
    pub name: &'a str,
    pub line: usize,
    document: &'a Document<'a>,
}

impl<'a> JsonNode<'a> {
    /// Returns the keys and indices that lead to this value from the outermost one, such as `zombies[0].at`.
    pub fn location(self) -> String {
        let holds_self =
            |child: &Self| child.value.start() <= self.value.start() && self.value.end() <= child.value.end();
        let mut location = String::new();
        let mut outer = self.document.node(&self.document.root, "", 0);
        while let Some((index, child)) =
            outer.children().into_iter().enumerate().find(|(_, child)| holds_self(child))
        {
            location += &if outer.is_object() { format!(".{}", child.name) } else { format!("[{index}]") };
            outer = child;
        }
        if location.is_empty() {
            return "the file".to_owned();
        }
        location.strip_prefix('.').unwrap_or(&location).to_owned()
    }

    /// Returns the value as it is written.
    pub fn source(self) -> &'a str {
        &self.document.text[self.value.start()..self.value.end()]
    }

    /// Returns the value without its locations. An object's keys come sorted.
    pub fn plain(self) -> serde_json::Value {
        self.value.clone().into()
    }

    pub fn refuse(self, cause: String) -> JsonError {
        JsonError { line: self.line, cause }
    }

    /// Returns an error whose message is the value's location, followed by `rest`.
    pub fn fault(self, rest: &str) -> JsonError {
        self.refuse(format!("{} {rest}", self.location()))
    }

    pub fn must_be(self, what: &str) -> JsonError {
        self.fault(&format!("must be {what}, not {}", quoted(self.as_text().unwrap_or(self.source()))))
    }

    pub fn is_object(self) -> bool {
        matches!(self.value, Value::Object(_))
    }

    pub fn is_list(self) -> bool {
        matches!(self.value, Value::Array(_))
    }

    pub fn as_text(self) -> Option<&'a str> {
        self.value.as_string_lit().map(|string| &*string.value)
    }

    /// Returns the members of an object or the entries of a list, in the file's order.
    pub fn children(self) -> Vec<Self> {
        let node = |value, name, start| self.document.node(value, name, start);
        match self.value {
            Value::Object(object) => {
                object.properties.iter().map(|key| node(&key.value, key.name.as_str(), key.start())).collect()
            }
            Value::Array(array) => {
                array.elements.iter().map(|value| node(value, "", value.start())).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn members(self) -> Result<Vec<Self>> {
        if !self.is_object() {
            return Err(self.must_be("an object between { and }"));
        }
        Ok(self.children())
    }

    /// Refuses two equal keys at any depth, since one would silently hide the other.
    pub fn forbid_repeats(self) -> Result<()> {
        let mut lines = FxHashMap::default();
        for child in self.children() {
            if self.is_object() {
                let earlier = lines.insert(child.name, child.line);
                if let Some(line) = earlier {
                    return Err(child.refuse(format!("{} already stands on line {line}", quoted(child.name))));
                }
            }
            child.forbid_repeats()?;
        }
        Ok(())
    }

    /// Checks that the value is an object with no keys other than these.
    pub fn allow(self, keys: &[&str]) -> Result<()> {
        let keys: Vec<_> = keys.iter().map(|&key| (key, ())).collect();
        for member in self.members()? {
            choose("key", member.name, &keys)
                .map_err(|cause| member.refuse(format!("in {} {cause}", self.location())))?;
        }
        Ok(())
    }

    /// Returns the value of a key. A key that is `null` counts as absent.
    pub fn get(self, key: &str) -> Option<Self> {
        let member = self.value.as_object()?.get(key).filter(|key| key.value.as_null_keyword().is_none())?;
        Some(self.document.node(&member.value, member.name.as_str(), member.start()))
    }

    pub fn need(self, key: &str) -> Result<Self> {
        self.get(key).ok_or_else(|| self.fault(&format!("needs \"{key}\"")))
    }

    pub fn optional<T>(self, key: &str, read: impl FnOnce(Self) -> Result<T>) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub fn text(self) -> Result<&'a str> {
        self.as_text().ok_or_else(|| self.must_be("text in quotes"))
    }

    /// Checks a name of the writer's choice that a command must be able to take as one word.
    pub fn as_name(self, name: &str) -> Result<String> {
        const MAX_LENGTH: usize = 32;
        let is_word = name.bytes().all(|c| c.is_ascii_alphanumeric() || matches!(c, b'_' | b'-'));
        if is_word && (1..=MAX_LENGTH).contains(&name.len()) {
            return Ok(name.to_owned());
        }
        Err(self.refuse(format!(
            "this name must be 1 to {MAX_LENGTH} of A to Z, a to z, 0 to 9, _ and -, not {}",
            quoted(name)
        )))
    }

    /// Returns the value, read from between its quotes if it has any. An option may be quoted, so people quote other
    /// numbers and switches too.
    fn unquoted(self) -> serde_json::Value {
        match self.as_text() {
            Some(text) => serde_json::from_str(text).unwrap_or_default(),
            None => self.plain(),
        }
    }

    pub fn switch(self) -> Result<bool> {
        self.unquoted().as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    pub fn number(self, min: f64, max: f64) -> Result<f64> {
        let number = self.unquoted().as_f64().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| self.must_be(&format!("a number from {min} to {max}")))
    }

    pub fn whole<T: Copy + Into<i64> + TryFrom<i64>>(self, min: T, max: T) -> Result<T> {
        let min: i64 = min.into();
        let max: i64 = max.into();
        let number = self.number(min as f64, max as f64).ok().filter(|number| number.fract() == 0.0);
        let whole = number.and_then(|number| T::try_from(number as i64).ok());
        whole.ok_or_else(|| self.must_be(&format!("a whole number from {min} to {max}")))
    }
}
