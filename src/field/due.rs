//! Which solve a field needs next, and why.

/// Prey that has moved no further than this is standing still.
pub(super) const STILL_BLOCKS: f64 = 0.3;

/// Why a field needs a solve. When several reasons hold, the one that is listed last counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SolveReason {
    /// A block in the field's box has changed, or the goal has moved. The far part of the flow is still of use.
    WorldChanged,
    /// A hunter has no path by the flow, and a solve may find one.
    HunterWithoutPath,
    /// The field has not been solved with the current prices and rules.
    NewRules,
    /// It is the field's turn to look for its missing hunters in a wider box.
    WiderSearch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DueSolve {
    /// Only the part near the prey is solved. The whole field stays outdated meanwhile.
    Near,
    Whole(SolveReason),
}

impl DueSolve {
    pub fn reason(self) -> SolveReason {
        match self {
            Self::Near => SolveReason::WorldChanged,
            Self::Whole(reason) => reason,
        }
    }
}

/// What has happened to a field since its latest solve began.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Facts {
    /// The strongest reason from earlier ticks that no whole solve has answered yet.
    pub unanswered: Option<SolveReason>,
    /// The goal has moved far enough to be worth a solve.
    pub goal_moved: bool,
    /// The prey has moved by more than [`STILL_BLOCKS`].
    pub prey_is_moving: bool,
    /// A hunter that was given up gets another chance.
    pub hunter_retried: bool,
    pub rules_changed: bool,
    pub has_turn_to_widen: bool,
    /// The flow is large and recent, so its near part can be solved alone.
    pub far_part_suffices: bool,
}

/// Returns the solve that is due, or `None` if the field's flow is up to date.
pub(super) fn solve_due(facts: Facts) -> Option<DueSolve> {
    let new_reason = if facts.has_turn_to_widen {
        Some(SolveReason::WiderSearch)
    } else if facts.rules_changed {
        Some(SolveReason::NewRules)
    } else if facts.hunter_retried {
        Some(SolveReason::HunterWithoutPath)
    } else if facts.goal_moved {
        Some(SolveReason::WorldChanged)
    } else {
        None
    };
    let reason = new_reason.max(facts.unanswered)?;
    if reason == SolveReason::WorldChanged && facts.prey_is_moving && facts.far_part_suffices {
        Some(DueSolve::Near)
    } else {
        Some(DueSolve::Whole(reason))
    }
}

#[cfg(test)]
mod tests {
    use super::SolveReason::{HunterWithoutPath, NewRules, WiderSearch, WorldChanged};
    use super::*;

    /// Returns the facts of a large field whose prey is running.
    fn chase() -> Facts {
        Facts { goal_moved: true, prey_is_moving: true, far_part_suffices: true, ..Facts::default() }
    }

    #[test]
    fn no_solve_is_due_until_the_goal_has_moved_far_enough() {
        assert_eq!(solve_due(Facts::default()), None);
        assert_eq!(solve_due(Facts { goal_moved: false, ..chase() }), None);
    }

    #[test]
    fn running_prey_needs_only_the_near_part_while_the_far_part_suffices() {
        assert_eq!(solve_due(chase()), Some(DueSolve::Near));
        assert_eq!(
            solve_due(Facts { far_part_suffices: false, ..chase() }),
            Some(DueSolve::Whole(WorldChanged))
        );
    }

    #[test]
    fn the_whole_field_is_solved_once_its_prey_stops() {
        let unanswered = solve_due(chase()).map(DueSolve::reason);
        let stopped = Facts { unanswered, goal_moved: false, prey_is_moving: false, ..chase() };
        assert_eq!(solve_due(stopped), Some(DueSolve::Whole(WorldChanged)));
    }

    #[test]
    fn every_other_reason_needs_the_whole_field_even_while_prey_runs() {
        assert_eq!(
            solve_due(Facts { hunter_retried: true, ..chase() }),
            Some(DueSolve::Whole(HunterWithoutPath))
        );
        assert_eq!(solve_due(Facts { rules_changed: true, ..chase() }), Some(DueSolve::Whole(NewRules)));
        assert_eq!(
            solve_due(Facts { has_turn_to_widen: true, ..chase() }),
            Some(DueSolve::Whole(WiderSearch))
        );
    }

    #[test]
    fn the_strongest_reason_counts_whether_it_is_old_or_new() {
        let waiting = Facts { unanswered: Some(NewRules), ..chase() };
        assert_eq!(solve_due(waiting), Some(DueSolve::Whole(NewRules)));
        assert_eq!(
            solve_due(Facts { has_turn_to_widen: true, ..waiting }),
            Some(DueSolve::Whole(WiderSearch))
        );
    }
}
