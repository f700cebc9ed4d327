//! Replacing a file, for the store and the config file alike.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// The new file has the old one's owner and mode, or the write fails.
    Keep,
    /// The new file has the usual mode, and the old owner if the system allows.
    Try,
}

/// Replaces a file in one step. A crash, a power cut or a full disk leaves either the old file or the new one.
pub fn replace(path: &Path, bytes: &[u8], access: Access) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut draft = open_draft(path, access)?;
    draft.write_all(bytes)?;
    draft.commit()
}

#[cfg(unix)]
fn open_draft(path: &Path, access: Access) -> io::Result<AtomicWriteFile> {
    use atomic_write_file::unix::OpenOptionsExt;
    let mut options = AtomicWriteFile::options();
    match access {
        Access::Keep => options.preserve_owner(true).open(path),
        // Some network and FAT drives have no mode to set.
        Access::Try => options.preserve_mode(false).open(path),
    }
}

#[cfg(not(unix))]
fn open_draft(path: &Path, _: Access) -> io::Result<AtomicWriteFile> {
    AtomicWriteFile::open(path)
}
