//! The corridor: the next few nodes of a hunter's path, and the only code that follows them.
//!
//! [`Corridor::follow`] does the same for every path source: it rejoins the path, runs if the ground is open, steps if
//! it is not, and otherwise waits or gives up.

use arrayvec::ArrayVec;

use super::areas::Route;
use super::path::Path;
use super::situation::Previous;
use super::source::field::FieldNodes;
use super::source::line::Line;
use super::source::route;
use crate::action::escape::WayOut;
use crate::action::maneuver::{Maneuver, Plan};
use crate::action::walk::{self, RUN_STOP_BLOCKS, Run};
use crate::body::command::Command;
use crate::body::reason::{Adjustment, PathSource, Rule};
use crate::body::view::HunterView;
use crate::contract::Tick;
use crate::crowd::avoid;
use crate::field::moves::Step;
use crate::field::stance::Pricer;
use crate::space::{Cell, Vec3};

/// A run with less than this left is not continued.
const MIN_RUN_BLOCKS: f64 = 1.5;
/// A hunter that has been pushed farther than this off its diversion gives the diversion up.
const MAX_STRAY_BLOCKS: f64 = 3.5;
/// A run along a diversion covers at most this many nodes.
const DIVERSION_RUN_NODES: usize = 6;

pub type Leeway<'a> = avoid::Leeway<'a, Route<'a>>;
pub type Proposal<'a> = avoid::Proposal<'a, Route<'a>>;
/// Open, level nodes that lie ahead of a hunter, the nearest first.
pub type OpenNodes = ArrayVec<Cell, 16>;

pub struct Corridor<'a> {
    pub source: PathSource,
    pub nodes: Nodes<'a>,
    /// How the hunter may leave the nodes in order to avoid others.
    pub leeway: Leeway<'a>,
    /// Why the hunter waits if the nodes offer no step. With `None` it gives up, and the next source is asked.
    pub wait: Option<Adjustment>,
}

/// The nodes of a corridor. Fields, routes and lines are read only as far as a decision needs them.
pub enum Nodes<'a> {
    Field(FieldNodes<'a>),
    /// The route is `None` while it is being renewed. Then only the run that the hunter is on is known.
    Route(Option<Route<'a>>),
    Line(Line),
    Listed(Box<Path>),
    /// A single step, which the source has priced already.
    Step(Step),
    /// Cells in water or harm, in which a body cannot stand.
    Shore(WayOut),
    Empty,
}

impl<'a> Corridor<'a> {
    pub fn new(source: PathSource, nodes: Nodes<'a>) -> Self {
        Self { source, nodes, leeway: Leeway::None, wait: None }
    }

    pub fn along_line(source: PathSource, line: Line) -> Self {
        Self { leeway: Leeway::Toward(line.end), ..Self::new(source, Nodes::Line(line)) }
    }

    pub fn along_path(path: Box<Path>) -> Self {
        Self::new(path.source, Nodes::Listed(path))
    }

    pub fn waiting(source: PathSource, why: Adjustment) -> Self {
        Self::new(source, Nodes::Empty).or_wait(why)
    }

    pub fn or_wait(self, why: Adjustment) -> Self {
        Self { wait: Some(why), ..self }
    }

    /// Returns what the hunter should do next, or `None` if it gives the corridor up.
    pub fn follow(&mut self, view: &HunterView<'_>, previous: Previous<'_>, now: Tick) -> Option<Plan> {
        let rule = Rule::Follow(self.source);
        match self.next_maneuver(view, previous, now) {
            Some(run @ Maneuver::KeepRunning(_)) if previous.command.bent => {
                Some(Plan::new(run, rule).adjusted(Adjustment::Bent))
            }
            Some(maneuver) => Some(Plan::new(maneuver, rule)),
            None => Some(Plan::new(Maneuver::Rest, rule).adjusted(self.wait?)),
        }
    }

    fn next_maneuver(
        &mut self,
        view: &HunterView<'_>,
        previous: Previous<'_>,
        now: Tick,
    ) -> Option<Maneuver> {
        if let Nodes::Listed(path) = &mut self.nodes {
            rejoin(path, view, now)?;
        }
        if self.agrees_with_run(view, previous)
            && let Some(next) = next_node_of_run(view, previous.command)
        {
            return Some(Maneuver::KeepRunning(next));
        }
        if let Some(run) = self.new_run(view)
            && run.next.is_some()
        {
            return Some(Maneuver::Run(run));
        }
        self.step(view, previous, now)
    }

    /// Returns whether the hunter is on a run that still leads along the corridor.
    fn agrees_with_run(&self, view: &HunterView<'_>, previous: Previous<'_>) -> bool {
        if previous.command.waypoint.is_none() {
            return false;
        }
        match &self.nodes {
            Nodes::Field(field) => field.agrees_with_run(view, previous.command),
            Nodes::Route(_) => previous.source == Some(PathSource::Route),
            Nodes::Line(line) => line.agrees_with_run(view, previous.command),
            _ => false,
        }
    }

    fn new_run(&self, view: &HunterView<'_>) -> Option<Run> {
        match &self.nodes {
            Nodes::Field(field) => run_along(view, &field.open_nodes(view), |_| true),
            Nodes::Route(Some(route)) => {
                run_along(view, &route::open_nodes(view, *route), |end| route::keeps_off_walls(view, end))
            }
            Nodes::Line(line) => walk::run_to(view, line.end_of_run(view), RUN_STOP_BLOCKS),
            // A run cuts corners, so only a path that can be rejoined allows one.
            Nodes::Listed(path) if path.diversion.is_some() => {
                run_along(view, &open_nodes(path, view), |_| true)
            }
            _ => None,
        }
    }

    fn step(&mut self, view: &HunterView<'_>, previous: Previous<'_>, now: Tick) -> Option<Maneuver> {
        let step = match &self.nodes {
            Nodes::Field(field) => field.next_step(view),
            Nodes::Route(route) => route::next_step(view, (*route)?),
            Nodes::Line(line) => line.next_step(view),
            Nodes::Listed(path) if path.current() != view.node => {
                let (maneuver, leeway) = return_to(path, view, previous, now)?;
                self.leeway = leeway;
                return Some(maneuver);
            }
            Nodes::Listed(path) => {
                if path.diversion.is_some() {
                    self.leeway = point_ahead(path, view).map_or(Leeway::None, Leeway::Toward);
                }
                Pricer { profile: &path.profile, ..view.pricer }
                    .step_between(view.node, *path.ahead().first()?)
            }
            Nodes::Step(step) => Some(step.clone()),
            Nodes::Shore(way_out) => return Some(struggle_along(*way_out, view)),
            Nodes::Empty => None,
        };
        step.map(Maneuver::Step)
    }
}

/// Finds where the hunter is on its path. Returns that node, or `None` if the path is finished or lost.
fn rejoin(path: &mut Path, view: &HunterView<'_>, now: Tick) -> Option<Cell> {
    let Some(diversion) = &mut path.diversion else {
        path.index = path.nodes.iter().position(|&node| node == view.node)?;
        return Some(view.node);
    };
    let nodes = &mut path.nodes;
    let distance = |node: Cell| (node.foot() - view.node.foot()).length();
    // The hunter goes on from the nearest node, but skips none that has yet to be dug or built.
    let existing = 1 + nodes[1..].iter().take_while(|&&node| can_stand_at(view, node)).count();
    let nearest = (0..existing).rev().min_by(|&a, &b| distance(nodes[a]).total_cmp(&distance(nodes[b])))?;
    if nearest > 0 {
        nodes.drain(..nearest);
        diversion.advanced = now;
    }
    let is_finished = nodes.len() == 1;
    let is_lost = distance(nodes[0]) > MAX_STRAY_BLOCKS;
    let has_timed_out = now.since(diversion.advanced) >= diversion.timeout;
    if is_finished || is_lost || has_timed_out { None } else { Some(nodes[0]) }
}

/// Returns how a hunter that is beside its path gets back onto it.
fn return_to<'a>(
    path: &Path,
    view: &HunterView<'_>,
    previous: Previous<'_>,
    now: Tick,
) -> Option<(Maneuver, Leeway<'a>)> {
    let point = point_ahead(path, view).unwrap_or(path.current().foot());
    let mut line = Corridor::along_line(path.source, Line::gentle(view, point));
    if let Some(maneuver) = line.next_maneuver(view, previous, now) {
        return Some((maneuver, line.leeway));
    }
    let step = view.pricer.step_between(view.node, path.current()).filter(|step| step.work.is_free())?;
    Some((Maneuver::Step(step), Leeway::None))
}

/// This is asked about every node of a diversion in each decision, so it uses the cache.
fn can_stand_at(view: &HunterView<'_>, node: Cell) -> bool {
    view.grounds.standing(view.pricer, node).is_some()
}

fn open_nodes(path: &Path, view: &HunterView<'_>) -> OpenNodes {
    let is_open = |&node: &Cell| node.y == view.node.y && view.is_open(node) && can_stand_at(view, node);
    path.ahead().iter().copied().take_while(is_open).take(DIVERSION_RUN_NODES).collect()
}

/// Returns a point up to three nodes along the path, if the ground that far is open.
fn point_ahead(path: &Path, view: &HunterView<'_>) -> Option<Vec3> {
    let nodes = open_nodes(path, view);
    nodes.get(2).or(nodes.last()).map(|node| node.foot())
}

/// Returns the node that the hunter enters next on its run, unless the run is nearly over or is blocked.
fn next_node_of_run(view: &HunterView<'_>, run: &Command) -> Option<Cell> {
    let to = run.steer?.to;
    let at = view.body.at;
    let blocks_left = at.flat_distance(to);
    if blocks_left < MIN_RUN_BLOCKS || run.waypoint?.y != view.node.y {
        return None;
    }
    let one_block_ahead = at + (to - at).flat() * (1.0 / blocks_left);
    let next = Cell { y: view.node.y, ..one_block_ahead.cell() };
    let is_clear = next == view.node || (view.is_open(next) && !view.must_wait_for(next));
    is_clear.then_some(next)
}

/// Returns a run to the last of these nodes, or else to the middle one, and so on by halves.
fn run_along(view: &HunterView<'_>, nodes: &[Cell], accepts: impl Fn(Vec3) -> bool) -> Option<Run> {
    let mut length = nodes.len();
    while length > 1 {
        let end = nodes[length - 1].foot();
        if accepts(end)
            && let Some(run) = walk::run_to(view, end, RUN_STOP_BLOCKS)
        {
            return Some(run);
        }
        length /= 2;
    }
    None
}

/// Walks along the bottom to the bank, and claws up it.
fn struggle_along(WayOut { bank, next, .. }: WayOut, view: &HunterView<'_>) -> Maneuver {
    let HunterView { node, pricer, body, .. } = *view;
    let is_solid = |cell| pricer.terrain.block(cell).core;
    let walks = next.y < node.y || (next.y == node.y && is_solid(node.below(1)) && !is_solid(next));
    let floor = pricer.standing(next).map_or(next.foot(), |stance| pricer.point(next, stance));
    Maneuver::Struggle { to: if body.in_water { floor } else { bank.foot() }, climbs: !walks }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::body::occupancy::{Occupancy, Occupant};
    use crate::config::Options;
    use crate::field::profile::Profile;
    use crate::nav::path::DiversionState;
    use crate::terrain::sketch::{flatland, zombie};

    const TIMEOUT_TICKS: u64 = 80;

    /// Follows a path that leads east along this z, for a hunter at the origin of flat stone.
    fn follow_path(z: i32, is_diversion: bool, now: Tick) -> Option<Maneuver> {
        let mirror = flatland();
        let options = &Options::default();
        let profile = Profile::new(options, true);
        let view = HunterView {
            body: &zombie(),
            node: Cell::new(0, 64, 0),
            pricer: Pricer { terrain: mirror.terrain(), profile: &profile },
            grounds: &Default::default(),
            crowd: &Occupancy::default(),
            own: Occupant::default(),
            waited: 0,
            prey: None,
            cornered: false,
            abilities: Default::default(),
            options,
        };
        let mut path = Path::new(PathSource::Slide, (0..10).map(|x| Cell::new(x, 64, z)).collect(), profile);
        if is_diversion {
            path.diversion =
                Some(DiversionState { goal: Vec3::ZERO, advanced: Tick(0), timeout: TIMEOUT_TICKS });
        }
        let previous = Previous { command: &Command::default(), source: None, work: None };
        Corridor::along_path(Box::new(path)).follow(&view, previous, now).map(|plan| plan.maneuver)
    }

    #[test]
    fn a_path_is_followed_step_by_step_and_given_up_by_a_hunter_that_is_off_it() {
        let on_path = follow_path(0, false, Tick(0));
        assert!(matches!(on_path, Some(Maneuver::Step(step)) if step.to == Cell::new(1, 64, 0)));
        assert!(follow_path(1, false, Tick(0)).is_none());
    }

    #[test]
    fn a_diversion_is_rejoined_at_a_run_from_up_to_three_blocks_away() {
        let rejoining = follow_path(3, true, Tick(0));
        assert!(matches!(rejoining, Some(Maneuver::Run(run)) if run.end == Cell::new(6, 64, 3)));
        assert!(follow_path(4, true, Tick(0)).is_none());
    }

    #[test]
    fn a_diversion_is_given_up_when_the_hunter_has_not_advanced_in_time() {
        assert!(follow_path(0, true, Tick(TIMEOUT_TICKS - 1)).is_some());
        assert!(follow_path(0, true, Tick(TIMEOUT_TICKS)).is_none());
    }
}
