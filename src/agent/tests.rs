//! The order of the rules in `decide`, for one hunter at the origin whose body stays where it is put.

use std::sync::Arc;

use super::Horde;
use super::hunter::Hunter;
use super::motion::Motion;
use super::world::World;
use crate::action::leap::Flight;
use crate::body::activity::Activity::{self, *};
use crate::config::Options;
use crate::contract::{Body, Observation, Orders, Prey, PreyId};
use crate::field::schedule::JobTiming;
use crate::field::solve::Solvers;
use crate::field::stance::Pricer;
use crate::nav::Pathfinding;
use crate::offscreen::Offscreen;
use crate::space::Cell;
use crate::terrain::sketch::{DIRT, LAVA, fill, flatland, player_at, zombie};

/// Returns what the hunter does with its prey at x = `prey`, on the tick after `change`. Until then it hunts on flat stone.
fn after(prey: i32, change: impl FnOnce(&mut World, &mut Hunter)) -> Activity {
    let options = Options { use_gpu: false, leap_enabled: false, ..Options::default() };
    let pathfinding = Pathfinding::new(Arc::new(Solvers::new(&options)), JobTiming::Fixed(1));
    let mut world = World { mirror: flatland(), ..World::new(options, pathfinding) };
    let mut horde = Horde::new(1);
    let step = |world: &mut World, horde: &mut Horde| {
        let bodies = vec![Body { hunting: Some(PreyId(0)), ..zombie() }];
        let prey: Vec<Prey> = vec![player_at(prey)];
        let seen = Observation { tick: world.now, bodies, prey, ..Observation::default() };
        world.prey_list.take(&seen, &world.ledger, &world.options);
        horde.take(&seen, world, true);
        world.pathfinding.catch_up(&mut world.mirror, &world.options, world.now);
        horde.prepare(world);
        for batch in horde.roster.batches() {
            horde.think(batch.clone(), world, &Offscreen::new(1), &mut Orders::default());
            horde.act(batch, world, &mut Orders::default());
        }
        world.now += 1;
    };
    step(&mut world, &mut horde);
    change(&mut world, &mut horde.roster[0]);
    step(&mut world, &mut horde);
    Activity::of(&horde.roster[0].command)
}

fn activated(prey: i32, change: impl FnOnce(&mut World, &mut Hunter)) -> Activity {
    after(prey, |world, hunter| {
        hunter.schedule.next = world.now;
        change(world, hunter);
    })
}

fn lava(world: &mut World, _: &mut Hunter) {
    fill(&mut world.mirror, LAVA, [0, 64, 0], [0, 64, 0]);
}

#[test]
fn it_bites_prey_in_reach_runs_at_prey_nearby_and_else_waits_for_its_field() {
    assert_eq!([1, 5, 20].map(|prey| activated(prey, |_, _| ())), [Biting, Walking, Waiting]);
}

#[test]
fn harm_comes_before_a_bite_but_a_command_stands_until_there_is_a_reason_to_replan() {
    assert_eq!([activated(1, lava), after(1, lava)], [Escaping, Biting]);
}

#[test]
fn nothing_interrupts_a_leap() {
    let leaping = |world: &mut World, hunter: &mut Hunter| {
        hunter.moves.motion = Motion::Airborne(Flight::new(world.now));
        hunter.command = Flight::command();
        lava(world, hunter);
    };
    assert_eq!(activated(1, leaping), Leaping);
}

#[test]
fn making_room_and_a_requested_breach_come_before_a_bite() {
    let asked = |world: &mut World, hunter: &mut Hunter| {
        hunter.nav.queue_state.yield_to = Some((Cell::new(-1, 64, 0), world.now + 9))
    };
    let requested = |world: &mut World, _: &mut Hunter| {
        fill(&mut world.mirror, DIRT, [0, 64, 1], [0, 64, 1]);
        let pricer = Pricer { terrain: world.mirror.terrain(), profile: &world.adult() };
        assert!(world.construction.requests.add(Cell::new(0, 64, 1), pricer, world.now));
    };
    assert_eq!([activated(1, asked), activated(1, requested)], [Walking, Digging]);
}
