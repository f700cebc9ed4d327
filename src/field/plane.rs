//! The plane classifier: one slice of the world, with a verdict for each column.

use std::sync::Arc;

use super::cost::Cost;
use super::graph::{CLOSED, CORNERS, DIAGONAL, LEVEL, SIDES, Slab, SlabCost, Stack};
use super::moves::Move;
use super::stance::Pricer;
use crate::space::{Cell, SectionPos};

/// The slice that a plane field lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plane {
    pub y: i32,
    /// How far above and below the slice a column is searched for footing.
    pub tolerance: i32,
}

impl Plane {
    /// Returns what entering a column adds to the stride. The water test comes first and reads only upward from the
    /// plane, so a pond that is level with its bank passes it. Lava is not looked at.
    pub fn entering(self, pricer: Pricer<'_>, x: i32, z: i32) -> SlabCost {
        let Pricer { terrain, profile } = pricer;
        let at = Cell::new(x, self.y, z);
        if !profile.swims && pricer.is_deep_water(at) {
            return CLOSED;
        }
        let solid = |cell: Cell| terrain.block(cell).core && !terrain.block(cell).is_low_floor();
        let footing = |feet: Cell| {
            let floor = terrain.block(feet).is_low_floor() || terrain.block(feet.below(1)).floor > 0;
            floor && !solid(feet) && !terrain.block(feet.above(1)).core
        };
        let afloat = || profile.swims && terrain.block(at.below(1)).is_water();
        if (-self.tolerance..=self.tolerance).any(|dy| footing(at.above(dy))) || afloat() {
            return 0;
        }
        let mut wall = [at, at.above(1)].into_iter().filter(|&cell| solid(cell)).peekable();
        let breakable =
            |cell| profile.break_ticks(&terrain.block(cell).traits).is_some() && !terrain.forbids(cell);
        let (allowed, cost) = match wall.peek() {
            Some(_) => (wall.all(breakable), profile.break_cost),
            None => (profile.builds && !terrain.forbids(at.below(1)), profile.build_cost),
        };
        if allowed { cost as SlabCost } else { CLOSED }
    }

    /// Returns the column that the best of the `downhill` moves from a node leads to, by the live terrain.
    pub(super) fn next_column(
        self,
        pricer: Pricer<'_>,
        node: Cell,
        downhill: impl Iterator<Item = (Move, Cost)>,
    ) -> Option<Cell> {
        let entering = |cell: Cell| self.entering(pricer, cell.x, cell.z);
        let is_open = |how: Move, to: Cell| {
            let square = [to, Cell { x: to.x, ..node }, Cell { z: to.z, ..node }];
            let cuts_corner = matches!(how, Move::Corner(_)) && square.map(entering) != [0; 3];
            !cuts_corner && entering(to) != CLOSED
        };
        let moves = downhill.map(|(how, least)| (how, how.from(node), least));
        let open = moves.filter(|&(how, to, _)| is_open(how, to));
        open.min_by_key(|&(_, to, least)| least + entering(to).into()).map(|(_, to, _)| to)
    }

    /// Returns the section's slabs, of which only the one in the plane has nodes.
    pub fn classify(self, pricer: Pricer<'_>, section: SectionPos) -> Option<Stack> {
        let origin = section.origin();
        if self.y >> 4 != section.y {
            return None;
        }
        let costs: [[SlabCost; 18]; 18] = std::array::from_fn(|z| {
            std::array::from_fn(|x| self.entering(pricer, origin.x + x as i32 - 1, origin.z + z as i32 - 1))
        });
        let mut slab = Slab::closed();
        for (z, x) in (0..256).map(|i| (i >> 4, i & 15)) {
            let beside =
                |(dx, dz): (i32, i32)| costs[(z as i32 + 1 + dz) as usize][(x as i32 + 1 + dx) as usize];
            slab.enter.0[z][x] = beside((0, 0));
            // A diagonal exists only if all four columns of its square are free.
            let uncut =
                |d: &usize| [SIDES[*d], SIDES[(d + 1) % 4], CORNERS[*d], (0, 0)].map(beside) == [0; 4];
            let diagonals: u16 = (0..4).filter(uncut).map(|d| 1 << (DIAGONAL + d)).sum();
            slab.moves.0[z][x] = if beside((0, 0)) == CLOSED { 0 } else { 0xF << LEVEL | diagonals };
        }
        let closed = Arc::new(Slab::closed());
        let mut stack: Stack = std::array::from_fn(|_| closed.clone());
        stack[(self.y & 15) as usize] = Arc::new(slab);
        Some(stack)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Options;
    use crate::contract::StateId;
    use crate::field::profile::Profile;
    use crate::terrain::sketch::{self, AIR, BEDROCK, LAVA, STONE, WATER};

    fn verdict(options: &Options, block: StateId, from: i32, to: i32) -> SlabCost {
        let mut mirror = sketch::flatland();
        sketch::fill(&mut mirror, block, [0, from, 0], [0, to, 0]);
        let pricer = Pricer { terrain: mirror.terrain(), profile: &Profile::new(options, true) };
        Plane { y: 64, tolerance: options.flow_vertical_tolerance }.entering(pricer, 0, 0)
    }

    #[test]
    fn two_blocks_of_water_from_the_plane_close_a_column_and_one_does_not() {
        let options = Options::default();
        assert_eq!(verdict(&options, WATER, 64, 65), CLOSED);
        assert_eq!(verdict(&options, WATER, 64, 64), 0);
        assert_eq!(verdict(&Options { water_avoid_depth: 1, ..options.clone() }, WATER, 64, 64), CLOSED);
        assert_eq!(verdict(&Options { cannot_swim: false, ..options }, WATER, 64, 65), 0);
    }

    #[test]
    fn a_level_pond_and_lava_on_hard_ground_cost_nothing() {
        assert_eq!(verdict(&Options::default(), WATER, 60, 63), 0);
        assert_eq!(verdict(&Options::default(), LAVA, 64, 65), 0);
    }

    #[test]
    fn footing_is_sought_four_blocks_each_way_and_beyond_that_costs_a_break_or_a_bridge() {
        let options = Options::default();
        assert_eq!(verdict(&options, AIR, 60, 63), 0);
        assert_eq!(verdict(&options, AIR, 59, 63), 100);
        assert_eq!(verdict(&options, STONE, 64, 67), 0);
        assert_eq!(verdict(&options, STONE, 64, 68), 60);
        assert_eq!(verdict(&options, BEDROCK, 64, 68), CLOSED);
    }
}
