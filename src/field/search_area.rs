//! How far a field's search goes, and what it means when that does not reach a hunter.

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

/// Times that a box is widened before "no way" is believed, and that the ceiling is raised fourfold.
const WIDEST: i32 = 2;
const DEEPEST: u32 = 3;
/// A hunter with fewer nodes than this to go to, by any means, is sealed in.
const SEALED_NODES: usize = 160;
/// Ticks before a lost hunter is searched for again, if the world has changed and if it has not.
const PATIENCE: Ticks = 600;
const PATIENCE_UNCHANGED: Ticks = 2400;
/// Finding that a hunter is still sealed in takes no solve, so it is done sooner.
const PATIENCE_SEALED: Ticks = 60;
/// Ticks before a box that was widened in vain is widened again, unless its goal moves this many blocks.
const RETRIAL: Ticks = 6000;
const ELSEWHERE: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lost {
    /// Nothing leads from it to anywhere.
    Sealed,
    /// Nothing that leads to the goal comes near it.
    CutOff,
    /// If there is a way, it costs more than a cost can hold.
    TooDear,
}

/// A search in a wider box, for hunters that the usual one did not reach.
#[derive(Debug)]
struct WiderSearch {
    width: i32,
    missing: Vec<BodyId>,
}

/// What one solve was asked to do.
pub(super) struct SolveRequest {
    pub sought: Vec<(BodyId, Cell)>,
    pub width: i32,
    pub ceiling: SlabCost,
    /// Some of its terrain had yet to arrive, so it proves nothing about those that it missed.
    pub lacks_terrain: bool,
}

#[derive(Debug, Default)]
pub(super) struct SolveScope {
    /// Times that the box has been widened to some purpose.
    pub width: i32,
    trial: Option<WiderSearch>,
    /// When and where a trial last found nobody.
    failed: Option<(Tick, Vec3)>,
    deepened: u32,
    /// With the tick on which each was given up.
    lost: FxHashMap<BodyId, (Lost, Tick)>,
}

/// The most that a field around `centre` may cover.
pub fn limits(options: &Options, centre: Cell) -> CellBox {
    let reach = options.flow_max_grid / 2 + options.flow_margin;
    CellBox::around(centre, reach, reach)
}

/// The box of the subjects with its margin, out to whole sections in x and z.
pub fn bounds(width: i32, options: &Options, limits: CellBox, subjects: CellBox) -> CellBox {
    // A route needs room for a body above its ends and a floor below them.
    let margin = options.flow_margin.max(2);
    let flat = [margin, 2 * margin + 16, i32::from(i16::MAX)][width as usize];
    let upright = if width == 0 { margin } else { 2 * margin };
    let CellBox { min, max } = subjects.grown(flat, upright).cut_to(limits);
    CellBox {
        min: Cell { y: min.y, ..min.section().origin() },
        max: Cell { y: max.y, ..max.section().cells().max },
    }
}

impl SolveScope {
    /// Twice the straight walk to the farthest hunter and a few walls, unless that has proved too little.
    pub fn ceiling(&self, walk: u32) -> SlabCost {
        let ceiling = (2 * walk + 1200) << (2 * self.deepened);
        if self.deepened == DEEPEST { CLOSED - 1 } else { ceiling.min(u32::from(CLOSED) - 1) as SlabCost }
    }

    pub fn lost(&self, body: BodyId) -> Option<Lost> {
        self.lost.get(&body).map(|&(lost, _)| lost)
    }

    pub fn has_cut_off(&self) -> bool {
        self.lost.values().any(|&(lost, _)| lost == Lost::CutOff)
    }

    pub fn wants_trial(&self) -> Option<i32> {
        self.trial.as_ref().map(|trial| trial.width)
    }

    /// Those whom a trial is for count as cut off while it waits for its turn, so that they look for a route.
    pub fn put_off_trial(&mut self, now: Tick) {
        for &body in self.trial.iter().flat_map(|trial| &trial.missing) {
            self.lost.entry(body).or_insert((Lost::CutOff, now));
        }
    }

    pub fn drop_trial(&mut self) {
        self.trial = None;
    }

    /// The width of the trial.
    pub fn begin_trial(&mut self) -> Option<i32> {
        let trial = self.trial.as_ref()?;
        trial.missing.iter().for_each(|body| _ = self.lost.remove(body));
        Some(trial.width)
    }

    /// Gives lost hunters another chance when it is due. True if any has one.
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
        self.lost.retain(|body, (lost, since)| match lost {
            Lost::Sealed if now >= *since + PATIENCE_SEALED => {
                *since = now;
                nodes.get(body).is_some_and(|&node| {
                    *sealed.entry(node).or_insert_with(|| {
                        Search::flood(pricer, node, SEALED_NODES, |_, _| true).is_exhausted()
                    })
                })
            }
            _ => now < *since + if changed >= *since { PATIENCE } else { PATIENCE_UNCHANGED },
        });
        self.lost.len() < before
    }

    /// Learns from a solve. True if another should follow.
    pub fn review(&mut self, pricer: Pricer<'_>, flow: &Flow, request: &SolveRequest, now: Tick) -> bool {
        let (solution, &SolveRequest { ref sought, width, ceiling, lacks_terrain }) =
            (&flow.solution, request);
        let mut missing = Vec::new();
        for &(body, node) in sought {
            match flow.cost(node) {
                Cost::CLOSED => missing.push((body, node)),
                _ => drop(self.lost.remove(&body)),
            }
        }
        if lacks_terrain && !missing.is_empty() {
            return true;
        }
        if self.trial.as_ref().is_some_and(|trial| missing.len() < trial.missing.len()) {
            self.width = width;
        }
        if flow.projection.plane.is_none() && (solution.met_edge || !solution.exhausted) {
            while let Some(&(_, node)) = missing.first() {
                let cell = Search::flood(pricer, node, SEALED_NODES, |_, _| true);
                // A small place that holds part of the field is not sealed: the way is only dear.
                if !cell.is_exhausted() || cell.nodes().any(|node| flow.cost(node) != Cost::CLOSED) {
                    break;
                }
                let sealed = missing.extract_if(.., |(_, node)| cell.contains(*node));
                self.lost.extend(sealed.map(|(body, _)| (body, (Lost::Sealed, now))));
            }
        }
        let tried =
            |(when, goal): (Tick, Vec3)| now < when + RETRIAL && (goal - flow.goal).length() < ELSEWHERE;
        let verdict = match () {
            () if missing.is_empty() => {
                self.trial.take_if(|trial| {
                    width == trial.width || trial.missing.iter().all(|body| !self.lost.contains_key(body))
                });
                self.deepened -= u32::from(self.deepened > 0 && solution.bound < ceiling / 8);
                return false;
            }
            // A search that met the edge of its box proves nothing. The plane keeps its box.
            () if solution.exhausted
                && solution.met_edge
                && width < WIDEST
                && flow.projection.plane.is_none()
                && !self.failed.is_some_and(tried) =>
            {
                let missing = missing.into_iter().map(|(body, _)| body).collect();
                self.trial =
                    Some(WiderSearch { width: self.wants_trial().unwrap_or(0).max(width + 1), missing });
                return false;
            }
            () if solution.exhausted => Lost::CutOff,
            () if ceiling < CLOSED - 1 => {
                self.deepened += 1;
                return true;
            }
            () => {
                self.deepened = 0;
                Lost::TooDear
            }
        };
        self.lost.extend(missing.into_iter().map(|(body, _)| (body, (verdict, now))));
        // The next solve, in the usual box, gives back the sections and the costs of a trial that failed.
        let failed = self.trial.take().is_some() && width > self.width;
        self.failed = failed.then_some((now, flow.goal)).or(self.failed);
        failed
    }
}
