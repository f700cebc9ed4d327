//! What must happen before a hunter can take its next step: an edit, a dam, or a pause for breath.

use super::corridor::Proposal;
use super::situation::{Shared, Situation};
use super::source::field;
use super::state::NavState;
use super::travel;
use crate::action::breach::{BreachClaim, BreachRole, Helper};
use crate::action::dive::{self, IntoWater};
use crate::action::maneuver::{Maneuver, Plan};
use crate::action::{dig, task};
use crate::body::command::{Effect, Task};
use crate::body::reason::{Adjustment, Rule};
use crate::crowd::surge::PARTY_SIZE;
use crate::field::flow::Flow;
use crate::field::moves::{Move, Step};
use crate::field::{Cost, Field};

/// An edit that costs this much more than an outdated field expected waits for the next field.
const MAX_UNEXPECTED_COST: Cost = Cost(50);

/// Returns what the hunter does instead of `step`, or `None` if it can simply take the step. `flow` is the field that
/// gave the step, if one did. Only a field's paths lead under water.
pub fn prepare<'a>(
    step: &Step,
    flow: Option<&Flow>,
    rule: Rule,
    nav: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Option<Proposal<'a>> {
    let instead = |maneuver, adjustment| Some(Plan::new(maneuver, rule).adjusted(adjustment).into());
    let breaks_in = here.assignment.may_break_in && !step.work.clear.is_empty();
    if here.assignment.forbids(step.to) && !breaks_in {
        return instead(Maneuver::Rest, Adjustment::Gathers);
    }
    if let Some(flow) = flow {
        match dive::check(&here.view, flow, step, here.breath) {
            IntoWater::Go => {}
            IntoWater::Wait(why) => {
                if why == Adjustment::DiveTooLong {
                    // A baby is under water where an adult wades, so the field for an adult may be of no use to it.
                    field::try_own_size(nav, here);
                }
                return instead(Maneuver::Rest, why);
            }
            IntoWater::DigThrough(breach) => return edit(&breach, rule, nav, here, shared),
            IntoWater::Fill(task) => return instead(Maneuver::Work(task), Adjustment::Dams),
            IntoWater::Rise(rise) => {
                let work = edit(&rise, rule, nav, here, shared);
                return Some(work.unwrap_or_else(|| Plan::new(Maneuver::Step(*rise), rule).into()));
            }
        }
    }
    if step.work.is_free() {
        return None;
    }
    if let Some(flow) = flow
        && should_await_next_field(step, flow, here, shared)
    {
        if here.field.is_some_and(Field::is_outdated) {
            shared.effects.push(Effect::RefreshField);
        }
        return instead(Maneuver::Rest, Adjustment::FieldOutdated);
    }
    edit(step, rule, nav, here, shared)
}

/// Returns whether blocks have changed since the field was solved, so that the next one may spare the hunter this edit.
fn should_await_next_field(step: &Step, flow: &Flow, here: &Situation<'_>, shared: &Shared<'_>) -> bool {
    if has_begun(step, here) {
        return false;
    }
    let is_unexpected = here.is_flow_outdated()
        && step.work.cost + flow.cost(step.to) > flow.cost(step.from) + MAX_UNEXPECTED_COST
        && flow.projection.profile.height >= here.view.pricer.profile.height;
    is_unexpected || shared.breaches.is_news(step.from, flow.as_of, here.options)
}

fn has_begun(step: &Step, here: &Situation<'_>) -> bool {
    here.previous.work == Some((step.from, step.how))
}

/// Makes the step's next edit, or leaves the work to a neighbour. Returns `None` if the step needs no edit.
fn edit<'a>(
    step: &Step,
    rule: Rule,
    nav: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Option<Proposal<'a>> {
    let view = &here.view;
    let task = task::next(view.pricer, step)?;
    if task.cell().is_some_and(|cell| view.pricer.terrain.forbids(cell)) {
        shared.effects.push(Effect::Shun(step.to));
        return Some(Plan::new(Maneuver::Hold, rule).adjusted(Adjustment::CannotDam).into());
    }
    match claim(step, task, here, shared) {
        BreachRole::Own => {}
        BreachRole::Wait => {
            return Some(Plan::new(Maneuver::Rest, rule).adjusted(Adjustment::AwaitsParty).into());
        }
        BreachRole::Join(id) => {
            nav.breach = Some(id);
            if let Some(rally) = travel::to_breach(nav, here, shared) {
                return Some(rally);
            }
        }
    }
    nav.work = Some((step.from, step.how));
    // Hunters that dig a stair down together each take a block of their own.
    let is_shared_stair = step.to.y < step.from.y && view.pricer.profile.solo_toll > 0;
    let helper = Helper { view, digs: here.digs, previous: here.previous.command };
    let own_block = if is_shared_stair { shared.breaches.dig_from_the_queue(&helper) } else { None };
    let task = own_block.map_or(task, |block| dig::task(view, block));
    Some(Plan::new(Maneuver::Work(task), rule).into())
}

/// Asks the breach coordinator who makes the edit.
fn claim(step: &Step, task: Task, here: &Situation<'_>, shared: &mut Shared<'_>) -> BreachRole {
    if step.how == Move::Rise {
        // A pillar serves only its builder.
        return BreachRole::Own;
    }
    let view = &here.view;
    let committed = has_begun(step, here) || view.pricer.standing(view.node).is_none();
    let are_few = here.field.is_some_and(|field| (2..=PARTY_SIZE).contains(&field.hunter_count()));
    let in_a_party =
        are_few && here.options.surge_factor > 0.0 && !here.is_on_plane() && here.assignment.side.is_none();
    let claim =
        BreachClaim { step, task, target: here.goal, side: here.assignment.side, committed, in_a_party };
    shared.breaches.claim(view, &claim, here.now)
}
