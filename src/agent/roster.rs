//! The hunters, in the order in which the host lists them.
//!
//! On most ticks a hunter has nothing to do but follow its drive. It then sleeps: a step reads a few bytes of it, and
//! its copy of the body is left as it was, which is within the same node.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::hunter::{Hunter, Replan};
use super::role::HunterRole;
use crate::contract::{BodyId, Observation, PreyId, Tick};
use crate::field::FieldId;
use crate::field::goal::{node_of, node_offset};
use crate::field::solve::prefetch;
use crate::space::{Cell, Vec3};

/// The most ticks of a body's life that are counted at once.
const LONGEST_SLEEP: u32 = 40;
/// Hunters that think and then decide before the next do. With what they look at, they take half a megabyte.
const BATCH: usize = 128;

/// What is read of a hunter on every tick.
#[derive(Clone, Copy, Debug, Default)]
struct WakeCondition {
    id: BodyId,
    until: Tick,
    /// It wakes if its feet leave the cube with this lowest corner, or it takes off or lands. One that is left to the
    /// game has none.
    node: Option<Vec3>,
    on_ground: bool,
    clinging: bool,
    /// Its field, and the last node at which it stood.
    field: Option<(FieldId, Cell)>,
}

#[derive(Default)]
pub struct Roster {
    hunters: Vec<Hunter>,
    conditions: Vec<WakeCondition>,
    places: FxHashMap<BodyId, usize>,
    /// The places of those that are awake in this tick, in order.
    pub awake: Vec<usize>,
}

impl Roster {
    /// Takes the bodies of those that are awake. True if any hunter has changed its place or is gone.
    pub fn take(&mut self, seen: &Observation, now: Tick, wake_all: bool) -> bool {
        self.awake.clear();
        let same = self.wake_from(0, seen, now, wake_all);
        let reordered = same < self.hunters.len();
        if reordered || same < seen.bodies.len() {
            self.rearrange(seen, same);
            self.wake_from(same, seen, now, wake_all);
        }
        for (turn, &place) in self.awake.iter().enumerate() {
            if let Some(&later) = self.awake.get(turn + 6) {
                prefetch(&self.hunters[later].body);
                prefetch(&self.hunters[later].lived);
            }
            let (hunter, body) = (&mut self.hunters[place], &seen.bodies[place]);
            hunter.lived = body.age.wrapping_sub(hunter.body.age).min(LONGEST_SLEEP);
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

    /// Lists those that are awake, from this place up to the first at which the host has another body. Returns that.
    fn wake_from(&mut self, first: usize, seen: &Observation, now: Tick, wake_all: bool) -> usize {
        let mut place = first;
        for (condition, body) in self.conditions.iter().zip(&seen.bodies).skip(first) {
            if condition.id != body.id {
                break;
            }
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
                self.awake.push(place);
            }
            place += 1;
        }
        place
    }

    /// The turns of those that are awake, in batches that fit the cache.
    pub fn batches(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let turns = self.awake.len();
        (0..turns).step_by(BATCH).map(move |first| first..turns.min(first + BATCH))
    }

    /// Asks for the memory of the one whose turn is soon to come.
    pub fn prefetch_after(&self, turn: usize) {
        if let Some(&later) = self.awake.get(turn + 2) {
            prefetch(&self.hunters[later]);
        }
    }

    /// Follows the host's list from the first place at which it differs.
    fn rearrange(&mut self, seen: &Observation, same: usize) {
        let mut others: Vec<_> =
            self.hunters.drain(same..).zip(self.conditions.drain(same..)).map(Some).collect();
        for &body in &seen.bodies[same..] {
            let place = self.places.get(&body.id).and_then(|place| place.checked_sub(same));
            let (hunter, condition) =
                place.and_then(|place| others.get_mut(place)?.take()).unwrap_or_else(|| {
                    (
                        Hunter { body, ..Hunter::default() },
                        WakeCondition { id: body.id, ..WakeCondition::default() },
                    )
                });
            self.hunters.push(hunter);
            self.conditions.push(condition);
        }
        others.iter().flatten().for_each(|(_, gone)| _ = self.places.remove(&gone.id));
        self.places.extend(
            self.conditions.iter().enumerate().skip(same).map(|(place, condition)| (condition.id, place)),
        );
    }

    /// Lets a hunter sleep until a tick, or until it leaves its node.
    pub fn rest(&mut self, place: usize, until: Tick) {
        let hunter = &self.hunters[place];
        let here = node_of(&hunter.body);
        let field = hunter.field.map(|field| (field, hunter.place.anchor.unwrap_or(here)));
        self.conditions[place] = WakeCondition {
            id: hunter.body.id,
            until,
            node: hunter.intent.map(|_| here.corner() - node_offset(&hunter.body)),
            on_ground: hunter.body.on_ground,
            clinging: hunter.moves.cling().is_some(),
            field,
        };
    }

    /// Has a hunter decide anew, in this tick if it is awake and has yet to act, and else in the next.
    pub fn wake(&mut self, place: usize, reason: Replan) {
        (self.hunters[place].replan, self.conditions[place].until) = (Some(reason), Tick(0));
    }

    /// Each hunter that has a field, with that and the last node at which it stood.
    pub fn census(&self) -> impl Iterator<Item = (FieldId, BodyId, Cell)> {
        self.conditions
            .iter()
            .filter_map(|condition| condition.field.map(|(field, node)| (field, condition.id, node)))
    }

    pub fn at_turns(&self, turns: Range<usize>) -> impl Iterator<Item = &Hunter> {
        self.awake[turns].iter().map(|&place| &self.hunters[place])
    }

    /// The prey that somebody clings to.
    pub fn held(&self) -> impl Iterator<Item = PreyId> {
        let clingers = self.awake.iter().filter(|&&place| self.conditions[place].clinging);
        clingers.filter_map(|&place| Some(self.hunters[place].moves.cling()?.prey))
    }

    pub fn place_of(&self, id: BodyId) -> Option<usize> {
        self.places.get(&id).copied()
    }

    pub fn get(&self, id: BodyId) -> Option<&Hunter> {
        self.places.get(&id).map(|&place| &self.hunters[place])
    }

    pub fn get_mut(&mut self, id: BodyId) -> Option<&mut Hunter> {
        self.places.get(&id).map(|&place| &mut self.hunters[place])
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
