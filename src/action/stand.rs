//! Standing still.

use crate::body::command::{Command, Gait, Task};
use crate::body::reason::Rule;
use crate::body::view::{HunterView, SWIM_HEIGHT_BLOCKS};
use crate::field::stance::Footing;

/// Returns the command that leaves a zombie to the game.
pub fn idle() -> Command {
    Command::default()
}

/// Returns the command of a hunter that has no node to stand at, such as one that is falling.
pub fn without_foothold(rule: Rule) -> Command {
    Command { reason: rule.into(), ..unsteered() }
}

pub(super) fn unsteered() -> Command {
    Command { gait: Gait::Wait, ..Command::default() }
}

/// Returns a command to stay in the middle of the node, however the hunter is pushed.
pub(super) fn hold(view: &HunterView<'_>) -> Command {
    hold_at_depth(view, view.pricer.profile.floats && view.body.eyes_in_water)
}

/// Returns the same as [`hold`], but a swimmer rises only if it `is_surfacing`.
pub(super) fn hold_at_depth(view: &HunterView<'_>, is_surfacing: bool) -> Command {
    let stance = view.stance();
    let point = view.pricer.point(view.node, stance);
    let wait = unsteered();
    match stance.footing {
        Footing::Hanging | Footing::Ledge => Command { jump_below: Some(point.y + 0.3), ..wait },
        Footing::Afloat if view.pricer.profile.swims => {
            let height = if is_surfacing { 1.0 } else { SWIM_HEIGHT_BLOCKS };
            Command { task: Some(Task::Swim(point.raised(height))), ..wait }
        }
        _ if view.pricer.ladder_wall(view.node).is_some() => wait,
        _ => Command { steer: Some(view.careful(point + view.recoil(view.node))), ..wait },
    }
}

/// Returns a command to stand still. On safe ground the hunter yields to pushes, so that a knot of bodies comes
/// apart.
pub(super) fn rest(view: &HunterView<'_>) -> Command {
    let is_safe = view.grounds.room(view.pricer, view.node) > 0 && !view.ground(view.node).edge;
    if is_safe && !view.blocks_a_site() { unsteered() } else { hold(view) }
}
