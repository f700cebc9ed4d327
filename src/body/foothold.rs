//! Which node a body is at.

use super::command::Command;
use super::ground::GroundCache;
use crate::contract::Body;
use crate::field::goal::node_of;
use crate::field::stance::{Footing, Pricer, STEP_HEIGHT_BLOCKS};
use crate::space::{Cell, CellBox, Vec3};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foothold {
    pub node: Cell,
    /// The pricer has a stance for a body at the node. It has none for the rim of a cauldron, for example.
    pub firm: bool,
}

impl Foothold {
    /// Returns the body's foothold, or `None` in mid-air.
    pub fn of(pricer: Pricer<'_>, grounds: &GroundCache, body: &Body) -> Option<Self> {
        if body.on_ground {
            Some(Self::on_ground(pricer, grounds, body))
        } else {
            Self::off_ground(pricer, grounds, body)
        }
    }

    /// Returns the node at which a ladder or water holds the body.
    fn off_ground(pricer: Pricer<'_>, grounds: &GroundCache, body: &Body) -> Option<Self> {
        let node = Cell { y: body.at.cell().y, ..node_of(body) };
        // Most bodies that are off the ground are in the middle of a jump, which this cheap test finds.
        let may_hold = |cell: Cell| {
            let block = pricer.terrain.block(cell);
            block.is_water() || block.traits.climbable || block.traits.hatch
        };
        let may_be_held = body.in_water || pricer.profile.wide || may_hold(node) || may_hold(node.below(1));
        if !may_be_held {
            return None;
        }
        let is_held = match grounds.standing(pricer, node)?.footing {
            Footing::Hanging | Footing::Ledge | Footing::Afloat => true,
            _ => body.in_water || pricer.terrain.block(node).traits.climbable,
        };
        is_held.then_some(Self { node, firm: true })
    }

    fn on_ground(pricer: Pricer<'_>, grounds: &GroundCache, body: &Body) -> Self {
        let centre = node_of(body);
        let stands_at = |node: Cell| {
            grounds
                .standing(pricer, node)
                .is_some_and(|stance| (f64::from(stance.feet) / 16.0 - body.at.y).abs() < STEP_HEIGHT_BLOCKS)
        };
        if stands_at(centre) {
            return Self { node: centre, firm: true };
        }
        // The body stands on an edge, or beside a fence, or on the low half of a stair. The game says that a body is
        // on the ground for the tick in which it walks off it, so the cells that it has just left count too.
        let just_left = body.aabb().moved(body.velocity.flat() * -2.0).cells();
        let under = body.aabb().cells().including(just_left.min).including(just_left.max);
        // A wide body's node may lie just outside its box, and the body's middle is at a corner of that node.
        let reach = if body.is_wide() { 1 } else { 0 };
        let shift = if body.is_wide() { Vec3::new(0.5, 0.0, 0.5) } else { Vec3::ZERO };
        let around = CellBox {
            min: Cell { y: centre.y, ..under.min.offset(-reach, 0, -reach) },
            max: Cell { y: centre.y + 1, ..under.max },
        };
        let distance = |node: &Cell| (node.foot() + shift - body.at).length();
        let nearest =
            around.cells().filter(|&node| stands_at(node)).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        match nearest {
            Some(node) => Self { node, firm: true },
            None => Self { node: centre, firm: false },
        }
    }
}

/// After a hunter has been at one node for this long, each activation checks that no block has fallen there.
const RECHECK_AFTER_TICKS: u32 = 15;
/// Steering brings a shoved body back if the body is within this distance of the position that it holds.
const SHOVE_RECOVERY_BLOCKS: f64 = 1.6;

/// Where a hunter stands, from tick to tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct FootholdState {
    /// The foothold that the hunter has, or had when it left the ground.
    pub foothold: Option<Foothold>,
    /// A ladder or water holds the hunter, so that it can act off the ground.
    pub held: bool,
    /// The last node at which the hunter stood firmly.
    pub anchor: Option<Cell>,
    /// The number of ticks for which the game has run the body at this node.
    pub waited: u32,
    /// The hunter has been pushed off the node that it works from, and is no more than a step from it.
    pub shoved: bool,
}

impl FootholdState {
    /// Returns whether the body still stands where it did. With `thorough`, the answer is false for a body that has
    /// stood there for long, so that its foothold is checked again.
    pub fn stands(&self, body: &Body, thorough: bool) -> bool {
        let is_recheck_due = thorough && self.waited > RECHECK_AFTER_TICKS;
        body.on_ground
            && self.foothold == Some(Foothold { node: node_of(body), firm: true })
            && !is_recheck_due
    }

    /// Finds the body's foothold. Returns true if the body has just entered another node.
    pub fn update(
        &mut self,
        pricer: Pricer<'_>,
        grounds: &GroundCache,
        body: &Body,
        command: &Command,
    ) -> bool {
        let found = Foothold::of(pricer, grounds, body);
        self.held = found.is_some() && !body.on_ground;
        let Some(foothold) = found else { return false };
        if foothold.firm {
            self.anchor = Some(foothold.node);
        }
        if self.foothold == found {
            return false;
        }
        self.foothold = found;
        self.waited = 0;
        let works_in_position = command.task.is_some() && !command.moving;
        self.shoved = works_in_position
            && command.steer.is_some_and(|steer| (steer.to - body.at).length() < SHOVE_RECOVERY_BLOCKS);
        true
    }
}
