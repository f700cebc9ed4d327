//! Where lost prey may have gone: the places that can be walked to from where they were last sensed, but that cannot be
//! seen from there. These are other rooms, and whatever lies round a corner.

use arrayvec::ArrayVec;

use crate::field::goal::node_at;
use crate::field::search::Search;
use crate::field::stance::Pricer;
use crate::space::{Cell, Vec3};
use crate::terrain::Terrain;

/// Each hideout that is being visited needs a field, so a search has only a few.
const MAX_HIDEOUTS: usize = 6;
/// Each hideout is handed out this many times, in case its first visitor is held up or looks the wrong way.
const VISITS_PER_HIDEOUT: usize = 2;
/// The walk from the last sighting covers at most this many nodes.
const MAX_NODES: usize = 500;
/// Out of doors the walk goes only this far, so that most of it is spent in rooms.
const OUTDOOR_RADIUS_BLOCKS: f64 = 8.0;
/// A node is indoors if a block that hides the sky is at most this far above it.
const MAX_CEILING_BLOCKS: i32 = 8;
/// A node counts as seen if a line at this height above the feet is clear.
const SIGHT_HEIGHT_BLOCKS: f64 = 1.6;
/// A hideout is the node, of this many nearest hidden ones, from which most of the others can be seen.
const CANDIDATES: usize = 4;

#[derive(Clone, Debug)]
pub struct Hideouts {
    /// Those indoors come first, and among them the nearest.
    places: ArrayVec<Cell, MAX_HIDEOUTS>,
    visits: usize,
}

impl Hideouts {
    /// Picks a few places from which everything that is hidden from `start` can be seen.
    pub fn around(start: Vec3, pricer: Pricer<'_>) -> Self {
        let terrain = pricer.terrain;
        let mut places = ArrayVec::new();
        // The prey may have been sensed in the middle of a jump.
        let mut below = (0..=2).map(|depth| node_at(start).below(depth));
        let Some(first) = below.find(|&node| pricer.standing(node).is_some()) else {
            return Self { places, visits: 0 };
        };
        let may_spread = |from: Cell, _| {
            from.foot().flat_distance(start) <= OUTDOOR_RADIUS_BLOCKS || is_indoors(terrain, from)
        };
        let walk = Search::flood(pricer, first, MAX_NODES, may_spread);
        let mut hidden: Vec<Cell> = walk.nodes().filter(|&node| !sees(terrain, first, node)).collect();
        hidden.sort_by_cached_key(|&node| !is_indoors(terrain, node));

        while !places.is_full() {
            let revealed = |from: Cell| hidden.iter().filter(|&&node| sees(terrain, from, node)).count();
            let candidates = hidden.iter().copied().take(CANDIDATES);
            let Some(place) = candidates.max_by_key(|&node| revealed(node)) else { break };
            hidden.retain(|&node| node != place && !sees(terrain, place, node));
            places.push(place);
        }
        Self { places, visits: 0 }
    }

    /// Returns the place that a searcher should visit. A group spreads over the places, and a lone zombie takes them in
    /// turn.
    pub fn hand_out(&mut self) -> Option<Vec3> {
        if self.visits >= self.places.len() * VISITS_PER_HIDEOUT {
            return None;
        }
        let place = self.places[self.visits % self.places.len()];
        self.visits += 1;
        Some(place.foot())
    }
}

fn sees(terrain: &Terrain, from: Cell, to: Cell) -> bool {
    let [from, to] = [from, to].map(|node| node.foot().raised(SIGHT_HEIGHT_BLOCKS));
    terrain.sees_past(from, to, |cell| terrain.block(cell).traits.see_through)
}

fn is_indoors(terrain: &Terrain, node: Cell) -> bool {
    let mut overhead = (2..=MAX_CEILING_BLOCKS).map(|y| terrain.block(node.above(y)));
    overhead.any(|block| block.core && !block.traits.see_through)
}
