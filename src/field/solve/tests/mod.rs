pub mod sample;
mod textbook;

use super::Dijkstra;
use crate::space::{Cell, CellBox};
use sample::Sample;

#[test]
fn the_bucket_queue_dijkstra_meets_the_specification() {
    let mut dijkstra = Dijkstra::default();
    let (mut exhausted, mut cut_short) = (0, 0);
    for seed in 0..200 {
        let sample = Sample::random(seed, 2, 20);
        let solution = dijkstra.solve(&sample.problem());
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
    (sample.goals, sample.hunters) = (vec![(Cell::new(8, 8, 8), 0)], vec![Cell::new(11, 8, 8)]);
    assert_eq!(Dijkstra::default().solve(&sample.problem()).bound, 30);
    assert_eq!(sample.fetched.lock().len(), 1);
}
