//! Reading an engine, for commands, other mods, reports and replays.

use super::bans;
use super::tick::Engine;
use super::views::{
    BreachView, ClingView, Counts, FieldId, FieldView, History, Inspection, OffscreenView, Reading,
    StageView, Status,
};
use crate::contract::{BodyId, Identity, Ticks};
use crate::field::Cost;
use crate::field::goal::Destination;
use crate::field::stance::Pricer;
use crate::space::Cell;

impl Engine {
    pub fn status(&self) -> Status {
        let terrain = self.world.mirror.terrain();
        let (day, stages) = (self.staging.calendar.today(), self.world.options.stages.all());
        let wait = self.offscreen.days_before_a_night(&self.world.level);
        Status {
            back_end: self.world.pathfinding.solvers.back_end(),
            zombies: self.horde.roster.len(),
            hunters: self.horde.roster.iter().filter(|hunter| hunter.intent.is_some()).count(),
            offscreen: self.offscreen.count(),
            clinging: self.horde.roster.iter().filter(|hunter| hunter.moves.cling().is_some()).count(),
            fields: self.world.pathfinding.fields.iter().count(),
            breaches: self.world.construction.breaches.iter().count(),
            sections: terrain.section_count(),
            mirror_bytes: terrain.bytes(),
            field_bytes: self.world.pathfinding.fields.bytes(),
            solving: self.world.pathfinding.solvers.unfinished(),
            writing: self.store.is_writing(),
            solves: self.world.pathfinding.fields.solves.count,
            solve_micros: self.world.pathfinding.fields.solves.total.as_micros() as u64,
            last_solve_micros: self.world.pathfinding.fields.solves.last().as_micros() as u64,
            usual_solve_micros: self.world.pathfinding.fields.solves.usual().as_micros() as u64,
            broken: self.world.ledger.broken_total,
            placed: self.world.ledger.placed_total,
            standing: self.world.ledger.placed().count(),
            dig_bans: self.edit_bans.iter().cloned().chain(bans::on_breaking(&self.world.options)).collect(),
            caps: self.caps.binding(self.world.now),
            day,
            stage: self.staging.stage().map(|stage| stage.name.clone()).unwrap_or_default(),
            stages: stages
                .iter()
                .map(|stage| StageView { name: stage.name.clone(), day: stage.day })
                .collect(),
            horde_night: self.offscreen.is_horde_night(),
            next_night: wait.and_then(|days| self.staging.next_night(day + days)),
        }
    }

    pub fn inspect(&self, body: BodyId) -> Option<Inspection> {
        let hunter = self.horde.roster.get(body)?;
        let behaviour = &self.world.options.behaviour;
        let (group, group_size) = hunter.mind.company(&self.horde.blackboard, behaviour).unwrap_or(("", 1));
        Some(Inspection {
            activity: hunter.command.activity(),
            reason: if hunter.intent.is_some() {
                hunter.command.reason
            } else if hunter.released.is_some() {
                "it fell behind and got no nearer, so the game has it back"
            } else {
                "it senses nothing to go after"
            },
            prey: hunter.prey(),
            field: hunter.field,
            cost: hunter.nav.cost.map(Cost::narrowed),
            state: hunter.mind.state(behaviour).to_owned(),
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

    /// `None` if there is no such field any more.
    pub fn read_field(&self, field: FieldId, at: Cell) -> Option<Reading> {
        let Some(flow) = &self.world.pathfinding.fields.get(field)?.flow else {
            return Some(Reading::Pending);
        };
        let pricer = Pricer { terrain: self.world.mirror.terrain(), profile: &flow.projection.profile };
        Some(match flow.cost(at) {
            Cost::CLOSED if flow.solution.exhausted && !flow.solution.met_edge => Reading::NoWay,
            Cost::CLOSED => Reading::Unknown,
            cost => Reading::Way { cost: cost.narrowed(), next: flow.route(pricer, at).next().unwrap_or(at) },
        })
    }

    pub fn breaches(&self) -> Vec<BreachView> {
        let opened = self
            .world
            .construction
            .breaches
            .iter()
            .filter_map(|breach| Some((breach.task.cell()?, breach.step.from)));
        let views = opened.chain(self.world.construction.requests.blocks().map(|block| (block, block))).map(
            |(block, approach)| {
                let (progress, breakers) = self.world.construction.digs.progress(block);
                BreachView { block, approach, breakers, progress: progress as f32 }
            },
        );
        views.collect()
    }

    pub fn clings(&self) -> Vec<ClingView> {
        let clings =
            self.horde.roster.iter().filter_map(|hunter| Some((hunter.body.id, hunter.moves.cling()?)));
        clings.map(|(body, cling)| ClingView { body, prey: cling.prey, until: cling.until }).collect()
    }

    /// What the horde has done to a cell.
    pub fn history(&self, at: Cell) -> History {
        self.world.ledger.history(at, self.world.options.break_heal_ticks as Ticks)
    }

    /// Returns how many cells are still to be healed, and blocks still to be refunded.
    pub fn owed(&self) -> usize {
        self.world.ledger.owed()
    }

    /// Whether the horde has lately set out to break or fill this cell because of a queue.
    pub fn is_for_a_queue(&self, cell: Cell) -> bool {
        self.horde.surge.has_planned(cell)
    }

    /// The record of a hunter, while it is off screen.
    pub fn record(&self, identity: Identity) -> Option<OffscreenView> {
        self.offscreen.view(identity)
    }

    pub fn sense_counts(&self) -> Counts {
        self.horde.blackboard.counts()
    }
}
