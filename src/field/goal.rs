//! What a field leads to, and the nodes at which a path to it ends.

use super::graph::SlabCost;
use super::stance::Pricer;
use crate::contract::{Body, Prey, PreyId};
use crate::space::{Aabb, Cell, CellBox, Vec3};
use crate::terrain::{Terrain, WHOLE};

/// A zombie bites this far past its own box, in x and z.
const BITE_REACH_BLOCKS: f64 = 0.828;
/// A bite is counted on only with this much to spare.
const BITE_MARGIN_BLOCKS: f64 = 0.05;
/// A path to a spot ends on the wrong side of a wall only if the walk round the wall costs more than this.
const WALLED_OFF_COST: SlabCost = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Destination {
    Prey(PreyId),
    /// A noise, or where prey was last sensed.
    Spot(Cell),
    /// Every targetable player at once, in plane mode.
    #[default]
    Players,
    /// A field that a command or another mod asked for.
    Request(u32),
}

impl Destination {
    pub fn is(self, prey: PreyId) -> bool {
        self == Self::Prey(prey)
    }
}

/// Feet that are up to this far below a node, as on a slab, count as being at the node.
const NODE_TOLERANCE_BLOCKS: f64 = 0.49;

/// Returns the node of feet that rest at `at`.
pub fn node_at(at: Vec3) -> Cell {
    at.raised(NODE_TOLERANCE_BLOCKS).cell()
}

pub fn node_of(body: &Body) -> Cell {
    (body.at + node_offset(body)).cell()
}

/// Returns the offset from a body's feet to a point in its node. A wide body's node is north-west of its middle.
pub fn node_offset(body: &Body) -> Vec3 {
    let aside = if body.is_wide() { -0.5 } else { 0.0 };
    Vec3::new(aside, NODE_TOLERANCE_BLOCKS, aside)
}

/// Returns whether a body would land a bite from here, if the cells that `emptied` accepts were empty.
pub fn bite_lands(
    terrain: &Terrain,
    body: Aabb,
    eyes: Vec3,
    prey: &Prey,
    emptied: impl Fn(Cell) -> bool,
) -> bool {
    // A line that only just clears a corner may not clear it in the game.
    let aside = [
        (BITE_MARGIN_BLOCKS, BITE_MARGIN_BLOCKS),
        (BITE_MARGIN_BLOCKS, -BITE_MARGIN_BLOCKS),
        (-BITE_MARGIN_BLOCKS, BITE_MARGIN_BLOCKS),
        (-BITE_MARGIN_BLOCKS, -BITE_MARGIN_BLOCKS),
    ];
    body.grown(BITE_REACH_BLOCKS - BITE_MARGIN_BLOCKS, -BITE_MARGIN_BLOCKS).overlaps(prey.aabb())
        && aside.iter().all(|&(x, z)| terrain.sees_past(eyes + Vec3::new(x, 0.0, z), prey.eyes(), &emptied))
}

/// Returns the prey, put back on the ground if it is in the middle of a jump.
pub fn grounded(terrain: &Terrain, prey: &Prey) -> Prey {
    if prey.on_ground || prey.mounted {
        return *prey;
    }
    let mut below = (0..=2).map(|depth| prey.at.cell().below(depth));
    let ground =
        below.find(|&cell| !terrain.block(cell).is_airy()).filter(|&cell| terrain.block(cell).floor > 0);
    let top = |cell: Cell| f64::from(cell.y * WHOLE + terrain.block(cell).floor) / 16.0;
    Prey { at: Vec3 { y: ground.map_or(prey.at.y, top).min(prey.at.y), ..prey.at }, ..*prey }
}

/// Estimates the cost of walking between two nodes that are close together.
fn cost_between(pricer: Pricer<'_>, a: Cell, b: Cell) -> SlabCost {
    let strides = pricer.profile.strides;
    let dx = a.x.abs_diff(b.x) as SlabCost;
    let dy = a.y.abs_diff(b.y) as SlabCost;
    let dz = a.z.abs_diff(b.z) as SlabCost;
    dx.min(dz) * strides.diagonal + (dx.abs_diff(dz) + dy) * strides.level
}

/// Returns whether a body could bite the prey from a node, once it has made room for itself there.
fn can_bite_from(pricer: Pricer<'_>, node: Cell, prey: &Prey) -> bool {
    let Some(room) = pricer.room(node) else { return false };
    // A hole beside prey in water would fill from the prey's own cell, which cannot be dammed.
    if !room.clear.is_empty() && pricer.terrain.block(node_at(prey.at)).is_water() {
        return false;
    }
    // Bodies of one stature share a field, so the shortest of them must be able to bite.
    let stature = f64::from(pricer.profile.stature());
    let height = (stature - 0.05).min(1.95_f64.max(stature - 1.0));
    let width = if pricer.profile.wide { 1.0 } else { 0.6 };
    let feet = pricer.point(node, room.stance);
    let eyes = feet.raised(height * 0.89);
    bite_lands(pricer.terrain, Aabb::of_body(feet, width, height), eyes, prey, |cell| {
        room.clear.contains(&cell)
    })
}

/// Lists the prey's own node and those around it from which a bite lands, each with its starting cost.
pub fn around_prey(pricer: Pricer<'_>, prey: &Prey) -> Vec<(Cell, SlabCost)> {
    let own = node_at(prey.at);
    let CellBox { min, max } = CellBox::around(own, 1, 1);
    let reach = i32::from(pricer.profile.wide);
    let nodes = CellBox { min: min.offset(-reach, 0, -reach), max }
        .cells()
        .filter(|&node| node == own || can_bite_from(pricer, node, prey));
    nodes.map(|node| (node, cost_between(pricer, node, own))).collect()
}

/// Lists the nodes near a point at which a body can stand with no edit, each with its starting cost.
pub fn around_spot(pricer: Pricer<'_>, spot: Vec3) -> Vec<(Cell, SlabCost)> {
    let own = node_at(spot);
    let nodes =
        CellBox::around(own, 2, 3).cells().filter(|&node| node == own || pricer.standing(node).is_some());
    // Each costs more than the walk from it, so that a path goes on to the spot itself if it can.
    let can_be_reached = pricer.standing(own).is_some();
    let starting_cost = |node: Cell| {
        let is_walled_off =
            can_be_reached && !pricer.terrain.sees(node.middle().raised(1.0), own.middle().raised(1.0));
        2 * cost_between(pricer, node, own) + if is_walled_off { WALLED_OFF_COST } else { 0 }
    };
    nodes.map(|node| (node, starting_cost(node))).collect()
}
