//! The trace: one line of JSON for each tick. docs/dev/scenarios.md describes it.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hordeflow::contract::{AnnouncementKind, BodyId, Ticks};
use hordeflow::engine::views::Activity;
use hordeflow::space::Vec3;
use serde::Serialize;

use crate::game::{Cause, Event, Game, Pose, Why};

pub struct Trace {
    path: PathBuf,
    file: BufWriter<File>,
}

impl Trace {
    pub fn create(path: &Path) -> Result<Self> {
        let file = File::create(path).with_context(|| write_failure(path))?;
        Ok(Self { path: path.to_owned(), file: BufWriter::with_capacity(1 << 16, file) })
    }

    /// Writes the game's present frame.
    pub fn add(&mut self, game: &Game) -> Result<()> {
        let frame = game.frame();
        let line = TickEntry {
            tick: frame.tick,
            players: frame.players.iter().copied().map(point).collect(),
            zombies: frame.zombies.iter().map(|pose| zombie_entry(pose, game)).collect(),
            events: frame.events.iter().map(|&event| event_entry(event, game)).collect(),
        };
        serde_json::to_writer(&mut self.file, &line).with_context(|| write_failure(&self.path))?;
        self.file.write_all(b"\n").with_context(|| write_failure(&self.path))
    }

    pub fn finish(mut self) -> Result<()> {
        self.file.flush().with_context(|| write_failure(&self.path))
    }
}

fn write_failure(path: &Path) -> String {
    format!("cannot write the trace {}", path.display())
}

#[derive(Serialize)]
struct TickEntry {
    tick: Ticks,
    players: Vec<[f64; 3]>,
    zombies: Vec<ZombieEntry>,
    events: Vec<EventEntry>,
}

#[derive(Serialize)]
struct ZombieEntry {
    id: BodyId,
    at: [f64; 3],
    size: [f64; 2],
    health: f64,
    clinging: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    doing: Option<Activity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    because: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<String>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum EventEntry {
    Block {
        at: [i32; 3],
        from: String,
        to: String,
        why: Why,
        #[serde(skip_serializing_if = "Option::is_none")]
        by: Option<BodyId>,
    },
    Drop {
        at: [i32; 3],
        block: String,
    },
    Bite {
        zombie: BodyId,
        player: usize,
    },
    Gnaw {
        zombie: BodyId,
        player: usize,
        damage: f64,
    },
    Hurt {
        zombie: BodyId,
        damage: f64,
        cause: Cause,
    },
    Die {
        zombie: BodyId,
        at: [f64; 3],
        cause: Cause,
    },
    Upload {
        zombie: BodyId,
    },
    Return {
        zombie: BodyId,
    },
    Spawn {
        zombie: BodyId,
    },
    Discard {
        zombie: BodyId,
    },
    HordeNight {
        stage: &'static str,
    },
    Wave {
        number: u32,
    },
    Stage {
        name: String,
    },
}

/// Rounds a number to four decimals.
fn rounded(value: impl Into<f64>) -> f64 {
    (value.into() * 1e4).round() / 1e4
}

fn point(Vec3 { x, y, z }: Vec3) -> [f64; 3] {
    [x, y, z].map(rounded)
}

fn zombie_entry(pose: &Pose, game: &Game) -> ZombieEntry {
    let inspection = game.engine().inspect(pose.id);
    ZombieEntry {
        id: pose.id,
        at: point(pose.at),
        size: [pose.width, pose.height].map(rounded),
        health: rounded(pose.health),
        clinging: pose.clinging,
        doing: inspection.as_ref().map(|inspection| inspection.activity),
        because: inspection.as_ref().map(|inspection| inspection.reason.clone()),
        state: inspection.map(|inspection| inspection.state),
    }
}

fn event_entry(event: Event, game: &Game) -> EventEntry {
    match event {
        Event::Block { at, from, to, why, by } => {
            let from = game.blocks().spell(from);
            let to = game.blocks().spell(to);
            EventEntry::Block { at: [at.x, at.y, at.z], from, to, why, by }
        }
        Event::Drop { at, block } => {
            EventEntry::Drop { at: [at.x, at.y, at.z], block: game.blocks().get(block).item_name() }
        }
        Event::Bite { zombie, player } => EventEntry::Bite { zombie, player },
        Event::Gnaw { zombie, player, damage } => {
            EventEntry::Gnaw { zombie, player, damage: rounded(damage) }
        }
        Event::Hurt { zombie, damage, cause } => EventEntry::Hurt { zombie, damage: rounded(damage), cause },
        Event::Die { zombie, at, cause } => EventEntry::Die { zombie, at: point(at), cause },
        Event::Upload { zombie } => EventEntry::Upload { zombie },
        Event::Return { zombie } => EventEntry::Return { zombie },
        Event::Spawn { zombie } => EventEntry::Spawn { zombie },
        Event::Discard { zombie } => EventEntry::Discard { zombie },
        Event::Wave { number } => EventEntry::Wave { number },
        Event::Announcement(AnnouncementKind::Warning) => EventEntry::HordeNight { stage: "warning" },
        Event::Announcement(AnnouncementKind::Onset) => EventEntry::HordeNight { stage: "onset" },
        Event::Announcement(AnnouncementKind::End) => EventEntry::HordeNight { stage: "end" },
        Event::Announcement(AnnouncementKind::Stage) => {
            EventEntry::Stage { name: game.engine().status().stage }
        }
    }
}
