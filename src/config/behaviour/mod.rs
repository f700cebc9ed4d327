//! The mind file: state machines and group templates. docs/mind.md describes it, and data/mind.json is built in.

mod clause;
mod flatten;
mod node;
mod read;
#[cfg(test)]
mod tests;

use std::io::ErrorKind;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::{Arc, LazyLock};

pub use clause::{Clause, Fact};

use super::disk::TextFile;
use super::reading::Broken;
use super::report::{Level, Report};

/// An override stands beside the config file under this name.
pub const FILE_NAME: &str = "hordeflow-mind.json";
/// Machines within machines, the outermost included.
pub const DEPTH: usize = 4;

const BUILT_IN: &str = include_str!("../../../data/mind.json");

/// What a zombie does while it is in a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Senses nothing and is left to the game.
    Sleep,
    /// Senses, and is left to the game.
    Rest,
    Approach,
    Search,
    Chase,
    Surround,
    /// A chase that no other prey diverts.
    Fight,
    Cower,
}

/// An innermost state.
#[derive(Debug, PartialEq)]
pub struct State {
    /// With those around it, as in `hunt.chase`.
    pub name: String,
    pub action: Action,
    /// Those of the outer machines first.
    pub exits: Vec<Exit>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exit {
    pub when: Vec<Clause>,
    pub to: usize,
    /// Of the machine that it belongs to, from 0.
    pub depth: usize,
}

#[derive(Debug, PartialEq)]
pub struct Template {
    pub name: String,
    pub weight: u32,
    /// The most members.
    pub size: u32,
    /// A zombie joins from this near to the group's middle, and leaves at twice the distance.
    pub radius: f64,
    pub surround: Option<Surround>,
}

impl Template {
    pub const WIDEST: f64 = 16.0;
}

#[derive(Debug, PartialEq)]
pub struct Surround {
    /// The fewest members that it takes.
    pub least: u32,
    pub distance: f64,
    /// Radians of the circle that the slots cover.
    pub arc: f64,
    /// Ticks from the first member's arrival to the attack.
    pub countdown: RangeInclusive<u64>,
}

#[derive(Debug, PartialEq)]
pub struct Behaviour {
    /// A zombie starts in the first.
    pub states: Vec<State>,
    pub groups: Vec<Template>,
}

impl Behaviour {
    pub fn built_in() -> Arc<Self> {
        static PARSED: LazyLock<Arc<Behaviour>> =
            LazyLock::new(|| Behaviour::parse("{}").expect("the built-in mind is sound"));
        PARSED.clone()
    }

    /// The built-in mind with the machines that `text` names, and its groups if it has any, in their place.
    pub fn parse(text: &str) -> Result<Arc<Self>, Broken> {
        let (mut base, given) = (read::file(BUILT_IN)?, read::file(text)?);
        base.machines.retain(|machine| given.machines.iter().all(|other| other.name != machine.name));
        base.machines.extend(given.machines);
        let states = flatten::states(&base.machines)?;
        Ok(Arc::new(Self { states, groups: given.groups.or(base.groups).unwrap_or_default() }))
    }

    /// Takes up the file beside `config_file`, or the built-in mind if there is none. A bad file changes nothing.
    pub(super) fn reload(current: &mut Arc<Self>, config_file: &Path, report: &mut Report) {
        let path = config_file.with_file_name(FILE_NAME);
        let read = match TextFile::read(&path) {
            Ok(file) => Self::parse(&file.text).map_err(|broken| broken.to_string()),
            Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Ok(Self::built_in())
            }
            Err(cause) => Err(format!("cannot be read: {cause}")),
        };
        let name =
            |mind: &Arc<Self>, other| if *mind == Self::built_in() { "the built-in mind" } else { other };
        match read {
            Ok(mind) if mind == *current => {}
            Ok(mind) => {
                report.add(Level::Info, format!("{} is now in force", name(&mind, FILE_NAME)));
                *current = mind;
            }
            Err(cause) => {
                let kept = name(current, "the last good one");
                report.add(Level::Error, format!("{} {cause}; {kept} stays in force", path.display()));
            }
        }
    }
}
