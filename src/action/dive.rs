//! Going under water on one breath. A field knows nothing of breath, so each hunter checks its way before it goes in.

use super::escape::WayOut;
use super::wade::{CLAMBERING, WADING, is_submerged};
use super::{dam, task};
use crate::body::command::Task;
use crate::config::Options;
use crate::contract::{Act, Body};
use crate::field::flow::Flow;
use crate::field::goal::node_at;
use crate::field::moves::{Move, Step};
use crate::field::stance::Pricer;
use crate::space::{Cell, CellBox};

/// As for a player: 300 ticks of air, then 2 damage every 20. Air comes back 4 times as fast.
const AIR: u32 = 300;
const GASP: u32 = 20;
const DROWNING: f32 = 2.0;
/// Ticks of air that a dive must leave to spare when it is begun, and when it is gone on with.
const SPARE: u32 = 60;
pub const RESERVE_AIR_TICKS: u32 = 30;
/// Ticks that placing a block takes, with the orders' delay.
const PLACING: u32 = 12;
/// Steps of a way under water that are followed to see whether it comes up again.
const LOOK_AHEAD: usize = 48;

/// The game's zombies cannot drown, so the engine keeps their breath.
#[derive(Clone, Copy, Debug, Default)]
pub struct Breath {
    held: u32,
}

impl Breath {
    pub fn pass(&mut self, body: &Body, ticks: u32, options: &Options) -> Option<Act> {
        if !body.eyes_in_water || !options.cannot_swim {
            self.held = self.held.saturating_sub(4 * ticks);
            return None;
        }
        self.held += ticks;
        (self.held >= AIR + GASP).then(|| {
            self.held = AIR;
            Act::Drown(DROWNING)
        })
    }

    /// In ticks.
    pub fn left(self) -> u32 {
        AIR.saturating_sub(self.held)
    }

    /// It has air enough to turn back after wading on.
    pub fn is_ample(self) -> bool {
        self.held < AIR / 2
    }
}

/// Ticks that a body in water needs to get to a node beside or below it.
pub fn ticks_to(body: &Body, node: Cell) -> u32 {
    let way = node.foot() - body.at;
    (way.flat().length() * f64::from(WADING)).max(way.y.abs() * f64::from(CLAMBERING)) as u32
}

/// The stretch of a way that lies under water.
pub struct Dive {
    /// Until the hunter breathes again, if need be by coming back up from its prey.
    pub ticks: u32,
    /// It comes up on the way to the goal.
    through: bool,
    /// It breaks a dry block, and so floods what is behind.
    floods: bool,
}

impl Dive {
    /// Along the field from a node that is under water.
    pub fn from(pricer: Pricer<'_>, flow: &Flow, mut node: Cell) -> Self {
        let mut dive = Self { ticks: 0, through: false, floods: false };
        for _ in 0..LOOK_AHEAD {
            let Some((step, _)) = flow.step(pricer, node, None) else { break };
            let arrived = CellBox::around(node_at(flow.goal), 1, 1).contains(node);
            if arrived && is_submerged(pricer, step.to) {
                break;
            }
            dive.add(pricer, &step);
            node = step.to;
            if !is_submerged(pricer, node) {
                return Self { through: true, ..dive };
            }
        }
        let back = WayOut::find(pricer, node, AIR.saturating_sub(dive.ticks));
        Self { ticks: dive.ticks + back.map_or(AIR, |way| way.ticks), ..dive }
    }

    fn add(&mut self, Pricer { terrain, profile }: Pricer<'_>, step: &Step) {
        let blocks = step.work.clear.iter().map(|&cell| terrain.block(cell));
        self.floods |= blocks.clone().any(|block| !block.is_water());
        self.ticks += blocks.filter_map(|block| profile.break_ticks(&block.traits)).sum::<f64>() as u32
            + u32::from(step.work.place.is_some()) * PLACING
            + u32::from(matches!(step.how, Move::Side { .. })) * WADING
            + step.from.y.abs_diff(step.to.y) * CLAMBERING;
    }
}

/// What to do about a step of a field that leads into water.
pub enum IntoWater {
    Go,
    /// The way is made dry instead.
    Fill(Task),
    /// It must first get out of the water that it stands in.
    Rise(Box<Step>),
    Wait(&'static str),
}

pub fn entry(pricer: Pricer<'_>, flow: &Flow, step: &Step, breath: Breath) -> IntoWater {
    let Pricer { terrain, profile } = pricer;
    if profile.swims || is_submerged(pricer, step.from) {
        return IntoWater::Go;
    }
    let wet = terrain.block(step.from).is_water();
    let get_dry = || {
        pricer
            .step(step.from, Move::Rise)
            .map(Box::new)
            .map_or(IntoWater::Wait("it has no dry place to work from"), IntoWater::Rise)
    };
    if wet && step.to.y < step.from.y && step.work.clear.iter().any(|&cell| !terrain.block(cell).is_water()) {
        return get_dry();
    }
    // A dam must begin on dry ground, so the step after one into the shallows counts too.
    let onward = || flow.step(pricer, step.to, None).map(|(next, _)| next.to);
    let first = match () {
        () if is_submerged(pricer, step.to) => Some(step.to),
        () if !wet && terrain.block(step.to).is_water() => {
            onward().filter(|&node| is_submerged(pricer, node))
        }
        () => None,
    };
    let Some(first) = first else { return IntoWater::Go };
    let mut dive = Dive::from(pricer, flow, first);
    dive.floods |= step.work.clear.iter().any(|&cell| !terrain.block(cell).is_water());
    let under =
        (0..(step.from.y - first.y).max(0)).filter(|&y| is_submerged(pricer, first.above(y))).count() as u32;
    let needed = dive.ticks + under * CLAMBERING + SPARE;
    let water = dam::water_in(pricer, step)
        .filter(|_| profile.breaks && profile.builds && dive.through && (dive.floods || needed > AIR));
    match water {
        Some(_) if wet => get_dry(),
        Some(cell) => IntoWater::Fill(dam::fill(terrain, cell)),
        // The work comes first, and is done with its head in the air.
        None if needed <= breath.left() || (dive.through && task::next(pricer, step).is_some()) => {
            IntoWater::Go
        }
        None if needed <= AIR => IntoWater::Wait("it is getting its breath back"),
        None => IntoWater::Wait("its way is under water for longer than it can hold its breath"),
    }
}
