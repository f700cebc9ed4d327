//! All the zombies of a dimension, and the phases of a tick that go through them.

use std::ops::Range;

use fastrand::Rng;

use super::act::act;
use super::decide::Turn;
use super::explain::explain;
use super::hunter::Hunter;
use super::rest::Disturbances;
use super::roster::Roster;
use super::think::think;
use super::wording::Clause;
use super::world::{World, WorldView};
use super::{fights, lod, replan, surging};
use crate::action::cling::Immunity;
use crate::body::command::Effect;
use crate::body::occupancy::Occupancy;
use crate::config::Options;
use crate::contract::{Observation, Orders, RoleTag, Tick, Ticks};
use crate::crowd::passing::Swap;
use crate::crowd::surge::Surge;
use crate::field::goal::{Destination, node_of};
use crate::field::profile::Profile;
use crate::field::solve::prefetch;
use crate::field::stance::Pricer;
use crate::mind::{Blackboard, Candidate, DangerMap, choose_interceptors, noise_of, suspect_of};
use crate::offscreen::Offscreen;
use crate::space::CellBox;
use crate::terrain::{Flag, Priority};

/// One step takes note of at most this many deaths. A hundred at once teach no more.
const MAX_DEATHS_PER_STEP: usize = 16;
/// A node that a body could not enter stays closed for this many ticks.
const SHUN_TICKS: Ticks = 1200;
/// Terrain is fetched this many blocks around a node that a hunter wants to see past.
const LOOK_AROUND_BLOCKS: i32 = 32;
/// A zombie also hears what it missed in these ticks, while it kept to another noise.
const LATE_HEARING_TICKS: Ticks = 60;
/// The hunters that cut players off are chosen again this often.
const INTERCEPTOR_PERIOD_TICKS: Ticks = 20;
/// Before a structure expires, the paths of this many hunters are followed for this many nodes.
const PATHS_CHECKED: usize = 6;
const NODES_CHECKED_PER_PATH: usize = 96;

pub struct Horde {
    pub roster: Roster,
    pub blackboard: Blackboard,
    pub surge: Surge,
    crowd: Occupancy,
    dangers: DangerMap,
    interceptors_chosen: Tick,
    immunity: Immunity,
    rng: Rng,
    /// Whether a hunter may still make a search of its own in this tick. Only one may.
    may_search: bool,
    /// The effects of the current decision. The vector is reused so that deciding allocates nothing.
    effects: Vec<Effect>,
}

impl Horde {
    pub fn new(seed: u64) -> Self {
        Self {
            roster: Roster::default(),
            blackboard: Blackboard::new(seed),
            surge: Surge::default(),
            crowd: Occupancy::default(),
            dangers: DangerMap::default(),
            interceptors_chosen: Tick(0),
            immunity: Immunity::default(),
            rng: Rng::with_seed(seed),
            may_search: true,
            effects: Vec::new(),
        }
    }

    /// Learns from changed blocks and from the dead, before the world has taken the new prey.
    pub fn learn(&mut self, seen: &Observation, world: &mut World) {
        self.dangers.watch(seen, &mut world.mirror, &world.options);
        let dead = seen.deaths.iter().filter_map(|&id| self.roster.get(id));
        for hunter in dead.filter(|hunter| hunter.intent.is_some()).take(MAX_DEATHS_PER_STEP) {
            fights::note_death(hunter, &mut self.blackboard, world);
        }
    }

    /// Takes the sounds and the bodies, and wakes those that need attention.
    pub fn take(&mut self, seen: &Observation, world: &World, wake_all: bool) {
        for sound in &seen.sounds {
            if let Some(noise) = noise_of(sound, &world.prey_list.prey, &world.options) {
                self.blackboard.hear(&noise, suspect_of(sound), world.now);
            }
        }
        self.roster.disturb(&Disturbances::new(&seen.changes, world), world.now);
        let reordered = self.roster.take(seen, seen.tick, wake_all);
        if reordered {
            // The crowd knows hunters by their index.
            self.crowd = Occupancy::default();
            for (index, hunter) in self.roster.iter().enumerate() {
                hunter.report_to(&mut self.crowd, index);
            }
        }
    }

    /// Takes in the blows of this tick, and changes the approach to each player who is beating the horde off.
    pub fn keep_score(&mut self, seen: &Observation, world: &mut World) {
        for &(attacker, victim) in &self.roster.blows {
            fights::note_blow(attacker, victim, &mut self.blackboard, world);
        }
        fights::review(seen, world);
    }

    /// Gathers the facts that every hunter's turn in this tick relies on.
    pub fn prepare(&mut self, world: &mut World) {
        let slowest = lod::longest_interval(&world.options) * lod::strain(world.level.tick_millis);
        let members =
            self.roster.iter().filter_map(|hunter| Some((hunter.mind.membership()?, hunter.body.at)));
        self.blackboard.prepare(
            &world.prey_list.prey,
            members,
            &world.options,
            world.now,
            slowest + LATE_HEARING_TICKS,
        );
        self.blackboard.take_weather(world.level.weather, &mut world.mirror, world.now);
        self.crowd.fence_off(world.construction.placements.sites());
        self.immunity.renew(self.roster.held(), &world.options, world.now);
        self.may_search = true;
        if world.now.abs_diff(self.interceptors_chosen) >= INTERCEPTOR_PERIOD_TICKS {
            self.choose_interceptors(world);
        }
    }

    /// Gives the job of cutting each moving player off to the hunters that are best placed for it now.
    fn choose_interceptors(&mut self, world: &World) {
        self.interceptors_chosen = world.now;
        self.blackboard.interceptors.clear();
        for field in world.pathfinding.fields.iter() {
            let Destination::Prey(prey) = field.key.destination else { continue };
            let pack =
                field.hunters.iter().filter_map(|&(id, _)| self.roster.get(id)).map(|hunter| Candidate {
                    id: hunter.body.id,
                    at: hunter.body.at,
                    speed: hunter.role.abilities.steering(world.options.nav_speed),
                });
            let chosen = choose_interceptors(prey, field.hunter_count(), pack, &self.blackboard, world.now);
            self.blackboard.interceptors.extend(chosen);
        }
    }

    /// Activates the hunters of this batch that are due, and tells the crowd where each one is.
    pub fn think(
        &mut self,
        turns: Range<usize>,
        world: &mut World,
        offscreen: &Offscreen,
        orders: &mut Orders,
    ) {
        let adult = Profile::new(&world.options, false);
        for hunter in self.roster.at_turns(turns.clone()) {
            prefetch_surroundings(hunter, world);
        }
        for turn in turns {
            self.roster.prefetch_after(turn);
            let index = self.roster.awake[turn];
            let hunter = &mut self.roster[index];
            let drawn = hunter.role.settle(&world.options.behaviour.roles, world.day, &mut self.rng);
            if let Some(role) = drawn {
                orders.handover.roles.push(RoleTag { body: hunter.body.id, role });
            }
            think(hunter, world, &mut self.blackboard, offscreen, &adult);
            if hunter.intent.is_none() && hunter.sent.is_some() {
                hunter.sent = None;
                orders.releases.push(hunter.body.id);
            }
            hunter.report_to(&mut self.crowd, index);
        }
    }

    /// Lets each hunter of this batch decide, and turns its command into orders.
    pub fn act(&mut self, turns: Range<usize>, world: &mut World, orders: &mut Orders) {
        let adult = world.adult();
        for turn in turns {
            let index = self.roster.awake[turn];
            self.decide(index, world, &adult);
            self.apply_effects(index, world, orders);
            let hunter = &mut self.roster[index];
            hunter.buoyancy.settle(&world.options);
            if hunter.intent.is_some() {
                act(hunter, world, orders);
            } else if hunter.lived > 0
                && let Some(stroke) = hunter.buoyancy.paddle(&hunter.body, &mut world.mirror)
            {
                orders.acts.push((hunter.body.id, stroke));
            }
            hunter.report_to(&mut self.crowd, index);
            let until = replan::sleeps_until(hunter);
            self.roster.sleep(index, until);
        }
    }

    fn decide(&mut self, index: usize, world: &mut World, adult: &Profile) {
        let World {
            options,
            now,
            elapsed,
            mirror,
            ledger,
            prey_list,
            pathfinding,
            construction,
            standoffs,
            ..
        } = world;
        let view = WorldView {
            options,
            now: *now,
            elapsed: *elapsed,
            adult,
            mirror,
            ledger,
            prey_list,
            fields: &pathfinding.fields,
            grounds: &pathfinding.grounds,
            trails: &pathfinding.trails,
            digs: &construction.digs,
            requests: &construction.requests,
            crowd: &self.crowd,
            standoffs,
        };
        let (before, [hunter, after @ ..]) = self.roster.split_at_mut(index) else { return };
        Turn {
            hunter,
            others: (before, after),
            world: view,
            breaches: &mut construction.breaches,
            routes: &mut pathfinding.routes,
            may_search: &mut self.may_search,
            effects: &mut self.effects,
            immunity: &mut self.immunity,
            rng: &mut self.rng,
        }
        .decide();
    }

    fn apply_effects(&mut self, index: usize, world: &mut World, orders: &mut Orders) {
        for effect in self.effects.drain(..) {
            let hunter = &mut self.roster[index];
            match effect {
                Effect::Act(act) => orders.acts.push((hunter.body.id, act)),
                Effect::Retry => hunter.must_decide = true,
                Effect::Look(node) => {
                    let around = CellBox::around(node, LOOK_AROUND_BLOCKS, 8);
                    world.mirror.need_at(Priority::ROUTE, around.sections());
                }
                Effect::Shun(node) => world.mirror.lease(node, Flag::Shunned, SHUN_TICKS),
                Effect::RefreshField => {
                    if let Some(field) = hunter.field.and_then(|id| world.pathfinding.fields.get_mut(id)) {
                        field.want();
                    }
                }
                Effect::MakeRoom { hunter, node, until } => {
                    let other = &mut self.roster[hunter as usize];
                    // A hunter that has begun to bite follows its diversion no farther.
                    let diverted = !other.nav.diversion().is_empty() && !other.command.biting;
                    if other.command.task.is_none() && !diverted {
                        other.nav.queue_state.yield_to = Some((node, until));
                        self.roster.wake(hunter as usize);
                    }
                }
                Effect::Swap { hunter, node, until } => {
                    let other = &mut self.roster[hunter as usize];
                    other.nav.queue_state.swap = other.node().map(|from| Swap { from, to: node, until });
                    self.roster.wake(hunter as usize);
                }
            }
        }
    }

    /// Returns the clauses that say why a hunter has its command.
    pub fn explain(&self, hunter: &Hunter, world: &World) -> Vec<Clause> {
        explain(hunter, &self.crowd, &world.construction.breaches)
    }

    /// Sends hunters that queue to a shorter queue, or to make another path.
    pub fn surge(&mut self, world: &mut World) {
        surging::run(&mut self.surge, &mut self.roster, world);
    }

    /// Keeps the horde's own blocks that lie ahead of its hunters from expiring.
    pub fn keep_blocks_on_paths(&self, world: &mut World) {
        let guided = self.roster.iter().filter(|hunter| hunter.nav.cost.is_some() && hunter.command.moving);
        for hunter in guided.clone().step_by(guided.count().div_ceil(PATHS_CHECKED).max(1)) {
            let flow = hunter.field.and_then(|id| world.pathfinding.fields.get(id)?.flow.as_ref());
            let Some((flow, node)) = flow.zip(hunter.node()) else { continue };
            let pricer = Pricer { terrain: world.mirror.terrain(), profile: &flow.projection.profile };
            for node in flow.route(pricer, node).take(NODES_CHECKED_PER_PATH) {
                world.ledger.mark_used(node.below(1), world.now);
            }
        }
    }

    /// Makes every hunter decide again, because the rules have changed.
    pub fn replan_all(&mut self) {
        for index in 0..self.roster.len() {
            self.roster[index].nav.path = None;
            self.roster.wake(index);
        }
    }

    /// Starts every mind over if `new` brings another mind file.
    pub fn adopt_behaviour(&mut self, old: &Options, new: &Options) {
        if new.behaviour != old.behaviour {
            self.blackboard.disband();
            for hunter in self.roster.iter_mut() {
                hunter.mind.start_over();
                hunter.role.unsettle();
            }
        }
    }
}

/// Prefetches the ground, the blocks and the costs around a hunter that has moved or must decide. This is done for a
/// whole batch before its turns, so that the waits for memory overlap.
fn prefetch_surroundings(hunter: &Hunter, world: &World) {
    let is_settled = !hunter.must_decide && hunter.position.stands(&hunter.body, false);
    if hunter.intent.is_none() || is_settled {
        return;
    }
    let node = node_of(&hunter.body);
    world.pathfinding.grounds.prefetch(node);
    for entry in world.mirror.terrain().entries_around(node) {
        prefetch(entry);
    }
    // A hunter in the air takes no step.
    if hunter.body.on_ground
        && let Some(flow) = hunter.field.and_then(|id| world.pathfinding.fields.get(id)?.flow.as_ref())
    {
        flow.prefetch(node);
    }
}
