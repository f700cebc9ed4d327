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
use crate::nav::navigator::NavState;
use crate::space::Cell;

/// Why a hunter decides anew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replan {
    NewGoal,
    NewRules,
    NewNode,
    TaskDone,
    PreyMoved,
    /// Another hunter needs it to make room.
    Asked,
    Stuck,
    /// Its last decision was only for a moment: it was in the air, on a ladder or waiting for a route.
    Provisional,
    Activation,
}

#[derive(Clone, Debug, Default)]
pub struct Hunter {
    pub body: Body,
    /// Ticks that its body has lived since it was last awake.
    pub lived: u32,
    pub schedule: Schedule,
    pub role: HunterRole,
    pub mind: Mind,
    pub intent: Option<Intent>,
    /// What it was after when it fell so far behind that it was left to the game.
    pub released: Option<Destination>,
    pub field: Option<FieldId>,
    pub nav: NavState,
    pub place: FootholdState,
    pub moves: Moves,
    pub buoyancy: Buoyancy,
    pub progress: Progress,
    /// A reason that waits until it can decide.
    pub replan: Option<Replan>,
    /// Only `decide` writes this.
    pub command: Command,
    /// The drive that the host has, and when it was sent.
    pub sent: Option<(Drive, Tick)>,
}

impl Hunter {
    pub fn prey(&self) -> Option<PreyId> {
        self.intent?.prey
    }

    /// The player whom it is after, if he may still be hunted.
    pub fn hunted_player<'a>(&self, prey_list: &'a PreyList) -> Option<&'a Prey> {
        // One that has turned to other prey for a while is still his hunter.
        let player = |id: Option<PreyId>| prey_list.find(id?).filter(|prey| prey.is_player());
        player(self.body.hunting).or_else(|| player(self.prey()))
    }

    pub fn node(&self) -> Option<Cell> {
        self.place.foothold.map(|foothold| foothold.node)
    }

    /// Tells the crowd where it is and what it is doing.
    pub fn report_to(&self, crowd: &mut Occupancy, index: usize) {
        crowd.set(self.node().filter(|_| !self.body.perched), Occupant::of(index, self.field, &self.command));
    }
}
