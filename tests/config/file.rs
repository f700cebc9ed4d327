//! The config file, as admins write it and break it.

use std::fs;
use std::path::PathBuf;

use hordeflow::config::{ConfigFile, ConfigReport, FlowMode, MAX_FILE_BYTES, OPTIONS, Options, Severity};
use tempfile::TempDir;

const BREAKING_OFF: &str =
    "{\n  \"Breaking\": {\n    \"blockOpsEnabled\": false\n  },\n  \"navSpeed\": 1.5\n}\n";

/// Each broken file is paired with the line that its error must name.
const BROKEN: [(&str, usize); 7] = [
    ("\n{\n  \"Breaking\": {\n    \"blockOpsEnabled\": false\n}\n", 2),
    ("{\n  \"breakDenyList\": [\"glass\"\n}\n", 3),
    ("{\n\n  \"breakDenyList\": [minecraft:glass]\n}\n", 3),
    ("{\n  \"navSpeed\": 1,5\n}\n", 3),
    ("\n[1, 2]", 2),
    ("// nothing yet\n", 1),
    ("", 1),
];

struct Disk {
    folder: TempDir,
    path: PathBuf,
}

impl Disk {
    fn empty() -> Self {
        let folder = TempDir::new().unwrap();
        Self { path: folder.path().join("config/oas/options.json"), folder }
    }

    fn with(bytes: impl AsRef<[u8]>) -> Self {
        let disk = Self::empty();
        fs::create_dir_all(disk.path.parent().unwrap()).unwrap();
        disk.save(bytes);
        disk
    }

    fn save(&self, bytes: impl AsRef<[u8]>) {
        fs::write(&self.path, bytes).unwrap();
    }

    fn open(&self) -> (ConfigFile, ConfigReport) {
        ConfigFile::open(&self.path)
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(&self.path).unwrap()
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }
}

#[track_caller]
fn assert_says(report: &ConfigReport, severity: Severity, part: &str) {
    let said =
        report.messages.iter().any(|message| message.severity == severity && message.text.contains(part));
    assert!(said, "no {severity:?} with {part:?} in:\n{report}");
}

#[track_caller]
fn assert_done(report: ConfigReport) {
    assert!(!report.failed(), "{report}");
}

#[test]
fn a_first_start_writes_the_defaults_with_help() {
    let disk = Disk::empty();
    let (file, report) = disk.open();
    assert_says(&report, Severity::Info, "with the defaults");
    assert_eq!(*file.options(), Options::default());
    assert!(disk.text().contains("// The path cost of walking one block diagonally.\n"));
    assert!(disk.text().contains("Default: 12000 (10 minutes)\n"));
    assert_eq!(ConfigFile::check(&disk.path), (Options::default(), ConfigReport::default()));
    assert_eq!(fs::read_dir(disk.path.parent().unwrap()).unwrap().count(), 1, "a draft was left behind");
}

#[test]
fn a_new_file_begins_with_the_most_changed_options_and_has_each_option_once() {
    let disk = Disk::empty();
    assert_done(disk.open().1);
    let text = disk.text();
    let (first_section, _) = text.split_once("\n  },").unwrap();
    let keys = first_section.lines().filter(|line| line.starts_with("    \""));
    assert_eq!(keys.count(), 11);
    assert!(first_section.contains("\"hordeNightEvery\": 0"));
    for spec in OPTIONS {
        assert_eq!(text.matches(&format!("\"{}\":", spec.name)).count(), 1, "{}", spec.name);
    }
}

#[test]
fn a_reload_lists_what_changed_or_says_that_nothing_did() {
    let disk = Disk::with("{}");
    let (mut file, _) = disk.open();
    assert_says(&file.reload(), Severity::Info, "No option has changed");

    disk.save(r#"{"graceTicks": 30, "stages": [{"name": "calm", "day": 2}]}"#);
    let report = file.reload();
    assert_says(&report, Severity::Info, "graceTicks changed from 200 (10 seconds) to 30 (1.5 seconds)");
    assert_says(&report, Severity::Info, "The stages changed, and are now: calm");
    assert_eq!(report.messages.len(), 2, "{report}");
}

#[test]
fn a_mob_list_without_any_weight_draws_a_warning() {
    for (text, warning) in [
        (r#"{"hordeNightMobs": []}"#, "hordeNightMobs has no mob"),
        (r#"{"hordeNightMobs": ["zombie=0"]}"#, "hordeNightMobs has no mob"),
        (r#"{"stages": [{"name": "a", "day": 2, "options": {"hordeNightMobs": []}}]}"#, "in the stage a has"),
    ] {
        assert_says(&Disk::with(text).open().1, Severity::Warning, warning);
    }
}

#[test]
fn numbers_and_switches_may_be_quoted_in_stages_and_roles_too() {
    let disk = Disk::with(r#"{"stages": [{"name": "calm", "day": "3"}]}"#);
    let mind = r#"{"roles": {"runner": {"weight": "5", "digs": "false"}}}"#;
    fs::write(disk.path.with_file_name("hordeflow-mind.json"), mind).unwrap();
    let (file, report) = disk.open();
    assert_done(report);
    assert_eq!(file.options().stages.all()[0].day, 3);
    let role = &file.options().behaviour.roles[0];
    assert_eq!((role.weight, role.abilities.digs), (5, false));
}

#[test]
fn a_check_writes_nothing() {
    let disk = Disk::empty();
    assert_says(&ConfigFile::check(&disk.path).1, Severity::Error, "cannot be read");
    assert_eq!(fs::read_dir(disk.folder.path()).unwrap().count(), 0);
}

#[test]
fn a_broken_first_load_names_the_line_and_leaves_edits_off_and_the_file_alone() {
    for (text, line) in BROKEN {
        let disk = Disk::with(text);
        let (mut file, report) = disk.open();
        assert_says(&report, Severity::Error, &format!("line {line}:"));
        assert_says(&file.set("navSpeed", "2"), Severity::Error, &format!("line {line}:"));
        assert!(file.reset("blockOpsEnabled").failed());
        let without_edits = Options { block_ops_enabled: false, is_file_broken: true, ..Options::default() };
        assert_eq!(*file.options(), without_edits);
        assert!(file.problems()[0].contains(&format!("line {line}:")));
        assert_eq!(disk.text(), text);

        disk.save("{}");
        assert_done(file.reload());
        assert!(file.problems().is_empty());
        assert_eq!(*file.options(), Options::default());
    }
}

#[test]
fn a_broken_reload_keeps_the_last_good_values() {
    let disk = Disk::with(BREAKING_OFF);
    let (mut file, _) = disk.open();
    for (text, _) in BROKEN {
        disk.save(text);
        assert_says(&file.reload(), Severity::Error, "last good values");
        assert_eq!((file.options().block_ops_enabled, file.options().nav_speed), (false, 1.5));
        assert_eq!(disk.text(), text);
    }
}

#[test]
fn a_file_that_vanishes_comes_back_with_the_values_in_force() {
    let disk = Disk::with(BREAKING_OFF);
    let (mut file, _) = disk.open();
    let before = file.options().clone();
    fs::remove_file(&disk.path).unwrap();
    assert_says(&file.reload(), Severity::Info, "values in force");
    assert_eq!(ConfigFile::check(&disk.path).0, before);
}

#[test]
fn a_bad_value_gets_its_range_and_keeps_its_last_value_while_the_rest_apply() {
    let disk = Disk::with(r#"{"navSpeed": 1.5}"#);
    let (mut file, _) = disk.open();
    for bad in ["NaN", "-1", "1e999", "null", "[1]", "{}", "\"fast\"", "\"1,5\""] {
        disk.save(format!("{{\"flowMargin\": 3,\n\"navSpeed\": {bad}}}"));
        assert_says(&file.reload(), Severity::Error, "line 2: navSpeed must be a number from 0.1 to 2");
        assert_eq!((file.options().nav_speed, file.options().flow_margin), (1.5, 3));
    }
}

#[test]
fn a_bad_breaking_value_on_first_load_leaves_edits_off_until_it_is_fixed() {
    let disk = Disk::with(r#"{"breakDenyList": ["glass", "oak door!"], "flowMargin": 3}"#);
    let (mut file, report) = disk.open();
    assert_says(&report, Severity::Error, "\"door!\"");
    assert_eq!((file.options().block_ops_enabled, file.options().flow_margin), (false, 3));
    let report = file.set("blockOpsEnabled", "true");
    assert_says(&report, Severity::Warning, "no blocks until");
    assert!(!report.failed() && !file.options().block_ops_enabled);
    assert_done(file.set("breakDenyList", "glass oak_door"));
    assert!(file.options().block_ops_enabled);
}

#[test]
fn options_are_read_as_people_write_them() {
    let disk = Disk::with(
        r##"/* mine */ {
          "LEAP": { "NAVSPEED": "1.25", 'flow_margin': 8.0, }, // in the wrong section
          flowMode: "Plane"
          "cannotSwim": "No",
          "breakDenyList": ["Glass", "#c:ores/iron", /* later */ "create:cogwheel",],
          "breakAllowList": "dirt, #logs",
          "Variants": { "brute": { "leapChance": 1 } },
        }"##,
    );
    let (options, report) = ConfigFile::check(&disk.path);
    let expected = Options {
        nav_speed: 1.25,
        flow_margin: 8,
        flow_mode: FlowMode::Plane,
        cannot_swim: false,
        break_deny_list: ["minecraft:glass", "#c:ores/iron", "create:cogwheel"].map(String::from).into(),
        break_allow_list: ["minecraft:dirt", "#minecraft:logs"].map(String::from).into(),
        ..Options::default()
    };
    assert_eq!(options, expected);
    assert_done(report);
}

#[test]
fn a_section_inside_another_and_a_dotted_name_are_read_and_set_in_place() {
    let text = r#"{"Pathing": {"Leap.navSpeed": 1.5, "Breaking": {"blockOpsEnabled": false}}}"#;
    let disk = Disk::with(text);
    let (mut file, report) = disk.open();
    assert_eq!(report, ConfigReport::default());
    assert_eq!((file.options().nav_speed, file.options().block_ops_enabled), (1.5, false));
    assert_done(file.set("navSpeed", "0.5"));
    assert_done(file.set("breaking.blockOpsEnabled", "true"));
    assert_eq!(disk.text(), text.replace("1.5", "0.5").replace("false", "true"));
}

#[test]
fn a_common_syntax_error_is_named_with_its_fix() {
    for (text, remedy) in [
        ("{“navSpeed”: 1.5}", "straight quotes"),
        ("{\"navSpeed\" = 1.5}", "put : between"),
        ("# mine\n{}", "starts with //"),
        ("```json\n{}\n```", "code fence"),
        (
            "{\"blockOpsEnabled\": False}",
            "\"False}\" is not valid JSON; a word other than true or false needs quotes",
        ),
        ("{\0}\0", "save it as UTF-8"),
        ("\"navSpeed\": 1.5", "outside the one pair of { and }"),
    ] {
        assert_says(&Disk::with(text).open().1, Severity::Error, remedy);
    }
}

#[test]
fn a_section_used_as_a_switch_draws_a_warning() {
    assert_says(&Disk::with(r#"{"Breaking": false}"#).open().1, Severity::Warning, "is a section");
}

#[test]
fn a_similar_name_beside_the_right_one_is_another_mods_option() {
    assert_says(&Disk::with(r#"{"waterDiveSpeed": 1}"#).open().1, Severity::Warning, "waterRiseSpeed?");
    let (_, report) = Disk::with(r#"{"waterDiveSpeed": 1, "waterRiseSpeed": 0.1}"#).open();
    assert_says(&report, Severity::Info, "does not use: \"waterDiveSpeed\"");
}

#[test]
fn set_keeps_comments_and_unknown_keys_and_a_typo_gets_a_suggestion() {
    let text = "// one\n{\n\t\"Leap\": { // two\n\t\t\"LEAPCHANCE\": 0.1, /* three */\n\t\t\"leapUpwrad\": 0.5\n\t}\n}";
    let disk = Disk::with(text);
    let (mut file, report) = disk.open();
    assert_says(
        &report,
        Severity::Warning,
        "line 5: there is no option \"leapUpwrad\"; did you mean leapUpward?",
    );
    assert_says(&file.set("leapchance", "0.75"), Severity::Info, "leapChance is now 0.75");
    assert_eq!(disk.text(), text.replace("0.1", "0.75"));
    assert_done(file.set("leapEnabled", "off"));
    assert_done(file.set("flowMode", "plane"));
    assert_done(file.reset("leapChance"));
    for kept in
        ["// one", "{ // two", "\"default\", /* three */", "\"leapUpwrad\": 0.5,\n\t\t\"leapEnabled\": false"]
    {
        assert!(disk.text().contains(kept), "{kept} is not in {}", disk.text());
    }
    let expected = Options { leap_enabled: false, flow_mode: FlowMode::Plane, ..Options::default() };
    assert_eq!((file.options(), disk.open().0.options()), (&expected, &expected));
}

#[test]
fn set_keeps_the_comments_of_list_entries_that_stay() {
    let text = "{\n  \"breakDenyList\": [\n    \"glass\", // greenhouse\n    \"dirt\"\n  ]\n}";
    let disk = Disk::with(text);
    let (mut file, _) = disk.open();
    assert_done(file.set("breakDenyList", "[\"minecraft:glass\", \"#beds\"]"));
    assert_eq!(disk.text(), text.replace("dirt", "#minecraft:beds"));
    assert_done(file.reset("breakDenyList"));
    assert_eq!(*file.options(), Options::default());
}

#[test]
fn reset_leaves_an_option_without_a_value_of_its_own() {
    let disk = Disk::with(BREAKING_OFF);
    let (mut file, _) = disk.open();
    assert_says(&file.reset("navSpeed"), Severity::Info, "navSpeed is now 1.0");
    assert_done(file.reset("flowMargin"));
    assert_eq!(disk.text(), BREAKING_OFF.replace("1.5", "\"default\""));
    assert_done(file.set("blockOpsEnabled", "Default"));
    assert_eq!(ConfigFile::check(&disk.path), (Options::default(), ConfigReport::default()));
}

#[test]
fn set_keeps_the_encoding_and_the_line_endings() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let text = "// réglé 🧟\r\n{\r\n  \"Pathing\": {\r\n    \"navSpeed\": 1.5\r\n  }\r\n}\r\n";
        let disk = Disk::with(encode(text));
        let (mut file, report) = disk.open();
        assert_eq!((file.options().nav_speed, report), (1.5, ConfigReport::default()));
        assert_done(file.set("flowMargin", "3"));
        assert_eq!(disk.bytes(), encode(&text.replace("1.5", "1.5,\r\n    \"flowMargin\": 3")));
    }
}

#[test]
fn a_comment_in_a_legacy_code_page_is_read_past_and_never_mangled() {
    let bytes = b"// r\xe9gl\xe9\n{\"navSpeed\": 1.5}";
    let disk = Disk::with(bytes);
    let (mut file, _) = disk.open();
    assert_says(&file.set("navSpeed", "2"), Severity::Error, "save it as UTF-8");
    assert_eq!((file.options().nav_speed, disk.bytes()), (1.5, bytes.to_vec()));
}

#[test]
fn set_keeps_edits_made_since_the_last_load() {
    let disk = Disk::with("{}");
    let (mut file, _) = disk.open();
    disk.save(BREAKING_OFF);
    assert_done(file.set("navSpeed", "2"));
    assert_eq!(disk.text(), BREAKING_OFF.replace("1.5", "2.0"));
    assert!(!file.options().block_ops_enabled);
}

#[test]
fn a_refused_set_changes_nothing() {
    let disk = Disk::with(BREAKING_OFF);
    let (mut file, _) = disk.open();
    assert_says(&file.set("navSpeed", "9"), Severity::Error, "from 0.1 to 2");
    assert_says(&file.set("navSped", "1"), Severity::Error, "did you mean navSpeed?");
    let mut permissions = fs::metadata(&disk.path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&disk.path, permissions).unwrap();
    assert_says(&file.set("navSpeed", "1"), Severity::Error, "read-only");
    assert_eq!((file.options().nav_speed, disk.text().as_str()), (1.5, BREAKING_OFF));
}

#[test]
fn the_last_of_two_values_wins_with_a_warning_and_set_changes_both() {
    let disk = Disk::with("{\"navSpeed\": 0.5,\n\"Pathing\": {\"navspeed\": 1.5}}");
    let (mut file, report) = disk.open();
    assert_says(&report, Severity::Warning, "line 2: navSpeed overrides another value on line 1");
    assert_eq!(file.options().nav_speed, 1.5);
    assert_eq!(file.set("navSpeed", "2").messages.len(), 1);
    assert_eq!(disk.text().matches("2.0").count(), 2);
}

#[test]
fn hundreds_of_foreign_options_stay_and_are_reported_once_in_one_line() {
    let keys: Vec<_> = (0..400).map(|n| format!("\"plague{n}\": {n}")).collect();
    let text = format!("{{\"Plague\": {{{}}}, \"sleepEnabled\": true, \"navSpeed\": 1.5}}", keys.join(",\n"));
    let disk = Disk::with(&text);
    let (mut file, report) = disk.open();
    assert_eq!(report.messages.len(), 1, "{report}");
    assert_says(&report, Severity::Info, "\"plague4\" and 396 more");
    assert!(!file.reload().to_string().contains("plague"));
    assert_eq!(file.set("navSpeed", "0.5").messages.len(), 1);
    assert_eq!(disk.text(), text.replace("1.5", "0.5"));
}

#[test]
fn a_minimum_above_its_maximum_draws_a_warning() {
    for name in ["leapMinRange", "leapClingMinSeconds", "lodHigh", "lodMedium"] {
        let disk = Disk::with("{}");
        let (mut file, _) = disk.open();
        let value = if name.starts_with("lod") { "500" } else { "30" };
        assert_says(
            &file.set(name, value),
            Severity::Warning,
            &format!("{name} ({value}) should not be more"),
        );
    }
}

#[test]
fn a_file_past_the_size_limit_or_nested_without_end_is_refused() {
    let padded = |length: usize| format!("{{}}{}", " ".repeat(length - 2));
    assert_done(Disk::with(padded(MAX_FILE_BYTES)).open().1);
    assert_says(&Disk::with(padded(MAX_FILE_BYTES + 1)).open().1, Severity::Error, "1 MiB");
    assert_says(&Disk::with("{\"a\":".repeat(100_000)).open().1, Severity::Error, "nesting");
}

/// Only root can change a file's owner. For any other user, this checks only that the file is still theirs.
#[cfg(unix)]
#[test]
fn set_keeps_the_files_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let disk = Disk::with(BREAKING_OFF);
    let _ = chown(&disk.path, Some(4321), Some(4321));
    let owner = || fs::metadata(&disk.path).map(|file| (file.uid(), file.gid())).unwrap();
    let before = owner();
    assert_done(disk.open().0.set("navSpeed", "2"));
    assert_eq!(owner(), before);
}

#[cfg(unix)]
#[test]
fn set_writes_through_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let disk = Disk::with(BREAKING_OFF);
    fs::set_permissions(&disk.path, fs::Permissions::from_mode(0o640)).unwrap();
    let link = disk.folder.path().join("link.json");
    symlink(&disk.path, &link).unwrap();
    assert_done(ConfigFile::open(&link).0.set("navSpeed", "2"));
    assert!(link.is_symlink() && disk.text().contains("2.0"));
    assert_eq!(fs::metadata(&disk.path).unwrap().permissions().mode() & 0o777, 0o640);
}
