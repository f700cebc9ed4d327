//! The breach coordinator: neighbours open one hole, or lay one bridge, instead of one each.

use std::cell::OnceCell;

use super::dig::{self, Digs};
use super::{dam, task, walk};
use crate::body::command::{Command, Gait, Purpose, Task};
use crate::body::view::HunterView;
use crate::config::Options;
use crate::contract::{Edit, Tick, Ticks};
use crate::field::moves::{Move, Step};
use crate::field::profile::{Profile, concentration};
use crate::field::search::{Reached, Search};
use crate::field::stance::Pricer;
use crate::space::{Cell, Vec3};
use crate::terrain::Mirror;

/// A zombie this near to a block, horizontally, can strike it over its neighbour's shoulder.
const HELPING_RANGE: f64 = 2.6;
/// Those who queue within this many steps of a digger strike what is in reach, with a little to spare for a shove.
const FILE: u32 = 5;
const ARM: f64 = Edit::REACH - 0.2;
/// Nodes from which hunters rally to a breach, and how many times farther a party's breach calls its members.
const RALLY_NODES: usize = 200;
const PARTY_CALL: usize = 3;
/// Ticks in which the maker of a way steps into what he has finished, and begins on the next part.
const NEXT_STEP: Ticks = 30;
/// Ticks for which a finished breach is remembered, so that a field may catch up with it.
const AFTERMATH: Ticks = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BreachId(u64);

pub struct Breach {
    pub id: BreachId,
    /// What its first breaker needs in order to pass, from the approach to the column.
    pub step: Step,
    pub task: Task,
    profile: Profile,
    target: Vec3,
    worked: Tick,
    /// The nodes from which the approach can be walked to.
    ways: OnceCell<Search>,
    /// How many times the usual distance those may be from it.
    call: usize,
}

impl Breach {
    fn is_at(&self, column: Cell) -> bool {
        let own = self.step.to;
        (own.x, own.z) == (column.x, column.z) && own.y.abs_diff(column.y) <= 1
    }

    /// The search that has spread from the approach, if it has reached the hunter.
    fn reached(&self, view: &HunterView<'_>) -> Option<Reached> {
        let (profile, approach) = (self.profile.strolling(), self.step.from);
        let both_ways = |from: Cell, to: Cell| {
            let near = (from.foot() - approach.foot()).length()
                <= view.options.breach_radius * self.call as f64 + 1.0;
            near && (from.x, from.z) != (to.x, to.z) && from.y.abs_diff(to.y) <= 1
        };
        let pricer = Pricer { profile: &profile, ..view.pricer };
        self.ways
            .get_or_init(|| Search::flood(pricer, approach, RALLY_NODES * self.call, both_ways))
            .get(view.node)
    }

    /// The step that brings a hunter nearer to the approach.
    fn move_toward(&self, view: &HunterView<'_>) -> Option<Step> {
        view.pricer.free_step(view.node, Move::between(view.node, self.reached(view)?.from?)?)
    }

    /// What a hunter that has joined the breach does: strike it if it can, and else go there.
    pub fn rally(&self, helper: &Helper<'_>) -> Option<Command> {
        let step = self.move_toward(helper.view)?;
        self.help(helper).or_else(|| {
            let command = walk::take(helper.view, &step).because("a neighbour has begun the work");
            Some(if command.moving { command.to(Purpose::Rally) } else { command })
        })
    }

    /// What a hunter beside the breach does, if it is near enough.
    fn help(&self, helper: &Helper<'_>) -> Option<Command> {
        let (block, view) = (self.task.cell()?, helper.view);
        let near = block.foot().flat_distance(view.node.foot()) <= HELPING_RANGE
            && (block.middle().y - view.body.at.y - 1.0).abs() <= 2.6;
        // Nobody digs from on top of the block, where it would fall in.
        (near && view.node.below(1) != block).then(|| match self.task {
            Task::Dig(..) => self.dig(helper).unwrap_or_else(|| lend_a_hand(view, block)),
            _ => Command { gait: Gait::Queue, ..view.hold() }.because("a neighbour is building the way"),
        })
    }

    /// Many hands share out the blocks of a step. Each takes one that nobody else strikes, the lowest first since those
    /// behind cannot reach it. Else it keeps to its own, or takes the one that would last the longest.
    fn dig(&self, &Helper { view, digs, previous }: &Helper<'_>) -> Option<Command> {
        let (Pricer { terrain, profile }, blocks) = (view.pricer, &self.step.work.clear);
        // What can fall, or holds up what can, is dug from the top.
        let steady = blocks
            .iter()
            .flat_map(|&block| [block, block.above(1)])
            .all(|cell| !terrain.block(cell).traits.falls);
        let dammed =
            blocks.iter().all(|&block| dam::before_digging(view.pricer, &self.step, block).is_none());
        (matches!(self.task, Task::Dig(..)) && steady && dammed && view.options.surge_factor > 0.0)
            .then_some(())?;
        let in_reach = |&block: &Cell| {
            (block.middle() - view.node.foot().raised(1.0)).length() <= ARM && block != view.node.below(1)
        };
        let lasts = |block: Cell| {
            let (done, hands) = digs.progress(block);
            let ticks = (1.0 - done) * profile.break_ticks(&terrain.block(block).traits).unwrap_or(0.0);
            let own = previous.work() == Some(block);
            let unmanned = hands <= usize::from(own);
            (
                unmanned,
                own,
                if unmanned { -block.y } else { (ticks / concentration(hands, view.options)) as i32 },
            )
        };
        Some(lend_a_hand(view, blocks.iter().copied().filter(in_reach).max_by_key(|&block| lasts(block))?))
    }
}

fn lend_a_hand(view: &HunterView<'_>, block: Cell) -> Command {
    dig::begin(view, block, view.hold()).because("it helps with a neighbour's breach")
}

/// A hunter that might help.
pub struct Helper<'a> {
    pub view: &'a HunterView<'a>,
    pub digs: &'a Digs,
    pub previous: &'a Command,
}

/// What a hunter submits before it edits.
pub struct BreachClaim<'a> {
    pub step: &'a Step,
    pub task: Task,
    pub target: Vec3,
    /// It is already working on this column.
    pub committed: bool,
    /// Those who share its field are few enough for one way.
    pub in_a_party: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BreachRole {
    Own,
    Join(BreachId),
    /// Another of its party is between two steps of a way.
    Wait,
}

#[derive(Default)]
pub struct Breaches {
    open: Vec<Breach>,
    /// The columns of those that were finished lately, and when.
    finished: Vec<(Cell, Tick)>,
    opened: u64,
}

impl Breaches {
    pub fn iter(&self) -> impl Iterator<Item = &Breach> {
        self.open.iter()
    }

    pub fn get(&self, id: BreachId) -> Option<&Breach> {
        self.open.iter().find(|breach| breach.id == id)
    }

    /// What a hunter that queues for the node `next` can do for a breach ahead of it.
    pub fn help(&self, helper: &Helper<'_>, next: Cell) -> Option<Command> {
        let distance = |breach: &Breach, node: Cell| (breach.step.from.foot() - node.foot()).length();
        let just_ahead = self.open.iter().find(|breach| distance(breach, next) < 1.5);
        just_ahead.and_then(|breach| breach.help(helper)).or_else(|| self.dig_from_the_file(helper))
    }

    /// The block that a hunter can strike from its place in the file that leads to a breach.
    pub fn dig_from_the_file(&self, helper: &Helper<'_>) -> Option<Command> {
        let is_near = |breach: &&Breach| (breach.step.from.foot() - helper.view.node.foot()).length() <= ARM;
        let in_file = |breach: &&Breach| breach.reached(helper.view).is_some_and(|way| way.cost <= FILE);
        self.open.iter().filter(is_near).filter(in_file).find_map(|breach| breach.dig(helper))
    }

    /// Whether a way was finished near the node after `as_of`, which a field of that time knows nothing of.
    /// The hunter that stands in it carries on.
    pub fn is_news(&self, node: Cell, as_of: Tick, options: &Options) -> bool {
        let mut recent = self.finished.iter().filter(|&&(_, tick)| tick >= as_of);
        options.breach_enabled
            && !self.finished.iter().any(|&(column, _)| column == node)
            && recent.any(|(column, _)| (column.foot() - node.foot()).length() <= options.breach_radius + 1.0)
    }

    pub fn claim(&mut self, view: &HunterView<'_>, request: &BreachClaim<'_>, now: Tick) -> BreachRole {
        let (column, options, radius) = (request.step.to, view.options, view.options.breach_radius);
        if let Some(own) = self.open.iter_mut().find(|breach| breach.is_at(column)) {
            own.worked = now;
            return BreachRole::Own;
        }
        let call = if request.in_a_party { PARTY_CALL } else { 1 };
        let just_finished = || {
            let recent =
                self.finished.iter().filter(|&&(_, tick)| request.in_a_party && now < tick + NEXT_STEP);
            recent.map(|&(column, _)| column)
        };
        if options.breach_enabled && !request.committed && !just_finished().any(|column| column == view.node)
        {
            let distance = |breach: &Breach| (breach.step.to.foot() - column.foot()).length();
            let group = self.open.iter().filter(|breach| {
                distance(breach) <= radius * call as f64
                    && (breach.target - request.target).length() <= 2.0 * radius
                    && breach.move_toward(view).is_some()
            });
            // A party has no hands to spare for a second long dig.
            let Pricer { terrain, profile } = view.pricer;
            let is_long = |&block: &Cell| profile.is_long_dig(&terrain.block(block).traits);
            let pooled = request.in_a_party && request.step.work.clear.iter().any(is_long);
            if group.clone().count() >= if pooled { 1 } else { options.max_concurrent_breaches as usize }
                && let Some(nearest) = group.min_by(|a, b| distance(a).total_cmp(&distance(b)))
            {
                return BreachRole::Join(nearest.id);
            }
            let is_near = |other: &Cell| (other.foot() - column.foot()).length() <= radius * call as f64;
            if just_finished().filter(is_near).count() >= options.max_concurrent_breaches as usize {
                return BreachRole::Wait;
            }
        }
        self.opened += 1;
        self.open.push(Breach {
            id: BreachId(self.opened),
            step: request.step.clone(),
            task: request.task,
            profile: *view.pricer.profile,
            target: request.target,
            worked: now,
            ways: OnceCell::new(),
            call,
        });
        BreachRole::Own
    }

    /// Keeps the breach at a block open for as long as its own breaker works on it.
    pub fn note_work(&mut self, block: Cell, from: Cell, now: Tick) {
        let own = self
            .open
            .iter_mut()
            .filter(|breach| breach.task.cell() == Some(block) && breach.step.from == from);
        own.for_each(|breach| breach.worked = now);
    }

    /// Forgets the breaches that nobody works on, and those that are through.
    pub fn review(&mut self, mirror: &mut Mirror, options: &Options, now: Tick) {
        self.finished.retain(|&(_, tick)| now < tick + AFTERMATH);
        self.open.retain_mut(|breach| {
            let pricer = Pricer { terrain: mirror.terrain(), profile: &breach.profile };
            let Some(step) = pricer.step(breach.step.from, breach.step.how) else { return false };
            let Some(task) = task::next(pricer, &step) else {
                task::reserve(mirror, &step, breach.profile.stature());
                self.finished.push((step.to, now));
                return false;
            };
            (breach.step, breach.task) = (step, task);
            now < breach.worked + options.breach_grace_ticks as Ticks
        });
    }
}
