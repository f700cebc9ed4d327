//! Which hunters are uploaded: those that could walk away from where they are, while there is room.

use rustc_hash::{FxHashMap, FxHashSet};

use super::land::{Chunk, Land};
use crate::body::foothold::Foothold;
use crate::body::ground::GroundCache;
use crate::contract::{Body, BodyId, PreyId, Tick, Ticks, Upload};
use crate::field::goal::node_at;
use crate::field::moves::Move;
use crate::field::search::{Reached, Search};
use crate::space::Cell;

/// A zombie is penned if it can neither get this many blocks away nor reach this many nodes.
const PEN_BLOCKS: f64 = 64.0;
const PEN_NODES: usize = 4096;
/// Nodes that are searched in a tick, and uploads, each of which costs the server the saving of a mob.
const NODES_A_TICK: u32 = 256;
const UPLOADS_A_TICK: usize = 32;
/// Ticks for which a zombie that cannot go is left to the game, and for which a search's findings hold.
const STAY: Ticks = 200;

/// A hunter of a player, with no player in its present zone.
#[derive(Clone, Copy, Debug)]
pub struct Departure {
    pub body: Body,
    pub prey: PreyId,
}

/// A node, for bodies this many blocks high.
type Spot = (Cell, i32);

#[derive(Debug, Default)]
pub struct Departures {
    /// Uploads whose outcome is awaited, with the node that each left from.
    ordered: FxHashMap<BodyId, (Departure, Cell)>,
    /// Those that cannot go, and since when.
    staying: FxHashMap<BodyId, Tick>,
    search: Option<(Spot, Search)>,
    /// What the latest searches found, so that a crowd needs few.
    free: FxHashSet<Spot>,
    penned: FxHashSet<Spot>,
    swept: Tick,
}

impl Departures {
    pub fn stays(&self, body: BodyId) -> bool {
        self.staying.contains_key(&body)
    }

    /// Takes the host's answer to an upload.
    pub fn conclude(&mut self, body: BodyId, gone: bool, now: Tick) -> Option<(Departure, Cell)> {
        self.staying.extend((!gone).then_some((body, now)));
        self.ordered.remove(&body)
    }

    /// Orders the uploads of at most `room` leavers, those already ordered included.
    pub fn arrange(
        &mut self,
        leavers: impl Iterator<Item = Departure>,
        room: usize,
        range: f64,
        land: &mut Land<'_>,
        uploads: &mut Vec<Upload>,
    ) {
        self.sweep(land.now);
        let mut budget = NODES_A_TICK;
        self.advance(land, &mut budget);
        for leaver @ Departure { body, .. } in leavers {
            if self.ordered.contains_key(&body.id) || self.stays(body.id) {
                continue;
            }
            if self.ordered.len() >= room {
                self.staying.insert(body.id, land.now);
                continue;
            }
            if budget == 0 || uploads.len() == UPLOADS_A_TICK {
                break;
            }
            budget -= 1;
            match self.way_out(&body, land, &mut budget) {
                Some(Some(node)) => {
                    self.ordered.insert(body.id, (leaver, node));
                    uploads.push(Upload { body: body.id, range });
                }
                Some(None) => _ = self.staying.insert(body.id, land.now),
                None => {}
            }
        }
    }

    /// Once it is known, the node from which the body can walk away, if there is one.
    fn way_out(&mut self, body: &Body, land: &mut Land<'_>, budget: &mut u32) -> Option<Option<Cell>> {
        let (centre, profile) = (node_at(body.at), land.profile(body.height));
        land.survey_around(centre).then_some(())?;
        if land.chunk(centre) == Chunk::Unloaded {
            return Some(None);
        }
        // One that the game has stopped in mid-air leaves from where it would have landed.
        let pricer = land.pricer(&profile);
        let landing = || (0..4).map(|y| centre.below(y)).find(|&node| pricer.standing(node).is_some());
        let foothold = Foothold::of(pricer, &GroundCache::default(), body).filter(|foothold| foothold.firm);
        let Some(node) = foothold.map(|foothold| foothold.node).or_else(landing) else {
            return (body.on_ground || body.in_water).then_some(None);
        };
        let spot = (node, profile.stature());
        if self.search.is_none() && !self.free.contains(&spot) && !self.penned.contains(&spot) {
            self.search = Some((spot, Search::from(node)));
            self.advance(land, budget);
        }
        self.free.contains(&spot).then_some(Some(node)).or(self.penned.contains(&spot).then_some(None))
    }

    /// Goes on with the search for a way out, farthest first. Land that is not loaded is one.
    fn advance(&mut self, land: &mut Land<'_>, budget: &mut u32) {
        let Some(((start, stature), search)) = &mut self.search else { return };
        let (profile, spot) = (land.profile((*stature).into()), |node| (node, *stature));
        let left = |node: Cell| (16.0 * (PEN_BLOCKS - node.foot().flat_distance(start.foot()))) as u32;
        while let Some(Reached { node, .. }) = search.peek() {
            let out = left(node) == 0 || self.free.contains(&spot(node)) || search.nodes().len() >= PEN_NODES;
            if !out && (*budget == 0 || !land.survey_around(node)) {
                return;
            }
            if out || land.brink(node).next().is_some() {
                self.free.extend(search.path_back(node).map(spot));
                break;
            }
            *budget -= 1;
            search.visit();
            for how in Move::all(profile.strides.max_drop).filter(|how| !matches!(how, Move::Corner(_))) {
                if !search.contains(how.from(node)) && land.pricer(&profile).price(node, how).is_some() {
                    search.offer(how.from(node), Some(node), 0, left(how.from(node)));
                }
            }
        }
        if search.is_exhausted() {
            self.penned.extend(search.nodes().map(spot));
        }
        self.search = None;
    }

    fn sweep(&mut self, now: Tick) {
        self.staying.retain(|_, since| now.abs_diff(*since) < STAY);
        if now.abs_diff(self.swept) >= STAY {
            self.swept = now;
            self.free.clear();
            self.penned.clear();
        }
    }
}
