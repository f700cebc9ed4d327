//! Who is at each node. Hunters queue by it instead of pressing on, so nobody is crammed or shoved off a
//! bridge, and the game has few overlapping pairs to push apart.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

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

/// Who is at one node. Every decision looks up several nodes, so this is kept small enough to stay in the cache.
#[derive(Clone, Copy, Default)]
struct NodeEntry {
    count: Headcount,
    /// The index of the hunter that has been at the node the longest, if any is present.
    first: u32,
}

/// The hunters at one node form a ring, in the order in which they came. These are the indices of a hunter's neighbours.
#[derive(Clone, Copy, Default)]
struct Link {
    earlier: u32,
    later: u32,
}

#[derive(Default)]
pub struct Occupancy {
    nodes: FxHashMap<Cell, NodeEntry>,
    /// Each hunter's node and state, by its index.
    listings: Vec<Listing>,
    /// Each hunter's place among those at its node, by its index.
    links: Vec<Link>,
    sites: Vec<Cell>,
}

impl Occupancy {
    #[inline]
    pub fn at(&self, node: Cell) -> Headcount {
        self.nodes.get(&node).map(|entry| entry.count).unwrap_or_default()
    }

    /// Returns the hunter that has been at the node the longest.
    pub fn first(&self, node: Cell) -> Option<Occupant> {
        let entry = self.nodes.get(&node).filter(|entry| entry.count.present > 0)?;
        let (_, occupant) = self.listings[entry.first as usize]?;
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
            self.links.resize(index as usize + 1, Link::default());
        }
        let old = std::mem::replace(&mut self.listings[index as usize], new);
        self.recount_presence(old, new);
        self.recount_booking(old, new);
    }

    /// Updates the counts of the node that a hunter was at, and of the node that it is at now.
    fn recount_presence(&mut self, old: Listing, new: Listing) {
        if let (Some((from, was)), Some((to, is))) = (old, new)
            && from == to
        {
            if was.moving != is.moving {
                edit(
                    &mut self.nodes,
                    to,
                    |NodeEntry { count, .. }| if is.moving { count.halted -= 1 } else { count.halted += 1 },
                );
            }
            return;
        }
        if let Some((node, occupant)) = old {
            edit(&mut self.nodes, node, |entry| entry.remove(occupant, &mut self.links));
        }
        if let Some((node, occupant)) = new {
            edit(&mut self.nodes, node, |entry| entry.add(occupant, &mut self.links));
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
            edit(&mut self.nodes, node, |entry| entry.count.inbound -= 1);
        }
        if let Some(node) = booking(new) {
            edit(&mut self.nodes, node, |entry| entry.count.inbound += 1);
        }
    }

    /// Keeps bodies out of these cells, which are to be filled. The cells of the previous call are opened again.
    pub fn fence_off(&mut self, cells: impl Iterator<Item = Cell>) {
        while let Some(node) = self.sites.pop() {
            edit(&mut self.nodes, node, |entry| entry.count.site = false);
        }
        for node in cells.flat_map(|cell| [cell, cell.below(1)]) {
            edit(&mut self.nodes, node, |entry| entry.count.site = true);
            self.sites.push(node);
        }
    }
}

/// Changes a node's entry, and drops the entry if that leaves it empty.
fn edit(nodes: &mut FxHashMap<Cell, NodeEntry>, node: Cell, change: impl FnOnce(&mut NodeEntry)) {
    let mut entry = match nodes.entry(node) {
        Entry::Occupied(entry) => entry,
        Entry::Vacant(entry) => entry.insert_entry(NodeEntry::default()),
    };
    change(entry.get_mut());
    if entry.get().count == Headcount::default() {
        entry.remove();
    }
}

impl NodeEntry {
    fn add(&mut self, occupant: Occupant, links: &mut [Link]) {
        let index = occupant.index;
        if self.count.present == 0 {
            self.first = index;
            links[index as usize] = Link { earlier: index, later: index };
        } else {
            let last = links[self.first as usize].earlier;
            links[index as usize] = Link { earlier: last, later: self.first };
            links[last as usize].later = index;
            links[self.first as usize].earlier = index;
        }
        self.count.present += 1;
        self.count.halted += u16::from(!occupant.moving);
    }

    fn remove(&mut self, occupant: Occupant, links: &mut [Link]) {
        let Link { earlier, later } = links[occupant.index as usize];
        links[earlier as usize].later = later;
        links[later as usize].earlier = earlier;
        if self.first == occupant.index {
            self.first = later;
        }
        self.count.present -= 1;
        self.count.halted -= u16::from(!occupant.moving);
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
