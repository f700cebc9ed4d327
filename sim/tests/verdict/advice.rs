//! Changes are tested before they are suggested.

use hordeflow::config::Options;
use hordeflow_sim::report::Report;
use hordeflow_sim::report::advice::{Night, Trial};
use hordeflow_sim::scenario::Scenario;
use serde_json::{Value, json};

use crate::bases::generate;
use crate::harness::{assert_says, report_of, siege_of};
use crate::routes::vault_with;

fn advised(scenario: &Value) -> Report {
    let mut report = report_of(scenario);
    let scenario = Scenario::from_json(scenario).unwrap();
    let night = Night { scenario: &scenario, options: &Options::default() };
    report.advice = Some(night.advise(&report).unwrap());
    report
}

fn trial<'a>(report: &'a Report, start: &str) -> &'a Trial {
    let mut trials = report.advice.iter().flat_map(|advice| &advice.trials);
    trials.find(|trial| trial.change.starts_with(start)).unwrap_or_else(|| panic!("no `{start}`:\n{report}"))
}

#[test]
fn each_kind_of_weak_spot_gets_a_change_that_buys_the_time_that_is_reported() {
    // A team digs through two more blocks of dirt in about a second, so that change is no help.
    let is_dirt = |seed| generate(seed).scenario.to_string().contains("dirt");
    let thin_wall = (0..).step_by(4).find(|&seed| !is_dirt(seed)).unwrap();
    for (seed, change) in
        [(thin_wall, "Thicken the"), (1, "Wall up the"), (2, "Close the opening"), (3, "Raise the wall")]
    {
        let mut scenario = generate(seed).scenario;
        let report = advised(&scenario);
        let trial = trial(&report, change);
        assert!(trial.ticks_gained >= 40, "{report}");

        let rows = scenario["fill"].as_array_mut().unwrap();
        rows.extend(trial.fill.iter().map(|row| json!(row)));
        let death = report_of(&scenario).players[0].died_at;
        assert_eq!(death, trial.tick, "{report}");
        let gained = death.unwrap_or(report.tally.ticks) - report.players[0].died_at.unwrap();
        assert_eq!(gained as i64, trial.ticks_gained);
    }
}

#[test]
fn a_harder_wall_buys_more_time_and_the_best_change_comes_first() {
    let report = advised(&siege_of(vault_with(json!([["dirt", 4, 64, -1, 4, 65, 1]])), 900));
    let in_cobblestone = trial(&report, "Rebuild the inner layer of the east wall in cobblestone");
    let in_obsidian = trial(&report, "Rebuild the inner layer of the east wall in obsidian");
    assert!(in_cobblestone.tick.is_some() && in_cobblestone.ticks_gained > 0, "{report}");
    assert_eq!((in_obsidian.tick, in_obsidian.fill.len()), (None, 6));
    assert!(report.advice.as_ref().unwrap().trials.is_sorted_by_key(|trial| -trial.ticks_gained));
    assert_says(&report, "in obsidian: alive at the end, which buys at least");
}

#[test]
fn a_change_that_buys_no_time_is_not_suggested() {
    // Whichever doorway is closed, as many zombies come through the other.
    let doorways = vault_with(json!([["air", 4, 64, 0, 4, 65, 0], ["air", -4, 64, 0, -4, 65, 0]]));
    let mut scenario = siege_of(doorways, 500);
    let from_the_west = json!({ "at": [-21.5, 64, 0.5], "count": 6, "spread": 3, "hunting": 0 });
    scenario["zombies"].as_array_mut().unwrap().push(from_the_west);
    let text = advised(&scenario).to_string();
    let (suggested, rejected) = text.split_once("Tested, and no help:").expect(&text);
    assert!(!suggested.contains("Close the opening") && rejected.contains("Close the opening"), "{text}");
}

#[test]
fn a_base_that_holds_gets_no_advice() {
    let report = advised(&siege_of(vault_with(json!([])), 200));
    assert_says(&report, "There was no weak spot at which to test a change.");
}
