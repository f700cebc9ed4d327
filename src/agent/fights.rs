//! What the horde learns from blows and deaths: the noise of a fight, its score, and the places to avoid.

use super::hunter::Hunter;
use super::world::World;
use crate::config::{FlowMode, Options};
use crate::contract::{Observation, PreyId};
use crate::field::goal::node_at;
use crate::mind::{Blackboard, DangerMap, MELEE_RANGE_BLOCKS, is_face_to_face, noise_of_blow};
use crate::space::Vec3;

/// Notes that prey has hurt a zombie that is at `victim`.
pub fn note_blow(attacker: PreyId, victim: Vec3, blackboard: &mut Blackboard, world: &mut World) {
    let Some(player) = world.prey_list.find(attacker).filter(|prey| prey.is_player()) else { return };
    blackboard.hear(&noise_of_blow(player, victim, &world.options), Some(player.id), world.now);
    if makes_assaults(&world.options) {
        world.standoffs.note_blow(player, world.now);
    }
}

/// Notes that a hunter has died. The host does not say who killed it, so a death beside its prey is taken for a fight.
pub fn note_death(hunter: &Hunter, blackboard: &mut Blackboard, world: &mut World) {
    let at = hunter.body.at;
    if let Some(player) = hunter.hunted_player(&world.prey_list)
        && (player.at - at).length() <= MELEE_RANGE_BLOCKS
    {
        blackboard.hear(&noise_of_blow(player, at, &world.options), Some(player.id), world.now);
    }

    // A hunter that fell or was thrown to its death went wrong where it last stood.
    let node = hunter.position.anchor.unwrap_or_else(|| node_at(at));
    let prey = hunter.prey().and_then(|id| world.prey_list.find(id));
    // A death in a fight counts against the horde's approach to that player, and any other against the place.
    match prey.filter(|prey| is_face_to_face(node, prey, world.mirror.terrain())) {
        Some(prey) if prey.is_player() && makes_assaults(&world.options) => {
            world.standoffs.note_death(prey, world.now);
        }
        Some(_) => {}
        None => DangerMap::note_death(node, &mut world.mirror, &world.options),
    }
}

/// Counts the bites of this tick, and escalates where the horde is losing.
pub fn review(seen: &Observation, world: &mut World) {
    let World { options, now, elapsed, prey_list, standoffs, .. } = world;
    standoffs.review(&prey_list.prey, &seen.bodies, options.surge_factor, *elapsed, *now);
}

fn makes_assaults(options: &Options) -> bool {
    options.flow_mode == FlowMode::Volume && options.surge_factor > 0.0
}
