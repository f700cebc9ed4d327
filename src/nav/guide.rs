//! Picks the guide for a hunter, and carries out its answer.

use super::greedy::{self, GENTLE};
use super::navigator::{NavState, Next, PathSource, Proposal, Shared, Sidestep, Situation};
use super::{diversion, field, local, straggler};
use crate::action::breach::{BreachClaim, BreachRole};
use crate::action::{task, walk};
use crate::body::command::{Command, Effect, Gait};
use crate::body::reason::{Adjustment, Rule};
use crate::body::view::HunterView;
use crate::crowd::queue;
use crate::crowd::surge::PARTY_SIZE;
use crate::field::FieldAnswer;
use crate::field::goal::Destination;
use crate::field::moves::{Move, Step};
use crate::field::stance::Pricer;
use crate::space::{Cell, Vec3};

/// One hunter in this many cuts prey off.
const FLANKERS: u32 = 3;
/// Blocks that a zombie walks in a tick. Speed counts twice.
const WALKING: f64 = 0.11;
/// A way is open if it costs no more than this many times the straight line.
const OPEN_WAY: f64 = 1.6;

/// On toward its goal.
pub fn navigate(nav: &mut NavState, here: &Situation<'_>, shared: &mut Shared<'_>) -> Command {
    let advice = ask(nav, here, shared);
    carry_out(advice, nav, here, shared)
}

/// To a point nearby, as far as that needs no edit and no drop that it could not climb back.
pub fn stroll(point: Vec3, nav: &mut NavState, here: &Situation<'_>, shared: &mut Shared<'_>) -> Command {
    let next = match here.view.node == (Cell { y: here.view.node.y, ..point.cell() }) {
        true => Next::Wait(Adjustment::Arrived),
        false => greedy::toward(here, point, GENTLE).unwrap_or(Next::Wait(Adjustment::NoStep)),
    };
    carry_out((PathSource::Post, next), nav, here, shared)
}

/// One in three of a pack makes for where its prey will be, if its way there is open.
pub fn cut_off(nav: &mut NavState, here: &Situation<'_>, shared: &mut Shared<'_>) -> Option<Command> {
    let (Destination::Prey(prey), body) = (here.destination, here.view.body) else { return None };
    let flanks = body.id.0.is_multiple_of(FLANKERS) && here.field?.hunter_count() > FLANKERS as usize;
    (flanks && here.options.surge_factor > 0.0 && !here.is_on_plane() && nav.path.is_none()).then_some(())?;
    let speed = WALKING * here.view.speed().powi(2);
    let point = here.trails.get(prey)?.course.meeting(body.at, speed, here.now)?;
    let straight = (here.goal - body.at).length() * f64::from(here.view.pricer.profile.strides.level);
    (f64::from(nav.cost?.0) <= OPEN_WAY * straight && (point.y - body.at.y).abs() <= 2.0).then_some(())?;
    let next = match point.flat_distance(body.at) < 1.0 {
        true => Next::Wait(Adjustment::Arrived),
        false => greedy::toward(here, point, GENTLE)?,
    };
    Some(carry_out((PathSource::CutOff, next), nav, here, shared))
}

/// To the breach that it has joined, where it steps round those who stand between it and the block.
pub fn rally(nav: &mut NavState, here: &Situation<'_>, shared: &Shared<'_>) -> Option<Command> {
    let breach = shared.breaches.get(nav.breach.take()?)?;
    let command = breach.rally(&here.helper())?;
    nav.breach = Some(breach.id);
    let blocked = command.gait == Gait::Queue && command.next.is_some();
    let aside = blocked.then(|| sidestep_toward(&here.view, breach.step.from.foot())).flatten();
    Some(aside.map_or(command, |aside| aside.because(command.reason.rule)))
}

/// A diversion comes first, and then a volume field. Without one, a path that it has begun is followed to its end.
fn ask<'a>(nav: &mut NavState, here: &Situation<'a>, shared: &mut Shared<'_>) -> Proposal<'a> {
    let approach = |source| {
        let next = greedy::toward(here, here.goal, greedy::safe_heights(here));
        (source, next.unwrap_or(Next::Wait(Adjustment::NoStep)))
    };
    if let Some(advice) = diversion::follow(nav, here, shared) {
        return advice;
    }
    if let FieldAnswer::Way(flow) = here.guidance
        && !here.is_on_plane()
    {
        nav.path = None;
        return field::follow(nav, flow, here, shared)
            .map_or_else(|| approach(PathSource::PastFieldEnd), |next| (PathSource::Field, next));
    }
    nav.follow_path(here).unwrap_or_else(|| match here.guidance {
        FieldAnswer::Way(plane) => match field::run(plane, here) {
            Some(run) => (PathSource::Plane, Next::Go(run)),
            None => local::follow(nav, Some(plane), here),
        },
        FieldAnswer::Pending => straggler::keep_route(nav, here, shared)
            .or_else(|| Some((PathSource::FieldPending, field::wait_for(here, shared)?)))
            .unwrap_or_else(|| approach(PathSource::FieldPending)),
        _ if here.is_on_plane() => local::follow(nav, None, here),
        FieldAnswer::NoWay => {
            field::try_own_size(nav, here);
            straggler::go_round(nav, here, shared).unwrap_or_else(|| approach(PathSource::NoPath))
        }
        FieldAnswer::Unknown => straggler::straggle(nav, here, shared),
    })
}

fn carry_out(
    (guide, next): Proposal<'_>,
    nav: &mut NavState,
    here: &Situation<'_>,
    shared: &mut Shared<'_>,
) -> Command {
    let command = match next {
        Next::Go(command) => command,
        Next::Walk(step, aside) => walk_among_others(&step, aside, nav, here, shared),
        Next::Work(step) => work(nav, &step, here, shared),
        Next::Wait(adjustment) => here.view.rest().adjusted(adjustment),
    };
    // A hunter that has just joined a breach is no longer on the path that led it there.
    if matches!(command.reason.source(), Some(PathSource::Breach(_))) {
        command
    } else {
        command.because(Rule::Follow(guide))
    }
}

/// If others are in the way it goes round them, helps them or waits.
fn walk_among_others(
    step: &Step,
    aside: Sidestep<'_>,
    nav: &mut NavState,
    here: &Situation<'_>,
    shared: &mut Shared<'_>,
) -> Command {
    let (view, command) = (&here.view, walk::take(&here.view, step));
    let sidestep = match aside {
        // In a tunnel it strikes as it moves up.
        _ if command.is_plain_walk() && here.options.breach_enabled && view.ground(step.to).edge => {
            let dig = shared.breaches.dig_from_the_queue(&here.helper());
            return dig.map_or(command, |dig| Command { task: dig.task, reason: dig.reason, ..command });
        }
        _ if command.moving => return command,
        Sidestep::Downhill(flow) => queue::sidestep(view, flow),
        Sidestep::Toward(point) => sidestep_toward(view, point),
        Sidestep::Never => None,
    };
    let help = || here.options.breach_enabled.then(|| shared.breaches.help(&here.helper(), step.to))?;
    sidestep.or_else(help).unwrap_or_else(|| {
        if let Sidestep::Downhill(flow) = aside {
            shared.effects.extend(nav.queue_state.find_gap(view, flow, shared.may_search, here.now));
        }
        command
    })
}

fn sidestep_toward(view: &HunterView<'_>, point: Vec3) -> Option<Command> {
    let pricer = Pricer { profile: &view.pricer.profile.strolling(), ..view.pricer };
    let step = greedy::steps(pricer, view.node, point, 0..=0).find(|step| view.is_vacant(step.to))?;
    Some(walk::make(view, &step).adjusted(Adjustment::Sidestep))
}

/// Makes the edits of a step, or joins a neighbour who is making some.
fn work(nav: &mut NavState, step: &Step, here: &Situation<'_>, shared: &mut Shared<'_>) -> Command {
    let view = &here.view;
    let Some(task) = task::next(view.pricer, step) else { return walk::take(view, step) };
    if task.cell().is_some_and(|cell| view.pricer.terrain.forbids(cell)) {
        shared.effects.push(Effect::Shun(step.to));
        return view.hold().adjusted(Adjustment::CannotDam);
    }
    let committed = here.work == Some((step.from, step.how)) || view.pricer.standing(view.node).is_none();
    let few = here.field.is_some_and(|field| (2..=PARTY_SIZE).contains(&field.hunter_count()));
    let in_a_party = few && here.options.surge_factor > 0.0 && !here.is_on_plane();
    let claim = BreachClaim { step, task, target: here.goal, committed, in_a_party };
    match if step.how == Move::Rise { BreachRole::Own } else { shared.breaches.claim(view, &claim, here.now) }
    {
        BreachRole::Own => {}
        BreachRole::Join(id) => nav.breach = Some(id),
        BreachRole::Wait => return view.rest().adjusted(Adjustment::AwaitsParty),
    }
    rally(nav, here, shared).unwrap_or_else(|| {
        nav.work = Some((step.from, step.how));
        let (command, stairs) =
            (task::begin(view, task), step.to.y < step.from.y && view.pricer.profile.solo_toll > 0);
        let shared_out = stairs.then(|| shared.breaches.dig_from_the_queue(&here.helper())).flatten();
        Command { task: shared_out.and_then(|dig| dig.task).or(command.task), ..command }
    })
}
