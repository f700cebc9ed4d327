//! What off-screen hunters cost. They are uploaded from a plain, which is then unloaded, and travel toward ten
//! players who are too far off to be reached.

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
/// Zombies that wait for their upload at one time, and blocks between the camps that they start from.
const CAMP: (usize, f64) = (64, 64.0);
/// About the saved form of a zombie with some gear.
const FORM_BYTES: usize = 1000;
/// Ticks in a run, in which each record is updated 100 times.
const MEASURED: usize = 600;

struct Plain {
    engine: Engine,
    seen: Observation,
    orders: Orders,
    watched: Vec<SectionPos>,
    loaded: bool,
}

impl Plain {
    fn with_records(count: usize) -> Result<Self> {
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
        let (mut rng, mut made) = (Rng::with_seed(1), 0);
        while plain.engine.status().offscreen < count {
            ensure!(plain.seen.tick.0 < 20_000, "the hunters of the benchmark are not being uploaded");
            while plain.seen.bodies.len() < CAMP.0 && made < count as u32 {
                plain.seen.bodies.push(hunter(made, &mut rng));
                made += 1;
            }
            plain.step();
        }
        (plain.loaded, plain.seen.absent) = (false, std::mem::take(&mut plain.watched));
        (0..MEASURED).for_each(|_| _ = plain.step());
        Ok(plain)
    }

    /// Returns the milliseconds that the engine took.
    fn step(&mut self) -> f64 {
        let Self { engine, seen, orders, watched, loaded } = self;
        seen.tick += 1;
        let ((), millis) = timed(|| engine.step(seen, orders));
        let (prey, bodies) = (std::mem::take(&mut seen.prey), std::mem::take(&mut seen.bodies));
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
        (0..MEASURED).map(|_| self.step()).sum::<f64>() / MEASURED as f64
    }
}

fn hunter(n: u32, rng: &mut Rng) -> Body {
    let at = Vec3::new(
        f64::from(rng.u8(..8)) + 0.5,
        64.0,
        f64::from(n / 2000) * CAMP.1 + f64::from(rng.u8(..8)) + 0.5,
    );
    let hunting = Some(PreyId(n % PLAYERS));
    Body { id: BodyId(n), at, width: 0.6, height: 1.95, on_ground: true, hunting, ..Body::default() }
}

pub fn measure(most: usize, runs: usize, figures: &mut Figures) -> Result<()> {
    let (mut few, mut many) = (Plain::with_records(most / 10)?, Plain::with_records(most)?);
    let times: Vec<_> = (0..runs).map(|_| (few.run(), many.run())).collect();
    ensure!(many.engine.status().offscreen == most, "records of the benchmark have been lost");
    let (few, many) = (median(times.iter().map(|time| time.0)), median(times.iter().map(|time| time.1)));
    figures
        .add("tenfoldRecords", many / few, "engine step for 100,000 off-screen hunters, over that for 10,000")
        .side("manyRecordsMs", many, "100,000")
        .side("fewRecordsMs", few, "10,000");
    Ok(())
}

#[test]
fn the_records_of_the_benchmark_travel() {
    let mut plain = Plain::with_records(200).unwrap();
    let place = |plain: &Plain| plain.engine.offscreen_hunter(Identity { high: 0, low: 7 }).unwrap().at.x;
    let before = place(&plain);
    plain.run();
    assert!((40.0..=70.0).contains(&(before - place(&plain))));
}
