//! These types hold the states, roles and group templates of a mind file that has been read.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::clause::Clause;
use crate::config::draw_by_weight;

/// Machines nest at most this deep, counting the outermost.
pub const MAX_DEPTH: usize = 4;

/// An action is what a zombie does while it is in a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The zombie senses nothing and is left to the game.
    Sleep,
    /// The zombie uses its senses, and is left to the game unless its group has a leader.
    Rest,
    Approach,
    Search,
    Chase,
    Surround,
    /// The zombie chases its prey, and no other prey can draw it away.
    Fight,
    Cower,
}

/// This is an innermost state, which has an action instead of a machine.
#[derive(Debug, PartialEq)]
pub struct State {
    /// The name includes those of the outer states, as in `hunt.chase`.
    pub name: String,
    pub action: Action,
    /// The exits of the outer machines come first.
    pub exits: Vec<Exit>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exit {
    pub when: Vec<Clause>,
    pub to: usize,
    /// The depth of the machine that the exit belongs to, counted from 0.
    pub depth: usize,
}

/// A role is a kind of hunter.
#[derive(Debug, PartialEq)]
pub struct Role {
    pub name: String,
    pub weight: u32,
    /// The first and the last day on which the role can be drawn.
    pub day: u32,
    pub last_day: u32,
    /// The id of the kind of mob that a horde night spawns for this role.
    pub mob: Option<String>,
    pub abilities: Abilities,
}

impl Role {
    /// Draws the index of a role for a new zombie. A role that names its mob is only for a zombie that has yet to be
    /// spawned, since no other can become that mob.
    pub fn draw(roles: &[Self], day: u32, is_for_spawn: bool, rng: &mut Rng) -> Option<usize> {
        let is_open =
            |role: &Self| (role.day..=role.last_day).contains(&day) && (is_for_spawn || role.mob.is_none());
        draw_by_weight(roles.iter().map(|role| if is_open(role) { role.weight } else { 0 }), rng)
    }
}

/// The switches here can only forbid what the options allow, and never allow more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Abilities {
    /// The factor on the distance that the zombie covers in a given time.
    pub speed: f64,
    /// The factor on the rate at which the zombie wears a block down.
    pub dig_speed: f64,
    pub digs: bool,
    pub builds: bool,
    pub leaps: bool,
}

impl Default for Abilities {
    fn default() -> Self {
        Self { speed: 1.0, dig_speed: 1.0, digs: true, builds: true, leaps: true }
    }
}

impl Abilities {
    /// Returns the factor for the game's move control, which applies it twice. It stays within the range of `navSpeed`.
    pub fn steering(self, nav_speed: f64) -> f64 {
        (nav_speed * self.speed.sqrt()).clamp(0.1, 2.0)
    }
}

/// A template describes a kind of group.
#[derive(Debug, PartialEq)]
pub struct Template {
    pub name: String,
    pub weight: u32,
    /// The greatest number of members.
    pub size: u32,
    /// A zombie joins when it is this near to the group's centre, and leaves at twice this distance.
    pub radius: f64,
    pub surround: Option<Surround>,
    pub leader: Option<Leader>,
}

impl Template {
    pub const MAX_RADIUS_BLOCKS: f64 = 16.0;
}

#[derive(Debug, PartialEq)]
pub struct Surround {
    /// The least number of members that an ambush needs.
    pub min_members: u32,
    pub distance: f64,
    /// The angle of the circle that the slots cover, in radians.
    pub arc: f64,
    /// The ticks from the first member's arrival to the attack.
    pub countdown: RangeInclusive<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formation {
    /// The members form rows of one, two, three and so on.
    Wedge,
    Column,
    /// The members walk side by side, with the leader in the middle.
    Line,
}

#[derive(Debug, PartialEq)]
pub struct Leader {
    pub formation: Formation,
    /// The distance between neighbours, in blocks.
    pub spacing: f64,
    /// The radius of the hunting ground, in blocks. Without one, the game walks the leader.
    pub hunting_ground: Option<f64>,
}

impl Leader {
    /// Returns how many blocks behind the leader a member's post is, and how many to one side. The leader has rank 0.
    pub fn post_offset(&self, rank: u32) -> (f64, f64) {
        let (back, aside) = match self.formation {
            Formation::Wedge => {
                let row = ((8 * rank + 1).isqrt() - 1) / 2;
                let index_in_row = rank - row * (row + 1) / 2;
                (row.into(), f64::from(index_in_row) - f64::from(row) / 2.0)
            }
            Formation::Column => (rank.into(), 0.0),
            Formation::Line => {
                let side = if rank % 2 == 1 { 1.0 } else { -1.0 };
                (0.0, f64::from(rank.div_ceil(2)) * side)
            }
        };
        (back * self.spacing, aside * self.spacing)
    }

    /// Returns the distance from the middle of a formation of `size` members to the farthest of them.
    pub fn reach(&self, size: u32) -> f64 {
        let posts = || (0..size).map(|rank| self.post_offset(rank));
        let middle = posts().map(|(back, _)| back).sum::<f64>() / f64::from(size);
        posts().map(|(back, aside)| (back - middle).hypot(aside)).fold(0.0, f64::max)
    }
}
