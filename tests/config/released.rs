//! Config files of earlier releases still load. Never replace one of these samples.

use std::fs;

use hordeflow::config::{ConfigFile, ConfigReport, behaviour};
use tempfile::TempDir;

/// These samples hold every option of the first release, and its built-in mind.
const OPTIONS: &str = include_str!("release-0.1.0/lethalbreed.json");
const MIND: &str = include_str!("release-0.1.0/hordeflow-mind.json");

#[test]
fn the_config_and_the_mind_file_of_the_first_release_load_with_no_message_and_stay_as_they_are() {
    let folder = TempDir::new().unwrap();
    let [config, mind] = ["lethalbreed.json", behaviour::FILE_NAME].map(|name| folder.path().join(name));
    fs::write(&config, OPTIONS).unwrap();
    fs::write(&mind, MIND).unwrap();

    let (file, report) = ConfigFile::open(&config);
    assert_eq!(report, ConfigReport::default());
    assert_eq!(file.options().behaviour, behaviour::Behaviour::parse(MIND).unwrap());
    assert_eq!([config, mind].map(|path| fs::read_to_string(path).unwrap()), [OPTIONS, MIND]);
}
