//! Runs the simulator as a user would.

use std::path::Path;
use std::process::{Command, Output};

use hordeflow::space::Cell;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::tiny::{chunk, store};

/// A folder with `world`, a save of the four chunks around the origin.
pub fn folder_with(version: i32, block: impl Fn(Cell) -> String) -> TempDir {
    let folder = tempdir().unwrap();
    for (cx, cz) in [(-1, -1), (-1, 0), (0, -1), (0, 0)] {
        store(&folder.path().join("world/region"), cx, cz, &chunk(cx, cz, version, "full", &block));
    }
    folder
}

pub fn simulate(folder: &Path, line: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_hordeflow-sim"))
        .current_dir(folder)
        .args(line.split(' '))
        .output()
        .unwrap()
}

#[track_caller]
pub fn report(folder: &Path, line: &str) -> Value {
    let output = simulate(folder, &format!("{line} --json"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[track_caller]
pub fn assert_refused(folder: &Path, line: &str, cause: &str) {
    let output = simulate(folder, line);
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && error.contains(cause), "{line}: {error}");
}
