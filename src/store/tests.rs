use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use serde::{Deserialize, Serialize};

use super::file::{STEPS, with_suffix};
use super::{Part, Parts, StoreFile, Unreadable};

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
    let file = StoreFile::open(path, |bytes| {
        count = Parts::open(bytes)?.read::<Count>()?.0;
        Ok(())
    });
    (file, count)
}

/// A store that has been saved with 1, then with 2.
fn saved_twice() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hordeflow/overworld.dat");
    (1..=2).for_each(|count| open(&path).0.write(save(count)));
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
    (3..=50).for_each(|count| file.write(save(count)));
    drop(file);
    assert_eq!(open(&path).1, 50);
}

#[test]
fn a_damaged_file_is_set_aside_and_the_last_good_one_used() {
    let (_folder, path) = saved_twice();
    for (garbage, aside) in [("torn", ".broken"), ("", ".broken2")] {
        fs::write(&path, garbage).unwrap();
        assert_eq!(open(&path).1, 1);
        assert_eq!(fs::read_to_string(with_suffix(&path, aside)).unwrap(), garbage);
    }
    open(&path).0.write(save(3));
    assert_eq!(open(&path).1, 3);
    assert_eq!(fs::read(with_suffix(&path, ".old")).unwrap(), save(1));
}

#[test]
fn a_later_versions_file_is_never_replaced() {
    let (_folder, path) = saved_twice();
    let newer = sealed(&Count::<2>(9));
    fs::write(&path, &newer).unwrap();
    let (file, count) = open(&path);
    assert!(!file.is_writable());
    file.write(save(3));
    drop(file);
    assert_eq!((count, fs::read(&path).unwrap()), (0, newer));
}

#[test]
fn a_save_that_fails_leaves_the_last_one() {
    let (_folder, path) = saved_twice();
    fs::create_dir(with_suffix(&path, ".tmp")).unwrap();
    open(&path).0.write(save(3));
    assert_eq!(open(&path).1, 2);
}

/// It runs itself as the victim, which makes so many steps of a save and then waits to be killed.
#[test]
fn a_process_killed_at_any_step_of_a_save_leaves_a_whole_one() {
    if let (Some(path), Ok(steps)) = (env::var_os("STORE_VICTIM"), env::var("STORE_STEPS")) {
        STEPS[..steps.parse().unwrap()].iter().for_each(|step| step(path.as_ref(), &save(3)).unwrap());
        println!("\nready");
        std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
        return;
    }
    for (steps, expected) in [2, 2, 2, 2, 3, 3].into_iter().enumerate() {
        let (_folder, path) = saved_twice();
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["--nocapture", "a_process_killed_at_any_step_of_a_save"])
            .env("STORE_VICTIM", &path)
            .env("STORE_STEPS", steps.to_string())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        assert!(BufReader::new(victim.stdout.take().unwrap()).lines().any(|line| line.unwrap() == "ready"));
        victim.kill().unwrap();
        victim.wait().unwrap();
        if steps == 1 {
            // As a kill in the middle of the next step leaves it.
            fs::write(with_suffix(&path, ".tmp"), &save(3)[..10]).unwrap();
        }
        let (file, count) = open(&path);
        assert_eq!(count, expected, "after {steps} steps");
        file.write(save(4));
        file.flush();
        assert_eq!(open(&path).1, 4);
    }
}
