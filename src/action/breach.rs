//! The breach coordinator: neighbours open one hole, or lay one bridge, instead of one each.

use std::cell::OnceCell;

use super::dig::Digs;
use super::{dam, task};
use crate::body::command::{Command, Task};
use crate::body::view::HunterView;
use crate::config::Options;
use crate::contract::{Edit, Tick, Ticks};
use crate::crowd::surge::Side;
use crate::field::moves::Step;
use crate::field::profile::{Profile, concentration};
use crate::field::search::{Reached, Search};
use crate::field::stance::Pricer;
use crate::space::{Cell, Vec3};
use crate::terrain::Mirror;

/// A zombie this near to a block can strike it over its neighbour's shoulder. The range applies horizontally and
/// vertically.
const HELPING_RANGE_BLOCKS: f64 = 2.6;
/// Hunters that queue within this many steps of a digger strike the blocks that they can reach.
const HELPING_QUEUE_STEPS: u32 = 5;
/// A helper's reach leaves a little to spare for a shove.
pub(super) const HELPER_REACH_BLOCKS: f64 = Edit::REACH - 0.2;
/// Hunters rally to a breach from at most this many nodes around it.
const RALLY_NODES: usize = 200;
/// A party's breach calls its members from this many times the usual distance.
const PARTY_RALLY_FACTOR: usize = 3;
/// A digger or builder needs this long to enter the step that it has finished and to begin the next.
const NEXT_STEP_TICKS: Ticks = 30;
/// A finished breach is remembered for this long, so that a field can catch up with it.
const REMEMBER_FINISHED_TICKS: Ticks = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BreachId(u64);

/// One step whose blocks are being broken or placed. The node that the step starts from is its approach.
pub struct Breach {
    pub id: BreachId,
    /// The step that the first breaker wants to take, from the approach into the breach's column.
    pub step: Step,
    pub task: Task,
    profile: Profile,
    /// The position that the first breaker is heading for.
    goal: Vec3,
    side: Option<Side>,
    last_worked: Tick,
    /// The nodes from which a hunter can walk to the approach.
    rally_area: OnceCell<Search>,
    /// The rally area reaches this many times the usual distance.
    rally_factor: usize,
}

impl Breach {
    fn is_at(&self, column: Cell) -> bool {
        let own = self.step.to;
        (own.x, own.z) == (column.x, column.z) && own.y.abs_diff(column.y) <= 1
    }

    /// Returns the entry for the hunter's node in the rally area, if the hunter is in that area.
    fn reached(&self, view: &HunterView<'_>) -> Option<Reached> {
        let profile = self.profile.strolling();
        let approach = self.step.from;
        let radius = view.options.breach_radius * self.rally_factor as f64 + 1.0;
        // The search spreads outward and hunters walk inward, so each step must be reversible.
        let may_spread = |from: Cell, to: Cell| {
            let is_reversible = (from.x, from.z) != (to.x, to.z) && from.y.abs_diff(to.y) <= 1;
            distance(from, approach) <= radius && is_reversible
        };
        let pricer = Pricer { profile: &profile, ..view.pricer };
        self.rally_area
            .get_or_init(|| Search::flood(pricer, approach, RALLY_NODES * self.rally_factor, may_spread))
            .get(view.node)
    }

    /// Returns the step that brings a hunter nearer to the approach.
    pub fn step_toward(&self, view: &HunterView<'_>) -> Option<Step> {
        view.free_step_between(view.node, self.reached(view)?.from?)
    }

    /// Returns what a hunter beside the breach can do for it, if the hunter is near enough.
    pub fn help(&self, helper: &Helper<'_>) -> Option<Help> {
        let block = self.task.cell()?;
        let view = helper.view;
        let is_near = block.foot().flat_distance(view.node.foot()) <= HELPING_RANGE_BLOCKS
            && (block.middle().y - view.body.at.y - 1.0).abs() <= HELPING_RANGE_BLOCKS;
        // A hunter that dug from on top of the block would fall in.
        let stands_on_block = view.node.below(1) == block;
        if !is_near || stands_on_block {
            return None;
        }
        Some(match self.task {
            Task::Dig(..) => Help::Dig(self.dig(helper).unwrap_or(block)),
            _ => Help::AwaitBuilder,
        })
    }

    /// Shares out the blocks of the step among helpers.
    ///
    /// A helper takes a block that nobody else strikes, the lowest first, since hunters behind it cannot reach that
    /// one. Otherwise it keeps to its own block, or takes the one that would last the longest.
    fn dig(&self, helper: &Helper<'_>) -> Option<Cell> {
        let Helper { view, digs, previous } = *helper;
        if !self.can_share_blocks(view) {
            return None;
        }
        let Pricer { terrain, profile } = view.pricer;
        let is_in_reach = |&block: &Cell| {
            let reach = (block.middle() - view.node.foot().raised(1.0)).length();
            reach <= HELPER_REACH_BLOCKS && block != view.node.below(1)
        };
        let priority = |&block: &Cell| {
            let (progress, breakers) = digs.progress(block);
            let is_own = previous.work() == Some(block);
            let is_unattended = breakers <= usize::from(is_own);
            let tie_break = if is_unattended {
                -block.y
            } else {
                let break_ticks = profile.break_ticks(&terrain.block(block).traits).unwrap_or(0.0);
                ((1.0 - progress) * break_ticks / concentration(breakers, view.options)) as i32
            };
            (is_unattended, is_own, tie_break)
        };
        self.step.work.clear.iter().copied().filter(is_in_reach).max_by_key(priority)
    }

    /// Returns whether the step's blocks may be dug in any order.
    fn can_share_blocks(&self, view: &HunterView<'_>) -> bool {
        let blocks = &self.step.work.clear;
        // A block that can fall, or that holds up such a block, must be dug from the top.
        let can_fall = |cell: Cell| view.pricer.terrain.block(cell).traits.falls;
        let is_steady = blocks.iter().all(|&block| !can_fall(block) && !can_fall(block.above(1)));
        let is_dammed =
            blocks.iter().all(|&block| dam::before_digging(view.pricer, &self.step, block).is_none());
        matches!(self.task, Task::Dig(..)) && is_steady && is_dammed && view.options.surge_factor > 0.0
    }
}

fn distance(a: Cell, b: Cell) -> f64 {
    (a.foot() - b.foot()).length()
}

/// What a hunter can do for a neighbour's breach.
#[derive(Clone, Copy, Debug)]
pub enum Help {
    Dig(Cell),
    /// A block is placed by one hunter, so the others wait.
    AwaitBuilder,
}

/// A hunter that might help.
pub struct Helper<'a> {
    pub view: &'a HunterView<'a>,
    pub digs: &'a Digs,
    pub previous: &'a Command,
}

/// A hunter submits this claim before it edits a block.
pub struct BreachClaim<'a> {
    pub step: &'a Step,
    pub task: Task,
    pub target: Vec3,
    /// The side from which the hunter attacks in an assault. Each side makes a breach of its own.
    pub side: Option<Side>,
    /// The hunter is already working on this column.
    pub committed: bool,
    /// The hunters that share its field are few enough to use one path.
    pub in_a_party: bool,
}

impl BreachClaim<'_> {
    fn rally_factor(&self) -> usize {
        if self.in_a_party { PARTY_RALLY_FACTOR } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BreachRole {
    Own,
    Join(BreachId),
    /// Another hunter of the party is between two steps of the path that it is making.
    Wait,
}

#[derive(Default)]
pub struct Breaches {
    open: Vec<Breach>,
    /// The column of each breach that was finished lately, with the tick on which it was finished.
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

    /// Returns the block of the nearest breach that a hunter at this node could help with.
    pub fn block_in_reach_of(&self, node: Cell) -> Option<Cell> {
        let distance_to = |breach: &Breach| distance(breach.step.from, node);
        let in_reach = self.open.iter().filter(|breach| distance_to(breach) <= HELPER_REACH_BLOCKS);
        in_reach.min_by(|a, b| distance_to(a).total_cmp(&distance_to(b)))?.task.cell()
    }

    /// Returns what a hunter that queues for the node `next` can do for a breach ahead of it.
    pub fn help(&self, helper: &Helper<'_>, next: Cell) -> Option<Help> {
        let just_ahead = self.open.iter().find(|breach| distance(breach.step.from, next) < 1.5);
        just_ahead
            .and_then(|breach| breach.help(helper))
            .or_else(|| self.dig_from_the_queue(helper).map(Help::Dig))
    }

    /// Returns a block that the hunter can reach from its position in the queue for a breach.
    pub fn dig_from_the_queue(&self, helper: &Helper<'_>) -> Option<Cell> {
        let view = helper.view;
        self.open
            .iter()
            .filter(|breach| distance(breach.step.from, view.node) <= HELPER_REACH_BLOCKS)
            .filter(|breach| breach.reached(view).is_some_and(|reached| reached.cost <= HELPING_QUEUE_STEPS))
            .find_map(|breach| breach.dig(helper))
    }

    /// Returns whether a breach near the node was finished too late for a field of the tick `as_of` to know of it.
    /// The answer is false for a hunter that stands in a finished breach, so that it carries on.
    pub fn is_news(&self, node: Cell, as_of: Tick, options: &Options) -> bool {
        if !options.breach_enabled || self.finished.iter().any(|&(column, _)| column == node) {
            return false;
        }
        self.finished
            .iter()
            .any(|&(column, tick)| tick >= as_of && distance(column, node) <= options.breach_radius + 1.0)
    }

    /// Decides whether a hunter makes the edit that it wants, or leaves the work to its neighbours.
    pub fn claim(&mut self, view: &HunterView<'_>, claim: &BreachClaim<'_>, now: Tick) -> BreachRole {
        if let Some(own) = self.open.iter_mut().find(|breach| breach.is_at(claim.step.to)) {
            own.last_worked = now;
            return BreachRole::Own;
        }
        if let Some(role) = self.defer_to_neighbours(view, claim, now) {
            return role;
        }
        self.opened += 1;
        self.open.push(Breach {
            id: BreachId(self.opened),
            step: claim.step.clone(),
            task: claim.task,
            profile: *view.pricer.profile,
            goal: claim.target,
            side: claim.side,
            last_worked: now,
            rally_area: OnceCell::new(),
            rally_factor: claim.rally_factor(),
        });
        BreachRole::Own
    }

    /// Returns the hunter's role if there are enough breaches nearby, so that it may not open another.
    fn defer_to_neighbours(
        &self,
        view: &HunterView<'_>,
        claim: &BreachClaim<'_>,
        now: Tick,
    ) -> Option<BreachRole> {
        let options = view.options;
        if !options.breach_enabled || claim.committed {
            return None;
        }
        let just_finished = self
            .finished
            .iter()
            .filter(|&&(_, tick)| claim.in_a_party && now < tick + NEXT_STEP_TICKS)
            .map(|&(column, _)| column);
        if just_finished.clone().any(|column| column == view.node) {
            return None;
        }

        let column = claim.step.to;
        let rally_radius = options.breach_radius * claim.rally_factor() as f64;
        let distance_to = |breach: &Breach| distance(breach.step.to, column);
        let joinable = self.open.iter().filter(|breach| {
            distance_to(breach) <= rally_radius
                && (breach.goal - claim.target).length() <= 2.0 * options.breach_radius
                && breach.side == claim.side
                && breach.step_toward(view).is_some()
        });
        // A party has too few hunters for a second long dig.
        let Pricer { terrain, profile } = view.pricer;
        let is_long_dig = |&block: &Cell| profile.is_long_dig(&terrain.block(block).traits);
        let must_dig_together = claim.in_a_party && claim.step.work.clear.iter().any(is_long_dig);
        let max_breaches = options.max_concurrent_breaches as usize;
        let max_open = if must_dig_together { 1 } else { max_breaches };
        if joinable.clone().count() >= max_open
            && let Some(nearest) = joinable.min_by(|a, b| distance_to(a).total_cmp(&distance_to(b)))
        {
            return Some(BreachRole::Join(nearest.id));
        }

        let finished_nearby = just_finished.filter(|&other| distance(other, column) <= rally_radius).count();
        (finished_nearby >= max_breaches).then_some(BreachRole::Wait)
    }

    /// Keeps the breach at a block open for as long as its own breaker works on it.
    pub fn note_work(&mut self, block: Cell, from: Cell, now: Tick) {
        for breach in &mut self.open {
            if breach.task.cell() == Some(block) && breach.step.from == from {
                breach.last_worked = now;
            }
        }
    }

    /// Forgets the breaches that nobody works on, and those that are finished.
    pub fn review(&mut self, mirror: &mut Mirror, options: &Options, now: Tick) {
        self.finished.retain(|&(_, tick)| now < tick + REMEMBER_FINISHED_TICKS);
        self.open.retain_mut(|breach| {
            let pricer = Pricer { terrain: mirror.terrain(), profile: &breach.profile };
            let Some(step) = pricer.step(breach.step.from, breach.step.how) else { return false };
            let Some(task) = task::next(pricer, &step) else {
                task::reserve(mirror, &step, breach.profile.stature());
                self.finished.push((step.to, now));
                return false;
            };
            breach.step = step;
            breach.task = task;
            now < breach.last_worked + options.breach_grace_ticks as Ticks
        });
    }
}
