use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::file::retire;
use super::{Part, Parts, SaveKind, StoreFile, Unreadable};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Count<const VERSION: u32 = 1>(u64);

impl<const VERSION: u32> Part for Count<VERSION> {
    const NAME: &'static str = "count";
    const VERSION: u32 = VERSION;
}

fn sealed(part: &impl Part) -> Vec<u8> {
    let mut parts = Parts::default();
    parts.write(part);
    parts.seal()
}

fn save(count: u64) -> Vec<u8> {
    sealed(&Count::<1>(count))
}

fn open(path: &Path) -> (StoreFile, u64) {
    let mut count = 0;
    let file = StoreFile::open(path, |_, bytes| {
        count = Parts::open(bytes)?.read::<Count>()?.0;
        Ok(())
    });
    (file, count)
}

/// Returns a store that has been saved with 1, then with 2.
fn saved_twice() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hordeflow/overworld.dat");
    for count in 1..=2 {
        let (file, _) = open(&path);
        file.write(SaveKind::Whole, save(count), count);
    }
    (folder, path)
}

#[test]
fn every_cut_and_every_flipped_bit_is_noticed() {
    let bytes = save(123_456);
    let is_damaged = |bytes: &[u8]| matches!(Parts::open(bytes), Err(Unreadable::Damaged(_)));
    assert!((0..bytes.len()).all(|length| is_damaged(&bytes[..length])));
    for bit in 0..bytes.len() * 8 {
        let mut flipped = bytes.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert!(is_damaged(&flipped), "bit {bit}");
    }
}

#[test]
fn a_part_that_nobody_reads_is_written_again() {
    assert_eq!(Parts::open(&save(7)).unwrap().seal(), save(7));
}

#[test]
fn the_last_of_many_saves_is_the_one_that_stays() {
    let (_folder, path) = saved_twice();
    let (file, _) = open(&path);
    for count in 3..=50 {
        file.write(SaveKind::Whole, save(count), count);
    }
    drop(file);
    assert_eq!(open(&path).1, 50);
}

#[test]
fn a_damaged_file_is_set_aside_and_the_last_good_one_used() {
    let (_folder, path) = saved_twice();
    for (garbage, aside) in [("torn", "broken"), ("", "broken2")] {
        fs::write(&path, garbage).unwrap();
        assert_eq!(open(&path).1, 1);
        assert_eq!(fs::read_to_string(path.with_added_extension(aside)).unwrap(), garbage);
    }
    open(&path).0.write(SaveKind::Whole, save(3), 3);
    assert_eq!(open(&path).1, 3);
    assert_eq!(fs::read(path.with_added_extension("old")).unwrap(), save(1));
}

#[test]
fn a_later_versions_file_is_never_replaced() {
    let (_folder, path) = saved_twice();
    let newer = sealed(&Count::<2>(9));
    fs::write(&path, &newer).unwrap();
    let (file, count) = open(&path);
    assert!(file.progress().failure.unwrap().contains("a later version"));
    file.write(SaveKind::Whole, save(3), 3);
    drop(file);
    assert_eq!((count, fs::read(&path).unwrap()), (0, newer));
}

#[test]
fn a_save_that_fails_leaves_the_last_one_and_says_why_until_one_succeeds() {
    let (_folder, path) = saved_twice();
    let (file, _) = open(&path);
    let obstacle = path.with_added_extension("old");
    fs::remove_file(&obstacle).unwrap();
    fs::create_dir(&obstacle).unwrap();
    let outcome = |count| {
        file.write(SaveKind::Whole, save(count), count);
        file.flush();
        (file.progress().failure.is_some(), file.progress().durable, open(&path).1)
    };
    assert_eq!(outcome(3), (true, 0, 2));
    fs::remove_dir(&obstacle).unwrap();
    assert_eq!(outcome(4), (false, 4, 4));
}

#[test]
fn a_save_that_is_cut_off_before_its_file_is_complete_leaves_the_last_one() {
    let (_folder, path) = saved_twice();
    retire(&path).unwrap();
    assert_eq!(open(&path).1, 2);
}

#[test]
fn the_journal_is_read_after_the_save_and_set_aside_if_damaged() {
    let (_folder, path) = saved_twice();
    open(&path).0.write(SaveKind::Journal, save(3), 3);
    assert_eq!(open(&path).1, 3);
    fs::write(path.with_added_extension("journal"), "torn").unwrap();
    assert_eq!(open(&path).1, 2);
    assert!(path.with_added_extension("journal.broken").exists());
}
