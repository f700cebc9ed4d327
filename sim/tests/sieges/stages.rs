//! Stages: days pass, and the options follow.

use std::sync::Arc;

use hordeflow::Engine;
use hordeflow::contract::{AnnouncementKind, Level, Observation, Orders, Ticks};
use hordeflow::engine::{Calendar, JobTiming};
use hordeflow::field::solve::Solvers;
use hordeflow_sim::game::Why;
use serde_json::{Value, json};

use crate::harness::Siege;
use crate::healing::repairs::dirt_plug;

const DAY: u64 = Level::DAY;

pub fn staged(time: u64) -> Value {
    let mut scenario = dirt_plug();
    scenario["time"] = time.into();
    scenario["stages"] = json!([
        {"name": "calm", "day": 1, "message": "All is %s quiet.", "options": {"blockOpsEnabled": false}},
        {"name": "rough", "day": 3, "message": "They dig.", "options": {"blockOpsEnabled": true, "hordeNightEvery": 10}},
        {"name": "worst", "day": 8, "options": {"hordeNightEvery": 4}}]);
    scenario
}

pub fn place(siege: &Siege) -> (u32, String) {
    let status = siege.game.engine().status();
    (status.day, status.stage)
}

/// Returns the announcements of stages, from the last step to the end of these ticks.
fn told(siege: &mut Siege, ticks: Ticks) -> Vec<String> {
    let mut texts = Vec::new();
    for _ in 0..ticks {
        let announcements = siege.game.orders().handover.announcements.iter();
        texts.extend(
            announcements.filter(|it| it.kind == AnnouncementKind::Stage).filter_map(|it| it.text.clone()),
        );
        siege.tick();
    }
    texts
}

#[test]
fn a_stage_begins_at_the_sunrise_of_its_day_and_is_announced_once() {
    let mut siege = Siege::new(staged(2 * DAY - 300));
    assert_eq!(told(&mut siege, 299), ["All is %s quiet."]);
    assert_eq!((place(&siege), siege.changes(Why::Break)), ((2, "calm".into()), vec![]));
    assert_eq!(told(&mut siege, 200), ["They dig."]);
    assert_eq!((place(&siege), siege.tally.broken), ((3, "rough".into()), 2));
    siege.game.restart().unwrap();
    assert_eq!(told(siege.tick(), 20), [""; 0]);
}

#[test]
fn a_set_stage_survives_a_crash_leads_on_to_the_next_and_can_be_reset() {
    let folder = tempfile::tempdir().unwrap();
    let mut siege = Siege::new(staged(300 * DAY));
    let store = folder.path().join("store.bin");
    siege.game.engine_mut().open_store(&store);
    assert!(!siege.game.engine_mut().set_stage(Some("clam")));
    assert_eq!(place(siege.tick()), (301, "worst".into()));
    assert!(siege.game.engine_mut().set_stage(Some("calm")));
    siege.tick().game.engine().flush_store().unwrap();

    let mut siege = Siege::new(staged(300 * DAY));
    siege.game.engine_mut().open_store(&store);
    assert_eq!((place(siege.run(200)), siege.tally.broken), ((1, "calm".into()), 0));
    siege.game.set_time(302 * DAY);
    assert_eq!(place(siege.tick()), (3, "rough".into()));
    siege.game.set_time(0);
    assert_eq!(place(siege.tick()), (1, "calm".into()));
    siege.game.set_time(302 * DAY);
    assert!(siege.tick().game.engine_mut().set_stage(None));
    assert_eq!(place(siege.tick()), (303, "worst".into()));
}

#[test]
fn the_next_horde_night_is_foretold_by_the_stage_that_will_hold_then() {
    let mut siege = Siege::new(staged(0));
    let mut on = |time: u64| {
        siege.game.set_time(time);
        let status = siege.run(2).game.engine().status();
        (status.horde_night, status.next_night)
    };
    assert_eq!(
        [on(0), on(7 * DAY), on(7 * DAY + 13_000)],
        [(false, Some(8)), (false, Some(8)), (true, Some(12))]
    );
    assert_eq!(on(7 * DAY + 23_500), (false, Some(12)));
    assert_eq!(Siege::new(dirt_plug()).game.engine().status().next_night, None);
}

#[test]
fn a_dimension_without_days_has_the_overworlds_stage() {
    let options = Siege::new(staged(0)).game.options().clone();
    let calendar = Arc::new(Calendar::default());
    let solvers = Arc::new(Solvers::new(&options));
    let [mut overworld, mut nether] = ["minecraft:overworld", "minecraft:the_nether"].map(|name| {
        let mut engine = Engine::new(options.clone(), 1, solvers.clone(), JobTiming::Fixed(2));
        engine.set_dimension(name, calendar.clone());
        engine
    });
    let may_dig = |engine: &mut Engine, day_time| {
        let seen = Observation { level: Level { day_time, ..Level::default() }, ..Observation::default() };
        engine.step(&seen, &mut Orders::default());
        engine.status().dig_bans.is_empty()
    };
    assert_eq!([may_dig(&mut overworld, Some(0)), may_dig(&mut nether, None)], [false, false]);
    assert_eq!([may_dig(&mut overworld, Some(2 * DAY)), may_dig(&mut nether, None)], [true, true]);
    assert!(nether.set_stage(Some("calm")));
    assert_eq!([may_dig(&mut overworld, Some(2 * DAY)), may_dig(&mut nether, None)], [false, false]);
}
