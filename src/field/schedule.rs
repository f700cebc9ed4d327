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

/// Past this many quarries a hunter goes by routes and the local rules. Most places are kept for players.
pub const MOST_FIELDS: usize = 512;
pub const MOST_FOR_OTHERS: usize = 48;
const MOST_REQUESTS: usize = 8;
/// Ticks for which a field outlives its last hunter.
const LINGER: Ticks = 40;
/// The work that all fields together may cause in a tick, on average: a few milliseconds of one core.
/// It is counted in slabs, not timed, so that a run repeats.
const SLABS_PER_TICK: usize = 1000;
const SOLVES_PER_TICK: usize = 4;

#[derive(Default)]
pub struct Fields {
    /// A field's place is its id modulo [`MOST_FIELDS`].
    places: Vec<Option<Field>>,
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
        self.places.get(id.0 as usize % MOST_FIELDS)?.as_ref().filter(|field| field.id == id)
    }

    pub fn get_mut(&mut self, id: FieldId) -> Option<&mut Field> {
        self.places.get_mut(id.0 as usize % MOST_FIELDS)?.as_mut().filter(|field| field.id == id)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Field> {
        self.places.iter().flatten()
    }

    /// The field for a key, opened if need be. `for_player` if its quarry is one.
    pub fn find(&mut self, key: FieldKey, goal: Vec3, for_player: bool, now: Tick) -> Option<FieldId> {
        if let Some(field) = self.iter().find(|field| field.key == key) {
            return Some(field.id);
        }
        let others = self.iter().filter(|field| !field.for_player).count();
        if self.iter().count() >= MOST_FIELDS || (!for_player && others >= MOST_FOR_OTHERS) {
            self.full = Some(now);
            return None;
        }
        let place = self.places.iter().position(Option::is_none).unwrap_or_else(|| {
            self.places.push(None);
            self.places.len() - 1
        });
        self.opened = self.opened % (u32::MAX / MOST_FIELDS as u32) + 1;
        let id = FieldId(self.opened * MOST_FIELDS as u32 + place as u32);
        let field = self.places[place].insert(Field::new(id, key, goal, now));
        (field.for_player, field.kept_until) = (for_player, now + LINGER);
        Some(id)
    }

    /// Opens a field that no hunter asked for.
    pub fn request(&mut self, goal: Vec3, radius: i32, until: Tick) -> Option<FieldId> {
        if self.iter().filter(|field| field.covers.is_some()).count() >= MOST_REQUESTS {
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
        (field.covers, field.kept_until) =
            (Some(CellBox::around(node_at(goal), radius, radius.min(16))), until);
        Some(id)
    }

    /// Tells each field who hunts by it, and from where.
    pub fn count(&mut self, hunters: impl Iterator<Item = (FieldId, BodyId, Cell)>) {
        self.places.iter_mut().flatten().for_each(|field| field.hunters.clear());
        for (id, body, node) in hunters {
            if let Some(field) = self.get_mut(id) {
                field.hunters.push((body, node));
            }
        }
    }

    /// Has every field solved again.
    pub fn refresh(&mut self) {
        self.places.iter_mut().flatten().for_each(Field::start_over);
    }

    pub fn note_change(&mut self, change: Change, now: Tick) {
        self.graph_cache.forget(change);
        self.places.iter_mut().flatten().for_each(|field| field.note_change(change, now));
    }

    /// Swaps in the solves that are ready.
    /// A field then rests for `interval` ticks, or longer if its solve took more than its share.
    pub fn collect(&mut self, terrain: &Terrain, now: Tick, job_timing: JobTiming, interval: Ticks) {
        let busy = self.iter().filter(|field| field.is_outdated()).count();
        for field in self.places.iter_mut().flatten() {
            field.collect_near(now, job_timing, interval);
            if let Some(took) = field.collect(terrain, now, job_timing) {
                let slabs = field.flow.as_ref().map_or(0, |flow| flow.solution.slabs());
                let rest = (slabs * busy / SLABS_PER_TICK) as Ticks;
                field.due += interval.max(rest);
                self.over_budget = (busy > 1 && rest > 4 * interval).then_some(now).or(self.over_budget);
                self.solves.add(took);
            }
        }
    }

    /// Drops the fields that nobody uses, and begins the solves that have been due the longest.
    pub fn launch(&mut self, world: &mut SolveContext<'_>) {
        for place in &mut self.places {
            if let Some(field) = place.as_mut().filter(|field| !field.hunters.is_empty()) {
                field.kept_until = world.now + LINGER;
            }
            place.take_if(|field| world.now >= field.kept_until);
        }
        self.grant_trial(world.now);
        let mut due: Vec<_> =
            self.places.iter_mut().flatten().filter(|field| field.due <= world.now).collect();
        due.sort_by_key(|field| field.due);
        let mut begun = 0;
        for field in due {
            begun += usize::from(begun < SOLVES_PER_TICK && field.advance(world, &mut self.graph_cache));
        }
        if world.now.abs_diff(self.trimmed) >= 100 {
            self.trimmed = world.now;
            self.graphs_full = self.graph_cache.trim(world.now).then_some(world.now).or(self.graphs_full);
        }
    }

    /// A wide search is dear in terrain and in time, so fields take turns. One that has begun to widen goes on first.
    fn grant_trial(&mut self, now: Tick) {
        let mut free = !self.iter().any(|field| field.on_trial && !field.hunters.is_empty());
        let fields = self.places.iter_mut().flatten();
        let mut waiting: Vec<_> = fields
            .filter(|field| !field.on_trial && field.search.wanted_width().is_some() && field.is_due(now))
            .collect();
        waiting.sort_by_key(|field| (Reverse(field.search.wanted_width()), field.due));
        for field in waiting {
            field.on_trial = std::mem::take(&mut free);
            if !field.on_trial {
                field.search.put_off_wider_search(now);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        let flows = self.iter().filter_map(|field| field.flow.as_ref());
        self.graph_cache.bytes() + flows.map(|flow| flow.solution.bytes()).sum::<usize>()
    }
}
