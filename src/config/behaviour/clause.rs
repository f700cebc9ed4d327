//! The conditions of a transition, such as `threat >= 0.4` and `!clinging`.

use crate::json::{choose, quoted};

macro_rules! facts {
    (numbers { $($number:ident = $number_name:literal),* } truths { $($truth:ident = $truth_name:literal),* }) => {
        /// What a zombie knows about its situation. One that is true or false counts as 1 or 0.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Fact { $($number,)* $($truth,)* /** By its place in the file. */ Role(u8) }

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clause {
    pub fact: Fact,
    limit: f64,
    above: bool,
    or_equal: bool,
}

impl Clause {
    pub fn holds(&self, value: f64) -> bool {
        if value == self.limit { self.or_equal } else { (value > self.limit) == self.above }
    }

    pub(super) fn parse(text: &str, roles: &[(&str, u8)]) -> Result<Self, String> {
        let fact = |name: &str| match name.strip_prefix("role.") {
            Some(_) if roles.is_empty() => Err(format!("{} needs \"roles\" in this file", quoted(name))),
            Some(role) => choose("role", role, roles).map(Fact::Role),
            None => choose("fact", name, FACTS),
        };
        let Some(sign) = text.find(['<', '>', '=']) else {
            let denied = text.trim().strip_prefix('!');
            let name = denied.unwrap_or(text).trim();
            return match fact(name)? {
                fact if is_number(fact) => {
                    Err(format!("{name} is a number, so compare it, as in \"{name} > 1\""))
                }
                fact => Ok(Self { fact, limit: 0.5, above: denied.is_none(), or_equal: false }),
            };
        };
        let (name, test) = (text[..sign].trim(), &text[sign..]);
        if test.starts_with('=') {
            return Err(format!("{} must compare with <, <=, > or >=", quoted(text)));
        }
        let fact = fact(name)?;
        if !is_number(fact) {
            return Err(format!("{name} is true or false, so write \"{name}\" or \"!{name}\""));
        }
        let inclusive = test[1..].strip_prefix('=');
        let limit =
            inclusive.unwrap_or(&test[1..]).trim().parse().ok().filter(|limit: &f64| limit.is_finite());
        let limit = limit.ok_or_else(|| format!("{} must end in one number", quoted(text)))?;
        Ok(Self { fact, limit, above: test.starts_with('>'), or_equal: inclusive.is_some() })
    }
}
