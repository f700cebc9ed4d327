//! The prices of one node, and a cache of them.

use std::hash::{Hash, Hasher};

use parking_lot::RwLock;
use rustc_hash::FxHashMap;

use super::window::when;
use crate::field::Cost;
use crate::field::graph::{CLOSED, SlabCost};
use crate::field::moves::Move;
use crate::field::stance::{Footing, Pricer, Stance, Work};
use crate::field::wide;
use crate::space::Cell;
use crate::terrain::{LOW_FLOOR, WHOLE};

/// The codes that a node reads, four to a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key(pub [u64; 2]);

/// The map's own hash takes too little from the high bits of a number.
impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let sum = self.0[0].wrapping_add(self.0[1].wrapping_mul(0x9E37_79B9_7F4A_7C15));
        state.write_u64(sum ^ sum >> 29);
    }
}

/// The prices of nodes by the codes of their columns, for one profile. A code never changes its meaning, so an entry
/// stays valid for ever.
#[derive(Default)]
pub struct NodeCache(pub(super) RwLock<FxHashMap<Key, PricedNode>>);

impl NodeCache {
    /// This many entries take a few megabytes. Real terrain needs some thousands.
    pub(super) const MAX_ENTRIES: usize = 1 << 16;
}

// These are the bits of a node's kind.

/// A body can be at the node, though perhaps only links lead there.
pub const OPEN: u8 = 1;
/// Every move from or to the node is a link.
pub const ODD: u8 = 1 << 1;
/// A body crosses the node in any direction at full speed.
pub const PLAIN: u8 = 1 << 2;
/// The floor is a little short of whole, so a jump from it needs more headroom.
pub const SUNKEN: u8 = 1 << 3;
/// The floor has yet to be placed.
pub const BUILT: u8 = 1 << 4;
/// A move straight up from the node places a block.
pub const PILLARS: u8 = 1 << 5;
/// A ladder or water holds the body over empty air, so it can drop straight down.
pub const DANGLES: u8 = 1 << 6;

#[derive(Clone, Copy, Default)]
pub(super) struct PricedNode {
    pub enter: SlabCost,
    pub head: SlabCost,
    pub rise: SlabCost,
    pub sink: SlabCost,
    /// The longest drop that may end here, which is none unless the node needs no edit.
    pub landing: u8,
    pub kind: u8,
}

fn cost_of(work: Option<&Work>) -> SlabCost {
    work.map_or(CLOSED, |work| work.cost.narrowed())
}

fn is_odd(Pricer { terrain, profile }: Pricer<'_>, at: Cell) -> bool {
    let under = terrain.block(at.below(1));
    terrain.block(at).is_low_floor()
        || (under.floor > LOW_FLOOR && under.floor != WHOLE)
        || under.traits.sticky
        || (-1..=profile.stature()).any(|y| terrain.block(at.above(y)).is_thin())
}

/// Returns the work of clearing one more block above a body at the node.
fn headroom(pricer: Pricer<'_>, at: Cell, stance: Stance) -> Option<Work> {
    let mut work = Work::ending_in(stance, Cost::ZERO);
    if pricer.profile.wide {
        wide::raise_head(pricer, &mut work, at)?;
    } else {
        let top = at.y * WHOLE + pricer.profile.height;
        pricer.raise_head(&mut work, at, top, top + WHOLE)?;
    }
    Some(work)
}

impl PricedNode {
    pub fn priced(pricer: Pricer<'_>, at: Cell) -> Self {
        let profile = pricer.profile;
        let room = pricer.room(at);
        let price = |how| if room.is_some() { pricer.price(at, how) } else { None };
        let rise = price(Move::Rise);
        let sink = price(Move::Sink(1));
        // No node is odd or sunken for a wide body.
        let (kind, longest_drop) = if profile.wide {
            (when(!wide::is_borne(pricer, at), BUILT) | PILLARS, profile.safe_drop)
        } else {
            let is_held = room
                .as_ref()
                .is_some_and(|room| matches!(room.stance.footing, Footing::Hanging | Footing::Afloat));
            let kind = when(is_odd(pricer, at), ODD)
                | when(is_held && pricer.terrain.block(at.below(1)).is_airy(), DANGLES)
                | when(pricer.terrain.block(at.below(1)).is_sunken(), SUNKEN)
                | when(pricer.bare_stance(at).is_some_and(|stance| stance.footing == Footing::Built), BUILT)
                | when(rise.as_ref().is_some_and(|rise| rise.place.is_some()), PILLARS);
            (kind, pricer.longest_drop(at))
        };
        let regular = if kind & ODD == 0 { room.as_ref() } else { None };
        let head = regular.and_then(|room| headroom(pricer, at, room.stance));
        Self {
            enter: cost_of(regular),
            head: cost_of(head.as_ref()),
            rise: cost_of(rise.as_ref()),
            sink: cost_of(sink.as_ref()),
            landing: when(regular.is_some_and(Work::is_free), longest_drop as u8),
            kind: kind | when(room.is_some(), OPEN) | when(pricer.is_plain(at), PLAIN),
        }
    }
}
