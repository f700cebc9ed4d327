//! Avoidance: the one stage at which other hunters change what a hunter does.
//!
//! A new run is bent away from the crowd. For a step that another hunter blocks, the hunter tries these in order: a
//! sidestep, swapping with one that comes the other way, helping with a breach, asking others to make room, jostling,
//! and queueing.

use super::passing::{self, SWAP_TICKS, Swap};
use super::queue::{self, QueueState};
use super::{jostle, separation};
use crate::action::breach::{BreachId, Breaches, Help, Helper};
use crate::action::dig;
use crate::action::maneuver::{Maneuver, Plan};
use crate::action::walk::Run;
use crate::body::command::Effect;
use crate::body::reason::Adjustment;
use crate::body::view::HunterView;
use crate::config::FlowMode;
use crate::contract::{Body, Prey, Tick};
use crate::field::flow::Flow;
use crate::field::moves::{Move, Step};
use crate::field::stance::Pricer;
use crate::field::{Cost, greedy};
use crate::space::{Cell, Vec3};

/// A straight run must lower the field's cost by at least this share of its own cost.
const MIN_GAIN_SHARE: f64 = 0.7;
/// A run that the crowd has bent need gain only this share.
const MIN_BENT_GAIN_SHARE: f64 = 0.25;

/// What a hunter would do if it were alone, and how that may be changed.
pub struct Proposal<'a, R> {
    pub plan: Plan,
    pub leeway: Leeway<'a, R>,
    pub helping: Helping,
}

impl<R> From<Plan> for Proposal<'_, R> {
    fn from(plan: Plan) -> Self {
        Self { plan, leeway: Leeway::None, helping: Helping::Never }
    }
}

/// How a hunter may leave its path in order to avoid others.
#[derive(Clone, Copy)]
pub enum Leeway<'a, R> {
    None,
    /// The hunter may take any level step toward this point.
    Toward(Vec3),
    /// The hunter may bend its run or take another step, as long as that leads down the field.
    Downhill(&'a Flow),
    /// The hunter may do the same on a route, and may also take a level step toward the goal.
    Route {
        route: R,
        goal: Vec3,
    },
}

/// A route as avoidance sees it.
pub trait RemainingCost: Copy {
    /// Returns the remaining cost from a node, if the route covers that node.
    fn cost(&self, node: Cell) -> Option<Cost>;
}

/// Which breaches a hunter helps with.
#[derive(Clone, Copy)]
pub enum Helping {
    Never,
    /// The hunter helps with any breach that it queues for.
    InPassing,
    /// The hunter is walking to this breach, and helps as soon as it is near enough.
    Joined(BreachId),
}

/// One hunter among the others.
pub struct Avoidance<'a> {
    pub helper: Helper<'a>,
    pub prey: Option<&'a Prey>,
    pub breaches: &'a Breaches,
    /// Returns the body of the hunter with an index, unless that hunter is at work or is already making room.
    pub idle_body: &'a dyn Fn(usize) -> Option<&'a Body>,
    pub queue_state: &'a mut QueueState,
    pub may_search: &'a mut bool,
    pub effects: &'a mut Vec<Effect>,
    pub now: Tick,
}

impl Avoidance<'_> {
    /// Changes the proposal's plan as the other hunters require.
    pub fn adjust(mut self, proposal: &mut Proposal<'_, impl RemainingCost>) {
        let Proposal { plan, leeway, helping } = proposal;
        let change = match &plan.maneuver {
            Maneuver::Run(run) => {
                self.bend(*run, *leeway).map(|bent| (Maneuver::Run(bent), Adjustment::Bent))
            }
            Maneuver::Step(step) => self.adjust_step(step, *leeway, *helping),
            _ => None,
        };
        if let Some((maneuver, adjustment)) = change {
            plan.maneuver = maneuver;
            plan.reason.adjustment = Some(adjustment);
        }
    }

    fn bend(&self, run: Run, leeway: Leeway<'_, impl RemainingCost>) -> Option<Run> {
        let Helper { view, previous, .. } = self.helper;
        match leeway {
            Leeway::Downhill(flow) if flow.projection.plane.is_none() => {
                separation::bend(view, run, previous, |end, length| leads_down(view, flow, end, length, true))
            }
            Leeway::Route { route, .. } => {
                separation::bend(view, run, previous, |end, _| is_nearer(route, end, view))
            }
            _ => None,
        }
    }

    fn adjust_step(
        &mut self,
        step: &Step,
        leeway: Leeway<'_, impl RemainingCost>,
        helping: Helping,
    ) -> Option<(Maneuver, Adjustment)> {
        let view = self.helper.view;
        if let Helping::Joined(id) = helping
            && let Some(help) = self.breaches.get(id).and_then(|breach| breach.help(&self.helper))
        {
            return Some(give(help, view));
        }
        let helps_in_passing = matches!(helping, Helping::InPassing) && view.options.breach_enabled;
        if !queue::is_blocked(view, step) {
            // In a tunnel, a hunter strikes as it moves up.
            if !helps_in_passing || !view.ground(step.to).edge {
                return None;
            }
            let block = self.breaches.dig_from_the_queue(&self.helper)?;
            return Some((Maneuver::StepAndDig(step.clone(), block), Adjustment::HelpsBreach));
        }

        if let Some(aside) = sidestep(view, leeway) {
            return Some((Maneuver::StepAside(aside), Adjustment::Sidestep));
        }
        if let Some(swap) = self.swap(step, matches!(leeway, Leeway::Downhill(_) | Leeway::Route { .. })) {
            return Some((swap, Adjustment::Swap));
        }
        if helps_in_passing && let Some(help) = self.breaches.help(&self.helper, step.to) {
            return Some(give(help, view));
        }
        let asked = if let Leeway::Downhill(flow) = leeway { self.ask_for_room(flow, step.to) } else { None };
        Some(self.jostle(step.to, asked).unwrap_or((Maneuver::Queue(step.to), Adjustment::Queue)))
    }

    /// Begins to swap nodes with the hunter ahead, if waiting for that hunter would never end.
    fn swap(&mut self, step: &Step, has_path: bool) -> Option<Maneuver> {
        let view = self.helper.view;
        if view.options.flow_mode != FlowMode::Volume {
            return None;
        }
        let other = passing::opponent(view, step, has_path)?;
        (self.idle_body)(other)?;
        if !passing::can_swap(view, step) {
            // Bodies on a ladder do not push each other, so they simply pass.
            let is_on_ladder = view.stance().is_on_ladder() || step.work.stance.is_on_ladder();
            return is_on_ladder.then(|| Maneuver::Shove(step.clone()));
        }
        let swap = Swap { from: step.from, to: step.to, until: self.now + SWAP_TICKS };
        let maneuver = swap.maneuver(view, self.now)?;
        self.queue_state.swap = Some(swap);
        self.effects.push(Effect::Swap { hunter: other as u32, node: step.from, until: swap.until });
        Some(maneuver)
    }

    /// Asks a hunter ahead to move into a gap, and returns that hunter's index.
    fn ask_for_room(&mut self, flow: &Flow, next: Cell) -> Option<usize> {
        let request = self.queue_state.find_gap(self.helper.view, flow, next, self.may_search, self.now)?;
        self.effects.push(request);
        if let Effect::MakeRoom { hunter, .. } = request { Some(hunter as usize) } else { None }
    }

    /// The hunter does not jostle one that it has just `asked` to make room, nor anybody if it has asked itself.
    fn jostle(&mut self, next: Cell, asked: Option<usize>) -> Option<(Maneuver, Adjustment)> {
        let view = self.helper.view;
        let idle_body = |index: usize| {
            let was_asked = asked == Some(index) || asked == Some(view.own.index as usize);
            if was_asked { None } else { (self.idle_body)(index) }
        };
        jostle::jostle(view, self.queue_state, next, self.prey?, idle_body, self.effects, self.now)
    }
}

fn give(help: Help, view: &HunterView<'_>) -> (Maneuver, Adjustment) {
    match help {
        Help::Dig(block) => (Maneuver::Work(dig::task(view, block)), Adjustment::HelpsBreach),
        Help::AwaitBuilder => (Maneuver::AwaitBuilder, Adjustment::AwaitsBuilder),
    }
}

/// Returns whether a run of this length to `end` gains enough on the field.
pub fn leads_down(view: &HunterView<'_>, flow: &Flow, end: Cell, length: f64, bent: bool) -> bool {
    let gain = f64::from(flow.cost(view.node).0) - f64::from(flow.cost(end).0);
    let share = if bent { MIN_BENT_GAIN_SHARE } else { MIN_GAIN_SHARE };
    gain >= share * length * f64::from(view.pricer.profile.strides.level)
}

/// Returns whether less of the route remains from `node` than from the hunter's node.
fn is_nearer(route: impl RemainingCost, node: Cell, view: &HunterView<'_>) -> bool {
    route.cost(node).zip(route.cost(view.node)).is_some_and(|(there, here)| there < here)
}

fn sidestep(view: &HunterView<'_>, leeway: Leeway<'_, impl RemainingCost>) -> Option<Step> {
    match leeway {
        Leeway::None => None,
        Leeway::Toward(point) => sidestep_toward(view, point),
        Leeway::Downhill(flow) => queue::sidestep(view, flow),
        Leeway::Route { route, goal } => Move::all(1)
            .filter(|how| is_nearer(route, how.from(view.node), view))
            .filter_map(|how| view.free_step(how))
            .find(|step| !queue::is_blocked(view, step))
            .or_else(|| sidestep_toward(view, goal)),
    }
}

fn sidestep_toward(view: &HunterView<'_>, point: Vec3) -> Option<Step> {
    let pricer = Pricer { profile: &view.pricer.profile.strolling(), ..view.pricer };
    greedy::steps(pricer, view.node, point, 0..=0).find(|step| view.is_vacant(step.to))
}
