//! The headless game without the engine: its physics against the game's numbers, and its side of the contract.

mod blocks;
mod combat;
mod daylight;
mod defence;
mod despawning;
mod edits;
mod handover;
mod hazards;
mod movement;
mod orders;
mod player;
mod reports;
mod scenarios;
mod script;

use hordeflow::contract::{Act, Body, BodyId, Drive, Orders, Steer, Ticks};
use hordeflow::space::Vec3;
use hordeflow_sim::game::{Cause, Event};
use serde_json::{Value, json};

use crate::harness::Siege;

const ZOMBIE: BodyId = BodyId(0);

/// Begins a siege on stone with these fills. One zombie that never despawns is at `at`, and a player is 30 blocks south
/// of the origin.
fn lone(fill: Value, at: [f64; 3]) -> Siege {
    let players = json!([{"at": [0.5, 64, 30.5]}]);
    Siege::unplugged(
        json!({"ground": "stone", "fill": fill, "players": players, "zombies": [{"at": at, "look": [99, 64, at[2]], "persistent": true}]}),
    )
}

fn toward(x: f64, y: f64, z: f64) -> Drive {
    Drive { steer: Some(Steer { to: Vec3::new(x, y, z), speed: 1.0, stop_within: 0.0 }), ..Drive::default() }
}

fn east() -> Drive {
    toward(9999.0, 64.0, 0.5)
}

fn jumping() -> Drive {
    Drive { jump_below: Some(999.0), ..Drive::default() }
}

#[track_caller]
fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!((value - expected).abs() <= tolerance, "{value} is not within {tolerance} of {expected}");
}

impl Siege {
    fn order(&mut self, drive: Drive) -> &mut Self {
        self.game.give(Orders { drives: vec![drive], ..Orders::default() });
        self
    }

    fn act(&mut self, act: Act) -> &mut Self {
        self.game.give(Orders { acts: vec![(ZOMBIE, act)], ..Orders::default() });
        self
    }

    /// Orders the drive on every tick for this many ticks, and returns the zombie's position after each.
    fn hold(&mut self, drive: Drive, ticks: usize) -> Vec<Vec3> {
        (0..ticks).map(|_| self.order(drive).tick().body().at).collect()
    }

    /// Returns the first zombie as the host would report it to the engine.
    fn body(&self) -> Body {
        self.game.observation().bodies[0]
    }

    fn ticks_of(&self, wanted: impl Fn(&Event) -> bool) -> Vec<Ticks> {
        self.events.iter().filter(|(_, event)| wanted(event)).map(|&(tick, _)| tick).collect()
    }

    fn wounds(&self, wanted: Cause) -> Vec<(Ticks, f32)> {
        let wound = |&(tick, event): &(Ticks, Event)| match event {
            Event::Hurt { damage, cause, .. } if cause == wanted => Some((tick, damage)),
            _ => None,
        };
        self.events.iter().filter_map(wound).collect()
    }
}
