use std::fs;

use super::*;
use crate::config::ConfigFile;

const COWARD: &str = r#"{"machines": {"hunt": {"start": "hide", "states": {"hide": {"do": "cower"}}}}}"#;

fn names(mind: &Behaviour) -> Vec<&str> {
    mind.states.iter().map(|state| state.name.as_str()).collect()
}

#[test]
fn the_built_in_file_is_an_override_that_changes_nothing() {
    assert_eq!(Behaviour::parse(BUILT_IN).unwrap(), Behaviour::built_in());
    assert_eq!(
        names(&Behaviour::built_in()).join(" "),
        "dormant idle investigate.approach investigate.search hunt.chase hunt.surround fight cower"
    );
}

#[test]
fn an_override_replaces_only_the_machines_that_it_names() {
    let mind = Behaviour::parse(COWARD).unwrap();
    assert_eq!(names(&mind)[3..], ["investigate.search", "hunt.hide", "fight", "cower"]);
    assert_eq!(mind.groups, Behaviour::built_in().groups);
}

#[test]
fn the_examples_in_the_manual_are_valid() {
    let examples = include_str!("../../../docs/dev/mind-file.md").split("```json").skip(1);
    let minds = examples.map(|example| Behaviour::parse(example.split("```").next().unwrap()).unwrap());
    assert_eq!(minds.map(|mind| mind.groups[0].name.clone()).collect::<Vec<_>>(), ["band", "wolves"]);
}

#[test]
fn the_transitions_of_an_outer_machine_come_first() {
    for state in &Behaviour::built_in().states {
        assert!(state.exits.is_sorted_by_key(|exit| exit.depth), "{}", state.name);
    }
}

#[test]
fn a_clause_compares_as_it_reads() {
    let holds = |text: &str| [0.0, 0.4, 1.0].map(|value| Clause::parse(text, &[]).unwrap().holds(value));
    assert_eq!(holds("threat >= 0.4"), [false, true, true]);
    assert_eq!(holds("threat>0.4"), [false, false, true]);
    assert_eq!(holds(" threat <= 0.4 "), [true, true, false]);
    assert_eq!(holds("threat < 0.4"), [true, false, false]);
    assert_eq!(
        [holds("far")[2], holds("far")[0], holds("! far")[2], holds("!far")[0]],
        [true, false, false, true]
    );
}

#[test]
fn every_mistake_is_refused_with_its_line() {
    for (right, wrong, cause) in [
        (r#""do": "rest""#, r#""do": "reast""#, "did you mean rest?"),
        (r#""do": "rest""#, r#""do": rest"#, "needs quotes"),
        (r#""do": "rest""#, "", "either"),
        (r#""machine": "hunt""#, r#""machine": "main""#, "runs itself"),
        (r#""machine": "hunt""#, r#""machine": "feast""#, "there is no machine \"feast\""),
        (r#""start": "chase""#, r#""start": "run""#, "only chase, surround"),
        (r#""start": "chase""#, r#""strat": "chase""#, "did you mean start?"),
        (r#""cower": { "do""#, r#""idle": { "do""#, "\"idle\" already stands on line"),
        (r#""to": "fight""#, r#""to": 3"#, "text in quotes"),
        (r#", "when": ["lead"]"#, "", "needs \"when\""),
        ("threat >= 0.4", "thret >= 0.4", "did you mean threat?"),
        ("threat >= 0.4", "threat == 0.4", "must compare with"),
        ("threat >= 0.4", "threat >= NaN", "one number"),
        ("threat >= 0.4", "threat", "is a number"),
        ("!thunder", "thunder < 1", "true or false"),
        (r#""size": 8"#, r#""size": 0"#, "from 1 to 256"),
        (r#""size": 24"#, r#""leader": {"formation": "wedg"}"#, "did you mean wedge?"),
        (r#""size": 24"#, r#""leader": {"formation": "column"}"#, "24 members up to 23.0 blocks from"),
        ("[160, 200]", "[200, 160]", "[least, most]"),
        (r#""mob":"#, r#""<b>":"#, "a name is"),
        (r#""hunt": { "machine": "hunt" }"#, r#""hunt": []"#, "an object"),
    ] {
        let line = BUILT_IN[..BUILT_IN.find(right).unwrap()].lines().count();
        for line_end in ["\n", "\r\n"] {
            let text = BUILT_IN.replacen(right, wrong, 1).replace("\r\n", "\n").replace('\n', line_end);
            let refusal = Behaviour::parse(&text).unwrap_err().to_string();
            assert!(refusal.starts_with(&format!("line {line}: ")) && refusal.contains(cause), "{refusal}");
        }
    }
}

#[test]
fn a_machine_that_nothing_runs_is_refused() {
    let refusal = Behaviour::parse(&COWARD.replace("hunt", "hunts")).unwrap_err().to_string();
    assert!(refusal.ends_with("runs the machine hunts"), "{refusal}");
}

#[test]
fn machines_that_multiply_or_nest_without_end_are_refused() {
    let nested = |width: usize, names: &[&str]| {
        let machine = |(depth, name): (usize, &&str)| {
            let content =
                names.get(depth + 1).map_or("do: 'rest'".into(), |inner| format!("machine: '{inner}'"));
            let states: Vec<_> = (0..width).map(|n| format!("s{n}: {{{content}}}")).collect();
            format!("{name}: {{start: 's0', states: {{{}}}}}", states.join(","))
        };
        let machines: Vec<_> = names.iter().enumerate().map(machine).collect();
        Behaviour::parse(&format!("{{machines: {{{}}}}}", machines.join(","))).map_err(|bad| bad.to_string())
    };
    assert_eq!(nested(4, &["main", "a", "b", "c"]).unwrap().states.len(), 256);
    assert!(nested(64, &["main", "a", "b", "c"]).unwrap_err().contains("more than 256 states"));
    assert!(nested(1, &["main", "a", "b", "c", "d"]).unwrap_err().contains("at most 4 deep"));
    assert!(Behaviour::parse(&"[".repeat(100_000)).is_err());
}

#[test]
fn a_bad_file_leaves_the_mind_that_was_in_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(FILE_NAME);
    fs::write(&path, "{\n\"machine\": {}}").unwrap();
    let (mut config, report) = ConfigFile::open(folder.path().join("options.json"));
    assert!(report.failed() && report.to_string().contains("hordeflow-mind.json line 2: "), "{report}");
    assert_eq!(*config.options(), Default::default());

    fs::write(&path, format!("\u{feff}{COWARD}")).unwrap();
    assert!(!config.reload().failed());
    fs::write(&path, "").unwrap();
    assert!(config.reload().failed());
    assert_eq!(config.options().behaviour, Behaviour::parse(COWARD).unwrap());

    fs::remove_file(&path).unwrap();
    assert!(!config.reload().failed());
    assert_eq!(config.options().behaviour, Behaviour::built_in());
}

#[test]
fn a_mistake_in_a_role_or_its_fact_is_named_with_its_line() {
    let asking = |roles: &str, clause: &str| {
        format!(
            "{{{roles}\n machines: {{hunt: {{start: 'a', states: {{a: {{do: 'chase'}}}},
               transitions: {{to: 'a', when: '{clause}'}}}}}}}}"
        )
    };
    for (text, complaint) in [
        (
            "{roles: {runner:\n{speed: 9}}}".to_owned(),
            "line 2: roles.runner.speed must be a number from 0.25 to 3",
        ),
        ("{roles: {runner:\n{dig: false}}}".to_owned(), "did you mean digs?"),
        ("{roles: {runner:\n{digs: 0}}}".to_owned(), "line 2: roles.runner.digs must be true or false"),
        (
            "{roles: {a:\n{day: 5, lastDay: 4}}}".to_owned(),
            "line 2: roles.a.lastDay must be a whole number from 5",
        ),
        ("{roles: {a:\n{mob: '#undead'}}}".to_owned(), "line 2: roles.a.mob must be the id of a mob"),
        ("{roles:\n{'fast one': {}}}".to_owned(), "line 2: this name must be"),
        (asking("", "role.runner"), "line 3: \"role.runner\" needs \"roles\""),
        (asking("roles: {runner: {}},", "!role.runer"), "did you mean runner?"),
        (asking("", "day"), "day is a number"),
    ] {
        let error = Behaviour::parse(&text).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}
