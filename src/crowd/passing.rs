//! Getting past a body where there is no room to go round it.
//!
//! Bodies are not solid, but they push each other apart harder than a zombie walks. So a hunter squeezes through with
//! a short burst of speed. Two hunters that meet head-on both do that, and so swap nodes.

use crate::action::maneuver::Maneuver;
use crate::action::walk::IN_LINE_BLOCKS;
use crate::body::view::HunterView;
use crate::contract::{Tick, Ticks};
use crate::field::moves::Step;
use crate::field::stance::Footing;
use crate::space::{Cell, Vec3};

/// A swap is given up after this long, which allows for an order that is ten ticks late.
pub const SWAP_TICKS: Ticks = 40;
/// A hunter this near to the middle of its new node is past the other.
const ARRIVED_BLOCKS: f64 = 0.25;
/// A hunter that turns in its prey's node makes for a point this far from the middle, toward the exit.
const TURNING_POINT_BLOCKS: f64 = 0.3;
/// A hunter waits this long for one that has other prey and is going nowhere, and then swaps with it.
const BYSTANDER_WAIT_TICKS: u32 = 40;

/// One hunter's half of a swap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swap {
    pub from: Cell,
    pub to: Cell,
    pub until: Tick,
}

impl Swap {
    /// Returns what the hunter does for the swap, or `None` if the swap is over.
    pub fn maneuver(self, view: &HunterView<'_>, now: Tick) -> Option<Maneuver> {
        let is_in_place = view.node == self.from || view.node == self.to;
        if now >= self.until || !is_in_place {
            return None;
        }
        let step = view.free_step_between(self.from, self.to)?;
        let point = view.pricer.point(step.to, step.work.stance);
        if view.node == self.to {
            let is_past = self.to.y < self.from.y || view.body.at.flat_distance(point) <= ARRIVED_BLOCKS;
            return if is_past { None } else { Some(Maneuver::Squeeze { node: self.to, point }) };
        }
        if self.to.y <= self.from.y {
            return Some(Maneuver::Squeeze { node: self.to, point });
        }
        // In the air a body cannot resist a push. So the lower hunter presses against the step until the upper one has
        // come down past it and gone on.
        let point = Vec3 { y: view.body.at.y.min(self.from.foot().y), ..point };
        let is_alone = view.crowd.at(self.to).present == 0 && view.crowd.at(self.from).present == 1;
        if is_alone && is_in_line(view, &step) {
            None
        } else {
            Some(Maneuver::Squeeze { node: self.to, point })
        }
    }
}

/// Returns the index of the hunter at the end of a blocked step, if waiting for that hunter would never end.
/// `has_path` says whether the step is known to lead to the goal.
pub(super) fn opponent(view: &HunterView<'_>, step: &Step, has_path: bool) -> Option<usize> {
    let other = view.crowd.first(step.to)?;
    if other.moving || view.crowd.at(step.to).site || view.pricer.profile.wide {
        return None;
    }
    // A body that lands among several others is thrown aside.
    let lower = if step.to.y < step.from.y { step.to } else { step.from };
    // A swap on a step beside a pit can throw a hunter in. Hunters that share a field do not need to risk that,
    // because one of them is only making room and will soon turn round.
    let is_needless_risk = other.field == view.own.field && view.ground(lower).brink;
    if step.to.y != step.from.y && (view.crowd.at(lower).present > 1 || is_needless_risk) {
        return None;
    }
    let is_head_on = other.next == Some(view.node);
    let is_beside_prey = view.prey.is_some_and(|prey| prey.foot().flat_distance(step.to.foot()) < 2.0);
    let is_bystander = other.next.is_none() && other.field != view.own.field && !is_beside_prey;
    let has_waited = has_path && view.waited > BYSTANDER_WAIT_TICKS;
    (is_head_on || (is_bystander && has_waited)).then_some(other.index as usize)
}

/// Returns whether both ends of a step have a floor to push from, and the step can be taken in both directions.
pub(super) fn can_swap(view: &HunterView<'_>, step: &Step) -> bool {
    let ends_on_floor = |step: &Step| step.work.stance.footing == Footing::Floor;
    ends_on_floor(step) && view.free_step_between(step.to, step.from).is_some_and(|back| ends_on_floor(&back))
}

/// Returns whether hunters may squeeze past their prey, which they do not where its push could make them fall.
pub(super) fn can_pass_prey(view: &HunterView<'_>, prey: Cell) -> bool {
    let has_floor = view.pricer.standing(prey).is_some_and(|stance| stance.footing == Footing::Floor);
    has_floor && !view.ground(prey).brink && !view.pricer.terrain.block(prey).is_water()
}

/// Returns the next part of the path to `node` that leads through the prey's own node, if the hunter needs that path.
pub(super) fn past_prey(view: &HunterView<'_>, node: Cell) -> Option<Maneuver> {
    let prey = view.prey.filter(|&prey| node != view.node && can_pass_prey(view, prey))?;
    let leaving = view.free_step_between(prey, node)?;
    if view.node != prey {
        if view.free_step_between(view.node, node).is_some() {
            return None;
        }
        let entering = view.free_step_between(view.node, prey)?;
        return Some(Maneuver::Squeeze { node: prey, point: view.pricer.point(prey, entering.work.stance) });
    }
    let exit = view.pricer.point(node, leaving.work.stance);
    // A body that turns too early is caught on the corner of the entrance.
    let middle = view.pricer.point(prey, view.stance());
    let turning_point = middle + (exit - middle).flat().unit() * TURNING_POINT_BLOCKS;
    let point = if is_in_line(view, &leaving) { exit } else { turning_point };
    Some(Maneuver::Squeeze { node, point })
}

/// Returns whether the hunter's body is on the middle line of a step.
fn is_in_line(view: &HunterView<'_>, step: &Step) -> bool {
    let forward = (step.to.foot() - step.from.foot()).flat().unit();
    let offset = (step.to.foot() - view.body.at).flat();
    (offset - forward * offset.dot(forward)).length() <= IN_LINE_BLOCKS
}
