//! The horde's changes to blocks, each checked against the live world.

use anyhow::Result;
use hordeflow::contract::{BodyId, Edit, EditKind, StateId, Ticks, Verdict};
use hordeflow::space::{Cell, CellBox};

use super::reporter::Reporter;
use super::tracker::Running;
use crate::blocks::AIR;
use crate::game::attachment::beside;
use crate::game::frame::Why;
use crate::game::scene::Scene;

/// Older saves hold a furnace's timers under these keys. The game renames them on loading, but the simulator does not.
const OLD_FURNACE_TIMER_KEYS: [&str; 3] = ["BurnTime", "CookTime", "CookTimeTotal"];

/// A pillar block that waits for its zombie to jump clear.
#[derive(Clone, Copy)]
pub struct PillarJump {
    pub at: Cell,
    by: BodyId,
    /// The upward speed of the jump. This is `None` once the zombie has jumped.
    power: Option<f64>,
    /// The tick at which the host gives up.
    missed_at: Ticks,
}

/// `Err` holds the verdict on an edit that is not made.
type Check = std::result::Result<(), Verdict>;

pub(super) fn require(condition: bool, otherwise: Verdict) -> Check {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// What the host needs to change blocks for the engine.
pub struct Editor<'a> {
    pub scene: &'a mut Scene,
    pub reporter: &'a mut Reporter,
    pub pillars: &'a mut Vec<PillarJump>,
}

impl Editor<'_> {
    pub(super) fn edit(&mut self, Edit { at, expect, kind }: Edit) -> Result<()> {
        self.load_for_edit(at)?;
        match kind {
            EditKind::Break { by, drops, only_if_empty, spares_decorations } => {
                let keeps_contents = only_if_empty && self.has_contents(at)?;
                let check = self
                    .check_unchanged(at, expect)
                    .and_then(|()| self.may_break(at, by, spares_decorations))
                    .and(require(!keeps_contents, Verdict::Refused));
                match check {
                    Ok(()) => self.make(at, self.scene.terrain.remains(at), Why::Break, Some(by), drops)?,
                    Err(verdict) => self.report(at, verdict),
                }
            }
            EditKind::Place { by } => match self.may_place(at, by) {
                Ok(()) if self.scene.is_vacant(at) => self.place_dirt(at, by)?,
                Ok(()) => self.report(at, Verdict::Missed),
                Err(verdict) => self.report(at, verdict),
            },
            EditKind::Pillar { by, power } => {
                let missed_at = self.scene.now + Ticks::from(Edit::PILLAR_TIMEOUT_TICKS) - 1;
                match self.may_place(at, by) {
                    Ok(()) => self.pillars.push(PillarJump { at, by, power: Some(power), missed_at }),
                    Err(verdict) => self.report(at, verdict),
                }
            }
            EditKind::Expire => match self.may_expire(at, expect) {
                Ok(()) => self.make(at, AIR, Why::Expire, None, false)?,
                Err(verdict) => self.report(at, verdict),
            },
        }
        Ok(())
    }

    fn place_dirt(&mut self, at: Cell, by: BodyId) -> Result<()> {
        self.make(at, self.scene.terrain.made.dirt, Why::Place, Some(by), false)
    }

    /// Makes an edit that has passed its checks, unless another mod vetoes it, and reports the verdict.
    fn make(&mut self, at: Cell, to: StateId, why: Why, by: Option<BodyId>, drops: bool) -> Result<()> {
        if self.scene.vetoed.contains(&at) {
            self.report(at, Verdict::Refused);
            return Ok(());
        }
        self.scene.terrain.running = if drops { Running::DroppingBreak(at) } else { Running::Order(at) };
        if drops {
            self.scene.terrain.drop_destroyed(at);
        }
        self.scene.terrain.change(at, to, why, by);
        self.reporter.settle(self.scene)?;
        self.scene.terrain.running = Running::Other;
        self.report(at, Verdict::Done(to));
        Ok(())
    }

    pub(super) fn load_for_edit(&mut self, at: Cell) -> Result<()> {
        self.scene.terrain.world.load(CellBox::around(at, Edit::UPDATE_REACH as i32, 0))
    }

    /// Returns true if a block can be set in the cell without loading a chunk.
    pub(super) fn is_editable(&self, at: Cell) -> bool {
        let world = &self.scene.terrain.world;
        world.can_set(at) && !world.lacks_any(CellBox::around(at, Edit::UPDATE_REACH as i32, 0))
    }

    fn may_reach(&self, at: Cell) -> Check {
        require((self.scene.level.min_y..=self.scene.level.max_y).contains(&at.y), Verdict::Refused)?;
        require(self.is_editable(at), Verdict::Missed)
    }

    /// Checks that the cell can be edited, and still holds the state that the engine expects.
    fn check_unchanged(&self, at: Cell, expect: StateId) -> Check {
        self.may_reach(at)?;
        require(self.scene.terrain.world.state(at) == expect, Verdict::Stale)
    }

    fn may_expire(&self, at: Cell, expect: StateId) -> Check {
        self.check_unchanged(at, expect)?;
        require(!self.scene.terrain.tracker.has_unseen_change(at), Verdict::Stale)
    }

    pub(super) fn report(&mut self, at: Cell, verdict: Verdict) {
        self.reporter.report(at, verdict, &self.scene.terrain.world);
    }

    fn may_touch(&self, at: Cell, by: BodyId) -> Check {
        let zombie = self.scene.entities.zombie(by).ok_or(Verdict::Missed)?;
        let distance = (at.middle() - zombie.body.at.raised(1.0)).length();
        require(distance <= Edit::REACH, Verdict::Missed)?;
        require(self.scene.level.griefing && !self.scene.is_claimed(at), Verdict::Refused)
    }

    fn may_break(&self, at: Cell, by: BodyId, spares_decorations: bool) -> Check {
        self.may_touch(at, by)?;
        let world = &self.scene.terrain.world;
        require(world.state(at) != AIR, Verdict::Stale)?;
        let is_breakable = world.block(at).traits.hardness >= 0.0;
        let other_half = world.material(at).attachment.half.map(|side| beside(at, side));
        let is_half_claimed = other_half.is_some_and(|half| self.scene.is_claimed(half));
        require(is_breakable && !is_half_claimed, Verdict::Refused)?;
        if spares_decorations {
            self.bears_no_decoration(at)?;
        }
        Ok(())
    }

    /// Checks that nothing hangs on the block, or on the falling blocks and door halves that would go with it.
    fn bears_no_decoration(&self, at: Cell) -> Check {
        require(self.scene.has_entities_loaded(at), Verdict::Missed)?;
        let world = &self.scene.terrain.world;
        let needs_block_below = |&cell: &Cell| {
            let block = world.block(cell);
            block.traits.falls || matches!(block.property("half"), Some("lower" | "upper"))
        };
        let mut cells = vec![at];
        cells.extend((1..).map(|height| at.above(height)).take_while(needs_block_below));
        if world.block(at).property("half") == Some("upper") {
            cells.push(at.below(1));
        }
        let is_decorated =
            self.scene.decorations.iter().any(|decoration| cells.contains(&decoration.support));
        require(!is_decorated, Verdict::Refused)
    }

    fn has_contents(&mut self, at: Cell) -> Result<bool> {
        let keys = self.scene.terrain.world.data_at(at)?;
        let is_saved_when_empty =
            |key: &str| Edit::EMPTY_CONTAINER_KEYS.contains(&key) || OLD_FURNACE_TIMER_KEYS.contains(&key);
        Ok(keys.iter().any(|key| !is_saved_when_empty(key)))
    }

    fn may_place(&self, at: Cell, by: BodyId) -> Check {
        self.may_reach(at)?;
        let world = &self.scene.terrain.world;
        require(world.block(at).traits.replaceable, Verdict::Stale)?;
        self.may_touch(at, by)
    }

    /// Makes each waiting zombie jump once it is on the ground. This must run before the zombies move.
    pub(super) fn launch_pillar_jumps(&mut self) {
        for jump in self.pillars.iter_mut() {
            let Some(power) = jump.power else { continue };
            let Some(zombie) = self.scene.entities.zombie_mut(jump.by) else { continue };
            if zombie.body.on_ground {
                zombie.body.velocity.y = power;
                jump.power = None;
            }
        }
    }

    /// Places the block under each zombie that has jumped clear. This must run after the zombies have moved.
    pub fn finish_pillar_jumps(&mut self) -> Result<()> {
        for jump in std::mem::take(self.pillars) {
            let PillarJump { at, by, .. } = jump;
            let is_above =
                self.scene.entities.zombie(by).is_some_and(|zombie| zombie.body.at.y >= f64::from(at.y + 1));
            match self.may_place(at, by) {
                Err(verdict) => self.report(at, verdict),
                Ok(()) if jump.power.is_none() && is_above && self.scene.is_vacant(at) => {
                    self.place_dirt(at, by)?;
                }
                Ok(()) if self.scene.now >= jump.missed_at => self.report(at, Verdict::Missed),
                Ok(()) => self.pillars.push(jump),
            }
        }
        Ok(())
    }
}
