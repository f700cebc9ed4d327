//! No edit is made that the store could lose.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use fastrand::Rng;

use crate::harness::Siege;
use crate::healing::random_siege::{RandomSiege, SIEGE_TICKS, seeds};
use crate::healing::repairs::{HEAL, corridor, dirt_plug, furnished, overrun, pillar, region};

/// A fall or a flood is reported at the end of its tick, and is on disk before the end of the next. A process that
/// dies during a tick has therefore written everything up to two ticks earlier.
const JOURNAL_LAG_TICKS: u64 = 2;

/// Drops the engine with no last word, and starts one from what is on disk.
fn crash_to(siege: &mut Siege, store: &Path) {
    siege.game.start_from(&Siege::new(dirt_plug()).game.engine().save()).unwrap();
    siege.game.engine_mut().open_store(store);
}

#[test]
fn an_edit_is_on_disk_before_it_is_ordered() {
    for scenario in [furnished(), pillar()] {
        let folder = tempfile::tempdir().unwrap();
        let (live, copy) = (folder.path().join("live"), folder.path().join("copy"));
        let mut siege = Siege::new(scenario);
        let before = region(&siege);
        siege.game.engine_mut().open_store(&live.join("store.bin"));
        siege.until(|siege| !siege.game.orders().edits.is_empty()).unwrap();
        // The engine never hears of the edit, and writes nothing from the step that ordered it on.
        siege.game.unplug();
        siege.game.engine().flush_store().unwrap();
        fs::rename(live, &copy).unwrap();
        assert!(region(siege.run(10)) != before);
        let mut next = Siege::new(dirt_plug());
        next.game.engine_mut().open_store(&copy.join("store.bin"));
        let backlog = next.game.engine_mut().purge();
        assert_eq!(backlog.placed as u32, siege.tally.placed);
        assert!(backlog.broken as u32 >= siege.tally.broken);
    }
}

#[test]
fn edits_stop_while_the_store_cannot_be_written_and_resume_when_it_can() {
    let folder = tempfile::tempdir().unwrap();
    let (home, away) = (folder.path().join("hordeflow"), folder.path().join("away"));
    let store = home.join("store.bin");
    let mut siege = Siege::new(corridor(serde_json::json!([["dirt", 0, 64, 0, 3, 65, 0]])));
    let before = region(&siege);
    siege.game.engine_mut().open_store(&store);
    siege.until(|siege| siege.tally.broken == 2).unwrap();

    // Unlike a read-only folder, a file in the folder's place stops root too.
    siege.game.engine().flush_store().unwrap();
    fs::rename(&home, &away).and_then(|()| fs::write(&home, "")).unwrap();
    assert_eq!(siege.run(400).tally.broken, 2);
    assert!(siege.game.engine().status().dig_bans[0].contains("store.bin cannot be written"));
    siege.game.engine_mut().write_store();
    let loss = siege.game.engine().flush_store().unwrap_err();
    assert!(loss.contains("cannot be written") && loss.contains("0 hunters off screen"), "{loss}");

    fs::remove_file(&home).and_then(|()| fs::rename(&away, &home)).unwrap();
    overrun(&mut siege);
    assert!(siege.game.engine().status().dig_bans.is_empty());
    crash_to(&mut siege, &store);
    assert!(region(siege.run(HEAL + 200)) == before);
}

#[test]
fn nothing_is_broken_in_a_world_whose_store_never_could_be_written() {
    let obstacle = tempfile::NamedTempFile::new().unwrap();
    let mut siege = Siege::new(dirt_plug());
    siege.game.engine_mut().open_store(&obstacle.path().join("store.bin"));
    assert_eq!(siege.run(600).tally.broken, 0);
}

/// Kills the victim some time after it has begun this tick, and gives the last tick that it began.
fn kill_victim(seed: u64, store: &Path, tick: u64, delay: Duration) -> u64 {
    let mut victim = Command::new(env::current_exe().unwrap())
        .args(["--nocapture", "a_process_killed_at_random_moments_of_a_siege"])
        .env("HEALING_STORE", store)
        .env("HEALING_SEED", seed.to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
    let mut begun = lines.filter_map(|line| line.unwrap().strip_prefix("tick ")?.parse::<u64>().ok());
    begun.find(|&begun| begun == tick).expect("the victim gets that far");
    thread::sleep(delay);
    victim.kill().unwrap();
    assert!(!victim.wait().unwrap().success());
    begun.last().unwrap_or(tick)
}

/// It runs itself as the victim. The simulator repeats exactly, so the world that the victim leaves is made again
/// here: as of the last tick whose changes had time to reach the journal, which is the worst case that must heal
/// whole, or as of an earlier save.
#[test]
fn a_process_killed_at_random_moments_of_a_siege_leaves_a_world_that_heals_whole() {
    if let (Some(store), Ok(seed)) = (env::var_os("HEALING_STORE"), env::var("HEALING_SEED")) {
        let mut run = RandomSiege::new(seed.parse().unwrap());
        run.siege.game.engine_mut().open_store(store.as_ref());
        for tick in 1..=SIEGE_TICKS {
            println!("\ntick {tick}");
            run.tick();
        }
        std::io::stdin().lines().for_each(drop);
        return;
    }
    let mut scars = 0;
    for seed in seeds(8) {
        let (folder, mut random) = (tempfile::tempdir().unwrap(), Rng::with_seed(seed));
        let store = folder.path().join("victim.bin");
        let died =
            kill_victim(seed, &store, random.u64(50..SIEGE_TICKS), Duration::from_micros(random.u64(..3000)));
        let journalled = died - JOURNAL_LAG_TICKS;
        let saved = if seed % 2 == 0 { journalled } else { random.u64(1..=journalled) };

        let mut run = RandomSiege::new(seed);
        run.siege.game.engine_mut().open_store(&folder.path().join("replay.bin"));
        (0..saved).for_each(|_| run.tick());
        scars += run.scars().len();
        crash_to(&mut run.siege, &store);
        run.lift_siege();
        run.siege.run(run.healing_ticks());
        let left = (run.scars(), run.items());
        assert_eq!(left, (vec![], vec![]), "seed {seed}, killed in tick {died}, world of tick {saved}");
    }
    assert!(scars > 40, "{scars}");
}
