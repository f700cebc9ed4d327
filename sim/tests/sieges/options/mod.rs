//! The effect of single options. Each test plays one scenario with two values of an option, and checks that the
//! difference is the one that the option's help promises.

mod breaking;
mod climbing;
mod coverage;
mod crowd;
mod horde_night;
mod leaping;
mod pathing;
mod sound;
mod swimming;
mod targeting;
mod thinking_rate;

use std::fmt::Debug;

use hordeflow::contract::Ticks;
use serde_json::Value;

use crate::harness::Siege;
use crate::horde::with;

/// Begins the scenario once with each value of the option, and returns what `measure` makes of the two sieges.
fn compare<T: Debug>(
    scenario: &Value,
    option: &str,
    values: [impl Into<Value>; 2],
    mut measure: impl FnMut(&mut Siege) -> T,
) -> [T; 2] {
    values.map(|value| {
        let value = value.into();
        let mut siege = Siege::new(with(scenario.clone(), &format!("config/{option}"), value.clone()));
        let result = measure(&mut siege);
        println!("{option} = {value} gives {result:?}");
        result
    })
}

fn is_bitten(siege: &mut Siege) -> bool {
    siege.until_bitten().is_some()
}

/// Plays until `done` holds, which it must before the scenario ends, and returns how long that took.
fn ticks_until(siege: &mut Siege, done: impl FnMut(&Siege) -> bool) -> Ticks {
    let start = siege.now();
    siege.until(done).expect("it happens before the scenario ends") - start
}

/// Plays until zombie 0 has jumped, and returns how far it rises before it begins to fall.
fn height_of_first_jump(siege: &mut Siege) -> f64 {
    let ground = siege.zombie(0).at.y;
    siege.until(|siege| siege.zombie(0).at.y > ground).expect("the zombie jumps");
    let mut peak = ground;
    while siege.zombie(0).at.y > peak {
        peak = siege.zombie(0).at.y;
        siege.tick();
    }
    peak - ground
}
