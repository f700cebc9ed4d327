//! `config` and `--config`, run as a user runs them.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const SCENARIO: &str = r#"{
  "fill": [["stone", -8, 63, -8, 8, 63, 8]],
  "players": [{"at": [0.5, 64, 0.5]}],
  "zombies": [{"at": [6.5, 64, 0.5]}],
  "ticks": 2
}"#;

struct Outcome {
    status: Option<i32>,
    out: String,
    err: String,
}

/// Runs in a folder that holds `my.json` and `scenario.json`, and checks that it is left as it was.
fn simulator(config: &str, arguments: &str) -> Outcome {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("my.json"), config).unwrap();
    fs::write(folder.path().join("scenario.json"), SCENARIO).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_hordeflow-sim"));
    let output = command.args(arguments.split(' ')).current_dir(&folder).output().unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("my.json")).unwrap(), config);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

#[test]
fn config_prints_the_options_in_force_as_a_file_that_reads_back() {
    let first = simulator("{NAVSPEED: '1.5', leapChanse: 1} // mine", "config my.json");
    let options: Value = serde_json::from_str(&first.out).unwrap();
    assert_eq!((first.status, &options["Pathing"]["navSpeed"]), (Some(0), &1.5.into()));
    assert_eq!(options["Leap"]["leapChance"], 0.4);
    assert!(first.err.contains("did you mean leapChance?"), "{}", first.err);

    let second = simulator(&first.out, "config my.json");
    assert_eq!((second.out, second.err), (first.out, String::new()));
}

#[test]
fn a_broken_file_fails_with_its_line_and_shows_edits_off() {
    let Outcome { status, out, err } = simulator("{\n\"flowMode\": plane}", "config my.json");
    assert_eq!(serde_json::from_str::<Value>(&out).unwrap()["Breaking"]["blockOpsEnabled"], false);
    assert!(status == Some(1) && err.contains("my.json line 2"), "{err}");
}

#[test]
fn a_missing_file_gets_one_line_and_is_not_created() {
    for arguments in ["config other.json", "run scenario.json --config other.json"] {
        let Outcome { status, out, err } = simulator("{}", arguments);
        assert_eq!((status, &*out, &*err), (Some(1), "", "error: there is no file other.json\n"));
    }
}

#[test]
fn a_misspelt_block_gets_a_suggestion_and_a_modded_block_gets_no_warning() {
    let Outcome { status, err, .. } = simulator("{breakDenyList: 'obsidain, create:cog'}", "config my.json");
    assert!(status == Some(0) && err.lines().count() == 1 && err.contains("`obsidian`?"), "{err}");
}

#[test]
fn no_siege_is_played_with_a_faulty_file() {
    let Outcome { status, out, err } = simulator("{navSpeed: 9}", "run scenario.json --config my.json");
    assert!(status == Some(1) && out.is_empty() && err.contains("from 0.1 to 2"), "{err}");
}

#[test]
fn a_siege_warns_only_about_a_tag_that_the_game_does_not_have() {
    let Outcome { status, err, .. } =
        simulator("{breakDenyList: '#logs, #lgos'}", "run scenario.json --config my.json");
    assert_eq!(status, Some(0));
    assert!(err.contains("#minecraft:lgos, but the game has no such") && !err.contains(":logs"), "{err}");
}

#[test]
fn the_last_message_names_the_file_that_is_at_fault() {
    for (config, last) in [("{}", "hordeflow-mind.json needs"), ("{", "my.json and hordeflow-mind.json need")]
    {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("my.json"), config).unwrap();
        fs::write(folder.path().join("hordeflow-mind.json"), "[").unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_hordeflow-sim"));
        let said = command.args(["config", "my.json"]).current_dir(&folder).output().unwrap().stderr;
        let said = String::from_utf8(said).unwrap();
        assert!(said.ends_with(&format!(": {last} fixing\n")), "{said}");
    }
}

#[test]
fn config_prints_a_days_options_and_warns_of_a_mob_that_is_no_hunter() {
    let config =
        "{stages: [{name: 'late', day: 3, options: {navSpeed: 2, hordeNightMobs: 'husk, drowned=2'}}]}";
    for (day, speed) in [("", 1.0), (" --day 2", 1.0), (" --day 3", 2.0)] {
        let Outcome { status, out, err } = simulator(config, &format!("config my.json{day}"));
        assert_eq!(serde_json::from_str::<Value>(&out).unwrap()["Pathing"]["navSpeed"], speed);
        assert!(status == Some(0) && err.contains("minecraft:drowned") && !err.contains("husk"), "{err}");
    }
}

#[test]
fn a_run_warns_when_the_named_device_is_not_used() {
    let named = simulator(r#"{"Compute": {"gpuDeviceIndex": 63}}"#, "run scenario.json --config my.json");
    assert_eq!(named.status, Some(0));
    assert!(named.err.contains("warning: No GPU is used"), "{}", named.err);
    assert!(!simulator("{}", "run scenario.json --config my.json").err.contains("GPU"));
}
