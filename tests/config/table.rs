//! Rules that hold for every row of the option table.

use std::collections::HashSet;

use hordeflow::config::{BadOption, Kind, OPTIONS, Options, Spec, Value};
use hordeflow::contract::BlockFacts;

#[test]
fn every_name_finds_its_own_row_and_every_section_appears_once() {
    for spec in OPTIONS {
        assert!(std::ptr::eq(Spec::named(&spec.name.to_uppercase()).unwrap(), spec), "{}", spec.name);
        assert!(Spec::named(spec.section).is_err(), "{} is an option too", spec.section);
    }
    let sections: HashSet<_> = Spec::sections().map(|(name, _)| name).collect();
    assert_eq!(sections.len(), Spec::sections().count());
}

#[test]
fn every_option_that_is_a_time_in_ticks_says_so_and_is_shown_in_seconds_too() {
    for spec in OPTIONS {
        let says_ticks = spec.help.contains("in ticks (20 a second)");
        assert_eq!(spec.duration(&Value::Whole(20)).is_some(), says_ticks, "{}", spec.name);
    }
}

#[test]
fn every_default_reads_back_as_it_prints() {
    for spec in OPTIONS {
        assert_eq!(spec.parse(&spec.default_value().to_string()), Ok(spec.default_value()));
    }
}

#[test]
fn every_number_is_accepted_within_its_range_and_refused_by_name_outside_it() {
    for spec in OPTIONS {
        let (min, max) = match spec.kind {
            Kind::Whole { min, max } => (min.into(), max.into()),
            Kind::Number { min, max } => (min, max),
            _ => continue,
        };
        for number in [0.0, -1.0, f64::NAN, f64::INFINITY, min, max, min - 1.0, max + 1.0] {
            let mut options = Options::default();
            let outcome = options.set(spec.name, &number.to_string());
            if (min..=max).contains(&number) {
                assert_eq!(spec.value(&options).to_string().parse(), Ok(number), "{}", spec.name);
            } else {
                let message = outcome.unwrap_err().to_string();
                assert!(message.starts_with(spec.name) && message.contains(&format!("{min} to {max}")));
                assert_eq!(options, Options::default());
            }
        }
    }
}

#[test]
fn every_choice_can_be_chosen() {
    for spec in OPTIONS {
        let Kind::Choice(names) = spec.kind else { continue };
        for name in names {
            let mut options = Options::default();
            options.set(spec.name, name).unwrap();
            assert_eq!(spec.value(&options).to_string(), *name);
        }
    }
}

#[test]
fn a_dropped_letter_in_any_name_gets_a_suggestion() {
    for spec in OPTIONS {
        let slip = format!("{}{}", &spec.name[..1], &spec.name[2..]);
        let expected = BadOption::Unknown { name: slip.clone(), suggestion: Some(spec.name) };
        assert_eq!(Spec::named(&slip).unwrap_err(), expected);
    }
}

#[test]
fn the_deny_list_beats_the_allow_list_and_an_empty_allow_list_allows_all() {
    let log = |name| BlockFacts { tags: vec!["minecraft:logs".into()], ..BlockFacts::cube(name, 2.0, false) };
    let blocks = [
        BlockFacts::cube("minecraft:stone", 1.5, true),
        log("minecraft:oak_log[axis=y]"),
        log("later:teak_log"),
    ];
    for (allow, deny, protected) in [
        ("", "", [false, false, false]),
        ("", "#logs", [false, true, true]),
        ("#logs", "", [true, false, false]),
        ("#logs", "later:teak_log", [true, false, true]),
    ] {
        let mut options = Options::default();
        options.set("breakAllowList", allow).unwrap();
        options.set("breakDenyList", deny).unwrap();
        assert_eq!(blocks.each_ref().map(|facts| options.block_traits(facts).protected), protected);
    }
}
