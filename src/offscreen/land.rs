//! The terrain as records may know it: what the host has loaded, asked for at a bounded rate.

use rustc_hash::FxHashMap;

use crate::config::Options;
use crate::contract::{Harm, Tick, Ticks};
use crate::field::graph::SIDES;
use crate::field::profile::Profile;
use crate::field::stance::{Footing, Pricer};
use crate::space::{Aabb, Cell, CellBox, SectionPos, Vec3};
use crate::terrain::{Mirror, Priority, Terrain};

/// New sections that may be asked for in a tick, how many such questions can be saved up, and how many
/// sections may be in use. With the 600 ticks for which the mirror keeps one, that is under half of its room.
const QUESTIONS: (u32, u32) = (4, 256);
const MOST_SECTIONS: usize = 4096;
/// Ticks after which a section that no record has looked at is no longer in use.
const UNUSED: Ticks = 100;

/// The sections that records are using.
#[derive(Debug, Default)]
pub struct SectionBudget {
    used: FxHashMap<SectionPos, Tick>,
    /// Questions asked and not yet made up for.
    debt: u32,
    swept: Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chunk {
    Loaded,
    Unloaded,
    /// The host has yet to say.
    Awaited,
}

pub struct Land<'a> {
    mirror: &'a mut Mirror,
    budget: &'a mut SectionBudget,
    /// Records neither break nor build.
    adult: Profile,
    pub now: Tick,
}

impl<'a> Land<'a> {
    pub fn new(mirror: &'a mut Mirror, budget: &'a mut SectionBudget, options: &Options, now: Tick) -> Self {
        budget.debt = budget.debt.saturating_sub(QUESTIONS.0);
        if now.abs_diff(budget.swept) >= UNUSED {
            budget.swept = now;
            budget.used.retain(|_, used| now.abs_diff(*used) < UNUSED);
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

    fn ask(&mut self, section: SectionPos) -> bool {
        let (min_y, max_y) = self.terrain().heights();
        if !(min_y >> 4..=max_y >> 4).contains(&section.y) {
            return true;
        }
        let last_used = self.budget.used.get_mut(&section).map(|used| std::mem::replace(used, self.now));
        if last_used.is_none() {
            let new = !self.terrain().is_known(section.origin());
            if self.budget.used.len() >= MOST_SECTIONS || (new && self.budget.debt >= QUESTIONS.1) {
                return false;
            }
            self.budget.debt += u32::from(new);
            self.budget.used.insert(section, self.now);
        }
        if last_used != Some(self.now) {
            self.mirror.need_at(Priority::ROUTE, [section]);
        }
        self.terrain().is_known(section.origin()) || self.mirror.is_absent(section)
    }

    /// Asks for sections. True once the host has answered for all of them.
    pub fn survey(&mut self, sections: impl Iterator<Item = SectionPos>) -> bool {
        sections.filter(|&section| !self.ask(section)).count() == 0
    }

    /// The same for all that the moves from a node can read.
    pub fn survey_around(&mut self, node: Cell) -> bool {
        self.survey(CellBox::around(node, 1, self.adult.strides.max_drop.max(3) + 2).sections())
    }

    pub fn chunk(&mut self, cell: Cell) -> Chunk {
        let (min_y, max_y) = self.terrain().heights();
        let cell = Cell { y: cell.y.clamp(min_y, max_y), ..cell };
        match self.ask(cell.section()) {
            false => Chunk::Awaited,
            true if self.terrain().is_known(cell) => Chunk::Loaded,
            true => Chunk::Unloaded,
        }
    }

    /// For where no player keeps a chunk loaded. It is taken to be unloaded unless a question can be spared.
    pub fn far_chunk(&mut self, cell: Cell) -> Chunk {
        let spare = self.budget.debt < QUESTIONS.1 / 2 && self.budget.used.len() < MOST_SECTIONS / 2;
        if spare { self.chunk(cell) } else { Chunk::Unloaded }
    }

    /// The cells beside a surveyed node that lie in chunks that are not loaded.
    pub fn brink(&self, node: Cell) -> impl Iterator<Item = Cell> {
        let beside = SIDES.iter().map(move |&(dx, dz)| node.offset(dx, 0, dz));
        beside.filter(|&cell| !self.terrain().is_known(cell))
    }

    /// Where a body can be put at a node: on a dry, harmless floor, and clear of all blocks.
    pub fn safe_footing(&self, node: Cell, (width, height): (f64, f64)) -> Option<Vec3> {
        let profile = self.profile(height);
        let (pricer, terrain) = (self.pricer(&profile), self.terrain());
        let stance = pricer.standing(node).filter(|stance| stance.footing == Footing::Floor)?;
        let at = pricer.point(node, stance);
        let body = Aabb::of_body(at, width, height);
        let mut touched = body.joined(body.moved(Vec3::ZERO.raised(-0.1))).cells().cells();
        let harmless = touched.all(|cell| {
            let block = terrain.block(cell);
            block.traits.harm == Harm::None && !block.is_lava() && (cell.y < node.y || !block.is_water())
        });
        (harmless && terrain.fits(body)).then_some(at)
    }
}
