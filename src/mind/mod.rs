//! What a zombie is after. Its senses give it a target and a lead, the state machine picks an action, and the action
//! becomes an [`Intent`]. docs/mind.md is the manual.

mod acting;
mod ambush;
mod blackboard;
mod dangers;
mod distraction;
mod group;
mod lead;
mod loudness;
mod machine;
mod noise;
mod patrol;
mod perception;
mod senses;
mod spots;
mod suspicion;
mod target;
mod weather;

pub use acting::Intent;
pub use blackboard::{Blackboard, Counts};
pub use dangers::DangerMap;
pub use loudness::{noise_of, suspect_of};
pub use senses::{NavStatus, Senses};
pub use weather::noise_factor;

use crate::config::behaviour::{Action, Behaviour, Fact};
use crate::contract::{Body, PreyId, Tick, Weather};
use acting::{Actor, Waypoint};
use group::GroupId;
use machine::Machine;
use perception::Perception;

#[derive(Clone, Copy, Debug, Default)]
pub struct Mind {
    machine: Machine,
    /// The tick of its last activation.
    last_activation: Option<Tick>,
    known: Perception,
    waypoint: Option<Waypoint>,
}

impl Mind {
    /// Keeps what an observation says only once, for the next activation.
    pub fn notice(&mut self, body: &Body) {
        if body.provoked_by.is_some() {
            self.known.provoked_by = body.provoked_by;
        }
    }

    /// The route or the dig has moved on, so neither prey nor noise is forgotten yet.
    pub fn note_progress(&mut self, now: Tick) {
        if let Some(target) = &mut self.known.target {
            target.renewed = now;
        }
        self.known.investigation.note_progress(now);
    }

    /// Forgets its state and its group, which belong to the mind file that was in force.
    pub fn start_over(&mut self) {
        (self.machine, self.last_activation, self.known.group, self.waypoint) =
            (Machine::default(), None, None, None);
    }

    pub fn think(&mut self, body: &Body, status: &NavStatus, senses: &mut Senses<'_>) -> Option<Intent> {
        let (behaviour, now) = (&*senses.options.behaviour, senses.now);
        senses.blackboard.counts.thoughts += 1;
        let before = self.last_activation.replace(now).unwrap_or_else(|| {
            self.machine.begin(now);
            now
        });
        // Only a transition out of sleep turns the senses on.
        if self.action(behaviour) == Action::Sleep {
            self.advance(body, status, senses);
        }
        if self.action(behaviour) != Action::Sleep {
            let committed = self.action(behaviour) == Action::Fight || status.working;
            self.known.update(body, status, senses, before, committed);
            self.advance(body, status, senses);
        }
        let action = self.action(behaviour);
        if action == Action::Sleep {
            self.known.sleep(senses.blackboard);
        }
        Actor { body, known: &mut self.known, waypoint: &mut self.waypoint }.act(action, status, senses)
    }

    fn action(&self, behaviour: &Behaviour) -> Action {
        self.machine.state(behaviour).action
    }

    fn advance(&mut self, body: &Body, status: &NavStatus, senses: &mut Senses<'_>) {
        let (mut machine, behaviour) = (self.machine, &*senses.options.behaviour);
        if machine.advance(behaviour, senses.now, |fact| self.fact(fact, body, status, senses)) {
            (self.machine, self.waypoint) = (machine, None);
        }
    }

    fn fact(&self, fact: Fact, body: &Body, status: &NavStatus, senses: &mut Senses<'_>) -> f64 {
        let (target, lead) = (self.known.target.as_ref(), self.known.investigation.lead.as_ref());
        let group = self.known.group.and_then(|id| senses.blackboard.groups.get(id));
        let truth = match fact {
            Fact::Threat => return self.threat(),
            Fact::PreyDistance => {
                return target.map_or(f64::INFINITY, |target| (target.seen_at - body.at).length());
            }
            Fact::PlayerDistance => return status.player_distance,
            Fact::Health => return body.health.into(),
            Fact::GroupSize => return group.map_or(1, |group| group.size).into(),
            Fact::Day => return senses.day.into(),
            Fact::Ticks => unreachable!("the machine keeps its own time"),
            Fact::Far => status.far,
            Fact::Sensed => target.is_some_and(|target| target.sensed),
            Fact::Provoked => {
                self.known.provoked_by.is_some() || target.is_some_and(|target| senses.now < target.grudge)
            }
            Fact::NoWay => status.no_way,
            Fact::Clue => lead.is_some(),
            Fact::Arrived => lead.is_some_and(|lead| lead.reached.is_some()),
            Fact::Mustering => {
                (group.and_then(|group| group.ambush).zip(target)).is_some_and(|(ambush, target)| {
                    ambush.musters(target.prey, (target.seen_at - body.at).length(), senses.now)
                })
            }
            Fact::Working => status.working,
            Fact::Clinging => body.perched,
            Fact::InWater => body.in_water,
            Fact::Role(role) => status.role == Some(role),
            Fact::Night => senses.night,
            Fact::Rain => senses.weather != Weather::Clear,
            Fact::Thunder => senses.weather == Weather::Thunder,
            Fact::Exposed => senses.is_roofed(body.at) == Some(false),
        };
        truth.into()
    }

    pub fn state<'a>(&self, behaviour: &'a Behaviour) -> &'a str {
        &self.machine.state(behaviour).name
    }

    /// From 0 to 1.
    pub fn threat(&self) -> f64 {
        self.known.target.as_ref().map_or(0.0, |target| target.threat)
    }

    /// The kind and the size of its group, unless it is alone.
    pub fn company<'a>(&self, blackboard: &Blackboard, behaviour: &'a Behaviour) -> Option<(&'a str, u32)> {
        let group = blackboard.groups.get(self.known.group?).filter(|group| group.size > 1)?;
        Some((&group.template(behaviour)?.name, group.size))
    }

    /// Its group and its target.
    pub fn membership(&self) -> Option<(GroupId, Option<PreyId>)> {
        Some((self.known.group?, self.known.prey()))
    }
}
