//! Builds the observations: what the host tells the engine, and when.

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

/// The host sends at most this many sections in a tick.
pub const SECTIONS_PER_TICK: usize = 64;

/// Returns the UUID of a player, which differs from that of every zombie.
fn player_identity(player: usize) -> Identity {
    Identity { high: 1, low: player as u64 }
}

#[derive(Default)]
pub struct Reporter {
    /// What has happened since the engine was last told.
    pub news: Observation,
    pub daylight: bool,
    /// The sections that the engine has asked for, in order.
    asked: VecDeque<SectionPos>,
    /// The sections in `asked` that have been neither sent nor cancelled.
    wanted: FxHashSet<SectionPos>,
    watched: FxHashSet<SectionPos>,
    /// The states whose facts the engine has been sent.
    described: FxHashSet<StateId>,
}

impl Reporter {
    /// Returns a reporter whose first news are the claims and the players, who count as having joined long
    /// ago.
    pub fn new(scene: &Scene) -> Self {
        let mut reporter = Self::default();
        reporter.news.protected = Some(scene.claims.clone());
        for player in 0..scene.entities.players.len() {
            reporter.introduce(player, u32::MAX, scene);
        }
        reporter
    }

    /// Tells the engine of a player who joined or respawned `age` ticks ago.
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
        let is_new = self.wanted.insert(section);
        if is_new {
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
        for event in terrain.unreported.drain(..) {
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
        let is_new = self.described.insert(state);
        if is_new {
            self.news.states.push((state, world.blocks.facts(state)));
        }
    }

    /// Sends this tick's share of the sections that were asked for.
    pub fn send_sections(&mut self, world: &mut SimWorld) -> Result<()> {
        let mut answered = 0;
        while answered < SECTIONS_PER_TICK
            && let Some(at) = self.asked.pop_front()
        {
            let is_still_wanted = self.wanted.remove(&at);
            if !is_still_wanted {
                continue;
            }
            answered += 1;
            world.load(at.cells())?;
            if !world.can_set(at.origin()) {
                self.news.absent.push(at);
                continue;
            }
            let section = world.pack(at);
            for &state in &section.palette {
                self.describe(state, world);
            }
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
        for Zombie { id, handover_tag, mob, .. } in zombies {
            if handover_tag.shown {
                continue;
            }
            handover_tag.shown = true;
            let arrival = Arrival {
                body: *id,
                identity: identity(*id),
                generation: handover_tag.generation,
                is_raider: mob.raider,
            };
            self.news.handover.arrivals.push(arrival);
        }
    }

    /// Completes the news with the present state, and writes them to `seen`. The lists in `seen` are reused.
    pub fn observe(&mut self, scene: &mut Scene, seen: &mut Observation) {
        let mut prey = std::mem::take(&mut seen.prey);
        prey.clear();
        prey.extend(scene.entities.prey());
        let mut bodies = std::mem::take(&mut seen.bodies);
        bodies.clear();
        for Zombie { id, mob, role, listed, .. } in &mut scene.entities.zombies {
            let was_listed = *listed;
            *listed = !mob.is_exempt();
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
