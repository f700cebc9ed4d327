//! An activation: the zombie's mind says what it is after, and it takes the field that leads there.

use super::hunter::{Hunter, Replan};
use super::lod::{self, Lod};
use super::motion::Motion;
use super::world::World;
use crate::action::task;
use crate::body::foothold::FootholdState;
use crate::config::{FlowMode, Options};
use crate::contract::{Body, Prey, Ticks};
use crate::field::goal::{Destination, node_at};
use crate::field::profile::{ADULT, AllowedEdits, Profile};
use crate::field::stance::Pricer;
use crate::field::wide;
use crate::field::{Field, FieldAnswer, FieldKey};
use crate::mind::{Blackboard, Intent, NavStatus, Senses};
use crate::nav::navigator::StragglerStage;
use crate::nav::route::grid;
use crate::offscreen::Offscreen;
use crate::space::{Cell, CellBox, Vec3};
use crate::terrain::Terrain;

/// Activations between requests for the terrain around a hunter that its field may not cover.
const LOOK_EVERY: Ticks = 8;
/// Ticks for which a field's last blow counts as progress for all who hunt by it.
const FRESH_WORK: Ticks = 40;

/// Activates an awake zombie if it is its turn, and finds where it stands.
pub fn think(
    hunter: &mut Hunter,
    world: &mut World,
    blackboard: &mut Blackboard,
    offscreen: &Offscreen,
    adult: &Profile,
) {
    let lost_prey = hunter.prey().is_some_and(|id| world.prey_list.find(id).is_none());
    let startled = hunter.intent.is_none() && hunter.body.provoked_by.is_some();
    hunter.schedule.active = world.now >= hunter.schedule.next || lost_prey || startled;
    if hunter.schedule.active {
        activate(hunter, world, blackboard, offscreen);
    }
    if hunter.intent.is_none() {
        return;
    }
    hunter.place.waited = hunter.place.waited.saturating_add(hunter.lived);
    if hunter.place.stands(&hunter.body, hunter.schedule.active) {
        return;
    }
    let field = hunter.field.and_then(|id| world.pathfinding.fields.get(id));
    let pricer = Pricer { terrain: world.mirror.terrain(), profile: &on_field(adult, &hunter.body, field) };
    if hunter.place.update(pricer, &world.pathfinding.grounds, &hunter.body, &hunter.command) {
        hunter.replan = Some(Replan::NewNode);
    }
}

/// The prices for a body that hunts by this field.
pub(super) fn on_field(adult: &Profile, body: &Body, field: Option<&Field>) -> Profile {
    let profile = adult.fitted_to(body);
    field
        .and_then(|field| field.flow.as_ref())
        .map_or(profile, |flow| profile.in_water_as(&flow.projection.profile))
}

fn activate(hunter: &mut Hunter, world: &mut World, blackboard: &mut Blackboard, offscreen: &Offscreen) {
    let World { options, now, day, daylight, level, prey_list, mirror, .. } = world;
    let (options, now, at, inbound) = (&*options, *now, hunter.body.at, offscreen.is_inbound(hunter.body.id));
    let square = |to: Vec3| (to - at).dot(to - at);
    let player_distance = prey_list.players.iter().copied().map(square).fold(f64::MAX, f64::min).sqrt();
    let distance =
        hunter.intent.map_or(player_distance, |intent| player_distance.min(square(intent.goal).sqrt()));
    let held = || hunter.hunted_player(prey_list).is_some() && offscreen.holds(hunter.body.id, options);
    hunter.schedule.lod = match hunter.schedule.lod.at(distance, options) {
        // With no player in the dimension, a chunk is being kept loaded for a reason.
        _ if prey_list.players.is_empty() => Lod::Low,
        Lod::Beyond if inbound || held() => Lod::Low,
        lod => lod,
    };
    let strain = lod::strain(level.tick_millis);
    let mut interval = hunter.schedule.lod.interval(options) * strain;
    hunter.moves.cling_rest = (hunter.moves.cling_rest - 1).max(0);
    hunter.moves.leap.count_activation(options);

    let (field, routed) =
        (hunter.field.and_then(|id| world.pathfinding.fields.get(id)), hunter.nav.cost.is_some());
    let status = NavStatus {
        far: hunter.schedule.lod == Lod::Beyond,
        player_distance,
        interval,
        routed,
        no_way: !routed
            && field.is_some_and(|field| {
                matches!(field.guidance(hunter.body.id, node_at(at)), FieldAnswer::NoWay)
            }),
        working: hunter.command.work().is_some(),
        role: hunter.role.index,
    };
    let mut senses = Senses {
        options,
        now,
        day: *day,
        night: !*daylight,
        weather: level.weather,
        prey: &prey_list.prey,
        blackboard,
        mirror,
    };
    let intent = hunter.mind.think(&hunter.body, &status, &mut senses);
    let intent = if inbound { intent } else { unless_released(hunter, intent, options) };
    let intent = world
        .construction
        .requests
        .near(at)
        .filter(|_| hunter.role.abilities.digs)
        .map(|block| answer_request(block, intent))
        .or(intent);
    if intent.is_none() && player_distance > options.target_detect_radius {
        interval = interval.max((options.tick_buckets * options.lod_idle_tick_divisor) as Ticks * strain);
    }
    // Each zombie keeps to its own bucket, so that the work is spread evenly.
    hunter.schedule.next = now + interval - (now.0 + Ticks::from(hunter.body.id.0)) % interval;
    adopt(hunter, intent);
    if let Some(intent) = intent {
        take_field(hunter, intent, world);
        keep_up(hunter, intent, interval, world);
    }
}

fn adopt(hunter: &mut Hunter, intent: Option<Intent>) {
    let old = std::mem::replace(&mut hunter.intent, intent);
    if intent.map(|intent| intent.destination) != old.map(|old| old.destination) {
        (hunter.nav, hunter.progress) = Default::default();
        hunter.replan = Some(Replan::NewGoal);
        if let Motion::Escaping(..) = hunter.moves.motion {
            hunter.moves.motion = Motion::Grounded;
        }
    }
    if intent.is_none() {
        (hunter.field, hunter.moves.debt) = (None, None);
        hunter.place = FootholdState { foothold: None, anchor: None, ..hunter.place };
        if let Motion::Clinging(_) = hunter.moves.motion {
            hunter.moves.motion = Motion::Grounded;
        }
    }
}

fn take_field(hunter: &mut Hunter, intent: Intent, world: &mut World) {
    let (prey, fields) = (intent.prey.and_then(|id| world.prey_list.find(id)), &mut world.pathfinding.fields);
    let key = field_key(hunter, intent, prey, world.mirror.terrain(), &world.options);
    if hunter.field.and_then(|id| fields.get(id)).map(|field| field.key) != key {
        hunter.field =
            key.and_then(|key| fields.find(key, intent.goal, prey.is_some_and(Prey::is_player), world.now));
        hunter.replan = Some(Replan::NewGoal);
    }
}

/// Keeps alive what the hunt rests on: the mind's interest, the terrain, and the works under its feet.
fn keep_up(hunter: &mut Hunter, intent: Intent, interval: Ticks, world: &mut World) {
    let (now, at, cost) = (world.now, hunter.body.at, hunter.nav.cost);
    let field = hunter.field.and_then(|id| world.pathfinding.fields.get(id));
    let helped = cost.is_some() && field.is_some_and(|field| now < field.worked + FRESH_WORK);
    hunter.progress.note_goal(intent.goal);
    if helped || (intent.point.is_none() && hunter.progress.is_getting_on(&hunter.command)) {
        hunter.mind.note_progress(now);
    }
    if cost.is_none() || (now.0 / interval).is_multiple_of(LOOK_EVERY) {
        world.mirror.need(CellBox::around(at.cell(), 8, 8));
    }
    if let Some(node) = hunter.node() {
        let floor = wide::square(node.below(1));
        floor[..if hunter.body.is_wide() { 4 } else { 1 }]
            .iter()
            .for_each(|&cell| world.ledger.mark_used(cell, now));
        task::renew(&mut world.mirror, node);
    }
}

/// A straggler that gets nowhere is left to the game until the grid covers it again.
fn unless_released(hunter: &mut Hunter, intent: Option<Intent>, options: &Options) -> Option<Intent> {
    let lost = hunter.field.is_some()
        && hunter.nav.cost.is_none()
        && matches!(hunter.nav.straggler.stage, Some((StragglerStage::OwnWay, _)));
    let spent = lost && (1..=hunter.progress.stalled).contains(&(options.straggler_release_ticks as u32));
    let given_up = hunter.released.or(hunter.intent.filter(|_| spent).map(|intent| intent.destination));
    hunter.released = given_up.filter(|&destination| {
        let far = |intent: Intent| !grid(intent.goal, options).contains(node_at(hunter.body.at));
        intent.is_some_and(|intent| intent.destination == destination && far(intent))
    });
    intent.filter(|_| hunter.released.is_none())
}

/// A zombie near a requested breach goes to it, and still bites its prey if it can.
fn answer_request(block: Cell, intent: Option<Intent>) -> Intent {
    let prey = intent.and_then(|intent| intent.prey);
    Intent { destination: Destination::Spot(block), goal: block.foot(), prey, edits: false, point: None }
}

/// Which field a hunter needs. The plane leads only to players.
fn field_key(
    hunter: &Hunter,
    intent: Intent,
    prey: Option<&Prey>,
    terrain: &Terrain,
    options: &Options,
) -> Option<FieldKey> {
    // Nobody builds a causeway after a boat.
    let afloat = |prey: &Prey| {
        prey.mounted && [0, 1].iter().any(|&y| terrain.block(prey.at.cell().below(y)).is_water())
    };
    match options.flow_mode {
        _ if intent.point == Some(intent.goal) => None,
        FlowMode::Volume => Some(FieldKey {
            destination: intent.destination,
            wide: hunter.body.is_wide(),
            stature: if hunter.nav.own_size || hunter.body.is_wide() {
                (hunter.body.height.ceil() as i32).clamp(1, 4)
            } else {
                ADULT
            },
            edits: hunter.role.edits(intent.edits && !prey.is_some_and(afloat)),
        }),
        FlowMode::Plane => (matches!(intent.destination, Destination::Prey(_))
            && prey.is_some_and(Prey::is_player))
        .then_some(FieldKey {
            destination: Destination::Players,
            stature: ADULT,
            wide: false,
            edits: AllowedEdits::ALL,
        }),
    }
}
