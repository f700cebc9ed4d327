//! The host's side of one solve: it enqueues batches of rounds, and supplies the sections that they lack.

use std::sync::Arc;

use rayon::prelude::*;

use super::batches;
use super::device::{Buffers, Device, NODES, Pass, Session};
use super::failure::Failure;
use super::status::{FIRST_ROUND, NONE, Status};
use super::supply::{Due, Supply};
use crate::field::graph::{CLOSED, Slab, SlabCost};
use crate::field::solve::costs::CostColumn;
use crate::field::solve::extent::{Extent, Node};
use crate::field::solve::finish::finish;
use crate::field::solve::{Problem, Solution};

// These are the lengths, in numbers, of the kernels' structs `Tile`, `TileState`, `Link` and `Result`.
const TILE_LEN: usize = 5;
const TILE_STATE_LEN: usize = 3;
const LINK_LEN: usize = 5;
const RESULT_LEN: usize = NODES + 2;
/// Every round settles at least one cost of the 65,535, so only a faulty device takes this many batches.
const MAX_BATCHES: usize = 1 << 16;

struct GpuSolve<'a> {
    problem: &'a Problem<'a>,
    extent: Extent,
    supply: Supply<'a>,
    /// The goals are sorted in the order of their slabs.
    goals: Vec<(Node, SlabCost)>,
    hunters: Vec<Node>,
    /// This lists the column and level of each tile. A tile is a slab that takes part in this solve.
    tiles: Vec<(usize, usize)>,
    links: usize,
    /// This is the next round to be enqueued.
    round: u32,
}

/// A slab upload is a slab that is about to be sent to the device.
struct SlabUpload<'a> {
    column: usize,
    level: usize,
    slab: &'a Arc<Slab>,
    /// The front met the slab's section with this key. It is [`NONE`] if the front has not got there.
    key: u32,
}

pub fn solve(session: &Session, problem: &Problem<'_>) -> Result<Solution, Failure> {
    let mut search = GpuSolve::new(problem);
    let mut buffers = session.with_device(|device| search.begin(device))?;
    let mut rounds = batches::first(problem, &search.extent);
    let mut due = search.supply.first();
    for batch in 1..=MAX_BATCHES {
        // Classifying is slow, so the device is free for other solves meanwhile.
        let arrivals = search.fetch(&due);
        let status = session.with_device(|device| search.advance(device, &mut buffers, &arrivals, rounds))?;
        let bound = u32::from(problem.bound(status.highest_hunter_cost));
        due = search.supply.next(&status);
        let device_is_idle = status.least > bound;
        if device_is_idle && due.is_empty() {
            let results = session.with_device(|device| search.end(device, buffers, status.reached))?;
            return Ok(finish(problem, search.cost_columns(&results)));
        }
        rounds = batches::next(batch, search.round - FIRST_ROUND, !due.is_empty());
    }
    Err("the search does not end".into())
}

impl<'a> GpuSolve<'a> {
    fn new(problem: &'a Problem<'a>) -> Self {
        let extent = Extent::of(problem.bounds);
        let mut goals: Vec<_> =
            problem.starts().filter_map(|(cell, cost)| Some((extent.node(cell)?, cost))).collect();
        goals.sort_unstable();
        Self {
            problem,
            extent,
            supply: Supply::new(problem),
            goals,
            hunters: problem.hunters.iter().filter_map(|&cell| extent.node(cell)).collect(),
            tiles: Vec::new(),
            links: 0,
            round: FIRST_ROUND,
        }
    }

    fn begin(&self, device: &mut Device) -> Result<Buffers, Failure> {
        let queue = &mut device.queue;
        let mut buffers = match device.spare.pop() {
            Some(spare) => spare,
            None => Buffers::new(queue)?,
        };
        buffers.places.fill(queue, self.extent.columns() * self.extent.levels, NONE)?;
        buffers.status.write(queue, 0, Status::blank(self.supply.sections()))?;
        let hunter = |at: &Node| [at.column * self.extent.levels + at.level, at.z * 16 + at.x];
        buffers.hunters.write(queue, 0, self.hunters.iter().flat_map(hunter).map(|n| n as u32).collect())?;
        Ok(buffers)
    }

    /// Returns the slabs of these sections that are in bounds. This classifies the sections where that is needed.
    fn fetch(&self, sections: &[Due]) -> Vec<SlabUpload<'a>> {
        let extent = self.extent;
        let base = self.supply.base;
        let graph = self.problem.graph;
        let uploads = |&(section, key): &Due| {
            let (column, levels) = self.supply.slabs_of(section);
            let stack = graph.stack(extent.section(column, levels.start).0);
            levels.filter_map(move |level| {
                Some(SlabUpload { column, level, slab: &stack?[(level + base) % 16], key })
            })
        };
        // A caller that is on no pool must not start rayon's global one.
        match rayon::current_thread_index() {
            Some(_) => sections.par_iter().flat_map_iter(uploads).collect(),
            None => sections.iter().flat_map(uploads).collect(),
        }
    }

    /// Runs one batch, and waits for it.
    fn advance(
        &mut self,
        device: &mut Device,
        buffers: &mut Buffers,
        arrivals: &[SlabUpload<'_>],
        rounds: u32,
    ) -> Result<Status, Failure> {
        let admitted = self.tiles.len();
        let first = self.round;
        self.round += rounds;
        self.upload(device, buffers, arrivals)?;
        buffers.problem.write(&mut device.queue, 0, self.describe(admitted))?;
        // SAFETY: `begin` sized the buffers that go by the bounds, and `upload` those that go by the tiles.
        unsafe {
            if !arrivals.is_empty() {
                device.launch(Pass::Admit, first..first + 1, buffers)?;
            }
            device.launch(Pass::Relax, first..self.round, buffers)?;
        }
        let numbers = buffers.status.read(&mut device.queue, Status::length(self.supply.sections()))?;
        Ok(Status::before(self.round, &numbers))
    }

    fn upload(
        &mut self,
        device: &mut Device,
        buffers: &mut Buffers,
        arrivals: &[SlabUpload<'_>],
    ) -> Result<(), Failure> {
        let queue = &mut device.queue;
        let slots = device.cache.upload(queue, arrivals.iter().map(|arrival| arrival.slab))?;
        let mut tiles = Vec::<[u32; TILE_LEN]>::new();
        let mut links = Vec::<[u32; LINK_LEN]>::new();
        for (&SlabUpload { column, level, slab, mut key }, slot) in arrivals.iter().zip(slots) {
            let first = links.len();
            for link in slab.links.iter().filter(|link| (link.dx, link.dy, link.dz) != (0, 0, 0)) {
                let [dx, dy, dz] = [link.dx, link.dy, link.dz].map(|step| i32::from(step).cast_unsigned());
                links.push([u32::from(link.z) * 16 + u32::from(link.x), dx, dy, dz, link.cost.into()]);
            }
            // The kernels take a link that goes nowhere as a goal.
            for &(at, cost) in self.goals_in(column, level) {
                links.push([(at.z * 16 + at.x) as u32, 0, 0, 0, cost.into()]);
                key = key.min(cost.into());
            }
            let index = (column * self.extent.levels + level) as u32;
            tiles.push([slot, index, (self.links + first) as u32, (links.len() - first) as u32, key]);
        }
        let first_tile = self.tiles.len();
        let first_link = self.links;
        self.tiles.extend(arrivals.iter().map(|arrival| (arrival.column, arrival.level)));
        self.links += links.len();
        buffers.tiles.write(queue, first_tile * TILE_LEN, tiles.into_flattened())?;
        buffers.links.write(queue, first_link * LINK_LEN, links.into_flattened())?;
        buffers.states.reserve(queue, self.tiles.len() * TILE_STATE_LEN)?;
        buffers.costs.reserve(queue, self.tiles.len() * 2 * NODES)?;
        buffers.queues.reserve(queue, self.tiles.len() * 2)?;
        buffers.reached.reserve(queue, self.tiles.len())
    }

    fn goals_in(&self, column: usize, level: usize) -> &[(Node, SlabCost)] {
        let start = self.goals.partition_point(|(at, _)| (at.column, at.level) < (column, level));
        let end = self.goals.partition_point(|(at, _)| (at.column, at.level) <= (column, level));
        &self.goals[start..end]
    }

    /// Returns the numbers of the kernels' struct `Problem`.
    fn describe(&self, admitted: usize) -> Vec<u32> {
        let Extent { wide, deep, levels, .. } = self.extent;
        let strides = self.problem.graph.strides();
        let shape = [wide, deep, levels, self.supply.base].map(|count| count as u32);
        let prices = [strides.level, strides.diagonal, strides.up, strides.down].map(u32::from);
        let limits = [strides.max_drop as u32, self.problem.margin.into(), self.problem.bound(CLOSED).into()];
        let counts = [self.hunters.len(), admitted, self.tiles.len()].map(|count| count as u32);
        [&shape[..], &prices, &limits, &counts].concat()
    }

    /// Reads the results of the `reached` tiles, and leaves the buffers to the next solve.
    fn end(&self, device: &mut Device, mut buffers: Buffers, reached: usize) -> Result<Vec<u16>, Failure> {
        buffers.results.reserve(&device.queue, reached * RESULT_LEN)?;
        // SAFETY: the buffers are as the last round left them, and `results` has room for what it reached.
        unsafe { device.launch(Pass::Gather, self.round..self.round + 1, &buffers)? };
        let results = buffers.results.read(&mut device.queue, reached * RESULT_LEN)?;
        device.spare.push(buffers);
        Ok(results)
    }

    fn cost_columns(&self, results: &[u16]) -> Vec<CostColumn> {
        let mut columns = vec![Vec::new(); self.extent.columns()];
        for &[ref costs @ .., low, high] in results.as_chunks::<RESULT_LEN>().0 {
            let (column, level) = self.tiles[usize::from(high) << 16 | usize::from(low)];
            columns[column].push((level, costs));
        }
        let column = |mut slabs: Vec<(usize, &[u16; NODES])>| {
            slabs.sort_unstable_by_key(|&(level, _)| level);
            CostColumn::of(slabs.iter().map(|&(level, costs)| (level, costs.as_chunks().0)))
        };
        columns.into_iter().map(column).collect()
    }
}
