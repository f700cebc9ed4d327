//! Asks the path sources in order, until one fills a corridor that the hunter can follow.

use super::corridor::{Corridor, Nodes, Proposal};
use super::situation::{Previous, Shared, Situation};
use super::source::shore::ShoreSearch;
use super::source::{
    Source, breach, diversion, field, line, local, own_path, route, slide, straggler, trail,
};
use super::state::NavState;
use super::work;
use crate::action::maneuver::{Maneuver, Plan};
use crate::body::command::Command;
use crate::body::reason::{Adjustment, PathSource, Rule};
use crate::body::view::HunterView;
use crate::contract::Tick;
use crate::crowd::avoid::{Helping, RemainingCost};
use crate::field::{Cost, FieldAnswer};
use crate::space::Vec3;

/// Returns the path sources for what the hunter's field says about its node. Also returns the source to blame if the
/// hunter can follow none of them.
fn sources_for(here: &Situation<'_>) -> (&'static [Source], PathSource) {
    match (here.answer, here.is_on_plane()) {
        (FieldAnswer::Way(_), false) => (
            &[diversion::resume, field::descend, field::dead_end, line::past_field_end],
            PathSource::PastFieldEnd,
        ),
        (FieldAnswer::Way(_), true) => {
            (&[own_path, field::run_on_plane, local::walk, local::overcome], PathSource::Local)
        }
        (FieldAnswer::Pending, _) => (
            &[own_path, route::keep_until_solved, field::await_solve, line::until_solved],
            PathSource::FieldPending,
        ),
        (_, true) => (&[own_path, local::walk, local::overcome], PathSource::Local),
        (FieldAnswer::NoWay, false) => {
            (&[own_path, route::leave_field, line::without_path], PathSource::NoPath)
        }
        (FieldAnswer::Unknown, false) => (
            &[
                own_path,
                straggler::drift,
                straggler::return_to_grid,
                route::of_straggler,
                trail::to_footstep,
                local::walk,
                local::overcome,
                slide::along_obstacle,
            ],
            PathSource::Local,
        ),
    }
}

/// Takes the hunter toward the destination of its intent.
pub fn to_destination<'a>(nav: &mut NavState, here: &Situation<'a>, shared: &mut Shared<'a>) -> Proposal<'a> {
    let (sources, last_resort) = sources_for(here);
    for fill in sources {
        if let Some(corridor) = fill(nav, here, shared)
            && let Some(proposal) = follow(corridor, nav, here, shared)
        {
            return proposal;
        }
    }
    no_step(last_resort)
}

/// Takes the hunter to a point nearby, as far as that needs no edit and no drop that it could not climb back.
pub fn to_post<'a>(
    post: Vec3,
    nav: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Proposal<'a> {
    follow(line::to_post(post, here), nav, here, shared).unwrap_or_else(|| no_step(PathSource::Post))
}

/// Takes the hunter to where it can cut its prey off, if nothing is between.
pub fn to_cut_off<'a>(
    point: Vec3,
    nav: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Option<Proposal<'a>> {
    follow(line::to_cut_off(point, nav, here)?, nav, here, shared)
}

/// Takes the hunter to the breach that it has joined, if any.
pub fn to_breach<'a>(
    nav: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Option<Proposal<'a>> {
    let proposal = follow(breach::rally(nav, here, shared)?, nav, here, shared)?;
    Some(Proposal { helping: Helping::Joined(nav.breach?), ..proposal })
}

/// Takes a hunter out of water or harm. It has no foothold there, so `view` is at the cell of its feet.
pub fn to_shore(search: &ShoreSearch, view: &HunterView<'_>, command: &Command, now: Tick) -> Option<Plan> {
    search.corridor()?.follow(view, Previous { command, source: None, work: None }, now)
}

fn no_step<'a>(source: PathSource) -> Proposal<'a> {
    Plan::new(Maneuver::Rest, Rule::Follow(source)).adjusted(Adjustment::NoStep).into()
}

/// Follows a corridor, remembers it for the next decision, and prepares its step.
fn follow<'a>(
    mut corridor: Corridor<'a>,
    nav: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Option<Proposal<'a>> {
    let plan = corridor.follow(&here.view, here.previous, here.now)?;
    nav.source = Some(corridor.source);
    let mut flow = None;
    match corridor.nodes {
        Nodes::Field(field) => flow = Some(field.flow),
        Nodes::Listed(path) => nav.path = Some(path),
        Nodes::Route(Some(route)) => {
            nav.cost = route.cost(here.view.node).map(|cost| cost.min(Cost::CLOSED.less(Cost(1))));
        }
        _ => {}
    }
    if let Maneuver::Step(step) = &plan.maneuver
        && let Some(preparation) = work::prepare(step, flow, plan.reason.rule, nav, here, shared)
    {
        return Some(preparation);
    }
    Some(Proposal { plan, leeway: corridor.leeway, helping: Helping::InPassing })
}
