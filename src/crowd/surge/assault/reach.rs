//! Finds the nodes at which a player can strike a zombie.

use rustc_hash::FxHashSet;

use crate::contract::Prey;
use crate::field::goal::node_at;
use crate::field::stance::Pricer;
use crate::space::{Aabb, Cell, CellBox};

/// A player can strike a point that is within this distance of their eyes.
const STRIKE_REACH_BLOCKS: f64 = 3.0;
/// A zombie does not stand exactly in the middle of its node, so its body is taken to be this wide.
const BODY_WIDTH_BLOCKS: f64 = 1.2;
/// The player's reach lies within this many nodes of their own.
const REACH_NODES: i32 = 4;

/// Returns the nodes at which the player could strike a zombie, once the zombie had made room for itself there.
pub fn around(pricer: Pricer<'_>, prey: &Prey) -> FxHashSet<Cell> {
    let eyes = prey.eyes();
    let stature = pricer.profile.stature();
    let is_in_reach = |&node: &Cell| {
        let body = Aabb::of_body(node.foot(), BODY_WIDTH_BLOCKS, stature.into());
        if (body.nearest_point(eyes) - eyes).length() > STRIKE_REACH_BLOCKS {
            return false;
        }
        let cells = CellBox::spanning(node, node.above(stature - 1));
        let nearest = Aabb::of_body(node.foot(), 0.9, f64::from(stature) - 0.05).nearest_point(eyes);
        let mut points = cells.cells().map(Cell::middle).chain([nearest]);
        points.any(|point| pricer.terrain.sees_past(eyes, point, |cell| cells.contains(cell)))
    };
    CellBox::around(node_at(prey.at), REACH_NODES, REACH_NODES).cells().filter(is_in_reach).collect()
}
