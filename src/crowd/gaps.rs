//! Finding a free node in the crowd around the prey, and the hunter who can move there.

use super::passing;
use crate::body::view::HunterView;
use crate::field::Cost;
use crate::field::flow::Flow;
use crate::field::search::Search;
use crate::field::stance::Pricer;
use crate::space::{Cell, CellBox};

/// A search for a gap looks at this many nodes.
const SEARCH_NODES: usize = 80;
/// A gap must be nearer to the goal by more than this, or else it is not worth the shuffling.
const MIN_GAIN: Cost = Cost(4);
/// Hunters move on from an entrance until the room is full up to this far from the prey.
const ROOM_RADIUS_BLOCKS: i32 = 2;

pub(super) struct Gap {
    pub node: Cell,
    /// The index of the hunter who should move there.
    pub mover: u32,
    /// That hunter is about to go there anyway.
    pub is_on_movers_path: bool,
}

/// Finds a gap that is nearer to the goal than the hunter is.
pub(super) fn nearer_to_goal(view: &HunterView<'_>, flow: &Flow) -> Option<Gap> {
    let crowd = flood_crowd(view, None);
    let costs = Cost(1)..flow.cost(view.node).less(MIN_GAIN);
    let node = crowd.nodes().find(|&node| is_free(view, node) && costs.contains(&flow.cost(node)))?;
    let mover = view.crowd.first(crowd.get(node)?.from?)?;
    Some(Gap { node, mover: mover.index, is_on_movers_path: mover.next == Some(node) })
}

/// Returns whether a hunter at the node would be next to the prey, with one of the two in a narrow place.
pub(super) fn is_plug(view: &HunterView<'_>, node: Cell) -> bool {
    view.prey.is_some_and(|prey| {
        CellBox::around(prey, 1, 1).contains(node) && (view.ground(node).edge || view.ground(prey).edge)
    })
}

/// Finds a gap that can be reached only past the prey and those who bite it, however far from the goal that is. The
/// path may lead through the prey's own node.
pub(super) fn behind_plug(view: &HunterView<'_>) -> Option<Gap> {
    let prey = view.prey?;
    let passable_prey = passing::can_pass_prey(view, prey).then_some(prey);
    let crowd = flood_crowd(view, passable_prey);
    let room = CellBox::around(prey, ROOM_RADIUS_BLOCKS, 1);
    let is_gap =
        |node: Cell| node != prey && room.contains(node) && is_free(view, node) && !view.ground(node).brink;
    let mut gaps = crowd.nodes().filter(|&node| is_gap(node)).peekable();
    gaps.peek()?;

    let biting_range = CellBox::around(prey, 1, 1);
    let this_side = flood(view, |_, to| !biting_range.contains(to));
    gaps.filter(|&node| !this_side.contains(node)).find_map(|node| {
        let mover = crowd.path_back(node).skip(1).take(2).find_map(|node| view.crowd.first(node))?;
        Some(Gap { node, mover: mover.index, is_on_movers_path: false })
    })
}

/// Spreads through the hunters that stand, and through `prey`, to the nodes beside them.
fn flood_crowd(view: &HunterView<'_>, prey: Option<Cell>) -> Search {
    let stands = |node: Cell| node == view.node || view.crowd.at(node).halted > 0 || Some(node) == prey;
    flood(view, |from, to| {
        let is_vertical = (from.x, from.z) == (to.x, to.z);
        if is_vertical { is_rung(view, from) && to.y > from.y } else { stands(from) || is_rung(view, from) }
    })
}

fn flood(view: &HunterView<'_>, allowed: impl Fn(Cell, Cell) -> bool) -> Search {
    let profile = view.pricer.profile.strolling();
    Search::flood(Pricer { profile: &profile, ..view.pricer }, view.node, SEARCH_NODES, allowed)
}

/// Returns whether the node is on the hunter's own ladder. Its top is kept empty, but the queue goes on past it.
fn is_rung(view: &HunterView<'_>, node: Cell) -> bool {
    (node.x, node.z) == (view.node.x, view.node.z)
        && (0..=1).any(|depth| view.pricer.ladder_wall(node.below(depth)).is_some())
}

fn is_free(view: &HunterView<'_>, node: Cell) -> bool {
    let count = view.crowd.at(node);
    count.present + count.inbound == 0 && !is_rung(view, node)
}
