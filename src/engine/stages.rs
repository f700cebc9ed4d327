//! The horde's day, and the stage that it puts in force.

use std::sync::Arc;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::config::{Options, Stage, options_on};
use crate::contract::{Announcement, AnnouncementKind, Cue, Level, Observation};
use crate::night::Schedule;
use crate::store::Part;

/// A calendar counts the days for all the dimensions of a server, since some dimensions have no clock.
#[derive(Debug, Default)]
pub struct Calendar(Mutex<DayCount>);

#[derive(Clone, Copy, Debug, Default)]
struct DayCount {
    /// This many whole days have passed on the Overworld's clock.
    passed: i64,
    /// An operator has added this many days by setting the stage.
    shift: i64,
    /// This is the Overworld's clock, once its engine has seen it.
    time: Option<u64>,
    /// This is the Overworld's schedule of horde nights, which all dimensions follow.
    schedule: Schedule,
}

impl Calendar {
    pub(super) fn time(&self) -> Option<u64> {
        self.0.lock().time
    }

    /// Returns the horde's day, counted from 1.
    pub fn today(&self) -> u32 {
        let DayCount { passed, shift, .. } = *self.0.lock();
        passed.saturating_add(shift).saturating_add(1).clamp(1, i32::MAX.into()) as u32
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredStage {
    shift: i64,
    /// This is the name of the stage that was announced last.
    announced: String,
}

impl Part for StoredStage {
    const NAME: &'static str = "stage";
    const VERSION: u32 = 1;
}

/// A stage tracker follows the calendar for one engine, and works out which options are in force.
pub(super) struct StageTracker {
    pub calendar: Arc<Calendar>,
    /// This is true in the Overworld, whose clock counts the days and whose store keeps the shift.
    pub keeps_calendar: bool,
    /// These are the admin's options, with no stage applied.
    admin_options: Options,
    /// This many stages had begun when the options in force were worked out.
    applied_stage_count: usize,
    /// This is what the store holds, or is about to hold.
    stored: StoredStage,
}

impl StageTracker {
    pub fn new(admin_options: Options) -> Self {
        Self {
            calendar: Arc::default(),
            keeps_calendar: true,
            admin_options,
            applied_stage_count: 0,
            stored: StoredStage::default(),
        }
    }

    fn begun(&self) -> &[Stage] {
        self.admin_options.stages.begun(self.calendar.today())
    }

    pub fn stage(&self) -> Option<&Stage> {
        self.begun().last()
    }

    /// Takes the admin's options, and returns the options that are in force today.
    pub fn set_options(&mut self, admin_options: Options) -> Options {
        self.admin_options = admin_options;
        self.apply()
    }

    fn apply(&mut self) -> Options {
        let today = self.calendar.today();
        self.applied_stage_count = self.admin_options.stages.begun(today).len();
        options_on(today, &self.admin_options)
    }

    /// Returns the schedule of horde nights that the whole server follows. The Overworld gives its `own`.
    pub fn share_schedule(&self, own: Schedule) -> Schedule {
        let mut count = self.calendar.0.lock();
        if self.keeps_calendar {
            count.schedule = own;
        }
        count.schedule
    }

    /// Advances the calendar. If the stage has changed, returns the options that are now in force.
    pub fn follow_clock(&mut self, level: &Level) -> Option<Options> {
        if self.keeps_calendar
            && let Some(time) = level.day_time
        {
            let mut count = self.calendar.0.lock();
            count.passed = (time / Level::DAY) as i64;
            count.time = Some(time);
        }
        if self.begun().len() == self.applied_stage_count {
            return None;
        }
        Some(self.apply())
    }

    /// Returns each stage's announcement once. The Overworld waits for a player, so that the first stage is heard too.
    pub fn announce(&mut self, seen: &Observation) -> Option<Announcement> {
        let stage = self.admin_options.stages.begun(self.calendar.today()).last();
        let name = stage.map_or("", |stage| &stage.name);
        if name == self.stored.announced {
            return None;
        }
        let waits_for_player = self.keeps_calendar && !seen.prey.iter().any(|prey| prey.is_player());
        if waits_for_player {
            return None;
        }
        name.clone_into(&mut self.stored.announced);
        let stage = stage?;
        Some(Announcement { kind: AnnouncementKind::Stage, text: Some(stage.message.clone()), players: None })
    }

    /// Returns the cue for the stage in force. Only the Overworld has one, so that a server has it once.
    pub fn cue(&self) -> Option<Cue> {
        let stage = self.stage()?;
        self.keeps_calendar.then(|| Cue::Stage(stage.name.clone()))
    }

    /// Makes today the first day of the named stage. With no name, today is the world's own day again.
    /// Returns false if there is no such stage.
    pub fn set_stage(&mut self, name: Option<&str>) -> bool {
        let mut count = self.calendar.0.lock();
        let Some(name) = name else {
            count.shift = 0;
            return true;
        };
        let Some(stage) = self.admin_options.stages.all().iter().find(|stage| stage.name == name) else {
            return false;
        };
        count.shift = i64::from(stage.day) - 1 - count.passed;
        true
    }

    /// Returns the first day, from `day` on, that ends in a horde night. Each day is judged by the stage that will
    /// be in force then.
    pub fn next_night(&self, day: u32, schedule: Schedule) -> Option<u32> {
        let stages = &self.admin_options.stages;
        let later_stages = &stages.all()[stages.begun(day).len()..];
        let mut first_day = day;
        for next_stage_day in later_stages.iter().map(|stage| stage.day).chain([u32::MAX]) {
            let options = options_on(first_day, &self.admin_options);
            if let Some(night) = schedule.next_night(first_day, &options)
                && night < next_stage_day
            {
                return Some(night);
            }
            first_day = next_stage_day;
        }
        None
    }

    /// Returns true once after an operator has set the stage. The caller should then save.
    pub fn take_shift_change(&mut self) -> bool {
        if !self.keeps_calendar {
            return false;
        }
        let shift = self.calendar.0.lock().shift;
        let has_changed = shift != self.stored.shift;
        self.stored.shift = shift;
        has_changed
    }

    pub fn stored(&self) -> StoredStage {
        let shift = if self.keeps_calendar { self.calendar.0.lock().shift } else { 0 };
        StoredStage { shift, ..self.stored.clone() }
    }

    pub fn restore(&mut self, stored: StoredStage) {
        if self.keeps_calendar {
            self.calendar.0.lock().shift = stored.shift;
        }
        self.stored = stored;
    }
}
