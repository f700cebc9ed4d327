//! The phrases that the report is made of.

pub use hordeflow::contract::TICKS_PER_SECOND;
use hordeflow::contract::Ticks;
use hordeflow::space::Cell;

use super::obstacle::{Obstacle, ObstacleKind};
use crate::blocks::listed;

/// Nobody would call these blocks a wall, so an obstacle that is made of one is named for the block.
pub const NOT_A_WALL: &str = "*_carpet *_fence *_leaves *_bars";

/// Writes a tick as minutes and seconds, such as `1:05`.
pub fn clock(tick: Ticks) -> String {
    let seconds = tick / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Writes a number with its noun, such as `1 block` or `2 blocks`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Writes a size in a sentence, such as `one block` or `2 blocks`.
pub fn blocks(count: u32) -> String {
    if count == 1 { "one block".to_owned() } else { counted(count as usize, "block") }
}

/// Writes a cell as the game's commands take it.
pub fn place(Cell { x, y, z }: Cell) -> String {
    format!("{x} {y} {z}")
}

/// Writes a block's name with spaces. A mod's name for a block cannot send control codes to a terminal.
pub fn material(name: &str) -> String {
    name.escape_debug().to_string().replace('_', " ")
}

/// Writes an amount of a block, such as `2 blocks of iron`.
pub fn amount_of(count: u32, name: &str) -> String {
    format!("{} of {}", blocks(count), material(name.strip_suffix("_block").unwrap_or(name)))
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Turns a side of the player into a phrase, such as `on the east side` or `overhead`.
pub fn located(side: &str) -> String {
    match side {
        "above" => "overhead".to_owned(),
        "below" => "underfoot".to_owned(),
        _ => format!("on the {side} side"),
    }
}

/// Names a wall by its side, such as `the east wall`.
pub fn wall(side: &str) -> String {
    match side {
        "above" => "the roof".to_owned(),
        "below" => "the floor".to_owned(),
        _ => format!("the {side} wall"),
    }
}

impl Obstacle {
    /// Names the obstacle, such as `the east wall`.
    pub fn name(&self) -> String {
        let located = located(self.side);
        match self.kind {
            ObstacleKind::Wall if !listed(NOT_A_WALL, &self.block) => wall(self.side),
            ObstacleKind::Wall | ObstacleKind::Door | ObstacleKind::Barrier => {
                format!("the {} {located}", material(&self.block))
            }
            ObstacleKind::Window => format!("the window {located}"),
            ObstacleKind::Roof => "the roof".to_owned(),
            ObstacleKind::Floor => "the floor".to_owned(),
            ObstacleKind::LowWall => format!("the top of {}", wall(self.side)),
            ObstacleKind::Ledge => format!("the climb {located}"),
            ObstacleKind::Moat => format!("{} {located}", self.hollow()),
            ObstacleKind::Gap if self.is_open_door() => {
                format!("the open {} {located}", material(&self.block))
            }
            ObstacleKind::Gap => format!("the opening {located}"),
            ObstacleKind::OpenGround => "open ground".to_owned(),
        }
    }

    /// Says how zombies passed the obstacle, such as `through 2 blocks of stone`.
    pub fn passage(&self) -> String {
        let material = material(&self.block);
        let size = blocks(self.size);
        let amount = amount_of(self.size, &self.block);
        match self.kind {
            ObstacleKind::Wall => format!("through {amount}"),
            ObstacleKind::Door | ObstacleKind::Window => format!("through the {material}"),
            ObstacleKind::Roof => format!("down through {amount}"),
            ObstacleKind::Floor => format!("up through {amount}"),
            ObstacleKind::LowWall => format!("over a wall {size} high"),
            ObstacleKind::Ledge => format!("up {size} on stairs that they built"),
            ObstacleKind::Moat => format!("over {} on a bridge of {size}", self.hollow()),
            ObstacleKind::Gap => format!("on foot through a gap {size} wide"),
            ObstacleKind::Barrier => format!("biting past the {material} from outside"),
            ObstacleKind::OpenGround => "on foot, with nothing in the way".to_owned(),
        }
    }

    pub fn is_open_door(&self) -> bool {
        self.kind == ObstacleKind::Gap && listed("*_door *_fence_gate", &self.block)
    }

    /// Names what a moat holds.
    pub(super) fn hollow(&self) -> String {
        if self.block == "air" { "the drop".to_owned() } else { format!("the {}", self.block) }
    }
}
