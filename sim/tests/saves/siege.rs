use std::fs;
use std::io::Read;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::GzDecoder;
use hordeflow::space::Cell;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::command::{assert_refused, folder_with, report, simulate};
use crate::tiny::{OLDEST, TOO_OLD, chunk, plain, store};

/// Where the zombies of a siege start.
fn starts(folder: &Path) -> Vec<[f64; 3]> {
    report(folder, "siege world --at 0,0,0 --zombies 40 --distance 10 --ticks 0 --trace trace.jsonl");
    let start: Value = serde_json::from_slice(&fs::read(folder.join("trace.jsonl")).unwrap()).unwrap();
    let zombies = start["zombies"].as_array().unwrap();
    assert_eq!(zombies.len(), 40);
    zombies.iter().map(|zombie| serde_json::from_value(zombie["at"].clone()).unwrap()).collect()
}

fn recording(page: &str) -> Value {
    let packed = page.split_once("octet-stream\">").unwrap().1.split_once('<').unwrap().0;
    let mut json = Vec::new();
    GzDecoder::new(&BASE64_STANDARD.decode(packed).unwrap()[..]).read_to_end(&mut json).unwrap();
    serde_json::from_slice(&json).unwrap()
}

#[test]
fn a_siege_reaches_a_player_in_the_open_and_leaves_the_save_as_it_was() {
    let folder = folder_with(OLDEST, plain);
    let files = || {
        let files = fs::read_dir(folder.path().join("world/region")).unwrap();
        files.map(|file| fs::read(file.unwrap().path()).unwrap()).collect::<Vec<_>>()
    };
    let before = files();
    let report = report(folder.path(), "siege world --at -1,0,-1 --zombies 5 --distance 8 --ticks 200");
    assert_eq!((&report["zombies"], &report["arrived"]), (&json!(5), &json!(5)));
    assert!(report["firstBite"].is_u64() && report["ways"][0]["kind"] == "open", "{report}");
    assert!(files() == before);
}

#[test]
fn zombies_on_their_own_senses_find_a_player_in_the_open_and_not_one_who_hides() {
    let hut = |cell: Cell| match (cell.x.abs().max(cell.z.abs()), cell.y) {
        (2, 0..3) | (..=2, 3) => "dirt".to_owned(),
        _ => plain(cell),
    };
    let is_bitten = |folder: &TempDir, flag: &str| {
        let line = format!("siege world --at 0,0,0 --zombies 5 --distance 8 --ticks 400{flag}");
        report(folder.path(), &line)["firstBite"].is_u64()
    };
    let (open, hidden) = (folder_with(OLDEST, plain), folder_with(OLDEST, hut));
    assert!(is_bitten(&open, " --senses") && is_bitten(&hidden, ""));
    assert!(!is_bitten(&hidden, " --senses"));
}

#[test]
fn zombies_start_on_dry_ground_and_not_on_trees_or_in_caves() {
    let folder = folder_with(OLDEST, |cell| match (cell.x, cell.y, cell.z) {
        (2.., -1, 0..) => "water".to_owned(),
        (2.., -1, _) => "magma_block".to_owned(),
        (_, 5, _) => "oak_leaves".to_owned(),
        (_, -6..-3, _) => "air".to_owned(),
        _ => plain(cell),
    });
    for [x, y, z] in starts(folder.path()) {
        assert!(x < 2.0 && y == 0.0 && (7.0..13.0).contains(&(x - 0.5).hypot(z - 0.5)), "{x} {y} {z}");
    }
}

#[test]
fn zombies_do_not_start_on_the_roof_of_the_nether() {
    let folder = folder_with(OLDEST, |cell| if cell.y == 8 { "bedrock".to_owned() } else { plain(cell) });
    assert!(starts(folder.path()).iter().all(|at| at[1] == 0.0));
}

#[test]
fn a_siege_that_cannot_be_played_is_refused_with_the_cause() {
    let folder = folder_with(OLDEST, plain);
    for (flags, cause) in [
        ("--at 0,-5,0", "inside stone; there is room at y = 0"),
        ("--at 100,0,0", "has not generated"),
        ("--at 0,0", "three numbers"),
        ("--at 0,nan,0", "`nan` is not a number"),
        ("--at 0,0,0 --distance 60", "try another --distance"),
        ("--at 0,0,0 --zombies 100001", "100000"),
        ("--at 0,0,0 --distance 8 --replay gone/a.html", "cannot write the replay"),
        ("--at 0,0,0 --distance 8 --trace world/region/r.0.0.mca", "write to another"),
    ] {
        assert_refused(folder.path(), &format!("siege world {flags}"), cause);
    }
    let old = folder_with(TOO_OLD, plain);
    assert_refused(old.path(), "siege world --at 900,0,0", "older than 1.18");
}

#[test]
fn the_demo_is_won_by_bridge_and_breach_and_its_replay_shows_the_work() {
    let folder = tempdir().unwrap();
    let report = report(folder.path(), "demo --replay page.html");
    assert!(report["zombies"] == 200 && report["firstBite"].is_u64(), "{report}");
    for kind in ["bridge", "breach"] {
        let mut ways = report["ways"].as_array().unwrap().iter();
        assert!(ways.any(|way| way["kind"] == kind && way["ledIn"] == true), "{kind}: {report}");
    }
    let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(page.len() < 1 << 20, "{} bytes", page.len());
    let run = recording(&page);
    assert!(run["moods"].as_array().unwrap().iter().any(|mood| mood[0] == "digging" && mood[1] != ""));
    assert!(run["fields"][0]["cost"][1000].is_i64() && run["cracks"][0]["stage"].is_u64());
}

#[test]
fn a_replay_is_one_page_in_which_the_users_text_stays_text() {
    let (folder, block) = (tempdir().unwrap(), "mod:</script><img/src=x>");
    let scenario = json!({
        "fill": [["stone", 0, 0, 0, 3, 0, 1]],
        "players": [{ "at": [0.5, 1, 0.5] }],
        "events": [{ "tick": 3, "fill": [[block, 3, 0, 1, 3, 0, 1]] }],
        "ticks": 5,
    });
    fs::write(folder.path().join("a&amp;b.json"), scenario.to_string()).unwrap();
    report(folder.path(), "run a&amp;b.json --replay page.html");
    let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
    for text in ["<img", "a&amp;b", "://", "\nimport ", "\n} from "] {
        assert!(!page.contains(text), "{text}");
    }
    let run = recording(&page);
    assert_eq!((&run["title"], &run["palette"][2]["name"]), (&json!("a&amp;b"), &json!(block)));
    assert_eq!((&run["size"], &run["runs"]), (&json!([4, 3, 2]), &json!([1, 8, 0, 16])));
    assert_eq!(run["edits"], json!([{ "tick": 3, "at": [3, 0, 1], "from": 1, "to": 2, "why": "script" }]));
    assert_refused(folder.path(), "run a&amp;b.json --replay a&amp;b.json", "write to another");
}

#[test]
fn a_siege_on_a_given_day_has_that_days_stage_and_counts_its_horde_night_in() {
    let folder = tempdir().unwrap();
    for (cx, cz) in (-2..2).flat_map(|cx| (-2..2).map(move |cz| (cx, cz))) {
        store(&folder.path().join("world/region"), cx, cz, &chunk(cx, cz, OLDEST, "full", plain));
    }
    let config = "{stages: [{name: 'late', day: 4, options: {hordeNightEvery: 1, hordeNightSize: 3, presentRange: 24}}]}";
    fs::write(folder.path().join("my.json"), config).unwrap();
    for (day, count) in [(3, "1 of 1 zombie"), (4, "4 of 4 zombies")] {
        let line = format!(
            "siege world --at 0,0,0 --zombies 1 --distance 8 --ticks 2000 --config my.json --day {day}"
        );
        let report = String::from_utf8(simulate(folder.path(), &line).stdout).unwrap();
        assert!(report.contains(count), "{report}");
    }
}
