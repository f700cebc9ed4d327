//! Finds where the player was when the game last saved.

use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use fastnbt::IntArray;
use flate2::bufread::GzDecoder;
use hordeflow::space::Vec3;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::scenario::MAX_COORDINATE;

/// The folders with a file for each player: from 26.1 on, and before.
const PLAYER_FOLDERS: [&str; 2] = ["players/data", "playerdata"];
/// The folder `dimensions/minecraft/overworld/region` lies this many levels below the save's own.
const DEEPEST_FOLDER_LEVEL: usize = 4;
/// A file that unpacks to more than this is taken to be damaged.
const MAX_NBT_BYTES: u64 = 64 << 20;

/// The position that a save holds for its player.
#[derive(Debug, PartialEq)]
pub struct SavedPlayer {
    pub feet: Vec3,
    /// The folder of the dimension that the player is in.
    pub dimension_folder: PathBuf,
}

#[derive(Deserialize)]
struct LevelFile {
    #[serde(rename = "Data")]
    data: LevelData,
}

#[derive(Deserialize)]
struct LevelData {
    /// A single-player save from before 26.1 keeps its player here.
    #[serde(rename = "Player")]
    player: Option<PlayerData>,
    /// From 26.1 on, a single-player save names its player's file.
    singleplayer_uuid: Option<IntArray>,
}

#[derive(Deserialize)]
struct PlayerData {
    #[serde(rename = "Pos")]
    position: Vec<f64>,
    #[serde(rename = "Dimension")]
    dimension: String,
}

impl SavedPlayer {
    /// Reads the owner of a single-player save, or the only player of a server's save.
    /// `folder` is the save's folder, or the folder of the dimension that the player is in.
    pub fn find(folder: &Path) -> Result<Self> {
        let folder =
            folder.canonicalize().with_context(|| format!("cannot open the save {}", folder.display()))?;
        let mut enclosing = folder.ancestors().take(DEEPEST_FOLDER_LEVEL + 1);
        let root = enclosing.find(|path| path.join("level.dat").is_file()).context("it has no level.dat")?;

        let player = read_player(root)?;
        let dimension = player.dimension.escape_debug();
        let [x, y, z] = player.position[..] else { bail!("the player's position is damaged") };
        let is_in_the_world = [x, y, z].iter().all(|part| part.abs() <= f64::from(MAX_COORDINATE));
        ensure!(is_in_the_world, "the player is outside the world");

        let dimension_folder = find_dimension(root, &player.dimension)
            .with_context(|| format!("the player is in {dimension}, which has no region files there"))?;
        let covers_the_player =
            [root, &dimension_folder, &dimension_folder.join("region")].contains(&&*folder);
        ensure!(covers_the_player, "the player is in another dimension, {dimension}");
        Ok(Self { feet: Vec3::new(x, y, z), dimension_folder })
    }
}

fn read_player(root: &Path) -> Result<PlayerData> {
    let level: LevelFile = read_nbt(&root.join("level.dat"))?;
    if let Some(player) = level.data.player {
        return Ok(player);
    }

    let mut files = player_files(root);
    if let Some(uuid) = level.data.singleplayer_uuid {
        let digits: String = uuid.iter().map(|part| format!("{part:08x}")).collect();
        files
            .retain(|file| file.file_stem().unwrap_or_default().to_string_lossy().replace('-', "") == digits);
    }
    match &files[..] {
        [] => bail!("it holds no player"),
        [only] => read_nbt(only),
        several => bail!("it holds {} players", several.len()),
    }
}

fn player_files(root: &Path) -> Vec<PathBuf> {
    let entries = PLAYER_FOLDERS.iter().find_map(|folder| fs::read_dir(root.join(folder)).ok());
    let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "dat")).collect()
}

/// Returns the folder that holds a dimension's `region` folder, in the layout of any supported version.
fn find_dimension(root: &Path, id: &str) -> Option<PathBuf> {
    let (namespace, name) = id.split_once(':')?;
    let older_layout = match id {
        "minecraft:overworld" => Some(root.to_owned()),
        "minecraft:the_nether" => Some(root.join("DIM-1")),
        "minecraft:the_end" => Some(root.join("DIM1")),
        _ => None,
    };
    let mut folders = [root.join("dimensions").join(namespace).join(name)].into_iter().chain(older_layout);
    folders.find(|folder| folder.join("region").is_dir())
}

fn read_nbt<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let damaged = || anyhow!("{} is damaged", path.display());
    let mut nbt = Vec::new();
    GzDecoder::new(BufReader::new(file)).take(MAX_NBT_BYTES).read_to_end(&mut nbt).map_err(|_| damaged())?;
    fastnbt::from_bytes(&nbt).map_err(|_| damaged())
}
