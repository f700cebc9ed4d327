//! How far a field's search goes, and what it means when that does not reach a hunter.

use rustc_hash::FxHashMap;

use super::flood::Flood;
use super::flow::Flow;
use super::graph::{CLOSED, Cost};
use super::stance::Pricer;
use crate::config::Options;
use crate::contract::{BodyId, Tick};
use crate::space::{Cell, CellBox};

/// Times that a box is widened before "no way" is believed, and that the ceiling is raised fourfold.
const WIDEST: i32 = 2;
const DEEPEST: u32 = 3;
/// A hunter with fewer nodes than this to go to, by any means, is sealed in.
const CELL: usize = 160;
/// Ticks before a lost hunter is searched for again, if the world has changed and if it has not.
const PATIENCE: Tick = 600;
const PATIENCE_UNCHANGED: Tick = 2400;
/// Finding that a hunter is still sealed in takes no solve, so it is done sooner.
const PATIENCE_SEALED: Tick = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lost {
    /// Nothing leads from it to anywhere.
    Sealed,
    /// Nothing that leads to the goal comes near it.
    CutOff,
    /// If there is a way, it costs more than a cost can hold.
    TooDear,
}

#[derive(Debug, Default)]
pub(super) struct Search {
    widened: i32,
    deepened: u32,
    /// With the tick on which each was given up.
    lost: FxHashMap<BodyId, (Lost, Tick)>,
}

impl Search {
    /// The most that a field around `centre` may cover.
    pub fn limits(options: &Options, centre: Cell) -> CellBox {
        let reach = options.flow_max_grid / 2 + options.flow_margin;
        CellBox::around(centre, reach, reach)
    }

    /// The box of the subjects with its margin, out to whole sections in x and z.
    pub fn bounds(&self, options: &Options, limits: CellBox, subjects: CellBox) -> CellBox {
        // A route needs room for a body above its ends and a floor below them.
        let margin = options.flow_margin.max(2);
        let flat = [margin, 2 * margin + 16, i32::from(i16::MAX)][self.widened as usize];
        let upright = if self.widened == 0 { margin } else { 2 * margin };
        let CellBox { min, max } = subjects.grown(flat, upright).cut_to(limits);
        CellBox {
            min: Cell { y: min.y, ..min.section().origin() },
            max: Cell { y: max.y, ..max.section().cells().max },
        }
    }

    /// Twice the straight walk to the farthest hunter and a few walls, unless that has proved too little.
    pub fn ceiling(&self, walk: u32) -> Cost {
        let ceiling = (2 * walk + 1200) << (2 * self.deepened);
        if self.deepened == DEEPEST { CLOSED - 1 } else { ceiling.min(u32::from(CLOSED) - 1) as Cost }
    }

    pub fn lost(&self, body: BodyId) -> Option<Lost> {
        self.lost.get(&body).map(|&(lost, _)| lost)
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
        self.lost.retain(|body, (lost, since)| match lost {
            Lost::Sealed if now >= *since + PATIENCE_SEALED => {
                *since = now;
                let node = hunters.iter().find(|(other, _)| other == body);
                node.is_some_and(|&(_, node)| Flood::new(pricer, node, CELL).complete)
            }
            _ => now < *since + if changed >= *since { PATIENCE } else { PATIENCE_UNCHANGED },
        });
        self.lost.len() < before
    }

    /// Learns from a solve that looked for `sought`. True if it should be made again with a larger search.
    pub fn review(
        &mut self,
        pricer: Pricer<'_>,
        flow: &Flow,
        sought: &[(BodyId, Cell)],
        ceiling: Cost,
        now: Tick,
    ) -> bool {
        let solution = &flow.solution;
        let mut missing = Vec::new();
        for &(body, node) in sought {
            match flow.cost(node) {
                CLOSED => missing.push((body, node)),
                _ => drop(self.lost.remove(&body)),
            }
        }
        if flow.projection.plane.is_none() && (solution.met_edge || !solution.exhausted) {
            while let Some(&(_, node)) = missing.first() {
                let cell = Flood::new(pricer, node, CELL);
                // A small place that holds part of the field is not sealed: the way is only dear.
                if !cell.complete || cell.nodes().iter().any(|&node| flow.cost(node) != CLOSED) {
                    break;
                }
                let sealed = missing.extract_if(.., |(_, node)| cell.contains(*node));
                self.lost.extend(sealed.map(|(body, _)| (body, (Lost::Sealed, now))));
            }
        }
        let verdict = match () {
            () if missing.is_empty() => {
                self.deepened -= u32::from(self.deepened > 0 && solution.bound < ceiling / 8);
                return false;
            }
            // A search that met the edge of its box proves nothing. The plane keeps its box.
            () if solution.exhausted
                && solution.met_edge
                && self.widened < WIDEST
                && flow.projection.plane.is_none() =>
            {
                self.widened += 1;
                return true;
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
        false
    }
}
