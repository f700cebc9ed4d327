//! Which sections go to the device, and when. One too many is classified in vain, and one too few is another wait.

use std::ops::Range;

use super::status::{NONE, Status};
use crate::field::graph::CLOSED;
use crate::field::solve::Problem;
use crate::field::solve::extent::Extent;
use crate::field::solve::horizon::Horizon;
use crate::space::{Cell, CellBox, SectionPos, cells_along};

/// How far past the front sections are supplied, at least, while a hunter has no cost. Further on they might
/// lie past the bound.
const LOOKAHEAD: u32 = 400;
/// Blocks above and below a straight line that its way over hills is taken to reach.
const RELIEF: i32 = 4;
/// How many times dearer a block up or down is taken to be than one on the level, since most lead into rock or mid-air.
const STEEP: u32 = 12;

/// A section to supply, and the key with which the front has met it, or [`NONE`].
pub type Due = (usize, u32);

/// Sections are numbered along x, then z, then y.
pub struct Supply<'a> {
    problem: &'a Problem<'a>,
    extent: Extent,
    /// The height of the lowest layer within its section.
    pub base: usize,
    supplied: Vec<bool>,
}

impl<'a> Supply<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        let (extent, base) = (Extent::of(problem.bounds), (problem.bounds.min.y & 15) as usize);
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

    /// A section's column, and its levels that are in bounds.
    pub fn slabs_of(&self, section: usize) -> (usize, Range<usize>) {
        let (column, storey) = (section % self.extent.columns(), section / self.extent.columns());
        (
            column,
            (storey * 16).saturating_sub(self.base)..(storey * 16 + 16 - self.base).min(self.extent.levels),
        )
    }

    fn position(&self, section: usize) -> SectionPos {
        let (column, levels) = self.slabs_of(section);
        self.extent.section(column, levels.start).0
    }

    /// Those that touch a box.
    fn within(&self, area: CellBox) -> impl Iterator<Item = usize> {
        let (area, corner) = (area.cut_to(self.extent.bounds), self.extent.bounds.min.section());
        area.sections().filter(move |_| !area.is_empty()).map(move |at| {
            let [x, y, z] = [at.x - corner.x, at.y - corner.y, at.z - corner.z].map(|by| by as usize);
            (y * self.extent.deep + z) * self.extent.wide + x
        })
    }

    /// Those that are classified, and those of the goals and the hunters. Until every hunter has a cost there is no
    /// bound, so one without a section would let the front run on. For a hunter on new ground, those on its line too.
    pub fn first(&mut self) -> Vec<Due> {
        let Problem { graph, hunters, bounds, .. } = *self.problem;
        let mut due: Vec<_> =
            (0..self.sections()).map(|section| graph.is_classified(self.position(section))).collect();
        let goals: Vec<Cell> = self.problem.starts().map(|(goal, _)| goal).collect();
        let mut areas: Vec<_> = goals.iter().map(|&goal| CellBox::around(goal, 0, 0)).collect();
        for &hunter in hunters.iter().filter(|&&hunter| bounds.contains(hunter)) {
            let own = self.within(CellBox::around(hunter, 0, 0)).next();
            if own.is_some_and(|own| !std::mem::replace(&mut due[own], true)) {
                let line =
                    goals.first().into_iter().flat_map(|goal| cells_along(hunter.middle(), goal.middle()));
                areas.extend(line.map(|cell| CellBox::around(cell, 0, RELIEF)));
            }
        }
        areas.into_iter().flat_map(|area| self.within(area)).for_each(|section| due[section] = true);
        self.take(&due, |_| NONE)
    }

    /// Those that the front has met under the horizon, and those around them that it may go on to.
    pub fn next(&mut self, status: &Status) -> Vec<Due> {
        let hunters = self.problem.hunters.iter().filter_map(|&hunter| self.extent.node(hunter));
        let mut manned: Vec<_> = hunters.map(|node| (node.column, status.dearest)).collect();
        manned.sort_unstable();
        manned.dedup();
        let may_fall_far = !manned.is_empty() && status.dearest == CLOSED;
        let horizon = Horizon::new(self.problem, manned.into_iter());
        let bounds: Vec<u32> =
            (0..self.extent.columns()).map(|column| horizon.outlook(column).bound.into()).collect();
        let bound = |section: usize| bounds[section % bounds.len()];
        let wanted = status.wanted.iter().copied().enumerate();
        let missing = wanted.filter(|&(section, key)| key <= bound(section) && !self.supplied[section]);
        let front = missing.clone().fold(status.least, |front, (_, key)| front.min(key));
        let reach = if may_fall_far { front.saturating_add(LOOKAHEAD.max(front / 2)) } else { NONE };
        let (mut due, stride) = (vec![false; self.sections()], self.problem.graph.strides().least());
        for (section, key) in missing.filter(|&(_, key)| key <= reach) {
            // The front has only just come to the section, and must cross it first.
            let blocks = (bound(section).min(reach) - key) / u32::from(stride);
            let [flat, upright] = [blocks, blocks / STEEP].map(|blocks| (blocks as i32 - 8).max(0));
            self.within(self.position(section).cells().grown(flat, upright))
                .for_each(|near| due[near] = true);
        }
        self.take(&due, |section| status.wanted[section])
    }

    fn take(&mut self, due: &[bool], key: impl Fn(usize) -> u32) -> Vec<Due> {
        let new = |&section: &usize| due[section] && !std::mem::replace(&mut self.supplied[section], true);
        (0..due.len()).filter(new).map(|section| (section, key(section))).collect()
    }
}
