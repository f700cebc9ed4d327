//! Keeps the terrain equal to the host's world, and logs where it changes.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::section::Section;
use super::watch::{Priority, Watch};
use super::{Block, Flag, Mark, Terrain, UNKNOWN};
use crate::config::Options;
use crate::contract::{BlockChange, BlockFacts, BlockTraits, Observation, Orders, StateId, Tick, Ticks};
use crate::space::{Cell, CellBox, SectionPos};

/// Ticks that a column takes to come to rest: 2 before a block falls, and 17 for a fall of 10.
const SETTLING: Ticks = 20;

/// Where what was worked out from the terrain no longer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Cell {
        at: Cell,
        spread: Spread,
    },
    Section(SectionPos),
    /// It is no longer known, which can close a way but open none.
    Dropped(SectionPos),
    Everything,
}

/// How the change of a cell is felt far above and below it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spread {
    /// The height of what lies above may have changed.
    pub ground: bool,
    /// A block that can fall is just over or under it.
    pub stack: bool,
}

impl Spread {
    pub const WIDEST: Self = Self { ground: true, stack: true };
}

#[derive(Debug, Default)]
pub struct Mirror {
    terrain: Terrain,
    facts: FxHashMap<StateId, BlockFacts>,
    places: FxHashMap<StateId, u16>,
    /// The essence of each kind, after the two that are built in.
    kinds: Vec<Block>,
    watch: Watch,
    touched: Vec<Change>,
    /// Flags, and tolls (`None`), with the tick on which each ends.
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

    pub fn take(&mut self, seen: &Observation) {
        if seen.tick.0 / 20 != self.now.0 / 20 {
            self.end_leases(seen.tick);
        }
        self.now = seen.tick;
        (self.terrain.min_y, self.terrain.max_y) = (seen.level.min_y, seen.level.max_y);
        for &section in &seen.absent {
            self.hold(section, None);
        }
        for packed in &seen.sections {
            let section = Section::unpack(packed, |state| self.place_of(state));
            self.hold(packed.at, section);
        }
        seen.changes.iter().for_each(|change| self.change(change));
        if let Some(boxes) = seen.protected.as_ref().filter(|boxes| **boxes != self.terrain.protected) {
            self.terrain.protected.clone_from(boxes);
            self.touched.push(Change::Everything);
        }
    }

    fn place_of(&mut self, state: StateId) -> u16 {
        if let Some(&place) = self.places.get(&state) {
            return place;
        }
        self.describe(state, &BlockTraits::cube(-1.0, false))
    }

    pub(super) fn describe(&mut self, state: StateId, traits: &BlockTraits) -> u16 {
        let mut block = Block::new(state, traits.clone());
        let essence = block.essence();
        let mut kind = self.kinds.iter().position(|other| *other == essence);
        if kind.is_none() && self.kinds.len() + 2 < Block::KINDS {
            kind = Some(self.kinds.len());
            self.kinds.push(essence);
        }
        block.kind = kind.map(|kind| kind as u16 + 2);

        let blocks = Arc::make_mut(&mut self.terrain.blocks);
        if let Some(&place) = self.places.get(&state) {
            if blocks[usize::from(place)] != block {
                blocks[usize::from(place)] = block;
                self.touched.push(Change::Everything);
            }
            return place;
        }
        let Ok(place) = u16::try_from(blocks.len()) else { return UNKNOWN };
        blocks.push(block);
        self.places.insert(state, place);
        place
    }

    fn hold(&mut self, at: SectionPos, section: Option<Section>) {
        self.watch.answered(at, section.is_some(), self.now);
        match section {
            Some(section) => {
                self.terrain.sections.insert(at, section);
                self.flag_supports(self.terrain.possible_supports(at));
            }
            None if self.terrain.sections.remove(&at).is_none() => return,
            None => {}
        }
        self.touched.push(Change::Section(at));
    }

    fn change(&mut self, &BlockChange { at, to }: &BlockChange) {
        let place = self.place_of(to);
        let terrain = &mut self.terrain;
        let (old, new) = (terrain.block(at), &terrain.blocks[usize::from(place)]);
        if !new.core && (old.traits.falls || (old.core && terrain.block(at.above(1)).traits.falls)) {
            self.unsettled.insert((at.x, at.z), self.now + SETTLING);
        }
        // Crops grow and furnaces light without changing any route.
        let alike = old.kind.is_some() && old.kind == new.kind;
        let spread = Spread {
            ground: old.is_ground() != new.is_ground(),
            stack: [at.above(1), at.below(1)].iter().any(|&cell| terrain.block(cell).traits.falls),
        };
        let concerns_neighbours = old.traits.protected_support != new.traits.protected_support;
        let Some(section) = terrain.sections.get_mut(&at.section()) else { return };
        section.set(at.index(), place);
        if !alike {
            self.touched.push(Change::Cell { at, spread });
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

    /// Keeps the sections of a box beside a hunter watched. True once there is an answer for all of them.
    pub fn need(&mut self, area: CellBox) -> bool {
        self.need_at(Priority::NEAR, area.sections())
    }

    pub fn need_at(&mut self, priority: Priority, sections: impl IntoIterator<Item = SectionPos>) -> bool {
        let heights = self.terrain.min_y >> 4..=self.terrain.max_y >> 4;
        let inside = sections.into_iter().filter(|section| heights.contains(&section.y));
        inside.filter(|&section| !self.watch.need(section, priority, self.now)).count() == 0
    }

    /// When a section that was in use last found no room.
    pub fn last_full(&self) -> Option<Tick> {
        self.watch.full
    }

    /// Whether the host has said that the section is not loaded.
    pub fn is_absent(&self, section: SectionPos) -> bool {
        self.watch.is_absent(section)
    }

    /// Orders the sections that have come to be needed, and drops those that no longer are.
    pub fn flush(&mut self, orders: &mut Orders) {
        self.watch.flush(self.now, orders);
        for &section in &orders.unwatch {
            if self.terrain.sections.remove(&section).is_some() {
                self.touched.push(Change::Dropped(section));
            }
        }
    }

    /// What has changed since this was last called.
    pub fn drain_changes(&mut self) -> impl Iterator<Item = Change> {
        self.touched.drain(..)
    }

    /// Whether blocks may be falling through the cell's column.
    pub fn is_unsettled(&self, cell: Cell) -> bool {
        self.unsettled.get(&(cell.x, cell.z)).is_some_and(|&until| self.now < until)
    }

    /// Whether blocks may be falling anywhere over or under a box.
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

    /// Sets what having one's feet in the cell costs, for `ticks`.
    pub fn set_toll(&mut self, cell: Cell, toll: u32, ticks: Ticks) {
        self.set_mark(cell, self.terrain.mark(cell).with_toll(toll), false);
        self.leases.insert((cell, None), self.now + ticks);
    }

    fn set_mark(&mut self, at: Cell, mark: Mark, ground: bool) {
        if self.terrain.marks.set(at, mark) {
            self.touched.push(Change::Cell { at, spread: Spread { ground, stack: false } });
        }
    }

    fn end_leases(&mut self, now: Tick) {
        self.unsettled.retain(|_, until| now < *until);
        let ended: Vec<_> = self.leases.extract_if(|_, until| now >= *until).collect();
        for ((cell, flag), _) in ended {
            let mark = self.terrain.mark(cell);
            self.set_mark(cell, flag.map_or(mark.with_toll(0), |flag| mark.with(flag, false)), false);
        }
    }
}
