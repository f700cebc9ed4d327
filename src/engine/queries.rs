//! The questions that commands, other mods, reports and replays can ask of an engine.

use super::bans;
use super::tick::Engine;
use super::views::{
    Activity, BreachView, ChangeOfApproach, ClingView, Counts, FieldId, FieldView, History, Inspection,
    OffscreenView, Reading, StageView, Status,
};
use crate::agent::{Clause, explain_change};
use crate::contract::{BodyId, Identity, Ticks};
use crate::field::Cost;
use crate::field::goal::Destination;
use crate::field::stance::Pricer;
use crate::nav::Pathfinding;
use crate::space::Cell;

impl Engine {
    pub fn status(&self) -> Status {
        let terrain = self.world.mirror.terrain();
        let roster = &self.horde.roster;
        let Pathfinding { fields, solvers, .. } = &self.world.pathfinding;
        let day = self.stage_tracker.calendar.today();
        let stages = self.world.options.stages.all();
        let days_before_a_night = self.night.days_to_wait();
        let mut dig_bans = self.edit_bans.clone();
        dig_bans.extend(bans::on_breaking(&self.world.options));
        Status {
            back_end: solvers.back_end(),
            zombies: roster.len(),
            hunters: roster.iter().filter(|hunter| hunter.intent.is_some()).count(),
            offscreen: self.offscreen.count(),
            clinging: roster.iter().filter(|hunter| hunter.moves.cling().is_some()).count(),
            resting: roster.iter().filter(|hunter| hunter.is_resting()).count(),
            fields: fields.iter().count(),
            breaches: self.world.construction.breaches.iter().count(),
            sections: terrain.section_count(),
            mirror_bytes: terrain.bytes(),
            field_bytes: fields.bytes(),
            solving: solvers.unfinished(),
            writing: self.store.is_writing(),
            solves: fields.solves.count,
            solve_micros: fields.solves.total.as_micros() as u64,
            last_solve_micros: fields.solves.last().as_micros() as u64,
            usual_solve_micros: fields.solves.usual().as_micros() as u64,
            broken: self.world.ledger.broken_total,
            placed: self.world.ledger.placed_total,
            standing: self.world.ledger.placed().count(),
            purging: self.world.ledger.is_purging(),
            dig_bans,
            caps: self.caps.recently_reached(self.world.now),
            day,
            stage: self.stage_tracker.stage().map(|stage| stage.name.clone()).unwrap_or_default(),
            stages: stages
                .iter()
                .map(|stage| StageView { name: stage.name.clone(), day: stage.day })
                .collect(),
            horde_night: self.night.is_on(),
            wave: self.night.state().wave,
            waves: self.night.state().waves,
            reserve: self.night.reserve(),
            reserve_is_held: self.world.load.is_behind && self.night.reserve() > 0,
            spared_players: self.night.spared_players(self.offscreen.zone()),
            next_night: days_before_a_night
                .and_then(|days| self.stage_tracker.next_night(day + days, self.night.schedule)),
        }
    }

    pub fn inspect(&self, body: BodyId) -> Option<Inspection> {
        let hunter = self.horde.roster.get(body)?;
        let behaviour = &self.world.options.behaviour;
        let (group, group_size) = hunter.mind.company(&self.horde.blackboard, behaviour).unwrap_or(("", 1));
        let clauses = self.horde.explain(hunter, &self.world);
        let change = self.world.standoffs.changes().find(|change| Some(change.prey) == hunter.prey());
        Some(Inspection {
            activity: Activity::of(&hunter.command),
            reason: Clause::join(&clauses),
            clauses,
            approach: change.map_or_else(Vec::new, |change| explain_change(change, self.world.now)),
            prey: hunter.prey(),
            field: hunter.field,
            cost: hunter.nav.cost.map(Cost::narrowed),
            state: if hunter.duty.is_retreat() { "retreat" } else { hunter.mind.state(behaviour) }.to_owned(),
            threat: hunter.mind.threat() as f32,
            group: group.to_owned(),
            group_size,
            role: hunter.role.name().to_owned(),
        })
    }

    pub fn fields(&self) -> Vec<FieldView> {
        let views = self.world.pathfinding.fields.iter().map(|field| FieldView {
            id: field.id,
            prey: if let Destination::Prey(prey) = field.key.destination { Some(prey) } else { None },
            goal: field.goal,
            hunters: field.hunter_count(),
            generation: field.generation,
        });
        views.collect()
    }

    /// Returns what a field says at one cell, or `None` if that field no longer exists.
    pub fn read_field(&self, field: FieldId, at: Cell) -> Option<Reading> {
        let field = self.world.pathfinding.fields.get(field)?;
        let Some(flow) = &field.flow else {
            return Some(Reading::Pending);
        };
        let cost = flow.cost(at);
        if cost == Cost::CLOSED {
            let searched_everywhere = flow.solution.exhausted && !flow.solution.met_edge;
            return Some(if searched_everywhere { Reading::NoWay } else { Reading::Unknown });
        }
        let pricer = Pricer { terrain: self.world.mirror.terrain(), profile: &flow.projection.profile };
        let next = flow.route(pricer, at).next().unwrap_or(at);
        Some(Reading::Way { cost: cost.narrowed(), next })
    }

    /// Lists the horde's own breaches, and then the requested ones.
    pub fn breaches(&self) -> Vec<BreachView> {
        let construction = &self.world.construction;
        let view = |block: Cell, approach: Cell| {
            let (progress, breakers) = construction.digs.progress(block);
            BreachView { block, approach, breakers, progress: progress as f32 }
        };
        let mut views = Vec::new();
        for breach in construction.breaches.iter() {
            if let Some(block) = breach.task.cell() {
                views.push(view(block, breach.step.from));
            }
        }
        for block in construction.requests.blocks() {
            views.push(view(block, block));
        }
        views
    }

    pub fn clings(&self) -> Vec<ClingView> {
        let clings =
            self.horde.roster.iter().filter_map(|hunter| Some((hunter.body.id, hunter.moves.cling()?)));
        clings.map(|(body, cling)| ClingView { body, prey: cling.prey, until: cling.until }).collect()
    }

    /// Returns what the horde has done to a cell.
    pub fn history(&self, at: Cell) -> History {
        self.world.ledger.history(at, self.world.options.break_heal_ticks as Ticks)
    }

    /// Returns how many cells are still to be healed, and blocks still to be refunded.
    pub fn owed(&self) -> usize {
        self.world.ledger.owed()
    }

    /// Returns whether the horde has lately planned to break or fill this cell in order to shorten a queue.
    pub fn is_for_a_queue(&self, cell: Cell) -> bool {
        self.horde.surge.has_planned(cell)
    }

    /// Lists the latest change of approach in each fight with a player that has had one.
    pub fn changes_of_approach(&self) -> Vec<ChangeOfApproach> {
        self.world.standoffs.changes().collect()
    }

    /// Looks up a hunter that is off screen.
    pub fn offscreen_hunter(&self, identity: Identity) -> Option<OffscreenView> {
        self.offscreen.view(identity)
    }

    pub fn sense_counts(&self) -> Counts {
        self.horde.blackboard.counts()
    }
}
