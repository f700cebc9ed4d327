//! The file's bytes: read in the encoding that it declares, and replaced in one step.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// A file of a thousand options, each with a comment, takes a fifth of this.
pub const MAX_FILE_BYTES: usize = 1 << 20;

pub(super) struct TextFile {
    pub text: String,
    /// The encoding that its byte-order mark named, if it had one.
    mark: Option<&'static Encoding>,
    /// Some bytes were not text, so writing `text` back would lose them.
    lossy: bool,
}

impl TextFile {
    pub fn new(text: String) -> Self {
        Self { text, mark: None, lossy: false }
    }

    pub fn read(path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        within_limit(&bytes)?;
        let (text, _, lossy) = UTF_8.decode(&bytes);
        Ok(Self { text: text.into_owned(), mark: Encoding::for_bom(&bytes).map(|(mark, _)| mark), lossy })
    }

    pub fn write(&self, path: &Path) -> io::Result<()> {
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
        within_limit(&bytes)?;
        replace(path, &bytes)
    }
}

fn within_limit(bytes: &[u8]) -> io::Result<()> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(io::Error::other(format!("the limit for a config file is {} MiB", MAX_FILE_BYTES >> 20)));
    }
    Ok(())
}

/// A crash or a full disk leaves either the old file or the new one.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    static DRAFTS: AtomicU32 = AtomicU32::new(0);
    // Servers may share one file through links, which a rename would otherwise cut.
    let path = if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(|old| old.readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let draft =
        path.with_extension(format!("{}-{}.tmp", std::process::id(), DRAFTS.fetch_add(1, Ordering::Relaxed)));
    let write_draft = || {
        let mut file = File::create(&draft)?;
        if let Some(permissions) = permissions {
            // Some network and FAT drives have no permissions to set.
            let _ = file.set_permissions(permissions);
        }
        file.write_all(bytes)?;
        file.sync_all()
    };
    write_draft().and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })
}
