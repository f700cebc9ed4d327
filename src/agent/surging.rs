//! Tells the surge which horde is jammed, and sends hunters on the diversions that it plans.

use super::hunter::{Hunter, Replan};
use super::roster::Roster;
use super::world::World;
use crate::body::command::{Gait, Purpose};
use crate::crowd::surge::{Jam, Member, PARTY_SIZE, Surge};
use crate::field::goal::{self, Destination};
use crate::field::{Field, FieldId};

/// So many must be queueing before a plan is worth making.
const QUEUEING: usize = 4;
/// A plan is made for so many of the nearest.
const MOST_MEMBERS: usize = 1024;

pub fn run(surge: &mut Surge, roster: &mut Roster, world: &mut World) {
    if let Some((field, plan)) = surge.collect(world.pathfinding.job_timing, world.now) {
        for diversion in plan {
            let Some(place) =
                roster.place_of(diversion.hunter).filter(|&place| roster[place].field == Some(field))
            else {
                continue;
            };
            if let Some(flow) = world.pathfinding.fields.get(field).and_then(|field| field.flow.as_ref()) {
                roster[place].nav.divert(diversion, flow, world.now);
                roster.wake(place, Replan::Asked);
            }
        }
    }
    let is_horde = |field: &&Field| field.hunter_count() > PARTY_SIZE && world.options.surge_factor > 0.0;
    let hordes = world.pathfinding.fields.iter().filter(is_horde).map(|field| field.id);
    if let Some(field) = surge.take_turn(hordes, world.now)
        && let Some(jam) = jam(field, roster, world)
    {
        surge.begin(field, jam, &world.pathfinding.solvers, world.now);
    }
}

fn jam(id: FieldId, roster: &Roster, world: &mut World) -> Option<Jam> {
    let (field, terrain) = (world.pathfinding.fields.get(id)?, world.mirror.terrain());
    let (Destination::Prey(prey), flow) = (field.key.destination, field.flow.as_ref()?) else { return None };
    let prey = goal::grounded(terrain, world.prey_list.find(prey)?);
    let hunters = field.hunters.iter().filter_map(|&(body, _)| roster.get(body));
    let mut hunters: Vec<_> = hunters.filter(|hunter| hunter.nav.cost.is_some()).collect();
    let queueing = hunters.iter().filter(|hunter| hunter.command.gait == Gait::Queue).count();
    (queueing >= QUEUEING && hunters.len() > PARTY_SIZE).then_some(())?;
    hunters.sort_by_cached_key(|hunter| hunter.node().map(|node| flow.cost(node)));
    let (flow, members) = (flow.clone(), hunters.into_iter().filter_map(member).take(MOST_MEMBERS).collect());
    Some(Jam {
        graph: world.pathfinding.fields.graph_cache.snapshot(
            terrain,
            flow.projection,
            flow.solution.bounds(),
            world.now,
        ),
        flow,
        prey,
        members,
        breaches: world.construction.breaches.iter().map(|breach| breach.step.to).collect(),
        factor: world.options.surge_factor,
        breach_radius: world.options.breach_radius,
        most_breaches: world.options.breach_enabled.then_some(world.options.max_concurrent_breaches as usize),
    })
}

fn member(hunter: &Hunter) -> Option<Member> {
    let command = &hunter.command;
    let biting = matches!(command.purpose, Purpose::Bite | Purpose::Cling);
    let diversion = if biting { Vec::new() } else { hunter.nav.diversion().to_vec() };
    let free = hunter.intent?.point.is_none() && command.task.is_none() && hunter.body.on_ground;
    Some(Member {
        id: hunter.body.id,
        node: hunter.node()?,
        standing: !command.moving,
        biting,
        idle: free && !biting && diversion.is_empty(),
        diversion,
    })
}
