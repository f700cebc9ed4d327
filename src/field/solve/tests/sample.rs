//! Seeded random problems. The benchmark's tests include this file too.

use std::sync::Arc;

use fastrand::Rng;
use hordeflow::field::graph::{CLOSED, Graph, Layer, Link, SIDES, Slab, SlabCost, Stack, Strides};
use hordeflow::field::profile::MAX_WATER_DROP_BLOCKS;
use hordeflow::field::solve::{Instructions, Problem, Solution, solve_on_cpu};
use hordeflow::space::{Cell, CellBox, SectionPos};
use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};

pub const STRIDES: Strides = Strides { level: 10, diagonal: 14, up: 20, down: 14, max_drop: 3 };

/// A sample is a problem that owns its graph.
pub struct Sample {
    pub strides: Strides,
    pub stacks: FxHashMap<SectionPos, Stack>,
    pub fetched: Mutex<FxHashSet<SectionPos>>,
    pub bounds: CellBox,
    pub goals: Vec<(Cell, SlabCost)>,
    pub hunters: Vec<Cell>,
    pub margin: SlabCost,
    pub taper: SlabCost,
    pub ceiling: SlabCost,
}

impl Graph for Sample {
    fn strides(&self) -> Strides {
        self.strides
    }

    fn stack(&self, section: SectionPos) -> Option<&Stack> {
        self.fetched.lock().insert(section);
        self.stacks.get(&section)
    }

    fn is_classified(&self, section: SectionPos) -> bool {
        self.fetched.lock().contains(&section)
    }
}

/// A `Ground` holds the settings from which all the slabs of one sample are drawn.
struct Ground {
    /// With this chance a price is [`CLOSED`], or a move's bit is clear.
    closed_chance: f32,
    /// With this chance a price is anything up to `highest_price`, instead of the least that is allowed.
    expensive_chance: f32,
    highest_price: SlabCost,
    links: usize,
    least_link: SlabCost,
    max_drop: i32,
}

impl Ground {
    fn price(&self, rng: &mut Rng, least: SlabCost) -> SlabCost {
        let is_closed = rng.f32() < self.closed_chance;
        let is_expensive = rng.f32() < self.expensive_chance;
        if is_closed {
            CLOSED
        } else if is_expensive {
            rng.u16(least..=self.highest_price.max(least))
        } else {
            least
        }
    }

    fn slab(&self, rng: &mut Rng) -> Slab {
        let mut layer =
            |value: &dyn Fn(&mut Rng) -> u16| Layer([[0; 16]; 16].map(|row| row.map(|_| value(rng))));
        Slab {
            enter: layer(&|rng| self.price(rng, 0)),
            head: layer(&|rng| self.price(rng, 0)),
            rise: layer(&|rng| self.price(rng, 30)),
            sink: layer(&|rng| self.price(rng, 1)),
            moves: layer(&|rng| {
                (0..16).fold(0, |bits, bit| bits | u16::from(rng.f32() >= self.closed_chance) << bit)
            }),
            shaft: layer(&|rng| if rng.bool() { 0 } else { pick(rng, &[1, 2, 3, 5, 17, 40_000]) }),
            links: (0..rng.usize(0..=self.links)).map(|_| self.link(rng)).collect(),
        }
    }

    fn link(&self, rng: &mut Rng) -> Link {
        let (dx, dz) = SIDES.get(rng.usize(0..5)).copied().unwrap_or((0, 0));
        let mut coordinate = || if rng.bool() { rng.u8(0..16) } else { pick(rng, &[0, 15]) };
        let (x, z) = (coordinate(), coordinate());
        let dy = rng.i32(-self.max_drop..=1) as i8;
        Link { x, z, dx: dx as i8, dy, dz: dz as i8, cost: self.price(rng, self.least_link) }
    }
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

impl Sample {
    /// Draws a problem with at most `span` columns along each side, and at most `levels` levels.
    pub fn random(seed: u64, span: i32, levels: i32) -> Self {
        let rng = &mut Rng::with_seed(seed);
        let levels = if rng.u8(0..4) == 0 { 1 } else { rng.i32(2..=levels) };
        let min = Cell::new(rng.i32(-3..2) * 16, rng.i32(-40..20), rng.i32(-3..2) * 16);
        let max = min.offset(rng.i32(1..=span) * 16 - 1, levels - 1, rng.i32(1..=span) * 16 - 1);
        let bounds = CellBox { min, max };
        let odd = [(); 4].map(|()| rng.u16(1..200));
        let odd = Strides {
            level: odd[0],
            diagonal: odd[1],
            up: odd[2],
            down: odd[3],
            max_drop: rng.i32(0..=MAX_WATER_DROP_BLOCKS),
        };
        let strides = pick(rng, &[STRIDES, odd]);
        let taper = if seed.is_multiple_of(3) { 0 } else { strides.least() };
        let ground = Ground {
            closed_chance: pick(rng, &[0.0, 0.1, 0.3, 0.55, 0.7, 0.9]),
            expensive_chance: pick(rng, &[0.05, 0.5, 1.0]),
            highest_price: pick(rng, &[40, 500, 20_000, CLOSED]),
            links: pick(rng, &[0, 2, 60]),
            least_link: taper.max(1),
            max_drop: strides.max_drop,
        };
        let mut slabs: Vec<_> = (0..7).map(|_| Arc::new(ground.slab(rng))).collect();
        let has_closed_slabs = rng.bool();
        if has_closed_slabs {
            slabs.push(Arc::new(Slab::closed()));
        }
        let mut sections = Vec::new();
        for section in bounds.grown(1, 1).sections() {
            let has_nodes = rng.u8(0..10) > 0;
            if has_nodes {
                sections.push(section);
            }
        }
        let mut stack = || std::array::from_fn(|_| slabs[rng.usize(..slabs.len())].clone());
        let stacks = sections.into_iter().map(|section| (section, stack())).collect();
        // A few goals and hunters lie just out of bounds.
        let cell = |rng: &mut Rng| {
            let CellBox { min, max } = if rng.u8(0..6) == 0 { bounds.grown(3, 1) } else { bounds };
            Cell::new(rng.i32(min.x..=max.x), rng.i32(min.y..=max.y), rng.i32(min.z..=max.z))
        };
        Self {
            strides,
            stacks,
            fetched: Mutex::default(),
            bounds,
            goals: (0..rng.usize(1..5))
                .map(|_| (cell(rng), pick(rng, &[0, 0, 0, 25, 900, 65_000])))
                .collect(),
            hunters: (0..rng.usize(0..4)).map(|_| cell(rng)).collect(),
            margin: pick(rng, &[0, 1, 60, 400, CLOSED]),
            taper,
            ceiling: pick(rng, &[0, 150, 2000, 30_000, CLOSED - 1, CLOSED - 1]),
        }
    }

    /// Returns a problem in which every level move is open and free of tolls, and no other move exists. The goal is
    /// the origin.
    pub fn open_floors(bounds: CellBox) -> Self {
        let floor = Arc::new(Slab { enter: Layer::filled(0), moves: Layer::filled(0xff), ..Slab::closed() });
        Self {
            strides: STRIDES,
            stacks: bounds
                .sections()
                .map(|section| (section, std::array::from_fn(|_| floor.clone())))
                .collect(),
            fetched: Mutex::default(),
            bounds,
            goals: vec![(Cell::default(), 0)],
            hunters: Vec::new(),
            margin: 0,
            taper: 0,
            ceiling: CLOSED - 1,
        }
    }

    pub fn on_one_thread(&self) -> Solution {
        solve_on_cpu(&self.problem(), Instructions::best(), 1)
    }

    pub fn problem(&self) -> Problem<'_> {
        let Self { bounds, margin, taper, ceiling, .. } = *self;
        Problem { graph: self, bounds, goals: &self.goals, hunters: &self.hunters, margin, taper, ceiling }
    }
}
