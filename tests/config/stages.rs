//! A stage overrides the admin's own options.

use std::fs;

use hordeflow::config::{ConfigFile, ConfigReport, Options, Preset, options_on};

const WEEK: &str = r#"{
  "navSpeed": 0.8,
  "stages": [
    {"name": "calm", "day": 2, "options": {"navSpeed": 0.5, "blockOpsEnabled": false}}, // no digging yet
    {"name": "rough", "day": 4, "options": {"blockOpsEnabled": true, "breakMaxHardness": 2}},
    {"name": "worst", "day": 9, "options": {"navSpeed": "default", "preset": "brutal"}}
  ]
}"#;

fn opened(text: &str) -> (tempfile::TempDir, ConfigFile, ConfigReport) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("options.json");
    fs::write(&path, text).unwrap();
    let (file, report) = ConfigFile::open(path);
    (folder, file, report)
}

#[test]
fn each_stage_builds_on_those_before_it_and_default_gives_back_the_admins_value() {
    let (_folder, file, report) = opened(WEEK);
    assert_eq!(report, ConfigReport::default());
    let week = [1, 2, 3, 4, 9, 900].map(|day| options_on(day, file.options()));
    assert_eq!(week.each_ref().map(|day| day.nav_speed), [0.8, 0.5, 0.5, 0.5, 0.8, 0.8]);
    assert_eq!(week.each_ref().map(|day| day.block_ops_enabled), [true, false, false, true, true, true]);
    assert_eq!((week[4].break_max_hardness, week[4].pillar_max_height), (2.0, 48));
}

#[test]
fn a_stage_is_never_written_into_the_admins_values_nor_they_into_a_stage() {
    let (_folder, mut file, _) = opened(WEEK);
    let report = file.set("navSpeed", "1.5").to_string();
    assert!(report.contains("stage calm overrides navSpeed from day 2"), "{report}");
    assert_eq!(fs::read_to_string(file.path()).unwrap(), WEEK.replace("0.8", "1.5"));

    let before = file.options().clone();
    fs::remove_file(file.path()).unwrap();
    assert!(!file.reload().failed());
    assert_eq!(ConfigFile::check(file.path()), (before, ConfigReport::default()));
}

#[test]
fn no_stage_turns_edits_on_under_harmless_or_while_the_file_is_not_trusted() {
    for first in [r#""preset": "harmless""#, r#""breakMaxHardness": "soft""#] {
        let (_folder, file, _) = opened(&WEEK.replacen(r#""navSpeed": 0.8"#, first, 1));
        for day in [4, 9] {
            let options = options_on(day, file.options());
            assert!(!options.block_ops_enabled && options.preset != Preset::Brutal, "{first}");
        }
    }
}

#[test]
fn a_mistake_is_named_with_its_line_and_leaves_the_last_good_stages_or_no_edits() {
    for (right, wrong, complaint) in [
        (r#""day": 4"#, r#""day": 2"#, "line 5: stages[1].day must be after day 2, when calm begins"),
        (r#""day": 2"#, r#""day": 0"#, "line 4: stages[0].day must be a whole number from 1"),
        (r#""day": 2"#, r#""dya": 2"#, "did you mean day?"),
        ("rough", "calm", "line 5: two stages are named calm"),
        ("rough", "very rough", "line 5: this name must be"),
        (
            "breakMaxHardness",
            "breakMaxHardnes",
            "line 5: there is no option \"breakMaxHardnes\"; did you mean",
        ),
        ("0.5", "50", "line 4: navSpeed must be a number from 0.1 to 2"),
        (r#""preset": "brutal""#, r#""nav_speed": 1"#, "line 6: the stage sets navSpeed twice"),
        (r#""preset": "brutal""#, r#""Leap": {}"#, "line 6: a stage takes options without a section"),
        (r#""day": 9"#, r#""day": 9, "message": "a\nb""#, "line 6: stages[2].message must be a line of"),
        (r#""stages": ["#, r#""stages": {"navSpeed": 2}, "other": ["#, "line 3: stages must be a list"),
        (r#""navSpeed": 0.8"#, r#""Stages": []"#, "line 3: there are two lists of stages"),
    ] {
        let text = WEEK.replacen(right, wrong, 1);
        let (_folder, at_start, report) = opened(&text);
        assert!(report.failed() && report.to_string().contains(complaint), "{report}");
        assert!(!options_on(9, at_start.options()).block_ops_enabled);

        let (_folder, mut running, _) = opened(WEEK);
        let stages = running.options().stages.clone();
        fs::write(running.path(), text).unwrap();
        assert!(running.reload().failed());
        assert_eq!(running.options().stages, stages);
    }
}

#[test]
fn a_message_keeps_its_every_character_through_the_file() {
    let (_folder, mut file, _) = opened("{}");
    for text in [r#"Run, "friend" \ %s {"text":"@a"} // Größe"#, ""] {
        assert!(!file.set("hordeNightOnset", if text.is_empty() { r#""""# } else { text }).failed());
        assert_eq!(ConfigFile::check(file.path()).0.horde_night_onset, text);
    }
    for text in ["a\nb", "§kx", &"a".repeat(257)] {
        assert!(Options::default().set("hordeNightOnset", text).is_err(), "{text}");
    }
}
