//! Plays a scenario through to its report.

use hordeflow::config::Options;
use hordeflow_sim::commands::run::play;
use hordeflow_sim::game::Game;
use hordeflow_sim::report::{Recorder, Report};
use hordeflow_sim::scenario::Scenario;
use serde_json::{Value, json};

/// Returns a scenario on level stone, in which six zombies come from the east for a player at the origin.
pub fn siege_of(base: Value, ticks: u64) -> Value {
    let mut fill = vec![json!(["stone", -30, 56, -30, 30, 63, 30])];
    fill.extend(base.as_array().unwrap().iter().cloned());
    json!({
        "fill": fill,
        "players": [{ "at": [0.5, 64, 0.5] }],
        "zombies": [{ "at": [22.5, 64, 0.5], "count": 6, "spread": 3, "hunting": 0 }],
        "ticks": ticks,
    })
}

pub fn report_of(scenario: &Value) -> Report {
    let mut game = Game::new(&Scenario::from_json(scenario).unwrap(), Options::default()).unwrap();
    let mut recorder = Recorder::default();
    let tally = play(&mut game, |game| {
        recorder.add(game);
        Ok(())
    });
    recorder.finish(tally.unwrap(), &game)
}

#[track_caller]
pub fn assert_says(report: &Report, phrase: &str) {
    assert!(report.to_string().contains(phrase), "the report does not say `{phrase}`:\n{report}");
}
