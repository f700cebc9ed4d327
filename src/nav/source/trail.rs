//! The prey's footsteps as a path source.

use crate::body::command::Effect;
use crate::body::reason::{Adjustment, PathSource};
use crate::contract::Ticks;
use crate::field::goal::Destination;
use crate::field::search::Search;
use crate::nav::corridor::Corridor;
use crate::nav::path::Path;
use crate::nav::{NavState, Shared, Situation};

/// A search for a footstep looks at this many nodes.
const SEARCH_NODES: usize = 96;
/// After a search that finds no footstep, the hunter makes no other for this long.
const SEARCH_COOLDOWN_TICKS: Ticks = 60;

/// Leads to the newest footstep that the hunter can walk to, among those newer than any that it has stood on.
pub fn to_footstep<'a>(
    nav: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Option<Corridor<'a>> {
    let Destination::Prey(prey) = here.destination else { return None };
    let trail = here.trails.get(prey)?;
    let node = here.view.node;
    let straggler = &mut nav.straggler;
    if let Some((number, _)) = trail.near(node, straggler.footstep).find(|&(_, step)| step == node) {
        straggler.footstep = number;
    }
    let passed = straggler.footstep;
    let footsteps = || trail.near(node, passed).map(|(_, step)| step);
    if footsteps().next().is_none() || here.now < straggler.next_trail_search {
        return None;
    }
    if !*shared.may_search {
        shared.effects.push(Effect::Retry);
        return Some(Corridor::waiting(PathSource::Trail, Adjustment::AwaitsTrailSearch));
    }
    *shared.may_search = false;
    let newest = |reached: &Search| footsteps().find(|&step| reached.contains(step));
    let Some(path) = Path::search(PathSource::Trail, &here.view, SEARCH_NODES, |_, _| true, newest) else {
        straggler.next_trail_search = here.now + SEARCH_COOLDOWN_TICKS;
        return None;
    };
    Some(Corridor::along_path(Box::new(path)))
}
