//! A machine holds one zombie's state, and takes the transitions that the mind file describes.

use crate::config::behaviour::{Behaviour, Clause, Fact, MAX_DEPTH, State};
use crate::contract::Tick;

/// This limit bounds the work for a mind file whose transitions go round in a circle.
const MAX_TRANSITIONS_PER_ACTIVATION: usize = 6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Machine {
    state: u8,
    /// The tick on which the zombie entered its current state, for each depth of nested machines.
    entered: [Tick; MAX_DEPTH],
}

impl Machine {
    pub fn begin(&mut self, now: Tick) {
        self.entered.fill(now);
    }

    pub fn state<'a>(&self, behaviour: &'a Behaviour) -> &'a State {
        behaviour.states.get(usize::from(self.state)).unwrap_or(&behaviour.states[0])
    }

    /// Takes transitions until none applies, and returns whether it took any. `fact` is called only when a clause needs
    /// it.
    pub fn advance(&mut self, behaviour: &Behaviour, now: Tick, mut fact: impl FnMut(Fact) -> f64) -> bool {
        for taken in 0..MAX_TRANSITIONS_PER_ACTIVATION {
            let exit = self.state(behaviour).exits.iter().find(|exit| {
                exit.when.iter().all(|clause: &Clause| match clause.fact {
                    Fact::Ticks => clause.holds(now.since(self.entered[exit.depth]) as f64),
                    other => clause.holds(fact(other)),
                })
            });
            let Some(exit) = exit else { return taken > 0 };
            self.state = exit.to as u8;
            self.entered[exit.depth..].fill(now);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hunt_begins_at_a_threat_of_0_4_and_ends_below_0_2() {
        let behaviour = Behaviour::built_in();
        let mut machine = Machine::default();
        let states = [0.39, 0.2, 0.4, 0.39, 0.2, 0.19, 0.39].map(|threat| {
            machine.advance(&behaviour, Tick(0), |fact| if fact == Fact::Threat { threat } else { 0.0 });
            machine.state(&behaviour).name.as_str()
        });
        assert_eq!(states, ["idle", "idle", "hunt.chase", "hunt.chase", "hunt.chase", "idle", "idle"]);
    }

    #[test]
    fn a_transition_needs_all_its_clauses_to_hold() {
        let state_with = |truths: &[Fact]| {
            let behaviour = Behaviour::built_in();
            let mut machine = Machine::default();
            machine.advance(&behaviour, Tick(0), |fact| truths.contains(&fact).into());
            machine.state(&behaviour).name.clone()
        };
        assert_eq!(state_with(&[Fact::Threat, Fact::Sensed]), "fight");
        assert_eq!(state_with(&[Fact::Threat, Fact::Sensed, Fact::Working]), "hunt.chase");
    }

    #[test]
    fn each_machine_counts_the_ticks_of_its_own_state_and_a_circle_ends() {
        let behaviour = Behaviour::parse(
            "{machines: {
               main: {start: 'a', states: {a: {machine: 'inner'}, b: {do: 'rest'}, c: {do: 'rest'}},
                      transitions: [{from: 'a', to: 'b', when: 'ticks >= 30'},
                                    {from: 'b', to: 'c', when: 'ticks > 9'}, {from: 'c', to: 'c', when: []}]},
               inner: {start: 'x', states: {x: {do: 'rest'}, y: {do: 'rest'}},
                       transitions: [{from: 'x', to: 'y', when: 'ticks >= 10'}, {to: 'x', when: 'ticks >= 10'}]}}}",
        )
        .unwrap();
        let mut machine = Machine::default();
        let states = [9, 10, 20, 30, 40].map(Tick).map(|now| {
            machine.advance(&behaviour, now, |_| 0.0);
            machine.state(&behaviour).name.as_str()
        });
        assert_eq!(states, ["a.x", "a.y", "a.x", "b", "c"]);
    }
}
