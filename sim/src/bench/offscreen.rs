//! Measures what off-screen hunters cost. They are uploaded from a plain, which is then unloaded. They travel
//! toward ten players who are too far away to be reached.

use std::sync::Arc;

use anyhow::{Result, ensure};
use fastrand::Rng;
use hordeflow::Engine;
use hordeflow::config::Options;
use hordeflow::contract::{
    BlockFacts, Body, BodyId, Identity, Observation, Orders, Packed, PackedSection, Prey, PreyId, StateId,
    UploadOutcome,
};
use hordeflow::engine::JobTiming;
use hordeflow::field::solve::Solvers;
use hordeflow::space::{SectionPos, Vec3};

use super::figure::{Figures, median, timed};

const PLAYERS: u32 = 10;
/// At most this many zombies wait for their upload at one time.
const MAX_WAITING_ZOMBIES: usize = 64;
/// The zombies start from camps of this size, which are this far apart.
const ZOMBIES_PER_CAMP: u32 = 2000;
const CAMP_SPACING_BLOCKS: f64 = 64.0;
/// The saved form of a zombie with some gear is about this large.
const FORM_BYTES: usize = 1000;
/// A run lasts this long, so that each off-screen hunter is updated 100 times.
const MEASURED_TICKS: usize = 600;

struct Plain {
    engine: Engine,
    seen: Observation,
    orders: Orders,
    watched: Vec<SectionPos>,
    loaded: bool,
}

impl Plain {
    fn with_offscreen_hunters(count: usize) -> Result<Self> {
        let options = Options { offscreen_max_records: count as i32, use_gpu: false, ..Options::default() };
        let solvers = Arc::new(Solvers::new(&options));
        let player =
            |n| Prey { id: PreyId(n), at: Vec3::new(-5000.0, 64.0, f64::from(n) * 500.0), ..Prey::default() };
        let states = vec![
            (StateId(0), BlockFacts::empty("minecraft:air")),
            (StateId(1), BlockFacts::cube("minecraft:stone", 1.5, true)),
        ];
        let mut plain = Self {
            engine: Engine::new(options, 1, solvers, JobTiming::Fixed(2)),
            seen: Observation { states, prey: (0..PLAYERS).map(player).collect(), ..Observation::default() },
            orders: Orders::default(),
            watched: Vec::new(),
            loaded: true,
        };
        let mut rng = Rng::with_seed(1);
        let mut made = 0;
        while plain.engine.status().offscreen < count {
            ensure!(plain.seen.tick.0 < 20_000, "the hunters of the benchmark are not being uploaded");
            while plain.seen.bodies.len() < MAX_WAITING_ZOMBIES && made < count as u32 {
                plain.seen.bodies.push(hunter(made, &mut rng));
                made += 1;
            }
            plain.step();
        }
        plain.loaded = false;
        plain.seen.absent = std::mem::take(&mut plain.watched);
        for _ in 0..MEASURED_TICKS {
            plain.step();
        }
        Ok(plain)
    }

    /// Steps the engine and answers its orders. Returns the milliseconds that the engine took.
    fn step(&mut self) -> f64 {
        let Self { engine, seen, orders, watched, loaded } = self;
        seen.tick += 1;
        let ((), millis) = timed(|| engine.step(seen, orders));
        let prey = std::mem::take(&mut seen.prey);
        let bodies = std::mem::take(&mut seen.bodies);
        *seen = Observation { tick: seen.tick, prey, bodies, ..Observation::default() };
        if *loaded {
            let flat = |&at: &SectionPos| PackedSection {
                at,
                palette: vec![StateId((at.y < 4).into())],
                bits: 0,
                words: Vec::new(),
            };
            seen.sections.extend(orders.watch.iter().map(flat));
            watched.extend(&orders.watch);
        } else {
            seen.absent.extend(&orders.watch);
        }
        for upload in &orders.handover.uploads {
            seen.bodies.retain(|body| body.id != upload.body);
            let identity = Identity { high: 0, low: upload.body.0.into() };
            let mob = Packed { identity, health: 0.5, form: vec![0; FORM_BYTES], ..Packed::default() };
            seen.handover.uploads.push(UploadOutcome { body: upload.body, mob: Some(mob) });
        }
        millis
    }

    fn run(&mut self) -> f64 {
        (0..MEASURED_TICKS).map(|_| self.step()).sum::<f64>() / MEASURED_TICKS as f64
    }
}

fn hunter(n: u32, rng: &mut Rng) -> Body {
    let camp_z = f64::from(n / ZOMBIES_PER_CAMP) * CAMP_SPACING_BLOCKS;
    let x = f64::from(rng.u8(..8)) + 0.5;
    let z = camp_z + f64::from(rng.u8(..8)) + 0.5;
    let at = Vec3::new(x, 64.0, z);
    let hunting = Some(PreyId(n % PLAYERS));
    Body { id: BodyId(n), at, width: 0.6, height: 1.95, on_ground: true, hunting, ..Body::default() }
}

pub fn measure(most: usize, runs: usize, figures: &mut Figures) -> Result<()> {
    let mut few = Plain::with_offscreen_hunters(most / 10)?;
    let mut many = Plain::with_offscreen_hunters(most)?;
    let times: Vec<_> = (0..runs).map(|_| (few.run(), many.run())).collect();
    ensure!(many.engine.status().offscreen == most, "records of the benchmark have been lost");
    let few = median(times.iter().map(|time| time.0));
    let many = median(times.iter().map(|time| time.1));
    figures
        .add("tenfoldRecords", many / few, "engine step for 100,000 off-screen hunters, over that for 10,000")
        .side("manyRecordsMs", many, "100,000")
        .side("fewRecordsMs", few, "10,000");
    Ok(())
}

#[test]
fn the_offscreen_hunters_of_the_benchmark_travel() {
    let mut plain = Plain::with_offscreen_hunters(200).unwrap();
    let x_of_a_hunter =
        |plain: &Plain| plain.engine.offscreen_hunter(Identity { high: 0, low: 7 }).unwrap().at.x;
    let before = x_of_a_hunter(&plain);
    plain.run();
    assert!((40.0..=70.0).contains(&(before - x_of_a_hunter(&plain))));
}
