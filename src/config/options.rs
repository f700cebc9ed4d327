//! This module sets options by name or by stage, and applies the options to blocks and sounds.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde::{Serialize, Serializer};

use super::lists::{List, last_number, with_numbers};
use super::names;
use super::presets::Preset;
use super::table::{OPTIONS, Options, Spec};
use super::value::{BadOption, Kind, Value, duration_in_words, plain_text};
use super::weights::draw_by_weight;
use crate::contract::{BlockFacts, BlockTraits, Support};
use crate::json::JsonNode;

/// An option with this value counts as left out, but keeps its line and its comments in the file.
pub(super) const UNSET: &str = "default";

pub(super) fn is_unset(text: &str) -> bool {
    text.trim().eq_ignore_ascii_case(UNSET)
}

impl Spec {
    /// Returns the option with this name, in any letter case.
    pub fn named(name: &str) -> Result<&'static Self, BadOption> {
        names::exact(name).ok_or_else(|| BadOption::Unknown {
            name: name.to_owned(),
            suggestion: names::nearest(name).map(|spec| spec.name),
        })
    }

    pub fn value(&self, options: &Options) -> Value {
        (self.read)(options)
    }

    pub fn default_value(&self) -> Value {
        self.value(&Options::default())
    }

    /// Returns whether the option is a time in ticks.
    fn counts_ticks(&self) -> bool {
        self.name.ends_with("Ticks") || matches!(self.name, "flowRecomputeInterval" | "tickBuckets")
    }

    /// Returns a value of this option in seconds, minutes or hours, if it is a time in ticks other than 0.
    pub fn duration(&self, value: &Value) -> Option<String> {
        match *value {
            Value::Whole(ticks) if ticks > 0 && self.counts_ticks() => Some(duration_in_words(ticks)),
            _ => None,
        }
    }

    /// Returns a value of this option for people to read, such as `600 (30 seconds)`.
    pub fn show(&self, value: &Value) -> String {
        match (value, self.duration(value)) {
            (_, Some(duration)) => format!("{value} ({duration})"),
            (Value::Text(text), _) => format!("\"{text}\""),
            _ => value.to_string(),
        }
    }

    /// Reads a value as a person types it, without quotes. A list is separated by commas or spaces, and may
    /// keep the brackets and quotes that it has in the file.
    pub fn parse(&self, text: &str) -> Result<Value, BadOption> {
        let word = text.trim().to_ascii_lowercase();
        let within =
            |min: f64, max: f64| word.parse::<f64>().ok().filter(|number| (min..=max).contains(number));
        let value = match self.kind {
            Kind::Switch => match word.as_str() {
                "true" | "yes" | "on" => Some(Value::Switch(true)),
                "false" | "no" | "off" => Some(Value::Switch(false)),
                _ => None,
            },
            Kind::Whole { min, max } => {
                within(min.into(), max.into()).filter(|n| n.fract() == 0.0).map(|n| Value::Whole(n as i32))
            }
            Kind::Number { min, max } => within(min, max).map(Value::Number),
            Kind::Choice(names) => names.iter().find(|name| **name == word).map(|name| Value::Choice(name)),
            // This is the only means by which a command can give an empty text.
            Kind::Text if word == "\"\"" => Some(Value::Text(String::new())),
            Kind::Text => plain_text(text).map(Value::Text),
            Kind::List(entry) => {
                let inner = word.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(&word);
                let parts = inner.split(|c: char| c == ',' || c == '"' || c.is_whitespace());
                let entries = parts
                    .filter(|part| !part.is_empty())
                    .map(|part| (entry.canonical)(part).ok_or_else(|| self.refuse(part)));
                Some(Value::List(entries.collect::<Result<_, _>>()?))
            }
        };
        value.ok_or_else(|| self.refuse(text))
    }

    /// Reads a value from the file. Returns `None` for [`UNSET`].
    pub(super) fn read_node(&self, node: JsonNode<'_>) -> Result<Option<Value>, BadOption> {
        let value = match (node.as_text(), self.kind) {
            (Some(text), _) if is_unset(text) => return Ok(None),
            (Some(text), _) => self.parse(text),
            (_, Kind::List(_)) if node.is_list() => {
                let entries = node.children().into_iter();
                let entries = entries.map(|entry| entry.as_text().ok_or_else(|| self.refuse(entry.source())));
                self.parse(&entries.collect::<Result<Vec<_>, _>>()?.join(","))
            }
            // `null` and `true` would pass for block ids, and for words.
            (_, Kind::List(_) | Kind::Text) => Err(self.refuse(node.source())),
            _ => self.parse(node.source()),
        };
        value.map(Some)
    }

    pub(super) fn refuse(&self, given: &str) -> BadOption {
        BadOption::Value { name: self.name, given: given.to_owned(), kind: self.kind }
    }
}

impl Preset {
    /// Returns the options of a file that sets nothing but this preset.
    pub fn options(self) -> Options {
        let mut options = Options { preset: self, ..Options::default() };
        for (name, value) in self.changes() {
            options.set(name, value).expect("a preset holds valid options");
        }
        options
    }
}

impl Options {
    /// Sets one option from its name and its value as typed. Options that had their preset's value follow a new preset.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), BadOption> {
        let spec = Spec::named(name)?;
        let old_preset = self.preset;
        (spec.write)(self, spec.parse(text)?);
        if self.preset != old_preset {
            let old = old_preset.options();
            let new = self.preset.options();
            for spec in OPTIONS.iter().filter(|spec| Preset::governs(spec.name)) {
                if spec.value(self) == spec.value(&old) {
                    (spec.write)(self, spec.value(&new));
                }
            }
        }
        Ok(())
    }

    /// Returns the distance in the last entry of `soundRadii` that names this sound, or 0 if none does.
    pub fn sound_radius(&self, id: &str) -> u16 {
        last_number(&self.sound_radii, |name| name == id)
    }

    /// Returns whether any entry of `hordeNightMobs` has a weight above 0.
    pub(super) fn has_mob_to_draw(&self) -> bool {
        with_numbers(&self.horde_night_mobs, 1).any(|(_, weight)| weight > 0)
    }

    /// Draws the id of a mob for a horde night. The result is a zombie if no entry of `hordeNightMobs` has any weight.
    pub fn draw_mob(&self, rng: &mut Rng) -> &str {
        let mobs: Vec<_> = with_numbers(&self.horde_night_mobs, 1).collect();
        let drawn = draw_by_weight(mobs.iter().map(|&(_, weight)| weight.into()), rng);
        drawn.map_or("minecraft:zombie", |index| mobs[index].0)
    }

    pub fn block_traits(&self, facts: &BlockFacts) -> BlockTraits {
        let is_in = |list: &List| list.iter().any(|entry| facts.is(entry));
        let is_allowed = self.break_allow_list.is_empty() || is_in(&self.break_allow_list);
        // A bed has no block entity, but holds its owner's spawn point.
        let holds_data = facts.block_entity || facts.is("#minecraft:beds");
        let has_protected_data = holds_data && self.break_protect_block_entities;
        let only_if_empty = has_protected_data && self.break_empty_containers && is_idle_container(facts);
        let is_denied = is_in(&self.break_deny_list) || (has_protected_data && !only_if_empty);
        let protected_support =
            if self.break_protect_block_entities { Support::of_irreplaceable(facts) } else { None };
        let traits = BlockTraits::from(facts);
        BlockTraits {
            protected: traits.protected || is_denied || !is_allowed,
            protected_support,
            only_if_empty,
            toll: last_number(&self.flow_block_costs, |name| facts.is(name)),
            ..traits
        }
    }
}

/// Returns the admin's `own` options, changed by the stages that have begun by this day.
pub fn options_on(day: u32, own: &Options) -> Options {
    let mut values = BTreeMap::new();
    for stage in own.stages.begun(day) {
        values.extend(&stage.values);
    }
    let mut options = own.clone();
    // The preset goes first, since a value that a stage names beats it.
    if let Some(Some(preset)) = values.remove(&Preset::OPTION) {
        options.set(Preset::OPTION, &preset.to_string()).expect("a value reads as it prints");
    }
    for (name, value) in values {
        if let (Ok(spec), Some(value)) = (Spec::named(name), value) {
            (spec.write)(&mut options, value.clone());
        }
    }
    // `harmless` is a promise, so no stage can undo it.
    if own.preset == Preset::Harmless {
        options.preset = Preset::Harmless;
    }
    if options.preset == Preset::Harmless {
        options.block_ops_enabled = false;
    }
    options
}

/// Returns whether a block is one of the game's own containers and would be put back unchanged if empty. A burning
/// furnace or an open barrel would come back stuck in that state.
fn is_idle_container(facts: &BlockFacts) -> bool {
    const KINDS: [&str; 8] =
        ["furnace", "smoker", "barrel", "chest", "shulker_box", "dispenser", "dropper", "hopper"];
    let is_container = |name: &str| name != "ender_chest" && KINDS.iter().any(|kind| name.ends_with(kind));
    facts.block().strip_prefix("minecraft:").is_some_and(is_container)
        && !facts.has("lit=true")
        && !facts.has("open=true")
}

/// The options are serialised in sections, as in the file.
impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Section<'a>(&'a [Spec], &'a Options);
        impl Serialize for Section<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(self.0.iter().map(|spec| (spec.name, spec.value(self.1))))
            }
        }
        serializer.collect_map(Spec::sections().map(|(name, specs)| (name, Section(specs, self))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_entry_that_names_a_block_sets_its_cost() {
        let mut options = Options::default();
        options.set("flowBlockCosts", "#rails=500, powered_rail=0, Mod:Spikes=10000").unwrap();
        let rail = |name| BlockFacts { tags: vec!["minecraft:rails".into()], ..BlockFacts::empty(name) };
        let blocks = [
            rail("minecraft:rail[shape=east_west]"),
            rail("minecraft:powered_rail[powered=true]"),
            BlockFacts::empty("mod:spikes"),
            BlockFacts::empty("minecraft:stone"),
        ];
        assert_eq!(blocks.map(|facts| options.block_traits(&facts).toll), [500, 0, 10_000, 0]);
    }

    #[test]
    fn an_entry_without_a_number_in_range_is_named() {
        for (name, entry) in [
            ("flowBlockCosts", "rail"),
            ("flowBlockCosts", "rail=-1"),
            ("soundRadii", "a:b=513"),
            ("soundRadii", "#a=1"),
            ("soundRadii", "x=64.5"),
        ] {
            let refusal = Options::default().set(name, entry).unwrap_err().to_string();
            assert!(
                refusal.contains(entry) && refusal.contains("each with = and a whole number"),
                "{refusal}"
            );
        }
    }
}
