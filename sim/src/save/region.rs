//! One region file: the compressed chunks of a square 32 chunks wide.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fastanvil::Region;

use super::Damage;
use crate::warning::warn_once;

/// A region file is made of sectors, of which the first two are its header.
const SECTOR: usize = 4096;
/// Set in a chunk's compression byte when it is over a megabyte, and so has a file of its own.
const EXTERNAL: u8 = 0x80;

pub struct RegionFile {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl RegionFile {
    /// The whole file is read at once, so that a running game cannot move chunks under us.
    /// As in the game, a bad entry in the header loses that chunk alone.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let file = Self { path: path.to_owned(), bytes };
        let shown = path.display();
        let has_header = file.bytes.len() >= 2 * SECTOR;
        ensure!(has_header, Damage(format!("{shown} is truncated: it ends before its header does")));
        let records = || (0..1024).map(|slot| file.record(slot));
        let lost = records().filter(Option::is_none).count();
        if lost > 0 {
            let any_left = records().flatten().any(|record| !record.is_empty());
            ensure!(
                any_left,
                Damage(format!("{shown} is truncated or damaged: none of its chunks lies within it"))
            );
            let message = format!("{shown} has lost {lost} of its chunks, which count as not generated");
            warn_once(&message, &message);
        }
        Ok(file)
    }

    /// A chunk's uncompressed NBT, if the file has that chunk.
    pub fn nbt(&self, cx: i32, cz: i32) -> Result<Option<Vec<u8>>> {
        let slot = ((cz & 31) * 32 + (cx & 31)) as usize;
        let Some((&compression, data)) = self.record(slot).and_then(<[u8]>::split_first) else {
            return Ok(None);
        };
        if compression & EXTERNAL == 0 {
            return inflate(compression, data);
        }
        let own = self.path.with_file_name(format!("c.{cx}.{cz}.mcc"));
        let data = fs::read(&own).context(Damage(format!("it is kept in {}", own.display())))?;
        inflate(compression & !EXTERNAL, &data)
    }

    /// A chunk's compression byte and data: empty for no chunk, `None` if its entry is bad or the file
    /// ends too soon. The last sector need not be padded.
    fn record(&self, slot: usize) -> Option<&[u8]> {
        let word = |at: usize| Some(u32::from_be_bytes(*self.bytes.get(at..)?.first_chunk()?) as usize);
        let entry = word(slot * 4)?;
        match (entry >> 8, entry & 0xff) {
            (0, 0) => Some(&[]),
            (..2, _) | (_, 0) => None,
            (first, _) => self.bytes.get(first * SECTOR + 4..)?.get(..word(first * SECTOR)?),
        }
    }
}

/// `fastanvil` knows all the game's compressions but only inside a region, so this makes one of one chunk.
fn inflate(compression: u8, data: &[u8]) -> Result<Option<Vec<u8>>> {
    let mut region = vec![0; 2 * SECTOR];
    region[..4].copy_from_slice(&[0, 0, 2, 1]);
    region.extend(u32::try_from(data.len() + 1)?.to_be_bytes());
    region.push(compression);
    region.extend(data);
    let nbt = Region::from_stream(Cursor::new(region))?.read_chunk(0, 0);
    Ok(nbt.map_err(|_| Damage::of_chunk("its data cannot be unpacked"))?)
}
