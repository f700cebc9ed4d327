#[path = "../../../src/field/solve/tests/sample.rs"]
#[allow(dead_code, reason = "the engine's tests use the rest")]
mod sample;

use std::path::Path;

use hordeflow::config::Options;
use hordeflow::field::solve::{Instructions, Solvers, solve_on_cpu};
use hordeflow::space::Cell;

use super::dijkstra::{Dijkstra, MAX_DROP_BLOCKS};
use super::fields::Survey;
use super::site::Site;
use sample::Sample;

/// Real saves are not part of this repository. `make saves-test` runs the tests that need them.
fn real_sites() -> [Site; 3] {
    let worlds = std::env::var("HORDEFLOW_WORLDS").expect("HORDEFLOW_WORLDS names the folder of the saves");
    let saves = [
        ("forest-river-1.18", Cell::new(-11, 70, 9)),
        ("plains-village-26.1", Cell::new(-206, 72, -170)),
        ("nether-1.20", Cell::new(-19, 46, 127)),
    ];
    saves.map(|(name, middle)| Site::in_save(Path::new(&worlds).join(name), middle).expect(name))
}

fn small_survey(site: &mut Site) -> Survey {
    Survey::of(site, 64, 32).unwrap()
}

#[test]
fn on_random_graphs_dijkstra_equals_the_solver() {
    for seed in 0..300 {
        let sample = Sample::random(seed, 4, 36);
        // The baseline has no bits for a long drop into water.
        if sample.problem().graph.strides().max_drop <= MAX_DROP_BLOCKS {
            assert!(Dijkstra::new(&sample.problem()).solve() == sample.on_one_thread(), "seed {seed}");
        }
    }
}

fn assert_every_instruction_set_equals_dijkstra(mut site: Site) {
    let mut survey = small_survey(&mut site);
    for case in [survey.plane(), survey.bounded(), survey.full()] {
        let expected = Dijkstra::new(&case.problem()).solve();
        assert!(expected.slabs() > 0);
        for instructions in Instructions::available() {
            assert!(solve_on_cpu(&case.problem(), instructions, 1) == expected, "{:?}", site.middle);
        }
    }
}

fn assert_opencl_equals_the_cpu(sites: impl IntoIterator<Item = Site>) {
    let solvers = Solvers::new(&Options { gpu_device_index: 0, ..Options::default() });
    solvers.await_probe();
    for mut site in sites {
        let mut survey = small_survey(&mut site);
        for case in [survey.plane(), survey.bounded(), survey.full()] {
            let expected = solve_on_cpu(&case.problem(), Instructions::best(), 1);
            assert!(solvers.solve(&case.problem()) == expected, "{:?}", site.middle);
        }
    }
    assert!(solvers.back_end().starts_with("OpenCL"));
}

#[test]
fn on_generated_hills_every_instruction_set_equals_dijkstra() {
    assert_every_instruction_set_equals_dijkstra(Site::generated().unwrap());
}

#[test]
#[ignore = "needs real saves"]
fn on_real_saves_every_instruction_set_equals_dijkstra() {
    for site in real_sites() {
        assert_every_instruction_set_equals_dijkstra(site);
    }
}

#[test]
#[ignore = "needs PoCL"]
fn on_generated_hills_the_gpu_kernels_equal_the_cpu() {
    assert_opencl_equals_the_cpu([Site::generated().unwrap()]);
}

/// `make gpu-test` picks its tests by the word "gpu" and has no saves, so this name must not contain it.
#[test]
#[ignore = "needs real saves and PoCL"]
fn on_real_saves_the_opencl_kernels_equal_the_cpu() {
    assert_opencl_equals_the_cpu(real_sites());
}

/// The measurement itself fails if A*, Dijkstra and the solver disagree.
#[test]
fn the_solver_figures_are_ratios_of_their_two_sides() {
    let mut figures = super::Figures::default();
    super::fields::measure(small_survey(&mut Site::generated().unwrap()), 1, &mut figures).unwrap();
    let value = |key| figures.0.iter().find(|figure| figure.key == key).unwrap().value;
    for [ratio, slow, fast] in [
        ["planeVsDijkstra", "planeDijkstraMs", "planeMs"],
        ["boundedVsDijkstra", "boundedDijkstraMs", "boundedMs"],
        ["fullVsDijkstra", "fullDijkstraMs", "fullMs"],
        ["twoThreads", "oneThreadMs", "twoThreadsMs"],
        ["fieldVsAStar", "aStarMs", "fieldMs"],
    ] {
        assert_eq!(value(ratio), value(slow) / value(fast));
        assert!(figures.json()[ratio].is_f64() && figures.table().contains(ratio));
    }
}
