//! Closing in on nearby prey. A zombie that can already bite breaks and builds nothing.

use super::maneuver::{Maneuver, Plan};
use super::stand;
use super::walk::{self, Run};
use crate::body::command::Command;
use crate::body::reason::Rule;
use crate::body::view::HunterView;
use crate::contract::{Prey, Steer};
use crate::field::goal::bite_lands;
use crate::field::stance::STEP_HEIGHT_BLOCKS;
use crate::space::{Aabb, Vec3};

/// Within this distance a zombie runs straight at its prey, if it can, without waiting for a field.
const CHASE_RANGE_BLOCKS: f64 = 6.0;
/// A chase stops this far from the prey: inside a bite's 1.43, and outside the 0.6 at which bodies overlap.
const CHASE_STOP_BLOCKS: f64 = 1.0;

/// How a hunter stands while it bites.
#[derive(Clone, Copy, Debug)]
pub enum Bite {
    /// The bite lands already, and the hunter goes on closing in.
    Closing(Run),
    /// The bite lands already, and the hunter keeps to this spot.
    From(Vec3),
    /// The bite will land from this spot in the hunter's node. The hunter edges there at a share of its speed.
    EdgingTo { spot: Vec3, speed_share: f64 },
}

impl Bite {
    pub(super) fn command(self, view: &HunterView<'_>) -> Command {
        let command = match self {
            Self::Closing(run) => Command { moving: false, ..chase(run) },
            Self::From(to) => hold_with(view, |steer| Steer { to, ..steer }),
            Self::EdgingTo { spot, speed_share } => hold_with(view, |steer| Steer {
                to: spot,
                stop_within: 0.05,
                speed: steer.speed * speed_share,
            }),
        };
        Command { biting: true, ..command }
    }
}

pub(super) fn chase(run: Run) -> Command {
    Command { chasing: true, ..run.command() }
}

/// Returns whether the hunter's bite would land if its feet were at `feet`.
pub fn lands_from(view: &HunterView<'_>, feet: Vec3, prey: &Prey) -> bool {
    let body = Aabb::of_body(feet, view.body.width, view.body.height);
    bite_lands(view.pricer.terrain, body, feet.raised(view.body.eye), prey, |_| false)
}

/// Returns the plan of a hunter that needs no path to its prey.
///
/// The melee stop range is longer than a bite. So a hunter stops digging and building only if its bite lands, from
/// where it stands or from the middle of its node, or if it can walk closer.
pub fn close_in(view: &HunterView<'_>, prey: &Prey) -> Option<Plan> {
    let body = view.body;
    let distance = body.at.flat_distance(prey.at);
    if distance > CHASE_RANGE_BLOCKS {
        return None;
    }
    // At or near a brink only the middle of the node is safe.
    let is_safe = !view.ground(view.node).brink && !view.is_in_the_crush(view.node);
    let run = if is_safe { run_at(view, prey) } else { None };
    let can_bite = can_stop_and_bite(view, body.at, prey);

    let bite = match run {
        Some(run) if can_bite => Bite::Closing(run),
        Some(run) if distance > CHASE_STOP_BLOCKS => {
            return Some(Plan::new(Maneuver::Chase(run), Rule::Chase));
        }
        _ if can_bite => match biting_spot(view, prey) {
            Some(spot) => Bite::From(spot),
            None if is_safe => Bite::From(body.at),
            None => return None,
        },
        _ => {
            // The hunter goes slowly enough to stop on the spot, unless it must resist a shove.
            let speed_share = if is_safe { 0.6 } else { 1.0 };
            Bite::EdgingTo { spot: biting_spot(view, prey)?, speed_share }
        }
    };
    Some(Plan::new(Maneuver::Bite(bite), Rule::Bite))
}

/// Returns a straight run at prey that is in sight and on the hunter's level.
fn run_at(view: &HunterView<'_>, prey: &Prey) -> Option<Run> {
    let is_level = (prey.at.y - view.body.at.y).abs() < STEP_HEIGHT_BLOCKS;
    if !is_level {
        return None;
    }
    let run = walk::run_to(view, prey.at, CHASE_STOP_BLOCKS)?;
    view.pricer.terrain.sees(view.body.eyes(), prey.eyes()).then_some(run)
}

fn can_stop_and_bite(view: &HunterView<'_>, feet: Vec3, prey: &Prey) -> bool {
    let options = view.options;
    feet.flat_distance(prey.at) < options.melee_stop_range
        && options.melee_stop_height > 0.0
        && (feet.y - prey.at.y).abs() <= options.melee_stop_height
        && lands_from(view, feet, prey)
}

/// Returns a spot in the hunter's node to bite from. It is away from fire and thorns, unless that loses the bite.
fn biting_spot(view: &HunterView<'_>, prey: &Prey) -> Option<Vec3> {
    let middle = view.pricer.point(view.node, view.stance());
    [middle + view.recoil(view.node), middle].into_iter().find(|&feet| can_stop_and_bite(view, feet, prey))
}

fn hold_with(view: &HunterView<'_>, adjust: impl FnOnce(Steer) -> Steer) -> Command {
    let hold = stand::hold_at_depth(view, false);
    Command { steer: hold.steer.map(adjust), ..hold }
}
