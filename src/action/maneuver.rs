//! Turns what a hunter has decided to do into a command, and makes the last checks on it.

use super::bite::{self, Bite};
use super::leap::Flight;
use super::walk::{self, Run};
use super::{dig, escape, stand};
use crate::body::command::{Command, Effect, Gait, Task};
use crate::body::reason::{Adjustment, Reason, Rule};
use crate::body::view::HunterView;
use crate::contract::Act;
use crate::field::moves::Step;
use crate::space::{Cell, Vec3};
use crate::terrain::Mirror;

/// What a hunter does next. Rules, the corridor and avoidance deal in these, and know nothing of steering.
#[derive(Clone, Debug)]
pub enum Maneuver {
    /// Stand still, and yield to pushes where that is safe.
    Rest,
    /// Stay in the middle of the node.
    Hold,
    /// Wait for a turn to enter this node.
    Queue(Cell),
    /// Stay in the middle of the node while a neighbour builds.
    AwaitBuilder,
    Run(Run),
    /// Go on with the run of the previous command, which enters this node next.
    KeepRunning(Cell),
    /// Take the next step of a path. Avoidance replaces this if another hunter blocks the step.
    Step(Step),
    /// Take a step that was chosen in order to avoid others.
    StepAside(Step),
    /// Strike a block while moving up in the queue for it.
    StepAndDig(Step, Cell),
    /// Take a step although another hunter blocks it.
    Shove(Step),
    /// Push through another body, toward a point in this node.
    Squeeze {
        node: Cell,
        point: Vec3,
    },
    /// Stand and break or place a block.
    Work(Task),
    /// Break a block that the body is inside.
    BreakFree(Cell),
    Chase(Run),
    Bite(Bite),
    /// Leap or vault with this velocity.
    Jump(Vec3),
    /// Push through water or harm toward a point.
    Struggle {
        to: Vec3,
        climbs: bool,
    },
    /// Sink to the bed of the water, and pillar up from there.
    BuildOut {
        bed: Cell,
        task: Option<Task>,
    },
}

/// A maneuver, with the reason for it.
#[derive(Clone, Debug)]
pub struct Plan {
    pub maneuver: Maneuver,
    pub reason: Reason,
}

impl Plan {
    pub fn new(maneuver: Maneuver, rule: Rule) -> Self {
        Self { maneuver, reason: rule.into() }
    }

    /// Records why the maneuver differs from what the rule asked for.
    pub fn adjusted(mut self, adjustment: Adjustment) -> Self {
        self.reason.adjustment = Some(adjustment);
        self
    }
}

/// Returns the command that carries out a plan, or a safe one instead if the hunter may not or should not do that.
pub fn command(
    plan: &Plan,
    view: &HunterView<'_>,
    previous: &Command,
    mirror: &Mirror,
    effects: &mut Vec<Effect>,
) -> Command {
    let mut command = build(plan, view, previous);
    match plan.maneuver {
        // Nothing is worse than staying in danger.
        Maneuver::Struggle { .. } | Maneuver::BuildOut { .. } => return command,
        Maneuver::Jump(velocity) => effects.push(Effect::Act(Act::Leap(velocity))),
        _ => {}
    }
    let instead = |command: Command, adjustment| Command {
        reason: Reason { adjustment: Some(adjustment), ..plan.reason },
        ..command
    };
    if !view.abilities.digs && matches!(command.task, Some(Task::Dig(..))) {
        return instead(stand::rest(view), Adjustment::RoleDoesNotDig);
    }
    if command.next.or(command.work()).is_some_and(|column| mirror.is_unsettled(column)) {
        command = instead(stand::hold(view), Adjustment::FallingBlocks);
    }
    // A hunter crosses magma, but never waits or works on it.
    if !command.moving && view.is_scorched() {
        effects.push(Effect::Shun(view.node));
        if let Some(step_off) = walk::step_off(view) {
            return instead(step_off, Adjustment::HotFloor);
        }
    }
    command
}

fn build(plan: &Plan, view: &HunterView<'_>, previous: &Command) -> Command {
    let mut reason = plan.reason;
    let command = match plan.maneuver {
        Maneuver::Rest => stand::rest(view),
        Maneuver::Hold => stand::hold(view),
        Maneuver::Queue(next) => Command { gait: Gait::Queue, next: Some(next), ..stand::rest(view) },
        Maneuver::AwaitBuilder => Command { gait: Gait::Queue, ..stand::hold(view) },
        Maneuver::Run(run) => run.command(),
        Maneuver::KeepRunning(next) => Command { next: Some(next), biting: false, ..*previous },
        Maneuver::Step(ref step) | Maneuver::StepAside(ref step) => walk::step(view, step),
        Maneuver::StepAndDig(ref step, block) => {
            let mut command = walk::step(view, step);
            // A hunter that climbs or swims has no hand free.
            if command.gait == Gait::Walk {
                command.task = Some(dig::task(view, block));
            } else {
                reason.adjustment = None;
            }
            command
        }
        Maneuver::Shove(ref step) => Command { forceful: true, ..walk::step(view, step) },
        Maneuver::Squeeze { node, point } => walk::squeeze(view, node, point),
        Maneuver::Work(task) => Command { task: Some(task), ..stand::hold(view) },
        Maneuver::BreakFree(block) => Command { task: Some(dig::task(view, block)), ..stand::unsteered() },
        Maneuver::Chase(run) => bite::chase(run),
        Maneuver::Bite(bite) => bite.command(view),
        Maneuver::Jump(_) => Flight::command(),
        Maneuver::Struggle { to, climbs } => escape::struggle(view, to, climbs),
        Maneuver::BuildOut { bed, task } => escape::build_out(view, bed, task),
    };
    Command { reason, ..command }
}
