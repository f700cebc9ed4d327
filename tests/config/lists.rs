//! Setting a list in a file that already has one.

use std::fs;

use hordeflow::config::ConfigFile;

/// Sets the list to these entries, and returns its text in the file afterwards.
fn after_setting(before: &str, entries: &[String]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("options.json");
    fs::write(&path, format!("{{\"breakDenyList\": {before}}}")).unwrap();
    let (mut file, _) = ConfigFile::open(&path);
    let report = file.set("breakDenyList", &entries.join(" "));
    assert!(!report.failed(), "{before}: {report}");
    let mut got = file.options().break_deny_list.clone();
    let mut wanted = entries.to_vec();
    got.sort();
    wanted.sort();
    assert!(got == wanted, "{before}");
    let text = fs::read_to_string(&path).unwrap();
    text["{\"breakDenyList\": ".len()..text.len() - 1].to_owned()
}

fn ids(numbers: impl IntoIterator<Item = usize>) -> Vec<String> {
    numbers.into_iter().map(|number| format!("a:{number}")).collect()
}

#[test]
fn a_list_keeps_its_layout_and_loses_only_the_comments_of_removed_entries() {
    for (before, after) in [
        ("[]", r#"["a:1", "a:2"]"#),
        (r#"["a:0", "a:1",]"#, r#"["a:1", "a:2"]"#),
        ("[\n // mine\n 'a:0', // old\n 'a:1' // kept\n]", "[\n // mine\n 'a:1', // kept\n \"a:2\"\n]"),
        ("['a:1' // kept\n]", "['a:1', // kept\n\"a:2\"\n]"),
        ("[\r\n\t'a:1'\r\n]", "[\r\n\t'a:1',\r\n\t\"a:2\"\r\n]"),
    ] {
        assert_eq!(after_setting(before, &ids(1..3)), after);
    }
}

#[test]
fn any_layout_of_comments_ends_with_the_entries_that_were_set() {
    let mut rng = fastrand::Rng::with_seed(1);
    let gaps = ["", " ", "\n  ", " // note\n", "\n // own line\n ", " /* aside */ ", "\r\n"];
    for _ in 0..300 {
        let length = rng.usize(..5);
        let mut gap = || gaps[rng.usize(..gaps.len())];
        let items: Vec<_> = ids(0..length).iter().map(|id| format!("{}\"{id}\"{}", gap(), gap())).collect();
        let before = format!("[{}{}]", items.join(","), gap());
        after_setting(&before, &ids((0..7).filter(|_| rng.bool())));
    }
}

#[test]
fn half_of_a_list_of_30_000_can_be_replaced() {
    let before = serde_json::to_string(&ids(0..30_000)).unwrap();
    assert!(after_setting(&before, &ids(15_000..45_000)).starts_with("[\"a:15000\","));
}
