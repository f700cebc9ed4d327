//! Walks down a field with tolls. The paths of a horde soon join, so the step from each node is worked out only once.

use rustc_hash::FxHashMap;

use super::jam::Jam;
use crate::action::wade;
use crate::body::ground::GroundCache;
use crate::field::flow::Flow;
use crate::field::moves::{Move, Step};
use crate::field::tolls::Tolls;
use crate::space::Cell;

const MAX_STEPS: usize = 160;

pub struct Descent<'a> {
    jam: &'a Jam,
    flow: &'a Flow,
    tolls: &'a Tolls,
    grounds: &'a GroundCache,
    allowed: &'a dyn Fn(&Step) -> bool,
    /// The best step from each node that a walk has passed.
    best_steps: FxHashMap<Cell, Option<Step>>,
}

impl<'a> Descent<'a> {
    /// `flow` was solved with `tolls`. A walk takes only steps that are `allowed`.
    pub fn new(
        jam: &'a Jam,
        flow: &'a Flow,
        tolls: &'a Tolls,
        grounds: &'a GroundCache,
        allowed: &'a dyn Fn(&Step) -> bool,
    ) -> Self {
        Self { jam, flow, tolls, grounds, allowed, best_steps: FxHashMap::default() }
    }

    pub fn best_step(&mut self, node: Cell) -> Option<Step> {
        if let Some(known) = self.best_steps.get(&node) {
            return known.clone();
        }
        let step = self.plain_step(node).or_else(|| self.priced_step(node, |_| true));
        self.best_steps.insert(node, step.clone());
        step
    }

    /// Returns the steps from a node until one `arrives`. None of them undoes another.
    pub fn walk(&mut self, from: Cell, arrives: impl Fn(&Step) -> bool) -> Option<Vec<Step>> {
        let stature = self.flow.projection.profile.stature();
        let mut steps = Vec::<Step>::new();
        let mut has_edits = false;
        let mut node = from;
        while steps.len() < MAX_STEPS {
            let fits = |step: &Step| {
                let conflicts = |other: &Step| spoils(step, other, stature) || spoils(other, step, stature);
                (!has_edits && step.work.is_free()) || !steps.iter().any(conflicts)
            };
            let best = self.best_step(node)?;
            let step = if fits(&best) { best } else { self.priced_step(node, fits)? };
            let has_arrived = arrives(&step);
            has_edits |= !step.work.is_free();
            node = step.to;
            steps.push(step);
            if has_arrived {
                return Some(steps);
            }
        }
        None
    }

    /// Returns a cheapest step over plain ground without a toll, if there is one. That needs no look at the blocks.
    fn plain_step(&self, node: Cell) -> Option<Step> {
        let offer = |how: Move| {
            let step = self.grounds.plain_step(self.jam.pricer(), node, how)?;
            (self.tolls.at(step.to) == 0 && (self.allowed)(&step)).then_some(step)
        };
        self.flow.gentle_step(node, offer)
    }

    fn priced_step(&self, node: Cell, fits: impl Fn(&Step) -> bool) -> Option<Step> {
        let pricer = self.jam.pricer();
        let toll = |step: &Step| {
            // A diversion must stay dry, since nothing checks it against the hunter's breath.
            let is_dry =
                !wade::is_submerged(pricer, step.to) && step.from.y - step.to.y <= pricer.profile.safe_drop;
            if is_dry && (self.allowed)(step) && fits(step) { self.tolls.on(step) } else { None }
        };
        let (step, _) = self.flow.tolled_step(pricer, node, None, toll)?;
        Some(step)
    }
}

/// Returns whether the edits of one step take the floor or the headroom of another.
fn spoils(edit: &Step, other: &Step, stature: i32) -> bool {
    let is_vertical = (edit.from.x, edit.from.z) == (edit.to.x, edit.to.z);
    if edit.work.is_free() || is_vertical {
        return false;
    }
    let ends = [other.from, other.to];
    let top = other.from.y.max(other.to.y) + stature;
    let is_headroom = |cell: Cell| {
        ends.iter().any(|end| (end.x, end.z) == (cell.x, cell.z) && (end.y..top).contains(&cell.y))
    };
    let fills_headroom = edit.work.place.is_some_and(is_headroom);
    fills_headroom || ends.iter().any(|end| edit.work.clear.contains(&end.below(1)))
}
