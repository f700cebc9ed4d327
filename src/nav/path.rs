//! A path that one hunter owns: round an obstacle, down a stair, to a footstep, through a wall or out of a queue.

use crate::body::reason::PathSource;
use crate::body::view::HunterView;
use crate::contract::{Tick, Ticks};
use crate::field::profile::Profile;
use crate::field::search::Search;
use crate::field::stance::Pricer;
use crate::space::{Cell, Vec3};

#[derive(Clone, Debug)]
pub struct Path {
    pub(super) source: PathSource,
    pub(super) nodes: Vec<Cell>,
    /// The index of the node that the hunter is at, or is returning to.
    pub(super) index: usize,
    /// What the hunter may do on the path.
    pub(super) profile: Profile,
    pub(super) diversion: Option<DiversionState>,
}

/// A diversion leads through a crowd. So, unlike other paths, it survives when the hunter is pushed off it, and it
/// ends when the hunter has stood still for too long.
#[derive(Clone, Copy, Debug)]
pub(super) struct DiversionState {
    /// Where the prey was when the diversion was planned.
    pub goal: Vec3,
    /// The last tick on which the hunter passed a node, or had a good reason to wait.
    pub advanced: Tick,
    pub timeout: Ticks,
}

impl Path {
    /// `nodes` begins with the hunter's own node.
    pub(super) fn new(source: PathSource, nodes: Vec<Cell>, profile: Profile) -> Self {
        Self { source, nodes, index: 0, profile, diversion: None }
    }

    /// Searches about `max_nodes` nodes that the hunter can walk to by `allowed` steps. Returns the path to the one that
    /// `pick` chooses.
    pub(super) fn search(
        source: PathSource,
        view: &HunterView<'_>,
        max_nodes: usize,
        allowed: impl Fn(Cell, Cell) -> bool,
        pick: impl FnOnce(&Search) -> Option<Cell>,
    ) -> Option<Self> {
        let profile = view.pricer.profile.strolling();
        let search =
            Search::flood(Pricer { profile: &profile, ..view.pricer }, view.node, max_nodes, allowed);
        let mut nodes: Vec<_> = search.path_back(pick(&search)?).collect();
        nodes.reverse();
        Some(Self::new(source, nodes, profile))
    }

    pub(super) fn current(&self) -> Cell {
        self.nodes[self.index]
    }

    pub(super) fn ahead(&self) -> &[Cell] {
        &self.nodes[self.index + 1..]
    }
}
