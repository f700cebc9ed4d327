//! Getting out of water, lava and thorns.

use super::maneuver::{Maneuver, Plan};
use super::wade::{self, CLAMBER_TICKS_PER_BLOCK, WADE_TICKS_PER_BLOCK};
use super::walk::IN_LINE_BLOCKS;
use super::{stand, task};
use crate::body::command::{Command, Gait, Task};
use crate::body::reason::Rule;
use crate::body::view::HunterView;
use crate::contract::{Body, Steer};
use crate::field::goal::node_at;
use crate::field::graph::SIDES;
use crate::field::moves::Move;
use crate::field::search::{Reached, Search};
use crate::field::stance::Pricer;
use crate::space::{Cell, Vec3};
use crate::terrain::Block;

const MAX_SEARCH_CELLS: usize = 2000;
/// Each block that is crossed off the bed costs this much extra, so that a body walks to the bank before it claws up.
const OFF_BED_PENALTY_TICKS: u32 = 5;
/// A path through the prey's node costs this much extra, which is a little more than a detour round the node.
const PAST_PREY_PENALTY_TICKS: u32 = 2 * WADE_TICKS_PER_BLOCK + 1;
/// A body lets itself sink at most this far in order to build from the bed.
const MAX_SINK_BLOCKS: i32 = 6;
/// A body can be pushed by another that stands in a node whose middle is this near.
const PUSH_RANGE_BLOCKS: f64 = 1.2;
const STOP_WITHIN_BLOCKS: f64 = 0.15;

fn engulfs(block: &Block) -> bool {
    !block.core && (block.is_water() || block.burns_or_stings())
}

/// Returns whether the body is in lava or something that hurts, or is out of its depth and unable to swim.
pub fn is_in_peril(pricer: Pricer<'_>, body: &Body) -> bool {
    let feet = body.at.cell();
    let block = pricer.terrain.block(feet);
    if !block.core && block.burns_or_stings() {
        return true;
    }
    if pricer.profile.swims {
        return false;
    }
    let is_sinking =
        body.in_water && !body.on_ground && block.is_water() && engulfs(pricer.terrain.block(feet.below(1)));
    body.eyes_in_water || is_sinking
}

/// The quickest path out of water or harm.
#[derive(Clone, Copy, Debug)]
pub struct WayOut {
    /// The nearest node at which the body can stand and breathe.
    pub bank: Cell,
    /// The cell that the body heads for first.
    pub next: Cell,
    pub ticks: u32,
}

impl WayOut {
    /// Searches from a cell in water or lava for a path that takes about `max_ticks` or less. The path goes
    /// round the node of the `prey` if that is not much longer.
    pub fn find(pricer: Pricer<'_>, from: Cell, prey: Option<Cell>, max_ticks: u32) -> Option<Self> {
        let terrain = pricer.terrain;
        let can_enter = |cell: Cell| {
            engulfs(terrain.block(cell))
                && (1..pricer.profile.stature()).all(|y| !terrain.block(cell.above(y)).core)
        };
        let mut search = Search::from(from);
        while let Some(Reached { node: cell, cost, .. }) = search.visit() {
            if cost > max_ticks || search.nodes().len() >= MAX_SEARCH_CELLS {
                break;
            }
            if let Some(bank) = bank_beside(pricer, cell) {
                let next = search.path_back(cell).take_while(|&cell| cell != from).last().unwrap_or(bank);
                return Some(Self { bank, next, ticks: cost + WADE_TICKS_PER_BLOCK });
            }
            let penalty = if terrain.block(cell.below(1)).core { 0 } else { OFF_BED_PENALTY_TICKS };
            let sideways = SIDES.map(|(dx, dz)| (cell.offset(dx, 0, dz), WADE_TICKS_PER_BLOCK + penalty));
            let vertical = [cell.above(1), cell.below(1)].map(|next| (next, CLAMBER_TICKS_PER_BLOCK));
            for (next, ticks) in sideways.into_iter().chain(vertical) {
                if can_enter(next) {
                    let delay = if prey == Some(next) { PAST_PREY_PENALTY_TICKS } else { 0 };
                    search.offer(next, Some(cell), cost + ticks + delay, 0);
                }
            }
        }
        None
    }
}

/// Returns a node beside the cell, level with it or one block higher, at which a body can stand and breathe.
fn bank_beside(pricer: Pricer<'_>, cell: Cell) -> Option<Cell> {
    let has_headroom = !pricer.terrain.block(cell.above(pricer.profile.stature())).core;
    let is_safe = |node: Cell| !wade::is_submerged(pricer, node) && pricer.standing(node).is_some();
    let mut banks = SIDES.into_iter().flat_map(|(dx, dz)| [cell.offset(dx, 0, dz), cell.offset(dx, 1, dz)]);
    banks.find(|&node| (has_headroom || node.y == cell.y) && is_safe(node))
}

/// Sends a body that has no path out back to where it last stood, and up for air.
pub fn plan_floundering(body: &Body, anchor: Option<Cell>) -> Plan {
    let feet = body.at.cell();
    let back = anchor.unwrap_or(feet);
    let lowest = if body.in_water { feet.y + 1 } else { feet.y };
    let to = Cell { y: back.y.max(lowest), ..back }.foot();
    Plan::new(Maneuver::Struggle { to, climbs: true }, Rule::Flounder)
}

/// Makes a body pillar up out of water, if the bed is near and it may build there.
pub fn plan_building_out(view: &HunterView<'_>) -> Option<Plan> {
    let HunterView { pricer, body, .. } = *view;
    let bed = (0..=MAX_SINK_BLOCKS)
        .map(|depth| node_at(body.at).below(depth))
        .take_while(|&cell| pricer.terrain.block(cell).is_water())
        .last()?;
    let can_stand_on_bed = pricer.standing(bed).is_some();
    if !can_stand_on_bed {
        return None;
    }
    let step = pricer.step(bed, Move::Rise)?;
    let task = if body.on_ground { task::next(pricer, &step) } else { None };
    Some(Plan::new(Maneuver::BuildOut { bed, task }, Rule::BuildOut))
}

pub(super) fn struggle(view: &HunterView<'_>, to: Vec3, climbs: bool) -> Command {
    // Prey does not give way, and its push would hold a wader under until the wader drowns.
    let squeezes = view.body.in_water && view.prey.is_some_and(|prey| is_pushed_from(prey, view.body));
    let steer = steer_to(view, if squeezes { clear_of_corners(view, to) } else { to });
    let command = if view.body.in_water {
        Command { every_tick: true, ..wade::toward(view.body, steer, climbs) }
    } else {
        Command { steer: Some(steer), jump_below: Some(to.y), ..Command::default() }
    };
    Command { gait: Gait::Walk, moving: true, forceful: true, squeezes, ..command }
}

/// Returns whether somebody who stands at the node may be pushing the body.
fn is_pushed_from(node: Cell, body: &Body) -> bool {
    let offset = node.foot() - body.at;
    offset.flat().length() < PUSH_RANGE_BLOCKS && offset.y.abs() < body.height
}

/// Returns the point to steer for on the way to a neighbouring cell. A body that has been pushed off the middle line
/// goes back to the middle of its own cell first, or else the push could wedge it against a corner.
fn clear_of_corners(view: &HunterView<'_>, to: Vec3) -> Vec3 {
    let offset = to - view.body.at;
    let off_line = offset.x.abs().min(offset.z.abs());
    if off_line > IN_LINE_BLOCKS { Vec3 { y: to.y, ..view.node.foot() } } else { to }
}

pub(super) fn build_out(view: &HunterView<'_>, bed: Cell, task: Option<Task>) -> Command {
    let steer = Some(steer_to(view, bed.foot()));
    Command { steer, task, every_tick: true, forceful: true, ..stand::unsteered() }
}

fn steer_to(view: &HunterView<'_>, to: Vec3) -> Steer {
    Steer { to, speed: view.options.nav_speed, stop_within: STOP_WITHIN_BLOCKS }
}
