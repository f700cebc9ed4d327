pub mod sample;
pub mod textbook;

use std::sync::Arc;

use fastrand::Rng;

use super::{Instructions, PreviousSolution, cpu};
use crate::field::graph::{CLOSED, DIAGONAL, Slab};
use crate::space::{Cell, CellBox};
use sample::Sample;

#[test]
fn the_solver_meets_the_specification() {
    let mut exhausted = 0;
    let mut cut_short = 0;
    for seed in 0..200 {
        let sample = Sample::random(seed, 2, 20);
        let solution = sample.on_one_thread();
        textbook::assert_solves(&sample, &solution, &format!("seed {seed}"));
        exhausted += usize::from(solution.exhausted && solution.slabs() > 1);
        cut_short += usize::from(solution.bound < sample.ceiling);
    }
    assert!(exhausted > 3 && cut_short > 10, "the samples lack variety: {exhausted}, {cut_short}");
}

#[test]
fn a_bounded_search_fetches_only_the_sections_that_it_reaches() {
    let mut sample =
        Sample::open_floors(CellBox { min: Cell::new(-96, -32, -96), max: Cell::new(95, 31, 95) });
    sample.goals = vec![(Cell::new(8, 8, 8), 0)];
    sample.hunters = vec![Cell::new(11, 8, 8)];
    assert_eq!(sample.on_one_thread().bound, 30);
    assert_eq!(sample.fetched.lock().len(), 1);
}

#[test]
fn a_tapered_search_leaves_out_what_lies_behind_the_goal() {
    let mut sample = Sample::open_floors(CellBox { min: Cell::new(-96, 0, -96), max: Cell::new(95, 0, 95) });
    sample.goals = vec![(Cell::new(8, 0, 8), 0)];
    sample.hunters = vec![Cell::new(88, 0, 8)];
    let behind = Cell::new(-40, 0, 8);
    assert_eq!(sample.on_one_thread().cost(behind), 480);
    let everywhere = std::mem::take(&mut *sample.fetched.lock()).len();
    sample.taper = sample.strides.least();
    let solution = sample.on_one_thread();
    assert_eq!([sample.hunters[0], behind].map(|cell| solution.cost(cell)), [800, CLOSED]);
    assert!(3 * sample.fetched.lock().len() < everywhere);
}

#[test]
fn a_grafted_field_is_exact_near_the_goal_and_leads_downhill_to_it_from_everywhere() {
    let mut grafts = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut sample = Sample::random(seed, 3, 8);
        let old_goal = sample.goals[0].0;
        sample.goals = vec![(old_goal, 0)];
        sample.hunters.clear();
        sample.ceiling = 30_000;
        let far = sample.on_one_thread();
        sample.goals[0].0 = old_goal.offset(rng.i32(-2..=2), 0, rng.i32(-2..=2));
        sample.ceiling = 600;
        let near = sample.on_one_thread();
        let Some(joined) = far.grafted(&near) else {
            assert!(
                sample.bounds.cells().any(|cell| (far.cost(cell), near.cost(cell)) == (0, CLOSED)),
                "seed {seed}"
            );
            continue;
        };
        grafts += usize::from(joined.slabs() > near.slabs());
        for cell in sample.bounds.cells() {
            let (cost, exact) = (joined.cost(cell), near.cost(cell));
            assert!(if exact == CLOSED { cost > near.bound } else { cost == exact }, "seed {seed}, {cell:?}");
            assert_eq!(cost == CLOSED, far.cost(cell).min(exact) == CLOSED, "seed {seed}, {cell:?}");
            let leads_on = textbook::moves(&sample, cell).iter().any(|&(end, _)| joined.cost(end) < cost);
            assert!(leads_on || cost == CLOSED || cell == sample.goals[0].0, "seed {seed}, {cell:?}");
        }
    }
    assert!(grafts > 10, "only {grafts} fields had a far part");
}

#[test]
fn every_instruction_set_and_thread_count_meets_the_specification() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(5).build().unwrap();
    for seed in 0..300 {
        let sample = Sample::random(seed, 4, 36);
        let expected = sample.on_one_thread();
        textbook::assert_solves(&sample, &expected, &format!("seed {seed}"));
        for instructions in Instructions::available() {
            for threads in [1, 2, 5] {
                let solution = pool.install(|| cpu::solve(&sample.problem(), instructions, threads));
                assert!(solution == expected, "seed {seed}, {instructions}, {threads} threads");
            }
        }
    }
}

/// Changes the slabs of a few nodes, or takes a section away. Returns the box that has changed.
fn change(sample: &mut Sample, rng: &mut Rng) -> CellBox {
    let CellBox { min, max } = sample.bounds;
    let anywhere = Cell::new(rng.i32(min.x..=max.x), rng.i32(min.y..=max.y), rng.i32(min.z..=max.z));
    let by_a_goal = sample.goals[0].0.offset(rng.i32(-2..=2), 0, rng.i32(-2..=2));
    let at = if rng.u8(..4) == 0 { by_a_goal } else { anywhere };
    if rng.u8(..12) == 0 {
        sample.stacks.remove(&at.section());
        return at.section().cells();
    }
    let area = CellBox::around(at, rng.i32(0..2), rng.i32(0..2));
    for cell in area.cells() {
        let Some(stack) = sample.stacks.get_mut(&cell.section()) else { continue };
        let Slab { enter, head, rise, sink, moves, shaft, links } =
            Arc::make_mut(&mut stack[cell.index() >> 8]);
        let (x, z) = (cell.index() & 15, cell.index() >> 4 & 15);
        for layer in [enter, head, rise, sink, moves, shaft] {
            layer.0[z][x] = [1, rng.u16(1..300), CLOSED, layer.0[z][x]][rng.usize(..4)];
        }
        links.retain(|link| (link.x.into(), link.z.into()) != (x, z));
    }
    area
}

#[test]
fn an_updated_field_equals_one_that_is_solved_anew() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let mut altered = 0;
    let mut refused = 0;
    for seed in 0..250 {
        let rng = &mut Rng::with_seed(seed);
        let mut sample = Sample::random(seed, 3, 20);
        let mut solution = sample.on_one_thread();
        for threads in [1, 3, 1] {
            let changed = [(); 2].map(|()| change(&mut sample, rng));
            sample.hunters.truncate(rng.usize(..8));
            let previous_solution = PreviousSolution { solution: &solution, changed: &changed };
            let problem = sample.problem();
            let best = Instructions::best();
            let updated = pool.install(|| {
                cpu::update(&problem, previous_solution.warm_start_within(&problem, 100_000)?, best, threads)
            });
            let expected = sample.on_one_thread();
            altered += usize::from(updated.is_some() && expected != solution);
            refused += usize::from(updated.is_none());
            assert!(updated.is_none_or(|updated| updated == expected), "seed {seed}");
            solution = expected;
        }
    }
    assert!(altered > 150 && refused > 5, "the samples lack variety: {altered}, {refused}");
}

#[test]
fn an_update_reads_only_the_sections_around_the_change() {
    let mut sample = Sample::open_floors(CellBox { min: Cell::new(-96, 0, -96), max: Cell::new(95, 0, 95) });
    let solution = sample.on_one_thread();
    let at = Cell::new(72, 0, 40);
    Arc::make_mut(&mut sample.stacks.get_mut(&at.section()).unwrap()[0]).enter.0[8][8] = CLOSED;
    sample.fetched.lock().clear();
    let previous_solution = PreviousSolution { solution: &solution, changed: &[CellBox::around(at, 0, 0)] };
    let updated = cpu::update(
        &sample.problem(),
        previous_solution.warm_start(&sample.problem()).unwrap(),
        Instructions::best(),
        1,
    );
    assert!(sample.fetched.lock().len() <= 2, "the change's and the goal's");
    assert!(updated == Some(sample.on_one_thread()));
}

#[test]
fn an_update_does_not_run_on_along_the_horizon() {
    let mut sample = Sample::open_floors(CellBox { min: Cell::new(-96, 0, -96), max: Cell::new(95, 0, 95) });
    sample.hunters = vec![Cell::new(88, 0, 40)];
    sample.taper = sample.strides.least();
    let solution = sample.on_one_thread();
    let at = Cell::new(24, 0, 40);
    let slab = Arc::make_mut(&mut sample.stacks.get_mut(&at.section()).unwrap()[0]);
    slab.moves.0[8][8] &= !(1 << (DIAGONAL + 2));
    sample.fetched.lock().clear();
    let previous_solution = PreviousSolution { solution: &solution, changed: &[CellBox::around(at, 0, 0)] };
    let start = previous_solution.warm_start_within(&sample.problem(), 1000).unwrap();
    let updated = cpu::update(&sample.problem(), start, Instructions::best(), 1);
    assert!(sample.fetched.lock().len() <= 8, "{:?}", sample.fetched.lock());
    assert!(updated == Some(sample.on_one_thread()));
}

#[test]
fn empty_bounds_have_an_empty_solution() {
    let sample = Sample::open_floors(CellBox { min: Cell::new(0, 1, 0), max: Cell::new(15, 0, 15) });
    let solution = sample.on_one_thread();
    assert_eq!((solution.slabs(), solution.cost(Cell::default())), (0, CLOSED));
}
