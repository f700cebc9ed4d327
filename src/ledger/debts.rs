//! The blocks that the horde owes to cells, and what those cells hold meanwhile.

use rustc_hash::FxHashMap;

use super::directory::NamedState;
use super::section_map::SectionMap;
use super::state_names::{AIR, StateName, are_halves, has_item, is_air, is_same_block, lands_as, other_half};
use crate::contract::{Tick, Ticks};
use crate::space::{Cell, SectionPos};

/// The block that one cell must get back.
#[derive(Clone, Debug, Default)]
pub struct Debt {
    /// This is air where something only fell or flowed in.
    pub block: StateName,
    /// The owed block has a collision box, so the cell is a hole.
    pub is_hole: bool,
    /// The tick from which the healing time counts.
    pub since: Tick,
    /// The debt is due whatever its age, and only a body in its own cell delays it.
    pub urgent: bool,
    pub contents: Contents,
    /// The states that the horde has caused in the cell. After a crash, the world may hold any of them.
    pub leftovers: Vec<StateName>,
    /// The debt comes from the store, and has not been compared with the world yet.
    pub unverified: bool,
    /// When the horde last changed the cell.
    pub changed_at: Tick,
    pub in_use_until: Tick,
    pub support: SupportCheck,
    /// How often the block was put back and then washed away or hardened again.
    pub repairs_undone: u8,
    /// Since when the debt has been waiting for a flood to come to rest.
    pub awaits_calm_since: Option<Tick>,
}

/// What a cell holds while it is owed another block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Contents {
    /// Air, a flowing fluid, or a block that the horde placed.
    #[default]
    Nothing,
    /// Something that fell or flowed in because of the horde.
    Leftover,
    /// The owed block in another form, such as lava that has become obsidian.
    Transformed,
    /// A block that the horde did not cause. Healing never touches it.
    Foreign,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SupportCheck {
    #[default]
    Presumed,
    /// The host found nothing to hold the block.
    Lacking,
    /// No block that could hold it is on its way back either.
    Gone,
}

impl Debt {
    /// The debt of a cell that has just lost this state.
    pub fn for_lost(state: &NamedState, now: Tick) -> Self {
        Self { block: state.restored_as.clone(), is_hole: state.is_solid, ..Self::for_clearing(now) }
    }

    /// The debt of a cell that only has to be emptied.
    pub fn for_clearing(now: Tick) -> Self {
        Self { block: AIR.into(), since: now, changed_at: now, ..Self::default() }
    }

    pub fn owes_air(&self) -> bool {
        is_air(&self.block)
    }

    /// Gives up the owed block. Whatever the horde left in the cell is still to be removed.
    pub fn owe_only_air(&mut self) {
        self.block = AIR.into();
        self.is_hole = false;
        self.support = SupportCheck::Presumed;
        self.repairs_undone = 0;
    }

    pub fn holds_hordes_block(&self) -> bool {
        matches!(self.contents, Contents::Leftover | Contents::Transformed)
    }

    /// Whether something that fell or flowed in is in the cell, or might be found there when the debt is verified.
    pub fn may_hold_leftover(&self) -> bool {
        let is_unknown = self.unverified && self.contents == Contents::Nothing;
        self.contents == Contents::Leftover || (is_unknown && !self.leftovers.is_empty())
    }

    pub fn has_leftover(&self, state: &NamedState) -> bool {
        self.leftovers.iter().any(|leftover| is_same_block(leftover, &state.name))
    }

    /// Records a state that the horde has caused in the cell. The latest is the last in the list.
    pub fn note_leftover(&mut self, state: &NamedState) {
        self.leftovers.retain(|leftover| !is_same_block(leftover, &state.name));
        self.leftovers.push(state.name.clone());
    }

    /// Returns `None` if the debt never falls due. `heal_after` is the option `breakHealTicks`.
    pub fn due_at(&self, heal_after: Ticks) -> Option<Tick> {
        due_at(self.since, self.urgent, heal_after)
    }

    pub fn is_due(&self, now: Tick, heal_after: Ticks) -> bool {
        self.due_at(heal_after).is_some_and(|due| now >= due)
    }
}

fn due_at(since: Tick, urgent: bool, heal_after: Ticks) -> Option<Tick> {
    if urgent {
        Some(Tick(0))
    } else if heal_after > 0 {
        Some(since + heal_after)
    } else {
        None
    }
}

/// A debt that has been paid in memory. The store keeps it as open until the world has been saved, because a crash
/// may bring back the damage.
#[derive(Clone, Debug)]
pub struct PaidDebt {
    pub debt: Debt,
    /// A repair paid it, and not a fall or a flood.
    pub by_repair: bool,
}

/// When a section's debts need attention at the earliest. It may be too early, but never too late.
#[derive(Clone, Copy)]
struct SectionSummary {
    oldest: Tick,
    /// A debt is urgent or unverified.
    pressing: bool,
}

impl SectionSummary {
    const EMPTY: Self = Self { oldest: Tick(u64::MAX / 2), pressing: false };

    fn include(&mut self, debt: &Debt) {
        self.oldest = self.oldest.min(debt.since);
        self.pressing |= debt.urgent || debt.unverified;
    }
}

/// A cell has an open debt, a paid one, or neither.
#[derive(Default)]
pub struct Debts {
    open: SectionMap<Debt>,
    paid: SectionMap<PaidDebt>,
    /// These let a round skip the sections in which nothing is due, however many debts there are.
    summaries: FxHashMap<SectionPos, SectionSummary>,
}

impl Debts {
    pub fn open(&self) -> &SectionMap<Debt> {
        &self.open
    }

    pub fn paid(&self) -> &SectionMap<PaidDebt> {
        &self.paid
    }

    pub fn get(&self, at: Cell) -> Option<&Debt> {
        self.open.get(at)
    }

    /// Gives access to the fields that are not stored. Use [`Debts::update`] for the others.
    pub fn get_mut(&mut self, at: Cell) -> Option<&mut Debt> {
        self.open.get_mut(at)
    }

    pub fn insert(&mut self, at: Cell, debt: Debt) {
        self.summaries.entry(at.section()).or_insert(SectionSummary::EMPTY).include(&debt);
        self.paid.remove(at);
        self.open.insert(at, debt);
    }

    /// Changes a cell's open debt, if it has one.
    pub fn update(&mut self, at: Cell, change: impl FnOnce(&mut Debt)) {
        if let Some(mut debt) = self.open.remove(at) {
            change(&mut debt);
            self.insert(at, debt);
        }
    }

    /// Removes a cell's debt, open or paid.
    pub fn forget(&mut self, at: Cell) {
        self.open.remove(at);
        self.paid.remove(at);
    }

    pub fn mark_paid(&mut self, at: Cell, now: Tick, by_repair: bool) {
        if let Some(mut debt) = self.open.remove(at) {
            debt.changed_at = now;
            debt.contents = Contents::Nothing;
            self.paid.insert(at, PaidDebt { debt, by_repair });
        }
    }

    /// Forgets the debts that were paid before this tick, which the world on disk now shows.
    pub fn forget_paid_before(&mut self, tick: Tick) {
        self.paid.retain(|paid| paid.debt.changed_at >= tick);
    }

    /// Returns the cell and, after it, the cell that is owed its other half. The two return together or not at all.
    pub fn with_other_half(&self, at: Cell) -> Vec<Cell> {
        let Some(debt) = self.get(at) else { return Vec::new() };
        let is_matching = |cell: &Cell| {
            self.get(*cell).is_some_and(|other| {
                are_halves(&debt.block, &other.block) || are_halves(&other.block, &debt.block)
            })
        };
        std::iter::once(at).chain(other_half(&debt.block, at).filter(is_matching)).collect()
    }

    /// Whether a block of this kind has fallen because of the horde, and still lies in the column below the cell.
    pub fn has_fallen_below(&self, at: Cell, block: &str, lowest_y: i32) -> bool {
        if !has_item(block) {
            return false;
        }
        self.open.in_column(at, lowest_y..at.y).any(|(_, debt)| {
            debt.may_hold_leftover() && debt.leftovers.last().is_some_and(|lying| lands_as(block, lying))
        })
    }

    /// Returns the sections that may have a debt that is due or unverified.
    pub fn sections_needing_attention(&self, now: Tick, heal_after: Ticks) -> Vec<SectionPos> {
        let needs_attention = |summary: &SectionSummary| {
            due_at(summary.oldest, summary.pressing, heal_after).is_some_and(|due| now >= due)
        };
        let sections = self.summaries.iter().filter(|(_, summary)| needs_attention(summary));
        sections.map(|(&section, _)| section).collect()
    }

    /// Works out a section's summary again, so that debts that have ended no longer count.
    pub fn summarise(&mut self, section: SectionPos) {
        let mut debts = self.open.in_section(section).peekable();
        if debts.peek().is_none() {
            self.summaries.remove(&section);
            return;
        }
        let mut summary = SectionSummary::EMPTY;
        for (_, debt) in debts {
            summary.include(debt);
        }
        self.summaries.insert(section, summary);
    }

    /// Adapts to a world from a backup, whose time is earlier than the store's. Nothing would be due for too long
    /// otherwise.
    pub fn wind_back(&mut self, now: Tick) {
        let future = self.open.iter().filter(|(_, debt)| debt.since > now);
        for at in future.map(|(at, _)| at).collect::<Vec<_>>() {
            self.update(at, |debt| {
                debt.since = now;
                // This world is from before the break, so the block in the cell may be the original.
                debt.contents = Contents::Nothing;
            });
        }
    }

    /// Returns the cells whose records have changed since this was last called.
    pub fn drain_changes(&mut self) -> impl Iterator<Item = Cell> + use<> {
        self.open.drain_changes().chain(self.paid.drain_changes())
    }
}
