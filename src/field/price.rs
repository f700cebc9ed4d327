//! The exact price of a node and of each move, for a body of any width.

use super::cost::Cost;
use super::durations::COBWEB_ENTRY_TICKS;
use super::moves::{Move, Step};
use super::penalties;
use super::stance::{Footing, Pricer, STEP_HEIGHT_BLOCKS, Stance, Work};
use super::wide;
use crate::space::Cell;
use crate::terrain::{Block, WHOLE};

/// A jump gains this much height. It peaks at 20, and a floor that counts as whole may be 2 lower.
const JUMP_SIXTEENTHS: i32 = 18;
/// The game steps up this far without a jump.
const AUTO_STEP_SIXTEENTHS: i32 = (STEP_HEIGHT_BLOCKS * WHOLE as f64) as i32;
/// A jump moves in steps. Two of them are level with a ledge one whole block up, but for any other
/// ledge the nearest may be this much too high.
const ARC_OVERSHOOT_SIXTEENTHS: i32 = 3;

impl Pricer<'_> {
    /// Returns the cheapest work that lets a body be at a node.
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

    /// Returns how a body can be at the node with no edit.
    pub fn standing(&self, node: Cell) -> Option<Stance> {
        if self.is_in_rock_or_air(node) {
            return None;
        }
        let profile = self.profile.without_edits();
        Pricer { profile: &profile, ..*self }.room(node).map(|work| work.stance)
    }

    /// Quickly finds most of the nodes at which a body cannot be with no edit.
    fn is_in_rock_or_air(&self, node: Cell) -> bool {
        let here = self.terrain.block(node);
        let in_mid_air = || {
            here.is_open_air()
                && self.terrain.block(node.below(1)).is_open_air()
                && !self.hangs_in_water(node)
        };
        !self.profile.wide && (here.buries() || in_mid_air())
    }

    /// Returns whether a body can cross the node in any direction at full speed, with nothing to do.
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

    /// Returns the step, if it needs no edit and does no harm.
    pub fn free_step(&self, from: Cell, how: Move) -> Option<Step> {
        Pricer { profile: &self.profile.strolling(), ..*self }.step(from, how)
    }

    /// Returns what the move takes, for a body that has room at `from`.
    pub fn price(&self, from: Cell, how: Move) -> Option<Work> {
        let to = how.from(from);
        let stride = how.stride(self.profile.strides);
        let free = || Work::ending_in(Stance { feet: to.y * WHOLE, footing: Footing::Floor }, stride);
        let may_edit = self.profile.breaks || self.profile.builds;
        match how {
            Move::Side { .. } if !may_edit && self.is_in_rock_or_air(to) => None,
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

    /// Returns whether a step joins whole, firm floors with only air above them. Most do, and need no closer look.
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

    /// Tries each stance at either end, and returns the cheapest work. A body that stands on a carpet may also break
    /// the carpet first, and start from the floor below it.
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
                if strip && self.clear(&mut work, from, self.terrain.block(from)).is_none() {
                    continue;
                }
                let is_possible = make(&mut work, start).is_some();
                if is_possible && best.as_ref().is_none_or(|best| work.cost < best.cost) {
                    best = Some(work);
                }
            }
        }
        best?.affordable()
    }

    /// Returns whether a body can get from one stance to the other by a move to a side, if no block obstructs it.
    fn can_cross(&self, from: Cell, start: Stance, side: usize, to: Cell, end: Stance) -> bool {
        let dy = to.y - from.y;
        let under = self.terrain.block(from.below(1));
        let has_grip = if end.is_on_ladder() {
            // Vines give nothing to press on, so they are climbed only from the floor.
            dy == 0
                && !start.is_on_ladder()
                && (end.footing == Footing::Ledge || self.ladder_wall(to).is_some())
        } else {
            match start.footing {
                Footing::Ledge => {
                    // The top of a ladder is a ledge to jump from only against its own wall.
                    let needs_no_jump = dy == 0 && end.feet <= start.feet + AUTO_STEP_SIXTEENTHS;
                    needs_no_jump || under.sides >> side & 1 == 1
                }
                Footing::Hanging => dy == 0 || (dy == 1 && end.feet <= to.y * WHOLE),
                Footing::Floor | Footing::Built | Footing::Afloat => true,
            }
        };
        let longest_drop = self.longest_drop(to);
        let lowest = -longest_drop * WHOLE - WHOLE / 2;
        let highest = if under.traits.sticky { AUTO_STEP_SIXTEENTHS } else { JUMP_SIXTEENTHS };
        has_grip && dy >= -longest_drop && (lowest..=highest).contains(&(end.feet - start.feet))
    }

    /// Adds a move to a side: a walk, a step up or a drop.
    fn cross(&self, work: &mut Work, from: Cell, start: Stance, side: usize, to: Cell) -> Option<()> {
        let end = work.stance;
        if !self.can_cross(from, start, side, to, end) {
            return None;
        }
        let height = self.profile.height;
        let dy = to.y - from.y;
        // The body passes from one column to the other at the higher of the two floors.
        let feet = start.feet.max(end.feet);
        let is_caught_by_platform =
            (to.y..feet >> 4).any(|y| self.terrain.block(Cell { y, ..to }).traits.platform);
        if is_caught_by_platform {
            return None;
        }
        if start.feet.abs_diff(end.feet) > AUTO_STEP_SIXTEENTHS as u32 {
            self.clear_webs(work, from, feet + height)?;
            self.clear_webs(work, to, feet + height)?;
        }
        self.raise_head(work, from, start.feet + height, feet + height)?;
        if dy >= -1 {
            self.raise_head(work, to, end.feet + height, feet + height + self.overshoot(from, start, end))?;
            self.enter(work, to)?;
        } else {
            // The landing of a long drop is out of reach, so all of it must be ready.
            let mut shaft = (end.feet + height) >> 4..=(feet + height - 1) >> 4;
            let is_open = shaft.all(|y| self.falls_through(self.terrain.block(Cell { y, ..to })));
            if !is_open {
                return None;
            }
            Pricer { profile: &self.profile.without_edits(), ..*self }.enter(work, to)?;
        }
        if self.is_in_cobweb(work, to, end.feet) && !self.is_in_cobweb(work, from, start.feet) {
            work.cost += COBWEB_ENTRY_TICKS;
        }
        self.clear_face(work, from, start, side, feet)?;
        self.clear_face(work, to, end, (side + 2) % 4, feet)?;
        let builds_too_high = dy >= 1 && work.place.is_some_and(|cell| !self.is_below_cap(cell));
        if builds_too_high { None } else { Some(()) }
    }

    /// Adds the breaking of the doors and ladders that close one face of a node's column, for a body that passes it
    /// with its feet at the height `feet`.
    fn clear_face(&self, work: &mut Work, node: Cell, stance: Stance, face: usize, feet: i32) -> Option<()> {
        let top = feet + self.profile.height;
        for y in feet >> 4..=(top - 1) >> 4 {
            let cell = Cell { y, ..node };
            let block = self.terrain.block(cell);
            if block.sides >> face & 1 == 1 && Self::spans(y, block, feet, top) {
                // The body must not break the ladder that it is on, or is making for.
                if stance.is_on_ladder() && y == node.y {
                    return None;
                }
                self.clear(work, cell, block)?;
            }
        }
        Some(())
    }

    /// Returns the headroom that a jump needs at its end besides the body's own height.
    fn overshoot(&self, from: Cell, start: Stance, end: Stance) -> i32 {
        let rise = end.feet - start.feet;
        let top = end.feet + self.profile.height;
        let exact = || rise == WHOLE && !self.terrain.block(from.below(1)).is_sunken();
        // A ceiling over the start stops the jump at the right height.
        let capped =
            || Self::obstructs(top >> 4, self.terrain.block(Cell { y: top >> 4, ..from }), top, top + 1);
        if start.footing == Footing::Floor && rise > AUTO_STEP_SIXTEENTHS && !exact() && !capped() {
            ARC_OVERSHOOT_SIXTEENTHS
        } else {
            0
        }
    }

    /// Adds the cobwebs in a node's column up to a height, for a body that must jump or fall there.
    fn clear_webs(&self, work: &mut Work, node: Cell, top: i32) -> Option<()> {
        for y in node.y..=(top - 1) >> 4 {
            let cell = Cell { y, ..node };
            let block = self.terrain.block(cell);
            if block.is_web() {
                self.clear(work, cell, block)?;
            }
        }
        Some(())
    }

    /// Returns what holds a body up after a move straight up, or `None` if it cannot make one.
    fn footing_after_rise(&self, from: Cell, start: Stance) -> Option<Footing> {
        let to = from.above(1);
        let here = self.terrain.block(from);
        let above = self.terrain.block(to);
        if here.traits.platform {
            return Some(Footing::Floor);
        }
        if self.climbs(from, here) {
            if self.climbs(to, above) {
                return Some(Footing::Hanging);
            }
            // A ladder has a top to stand on, but a vine has none.
            return (here.sides != 0).then_some(Footing::Ledge);
        }
        let can_jump = matches!(start.footing, Footing::Floor | Footing::Built)
            && !self.terrain.block(from.below(1)).traits.sticky
            && to.y * WHOLE - start.feet <= JUMP_SIXTEENTHS;
        // A jump reaches a ladder that begins one block above the floor, or water that hangs over it.
        if can_jump && self.climbs(to, above) {
            return Some(Footing::Hanging);
        }
        if self.hangs_in_water(from) || (can_jump && self.hangs_in_water(to)) {
            return Some(Footing::Afloat);
        }
        if above.is_water() && !here.is_water() {
            return None;
        }
        let floats = above.is_water() && (self.profile.swims || self.profile.treads);
        Some(if floats { Footing::Afloat } else { Footing::Built })
    }

    /// Prices a move straight up: a climb, a swim or a pillar.
    fn rise(&self, from: Cell, stride: Cost) -> Option<Work> {
        let to = from.above(1);
        let start = self.stances(from).next()?;
        let feet = to.y * WHOLE;
        let footing = self.footing_after_rise(from, start)?;
        let mut work = Work::ending_in(Stance { feet, footing }, stride);
        self.raise_head(&mut work, from, start.feet + self.profile.height, feet + self.profile.height)?;
        self.clear_webs(&mut work, from, feet + self.profile.height)?;
        work.cost += self.toll(to)?;
        if self.terrain.block(to).is_water() {
            work.cost += self.water_delay(1) + self.water_penalty(to, footing)?;
        }
        if footing == Footing::Built {
            self.pillar(&mut work, from, start)?;
        }
        work.affordable()
    }

    /// Adds a block that the body places in its own node while it jumps.
    fn pillar(&self, work: &mut Work, node: Cell, start: Stance) -> Option<()> {
        let feet = work.stance.feet;
        let bare = self.bare_stance(node)?;
        let can_jump = matches!(bare.footing, Footing::Floor | Footing::Built);
        if !can_jump || !self.is_below_cap(node) {
            return None;
        }
        if self.terrain.block(node.below(1)).traits.sticky || feet - bare.feet > JUMP_SIXTEENTHS {
            self.replace_floor(work, node.below(1))?;
        }
        work.cost += self.pillar_delay() + self.profile.solo_toll;
        let here = self.terrain.block(node);
        // A block that obstructs the body was broken when the body entered the node.
        let is_cleared = !here.is_low_floor() && Self::obstructs(node.y, here, start.feet, feet);
        if is_cleared { self.lay_in_empty(work, node) } else { self.lay(work, node, here) }
    }

    /// Adds the breaking of a floor that no jump gets high enough from, such as honey or deep snow. The body drops to
    /// the block below and pillars from there.
    fn replace_floor(&self, work: &mut Work, floor: Cell) -> Option<()> {
        let block = self.terrain.block(floor);
        let base = floor.below(1);
        let firm = self.terrain.block(base).is_pavement() && !self.is_loose(base, self.terrain.block(base));
        if !firm || block.is_water() {
            return None;
        }
        let jump = Move::Rise.stride(self.profile.strides).0 + self.pillar_delay();
        work.cost += jump + self.profile.build_cost + self.profile.solo_toll;
        self.clear(work, floor, block)
    }

    /// Adds a move straight down: a climb, a swim, a drop from the end of either, or a shaft.
    fn sink(&self, work: &mut Work, from: Cell, start: Stance, to: Cell) -> Option<()> {
        let end = work.stance;
        let lid = from.below(1);
        let block = self.terrain.block(lid);
        if from.y - to.y > self.longest_drop(to) {
            return None;
        }
        if self.terrain.block(from).is_low_floor() {
            self.clear(work, from, self.terrain.block(from))?;
        }
        // Only sneaking leads down through scaffolding, and a zombie cannot sneak.
        let digs = block.traits.platform || Self::obstructs(lid.y, block, end.feet, start.feet);
        let is_lid_planned = start.footing == Footing::Built && to == lid && block.is_airy();
        if is_lid_planned {
            // The floor is not there yet. Once it has been laid, this is an ordinary shaft.
            if !self.profile.breaks || self.terrain.block(from).is_water() {
                return None;
            }
            work.cost += self.profile.break_cost + self.profile.solo_toll + penalties::DIGGING_OWN_FLOOR;
        } else if digs {
            // A shaft beside water would fill.
            if self.terrain.block(from).is_water() && !self.profile.swims {
                return None;
            }
            self.clear(work, lid, block)?;
            work.cost += self.profile.solo_toll;
        } else {
            let slides = start.is_on_ladder()
                || start.footing == Footing::Afloat
                || (self.profile.swims && block.is_water());
            // A body drops from the lowest rung of a ladder, or out of water that hangs in a shaft.
            if !slides || (to != lid && !block.is_airy()) {
                return None;
            }
        }
        if end.footing == Footing::Built {
            let below = self.terrain.block(to.below(1));
            let can_lay_floor =
                (digs || is_lid_planned) && to == lid && below.traits.replaceable && below.is_airy();
            if !can_lay_floor {
                return None;
            }
        }
        let is_open = (to.y..lid.y).all(|y| self.falls_through(self.terrain.block(Cell { y, ..to })));
        if !is_open {
            return None;
        }
        self.clear_webs(work, to, start.feet + self.profile.height)?;
        if self.terrain.block(to).is_water() {
            work.cost += self.water_delay(-1);
        }
        if self.profile.treads && end.footing == Footing::Afloat && start.footing == Footing::Afloat {
            // Sinking takes no effort, so the penalty on treading water does not apply.
            work.cost += self.toll(to)?;
            return Some(());
        }
        self.settle(work, to)
    }
}
