//! What a host, a command or another mod can have an engine do between its steps.

use std::path::Path;
use std::sync::Arc;

use super::stages::Calendar;
use super::tick::{Engine, OVERWORLD};
use super::views::{Backlog, FieldId, NightRefusal};
use crate::config::Options;
use crate::contract::{Noise, Ticks};
use crate::field::stance::Pricer;
use crate::mind::noise_factor;
use crate::space::{Cell, Vec3};
use crate::store::Unreadable;

impl Engine {
    /// Takes the admin's own options. The stages in them apply from here.
    pub fn set_options(&mut self, options: Options) {
        let in_force = self.staging.set_options(options);
        self.put_in_force(in_force);
    }

    /// Gives it the dimension's identifier, and the calendar of its server. Call it before a store is opened.
    pub fn set_dimension(&mut self, identifier: &str, calendar: Arc<Calendar>) {
        identifier.clone_into(&mut self.dimension);
        (self.staging.calendar, self.staging.keeps_calendar) = (calendar, identifier == OVERWORLD);
    }

    /// Makes today the first day of a stage, in every dimension. With no name, it is the world's own day again.
    /// False if there is no such stage.
    pub fn set_stage(&mut self, name: Option<&str>) -> bool {
        self.staging.set_stage(name)
    }

    /// Starts a horde night with its warning, or ends one, at the next step.
    pub fn set_night(&mut self, on: bool) -> Result<(), NightRefusal> {
        self.offscreen.set_night(on, &self.world.level)
    }

    /// Keeps a field toward `goal`, covering `radius` blocks around it, for `ticks`.
    /// `None` if too many such fields are open.
    pub fn submit_field(&mut self, goal: Vec3, radius: u32, ticks: u32) -> Option<FieldId> {
        let radius = radius.min(self.world.options.flow_max_grid as u32 / 2) as i32;
        self.world.pathfinding.fields.request(goal, radius, self.world.now + Ticks::from(ticks))
    }

    /// Has the zombies near `block` break it, as a breach of theirs. False if it may not be broken or is not known.
    pub fn request_breach(&mut self, block: Cell) -> bool {
        let pricer = Pricer { terrain: self.world.mirror.terrain(), profile: &self.world.adult() };
        self.world.construction.requests.add(block, pricer, self.world.now)
    }

    pub fn make_noise(&mut self, noise: &Noise) {
        self.horde.blackboard.hear(noise, None, self.world.now);
    }

    /// The share of its radius that a noise at `at` carries in this weather. `None` until the terrain has arrived.
    pub fn noise_factor(&mut self, at: Vec3) -> Option<f64> {
        noise_factor(at, self.world.level.weather, &mut self.world.mirror, &self.world.options)
    }

    /// Takes back the edits within `radius` blocks of `centre` horizontally that are at most `age` ticks old.
    /// Those in unloaded chunks or under a body wait, across restarts too.
    pub fn undo(&mut self, centre: Cell, radius: u32, age: Ticks) -> Backlog {
        self.world
            .ledger
            .undo(|at, ticks| ticks <= age && at.foot().flat_distance(centre.foot()) <= radius.into())
    }

    /// Begins a purge, or goes on with it, and gives what is left. Until it is ended, the horde edits nothing.
    pub fn purge(&mut self) -> Backlog {
        self.world.ledger.set_purging(true);
        self.recall_hunters(true);
        Backlog { hunters: self.offscreen.count(), ..self.world.ledger.undo(|_, _| true) }
    }

    pub fn end_purge(&mut self) {
        self.world.ledger.set_purging(false);
        self.recall_hunters(false);
    }

    /// While this is on, each step drops all records, uploads nobody and holds no horde night.
    pub fn recall_hunters(&mut self, on: bool) {
        self.offscreen.recall(on);
    }

    /// Takes up what is saved at `path`, and saves there from now on. Call it before the first step.
    pub fn open_store(&mut self, path: &Path) {
        self.store.open(path, &mut self.world, &mut self.offscreen, &mut self.staging);
    }

    /// Begins a whole save, if a store is open. Dropping the engine waits for its end.
    pub fn write_store(&mut self) {
        self.store.write(&mut self.world, &self.offscreen, &self.staging);
    }

    /// Waits for the last save. If that failed, the error says what is lost when the engine ends.
    pub fn flush_store(&self) -> Result<(), String> {
        self.store.flush(&self.offscreen)
    }

    /// The bytes of a store.
    pub fn save(&self) -> Vec<u8> {
        self.store.save(&self.world, &self.offscreen, &self.staging)
    }

    /// Takes up what an earlier engine saved, before the first step. On an error it has taken up nothing.
    pub fn restore(&mut self, saved: &[u8]) -> Result<(), Unreadable> {
        self.store.restore(saved, &mut self.world, &mut self.offscreen, &mut self.staging)
    }
}
