//! `demo`: a siege that needs no files. It is an ordinary scenario, and the engine knows nothing of it.

mod castle;

use anyhow::Result;
use hordeflow::space::Cell;

use super::playing;
use crate::scenario::{Group, PlayerStart, Scenario};

const SIEGE_TICKS: u64 = 1200;
/// Where the packs gather, as x and z.
const CAMPS: [(i32, i32); 5] = [(40, -2), (-3, 40), (-39, 6), (-36, -34), (4, -40)];
const ZOMBIES_PER_PACK: i32 = 40;
const GOLDEN_ANGLE_RADIANS: f64 = 2.4;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    playing: playing::Args,
}

pub fn run(args: Args) -> Result<()> {
    args.playing.play(&scenario(), "The keep in the hills", None)
}

fn scenario() -> Scenario {
    let player = castle::LOOKOUT.foot();
    let hunter = |(x, z)| {
        let at = Cell::new(x, castle::ground(x, z) + 1, z).foot();
        Group { at, spread: 0.2, look: Some(player), hunting: Some(0), ..Group::default() }
    };
    // Each pack stands in a sunflower spiral, which fills a disc evenly.
    let column = |(x, z): (i32, i32), n: i32| {
        let radius = f64::from(n).sqrt();
        let (sin, cos) = (f64::from(n) * GOLDEN_ANGLE_RADIANS).sin_cos();
        (x + (radius * cos).round() as i32, z + (radius * sin).round() as i32)
    };
    let columns = CAMPS.into_iter().flat_map(|camp| (0..ZOMBIES_PER_PACK).map(move |n| column(camp, n)));
    Scenario {
        fill: castle::build(&CAMPS),
        players: vec![PlayerStart { at: player, ..PlayerStart::default() }],
        zombies: columns.map(hunter).collect(),
        ticks: SIEGE_TICKS,
        ..Scenario::default()
    }
}
