//! One region file: the compressed chunks of a square 32 chunks wide.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fastanvil::Region;

use super::Damage;
use crate::warning::warn_once;

/// A region file is made of sectors of this size.
const SECTOR_BYTES: usize = 4096;
const HEADER_SECTORS: usize = 2;
/// This bit is set in the compression byte of a chunk that is over a megabyte, and so has a file of its own.
const EXTERNAL_FLAG: u8 = 0x80;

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
        let has_header = file.bytes.len() >= HEADER_SECTORS * SECTOR_BYTES;
        ensure!(has_header, Damage(format!("{shown} is truncated: it ends before its header does")));
        let stored_chunks = || (0..1024).map(|slot| file.stored_chunk(slot));
        let lost = stored_chunks().filter(Option::is_none).count();
        if lost > 0 {
            let any_left = stored_chunks().flatten().any(|chunk| !chunk.is_empty());
            ensure!(
                any_left,
                Damage(format!("{shown} is truncated or damaged: none of its chunks lies within it"))
            );
            let message = format!("{shown} has lost {lost} of its chunks, which count as not generated");
            warn_once(&message, &message);
        }
        Ok(file)
    }

    /// Returns a chunk's uncompressed NBT, if the file has that chunk.
    pub fn nbt(&self, cx: i32, cz: i32) -> Result<Option<Vec<u8>>> {
        let slot = ((cz & 31) * 32 + (cx & 31)) as usize;
        let Some((&compression, data)) = self.stored_chunk(slot).and_then(<[u8]>::split_first) else {
            return Ok(None);
        };
        if compression & EXTERNAL_FLAG == 0 {
            return inflate(compression, data);
        }
        let own_file = self.path.with_file_name(format!("c.{cx}.{cz}.mcc"));
        let data = fs::read(&own_file).context(Damage(format!("it is kept in {}", own_file.display())))?;
        inflate(compression & !EXTERNAL_FLAG, &data)
    }

    /// Returns a chunk's compression byte and data, which are empty if the file has no such chunk. Returns
    /// `None` if the chunk's header entry is bad or the file ends too soon. The last sector need not be
    /// padded.
    fn stored_chunk(&self, slot: usize) -> Option<&[u8]> {
        let word = |at: usize| Some(u32::from_be_bytes(*self.bytes.get(at..)?.first_chunk()?) as usize);
        let entry = word(slot * 4)?;
        if entry == 0 {
            return Some(&[]);
        }
        let first_sector = entry >> 8;
        let sector_count = entry & 0xff;
        if first_sector < HEADER_SECTORS || sector_count == 0 {
            return None;
        }
        let start = first_sector * SECTOR_BYTES;
        let length = word(start)?;
        self.bytes.get(start + 4..)?.get(..length)
    }
}

/// Decompresses a chunk. `fastanvil` knows all the game's compressions, but reads only whole regions, so this
/// wraps the chunk in a region of its own.
fn inflate(compression: u8, data: &[u8]) -> Result<Option<Vec<u8>>> {
    let mut region = vec![0; HEADER_SECTORS * SECTOR_BYTES];
    // The header says that the first chunk begins at sector 2 and takes one sector.
    region[..4].copy_from_slice(&[0, 0, 2, 1]);
    region.extend(u32::try_from(data.len() + 1)?.to_be_bytes());
    region.push(compression);
    region.extend(data);
    let nbt = Region::from_stream(Cursor::new(region))?.read_chunk(0, 0);
    Ok(nbt.map_err(|_| Damage::of_chunk("its data cannot be unpacked"))?)
}
