//! Handing zombies over to the game's own goals or to the off-screen simulation, and taking them back.

use crate::agent::Horde;
use crate::agent::hunter::Hunter;
use crate::agent::world::World;
use crate::config::Options;
use crate::contract::{Body, Observation, Orders, Prey};
use crate::night::Duty;
use crate::offscreen::{Departure, Offscreen, OffscreenContext, Reminder};

/// The game's own goals give a zombie a target within this distance.
const VANILLA_FOLLOW_RANGE_BLOCKS: f64 = 35.0;

/// Leaves a player who has just joined to the game's own goals. Those goals see in all directions and pick the
/// nearest player, so a zombie gets them back only if the newcomer is its nearest player.
pub fn leave_newcomers_to_game(seen: &Observation, world: &World, orders: &mut Orders) {
    let is_new = |prey: &Prey| world.ledger.has_grace(prey, &world.options);
    let players = || seen.prey.iter().filter(|prey| prey.is_player());
    if !players().any(is_new) {
        return;
    }
    for body in &seen.bodies {
        let distance = |prey: &Prey| (prey.at - body.at).length();
        let nearest = players().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let is_drawn_to_newcomer =
            nearest.is_some_and(|prey| is_new(prey) && distance(prey) <= VANILLA_FOLLOW_RANGE_BLOCKS);
        if is_drawn_to_newcomer {
            orders.own_senses.push(body.id);
        }
    }
}

/// Returns a request to go off screen if this zombie hunts a player and has no player near it. A horde night looks
/// after its own zombies.
pub fn departure(hunter: &Hunter, offscreen: &Offscreen, world: &World) -> Option<Departure> {
    let prey = hunter.hunted_player(&world.prey_list)?;
    if hunter.duty != Duty::None || offscreen.is_present(hunter.body.at, prey) {
        return None;
    }
    Some(Departure { body: hunter.body, prey: prey.id })
}

/// Takes the `leaving` hunters off screen, and lets the off-screen hunters travel and return.
pub fn hand_over(leaving: Vec<Departure>, offscreen: &mut Offscreen, world: &mut World, orders: &mut Orders) {
    let World { options, prey_list, mirror, pathfinding, elapsed, .. } = world;
    let context =
        OffscreenContext { options, prey: &prey_list.prey, mirror, routes: &mut pathfinding.routes };
    offscreen.step(context, *elapsed, leaving.into_iter(), &mut orders.handover);
}

/// Tells the zombies that have returned what they knew of their prey while they were off screen.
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
