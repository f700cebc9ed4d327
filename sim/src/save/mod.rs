//! Reads the terrain of a Java Edition save, from 1.18 on. It never writes.

mod block_entity;
mod chunk;
mod player;
mod region;

use std::collections::hash_map::Entry;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use hordeflow::space::Cell;
use rustc_hash::FxHashMap;

use crate::blocks::Blocks;
use crate::warning::warn_once;
pub use chunk::Section;
pub use player::SavedPlayer;
use region::RegionFile;

/// The folders in which region files are looked for, in order: that of a save from 26.1 on, that of an older
/// save or of a dimension, the two that a Bukkit server keeps for the Nether and the End, and the given
/// folder itself.
const REGION_FOLDERS: [&str; 5] =
    ["dimensions/minecraft/overworld/region", "region", "DIM-1/region", "DIM1/region", ""];
/// The highest region coordinate. The world ends 30 million blocks out, and a region is 512 blocks wide.
const FARTHEST_REGION: u32 = 30_000_000 / 512 + 1;

/// Says how a chunk or a region file is damaged. Unlike other errors, damage does not end a siege.
/// The messages of the parsing libraries are left out, because they are debug output.
#[derive(Debug)]
struct Damage(String);

impl Damage {
    fn of_chunk(symptom: &str) -> Self {
        Self(format!("it is damaged: {symptom}"))
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Damage {}

pub struct Save {
    files: FxHashMap<(i32, i32), PathBuf>,
    open: FxHashMap<(i32, i32), RegionFile>,
}

impl Save {
    /// Opens the overworld of a save, or the dimension whose own folder `path` is.
    pub fn open(path: &Path) -> Result<Self> {
        let shown = path.display();
        let found = fs::metadata(path).with_context(|| format!("cannot open the save {shown}"))?;
        ensure!(found.is_dir(), "{shown} is a file; give the save's folder, unpacked");
        for folder in REGION_FOLDERS.map(|folder| path.join(folder)) {
            let files = region_files(&folder).with_context(|| format!("cannot list {}", folder.display()))?;
            if !files.is_empty() {
                return Ok(Self { files, open: FxHashMap::default() });
            }
        }
        ensure!(!path.join("db").is_dir(), "{shown} is a Bedrock Edition save; only Java Edition's are read");
        bail!(
            "{shown} has no region files (region/r.X.Z.mca), so it is not a save from Minecraft 1.18 or later"
        )
    }

    /// Like [`Save::intact_chunk`], except that a damaged chunk counts as not generated, with a warning.
    pub fn chunk(&mut self, cx: i32, cz: i32, blocks: &mut Blocks) -> Result<Option<Vec<Section>>> {
        match self.intact_chunk(cx, cz, blocks) {
            Err(error) if error.is::<Damage>() => {
                let message = format!("{error:#}. The damaged terrain counts as a wall");
                warn_once(&message, &message);
                Ok(None)
            }
            result => result,
        }
    }

    /// Returns the sections of a chunk that hold more than air, or `None` unless it is fully generated.
    pub fn intact_chunk(&mut self, cx: i32, cz: i32, blocks: &mut Blocks) -> Result<Option<Vec<Section>>> {
        Ok(self.read(cx, cz, |nbt| chunk::decode(nbt, blocks))?.flatten())
    }

    /// Returns the keys under which the block entity in a cell holds data.
    pub fn block_data(&mut self, at: Cell) -> Result<Vec<String>> {
        Ok(self.read(at.x >> 4, at.z >> 4, |nbt| block_entity::keys_at(nbt, at))?.unwrap_or_default())
    }

    /// Decodes the NBT of a chunk. Returns `None` if the save lacks the chunk.
    fn read<T>(&mut self, cx: i32, cz: i32, decode: impl FnOnce(&[u8]) -> Result<T>) -> Result<Option<T>> {
        let region_at = (cx >> 5, cz >> 5);
        let Some(path) = self.files.get(&region_at) else { return Ok(None) };
        let region = match self.open.entry(region_at) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(RegionFile::read(path)?),
        };
        let failure = || format!("cannot read chunk {cx}, {cz} of {}", path.display());
        let Some(nbt) = region.nbt(cx, cz).with_context(failure)? else { return Ok(None) };
        decode(&nbt).map(Some).with_context(failure)
    }

    /// Fails if the save is too old, judging by the first chunk of its first region file.
    pub fn check_version(&mut self) -> Result<()> {
        let Some((&(rx, rz), path)) = self.files.iter().min() else { return Ok(()) };
        let region = RegionFile::read(path)?;
        let mut chunks = (0..1024).map(|slot| (rx * 32 + slot % 32, rz * 32 + slot / 32));
        let first_chunk = chunks.find(|&(cx, cz)| !matches!(region.nbt(cx, cz), Ok(None)));
        self.open.insert((rx, rz), region);
        if let Some((cx, cz)) = first_chunk {
            self.chunk(cx, cz, &mut Blocks::new())?;
        }
        Ok(())
    }
}

/// Lists the region files in a folder by their position. The empty files that the game leaves behind are
/// skipped.
fn region_files(folder: &Path) -> std::io::Result<FxHashMap<(i32, i32), PathBuf>> {
    let position = |name: &str| {
        let (x, z) = name.strip_prefix("r.")?.strip_suffix(".mca")?.split_once('.')?;
        let coordinate =
            |text: &str| text.parse().ok().filter(|at: &i32| at.unsigned_abs() <= FARTHEST_REGION);
        Some((coordinate(x)?, coordinate(z)?))
    };
    let mut files = FxHashMap::default();
    if folder.is_dir() {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if let Some(at) = entry.file_name().to_str().and_then(position)
                && fs::metadata(entry.path())?.len() > 0
            {
                files.insert(at, entry.path());
            }
        }
    }
    Ok(files)
}
