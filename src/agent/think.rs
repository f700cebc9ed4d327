//! An activation: the zombie's mind says what it is after, and it takes the field that leads there.

use super::hunter::Hunter;
use super::lod::{self, Lod};
use super::motion::Motion;
use super::progress::Progress;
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
use crate::mind::{Blackboard, Intent, NavStatus, Senses, heading_for, walking_to};
use crate::nav::{NavState, grid};
use crate::night::Duty;
use crate::offscreen::Offscreen;
use crate::space::{Cell, CellBox};
use crate::terrain::Terrain;

/// A hunter asks for the terrain around it, which its field may not cover, once in this many activations.
const TERRAIN_REQUEST_ACTIVATIONS: Ticks = 8;
/// For this many ticks, one hunter's digging or building counts as progress for all who share its field.
const SHARED_PROGRESS_TICKS: Ticks = 40;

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
    hunter.position.waited = hunter.position.waited.saturating_add(hunter.lived);
    if hunter.position.stands(&hunter.body, hunter.schedule.active) {
        return;
    }
    let field = hunter.field.and_then(|id| world.pathfinding.fields.get(id));
    let pricer = Pricer { terrain: world.mirror.terrain(), profile: &on_field(adult, &hunter.body, field) };
    let entered_node =
        hunter.position.update(pricer, &world.pathfinding.grounds, &hunter.body, &hunter.command);
    hunter.must_decide |= entered_node;
}

/// Returns the prices for a body that hunts by this field.
pub(super) fn on_field(adult: &Profile, body: &Body, field: Option<&Field>) -> Profile {
    let profile = adult.fitted_to(body);
    field
        .and_then(|field| field.flow.as_ref())
        .map_or(profile, |flow| profile.in_water_as(&flow.projection.profile))
}

fn activate(hunter: &mut Hunter, world: &mut World, blackboard: &mut Blackboard, offscreen: &Offscreen) {
    let now = world.now;
    let at = hunter.body.at;
    let players = world.prey_list.players.iter();
    let player_distance = players.map(|&to| (to - at).dot(to - at)).fold(f64::MAX, f64::min).sqrt();
    let is_inbound = hunter.duty != Duty::None || offscreen.is_inbound(hunter.body.id);
    hunter.schedule.lod = level_of_detail(hunter, player_distance, is_inbound, world, offscreen);
    let strain = lod::strain(world.level.tick_millis);
    let mut interval = hunter.schedule.lod.interval(&world.options) * strain;
    hunter.moves.cling_rest = (hunter.moves.cling_rest - 1).max(0);
    hunter.moves.leap.count_activation(&world.options);

    let status = nav_status(hunter, player_distance, interval, world);
    let mut intent = match hunter.duty {
        Duty::None | Duty::Attack(_) => ask_mind(hunter, &status, world, blackboard),
        Duty::Withdraw(start) => Some(heading_for(start.foot())),
        Duty::WalkOff(point) => Some(walking_to(point.foot())),
    };
    let options = &world.options;
    if !is_inbound {
        intent = unless_released(hunter, intent, options);
    }
    if hunter.role.abilities.digs
        && let Some(block) = world.construction.requests.near(at)
    {
        intent = Some(answer_request(block, intent));
    }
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

/// Returns the level of detail for the distance to the nearest player, or to the hunter's goal if that is nearer.
fn level_of_detail(
    hunter: &Hunter,
    player_distance: f64,
    is_inbound: bool,
    world: &World,
    offscreen: &Offscreen,
) -> Lod {
    if world.prey_list.players.is_empty() {
        // With no player in the dimension, a chunk is being kept loaded for a reason.
        return Lod::Low;
    }
    let goal_distance = hunter.intent.map_or(f64::INFINITY, |intent| (intent.goal - hunter.body.at).length());
    let lod = hunter.schedule.lod.at(player_distance.min(goal_distance), &world.options);
    let is_held = || {
        hunter.hunted_player(&world.prey_list).is_some() && offscreen.holds(hunter.body.id, &world.options)
    };
    if lod == Lod::Beyond && (is_inbound || is_held()) { Lod::Low } else { lod }
}

fn nav_status(hunter: &Hunter, player_distance: f64, interval: Ticks, world: &World) -> NavStatus {
    let field = hunter.field.and_then(|id| world.pathfinding.fields.get(id));
    let path_cost = hunter.nav.cost;
    let has_no_path =
        |field: &Field| matches!(field.guidance(hunter.body.id, node_at(hunter.body.at)), FieldAnswer::NoWay);
    NavStatus {
        far: hunter.schedule.lod == Lod::Beyond,
        player_distance,
        interval,
        path_cost,
        speed: hunter.role.abilities.steering(world.options.nav_speed),
        no_way: path_cost.is_none() && field.is_some_and(has_no_path),
        working: hunter.command.work().is_some(),
        role: hunter.role.index,
    }
}

fn ask_mind(
    hunter: &mut Hunter,
    status: &NavStatus,
    world: &mut World,
    blackboard: &mut Blackboard,
) -> Option<Intent> {
    let mut senses = Senses {
        options: &world.options,
        now: world.now,
        day: world.day,
        night: !world.daylight,
        weather: world.level.weather,
        prey: &world.prey_list.prey,
        blackboard,
        mirror: &mut world.mirror,
    };
    hunter.mind.think(&hunter.body, status, &mut senses)
}

/// Takes a new intent, and forgets whatever belonged to the old one.
fn adopt(hunter: &mut Hunter, intent: Option<Intent>) {
    let old = std::mem::replace(&mut hunter.intent, intent);
    if intent.map(|intent| intent.destination) != old.map(|old| old.destination) {
        hunter.nav = NavState::default();
        hunter.progress = Progress::default();
        hunter.must_decide = true;
        if let Motion::Escaping(_) = hunter.moves.motion {
            hunter.moves.motion = Motion::Grounded;
        }
    }
    if intent.is_none() {
        hunter.field = None;
        hunter.moves.debt = None;
        hunter.position = FootholdState { foothold: None, anchor: None, ..hunter.position };
        if let Motion::Clinging(_) = hunter.moves.motion {
            hunter.moves.motion = Motion::Grounded;
        }
    }
}

fn take_field(hunter: &mut Hunter, intent: Intent, world: &mut World) {
    let prey = intent.prey.and_then(|id| world.prey_list.find(id));
    let fields = &mut world.pathfinding.fields;
    let key = field_key(hunter, intent, prey, world.mirror.terrain(), &world.options);
    if hunter.field.and_then(|id| fields.get(id)).map(|field| field.key) != key {
        hunter.field =
            key.and_then(|key| fields.find(key, intent.goal, prey.is_some_and(Prey::is_player), world.now));
        hunter.must_decide = true;
    }
}

/// Keeps alive what the hunt rests on: the mind's interest, the terrain, and the horde's blocks under its feet.
fn keep_up(hunter: &mut Hunter, intent: Intent, interval: Ticks, world: &mut World) {
    let now = world.now;
    let cost = hunter.nav.cost;
    let field = hunter.field.and_then(|id| world.pathfinding.fields.get(id));
    let helped = cost.is_some() && field.is_some_and(|field| now < field.worked + SHARED_PROGRESS_TICKS);
    hunter.progress.note_goal(intent.goal);
    let assault = intent.prey.and_then(|prey| world.standoffs.assault_on(prey));
    let is_gathering = assault.is_some_and(|assault| assault.is_gathering());
    if helped || is_gathering || (intent.point.is_none() && hunter.progress.is_getting_on(&hunter.command)) {
        hunter.mind.note_progress(now);
    }
    if cost.is_none() || (now.0 / interval).is_multiple_of(TERRAIN_REQUEST_ACTIVATIONS) {
        world.mirror.need(CellBox::around(hunter.body.at.cell(), 8, 8));
    }
    if let Some(node) = hunter.node() {
        let floor = wide::square(node.below(1));
        let cells = if hunter.body.is_wide() { &floor[..] } else { &floor[..1] };
        for &cell in cells {
            world.ledger.mark_used(cell, now);
        }
        task::renew(&mut world.mirror, node);
    }
}

/// A straggler that gets nowhere is left to the game until the grid covers it again.
fn unless_released(hunter: &mut Hunter, intent: Option<Intent>, options: &Options) -> Option<Intent> {
    let lost = hunter.field.is_some() && hunter.nav.is_lost();
    let release_ticks = options.straggler_release_ticks as u32;
    let gives_up = lost && release_ticks > 0 && hunter.progress.stalled >= release_ticks;
    if gives_up && hunter.released.is_none() {
        hunter.released = hunter.intent.map(|intent| intent.destination);
    }
    let stays_released = intent.is_some_and(|intent| {
        hunter.released == Some(intent.destination)
            && !grid(intent.goal, options).contains(node_at(hunter.body.at))
    });
    if stays_released {
        return None;
    }
    hunter.released = None;
    intent
}

/// A zombie near a requested breach goes to it, and still bites its prey if it can.
fn answer_request(block: Cell, intent: Option<Intent>) -> Intent {
    let prey = intent.and_then(|intent| intent.prey);
    Intent {
        destination: Destination::Spot(block),
        goal: block.foot(),
        prey,
        edits: false,
        point: None,
        cut_off: None,
        needs_field: true,
    }
}

/// Returns which field a hunter needs, if any. The plane leads only to players.
fn field_key(
    hunter: &Hunter,
    intent: Intent,
    prey: Option<&Prey>,
    terrain: &Terrain,
    options: &Options,
) -> Option<FieldKey> {
    if !intent.needs_field {
        return None;
    }
    if options.flow_mode == FlowMode::Plane {
        let hunts_player =
            matches!(intent.destination, Destination::Prey(_)) && prey.is_some_and(Prey::is_player);
        let edits = AllowedEdits::ALL;
        return hunts_player.then_some(FieldKey {
            destination: Destination::Players,
            stature: ADULT,
            wide: false,
            edits,
        });
    }
    let wide = hunter.body.is_wide();
    let own_stature = (hunter.body.height.ceil() as i32).clamp(1, 4);
    // Nobody builds a causeway after a boat.
    let is_in_boat = |prey: &Prey| {
        prey.mounted && [0, 1].iter().any(|&y| terrain.block(prey.at.cell().below(y)).is_water())
    };
    Some(FieldKey {
        destination: intent.destination,
        wide,
        stature: if hunter.nav.own_size || wide { own_stature } else { ADULT },
        edits: hunter.role.edits(intent.edits && !prey.is_some_and(is_in_boat)),
    })
}
