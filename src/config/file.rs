//! This module loads and changes the config file, and holds the options that the file puts in force.

use std::fmt::Display;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::behaviour::{self, Behaviour};
use super::options::{UNSET, is_unset};
use super::reading::{ParsedOption, ParsedOptions};
use super::report::{ConfigReport, LogLine, Severity};
use super::{Options, Preset, Spec, Stage, Stages, Value, changes, options_on, writing};
use crate::json::{self, TextFile, quoted};

/// This limit applies to the config file and to the mind file. A thousand options with comments take a fifth of it.
pub const MAX_FILE_BYTES: usize = 1 << 20;

const MAX_REPORTED_TYPOS: usize = 20;
const MAX_REPORTED_FOREIGN_KEYS: usize = 5;

/// A bad value in this section may have been meant to protect the world.
const PROTECTING_SECTION: &str = "Breaking";

/// In each of these pairs of options, the first should not exceed the second.
const ORDERED_PAIRS: [(&str, &str); 4] = [
    ("leapMinRange", "leapMaxRange"),
    ("leapClingMinSeconds", "leapClingMaxSeconds"),
    ("lodHigh", "lodMedium"),
    ("lodMedium", "lodLow"),
];

/// No operation on the config file panics or gives up. Some options are always in force, and a [`ConfigReport`] says what
/// went wrong.
#[derive(Debug)]
pub struct ConfigFile {
    path: PathBuf,
    /// The last good value of each option.
    chosen: Options,
    /// Whether the admin's wishes about block edits have ever been read in full.
    trusted: bool,
    /// These options equal `chosen`, except that block edits and stages are off until the file is `trusted`.
    in_force: Options,
    /// The keys of other mods that were reported last.
    foreign_keys: Vec<String>,
    /// The errors and warnings from the last time that the files were read.
    problems: Vec<String>,
}

impl ConfigFile {
    /// Reads the file, or writes it with the defaults if there is none.
    pub fn open(path: impl Into<PathBuf>) -> (Self, ConfigReport) {
        let mut file = Self::unread(path.into());
        let report = file.read();
        (file, report)
    }

    /// Returns the options that [`open`](Self::open) would put in force. This never writes, so a missing file is an
    /// error.
    pub fn check(path: impl Into<PathBuf>) -> (Options, ConfigReport) {
        let mut file = Self::unread(path.into());
        let text = TextFile::read(&file.path, MAX_FILE_BYTES).map_err(|cause| file.unreadable(cause));
        let report = file.load(text);
        (file.in_force, report)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn options(&self) -> &Options {
        &self.in_force
    }

    /// Returns what was wrong with the config file and the mind file when they were last read.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    /// Reads the file again, and lists what has changed. An option with a bad value keeps its last good value.
    pub fn reload(&mut self) -> ConfigReport {
        let before = self.in_force.clone();
        let mut report = self.read();
        let changes = changes::between(&before, &self.in_force);
        if changes.is_empty() && !report.failed() {
            report.add(Severity::Info, format!("Reloaded {}. No option has changed", self.path.display()));
        }
        for change in changes {
            report.add(Severity::Info, change);
        }
        report
    }

    fn read(&mut self) -> ConfigReport {
        let mut report = ConfigReport::default();
        let text = self.read_or_create(&mut report);
        report.messages.extend(self.load(text).messages);
        report
    }

    /// Writes one value into the file as it is on disk now, and puts the result in force. If the report
    /// has failed, neither the file nor the options have changed.
    pub fn set(&mut self, name: &str, text: &str) -> ConfigReport {
        let mut report = ConfigReport::default();
        if let Err(cause) = self.try_set(name, text, &mut report) {
            report.add(Severity::Error, cause);
        }
        report
    }

    fn try_set(&mut self, name: &str, text: &str, report: &mut ConfigReport) -> Result<(), String> {
        let spec = Spec::named(name).map_err(|bad| bad.to_string())?;
        let value =
            if is_unset(text) { None } else { Some(spec.parse(text).map_err(|bad| bad.to_string())?) };
        let file = self
            .write_value(spec, value.as_ref(), report)
            .map_err(|cause| format!("{} was not changed: {cause}", spec.name))?;

        let load_report = self.load(Ok(file));
        report.add(Severity::Info, format!("{} is now {}", spec.name, spec.show(&spec.value(&self.chosen))));
        if let Some(Stage { name, day, .. }) = self.chosen.stages.first_to_set(spec.name) {
            report.add(Severity::Info, format!("The stage {name} overrides {} from day {day}", spec.name));
        }
        // The change itself went through, so other mistakes in the file are only warnings here.
        for message in load_report.messages {
            let severity =
                if message.severity == Severity::Error { Severity::Warning } else { message.severity };
            report.add(severity, message.text);
        }
        Ok(())
    }

    /// Works like [`set`](Self::set), but leaves the option without a value of its own in the file.
    pub fn reset(&mut self, name: &str) -> ConfigReport {
        self.set(name, UNSET)
    }

    fn unread(path: PathBuf) -> Self {
        let in_force = Options { block_ops_enabled: false, ..Options::default() };
        Self {
            path,
            chosen: Options::default(),
            trusted: false,
            in_force,
            foreign_keys: Vec::new(),
            problems: Vec::new(),
        }
    }

    fn write_value(
        &self,
        spec: &Spec,
        value: Option<&Value>,
        report: &mut ConfigReport,
    ) -> Result<TextFile, String> {
        let mut file = self.read_or_create(report)?;
        // A file that cannot be parsed is left as it is.
        ParsedOptions::of(&file.text).map_err(|error| self.about(error))?;
        file.text = writing::with_value(&file.text, spec, value).map_err(|error| self.about(error))?;
        file.write(&self.path, MAX_FILE_BYTES).map_err(|cause| self.unwritable(cause))?;
        Ok(file)
    }

    /// Reads the file. A missing file is written again with the last good values, so that losing it turns nothing on.
    fn read_or_create(&self, report: &mut ConfigReport) -> Result<TextFile, String> {
        match TextFile::read(&self.path, MAX_FILE_BYTES) {
            Ok(file) => Ok(file),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(self.create(report)),
            Err(cause) => Err(self.unreadable(cause)),
        }
    }

    /// Writes a new file, and returns its text even if writing fails.
    fn create(&self, report: &mut ConfigReport) -> TextFile {
        let file = TextFile::new(writing::new_file(&self.chosen));
        let values = if self.chosen == Options::default() { "defaults" } else { "values in force" };
        match file.write(&self.path, MAX_FILE_BYTES) {
            Ok(()) => report.add(Severity::Info, format!("Wrote {} with the {values}", self.path.display())),
            Err(cause) => {
                report.add(Severity::Warning, format!("{}; using the {values}", self.unwritable(cause)))
            }
        }
        file
    }

    fn load(&mut self, file: Result<TextFile, String>) -> ConfigReport {
        let mut report = ConfigReport::default();
        match file.and_then(|file| ParsedOptions::of(&file.text).map_err(|error| self.about(error))) {
            Ok(mut parsed) => {
                let stages = parsed.stages.take().unwrap_or_else(|| Ok(Stages::default()));
                self.adopt(&parsed.settings, stages, &mut report);
                self.report_unknown_keys(parsed, &mut report);
                self.report_misordered_pairs(&mut report);
                self.report_empty_mob_lists(&mut report);
            }
            Err(cause) if self.trusted => {
                report.add(Severity::Error, format!("{cause}. The last good values stay in force"));
            }
            Err(cause) => report.add(Severity::Error, cause),
        }
        self.in_force = Options { behaviour: self.load_mind(&mut report), ..self.chosen.clone() };
        if !self.trusted {
            self.in_force.is_file_broken = true;
            self.in_force.block_ops_enabled = false;
            self.in_force.stages = Arc::default();
            report.add(
                Severity::Warning,
                "Zombies break and place no blocks until you fix the config file and reload it",
            );
        }
        let is_problem = |line: &&LogLine| matches!(line.severity, Severity::Error | Severity::Warning);
        self.problems = report.messages.iter().filter(is_problem).map(|line| line.text.clone()).collect();
        report
    }

    /// Loads the mind file beside the config file, or the built-in mind if there is none. A bad file changes nothing.
    fn load_mind(&self, report: &mut ConfigReport) -> Arc<Behaviour> {
        let path = self.path.with_file_name(behaviour::FILE_NAME);
        let current = &self.in_force.behaviour;
        let loaded = match TextFile::read(&path, MAX_FILE_BYTES) {
            Ok(file) => Behaviour::parse(&file.text).map_err(|error| error.to_string()),
            Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Ok(Behaviour::built_in())
            }
            Err(cause) => Err(format!("cannot be read: {cause}")),
        };
        let describe = |mind: &Arc<Behaviour>, otherwise| {
            if *mind == Behaviour::built_in() { "the built-in mind" } else { otherwise }
        };
        match loaded {
            Ok(mind) if mind == *current => current.clone(),
            Ok(mind) => {
                report.add(
                    Severity::Info,
                    format!("{} is now in force", describe(&mind, behaviour::FILE_NAME)),
                );
                mind
            }
            Err(cause) => {
                let kept = describe(current, "the last good one");
                report.add(Severity::Error, format!("{} {cause}; {kept} stays in force", path.display()));
                current.clone()
            }
        }
    }

    /// Makes the file's values the chosen options. A bad value is replaced by the last good one.
    fn adopt(&mut self, settings: &[ParsedOption], stages: json::Result<Stages>, report: &mut ConfigReport) {
        let mut file_options = Options::default();
        let mut specs_with_values = Vec::new();
        let mut has_read_all_protections = true;
        for (ParsedOption { line, spec, value }, overridden_line) in last_settings(settings) {
            if let Some(earlier) = overridden_line {
                let text = format!("line {line}: {} overrides another value on line {earlier}", spec.name);
                report.add(Severity::Warning, self.about(text));
            }
            let value = match value {
                Ok(value) => value.clone(),
                Err(bad) => {
                    if spec.section == PROTECTING_SECTION || spec.name == Preset::OPTION {
                        has_read_all_protections = false;
                    }
                    let kept = spec.value(&self.in_force);
                    report.add(
                        Severity::Error,
                        self.about(format!("line {line}: {bad}. The option stays {kept}")),
                    );
                    Some(spec.value(&self.chosen))
                }
            };
            if let Some(value) = value {
                (spec.write)(&mut file_options, value);
                specs_with_values.push(*spec);
            }
        }
        let stages = match stages {
            Ok(stages) => Arc::new(stages),
            Err(error) => {
                has_read_all_protections = false;
                report.add(Severity::Error, self.about(format!("{error}; the stages stay as they were")));
                self.chosen.stages.clone()
            }
        };

        self.chosen = Options { stages, ..file_options.preset.options() };
        for spec in specs_with_values {
            (spec.write)(&mut self.chosen, spec.value(&file_options));
        }
        // `harmless` is a promise, so no other line of a file can undo it.
        if self.chosen.preset == Preset::Harmless {
            self.chosen.block_ops_enabled = false;
        }
        self.report_overrides(report);
        if has_read_all_protections {
            self.trusted = true;
        }
    }

    fn report_unknown_keys(&mut self, parsed: ParsedOptions, report: &mut ConfigReport) {
        for (line, typo) in parsed.typos.iter().take(MAX_REPORTED_TYPOS) {
            report.add(Severity::Warning, self.about(format!("line {line}: {typo}")));
        }
        if parsed.typos.len() > MAX_REPORTED_TYPOS {
            let more = parsed.typos.len() - MAX_REPORTED_TYPOS;
            report.add(Severity::Warning, self.about(format!("has {more} more misspelt names")));
        }
        if !parsed.foreign.is_empty() && parsed.foreign != self.foreign_keys {
            let named: Vec<_> =
                parsed.foreign.iter().take(MAX_REPORTED_FOREIGN_KEYS).map(|name| quoted(name)).collect();
            let more = match parsed.foreign.len() - named.len() {
                0 => String::new(),
                more => format!(" and {more} more"),
            };
            let text = format!("has keys that Hordeflow keeps but does not use: {}{more}", named.join(", "));
            report.add(Severity::Info, self.about(text));
        }
        self.foreign_keys = parsed.foreign;
    }

    fn report_overrides(&self, report: &mut ConfigReport) {
        let preset = self.chosen.preset;
        let preset_options = preset.options();
        let specs = preset.changes().iter().filter_map(|(name, _)| Spec::named(name).ok());
        let names: Vec<_> = specs
            .filter(|spec| spec.value(&self.chosen) != spec.value(&preset_options))
            .map(|spec| spec.name)
            .collect();
        if !names.is_empty() {
            let text = format!(
                "overrides the preset for {}. To use the preset's value, run /horde config reset <option>",
                names.join(", ")
            );
            report.add(Severity::Info, self.about(text));
        }
    }

    fn report_misordered_pairs(&self, report: &mut ConfigReport) {
        let value = |name| Spec::named(name).map(|spec| spec.value(&self.chosen));
        for (low, high) in ORDERED_PAIRS {
            if let (Ok(Value::Number(least)), Ok(Value::Number(most))) = (value(low), value(high))
                && least > most
            {
                report.add(
                    Severity::Warning,
                    format!("{low} ({least}) should not be more than {high} ({most})"),
                );
            }
        }
    }

    fn report_empty_mob_lists(&self, report: &mut ConfigReport) {
        let mut places = Vec::new();
        if !self.chosen.has_mob_to_draw() {
            places.push(String::new());
        }
        for stage in self.chosen.stages.all() {
            let sets_mobs = matches!(stage.values.get("hordeNightMobs"), Some(Some(_)));
            if sets_mobs && !options_on(stage.day, &self.chosen).has_mob_to_draw() {
                places.push(format!(" in the stage {}", stage.name));
            }
        }
        for place in places {
            let text = format!(
                "hordeNightMobs{place} has no mob with a weight above 0, so a horde night spawns plain zombies. \
                 To stop horde nights, set hordeNightEvery to 0"
            );
            report.add(Severity::Warning, text);
        }
    }

    fn about(&self, text: impl Display) -> String {
        format!("{} {text}", self.path.display())
    }

    fn unreadable(&self, cause: impl Display) -> String {
        self.about(format!("cannot be read: {cause}"))
    }

    fn unwritable(&self, cause: impl Display) -> String {
        self.about(format!("cannot be written: {cause}"))
    }
}

/// Returns the last setting of each option, in the file's order. Each comes with the line of the latest different value
/// that it overrides, if there is one.
fn last_settings(settings: &[ParsedOption]) -> Vec<(&ParsedOption, Option<usize>)> {
    let mut last_index: FxHashMap<&str, usize> = FxHashMap::default();
    let mut overridden_lines: FxHashMap<&str, usize> = FxHashMap::default();
    for (index, setting) in settings.iter().enumerate() {
        let earlier = last_index.insert(setting.spec.name, index).map(|earlier| &settings[earlier]);
        if let Some(earlier) = earlier
            && earlier.value != setting.value
        {
            overridden_lines.insert(setting.spec.name, earlier.line);
        }
    }
    settings
        .iter()
        .enumerate()
        .filter(|(index, setting)| last_index[setting.spec.name] == *index)
        .map(|(_, setting)| (setting, overridden_lines.get(setting.spec.name).copied()))
        .collect()
}
