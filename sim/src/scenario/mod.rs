//! A scenario: the terrain, who starts where, and what happens when. docs/dev/scenarios.md describes the file.

mod defender;
mod model;
mod read;

use std::path::Path;

use anyhow::{Context, Result};
use hordeflow::json::{self, TextFile};

pub use defender::{Armour, Defender, Fighting, Patching, Shooting};
pub use model::*;

const MAX_FILE_BYTES: usize = 32 << 20;

impl Scenario {
    pub fn load(path: &Path) -> Result<Self> {
        let mut scenario =
            Self::read_file(path).with_context(|| format!("cannot use the scenario {}", path.display()))?;
        let folder = path.parent().unwrap_or(Path::new(""));
        scenario.world = scenario.world.map(|world| folder.join(world));
        Ok(scenario)
    }

    fn read_file(path: &Path) -> Result<Self> {
        let file = TextFile::read(path, MAX_FILE_BYTES)?;
        Ok(json::read(&file.text, read::scenario)?)
    }

    /// Reads a scenario from JSON. Unlike [`Scenario::load`], this leaves the path of the save as it is
    /// written.
    pub fn from_json(json: &serde_json::Value) -> Result<Self> {
        Ok(json::read(&json.to_string(), read::scenario)?)
    }
}
