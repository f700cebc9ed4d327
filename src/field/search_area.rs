//! How far a field's search goes, and what it means when the search does not reach a hunter.

use std::cell::LazyCell;

use rustc_hash::FxHashMap;

use super::cost::Cost;
use super::flow::Flow;
use super::graph::{CLOSED, SlabCost};
use super::search::Search;
use super::stance::Pricer;
use crate::config::Options;
use crate::contract::{BodyId, Tick, Ticks};
use crate::space::{Cell, CellBox, Vec3};

/// A box is widened this many times before the field believes that there is no path.
const MAX_WIDENINGS: i32 = 2;
/// The ceiling on costs is raised fourfold at most this many times.
const MAX_CEILING_RAISES: u32 = 3;
/// The first ceiling allows this much for a few walls, besides the walk.
const WALL_ALLOWANCE_COST: u32 = 1200;
/// A hunter that can get to fewer nodes than this, by any means, is sealed in.
const SEALED_NODES: usize = 160;
/// A lost hunter is searched for again after this long, if the world has changed.
const RETRY_TICKS: Ticks = 600;
/// A lost hunter is searched for again after this long in any case.
const RETRY_UNCHANGED_TICKS: Ticks = 2400;
/// Finding that a hunter is still sealed in takes no solve, so it is done sooner.
const RETRY_SEALED_TICKS: Ticks = 60;
/// A box that was widened in vain is not widened again for this long, unless its goal moves this far.
const WIDEN_AGAIN_TICKS: Ticks = 6000;
const WIDEN_AGAIN_BLOCKS: f64 = 16.0;

/// Why a field has no path for a hunter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lost {
    /// The hunter cannot get out of a small space.
    Sealed,
    /// No path to the goal comes near the hunter.
    CutOff,
    /// If there is a path, it costs more than a slab can hold.
    TooExpensive,
}

/// A search in a wider box, for hunters that the usual one did not reach.
#[derive(Debug)]
struct WiderSearch {
    width: i32,
    missing: Vec<BodyId>,
    /// Only one field at a time may search a wider box, and it is the turn of this one.
    has_turn: bool,
}

/// What one solve was asked to do.
pub(super) struct SolveRequest {
    pub sought: Vec<(BodyId, Cell)>,
    pub width: i32,
    pub ceiling: SlabCost,
    /// Some of the terrain had yet to arrive, so the solve proves nothing about the hunters that it missed.
    pub lacks_terrain: bool,
}

/// What a field has learnt about how far it must search.
#[derive(Debug, Default)]
pub(super) struct SearchArea {
    /// How many times the box has been widened with success.
    pub width: i32,
    wider: Option<WiderSearch>,
    /// When and for which goal a wider search last found nobody.
    failed: Option<(Tick, Vec3)>,
    ceiling_raises: u32,
    /// The hunters that have been given up, each with the tick on which that happened.
    lost: FxHashMap<BodyId, (Lost, Tick)>,
}

/// Returns the most that a field around `centre` may cover.
pub fn limits(options: &Options, centre: Cell) -> CellBox {
    let reach = options.flow_max_grid / 2 + options.flow_margin;
    CellBox::around(centre, reach, reach)
}

/// Returns the box of the subjects with its margin, out to whole sections in x and z.
pub fn bounds(width: i32, options: &Options, limits: CellBox, subjects: CellBox) -> CellBox {
    // A path needs room for a body above its ends and a floor below them.
    let margin = options.flow_margin.max(2);
    let flat = [margin, 2 * margin + 16, i32::from(i16::MAX)][width as usize];
    let upright = if width == 0 { margin } else { 2 * margin };
    let CellBox { min, max } = subjects.grown(flat, upright).cut_to(limits);
    CellBox {
        min: Cell { y: min.y, ..min.section().origin() },
        max: Cell { y: max.y, ..max.section().cells().max },
    }
}

/// Floods the nodes that a hunter can get to, far enough to tell whether it is sealed in.
fn surroundings(pricer: Pricer<'_>, node: Cell) -> Search {
    Search::flood(pricer, node, SEALED_NODES, |_, _| true)
}

impl SearchArea {
    /// Returns the highest cost that a solve looks for. That is twice the straight `walk` to the farthest hunter and
    /// a few walls, unless this has proved too little.
    pub fn ceiling(&self, walk: u32) -> SlabCost {
        if self.ceiling_raises == MAX_CEILING_RAISES {
            return CLOSED - 1;
        }
        let ceiling = (2 * walk + WALL_ALLOWANCE_COST) << (2 * self.ceiling_raises);
        ceiling.min(u32::from(CLOSED) - 1) as SlabCost
    }

    pub fn lost(&self, body: BodyId) -> Option<Lost> {
        self.lost.get(&body).map(|&(lost, _)| lost)
    }

    /// Lists the hunters within `limits` that a search must reach. Lost hunters would drag the search out, so they are
    /// left out, unless the goal is cut off from all of them and the search ends by itself.
    pub fn sought(&self, hunters: &[(BodyId, Cell)], limits: CellBox) -> Vec<(BodyId, Cell)> {
        let with_verdict = |verdict| -> Vec<_> {
            let near = hunters.iter().filter(|&&(_, node)| limits.contains(node));
            near.filter(|&&(body, _)| self.lost(body) == verdict).copied().collect()
        };
        let not_lost = with_verdict(None);
        if not_lost.is_empty() { with_verdict(Some(Lost::CutOff)) } else { not_lost }
    }

    pub fn has_turn(&self) -> bool {
        self.wider.as_ref().is_some_and(|wider| wider.has_turn)
    }

    pub fn grant_turn(&mut self) {
        if let Some(wider) = &mut self.wider {
            wider.has_turn = true;
        }
    }

    pub fn end_turn(&mut self) {
        if let Some(wider) = &mut self.wider {
            wider.has_turn = false;
        }
    }

    pub fn has_cut_off(&self) -> bool {
        self.lost.values().any(|&(lost, _)| lost == Lost::CutOff)
    }

    /// Returns the width of the wider search that is wanted, if one is.
    pub fn wanted_width(&self) -> Option<i32> {
        self.wider.as_ref().map(|wider| wider.width)
    }

    /// Counts the missing hunters as cut off while the wider search waits for its turn, so that they look for a route.
    pub fn put_off_wider_search(&mut self, now: Tick) {
        for &body in self.wider.iter().flat_map(|wider| &wider.missing) {
            self.lost.entry(body).or_insert((Lost::CutOff, now));
        }
    }

    pub fn drop_wider_search(&mut self) {
        self.wider = None;
    }

    /// Takes the missing hunters back into the search, and returns the width at which to look for them.
    pub fn begin_wider_search(&mut self) -> i32 {
        let Some(wider) = &self.wider else { return self.width };
        for body in &wider.missing {
            self.lost.remove(body);
        }
        wider.width
    }

    /// Gives lost hunters another chance when it is due. Returns true if any hunter got one.
    pub fn retry(
        &mut self,
        pricer: Pricer<'_>,
        hunters: &[(BodyId, Cell)],
        changed: Tick,
        now: Tick,
    ) -> bool {
        let before = self.lost.len();
        let nodes = LazyCell::new(|| hunters.iter().copied().collect::<FxHashMap<_, _>>());
        let mut sealed = FxHashMap::default();
        self.lost.retain(|body, (lost, since)| {
            if *lost == Lost::Sealed && now >= *since + RETRY_SEALED_TICKS {
                *since = now;
                let Some(&node) = nodes.get(body) else { return false };
                return *sealed.entry(node).or_insert_with(|| surroundings(pricer, node).is_exhausted());
            }
            let wait = if changed >= *since { RETRY_TICKS } else { RETRY_UNCHANGED_TICKS };
            now < *since + wait
        });
        self.lost.len() < before
    }

    /// Learns from a solve. Returns true if another solve should follow.
    pub fn review(&mut self, pricer: Pricer<'_>, flow: &Flow, request: &SolveRequest, now: Tick) -> bool {
        let solution = &flow.solution;
        let mut missing = Vec::new();
        for &(body, node) in &request.sought {
            if flow.cost(node) == Cost::CLOSED {
                missing.push((body, node));
            } else {
                self.lost.remove(&body);
            }
        }
        if request.lacks_terrain && !missing.is_empty() {
            return true;
        }
        if self.wider.as_ref().is_some_and(|wider| missing.len() < wider.missing.len()) {
            self.width = request.width;
        }
        // The plane keeps its box, and knows too little to call a hunter sealed in.
        let is_volume = flow.projection.is_volume();
        if is_volume && (solution.met_edge || !solution.exhausted) {
            self.give_up_sealed(pricer, flow, &mut missing, now);
        }
        if missing.is_empty() {
            self.note_success(flow, request);
            return false;
        }

        // A search that met the edge of its box proves nothing.
        let is_box_too_small = is_volume && solution.exhausted && solution.met_edge;
        if is_box_too_small && request.width < MAX_WIDENINGS && !self.has_widened_in_vain(flow.goal, now) {
            let width = self.wanted_width().unwrap_or(0).max(request.width + 1);
            let missing = missing.into_iter().map(|(body, _)| body).collect();
            self.wider = Some(WiderSearch { width, missing, has_turn: false });
            return false;
        }
        let verdict = if solution.exhausted {
            Lost::CutOff
        } else if request.ceiling < CLOSED - 1 {
            self.ceiling_raises += 1;
            return true;
        } else {
            self.ceiling_raises = 0;
            Lost::TooExpensive
        };
        self.lost.extend(missing.into_iter().map(|(body, _)| (body, (verdict, now))));

        let wider_search_failed = self.wider.is_some() && request.width > self.width;
        self.wider = None;
        if wider_search_failed {
            self.failed = Some((now, flow.goal));
        }
        // The next solve, in the usual box, gives back the sections and the costs of a wider search that failed.
        wider_search_failed
    }

    /// Moves hunters from `missing` to the lost ones, until it meets one that is not sealed in.
    fn give_up_sealed(
        &mut self,
        pricer: Pricer<'_>,
        flow: &Flow,
        missing: &mut Vec<(BodyId, Cell)>,
        now: Tick,
    ) {
        while let Some(&(_, node)) = missing.first() {
            let space = surroundings(pricer, node);
            // A small space that holds part of the field is not sealed. The path out of it is only expensive.
            if !space.is_exhausted() || space.nodes().any(|node| flow.cost(node) != Cost::CLOSED) {
                break;
            }
            let sealed = missing.extract_if(.., |(_, node)| space.contains(*node));
            self.lost.extend(sealed.map(|(body, _)| (body, (Lost::Sealed, now))));
        }
    }

    /// Searches less far after a solve that missed nobody.
    fn note_success(&mut self, flow: &Flow, request: &SolveRequest) {
        if let Some(wider) = &self.wider {
            let found_all = wider.missing.iter().all(|body| !self.lost.contains_key(body));
            if request.width == wider.width || found_all {
                self.wider = None;
            }
        }
        if self.ceiling_raises > 0 && flow.solution.bound < request.ceiling / 8 {
            self.ceiling_raises -= 1;
        }
    }

    fn has_widened_in_vain(&self, goal: Vec3, now: Tick) -> bool {
        self.failed.is_some_and(|(when, old_goal)| {
            now < when + WIDEN_AGAIN_TICKS && (old_goal - goal).length() < WIDEN_AGAIN_BLOCKS
        })
    }
}
