//! Which node a body is at.

use super::command::Command;
use super::ground::GroundCache;
use crate::contract::Body;
use crate::field::goal::node_of;
use crate::field::stance::{Footing, Pricer};
use crate::space::{Cell, CellBox, Vec3};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foothold {
    pub node: Cell,
    /// The planner knows how a body can be there. It does not for the rim of a cauldron.
    pub firm: bool,
}

impl Foothold {
    /// `None` in mid-air.
    pub fn of(pricer: Pricer<'_>, grounds: &GroundCache, body: &Body) -> Option<Self> {
        let firm = |node| Self { node, firm: true };
        if !body.on_ground {
            let node = Cell { y: body.at.cell().y, ..node_of(body) };
            // Most who are off the ground are in the middle of a jump.
            let may_hold = |cell: Cell| {
                let block = pricer.terrain.block(cell);
                block.is_water() || block.traits.climbable || block.traits.hatch
            };
            (body.in_water || pricer.profile.wide || may_hold(node) || may_hold(node.below(1)))
                .then_some(())?;
            let held = match grounds.standing(pricer, node)?.footing {
                Footing::Hanging | Footing::Ledge | Footing::Afloat => true,
                _ => body.in_water || pricer.terrain.block(node).traits.climbable,
            };
            return held.then(|| firm(node));
        }
        let centre = node_of(body);
        let standing = |node: Cell| {
            grounds
                .standing(pricer, node)
                .filter(|stance| (f64::from(stance.feet) / 16.0 - body.at.y).abs() < 0.6)
        };
        if standing(centre).is_some() {
            return Some(firm(centre));
        }
        // It stands on an edge, or beside a fence, or on the low half of a stair.
        // The game says that a body is on the ground for the tick in which it walks off it.
        let (now, before) = (body.aabb().cells(), body.aabb().moved(body.velocity.flat() * -2.0).cells());
        let under = now.including(before.min).including(before.max);
        // A wide body's node may lie just outside its box, and does not have its middle.
        let (reach, shift) = if body.is_wide() { (1, Vec3::new(0.5, 0.0, 0.5)) } else { (0, Vec3::ZERO) };
        let around = CellBox {
            min: Cell { y: centre.y, ..under.min.offset(-reach, 0, -reach) },
            max: Cell { y: centre.y + 1, ..under.max },
        };
        let distance = |node: &Cell| (node.foot() + shift - body.at).length();
        let nearest = around
            .cells()
            .filter(|&node| standing(node).is_some())
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        Some(nearest.map_or(Self { node: centre, firm: false }, firm))
    }
}

/// Ticks at one node after which each activation checks that a block has not fallen there.
const UNMOVED: u32 = 15;
/// Blocks from the place that it holds to within which its steering brings a body back.
const SHOVED: f64 = 1.6;

/// Where a hunter stands, from tick to tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct FootholdState {
    /// Where it is, or was when it left the ground.
    pub foothold: Option<Foothold>,
    /// A ladder or water holds it, so that it can act off the ground.
    pub held: bool,
    /// The last node at which it stood firmly.
    pub anchor: Option<Cell>,
    /// Ticks that its body has lived at this node.
    pub waited: u32,
    /// It has been pushed off the node that it works from, and is no more than a step from it.
    pub shoved: bool,
}

impl FootholdState {
    /// Whether the body is where it was. With `thorough`, one that has long stood there is not taken to be.
    pub fn stands(&self, body: &Body, thorough: bool) -> bool {
        body.on_ground
            && self.foothold == Some(Foothold { node: node_of(body), firm: true })
            && !(thorough && self.waited > UNMOVED)
    }

    /// True if it has just entered another node.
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
        self.anchor = foothold.firm.then_some(foothold.node).or(self.anchor);
        let entered = self.foothold.replace(foothold) != found;
        if entered {
            let holding = command.steer.filter(|_| command.task.is_some() && !command.moving);
            (self.waited, self.shoved) =
                (0, holding.is_some_and(|steer| (steer.to - body.at).length() < SHOVED));
        }
        entered
    }
}
