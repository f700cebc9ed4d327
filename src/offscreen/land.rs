//! Off-screen hunters and horde nights know only the terrain that the host has loaded, and ask for it at a limited rate.

use rustc_hash::FxHashMap;

use crate::config::Options;
use crate::contract::{Harm, Tick, Ticks};
use crate::field::graph::SIDES;
use crate::field::profile::Profile;
use crate::field::stance::{Footing, Pricer};
use crate::space::{Aabb, Cell, CellBox, SectionPos, Vec3, cells_along};
use crate::terrain::{Block, Mirror, Priority, Terrain};

/// These limit the unused requests that can be saved up, and the sections that may be in use.
const MAX_SAVED_REQUESTS: u32 = 256;
const MAX_SECTIONS_IN_USE: usize = 4096;
/// A section is no longer in use when no hunter has looked at it for this long.
const SECTION_TIMEOUT_TICKS: Ticks = 100;

/// The budget tracks the sections that the off-screen hunters or a horde night use.
#[derive(Debug)]
pub struct SectionBudget {
    requests_per_tick: u32,
    last_used: FxHashMap<SectionPos, Tick>,
    /// Each request for a new section adds one to this count, and each tick takes `requests_per_tick` off.
    spent_requests: u32,
    last_sweep: Tick,
}

impl SectionBudget {
    pub fn new(requests_per_tick: u32) -> Self {
        Self { requests_per_tick, last_used: FxHashMap::default(), spent_requests: 0, last_sweep: Tick(0) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chunk {
    Loaded,
    Unloaded,
    /// The host has not answered yet.
    Awaited,
}

pub struct Land<'a> {
    mirror: &'a mut Mirror,
    budget: &'a mut SectionBudget,
    /// This profile allows no edits, because off-screen hunters neither break nor place blocks.
    adult: Profile,
    pub now: Tick,
}

impl<'a> Land<'a> {
    /// Begins a tick's use of the terrain, which also refills the budget.
    pub fn new(mirror: &'a mut Mirror, budget: &'a mut SectionBudget, options: &Options, now: Tick) -> Self {
        budget.spent_requests = budget.spent_requests.saturating_sub(budget.requests_per_tick);
        if now.abs_diff(budget.last_sweep) >= SECTION_TIMEOUT_TICKS {
            budget.last_sweep = now;
            budget.last_used.retain(|_, used| now.abs_diff(*used) < SECTION_TIMEOUT_TICKS);
        }
        Self { mirror, budget, adult: Profile::new(options, false), now }
    }

    pub fn terrain(&self) -> &Terrain {
        self.mirror.terrain()
    }

    pub fn profile(&self, height: f64) -> Profile {
        self.adult.sized(height)
    }

    pub fn pricer<'b>(&'b self, profile: &'b Profile) -> Pricer<'b> {
        Pricer { terrain: self.terrain(), profile }
    }

    /// Requests a section if the budget allows. Returns whether the host has answered for it.
    fn request_section(&mut self, section: SectionPos) -> bool {
        let (min_y, max_y) = self.terrain().heights();
        let is_in_world = (min_y >> 4..=max_y >> 4).contains(&section.y);
        if !is_in_world {
            return true;
        }
        let mut was_requested_in_this_tick = false;
        if let Some(last_used) = self.budget.last_used.get_mut(&section) {
            was_requested_in_this_tick = *last_used == self.now;
            *last_used = self.now;
        } else {
            let is_new = !self.terrain().is_known(section.origin());
            let is_full = self.budget.last_used.len() >= MAX_SECTIONS_IN_USE;
            if is_full || (is_new && self.budget.spent_requests >= MAX_SAVED_REQUESTS) {
                return false;
            }
            if is_new {
                self.budget.spent_requests += 1;
            }
            self.budget.last_used.insert(section, self.now);
        }
        if !was_requested_in_this_tick {
            self.mirror.need_at(Priority::ROUTE, [section]);
        }
        self.terrain().is_known(section.origin()) || self.mirror.is_absent(section)
    }

    /// Requests each of these sections. Returns whether the host has answered for all of them.
    pub fn request(&mut self, sections: impl Iterator<Item = SectionPos>) -> bool {
        let mut has_all_answers = true;
        for section in sections {
            has_all_answers &= self.request_section(section);
        }
        has_all_answers
    }

    /// Requests every section that the moves from a node can read. Returns whether the host has answered for all of
    /// them.
    pub fn request_around(&mut self, node: Cell) -> bool {
        self.request(CellBox::around(node, 1, self.adult.strides.max_drop.max(3) + 2).sections())
    }

    /// Requests every section that a line passes through. Returns whether the host has answered for all of them.
    pub fn request_along(&mut self, from: Vec3, to: Vec3) -> bool {
        let mut has_all_answers = true;
        let mut previous = None;
        for section in cells_along(from, to).map(Cell::section) {
            if previous != Some(section) {
                has_all_answers &= self.request_section(section);
                previous = Some(section);
            }
        }
        has_all_answers
    }

    pub fn chunk(&mut self, cell: Cell) -> Chunk {
        let (min_y, max_y) = self.terrain().heights();
        let cell = Cell { y: cell.y.clamp(min_y, max_y), ..cell };
        let is_answered = self.request_section(cell.section());
        if !is_answered {
            Chunk::Awaited
        } else if self.terrain().is_known(cell) {
            Chunk::Loaded
        } else {
            Chunk::Unloaded
        }
    }

    /// Looks up a chunk that no player can keep loaded. It is assumed to be unloaded unless a request can be spared.
    pub fn far_chunk(&mut self, cell: Cell) -> Chunk {
        let can_spare_request = self.budget.spent_requests < MAX_SAVED_REQUESTS / 2
            && self.budget.last_used.len() < MAX_SECTIONS_IN_USE / 2;
        if can_spare_request { self.chunk(cell) } else { Chunk::Unloaded }
    }

    /// Goes down from `top` to the first block that passes the test. The outer `None` means that the terrain has not
    /// arrived, and the inner one that the column has no such block.
    pub fn first_below(&mut self, top: Cell, test: impl Fn(&Block) -> bool) -> Option<Option<Cell>> {
        let (min_y, _) = self.terrain().heights();
        for y in (min_y..=top.y).rev() {
            let cell = Cell { y, ..top };
            let enters_section = y == top.y || y & 15 == 15;
            if enters_section && !self.request_section(cell.section()) {
                return None;
            }
            if test(self.terrain().block(cell)) {
                return Some(Some(cell));
            }
        }
        Some(None)
    }

    /// Lists the cells beside a node that lie in unloaded chunks. [`Land::request_around`] must have returned true for
    /// it.
    pub fn unloaded_neighbours(&self, node: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = SIDES.iter().map(move |&(dx, dz)| node.offset(dx, 0, dz));
        neighbours.filter(|&cell| !self.terrain().is_known(cell))
    }

    /// Returns where a body can be put at a node: on a dry, harmless floor, and clear of all blocks.
    pub fn safe_footing(&self, node: Cell, (width, height): (f64, f64)) -> Option<Vec3> {
        let profile = self.profile(height);
        let pricer = self.pricer(&profile);
        let terrain = self.terrain();
        let stance = pricer.standing(node).filter(|stance| stance.footing == Footing::Floor)?;
        let at = pricer.point(node, stance);
        let body = Aabb::of_body(at, width, height);
        let body_and_floor = body.joined(body.moved(Vec3::ZERO.raised(-0.1))).cells();
        let is_harmless = body_and_floor.cells().all(|cell| {
            let block = terrain.block(cell);
            let wets_body = cell.y >= node.y && block.is_water();
            block.traits.harm == Harm::None && !block.is_lava() && !wets_body
        });
        if is_harmless && terrain.fits(body) { Some(at) } else { None }
    }
}
