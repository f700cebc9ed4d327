//! Which node a body is at.

use crate::contract::Body;
use crate::field::goal::node_at;
use crate::field::stance::{Footing, Pricer};
use crate::space::{Cell, CellBox};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foothold {
    pub node: Cell,
    /// The planner knows how a body can be there. It does not for the rim of a cauldron.
    pub firm: bool,
}

impl Foothold {
    /// `None` in mid-air.
    pub fn of(pricer: Pricer<'_>, body: &Body) -> Option<Self> {
        let firm = |node| Self { node, firm: true };
        if !body.on_ground {
            let node = body.at.cell();
            let held = match pricer.standing(node)?.footing {
                Footing::Hanging | Footing::Ledge | Footing::Afloat => true,
                _ => body.in_water || pricer.terrain.block(node).traits.climbable,
            };
            return held.then(|| firm(node));
        }
        let centre = node_at(body.at);
        let standing = |node: Cell| {
            pricer.standing(node).filter(|stance| (f64::from(stance.feet) / 16.0 - body.at.y).abs() < 0.6)
        };
        if standing(centre).is_some() {
            return Some(firm(centre));
        }
        // It stands on an edge, or beside a fence, or on the low half of a stair.
        let under = body.aabb().cells();
        let around =
            CellBox { min: Cell { y: centre.y, ..under.min }, max: Cell { y: centre.y + 1, ..under.max } };
        let distance = |node: &Cell| (node.foot() - body.at).length();
        let nearest = around
            .cells()
            .filter(|&node| standing(node).is_some())
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        Some(nearest.map_or(Self { node: centre, firm: false }, firm))
    }
}
