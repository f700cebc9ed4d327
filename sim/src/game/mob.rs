//! The game's data about a zombie other than its body: what exempts it from orders, and when it despawns.

use hordeflow::contract::{Drive, Generation, Return, Ticks};
use serde::{Deserialize, Serialize};

use crate::scenario::Group;

/// The durability of an iron helmet.
const HELMET_DURABILITY: u16 = 165;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Mob {
    pub husk: bool,
    /// The durability that is left of the zombie's helmet, or 0 if it has none.
    pub helmet: u16,
    /// The game never despawns this zombie, for example because it has picked something up.
    pub persistent: bool,
    pub named: bool,
    /// A horde night has spawned the zombie.
    pub raider: bool,
    /// The zombie sits in a boat that does not move.
    pub seated: bool,
    /// The count that lets a mob despawn at random. The game does not save it.
    #[serde(skip)]
    pub(super) idle: u32,
    /// The mod keeps the zombie from despawning before this tick. The mod does not save this.
    #[serde(skip)]
    pub(super) spared_until: Ticks,
}

impl Mob {
    pub fn of(group: &Group) -> Self {
        let helmet = if group.helmet { HELMET_DURABILITY } else { 0 };
        Self { husk: group.husk, helmet, persistent: group.persistent, ..Self::default() }
    }

    /// Returns true if the mod leaves this zombie to the game.
    pub fn is_exempt(&self) -> bool {
        self.named || self.seated
    }

    /// Returns true if the game keeps this zombie however far away the players are.
    pub fn is_kept(&self) -> bool {
        self.persistent || self.is_exempt()
    }

    /// Keeps the zombie from despawning until its first drive has had time to arrive.
    pub fn spare(&mut self, now: Ticks) {
        self.spared_until = now + Ticks::from(Drive::LIFETIME);
    }
}

/// The data that hand-overs to and from the engine leave on a zombie.
#[derive(Clone, Copy, Debug, Default)]
pub struct HandoverTag {
    pub generation: Generation,
    pub level: u8,
    /// Whether the engine has been told of the zombie's arrival.
    pub shown: bool,
}

impl HandoverTag {
    /// Returns the factor on the zombie's maximum health and on the damage of its bite.
    pub fn strength(self) -> f32 {
        1.0 + Return::LEVEL_BONUS as f32 * f32::from(self.level)
    }
}
