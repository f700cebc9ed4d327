//! Who is at each node. Hunters queue by it instead of pressing on, so nobody is crammed or shoved off a
//! bridge, and the game has few overlapping pairs to push apart.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::command::Command;
use crate::field::FieldId;
use crate::space::Cell;

/// A hunter as others see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Occupant {
    /// The hunter's index in the engine's list.
    pub index: u32,
    pub field: Option<FieldId>,
    pub next: Option<Cell>,
    pub moving: bool,
    /// The hunter is on a single step into `next`, so no other should begin one.
    pub booked: bool,
}

impl Occupant {
    pub fn of(index: usize, field: Option<FieldId>, command: &Command) -> Self {
        let Command { next, moving, .. } = *command;
        Self { index: index as u32, field, next, moving, booked: command.booking().is_some() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Headcount {
    pub present: u16,
    pub halted: u16,
    /// The number of hunters that are stepping into the node.
    pub inbound: u16,
    /// A block is about to be placed here.
    pub site: bool,
}

/// A hunter's node and state, or `None` if the hunter is not in the crowd.
type Listing = Option<(Cell, Occupant)>;

#[derive(Default)]
pub struct Occupancy {
    /// Each node's headcount, with the indices of the hunters at it in the order in which they came.
    nodes: FxHashMap<Cell, (Headcount, SmallVec<[u32; 4]>)>,
    /// Each hunter's node and state, by its index.
    listings: Vec<Listing>,
    sites: Vec<Cell>,
}

impl Occupancy {
    #[inline]
    pub fn at(&self, node: Cell) -> Headcount {
        self.nodes.get(&node).map(|&(count, _)| count).unwrap_or_default()
    }

    /// Returns the hunter that has been at the node the longest.
    pub fn first(&self, node: Cell) -> Option<Occupant> {
        let (_, indices) = self.nodes.get(&node)?;
        let (_, occupant) = self.listings[*indices.first()? as usize]?;
        Some(occupant)
    }

    /// Says where a hunter is and what it is doing, or that it is not in the crowd.
    #[inline]
    pub fn set(&mut self, node: Option<Cell>, occupant: Occupant) {
        let new = node.map(|node| (node, occupant));
        if self.listings.get(occupant.index as usize) != Some(&new) {
            self.relist(occupant.index, new);
        }
    }

    fn relist(&mut self, index: u32, new: Listing) {
        if self.listings.len() <= index as usize {
            self.listings.resize(index as usize + 1, None);
        }
        let old = std::mem::replace(&mut self.listings[index as usize], new);
        self.recount_presence(index, old, new);
        self.recount_booking(old, new);
    }

    /// Updates the counts of the node that a hunter was at, and of the node that it is at now.
    fn recount_presence(&mut self, index: u32, old: Listing, new: Listing) {
        if let (Some((from, was)), Some((to, is))) = (old, new)
            && from == to
        {
            if was.moving != is.moving {
                self.edit(to, |count, _| if is.moving { count.halted -= 1 } else { count.halted += 1 });
            }
            return;
        }
        if let Some((node, occupant)) = old {
            self.edit(node, |count, indices| {
                count.present -= 1;
                count.halted -= u16::from(!occupant.moving);
                indices.retain(|other| *other != index);
            });
        }
        if let Some((node, occupant)) = new {
            self.edit(node, |count, indices| {
                count.present += 1;
                count.halted += u16::from(!occupant.moving);
                indices.push(index);
            });
        }
    }

    /// Updates the counts of the node that a hunter was stepping into, and of the one that it is stepping into now.
    fn recount_booking(&mut self, old: Listing, new: Listing) {
        let booking = |listing: Listing| match listing {
            Some((_, occupant)) if occupant.booked => occupant.next,
            _ => None,
        };
        if booking(old) == booking(new) {
            return;
        }
        if let Some(node) = booking(old) {
            self.edit(node, |count, _| count.inbound -= 1);
        }
        if let Some(node) = booking(new) {
            self.edit(node, |count, _| count.inbound += 1);
        }
    }

    fn edit(&mut self, node: Cell, change: impl FnOnce(&mut Headcount, &mut SmallVec<[u32; 4]>)) {
        let mut entry = match self.nodes.entry(node) {
            Entry::Occupied(entry) => entry,
            Entry::Vacant(entry) => entry.insert_entry(Default::default()),
        };
        let (count, indices) = entry.get_mut();
        change(count, indices);
        if *count == Headcount::default() {
            entry.remove();
        }
    }

    /// Keeps bodies out of these cells, which are to be filled. The cells of the previous call are opened again.
    pub fn fence_off(&mut self, cells: impl Iterator<Item = Cell>) {
        while let Some(node) = self.sites.pop() {
            self.edit(node, |count, _| count.site = false);
        }
        for node in cells.flat_map(|cell| [cell, cell.below(1)]) {
            self.edit(node, |count, _| count.site = true);
            self.sites.push(node);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_counts_and_the_first_at_each_node_follow_any_changes() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut crowd = Occupancy::default();
        let mut seated = Vec::<(Cell, Occupant)>::new();
        let nodes = [0, 1, 2, 3].map(|x| Cell::new(x, 0, 0));
        for _ in 0..2000 {
            let node = nodes.get(rng.usize(..5)).copied();
            let next = nodes.get(rng.usize(..5)).copied();
            let occupant =
                Occupant { index: rng.u32(..9), field: None, next, moving: rng.bool(), booked: rng.bool() };
            crowd.set(node, occupant);
            seated.retain(|(at, other)| other.index != occupant.index || Some(*at) == node);
            match seated.iter_mut().find(|(_, other)| other.index == occupant.index) {
                Some((_, other)) => *other = occupant,
                None => seated.extend(node.map(|node| (node, occupant))),
            }
            for node in nodes {
                let here = || seated.iter().filter(|(at, _)| *at == node).map(|(_, occupant)| *occupant);
                let inbound =
                    seated.iter().filter(|(_, occupant)| occupant.booked && occupant.next == Some(node));
                let Headcount { present, halted, inbound: coming, .. } = crowd.at(node);
                let expected =
                    [here().count(), here().filter(|occupant| !occupant.moving).count(), inbound.count()];
                assert_eq!([present, halted, coming].map(usize::from), expected);
                assert_eq!(crowd.first(node), here().next());
            }
        }
    }
}
