//! Notes each time that the horde changed its approach to a player, and puts that into words.

use hordeflow::contract::Ticks;
use hordeflow::engine::views::{ChangeOfApproach, Tactic};
use serde::Serialize;

use super::text::Line;
use super::words::{clock, counted};
use super::{Moment, triple};
use crate::game::Game;

/// One change of approach, with what had happened since the fight began or since the change before.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Adaptation {
    pub tick: Ticks,
    pub player: usize,
    /// The cell of the player's feet.
    pub at: [i32; 3],
    /// This is `surround` or `undermine`.
    pub tactic: &'static str,
    /// The number of sides from which the horde attacks, if it surrounds the player.
    pub sides: Option<u32>,
    pub blows: u32,
    pub deaths: u32,
    pub bites: u32,
}

impl Adaptation {
    /// Lists the changes that the engine has made in the game's present frame.
    pub fn of_frame(game: &Game) -> impl Iterator<Item = Self> {
        let changes = game.engine().changes_of_approach().into_iter();
        changes.filter(|change| change.tick.0 == game.frame().tick).map(Self::new)
    }

    fn new(ChangeOfApproach { prey, tick, at, score, tactic }: ChangeOfApproach) -> Self {
        let (tactic, sides) = match tactic {
            Tactic::Surround { sides } => ("surround", Some(sides)),
            Tactic::Undermine => ("undermine", None),
        };
        Self {
            tick: tick.0,
            player: prey.0 as usize,
            at: triple(at.cell()),
            tactic,
            sides,
            blows: score.blows,
            deaths: score.deaths,
            bites: score.bites(),
        }
    }

    pub(super) fn moment(&self) -> Moment {
        Moment { tick: self.tick, at: self.at }
    }

    /// `player` is a name such as `you` or `player 1`.
    pub(super) fn describe(&self, player: &str) -> Line {
        let plan = match self.sides {
            None => format!("dig out the blocks under {player}"),
            Some(1) => format!("attack {player} together, as they had only one way in"),
            Some(sides) => format!("attack {player} from {sides} sides at once"),
        };
        let detail = format!(
            "They had taken {} and lost {}, and landed {}",
            counted(self.blows as usize, "blow"),
            counted(self.deaths as usize, "zombie"),
            counted(self.bites as usize, "bite"),
        );
        Line {
            detail,
            ..Line::at(format!("At {} the zombies gathered to {plan}", clock(self.tick)), self.moment())
        }
    }
}
