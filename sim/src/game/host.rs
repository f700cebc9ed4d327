//! The host's side of the contract, on the way in: what the engine is told, and when.

use std::collections::VecDeque;

use anyhow::Result;
use hordeflow::config::Options;
use hordeflow::contract::{BlockChange, BlockTraits, Level, Observation, Orders, StateId, StateName, Tick};
use hordeflow::space::{Cell, CellBox, SectionPos};
use rustc_hash::{FxHashMap, FxHashSet};

use super::edits::PillarJump;
use super::player::Player;
use super::world::World;
use super::zombie::Zombie;
use crate::blocks::{AIR, Block, covers};

/// The most sections that the host answers in a tick.
pub const SECTIONS_A_TICK: usize = 64;

/// All that the host knows of one engine. A restart drops it.
#[derive(Default)]
pub struct Host {
    /// What has happened since the engine was last told.
    pub news: Observation,
    /// Orders on their way, with the tick at whose start they arrive.
    pub post: VecDeque<(Tick, Orders)>,
    pub pillars: Vec<PillarJump>,
    pub cracks: FxHashMap<Cell, u8>,
    /// The blocks that drop nothing.
    pub owned: FxHashSet<Cell>,
    pub daylight: bool,
    asked: VecDeque<SectionPos>,
    /// Those of `asked` that have been neither answered nor called off.
    wanted: FxHashSet<SectionPos>,
    watched: FxHashSet<SectionPos>,
    described: FxHashSet<StateId>,
    /// For the lists of blocks that may be broken.
    options: Options,
}

impl Host {
    pub fn new(claims: &[CellBox], options: &Options) -> Self {
        let news = Observation { protected: Some(claims.to_vec()), ..Observation::default() };
        Self { news, options: options.clone(), ..Self::default() }
    }

    /// Describes again the states that a change of the lists protects, exposes or prices.
    pub fn configure(&mut self, options: &Options, world: &World) {
        let before = std::mem::replace(&mut self.options, options.clone());
        for &state in &self.described {
            let block = world.blocks.get(state);
            if traits(block, &before) != traits(block, options) {
                self.news.states.push((state, traits(block, options)));
            }
        }
    }

    pub fn watch(&mut self, section: SectionPos) {
        if self.wanted.insert(section) {
            self.asked.push_back(section);
        }
    }

    pub fn unwatch(&mut self, section: SectionPos) {
        self.wanted.remove(&section);
        self.watched.remove(&section);
    }

    pub fn note_change(&mut self, at: Cell, to: StateId, world: &World) {
        if self.watched.contains(&at.section()) {
            self.describe(to, world);
            self.news.changes.push(BlockChange { at, to });
        }
    }

    pub fn describe(&mut self, state: StateId, world: &World) {
        if self.described.insert(state) {
            self.news.states.push((state, traits(world.blocks.get(state), &self.options)));
            let namespace = if world.blocks.get(state).name.contains(':') { "" } else { "minecraft:" };
            let name = format!("{namespace}{}", world.blocks.spell(state));
            self.news.ledger.names.push(StateName { state, name });
        }
    }

    /// Sends this tick's share of the sections that were asked for.
    pub fn answer(&mut self, world: &mut World) -> Result<()> {
        let mut answered = 0;
        while answered < SECTIONS_A_TICK
            && let Some(at) = self.asked.pop_front()
        {
            if !self.wanted.remove(&at) {
                continue;
            }
            answered += 1;
            world.load(at.cells())?;
            if !world.holds(at.origin()) {
                self.news.absent.push(at);
                continue;
            }
            let section = world.pack(at);
            section.palette.iter().for_each(|&state| self.describe(state, world));
            if section.palette.is_empty() {
                self.describe(AIR, world);
                world.each(at.cells(), |_, state| self.describe(state, world));
            }
            self.watched.insert(at);
            self.news.sections.push(section);
        }
        Ok(())
    }

    /// Completes the news with the present state, and leaves them in `seen`, whose memory is used again.
    pub fn observe(
        &mut self,
        tick: Tick,
        level: Level,
        players: &[Player],
        zombies: &mut [Zombie],
        seen: &mut Observation,
    ) {
        let (mut prey, mut bodies) = (std::mem::take(&mut seen.prey), std::mem::take(&mut seen.bodies));
        prey.clear();
        prey.extend(players.iter().enumerate().filter_map(|(index, player)| player.as_prey(index)));
        bodies.clear();
        bodies.extend(zombies.iter_mut().map(Zombie::report));
        self.news.ledger.daylight = self.daylight;
        *seen = Observation { tick, level, prey, bodies, ..std::mem::take(&mut self.news) };
    }
}

/// Whether the options' lists keep a block from being broken. The simulator knows no tags.
pub fn is_protected(block: &Block, options: &Options) -> bool {
    options.lists_protect(|entry| entry.strip_prefix("minecraft:").unwrap_or(entry) == &*block.name)
}

fn traits(block: &Block, options: &Options) -> BlockTraits {
    let toll = options.block_toll(|entry| covers(entry, &block.name));
    BlockTraits { protected: is_protected(block, options), toll, ..block.traits.clone() }
}
