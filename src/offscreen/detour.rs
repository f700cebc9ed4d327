//! Ways round what stands between records and their prey. One search runs at a time, and serves all who follow.

use rustc_hash::FxHashMap;

use super::land::Land;
use super::search::{Aim, Progress, Search};
use crate::contract::Tick;
use crate::field::moves::Move;
use crate::field::profile::Profile;
use crate::space::{Cell, Vec3};

/// A detour ends this many blocks nearer to the goal than it began.
const GAIN: f64 = 4.0;
/// Nodes that a search may find, and visit in a tick.
const NODES: (usize, u32) = (16_384, 48);
/// Failed searches that are remembered.
const MOST_DEAD_ENDS: usize = 4;
/// Ticks after which all findings are forgotten, since the land changes.
const MEMORY: Tick = 2400;

/// Who can share a way: bodies of one stature, bound for one square of 32 blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Errand(i32, i32, i32);

impl Errand {
    fn of(goal: Vec3, profile: &Profile) -> Self {
        Self(goal.cell().x >> 5, goal.cell().z >> 5, profile.stature())
    }
}

#[derive(Clone, Copy, Debug)]
struct Signpost {
    how: Move,
    /// Where its way ends.
    end: Cell,
}

type Signposts = FxHashMap<(Cell, Errand), Signpost>;

#[derive(Clone, Copy, Debug)]
struct Quest {
    errand: Errand,
    goal: Vec3,
    /// The distance from the goal at which it began.
    distance: f64,
}

struct Bypass<'a>(Quest, &'a Signposts);

impl Bypass<'_> {
    fn end_from(&self, node: Cell) -> Option<Cell> {
        let end = self.1.get(&(node, self.0.errand)).map(|signpost| signpost.end);
        [node].into_iter().chain(end).find(|&end| self.remoteness(end) <= self.0.distance - GAIN)
    }
}

impl Aim for Bypass<'_> {
    fn remoteness(&self, cell: Cell) -> f64 {
        cell.foot().flat_distance(self.0.goal)
    }

    fn is_met(&self, node: Cell) -> bool {
        self.end_from(node).is_some()
    }

    fn accepts_brink(&self, cell: Cell) -> bool {
        self.remoteness(cell) <= self.0.distance - 1.0
    }
}

#[derive(Debug, Default)]
pub struct Detours {
    signposts: Signposts,
    search: Option<(Quest, Search)>,
    dead_ends: Vec<(Quest, Search)>,
    swept: Tick,
}

impl Detours {
    /// The next move of a known way that ends nearer to the goal than the node is.
    pub fn signpost(&self, node: Cell, goal: Vec3, profile: &Profile) -> Option<Move> {
        let signpost = self.signposts.get(&(node, Errand::of(goal, profile)))?;
        (signpost.end.foot().flat_distance(goal) < node.foot().flat_distance(goal)).then_some(signpost.how)
    }

    /// The move can no longer be made.
    pub fn take_down(&mut self, node: Cell, goal: Vec3, profile: &Profile) {
        self.signposts.remove(&(node, Errand::of(goal, profile)));
    }

    /// Looks for a way on from a node, when its turn comes. False if there is known to be none.
    pub fn seek(&mut self, node: Cell, goal: Vec3, profile: &Profile) -> bool {
        let quest =
            Quest { errand: Errand::of(goal, profile), goal, distance: node.foot().flat_distance(goal) };
        let rules_out = |(failed, search): &(Quest, Search)| {
            failed.errand == quest.errand
                && quest.distance < failed.distance + GAIN
                && search.has_reached(node)
        };
        let hopeless = self.dead_ends.iter().any(rules_out);
        if !hopeless && self.search.is_none() {
            self.search = Some((quest, Search::new(node, *profile, NODES.0)));
        }
        !hopeless
    }

    pub fn advance(&mut self, land: &mut Land<'_>) {
        if land.now.abs_diff(self.swept) >= MEMORY {
            self.swept = land.now;
            self.signposts = Signposts::default();
            self.dead_ends.clear();
        }
        let Some((quest, mut search)) = self.search.take() else { return };
        let (aim, mut budget) = (Bypass(quest, &self.signposts), NODES.1);
        match search.advance(&aim, land, &mut budget) {
            Progress::Going => self.search = Some((quest, search)),
            Progress::Found(last) => {
                let brink = land.brink(last).find(|&cell| aim.accepts_brink(cell));
                let end = aim.end_from(last).or(brink).unwrap_or(last);
                let way =
                    search.way_back(last).map(|(node, how)| ((node, quest.errand), Signpost { how, end }));
                self.signposts.extend(way);
            }
            Progress::Enclosed | Progress::Spent => {
                self.dead_ends.truncate(MOST_DEAD_ENDS - 1);
                self.dead_ends.insert(0, (quest, search));
            }
        }
    }
}
