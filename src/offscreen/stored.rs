//! The records as the store holds them. Every later version must read this, so it shares no type with the engine.

use serde::{Deserialize, Serialize};

use super::Offscreen;
use super::night::Night;
use super::record::{Assignment, OffscreenHunter, Timers, TravelGoal};
use crate::contract::{Generation, Identity, Packed, PreyId};
use crate::space::{Cell, Vec3};
use crate::store::Part;

/// Past the farthest world border, and far from overflowing.
const FARTHEST: f64 = 32_000_000.0;
const LARGEST_BODY: f64 = 64.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredHunters {
    base: Version1,
    /// One for each record, in their order.
    extras: Vec<RecordExtras>,
    /// The intention, idle timer and upgrade timer of hunters that have returned.
    timers: Vec<([u64; 2], StoredIntention, u32, u32)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Version1 {
    records: Vec<StoredRecord>,
    /// The newest generation of each identity.
    generations: Vec<([u64; 2], u64)>,
    night_day: Option<u64>,
    night_age: Option<u32>,
}

impl Part for StoredHunters {
    const NAME: &'static str = "hunters";
    const VERSION: u32 = 2;

    fn migrate(_: u32, bytes: &[u8]) -> postcard::Result<Self> {
        Ok(Self { base: postcard::from_bytes(bytes)?, ..Self::default() })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum StoredIntention {
    #[default]
    Rest,
    Pursue,
    /// The x and z of its heading.
    Roam(f64, f64),
}

impl From<TravelGoal> for StoredIntention {
    fn from(intention: TravelGoal) -> Self {
        match intention {
            TravelGoal::Rest => Self::Rest,
            TravelGoal::Pursue => Self::Pursue,
            TravelGoal::Roam(heading) => Self::Roam(heading.x, heading.z),
        }
    }
}

impl From<StoredIntention> for TravelGoal {
    fn from(intention: StoredIntention) -> Self {
        match intention {
            StoredIntention::Pursue => Self::Pursue,
            StoredIntention::Roam(x, z) if x.hypot(z) < 2.0 => Self::Roam(Vec3::new(x, 0.0, z)),
            StoredIntention::Roam(..) | StoredIntention::Rest => Self::Rest,
        }
    }
}

/// What version 1 lacks. The default is a bare-headed zombie that has just rested.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct RecordExtras {
    intention: StoredIntention,
    idle_timer: u32,
    sunproof: bool,
    helmet: bool,
}

impl From<&OffscreenHunter> for RecordExtras {
    fn from(record: &OffscreenHunter) -> Self {
        let (sunproof, helmet) = (record.mob.sunproof, record.mob.helmet);
        Self { intention: record.intention.into(), idle_timer: record.idle_timer, sunproof, helmet }
    }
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

impl From<&OffscreenHunter> for StoredRecord {
    fn from(record: &OffscreenHunter) -> Self {
        let (point, cell) = (|Vec3 { x, y, z }| [x, y, z], |Cell { x, y, z }| [x, y, z]);
        let (mob, Assignment { prey, sworn, raider }) = (&record.mob, record.assignment);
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
    fn revive(self, extras: RecordExtras) -> Option<OffscreenHunter> {
        let (point, cell) =
            (|[x, y, z]: [f64; 3]| Vec3::new(x, y, z), |[x, y, z]: [i32; 3]| Cell::new(x, y, z));
        let crossing = self.crossing.into_iter().flat_map(|(from, node)| [from, node.map(f64::from)]);
        let mut coordinates = crossing.chain(self.adrift).chain([self.node.map(f64::from)]).flatten();
        let sound = coordinates.all(|value| value.abs() <= FARTHEST)
            && [self.size.0, self.size.1].iter().all(|size| (0.0..=LARGEST_BODY).contains(size))
            && (0.0..=1.0).contains(&self.health);
        let ([high, low], generation) = (self.identity, Generation(self.generation));
        let identity = Identity { high, low };
        sound.then(|| OffscreenHunter {
            mob: Packed {
                identity,
                generation,
                level: self.level,
                health: self.health,
                sunproof: extras.sunproof,
                helmet: extras.helmet,
                form: self.form,
            },
            size: self.size,
            assignment: Assignment { prey: PreyId(self.prey), sworn: self.sworn, raider: self.raider },
            node: cell(self.node),
            adrift: self.adrift.map(point),
            crossing: self.crossing.map(|(from, node)| (point(from), cell(node))),
            moored: 0,
            climbed: 0.0,
            watched: None,
            intention: extras.intention.into(),
            idle_timer: extras.idle_timer,
            upgrade_timer: self.upgrade_timer,
            lifetime: self.lifetime,
            credit: 0.0,
            ring: None,
            thwarted: false,
            returning: None,
        })
    }
}

impl Offscreen {
    /// A record whose return has been ordered is still in it. If the world has the mob too, the mob is the newer.
    pub fn stored(&self) -> StoredHunters {
        let mut records: Vec<&OffscreenHunter> = self.records.iter().collect();
        records.sort_unstable_by_key(|record| record.mob.identity);
        let mut entries: Vec<_> = self.register.iter().map(|(who, it)| ([who.high, who.low], it)).collect();
        entries.sort_unstable_by_key(|&(who, _)| who);
        let timers = entries.iter().filter_map(|&(who, entry)| {
            entry.timers.map(|Timers { intention, idle, upgrade }| (who, intention.into(), idle, upgrade))
        });
        StoredHunters {
            base: Version1 {
                records: records.iter().copied().map(StoredRecord::from).collect(),
                generations: entries.iter().map(|&(who, entry)| (who, entry.generation.0)).collect(),
                night_day: self.night.day,
                night_age: self.night.age,
            },
            extras: records.into_iter().map(RecordExtras::from).collect(),
            timers: timers.collect(),
        }
    }

    pub fn restore(&mut self, StoredHunters { base, extras, timers }: StoredHunters) {
        for ([high, low], generation) in base.generations {
            self.register.admit(Identity { high, low }, Generation(generation));
        }
        for ([high, low], intention, idle, upgrade) in timers {
            self.register
                .keep_timers(Identity { high, low }, Timers { intention: intention.into(), idle, upgrade });
        }
        let extras = extras.into_iter().chain(std::iter::repeat(RecordExtras::default()));
        let records = base.records.into_iter().zip(extras).filter_map(|(it, extras)| it.revive(extras));
        records.for_each(|record| self.records.insert(record));
        self.night = Night { day: base.night_day, age: base.night_age, called: false };
    }
}
