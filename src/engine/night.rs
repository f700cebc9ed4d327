//! The engine's side of the horde night: it gives the night its facts, and the zombies their duties.

use super::tick::Engine;
use crate::agent::hunter::Hunter;
use crate::agent::world::World;
use crate::contract::{Level, Observation, Orders};
use crate::night::{Duty, NightContext};

impl Engine {
    pub(super) fn observe_night(&mut self, seen: &Observation) {
        self.night.take(seen);
        for (id, duty) in self.night.duties(self.offscreen.zone()) {
            let Some(hunter) = self.horde.roster.get_mut(id) else { continue };
            hunter.duty = duty;
            if let Duty::Attack(player) = duty {
                hunter.body.hunting = hunter.body.hunting.or(player);
            }
        }
    }

    /// Tells the night the time, and whether it may be on. No horde night is held during a recall.
    pub(super) fn update_night_conditions(&mut self) {
        let World { options, level, day, .. } = &self.world;
        let spawns_monsters = level.spawns_monsters && !self.offscreen.is_recalled();
        self.night.schedule = self.stage_tracker.share_schedule(self.night.schedule);
        let is_due_today = self.night.schedule.has_night(*day, options);
        let overworld_time = self.stage_tracker.calendar.time();
        self.night.follow_calendar(&Level { spawns_monsters, ..*level }, overworld_time, is_due_today);
    }

    pub(super) fn run_night(&mut self, orders: &mut Orders) {
        self.update_night_conditions();
        let World { options, now, elapsed, day, load, mirror, ledger, prey_list, .. } = &mut self.world;
        let is_other_threat = |hunter: &&Hunter| {
            hunter.duty == Duty::None
                && hunter.nav.cost.is_some()
                && hunter.hunted_player(prey_list).is_some()
        };
        let context = NightContext {
            options,
            now: *now,
            elapsed: *elapsed,
            day: *day,
            is_server_behind: load.is_behind,
            zone: self.offscreen.zone(),
            mirror,
            ledger,
            count_other_threats: &|| self.horde.roster.iter().filter(is_other_threat).count(),
        };
        self.night.step(context, orders);
    }
}
