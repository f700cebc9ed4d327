//! Zombies that leave the horde, for the game's own goals or as records, and those that come back to it.

use crate::agent::Horde;
use crate::agent::hunter::Hunter;
use crate::agent::world::World;
use crate::config::Options;
use crate::contract::{Body, Observation, Orders, Prey};
use crate::offscreen::{Departure, Offscreen, OffscreenContext, Reminder};

/// Blocks within which the game's own goals give a zombie a target.
const FOLLOW_RANGE: f64 = 35.0;

/// Leaves a player who has just joined to the game's own goals. Those see all round and take the nearest
/// player, so only the zombies to which he is the nearest get them back.
pub fn leave_newcomers_to_game(seen: &Observation, world: &World, orders: &mut Orders) {
    let is_new = |prey: &Prey| world.ledger.has_grace(prey, &world.options);
    let players = || seen.prey.iter().filter(|prey| prey.is_player());
    if !players().any(is_new) {
        return;
    }
    for body in &seen.bodies {
        let distance = |prey: &Prey| (prey.at - body.at).length();
        let nearest = players().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if nearest.is_some_and(|prey| is_new(prey) && distance(prey) <= FOLLOW_RANGE) {
            orders.own_senses.push(body.id);
        }
    }
}

/// For a hunter of a player who has no player near.
pub fn departure(hunter: &Hunter, offscreen: &Offscreen, world: &World) -> Option<Departure> {
    let prey = hunter.hunted_player(&world.prey_list)?;
    (!offscreen.is_present(hunter.body.at, prey)).then_some(Departure { body: hunter.body, prey: prey.id })
}

/// Uploads those that are `leaving`, of all the `zombies`, and lets the records travel and return.
pub fn hand_over(
    leaving: Vec<Departure>,
    zombies: usize,
    offscreen: &mut Offscreen,
    world: &mut World,
    orders: &mut Orders,
) {
    let World { options, level, day, prey_list, mirror, pathfinding, elapsed, .. } = world;
    let around = OffscreenContext {
        options,
        level,
        day: *day,
        prey: &prey_list.prey,
        zombies,
        mirror,
        routes: &mut pathfinding.routes,
    };
    offscreen.step(around, *elapsed, leaving.into_iter(), &mut orders.handover);
}

/// Tells the zombies that have returned what their records knew.
pub fn remind_returned(horde: &mut Horde, offscreen: &mut Offscreen, options: &Options) {
    offscreen.remind(options, |id, reminder| {
        let hunter = horde.roster.get_mut(id)?;
        match reminder {
            Reminder::Position(prey) => hunter.mind.notice(&Body { provoked_by: Some(prey), ..hunter.body }),
            Reminder::Tracking(prey) => hunter.body.hunting = hunter.body.hunting.or(Some(prey)),
        }
        Some(hunter.body.at)
    });
}
