//! What a player does against the horde with a sword, a bow, a shovel and spare blocks.
//!
//! The player does one thing at a time. A zombie within the sword's reach comes first, then a hole, then a block that
//! the horde has placed, and then a zombie within the bow's range.

use std::collections::BTreeSet;

use anyhow::Result;
use hordeflow::contract::SoundKind;
use hordeflow::space::{Aabb, Cell, Vec3};

use super::frame::{Event, Why};
use super::scene::Scene;
use super::world::SimWorld;
use crate::scenario::Defender;

/// A player can strike a point that is within this distance of their eyes.
const STRIKE_REACH_BLOCKS: f64 = 3.0;
/// A player can mine or place a block at a point that is within this distance of their eyes.
const BLOCK_REACH_BLOCKS: f64 = 4.5;
/// A player who cannot see the nearest point of a zombie aims at these shares of its height.
const AIMING_HEIGHTS: [f64; 3] = [0.95, 0.5, 0.1];

/// The cells that zombies have edited, and that nothing has changed since.
#[derive(Default)]
pub struct HordeWorks {
    holes: BTreeSet<Cell>,
    blocks: BTreeSet<Cell>,
}

impl HordeWorks {
    pub fn note(&mut self, events: &[Event]) {
        for event in events {
            let Event::Block { at, why, .. } = *event else { continue };
            self.holes.remove(&at);
            self.blocks.remove(&at);
            match why {
                Why::Break => _ = self.holes.insert(at),
                Why::Place => _ = self.blocks.insert(at),
                _ => {}
            }
        }
    }
}

/// The timers of a player's hands.
#[derive(Clone, Copy, Default)]
pub struct Hands {
    /// The ticks until the player can strike again.
    recovery_ticks: u32,
    /// The ticks that the player has spent on their next shot or block. A blow interrupts that work.
    working_ticks: u32,
}

enum Action {
    /// A blow or an arrow hits the zombie with this index.
    Hit {
        zombie: usize,
        damage: f32,
    },
    Mine(Cell),
    Patch(Cell, String),
}

/// Plays one tick of every player's defence. The caller must let the terrain settle if this returns true.
pub fn defend(scene: &mut Scene) -> Result<bool> {
    let mut has_edited = false;
    for index in 0..scene.entities.players.len() {
        let player = &scene.entities.players[index];
        if !player.is_present() {
            continue;
        }
        let mut hands = player.hands;
        let view = View { scene, body: player.body.aabb(), eyes: player.body.eyes() };
        let action = hands.advance(&player.defender, &view);
        scene.entities.players[index].hands = hands;
        if let Some(action) = action {
            has_edited |= matches!(action, Action::Mine(_) | Action::Patch(..));
            carry_out(action, index, scene)?;
        }
    }
    Ok(has_edited)
}

fn carry_out(action: Action, player: usize, scene: &mut Scene) -> Result<()> {
    let Scene { terrain, entities, .. } = scene;
    match action {
        Action::Hit { zombie, damage } => entities.strike(zombie, player, damage),
        Action::Mine(at) => {
            terrain.drop_destroyed(at);
            terrain.change(at, terrain.remains(at), Why::Player, None);
            entities.players[player].make_sound(SoundKind::BlockBroken);
        }
        Action::Patch(at, block) => {
            let state = terrain.world.blocks.parse(&block)?;
            terrain.change(at, state, Why::Player, None);
            entities.players[player].make_sound(SoundKind::BlockPlaced);
        }
    }
    Ok(())
}

impl Hands {
    /// Passes one tick, and returns the action that the player completes in it.
    fn advance(&mut self, defender: &Defender, view: &View<'_>) -> Option<Action> {
        self.recovery_ticks = self.recovery_ticks.saturating_sub(1);
        if self.recovery_ticks > 0 {
            return None;
        }
        if let Some(sword) = defender.fights
            && let Some(zombie) = view.nearest_zombie(STRIKE_REACH_BLOCKS)
        {
            *self = Self { recovery_ticks: sword.every, working_ticks: 0 };
            return Some(Action::Hit { zombie, damage: sword.damage });
        }
        let Some((action, ticks)) = view.next_work(defender) else {
            self.working_ticks = 0;
            return None;
        };
        self.working_ticks += 1;
        if self.working_ticks < ticks {
            return None;
        }
        self.working_ticks = 0;
        Some(action)
    }
}

/// The scene as one player sees it.
struct View<'a> {
    scene: &'a Scene,
    body: Aabb,
    eyes: Vec3,
}

impl View<'_> {
    fn world(&self) -> &SimWorld {
        &self.scene.terrain.world
    }

    /// Returns what the player does while no zombie is within the sword's reach, and how many ticks that takes.
    fn next_work(&self, defender: &Defender) -> Option<(Action, u32)> {
        let works = &self.scene.horde_works;
        if let Some(patching) = &defender.patches
            && let Some(hole) = self.nearest_cell(&works.holes, |cell| self.can_fill(cell))
        {
            return Some((Action::Patch(hole, patching.block.clone()), patching.every));
        }
        if let Some(ticks) = defender.mining_ticks
            && let Some(block) = self.nearest_cell(&works.blocks, |cell| !self.stands_on(cell))
        {
            return Some((Action::Mine(block), ticks));
        }
        let bow = defender.shoots?;
        let zombie = self.nearest_zombie(bow.range_blocks)?;
        Some((Action::Hit { zombie, damage: bow.damage }, bow.every))
    }

    /// Returns the index of the nearest living zombie that the player can hit at this range.
    fn nearest_zombie(&self, range: f64) -> Option<usize> {
        let zombies = self.scene.entities.zombies.iter().enumerate();
        let alive = zombies.filter(|(_, zombie)| !zombie.health.is_dead());
        let targets = alive.filter_map(|(index, zombie)| {
            let body = &zombie.body;
            let others = AIMING_HEIGHTS.map(|share| body.at.raised(share * body.height));
            let mut points = [body.aabb().nearest_point(self.eyes)].into_iter().chain(others);
            Some((index, points.find_map(|point| self.visible_distance(point, range))?))
        });
        targets.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// Returns the nearest of the cells that the player can reach and see, and that `accepts` accepts.
    fn nearest_cell(&self, cells: &BTreeSet<Cell>, accepts: impl Fn(Cell) -> bool) -> Option<Cell> {
        let targets = cells.iter().filter_map(|&cell| {
            // The point is just outside the block, so that the block does not hide it.
            let point = Aabb::CUBE.moved(cell.corner()).grown(0.01, 0.01).nearest_point(self.eyes);
            Some((cell, self.visible_distance(point, BLOCK_REACH_BLOCKS)?))
        });
        targets.filter(|&(cell, _)| accepts(cell)).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
    }

    fn visible_distance(&self, point: Vec3, range: f64) -> Option<f64> {
        let distance = (point - self.eyes).length();
        (distance <= range && self.world().sees(self.eyes, point)).then_some(distance)
    }

    /// A block needs an empty cell, and a neighbour to be placed against.
    fn can_fill(&self, cell: Cell) -> bool {
        let is_empty = |cell: Cell| self.world().block(cell).traits.replaceable;
        is_empty(cell) && self.scene.is_vacant(cell) && !cell.neighbours().into_iter().all(is_empty)
    }

    fn stands_on(&self, cell: Cell) -> bool {
        self.body.grown(0.0, 0.1).overlaps(Aabb::CUBE.moved(cell.corner()))
    }
}
