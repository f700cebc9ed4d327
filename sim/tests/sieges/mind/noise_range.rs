//! How far noises carry: a roof keeps the weather from damping them, and a groan draws other zombies.

use super::*;

/// A noise at the origin that carries 36 blocks, a zombie 30 blocks away, and one block in the air at this x and y.
fn is_heard_in_rain([x, y]: [i32; 2], tick: u32) -> bool {
    let mut siege = Siege::new(meadow(json!({
        "weather": "rain", "fill": [["stone", x, y, 0, x, y, 0]], "zombies": [{"at": [-29.5, 64, 0.5]}],
        "events": [{"tick": tick, "noise": {"at": [0.5, 64, 0.5], "radius": 36}}], "ticks": 100})));
    siege.until(|siege| state(siege, 0).starts_with("investigate")).is_some()
}

#[test]
fn the_weather_damps_no_noise_under_a_roof_however_high() {
    for (roof, tick) in [(66, 30), (66, 31), (66, 32), (66, 33), (66, 34), (140, 30)] {
        assert!(is_heard_in_rain([0, roof], tick), "{roof} {tick}");
    }
    assert!(!is_heard_in_rain([1, 66], 30));
}

#[test]
fn the_engine_says_how_much_the_weather_damps_a_noise_at_a_position() {
    for (weather, factor) in [("clear", 1.0), ("rain", 0.7), ("thunder", 0.5)] {
        let mut siege =
            Siege::new(meadow(json!({"weather": weather, "fill": [["stone", -10, 67, 0, -10, 67, 0]]})));
        let ask = |siege: &mut Siege| {
            [(20.5, 64.0), (-9.5, 64.0), (20.5, 3e7)]
                .map(|(x, y)| siege.game.engine_mut().noise_factor(Vec3::new(x, y, 0.5)))
        };
        assert_eq!(ask(&mut siege)[0].is_some(), weather == "clear");
        assert_eq!(ask(siege.run(4)), [factor, 1.0, factor].map(Some), "{weather}");
    }
}

#[test]
fn the_groan_of_a_zombie_that_sees_prey_draws_strangers_in_earshot() {
    // The first zombie sees the player. The others face away, and all are too far apart to form a group.
    let drawn = |keys: Value| {
        let mut scenario = meadow(keys);
        scenario["players"] = json!([{"at": [0.5, 64, 0.5]}]);
        scenario["zombies"] = json!([
            {"at": [-8.5, 64, 0.5], "look": [0.5, 64, 0.5]},
            {"at": [-8.5, 64, 14.5], "look": [-8.5, 64, 60]},
            {"at": [-8.5, 64, -19.5], "look": [-8.5, 64, -60]}]);
        let mut siege = Siege::new(scenario);
        siege.run(400);
        [1, 2].map(|id| distance(&siege, id, ORIGIN) < 8.0)
    };
    assert_eq!(drawn(json!({})), [true, false]);
    assert_eq!(drawn(json!({"weather": "rain"})), [false, false]);
    assert_eq!(drawn(json!({"config": {"soundGroanRadius": 0}})), [false, false]);
}
