//! Which sections go to the device, and when. A section too many is classified in vain, and a section too few
//! costs another wait for the device.

use std::ops::Range;

use super::status::{NONE, Status};
use crate::field::graph::CLOSED;
use crate::field::solve::Problem;
use crate::field::solve::extent::Extent;
use crate::field::solve::horizon::Horizon;
use crate::space::{Cell, CellBox, SectionPos, cells_along};

/// While a hunter has no cost, sections are supplied for at least this much cost past the front. Further on they
/// might lie past the bound.
const LOOKAHEAD_COST: u32 = 400;
/// A path over hills is assumed to stay within this height above and below the straight line.
const RELIEF_BLOCKS: i32 = 4;
/// A block up or down is assumed to cost this many times as much as a level one, since most such moves lead into
/// rock or mid-air.
const VERTICAL_COST_FACTOR: u32 = 12;

/// This is a section to supply, with the key with which the front has met it, or [`NONE`].
pub type Due = (usize, u32);

/// A supply tracks the sections that one solve has sent to the device. Sections are numbered along x, then z, then y.
pub struct Supply<'a> {
    problem: &'a Problem<'a>,
    extent: Extent,
    /// This is the height of the lowest layer within its section.
    pub base: usize,
    supplied: Vec<bool>,
}

impl<'a> Supply<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        let extent = Extent::of(problem.bounds);
        let base = (problem.bounds.min.y & 15) as usize;
        Self {
            problem,
            extent,
            base,
            supplied: vec![false; extent.columns() * (base + extent.levels).div_ceil(16)],
        }
    }

    pub fn sections(&self) -> usize {
        self.supplied.len()
    }

    /// Returns a section's column, and those of its levels that are in bounds.
    pub fn slabs_of(&self, section: usize) -> (usize, Range<usize>) {
        let column = section % self.extent.columns();
        let storey = section / self.extent.columns();
        let lowest = (storey * 16).saturating_sub(self.base);
        let end = (storey * 16 + 16 - self.base).min(self.extent.levels);
        (column, lowest..end)
    }

    fn position(&self, section: usize) -> SectionPos {
        let (column, levels) = self.slabs_of(section);
        self.extent.section(column, levels.start).0
    }

    /// Returns the sections in bounds that touch a box.
    fn within(&self, area: CellBox) -> impl Iterator<Item = usize> {
        let area = area.cut_to(self.extent.bounds);
        let corner = self.extent.bounds.min.section();
        // An empty box still lists a section if both its corners lie in that section.
        let sections = if area.is_empty() { None } else { Some(area.sections()) };
        sections.into_iter().flatten().map(move |at| {
            let [x, y, z] = [at.x - corner.x, at.y - corner.y, at.z - corner.z].map(|by| by as usize);
            (y * self.extent.deep + z) * self.extent.wide + x
        })
    }

    /// Returns the sections for the first batch: those that are classified, and those of the goals and the hunters.
    ///
    /// There is no bound until every hunter has a cost, so a hunter without a section would let the front run on. A
    /// hunter whose section is not classified also brings the sections on the straight line to the goal.
    pub fn first(&mut self) -> Vec<Due> {
        let Problem { graph, hunters, bounds, .. } = *self.problem;
        let mut due: Vec<_> =
            (0..self.sections()).map(|section| graph.is_classified(self.position(section))).collect();
        let goals: Vec<Cell> = self.problem.starts().map(|(goal, _)| goal).collect();
        let mut areas: Vec<_> = goals.iter().map(|&goal| CellBox::around(goal, 0, 0)).collect();
        for &hunter in hunters.iter().filter(|&&hunter| bounds.contains(hunter)) {
            let Some(section) = self.within(CellBox::around(hunter, 0, 0)).next() else { continue };
            if due[section] {
                continue;
            }
            due[section] = true;
            if let Some(goal) = goals.first() {
                for cell in cells_along(hunter.middle(), goal.middle()) {
                    areas.push(CellBox::around(cell, 0, RELIEF_BLOCKS));
                }
            }
        }
        for area in areas {
            for section in self.within(area) {
                due[section] = true;
            }
        }
        self.mark_supplied(&due, |_| NONE)
    }

    /// Returns the sections for a later batch: those that the front has met under the horizon, and those around them
    /// that it may go on to.
    pub fn next(&mut self, status: &Status) -> Vec<Due> {
        let hunters = self.problem.hunters.iter().filter_map(|&hunter| self.extent.node(hunter));
        let mut hunter_columns: Vec<_> =
            hunters.map(|node| (node.column, status.highest_hunter_cost)).collect();
        hunter_columns.sort_unstable();
        hunter_columns.dedup();
        let bound_may_fall_far = !hunter_columns.is_empty() && status.highest_hunter_cost == CLOSED;
        let horizon = Horizon::new(self.problem, hunter_columns.into_iter());
        let bounds: Vec<u32> =
            (0..self.extent.columns()).map(|column| horizon.column_limit(column).bound.into()).collect();
        let bound = |section: usize| bounds[section % bounds.len()];

        let wanted = status.wanted.iter().copied().enumerate();
        let missing = wanted.filter(|&(section, key)| key <= bound(section) && !self.supplied[section]);
        let front = missing.clone().fold(status.least, |front, (_, key)| front.min(key));
        let reach =
            if bound_may_fall_far { front.saturating_add(LOOKAHEAD_COST.max(front / 2)) } else { NONE };

        let stride = self.problem.graph.strides().least();
        let mut due = vec![false; self.sections()];
        for (section, key) in missing.filter(|&(_, key)| key <= reach) {
            let blocks = (bound(section).min(reach) - key) / u32::from(stride);
            // The front has only just come to the section, and must cross it first.
            let past_section = |blocks: u32| (blocks as i32 - 8).max(0);
            let cells = self.position(section).cells();
            for near in
                self.within(cells.grown(past_section(blocks), past_section(blocks / VERTICAL_COST_FACTOR)))
            {
                due[near] = true;
            }
        }
        self.mark_supplied(&due, |section| status.wanted[section])
    }

    /// Marks the `due` sections as supplied, and returns those that were not supplied before.
    fn mark_supplied(&mut self, due: &[bool], key: impl Fn(usize) -> u32) -> Vec<Due> {
        let mut new = Vec::new();
        for (section, supplied) in self.supplied.iter_mut().enumerate() {
            if due[section] && !*supplied {
                *supplied = true;
                new.push((section, key(section)));
            }
        }
        new
    }
}
