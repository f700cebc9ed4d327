//! This module turns nested machines into one list of states, so that a zombie's state is one number.

use std::ops::Range;

use super::model::{Exit, MAX_DEPTH, State};
use super::read::{Content, MachineDraft};
use crate::json::{JsonError, choose};

const MAIN: &str = "main";
const MAX_STATES: usize = 256;

/// Returns the innermost states of the main machine. A `given` machine replaces the built-in machine of the same name.
pub fn states(given: &[MachineDraft], built_in: &[MachineDraft]) -> Result<Vec<State>, JsonError> {
    let has = |machines: &[MachineDraft], name: &str| machines.iter().any(|machine| machine.name == name);
    let machines = built_in.iter().filter(|machine| !has(given, &machine.name)).chain(given);
    let machines: Vec<_> = machines.map(|machine| (machine.name.as_str(), machine)).collect();
    let mut flattener = Flattener { machines: &machines, states: Vec::new(), used: Vec::new() };
    flattener.include(MAIN, 1, "", &[])?;

    // A built-in machine may be unused. An unused machine of any other name probably has a misspelt name.
    for MachineDraft { name, line, .. } in given {
        if !flattener.used.contains(&name.as_str()) && !has(built_in, name) {
            let cause = format!("no state of {MAIN} or within it runs the machine {name}");
            return Err(JsonError { line: *line, cause });
        }
    }
    Ok(flattener.states)
}

struct Flattener<'a> {
    machines: &'a [(&'a str, &'a MachineDraft)],
    states: Vec<State>,
    /// The names of the machines that have been included.
    used: Vec<&'a str>,
}

impl<'a> Flattener<'a> {
    /// Adds the states of the machine that is named on `line`, beginning with its start. `prefix` goes before their
    /// names, and `outer` lists the machines around this one.
    fn include(&mut self, name: &'a str, line: usize, prefix: &str, outer: &[&str]) -> Result<(), JsonError> {
        let refuse = |cause| JsonError { line, cause };
        let machine = choose("machine", name, self.machines).map_err(refuse)?;
        if outer.contains(&name) {
            return Err(refuse(format!("the machine {name} runs itself")));
        }
        if outer.len() == MAX_DEPTH {
            return Err(refuse(format!("machines nest at most {MAX_DEPTH} deep")));
        }
        self.used.push(name);

        let mut spans = Vec::new();
        for state in &machine.states {
            let first = self.states.len();
            if first == MAX_STATES {
                let cause = format!("there are more than {MAX_STATES} states in all");
                return Err(JsonError { line: state.line, cause });
            }
            let full_name = format!("{prefix}{}", state.name);
            match &state.content {
                &Content::Action(action) => {
                    self.states.push(State { name: full_name, action, exits: Vec::new() })
                }
                Content::Machine(inner) => {
                    self.include(inner, state.line, &format!("{full_name}."), &[outer, &[name]].concat())?;
                }
            }
            spans.push(first..self.states.len());
        }
        self.add_exits(machine, &spans, outer.len());
        Ok(())
    }

    /// Gives a machine's transitions to the innermost states, ahead of the exits from inner machines. For each of the
    /// machine's own states, `spans` holds the indices of the innermost states that it became.
    fn add_exits(&mut self, machine: &MachineDraft, spans: &[Range<usize>], depth: usize) {
        for (index, span) in spans.iter().enumerate() {
            let leaving = machine.transitions.iter().filter(|transition| transition.from.contains(&index));
            let exits = leaving.map(|transition| Exit {
                when: transition.when.clone(),
                to: spans[transition.to].start,
                depth,
            });
            for state in &mut self.states[span.clone()] {
                state.exits.splice(..0, exits.clone());
            }
        }
    }
}
