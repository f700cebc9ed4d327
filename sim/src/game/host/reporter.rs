//! The host's side of the contract, on the way in: what the engine is told, and when.

use std::collections::VecDeque;

use anyhow::Result;
use hordeflow::contract::{
    Arrival, BlockChange, EditOutcome, Identity, Logout, Newcomer, Observation, PreyId, RoleTag, StateId,
    Tick, Verdict,
};
use hordeflow::space::{Cell, SectionPos};
use rustc_hash::FxHashSet;

use super::handover::identity;
use crate::blocks::AIR;
use crate::game::frame::Event;
use crate::game::scene::Scene;
use crate::game::world::SimWorld;
use crate::game::zombie::Zombie;
use crate::scenario::Mode;

/// The most sections that the host answers in a tick.
pub const SECTIONS_A_TICK: usize = 64;

/// No zombie has a player's identity.
fn player_identity(player: usize) -> Identity {
    Identity { high: 1, low: player as u64 }
}

#[derive(Default)]
pub struct Reporter {
    /// What has happened since the engine was last told.
    pub news: Observation,
    pub daylight: bool,
    asked: VecDeque<SectionPos>,
    /// Those of `asked` that have been neither answered nor called off.
    wanted: FxHashSet<SectionPos>,
    watched: FxHashSet<SectionPos>,
    described: FxHashSet<StateId>,
}

impl Reporter {
    /// Begins with the claims, and with the players, who have been there for long.
    pub fn new(scene: &Scene) -> Self {
        let mut reporter = Self::default();
        reporter.news.protected = Some(scene.claims.clone());
        (0..scene.entities.players.len()).for_each(|player| reporter.introduce(player, u32::MAX, scene));
        reporter
    }

    pub fn introduce(&mut self, player: usize, age: u32, scene: &Scene) {
        if matches!(scene.entities.players[player].mode, Mode::Villager | Mode::Offline) {
            return;
        }
        self.news.ledger.newcomers.push(Newcomer {
            prey: PreyId(player as u32),
            identity: player_identity(player),
            name: format!("player{player}"),
            age,
        });
    }

    pub fn note_logout(&mut self, player: usize, scene: &Scene) {
        let body = scene.entities.players[player].body.aabb();
        self.news.ledger.logouts.push(Logout { identity: player_identity(player), body });
    }

    pub fn watch(&mut self, section: SectionPos) {
        if self.wanted.insert(section) {
            self.asked.push_back(section);
        }
    }

    pub fn unwatch(&mut self, section: SectionPos) {
        self.wanted.remove(&section);
        self.watched.remove(&section);
    }

    /// Lets the terrain settle after a change, and notes all that came of it.
    pub fn settle(&mut self, scene: &mut Scene) -> Result<()> {
        scene.terrain.settle()?;
        self.note_changes(scene);
        Ok(())
    }

    /// Moves the terrain's changes to the scene's events, and those in watched sections to the news too.
    pub fn note_changes(&mut self, Scene { terrain, events, .. }: &mut Scene) {
        for event in terrain.unheard.drain(..) {
            if let Event::Block { at, to, .. } = event
                && self.watched.contains(&at.section())
            {
                self.describe(to, &terrain.world);
                self.news.changes.push(BlockChange { at, to });
            }
            events.push(event);
        }
    }

    pub fn report(&mut self, at: Cell, verdict: Verdict, world: &SimWorld) {
        if let Verdict::Done(state) = verdict {
            self.describe(state, world);
        }
        self.news.outcomes.push(EditOutcome { at, verdict });
    }

    fn describe(&mut self, state: StateId, world: &SimWorld) {
        if self.described.insert(state) {
            self.news.states.push((state, world.blocks.facts(state)));
        }
    }

    /// Sends this tick's share of the sections that were asked for.
    pub fn answer(&mut self, world: &mut SimWorld) -> Result<()> {
        let mut answered = 0;
        while answered < SECTIONS_A_TICK
            && let Some(at) = self.asked.pop_front()
        {
            if !self.wanted.remove(&at) {
                continue;
            }
            answered += 1;
            world.load(at.cells())?;
            if !world.holds(at.origin()) {
                self.news.absent.push(at);
                continue;
            }
            let section = world.pack(at);
            section.palette.iter().for_each(|&state| self.describe(state, world));
            if section.palette.is_empty() {
                self.describe(AIR, world);
                world.each(at.cells(), |_, state| self.describe(state, world));
            }
            self.watched.insert(at);
            self.news.sections.push(section);
        }
        Ok(())
    }

    pub fn note_arrivals(&mut self, zombies: &mut [Zombie]) {
        for Zombie { id, handover_tag, .. } in zombies.iter_mut().filter(|zombie| !zombie.handover_tag.shown)
        {
            handover_tag.shown = true;
            let arrival = Arrival { body: *id, identity: identity(*id), generation: handover_tag.generation };
            self.news.handover.arrivals.push(arrival);
        }
    }

    /// Completes the news with the present state, and leaves them in `seen`, whose memory is used again.
    pub fn observe(&mut self, scene: &mut Scene, seen: &mut Observation) {
        let (mut prey, mut bodies) = (std::mem::take(&mut seen.prey), std::mem::take(&mut seen.bodies));
        prey.clear();
        prey.extend(scene.entities.prey());
        bodies.clear();
        for Zombie { id, mob, role, listed, .. } in &mut scene.entities.zombies {
            let was_listed = std::mem::replace(listed, !mob.is_exempt());
            if *listed && !was_listed && !role.is_empty() {
                self.news.handover.roles.push(RoleTag { body: *id, role: role.clone() });
            }
        }
        let zombies = scene.entities.zombies.iter_mut();
        bodies.extend(zombies.filter(|zombie| !zombie.mob.is_exempt()).map(Zombie::report));
        self.news.ledger.daylight = self.daylight;
        scene.terrain.tracker.observe(&mut self.news.ledger);
        let changed = self.news.ledger.changes.iter().flat_map(|change| [change.was, change.became]);
        for state in changed.collect::<Vec<_>>() {
            self.describe(state, &scene.terrain.world);
        }
        *seen = Observation {
            tick: Tick(scene.now),
            level: scene.level,
            prey,
            bodies,
            ..std::mem::take(&mut self.news)
        };
    }
}
