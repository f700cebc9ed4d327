//! One hunter at the moment of a decision: what it knows of the nodes around it.

use super::ground::{Ground, GroundCache};
use super::occupancy::{Headcount, Occupancy, Occupant};
use crate::config::Options;
use crate::config::behaviour::Abilities;
use crate::contract::{Body, Harm, Steer};
use crate::field::graph::{CORNERS, SIDES};
use crate::field::moves::{Move, Step};
use crate::field::stance::{Footing, Pricer, Stance};
use crate::space::{Cell, CellBox, Vec3};
use crate::terrain::WHOLE;

/// A hunter waits this long for one that is going in another direction, and then pushes past.
const PUSH_PAST_AFTER_TICKS: u32 = 40;
/// On narrow ground a hunter waits this many times as long before it pushes past.
const NARROW_WAIT_FACTOR: u32 = 3;
/// A swimmer keeps this far above the bottom of its node, where there is room.
pub const SWIM_HEIGHT_BLOCKS: f64 = 0.3;
/// A crowd presses together within this distance of its prey.
const CRUSH_RADIUS_BLOCKS: i32 = 2;
/// A hunter leans this far away from fire and thorns.
const RECOIL_BLOCKS: f64 = 0.2;
/// Careful steering stops at most this far from its point.
const MAX_CAREFUL_STOP_BLOCKS: f64 = 0.27;
/// A baby walks 2.25 times as fast as an adult, and would overshoot a ledge. The game applies this factor twice.
const BABY_SPEED_FACTOR: f64 = 1.0 / 1.5;

#[derive(Clone, Copy)]
pub struct HunterView<'a> {
    pub body: &'a Body,
    pub node: Cell,
    pub pricer: Pricer<'a>,
    pub grounds: &'a GroundCache,
    pub crowd: &'a Occupancy,
    /// The hunter's own entry in `crowd`.
    pub own: Occupant,
    /// The number of ticks for which the hunter has been at this node.
    pub waited: u32,
    /// The node of the hunter's prey.
    pub prey: Option<Cell>,
    /// The prey is near, and a crush around the prey could push somebody into a pit.
    pub cornered: bool,
    pub abilities: Abilities,
    pub options: &'a Options,
}

impl HunterView<'_> {
    #[inline]
    pub fn ground(&self, node: Cell) -> Ground {
        let ground = self.grounds.at(self.pricer, node);
        Ground { edge: ground.edge || self.is_in_the_crush(node), ..ground }
    }

    /// Returns whether the node is so near to cornered prey that bodies must keep one to a node.
    pub fn is_in_the_crush(&self, node: Cell) -> bool {
        self.cornered
            && self.prey.is_some_and(|prey| CellBox::around(prey, CRUSH_RADIUS_BLOCKS, 1).contains(node))
    }

    /// Returns the same view with `cornered` worked out.
    pub fn sizing_up_prey(self) -> Self {
        let is_cornered = |prey: Cell| {
            let bites_at_brink = |node: Cell| self.grounds.at(self.pricer, node).brink;
            CellBox::around(prey, CRUSH_RADIUS_BLOCKS + 2, 3).contains(self.node)
                && CellBox::around(prey, 1, 0).cells().any(bites_at_brink)
        };
        Self { cornered: self.prey.is_some_and(is_cornered), ..self }
    }

    /// Returns whether the hunter can cross the node in any direction at full speed.
    pub fn is_plain(&self, node: Cell) -> bool {
        self.grounds.room(self.pricer, node) >= self.pricer.profile.stature()
    }

    /// Returns whether the node is plain and away from any edge.
    pub fn is_open(&self, node: Cell) -> bool {
        self.is_plain(node) && !self.ground(node).edge
    }

    /// Returns the step from the hunter's node, if it needs no edit and does no harm.
    pub fn free_step(&self, how: Move) -> Option<Step> {
        self.grounds.free_step(self.pricer, self.node, how)
    }

    /// Returns the step between two nodes, if there is one that needs no edit and does no harm.
    pub fn free_step_between(&self, from: Cell, to: Cell) -> Option<Step> {
        self.grounds.free_step(self.pricer, from, Move::between(from, to)?)
    }

    /// Returns whether a body can neither be at the node nor a step above it.
    pub fn is_walled(&self, node: Cell) -> bool {
        !self.is_plain(node) && self.pricer.terrain.block(node.above(1)).core
    }

    /// Returns whether a block is just over the hunter's head at the node.
    pub fn has_low_ceiling(&self, node: Cell) -> bool {
        self.pricer.terrain.block(node.above(self.pricer.profile.stature())).core
    }

    /// Returns how many hunters are at the node or stepping into it, not counting this hunter's own step.
    fn others_at(&self, node: Cell, count: Headcount) -> u16 {
        let has_booked = self.own.booked && self.own.next == Some(node);
        count.present + count.inbound.saturating_sub(has_booked.into())
    }

    pub fn is_vacant(&self, node: Cell) -> bool {
        let count = self.crowd.at(node);
        self.others_at(node, count) == 0 && !count.site && !self.is_preys_perch(node)
    }

    /// Returns whether cornered prey stands at the node. The prey's body would push a hunter away.
    pub fn is_preys_perch(&self, node: Cell) -> bool {
        self.cornered && self.prey == Some(node)
    }

    /// Returns whether the hunter's body reaches into a cell that is to be filled.
    pub fn blocks_a_site(&self) -> bool {
        let CellBox { min, max } = self.body.aabb().cells();
        let feet = CellBox { min: Cell { y: self.node.y, ..min }, max: Cell { y: self.node.y, ..max } };
        feet.cells().any(|node| self.crowd.at(node).site)
    }

    /// Returns whether the floor of the hunter's node hurts.
    pub fn is_scorched(&self) -> bool {
        self.pricer.terrain.block(self.node.below(1)).traits.harm == Harm::Tread
    }

    /// Returns whether the node has no room for this hunter now.
    pub fn must_wait_for(&self, node: Cell) -> bool {
        if (self.pricer.profile.wide && self.would_overlap(node)) || self.would_be_thrown_back(node) {
            return true;
        }
        let count = self.crowd.at(node);
        if count.site {
            return true;
        }
        let others = self.others_at(node, count);
        if others == 0 {
            return false;
        }
        let is_narrow = self.ground(node).edge || self.ground(self.node).edge;
        let is_full = is_narrow || count.halted > 0 || others > 1;
        is_full && !self.may_push_past(node, count, is_narrow)
    }

    /// Returns whether the hunter has waited long enough for a single hunter that is going in another direction.
    fn may_push_past(&self, node: Cell, count: Headcount, is_narrow: bool) -> bool {
        let factor = if is_narrow { NARROW_WAIT_FACTOR } else { 1 };
        if count.present != 1 || self.waited <= PUSH_PAST_AFTER_TICKS * factor {
            return false;
        }
        self.crowd
            .first(node)
            .is_some_and(|other| other.field != self.own.field || other.next == Some(self.node))
    }

    /// Returns whether the hunter would jump at a brink into bodies that spill over from a crammed node. In the air
    /// it cannot resist their push.
    fn would_be_thrown_back(&self, node: Cell) -> bool {
        let crammed =
            |&(dx, dz): &(i32, i32)| (0..2).any(|dy| self.crowd.at(node.offset(dx, dy, dz)).present > 1);
        node.y > self.node.y && self.ground(node).brink && SIDES.iter().any(crammed)
    }

    /// Returns whether a wide body at the node would begin to overlap another, where a shove is dangerous.
    fn would_overlap(&self, node: Cell) -> bool {
        let before = CellBox::around(self.node, 1, 1);
        let after = CellBox::around(node, 1, 1);
        let taken =
            |other: Cell| !before.contains(other) && !self.is_vacant(other) && !self.crowd.at(other).site;
        self.ground(node).edge && after.cells().any(taken)
    }

    pub fn stance(&self) -> Stance {
        let fallback = Stance { feet: self.node.y * WHOLE, footing: Footing::Floor };
        self.grounds.standing(self.pricer, self.node).unwrap_or(fallback)
    }

    /// Returns the speed factor for the game's move control at the hunter's full pace.
    pub fn speed(&self) -> f64 {
        self.abilities.steering(self.options.nav_speed)
    }

    /// Returns the speed factor at which the body walks as fast as an adult.
    pub fn adult_pace(&self) -> f64 {
        if self.body.is_baby() { BABY_SPEED_FACTOR } else { 1.0 }
    }

    /// Returns steering that ends with the whole body inside the node's column.
    pub fn careful(&self, to: Vec3) -> Steer {
        let speed = self.speed().min(1.0) * self.adult_pace();
        let slack = self.body.width.ceil().min(2.0) - self.body.width;
        Steer { to, speed, stop_within: (slack * 0.375).clamp(0.05, MAX_CAREFUL_STOP_BLOCKS) }
    }

    /// Returns an offset away from fire and thorns beside the node, which the least shove would otherwise make the
    /// hunter touch.
    pub fn recoil(&self, node: Cell) -> Vec3 {
        if !self.ground(node).brink {
            return Vec3::ZERO;
        }
        // These are indexed by the offset plus 1. Harm on both sides cancels out.
        let mut push_x = [0.0; 3];
        let mut push_z = [0.0; 3];
        for &(dx, dz) in SIDES.iter().chain(&CORNERS) {
            let hurts = (0..2).any(|dy| self.pricer.terrain.block(node.offset(dx, dy, dz)).burns_or_stings());
            if hurts {
                push_x[(dx + 1) as usize] = RECOIL_BLOCKS;
                push_z[(dz + 1) as usize] = RECOIL_BLOCKS;
            }
        }
        // A body that leans over a cell keeps the block from being placed there.
        let unless_at_site = |lean: Vec3| {
            let neighbour = (node.middle() + lean.unit()).cell();
            if lean == Vec3::ZERO || self.crowd.at(neighbour).site { Vec3::ZERO } else { lean }
        };
        unless_at_site(Vec3::new(push_x[0] - push_x[2], 0.0, 0.0))
            + unless_at_site(Vec3::new(0.0, 0.0, push_z[0] - push_z[2]))
    }
}
