//! Getting out of water, lava and thorns.

use super::task;
use super::wade::{self, CLAMBERING, WADING};
use crate::body::command::{Command, Gait, Purpose};
use crate::contract::{Body, Steer};
use crate::field::goal::node_at;
use crate::field::graph::SIDES;
use crate::field::moves::Move;
use crate::field::search::{Reached, Search};
use crate::field::stance::Pricer;
use crate::space::{Cell, Vec3};
use crate::terrain::Block;

const MOST_CELLS: usize = 2000;
/// Ticks more for a block off the bed, so that a body walks to the bank before it claws up.
const TREADING: u32 = 5;
/// Blocks that a body lets itself sink in order to build from the bed.
const DEEPEST: i32 = 6;
const STOP_WITHIN: f64 = 0.15;

fn engulfs(block: &Block) -> bool {
    !block.core && (block.is_water() || block.burns_or_stings())
}

/// Whether the body is in lava or something that hurts, or out of its depth and unable to swim.
pub fn is_in_peril(pricer: Pricer<'_>, body: &Body) -> bool {
    let feet = body.at.cell();
    let block = pricer.terrain.block(feet);
    let sinking = || block.is_water() && engulfs(pricer.terrain.block(feet.below(1))) && !body.on_ground;
    (!block.core && block.burns_or_stings())
        || (!pricer.profile.swims && (body.eyes_in_water || (body.in_water && sinking())))
}

#[derive(Clone, Copy, Debug)]
pub struct WayOut {
    /// The nearest node at which the body can stand and breathe.
    bank: Cell,
    /// The cell that it makes for first.
    next: Cell,
    pub ticks: u32,
}

impl WayOut {
    /// From a cell in water or lava, in about `most` ticks or fewer.
    pub fn find(pricer: Pricer<'_>, from: Cell, most: u32) -> Option<Self> {
        let (terrain, stature) = (pricer.terrain, pricer.profile.stature());
        let safe = |node: Cell| !wade::is_submerged(pricer, node) && pricer.standing(node).is_some();
        let roomy = |cell: Cell| (1..stature).all(|y| !terrain.block(cell.above(y)).core);
        let mut search = Search::from(from);
        while let Some(Reached { node: cell, cost, .. }) = search.visit()
            && cost <= most
            && search.nodes().len() < MOST_CELLS
        {
            let beside = SIDES.map(|(dx, dz)| cell.offset(dx, 0, dz));
            let headroom = !terrain.block(cell.above(stature)).core;
            let mut banks = beside.into_iter().flat_map(|node| [node, node.above(1)]);
            if let Some(bank) = banks.find(|&node| (headroom || node.y == cell.y) && safe(node)) {
                let next = search.path_back(cell).take_while(|&cell| cell != from).last().unwrap_or(bank);
                return Some(Self { bank, next, ticks: cost + WADING });
            }
            let aside = WADING + u32::from(!terrain.block(cell.below(1)).core) * TREADING;
            let upright = [cell.above(1), cell.below(1)].map(|next| (next, CLAMBERING));
            for (next, ticks) in beside.map(|next| (next, aside)).into_iter().chain(upright) {
                if engulfs(terrain.block(next)) && roomy(next) {
                    search.offer(next, Some(cell), cost + ticks, 0);
                }
            }
        }
        None
    }

    /// Walks along the bottom to the bank, and claws up it.
    pub fn follow(self, pricer: Pricer<'_>, body: &Body, speed: f64) -> Command {
        let (feet, next, solid) = (body.at.cell(), self.next, |cell| pricer.terrain.block(cell).core);
        let walks = next.y < feet.y || (next.y == feet.y && solid(feet.below(1)) && !solid(next));
        let floor = pricer.standing(next).map_or(next.foot(), |stance| pricer.point(next, stance));
        make_for(body, if body.in_water { floor } else { self.bank.foot() }, !walks, speed)
    }
}

/// For a body that has no way out: back to where it last stood, and up for air.
pub fn flounder(body: &Body, anchor: Option<Cell>, speed: f64) -> Command {
    let (feet, back) = (body.at.cell(), anchor.unwrap_or(body.at.cell()));
    make_for(body, Cell { y: back.y.max(feet.y + i32::from(body.in_water)), ..back }.foot(), true, speed)
}

fn make_for(body: &Body, to: Vec3, climbs: bool, speed: f64) -> Command {
    let steer = Steer { to, speed, stop_within: STOP_WITHIN };
    let command = match body.in_water {
        true => Command { every_tick: true, ..wade::toward(body, steer, climbs) },
        false => Command { steer: Some(steer), jump_below: Some(to.y), ..Command::default() },
    };
    Command { gait: Gait::Walk, moving: true, ..command }
        .to(Purpose::Escape)
        .because("it must get back to the bank")
}

/// Pillars up out of water, for a body that has no bank within its breath.
pub fn build_up(pricer: Pricer<'_>, body: &Body, speed: f64) -> Option<Command> {
    let terrain = pricer.terrain;
    let bed = (0..=DEEPEST)
        .map(|depth| node_at(body.at).below(depth))
        .take_while(|&cell| terrain.block(cell).is_water())
        .last()?;
    let step = pricer.step(bed, Move::Rise).filter(|_| pricer.standing(bed).is_some())?;
    let task = task::next(pricer, &step).filter(|_| body.on_ground);
    let steer = Some(Steer { to: bed.foot(), speed, stop_within: STOP_WITHIN });
    Some(
        Command { steer, task, every_tick: true, ..Command::wait() }
            .to(Purpose::Escape)
            .because("it must build its way out of the water"),
    )
}
