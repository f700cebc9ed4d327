//! What a zombie is after: the prey that it sees or remembers, or a noise.

mod senses;

pub use senses::{Noises, Senses};

use crate::contract::{Body, Prey, PreyId, Tick};
use crate::field::goal::{Quarry, node_at};
use crate::space::Vec3;

/// Unseen prey that is still this near to where it was last seen is found by going there.
const SAME_PLACE: f64 = 3.0;

/// Where a zombie wants to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intent {
    pub quarry: Quarry,
    pub goal: Vec3,
    /// Whom it bites when it can.
    pub prey: Option<PreyId>,
    /// It may break and place blocks to get there. A noise alone justifies none.
    pub edits: bool,
}

#[derive(Clone, Copy, Debug)]
struct Memory {
    prey: PreyId,
    seen_at: Vec3,
    /// When it was last seen, or the hunt for it last made progress.
    renewed: Tick,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Mind {
    memory: Option<Memory>,
    provoked_by: Option<PreyId>,
    /// The noise that it is going to, and until when.
    errand: Option<(Vec3, Tick)>,
}

impl Mind {
    /// Keeps what an observation says only once, for the next activation.
    pub fn notice(&mut self, body: &Body) {
        self.provoked_by = body.provoked_by.or(self.provoked_by);
    }

    /// The route or the dig has moved on, so the prey is not forgotten yet.
    pub fn note_progress(&mut self, now: Tick) {
        if let Some(memory) = &mut self.memory {
            memory.renewed = now;
        }
    }

    pub fn think(&mut self, body: &Body, senses: &mut Senses<'_>) -> Option<Intent> {
        self.hunt(body, senses).or_else(|| self.listen(body, senses))
    }

    fn hunt(&mut self, body: &Body, senses: &mut Senses<'_>) -> Option<Intent> {
        let hunted = |prey: &Prey| Intent {
            quarry: Quarry::Prey(prey.id),
            goal: prey.at,
            prey: Some(prey.id),
            edits: true,
        };
        let remembered = self.memory.and_then(|memory| senses.find(memory.prey));
        let known = body
            .hunting
            .and_then(|id| senses.find(id))
            .or(self.provoked_by.take().and_then(|id| senses.find(id)));
        let sensed =
            known.or_else(|| remembered.filter(|prey| senses.sees(body, prey))).or_else(|| senses.scan(body));
        if let Some(prey) = sensed {
            (self.memory, self.errand) =
                (Some(Memory { prey: prey.id, seen_at: prey.at, renewed: senses.now }), None);
            return Some(hunted(prey));
        }
        let span = senses.options.target_memory_ticks as Tick;
        self.memory = self.memory.filter(|memory| remembered.is_some() && senses.now < memory.renewed + span);
        let (memory, prey) = self.memory.zip(remembered)?;
        Some(match (prey.at - memory.seen_at).length() <= SAME_PLACE {
            true => hunted(prey),
            false => {
                Intent { quarry: Quarry::Spot(node_at(memory.seen_at)), goal: memory.seen_at, ..hunted(prey) }
            }
        })
    }

    fn listen(&mut self, body: &Body, senses: &Senses<'_>) -> Option<Intent> {
        let options = senses.options;
        let worth_it = |&(at, until): &(Vec3, Tick)| {
            options.sound_enabled
                && senses.now < until
                && (at - body.at).length() > options.sound_arrive_distance
        };
        // Time enough to walk there at half speed.
        let heard = || {
            senses
                .noises
                .heard_at(body.at)
                .map(|at| (at, senses.now + 40 + (20.0 * (at - body.at).length()) as Tick))
        };
        self.errand = self.errand.filter(worth_it).or_else(|| heard().filter(worth_it));
        let (goal, _) = self.errand?;
        Some(Intent { quarry: Quarry::Spot(node_at(goal)), goal, prey: None, edits: false })
    }
}
