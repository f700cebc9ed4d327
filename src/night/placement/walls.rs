//! A place is outside a player's walls if one could walk or swim away from it, without climbing over anything and
//! jumping down. Water and the void are no walls. What the horde has broken or built opens no way.

use rustc_hash::FxHashSet;

use super::site::Cover;
use super::{Later, Surroundings};
use crate::field::graph::SIDES;
use crate::field::moves::Move;
use crate::field::profile::{ADULT, Profile};
use crate::field::search::{Reached, Search};
use crate::space::{Cell, Vec3};
use crate::terrain::Flag;

/// A way out must lead this far beyond the farthest start, so that a player at one end of a large base is still inside.
const EXIT_MARGIN_BLOCKS: f64 = 32.0;
/// Walls round this many nodes, which is a square of 208 blocks, enclose open country and not a base.
const MAX_ENCLOSED_NODES: usize = 208 * 208;
/// The caves round a player are followed for this many nodes.
const HOME_NODES: usize = 8192;
/// A start has at most this many nodes.
const START_NODES: usize = 9;

/// Returns the nodes that are one step from `node`, there and back.
fn neighbours(node: Cell, around: &Surroundings<'_>) -> impl Iterator<Item = Cell> {
    let profile = Profile { swims: true, ..around.land.profile(ADULT.into()) };
    let terrain = around.land.terrain();
    let is_hordes_work = |cell: Cell| {
        around.ledger.owes_at(cell)
            || around.ledger.owes_at(cell.above(1))
            || terrain.mark(cell.below(1)).has(Flag::Placed)
    };
    (0..SIDES.len()).filter_map(move |side| {
        let pricer = around.land.pricer(&profile);
        [0, 1, -1].into_iter().map(|dy| Move::Side { side, dy }).find_map(|how| {
            let next = pricer.step(node, how)?.to;
            let is_under_water = terrain.block(next.above(1)).is_water();
            let is_open =
                !is_under_water && !is_hordes_work(next) && pricer.step_between(next, node).is_some();
            is_open.then_some(next)
        })
    })
}

/// Lists a node and a few others that are a step or two from it.
pub fn nodes_beside(node: Cell, around: &Surroundings<'_>) -> Vec<Cell> {
    let mut search = Search::from(node);
    while search.nodes().len() < START_NODES
        && let Some(Reached { node, cost, .. }) = search.visit()
    {
        for next in neighbours(node, around) {
            search.offer(next, Some(node), cost + 1, 0);
        }
    }
    search.nodes().take(START_NODES).collect()
}

/// The home is the part of the caves from which one can walk to a player who is underground.
#[derive(Debug)]
pub struct Home(Search);

impl Home {
    pub fn around(player: Vec3) -> Self {
        Self(Search::from(player.cell()))
    }

    pub fn explore(&mut self, around: &mut Surroundings<'_>) -> Result<(), Later> {
        while self.0.nodes().len() < HOME_NODES
            && let Some(Reached { node, cost, .. }) = self.0.peek()
        {
            if !around.land.request_around(node) {
                return Err(Later);
            }
            around.spend_effort()?;
            self.0.visit();
            for next in neighbours(node, around) {
                self.0.offer(next, Some(node), cost + 1, 0);
            }
        }
        Ok(())
    }

    pub fn contains(&self, node: Cell) -> bool {
        self.0.contains(node)
    }
}

/// This is what lies below the edge of the ground.
enum Brink {
    Void,
    Water(Cell),
}

/// This holds what one survey has learnt of the walls round a player.
#[derive(Debug)]
pub struct Walls {
    centre: Vec3,
    exit_distance: f64,
    /// The search that is in progress, with its start.
    search: Option<(Cell, Search)>,
    outside: FxHashSet<Cell>,
    inside: FxHashSet<Cell>,
}

impl Walls {
    pub fn around(centre: Vec3, farthest_start: f64) -> Self {
        Self {
            centre,
            exit_distance: farthest_start + EXIT_MARGIN_BLOCKS,
            search: None,
            outside: FxHashSet::default(),
            inside: FxHashSet::default(),
        }
    }

    /// Searches for a way out from `start`, with the node that is farthest from the player first.
    pub fn is_outside(
        &mut self,
        start: Cell,
        cover: Cover,
        around: &mut Surroundings<'_>,
    ) -> Result<bool, Later> {
        if self.inside.contains(&start) {
            return Ok(false);
        }
        let mut search = match self.search.take() {
            Some((searched_from, search)) if searched_from == start => search,
            _ => Search::from(start),
        };
        // A brink that is higher than this may be the top of a wall.
        let highest_brink_y = start.y.min(if cover.is_underground { cover.surface_y } else { cover.y }) + 1;
        let result = self.continue_search(&mut search, highest_brink_y, around);
        if result.is_err() {
            self.search = Some((start, search));
        }
        result
    }

    fn continue_search(
        &mut self,
        search: &mut Search,
        highest_brink_y: i32,
        around: &mut Surroundings<'_>,
    ) -> Result<bool, Later> {
        while let Some(Reached { node, .. }) = search.peek() {
            if search.nodes().len() >= MAX_ENCLOSED_NODES || self.is_exit(node, around)? {
                self.outside.extend(search.path_back(node));
                return Ok(true);
            }
            let brinks = if node.y <= highest_brink_y { brinks_beside(node, around)? } else { Vec::new() };
            around.spend_effort()?;
            search.visit();
            for next in neighbours(node, around) {
                search.offer(next, Some(node), 0, self.distance_left(next));
            }
            for brink in brinks {
                match brink {
                    Brink::Void => return Ok(true),
                    // The path is cut here, because the drop may be too high for a search from another start.
                    Brink::Water(surface) => search.offer(surface, None, 0, self.distance_left(surface)),
                }
            }
        }
        self.inside.extend(search.nodes());
        Ok(false)
    }

    /// Returns whether a node is far enough from the player, is known to be outside, or is at the end of the loaded land.
    fn is_exit(&self, node: Cell, around: &mut Surroundings<'_>) -> Result<bool, Later> {
        if self.distance_left(node) == 0 || self.outside.contains(&node) {
            return Ok(true);
        }
        if !around.land.request_around(node) {
            return Err(Later);
        }
        let is_at_the_end = around.land.unloaded_neighbours(node).next().is_some();
        if is_at_the_end && around.zone.is_loading(node.foot()) {
            return Err(Later);
        }
        Ok(is_at_the_end)
    }

    /// Returns the blocks from a node to the square that a way out must reach.
    fn distance_left(&self, node: Cell) -> u32 {
        let offset = node.foot() - self.centre;
        (self.exit_distance - offset.x.abs().max(offset.z.abs())) as u32
    }
}

/// Lists the drops beside a node that end in water or in the void, as at the edge of an island.
fn brinks_beside(node: Cell, around: &mut Surroundings<'_>) -> Result<Vec<Brink>, Later> {
    let mut brinks = Vec::new();
    for (dx, dz) in SIDES {
        let beside = node.offset(dx, 0, dz);
        let is_drop = (-1..ADULT).all(|y| around.land.terrain().block(beside.above(y)).is_airy());
        if !is_drop {
            continue;
        }
        match around.land.first_below(beside, |block| !block.is_airy()).ok_or(Later)? {
            None => brinks.push(Brink::Void),
            Some(bottom) if around.land.terrain().block(bottom).is_water() => {
                brinks.push(Brink::Water(bottom))
            }
            Some(_) => {}
        }
    }
    Ok(brinks)
}
