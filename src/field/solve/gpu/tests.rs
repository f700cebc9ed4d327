//! The ignored tests need PoCL or Oclgrind; `make gpu-test` installs those and runs them.
//!
//! A process reads OpenCL's environment once and has one log, so each test runs in a process of its own.
//! With `HORDEFLOW_TEST_ISOLATED` set, the one test that is named runs in place, on the machine's device 0.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::{env, fs};

use parking_lot::Mutex;

use super::hills::hills;
use super::spy::{CALLS, FAULT, SLOTS, UPLOADS, WAITS};
use crate::config::Options;
use crate::field::graph::CLOSED;
use crate::field::solve::Solvers;
use crate::field::solve::tests::sample::Sample;
use crate::field::solve::tests::textbook;
use crate::space::{Cell, CellBox};

static LINES: Mutex<Vec<String>> = Mutex::new(Vec::new());

struct Log;

impl log::Log for Log {
    fn enabled(&self, _: &log::Metadata<'_>) -> bool {
        true
    }

    fn log(&self, record: &log::Record<'_>) {
        LINES.lock().push(format!("{} {}", record.level(), record.args()));
    }

    fn flush(&self) {}
}

const POCL: (&str, &str) = ("OCL_ICD_VENDORS", "pocl.icd");

/// Runs the calling test again with these variables set, and there runs `test`.
fn isolated(variables: &[(&str, &str)], test: impl FnOnce()) {
    if env::var_os("HORDEFLOW_TEST_ISOLATED").is_some() {
        log::set_logger(&Log).unwrap();
        log::set_max_level(log::LevelFilter::Info);
        return test();
    }
    let output = Command::new(env::current_exe().unwrap())
        .args([std::thread::current().name().unwrap(), "--exact", "--include-ignored"])
        .env("HORDEFLOW_TEST_ISOLATED", "1")
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && said.contains("1 passed"), "{said}");
}

fn device(index: i32) -> Options {
    Options { gpu_device_index: index, flow_cpu_threads: 3, ..Options::default() }
}

fn probed(options: &Options) -> Solvers {
    let solvers = Solvers::new(options);
    solvers.await_probe();
    solvers
}

fn on_device_0() -> Solvers {
    let solvers = probed(&device(0));
    assert!(solvers.back_end().starts_with("OpenCL device 0"), "{:?}", LINES.lock());
    LINES.lock().clear();
    solvers
}

fn assert_solves(solvers: &Solvers, sample: &Sample, name: u64) {
    let solution = solvers.solve(&sample.problem());
    textbook::assert_solves(sample, &solution, &format!("sample {name}"));
    assert!(solution == sample.on_one_thread(), "sample {name}");
}

fn assert_still_on_the_device(solvers: &Solvers) {
    assert!(solvers.back_end().starts_with("OpenCL") && LINES.lock().is_empty(), "{:?}", LINES.lock());
}

fn assert_fell_back(solvers: &Solvers, level: &str, cause: &str) {
    assert_solves(solvers, &floors(), 0);
    assert!(solvers.back_end().starts_with("CPU"), "{}", solvers.back_end());
    let lines = std::mem::take(&mut *LINES.lock());
    let [line] = &lines[..] else { panic!("{lines:?}") };
    assert!(line.starts_with(level) && line.contains(cause) && !line.contains('\n'), "{line}");
}

fn floors() -> Sample {
    Sample::open_floors(CellBox { min: Cell::new(-16, 0, -16), max: Cell::new(31, 1, 15) })
}

fn calls(function: &str) -> usize {
    CALLS.lock().iter().filter(|&&name| name == function).count()
}

/// Solves once, checks the result against the CPU's, and returns the launches and the waits. Fills and copies count
/// as launches, since drivers do them with kernels.
fn traffic(solvers: &Solvers, sample: &Sample, name: &str) -> (usize, usize) {
    CALLS.lock().clear();
    WAITS.store(0, Relaxed);
    let solution = solvers.solve(&sample.problem());
    let launches = ["clEnqueueNDRangeKernel", "clEnqueueFillBuffer", "clEnqueueCopyBuffer"].map(calls);
    let launches = launches.iter().sum();
    let waits = WAITS.load(Relaxed);
    println!("{name}: {launches} launches and {waits} waits on {}", solvers.back_end());
    // The CPU must not classify for the next solve.
    let classified = sample.fetched.lock().clone();
    assert!(solution == sample.on_one_thread(), "{name}");
    *sample.fetched.lock() = classified;
    assert_still_on_the_device(solvers);
    (launches, waits)
}

#[test]
fn without_a_loader_the_cpu_solves() {
    // Files that are no libraries hide the real loader, if there is one.
    let folder = tempfile::tempdir().unwrap();
    for name in ["libOpenCL.so.1", "libOpenCL.so"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    isolated(&[("LD_LIBRARY_PATH", folder.path().to_str().unwrap())], || {
        assert_fell_back(&probed(&device(-1)), "INFO", "OpenCL is not installed");
    });
}

#[test]
fn use_gpu_false_never_touches_opencl() {
    isolated(&[], || {
        let solvers = probed(&Options { use_gpu: false, ..device(0) });
        assert_solves(&solvers, &floors(), 0);
        assert!(CALLS.lock().is_empty() && LINES.lock().is_empty());
    });
}

#[test]
#[ignore = "needs PoCL"]
fn without_a_driver_the_cpu_solves() {
    let folder = tempfile::tempdir().unwrap();
    isolated(&[("OCL_ICD_VENDORS", folder.path().to_str().unwrap())], || {
        assert_fell_back(&probed(&device(-1)), "INFO", "OpenCL has no driver");
        assert_eq!(*CALLS.lock(), ["clGetPlatformIDs"], "a second call would be followed by a sleep");
    });
}

#[test]
#[ignore = "needs PoCL"]
fn pocl_is_not_even_listed_unless_it_is_named() {
    isolated(&[POCL], || {
        assert_fell_back(&probed(&device(-1)), "INFO", "OpenCL has no GPU");
        assert_eq!(calls("clGetDeviceIDs"), 0);
    });
}

#[test]
#[ignore = "needs PoCL and Oclgrind"]
fn beside_a_second_driver_pocl_still_leaves_the_signal_handlers_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy("/etc/OpenCL/vendors/pocl.icd", folder.path().join("pocl.icd")).unwrap();
    fs::write(folder.path().join("oclgrind.icd"), env::var("OCLGRIND_ICD").unwrap()).unwrap();
    isolated(&[("OCL_ICD_VENDORS", folder.path().to_str().unwrap())], || {
        let handlers = || {
            [libc::SIGSEGV, libc::SIGFPE].map(|signal| super::signals::handler(signal).unwrap().sa_sigaction)
        };
        let before = handlers();
        assert!(super::choice::choose(-1).is_err());
        assert_eq!(handlers(), before);
    });
}

#[test]
#[ignore = "needs PoCL"]
fn an_index_with_no_device_is_answered_with_those_there_are() {
    isolated(&[POCL], || {
        assert_fell_back(&probed(&device(9)), "WARN", "is 9, but OpenCL's devices are [0 = ")
    });
}

#[test]
#[ignore = "needs PoCL"]
fn after_a_failed_build_the_cpu_solves() {
    isolated(&[POCL, ("POCL_EXTRA_BUILD_FLAGS", "-Drelax=0")], || {
        assert_fell_back(&probed(&device(0)), "WARN", "expected identifier");
    });
}

#[test]
#[ignore = "needs PoCL"]
fn a_device_that_computes_wrongly_is_not_used() {
    isolated(&[POCL], || {
        let slot = OnceLock::new();
        super::probe(0, &super::KERNELS.replace("problem->down", "1"), &slot);
        assert!(slot.get().is_none() && LINES.lock()[0].contains("trial field wrong"), "{:?}", LINES.lock());
    });
}

#[test]
#[ignore = "needs PoCL"]
fn any_call_that_fails_in_a_solve_moves_the_work_to_the_cpu() {
    isolated(&[POCL], || {
        let solvers = on_device_0();
        CALLS.lock().clear();
        assert_solves(&solvers, &floors(), 0);
        let script = CALLS.lock().clone();
        for function in ["CreateBuffer", "SetKernelArg", "Fill", "Copy", "Write", "NDRange", "Read"] {
            let fault = script.iter().rposition(|name| name.contains(function)).expect(function);
            // Switching it off and on is also how an admin gives the device another chance.
            solvers.configure(&Options { use_gpu: false, ..device(0) });
            solvers.configure(&device(0));
            solvers.await_probe();
            CALLS.lock().clear();
            LINES.lock().clear();
            FAULT.store(fault, Relaxed);
            assert_solves(&solvers, &floors(), fault as u64);
            FAULT.store(usize::MAX, Relaxed);
            assert_fell_back(&solvers, "WARN", function);
        }
    });
}

#[test]
#[ignore = "needs PoCL"]
fn the_cpu_solves_while_the_probe_is_stuck() {
    isolated(&[POCL], || {
        let driver_hangs = CALLS.lock();
        let solvers = Solvers::new(&device(0));
        assert_solves(&solvers, &floors(), 0);
        assert!(solvers.back_end().starts_with("CPU"));
        drop(driver_hangs);
        solvers.await_probe();
        assert!(solvers.back_end().starts_with("OpenCL"));
    });
}

#[test]
#[ignore = "needs PoCL"]
fn the_probe_leaves_signal_handlers_as_they_were() {
    isolated(&[POCL], || {
        // Rust installs one for stack overflows.
        let handler = || super::signals::handler(libc::SIGSEGV).unwrap().sa_sigaction;
        let before = handler();
        let _solvers = on_device_0();
        assert_eq!(handler(), before);
    });
}

#[test]
#[ignore = "needs PoCL"]
fn the_kernels_equal_dijkstra_with_solves_side_by_side() {
    isolated(&[POCL], || {
        let solvers = Arc::new(on_device_0());
        let (send, receive) = std::sync::mpsc::channel();
        for seed in 0..150 {
            let (shared, send) = (solvers.clone(), send.clone());
            solvers.spawn(move || {
                // None, half or all of its sections are classified already.
                let sample = Sample::random(seed, 3, 24);
                let mut rng = fastrand::Rng::with_seed(seed);
                sample.fetched.lock().extend(sample.bounds.sections().filter(|_| rng.u64(0..2) < seed % 3));
                assert_solves(&shared, &sample, seed);
                send.send(()).unwrap();
            });
        }
        drop(send);
        assert_eq!(receive.iter().count(), 150);
        assert_still_on_the_device(&solvers);
    });
}

#[test]
#[ignore = "needs PoCL"]
fn only_changed_slabs_are_uploaded_and_their_slots_are_used_again() {
    isolated(&[POCL], || {
        let solvers = on_device_0();
        let mut sample = floors();
        assert_solves(&solvers, &sample, 0);
        CALLS.lock().clear();
        for edit in 0..200 {
            let stack = sample.stacks.get_mut(&Cell::default().section()).unwrap();
            Arc::make_mut(&mut stack[0]).enter.0[1][1] = edit as u16;
            UPLOADS.store(0, Relaxed);
            assert_solves(&solvers, &sample, edit);
            assert_eq!(UPLOADS.load(Relaxed), 1);
        }
        assert!(SLOTS.load(Relaxed) < 100 && calls("clCreateBuffer") < 10);
        assert_still_on_the_device(&solvers);
    });
}

#[test]
#[ignore = "needs PoCL"]
fn the_device_asks_only_for_the_sections_that_it_reaches() {
    isolated(&[POCL], || {
        let mut sample =
            Sample::open_floors(CellBox { min: Cell::new(-96, -32, -96), max: Cell::new(95, 31, 95) });
        sample.goals = vec![(Cell::new(8, 8, 8), 0)];
        sample.hunters = vec![Cell::new(11, 8, 8)];
        let solvers = on_device_0();
        assert_eq!(solvers.solve(&sample.problem()).bound, 30);
        assert_eq!(sample.fetched.lock().len(), 1);
        assert_still_on_the_device(&solvers);
    });
}

/// On a GPU each launch and each wait costs time whatever its work.
#[test]
#[ignore = "needs PoCL"]
fn a_solve_on_hills_waits_at_most_4_times_and_launches_little() {
    isolated(&[POCL], || {
        let solvers = on_device_0();
        let mut sample = hills();
        let assert_within = |sample: &Sample, name, most_launches, most_waits| {
            let (launches, waits) = traffic(&solvers, sample, name);
            assert!((1..=most_launches).contains(&launches) && (1..=most_waits).contains(&waits), "{name}");
        };
        assert_within(&sample, "nothing classified", 130, 4);
        assert!(3 * sample.fetched.lock().len() < 2 * sample.stacks.len(), "too much was classified");
        assert_within(&sample, "the same again", 130, 2);

        let goal = sample.goals[0].0;
        for change in [goal.offset(16, 0, 0), goal.offset(-30, -14, 20), sample.hunters[7]] {
            for section in CellBox::around(change, 2, 4).sections() {
                sample.fetched.lock().remove(&section);
            }
        }
        assert_within(&sample, "three blocks changed", 130, 4);

        let ahead = sample.hunters.iter().copied().filter(|hunter| hunter.x - goal.x > 2);
        let goal = ahead.min_by_key(|hunter| (hunter.corner() - goal.corner()).length() as i32).unwrap();
        sample.goals[0].0 = goal;
        assert_within(&sample, "the prey moved", 130, 4);

        sample.hunters.retain(|&hunter| CellBox::around(goal, 19, 64).contains(hunter));
        assert_within(&sample, "near hunters", 65, 4);

        sample.fetched.lock().clear();
        assert_within(&sample, "near hunters, and nothing classified", 130, 4);

        sample.hunters.clear();
        sample.fetched.lock().clear();
        assert_within(&sample, "to exhaustion, and nothing classified", 245, 4);
        sample.fetched.lock().extend(sample.bounds.sections());
        assert_within(&sample, "to exhaustion", 245, 4);
    });
}

#[test]
#[ignore = "needs PoCL"]
fn in_a_maze_the_batches_grow() {
    isolated(&[POCL], || {
        // One corridor, which crosses 15 borders between slabs in each of its 8 lanes.
        let mut sample = Sample::open_floors(CellBox { min: Cell::default(), max: Cell::new(255, 0, 15) });
        for wall in
            sample.bounds.cells().filter(|at| at.z % 2 == 1 && at.x != [255, 0][at.z as usize / 2 % 2])
        {
            let slab = Arc::make_mut(&mut sample.stacks.get_mut(&wall.section()).unwrap()[0]);
            slab.enter.0[wall.z as usize][wall.x as usize % 16] = CLOSED;
        }
        sample.fetched.lock().extend(sample.bounds.sections());
        let (launches, waits) = traffic(&on_device_0(), &sample, "maze");
        assert!((120..240).contains(&launches) && waits <= 4);
    });
}

#[test]
#[ignore = "needs Oclgrind"]
fn oclgrind_finds_no_race_and_no_stray_access() {
    let driver = env::var("OCLGRIND_ICD").expect("OCLGRIND_ICD names Oclgrind's driver library");
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("oclgrind.log");
    let variables = [
        ("OCL_ICD_VENDORS", driver.as_str()),
        ("OCLGRIND_DATA_RACES", "1"),
        ("OCLGRIND_UNIFORM_WRITES", "1"),
        ("OCLGRIND_CHECK_API", "1"),
        ("OCLGRIND_LOG", log.to_str().unwrap()),
    ];
    isolated(&variables, || {
        assert_fell_back(&probed(&device(-1)), "INFO", "OpenCL has no GPU");
        let solvers = on_device_0();
        let spreads = |sample: &Sample| (6..=12).contains(&sample.on_one_thread().slabs());
        assert_solves(&solvers, &(0..).map(|seed| Sample::random(seed, 2, 3)).find(spreads).unwrap(), 0);
        assert_still_on_the_device(&solvers);
        // Oclgrind reports only there.
        let log = env::var_os("OCLGRIND_LOG").unwrap();
        assert_eq!(fs::read_to_string(Path::new(&log)).unwrap(), "");
    });
}

/// Copies the crash file while a call to the driver hangs, which is what the death of the process would leave.
fn crash_during(path: &Path, work: impl FnOnce() + Send) -> Vec<u8> {
    std::thread::scope(|scope| {
        let _driver_hangs = CALLS.lock();
        scope.spawn(work);
        loop {
            match fs::read(path) {
                Ok(note) if !note.is_empty() => return note,
                _ => std::thread::yield_now(),
            }
        }
    })
}

#[test]
#[ignore = "needs PoCL"]
fn after_a_death_in_the_probe_or_in_a_solve_the_cpu_solves_until_the_admin_tries_again() {
    isolated(&[POCL], || {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("gpu.txt");
        let start = || {
            let solvers = Solvers::with_crash_file(&device(0), Some(path.clone()));
            solvers.await_probe();
            solvers
        };
        let in_probe = crash_during(&path, || drop(start()));
        let solvers = start();
        assert!(solvers.back_end().starts_with("OpenCL"), "a clean stop is no crash");
        let in_solve = crash_during(&path, || assert_solves(&solvers, &floors(), 0));
        drop(solvers);

        for note in [in_probe, in_solve] {
            fs::write(&path, note).unwrap();
            drop(start());
            CALLS.lock().clear();
            LINES.lock().clear();
            let solvers = start();
            assert_fell_back(&solvers, "WARN", "set useGpu to false and then to true");
            assert!(CALLS.lock().is_empty() && solvers.back_end().contains("after a crash"));

            solvers.configure(&Options { use_gpu: false, ..device(0) });
            solvers.configure(&device(0));
            solvers.await_probe();
            assert!(solvers.back_end().starts_with("OpenCL"));
            drop(solvers);
            assert!(!path.exists());
        }
    });
}

/// `make gpu-test` runs this only with `INTEL=1`.
#[test]
#[ignore = "needs Intel's OpenCL runtime"]
fn the_kernels_equal_dijkstra_on_intels_runtime() {
    let vendors = env::var("INTEL_VENDORS").expect("INTEL_VENDORS names a folder with Intel's .icd file");
    isolated(&[("OCL_ICD_VENDORS", &vendors)], || {
        let solvers = on_device_0();
        for seed in 0..150 {
            assert_solves(&solvers, &Sample::random(seed, 3, 24), seed);
        }
        assert_still_on_the_device(&solvers);
    });
}
