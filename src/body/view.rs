//! One hunter at the moment of a decision: what it knows of the nodes around it, and how it stands still.

use super::command::{Command, Task};
use super::ground::{Ground, GroundCache};
use super::occupancy::{Occupancy, Occupant};
use crate::config::Options;
use crate::config::behaviour::Abilities;
use crate::contract::{Body, Harm, Steer};
use crate::field::graph::{CORNERS, SIDES};
use crate::field::stance::{Footing, Pricer, Stance};
use crate::space::{Cell, CellBox, Vec3};
use crate::terrain::WHOLE;

/// Ticks that a hunter waits for one that is going another way, before it pushes past.
const COURTESY: u32 = 40;
/// How far above the bottom of its node a swimmer keeps, where there is room.
pub const SWIM_HEIGHT: f64 = 0.3;
/// Blocks from prey within which a crowd presses.
const CRUSH: i32 = 2;
/// Blocks that it leans away from fire and thorns.
const RECOIL: f64 = 0.2;
/// The farthest from a point that careful steering stops.
const LOOSEST: f64 = 0.27;
/// A baby walks 2.25 times as fast as an adult, and would overshoot a ledge. Speed counts twice.
const BABY_CARE: f64 = 1.0 / 1.5;

#[derive(Clone, Copy)]
pub struct HunterView<'a> {
    pub body: &'a Body,
    pub node: Cell,
    pub pricer: Pricer<'a>,
    pub grounds: &'a GroundCache,
    pub crowd: &'a Occupancy,
    /// Itself, as the crowd has it.
    pub own: Occupant,
    /// Ticks for which it has been at this node.
    pub waited: u32,
    /// The node of its prey.
    pub prey: Option<Cell>,
    /// That is near, and a crush round it could push somebody into a pit.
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

    /// Whether the node is so near to cornered prey that bodies must keep one to a node.
    pub fn is_in_the_crush(&self, node: Cell) -> bool {
        self.cornered && self.prey.is_some_and(|prey| CellBox::around(prey, CRUSH, 1).contains(node))
    }

    /// The same hunter, knowing whether its prey is cornered.
    pub fn sizing_up_prey(self) -> Self {
        let is_cornered = |prey: Cell| {
            let bites_at_brink = |node: Cell| self.grounds.at(self.pricer, node).brink;
            CellBox::around(prey, CRUSH + 2, 3).contains(self.node)
                && CellBox::around(prey, 1, 0).cells().any(bites_at_brink)
        };
        Self { cornered: self.prey.is_some_and(is_cornered), ..self }
    }

    /// Whether it can cross the node in any direction at full speed.
    pub fn is_plain(&self, node: Cell) -> bool {
        self.grounds.room(self.pricer, node) >= self.pricer.profile.stature()
    }

    /// Whether the node is plain and away from any edge.
    pub fn is_open(&self, node: Cell) -> bool {
        self.is_plain(node) && !self.ground(node).edge
    }

    /// Whether a body can neither be at the node nor a step above it.
    pub fn is_walled(&self, node: Cell) -> bool {
        !self.is_plain(node) && self.pricer.terrain.block(node.above(1)).core
    }

    /// Whether a block is just over its head at the node.
    pub fn has_low_ceiling(&self, node: Cell) -> bool {
        self.pricer.terrain.block(node.above(self.pricer.profile.stature())).core
    }

    /// Others that are stepping into the node.
    fn inbound(&self, node: Cell, all: u16) -> u16 {
        all.saturating_sub((self.own.booked && self.own.next == Some(node)).into())
    }

    pub fn is_vacant(&self, node: Cell) -> bool {
        let count = self.crowd.at(node);
        count.present + self.inbound(node, count.inbound) == 0 && !count.site && !self.is_preys_perch(node)
    }

    /// Whether cornered prey stands there, whose body would push another away.
    pub fn is_preys_perch(&self, node: Cell) -> bool {
        self.cornered && self.prey == Some(node)
    }

    /// Whether its body reaches into a cell that is to be filled.
    pub fn blocks_a_site(&self) -> bool {
        let CellBox { min, max } = self.body.aabb().cells();
        let feet = CellBox { min: Cell { y: self.node.y, ..min }, max: Cell { y: self.node.y, ..max } };
        feet.cells().any(|node| self.crowd.at(node).site)
    }

    /// Whether the floor of its node hurts.
    pub fn is_scorched(&self) -> bool {
        self.pricer.terrain.block(self.node.below(1)).traits.harm == Harm::Tread
    }

    /// Whether the node has no room for this hunter now.
    pub fn must_wait_for(&self, node: Cell) -> bool {
        if self.pricer.profile.wide && self.would_overlap(node) || self.would_be_thrown_back(node) {
            return true;
        }
        let count = self.crowd.at(node);
        let others = count.present + self.inbound(node, count.inbound);
        if count.site || others == 0 {
            return count.site;
        }
        let narrow = self.ground(node).edge || self.ground(self.node).edge;
        let full = narrow || count.halted > 0 || others > 1;
        let contrary = || {
            let first = self.crowd.first(node);
            first.is_some_and(|other| other.field != self.own.field || other.next == Some(self.node))
        };
        full && !(count.present == 1 && self.waited > COURTESY * if narrow { 3 } else { 1 } && contrary())
    }

    /// Whether it would jump at a brink into bodies that spill over from a crammed node. In the air it cannot
    /// hold its own against them.
    fn would_be_thrown_back(&self, node: Cell) -> bool {
        let crammed =
            |&(dx, dz): &(i32, i32)| (0..2).any(|dy| self.crowd.at(node.offset(dx, dy, dz)).present > 1);
        node.y > self.node.y && self.ground(node).brink && SIDES.iter().any(crammed)
    }

    /// Whether a wide body at the node would begin to overlap another, where a shove is dangerous.
    fn would_overlap(&self, node: Cell) -> bool {
        let (before, after) = (CellBox::around(self.node, 1, 1), CellBox::around(node, 1, 1));
        let taken =
            |other: Cell| !before.contains(other) && !self.is_vacant(other) && !self.crowd.at(other).site;
        self.ground(node).edge && after.cells().any(taken)
    }

    pub fn stance(&self) -> Stance {
        let fallback = Stance { feet: self.node.y * WHOLE, footing: Footing::Floor };
        self.grounds.standing(self.pricer, self.node).unwrap_or(fallback)
    }

    /// The move control's factor at its full pace.
    pub fn speed(&self) -> f64 {
        self.abilities.steering(self.options.nav_speed)
    }

    /// Steering that ends with the whole body inside the node's column.
    pub fn careful(&self, to: Vec3) -> Steer {
        let speed = self.speed().min(1.0) * if self.body.is_baby() { BABY_CARE } else { 1.0 };
        let slack = self.body.width.ceil().min(2.0) - self.body.width;
        Steer { to, speed, stop_within: (slack * 0.375).clamp(0.05, LOOSEST) }
    }

    /// Stays in the middle of its node, however it is pushed.
    pub fn hold(&self) -> Command {
        let stance = self.stance();
        let (point, held) = (self.pricer.point(self.node, stance), Command::wait());
        match stance.footing {
            Footing::Hanging | Footing::Ledge => Command { jump_below: Some(point.y + 0.3), ..held },
            Footing::Afloat if self.pricer.profile.swims => {
                let surfacing = self.pricer.profile.floats && self.body.eyes_in_water;
                Command {
                    task: Some(Task::Swim(point.raised(if surfacing { 1.0 } else { SWIM_HEIGHT }))),
                    ..held
                }
            }
            _ if self.pricer.ladder_wall(self.node).is_some() => held,
            _ => Command { steer: Some(self.careful(point + self.recoil(self.node))), ..held },
        }
    }

    /// A lean away from fire and thorns beside the node, which the least shove would otherwise make it touch.
    pub fn recoil(&self, node: Cell) -> Vec3 {
        if !self.ground(node).brink {
            return Vec3::ZERO;
        }
        let stings = |&&(dx, dz): &&(i32, i32)| {
            (0..2).any(|dy| self.pricer.terrain.block(node.offset(dx, dy, dz)).burns_or_stings())
        };
        let (mut x, mut z) = ([0.0; 3], [0.0; 3]);
        for &(dx, dz) in SIDES.iter().chain(&CORNERS).filter(stings) {
            (x[(dx + 1) as usize], z[(dz + 1) as usize]) = (RECOIL, RECOIL);
        }
        Vec3::new(x[0] - x[2], 0.0, z[0] - z[2])
    }

    /// Stands still. On safe ground it gives way to pushes, so that a knot of bodies comes apart.
    pub fn rest(&self) -> Command {
        let safe = self.grounds.room(self.pricer, self.node) > 0 && !self.ground(self.node).edge;
        if safe && !self.blocks_a_site() { Command::wait() } else { self.hold() }
    }
}
