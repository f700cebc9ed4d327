//! Samples of where each body went, and of what each zombie was doing.

use std::hash::{Hash, Hasher};

use hordeflow::contract::{BodyId, Ticks};
use hordeflow::engine::views::{Activity, Clause, Inspection};
use hordeflow::space::Vec3;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::column::{Column, Palette};
use crate::game::Game;

/// All bodies together get at most this many samples, so a longer or larger run is sampled less often.
const MOST_SAMPLES: u64 = 750_000;
/// Positions are rounded to this many parts of a block. An `i32` then holds twice the distance to the world
/// border.
const UNITS_PER_BLOCK: f64 = 16.0;
/// Headings are rounded to multiples of this angle.
const YAW_STEP_DEGREES: f32 = 15.0;
const PLAYER_WIDTH_BLOCKS: f64 = 0.6;
const PLAYER_HEIGHT_BLOCKS: f64 = 1.8;
/// A player who moves no more than this between two samples keeps their heading.
const STANDSTILL_BLOCKS: f64 = 0.01;
/// A queueing zombie's reason is recorded only this often. The length of a queue changes all the time, and would
/// otherwise be a large part of the recording.
const QUEUE_REASON_TICKS: Ticks = 100;

/// An activity, the template of its reason, and the state of the mind. The reason's counts and positions are kept
/// apart, so that there are few distinct moods.
#[derive(Clone, PartialEq, Eq, Serialize)]
struct Mood(Activity, String, String);

impl Mood {
    fn of(inspection: &Inspection) -> Self {
        let templates: Vec<_> = inspection.clauses.iter().map(|clause| clause.template).collect();
        Self(inspection.activity, templates.join(Clause::SEPARATOR), inspection.state.clone())
    }
}

impl Hash for Mood {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.0 as u8, &self.1, &self.2).hash(hasher);
    }
}

/// The samples of one body, from sample number `first` until the body is gone.
#[derive(Default, Serialize)]
struct Track {
    id: u32,
    width: f64,
    height: f64,
    first: u32,
    x: Column,
    y: Column,
    z: Column,
    yaw: Column,
    mood: Column,
    /// The index of the arguments that fill the mood's reason. A player's track has none.
    detail: Column,
    health: Column,
    /// This is 1 while a field has a path for the zombie, and otherwise 0.
    guided: Column,
    /// Until this tick, a zombie that goes on queueing keeps the reason of its last sample.
    #[serde(skip)]
    queue_reason_until: Ticks,
}

impl Track {
    fn push(&mut self, at: Vec3, yaw: f32, mood: i32, health: f32, guided: bool) {
        for (column, value) in [(&mut self.x, at.x), (&mut self.y, at.y), (&mut self.z, at.z)] {
            column.push((value * UNITS_PER_BLOCK).round() as i32);
        }
        self.yaw.push(((yaw.rem_euclid(360.0) / YAW_STEP_DEGREES).round() * YAW_STEP_DEGREES) as i32);
        self.mood.push(mood);
        self.health.push(health.ceil() as i32);
        self.guided.push(guided.into());
    }
}

#[derive(Serialize)]
pub struct Tracks {
    /// The number of ticks from one sample to the next.
    pub stride: Ticks,
    grain: f64,
    moods: Palette<Mood>,
    details: Palette<Vec<String>>,
    zombies: Vec<Track>,
    players: Vec<Track>,
    #[serde(skip)]
    samples: u32,
    /// The index in `zombies` of each zombie that was in the last sample.
    #[serde(skip)]
    present: FxHashMap<BodyId, usize>,
    /// The position and the heading of each player in the last sample.
    #[serde(skip)]
    headings: Vec<(Vec3, f32)>,
}

impl Tracks {
    pub fn new(game: &Game) -> Self {
        let frame = game.frame();
        let bodies = (frame.zombies.len() + frame.players.len()) as u64;
        let player =
            |id| Track { id, width: PLAYER_WIDTH_BLOCKS, height: PLAYER_HEIGHT_BLOCKS, ..Track::default() };
        Self {
            stride: (bodies * game.last_tick()).div_ceil(MOST_SAMPLES).max(2),
            grain: UNITS_PER_BLOCK,
            moods: Palette::default(),
            details: Palette::default(),
            zombies: Vec::new(),
            players: (0..frame.players.len() as u32).map(player).collect(),
            samples: 0,
            present: FxHashMap::default(),
            headings: frame.players.iter().map(|&at| (at, 0.0)).collect(),
        }
    }

    pub fn add(&mut self, game: &Game) {
        let frame = game.frame();
        let idle = self.moods.index(Mood(Activity::Idle, String::new(), String::new()));
        for (index, &at) in frame.players.iter().enumerate() {
            let (before, yaw) = &mut self.headings[index];
            if at.flat_distance(*before) > STANDSTILL_BLOCKS {
                *yaw = (before.x - at.x).atan2(at.z - before.z).to_degrees() as f32;
            }
            *before = at;
            self.players[index].push(at, *yaw, idle, 0.0, false);
        }
        self.present.retain(|&id, _| frame.zombie(id).is_some());
        for pose in &frame.zombies {
            let index = *self.present.entry(pose.id).or_insert_with(|| {
                let (id, width, height) = (pose.id.0, pose.width, pose.height);
                self.zombies.push(Track { id, width, height, first: self.samples, ..Track::default() });
                self.zombies.len() - 1
            });
            let mind = game.engine().inspect(pose.id);
            let track = &mut self.zombies[index];
            let is_queueing = mind.as_ref().is_some_and(|mind| mind.activity == Activity::Queueing);
            let keeps_reason = is_queueing && frame.tick < track.queue_reason_until;
            let mut mood = track.mood.last();
            let mut detail = track.detail.last();
            if !keeps_reason {
                mood = mind.as_ref().map_or(idle, |mind| self.moods.index(Mood::of(mind)));
                let clauses = mind.iter().flat_map(|mind| &mind.clauses);
                detail = self.details.index(clauses.flat_map(|clause| clause.arguments.clone()).collect());
                track.queue_reason_until = if is_queueing { frame.tick + QUEUE_REASON_TICKS } else { 0 };
            }
            track.detail.push(detail);
            let guided = mind.is_some_and(|mind| mind.cost.is_some());
            track.push(pose.at, pose.yaw, mood, pose.health, guided);
        }
        self.samples += 1;
    }
}
