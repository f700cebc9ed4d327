//! All the fields of a dimension, and how they share the solvers' time.

use std::cmp::Reverse;

use super::goal::{Destination, node_at};
use super::graph_cache::GraphCache;
pub use super::job::JobTiming;
use super::lifecycle::{Field, FieldId, FieldKey, SolveContext};
use super::profile::{ADULT, AllowedEdits};
use super::solve_times::SolveTimes;
use crate::contract::{BodyId, Tick, Ticks};
use crate::space::{Cell, CellBox, Vec3};
use crate::terrain::{Change, Terrain};

/// Past this many fields, a hunter goes by routes and the local rules.
pub const MOST_FIELDS: usize = 512;
/// At most this many fields lead to goals that are not players.
pub const MOST_FOR_OTHERS: usize = 48;
const MAX_REQUESTS: usize = 8;
/// A field outlives its last hunter by this long.
const LINGER_TICKS: Ticks = 40;
/// All fields together may cause this much work in a tick on average, which is a few milliseconds of one core.
/// Work is counted in slabs, not timed, so that a run repeats.
const SLABS_PER_TICK: usize = 1000;
const SOLVES_PER_TICK: usize = 4;
const TRIM_INTERVAL_TICKS: Ticks = 100;

#[derive(Default)]
pub struct Fields {
    /// A field's index is its id modulo [`MOST_FIELDS`].
    slots: Vec<Option<Field>>,
    opened: u32,
    pub graph_cache: GraphCache,
    trimmed: Tick,
    /// When a field was last refused, a graph in use dropped, and a solve put off to keep within the budget.
    pub full: Option<Tick>,
    pub graphs_full: Option<Tick>,
    pub over_budget: Option<Tick>,
    pub solves: SolveTimes,
}

impl Fields {
    pub fn get(&self, id: FieldId) -> Option<&Field> {
        self.slots.get(id.0 as usize % MOST_FIELDS)?.as_ref().filter(|field| field.id == id)
    }

    pub fn get_mut(&mut self, id: FieldId) -> Option<&mut Field> {
        self.slots.get_mut(id.0 as usize % MOST_FIELDS)?.as_mut().filter(|field| field.id == id)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Field> {
        self.slots.iter().flatten()
    }

    /// Returns the field for a key, and opens it if need be. `for_player` says whether its prey is a player.
    pub fn find(&mut self, key: FieldKey, goal: Vec3, for_player: bool, now: Tick) -> Option<FieldId> {
        if let Some(field) = self.iter().find(|field| field.key == key) {
            return Some(field.id);
        }
        let others = self.iter().filter(|field| !field.for_player).count();
        if self.iter().count() >= MOST_FIELDS || (!for_player && others >= MOST_FOR_OTHERS) {
            self.full = Some(now);
            return None;
        }
        let index = self.slots.iter().position(Option::is_none).unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.opened = self.opened % (u32::MAX / MOST_FIELDS as u32) + 1;
        let id = FieldId(self.opened * MOST_FIELDS as u32 + index as u32);
        let field = self.slots[index].insert(Field::new(id, key, goal, now));
        field.for_player = for_player;
        field.kept_until = now + LINGER_TICKS;
        Some(id)
    }

    /// Opens a field that no hunter asked for.
    pub fn request(&mut self, goal: Vec3, radius: i32, until: Tick) -> Option<FieldId> {
        if self.iter().filter(|field| field.covers.is_some()).count() >= MAX_REQUESTS {
            return None;
        }
        let key = FieldKey {
            destination: Destination::Request(self.opened),
            stature: ADULT,
            wide: false,
            edits: AllowedEdits::ALL,
        };
        let id = self.find(key, goal, true, until)?;
        let field = self.get_mut(id)?;
        field.covers = Some(CellBox::around(node_at(goal), radius, radius.min(16)));
        field.kept_until = until;
        Some(id)
    }

    /// Tells each field who hunts by it, and from where.
    pub fn count(&mut self, hunters: impl Iterator<Item = (FieldId, BodyId, Cell)>) {
        for field in self.slots.iter_mut().flatten() {
            field.hunters.clear();
        }
        for (id, body, node) in hunters {
            if let Some(field) = self.get_mut(id) {
                field.hunters.push((body, node));
            }
        }
    }

    /// Has every field solved again.
    pub fn refresh(&mut self) {
        for field in self.slots.iter_mut().flatten() {
            field.start_over();
        }
    }

    pub fn note_change(&mut self, change: Change, now: Tick) {
        self.graph_cache.forget(change);
        for field in self.slots.iter_mut().flatten() {
            field.note_change(change, now);
        }
    }

    /// Swaps in the solves that are ready.
    /// A field then rests for `interval` ticks, or longer if its solve took more than its share.
    pub fn collect(&mut self, terrain: &Terrain, now: Tick, job_timing: JobTiming, interval: Ticks) {
        let busy = self.iter().filter(|field| field.is_outdated()).count();
        for field in self.slots.iter_mut().flatten() {
            let Some(took) = field.collect(terrain, now, job_timing, interval) else { continue };
            let slabs = field.flow.as_ref().map_or(0, |flow| flow.solution.slabs());
            let rest = (slabs * busy / SLABS_PER_TICK) as Ticks;
            field.rests_until += rest.saturating_sub(interval);
            if busy > 1 && rest > 4 * interval {
                self.over_budget = Some(now);
            }
            self.solves.add(took);
        }
    }

    /// Drops the fields that nobody uses, and begins the solves that have been due the longest.
    pub fn launch(&mut self, world: &mut SolveContext<'_>) {
        for slot in &mut self.slots {
            let Some(field) = slot else { continue };
            if !field.hunters.is_empty() {
                field.kept_until = world.now + LINGER_TICKS;
            }
            if world.now >= field.kept_until {
                *slot = None;
            }
        }
        self.grant_turn_to_widen(world.now);
        let mut due: Vec<_> =
            self.slots.iter_mut().flatten().filter(|field| field.rests_until <= world.now).collect();
        due.sort_by_key(|field| field.rests_until);
        let mut begun = 0;
        for field in due {
            let has_begun = field.advance(world, &mut self.graph_cache);
            begun += usize::from(has_begun);
            if begun == SOLVES_PER_TICK {
                break;
            }
        }
        if world.now.abs_diff(self.trimmed) >= TRIM_INTERVAL_TICKS {
            self.trimmed = world.now;
            let was_full = self.graph_cache.trim(world.now);
            if was_full {
                self.graphs_full = Some(world.now);
            }
        }
    }

    /// A wider search is expensive in terrain and in time, so fields take turns. One that has begun to widen goes on first.
    fn grant_turn_to_widen(&mut self, now: Tick) {
        let mut is_turn_free = !self.iter().any(|field| field.search.has_turn() && !field.hunters.is_empty());
        let fields = self.slots.iter_mut().flatten();
        let mut waiting: Vec<_> = fields
            .filter(|field| {
                !field.search.has_turn() && field.search.wanted_width().is_some() && field.may_solve(now)
            })
            .collect();
        waiting.sort_by_key(|field| (Reverse(field.search.wanted_width()), field.rests_until));
        for field in waiting {
            if is_turn_free {
                field.search.grant_turn();
                is_turn_free = false;
            } else {
                field.search.put_off_wider_search(now);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        let flows = self.iter().filter_map(|field| field.flow.as_ref());
        self.graph_cache.bytes() + flows.map(|flow| flow.solution.bytes()).sum::<usize>()
    }
}
