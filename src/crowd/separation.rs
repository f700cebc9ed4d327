//! The crowd as a fluid. The count of bodies at each node is its density, and a run bends away from where that
//! is high. Only runs bend, and they keep off edges, so neither a bridge nor a breach is disturbed.

use crate::action::walk::{self, RUN_STOP_BLOCKS};
use crate::body::command::Command;
use crate::body::view::HunterView;
use crate::config::Options;
use crate::space::{Cell, Vec3};

/// Nodes on each side that a hunter feels.
const FEEL: i32 = 2;
/// The density of a wall or a brink, and the most that bodies count for.
const OBSTACLE: u16 = 2;
/// The sum of the weights of all the nodes that it feels.
const FULL: f64 = 9.1;
/// The tangent of the widest angle from the field: 31 degrees, at which six sevenths of a step still count.
const WIDEST: f64 = 0.6;
/// Blocks that it runs before it feels the crowd again.
const STRETCH: f64 = 4.0;

/// What a hunter feels around it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pressure {
    /// Bodies to a node, the near ones counting for more.
    pub density: f64,
    /// Down the gradient. One body on the next node pushes with 1.
    pub push: Vec3,
}

impl Pressure {
    /// The direction in which to go, for a field and a former heading of length 1. A file of hunters feels no
    /// push to either side, so each has a `leaning` of its own, from -1 to 1.
    pub fn blend(self, field: Vec3, heading: Vec3, leaning: f64, options: &Options) -> Vec3 {
        let side = Vec3::new(field.z, 0.0, -field.x);
        let push = self.push + side * (leaning * (self.density * FULL).min(1.0));
        let momentum = options.crowd_momentum + options.crowd_momentum_per_density * self.density;
        let sum =
            field * options.crowd_field_weight + push * options.crowd_density_weight + heading * momentum;
        // It queues for what is ahead, and is never turned back by it.
        let forward = sum.dot(field).max(options.crowd_field_weight);
        (field + side * (sum.dot(side) / forward).clamp(-WIDEST, WIDEST)).unit()
    }
}

/// `None` if it is alone.
fn pressure(view: &HunterView<'_>) -> Option<Pressure> {
    let around = || {
        let offsets = (-FEEL..=FEEL).flat_map(|dz| (-FEEL..=FEEL).map(move |dx| (dx, dz)));
        offsets
            .filter(|&offset| offset != (0, 0))
            .map(|(dx, dz)| (view.node.offset(dx, 0, dz), Vec3::new((-dx).into(), 0.0, (-dz).into())))
    };
    let mut felt = Pressure::default();
    let bodies = |node: Cell| view.crowd.at(node).present;
    felt.density = f64::from(bodies(view.node).saturating_sub(1).min(OBSTACLE)) / FULL;
    let mut add = |away: Vec3, density: u16| {
        let weight = f64::from(density) / away.dot(away);
        felt.push = felt.push + away.unit() * weight;
        weight / FULL
    };
    let crowded = around().map(|(node, away)| (away, bodies(node).min(OBSTACLE)));
    felt.density +=
        crowded.filter(|&(_, count)| count > 0).map(|(away, count)| add(away, count)).sum::<f64>();
    if felt.density == 0.0 {
        return None;
    }
    for (node, away) in around().filter(|(_, away)| away.dot(*away) < 3.0) {
        if view.is_walled(node) || view.ground(node).edge {
            add(away, OBSTACLE - bodies(node).min(OBSTACLE));
        }
    }
    Some(felt)
}

/// Bends a new run by the crowd, if the ground that way is open and `leads_on` accepts its end and length.
pub fn bend(
    view: &HunterView<'_>,
    run: Command,
    before: &Command,
    leads_on: impl Fn(Cell, f64) -> bool,
) -> Command {
    let options = view.options;
    let bent = || {
        let way = (run.steer.filter(|_| options.crowd_flow_enabled)?.to - view.body.at).flat();
        let (field, length) = (way.unit(), way.length().min(STRETCH));
        (length > 2.5).then_some(())?;
        let heading = before.heading(view.body.at).unwrap_or(Vec3::ZERO);
        let blend = pressure(view)?.blend(field, heading, leaning(view), options);
        [blend, (blend + field).unit()].into_iter().find_map(|direction| {
            let end = view.body.at + direction * length;
            leads_on(Cell { y: view.node.y, ..end.cell() }, length)
                .then(|| walk::run_to(view, end, RUN_STOP_BLOCKS))?
        })
    };
    bent().map_or(run, |bent| Command { reason: "it flows with the crowd", bent: true, ..bent })
}

/// Multiples of the golden ratio spread evenly, whichever ids are taken.
fn leaning(view: &HunterView<'_>) -> f64 {
    f64::from(view.body.id.0.wrapping_mul(0x9E37_79B9) as i32) / f64::from(i32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    const EAST: Vec3 = Vec3::new(1.0, 0.0, 0.0);
    const SOUTH: Vec3 = Vec3::new(0.0, 0.0, 1.0);

    #[test]
    fn a_run_bends_down_the_gradient_by_the_ratio_of_the_weights() {
        let bend = |crowd_field_weight, crowd_density_weight| {
            let options = Options { crowd_field_weight, crowd_density_weight, ..Options::default() };
            let way = Pressure { density: 0.1, push: SOUTH }.blend(EAST, Vec3::ZERO, 0.0, &options);
            (way.z / way.x * 100.0).round()
        };
        assert_eq!([bend(1.0, 0.0), bend(1.0, 0.5), bend(2.0, 0.5)], [0.0, 50.0, 25.0]);
    }

    #[test]
    fn momentum_grows_with_density() {
        let kept = |density, options: &Options| {
            Pressure { density, push: Vec3::ZERO }.blend(EAST, (EAST + SOUTH).unit(), 0.0, options).z
        };
        let usual = Options::default();
        assert!(0.0 < kept(0.0, &usual) && 1.5 * kept(0.0, &usual) < kept(1.0, &usual));
        let even = Options { crowd_momentum_per_density: 0.0, ..usual.clone() };
        assert_eq!(kept(0.0, &even), kept(1.0, &even));
        assert_eq!(kept(1.0, &Options { crowd_momentum: 0.0, ..even }), 0.0);
    }

    #[test]
    fn no_pressure_turns_a_hunter_back() {
        let felt = Pressure { density: 2.0, push: Vec3::new(-50.0, 0.0, 50.0) };
        assert!(felt.blend(EAST, EAST * -1.0, 1.0, &Options::default()).x > 0.857);
    }
}
