//! No hunter is doubled, whatever a crash interrupts, and a clean restart loses none.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::{env, fs};

use hordeflow::contract::BodyId;
use hordeflow_sim::game::{Event, Pose, SavedZombie, identity};
use serde_json::{Value, json};

use crate::harness::Siege;

const NEAR: [f64; 3] = [0.5, 64.0, 0.5];
const FAR: [f64; 3] = [0.5, 64.0, 60.5];

/// A hunter stands behind a player, within potato mode's return range. When the player is at `FAR`, the hunter is
/// outside the present range.
fn at_the_edge() -> Value {
    json!({"fill": [["bedrock", -80, 63, -80, 80, 63, 80]], "players": [{"at": NEAR}],
           "config": {"presentRange": 24, "navSpeed": 0.1, "leapEnabled": false, "blockOpsEnabled": false},
           "zombies": [{"at": [0.5, 64, -12.5], "hunting": 0}], "orderDelay": 2})
}

/// Counts the copies of the hunter, on screen and off screen.
fn copies(siege: &Siege) -> usize {
    siege.zombies().len() + siege.away()
}

/// Sends the hunter off screen and back twice. Calls `visit` at the start and at each step of a hand-over.
fn journeys(mut visit: impl FnMut(&mut Siege)) {
    let mut siege = Siege::new(at_the_edge());
    visit(&mut siege);
    for (position, handovers) in [(FAR, 1), (NEAR, 2), (FAR, 3), (NEAR, 4)] {
        siege.move_player(0, position);
        while siege.tally.uploads + siege.tally.returns < handovers {
            assert!(siege.tick().now() < 1000);
            let orders = &siege.game.orders().handover;
            let ordered = !orders.uploads.is_empty() || !orders.returns.is_empty();
            if ordered || siege.tally.uploads + siege.tally.returns == handovers {
                visit(&mut siege);
            }
        }
    }
}

/// Returns the saved zombies and the saved store from each step that `journeys` visits.
fn history() -> (Vec<Vec<SavedZombie>>, Vec<Vec<u8>>) {
    let mut worlds = Vec::new();
    let mut stores = Vec::new();
    journeys(|siege| {
        worlds.push(siege.game.save_zombies());
        stores.push(siege.game.engine().save());
    });
    (worlds, stores)
}

/// Plays up to this step in another process, kills that process, and returns the store that it left.
fn store_left_at(step: usize) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut victim = Command::new(env::current_exe().unwrap())
        .args(["--nocapture", "a_process_killed_at_any_step_of_a_hand_over"])
        .env("HANDOVER_STORE", file.path())
        .env("HANDOVER_STEP", step.to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(victim.stdout.take().unwrap()).lines();
    let ready = output.any(|line| line.unwrap() == "ready");
    victim.kill().unwrap();
    assert!(!victim.wait().unwrap().success() && ready);
    fs::read(file.path()).unwrap()
}

#[test]
fn a_process_killed_at_any_step_of_a_hand_over_doubles_nobody_in_a_world_of_any_age() {
    // `store_left_at` runs this same test in a child process, which takes this branch.
    if let (Some(path), Ok(step)) = (env::var_os("HANDOVER_STORE"), env::var("HANDOVER_STEP")) {
        let mut steps = 0..;
        return journeys(|siege| {
            fs::write(&path, siege.game.engine().save()).unwrap();
            if steps.next() == step.parse::<usize>().ok() {
                println!("\nready");
                std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
            }
        });
    }
    let (worlds, _) = history();
    let mut siege = Siege::new(at_the_edge());
    for step in 0..worlds.len() {
        let store = store_left_at(step);
        for (age, world) in worlds.iter().enumerate() {
            siege.game.unload_zombies();
            siege.game.start_from(&store).unwrap();
            siege.game.load_zombies(world).unwrap();
            let least = usize::from(age == step);
            assert!((least..=1).contains(&copies(siege.run(30))), "store of step {step}, world of {age}");
        }
    }
}

#[test]
fn no_crash_doubles_a_hunter_whichever_of_two_chunks_and_the_store_is_the_older() {
    let (worlds, stores) = history();
    assert_eq!(stores.len(), 9);
    let mut chunks: Vec<Vec<SavedZombie>> = vec![Vec::new()];
    for world in worlds.into_iter().filter(|world| !world.is_empty()) {
        if chunks.iter().flatten().all(|known| known.mob.generation != world[0].mob.generation) {
            chunks.push(world);
        }
    }
    assert_eq!(chunks.len(), 4);
    let mut siege = Siege::new(at_the_edge());
    for store in &stores {
        for (first, second) in chunks.iter().flat_map(|a| chunks.iter().map(move |b| (a, b))) {
            siege.game.unload_zombies();
            siege.game.start_from(store).unwrap();
            // The game turns away a second mob of one identity, so the chunks are loaded one at a time.
            let mut asleep = Vec::new();
            let same = !first.is_empty() && first == second;
            for chunk in [first, second].into_iter().take(if same { 1 } else { 2 }) {
                siege.game.load_zombies(chunk).unwrap();
                assert!(copies(siege.run(30)) <= 1);
                asleep.push(siege.game.unload_zombies());
            }
            let mut survivors = 0;
            for chunk in &asleep {
                siege.game.load_zombies(chunk).unwrap();
                siege.run(30);
                survivors += usize::from(!siege.game.unload_zombies().is_empty());
            }
            survivors += siege.away();
            assert!(survivors <= 1, "{first:?} and {second:?} both live");
        }
    }
}

#[test]
fn a_world_and_a_store_of_the_same_moment_keep_the_hunter() {
    let (worlds, stores) = history();
    for (world, store) in worlds.iter().zip(&stores) {
        let mut siege = Siege::new(at_the_edge());
        siege.game.unload_zombies();
        siege.game.start_from(store).unwrap();
        siege.game.load_zombies(world).unwrap();
        assert_eq!((siege.run(40).zombies().len(), siege.away()), (1, 0));
    }
}

#[test]
fn a_stale_copy_is_discarded_on_load_with_no_death() {
    let mut siege = Siege::new(at_the_edge());
    let before = siege.game.save_zombies();
    siege.move_player(0, FAR);
    assert_eq!(siege.run(40).away(), 1);
    siege.game.load_zombies(&before).unwrap();
    assert_eq!((siege.run(5).zombies().len(), siege.away(), siege.tally.deaths), (0, 1, 0));
    assert!(siege.events.iter().any(|&(_, event)| event == Event::Discard { zombie: BodyId(0) }));
}

#[test]
fn a_clean_restart_at_any_tick_of_a_hand_over_loses_nobody_even_with_a_slow_engine() {
    for (position, delay) in
        [FAR, NEAR].into_iter().flat_map(|position| (0..30).map(move |delay| (position, delay)))
    {
        let mut siege = Siege::new(at_the_edge());
        siege.game.step_every(3);
        siege.move_player(0, FAR);
        siege.run(if position == FAR { 0 } else { 60 }).move_player(0, position);
        siege.run(delay).game.restart().unwrap();
        siege.move_player(0, NEAR);
        assert_eq!((siege.run(60).zombies().len(), siege.away()), (1, 0), "after {delay} ticks");
    }
}

#[test]
fn fifty_hunters_keep_their_size_and_height_through_a_hundred_crossings_and_restarts() {
    // Ten hunters are in a cave 20 blocks down, which is too long to count as a pen.
    let hunter = |n: u32| {
        let (x, y) = (f64::from(n % 10) * 2.0 - 8.5, if n < 10 { 44 } else { 64 });
        json!({"at": [x, y, -30.5 - f64::from(n / 10) * 2.0], "scale": 0.6 + f64::from(n) * 0.008, "hunting": 0})
    };
    let mut siege =
        Siege::new(json!({"players": [{"at": NEAR}], "zombies": (0..50).map(hunter).collect::<Vec<_>>(),
        "fill": [["bedrock", -80, 43, -80, 80, 63, 220], ["air", -75, 44, -34, 75, 46, -28]],
        "config": {"presentRange": 60, "navSpeed": 0.1, "blockOpsEnabled": false, "offscreenMaxLevel": 0}}));
    let before = siege.zombies();
    for crossing in 0..100 {
        siege.move_player(0, if crossing % 2 == 0 { [0.5, 64.0, 70.5] } else { NEAR });
        for tick in 0..60 {
            if tick == crossing {
                siege.game.restart().unwrap();
            }
            let present: BTreeSet<_> = siege.tick().zombies().iter().map(|pose| pose.id).collect();
            let away = |id: &BodyId| siege.game.engine().offscreen_hunter(identity(*id)).is_some();
            assert!(
                (0..50).map(BodyId).all(|id| present.contains(&id) != away(&id)),
                "at {crossing}, {tick}"
            );
        }
    }
    assert!(siege.tally.returns > 2000 && siege.tally.deaths == 0);
    let after = siege.run(100).zombies();
    let kept = |pose: &Pose| (pose.id, pose.height, pose.at.y, pose.health);
    assert_eq!(after.iter().map(kept).collect::<Vec<_>>(), before.iter().map(kept).collect::<Vec<_>>());
}
