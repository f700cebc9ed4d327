//! A preset changes only the options that the file does not name.

use std::fs;

use hordeflow::config::{ConfigFile, Options, Preset};

fn opened(text: Option<&str>) -> (tempfile::TempDir, ConfigFile) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("options.json");
    text.inspect(|text| fs::write(&path, text).unwrap());
    (folder, ConfigFile::open(path).0)
}

#[test]
fn every_preset_takes_effect_on_the_file_of_a_first_start_and_can_be_left_again() {
    let (_folder, mut file) = opened(None);
    for (name, preset) in Preset::NAMES.iter().zip(Preset::ALL) {
        let _ = file.set("preset", name);
        assert_eq!(*file.options(), preset.options());
        let unlike_default = Options { preset: Preset::Default, ..preset.options() } != Options::default();
        assert_eq!(unlike_default, preset != Preset::Default);
    }
    let _ = file.reset("preset");
    assert_eq!(*file.options(), Options::default());
}

#[test]
fn an_option_in_the_file_beats_the_preset_and_is_named() {
    let (_folder, mut file) = opened(Some(r#"{"navSpeed": 1.0, "preset": "brutal"}"#));
    assert_eq!(*file.options(), Options { nav_speed: 1.0, ..Preset::Brutal.options() });
    assert!(file.reload().messages.iter().any(|message| message.text.contains("the preset for navSpeed")));
}

#[test]
fn nothing_turns_edits_on_under_harmless_or_a_misspelling_of_it() {
    for preset in ["harmless", "harmles"] {
        let (_folder, file) = opened(Some(&format!(r#"{{"preset": "{preset}", "blockOpsEnabled": true}}"#)));
        assert!(!file.options().block_ops_enabled, "{preset}");
    }
}

#[test]
fn a_preset_set_by_name_keeps_what_was_set_before_it() {
    let mut options = Options::default();
    options.set("flowMargin", "5").unwrap();
    options.set("preset", "potato").unwrap();
    assert_eq!(options, Options { flow_margin: 5, ..Preset::Potato.options() });
}
