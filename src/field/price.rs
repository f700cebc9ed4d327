//! The exact price of a node and of each move, for a body of any width.

use super::cost::Cost;
use super::moves::{Move, Step};
use super::stance::{Footing, Pricer, Stance, Work};
use super::wide;
use crate::space::Cell;
use crate::terrain::{Block, LOW_FLOOR, WHOLE};

/// In sixteenths. A jump peaks at 20, and a floor that counts as whole may be 2 lower.
const JUMP: i32 = 18;
/// The game steps up 0.6 without a jump.
const STEP: i32 = 9;
/// A jump moves in steps. Two of them are level with a ledge one whole block up, but for any other
/// ledge the nearest may be this much too high.
const ARC_STEP: i32 = 3;

impl Pricer<'_> {
    /// The cheapest way to be at a node.
    pub fn room(&self, node: Cell) -> Option<Work> {
        if self.profile.wide {
            return wide::room(*self, node, 0);
        }
        let rooms = self.stances(node).filter_map(|stance| {
            let mut work = Work::ending_in(stance, Cost::ZERO);
            self.enter(&mut work, node)?;
            work.affordable()
        });
        rooms.min_by_key(|work| work.cost)
    }

    /// How a body can be at the node with no edit.
    pub fn standing(&self, node: Cell) -> Option<Stance> {
        if self.is_in_rock_or_air(node) {
            return None;
        }
        let profile = self.profile.without_edits();
        Pricer { profile: &profile, ..*self }.room(node).map(|work| work.stance)
    }

    /// A quick test that finds most of the nodes at which a body cannot be with no edit.
    fn is_in_rock_or_air(&self, node: Cell) -> bool {
        let (here, is_air) =
            (self.terrain.block(node), |block: &Block| block.is_airy() && !block.traits.hatch);
        let buried = here.core && here.low == 0 && here.high > LOW_FLOOR && !here.is_low_floor();
        !self.profile.wide && (buried || is_air(here) && is_air(self.terrain.block(node.below(1))))
    }

    /// Whether a body can cross the node in any direction at full speed, with nothing to do.
    pub fn is_plain(&self, node: Cell) -> bool {
        if self.profile.wide {
            wide::square(node).iter().all(|&cell| self.is_plain_column(cell))
        } else {
            self.is_plain_column(node)
        }
    }

    pub fn step(&self, from: Cell, how: Move) -> Option<Step> {
        self.price(from, how).map(|work| Step { from, to: how.from(from), how, work })
    }

    pub fn step_between(&self, from: Cell, to: Cell) -> Option<Step> {
        self.step(from, Move::between(from, to)?)
    }

    /// The step, if it needs no edit and does no harm.
    pub fn free_step(&self, from: Cell, how: Move) -> Option<Step> {
        Pricer { profile: &self.profile.strolling(), ..*self }.step(from, how)
    }

    /// What the move takes, for a body that has room at `from`.
    pub fn price(&self, from: Cell, how: Move) -> Option<Work> {
        let to = how.from(from);
        let stride = how.stride(self.profile.strides);
        let free = || Work::ending_in(Stance { feet: to.y * WHOLE, footing: Footing::Floor }, stride);
        match how {
            Move::Side { .. }
                if !self.profile.breaks && !self.profile.builds && self.is_in_rock_or_air(to) =>
            {
                None
            }
            Move::Corner(_) => {
                let square = [to, Cell { x: to.x, ..from }, Cell { z: to.z, ..from }, from];
                square.iter().all(|&node| self.is_plain(node)).then(free)
            }
            Move::Rise if self.profile.wide => {
                wide::price(Pricer { profile: &self.profile.digging_alone(), ..*self }, from, how)
            }
            _ if self.profile.wide => wide::price(*self, from, how),
            Move::Rise => Pricer { profile: &self.profile.digging_alone(), ..*self }.rise(from, stride),
            Move::Side { dy: -1..=1, .. } if self.is_open_ground(from, to) => Some(free()),
            Move::Side { side, .. } => {
                self.cheapest(from, to, stride, |work, start| self.cross(work, from, start, side, to))
            }
            Move::Sink(_) => {
                let alone = Pricer { profile: &self.profile.digging_alone(), ..*self };
                alone.cheapest(from, to, stride, |work, start| alone.sink(work, from, start, to))
            }
        }
    }

    /// Whether a step joins whole, firm floors with only air above them. Most do, and need no closer look.
    fn is_open_ground(&self, from: Cell, to: Cell) -> bool {
        let top = from.y.max(to.y) + self.profile.stature();
        let is_open = |node: Cell| {
            let under = self.terrain.block(node.below(1));
            let is_air = |block: &Block| block.is_airy() && block.traits.toll == 0;
            under.is_pavement()
                && !under.is_sunken()
                && !under.traits.falls
                && (node.y..top).all(|y| is_air(self.terrain.block(Cell { y, ..node })))
        };
        from.y - to.y <= self.profile.safe_drop
            && is_open(to)
            && is_open(from)
            && !self.terrain.mark(to).deters()
    }

    /// Tries each stance at either end. Starting without one's own carpet means breaking it first.
    fn cheapest(
        &self,
        from: Cell,
        to: Cell,
        stride: Cost,
        make: impl Fn(&mut Work, Stance) -> Option<()>,
    ) -> Option<Work> {
        let mut best: Option<Work> = None;
        for end in self.stances(to) {
            let mut starts = self.stances(from);
            let first = starts.next().unwrap_or(Stance { feet: from.y * WHOLE, footing: Footing::Floor });
            let stripped = starts.find(|start| start.footing == Footing::Floor);
            for (start, strip) in [(first, false)].into_iter().chain(stripped.map(|start| (start, true))) {
                let mut work = Work::ending_in(end, stride);
                let ready = !strip || self.clear(&mut work, from, self.terrain.block(from)).is_some();
                if ready
                    && make(&mut work, start).is_some()
                    && best.as_ref().is_none_or(|best| work.cost < best.cost)
                {
                    best = Some(work);
                }
            }
        }
        best?.affordable()
    }

    fn cross(&self, work: &mut Work, from: Cell, start: Stance, side: usize, to: Cell) -> Option<()> {
        let (end, height, dy) = (work.stance, self.profile.height, to.y - from.y);
        let under = self.terrain.block(from.below(1));
        let jump = if under.traits.sticky { STEP } else { JUMP };
        let rises = -self.longest_drop(to) * WHOLE - WHOLE / 2..=jump;
        let possible = match start.footing {
            // Vines give nothing to press on, so they are climbed only from the floor.
            _ if end.is_on_ladder() => {
                dy == 0
                    && !start.is_on_ladder()
                    && (end.footing == Footing::Ledge || self.ladder_wall(to).is_some())
            }
            // The top of a ladder is a ledge to jump from only against its own wall.
            Footing::Ledge => end.feet <= start.feet + STEP && dy == 0 || under.sides >> side & 1 == 1,
            Footing::Hanging => dy == 0 || (dy == 1 && end.feet <= to.y * WHOLE),
            _ => true,
        };
        (possible && dy >= -self.longest_drop(to) && rises.contains(&(end.feet - start.feet)))
            .then_some(())?;

        let feet = start.feet.max(end.feet);
        let caught = (to.y..feet >> 4).any(|y| self.terrain.block(Cell { y, ..to }).traits.platform);
        (!caught).then_some(())?;
        if start.feet.abs_diff(end.feet) > STEP as u32 {
            for node in [from, to] {
                self.clear_webs(work, node, feet + height)?;
            }
        }
        self.raise_head(work, from, start.feet + height, feet + height)?;
        if dy >= -1 {
            self.raise_head(work, to, end.feet + height, feet + height + self.overshoot(from, start, end))?;
            self.enter(work, to)?;
        } else {
            // The landing of a long drop is out of reach, so all of it must be ready.
            let mut shaft = (end.feet + height) >> 4..=(feet + height - 1) >> 4;
            shaft.all(|y| self.falls_through(self.terrain.block(Cell { y, ..to }))).then_some(())?;
            Pricer { profile: &self.profile.without_edits(), ..*self }.enter(work, to)?;
        }
        for (node, face) in [(from, side), (to, (side + 2) % 4)] {
            for y in feet >> 4..=(feet + height - 1) >> 4 {
                let cell = Cell { y, ..node };
                let block = self.terrain.block(cell);
                if block.sides >> face & 1 == 1 && Self::spans(y, block, feet, feet + height) {
                    // Never the ladder that the body is on, or is making for.
                    let holds = if node == from { start } else { end }.is_on_ladder() && y == node.y;
                    (!holds).then_some(())?;
                    self.clear(work, cell, block)?;
                }
            }
        }
        work.place.is_none_or(|cell| dy < 1 || self.is_below_cap(cell)).then_some(())
    }

    /// The headroom that a jump needs at its end besides the body's own height.
    fn overshoot(&self, from: Cell, start: Stance, end: Stance) -> i32 {
        let (rise, top) = (end.feet - start.feet, end.feet + self.profile.height);
        let exact = || rise == WHOLE && !self.terrain.block(from.below(1)).is_sunken();
        // A ceiling over the start stops the jump at the right height.
        let capped =
            || Self::obstructs(top >> 4, self.terrain.block(Cell { y: top >> 4, ..from }), top, top + 1);
        if start.footing == Footing::Floor && rise > STEP && !exact() && !capped() { ARC_STEP } else { 0 }
    }

    /// Adds the cobwebs in a node's column up to a height, for a body that must jump or fall there.
    fn clear_webs(&self, work: &mut Work, node: Cell, top: i32) -> Option<()> {
        let cells = (node.y..=(top - 1) >> 4).map(|y| Cell { y, ..node });
        cells
            .map(|cell| (cell, self.terrain.block(cell)))
            .filter(|(_, block)| block.is_web())
            .try_for_each(|(cell, block)| self.clear(work, cell, block))
    }

    fn rise(&self, from: Cell, stride: Cost) -> Option<Work> {
        let (to, here) = (from.above(1), self.terrain.block(from));
        let start = self.stances(from).next()?;
        let feet = to.y * WHOLE;
        let footing = match self.terrain.block(to) {
            _ if here.traits.platform => Footing::Floor,
            above if self.climbs(from, here) => match self.climbs(to, above) {
                true => Footing::Hanging,
                false => (here.sides != 0).then_some(Footing::Ledge)?,
            },
            above if above.is_water() && !here.is_water() => return None,
            above if above.is_water() && (self.profile.swims || self.profile.treads) => Footing::Afloat,
            _ => Footing::Built,
        };
        let mut work = Work::ending_in(Stance { feet, footing }, stride);
        self.raise_head(&mut work, from, start.feet + self.profile.height, feet + self.profile.height)?;
        self.clear_webs(&mut work, from, feet + self.profile.height)?;
        work.cost += self.toll(to)?;
        if self.terrain.block(to).is_water() {
            work.cost += self.soaking(to, footing)?;
        }
        if footing == Footing::Built {
            let bare = self.bare_stance(from)?;
            (matches!(bare.footing, Footing::Floor | Footing::Built) && self.is_below_cap(from))
                .then_some(())?;
            if self.terrain.block(from.below(1)).traits.sticky || feet - bare.feet > JUMP {
                self.replace_floor(&mut work, from.below(1))?;
            }
            work.cost += self.profile.solo_toll;
            match !here.is_low_floor() && Self::obstructs(from.y, here, start.feet, feet) {
                true => self.lay_in_empty(&mut work, from)?,
                false => self.lay(&mut work, from, here)?,
            }
        }
        work.affordable()
    }

    /// Adds the breaking of a floor that no jump gets high enough from, such as honey or deep snow. The body drops to
    /// the block below and pillars from there.
    fn replace_floor(&self, work: &mut Work, floor: Cell) -> Option<()> {
        let (block, base) = (self.terrain.block(floor), floor.below(1));
        let firm = self.terrain.block(base).is_pavement() && !self.is_loose(base, self.terrain.block(base));
        (firm && !block.is_water()).then_some(())?;
        work.cost += self.profile.build_cost + self.profile.solo_toll + u32::from(self.profile.strides.up);
        self.clear(work, floor, block)
    }

    fn sink(&self, work: &mut Work, from: Cell, start: Stance, to: Cell) -> Option<()> {
        let (end, lid) = (work.stance, from.below(1));
        let block = self.terrain.block(lid);
        (from.y - to.y <= self.longest_drop(to)).then_some(())?;
        if self.terrain.block(from).is_low_floor() {
            self.clear(work, from, self.terrain.block(from))?;
        }
        // Only sneaking leads down through scaffolding, and a zombie cannot sneak.
        let digs = block.traits.platform || Self::obstructs(lid.y, block, end.feet, start.feet);
        if digs {
            // A shaft beside water would fill.
            (!self.terrain.block(from).is_water() || self.profile.swims).then_some(())?;
            self.clear(work, lid, block)?;
            work.cost += self.profile.solo_toll;
        } else {
            let slides = start.is_on_ladder() || (self.profile.swims && block.is_water());
            (slides && to == lid).then_some(())?;
        }
        if end.footing == Footing::Built {
            let below = self.terrain.block(to.below(1));
            (digs && to == lid && below.traits.replaceable && below.is_airy()).then_some(())?;
        }
        (to.y..lid.y).all(|y| self.falls_through(self.terrain.block(Cell { y, ..to }))).then_some(())?;
        self.clear_webs(work, to, start.feet + self.profile.height)?;
        self.settle(work, to)
    }
}
