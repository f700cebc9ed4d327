//! Putting back what the horde broke, built over or set moving.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::accounts::Accounts;
use super::dams::Dams;
use super::debts::{Contents, Debt, Debts, SupportCheck};
use super::directory::Directory;
use super::floods::Floods;
use super::journal::Journal;
use super::occupants::Occupants;
use super::pending::{Asked, Pending};
use super::state_names::{AIR, FIRE, are_halves, block_of};
use crate::contract::{Patch, Repair, Tick, Ticks, Verdict};
use crate::space::{Cell, CellBox, SectionPos};
use crate::terrain::{Flag, Mirror, Terrain};

const REPAIRS_A_TICK: usize = 8;
/// A round stops listing due cells when it has this many. The next round goes on from there.
const MOST_DUE_IN_A_ROUND: usize = 4096;
/// A block that has been washed away again this often has no place any more.
const MOST_REPAIRS_UNDONE: u8 = 4;
/// The most unsupported blocks that are searched for one that might come to hold the others.
const MOST_HANGING: usize = 512;

/// The cells that the current round has yet to heal.
#[derive(Default)]
pub struct Round {
    /// The next cell is the last.
    due: Vec<Cell>,
    floods: Floods,
    /// The index of the section at which the next round starts.
    next_section: usize,
}

impl Round {
    /// Lists the due cells in the known ones of these sections, which are sorted by column.
    pub fn begin(
        &mut self,
        sections: &[SectionPos],
        debts: &mut Debts,
        terrain: &Terrain,
        now: Tick,
        heal_after: Ticks,
    ) {
        self.floods = Floods::default();
        let mut due = Vec::new();
        let first = self.next_section % sections.len().max(1);
        self.next_section = first;
        for &section in sections[first..].iter().chain(&sections[..first]) {
            if due.len() >= MOST_DUE_IN_A_ROUND {
                break;
            }
            self.next_section += 1;
            if !terrain.is_known(section.origin()) {
                continue;
            }
            debts.summarise(section);
            for (at, debt) in debts.open().in_section(section) {
                if debt.is_due(now, heal_after) {
                    // Heaps go first and from the top down, or they would slide again. The rest returns from the
                    // bottom up.
                    let is_heap = is_heap(at, debt, terrain);
                    let height = if is_heap { -at.y } else { at.y };
                    due.push(Reverse((!is_heap, debt.support != SupportCheck::Presumed, height, at)));
                }
            }
        }
        due.sort_unstable();
        self.due = due.into_iter().map(|Reverse((.., at))| at).collect();
    }

    pub fn has_work(&self) -> bool {
        !self.due.is_empty()
    }
}

/// Whether the cell holds a block that fell there.
fn is_heap(at: Cell, debt: &Debt, terrain: &Terrain) -> bool {
    debt.contents == Contents::Leftover && terrain.block(at).traits.falls
}

/// What to do about a debt that is due.
enum Remedy {
    Wait,
    Restore,
    /// Remove a fallen block from a cell whose own block has to wait.
    ClearHeap,
    /// Leave the horde's dirt in a hole that is owed dirt.
    KeepDam,
    /// Refund the block.
    GiveUp,
}

pub struct Healer<'a> {
    pub accounts: &'a mut Accounts,
    pub pending: &'a mut Pending,
    pub directory: &'a Directory,
    pub occupants: &'a Occupants,
    pub journal: &'a Journal,
    pub mirror: &'a mut Mirror,
    pub now: Tick,
    /// The option `breakHealTicks`.
    pub heal_after: Ticks,
    pub purging: bool,
}

impl Healer<'_> {
    /// Orders this tick's share of the round's repairs.
    pub fn order_repairs(&mut self, round: &mut Round, repairs: &mut Vec<Repair>) {
        while repairs.len() < REPAIRS_A_TICK {
            let Some(at) = round.due.pop() else { break };
            match self.choose_remedy(at, &mut round.floods) {
                Remedy::Wait => {}
                Remedy::GiveUp => self.accounts.give_up(at, self.now),
                Remedy::KeepDam => self.accounts.pay_with_placed_block(at, self.now, self.mirror),
                Remedy::Restore => {
                    let cells = self.accounts.debts.with_other_half(at);
                    let owed = cells.iter().filter_map(|&cell| Some((cell, self.accounts.debts.get(cell)?)));
                    let patches = owed.map(|(cell, debt)| self.patch(cell, &debt.block)).collect();
                    repairs.push(Repair { patches });
                    self.pending.add(at, Asked::Repair);
                }
                Remedy::ClearHeap => {
                    repairs.push(Repair { patches: vec![self.patch(at, AIR)] });
                    self.pending.add(at, Asked::Repair);
                }
            }
        }
    }

    fn patch(&self, at: Cell, state: &str) -> Patch {
        Patch { at, expect: self.mirror.terrain().block(at).state, state: state.to_owned() }
    }

    fn choose_remedy(&mut self, at: Cell, floods: &mut Floods) -> Remedy {
        let debts = &self.accounts.debts;
        let cells = debts.with_other_half(at);
        let halves: Vec<&Debt> = cells.iter().filter_map(|&cell| debts.get(cell)).collect();
        let (Some(&debt), Some(&last)) = (halves.first(), halves.last()) else { return Remedy::Wait };

        let is_second_half = are_halves(&last.block, &debt.block);
        if is_second_half || !debt.is_due(self.now, self.heal_after) {
            return Remedy::Wait;
        }
        if cells.iter().zip(&halves).any(|(&cell, debt)| self.is_busy(cell, debt)) {
            return Remedy::Wait;
        }
        if !debt.owes_air() && cells.iter().any(|&cell| self.occupants.has_logged_out_in(cell)) {
            // A purge has to end, and the player may never come back.
            return if self.purging { Remedy::GiveUp } else { Remedy::Wait };
        }
        let (lowest_y, _) = self.mirror.terrain().heights();
        if debts.has_fallen_below(at, &debt.block, lowest_y) {
            // Someone could still take the fallen block, and it would then exist twice.
            return Remedy::Wait;
        }

        let repairs_undone = halves.iter().map(|half| half.repairs_undone).max().unwrap_or(0);
        let is_taken = halves.iter().any(|half| half.contents == Contents::Foreign);
        // Flowing water needs no repair. It drains when its source has gone.
        let only_flows = debt.owes_air() && debt.contents == Contents::Nothing;
        let keeps_failing = repairs_undone >= MOST_REPAIRS_UNDONE && !only_flows;
        let is_hopeless = keeps_failing || debt.support == SupportCheck::Gone;
        if is_taken || is_hopeless {
            return Remedy::GiveUp;
        }
        if self.accounts.placed.contains(at)
            && self.directory.state_at(at, self.mirror.terrain()).pays(&debt.block)
        {
            return Remedy::KeepDam;
        }
        if block_of(&debt.block) == FIRE {
            // Any fire but an everlasting one would have burnt out by now, and must not be lit again.
            let below = at.below(1);
            if debts.get(below).is_some_and(|base| base.is_hole) {
                return Remedy::Wait;
            }
            if !self.directory.state_at(below, self.mirror.terrain()).burns_for_ever {
                return Remedy::GiveUp;
            }
        }
        if debt.support == SupportCheck::Lacking && is_heap(at, debt, self.mirror.terrain()) {
            return Remedy::ClearHeap;
        }

        if only_flows || repairs_undone > 0 {
            if !floods.is_over(at, &mut self.accounts.debts, self.mirror.terrain(), self.now, self.heal_after)
            {
                return Remedy::Wait;
            }
            if only_flows {
                return Remedy::GiveUp;
            }
        }
        Remedy::Restore
    }

    /// Whether the cell cannot be healed just now, for a reason that will pass.
    fn is_busy(&self, at: Cell, debt: &Debt) -> bool {
        if debt.unverified || !self.mirror.terrain().is_known(at) || self.pending.contains(at) {
            return true;
        }
        let in_use = self.now < debt.in_use_until || self.mirror.terrain().mark(at).has(Flag::Reserved);
        if in_use && !debt.urgent {
            return true;
        }
        // A dam in a hole is replaced in one step, so that no fluid gets through. Other dirt has to expire first.
        let dams = Dams { accounts: self.accounts, journal: self.journal, terrain: self.mirror.terrain() };
        if self.accounts.placed.contains(at) {
            return !(debt.is_hole && dams.contains(at));
        }
        // A block could come to rest on dirt that stands in for its real support, and go when the dirt does.
        at.neighbours().into_iter().any(|next| {
            let stands_in = self.accounts.debts.get(next).is_some_and(|debt| debt.is_hole);
            stands_in && self.accounts.placed.contains(next) && !dams.contains(next)
        })
    }
}

/// Takes the host's answer to a repair. The changes that it made have been recorded already.
pub fn take_answer(
    accounts: &mut Accounts,
    journal: &Journal,
    terrain: &Terrain,
    at: Cell,
    verdict: Verdict,
) {
    match verdict {
        // The block that is back may be what its neighbours lacked.
        Verdict::Done(_) if accounts.debts.get(at).is_none() => {
            for cell in CellBox::around(at, 1, 1).cells() {
                if let Some(debt) = accounts.debts.get_mut(cell) {
                    debt.support = SupportCheck::Presumed;
                }
            }
        }
        Verdict::Refused => {
            // One refusal is not final, because the block that holds this one may come back just after it.
            let was_refused_before =
                accounts.debts.get(at).is_some_and(|debt| debt.support == SupportCheck::Lacking);
            let dams = Dams { accounts, journal, terrain };
            let is_lost = was_refused_before && !awaits_support(at, &accounts.debts, dams);
            for cell in accounts.debts.with_other_half(at) {
                if let Some(debt) = accounts.debts.get_mut(cell) {
                    debt.support = if is_lost { SupportCheck::Gone } else { SupportCheck::Lacking };
                }
            }
        }
        Verdict::Done(_) | Verdict::Stale | Verdict::Missed => {}
    }
}

/// Whether a block is still to return beside this one, or beside others that lack support together with it.
fn awaits_support(at: Cell, debts: &Debts, dams: Dams<'_>) -> bool {
    let mut hanging = FxHashSet::from_iter([at]);
    let mut frontier = vec![at];
    while let Some(cell) = frontier.pop() {
        for next in CellBox::around(cell, 1, 1).cells() {
            let Some(debt) = debts.get(next) else { continue };
            // What a dam covers returns only after the hole, so the hole must not wait for it.
            let returns_last = !debt.is_hole && dams.contains(next);
            if debt.owes_air() || returns_last {
                continue;
            }
            if debt.support == SupportCheck::Presumed {
                return true;
            }
            if hanging.len() < MOST_HANGING && hanging.insert(next) {
                frontier.push(next);
            }
        }
    }
    false
}
