//! A JSON value that knows where it stands in the file, so that every complaint names its place.

use anyhow::{Context, Error, Result, anyhow, bail};
use serde_json::Value;

/// Characters of a wrong value that a message repeats.
const QUOTED: usize = 60;

pub struct Node<'a> {
    pub value: &'a Value,
    path: String,
}

impl<'a> Node<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, path: String::new() }
    }

    pub fn place(&self) -> &str {
        if self.path.is_empty() { "the scenario" } else { &self.path }
    }

    pub fn must_be(&self, what: &str) -> Error {
        let mut given = self.value.to_string();
        if let Some((end, _)) = given.char_indices().nth(QUOTED) {
            given.replace_range(end.., "...");
        }
        anyhow!("{} must be {what}, not {given}", self.place())
    }

    /// Checks that it is an object with none but these keys.
    pub fn allow(&self, keys: &[&str]) -> Result<()> {
        let object = self.value.as_object().ok_or_else(|| self.must_be("an object between { and }"))?;
        let Some(stray) = object.keys().find(|key| !keys.contains(&key.as_str())) else { return Ok(()) };
        let slips = |key: &str| strsim::osa_distance(&key.to_lowercase(), &stray.to_lowercase());
        match keys.iter().min_by_key(|key| slips(key)).filter(|key| slips(key) <= key.len().div_ceil(3)) {
            Some(meant) => bail!("{} has an unknown key {stray:?}; did you mean `{meant}`?", self.place()),
            None => bail!("{} has an unknown key {stray:?}; its keys are {}", self.place(), keys.join(", ")),
        }
    }

    /// A key that is `null` counts as absent.
    pub fn get(&self, key: &str) -> Option<Self> {
        let value = self.value.get(key).filter(|value| !value.is_null())?;
        let dot = if self.path.is_empty() { "" } else { "." };
        Some(Self { value, path: format!("{}{dot}{key}", self.path) })
    }

    pub fn need(&self, key: &str) -> Result<Self> {
        self.get(key).with_context(|| format!("{} needs `{key}`", self.place()))
    }

    pub fn optional<T>(&self, key: &str, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        self.get(key).map(|node| read(&node)).transpose()
    }

    /// The list under `key`, which is empty if absent.
    pub fn list<T>(&self, key: &str, read: impl FnMut(&Self) -> Result<T>) -> Result<Vec<T>> {
        let Some(list) = self.get(key) else { return Ok(Vec::new()) };
        list.items().ok_or_else(|| list.must_be("a list between [ and ]"))?.iter().map(read).collect()
    }

    /// A list of exactly `N` values, which `form` describes.
    pub fn row<const N: usize>(&self, form: &str) -> Result<[Self; N]> {
        self.items().and_then(|items| items.try_into().ok()).ok_or_else(|| self.must_be(form))
    }

    fn items(&self) -> Option<Vec<Self>> {
        let item = |(index, value)| Self { value, path: format!("{}[{index}]", self.path) };
        Some(self.value.as_array()?.iter().enumerate().map(item).collect())
    }

    pub fn number(&self, min: f64, max: f64) -> Result<f64> {
        let number = self.value.as_f64().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| self.must_be(&format!("a number from {min} to {max}")))
    }

    pub fn whole(&self, min: i32, max: i32) -> Result<i32> {
        let number =
            self.value.as_f64().filter(|n| n.fract() == 0.0 && (min.into()..=max.into()).contains(n));
        number.map(|n| n as i32).ok_or_else(|| self.must_be(&format!("a whole number from {min} to {max}")))
    }

    pub fn count(&self, min: u32, max: u32) -> Result<u32> {
        Ok(self.whole(min as i32, max as i32)? as u32)
    }

    pub fn switch(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    pub fn text(&self) -> Result<&'a str> {
        self.value.as_str().ok_or_else(|| self.must_be("text in quotes"))
    }
}
