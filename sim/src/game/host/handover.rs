//! The host's side of a hand-over: zombies that leave the world, come back, or are loaded from a save.

use anyhow::Result;
use hordeflow::contract::{
    BodyId, Discard, HandoverOrders, Identity, Landing, Light, Observation, Packed, Prey, PreyId, Return,
    ReturnOutcome, RoleTag, Upload, UploadOutcome,
};
use hordeflow::space::Vec3;
use serde::{Deserialize, Serialize};

use crate::game::frame::Event;
use crate::game::health::ZOMBIE_HEALTH_POINTS;
use crate::game::mob::{HandoverTag, Mob};
use crate::game::scene::Scene;
use crate::game::zombie::Zombie;

/// The saved data that tells one zombie from another.
#[derive(Serialize, Deserialize)]
struct Form {
    id: BodyId,
    scale: f64,
    hunting: Option<PreyId>,
    mob: Mob,
    role: String,
}

/// A zombie as the save of its chunk holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedZombie {
    pub id: BodyId,
    pub at: Vec3,
    pub mob: Packed,
}

/// A zombie keeps its id, which therefore serves as its UUID.
pub fn identity(id: BodyId) -> Identity {
    Identity { high: 0, low: id.0.into() }
}

pub fn save(zombie: &Zombie) -> SavedZombie {
    SavedZombie { id: zombie.id, at: zombie.body.at, mob: pack(zombie) }
}

fn pack(zombie: &Zombie) -> Packed {
    let Zombie { id, scale, hunting, handover_tag, mob, .. } = *zombie;
    Packed {
        identity: identity(id),
        generation: handover_tag.generation,
        level: handover_tag.level,
        health: zombie.health.points / (ZOMBIE_HEALTH_POINTS * handover_tag.strength()),
        sunproof: mob.husk,
        helmet: mob.helmet > 0,
        form: serde_json::to_vec(&Form { id, scale, hunting, mob, role: zombie.role.clone() })
            .expect("a form is plain data"),
    }
}

pub fn hand_over(orders: &HandoverOrders, scene: &mut Scene, news: &mut Observation) -> Result<()> {
    for RoleTag { body, role } in &orders.roles {
        if let Some(zombie) = scene.entities.zombie_mut(*body) {
            zombie.role.clone_from(role);
        }
    }
    for order in &orders.discards {
        discard(scene, order);
    }
    for &order in &orders.uploads {
        let mob = upload(scene, order);
        news.handover.uploads.push(UploadOutcome { body: order.body, mob });
    }
    for order in &orders.returns {
        let landing = bring_back(scene, order)?;
        news.handover.returns.push(ReturnOutcome { identity: order.mob.identity, landing });
    }
    let world = &scene.terrain.world;
    for &at in orders.probes.iter().filter(|&&at| world.is_loaded(at)) {
        news.handover.light.push(Light {
            at,
            block: world.block_light(at),
            spawn_limit: 0,
            open_sky: world.sees_sky(at),
            rain: world.is_raining_at(&scene.level, at),
        });
    }
    for announcement in &orders.announcements {
        scene.events.push(Event::Announcement(announcement.kind));
    }
    Ok(())
}

/// Removes a zombie. A zombie that the game keeps is removed only if it is a stale copy.
fn discard(scene: &mut Scene, order: &Discard) {
    let Some(index) = scene.entities.index_of(order.body) else { return };
    if order.stale || !scene.entities.zombies[index].mob.is_kept() {
        scene.entities.zombies.remove(index);
        scene.events.push(Event::Discard { zombie: order.body });
    }
}

/// Puts an off-screen hunter into the world.
fn bring_back(scene: &mut Scene, Return { mob, at }: &Return) -> Result<Landing> {
    let landing = load(scene, mob, *at)?;
    if let Landing::Done(id) = landing {
        scene.events.push(Event::Return { zombie: id });
        if let Some(zombie) = scene.entities.zombie_mut(id) {
            zombie.mob.spare(scene.now);
        }
    }
    Ok(landing)
}

/// Takes a zombie out of the world, unless the game keeps it or a player is within `range`.
fn upload(scene: &mut Scene, Upload { body, range }: Upload) -> Option<Packed> {
    let index = scene.entities.index_of(body)?;
    let zombie = &scene.entities.zombies[index];
    if zombie.mob.is_kept() {
        return None;
    }
    let at = zombie.body.at;
    let is_near = |prey: Prey| (prey.at.x - at.x).abs() <= range && (prey.at.z - at.z).abs() <= range;
    if scene.entities.prey().filter(|prey| prey.is_player()).any(is_near) {
        return None;
    }
    scene.events.push(Event::Upload { zombie: body });
    Some(pack(&scene.entities.zombies.remove(index)))
}

/// Adds a packed zombie to the world. As in the game, it is refused while another zombie has its identity.
pub fn load(scene: &mut Scene, mob: &Packed, at: Vec3) -> Result<Landing> {
    let Ok(form) = serde_json::from_slice::<Form>(&mob.form) else { return Ok(Landing::Lost) };
    add(scene, form, mob, at)
}

/// Adds a new zombie to the world, with the next free id.
pub fn create(scene: &mut Scene, mob: Mob, role: &str, at: Vec3) -> Result<Landing> {
    let form =
        Form { id: BodyId(scene.entities.spawned), scale: 1.0, hunting: None, mob, role: role.to_owned() };
    add(scene, form, &Packed { health: 1.0, ..Packed::default() }, at)
}

fn add(scene: &mut Scene, form: Form, mob: &Packed, at: Vec3) -> Result<Landing> {
    let world = &mut scene.terrain.world;
    let entities = &mut scene.entities;
    let id = form.id;
    let Err(index) = entities.zombies.binary_search_by_key(&id, |zombie| zombie.id) else {
        return Ok(Landing::Missed);
    };
    world.load_around(at)?;
    let mut zombie = Zombie::new(id, form.scale);
    let body = zombie.body.aabb().moved(at);
    if !world.is_loaded(at.cell()) || !entities.obstacles.is_clear(world, body) {
        return Ok(Landing::Missed);
    }
    zombie.body.rest_at(at, world, &mut entities.obstacles);
    zombie.hunting = form.hunting;
    zombie.mob = form.mob;
    zombie.role = form.role;
    zombie.handover_tag = HandoverTag { generation: mob.generation, level: mob.level, shown: false };
    zombie.health.points = mob.health * ZOMBIE_HEALTH_POINTS * zombie.handover_tag.strength();
    entities.zombies.insert(index, zombie);
    entities.spawned = entities.spawned.max(id.0 + 1);
    Ok(Landing::Done(id))
}
