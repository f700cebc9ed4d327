//! What a hunter remembers of its way, what a guide is told, and what it answers.

use super::areas::Routes;
use super::trail::Trails;
use crate::action::breach::{BreachId, Breaches, Helper};
use crate::action::dig::Digs;
use crate::action::dive::Breath;
use crate::body::command::{Command, Effect};
use crate::body::reason::Adjustment;
pub(super) use crate::body::reason::PathSource;
use crate::body::view::HunterView;
use crate::config::{FlowMode, Options};
use crate::contract::Tick;
use crate::crowd::queue::QueueState;
use crate::crowd::surge::{Aim, Diversion};
use crate::field::Cost;
use crate::field::flow::Flow;
use crate::field::goal::Destination;
use crate::field::moves::{Move, Step};
use crate::field::profile::Profile;
use crate::field::search::Search;
use crate::field::stance::Pricer;
use crate::field::{Field, FieldAnswer};
use crate::space::{Cell, Vec3};

/// It starts afresh with each destination.
#[derive(Clone, Debug, Default)]
pub struct NavState {
    /// What is left of its way, if it has one.
    pub cost: Option<Cost>,
    /// The step that it is digging or building for.
    pub work: Option<(Cell, Move)>,
    /// A neighbour's breach that it has joined.
    pub breach: Option<BreachId>,
    /// The field for an adult has failed it, so it hunts by one for its own size.
    pub own_size: bool,
    pub path: Option<Box<Path>>,
    /// The local rules have begun to work its way down.
    pub descending: bool,
    pub straggler: Straggler,
    pub queue_state: QueueState,
}

/// A way of a hunter's own: round an obstacle, down a stair, to a footstep or through a wall.
#[derive(Clone, Debug)]
pub struct Path {
    pub(super) guide: PathSource,
    pub(super) nodes: Vec<Cell>,
    /// For a diversion, where its prey was and the tick on which the hunter last advanced.
    pub(super) diversion: Option<(Vec3, Tick)>,
    /// What it may do on the way.
    profile: Profile,
}

/// What a hunter remembers while no field reaches it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Straggler {
    /// With the tick on which it began.
    pub stage: Option<(StragglerStage, Tick)>,
    /// The field has failed it even on the grid, so its route must lead all the way.
    pub all_the_way: bool,
    /// Whether its latest search found a route, and since when it has been waiting for the next.
    pub routed: Option<bool>,
    pub seeking: Option<Tick>,
    /// When it may next weigh its route against digging through.
    pub weighs_at: Tick,
    /// The number of the newest footstep that it has stood on, and when it may search for another.
    pub footstep: u64,
    pub sniffs_at: Tick,
}

/// A straggler's stages in their order. After the last the game has the zombie back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StragglerStage {
    /// On in its last direction.
    Drift(Vec3),
    /// Straight to the nearest part of the grid.
    Return,
    OwnWay,
}

impl NavState {
    /// Begins a decision with what its field says of its node. Returns the step that it has been working for.
    pub fn orient(&mut self, guidance: FieldAnswer<'_>, node: Cell) -> Option<(Cell, Move)> {
        self.cost = None;
        if let FieldAnswer::Way(flow) = guidance {
            (self.cost, self.straggler) = (Some(flow.cost(node)), Straggler::default());
        }
        self.work.take()
    }

    pub fn divert(&mut self, Diversion { aim, nodes, .. }: Diversion, flow: &Flow, now: Tick) {
        let guide = match aim {
            Aim::ShorterQueue => PathSource::ShorterQueue,
            Aim::NewPath => PathSource::NewPath,
            Aim::BitingSpot => PathSource::BitingSpot,
        };
        let diversion = Some((flow.goal, now));
        (self.path, self.breach) = (
            Some(Box::new(Path { guide, nodes, diversion, profile: flow.projection.profile.wading() })),
            None,
        );
    }

    /// What is left of the diversion that it is on.
    pub fn diversion(&self) -> &[Cell] {
        self.path.as_ref().filter(|path| path.diversion.is_some()).map_or(&[], |path| &path.nodes)
    }

    /// The one path follower. A path is dropped at its end, and when the hunter is off it or its next step is shut.
    pub fn follow_path(&mut self, here: &Situation<'_>) -> Option<Proposal<'static>> {
        let (path, node) = (self.path.take()?, here.view.node);
        let to = *path.nodes.iter().skip_while(|&&other| other != node).nth(1)?;
        let step = Pricer { profile: &path.profile, ..here.view.pricer }.step_between(node, to)?;
        let guide = self.path.insert(path).guide;
        Some((guide, if step.work.is_free() { Next::Walk(step, Sidestep::Never) } else { Next::Work(step) }))
    }

    pub fn take_path(
        &mut self,
        guide: PathSource,
        nodes: Vec<Cell>,
        profile: Profile,
        here: &Situation<'_>,
    ) -> Option<Proposal<'static>> {
        self.path = Some(Box::new(Path { guide, nodes, diversion: None, profile }));
        self.follow_path(here)
    }

    /// Takes the path to the node that `pick` chooses among about `limit` that it can walk to by `allowed` steps.
    pub fn search_path(
        &mut self,
        guide: PathSource,
        limit: usize,
        allowed: impl Fn(Cell, Cell) -> bool,
        pick: impl FnOnce(&Search) -> Option<Cell>,
        here: &Situation<'_>,
    ) -> Option<Proposal<'static>> {
        let (view, profile) = (&here.view, here.view.pricer.profile.strolling());
        let search = Search::flood(Pricer { profile: &profile, ..view.pricer }, view.node, limit, allowed);
        let mut nodes: Vec<_> = search.path_back(pick(&search)?).collect();
        nodes.reverse();
        self.take_path(guide, nodes, profile, here)
    }
}

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub view: HunterView<'a>,
    pub destination: Destination,
    pub goal: Vec3,
    pub field: Option<&'a Field>,
    pub guidance: FieldAnswer<'a>,
    /// What it has been doing, and the step that it has been digging or building for.
    pub previous: &'a Command,
    pub work: Option<(Cell, Move)>,
    /// It has got no nearer for `stuckActivations`.
    pub stuck: bool,
    pub breath: Breath,
    /// It is near enough to a player to think at the full rate.
    pub alert: bool,
    pub digs: &'a Digs,
    pub trails: &'a Trails,
    pub options: &'a Options,
    pub now: Tick,
}

impl Situation<'_> {
    pub fn helper(&self) -> Helper<'_> {
        Helper { view: &self.view, digs: self.digs, previous: self.previous }
    }

    pub fn is_on_plane(&self) -> bool {
        self.options.flow_mode == FlowMode::Plane
    }
}

/// What navigating changes outside the hunter.
pub struct Shared<'a> {
    pub breaches: &'a mut Breaches,
    pub routes: &'a mut Routes,
    /// This tick has time left for one hunter's own search.
    pub may_search: &'a mut bool,
    pub effects: &'a mut Vec<Effect>,
}

pub type Proposal<'a> = (PathSource, Next<'a>);

pub enum Next<'a> {
    /// A run.
    Go(Command),
    /// A step that needs no edit.
    Walk(Step, Sidestep<'a>),
    /// A step that may need edits.
    Work(Step),
    Wait(Adjustment),
}

/// How a hunter steps round those in its way.
#[derive(Clone, Copy)]
pub enum Sidestep<'a> {
    Downhill(&'a Flow),
    Toward(Vec3),
    Never,
}
