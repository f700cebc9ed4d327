//! The host's side of a horde night. The simulated game has no data packs, and its players neither hear nor sleep.

use anyhow::Result;
use hordeflow::contract::{Cue, Landing, NightOrders, Observation, Spawn, SpawnOutcome};

use super::handover;
use crate::game::frame::Event;
use crate::game::mob::Mob;
use crate::game::scene::Scene;

pub fn carry_out(orders: &NightOrders, scene: &mut Scene, news: &mut Observation) -> Result<()> {
    for cue in &orders.cues {
        if let Cue::Wave { number, .. } = *cue {
            scene.events.push(Event::Wave { number });
        }
    }
    for order in &orders.spawns {
        let landing = spawn(order, scene)?;
        news.handover.spawns.push(SpawnOutcome { ticket: order.ticket, landing });
    }
    Ok(())
}

fn spawn(order: &Spawn, scene: &mut Scene) -> Result<Landing> {
    if !is_hunter(&order.kind) {
        return Ok(Landing::Lost);
    }
    let mut mob = Mob { husk: order.kind == "minecraft:husk", raider: true, ..Mob::default() };
    mob.spare(scene.now);
    let landing = handover::create(scene, mob, &order.role, order.at)?;
    if let Landing::Done(zombie) = landing {
        // Readers of a trace take a return as the moment at which any zombie appears.
        scene.events.extend([Event::Spawn { zombie }, Event::Return { zombie }]);
    }
    Ok(landing)
}

/// Returns true if a kind of mob is in the tag `hordeflow:hunters`. Another mod's mob is assumed to be a
/// zombie that a data pack has added to the tag.
pub fn is_hunter(kind: &str) -> bool {
    kind.strip_prefix("minecraft:").is_none_or(|name| ["zombie", "husk", "zombie_villager"].contains(&name))
}
