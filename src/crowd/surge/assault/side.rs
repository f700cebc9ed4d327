//! The four sides of a player, and the tolls that keep each flank to its own.

use rustc_hash::FxHashSet;

use crate::field::goal::node_at;
use crate::field::graph::{CLOSED, SIDES, SlabCost};
use crate::field::stance::Pricer;
use crate::field::tolls::Tolls;
use crate::space::{Cell, CellBox, Vec3};

/// This toll on each node within the player's reach makes a path cross that reach by the shortest line.
const EXPOSURE_TOLL: SlabCost = 120;
/// Flanks are kept apart up to this far from the player, to the side and vertically.
const SEPARATION_BLOCKS: i32 = 7;
const SEPARATION_HEIGHT_BLOCKS: i32 = 10;
/// A flank builds within this share of the width of its side.
const MIDDLE_SHARE: f64 = 0.7;
/// This toll on open ground makes a flank walk round the crowds of the others.
const FOREIGN_GROUND_TOLL: SlabCost = 20;
/// This toll makes a flank build its own stair or bridge, since a shared one would supply both flanks too slowly.
const FOREIGN_PASSAGE_TOLL: SlabCost = 200;

/// One of the four directions from which a player can be attacked, as an index into `SIDES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side(usize);

impl Side {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..SIDES.len()).map(Self)
    }

    /// Returns how far a node is from the player toward this side, and at right angles to that.
    fn offsets(self, player: Vec3, node: Cell) -> (f64, f64) {
        let (dx, dz) = (f64::from(SIDES[self.0].0), f64::from(SIDES[self.0].1));
        let Vec3 { x, z, .. } = node.foot() - player;
        (x * dx + z * dz, z * dx - x * dz)
    }

    /// Returns whether a node lies on this side of the player. Each diagonal belongs to one side.
    pub(super) fn contains(self, player: Vec3, node: Cell) -> bool {
        let (ahead, across) = self.offsets(player, node);
        -ahead < across && across <= ahead
    }

    /// Returns whether a node lies on this side, and far enough from the diagonals to leave a gap between flanks.
    fn has_in_its_middle(self, player: Vec3, node: Cell) -> bool {
        let (ahead, across) = self.offsets(player, node);
        across.abs() <= MIDDLE_SHARE * ahead
    }
}

/// The nodes around a player, as all flanks see them.
pub struct Surroundings<'a> {
    player: Vec3,
    /// The nodes at which the player can strike a zombie.
    reach: &'a FxHashSet<Cell>,
    open_ground: FxHashSet<Cell>,
}

impl<'a> Surroundings<'a> {
    pub fn new(pricer: Pricer<'_>, player: Vec3, reach: &'a FxHashSet<Cell>) -> Self {
        let standing: FxHashSet<Cell> = separated_area(player)
            .grown(1, 1)
            .cells()
            .filter(|&node| pricer.standing(node).is_some())
            .collect();
        let is_open = |node: &Cell| {
            let leads_on =
                |&&(dx, dz): &&(i32, i32)| (-1..=1).any(|dy| standing.contains(&node.offset(dx, dy, dz)));
            SIDES.iter().filter(leads_on).count() >= 3
        };
        Self { player, reach, open_ground: standing.iter().copied().filter(is_open).collect() }
    }

    pub fn tolls_for(&self, side: Side) -> Tolls {
        let nodes = separated_area(self.player).cells().map(|node| (node, self.toll(side, node)));
        Tolls { nodes: nodes.filter(|&(_, toll)| toll > 0).collect(), ..Tolls::default() }
    }

    fn toll(&self, side: Side, node: Cell) -> SlabCost {
        let centre = node_at(self.player);
        // A ladder may come up right under the player.
        let is_in_own_column = (node.x, node.z) == (centre.x, centre.z) && node != centre;
        let is_own = side.contains(self.player, node) || is_in_own_column;
        let is_exposed = self.reach.contains(&node) || CellBox::around(centre, 1, 1).contains(node);
        if is_exposed {
            if is_own { EXPOSURE_TOLL } else { CLOSED }
        } else if self.open_ground.contains(&node) {
            if is_own { 0 } else { FOREIGN_GROUND_TOLL }
        } else if side.has_in_its_middle(self.player, node) {
            0
        } else {
            FOREIGN_PASSAGE_TOLL
        }
    }
}

fn separated_area(player: Vec3) -> CellBox {
    CellBox::around(node_at(player), SEPARATION_BLOCKS, SEPARATION_HEIGHT_BLOCKS)
}
