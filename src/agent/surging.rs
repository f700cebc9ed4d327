//! Tells the surge which horde is jammed or beaten off, and gives hunters the diversions and flanks that it plans.

use super::hunter::Hunter;
use super::roster::Roster;
use super::world::World;
use crate::body::command::Gait;
use crate::contract::PreyId;
use crate::crowd::surge::{
    AssaultPlan, AssaultRequest, Diversion, Jam, MIN_ATTACKERS, Member, PARTY_SIZE, Surge,
};
use crate::field::goal::{self, Destination};
use crate::field::{Field, FieldId};

/// A plan is worth making only if this many hunters are queueing.
const MIN_QUEUEING: usize = 4;
/// A plan is made for at most this many hunters, the nearest first.
const MAX_MEMBERS: usize = 1024;

/// Hands out the diversions of a finished plan, and begins the next plan if one is due.
pub fn run(surge: &mut Surge, roster: &mut Roster, world: &mut World) {
    if let Some((field, plan)) =
        surge.collect(&world.pathfinding.solvers, world.pathfinding.job_timing, world.now)
    {
        hand_out(plan.diversions, field, roster, world);
        if let Some((prey, assault)) = plan.assault {
            put_in_force(prey, assault, roster, world);
        }
    }
    let is_horde = |field: &Field| field.hunter_count() > PARTY_SIZE && world.options.surge_factor > 0.0;
    let fields =
        world.pathfinding.fields.iter().filter(|field| is_horde(field) || leads_assault(field, world));
    let Some(field) = surge.take_turn(fields.map(|field| field.id), world.now) else { return };
    let assault = assault_request(field, world);
    if let Some(jam) = jam(field, assault.is_some(), roster, world) {
        surge.begin(field, jam, assault, &world.pathfinding.solvers, world.now);
    }
}

/// Returns whether the field's prey is being assaulted, and no other field to that prey has more hunters.
fn leads_assault(field: &Field, world: &World) -> bool {
    let Destination::Prey(prey) = field.key.destination else { return false };
    if world.standoffs.assault_on(prey).is_none() || field.hunter_count() < MIN_ATTACKERS {
        return false;
    }
    let rivals = world.pathfinding.fields.iter().filter(|other| other.key.destination.is(prey));
    rivals.max_by_key(|other| other.hunter_count()).is_some_and(|largest| largest.id == field.id)
}

fn assault_request(id: FieldId, world: &World) -> Option<AssaultRequest> {
    let field = world.pathfinding.fields.get(id).filter(|field| leads_assault(field, world))?;
    let Destination::Prey(prey) = field.key.destination else { return None };
    Some(world.standoffs.assault_on(prey)?.request())
}

/// Puts an assault's new plan in force, and has its hunters decide again.
fn put_in_force(prey: PreyId, plan: AssaultPlan, roster: &mut Roster, world: &mut World) {
    for hunter in plan.hunters() {
        if let Some(index) = roster.index_of(hunter) {
            roster[index].nav.path = None;
            roster.wake(index);
        }
    }
    world.standoffs.adopt(prey, plan, world.now);
}

/// Gives each diversion to its hunter, unless that hunter has left the field meanwhile.
fn hand_out(plan: Vec<Diversion>, field: FieldId, roster: &mut Roster, world: &World) {
    let Some(flow) = world.pathfinding.fields.get(field).and_then(|field| field.flow.as_ref()) else {
        return;
    };
    for diversion in plan {
        if let Some(index) = roster.index_of(diversion.hunter)
            && roster[index].field == Some(field)
        {
            roster[index].nav.divert(diversion, flow, world.now);
            roster.wake(index);
        }
    }
}

/// Describes the hunters of a field for the planner, if they make an assault or enough of them are queueing.
fn jam(id: FieldId, is_assault: bool, roster: &Roster, world: &mut World) -> Option<Jam> {
    let field = world.pathfinding.fields.get(id)?;
    let flow = field.flow.as_ref()?;
    let Destination::Prey(prey) = field.key.destination else { return None };
    let terrain = world.mirror.terrain();
    let prey = goal::grounded(terrain, world.prey_list.find(prey)?);
    let hunters = field.hunters.iter().filter_map(|&(body, _)| roster.get(body));
    let mut hunters: Vec<_> = hunters.filter(|hunter| hunter.nav.cost.is_some()).collect();
    let queueing = hunters.iter().filter(|hunter| hunter.command.gait == Gait::Queue).count();
    let is_jammed = queueing >= MIN_QUEUEING && hunters.len() > PARTY_SIZE;
    if !is_jammed && !is_assault {
        return None;
    }
    hunters.sort_by_cached_key(|hunter| hunter.node().map(|node| flow.cost(node)));
    let members = hunters.into_iter().filter_map(member).take(MAX_MEMBERS).collect();
    let flow = flow.clone();
    let bounds = flow.solution.bounds();
    Some(Jam {
        graph: world.pathfinding.fields.graph_cache.snapshot(terrain, flow.projection, bounds, world.now),
        flow,
        prey,
        now: world.now,
        members,
        breaches: world.construction.breaches.iter().map(|breach| breach.step.to).collect(),
        factor: world.options.surge_factor,
        breach_radius: world.options.breach_radius,
        most_breaches: world.options.breach_enabled.then_some(world.options.max_concurrent_breaches as usize),
    })
}

fn member(hunter: &Hunter) -> Option<Member> {
    let command = &hunter.command;
    let biting = command.is_attacking();
    let diversion = if biting { Vec::new() } else { hunter.nav.diversion().to_vec() };
    let is_free = hunter.intent?.point.is_none() && command.task.is_none() && hunter.body.on_ground;
    Some(Member {
        id: hunter.body.id,
        node: hunter.node()?,
        standing: !command.moving,
        biting,
        working: command.work().is_some(),
        idle: is_free && !biting && diversion.is_empty(),
        diversion,
    })
}
