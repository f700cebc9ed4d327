//! Compares a player's trajectories with those of prismarine-physics.

use hordeflow::space::{Cell, CellBox, Vec3};
use serde::Deserialize;
use serde_json::json;

use crate::game::collision::Obstacles;
use crate::game::player::Player;
use crate::game::world::SimWorld;
use crate::scenario::Scenario;

/// Small differences are expected, because the library uses doubles where the game uses floats.
const TOLERANCE_BLOCKS: f64 = 1e-4;

/// The cases in which the library differs from the game. The tests in `tests/sieges/game` pin what the game
/// does.
const DIFFERENCES: [(&str, &str); 5] = [
    ("jump on honey", "it jumps with 0.4 of the power, where the block's jump factor is 0.5"),
    (
        "walk on slime",
        "it lacks `SlimeBlock.stepOn`, which slows a walker, and bounces a body that only rests",
    ),
    ("bounce on slime", "since 26.2 the rebound allows for the share of the tick that the fall took"),
    ("climb scaffolding", "it takes scaffolding for solid from below too"),
    ("bob at the surface", "it looks for water 0.4 above the feet, and in whole cells"),
];

#[derive(Deserialize)]
struct Trajectory {
    name: String,
    fill: Vec<(String, i32, i32, i32, i32, i32, i32)>,
    y: f64,
    /// The direction of the walk, in radians south of east.
    angle: f64,
    ticks: Vec<Sample>,
}

#[derive(Deserialize)]
struct Sample {
    forward: bool,
    jump: bool,
    sneak: bool,
    at: Vec3,
}

/// Returns the greatest distance between our player and the library's.
fn error(trajectory: &Trajectory) -> f64 {
    let mut world = SimWorld::new(None);
    let mut obstacles = Obstacles::default();
    for (block, x, y, z, x2, y2, z2) in &trajectory.fill {
        let state = world.blocks.parse(block).unwrap();
        world.fill(CellBox::spanning(Cell::new(*x, *y, *z), Cell::new(*x2, *y2, *z2)), state).unwrap();
    }
    let scenario = Scenario::from_json(&json!({"players": [{"at": [0.5, trajectory.y, 0.5]}]})).unwrap();
    let mut player = Player::new(&scenario.players[0]);
    let heading = Vec3::new(trajectory.angle.cos(), 0.0, trajectory.angle.sin());
    let mut worst: f64 = 0.0;
    for sample in &trajectory.ticks {
        player.sneak(sample.sneak);
        player.body.update_fluids(&world);
        let input = player.keys(if sample.forward { heading } else { Vec3::ZERO }, sample.jump);
        player.advance(input, &world, &mut obstacles);
        worst = worst.max((player.body.at - sample.at).length());
    }
    worst
}

#[test]
#[ignore = "needs prismarine-physics"]
fn a_player_moves_as_in_prismarine_physics_but_for_the_known_differences() {
    let trajectories: Vec<Trajectory> = super::read("TRAJECTORIES", "trajectories.json");
    assert!(trajectories.len() > 4 * DIFFERENCES.len());
    let errors: Vec<_> =
        trajectories.iter().map(|trajectory| (&*trajectory.name, error(trajectory))).collect();
    let differing: Vec<_> =
        errors.iter().filter(|(_, error)| *error > TOLERANCE_BLOCKS).map(|(name, _)| *name).collect();
    assert_eq!(differing, DIFFERENCES.map(|(name, _)| name), "{errors:#?}");
}
