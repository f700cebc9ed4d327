//! The records as the store holds them. Every later version must read this, so it shares no type with the engine.

use serde::{Deserialize, Serialize};

use super::Offscreen;
use super::night::Night;
use super::record::{Allegiance, Intention, Record};
use crate::contract::{Generation, Identity, Packed, PreyId};
use crate::space::{Cell, Vec3};
use crate::store::Part;

/// Past the farthest world border, and far from overflowing.
const FARTHEST: f64 = 32_000_000.0;
const LARGEST_BODY: f64 = 64.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    records: Vec<StoredRecord>,
    /// The newest generation of each identity.
    generations: Vec<([u64; 2], u64)>,
    night_day: Option<u64>,
    night_age: Option<u32>,
}

impl Part for Stored {
    const NAME: &'static str = "hunters";
    const VERSION: u32 = 1;
}

/// Its timers count down, so a world whose clock was rolled back does not upset them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredRecord {
    identity: [u64; 2],
    generation: u64,
    level: u8,
    health: f32,
    size: (f64, f64),
    prey: u32,
    sworn: bool,
    raider: bool,
    node: [i32; 3],
    adrift: Option<[f64; 3]>,
    crossing: Option<([f64; 3], [i32; 3])>,
    upgrade_timer: u32,
    lifetime: u32,
    form: Vec<u8>,
}

impl From<&Record> for StoredRecord {
    fn from(record: &Record) -> Self {
        let (point, cell) = (|Vec3 { x, y, z }| [x, y, z], |Cell { x, y, z }| [x, y, z]);
        let (mob, Allegiance { prey, sworn, raider }) = (&record.mob, record.allegiance);
        Self {
            identity: [mob.identity.high, mob.identity.low],
            generation: mob.generation.0,
            level: mob.level,
            health: mob.health,
            size: record.size,
            prey: prey.0,
            sworn,
            raider,
            node: cell(record.node),
            adrift: record.adrift.map(point),
            crossing: record.crossing.map(|(from, node)| (point(from), cell(node))),
            upgrade_timer: record.upgrade_timer,
            lifetime: record.lifetime,
            form: mob.form.clone(),
        }
    }
}

impl StoredRecord {
    /// `None` if it has a number that no engine could have written.
    fn revive(self) -> Option<Record> {
        let (point, cell) =
            (|[x, y, z]: [f64; 3]| Vec3::new(x, y, z), |[x, y, z]: [i32; 3]| Cell::new(x, y, z));
        let crossing = self.crossing.into_iter().flat_map(|(from, node)| [from, node.map(f64::from)]);
        let mut coordinates = crossing.chain(self.adrift).chain([self.node.map(f64::from)]).flatten();
        let sound = coordinates.all(|value| value.abs() <= FARTHEST)
            && [self.size.0, self.size.1].iter().all(|size| (0.0..=LARGEST_BODY).contains(size))
            && (0.0..=1.0).contains(&self.health);
        let ([high, low], generation) = (self.identity, Generation(self.generation));
        let identity = Identity { high, low };
        sound.then(|| Record {
            mob: Packed { identity, generation, level: self.level, health: self.health, form: self.form },
            size: self.size,
            allegiance: Allegiance { prey: PreyId(self.prey), sworn: self.sworn, raider: self.raider },
            node: cell(self.node),
            adrift: self.adrift.map(point),
            crossing: self.crossing.map(|(from, node)| (point(from), cell(node))),
            moored: 0,
            intention: Intention::Rest,
            idle_timer: 0,
            upgrade_timer: self.upgrade_timer,
            lifetime: self.lifetime,
            credit: 0.0,
            thwarted: false,
            returning: None,
        })
    }
}

impl Offscreen {
    /// A record whose return has been ordered is still in it. If the world has the mob too, the mob is the newer.
    pub fn stored(&self) -> Stored {
        let mut records: Vec<StoredRecord> = self.records.iter().map(StoredRecord::from).collect();
        records.sort_unstable_by_key(|record| record.identity);
        let mut generations: Vec<_> =
            self.register.iter().map(|(who, it)| ([who.high, who.low], it.0)).collect();
        generations.sort_unstable();
        Stored { records, generations, night_day: self.night.day, night_age: self.night.age }
    }

    pub fn restore(&mut self, stored: Stored) {
        for ([high, low], generation) in stored.generations {
            self.register.admit(Identity { high, low }, Generation(generation));
        }
        stored.records.into_iter().filter_map(StoredRecord::revive).for_each(|it| self.records.insert(it));
        self.night = Night { day: stored.night_day, age: stored.night_age };
    }
}
