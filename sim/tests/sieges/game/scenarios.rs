//! Scenario files, as the command line takes them.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

const CHASE: &str = r#"{
  "fill": [["minecraft:stone", 9, 63, 9, -9, 63, -9]],
  "players": [{"at": [0.5, 64, 0.5]}],
  "zombies": [{"at": [-4.25, 64, 0.5], "hunting": 0}],
  "events": [{"tick": 2, "fill": [["oak_log[axis=x]", 7, 64, 7, 7, 64, 7]]}],
  "config": {"leapEnabled": false},
  "ticks": 90
}"#;

/// Runs a scenario file, and returns the figures and the lines of the trace, or the error.
fn run(scenario: &[u8]) -> Result<(Value, Vec<Value>), String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a siege.json"), scenario).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_hordeflow-sim"));
    let output = command
        .current_dir(&folder)
        .args(["run", "a siege.json", "--json", "--trace", "t"])
        .output()
        .unwrap();
    if !output.status.success() {
        assert_eq!(output.status.code(), Some(1));
        return Err(String::from_utf8(output.stderr).unwrap());
    }
    let trace = fs::read_to_string(folder.path().join("t")).unwrap();
    let lines = trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    Ok((serde_json::from_slice(&output.stdout).unwrap(), lines))
}

#[test]
fn the_trace_has_a_line_for_every_tick_and_agrees_with_the_figures() {
    let (figures, trace) = run(CHASE.as_bytes()).unwrap();
    assert!(trace.iter().map(|line| line["tick"].as_u64().unwrap()).eq(0..=90));
    assert_eq!(trace[0]["players"], json!([[0.5, 64.0, 0.5]]));
    let zombie = ["id", "at", "size", "health", "clinging"].map(|key| &trace[0]["zombies"][0][key]);
    assert_eq!(json!(zombie), json!([0, [-4.25, 64.0, 0.5], [0.6, 1.95], 20.0, false]));
    let log =
        json!({"kind": "block", "at": [7, 64, 7], "from": "air", "to": "oak_log[axis=x]", "why": "script"});
    assert_eq!(trace[2]["events"], json!([log]));
    let bitten =
        trace.iter().position(|line| line["events"][0] == json!({"kind": "bite", "zombie": 0, "player": 0}));
    assert_eq!(figures["firstBite"], bitten.unwrap());
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let marked = format!("\u{feff}{}", CHASE.replace('\n', "\r\n"));
    let commented = CHASE.replace(r#""ticks": 90"#, "/* short */ \"ticks\": 90.0, // a comma too many\n");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let plain = run(CHASE.as_bytes()).unwrap().1;
    for bytes in [marked.as_bytes(), commented.as_bytes(), &utf16] {
        assert_eq!(run(bytes).unwrap().1, plain);
    }
}

#[test]
fn a_bad_scenario_gets_one_line_that_names_the_cause() {
    let deep = "[".repeat(100_000);
    let cases = [
        ("", "line 1: the file is empty"),
        ("{\n\"ticks\": }", "line 2"),
        (&deep, "nesting"),
        ("[1]", "the file must be an object"),
        ("{\"fill\": [],\n\"fill\": []}", "line 2: \"fill\" already stands on line 1"),
        (r#"{"zombie": []}"#, "did you mean zombies?"),
        (r#"{"zombies": [{"count": 2}]}"#, "zombies[0] needs \"at\""),
        (r#"{"zombies": [{"at": [0, 64]}]}"#, "zombies[0].at must be [x, y, z], not \"[0, 64]\""),
        (r#"{"zombies": [{"at": [1e99, 64, 0]}]}"#, "zombies[0].at[0] must be a number from"),
        (
            r#"{"zombies": [{"at": [0, 0, 0], "count": 1e9}]}"#,
            "count must be a whole number from 0 to 100000",
        ),
        (r#"{"zombies": [{"at": [0, 0, 0], "hunting": 0}]}"#, "there are no `players`"),
        (
            r#"{"players": [{"at": [0, 0, 0], "mode": "hard"}]}"#,
            "survival, creative, spectator, offline or villager",
        ),
        (
            r#"{"players": [{"at": [0, 0, 0]}], "events": [{"tick": 1, "player": 1, "at": [0, 0, 0]}]}"#,
            "from 0 to 0",
        ),
        (r#"{"events": [{"tick": 1}]}"#, "events[0] does nothing"),
        (
            r#"{"events": [{"tick": 9, "fill": [["stnoe", 0, 0, 0, 0, 0, 0]]}]}"#,
            "events[0].fill[0]: there is no block",
        ),
        (r#"{"fill": [["stone", 0, 0, 0, 0, 400, 0]]}"#, "fill[0][5] must be a whole number from -64 to 319"),
        (r#"{"fill": [["stone", -2e7, 0, -2e7, 2e7, 99, 2e7]]}"#, "the limit is 250000000"),
        (r#"{"fill": [["stone", -2e7, 0, 0, 2e7, 0, 0]]}"#, "limit of 32768 sections"),
        (r#"{"config": {"leapChance": 2}}"#, "config: leapChance must be a number from 0 to 1"),
        (r#"{"config": {"Leap": {"leapChance": 1}}}"#, "without sections"),
        (r#"{"world": "nowhere"}"#, "cannot open the save"),
        (
            r#"{"fill": [["stone", 0, 0, 0, 0, 9, 0]], "zombies": [{"at": [0.5, 1, 0.5]}]}"#,
            "zombies[0]: blocks leave no room",
        ),
    ];
    for (scenario, cause) in cases {
        let error = run(scenario.as_bytes()).unwrap_err();
        assert!(error.contains(cause) && error.lines().count() == 1, "expected {cause:?} in {error:?}");
    }
}

#[test]
fn more_zombies_on_one_spot_than_a_tick_can_push_apart_are_refused() {
    let heap = |count, spread| json!({"at": [0.5, 64, 0.5], "count": count, "spread": spread});
    for groups in [vec![heap(100_000, 0.0)], vec![heap(100_000, 2.0)], vec![heap(1000, 0.0); 5]] {
        let scenario = json!({"players": [{"at": [9.5, 64, 0.5]}], "zombies": groups});
        let error = run(scenario.to_string().as_bytes()).unwrap_err();
        assert!(error.contains("start in one block at 0.5, 64, 0.5; the limit is 4096"), "{error}");
    }
}
