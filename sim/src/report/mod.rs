//! What a run came to: whether the players would have lived, where the horde got in, and what it broke.
//!
//! A *way* is one breach, bridge, climb or open entrance. An *obstacle* is a part of the base that zombies
//! passed, such as a wall. A *route* is a series of obstacles, named for the last one that mattered: its
//! *weak spot*.

mod adaptation;
pub mod advice;
mod crossings;
mod direction;
mod entrances;
mod footsteps;
mod ground;
mod marks;
mod near_misses;
mod obstacle;
mod routes;
mod survival;
#[cfg(test)]
mod tests;
mod text;
mod verdict;
mod ways;
mod words;

use hordeflow::contract::Ticks;
use hordeflow::space::Cell;
use serde::{Serialize, Serializer};

use crate::game::Game;
use crate::tally::Tally;
pub use adaptation::Adaptation;
use advice::Advice;
use footsteps::Footsteps;
use ground::Ground;
pub use marks::Mark;
pub use near_misses::NearMiss;
pub use obstacle::{Obstacle, ObstacleKind};
pub use routes::Route;
pub use survival::Fate;
use survival::Survival;
pub use text::Line;
pub use ways::{Kind, Way};
pub(crate) use words::clock;

/// When and where something happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Moment {
    pub tick: Ticks,
    pub at: [i32; 3],
}

impl Moment {
    fn new(tick: Ticks, at: Cell) -> Self {
        Self { tick, at: triple(at) }
    }
}

/// Returns a cell as the JSON of a report or a replay holds it.
pub fn triple(Cell { x, y, z }: Cell) -> [i32; 3] {
    [x, y, z]
}

fn serialize_cell<S: Serializer>(cell: &Cell, serializer: S) -> Result<S::Ok, S::Error> {
    triple(*cell).serialize(serializer)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The sentences that the text starts with.
    pub verdict: String,
    #[serde(flatten)]
    pub tally: Tally,
    pub players: Vec<Fate>,
    /// The route that led to the most bites comes first.
    pub routes: Vec<Route>,
    /// The times at which the horde changed its approach to a player who fought back.
    pub adaptations: Vec<Adaptation>,
    pub nearly_dug_through: Vec<NearMiss>,
    /// The ways that led to a player come first, then the most used.
    pub ways: Vec<Way>,
    /// The changes that were tested, if the user asked for advice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<Advice>,
    #[serde(skip)]
    passed: Vec<Obstacle>,
    #[serde(skip)]
    first_breach: Option<Obstacle>,
    #[serde(skip)]
    first_work: Option<Moment>,
    #[serde(skip)]
    first_bite: Option<Moment>,
}

/// Watches a run, and makes its report.
#[derive(Default)]
pub struct Recorder {
    footsteps: Footsteps,
    survival: Survival,
    adaptations: Vec<Adaptation>,
}

impl Recorder {
    /// Takes in the game's present frame. Call it once for each, from tick 0 on.
    pub fn add(&mut self, game: &Game) {
        self.footsteps.add(game);
        self.survival.add(game);
        self.adaptations.extend(Adaptation::of_frame(game));
    }

    /// Returns what has become of each player so far.
    pub fn fates(&self) -> &[Fate] {
        &self.survival.fates
    }

    /// Makes the report, once the game has been played.
    pub fn finish(self, tally: Tally, game: &Game) -> Report {
        let Self { mut footsteps, survival, adaptations } = self;
        let ground = Ground::new(game, std::mem::take(&mut footsteps.originals));
        let players = &game.frame().players;
        let findings = routes::analyse(&footsteps, players, &ground);
        let mut report = Report {
            verdict: String::new(),
            tally,
            players: survival.fates,
            adaptations,
            nearly_dug_through: near_misses::near_misses(
                &footsteps,
                &findings.passed_blocks,
                players,
                &ground,
            ),
            ways: ways::ways(&footsteps, &findings.routes),
            routes: findings.routes,
            advice: None,
            passed: findings.passed,
            first_breach: findings.first_breach,
            first_work: footsteps.first_work,
            first_bite: footsteps.first_bite,
        };
        report.verdict =
            report.verdict_lines().into_iter().map(|line| line.text).collect::<Vec<_>>().join(" ");
        report
    }
}
