//! The prices for a body that is wider than a block.
//!
//! Its node is the north-west cell of a square of four, and it stands where they meet. It needs room in all four
//! columns and a floor under any one. It climbs no ladder, does not swim, and breaks a door like any block.

use super::cost::Cost;
use super::graph::SIDES;
use super::moves::Move;
use super::stance::{Footing, Pricer, Stance, Work};
use crate::contract::Harm;
use crate::space::Cell;
use crate::terrain::{Block, WHOLE};

/// Returns the cells that a body at the node covers, on the node's level.
pub fn square(node: Cell) -> [Cell; 4] {
    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dz)| node.offset(dx, 0, dz))
}

fn bears(pricer: Pricer<'_>, cell: Cell) -> bool {
    let block = pricer.terrain.block(cell);
    block.floor == WHOLE && block.traits.harm == Harm::None && !pricer.is_loose(cell, block)
}

/// Returns whether a body at the node needs no block placed under it.
pub fn is_borne(pricer: Pricer<'_>, node: Cell) -> bool {
    square(node)
        .into_iter()
        .any(|cell| pricer.terrain.block(cell).is_low_floor() || bears(pricer, cell.below(1)))
}

fn obstructs(block: &Block) -> bool {
    !block.traits.boxes.is_empty() || block.burns_or_stings() || block.is_web()
}

/// Adds the breaking of one block.
///
/// Columns overlap from one node to the next, and a table cannot know that, so a block may be paid for twice.
fn clear(pricer: Pricer<'_>, work: &mut Work, cell: Cell) -> Option<()> {
    let mut alone = Work::ending_in(work.stance, Cost::ZERO);
    pricer.clear(&mut alone, cell, pricer.terrain.block(cell))?;
    work.cost += alone.cost.0;
    for cell in alone.clear {
        // A block that does not fit in the list is found once the rest are broken.
        if !work.clear.contains(&cell) && !work.clear.is_full() {
            work.clear.push(cell);
        }
    }
    Some(())
}

fn clear_level(pricer: Pricer<'_>, work: &mut Work, level: Cell) -> Option<()> {
    for cell in square(level) {
        if obstructs(pricer.terrain.block(cell)) {
            clear(pricer, work, cell)?;
        }
    }
    Some(())
}

/// Adds the level above the head of a body at the node.
pub fn raise_head(pricer: Pricer<'_>, work: &mut Work, node: Cell) -> Option<()> {
    let terrain = pricer.terrain;
    let level = node.above(pricer.profile.stature());
    let holds_up = |cell: Cell| obstructs(terrain.block(cell)) && terrain.block(cell.above(1)).traits.falls;
    if square(level).into_iter().any(holds_up) {
        return None;
    }
    clear_level(pricer, work, level)
}

/// Adds the tolls on being at the node, which are those of its most expensive column.
fn settle(pricer: Pricer<'_>, work: &mut Work, node: Cell) -> Option<()> {
    let mut most = 0;
    for cell in square(node) {
        let mut toll = pricer.toll(cell)? + u32::from(pricer.terrain.block(cell.below(1)).traits.toll);
        if pricer.terrain.block(cell).is_water() {
            toll += pricer.water_delay(0) + pricer.water_penalty(cell, Footing::Floor)?;
        }
        most = most.max(toll);
    }
    work.cost += most;
    Some(())
}

/// Adds a block at `cell`, which is one of the square. A table knows no direction, so any of them must do.
fn lay(pricer: Pricer<'_>, work: &mut Work, level: Cell, cell: Cell) -> Option<()> {
    let mut most = Cost::ZERO;
    for corner in square(level) {
        let mut alone = Work::ending_in(work.stance, Cost::ZERO);
        pricer.lay_in_empty(&mut alone, corner)?;
        most = most.max(alone.cost);
    }
    work.cost += most.0;
    work.place = Some(cell);
    Some(())
}

/// Returns the work that lets a body be at a node. A floor is laid under the corner that is ahead for a body that
/// moves to `SIDES[to_side]`.
pub fn room(pricer: Pricer<'_>, node: Cell, to_side: usize) -> Option<Work> {
    let Pricer { terrain, profile } = pricer;
    let floor = square(node.below(1));
    let stature = profile.stature();
    let blocks = square(node).map(|cell| terrain.block(cell));
    let cover = blocks.into_iter().filter(|block| block.is_low_floor()).map(|block| block.floor).max();
    let borne = is_borne(pricer, node);
    let stance = Stance {
        feet: node.y * WHOLE + cover.unwrap_or(0),
        footing: if borne { Footing::Floor } else { Footing::Built },
    };
    // A fence sticks up out of its cell, and magma hurts from any corner.
    let spoils = |block: &Block| block.high > WHOLE || block.traits.harm != Harm::None || block.is_lava();
    let mut work = Work::ending_in(stance, Cost::ZERO);
    for cell in floor.into_iter().filter(|&cell| spoils(terrain.block(cell))) {
        if !terrain.block(cell).is_lava() {
            clear(pricer, &mut work, cell)?;
        }
    }
    if cover.is_some() {
        raise_head(pricer, &mut work, node)?;
    }
    for y in (0..stature).rev() {
        for cell in square(node.above(y)) {
            let block = terrain.block(cell);
            if obstructs(block) && !(y == 0 && block.is_low_floor()) {
                if y >= profile.max_break_height {
                    return None;
                }
                clear(pricer, &mut work, cell)?;
                if y == stature - 1 {
                    work.cost += pricer.stack_above(cell)?;
                }
            }
        }
    }
    if !borne {
        for cell in floor.into_iter().filter(|&cell| !terrain.block(cell).traits.replaceable) {
            clear(pricer, &mut work, cell)?;
        }
        let (dx, dz) = SIDES[to_side];
        lay(pricer, &mut work, floor[0], floor[0].offset(dx.max(0), 0, dz.max(0)))?;
    }
    settle(pricer, &mut work, node)?;
    work.affordable()
}

/// Returns what a move other than a diagonal takes.
pub fn price(pricer: Pricer<'_>, from: Cell, how: Move) -> Option<Work> {
    let Pricer { terrain, profile } = pricer;
    let to = how.from(from);
    let mut work = match how {
        Move::Side { side, .. } => room(pricer, to, side)?,
        Move::Sink(1) => sink(pricer, to)?,
        Move::Rise => rise(pricer, from)?,
        Move::Sink(_) | Move::Corner(_) => return None,
    };
    match how {
        Move::Side { dy: 1, .. } => {
            if work.stance.footing != Footing::Floor && !pricer.is_below_cap(to.below(1)) {
                return None;
            }
            raise_head(pricer, &mut work, from)?;
        }
        Move::Side { dy: -1, .. } => raise_head(pricer, &mut work, to)?,
        Move::Side { dy: dy @ ..-1, .. } => {
            let shaft = (0..-dy).flat_map(|y| square(to.above(profile.stature() + y)));
            let open = shaft.into_iter().all(|cell| pricer.falls_through(terrain.block(cell)));
            if !work.is_free() || !open || -dy > profile.safe_drop {
                return None;
            }
        }
        _ => {}
    }
    work.cost += how.stride(profile.strides).0;
    work.affordable()
}

/// Prices one level of a shaft, down to a floor that is already there.
fn sink(pricer: Pricer<'_>, to: Cell) -> Option<Work> {
    let blocks = square(to).map(|cell| pricer.terrain.block(cell));
    let covered = square(to.above(1)).iter().any(|&cell| pricer.terrain.block(cell).is_low_floor());
    let floored = square(to.below(1)).iter().all(|&cell| bears(pricer, cell));
    let is_solid = blocks.iter().any(|block| block.core);
    let is_wet = blocks.iter().any(|block| block.is_water());
    if !floored || covered || !is_solid || is_wet {
        return None;
    }
    let mut work = Work::ending_in(
        Stance { feet: to.y * WHOLE, footing: Footing::Floor },
        Cost(pricer.profile.solo_toll),
    );
    clear_level(pricer, &mut work, to)?;
    settle(pricer, &mut work, to)?;
    Some(work)
}

/// Prices one level of a pillar, which stands under one corner of the body.
fn rise(pricer: Pricer<'_>, from: Cell) -> Option<Work> {
    let to = from.above(1);
    let here = pricer.terrain.block(from);
    if !pricer.is_below_cap(from) {
        return None;
    }
    let mut work = Work::ending_in(
        Stance { feet: to.y * WHOLE, footing: Footing::Built },
        Cost(pricer.pillar_delay() + pricer.profile.solo_toll),
    );
    raise_head(pricer, &mut work, from)?;
    if !here.traits.replaceable && (!obstructs(here) || here.is_low_floor()) {
        clear(pricer, &mut work, from)?;
    }
    pricer.lay_in_empty(&mut work, from)?;
    settle(pricer, &mut work, to)?;
    Some(work)
}
