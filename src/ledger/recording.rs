//! Turning the changes that the host reports into debts and refunds.

use super::accounts::Accounts;
use super::debts::{Contents, Debt};
use super::directory::{Directory, NamedState};
use super::history::EntryKind;
use super::pending::{Asked, Pending};
use super::placed::PlacedRow;
use super::state_names::{StateName, has_item, is_same_block, lands_as, other_half};
use crate::contract::{Cause, EditKind, LedgerNews, Tick, Ticks, TrackedChange};
use crate::space::Cell;
use crate::terrain::Mirror;

/// A change within this many ticks of a repair counts as a consequence of that repair.
const AFTERMATH_TICKS: Ticks = 200;

/// Why a cell changed, with what the ledger knows about its own orders.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reason {
    /// A hunter broke this very block, without drops.
    Broken,
    /// A hunter placed this very block.
    Placed,
    /// The cell changed at once because a hunter broke or placed another block.
    BesideEdit,
    /// A block that the horde placed has expired, in this cell or next to it.
    Expiry,
    Repair,
    Physics,
    /// A hunter broke a block with drops. That is permanent, like a player's change.
    DroppingBreak,
    SomeoneElse,
}

/// One reported change, with its states looked up.
struct Change<'a> {
    at: Cell,
    was: &'a NamedState,
    became: &'a NamedState,
    reason: Reason,
    /// The player who was being hunted.
    hunted: Option<&'a StateName>,
}

pub struct Recorder<'a> {
    pub accounts: &'a mut Accounts,
    pub directory: &'a Directory,
    pub pending: &'a Pending,
    pub mirror: &'a mut Mirror,
    pub now: Tick,
}

impl<'a> Recorder<'a> {
    /// Records an observation's changes. The orders that caused them must still be pending.
    pub fn record(&mut self, news: &LedgerNews) {
        let mut withheld = news.withheld.clone();
        for reported in &news.changes {
            let change = self.look_up(reported);
            self.accounts.verify(change.at, change.was, self.now, self.mirror);
            if !matches!(change.reason, Reason::SomeoneElse | Reason::DroppingBreak) {
                self.record_hordes_change(&change);
                continue;
            }
            let is_this_block = |at: Cell, state| at == reported.at && state == reported.was;
            let position = withheld.iter().position(|drop| is_this_block(drop.at, drop.state));
            let was_withheld = position.is_some() && change.was.is_removed_by(change.became);
            if let (Some(position), true) = (position, was_withheld) {
                withheld.swap_remove(position);
            }
            self.record_other_change(&change, was_withheld);
        }
    }

    fn look_up(&self, reported: &TrackedChange) -> Change<'a> {
        let mut hunted = None;
        let reason = match reported.cause {
            Cause::Physics => Reason::Physics,
            Cause::Other => Reason::SomeoneElse,
            Cause::Order(ordered_at) => match self.pending.get(ordered_at) {
                Some(Asked::Edit { edit, prey, .. }) => {
                    hunted = prey.and_then(|prey| self.directory.player_name(prey));
                    match edit.kind {
                        EditKind::Expire => Reason::Expiry,
                        EditKind::Break { drops: true, .. } => Reason::DroppingBreak,
                        _ if ordered_at != reported.at => Reason::BesideEdit,
                        EditKind::Break { .. } => Reason::Broken,
                        EditKind::Place { .. } | EditKind::Pillar { .. } => Reason::Placed,
                    }
                }
                Some(Asked::Repair) => Reason::Repair,
                Some(Asked::Refund) | None => Reason::SomeoneElse,
            },
        };
        let was = self.directory.state(reported.was);
        let became = self.directory.state(reported.became);
        Change { at: reported.at, was, became, reason, hunted }
    }

    fn record_hordes_change(&mut self, change: &Change<'_>) {
        let Change { at, was, became, reason, .. } = *change;
        let was_placed = self.accounts.placed.remove(at, self.now, self.mirror);
        let holds_leftover = self.accounts.debts.get(at).is_some_and(Debt::holds_hordes_block);
        // The host never withholds a block that has data, apart from the empty container that a hunter breaks.
        let has_dropped = was.has_block_entity && was.is_removed_by(became) && reason != Reason::Broken;
        let is_lost = !was.is_nothing && !was_placed && !holds_leftover && !has_dropped;

        if has_dropped && holds_leftover {
            self.cancel_debt_for_taken(change);
        }
        let is_first_loss = is_lost && self.note_loss(change);
        let is_placing = reason == Reason::Placed && became.is_soil;
        if is_placing {
            self.accounts.placed.add(at, PlacedRow::new(self.now), self.mirror);
        } else if became.is_soil {
            self.accounts.placed.forget_removal(at);
        }
        self.note_contents(change, is_placing, is_first_loss);
        self.accounts.verify(at, became, self.now, self.mirror);

        let kind = match reason {
            _ if is_placing => Some(EntryKind::Placed),
            Reason::Expiry if was_placed => Some(EntryKind::Expired),
            _ if has_dropped => Some(EntryKind::Dropped),
            Reason::Broken => Some(EntryKind::Broke),
            _ if is_lost => Some(EntryKind::Broke),
            _ => None,
        };
        if let Some(kind) = kind {
            self.accounts.log.add(at, kind, &was.name, &became.name, change.hunted, self.now);
        }
    }

    /// Records that the horde has destroyed somebody's block. Returns true if the cell is now owed that block.
    fn note_loss(&mut self, change: &Change<'_>) -> bool {
        let Change { at, was, became, .. } = *change;
        let other_half = other_half(&was.name, at);
        let is_in_a_gap = self.accounts.debts.get(at).is_some();
        let can_be_refunded = has_item(&was.name) && was.is_removed_by(became);
        let is_other_half_refunded =
            other_half.is_some_and(|half| self.accounts.refunds.has(half, &was.name));

        // A cell can take back only one block. That is the first one that it lost, where possible.
        if can_be_refunded && (is_in_a_gap || is_other_half_refunded) {
            if was.falls {
                self.accounts.refunds.add_falling(at, was.restored_as.clone(), self.now);
            } else {
                self.accounts.refunds.add(at, was.restored_as.clone());
            }
            if let Some(half) = other_half
                && self.was_just_lost(half, &was.name)
            {
                self.accounts.give_up(half, self.now);
            }
            return false;
        }
        // A fluid cannot be refunded, and a block that only got wet is still there. So the first block goes.
        self.accounts.give_up(at, self.now);
        self.open_debt(change, Debt::for_lost(was, self.now));
        true
    }

    fn was_just_lost(&self, at: Cell, block: &str) -> bool {
        let debt = self.accounts.debts.get(at);
        debt.is_some_and(|debt| debt.changed_at == self.now && is_same_block(&debt.block, block))
            && self.accounts.debts.with_other_half(at).len() == 1
    }

    fn note_contents(&mut self, change: &Change<'_>, is_placing: bool, is_first_loss: bool) {
        let Change { at, became, reason, .. } = *change;
        let now = self.now;
        if self.accounts.debts.get(at).is_none() {
            let leaves_air = became.is_nothing && !became.is_liquid;
            if is_placing || leaves_air {
                return;
            }
            self.open_debt(change, Debt::for_clearing(now));
        }

        let owed = self.accounts.debts.get(at).map(|debt| debt.block.clone()).unwrap_or_default();
        if !is_placing && became.pays(&owed) {
            let by_repair = reason == Reason::Repair;
            if by_repair {
                self.accounts.log.add(at, EntryKind::Healed, &owed, &owed, None, now);
            }
            self.accounts.debts.mark_paid(at, now, by_repair);
            return;
        }

        let has_landed =
            became.falls || (became.name.ends_with("_concrete") && !lands_as(&owed, &became.name));
        let is_same_matter = is_first_loss && !became.is_liquid && !has_landed;
        self.accounts.debts.update(at, |debt| {
            debt.changed_at = now;
            if is_placing || became.is_nothing {
                debt.contents = Contents::Nothing;
            } else {
                debt.contents = if is_same_matter { Contents::Transformed } else { Contents::Leftover };
                debt.note_leftover(became);
            }
        });
    }

    fn open_debt(&mut self, change: &Change<'_>, mut debt: Debt) {
        let is_hunters_edit = matches!(change.reason, Reason::Broken | Reason::Placed | Reason::BesideEdit);
        if change.reason == Reason::Expiry {
            // A torch that hung on the horde's dirt has nothing to wait for.
            debt.urgent = true;
        } else if !is_hunters_edit && let Some(origin) = self.latest_debt_around(change.at) {
            // What an edit sets off heals together with that edit.
            debt.since = origin.since;
            debt.urgent = origin.urgent;
        }
        if let Some(paid) = self.accounts.debts.paid().get(change.at) {
            debt.leftovers.clone_from(&paid.debt.leftovers);
            // Sand that slides back in is not a failed repair, since each repair removes one block of the heap.
            let undoes_repair = paid.by_repair && self.is_recent(&paid.debt) && !change.became.falls;
            if undoes_repair && !is_hunters_edit {
                debt.repairs_undone = paid.debt.repairs_undone + 1;
            }
        }
        self.accounts.debts.insert(change.at, debt);
    }

    fn is_recent(&self, debt: &Debt) -> bool {
        self.now < debt.changed_at + AFTERMATH_TICKS
    }

    /// Returns the debt of the cell that the horde changed last, among this one and its neighbours.
    fn latest_debt_around(&self, at: Cell) -> Option<&Debt> {
        let debts = &self.accounts.debts;
        let debt_of = |cell: Cell| {
            let just_paid = debts.paid().get(cell).map(|paid| &paid.debt).filter(|debt| self.is_recent(debt));
            debts.get(cell).or(just_paid)
        };
        at.neighbours().into_iter().chain([at]).filter_map(debt_of).max_by_key(|debt| debt.changed_at)
    }

    fn record_other_change(&mut self, change: &Change<'_>, was_withheld: bool) {
        let Change { at, was, became, .. } = *change;
        if self.accounts.placed.contains(at) && became.is_soil {
            // Grass has spread onto the horde's dirt, or has died there.
            return;
        }
        let was_placed = self.accounts.placed.remove(at, self.now, self.mirror);
        let holds_leftover = self.accounts.debts.get(at).is_some_and(Debt::holds_hordes_block);
        if holds_leftover && !was_withheld {
            self.cancel_debt_for_taken(change);
        } else if was_withheld && !holds_leftover && !was_placed {
            // The host had not heard yet that this block is somebody's.
            self.accounts.refunds.add(at, was.restored_as.clone());
        }

        if became.is_nothing {
            self.accounts.debts.update(at, |debt| {
                debt.contents = Contents::Nothing;
                if !was_withheld {
                    debt.leftovers.clear();
                }
            });
        } else {
            self.accounts.note_foreign_block(at);
            self.accounts.placed.forget_removal(at);
        }
        self.accounts.verify(at, became, self.now, self.mirror);

        if change.reason == Reason::DroppingBreak && was.is_removed_by(became) && !was.is_liquid {
            let kind = if was_withheld { EntryKind::Broke } else { EntryKind::Dropped };
            self.accounts.log.add(at, kind, &was.name, &became.name, change.hunted, self.now);
        }
    }

    fn cancel_debt_for_taken(&mut self, change: &Change<'_>) {
        let (_, highest_y) = self.mirror.terrain().heights();
        self.accounts.cancel_debt_for_taken(change.at, change.was, highest_y);
    }
}
