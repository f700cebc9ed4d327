//! A store on disk. Wherever a save is cut off, the last one or the one before it is left whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use log::warn;
use parking_lot::{Condvar, Mutex};

use super::Unreadable;

const MOST_BYTES: u64 = 512 << 20;

type Step = fn(&Path, &[u8]) -> io::Result<()>;

pub(super) const STEPS: [Step; 5] = [make_folder, write_draft, retire, promote, sync_folder];

#[derive(Default)]
struct Queue {
    /// A save that is still waiting when the next one comes is never written.
    next: Option<Vec<u8>>,
    busy: bool,
}

/// Writes on a thread of its own, so that a slow disk delays no step. Dropping it waits for the last save.
pub struct StoreFile {
    /// `None` if what is there must not be replaced.
    path: Option<PathBuf>,
    queue: Arc<(Mutex<Queue>, Condvar)>,
}

impl StoreFile {
    /// Gives `restore` the last save, or else the one before it. A damaged file is set aside, with a message.
    pub fn open(path: &Path, mut restore: impl FnMut(&[u8]) -> Result<(), Unreadable>) -> Self {
        let mut opened = Self { path: Some(path.to_owned()), queue: Arc::default() };
        for file in [path.to_owned(), with_suffix(path, ".old")] {
            let name = file.display();
            let cause = match read(&file).map(|bytes| bytes.and_then(|bytes| restore(&bytes))) {
                Ok(Ok(())) if file == path => break,
                Ok(Ok(())) => {
                    warn!("The horde goes on from the save before the last, {name}.");
                    break;
                }
                Err(cause) if cause.kind() == ErrorKind::NotFound => continue,
                Ok(Err(Unreadable::Damaged(how))) => match set_aside(&file) {
                    Ok(aside) => {
                        warn!("{name} cannot be used: {how}. It is kept as {}.", aside.display());
                        continue;
                    }
                    Err(stuck) => format!("{how}, and it cannot be moved ({stuck})"),
                },
                Ok(Err(newer)) => newer.to_string(),
                Err(cause) => cause.to_string(),
            };
            warn!(
                "{name} cannot be used: {cause}. It is left as it is. Until it has been mended or moved and the \
                 server restarted, nothing is saved and the horde changes no block there."
            );
            opened.path = None;
            break;
        }
        opened
    }

    /// Whether saves are written at all.
    pub fn is_writable(&self) -> bool {
        self.path.is_some()
    }

    pub fn write(&self, bytes: Vec<u8>) {
        let Some(path) = self.path.clone() else { return };
        let was_busy = {
            let mut queue = self.queue.0.lock();
            queue.next = Some(bytes);
            std::mem::replace(&mut queue.busy, true)
        };
        if !was_busy {
            let shared = Arc::clone(&self.queue);
            let work = move || drain(&path, &shared);
            if thread::Builder::new().name("hordeflow-store".to_owned()).spawn(work.clone()).is_err() {
                work();
            }
        }
    }

    /// Waits until every save so far has been written, or has failed.
    pub fn flush(&self) {
        let (queue, idle) = &*self.queue;
        idle.wait_while(&mut queue.lock(), |queue| queue.busy);
    }
}

impl Drop for StoreFile {
    fn drop(&mut self) {
        self.flush();
    }
}

fn drain(path: &Path, (queue, idle): &(Mutex<Queue>, Condvar)) {
    loop {
        let mut waiting = queue.lock();
        let Some(bytes) = waiting.next.take() else {
            waiting.busy = false;
            idle.notify_all();
            return;
        };
        drop(waiting);
        if let Err(cause) = STEPS.iter().try_for_each(|step| step(path, &bytes)) {
            warn!("{} cannot be written ({cause}). The next save will try again.", path.display());
        }
    }
}

fn read(path: &Path) -> io::Result<Result<Vec<u8>, Unreadable>> {
    let mut file = File::open(path)?;
    if file.metadata()?.len() > MOST_BYTES {
        return Ok(Err(Unreadable::Damaged(format!("it is larger than {} MiB", MOST_BYTES >> 20))));
    }
    let mut bytes = Vec::new();
    Read::take(&mut file, MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(Ok(bytes))
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut aside = with_suffix(path, ".broken");
    let mut copy = 1;
    while aside.symlink_metadata().is_ok() {
        copy += 1;
        aside = with_suffix(path, &format!(".broken{copy}"));
    }
    fs::rename(path, &aside).map(|()| aside)
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn make_folder(path: &Path, _: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn write_draft(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = File::create(with_suffix(path, ".tmp"))?;
    draft.write_all(bytes)?;
    draft.sync_all()
}

fn retire(path: &Path, _: &[u8]) -> io::Result<()> {
    match fs::rename(path, with_suffix(path, ".old")) {
        Err(first_save) if first_save.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

fn promote(path: &Path, _: &[u8]) -> io::Result<()> {
    fs::rename(with_suffix(path, ".tmp"), path)
}

/// Makes the renames outlast a power cut. Windows and some network file systems cannot sync a folder.
fn sync_folder(path: &Path, _: &[u8]) -> io::Result<()> {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
    Ok(())
}
