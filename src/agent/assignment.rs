//! What an assault changes in a hunter's plan: the hunter keeps out of its prey's reach, and digs while it waits.

use crate::action::dig;
use crate::action::maneuver::{Maneuver, Plan};
use crate::body::reason::Adjustment;
use crate::body::view::HunterView;
use crate::crowd::surge::{Assignment, can_strike};
use crate::space::Cell;

pub fn adjust(plan: &mut Plan, assignment: &Assignment<'_>, view: &HunterView<'_>) {
    if enters_reach(&plan.maneuver, assignment) {
        plan.maneuver = Maneuver::Rest;
        plan.reason.adjustment = Some(Adjustment::Gathers);
    }
    let is_waiting = matches!(plan.maneuver, Maneuver::Rest | Maneuver::Queue(_));
    if is_waiting && let Some(block) = lowest_in_reach(assignment.footing, view) {
        plan.maneuver = Maneuver::Work(dig::task(view, block));
        plan.reason.adjustment = Some(Adjustment::Undermines);
    }
}

fn enters_reach(maneuver: &Maneuver, assignment: &Assignment<'_>) -> bool {
    match maneuver {
        Maneuver::Run(run) | Maneuver::Chase(run) => run.next.is_some_and(|node| assignment.forbids(node)),
        Maneuver::KeepRunning(node) | Maneuver::Squeeze { node, .. } => assignment.forbids(*node),
        Maneuver::Step(step)
        | Maneuver::StepAside(step)
        | Maneuver::StepAndDig(step, _)
        | Maneuver::Shove(step) => assignment.forbids(step.to),
        Maneuver::Jump(_) => assignment.is_gathering(),
        _ => false,
    }
}

/// The top block goes last, so that the prey does not come down one block at a time and strike the diggers.
fn lowest_in_reach(footing: &[Cell], view: &HunterView<'_>) -> Option<Cell> {
    let terrain = view.pricer.terrain;
    let can_dig = |&block: &Cell| {
        let is_breakable = view.pricer.profile.break_ticks(&terrain.block(block).traits).is_some();
        !terrain.block(block).traits.replaceable
            && is_breakable
            && can_strike(terrain, view.node, block, footing)
    };
    footing.iter().copied().find(can_dig)
}
