//! Tests of each move, made by a hunter at the origin.
//! sim/tests/sieges/horde/prices.rs holds their prices against their durations.

use super::cling::Cling;
use super::maneuver::{self, Maneuver, Plan};
use super::{leap, task, walk};
use crate::body::command::{Command, Gait, Task};
use crate::body::occupancy::{Occupancy, Occupant};
use crate::body::reason::{PathSource, Rule};
use crate::body::view::HunterView;
use crate::config::Options;
use crate::contract::{Body, StateId, Tick};
use crate::field::moves::Move;
use crate::field::profile::Profile;
use crate::field::stance::Pricer;
use crate::space::{Cell, Vec3};
use crate::terrain::Mirror;
use crate::terrain::sketch::{AIR, DIRT, LADDER, WATER, fill, flatland, player_at, zombie};

const EAST: Move = Move::Side { side: 0, dy: 0 };

fn land(block: StateId, from: [i32; 3], to: [i32; 3]) -> Mirror {
    let mut mirror = flatland();
    fill(&mut mirror, block, from, to);
    mirror
}

fn with_view<T>(mirror: &Mirror, test: impl FnOnce(&HunterView<'_>) -> T) -> T {
    with_view_among(mirror, &[], test)
}

/// Runs `test` on the view of a hunter at the origin, while other hunters stand at the nodes `others`.
fn with_view_among<T>(mirror: &Mirror, others: &[Cell], test: impl FnOnce(&HunterView<'_>) -> T) -> T {
    let options = &Options { cannot_swim: false, leap_chance: 1.0, ..Options::default() };
    let pricer = Pricer { terrain: mirror.terrain(), profile: &Profile::new(options, true) };
    let crowd = &mut Occupancy::default();
    for (index, &node) in (1..).zip(others) {
        crowd.set(Some(node), Occupant { index, ..Occupant::default() });
    }
    test(&HunterView {
        body: &zombie(),
        node: Cell::new(0, 64, 0),
        pricer,
        grounds: &Default::default(),
        crowd,
        own: Occupant::default(),
        waited: 0,
        prey: None,
        cornered: false,
        abilities: Default::default(),
        options,
    })
}

fn command(mirror: &Mirror, how: Move) -> Command {
    with_view(mirror, |view| {
        let step = view.pricer.step(view.node, how).unwrap();
        let maneuver = task::next(view.pricer, &step).map_or(Maneuver::Step(step), Maneuver::Work);
        let plan = Plan::new(maneuver, Rule::Follow(PathSource::Field));
        maneuver::command(&plan, view, &Command::default(), mirror, &mut Vec::new())
    })
}

#[test]
fn a_step_is_walked_climbed_or_swum_as_its_blocks_need() {
    let ladder = land(LADDER, [0, 64, 0], [0, 66, 0]);
    let pool = land(WATER, [1, 62, 0], [1, 64, 0]);
    let gaits = [(&flatland(), EAST), (&ladder, Move::Rise), (&pool, EAST)]
        .map(|(land, how)| command(land, how).gait);
    assert_eq!(gaits, [Gait::Walk, Gait::Climb, Gait::Swim]);
}

#[test]
fn a_dig_a_bridge_and_a_pillar_each_last_until_their_cell_has_changed() {
    for (mut land, how, expected, becomes) in [
        (land(DIRT, [1, 64, 0], [1, 64, 0]), EAST, Task::Dig(Cell::new(1, 64, 0), DIRT), AIR),
        (land(AIR, [1, 50, 0], [1, 63, 0]), EAST, Task::Bridge(Cell::new(1, 63, 0)), DIRT),
        (flatland(), Move::Rise, Task::Pillar(Cell::new(0, 64, 0)), DIRT),
    ] {
        let command = command(&land, how);
        let Cell { x, y, z } = expected.cell().unwrap();
        assert_eq!(
            (command.task, command.moving, task::is_done(land.terrain(), expected)),
            (Some(expected), false, false)
        );
        fill(&mut land, becomes, [x, y, z], [x, y, z]);
        assert!(task::is_done(land.terrain(), expected));
    }
}

#[test]
fn neither_a_run_nor_a_leap_ends_at_a_brink() {
    for (land, safe) in [(flatland(), true), (land(AIR, [3, 50, -5], [3, 63, 5]), false)] {
        let leap = with_view(&land, |view| {
            leap::attempt(view, &player_at(5), None, &mut fastrand::Rng::with_seed(1))
        });
        let run =
            with_view(&land, |view| walk::run_to(view, Vec3::new(2.5, 64.0, 0.5), walk::RUN_STOP_BLOCKS));
        assert_eq!([leap.is_some(), run.is_some()], [safe; 2]);
    }
}

#[test]
fn a_cling_begins_only_on_top_of_its_prey_and_ends_when_the_host_lets_go() {
    let land = flatland();
    let options = Options::default();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut latch = |x| Cling::latch(land.terrain(), &zombie(), &player_at(x), &options, &mut rng, Tick(0));
    assert!(latch(3).is_none());
    let mut cling = latch(0).unwrap();
    let mut holds = |perched| {
        cling.hold(land.terrain(), &Body { perched, ..zombie() }, &player_at(0), &options, (Tick(1), 1))
    };
    assert_eq!([false, true, false].map(|perched| holds(perched).is_some()), [true, true, false]);
}

#[test]
fn at_a_brink_a_hunter_does_not_jump_up_beside_a_crammed_node() {
    let ledge = land(DIRT, [1, 64, 0], [2, 64, 0]);
    let beyond = Cell::new(2, 65, 0);
    let mut brink = land(DIRT, [1, 64, 0], [2, 64, 0]);
    fill(&mut brink, AIR, [0, 50, 1], [2, 63, 1]);
    let waits = |land, others| with_view_among(land, others, |view| view.must_wait_for(Cell::new(1, 65, 0)));
    let one = [beyond];
    let two = [beyond; 2];
    assert_eq!([waits(&brink, &two[..]), waits(&brink, &one), waits(&ledge, &two)], [true, false, false]);
}

#[test]
fn from_a_brink_a_hunter_does_not_leap_through_another_body() {
    let brink = land(AIR, [-1, 50, 0], [-1, 63, 0]);
    let prey = player_at(5);
    let leaps = |land: &Mirror, others: &[Cell]| {
        with_view_among(land, others, |view| {
            leap::attempt(view, &prey, None, &mut fastrand::Rng::with_seed(1)).is_some()
        })
    };
    let ahead = [Cell::new(1, 64, 0)];
    assert_eq!([leaps(&brink, &ahead), leaps(&brink, &[]), leaps(&flatland(), &ahead)], [false, true, true]);
}
