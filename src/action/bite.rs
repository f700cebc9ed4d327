//! Within arm's reach the hands stop: nothing is broken or built by a zombie that can already bite.

use super::walk;
use crate::body::command::{Command, Purpose};
use crate::body::view::HunterView;
use crate::contract::{Prey, Steer};
use crate::field::goal::bite_lands;
use crate::space::{Aabb, Vec3};

/// Within this distance a zombie makes straight for prey that it can run to, without waiting for a field.
const CHASE: f64 = 6.0;
/// How near it comes: inside a bite's 1.43, and outside the 0.6 at which bodies overlap.
const CLOSE: f64 = 1.0;

/// Whether this is a run at the prey itself. No other stops as far short.
pub fn is_chase(steer: &Steer) -> bool {
    steer.stop_within == CLOSE
}

/// Whether a bite would land with its feet here.
pub fn lands_from(view: &HunterView<'_>, feet: Vec3, prey: &Prey) -> bool {
    let body = Aabb::of_body(feet, view.body.width, view.body.height);
    bite_lands(view.pricer.terrain, body, feet.raised(view.body.eye), prey, |_| false)
}

/// What a hunter does that needs no route to its prey. Arm's reach is longer than a bite, so the hands stop only
/// if the bite lands, here or in the middle of the node, or if the zombie can walk closer.
pub fn close_in(view: &HunterView<'_>, prey: &Prey) -> Option<Command> {
    let (body, terrain, options) = (view.body, view.pricer.terrain, view.options);
    if body.at.flat_distance(prey.at) > CHASE {
        return None;
    }
    let bites_from = |feet: Vec3| {
        feet.flat_distance(prey.at) < options.melee_stop_range
            && options.melee_stop_height > 0.0
            && (feet.y - prey.at.y).abs() <= options.melee_stop_height
            && lands_from(view, feet, prey)
    };
    let level = (prey.at.y - body.at.y).abs() < 0.6;
    // At or near a brink only the middle of the node is safe.
    let safe = !view.ground(view.node).brink && !view.is_in_the_crush(view.node);
    let run = (level && safe).then(|| walk::run_to(view, prey.at, CLOSE)).flatten();
    let run = run.filter(|_| terrain.sees(body.eyes(), prey.eyes()));
    let holding = |adjust: &dyn Fn(Steer) -> Steer| {
        let hold = view.hold();
        Command { steer: hold.steer.map(adjust), ..hold }
    };
    // It leans away from fire and thorns unless that would lose it the bite.
    let middle = view.pricer.point(view.node, view.stance());
    let spot = || [middle + view.recoil(view.node), middle].into_iter().find(|&feet| bites_from(feet));
    let biting = match (run, bites_from(body.at)) {
        (Some(run), true) => Command { moving: false, ..run },
        (Some(run), false) if body.at.flat_distance(prey.at) > CLOSE => {
            return Some(run.because("nothing is between it and its prey"));
        }
        (_, true) => match spot() {
            Some(to) => holding(&|steer| Steer { to, ..steer }),
            None if safe => holding(&|steer| Steer { to: body.at, ..steer }),
            None => return None,
        },
        (_, false) => {
            // Slow enough to stop on the spot, unless it must hold its own against a shove.
            let (to, pace) = (spot()?, if safe { 0.6 } else { 1.0 });
            holding(&|steer| Steer { to, stop_within: 0.05, speed: steer.speed * pace })
        }
    };
    Some(biting.to(Purpose::Bite).because("its prey is within reach"))
}
