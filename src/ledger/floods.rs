//! Whether a flood is over. Until it is, the ledger goes on following its cells, and does not put back a second time
//! what it washes away.

use rustc_hash::{FxHashMap, FxHashSet};

use super::debts::{Debt, Debts, SupportCheck};
use crate::contract::{Tick, Ticks};
use crate::space::Cell;
use crate::terrain::Terrain;

/// Ticks without a change after which a cell has come to rest. This is two steps of lava.
const REST_TICKS: Ticks = 60;
/// A flood whose causes are all due is waited for this long. After that it is a stream which someone else feeds.
const DRAIN_TIMEOUT_TICKS: Ticks = 6000;

/// The state of a flood, which is all the debts that are joined face to face.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Flood {
    Over,
    /// Its causes are being repaired, or its fluid is still moving.
    Draining,
    /// One of its causes cannot be repaired yet.
    Fed,
}

/// Remembers the answers of one round, so that each flood is searched once.
#[derive(Default)]
pub struct Floods(FxHashMap<Cell, Flood>);

impl Floods {
    pub fn is_over(
        &mut self,
        at: Cell,
        debts: &mut Debts,
        terrain: &Terrain,
        now: Tick,
        heal_after: Ticks,
    ) -> bool {
        let has_just_changed = |debt: &Debt| now < debt.changed_at + REST_TICKS;
        let has_just_drained = |cell| debts.paid().get(cell).is_some_and(|paid| has_just_changed(&paid.debt));
        let flood = self.search(at, debts, |cell, debt| {
            let is_untried = debt.repairs_undone == 0 && debt.support == SupportCheck::Presumed;
            let may_be_a_cause = is_untried && (!debt.owes_air() || debt.holds_hordes_block());
            let must_wait =
                !debt.is_due(now, heal_after) || now < debt.in_use_until || !terrain.is_known(cell);
            let is_moving = has_just_changed(debt) || cell.neighbours().into_iter().any(has_just_drained);
            if may_be_a_cause && must_wait {
                Flood::Fed
            } else if may_be_a_cause || is_moving {
                Flood::Draining
            } else {
                Flood::Over
            }
        });
        let Some(debt) = debts.get_mut(at) else { return true };
        match flood {
            Flood::Over => true,
            Flood::Draining => now >= *debt.awaits_calm_since.get_or_insert(now) + DRAIN_TIMEOUT_TICKS,
            Flood::Fed => {
                debt.awaits_calm_since = None;
                false
            }
        }
    }

    fn search(&mut self, start: Cell, debts: &Debts, judge: impl Fn(Cell, &Debt) -> Flood) -> Flood {
        let mut flood = Flood::Over;
        let mut visited = FxHashSet::from_iter([start]);
        let mut frontier = vec![start];
        while let Some(cell) = frontier.pop() {
            if let Some(&known) = self.0.get(&cell) {
                flood = flood.max(known);
                break;
            }
            let Some(debt) = debts.get(cell) else { continue };
            flood = flood.max(judge(cell, debt));
            if flood == Flood::Fed {
                break;
            }
            let joined = cell.neighbours().into_iter().filter(|&next| debts.get(next).is_some());
            frontier.extend(joined.filter(|&next| visited.insert(next)));
        }
        self.0.extend(visited.into_iter().map(|cell| (cell, flood)));
        flood
    }
}
