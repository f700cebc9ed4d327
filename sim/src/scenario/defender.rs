//! What a player can do against the horde, and what keeps them alive.

use clap::ValueEnum;
use hordeflow::json::{JsonNode, Result};

use super::model::MAX_TICKS;
use super::read::block_state;
use crate::blocks::Blocks;

/// The game's attack damage attribute holds no larger number.
const MAX_DAMAGE: f64 = 2048.0;
/// An arrow in the simulator never misses, which is far from true at longer ranges.
const MAX_BOW_RANGE_BLOCKS: f64 = 64.0;
/// A well-fed player regains one point of health in this time.
const USUAL_HEALING_TICKS: u32 = 80;

/// The keys of a scenario's player that [`Defender::read`] reads.
pub(super) const KEYS: &[&str] = &["fights", "shoots", "mines", "patches", "armour", "healsEvery", "mortal"];

#[derive(Clone, Debug, PartialEq)]
pub struct Defender {
    pub fights: Option<Fighting>,
    pub shoots: Option<Shooting>,
    /// The ticks that the player takes to mine a block that a zombie has placed, if they mine any.
    pub mining_ticks: Option<u32>,
    pub patches: Option<Patching>,
    pub armour: Option<Armour>,
    /// The ticks in which the player regains one point of health. With 0 they regain none.
    pub healing_ticks: u32,
    /// Whether the player leaves the game when their health is gone.
    pub mortal: bool,
}

impl Default for Defender {
    fn default() -> Self {
        Self {
            fights: None,
            shoots: None,
            mining_ticks: None,
            patches: None,
            armour: None,
            healing_ticks: USUAL_HEALING_TICKS,
            mortal: false,
        }
    }
}

impl Defender {
    pub(super) fn read(player: JsonNode, blocks: &mut Blocks) -> Result<Self> {
        let healing_ticks = player.optional("healsEvery", |node| node.whole(0, MAX_TICKS as u32))?;
        Ok(Self {
            fights: player.optional("fights", Fighting::read)?,
            shoots: player.optional("shoots", Shooting::read)?,
            mining_ticks: player.optional("mines", read_mining_ticks)?,
            patches: player.optional("patches", |node| Patching::read(node, blocks))?,
            armour: player.optional("armour", Armour::read)?,
            healing_ticks: healing_ticks.unwrap_or(USUAL_HEALING_TICKS),
            mortal: player.optional("mortal", JsonNode::switch)?.unwrap_or(false),
        })
    }
}

/// How a player strikes back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fighting {
    /// The fewest ticks from one blow to the next.
    pub every: u32,
    /// The damage of a blow, before a zombie's armour.
    pub damage: f32,
}

impl Fighting {
    fn read(node: JsonNode) -> Result<Self> {
        node.allow(&["every", "damage"])?;
        Ok(Self { every: read_pace(node)?, damage: read_damage(node)? })
    }
}

/// How a player uses a bow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shooting {
    /// The ticks that drawing and aiming take.
    pub every: u32,
    /// The damage of an arrow, before a zombie's armour.
    pub damage: f32,
    pub range_blocks: f64,
}

impl Shooting {
    fn read(node: JsonNode) -> Result<Self> {
        node.allow(&["every", "damage", "range"])?;
        Ok(Self {
            every: read_pace(node)?,
            damage: read_damage(node)?,
            range_blocks: node.need("range")?.number(1.0, MAX_BOW_RANGE_BLOCKS)?,
        })
    }
}

/// How a player fills the holes that zombies have made.
#[derive(Clone, Debug, PartialEq)]
pub struct Patching {
    /// The ticks that placing one block takes.
    pub every: u32,
    /// A block state, spelt as for `/fill`.
    pub block: String,
}

impl Patching {
    fn read(node: JsonNode, blocks: &mut Blocks) -> Result<Self> {
        node.allow(&["every", "block"])?;
        Ok(Self { every: read_pace(node)?, block: block_state(node.need("block")?.text()?, node, blocks)? })
    }
}

fn read_mining_ticks(node: JsonNode) -> Result<u32> {
    node.allow(&["every"])?;
    read_pace(node)
}

fn read_pace(node: JsonNode) -> Result<u32> {
    node.need("every")?.whole(1, MAX_TICKS as u32)
}

fn read_damage(node: JsonNode) -> Result<f32> {
    Ok(node.need("damage")?.number(0.0, MAX_DAMAGE)? as f32)
}

/// The material of a full set of armour without enchantments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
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
    fn read(node: JsonNode) -> Result<Self> {
        let armour = node.as_text().and_then(|name| Self::from_str(name, true).ok());
        armour.ok_or_else(|| node.must_be("leather, copper, golden, chainmail, iron, diamond or netherite"))
    }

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
