//! The hunters, in the order in which the host lists them.
//!
//! On most ticks a hunter has nothing to do but follow its drive. It then sleeps: a step reads a few bytes of it, and
//! its copy of the body is left as it was, which is within the same node.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::hunter::Hunter;
use super::rest::{AWAKE_TICKS, Disturbances};
use super::role::HunterRole;
use crate::contract::{BodyId, Observation, PreyId, Tick};
use crate::field::FieldId;
use crate::field::goal::{node_of, node_offset};
use crate::field::solve::prefetch;
use crate::space::{Cell, Vec3};

/// At most this many ticks of a body's life are counted at once.
const MAX_LIVED_TICKS: u32 = 40;
/// This many hunters think and then decide before the next do. With what they look at, they take half a megabyte.
const BATCH_SIZE: usize = 128;

/// What is read of a hunter on every tick.
#[derive(Clone, Copy, Debug, Default)]
struct WakeCondition {
    id: BodyId,
    until: Tick,
    /// The hunter wakes if its feet leave the cube with this lowest corner, or if it takes off or lands. A hunter that
    /// is left to the game has no such cube.
    node: Option<Vec3>,
    on_ground: bool,
    clinging: bool,
    resting_at: Option<Cell>,
    /// The hunter's field, and the last node at which it stood.
    field: Option<(FieldId, Cell)>,
}

#[derive(Default)]
pub struct Roster {
    hunters: Vec<Hunter>,
    conditions: Vec<WakeCondition>,
    indices: FxHashMap<BodyId, usize>,
    /// The indices of the hunters that are awake in this tick, in order.
    pub awake: Vec<usize>,
    /// Who has hurt a zombie since the last tick, and where that zombie is.
    pub blows: Vec<(PreyId, Vec3)>,
}

impl Roster {
    /// Copies the bodies of the hunters that are awake. Returns whether any hunter has changed its index or is gone.
    pub fn take(&mut self, seen: &Observation, now: Tick, wake_all: bool) -> bool {
        self.awake.clear();
        self.blows.clear();
        let same = self.wake_from(0, seen, now, wake_all);
        let reordered = same < self.hunters.len();
        if reordered || same < seen.bodies.len() {
            self.rearrange(seen, same);
            self.wake_from(same, seen, now, wake_all);
        }
        for (turn, &index) in self.awake.iter().enumerate() {
            if let Some(&later) = self.awake.get(turn + 6) {
                prefetch(&self.hunters[later].body);
                prefetch(&self.hunters[later].lived);
            }
            let hunter = &mut self.hunters[index];
            let body = &seen.bodies[index];
            hunter.lived = body.age.wrapping_sub(hunter.body.age).min(MAX_LIVED_TICKS);
            // The game also reports as a provoker the prey that it has chosen for a zombie, which costs no health.
            if let Some(attacker) = body.provoked_by
                && body.health < hunter.body.health
            {
                self.blows.push((attacker, body.at));
            }
            hunter.body = *body;
            hunter.mind.notice(body);
        }
        for tag in &seen.handover.roles {
            if let Some(hunter) = self.get_mut(tag.body) {
                hunter.role = HunterRole::saved_as(&tag.role);
            }
        }
        for gnawed in &seen.gnawed {
            if let Some(hunter) = self.get_mut(gnawed.body) {
                hunter.moves.note_gnawed();
            }
        }
        reordered
    }

    /// Lists the hunters that are awake, from the index `first` on. Stops at the first index at which the host has
    /// another body, and returns that index.
    fn wake_from(&mut self, first: usize, seen: &Observation, now: Tick, wake_all: bool) -> usize {
        let mut index = first;
        for (condition, body) in self.conditions.iter().zip(&seen.bodies).skip(first) {
            if condition.id != body.id {
                break;
            }
            // These operators do not branch, which matters in a loop over every zombie.
            let stirs = |corner: Vec3| {
                let Vec3 { x, y, z } = body.at - corner;
                let inside = [x, y, z].iter().fold(true, |inside, at| inside & (0.0..1.0).contains(at));
                (body.on_ground != condition.on_ground) | body.eyes_in_water | !inside
            };
            if wake_all
                | (now >= condition.until)
                | body.provoked_by.is_some()
                | condition.node.is_some_and(stirs)
            {
                self.awake.push(index);
            }
            index += 1;
        }
        index
    }

    /// Returns the turns of the hunters that are awake, in batches that fit the cache.
    pub fn batches(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let turns = self.awake.len();
        (0..turns).step_by(BATCH_SIZE).map(move |first| first..turns.min(first + BATCH_SIZE))
    }

    /// Asks for the memory of a hunter whose turn is soon to come.
    pub fn prefetch_after(&self, turn: usize) {
        if let Some(&later) = self.awake.get(turn + 2) {
            prefetch(&self.hunters[later]);
        }
    }

    /// Follows the host's list from the first index at which it differs.
    fn rearrange(&mut self, seen: &Observation, same: usize) {
        let mut others: Vec<_> =
            self.hunters.drain(same..).zip(self.conditions.drain(same..)).map(Some).collect();
        for &body in &seen.bodies[same..] {
            let old_index = self.indices.get(&body.id).and_then(|index| index.checked_sub(same));
            let known = old_index.and_then(|index| others.get_mut(index)?.take());
            let (hunter, condition) = known.unwrap_or_else(|| {
                let hunter = Hunter { body, ..Hunter::default() };
                (hunter, WakeCondition { id: body.id, ..WakeCondition::default() })
            });
            self.hunters.push(hunter);
            self.conditions.push(condition);
        }
        for (_, gone) in others.iter().flatten() {
            self.indices.remove(&gone.id);
        }
        self.indices.extend(
            self.conditions.iter().enumerate().skip(same).map(|(index, condition)| (condition.id, index)),
        );
    }

    /// Lets a hunter sleep until a tick, or until it leaves its node.
    pub fn sleep(&mut self, index: usize, until: Tick) {
        let hunter = &self.hunters[index];
        let here = node_of(&hunter.body);
        let field = hunter.field.map(|field| (field, hunter.position.anchor.unwrap_or(here)));
        self.conditions[index] = WakeCondition {
            id: hunter.body.id,
            until,
            node: hunter.intent.map(|_| here.corner() - node_offset(&hunter.body)),
            on_ground: hunter.body.on_ground,
            clinging: hunter.moves.cling().is_some(),
            resting_at: hunter.is_resting().then_some(here),
            field,
        };
    }

    /// Ends the rest of each hunter that is disturbed. Call this before [`Roster::take`], so that it gets a new drive.
    pub fn disturb(&mut self, disturbances: &Disturbances<'_>, now: Tick) {
        for (condition, hunter) in self.conditions.iter_mut().zip(&mut self.hunters) {
            if let Some(node) = condition.resting_at
                && disturbances.wake(condition.id, node)
            {
                condition.until = Tick(0);
                hunter.awake_until = now + AWAKE_TICKS;
            }
        }
    }

    /// Makes a hunter decide again: in this tick if it is awake and has yet to act, and otherwise in the next.
    pub fn wake(&mut self, index: usize) {
        self.hunters[index].must_decide = true;
        self.conditions[index].until = Tick(0);
    }

    /// Lists each hunter that has a field, with that field and the last node at which it stood.
    pub fn census(&self) -> impl Iterator<Item = (FieldId, BodyId, Cell)> {
        self.conditions
            .iter()
            .filter_map(|condition| condition.field.map(|(field, node)| (field, condition.id, node)))
    }

    pub fn at_turns(&self, turns: Range<usize>) -> impl Iterator<Item = &Hunter> {
        self.awake[turns].iter().map(|&index| &self.hunters[index])
    }

    /// Lists the prey that somebody clings to.
    pub fn held(&self) -> impl Iterator<Item = PreyId> {
        let clingers = self.awake.iter().filter(|&&index| self.conditions[index].clinging);
        clingers.filter_map(|&index| Some(self.hunters[index].moves.cling()?.prey))
    }

    pub fn index_of(&self, id: BodyId) -> Option<usize> {
        self.indices.get(&id).copied()
    }

    pub fn get(&self, id: BodyId) -> Option<&Hunter> {
        self.indices.get(&id).map(|&index| &self.hunters[index])
    }

    pub fn get_mut(&mut self, id: BodyId) -> Option<&mut Hunter> {
        self.indices.get(&id).map(|&index| &mut self.hunters[index])
    }
}

impl std::ops::Deref for Roster {
    type Target = [Hunter];
    fn deref(&self) -> &[Hunter] {
        &self.hunters
    }
}

impl std::ops::DerefMut for Roster {
    fn deref_mut(&mut self) -> &mut [Hunter] {
        &mut self.hunters
    }
}
