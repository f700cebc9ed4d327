//! Every block that the horde changes: ordering the edit, recording it, and putting the world back as it was.
//!
//! Healing never removes or overwrites anything that the ledger did not see the horde cause. Everything that the horde
//! did cause is put back or refunded, exactly once. The host says who caused each change: see
//! [`Cause`](crate::contract::Cause).

mod accounts;
mod admin;
mod dams;
mod debts;
mod directory;
mod floods;
mod healing;
mod history;
mod journal;
mod migration;
mod occupants;
mod pending;
mod placed;
mod recording;
mod refunds;
mod section_map;
mod state_names;
mod stored;

use rustc_hash::FxHashSet;

pub use admin::{Backlog, History};
pub use history::{Entry, EntryKind};

use crate::config::Options;
use crate::contract::{
    Edit, EditKind, EditOutcome, Observation, Orders, Prey, PreyId, Tick, Ticks, Tracking, TrackingOrder,
    Verdict,
};
use crate::space::{Aabb, Cell, CellBox, SectionPos};
use crate::terrain::{Flag, Mirror, Priority, Terrain};
use accounts::Accounts;
use dams::Dams;
use debts::Debt;
use directory::Directory;
use healing::{Healer, Round};
use journal::{Journal, PlannedEdit};
use occupants::{Occupants, keep_tunnels_open};
use pending::{Asked, GIVEN_UP_TICKS, Pending};
use placed::Placed;
use recording::Recorder;

/// Ticks between two looks at everything that is waiting.
const ROUND_TICKS: Ticks = 20;
/// The sections that the ledger asks for in a round. The rest have their turn in the next.
const SECTIONS_A_ROUND: usize = 512;
/// The horde stops editing when it owes this many blocks. What its earlier edits set off is still recorded.
pub const MOST_OWED: usize = 1 << 18;
/// It starts again when it owes fewer than this, so that it does not start and stop with every block.
const RESUME_BELOW_OWED: usize = MOST_OWED - 4096;

#[derive(Default)]
pub struct Ledger {
    accounts: Accounts,
    directory: Directory,
    occupants: Occupants,
    pub journal: Journal,
    pending: Pending,
    round: Round,
    /// The cells about which the host needs a new [`TrackingOrder`].
    to_track: FxHashSet<Cell>,
    /// How many changes the host has reported.
    changes_seen: u64,
    /// How many edits may still be ordered in this tick.
    allowance: u32,
    now: Tick,
    begins_round: bool,
    /// The ledger has been restored, and has not finished its first step.
    just_restored: bool,
    /// The host has sent its last observation.
    closing: bool,
    /// Everything is due at once, and stays so across restarts.
    purging: bool,
    /// The value of `changes_seen` when a purge last went through all records.
    purged_changes: Option<u64>,
    full: bool,
    /// The store lacks something, as of the last [`Ledger::revise`].
    pub changed: bool,
    pub broken_total: u64,
    pub placed_total: u64,
}

impl Ledger {
    /// Takes the changes and the outcomes of earlier orders. The mirror has taken the same observation.
    pub fn take(&mut self, seen: &Observation, mirror: &mut Mirror, allowance: u32) {
        self.begins_round = self.just_restored || seen.tick.0 / ROUND_TICKS != self.now.0 / ROUND_TICKS;
        self.now = seen.tick;
        self.allowance = allowance;
        self.closing = seen.ledger.closing;
        self.directory.take(seen);
        if self.just_restored {
            self.accounts.debts.wind_back(self.now);
            self.accounts.placed.wind_back(self.now);
        }

        let mut recorder = Recorder {
            accounts: &mut self.accounts,
            directory: &self.directory,
            pending: &self.pending,
            mirror,
            now: self.now,
        };
        recorder.record(&seen.ledger);
        self.changes_seen += seen.ledger.changes.len() as u64;
        self.to_track.extend(seen.ledger.changes.iter().map(|change| change.at));
        for &outcome in &seen.outcomes {
            self.take_outcome(outcome, mirror);
        }
        self.compare_with_mirror(seen, mirror);
        self.occupants.take(seen, &self.directory, &self.accounts.debts);

        if let Some(saved_until) = seen.ledger.saved_until {
            self.accounts.debts.forget_paid_before(saved_until);
            self.accounts.placed.forget_removals_before(saved_until);
        }
        if self.closing {
            self.journal.withdraw_all();
        } else {
            self.journal.withdraw_outdated(&seen.changes, &self.pending, self.now);
        }
        if self.begins_round {
            self.pending.forget_old(self.now);
        }
        self.full = self.owed() >= if self.full { RESUME_BELOW_OWED } else { MOST_OWED };
    }

    fn take_outcome(&mut self, EditOutcome { at, verdict }: EditOutcome, mirror: &mut Mirror) {
        match self.pending.answer(at) {
            Some(Asked::Repair) => {
                healing::take_answer(&mut self.accounts, &self.journal, mirror.terrain(), at, verdict);
            }
            Some(Asked::Refund) => self.accounts.refunds.take_answer(at, verdict, self.now),
            Some(Asked::Edit { edit, falls, .. }) if edit.kind != EditKind::Expire => match verdict {
                Verdict::Done(_) => {
                    if matches!(edit.kind, EditKind::Break { .. }) {
                        self.broken_total += 1;
                    } else {
                        self.placed_total += 1;
                    }
                    self.journal.withdraw(at);
                    self.pending.count_edit(edit, falls, self.now, mirror);
                }
                Verdict::Missed => self.pending.count_miss(at, self.now, mirror),
                Verdict::Refused => mirror.lease(at, Flag::Refused, GIVEN_UP_TICKS),
                Verdict::Stale => {}
            },
            Some(Asked::Edit { .. }) | None => {}
        }
    }

    /// Verifies the records of the cells that the mirror has just learnt about.
    fn compare_with_mirror(&mut self, seen: &Observation, mirror: &mut Mirror) {
        let mut cells: Vec<Cell> = seen.changes.iter().map(|change| change.at).collect();
        for section in seen.sections.iter().map(|section| section.at) {
            let Accounts { debts, placed, .. } = &self.accounts;
            cells.extend(debts.open().cells_in(section));
            cells.extend(debts.paid().cells_in(section));
            cells.extend(placed.recorded_cells_in(section));
        }
        for at in cells {
            if mirror.terrain().is_known(at) {
                let state = self.directory.state_at(at, mirror.terrain());
                self.accounts.verify(at, state, self.now, mirror);
            }
        }
    }

    pub fn placed(&self) -> &Placed {
        &self.accounts.placed
    }

    /// Restarts the lifetime of the horde's structure that the cell is part of, if any.
    pub fn mark_used(&mut self, cell: Cell, now: Tick) {
        self.accounts.placed.mark_used(cell, now);
    }

    /// Returns how many cells are still to be put right, and blocks still to be refunded.
    pub fn owed(&self) -> usize {
        self.accounts.debts.open().len() + self.accounts.refunds.len()
    }

    /// Whether the horde owes so many blocks that it must stop editing.
    pub fn is_full(&self) -> bool {
        self.full
    }

    /// Returns whether the horde has changed the cell, and it has not healed yet.
    pub fn owes_at(&self, cell: Cell) -> bool {
        self.accounts.debts.get(cell).is_some()
    }

    /// Whether the host has yet to answer for an edit of the cell.
    pub fn is_pending(&self, cell: Cell) -> bool {
        self.pending.contains(cell)
    }

    /// Whether a player has joined or respawned too lately to be hunted.
    pub fn has_grace(&self, prey: &Prey, options: &Options) -> bool {
        self.directory.arrival(prey).is_some_and(|since| self.now < since + options.grace_ticks as Ticks)
    }

    /// Whether a block that is broken here drops, in which case it never heals. A block that holds data always does.
    pub fn drops(&self, at: Cell, holds_data: bool, options: &Options) -> bool {
        let is_leftover = self.accounts.debts.get(at).is_some_and(Debt::holds_hordes_block);
        let is_the_hordes = is_leftover || self.accounts.placed.contains(at);
        holds_data || (options.break_drops_items && !is_the_hordes)
    }

    /// Says that the edit is being worked on. Call it on every step until the edit is ordered.
    pub fn intend(&mut self, at: Cell, kind: EditKind, terrain: &Terrain) {
        if let Some(edit) = self.journal.planned.get_mut(&at) {
            edit.renewed = self.now;
        } else {
            self.write_ahead(at, kind, terrain);
        }
    }

    /// Returns true if the store has what the edit would take away now.
    fn write_ahead(&mut self, at: Cell, kind: EditKind, terrain: &Terrain) -> bool {
        if self.closing {
            return false;
        }
        let edit = PlannedEdit::new(at, kind, &self.accounts, &self.directory, terrain, self.now);
        self.journal.plan(at, edit)
    }

    /// Orders a break or a placing, unless this tick has had its share or the disk lacks its record. Returns true if
    /// it did.
    pub fn order(
        &mut self,
        at: Cell,
        kind: EditKind,
        prey: Option<PreyId>,
        mirror: &Mirror,
        orders: &mut Orders,
    ) -> bool {
        if self.allowance == 0 || self.pending.contains(at) {
            return false;
        }
        let is_on_disk = self.write_ahead(at, kind, mirror.terrain());
        if !is_on_disk {
            return false;
        }
        self.allowance -= 1;
        let block = mirror.terrain().block(at);
        let edit = Edit { at, expect: block.state, kind };
        self.pending.add(at, Asked::Edit { edit, prey, falls: block.traits.falls });
        orders.edits.push(edit);
        true
    }

    /// Orders the removal of placed blocks that have been unused for `lifetime` ticks. Dams stay.
    pub fn expire(&mut self, lifetime: Ticks, terrain: &Terrain, orders: &mut Orders) {
        for at in self.accounts.placed.crumble(self.now, lifetime) {
            let dams = Dams { accounts: &self.accounts, journal: &self.journal, terrain };
            if terrain.is_known(at) && !self.is_pending(at) && !dams.contains(at) {
                let edit = Edit { at, expect: terrain.block(at).state, kind: EditKind::Expire };
                self.pending.add(at, Asked::Edit { edit, prey: None, falls: false });
                orders.edits.push(edit);
            }
        }
    }

    /// Orders this tick's share of the repairs and refunds. `users` are the bodies for which a tunnel is kept open.
    pub fn heal(
        &mut self,
        heal_after: Ticks,
        users: impl Iterator<Item = Aabb>,
        mirror: &mut Mirror,
        orders: &mut Orders,
    ) {
        if self.begins_round {
            self.begin_round(heal_after, users, mirror);
        }
        let mut healer = Healer {
            accounts: &mut self.accounts,
            pending: &mut self.pending,
            directory: &self.directory,
            occupants: &self.occupants,
            journal: &self.journal,
            mirror,
            now: self.now,
            heal_after,
            purging: self.purging,
        };
        healer.order_repairs(&mut self.round, &mut orders.ledger.repairs);

        // A refund that could not be struck from the store would be made again after a restart.
        if !self.journal.stalled {
            let (lowest_y, _) = mirror.terrain().heights();
            let Accounts { debts, refunds, .. } = &mut self.accounts;
            refunds.order(self.now, debts, lowest_y, &mut self.pending, &mut orders.ledger.refunds);
        }
        self.order_tracking(orders);
        self.just_restored = false;
    }

    fn begin_round(&mut self, heal_after: Ticks, users: impl Iterator<Item = Aabb>, mirror: &mut Mirror) {
        let debts = &mut self.accounts.debts;
        let mut sections = debts.sections_needing_attention(self.now, heal_after);
        sections.sort_unstable_by_key(|section| (section.x, section.z, section.y));
        self.round.begin(&sections, debts, mirror.terrain(), self.now, heal_after);
        if self.round.has_work() {
            keep_tunnels_open(debts, users.chain(self.occupants.logged_out_bodies()), self.now);
        }
        self.ask_for_sections(sections, mirror);
    }

    /// Has the host report on these sections, and on those around the horde's blocks.
    fn ask_for_sections(&self, mut sections: Vec<SectionPos>, mirror: &mut Mirror) {
        let around_placed = self.accounts.placed.cells().flat_map(|at| CellBox::around(at, 1, 1).sections());
        sections.extend(around_placed);
        sections.dedup();
        sections.sort_unstable_by_key(|section| section.origin());
        sections.dedup();
        let turns = sections.len().div_ceil(SECTIONS_A_ROUND).max(1);
        let turn = (self.now.0 / ROUND_TICKS) as usize % turns;
        let share = sections.into_iter().skip(turn * SECTIONS_A_ROUND).take(SECTIONS_A_ROUND);
        mirror.need_at(Priority::HEALING, share);
    }

    fn order_tracking(&mut self, orders: &mut Orders) {
        self.collect_changed_cells();
        orders.ledger.changes_seen = self.changes_seen;
        for at in std::mem::take(&mut self.to_track) {
            let tracking = match self.accounts.tracking(at) {
                Tracking::Own if self.just_restored => Tracking::Resume,
                tracking => tracking,
            };
            orders.ledger.tracking.push(TrackingOrder { at, tracking });
        }
    }

    /// Passes the cells whose records have changed to the journal, and notes them for the host.
    fn collect_changed_cells(&mut self) {
        for at in self.accounts.debts.drain_changes().chain(self.accounts.placed.drain_changes()) {
            self.journal.note([at]);
            self.to_track.insert(at);
        }
    }
}
