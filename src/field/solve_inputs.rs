//! The inputs of a solve and what has changed since, so that the next solve can update its solution.

use super::graph::SlabCost;
use super::projection::Projection;
use crate::space::{Cell, CellBox};
use crate::terrain::Change;

/// After more changes than this, solving from scratch is quicker than updating.
const MAX_CHANGES: usize = 32;

pub struct SolveInputs {
    projection: Projection,
    bounds: CellBox,
    goals: Vec<(Cell, SlabCost)>,
    /// The boxes in which prices may have changed since the solve.
    changed: Vec<CellBox>,
}

impl SolveInputs {
    pub fn new(projection: Projection, bounds: CellBox, goals: Vec<(Cell, SlabCost)>) -> Self {
        Self { projection, bounds, goals, changed: Vec::new() }
    }

    /// Adds a change of terrain. Returns `None` if too much has changed for an update.
    pub fn after(mut self, change: Change) -> Option<Self> {
        let reach = self.projection.reach(change)?.cut_to(self.bounds);
        if !reach.is_empty() && !self.changed.contains(&reach) {
            self.changed.push(reach);
        }
        (self.changed.len() <= MAX_CHANGES).then_some(self)
    }

    /// Returns the boxes in which prices have changed, or `None` if the `next` solve differs in anything else.
    pub fn changes_up_to(self, next: &Self) -> Option<Vec<CellBox>> {
        let same =
            self.projection == next.projection && self.bounds == next.bounds && self.goals == next.goals;
        same.then_some(self.changed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Options;
    use crate::field::profile::Profile;

    fn toward(x: i32) -> SolveInputs {
        let projection = Projection { profile: Profile::new(&Options::default(), true), plane: None };
        SolveInputs::new(projection, CellBox::around(Cell::default(), 64, 16), vec![(Cell::new(x, 0, 0), 0)])
    }

    #[test]
    fn a_field_is_updated_after_a_few_changes_in_its_box_and_with_the_same_goals() {
        let block = |x| Change::Cell { at: Cell::new(x, 0, 0), spread: Default::default() };
        let changes = |changes: &[Change], goal| {
            let solve_inputs =
                changes.iter().try_fold(toward(0), |solve_inputs, &change| solve_inputs.after(change))?;
            solve_inputs.changes_up_to(&toward(goal)).map(|boxes| boxes.len())
        };
        assert_eq!(changes(&[block(9), block(9), block(20), block(500)], 0), Some(2));
        assert_eq!(changes(&[block(9)], 1), None);
        assert_eq!(changes(&[Change::Everything], 0), None);
        assert_eq!(changes(&(0..40).map(block).collect::<Vec<_>>(), 0), None);
    }
}
