//! What a scenario holds, and its limits.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use hordeflow::config::behaviour::Behaviour;
use hordeflow::config::{Options, Stages};
use hordeflow::contract::{Noise, Ticks, Weather};
use hordeflow::space::{CellBox, Vec3};

use super::Defender;

pub const MAX_ZOMBIES: u32 = 100_000;
pub const MAX_PLAYERS: usize = 1_000;
/// This is nearly fourteen hours of play.
pub const MAX_TICKS: Ticks = 1_000_000;
/// The full health of a player or a villager.
pub const MAX_HEALTH: f32 = 20.0;
pub const MAX_ORDER_DELAY_TICKS: u32 = 200;
/// The game's world border.
pub const MAX_COORDINATE: i32 = 29_999_984;
/// The lowest and the highest block of the overworld.
pub const MIN_Y: i32 = -64;
pub const MAX_Y: i32 = 319;

#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    /// The folder of a save. Without a save, everything that is not filled is air.
    pub world: Option<PathBuf>,
    pub fill: Vec<Fill>,
    pub claims: Vec<CellBox>,
    pub players: Vec<PlayerStart>,
    pub zombies: Vec<Group>,
    /// The scripted events, in the order in which they happen.
    pub events: Vec<Scripted>,
    pub config: Settings,
    /// These stages replace those of the config file.
    pub stages: Option<Arc<Stages>>,
    /// This behaviour replaces that of the mind file.
    pub mind: Option<Arc<Behaviour>>,
    pub weather: Weather,
    /// The time of day at tick 0. Without it, the clock stands still at midnight.
    pub time: Option<u64>,
    /// The ticks that orders take to arrive. With 1, the least, a tick's orders take effect in the next tick.
    pub order_delay: u32,
    pub ticks: Ticks,
    pub seed: u64,
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            world: None,
            fill: Vec::new(),
            claims: Vec::new(),
            players: Vec::new(),
            zombies: Vec::new(),
            events: Vec::new(),
            config: Settings::default(),
            stages: None,
            mind: None,
            weather: Weather::Clear,
            time: None,
            order_delay: 1,
            ticks: 1200,
            seed: 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fill {
    /// A block state, spelt as for `/fill`.
    pub block: String,
    pub cells: CellBox,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Survival,
    Creative,
    Spectator,
    /// The player has logged out. A change to any other mode brings them back at the same position.
    Offline,
    /// Prey that is not a player.
    Villager,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerStart {
    pub at: Vec3,
    pub mode: Mode,
    pub walk: Vec<Vec3>,
    /// The player walks round these waypoints for ever, once their `walk` is over.
    pub patrol: Vec<Vec3>,
    /// Whether bites throw the player back.
    pub knockback: bool,
    pub sneaking: bool,
    pub invisible: bool,
    pub zombie_head: bool,
    pub invulnerable: bool,
    pub team: Option<u32>,
    /// The health that the player lacks apart from bites. It does not heal.
    pub wounds: f32,
    pub sprinting: bool,
    /// Whether the player holds the jump key in water.
    pub floating: bool,
    pub defender: Defender,
}

/// Zombies that start together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Group {
    pub at: Vec3,
    pub count: u32,
    /// A zombie starts at most this many blocks from `at`, along x and along z.
    pub spread: f64,
    pub scale: f64,
    pub look: Option<Vec3>,
    /// The index of a player whose position these zombies always know.
    pub hunting: Option<usize>,
    pub team: Option<u32>,
    pub husk: bool,
    pub helmet: bool,
    /// Whether the game never despawns these zombies.
    pub persistent: bool,
}

impl Default for Group {
    fn default() -> Self {
        Self {
            at: Vec3::ZERO,
            count: 1,
            spread: 0.0,
            scale: 1.0,
            look: None,
            hunting: None,
            team: None,
            husk: false,
            helmet: false,
            persistent: false,
        }
    }
}

/// Something that happens at the start of a tick.
#[derive(Clone, Debug, PartialEq)]
pub struct Scripted {
    pub tick: Ticks,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Fill(Vec<Fill>),
    Config(Settings),
    Teleport { player: usize, to: Vec3 },
    Mode { player: usize, mode: Mode },
    Sneak { player: usize, on: bool },
    Vanish { player: usize, on: bool },
    Wound { player: usize, wounds: f32 },
    Sprint { player: usize, on: bool },
    Noise(Noise),
    Weather(Weather),
    Time(u64),
    Restart,
}

/// Options by name, each with its value as a person would type it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(pub Vec<(String, String)>);

impl Settings {
    pub fn apply(&self, options: &mut Options) -> Result<()> {
        for (name, value) in &self.0 {
            options.set(name, value)?;
        }
        Ok(())
    }
}
