//! How a hunter goes when no field reaches it.

use super::greedy::{self, GENTLE, STRETCH};
use super::local;
use super::navigator::{NavState, Next, PathSource, Proposal, Shared, Situation, StragglerStage};
use super::route::{self, grid};
use crate::body::command::Effect;
use crate::body::reason::Adjustment;
use crate::body::view::HunterView;
use crate::contract::Ticks;
use crate::field::goal::Destination;
use crate::field::graph::SIDES;
use crate::field::search::Search;
use crate::field::stance::Pricer;
use crate::space::{Cell, CellBox, Vec3};

/// Nodes that a search for a footstep looks at, and the ticks until the next if it finds none.
const SCENT: usize = 96;
const SNIFF: Ticks = 60;

/// For a hunter that is off the grid, past the cost ceiling or without a field. It catches up, or else takes a route,
/// the trail, the local rules or a slide.
pub fn straggle(nav: &mut NavState, here: &Situation<'_>, shared: &mut Shared<'_>) -> Proposal<'static> {
    nav.straggler.all_the_way |=
        here.field.is_none() || grid(here.goal, here.options).contains(here.view.node);
    let advice = catch_up(nav, here).or_else(|| match route::follow(nav, here, shared)? {
        (_, Next::Wait(_)) if nav.straggler.routed != Some(true) => Some((
            PathSource::RoutePending,
            greedy::toward(here, here.goal, GENTLE).unwrap_or(Next::Wait(Adjustment::NoStep)),
        )),
        routed => Some(routed),
    });
    advice.or_else(|| track(nav, here, shared)).unwrap_or_else(|| match local::follow(nav, None, here) {
        ruled @ (_, Next::Wait(_)) if here.stuck => slide(nav, here).unwrap_or(ruled),
        ruled => ruled,
    })
}

/// For a hunter whose field is being solved: the route that it is on, if any.
pub fn keep_route(
    nav: &mut NavState,
    here: &Situation<'_>,
    shared: &mut Shared<'_>,
) -> Option<Proposal<'static>> {
    (nav.straggler.routed == Some(true)).then(|| shared.effects.push(Effect::RefreshField))?;
    route::follow(nav, here, shared)
}

/// For a hunter that its field has no way for: a route that leaves the field's box.
pub fn go_round(
    nav: &mut NavState,
    here: &Situation<'_>,
    shared: &mut Shared<'_>,
) -> Option<Proposal<'static>> {
    here.field?.flow.as_ref().filter(|flow| flow.solution.met_edge)?;
    nav.straggler.all_the_way = true;
    route::follow(nav, here, shared).filter(|_| nav.straggler.routed == Some(true))
}

/// The first two stages. Each ends with its time, or at an obstacle.
fn catch_up(nav: &mut NavState, here: &Situation<'_>) -> Option<Proposal<'static>> {
    let (HunterView { node, body, .. }, options, straggler) = (here.view, here.options, &mut nav.straggler);
    let first = || here.previous.heading(body.at).map_or(StragglerStage::Return, StragglerStage::Drift);
    loop {
        let (stage, since) = *straggler.stage.get_or_insert_with(|| (first(), here.now));
        let (way, lasts, then, source) = match stage {
            StragglerStage::OwnWay => return None,
            StragglerStage::Drift(heading) => {
                (heading, options.straggler_drift_ticks, StragglerStage::Return, PathSource::Drift)
            }
            StragglerStage::Return => {
                let CellBox { min, max } = grid(here.goal, options);
                let nearest = Cell { x: node.x.clamp(min.x, max.x), z: node.z.clamp(min.z, max.z), ..node };
                let way = (nearest.foot() - node.foot()).unit();
                (way, options.straggler_return_ticks, StragglerStage::OwnWay, PathSource::Return)
            }
        };
        let useful = here.now < since + lasts as Ticks && !straggler.all_the_way && way != Vec3::ZERO;
        match useful.then(|| greedy::toward(here, body.at + way * STRETCH, GENTLE)).flatten() {
            Some(next) => return Some((source, next)),
            None => straggler.stage = Some((then, here.now)),
        }
    }
}

/// To the newest footstep of its prey that it can walk to, among those newer than any that it has stood on.
fn track(nav: &mut NavState, here: &Situation<'_>, shared: &mut Shared<'_>) -> Option<Proposal<'static>> {
    let (Destination::Prey(prey), node) = (here.destination, here.view.node) else { return None };
    let (trail, straggler) = (here.trails.get(prey)?, &mut nav.straggler);
    let underfoot = trail.near(node, straggler.footstep).find(|&(_, step)| step == node);
    straggler.footstep = underfoot.map_or(straggler.footstep, |(number, _)| number);
    let passed = straggler.footstep;
    let footsteps = || trail.near(node, passed).map(|(_, step)| step);
    footsteps().next().filter(|_| here.now >= straggler.sniffs_at)?;
    if !std::mem::take(shared.may_search) {
        shared.effects.push(Effect::Retry);
        return Some((PathSource::Trail, Next::Wait(Adjustment::AwaitsTrailSearch)));
    }
    let newest = |reached: &Search| footsteps().find(|&step| reached.contains(step));
    let advice = nav.search_path(PathSource::Trail, SCENT, |_, _| true, newest, here);
    nav.straggler.sniffs_at = here.now + if advice.is_some() { 0 } else { SNIFF };
    advice
}

/// Along what stands before it, and one step past the nearer end. It never goes backward, so a hollow defeats it.
fn slide(nav: &mut NavState, here: &Situation<'_>) -> Option<Proposal<'static>> {
    let (HunterView { node, body, pricer, .. }, profile) = (here.view, here.view.pricer.profile.strolling());
    let beside = |node: Cell, side: usize| node.offset(SIDES[side].0, 0, SIDES[side].1).foot();
    let ahead = (0..4).min_by(|&a, &b| {
        beside(node, a).flat_distance(here.goal).total_cmp(&beside(node, b).flat_distance(here.goal))
    })?;
    let step = |from, side| {
        Some(
            greedy::steps(Pricer { profile: &profile, ..pricer }, from, beside(from, side), GENTLE)
                .next()?
                .to,
        )
    };
    let along = |side: usize| {
        let mut nodes = vec![node];
        for at in std::iter::successors(step(node, side), |&at| step(at, side))
            .take(here.options.route_slide_blocks as usize)
        {
            nodes.push(at);
            if let Some(past) = step(at, ahead) {
                return Some([nodes, vec![past]].concat());
            }
        }
        None
    };
    // Between two ends that are as near, neighbours choose differently.
    let hands = if body.id.0.is_multiple_of(2) { [1, 3] } else { [3, 1] };
    let nodes = hands.into_iter().filter_map(|turn| along((ahead + turn) % 4)).min_by_key(Vec::len)?;
    nav.take_path(PathSource::Slide, nodes, profile, here)
}
