//! This is the format in which the store holds the off-screen hunters. Every later version must be able to read it, so
//! it shares no type with the engine.

use serde::{Deserialize, Serialize};

use super::Offscreen;
use super::hunter::{Assignment, OffscreenHunter, Timers, TravelGoal};
use crate::contract::{Generation, Identity, Packed, PreyId};
use crate::space::{Cell, Vec3};
use crate::store::Part;

/// This lies beyond the farthest world border, and is far from overflowing.
const MAX_COORDINATE: f64 = 32_000_000.0;
const MAX_BODY_SIZE_BLOCKS: f64 = 64.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredHunters {
    base: Version1,
    /// There is one entry for each hunter in `base`, in the same order.
    extras: Vec<RecordExtras>,
    /// For each hunter that has returned: its identity, its goal, the ticks left of that goal, and the ticks to its
    /// upgrade.
    timers: Vec<([u64; 2], StoredIntention, u32, u32)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Version1 {
    records: Vec<StoredRecord>,
    /// The newest generation of each identity.
    generations: Vec<([u64; 2], u64)>,
    /// The horde night has a part of its own now, so these two are only read from older stores.
    night_day: Option<u64>,
    night_age: Option<u32>,
}

impl StoredHunters {
    /// Returns the day of the latest horde night, and its age if it was on, as an older store has them.
    pub fn old_night(&self) -> (Option<u64>, Option<u32>) {
        (self.base.night_day, self.base.night_age)
    }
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
    /// The x and z of the heading.
    Roam(f64, f64),
}

impl From<TravelGoal> for StoredIntention {
    fn from(goal: TravelGoal) -> Self {
        match goal {
            TravelGoal::Rest => Self::Rest,
            TravelGoal::Pursue => Self::Pursue,
            TravelGoal::Roam(heading) => Self::Roam(heading.x, heading.z),
        }
    }
}

impl From<StoredIntention> for TravelGoal {
    fn from(goal: StoredIntention) -> Self {
        match goal {
            StoredIntention::Pursue => Self::Pursue,
            StoredIntention::Roam(x, z) if x.hypot(z) < 2.0 => Self::Roam(Vec3::new(x, 0.0, z)),
            StoredIntention::Roam(..) | StoredIntention::Rest => Self::Rest,
        }
    }
}

/// These are the fields that version 1 lacks. The default describes a zombie without a helmet that has just rested.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct RecordExtras {
    intention: StoredIntention,
    idle_timer: u32,
    sunproof: bool,
    helmet: bool,
}

impl From<&OffscreenHunter> for RecordExtras {
    fn from(hunter: &OffscreenHunter) -> Self {
        Self {
            intention: hunter.goal.into(),
            idle_timer: hunter.goal_ticks_left,
            sunproof: hunter.mob.sunproof,
            helmet: hunter.mob.helmet,
        }
    }
}

/// This is one off-screen hunter. Its timers count down, so they stay right if the world's clock is rolled back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredRecord {
    identity: [u64; 2],
    generation: u64,
    level: u8,
    health: f32,
    size: (f64, f64),
    prey: u32,
    sworn: bool,
    /// In an older store, this marks a zombie of a horde night. The night that is resumed replaces such a zombie.
    raider: bool,
    node: [i32; 3],
    adrift: Option<[f64; 3]>,
    crossing: Option<([f64; 3], [i32; 3])>,
    upgrade_timer: u32,
    lifetime: u32,
    form: Vec<u8>,
}

fn point_to_array(point: Vec3) -> [f64; 3] {
    [point.x, point.y, point.z]
}

fn point_from_array([x, y, z]: [f64; 3]) -> Vec3 {
    Vec3::new(x, y, z)
}

fn cell_to_array(cell: Cell) -> [i32; 3] {
    [cell.x, cell.y, cell.z]
}

fn cell_from_array([x, y, z]: [i32; 3]) -> Cell {
    Cell::new(x, y, z)
}

impl From<&OffscreenHunter> for StoredRecord {
    fn from(hunter: &OffscreenHunter) -> Self {
        let mob = &hunter.mob;
        Self {
            identity: [mob.identity.high, mob.identity.low],
            generation: mob.generation.0,
            level: mob.level,
            health: mob.health,
            size: hunter.size,
            prey: hunter.assignment.prey.0,
            sworn: hunter.assignment.sworn,
            raider: false,
            node: cell_to_array(hunter.node),
            adrift: hunter.adrift.map(point_to_array),
            crossing: hunter.crossing.map(|(from, node)| (point_to_array(from), cell_to_array(node))),
            upgrade_timer: hunter.ticks_to_upgrade,
            lifetime: hunter.life_ticks_left,
            form: mob.form.clone(),
        }
    }
}

impl StoredRecord {
    /// Returns false if any number is one that no engine could have written.
    fn is_plausible(&self) -> bool {
        let is_point = |point: [f64; 3]| point.iter().all(|value| value.abs() <= MAX_COORDINATE);
        let is_cell = |cell: [i32; 3]| is_point(cell.map(f64::from));
        let (width, height) = self.size;
        is_cell(self.node)
            && self.adrift.is_none_or(is_point)
            && self.crossing.is_none_or(|(from, node)| is_point(from) && is_cell(node))
            && (0.0..=MAX_BODY_SIZE_BLOCKS).contains(&width)
            && (0.0..=MAX_BODY_SIZE_BLOCKS).contains(&height)
            && (0.0..=1.0).contains(&self.health)
    }

    fn into_hunter(self, extras: RecordExtras) -> OffscreenHunter {
        let [high, low] = self.identity;
        OffscreenHunter {
            mob: Packed {
                identity: Identity { high, low },
                generation: Generation(self.generation),
                level: self.level,
                health: self.health,
                sunproof: extras.sunproof,
                helmet: extras.helmet,
                form: self.form,
            },
            size: self.size,
            assignment: Assignment { prey: PreyId(self.prey), sworn: self.sworn },
            node: cell_from_array(self.node),
            adrift: self.adrift.map(point_from_array),
            crossing: self.crossing.map(|(from, node)| (point_from_array(from), cell_from_array(node))),
            updates_at_edge: 0,
            extra_height_change: 0.0,
            watched_ticks: None,
            goal: extras.intention.into(),
            goal_ticks_left: extras.idle_timer,
            ticks_to_upgrade: self.upgrade_timer,
            life_ticks_left: self.lifetime,
            blocks_to_walk: 0.0,
            route_ring: None,
            is_blocked: false,
            returning: None,
        }
    }
}

impl Offscreen {
    /// Returns what the store must save. That includes a hunter whose return has been ordered. If the saved world has
    /// its mob too, the mob has the newer generation.
    pub fn stored(&self) -> StoredHunters {
        let mut hunters: Vec<&OffscreenHunter> = self.roster.iter().collect();
        hunters.sort_unstable_by_key(|hunter| hunter.mob.identity);
        let mut entries: Vec<_> =
            self.register.iter().map(|(identity, entry)| ([identity.high, identity.low], entry)).collect();
        entries.sort_unstable_by_key(|&(identity, _)| identity);
        let timers = entries.iter().filter_map(|&(identity, entry)| {
            let timers = entry.timers?;
            Some((identity, timers.goal.into(), timers.goal_ticks_left, timers.ticks_to_upgrade))
        });
        StoredHunters {
            base: Version1 {
                records: hunters.iter().copied().map(StoredRecord::from).collect(),
                generations: entries
                    .iter()
                    .map(|&(identity, entry)| (identity, entry.generation.0))
                    .collect(),
                night_day: None,
                night_age: None,
            },
            extras: hunters.into_iter().map(RecordExtras::from).collect(),
            timers: timers.collect(),
        }
    }

    pub fn restore(&mut self, StoredHunters { base, extras, timers }: StoredHunters) {
        for ([high, low], generation) in base.generations {
            self.register.admit(Identity { high, low }, Generation(generation));
        }
        for ([high, low], goal, goal_ticks_left, ticks_to_upgrade) in timers {
            let timers = Timers { goal: goal.into(), goal_ticks_left, ticks_to_upgrade };
            self.register.keep_timers(Identity { high, low }, timers);
        }
        for (index, stored) in base.records.into_iter().enumerate() {
            if stored.is_plausible() && !stored.raider {
                // A file of version 1 has no extras.
                let extras = extras.get(index).copied().unwrap_or_default();
                self.roster.insert(stored.into_hunter(extras));
            }
        }
    }
}
