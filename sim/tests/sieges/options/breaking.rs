//! Options that decide how fast a crowd digs, and how long unfinished work is remembered.

use hordeflow::contract::{BodyId, Ticks};
use serde_json::{Value, json};

use super::{compare, ticks_until};
use crate::harness::Siege;
use crate::horde::{ORIGIN, corridor, hunt, hut};

fn has_cracks(siege: &Siege) -> bool {
    !siege.game.cracks().is_empty()
}

fn blocked_corridor() -> Value {
    corridor(2, json!([["stone", 0, 64, 0, 0, 65, 0]]))
}

fn kill_the_digger_at_work(siege: &mut Siege) {
    ticks_until(siege, has_cracks);
    siege.run(20).game.kill_zombie(BodyId(0));
}

fn crowd_at_a_hut() -> Value {
    hunt(hut("deepslate", 3), ORIGIN, [-6.5, 64.0, 0.5], 8)
}

fn ticks_to_break_a_block(siege: &mut Siege) -> Ticks {
    ticks_until(siege, has_cracks);
    ticks_until(siege, |siege| siege.tally.broken > 0)
}

#[test]
fn cracks_outlast_the_last_blow_by_the_break_grace() {
    let [short, long] = compare(&blocked_corridor(), "breakGraceTicks", [10, 200], |siege| {
        kill_the_digger_at_work(siege);
        ticks_until(siege, |siege| !has_cracks(siege))
    });
    assert!(short.abs_diff(10) <= 5 && long.abs_diff(200) <= 5);
}

#[test]
fn an_abandoned_breach_is_forgotten_after_the_breach_grace() {
    let [short, long] = compare(&blocked_corridor(), "breachGraceTicks", [20, 200], |siege| {
        kill_the_digger_at_work(siege);
        ticks_until(siege, |siege| siege.game.engine().breaches().is_empty())
    });
    assert!(short.abs_diff(20) <= 10 && long.abs_diff(200) <= 10);
}

#[test]
fn a_crowd_digs_faster_if_each_breaker_adds_more() {
    let [slow, fast] =
        compare(&crowd_at_a_hut(), "breakConcentrationPerBreaker", [0, 2], ticks_to_break_a_block);
    assert!(slow > 2 * fast);
}

#[test]
fn the_concentration_cap_limits_how_fast_a_crowd_digs() {
    let mut scenario = crowd_at_a_hut();
    scenario["config"]["breakConcentrationPerBreaker"] = json!(2);
    let [slow, fast] = compare(&scenario, "breakConcentrationCap", [1, 10], ticks_to_break_a_block);
    assert!(slow > 2 * fast);
}
