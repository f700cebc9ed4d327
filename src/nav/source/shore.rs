//! The path out of water, lava or thorns.

use crate::action::escape::WayOut;
use crate::body::reason::PathSource;
use crate::contract::{Tick, Ticks};
use crate::field::stance::Pricer;
use crate::nav::corridor::{Corridor, Nodes};
use crate::space::Cell;

/// A search is repeated after this long, even if the body has stayed in its cell.
const SEARCH_LIFETIME_TICKS: Ticks = 10;
/// A body that has left the water keeps heading for the bank for this much longer, until it lands.
const CLIMB_OUT_TICKS: Ticks = 20;

/// The result of a search for the shore.
#[derive(Clone, Copy, Debug)]
pub struct ShoreSearch {
    way_out: Option<WayOut>,
    from: Cell,
    expires: Tick,
}

impl ShoreSearch {
    /// Searches from the cell of the feet, unless the `last` search still holds.
    pub fn renew(last: Option<Self>, pricer: Pricer<'_>, feet: Cell, prey: Option<Cell>, now: Tick) -> Self {
        match last {
            Some(last) if last.from == feet && now < last.expires => last,
            _ => Self {
                way_out: WayOut::find(pricer, feet, prey, u32::MAX),
                from: feet,
                expires: now + SEARCH_LIFETIME_TICKS,
            },
        }
    }

    pub fn finds_shore_within(&self, ticks: u32) -> bool {
        self.way_out.is_some_and(|way_out| way_out.ticks <= ticks)
    }

    /// Returns whether a body that is out of danger, but still in the air, should go on toward the bank.
    pub fn still_guides(&self, now: Tick) -> bool {
        self.way_out.is_some() && now < self.expires + CLIMB_OUT_TICKS
    }

    pub(in crate::nav) fn corridor<'a>(&self) -> Option<Corridor<'a>> {
        Some(Corridor::new(PathSource::Shore, Nodes::Shore(self.way_out?)))
    }
}
