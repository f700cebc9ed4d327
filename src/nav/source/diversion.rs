//! A diversion out of a queue, which the surge has planned.

use crate::body::reason::PathSource;
use crate::contract::{Tick, Ticks};
use crate::crowd::surge::{Aim, Diversion};
use crate::field::flow::Flow;
use crate::nav::corridor::Corridor;
use crate::nav::path::{DiversionState, Path};
use crate::nav::{NavState, Shared, Situation};

/// A diversion is dropped when its prey has moved farther than this.
const MAX_PREY_MOVE_BLOCKS: f64 = 6.0;
/// A hunter drops its diversion after standing at one node for this long.
const TIMEOUT_TICKS: Ticks = 80;
/// The timeout is shorter on the path to a biting spot, because only one hunter at a time is sent to one.
const BITING_SPOT_TIMEOUT_TICKS: Ticks = 30;
/// There is no timeout while a breach is being worked on within this many nodes ahead.
const BREACH_AHEAD_NODES: usize = 8;

/// Turns a planned diversion into the hunter's own path.
pub fn path(Diversion { aim, nodes, .. }: Diversion, flow: &Flow, now: Tick) -> Path {
    let (source, timeout) = match aim {
        Aim::ShorterQueue => (PathSource::ShorterQueue, TIMEOUT_TICKS),
        Aim::NewPath => (PathSource::NewPath, TIMEOUT_TICKS),
        Aim::BitingSpot => (PathSource::BitingSpot, BITING_SPOT_TIMEOUT_TICKS),
    };
    Path {
        diversion: Some(DiversionState { goal: flow.goal, advanced: now, timeout }),
        ..Path::new(source, nodes, flow.projection.profile.wading())
    }
}

/// Continues the hunter's diversion. Any other path of its own is dropped, because a volume field is better.
pub fn resume<'a>(nav: &mut NavState, here: &Situation<'a>, shared: &mut Shared<'a>) -> Option<Corridor<'a>> {
    let mut path = nav.path.take()?;
    let diversion = path.diversion.as_mut()?;
    if (diversion.goal - here.goal).length() > MAX_PREY_MOVE_BLOCKS {
        return None;
    }
    let next_nodes = &path.nodes[..path.nodes.len().min(BREACH_AHEAD_NODES)];
    if shared.breaches.iter().any(|breach| next_nodes.contains(&breach.step.to)) {
        diversion.advanced = here.now;
    }
    Some(Corridor::along_path(path))
}
