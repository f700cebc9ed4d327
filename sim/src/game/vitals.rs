//! A player's health: bites, falls, armour and regeneration.

use super::health::HurtWindow;
use crate::scenario::{Armour, MAX_HEALTH, PlayerStart};

pub struct Vitals {
    pub window: HurtWindow,
    /// The health that the scenario says the player lacks. It does not heal.
    pub wounds: f32,
    /// The health that bites and falls have taken, and that has not healed yet.
    lost: f64,
    /// The least health that a bite or a fall has left the player with.
    pub lowest_health: Option<f64>,
    armour: Option<Armour>,
    healing_ticks: u32,
    mortal: bool,
}

impl Vitals {
    pub fn new(given: &PlayerStart) -> Self {
        Self {
            window: HurtWindow::default(),
            wounds: given.wounds,
            lost: 0.0,
            lowest_health: None,
            armour: given.defender.armour,
            healing_ticks: given.defender.healing_ticks,
            mortal: given.defender.mortal,
        }
    }

    pub fn tick(&mut self) {
        self.window.tick();
        if self.healing_ticks > 0 {
            self.lost = (self.lost - 1.0 / f64::from(self.healing_ticks)).max(0.0);
        }
    }

    /// Takes an attack, less what the hurt window and armour keep off.
    pub fn take_attack(&mut self, damage: f32) {
        let damage = f64::from(self.window.admit(damage));
        self.lose(self.armour.map_or(damage, |armour| armour.reduce(damage)));
    }

    /// Takes the damage of a fall, against which armour does not help.
    pub fn take_fall(&mut self, damage: f32) {
        if damage > 0.0 {
            let damage = self.window.admit(damage);
            self.lose(damage.into());
        }
    }

    fn lose(&mut self, damage: f64) {
        if damage > 0.0 {
            self.lost += damage;
            let health = self.health();
            self.lowest_health = Some(self.lowest_health.map_or(health, |lowest| lowest.min(health)));
        }
    }

    fn health(&self) -> f64 {
        (f64::from(MAX_HEALTH - self.wounds) - self.lost).max(0.0)
    }

    /// Returns the health that the engine sees. It sees no bite on a player who cannot die.
    pub fn reported_health(&self) -> f32 {
        if self.mortal { self.health() as f32 } else { MAX_HEALTH - self.wounds }
    }

    pub fn is_dead(&self) -> bool {
        self.mortal && self.lowest_health == Some(0.0)
    }
}
