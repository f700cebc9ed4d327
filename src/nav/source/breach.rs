//! The path to a neighbour's breach.

use crate::body::reason::PathSource;
use crate::nav::corridor::{Corridor, Leeway, Nodes};
use crate::nav::{NavState, Shared, Situation};

/// Leads to the breach that the hunter has joined. The hunter leaves a breach that is finished or out of its range.
pub fn rally<'a>(nav: &mut NavState, here: &Situation<'a>, shared: &mut Shared<'a>) -> Option<Corridor<'a>> {
    let breach = shared.breaches.get(nav.breach.take()?)?;
    let step = breach.step_toward(&here.view)?;
    nav.breach = Some(breach.id);
    let corridor = Corridor::new(PathSource::Breach(breach.step.to), Nodes::Step(step));
    Some(Corridor { leeway: Leeway::Toward(breach.step.from.foot()), ..corridor })
}
