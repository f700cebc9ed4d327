//! A clause is one condition of a transition, such as `threat >= 0.4` or `!clinging`.

use crate::json::{choose, quoted};

macro_rules! facts {
    (numbers { $($number:ident = $number_name:literal),* } truths { $($truth:ident = $truth_name:literal),* }) => {
        /// A fact is something that a zombie knows about its situation. True counts as 1 and false as 0.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Fact { $($number,)* $($truth,)* /** The role with this index in the mind file. */ Role(u8) }

        const FACTS: &[(&str, Fact)] = &[$(($number_name, Fact::$number),)* $(($truth_name, Fact::$truth),)*];

        fn is_number(fact: Fact) -> bool {
            matches!(fact, $(Fact::$number)|*)
        }
    };
}

facts! {
    numbers {
        Threat = "threat", PreyDistance = "preyDistance", PlayerDistance = "playerDistance", Health = "health",
        GroupSize = "groupSize", Ticks = "ticks", Day = "day"
    }
    truths {
        Far = "far", Sensed = "sensed", Provoked = "provoked", NoWay = "noWay", Clue = "lead", Arrived = "arrived",
        Mustering = "mustering", Working = "working", Clinging = "clinging", InWater = "inWater", Rain = "rain",
        Thunder = "thunder", Exposed = "exposed", Night = "night"
    }
}

/// A clause compares a fact with a limit. For a fact that is true or false, the limit is 0.5.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clause {
    pub fact: Fact,
    limit: f64,
    /// Whether the clause holds above the limit rather than below it.
    above: bool,
    or_equal: bool,
}

impl Clause {
    pub fn holds(&self, value: f64) -> bool {
        if value == self.limit { self.or_equal } else { (value > self.limit) == self.above }
    }

    /// Parses a clause. `roles` gives the name and the index of each role in the mind file.
    pub(super) fn parse(text: &str, roles: &[(&str, u8)]) -> Result<Self, String> {
        match text.find(['<', '>', '=']) {
            Some(operator_index) => Self::parse_comparison(text, operator_index, roles),
            None => Self::parse_truth(text, roles),
        }
    }

    fn parse_truth(text: &str, roles: &[(&str, u8)]) -> Result<Self, String> {
        let negated_name = text.trim().strip_prefix('!');
        let name = negated_name.unwrap_or(text).trim();
        let fact = fact_named(name, roles)?;
        if is_number(fact) {
            return Err(format!("{name} is a number, so compare it, as in \"{name} > 1\""));
        }
        Ok(Self { fact, limit: 0.5, above: negated_name.is_none(), or_equal: false })
    }

    fn parse_comparison(text: &str, operator_index: usize, roles: &[(&str, u8)]) -> Result<Self, String> {
        let name = text[..operator_index].trim();
        let (operator, rest) = text[operator_index..].split_at(1);
        if operator == "=" {
            return Err(format!("{} must compare with <, <=, > or >=", quoted(text)));
        }
        let fact = fact_named(name, roles)?;
        if !is_number(fact) {
            return Err(format!("{name} is true or false, so write \"{name}\" or \"!{name}\""));
        }
        let or_equal = rest.starts_with('=');
        let number = if or_equal { &rest[1..] } else { rest };
        match number.trim().parse::<f64>() {
            Ok(limit) if limit.is_finite() => Ok(Self { fact, limit, above: operator == ">", or_equal }),
            _ => Err(format!("{} must end in one number", quoted(text))),
        }
    }
}

fn fact_named(name: &str, roles: &[(&str, u8)]) -> Result<Fact, String> {
    match name.strip_prefix("role.") {
        Some(_) if roles.is_empty() => Err(format!("{} needs \"roles\" in this file", quoted(name))),
        Some(role) => choose("role", role, roles).map(Fact::Role),
        None => choose("fact", name, FACTS),
    }
}
