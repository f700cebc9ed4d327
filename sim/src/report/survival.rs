//! Works out when each player would have died. The simulated players themselves never die.

use hordeflow::contract::Ticks;
use serde::Serialize;

use crate::game::{Event, Game};

/// A well-fed player regains one point of health in this time.
const TICKS_PER_HEALED_POINT: f64 = 80.0;

/// The material of a full set of armour without enchantments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Armour {
    Leather,
    Copper,
    #[value(alias = "gold")]
    Golden,
    Chainmail,
    Iron,
    Diamond,
    Netherite,
}

impl Armour {
    /// Returns the part of a hit that gets through this armour, by the game's formula.
    pub fn reduce(self, damage: f64) -> f64 {
        let (points, toughness): (f64, f64) = match self {
            Self::Leather => (7.0, 0.0),
            Self::Copper => (10.0, 0.0),
            Self::Golden => (11.0, 0.0),
            Self::Chainmail => (12.0, 0.0),
            Self::Iron => (15.0, 0.0),
            Self::Diamond => (20.0, 8.0),
            Self::Netherite => (20.0, 12.0),
        };
        let effective_points = (points - damage / (2.0 + toughness / 4.0)).clamp(points / 5.0, 20.0);
        damage * (1.0 - effective_points / 25.0)
    }
}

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

#[derive(Clone, Default)]
struct Wounds {
    /// The damage that has hit the player up to the last frame, before armour.
    damage_seen: f64,
    health_lost: f64,
}

/// Follows the health of every player through a run.
#[derive(Default)]
pub struct Survival {
    armour: Option<Armour>,
    wounds: Vec<Wounds>,
    pub fates: Vec<Fate>,
}

impl Survival {
    pub fn new(armour: Option<Armour>) -> Self {
        Self { armour, ..Self::default() }
    }

    /// Takes in the game's present frame.
    pub fn add(&mut self, game: &Game) {
        let frame = game.frame();
        self.wounds.resize(frame.players.len(), Wounds::default());
        self.fates.resize(frame.players.len(), Fate::default());
        for event in &frame.events {
            if let Event::Bite { player, .. } = *event {
                self.fates[player].first_bite.get_or_insert(frame.tick);
            }
        }
        for prey in &game.observation().prey {
            self.hurt(prey.id.0 as usize, f64::from(prey.health), game);
        }
    }

    /// `full_health` is what the scenario gives the player, which bites do not change.
    fn hurt(&mut self, player: usize, full_health: f64, game: &Game) {
        let wounds = &mut self.wounds[player];
        let fate = &mut self.fates[player];
        let damage = game.damage_to_player(player) - wounds.damage_seen;
        wounds.damage_seen = game.damage_to_player(player);
        wounds.health_lost = (wounds.health_lost - 1.0 / TICKS_PER_HEALED_POINT).max(0.0);
        if damage <= 0.0 || fate.died_at.is_some() {
            return;
        }

        wounds.health_lost += self.armour.map_or(damage, |armour| armour.reduce(damage));
        let health = (full_health - wounds.health_lost).max(0.0);
        fate.lowest_health = Some(fate.lowest_health.map_or(health, |lowest| lowest.min(health)));
        if health == 0.0 {
            fate.died_at = Some(game.frame().tick);
            fate.place_of_death = super::triple(game.frame().players[player].cell());
        }
    }
}
