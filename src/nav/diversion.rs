//! Following a diversion out of a queue. It is a path that a crowd may push the hunter off.

use arrayvec::ArrayVec;

use super::greedy::{self, GENTLE};
use super::navigator::{NavState, Next, PathSource, Proposal, Shared, Sidestep, Situation};
use crate::action::walk;
use crate::contract::Ticks;
use crate::space::Cell;

/// Blocks that the prey may move, and that the hunter may stray, before the diversion is dropped.
const OUTDATED: f64 = 6.0;
const ASTRAY: f64 = 3.5;
/// Ticks that it stands at one node for those in its way before it drops the diversion.
const PATIENCE: Ticks = 80;
/// The same on the way to a place to bite from, since only one goes at a time.
const HASTE: Ticks = 30;
/// It waits for longer within this many steps of work that is under way.
const FILE: usize = 8;

pub fn follow(nav: &mut NavState, here: &Situation<'_>, shared: &Shared<'_>) -> Option<Proposal<'static>> {
    let (view, node) = (&here.view, here.view.node);
    let (goal, since) = nav.path.as_ref()?.diversion?;
    let mut path = nav.path.take().filter(|_| (goal - here.goal).length() <= OUTDATED)?;
    let distance = |other: &Cell| (other.foot() - node.foot()).length();
    // It goes on from the nearest node, but passes over none that has yet to be made.
    let made = 1 + path.nodes[1..].iter().take_while(|&&next| view.pricer.standing(next).is_some()).count();
    let nearest =
        (0..made).rev().min_by(|&a, &b| distance(&path.nodes[a]).total_cmp(&distance(&path.nodes[b])))?;
    path.nodes.drain(..nearest);
    let (guide, first, made) = (path.guide, path.nodes[0], made - nearest);
    let at_works =
        shared.breaches.iter().any(|breach| path.nodes.iter().take(FILE).any(|&node| node == breach.step.to));
    if at_works || nearest > 0 {
        path.diversion = Some((goal, here.now));
    }
    let hopeful = at_works
        || nearest > 0
        || here.now.since(since) < if guide == PathSource::BitingSpot { HASTE } else { PATIENCE };
    (path.nodes.len() > 1 && distance(&first) <= ASTRAY && hopeful).then_some(())?;

    let level =
        path.nodes[1..made].iter().copied().take_while(|&next| next.y == node.y && view.is_open(next));
    let open: ArrayVec<Cell, 6> = level.take(6).collect();
    let ahead = open.get(2).or(open.last()).map(|ahead| ahead.foot());
    nav.path = Some(path);
    let next = match walk::run_along(view, &open, |_| true).filter(|run| run.moving) {
        Some(run) => Next::Go(run),
        None if first != node => {
            let step = || {
                Some(Next::Walk(
                    view.pricer.step_between(node, first).filter(|step| step.work.is_free())?,
                    Sidestep::Never,
                ))
            };
            let next = greedy::toward(here, ahead.unwrap_or(first.foot()), GENTLE).or_else(step);
            nav.path.take_if(|_| next.is_none());
            next?
        }
        None => match (nav.follow_path(here)?.1, ahead) {
            (Next::Walk(step, _), Some(ahead)) => Next::Walk(step, Sidestep::Toward(ahead)),
            (next, _) => next,
        },
    };
    Some((guide, next))
}
