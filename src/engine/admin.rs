//! The requests that a host, a command or another mod can make of an engine between its steps.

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
    /// Takes the admin's own options, and applies the stages in them that have begun.
    pub fn set_options(&mut self, options: Options) {
        let in_force = self.stage_tracker.set_options(options);
        self.put_in_force(in_force);
    }

    /// Tells the engine its dimension, and gives it the server's calendar. Call this before a store is opened.
    pub fn set_dimension(&mut self, identifier: &str, calendar: Arc<Calendar>) {
        identifier.clone_into(&mut self.dimension);
        self.stage_tracker.calendar = calendar;
        self.stage_tracker.keeps_calendar = identifier == OVERWORLD;
    }

    /// Makes today the first day of a stage, in every dimension. With no name, today is the world's own day again.
    /// Returns false if there is no such stage.
    pub fn set_stage(&mut self, name: Option<&str>) -> bool {
        self.stage_tracker.set_stage(name)
    }

    /// Starts a horde night with its warning, or ends one, at the next step.
    pub fn set_night(&mut self, on: bool) -> Result<(), NightRefusal> {
        self.update_night_conditions();
        self.night.request(on)
    }

    /// Keeps a field toward `goal`, covering `radius` blocks around it, for `ticks`.
    /// Returns `None` if too many such fields are open.
    pub fn submit_field(&mut self, goal: Vec3, radius: u32, ticks: u32) -> Option<FieldId> {
        let radius = radius.min(self.world.options.flow_max_grid as u32 / 2) as i32;
        self.world.pathfinding.fields.request(goal, radius, self.world.now + Ticks::from(ticks))
    }

    /// Asks the zombies near `block` to break it as one of their breaches. Returns false if the block may not be
    /// broken, or if its terrain is not known.
    pub fn request_breach(&mut self, block: Cell) -> bool {
        let pricer = Pricer { terrain: self.world.mirror.terrain(), profile: &self.world.adult() };
        self.world.construction.requests.add(block, pricer, self.world.now)
    }

    pub fn make_noise(&mut self, noise: &Noise) {
        self.horde.blackboard.hear(noise, None, self.world.now);
    }

    /// Returns the share of its radius that a noise at `at` carries in this weather, or `None` until the terrain
    /// there has arrived.
    pub fn noise_factor(&mut self, at: Vec3) -> Option<f64> {
        noise_factor(at, self.world.level.weather, &mut self.world.mirror, &self.world.options)
    }

    /// Takes back the edits within `radius` blocks of `centre` horizontally that are at most `age` ticks old.
    /// An edit in an unloaded chunk or under a body waits, even across a restart.
    pub fn undo(&mut self, centre: Cell, radius: u32, age: Ticks) -> Backlog {
        self.world
            .ledger
            .undo(|at, edit_age| edit_age <= age && at.foot().flat_distance(centre.foot()) <= radius.into())
    }

    /// Begins or continues a purge, and returns what is left to do. The horde edits nothing until the purge is ended.
    pub fn purge(&mut self) -> Backlog {
        self.world.ledger.set_purging(true);
        self.recall_hunters(true);
        Backlog { hunters: self.offscreen.count(), ..self.world.ledger.undo(|_, _| true) }
    }

    pub fn end_purge(&mut self) {
        self.world.ledger.set_purging(false);
        self.recall_hunters(false);
    }

    /// While the recall is on, each step drops all off-screen hunters, takes nobody off screen and holds no
    /// horde night.
    pub fn recall_hunters(&mut self, on: bool) {
        self.offscreen.recall(on);
    }

    /// Loads the store at `path`, and saves there from now on. Call this before the first step.
    pub fn open_store(&mut self, path: &Path) {
        self.store.open(path, &mut self.world, &mut self.offscreen, &mut self.night, &mut self.stage_tracker);
    }

    /// Begins a whole save, if a store is open. Dropping the engine waits for the save to finish.
    pub fn write_store(&mut self) {
        self.store.write(&mut self.world, &self.offscreen, &self.night, &self.stage_tracker);
    }

    /// Waits for the last save. If that failed, the error says what is lost when the engine ends.
    pub fn flush_store(&self) -> Result<(), String> {
        self.store.flush(&self.offscreen)
    }

    /// Returns the bytes that a whole save would write.
    pub fn save(&self) -> Vec<u8> {
        self.store.save(&self.world, &self.offscreen, &self.night, &self.stage_tracker)
    }

    /// Loads what an earlier engine saved. Call this before the first step. After an error, nothing has been loaded.
    pub fn restore(&mut self, saved: &[u8]) -> Result<(), Unreadable> {
        self.store.restore(
            saved,
            &mut self.world,
            &mut self.offscreen,
            &mut self.night,
            &mut self.stage_tracker,
        )
    }
}
