//! Blocks whose shape follows their neighbours: fences, panes, bars, walls and stairs.
//!
//! As in the game, setting a block reshapes its neighbours toward it, and never the block itself.

use hordeflow::contract::StateId;
use hordeflow::space::{Aabb, Cell, Vec3};

use crate::blocks::{Block, listed};
use crate::game::attachment::{AROUND, COMPASS, Joint, SIDES, Side, UP, beside};
use crate::game::material::Material;
use crate::game::world::SimWorld;

/// Full blocks that nothing joins.
const NEVER_JOINED: &str = "*_leaves barrier pumpkin carved_pumpkin jack_o_lantern melon *shulker_box";

/// Returns the direction that a block faces, as an index into [`AROUND`].
fn facing(block: &Block) -> Option<usize> {
    COMPASS.iter().position(|&direction| block.property("facing") == Some(direction))
}

/// Returns true if one of the block's collision boxes covers a point of its cell.
fn fills(block: &Block, point: Vec3) -> bool {
    block.traits.boxes.iter().any(|shape| shape.overlaps(Aabb::of_body(point, 0.01, 0.01)))
}

/// Returns true if the block has a whole face on the side that a neighbour sees when it looks in `direction`.
fn is_sturdy(block: &Block, direction: usize) -> bool {
    let (dx, dz) = (f64::from(AROUND[direction].0), f64::from(AROUND[direction].2));
    let point = |along: f64, y| Vec3::new(0.5 - 0.48 * dx + along * dz, y, 0.5 - 0.48 * dz + along * dx);
    let corners = [point(-0.48, 0.01), point(0.48, 0.01), point(-0.48, 0.98), point(0.48, 0.98)];
    !listed(NEVER_JOINED, &block.name) && corners.into_iter().all(|corner| fills(block, corner))
}

impl SimWorld {
    /// Returns the state with one property changed. A state without that property is returned as it is.
    pub(super) fn with_property(&mut self, state: StateId, key: &str, value: &str) -> StateId {
        let blocks = &mut self.blocks;
        let Some(old) = blocks.get(state).property(key).filter(|&old| old != value) else { return state };
        let text = blocks.spell(state).replacen(&format!("{key}={old}"), &format!("{key}={value}"), 1);
        blocks.parse(&text).expect("the property has this value")
    }

    /// Returns the state as it would be in the cell `at` after an update from each of its neighbours.
    pub fn fitted(&mut self, at: Cell, state: StateId) -> StateId {
        SIDES.into_iter().fold(state, |state, side| self.reshaped(at, state, side))
    }

    /// Returns the state as it would be in the cell `at` after an update from the neighbour on one side.
    pub(super) fn reshaped(&mut self, at: Cell, state: StateId, side: Side) -> StateId {
        let joint = Material::of(state).joint;
        match (joint, AROUND.iter().position(|&direction| direction == side)) {
            (Joint::WoodenFence | Joint::BrickFence | Joint::Pane, Some(direction)) => {
                let joined = self.joins(joint, at, direction);
                self.with_property(state, COMPASS[direction], &joined.to_string())
            }
            (Joint::Wall, direction) if direction.is_some() || side == UP => {
                self.reshaped_wall(at, state, direction)
            }
            (Joint::Stairs, Some(_)) => {
                let shape = self.stair_shape(at, self.blocks.get(state));
                self.with_property(state, "shape", shape)
            }
            _ => state,
        }
    }

    fn joins(&self, own: Joint, at: Cell, direction: usize) -> bool {
        let next = beside(at, AROUND[direction]);
        match self.material(next).joint {
            Joint::Gate => {
                let faces_across = facing(self.block(next)).is_some_and(|gate| gate % 2 != direction % 2);
                own != Joint::Pane && faces_across
            }
            Joint::Pane | Joint::Wall => matches!(own, Joint::Pane | Joint::Wall),
            Joint::WoodenFence | Joint::BrickFence => self.material(next).joint == own,
            Joint::None | Joint::Stairs => is_sturdy(self.block(next), direction),
        }
    }

    fn reshaped_wall(&mut self, at: Cell, state: StateId, changed: Option<usize>) -> StateId {
        let own = self.blocks.get(state);
        let above = self.block(at.above(1));
        let covers = |(dx, _, dz): Side| {
            fills(above, Vec3::new(0.5 + 0.45 * f64::from(dx), 0.0, 0.5 + 0.45 * f64::from(dz)))
        };
        let arms: [&str; 4] = std::array::from_fn(|direction| {
            let is_joined = if changed == Some(direction) {
                self.joins(Joint::Wall, at, direction)
            } else {
                own.property(COMPASS[direction]) != Some("none")
            };
            if !is_joined {
                "none"
            } else if covers(AROUND[direction]) {
                "tall"
            } else {
                "low"
            }
        });
        let has = arms.map(|arm| arm != "none");
        let is_straight = has[0] == has[2] && has[1] == has[3] && has.contains(&true);
        let is_tall = (0..2).any(|direction| arms[direction] == "tall" && arms[direction + 2] == "tall");
        let under_post =
            self.material(at.above(1)).joint == Joint::Wall && above.property("up") == Some("true");
        let has_post = under_post || !is_straight || (!is_tall && covers(UP));
        let mut state = self.with_property(state, "up", &has_post.to_string());
        for (side, arm) in COMPASS.into_iter().zip(arms) {
            state = self.with_property(state, side, arm);
        }
        state
    }

    fn stair_shape(&self, at: Cell, own: &Block) -> &'static str {
        let Some(ahead) = facing(own) else { return "straight" };
        let stairs = |direction: usize| {
            let next = beside(at, AROUND[direction % 4]);
            let is_level = self.block(next).property("half") == own.property("half");
            let is_stairs = self.material(next).joint == Joint::Stairs;
            if is_level && is_stairs { facing(self.block(next)) } else { None }
        };
        // A corner forms with stairs that face across, unless this is part of a straight run.
        let corner = |direction, flank| {
            stairs(direction).filter(|&other| other % 2 != ahead % 2 && stairs(other + flank) != Some(ahead))
        };
        let left = (ahead + 3) % 4;
        match (corner(ahead, 2), corner(ahead + 2, 0)) {
            (Some(direction), _) if direction == left => "outer_left",
            (Some(_), _) => "outer_right",
            (None, Some(direction)) if direction == left => "inner_left",
            (None, Some(_)) => "inner_right",
            (None, None) => "straight",
        }
    }
}
