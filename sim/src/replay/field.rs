//! Snapshots of the engine's fields.

use std::collections::BTreeMap;

use hordeflow::contract::Ticks;
use hordeflow::engine::views::{FieldId, Reading};
use hordeflow::field::graph::SlabCost;
use hordeflow::space::{Cell, CellBox};
use serde::Serialize;

use super::column::{Column, Palette};
use super::scenery::SIDE_MARGIN_BLOCKS;
use crate::game::Game;

/// All snapshots together hold about this many cells. The larger a snapshot is, the longer the wait for the
/// next.
const MOST_CELLS: u64 = 500_000;
/// However small the snapshots are, there are no more than about this many.
const MOST_SNAPSHOTS: u64 = 120;
/// Snapshots are at least a second apart.
const LEAST_INTERVAL_TICKS: Ticks = 20;
/// Only this many fields are shown on the ground: those with the most hunters.
const MOST_FIELDS: usize = 4;
/// A snapshot reaches this far above and below the cells where bodies have been.
const VERTICAL_MARGIN_BLOCKS: i32 = 4;

#[derive(Default, Serialize)]
struct Snapshot {
    tick: Ticks,
    x: Column,
    y: Column,
    z: Column,
    cost: Column,
    step: Vec<i32>,
    /// The distinct offsets from a cell to the next cell on its path. `step` holds indices into them.
    steps: Palette<[i32; 3]>,
}

#[derive(Default, Serialize)]
pub struct Fields {
    fields: Vec<Snapshot>,
    #[serde(skip)]
    due: Ticks,
    #[serde(skip)]
    generations: Vec<(FieldId, u32)>,
}

impl Fields {
    /// Takes a snapshot if one is due and a field has changed.
    pub fn add(&mut self, game: &Game, visited: CellBox) {
        let tick = game.frame().tick;
        if tick < self.due {
            return;
        }
        let mut views = game.engine().fields();
        views.retain(|view| view.generation > 0);
        views.sort_by_key(|view| (usize::MAX - view.hunters, view.id));
        let generations: Vec<_> = views.iter().map(|view| (view.id, view.generation)).collect();
        if generations == self.generations {
            return;
        }
        let shown: Vec<_> = views.iter().take(MOST_FIELDS).map(|view| view.id).collect();
        let mut snapshot = Snapshot { tick, ..Snapshot::default() };
        let area = visited.grown(SIDE_MARGIN_BLOCKS, VERTICAL_MARGIN_BLOCKS);
        for (at, (cost, next)) in read_steps(game, &shown, area) {
            snapshot.x.push(at.x);
            snapshot.y.push(at.y);
            snapshot.z.push(at.z);
            snapshot.cost.push(cost.into());
            let step = snapshot.steps.index([next.x - at.x, next.y - at.y, next.z - at.z]);
            snapshot.step.push(step);
        }
        let interval_for_size = game.last_tick() * snapshot.step.len() as u64 / MOST_CELLS;
        let interval_for_count = game.last_tick() / MOST_SNAPSHOTS;
        self.due = tick + interval_for_size.max(interval_for_count).max(LEAST_INTERVAL_TICKS);
        self.generations = generations;
        self.fields.push(snapshot);
    }
}

/// Returns the cost and the next cell for each cell on a zombie's path, and for each other cell of `area` in
/// which a zombie could stand.
fn read_steps(game: &Game, shown: &[FieldId], area: CellBox) -> BTreeMap<Cell, (SlabCost, Cell)> {
    let engine = game.engine();
    let step_from = |field, at| match engine.read_field(field, at)? {
        Reading::Way { cost, next } => Some((cost, next)),
        _ => None,
    };
    let mut nodes = BTreeMap::new();
    let mut follow = |field, mut at| {
        while !nodes.contains_key(&at)
            && let Some((cost, next)) = step_from(field, at)
        {
            nodes.insert(at, (cost, next));
            at = next;
        }
    };
    for pose in &game.frame().zombies {
        if let Some(field) = engine.inspect(pose.id).and_then(|mind| mind.field) {
            follow(field, pose.at.cell());
        }
    }
    let is_solid = |state| !game.blocks().get(state).traits.boxes.is_empty();
    game.each_block(area, |floor, state| {
        let at = floor.above(1);
        let has_room = game.block(at).is_some_and(|above| !is_solid(above));
        if is_solid(state) && has_room {
            let cheapest = shown.iter().filter_map(|&field| Some((step_from(field, at)?.0, field))).min();
            if let Some((_, field)) = cheapest {
                follow(field, at);
            }
        }
    });
    nodes
}
