//! Groups the blocks that the horde broke or placed into ways: breaches, bridges and climbs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hordeflow::contract::{BodyId, Ticks};
use hordeflow::space::{Cell, CellBox};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::footsteps::{Footsteps, Work};
use super::routes::Route;
use super::{Moment, triple};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    /// Broken blocks that touch: a hole, a tunnel or a shaft.
    Breach,
    /// Placed blocks that touch, within two layers.
    Bridge,
    /// Placed blocks that touch, in more layers or one column: a pillar or stairs.
    Climb,
    /// An entrance that needed no digging and no building.
    Open,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Way {
    pub kind: Kind,
    /// Its first block, or the entrance of an open way.
    pub at: [i32; 3],
    /// Its direction from the nearest player.
    pub side: &'static str,
    /// What was broken or placed, by name.
    pub blocks: BTreeMap<String, u32>,
    pub begun: Option<Ticks>,
    pub first_used: Option<Ticks>,
    /// How many zombies took it.
    pub zombies: usize,
    /// Whether one of them went on to reach a player.
    pub led_in: bool,
    /// Whether some of its work was done because of a queue.
    pub for_queue: bool,
    /// The cells that were broken or built.
    #[serde(skip)]
    pub cells: Vec<Cell>,
    /// The tick at which each zombie first passed a breach, a bridge or a climb, in order.
    #[serde(skip)]
    pub passes: Vec<Ticks>,
}

impl Way {
    /// Returns its first use, or its first edit if nobody took it.
    pub fn moment(&self) -> Option<Moment> {
        Some(Moment { tick: self.first_used.or(self.begun)?, at: self.at })
    }
}

/// Lists all ways: first those that led to a player, and then by how many zombies took them.
pub fn ways(footsteps: &Footsteps, routes: &[Route]) -> Vec<Way> {
    let mut ways: Vec<_> = routes.iter().filter_map(open_way).collect();
    for cells in clusters(&footsteps.broken) {
        ways.push(worked_way(Kind::Breach, cells, &footsteps.broken, footsteps));
    }
    for cells in clusters(&footsteps.placed) {
        let start = CellBox::around(cells[0], 0, 0);
        let CellBox { min, max } = cells.iter().fold(start, |span, &at| span.including(at));
        let rise = max.y - min.y;
        let run = max.x - min.x + max.z - min.z;
        let kind = if rise > 1 || rise > run { Kind::Climb } else { Kind::Bridge };
        ways.push(worked_way(kind, cells, &footsteps.placed, footsteps));
    }
    ways.sort_by_key(|way| (!way.led_in, Reverse(way.zombies), way.begun, way.at));
    ways
}

fn open_way(route: &Route) -> Option<Way> {
    let first_used = *route.walk_ins.iter().min()?;
    Some(Way {
        kind: Kind::Open,
        at: triple(route.weak_spot.at),
        side: route.weak_spot.side,
        blocks: BTreeMap::new(),
        begun: None,
        first_used: Some(first_used),
        zombies: route.walk_ins.len(),
        led_in: true,
        for_queue: false,
        cells: Vec::new(),
        passes: Vec::new(),
    })
}

fn worked_way(kind: Kind, cells: Vec<Cell>, works: &FxHashMap<Cell, Work>, footsteps: &Footsteps) -> Way {
    let mut blocks = BTreeMap::new();
    let mut users: BTreeMap<BodyId, Ticks> = BTreeMap::new();
    for work in cells.iter().map(|cell| &works[cell]) {
        *blocks.entry(work.block.clone()).or_default() += 1;
        for (&zombie, &tick) in &work.users {
            let earliest = users.entry(zombie).or_insert(tick);
            *earliest = tick.min(*earliest);
        }
    }
    let mut passes: Vec<_> = users.values().copied().collect();
    passes.sort_unstable();

    let first = &works[&cells[0]];
    Way {
        kind,
        at: triple(cells[0]),
        side: first.side,
        blocks,
        begun: Some(first.tick),
        first_used: passes.first().copied(),
        zombies: users.len(),
        led_in: users.keys().any(|zombie| !footsteps.trails[zombie].approaches.is_empty()),
        for_queue: cells.iter().any(|cell| works[cell].for_queue),
        cells,
        passes,
    }
}

/// Groups cells that touch, even by a corner. Each group starts with its earliest cell.
fn clusters(works: &FxHashMap<Cell, Work>) -> Vec<Vec<Cell>> {
    let mut seeds: Vec<_> = works.iter().map(|(&at, work)| (work.tick, at)).collect();
    seeds.sort_unstable();
    let mut left: FxHashSet<_> = works.keys().copied().collect();
    let mut clusters = Vec::new();
    for (_, seed) in seeds {
        if !left.contains(&seed) {
            continue;
        }
        left.remove(&seed);
        let mut cluster = vec![seed];
        let mut next = 0;
        while let Some(&at) = cluster.get(next) {
            cluster.extend(CellBox::around(at, 1, 1).cells().filter_map(|near| left.take(&near)));
            next += 1;
        }
        clusters.push(cluster);
    }
    clusters
}
