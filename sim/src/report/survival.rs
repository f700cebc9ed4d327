//! Notes when each player died, or would have died if they were mortal.

use hordeflow::contract::Ticks;
use serde::Serialize;

use crate::game::{Event, Game};

/// What the night did to one player.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fate {
    pub first_bite: Option<Ticks>,
    pub died_at: Option<Ticks>,
    /// The least health that the player had, from 20 down to 0. It is `None` if they were never hurt.
    pub lowest_health: Option<f64>,
    /// The cell of the player's feet when they died.
    #[serde(skip)]
    pub place_of_death: [i32; 3],
}

/// Follows the health of every player through a run.
#[derive(Default)]
pub struct Survival {
    pub fates: Vec<Fate>,
}

impl Survival {
    /// Takes in the game's present frame.
    pub fn add(&mut self, game: &Game) {
        let frame = game.frame();
        self.fates.resize(frame.players.len(), Fate::default());
        for event in &frame.events {
            if let Event::Bite { player, .. } = *event {
                self.fates[player].first_bite.get_or_insert(frame.tick);
            }
        }
        for (player, fate) in self.fates.iter_mut().enumerate() {
            fate.lowest_health = game.lowest_health(player);
            if fate.lowest_health == Some(0.0) && fate.died_at.is_none() {
                fate.died_at = Some(frame.tick);
                fate.place_of_death = super::triple(frame.players[player].cell());
            }
        }
    }
}
