//! The flags of `siege` for a defender, and for advice.

use std::fs;

use hordeflow::space::Cell;

use crate::command::{assert_refused, folder_with, report, simulate};
use crate::tiny::{OLDEST, plain};

const SIEGE: &str = "siege world --at 0,0,0 --distance 10";

#[test]
fn a_better_sword_kills_sooner() {
    let folder = folder_with(OLDEST, plain);
    let hurt_by = |flags: &str| {
        report(folder.path(), &format!("{SIEGE} --zombies 12 --ticks 160{flags}"))["hurt"].as_f64().unwrap()
    };
    assert_eq!(hurt_by(""), 0.0);
    let by_wood = hurt_by(" --sword wooden");
    assert!(by_wood > 0.0 && hurt_by(" --sword netherite") > 1.5 * by_wood);
    assert_refused(folder.path(), &format!("{SIEGE} --sword glass"), "possible values: wooden");
}

#[test]
fn better_armour_puts_off_death_in_either_spelling() {
    let folder = folder_with(OLDEST, plain);
    let deaths = ["", " --armour leather", " --armor diamond"].map(|flags| {
        let report = report(folder.path(), &format!("{SIEGE} --zombies 6 --ticks 1000{flags}"));
        report["players"][0]["diedAt"].as_u64().unwrap()
    });
    assert!(deaths[0] < deaths[1] && deaths[1] < deaths[2], "{deaths:?}");
}

#[test]
fn advice_shows_its_progress_and_leaves_the_save_as_it_was() {
    let hut = |cell: Cell| match (cell.x.abs().max(cell.z.abs()), cell.y) {
        (2, 0..3) | (..=2, 3) => "dirt".to_owned(),
        _ => plain(cell),
    };
    let folder = folder_with(OLDEST, hut);
    let files = || {
        let files = fs::read_dir(folder.path().join("world/region")).unwrap();
        files.map(|file| fs::read(file.unwrap().path()).unwrap()).collect::<Vec<_>>()
    };
    let before = files();
    let output = simulate(folder.path(), &format!("{SIEGE} --zombies 6 --ticks 600 --advise"));
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.starts_with("You would have died at"), "{text}");
    assert!(text.contains("What to change:\n  Rebuild the whole room in obsidian"), "{text}");
    assert!(String::from_utf8(output.stderr).unwrap().contains("Testing change 4 of 4: "));
    assert!(files() == before);
}
