//! A hunter is uploaded only if it could walk away from where it is, and if there is room for another off-screen
//! hunter.

use rustc_hash::{FxHashMap, FxHashSet};

use super::land::{Chunk, Land};
use crate::body::foothold::Foothold;
use crate::body::ground::GroundCache;
use crate::contract::{Body, BodyId, PreyId, Tick, Ticks, Upload};
use crate::field::goal::node_at;
use crate::field::moves::Move;
use crate::field::search::{Reached, Search};
use crate::space::Cell;

/// A zombie is penned in if it can neither get this far away nor reach this many nodes.
const PEN_RADIUS_BLOCKS: f64 = 64.0;
const PEN_NODES: usize = 4096;
const SEARCHED_NODES_PER_TICK: u32 = 256;
/// Uploads are limited because the server has to save a mob for each.
const MAX_UPLOADS_PER_TICK: usize = 32;
/// A zombie that cannot leave is left to the game for this long. The findings of searches are kept for as long.
const RETRY_TICKS: Ticks = 200;

/// A departure describes a zombie that hunts a player and has no player within the present range.
#[derive(Clone, Copy, Debug)]
pub struct Departure {
    pub body: Body,
    pub prey: PreyId,
}

/// This is a node, with the height in blocks of the bodies that a finding about it holds for.
type SizedNode = (Cell, i32);

/// An exit says whether a zombie could walk away.
enum Exit {
    /// The terrain has not arrived, the search has not finished, or the zombie has not landed.
    Unknown,
    Closed,
    /// The zombie could walk away from this node.
    Open(Cell),
}

#[derive(Debug, Default)]
pub struct Departures {
    /// The uploads that the host has yet to answer, each with the node that the zombie leaves from.
    ordered: FxHashMap<BodyId, (Departure, Cell)>,
    /// The zombies that cannot leave, each with the tick on which that was found.
    staying: FxHashMap<BodyId, Tick>,
    /// The search that is in progress, with its start.
    search: Option<(SizedNode, Search)>,
    /// The findings of the latest searches are kept, so that a crowd needs only a few searches.
    free: FxHashSet<SizedNode>,
    penned: FxHashSet<SizedNode>,
    last_sweep: Tick,
}

impl Departures {
    pub fn stays(&self, body: BodyId) -> bool {
        self.staying.contains_key(&body)
    }

    /// Takes the host's answer to an upload. Returns the departure and its node, if that upload was ordered.
    pub fn conclude(&mut self, body: BodyId, has_left: bool, now: Tick) -> Option<(Departure, Cell)> {
        if !has_left {
            self.staying.insert(body, now);
        }
        self.ordered.remove(&body)
    }

    /// Orders uploads, so that at most `room` are pending, including those that were ordered earlier.
    pub fn order_uploads(
        &mut self,
        departures: impl Iterator<Item = Departure>,
        room: usize,
        range: f64,
        land: &mut Land<'_>,
        uploads: &mut Vec<Upload>,
    ) {
        self.sweep(land.now);
        let mut budget = SEARCHED_NODES_PER_TICK;
        self.continue_search(land, &mut budget);
        for departure in departures {
            let id = departure.body.id;
            if self.ordered.contains_key(&id) || self.stays(id) {
                continue;
            }
            if self.ordered.len() >= room {
                self.staying.insert(id, land.now);
                continue;
            }
            if budget == 0 || uploads.len() == MAX_UPLOADS_PER_TICK {
                break;
            }
            budget -= 1;
            match self.find_exit(&departure.body, land, &mut budget) {
                Exit::Open(node) => {
                    self.ordered.insert(id, (departure, node));
                    uploads.push(Upload { body: id, range });
                }
                Exit::Closed => {
                    self.staying.insert(id, land.now);
                }
                Exit::Unknown => {}
            }
        }
    }

    fn find_exit(&mut self, body: &Body, land: &mut Land<'_>, budget: &mut u32) -> Exit {
        let centre = node_at(body.at);
        let profile = land.profile(body.height);
        if !land.request_around(centre) {
            return Exit::Unknown;
        }
        if land.chunk(centre) == Chunk::Unloaded {
            return Exit::Closed;
        }
        let pricer = land.pricer(&profile);
        let node = match Foothold::of(pricer, &GroundCache::default(), body) {
            Some(foothold) if foothold.firm => Some(foothold.node),
            // A zombie that the game has stopped in mid-air leaves from where it would have landed.
            _ => (0..4).map(|depth| centre.below(depth)).find(|&node| pricer.standing(node).is_some()),
        };
        let Some(node) = node else {
            return if body.on_ground || body.in_water { Exit::Closed } else { Exit::Unknown };
        };

        let start = (node, profile.stature());
        let is_decided = self.free.contains(&start) || self.penned.contains(&start);
        if self.search.is_none() && !is_decided {
            self.search = Some((start, Search::from(node)));
            self.continue_search(land, budget);
        }
        if self.free.contains(&start) {
            Exit::Open(node)
        } else if self.penned.contains(&start) {
            Exit::Closed
        } else {
            Exit::Unknown
        }
    }

    /// Continues the search for an exit, with the farthest node first. Land that is not loaded counts as an exit.
    fn continue_search(&mut self, land: &mut Land<'_>, budget: &mut u32) {
        let Some(((start, stature), search)) = &mut self.search else { return };
        let profile = land.profile((*stature).into());
        let sized = |node| (node, *stature);
        // The search needs whole numbers, so this is in sixteenths of a block.
        let distance_left =
            |node: Cell| (16.0 * (PEN_RADIUS_BLOCKS - node.foot().flat_distance(start.foot()))) as u32;
        while let Some(Reached { node, .. }) = search.peek() {
            let is_out = distance_left(node) == 0
                || self.free.contains(&sized(node))
                || search.nodes().len() >= PEN_NODES;
            if !is_out {
                if *budget == 0 {
                    return;
                }
                if !land.request_around(node) {
                    return;
                }
            }
            if is_out || land.unloaded_neighbours(node).next().is_some() {
                self.free.extend(search.path_back(node).map(sized));
                break;
            }
            *budget -= 1;
            search.visit();
            for how in Move::all(profile.strides.max_drop).filter(|how| !matches!(how, Move::Corner(_))) {
                let next = how.from(node);
                if !search.contains(next) && land.pricer(&profile).price(node, how).is_some() {
                    search.offer(next, Some(node), 0, distance_left(next));
                }
            }
        }
        if search.is_exhausted() {
            self.penned.extend(search.nodes().map(sized));
        }
        self.search = None;
    }

    fn sweep(&mut self, now: Tick) {
        self.staying.retain(|_, since| now.abs_diff(*since) < RETRY_TICKS);
        if now.abs_diff(self.last_sweep) >= RETRY_TICKS {
            self.last_sweep = now;
            self.free.clear();
            self.penned.clear();
        }
    }
}
