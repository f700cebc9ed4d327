//! Getting out of water, lava and thorns.

use super::task;
use super::wade::{self, CLAMBER_TICKS_PER_BLOCK, WADE_TICKS_PER_BLOCK};
use crate::body::command::{Command, Gait};
use crate::body::reason::{PathSource, Rule};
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
/// A body lets itself sink at most this far in order to build from the bed.
const MAX_SINK_BLOCKS: i32 = 6;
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
    bank: Cell,
    /// The cell that the body heads for first.
    next: Cell,
    pub ticks: u32,
}

impl WayOut {
    /// Searches from a cell in water or lava for a path that takes about `max_ticks` or less.
    pub fn find(pricer: Pricer<'_>, from: Cell, max_ticks: u32) -> Option<Self> {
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
                    search.offer(next, Some(cell), cost + ticks, 0);
                }
            }
        }
        None
    }

    /// Walks along the bottom to the bank, and claws up it.
    pub fn follow(self, pricer: Pricer<'_>, body: &Body, speed: f64) -> Command {
        let feet = body.at.cell();
        let next = self.next;
        let solid = |cell| pricer.terrain.block(cell).core;
        let walks = next.y < feet.y || (next.y == feet.y && solid(feet.below(1)) && !solid(next));
        let floor = pricer.standing(next).map_or(next.foot(), |stance| pricer.point(next, stance));
        make_for(body, if body.in_water { floor } else { self.bank.foot() }, !walks, speed)
    }
}

/// Returns a node beside the cell, level with it or one block higher, at which a body can stand and breathe.
fn bank_beside(pricer: Pricer<'_>, cell: Cell) -> Option<Cell> {
    let has_headroom = !pricer.terrain.block(cell.above(pricer.profile.stature())).core;
    let is_safe = |node: Cell| !wade::is_submerged(pricer, node) && pricer.standing(node).is_some();
    let mut banks = SIDES.into_iter().flat_map(|(dx, dz)| [cell.offset(dx, 0, dz), cell.offset(dx, 1, dz)]);
    banks.find(|&node| (has_headroom || node.y == cell.y) && is_safe(node))
}

/// Steers a body that has no path out back to where it last stood, and up for air.
pub fn flounder(body: &Body, anchor: Option<Cell>, speed: f64) -> Command {
    let feet = body.at.cell();
    let back = anchor.unwrap_or(feet);
    let lowest = if body.in_water { feet.y + 1 } else { feet.y };
    make_for(body, Cell { y: back.y.max(lowest), ..back }.foot(), true, speed).because(Rule::Flounder)
}

fn make_for(body: &Body, to: Vec3, climbs: bool, speed: f64) -> Command {
    let steer = Steer { to, speed, stop_within: STOP_WITHIN_BLOCKS };
    let command = if body.in_water {
        Command { every_tick: true, ..wade::toward(body, steer, climbs) }
    } else {
        Command { steer: Some(steer), jump_below: Some(to.y), ..Command::default() }
    };
    Command { gait: Gait::Walk, moving: true, ..command }
        .forcefully()
        .because(Rule::Follow(PathSource::Shore))
}

/// Pillars up out of water, for a body that has no bank within its breath.
pub fn build_up(pricer: Pricer<'_>, body: &Body, speed: f64) -> Option<Command> {
    let terrain = pricer.terrain;
    let bed = (0..=MAX_SINK_BLOCKS)
        .map(|depth| node_at(body.at).below(depth))
        .take_while(|&cell| terrain.block(cell).is_water())
        .last()?;
    let can_stand_on_bed = pricer.standing(bed).is_some();
    if !can_stand_on_bed {
        return None;
    }
    let step = pricer.step(bed, Move::Rise)?;
    let task = if body.on_ground { task::next(pricer, &step) } else { None };
    let steer = Some(Steer { to: bed.foot(), speed, stop_within: STOP_WITHIN_BLOCKS });
    Some(Command { steer, task, every_tick: true, ..Command::wait() }.forcefully().because(Rule::BuildOut))
}
