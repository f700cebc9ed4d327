//! Ladders and vines.
//!
//! Steering inside a ladder's cell makes the game hop, and so climb. A body that must not rise is therefore
//! left unsteered on its way down, and nudged along the floor at the bottom.

use crate::body::command::{Command, Gait, Task};
use crate::body::occupancy::Headcount;
use crate::body::view::HunterView;
use crate::contract::{Act, Body, Steer};
use crate::field::graph::SIDES;
use crate::field::moves::{Move, Step};
use crate::field::stance::{Footing, Stance};
use crate::space::{Cell, CellBox, Vec3};

/// The share of its speed at which a body edges over a hole.
const CREEP: f64 = 0.6;
/// Blocks a tick along the floor, slow enough for an order that is ten ticks late.
const SHUFFLE: f64 = 0.06;

/// The command for a step onto, along or off a ladder, given that for walking it.
pub fn along(view: &HunterView<'_>, step: &Step, start: Stance, walk: Command) -> Option<Command> {
    let (steer, grounded, node) = (walk.steer?, view.body.on_ground, view.node);
    let level = Vec3 { y: node.foot().y, ..steer.to };
    let creep = Command {
        steer: grounded.then_some(Steer { speed: steer.speed * CREEP, stop_within: 0.08, ..steer }),
        ..walk
    };
    let command = match (step.how, view.pricer.ladder_wall(node)) {
        // Pressing on the wall lifts the body, and sets it on the ladder's top.
        (Move::Rise, Some(wall)) => {
            let to = node.foot() + Vec3::new(SIDES[wall].0.into(), 0.0, SIDES[wall].1.into()) * 0.5;
            Command { steer: Some(Steer { to, ..steer }), ..walk }
        }
        (Move::Rise, None) => {
            Command { steer: Some(Steer { to: level, ..steer }), jump_below: Some(steer.to.y + 0.5), ..walk }
        }
        (Move::Sink(_), _) if start.is_on_ladder() => creep,
        // An opening is met from below, while the body rises past it.
        _ if start.footing == Footing::Hanging
            && view.body.at.y > steer.to.y + if view.has_low_ceiling(step.to) { 0.04 } else { 0.6 } =>
        {
            creep
        }
        _ if start.is_on_ladder() => Command { jump_below: (!grounded).then_some(steer.to.y + 0.1), ..walk },
        (_, Some(_)) if step.to.y <= step.from.y => {
            Command { steer: None, task: Some(Task::Shuffle(steer.to)), ..walk }
        }
        _ if step.work.stance.footing == Footing::Hanging => {
            Command { jump_below: Some(steer.to.y - 0.05), ..creep }
        }
        _ if step.work.stance.is_on_ladder() => creep,
        _ => return None,
    };
    Some(Command { gait: Gait::Climb, every_tick: true, ..command }.because("its way leads along a ladder"))
}

/// Whether a climber must stay below the top of a high ladder. A body up there has no grip, so it falls if the one
/// behind it or the one ahead touches it.
pub fn is_top_taken(view: &HunterView<'_>, step: &Step) -> bool {
    let pricer = view.pricer;
    let taken = || {
        let wall = pricer.ladder_wall(step.from).filter(|_| step.how == Move::Rise)?;
        let nodes = (0..=pricer.profile.stature()).map(|y| step.to.above(y));
        let top = nodes.clone().find(|&node| pricer.ladder_wall(node).is_none())?;
        pricer.ladder_wall(top.below(pricer.profile.safe_drop + 1))?;
        let exit = top.offset(SIDES[wall].0, 0, SIDES[wall].1);
        let is_busy = |node: Cell| {
            let Headcount { present, halted, inbound, .. } = view.crowd.at(node);
            // One that stands still beside the way out does no harm.
            let harmless = u16::from((node.x, node.z) != (exit.x, exit.z)).min(halted);
            present + inbound > harmless
        };
        let around = CellBox { min: top.offset(-1, 0, -1), max: top.offset(1, 1, 1) }.cells();
        let mut ahead = nodes.take_while(|node| node.y <= top.y);
        let mut beside = around.filter(|node| (node.x, node.z) != (top.x, top.z));
        Some(ahead.any(|node| view.crowd.at(node).present > 0) || (step.to == top && beside.any(is_busy)))
    };
    taken().unwrap_or(false)
}

/// One tick of [`Task::Shuffle`].
pub fn shuffle(body: &Body, to: Vec3) -> Act {
    Act::Leap(((to - body.at).flat().unit() * SHUFFLE).raised(body.velocity.y))
}
