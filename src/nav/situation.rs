//! What the path sources are told about a hunter, and what they may change outside it.

use super::areas::Routes;
use super::trail::Trails;
use crate::action::breach::Breaches;
use crate::action::dig::Digs;
use crate::action::dive::Breath;
use crate::body::command::{Command, Effect};
use crate::body::reason::PathSource;
use crate::body::view::HunterView;
use crate::config::{FlowMode, Options};
use crate::contract::Tick;
use crate::crowd::surge::Assignment;
use crate::field::goal::Destination;
use crate::field::moves::Move;
use crate::field::{Field, FieldAnswer};
use crate::space::{Cell, Vec3};

/// What a hunter was doing until this decision.
#[derive(Clone, Copy)]
pub struct Previous<'a> {
    pub command: &'a Command,
    /// The source of the path that the hunter followed, if it followed one.
    pub source: Option<PathSource>,
    /// The step that the hunter was digging or building for.
    pub work: Option<(Cell, Move)>,
}

/// One hunter at the moment of a decision.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub view: HunterView<'a>,
    pub destination: Destination,
    /// Where the destination is now.
    pub goal: Vec3,
    pub field: Option<&'a Field>,
    /// What the hunter's flank or else its field says about its node.
    pub answer: FieldAnswer<'a>,
    pub assignment: Assignment<'a>,
    pub previous: Previous<'a>,
    /// Whether the hunter has got no nearer for `stuckActivations`.
    pub stuck: bool,
    pub breath: Breath,
    /// Whether the hunter is near enough to a player to think at the full rate.
    pub alert: bool,
    pub digs: &'a Digs,
    pub trails: &'a Trails,
    pub options: &'a Options,
    pub now: Tick,
}

impl Situation<'_> {
    /// Returns whether the world has changed since the hunter's flow was solved.
    pub fn is_flow_outdated(&self) -> bool {
        let Some(field) = self.field else { return false };
        let flank_lags =
            self.assignment.flow.zip(field.flow.as_ref()).is_some_and(|(flank, own)| flank.as_of < own.as_of);
        field.is_outdated() || flank_lags
    }

    pub fn is_on_plane(&self) -> bool {
        self.options.flow_mode == FlowMode::Plane
    }
}

/// What a decision may change outside the hunter.
pub struct Shared<'a> {
    pub breaches: &'a mut Breaches,
    /// A decision asks for a route at most once. It takes this reference then, because the corridor goes on reading the
    /// route.
    pub routes: Option<&'a mut Routes>,
    /// Whether this tick has time left for one hunter's own search.
    pub may_search: &'a mut bool,
    pub effects: &'a mut Vec<Effect>,
}
