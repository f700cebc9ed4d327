//! What the engine keeps for each zombie.

use super::lod::Schedule;
use super::motion::Moves;
use super::progress::Progress;
use super::role::HunterRole;
use super::world::PreyList;
use crate::action::bob::Buoyancy;
use crate::body::command::Command;
use crate::body::foothold::FootholdState;
use crate::body::occupancy::{Occupancy, Occupant};
use crate::contract::{Body, Drive, Prey, PreyId, Tick};
use crate::field::FieldId;
use crate::field::goal::Destination;
use crate::mind::{Intent, Mind};
use crate::nav::NavState;
use crate::night::Duty;
use crate::space::Cell;

/// A zombie that the engine drives, or may come to drive.
#[derive(Clone, Debug, Default)]
pub struct Hunter {
    pub body: Body,
    /// The ticks that the body has lived since the hunter was last awake.
    pub lived: u32,
    pub schedule: Schedule,
    pub role: HunterRole,
    pub duty: Duty,
    pub mind: Mind,
    pub intent: Option<Intent>,
    /// The destination that the hunter had when it fell so far behind that it was left to the game.
    pub released: Option<Destination>,
    pub field: Option<FieldId>,
    pub nav: NavState,
    pub position: FootholdState,
    pub moves: Moves,
    pub buoyancy: Buoyancy,
    pub progress: Progress,
    /// Whether the command is outdated. The flag stays set until the hunter is able to decide.
    pub must_decide: bool,
    /// Only `decide` writes the command.
    pub command: Command,
    /// The drive that the host has, and when it was sent.
    pub sent: Option<(Drive, Tick)>,
    /// The hunter's rest was disturbed, and it does not rest again before this tick.
    pub awake_until: Tick,
}

impl Hunter {
    pub fn prey(&self) -> Option<PreyId> {
        self.intent?.prey
    }

    /// Returns the player whom the hunter is after, if they may still be hunted.
    pub fn hunted_player<'a>(&self, prey_list: &'a PreyList) -> Option<&'a Prey> {
        // A hunter that has turned to other prey for a while still counts as hunting the player.
        let player = |id: Option<PreyId>| prey_list.find(id?).filter(|prey| prey.is_player());
        player(self.body.hunting).or_else(|| player(self.prey()))
    }

    pub fn is_resting(&self) -> bool {
        self.sent.is_some_and(|(drive, _)| drive.rests)
    }

    pub fn node(&self) -> Option<Cell> {
        self.position.foothold.map(|foothold| foothold.node)
    }

    /// Tells the crowd where the hunter is and what it is doing. A hunter that clings to prey is not in the crowd.
    pub fn report_to(&self, crowd: &mut Occupancy, index: usize) {
        let node = if self.body.perched { None } else { self.node() };
        crowd.set(node, Occupant::of(index, self.field, &self.command));
    }
}
