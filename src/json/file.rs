//! Reading a text file in the encoding that it declares, and replacing it in one step.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::disk::{self, Access};

pub struct TextFile {
    pub text: String,
    /// The encoding that the file's byte-order mark named, if it had one.
    mark: Option<&'static Encoding>,
    /// Some bytes were not text, so writing `text` back would lose them.
    lossy: bool,
}

impl TextFile {
    pub fn new(text: String) -> Self {
        Self { text, mark: None, lossy: false }
    }

    pub fn read(path: &Path, max_bytes: usize) -> io::Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
        within_limit(&bytes, max_bytes)?;
        let (text, _, lossy) = UTF_8.decode(&bytes);
        Ok(Self { text: text.into_owned(), mark: Encoding::for_bom(&bytes).map(|(mark, _)| mark), lossy })
    }

    pub fn write(&self, path: &Path, max_bytes: usize) -> io::Result<()> {
        if self.lossy {
            return Err(io::Error::other("some of its characters would be lost; save it as UTF-8 first"));
        }
        let marked = || format!("\u{feff}{}", self.text);
        let bytes = match self.mark {
            None => self.text.clone().into_bytes(),
            Some(mark) if mark == UTF_16LE => marked().encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Some(mark) if mark == UTF_16BE => marked().encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Some(_) => marked().into_bytes(),
        };
        within_limit(&bytes, max_bytes)?;
        replace(path, &bytes)
    }
}

fn within_limit(bytes: &[u8], max_bytes: usize) -> io::Result<()> {
    if bytes.len() > max_bytes {
        return Err(io::Error::other(format!("it is over the limit of {} MiB", max_bytes >> 20)));
    }
    Ok(())
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Servers may share one file through links, which a rename would otherwise cut.
    let path = if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
    if fs::metadata(&path).is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    disk::replace(&path, bytes, Access::Keep).or_else(|cause| overwrite(&path, bytes, cause))
}

/// Writes into the existing file, if `cause` shows that it could not be replaced. A file that a container mounts by
/// itself cannot be renamed over, and a new file cannot be given another user as its owner.
fn overwrite(path: &Path, bytes: &[u8], cause: io::Error) -> io::Result<()> {
    use ErrorKind::{PermissionDenied, ReadOnlyFilesystem, ResourceBusy};
    let cannot_be_replaced = matches!(cause.kind(), ResourceBusy | PermissionDenied | ReadOnlyFilesystem);
    if !cannot_be_replaced || !path.is_file() {
        return Err(cause);
    }
    // The file is cut to length last, so that it is never empty.
    let mut file = File::options().write(true).open(path)?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_renamed_over_is_overwritten_unless_the_disk_is_full() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "a long text").unwrap();
        assert!(overwrite(file.path(), b"lost", ErrorKind::StorageFull.into()).is_err());
        assert_eq!(fs::read(&file).unwrap(), b"a long text");
        overwrite(file.path(), b"short", ErrorKind::ResourceBusy.into()).unwrap();
        assert_eq!(io::read_to_string(file.as_file()).unwrap(), "short");
    }
}
