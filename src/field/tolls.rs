//! A graph with tolls laid over it for one solve. Only the slabs that have a toll are copied, and nothing is classified again.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::cost::Cost;
use super::graph::{CLOSED, Graph, Layer, SlabCost, Stack, Strides};
use super::moves::Step;
use crate::space::{Cell, CellBox, SectionPos};

#[derive(Default)]
pub struct Tolls {
    /// The extra cost of entering each node.
    pub nodes: FxHashMap<Cell, SlabCost>,
    /// In these boxes a node that costs `edit` or more to enter is closed, unless it has a toll.
    pub no_edits: Vec<CellBox>,
    /// The least that an edit costs.
    pub edit: SlabCost,
}

impl Tolls {
    pub fn at(&self, node: Cell) -> SlabCost {
        self.nodes.get(&node).copied().unwrap_or(0)
    }

    /// Returns the toll on a step, or `None` if the step is closed.
    pub fn on(&self, step: &Step) -> Option<Cost> {
        if let Some(&toll) = self.nodes.get(&step.to) {
            return Some(toll.into());
        }
        let is_forbidden = !step.work.is_free() && self.no_edits.iter().any(|area| area.contains(step.to));
        if is_forbidden { None } else { Some(Cost::ZERO) }
    }

    pub fn add(&mut self, node: Cell, toll: SlabCost) {
        let sum = self.nodes.entry(node).or_default();
        *sum = sum.saturating_add(toll);
    }

    /// Adds the tolls to a section's slabs. `near` are the tolls on the section's nodes, and on those just over and under it.
    fn lay(&self, mut stack: Stack, section: SectionPos, near: &[(Cell, SlabCost)]) -> Stack {
        let cells = section.cells();
        let level = |node: Cell| (node.y & 15) as usize;
        let add = |layer: &mut Layer, node: Cell, toll: SlabCost| {
            let cost = &mut layer.0[(node.z & 15) as usize][(node.x & 15) as usize];
            *cost = cost.saturating_add(toll);
        };
        for node in self.no_edits.iter().flat_map(|area| area.cut_to(cells).cells()) {
            let needs_edit = (self.edit..CLOSED).contains(&stack[level(node)].enter.at(node));
            if needs_edit && !self.nodes.contains_key(&node) {
                add(&mut Arc::make_mut(&mut stack[level(node)]).enter, node, CLOSED);
            }
        }
        for &(node, toll) in near {
            let (under, over) = (node.below(1), node.above(1));
            if cells.contains(node) {
                add(&mut Arc::make_mut(&mut stack[level(node)]).enter, node, toll);
            }
            if cells.contains(under) {
                add(&mut Arc::make_mut(&mut stack[level(under)]).rise, under, toll);
            }
            if cells.contains(over) {
                add(&mut Arc::make_mut(&mut stack[level(over)]).sink, over, toll);
            }
        }
        for (y, slab) in (0..).zip(&mut stack).filter(|(_, slab)| !slab.links.is_empty()) {
            for link in &mut Arc::make_mut(slab).links {
                let from = cells.min.offset(link.x.into(), y, link.z.into());
                let toll = self.at(from.offset(link.dx.into(), link.dy.into(), link.dz.into()));
                link.cost = link.cost.saturating_add(toll);
            }
        }
        stack
    }
}

/// A graph with tolls added.
pub struct Tolled<'a> {
    graph: &'a dyn Graph,
    tolls: &'a Tolls,
    /// The sections from which a move can lead to a toll.
    sections: FxHashMap<SectionPos, TolledSection>,
}

#[derive(Default)]
struct TolledSection {
    near: Vec<(Cell, SlabCost)>,
    stack: OnceLock<Option<Stack>>,
}

impl<'a> Tolled<'a> {
    pub fn new(graph: &'a dyn Graph, tolls: &'a Tolls) -> Self {
        let reach = graph.strides().max_drop.max(1);
        let mut sections = FxHashMap::<_, TolledSection>::default();
        for (&node, &toll) in &tolls.nodes {
            for section in CellBox::around(node, 1, reach).sections() {
                let near = &mut sections.entry(section).or_default().near;
                if section.cells().grown(0, 1).contains(node) {
                    near.push((node, toll));
                }
            }
        }
        for section in tolls.no_edits.iter().flat_map(|area| area.sections()) {
            sections.entry(section).or_default();
        }
        Self { graph, tolls, sections }
    }
}

impl Graph for Tolled<'_> {
    fn strides(&self) -> Strides {
        self.graph.strides()
    }

    fn stack(&self, section: SectionPos) -> Option<&Stack> {
        let plain = self.graph.stack(section);
        match self.sections.get(&section) {
            Some(TolledSection { near, stack }) => {
                stack.get_or_init(|| Some(self.tolls.lay(plain?.clone(), section, near))).as_ref()
            }
            None => plain,
        }
    }

    fn is_classified(&self, section: SectionPos) -> bool {
        self.graph.is_classified(section)
    }
}
