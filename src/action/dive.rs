//! Going under water on one breath. A field knows nothing of breath, so each hunter checks its path before it goes in.

use super::breach::HELPER_REACH_BLOCKS;
use super::escape::WayOut;
use super::wade::{CLAMBER_TICKS_PER_BLOCK, WADE_TICKS_PER_BLOCK, is_submerged};
use super::{dam, task};
use crate::body::command::Task;
use crate::body::reason::Adjustment;
use crate::body::view::HunterView;
use crate::config::Options;
use crate::contract::{Act, Body};
use crate::field::Cost;
use crate::field::flow::Flow;
use crate::field::goal::node_at;
use crate::field::moves::{Move, Step};
use crate::field::profile::ADULT;
use crate::field::stance::Pricer;
use crate::space::{Cell, CellBox};
use crate::terrain::Terrain;

/// A zombie breathes like a player. It has this much air, and then drowns.
const AIR_TICKS: u32 = 300;
const DROWNING_INTERVAL_TICKS: u32 = 20;
const DROWNING_DAMAGE: f32 = 2.0;
/// Air comes back this many times as fast as it is used.
const AIR_RECOVERY_FACTOR: u32 = 4;
/// A hunter begins a dive only if it will have this much air left over.
const ENTRY_SPARE_AIR_TICKS: u32 = 60;
/// A hunter continues a dive only if it will have this much air left over.
const RESERVE_AIR_TICKS: u32 = 30;
/// A body that has gone under within this distance of the middle of its next column is still on its path.
const ON_PATH_BLOCKS: f64 = 1.2;
/// Placing a block takes this long, including the delay of the order.
const PLACING_TICKS: u32 = 12;
/// A path under water is followed for this many steps to see whether it comes up again.
const LOOK_AHEAD_STEPS: usize = 48;

/// The game's zombies cannot drown, so the engine keeps their breath.
#[derive(Clone, Copy, Debug, Default)]
pub struct Breath {
    held_ticks: u32,
}

impl Breath {
    pub fn pass(&mut self, body: &Body, ticks: u32, options: &Options) -> Option<Act> {
        if !body.eyes_in_water || !options.cannot_swim {
            self.held_ticks = self.held_ticks.saturating_sub(AIR_RECOVERY_FACTOR * ticks);
            return None;
        }
        self.held_ticks += ticks;
        if self.held_ticks < AIR_TICKS + DROWNING_INTERVAL_TICKS {
            return None;
        }
        self.held_ticks = AIR_TICKS;
        Some(Act::Drown(DROWNING_DAMAGE))
    }

    /// Returns the ticks of air that are left.
    pub fn left(self) -> u32 {
        AIR_TICKS.saturating_sub(self.held_ticks)
    }

    /// Returns whether there is enough air to wade on and then turn back.
    fn is_ample(self) -> bool {
        self.held_ticks < AIR_TICKS / 2
    }
}

/// Returns whether a hunter on the plane may go on through water. The plane cannot tell how far the water goes.
pub fn may_wade_on_plane(pricer: Pricer<'_>, flow: &Flow, body: &Body, breath: Breath) -> bool {
    flow.cost(node_at(body.at)) != Cost::CLOSED
        && breath.is_ample()
        && pricer.profile.deep_water > ADULT
        && !pricer.is_deep_water(body.at.cell())
}

/// Returns the node from which a body that has just gone under follows its field, or `None` if it fell in by accident.
/// `next` is the node that it was entering.
pub fn first_node(pricer: Pricer<'_>, flow: &Flow, body: &Body, next: Option<Cell>) -> Option<Cell> {
    let own = node_at(body.at);
    if body.on_ground && flow.cost(own) != Cost::CLOSED {
        return Some(own);
    }
    let afloat = body.at.cell();
    if pricer.profile.treads && pricer.standing(afloat).is_some() && flow.cost(afloat) != Cost::CLOSED {
        return Some(afloat);
    }
    // A body that has been shoved off a bridge is beside its next node too, but that node is dry.
    next.filter(|&next| {
        pricer.terrain.block(next).is_water() && next.foot().flat_distance(body.at) < ON_PATH_BLOCKS
    })
}

/// Returns whether a diver's air lasts until it has reached `node` and has come up again on the path from there.
pub fn has_air_for(pricer: Pricer<'_>, flow: &Flow, body: &Body, node: Cell, breath: Breath) -> bool {
    let onward = if is_submerged(pricer, node) { Dive::from(pricer, flow, node).ticks } else { 0 };
    ticks_to(body, node) + onward + RESERVE_AIR_TICKS <= breath.left()
}

/// Returns the ticks that a body in water needs to get to a node beside or below it.
fn ticks_to(body: &Body, node: Cell) -> u32 {
    let offset = node.foot() - body.at;
    let wading = offset.flat().length() * f64::from(WADE_TICKS_PER_BLOCK);
    let clambering = offset.y.abs() * f64::from(CLAMBER_TICKS_PER_BLOCK);
    wading.max(clambering) as u32
}

/// The stretch of a path that lies under water.
struct Dive {
    /// The time until the hunter breathes again, if need be by coming back up from its prey.
    ticks: u32,
    /// The path comes up for air before it reaches the goal.
    surfaces: bool,
    /// The path breaks a dry block, and so floods what is behind it.
    floods: bool,
}

impl Dive {
    /// Follows the field from a node that is under water.
    fn from(pricer: Pricer<'_>, flow: &Flow, mut node: Cell) -> Self {
        let mut dive = Self { ticks: 0, surfaces: false, floods: false };
        for _ in 0..LOOK_AHEAD_STEPS {
            let Some((step, _)) = flow.step(pricer, node, None) else { break };
            let arrived = CellBox::around(node_at(flow.goal), 1, 1).contains(node);
            if arrived && is_submerged(pricer, step.to) {
                break;
            }
            dive.add(pricer, &step);
            node = step.to;
            if !is_submerged(pricer, node) {
                return Self { surfaces: true, ..dive };
            }
        }
        let back = WayOut::find(pricer, node, None, AIR_TICKS.saturating_sub(dive.ticks));
        Self { ticks: dive.ticks + back.map_or(AIR_TICKS, |way_out| way_out.ticks), ..dive }
    }

    fn add(&mut self, Pricer { terrain, profile }: Pricer<'_>, step: &Step) {
        self.floods |= breaks_dry_block(terrain, step);
        let blocks = step.work.clear.iter().map(|&cell| terrain.block(cell));
        self.ticks += blocks.filter_map(|block| profile.break_ticks(&block.traits)).sum::<f64>() as u32;
        if step.work.place.is_some() {
            self.ticks += PLACING_TICKS;
        }
        if matches!(step.how, Move::Side { .. }) {
            self.ticks += WADE_TICKS_PER_BLOCK;
        }
        self.ticks += step.from.y.abs_diff(step.to.y) * CLAMBER_TICKS_PER_BLOCK;
    }
}

fn breaks_dry_block(terrain: &Terrain, step: &Step) -> bool {
    step.work.clear.iter().any(|&cell| !terrain.block(cell).is_water())
}

/// What a hunter does about a step of a field that leads into water.
pub enum IntoWater {
    Go,
    /// The hunter makes the path dry instead of diving.
    Fill(Task),
    /// The hunter must first get out of the water that it stands in.
    Rise(Box<Step>),
    /// The hunter keeps its head in the air, and digs for this later step through the running water before it.
    DigThrough(Box<Step>),
    Wait(Adjustment),
}

/// Decides whether a hunter with its head in the air may take a step that could lead under water.
pub fn check(view: &HunterView<'_>, flow: &Flow, step: &Step, breath: Breath) -> IntoWater {
    let pricer = view.pricer;
    let Pricer { terrain, profile } = pricer;
    // Most steps end on plain ground, which is known without reading a block.
    let stays_dry = step.work.is_free() && view.is_plain(step.to);
    if stays_dry || profile.swims || is_submerged(pricer, step.from) {
        return IntoWater::Go;
    }
    let stands_in_water = terrain.block(step.from).is_water();
    if stands_in_water && step.to.y < step.from.y && breaks_dry_block(terrain, step) {
        return get_dry(pricer, step.from);
    }
    let Some(first) = first_submerged_node(pricer, flow, step) else { return IntoWater::Go };
    let last_in_air = if first == step.to { step.from } else { step.to };
    if let Some(breach) = breach_behind_waterfall(pricer, flow, last_in_air, first) {
        let is_at_water = first == step.to && step.work.is_free();
        return if is_at_water { IntoWater::DigThrough(Box::new(breach)) } else { IntoWater::Go };
    }
    let dive = Dive::from(pricer, flow, first);
    let floods = dive.floods || breaks_dry_block(terrain, step);
    let drop = (step.from.y - first.y).max(0);
    let blocks_to_sink = (0..drop).filter(|&y| is_submerged(pricer, first.above(y))).count() as u32;
    let air_needed = dive.ticks + blocks_to_sink * CLAMBER_TICKS_PER_BLOCK + ENTRY_SPARE_AIR_TICKS;

    let should_dam = profile.breaks && profile.builds && dive.surfaces && (floods || air_needed > AIR_TICKS);
    if should_dam && let Some(water) = dam::water_in(pricer, step) {
        if stands_in_water {
            return get_dry(pricer, step.from);
        }
        if view.crowd.at(step.to).present > 0 {
            return IntoWater::Wait(Adjustment::NeighbourInWater);
        }
        return IntoWater::Fill(dam::fill(terrain, water));
    }
    // The step's edits come first, and the hunter makes them with its head in the air.
    let edits_first = || dive.surfaces && task::next(pricer, step).is_some();
    if air_needed <= breath.left() || edits_first() {
        IntoWater::Go
    } else if air_needed <= AIR_TICKS {
        IntoWater::Wait(Adjustment::CatchesBreath)
    } else {
        IntoWater::Wait(Adjustment::DiveTooLong)
    }
}

/// Returns the step that digs out of running water, if a hunter at the node `digger` can reach its blocks. The path
/// enters that water at `first`. A dam would only turn such water aside, onto its builders.
fn breach_behind_waterfall(pricer: Pricer<'_>, flow: &Flow, digger: Cell, first: Cell) -> Option<Step> {
    let is_in_reach =
        |node: Cell| (node.middle() - digger.foot().raised(1.0)).length() <= HELPER_REACH_BLOCKS;
    let is_under_running_water =
        |node: Cell| pricer.terrain.block(node.above(pricer.profile.stature() - 1)).traits.flows;
    let mut node = first;
    while is_under_running_water(node) && is_in_reach(node) {
        let (step, _) = flow.step(pricer, node, None)?;
        if !step.work.is_free() {
            let only_digs = step.work.place.is_none();
            let can_reach = step.work.clear.iter().all(|&block| is_in_reach(block));
            return (only_digs && can_reach).then_some(step);
        }
        node = step.to;
    }
    None
}

fn get_dry(pricer: Pricer<'_>, node: Cell) -> IntoWater {
    match pricer.step(node, Move::Rise) {
        Some(step) => IntoWater::Rise(Box::new(step)),
        None => IntoWater::Wait(Adjustment::NoDryFooting),
    }
}

/// Returns the node at which the step puts the hunter's head under water. A dam must begin on dry ground, so after a
/// step from dry ground into the shallows, the following step counts too.
fn first_submerged_node(pricer: Pricer<'_>, flow: &Flow, step: &Step) -> Option<Cell> {
    if is_submerged(pricer, step.to) {
        return Some(step.to);
    }
    let enters_shallows =
        !pricer.terrain.block(step.from).is_water() && pricer.terrain.block(step.to).is_water();
    if !enters_shallows {
        return None;
    }
    let (following, _) = flow.step(pricer, step.to, None)?;
    is_submerged(pricer, following.to).then_some(following.to)
}
