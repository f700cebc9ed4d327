//! The swords that a defender can fight with.

use crate::scenario::Fighting;

/// A sword takes 12.5 ticks to recover its full strength.
const TICKS_BETWEEN_BLOWS: u32 = 13;

/// The material of a sword without enchantments.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Sword {
    #[value(alias = "wood")]
    Wooden,
    #[value(alias = "gold")]
    Golden,
    Stone,
    Copper,
    Iron,
    Diamond,
    Netherite,
}

impl Sword {
    /// Returns how the simulated defender fights with this sword.
    pub fn fighting(self) -> Fighting {
        let damage = match self {
            Self::Wooden | Self::Golden => 4.0,
            Self::Stone | Self::Copper => 5.0,
            Self::Iron => 6.0,
            Self::Diamond => 7.0,
            Self::Netherite => 8.0,
        };
        Fighting { every: TICKS_BETWEEN_BLOWS, damage }
    }
}
