//! The mind decides what a zombie is after. The senses give the zombie a target and a clue, the state machine picks an
//! action, and the action becomes an [`Intent`]. docs/dev/mind-file.md is the manual.

mod acting;
mod ambush;
mod blackboard;
mod course;
mod cut_off;
mod dangers;
mod distraction;
mod group;
mod hideouts;
mod investigation;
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

pub use acting::{Intent, heading_for, walking_to};
pub use blackboard::{Blackboard, Counts};
pub use cut_off::{Candidate, choose_interceptors};
pub use dangers::{DangerMap, is_face_to_face};
pub use loudness::{MELEE_RANGE_BLOCKS, noise_of, noise_of_blow, suspect_of};
pub use senses::{NavStatus, Senses};
pub use weather::noise_factor;

use crate::config::behaviour::{Action, Behaviour, Fact};
use crate::contract::{Body, PreyId, Tick, Weather};
use acting::{Actor, Waypoint};
use group::{Group, GroupId};
use machine::Machine;
use perception::Perception;

/// The state and the memory of one zombie.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mind {
    machine: Machine,
    last_activation: Option<Tick>,
    perception: Perception,
    waypoint: Option<Waypoint>,
}

impl Mind {
    /// Remembers who hurt the zombie until its next activation, because the host reports that only once.
    pub fn notice(&mut self, body: &Body) {
        if body.provoked_by.is_some() {
            self.perception.provoked_by = body.provoked_by;
        }
    }

    /// Notes that the zombie has advanced along its path or in its digging, which keeps it from forgetting its prey or
    /// its clue.
    pub fn note_progress(&mut self, now: Tick) {
        if let Some(target) = &mut self.perception.target {
            target.renewed = now;
        }
        self.perception.investigation.note_progress(now);
    }

    /// Forgets the zombie's state and group, which belong to the mind file that was in force before.
    pub fn start_over(&mut self) {
        self.machine = Machine::default();
        self.last_activation = None;
        self.perception.group = None;
        self.waypoint = None;
    }

    /// Runs one activation. Returns `None` if the zombie is left to the game.
    pub fn think(&mut self, body: &Body, status: &NavStatus, senses: &mut Senses<'_>) -> Option<Intent> {
        let behaviour = &*senses.options.behaviour;
        let now = senses.now;
        senses.blackboard.counts.thoughts += 1;
        if self.last_activation.is_none() {
            self.machine.begin(now);
        }
        let previous_activation = self.last_activation.unwrap_or(now);
        self.last_activation = Some(now);

        // Only a transition out of sleep turns the senses on.
        if self.action(behaviour) == Action::Sleep {
            self.take_transitions(body, status, senses);
        }
        if self.action(behaviour) != Action::Sleep {
            let is_committed = self.action(behaviour) == Action::Fight || status.working;
            self.perception.update(body, status, senses, previous_activation, is_committed);
            self.take_transitions(body, status, senses);
        }
        let action = self.action(behaviour);
        if action == Action::Sleep {
            self.perception.sleep(senses.blackboard);
        }
        let mut actor = Actor { body, perception: &mut self.perception, waypoint: &mut self.waypoint };
        let mut intent = actor.act(action, status, senses)?;
        intent.cut_off = cut_off::meeting_point(&intent, body, status, senses);
        Some(intent)
    }

    fn action(&self, behaviour: &Behaviour) -> Action {
        self.machine.state(behaviour).action
    }

    fn take_transitions(&mut self, body: &Body, status: &NavStatus, senses: &mut Senses<'_>) {
        let behaviour = &*senses.options.behaviour;
        // The machine is copied because `fact` borrows the whole mind.
        let mut machine = self.machine;
        let has_changed =
            machine.advance(behaviour, senses.now, |fact| self.fact(fact, body, status, senses));
        if has_changed {
            self.machine = machine;
            self.waypoint = None;
        }
    }

    /// Returns the value of a fact that the mind file asks about. True is 1 and false is 0.
    fn fact(&self, fact: Fact, body: &Body, status: &NavStatus, senses: &mut Senses<'_>) -> f64 {
        let target = self.perception.target.as_ref();
        let clue = self.perception.investigation.clue.as_ref();
        let group = self.perception.group.and_then(|id| senses.blackboard.groups.get(id));
        match fact {
            Fact::Threat => self.threat(),
            Fact::PreyDistance => target.map_or(f64::INFINITY, |target| (target.seen_at - body.at).length()),
            Fact::PlayerDistance => status.player_distance,
            Fact::Health => body.health.into(),
            Fact::GroupSize => group.map_or(1, |group| group.size).into(),
            Fact::Day => senses.day.into(),
            Fact::Ticks => unreachable!("the machine keeps its own time"),
            Fact::Far => status.far.into(),
            Fact::Sensed => target.is_some_and(|target| target.sensed).into(),
            Fact::Provoked => self.is_provoked(senses.now).into(),
            Fact::NoWay => status.no_way.into(),
            Fact::Clue => clue.is_some().into(),
            Fact::Arrived => clue.is_some_and(|clue| clue.search_began.is_some()).into(),
            Fact::Mustering => group.is_some_and(|group| self.is_mustering(group, body, senses.now)).into(),
            Fact::Working => status.working.into(),
            Fact::Clinging => body.perched.into(),
            Fact::InWater => body.in_water.into(),
            Fact::Role(role) => (status.role == Some(role)).into(),
            Fact::Night => senses.night.into(),
            Fact::Rain => (senses.weather != Weather::Clear).into(),
            Fact::Thunder => (senses.weather == Weather::Thunder).into(),
            Fact::Exposed => (senses.is_roofed(body.at) == Some(false)).into(),
        }
    }

    fn is_provoked(&self, now: Tick) -> bool {
        self.perception.provoked_by.is_some()
            || self.perception.target.as_ref().is_some_and(|target| target.has_grudge(now))
    }

    fn is_mustering(&self, group: &Group, body: &Body, now: Tick) -> bool {
        let (Some(ambush), Some(target)) = (&group.ambush, &self.perception.target) else { return false };
        ambush.holds_back(target.prey, (target.seen_at - body.at).length(), now)
    }

    /// Returns the name of the zombie's state, as the mind file gives it.
    pub fn state<'a>(&self, behaviour: &'a Behaviour) -> &'a str {
        &self.machine.state(behaviour).name
    }

    /// Returns the threat of the zombie's prey, from 0 to 1.
    pub fn threat(&self) -> f64 {
        self.perception.target.as_ref().map_or(0.0, |target| target.threat)
    }

    /// Returns the kind and the size of the zombie's group, or `None` if the zombie is alone.
    pub fn company<'a>(&self, blackboard: &Blackboard, behaviour: &'a Behaviour) -> Option<(&'a str, u32)> {
        let group = blackboard.groups.get(self.perception.group?)?;
        if group.size <= 1 {
            return None;
        }
        Some((&group.template(behaviour)?.name, group.size))
    }

    /// Returns the zombie's group and its prey, for the census.
    pub fn membership(&self) -> Option<(GroupId, Option<PreyId>)> {
        Some((self.perception.group?, self.perception.prey()))
    }
}
