//! Compares the simulator with numbers that others have taken from the game. `make reference-test` fetches
//! them.

mod blocks;
mod movement;

use std::path::Path;

use serde::de::DeserializeOwned;

/// Reads a JSON file from the folder that an environment variable names.
fn read<T: DeserializeOwned>(variable: &str, file: &str) -> T {
    let folder = std::env::var(variable).expect("`make reference-test` runs this");
    serde_json::from_slice(&std::fs::read(Path::new(&folder).join(file)).unwrap()).unwrap()
}
