//! Keeps the terrain equal to the host's world, and logs where it changes.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::section::Section;
use super::watch::{Priority, Watch};
use super::{Block, Flag, Mark, Terrain, UNKNOWN};
use crate::config::Options;
use crate::contract::{BlockChange, BlockFacts, BlockTraits, Observation, Orders, StateId, Tick, Ticks};
use crate::space::{Cell, CellBox, SectionPos};

/// A column takes this long to come to rest: 2 ticks before a block falls, and 17 for a fall of 10.
const SETTLING_TICKS: Ticks = 20;

/// This many kinds are built in: `UNKNOWN` and `BEYOND`.
const BUILT_IN_KINDS: usize = 2;

/// A part of the terrain that has changed, so that whatever was worked out from it is out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Cell {
        at: Cell,
        spread: Spread,
    },
    Section(SectionPos),
    /// The section is no longer known, which can close a path but cannot open one.
    Dropped(SectionPos),
    Everything,
}

/// How the change of a cell is felt far above and below it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spread {
    /// The height of what lies above may have changed.
    pub ground: bool,
    /// A block that can fall is just over or under the cell.
    pub stack: bool,
}

impl Spread {
    pub const WIDEST: Self = Self { ground: true, stack: true };
}

#[derive(Debug, Default)]
pub struct Mirror {
    terrain: Terrain,
    facts: FxHashMap<StateId, BlockFacts>,
    /// The index of each state in the terrain's block table.
    indices: FxHashMap<StateId, u16>,
    /// The priced traits of each kind, after the kinds that are built in.
    kinds: Vec<Block>,
    watch: Watch,
    changes: Vec<Change>,
    /// The tick on which each temporary flag ends. A key without a flag stands for the cell's toll.
    leases: FxHashMap<(Cell, Option<Flag>), Tick>,
    /// Columns in which blocks may be falling, with the tick on which they have landed.
    unsettled: FxHashMap<(i32, i32), Tick>,
    now: Tick,
}

impl Mirror {
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Takes an observation's states, which must come before the rest of it.
    pub fn learn(&mut self, states: &[(StateId, BlockFacts)], options: &Options) {
        for (state, facts) in states {
            self.describe(*state, &options.block_traits(facts));
            self.facts.insert(*state, facts.clone());
        }
    }

    /// Protects and prices every known state as these options say.
    pub fn set_options(&mut self, options: &Options) {
        let facts = std::mem::take(&mut self.facts);
        for (state, facts) in &facts {
            self.describe(*state, &options.block_traits(facts));
        }
        self.facts = facts;
        for section in self.terrain.sections.keys().copied().collect::<Vec<_>>() {
            self.flag_supports(self.terrain.possible_supports(section));
        }
    }

    /// Applies the sections, block changes and protected areas of an observation.
    pub fn take(&mut self, seen: &Observation) {
        let is_new_second = seen.tick.0 / 20 != self.now.0 / 20;
        if is_new_second {
            self.end_leases(seen.tick);
        }
        self.now = seen.tick;
        self.terrain.min_y = seen.level.min_y;
        self.terrain.max_y = seen.level.max_y;
        for &section in &seen.absent {
            self.set_section(section, None);
        }
        for packed in &seen.sections {
            let section = Section::unpack(packed, |state| self.index_of(state));
            self.set_section(packed.at, section);
        }
        for change in &seen.changes {
            self.change(change);
        }
        if let Some(boxes) = &seen.protected
            && *boxes != self.terrain.protected
        {
            self.terrain.protected.clone_from(boxes);
            self.changes.push(Change::Everything);
        }
    }

    fn index_of(&mut self, state: StateId) -> u16 {
        if let Some(&index) = self.indices.get(&state) {
            return index;
        }
        self.describe(state, &BlockTraits::cube(-1.0, false))
    }

    /// Enters a state into the block table, or updates its entry. Returns its index there.
    pub(super) fn describe(&mut self, state: StateId, traits: &BlockTraits) -> u16 {
        let mut block = Block::new(state, traits.clone());
        block.kind = self.kind_of(&block);

        let blocks = Arc::make_mut(&mut self.terrain.blocks);
        if let Some(&index) = self.indices.get(&state) {
            if blocks[usize::from(index)] != block {
                blocks[usize::from(index)] = block;
                self.changes.push(Change::Everything);
            }
            return index;
        }
        let Ok(index) = u16::try_from(blocks.len()) else { return UNKNOWN };
        blocks.push(block);
        self.indices.insert(state, index);
        index
    }

    /// Returns the kind of the blocks that are priced like this one, or `None` if no kind is left for it.
    fn kind_of(&mut self, block: &Block) -> Option<u16> {
        let priced_traits = block.priced_traits();
        if let Some(index) = self.kinds.iter().position(|other| *other == priced_traits) {
            return Some((BUILT_IN_KINDS + index) as u16);
        }
        let new_kind = BUILT_IN_KINDS + self.kinds.len();
        if new_kind >= Block::KINDS {
            return None;
        }
        self.kinds.push(priced_traits);
        Some(new_kind as u16)
    }

    /// Takes the host's answer for a section, which is `None` if the section cannot be had.
    fn set_section(&mut self, at: SectionPos, section: Option<Section>) {
        self.watch.answered(at, section.is_some(), self.now);
        if let Some(section) = section {
            self.terrain.sections.insert(at, section);
            self.flag_supports(self.terrain.possible_supports(at));
        } else {
            let removed = self.terrain.sections.remove(&at);
            if removed.is_none() {
                return;
            }
        }
        self.changes.push(Change::Section(at));
    }

    fn change(&mut self, &BlockChange { at, to }: &BlockChange) {
        let index = self.index_of(to);
        let terrain = &mut self.terrain;
        let old = terrain.block(at);
        let new = &terrain.blocks[usize::from(index)];
        let may_start_a_fall =
            !new.core && (old.traits.falls || (old.core && terrain.block(at.above(1)).traits.falls));
        if may_start_a_fall {
            self.unsettled.insert((at.x, at.z), self.now + SETTLING_TICKS);
        }
        // Crops grow and furnaces light without changing any path.
        let is_priced_alike = old.kind.is_some() && old.kind == new.kind;
        let spread = Spread {
            ground: old.is_ground() != new.is_ground(),
            stack: [at.above(1), at.below(1)].iter().any(|&cell| terrain.block(cell).traits.falls),
        };
        let concerns_neighbours = old.traits.protected_support != new.traits.protected_support;
        let Some(section) = terrain.sections.get_mut(&at.section()) else { return };
        section.set(at.index(), index);
        if !is_priced_alike {
            self.changes.push(Change::Cell { at, spread });
            self.flag_supports([at, at.below(1)]);
        }
        if concerns_neighbours {
            self.flag_supports(at.neighbours());
        }
    }

    /// Sets or clears [`Flag::Supports`] on these cells, and below them for as long as that changes anything.
    fn flag_supports(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for mut cell in cells {
            loop {
                let is_needed = self.terrain.is_needed_as_support(cell);
                if is_needed == self.terrain.mark(cell).has(Flag::Supports) {
                    break;
                }
                self.flag(cell, Flag::Supports, is_needed);
                cell = cell.below(1);
            }
        }
    }

    /// Keeps the sections of a box beside a hunter watched. Returns true once there is an answer for all of them.
    pub fn need(&mut self, area: CellBox) -> bool {
        self.need_at(Priority::NEAR, area.sections())
    }

    pub fn need_at(&mut self, priority: Priority, sections: impl IntoIterator<Item = SectionPos>) -> bool {
        let heights = self.terrain.min_y >> 4..=self.terrain.max_y >> 4;
        let mut all_answered = true;
        for section in sections {
            if heights.contains(&section.y) {
                all_answered &= self.watch.need(section, priority, self.now);
            }
        }
        all_answered
    }

    /// Returns the last tick on which a section that was in use found no room.
    pub fn last_full(&self) -> Option<Tick> {
        self.watch.full
    }

    /// Returns whether the host has said that the section is not loaded.
    pub fn is_absent(&self, section: SectionPos) -> bool {
        self.watch.is_absent(section)
    }

    /// Orders the sections that have come to be needed, and drops those that no longer are.
    pub fn flush(&mut self, orders: &mut Orders) {
        self.watch.flush(self.now, orders);
        for &section in &orders.unwatch {
            let removed = self.terrain.sections.remove(&section);
            if removed.is_some() {
                self.changes.push(Change::Dropped(section));
            }
        }
    }

    /// Returns what has changed since this was last called.
    pub fn drain_changes(&mut self) -> impl Iterator<Item = Change> {
        self.changes.drain(..)
    }

    /// Returns whether blocks may be falling through the cell's column.
    pub fn is_unsettled(&self, cell: Cell) -> bool {
        self.unsettled.get(&(cell.x, cell.z)).is_some_and(|&until| self.now < until)
    }

    /// Returns whether blocks may be falling anywhere over or under a box.
    pub fn any_unsettled(&self, area: CellBox) -> bool {
        self.unsettled
            .iter()
            .any(|(&(x, z), &until)| self.now < until && area.contains(Cell::new(x, area.min.y, z)))
    }

    pub fn flag(&mut self, cell: Cell, flag: Flag, on: bool) {
        self.set_mark(cell, self.terrain.mark(cell).with(flag, on), flag == Flag::Placed);
    }

    /// Flags the cell for at least `ticks` from now.
    pub fn lease(&mut self, cell: Cell, flag: Flag, ticks: Ticks) {
        self.flag(cell, flag, true);
        let until = self.leases.entry((cell, Some(flag))).or_default();
        *until = (*until).max(self.now + ticks);
    }

    /// Sets the extra cost for a body that has its feet in the cell, for the next `ticks`.
    pub fn set_toll(&mut self, cell: Cell, toll: u32, ticks: Ticks) {
        self.set_mark(cell, self.terrain.mark(cell).with_toll(toll), false);
        self.leases.insert((cell, None), self.now + ticks);
    }

    fn set_mark(&mut self, at: Cell, mark: Mark, ground: bool) {
        let has_changed = self.terrain.marks.set(at, mark);
        if has_changed {
            self.changes.push(Change::Cell { at, spread: Spread { ground, stack: false } });
        }
    }

    fn end_leases(&mut self, now: Tick) {
        self.unsettled.retain(|_, until| now < *until);
        let ended: Vec<_> = self.leases.extract_if(|_, until| now >= *until).collect();
        for ((cell, flag), _) in ended {
            let mark = self.terrain.mark(cell);
            let cleared = match flag {
                Some(flag) => mark.with(flag, false),
                None => mark.with_toll(0),
            };
            self.set_mark(cell, cleared, false);
        }
    }
}
