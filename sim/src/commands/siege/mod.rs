//! `siege`: sets a horde on a player in a save of their own.

mod footing;
mod sword;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use fastrand::Rng;
use hordeflow::contract::Level;
use hordeflow::space::Vec3;

use super::playing;
use crate::save::{Save, SavedPlayer};
use crate::scenario::{
    Defender, Group, MAX_COORDINATE, MAX_TICKS, MAX_Y, MAX_ZOMBIES, MIN_Y, PlayerStart, Scenario,
};
pub(crate) use footing::Land;
use sword::Sword;

/// More zombies than this in one block would start out crammed.
const MAX_ZOMBIES_PER_BLOCK: usize = 4;
const NIGHTFALL_DAY_TIME: u64 = 13_000;

#[derive(clap::Args)]
pub struct Args {
    /// The folder of a save from Minecraft 1.18 on, or of one of its dimensions. It is only read
    save: PathBuf,
    /// Where the player's feet are, as F3 shows it. Without this, the position in the save is used
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, value_parser = feet)]
    at: Option<Vec3>,
    /// The player stands their ground and strikes back with this sword
    #[arg(long, value_name = "MATERIAL")]
    sword: Option<Sword>,
    /// How many zombies come
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u32).range(1..=i64::from(MAX_ZOMBIES)))]
    zombies: u32,
    /// About how far from the player they start. It should be more than the base reaches
    #[arg(long, value_name = "BLOCKS", default_value_t = 32, value_parser = value_parser!(i32).range(4..=80))]
    distance: i32,
    /// How long the siege lasts, at 20 ticks to a second
    #[arg(long, value_name = "N", default_value_t = 3600, value_parser = value_parser!(u64).range(..=MAX_TICKS))]
    ticks: u64,
    /// Another seed gives other starting places
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The zombies must find the player by their own senses. Without this they always know where the player is
    #[arg(long)]
    senses: bool,
    /// Begin at nightfall of this day, with its stage and any horde night. Without this it is midnight of day 1 throughout
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=100_000))]
    day: Option<u64>,
    #[command(flatten)]
    playing: playing::Args,
}

pub fn run(
    Args { save, at, sword, zombies, distance, ticks, seed, senses, day, playing }: Args,
) -> Result<()> {
    let (world, at) = match at {
        Some(at) => (save.clone(), at),
        None => saved_position(&save)?,
    };
    let mut land = Land::open(&world)?;
    land.check_room(at)?;
    let mut footings = land.footings_around(at.cell(), distance)?;
    ensure!(
        footings.len() * MAX_ZOMBIES_PER_BLOCK >= zombies as usize,
        "there is ground for {} zombies about {distance} blocks from the player; try another --distance",
        footings.len() * MAX_ZOMBIES_PER_BLOCK
    );
    Rng::with_seed(seed).shuffle(&mut footings);
    let hunting = if senses { None } else { Some(0) };
    let hunter = |&footing| Group { at: footing, spread: 0.15, look: Some(at), hunting, ..Group::default() };
    let name = save.canonicalize()?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let defender = Defender { fights: sword.map(Sword::fighting), ..Defender::default() };
    let scenario = Scenario {
        world: Some(world),
        players: vec![PlayerStart { at, defender, ..PlayerStart::default() }],
        zombies: footings.iter().cycle().take(zombies as usize).map(hunter).collect(),
        time: day.map(|day| (day - 1) * Level::DAY + NIGHTFALL_DAY_TIME),
        ticks,
        seed,
        ..Scenario::default()
    };
    playing.play(&scenario, &format!("The siege of {name}"), Some(&save))
}

/// Returns the folder of the dimension that the save's player is in, and the position of their feet.
fn saved_position(save: &Path) -> Result<(PathBuf, Vec3)> {
    let player = match SavedPlayer::find(save) {
        Ok(player) => player,
        Err(error) => {
            // If the folder is no save at all, that is the more useful error.
            Save::open(save)?;
            let request = format!(
                "give --at X,Y,Z, since the player's position cannot be taken from {}",
                save.display()
            );
            return Err(error).context(request);
        }
    };
    let Vec3 { x, y, z } = player.feet;
    eprintln!("The player stands at {x:.1}, {y:.1}, {z:.1}, where the game last saved them.");
    Ok((player.dimension_folder, player.feet))
}

/// Parses the position of a pair of feet. As in the game's commands, a whole x or z means the middle of that block.
pub(crate) fn feet(text: &str) -> Result<Vec3, String> {
    let parts: Vec<_> = text.split([',', ' ', '/']).filter(|part| !part.is_empty()).collect();
    let [x, y, z] = parts[..] else { return Err("it takes three numbers, such as -11,70,9".to_owned()) };
    let number = |part: &str, low: i32, high: i32| {
        let value = part.parse().ok().filter(|value| (f64::from(low)..=f64::from(high)).contains(value));
        value.ok_or_else(|| format!("`{part}` is not a number from {low} to {high}"))
    };
    let horizontal = |part: &str| -> Result<f64, String> {
        let to_middle = if part.contains('.') { 0.0 } else { 0.5 };
        Ok(number(part, -MAX_COORDINATE, MAX_COORDINATE)? + to_middle)
    };
    Ok(Vec3::new(horizontal(x)?, number(y, MIN_Y, MAX_Y + 1)?, horizontal(z)?))
}
