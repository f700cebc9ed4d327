//! This module reads a mind file, and checks its keys and values.

use super::clause::Clause;
use super::model::{Abilities, Action, Formation, Leader, Role, Surround, Template};
use crate::config::lists::mob_id;
use crate::config::stages::LAST_DAY;
use crate::json::{JsonNode, Result, choose, quoted};

/// No list or object may have more entries than this.
const MAX_ENTRIES: usize = 64;
const MAX_NAME_CHARS: usize = 32;

const ACTIONS: [(&str, Action); 8] = [
    ("sleep", Action::Sleep),
    ("rest", Action::Rest),
    ("approach", Action::Approach),
    ("search", Action::Search),
    ("chase", Action::Chase),
    ("surround", Action::Surround),
    ("fight", Action::Fight),
    ("cower", Action::Cower),
];

const FORMATIONS: [(&str, Formation); 3] =
    [("wedge", Formation::Wedge), ("column", Formation::Column), ("line", Formation::Line)];
/// A formation may reach this many times its group's radius. Members leave a group at twice the radius, and a formation
/// needs some of that room to move in.
const MAX_FORMATION_REACH_FACTOR: f64 = 1.5;

pub struct MindFile {
    pub machines: Vec<MachineDraft>,
    pub groups: Option<Vec<Template>>,
    pub roles: Vec<Role>,
}

/// This is a machine as the file has it. Transitions refer to states by their index in `states`, which begins with the
/// start.
pub struct MachineDraft {
    pub name: String,
    pub line: usize,
    pub states: Vec<StateDraft>,
    pub transitions: Vec<Transition>,
}

pub struct StateDraft {
    pub name: String,
    pub line: usize,
    pub content: Content,
}

pub enum Content {
    Action(Action),
    Machine(String),
}

pub struct Transition {
    pub from: Vec<usize>,
    pub to: usize,
    pub when: Vec<Clause>,
}

pub fn file(root: JsonNode<'_>) -> Result<MindFile> {
    root.forbid_repeats()?;
    root.allow(&["machines", "groups", "roles"])?;
    let roles = root.optional("roles", |node| read_each(node, node.members()?, role))?.unwrap_or_default();
    let machines = root.optional("machines", |node| read_named(node, |node| machine(node, &roles)))?;
    let groups = root.optional("groups", |node| read_named(node, template))?;
    Ok(MindFile { machines: machines.unwrap_or_default(), groups, roles })
}

fn read_each<T>(
    node: JsonNode<'_>,
    entries: Vec<JsonNode<'_>>,
    read: impl Fn(JsonNode<'_>) -> Result<T>,
) -> Result<Vec<T>> {
    let count = entries.len();
    if count > MAX_ENTRIES {
        return Err(node.fault(&format!("has {count} entries; the limit is {MAX_ENTRIES}")));
    }
    entries.into_iter().map(read).collect()
}

/// Reads a list. A value without brackets is a list of one.
fn read_list<T>(node: JsonNode<'_>, read: impl Fn(JsonNode<'_>) -> Result<T>) -> Result<Vec<T>> {
    read_each(node, if node.is_list() { node.children() } else { vec![node] }, read)
}

/// Reads an object whose keys are names that the file's author has chosen.
fn read_named<T>(object: JsonNode<'_>, read: impl Fn(JsonNode<'_>) -> Result<T>) -> Result<Vec<T>> {
    read_each(object, object.members()?, |member| {
        let is_word = member.name.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'));
        if is_word && (1..=MAX_NAME_CHARS).contains(&member.name.chars().count()) {
            return read(member);
        }
        let name = quoted(member.name);
        Err(member.refuse(format!("a name is 1 to {MAX_NAME_CHARS} letters, digits, _ and -, not {name}")))
    })
}

fn one_of<T: Copy>(node: JsonNode<'_>, kind: &str, choices: &[(&str, T)]) -> Result<T> {
    choose(kind, node.text()?, choices).map_err(|cause| node.refuse(cause))
}

fn machine(node: JsonNode<'_>, roles: &[Role]) -> Result<MachineDraft> {
    node.allow(&["start", "states", "transitions"])?;
    let mut states = read_named(node.need("states")?, state)?;
    let start = one_of(node.need("start")?, "state", &names_with_indices(&states))?;
    states.swap(0, start);
    let names = names_with_indices(&states);
    let transitions =
        node.optional("transitions", |all| read_list(all, |node| transition(node, &names, roles)))?;
    let transitions = transitions.unwrap_or_default();
    Ok(MachineDraft { name: node.name.to_owned(), line: node.line, states, transitions })
}

fn names_with_indices(states: &[StateDraft]) -> Vec<(&str, usize)> {
    states.iter().map(|state| state.name.as_str()).zip(0..).collect()
}

fn state(node: JsonNode<'_>) -> Result<StateDraft> {
    node.allow(&["do", "machine"])?;
    let content = match (node.get("do"), node.get("machine")) {
        (Some(action), None) => Content::Action(one_of(action, "action", &ACTIONS)?),
        (None, Some(machine)) => Content::Machine(machine.text()?.to_owned()),
        _ => return Err(node.fault("needs either \"do\" or \"machine\"")),
    };
    Ok(StateDraft { name: node.name.to_owned(), line: node.line, content })
}

fn transition(node: JsonNode<'_>, states: &[(&str, usize)], roles: &[Role]) -> Result<Transition> {
    node.allow(&["from", "to", "when"])?;
    let to = one_of(node.need("to")?, "state", states)?;
    let from = node.optional("from", |from| read_list(from, |name| one_of(name, "state", states)))?;
    let from = from.unwrap_or_else(|| (0..states.len()).filter(|&other| other != to).collect());
    let names: Vec<_> = roles.iter().map(|role| role.name.as_str()).zip(0..).collect();
    let when = read_list(node.need("when")?, |node| {
        Clause::parse(node.text()?, &names).map_err(|cause| node.refuse(cause))
    })?;
    Ok(Transition { from, to, when })
}

fn role(node: JsonNode<'_>) -> Result<Role> {
    node.allow(&["weight", "day", "lastDay", "mob", "speed", "digSpeed", "digs", "builds", "leaps"])?;
    let may = |key| Ok(node.optional(key, JsonNode::switch)?.unwrap_or(true));
    let day = node.optional("day", |node| node.whole(1, LAST_DAY))?.unwrap_or(1);
    let mob = |node: JsonNode<'_>| {
        mob_id(node.text()?).ok_or_else(|| node.must_be("the id of a mob, such as husk"))
    };
    Ok(Role {
        name: node.as_name(node.name)?,
        weight: node.optional("weight", |node| node.whole(0, 1000))?.unwrap_or(1),
        day,
        last_day: node.optional("lastDay", |node| node.whole(day, LAST_DAY))?.unwrap_or(u32::MAX),
        mob: node.optional("mob", mob)?,
        abilities: Abilities {
            speed: node.optional("speed", |node| node.number(0.25, 3.0))?.unwrap_or(1.0),
            dig_speed: node.optional("digSpeed", |node| node.number(0.25, 8.0))?.unwrap_or(1.0),
            digs: may("digs")?,
            builds: may("builds")?,
            leaps: may("leaps")?,
        },
    })
}

fn template(node: JsonNode<'_>) -> Result<Template> {
    node.allow(&["weight", "size", "radius", "surround", "leader"])?;
    let size = node.optional("size", |node| node.whole(1, 256))?.unwrap_or(24);
    let radius =
        node.optional("radius", |node| node.number(1.0, Template::MAX_RADIUS_BLOCKS))?.unwrap_or(12.0);
    Ok(Template {
        name: node.name.to_owned(),
        weight: node.optional("weight", |node| node.whole(0, 1000))?.unwrap_or(1),
        size,
        radius,
        surround: node.optional("surround", |node| surround(node, size))?,
        leader: node.optional("leader", |node| leader(node, size, radius))?,
    })
}

fn leader(node: JsonNode<'_>, size: u32, radius: f64) -> Result<Leader> {
    node.allow(&["formation", "spacing", "huntingGround"])?;
    let formation = node.optional("formation", |node| one_of(node, "formation", &FORMATIONS))?;
    let leader = Leader {
        formation: formation.unwrap_or(Formation::Wedge),
        spacing: node.optional("spacing", |node| node.number(1.0, 8.0))?.unwrap_or(2.0),
        hunting_ground: node.optional("huntingGround", |node| node.number(4.0, 128.0))?,
    };
    let reach = leader.reach(size);
    let max_reach = radius * MAX_FORMATION_REACH_FACTOR;
    if reach > max_reach {
        return Err(node.fault(&format!(
            "puts {size} members up to {reach:.1} blocks from their middle, and a radius of {radius} holds {max_reach}; \
             lower size or spacing"
        )));
    }
    Ok(leader)
}

fn surround(node: JsonNode<'_>, size: u32) -> Result<Surround> {
    node.allow(&["least", "distance", "arc", "countdown"])?;
    let countdown = node.need("countdown")?;
    Ok(Surround {
        min_members: node.optional("least", |node| node.whole(1, size))?.unwrap_or(size.min(3)),
        distance: node.optional("distance", |node| node.number(5.0, 16.0))?.unwrap_or(6.0),
        arc: node.optional("arc", |node| node.number(10.0, 360.0))?.unwrap_or(360.0).to_radians(),
        countdown: match read_list(countdown, |node| node.whole(0, 2400_u32).map(u64::from))?[..] {
            [exactly] => exactly..=exactly,
            [least, most] if least <= most => least..=most,
            _ => return Err(countdown.must_be("a number of ticks, or [least, most]")),
        },
    })
}
