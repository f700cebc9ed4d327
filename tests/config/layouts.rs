//! `set` on files of any layout.

use std::fs;

use hordeflow::config::{ConfigFile, Options};
use tempfile::TempDir;

/// Spaces separate the tokens, and `?` stands for an optional comma.
const SHAPES: [&str; 4] = [
    "{ }",
    r#"{ "Pathing" : { } , "Leap" : 3 ? }"#,
    r#"{ "Pathing" : { "navSpeed" : 1.5 ? } , "Plague" : { "spread" : [ 1 , 2 ] } ? }"#,
    r#"{ "breakDenyList" : [ "glass" ? ] , "Breaking" : { "blockOpsEnabled" : false ? } ? }"#,
];

const CHANGES: [(&str, &str); 5] = [
    ("navSpeed", "0.5"),
    ("flowMode", "plane"),
    ("leapEnabled", "false"),
    ("blockOpsEnabled", "true"),
    ("breakDenyList", "glass #beds"),
];

/// Returns the text of a random layout, and the comments in it.
fn lay_out(shape: &str, rng: &mut fastrand::Rng) -> (String, Vec<String>) {
    let end = ["\n", "\r\n"][rng.usize(..2)];
    let mut text = String::new();
    let mut comments = Vec::new();
    for token in shape.split(' ').chain([""]) {
        let comment = format!("note {}.", comments.len());
        match rng.u8(..8) {
            0 => text += &format!("// {comment}{end}"),
            1 => text += &format!("/* {comment} */"),
            2 => text += end,
            3 => text += &format!("{end}\t"),
            4 => text += " ",
            _ => {}
        }
        if text.contains(&comment) {
            comments.push(comment);
        }
        text += if token == "?" { [",", ""][rng.usize(..2)] } else { token };
    }
    (text, comments)
}

#[test]
fn set_changes_one_option_and_loses_no_comment_whatever_the_layout() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("options.json");
    let mut rng = fastrand::Rng::with_seed(37);
    for round in 0..400 {
        let (before, comments) = lay_out(SHAPES[round % SHAPES.len()], &mut rng);
        let (name, value) = CHANGES[round % CHANGES.len()];
        fs::write(&path, &before).unwrap();
        let (mut file, _) = ConfigFile::open(&path);
        let mut expected: Options = file.options().clone();
        expected.set(name, value).unwrap();

        let report = file.set(name, value);
        let after = fs::read_to_string(&path).unwrap();
        let case = format!("{name} in {before:?} gave {after:?}\n{report}");
        assert!(!report.failed() && ConfigFile::check(&path).0 == expected, "{case}");
        assert!(comments.iter().all(|comment| after.contains(comment)), "{case}");
    }
}
