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

/// What an empty container saves. The last three are a furnace's in older saves.
const TIMERS: [&str; 9] = [
    "cooking_time_spent",
    "cooking_total_time",
    "lit_time_remaining",
    "lit_total_time",
    "speed_multiplier",
    "TransferCooldown",
    "BurnTime",
    "CookTime",
    "CookTimeTotal",
];

/// A pillar block that waits for its zombie to jump clear.
#[derive(Clone, Copy)]
pub struct PillarJump {
    pub at: Cell,
    by: BodyId,
    /// Until it has jumped.
    power: Option<f64>,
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
        let spared = matches!(kind, EditKind::Break { only_if_empty: true, .. }) && self.has_contents(at)?;
        let terrain = &self.scene.terrain;
        let unchanged = self.may_reach(at).and(require(terrain.world.state(at) == expect, Verdict::Stale));
        let (check, to, why, by) = match kind {
            EditKind::Break { by, spares_decorations, .. } => {
                let mut check = unchanged.and(self.may_touch(at, by)).and(self.may_break(at));
                if spares_decorations {
                    check = check.and(self.bears_no_decoration(at));
                }
                (check.and(require(!spared, Verdict::Refused)), terrain.remains(at), Why::Break, Some(by))
            }
            EditKind::Place { by } => {
                let check =
                    self.may_place(at, by).and_then(|()| require(self.scene.is_vacant(at), Verdict::Missed));
                (check, terrain.made.dirt, Why::Place, Some(by))
            }
            EditKind::Pillar { by, power } => {
                let missed_at = self.scene.now + Ticks::from(Edit::PILLAR_PATIENCE) - 1;
                match self.may_place(at, by) {
                    Ok(()) => self.pillars.push(PillarJump { at, by, power: Some(power), missed_at }),
                    Err(verdict) => self.report(at, verdict),
                }
                return Ok(());
            }
            EditKind::Expire => {
                let is_as_seen = require(!terrain.tracker.has_unseen_change(at), Verdict::Stale);
                (unchanged.and(is_as_seen), AIR, Why::Expire, None)
            }
        };
        match check {
            Ok(()) => self.make(at, to, why, by, matches!(kind, EditKind::Break { drops: true, .. }))?,
            Err(verdict) => self.report(at, verdict),
        }
        Ok(())
    }

    fn make(&mut self, at: Cell, to: StateId, why: Why, by: Option<BodyId>, drops: bool) -> Result<()> {
        if self.scene.vetoed.contains(&at) {
            self.report(at, Verdict::Refused);
            return Ok(());
        }
        self.scene.terrain.running = if drops { Running::DroppingBreak(at) } else { Running::Order(at) };
        if drops {
            self.scene.terrain.shed(at);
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

    /// Whether a block can be set there without loading a chunk.
    pub(super) fn is_editable(&self, at: Cell) -> bool {
        let world = &self.scene.terrain.world;
        world.holds(at) && !world.lacks_any(CellBox::around(at, Edit::UPDATE_REACH as i32, 0))
    }

    fn may_reach(&self, at: Cell) -> Check {
        require((self.scene.level.min_y..=self.scene.level.max_y).contains(&at.y), Verdict::Refused)?;
        require(self.is_editable(at), Verdict::Missed)
    }

    pub(super) fn report(&mut self, at: Cell, verdict: Verdict) {
        self.reporter.report(at, verdict, &self.scene.terrain.world);
    }

    fn may_touch(&self, at: Cell, by: BodyId) -> Check {
        let reaches = self
            .scene
            .entities
            .zombie(by)
            .is_some_and(|by| (at.middle() - by.body.at.raised(1.0)).length() <= Edit::REACH);
        require(reaches, Verdict::Missed)?;
        require(self.scene.level.griefing && !self.scene.is_claimed(at), Verdict::Refused)
    }

    fn may_break(&self, at: Cell) -> Check {
        let world = &self.scene.terrain.world;
        let state = world.state(at);
        let block = world.blocks.get(state);
        let other_half = world.material(at).attachment.half.map(|side| beside(at, side));
        require(state != AIR, Verdict::Stale)?;
        let allowed = block.traits.hardness >= 0.0;
        require(allowed && !other_half.is_some_and(|half| self.scene.is_claimed(half)), Verdict::Refused)
    }

    /// Checks that nothing hangs on the block, or on the falling blocks that are stacked on it.
    fn bears_no_decoration(&self, at: Cell) -> Check {
        require(self.scene.has_entities_loaded(at), Verdict::Missed)?;
        let world = &self.scene.terrain.world;
        let above = (1..).map(|height| at.above(height));
        let stacked = above.take_while(|&cell| world.blocks.get(world.state(cell)).traits.falls);
        let is_decorated = |cell| self.scene.decorations.iter().any(|decoration| decoration.support == cell);
        require(!std::iter::once(at).chain(stacked).any(is_decorated), Verdict::Refused)
    }

    fn has_contents(&mut self, at: Cell) -> Result<bool> {
        Ok(self.scene.terrain.world.data_at(at)?.iter().any(|key| !TIMERS.contains(&key.as_str())))
    }

    fn may_place(&self, at: Cell, by: BodyId) -> Check {
        self.may_reach(at)?;
        let world = &self.scene.terrain.world;
        require(world.blocks.get(world.state(at)).traits.replaceable, Verdict::Stale)?;
        self.may_touch(at, by)
    }

    /// Before the zombies move.
    pub(super) fn launch_pillar_jumps(&mut self) {
        for jump in self.pillars.iter_mut() {
            if let Some(zombie) =
                self.scene.entities.zombie_mut(jump.by).filter(|zombie| zombie.body.on_ground)
                && let Some(power) = jump.power.take()
            {
                zombie.body.velocity.y = power;
            }
        }
    }

    /// After the zombies have moved.
    pub fn finish_pillar_jumps(&mut self) -> Result<()> {
        for jump in std::mem::take(self.pillars) {
            let PillarJump { at, by, .. } = jump;
            let is_above =
                self.scene.entities.zombie(by).is_some_and(|zombie| zombie.body.at.y >= f64::from(at.y + 1));
            match self.may_place(at, by) {
                Err(verdict) => self.report(at, verdict),
                Ok(()) if jump.power.is_none() && is_above && self.scene.is_vacant(at) => {
                    self.make(at, self.scene.terrain.made.dirt, Why::Place, Some(by), false)?;
                }
                Ok(()) if self.scene.now >= jump.missed_at => self.report(at, Verdict::Missed),
                Ok(()) => self.pillars.push(jump),
            }
        }
        Ok(())
    }
}
