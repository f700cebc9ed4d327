//! What a hunter remembers about its path from one decision to the next.

use super::path::Path;
use super::situation::Previous;
use super::source::diversion;
use super::source::straggler::{Phase, Straggler};
use crate::action::breach::BreachId;
use crate::body::command::Command;
use crate::body::reason::PathSource;
use crate::contract::Tick;
use crate::crowd::queue::QueueState;
use crate::crowd::surge::Diversion;
use crate::field::flow::Flow;
use crate::field::moves::Move;
use crate::field::{Cost, FieldAnswer};
use crate::space::Cell;

/// The state starts afresh with each destination.
#[derive(Clone, Debug, Default)]
pub struct NavState {
    /// The remaining cost by the hunter's field or route, if either has a path for it.
    pub cost: Option<Cost>,
    /// The source of the path that the hunter follows.
    pub(super) source: Option<PathSource>,
    /// The step that the hunter is digging or building for.
    pub(super) work: Option<(Cell, Move)>,
    /// A neighbour's breach that the hunter has joined.
    pub(super) breach: Option<BreachId>,
    /// The field for an adult has failed the hunter, so it uses one for its own size.
    pub own_size: bool,
    pub path: Option<Box<Path>>,
    /// The local rules have begun to take the hunter down to its goal.
    pub(super) descending: bool,
    pub(super) straggler: Straggler,
    pub queue_state: QueueState,
}

impl NavState {
    /// Begins a decision with what the field says about the hunter's node. Returns what the hunter was doing.
    pub fn begin_decision<'a>(
        &mut self,
        answer: FieldAnswer<'_>,
        node: Cell,
        command: &'a Command,
    ) -> Previous<'a> {
        self.cost = None;
        if let FieldAnswer::Way(flow) = answer {
            self.cost = Some(flow.cost(node));
            self.straggler = Straggler::default();
        }
        Previous { command, source: self.source.take(), work: self.work.take() }
    }

    /// Sends the hunter on a diversion that was planned on this field.
    pub fn divert(&mut self, diversion: Diversion, flow: &Flow, now: Tick) {
        self.path = Some(Box::new(diversion::path(diversion, flow, now)));
        self.breach = None;
    }

    /// Returns the remaining nodes of the hunter's diversion, if it is on one.
    pub fn diversion(&self) -> &[Cell] {
        match &self.path {
            Some(path) if path.diversion.is_some() => &path.nodes,
            _ => &[],
        }
    }

    /// Returns whether the hunter's path leads somewhere other than its goal, or begins far from that. Such a hunter
    /// does not leap, and decides again at every activation.
    pub fn is_on_detour(&self) -> bool {
        use PathSource::{Breach, Drift, Return, Route, RoutePending, Slide, Trail};
        matches!(self.source, Some(Breach(_) | Drift | Return | RoutePending | Route | Trail | Slide))
    }

    /// Returns whether the hunter is a straggler that has failed to catch up with its field, and has no route.
    pub fn is_lost(&self) -> bool {
        self.cost.is_none() && matches!(self.straggler.phase, Some((Phase::OwnPath, _)))
    }
}
