//! Records a run, and writes it as one web page that needs nothing else. page/data.js reads the recording.

mod column;
mod field;
mod page;
mod scenery;
mod tracks;

use std::collections::BTreeMap;

use anyhow::Result;
use hordeflow::contract::Ticks;
use hordeflow::space::{Cell, CellBox};
use serde::Serialize;

use crate::game::{Cause, Event, Game};
use crate::report::{Kind, Line, Mark, Report, Way, triple};
use field::Fields;
use scenery::{Change, Scenery};
use tracks::Tracks;

/// A replay shows at most this far to each side of the first player, and this far above and below them.
const MOST_RADIUS_BLOCKS: i32 = 112;
const MOST_HEIGHT_BLOCKS: i32 = 96;
/// Only this many breaches get a label, since more labels would hide the view.
const MOST_HOLES: usize = 12;

#[derive(Serialize)]
struct Crack {
    tick: Ticks,
    at: [i32; 3],
    stage: Option<u8>,
}

#[derive(Serialize)]
struct Bite {
    tick: Ticks,
    zombie: u32,
    player: usize,
}

/// The death of a zombie.
#[derive(Serialize)]
struct Death {
    tick: Ticks,
    zombie: u32,
    cause: Cause,
}

/// A breach that gets a label.
#[derive(Serialize)]
struct Hole<'a> {
    at: [i32; 3],
    /// The tick at which the first block of the breach broke.
    tick: Ticks,
    /// The tick at which each zombie first entered the breach, in order.
    passes: &'a [Ticks],
}

impl<'a> Hole<'a> {
    fn new(way: &'a Way) -> Self {
        Self { at: way.at, tick: way.begun.unwrap_or_default(), passes: &way.passes }
    }
}

#[derive(Serialize)]
struct Breaches {
    tick: Ticks,
    open: Vec<Breach>,
}

#[derive(PartialEq, Serialize)]
struct Breach {
    at: [i32; 3],
    breakers: usize,
}

pub struct Replay {
    limit: CellBox,
    /// The box around every cell in which a body has been, cut to `limit`.
    visited: CellBox,
    tracks: Tracks,
    fields: Fields,
    changes: Vec<Change>,
    cracks: Vec<Crack>,
    cracked: BTreeMap<Cell, u8>,
    bites: Vec<Bite>,
    deaths: Vec<Death>,
    breaches: Vec<Breaches>,
}

impl Replay {
    pub fn new(game: &Game) -> Self {
        let frame = game.frame();
        let centre = frame.players.first().or(frame.zombies.first().map(|pose| &pose.at));
        let centre = centre.copied().unwrap_or_default().cell();
        Self {
            limit: CellBox::around(centre, MOST_RADIUS_BLOCKS, MOST_HEIGHT_BLOCKS),
            visited: CellBox::around(centre, 0, 0),
            tracks: Tracks::new(game),
            fields: Fields::default(),
            changes: Vec::new(),
            cracks: Vec::new(),
            cracked: BTreeMap::new(),
            bites: Vec::new(),
            deaths: Vec::new(),
            breaches: Vec::new(),
        }
    }

    /// Records the game's present frame. Call this once for each frame, from tick 0 on.
    pub fn add(&mut self, game: &Game) {
        let frame = game.frame();
        let tick = frame.tick;
        let bodies = frame.players.iter().chain(frame.zombies.iter().map(|pose| &pose.at));
        self.visited = bodies.fold(self.visited, |span, at| span.including(at.cell())).cut_to(self.limit);
        for &event in &frame.events {
            match event {
                Event::Block { at, from, to, why, .. } if self.limit.contains(at) => {
                    self.changes.push(Change { tick, at, from, to, why });
                }
                Event::Bite { zombie, player } => self.bites.push(Bite { tick, zombie: zombie.0, player }),
                Event::Die { zombie, cause, .. } => self.deaths.push(Death { tick, zombie: zombie.0, cause }),
                _ => {}
            }
        }
        self.fields.add(game, self.visited);
        if tick.is_multiple_of(self.tracks.stride) || game.is_over() {
            self.tracks.add(game);
            self.add_cracks(game);
            self.add_breaches(game);
        }
    }

    /// Records the open breaches, if they have changed.
    fn add_breaches(&mut self, game: &Game) {
        let mut open = Vec::new();
        for breach in game.engine().breaches() {
            open.push(Breach { at: triple(breach.block), breakers: breach.breakers });
        }
        if self.breaches.last().is_none_or(|last| last.open != open) {
            self.breaches.push(Breaches { tick: game.frame().tick, open });
        }
    }

    /// Records the cracks that have appeared, changed or gone.
    fn add_cracks(&mut self, game: &Game) {
        let now: BTreeMap<_, _> = game.cracks().iter().map(|(&at, &stage)| (at, stage)).collect();
        let gone = self.cracked.keys().filter(|at| !now.contains_key(at));
        let changed = now.keys().filter(|at| self.cracked.get(at) != now.get(at));
        let crack =
            |at: &Cell| Crack { tick: game.frame().tick, at: triple(*at), stage: now.get(at).copied() };
        self.cracks.extend(gone.chain(changed).map(crack));
        self.cracked = now;
    }

    /// Returns the HTML of the page. The game must have been played to its end.
    pub fn finish(self, game: &mut Game, title: &str, report: &Report) -> Result<String> {
        #[derive(Serialize)]
        struct Recording<'a> {
            title: &'a str,
            report: Vec<Line>,
            marks: Vec<Mark>,
            holes: Vec<Hole<'a>>,
            ticks: Ticks,
            #[serde(flatten)]
            scenery: Scenery,
            #[serde(flatten)]
            tracks: Tracks,
            #[serde(flatten)]
            fields: Fields,
            cracks: Vec<Crack>,
            bites: Vec<Bite>,
            deaths: Vec<Death>,
            breaches: Vec<Breaches>,
        }
        let Self { limit, visited, tracks, fields, changes, cracks, bites, deaths, breaches, .. } = self;
        let holes = report.ways.iter().filter(|way| way.kind == Kind::Breach).map(Hole::new);
        page::render(&Recording {
            title,
            report: report.lines(),
            marks: report.marks(),
            holes: holes.take(MOST_HOLES).collect(),
            ticks: game.frame().tick,
            scenery: Scenery::new(game, visited, limit, &changes)?,
            tracks,
            fields,
            cracks,
            bites,
            deaths,
            breaches,
        })
    }
}
