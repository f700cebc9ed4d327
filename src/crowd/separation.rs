//! The crowd as a fluid. The count of bodies at each node is its density, and a run bends away from where that
//! is high. Only runs bend, and they keep off edges, so neither a bridge nor a breach is disturbed.

use crate::action::walk::{self, RUN_STOP_BLOCKS, Run};
use crate::body::command::Command;
use crate::body::view::HunterView;
use crate::config::Options;
use crate::space::{Cell, Vec3};

/// A hunter feels this many nodes on each side.
const FEEL_RADIUS_NODES: i32 = 2;
/// A wall or a brink has this density, and the bodies at one node count for no more.
const MAX_DENSITY: u16 = 2;
/// This is the sum of the weights of all the nodes that a hunter feels.
const TOTAL_WEIGHT: f64 = 9.1;
/// A run bends at most 31 degrees from the field, at which six sevenths of a step still count.
const MAX_BEND_TANGENT: f64 = 0.6;
/// A hunter runs this far before it feels the crowd again.
const BENT_RUN_BLOCKS: f64 = 4.0;
/// A run of this length or less is not bent.
const SHORT_RUN_BLOCKS: f64 = 2.5;

/// What a hunter feels around it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pressure {
    /// The average number of bodies at a node. Near nodes count for more.
    pub density: f64,
    /// The push toward lower density. One body on the next node pushes with 1.
    pub push: Vec3,
}

impl Pressure {
    /// Returns the direction in which to go. `field` and the previous `heading` have length 1. Hunters in a single
    /// file line feel no push to either side, so each has a `leaning` of its own, from -1 to 1.
    pub fn blend(self, field: Vec3, heading: Vec3, leaning: f64, options: &Options) -> Vec3 {
        let side = Vec3::new(field.z, 0.0, -field.x);
        let push = self.push + side * (leaning * (self.density * TOTAL_WEIGHT).min(1.0));
        let momentum = options.crowd_momentum + options.crowd_momentum_per_density * self.density;
        let sum =
            field * options.crowd_field_weight + push * options.crowd_density_weight + heading * momentum;
        // A hunter queues for what is ahead, and is never turned back by it.
        let forward = sum.dot(field).max(options.crowd_field_weight);
        (field + side * (sum.dot(side) / forward).clamp(-MAX_BEND_TANGENT, MAX_BEND_TANGENT)).unit()
    }
}

/// Returns what the hunter feels, or `None` if it is alone.
fn pressure(view: &HunterView<'_>) -> Option<Pressure> {
    let bodies = |node: Cell| view.crowd.at(node).present;
    let mut push = Vec3::ZERO;
    let mut density_around = 0.0;
    for (node, away) in felt_nodes(view.node) {
        let count = bodies(node).min(MAX_DENSITY);
        if count > 0 {
            let weight = f64::from(count) / away.dot(away);
            push = push + away.unit() * weight;
            density_around += weight / TOTAL_WEIGHT;
        }
    }
    let others_here = bodies(view.node).saturating_sub(1).min(MAX_DENSITY);
    let density = f64::from(others_here) / TOTAL_WEIGHT + density_around;
    if density == 0.0 {
        return None;
    }
    for (node, away) in felt_nodes(view.node) {
        let is_adjacent = away.dot(away) < 3.0;
        if is_adjacent && (view.is_walled(node) || view.ground(node).edge) {
            let weight = f64::from(MAX_DENSITY - bodies(node).min(MAX_DENSITY)) / away.dot(away);
            push = push + away.unit() * weight;
        }
    }
    Some(Pressure { density, push })
}

/// Returns the nodes that a hunter at `centre` feels, each with the vector from that node to the centre.
fn felt_nodes(centre: Cell) -> impl Iterator<Item = (Cell, Vec3)> {
    let range = || -FEEL_RADIUS_NODES..=FEEL_RADIUS_NODES;
    range()
        .flat_map(move |dz| range().map(move |dx| (dx, dz)))
        .filter(|&offset| offset != (0, 0))
        .map(move |(dx, dz)| (centre.offset(dx, 0, dz), Vec3::new((-dx).into(), 0.0, (-dz).into())))
}

/// Bends a new run by the crowd, if the ground in the new direction is open and `leads_on` accepts its end and length.
pub fn bend(
    view: &HunterView<'_>,
    run: Run,
    before: &Command,
    leads_on: impl Fn(Cell, f64) -> bool,
) -> Option<Run> {
    if !view.options.crowd_flow_enabled {
        return None;
    }
    let straight = (run.steer.to - view.body.at).flat();
    let length = straight.length().min(BENT_RUN_BLOCKS);
    if length <= SHORT_RUN_BLOCKS {
        return None;
    }
    let pressure = pressure(view)?;
    let field = straight.unit();
    let heading = before.heading(view.body.at).unwrap_or(Vec3::ZERO);
    let fully_bent = pressure.blend(field, heading, leaning(view), view.options);
    let half_bent = (fully_bent + field).unit();
    for direction in [fully_bent, half_bent] {
        let end = view.body.at + direction * length;
        if leads_on(Cell { y: view.node.y, ..end.cell() }, length)
            && let Some(bent) = walk::run_to(view, end, RUN_STOP_BLOCKS)
        {
            return Some(Run { bent: true, ..bent });
        }
    }
    None
}

/// Returns the hunter's own leaning, from -1 to 1. Multiples of the golden ratio spread evenly, whichever ids are used.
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
            let direction = Pressure { density: 0.1, push: SOUTH }.blend(EAST, Vec3::ZERO, 0.0, &options);
            (direction.z / direction.x * 100.0).round()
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
