//! Keeps the score of the horde's fight with each player, and begins an assault when the horde is losing.
//!
//! Blows and deaths raise the horde's deficit, and bites lower it. Each time that the deficit reaches a limit, the horde
//! escalates by one step. So a player who does not fight never meets an assault, and bites stop the escalation.

use std::collections::BTreeMap;

use super::assault::{Assault, AssaultPlan, Tactic};
use crate::contract::{Body, Prey, PreyId, Tick, Ticks};
use crate::space::Vec3;

/// The horde escalates at this deficit, divided by `surgeFactor`. A blow adds 1.
const ESCALATION_DEFICIT: f64 = 8.0;
const DEATH_DEFICIT: f64 = 3.0;
/// A bite makes up for this many blows. A swordsman who is bitten that often dies within a minute.
const BITE_CREDIT: f64 = 4.0;
/// Earlier bites make up for at most this many later blows.
const MAX_CREDIT: f64 = 10.0;
/// An attack starts with this credit, since its first zombies take blows before any can bite.
const ATTACK_CREDIT: f64 = 6.0;
/// The horde gives up gathering if this many bites land meanwhile.
const BITES_THAT_END_GATHERING: u32 = 3;
/// The horde does not pause to gather while a player with at most this share of their health is being bitten.
const NEARLY_DEAD_HEALTH_SHARE: f32 = 0.4;
/// A player counts as being bitten for this long after a bite.
const RECENT_BITE_TICKS: Ticks = 100;
/// The credit for earlier bites fades by 1 in this time.
const CREDIT_FADING_TICKS: f64 = 50.0;
/// The game counts a player as recently hurt for this long after each bite.
const HURT_TICKS_PER_BITE: Ticks = 10;
/// A player's hurt is put down to the horde if a zombie is this near.
const BITER_RANGE_BLOCKS: f64 = 2.5;
/// A player holds a position while they stay this near to it.
const POSITION_RADIUS_BLOCKS: f64 = 5.0;
/// A player must have held a position for this long before it is assaulted.
const MIN_HOLDING_TICKS: Ticks = 60;
/// A fight is over after this long without a blow or a death, unless the horde is gathering.
const FIGHT_TIMEOUT_TICKS: Ticks = 600;

/// What has happened in a fight since it began, or since the horde last changed its approach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// The player hit a zombie this many times without killing it.
    pub blows: u32,
    pub deaths: u32,
    hurt_ticks: Ticks,
}

impl Score {
    pub fn bites(&self) -> u32 {
        self.hurt_ticks.div_ceil(HURT_TICKS_PER_BITE) as u32
    }
}

/// When, why and how the horde changed its approach to a player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChangeOfApproach {
    pub prey: PreyId,
    pub tick: Tick,
    /// Where the player stood.
    pub at: Vec3,
    pub score: Score,
    pub tactic: Tactic,
}

struct Standoff {
    score: Score,
    deficit: f64,
    last_loss: Tick,
    last_bite: Option<Tick>,
    /// The position that the player holds, and the tick since which they have held it.
    position: (Vec3, Tick),
    assault: Option<Assault>,
    latest_change: Option<ChangeOfApproach>,
}

impl Standoff {
    fn new(prey: &Prey, now: Tick) -> Self {
        Self {
            score: Score::default(),
            deficit: 0.0,
            last_loss: now,
            last_bite: None,
            position: (prey.at, now),
            assault: None,
            latest_change: None,
        }
    }

    fn is_gathering(&self) -> bool {
        self.assault.as_ref().is_some_and(Assault::is_gathering)
    }

    fn note_loss(&mut self, deficit: f64, now: Tick) {
        self.deficit += deficit;
        self.last_loss = now;
    }

    fn count_bites(&mut self, prey: &Prey, bodies: &[Body], elapsed: Ticks, now: Tick) {
        let is_near = |body: &Body| (body.at - prey.at).length() <= BITER_RANGE_BLOCKS;
        if prey.recently_hurt && bodies.iter().any(is_near) {
            self.score.hurt_ticks += elapsed;
            self.last_bite = Some(now);
            let credit = BITE_CREDIT * elapsed as f64 / HURT_TICKS_PER_BITE as f64;
            self.deficit = (self.deficit - credit).max(-MAX_CREDIT);
        }
        if self.deficit < 0.0 {
            self.deficit += elapsed as f64 / CREDIT_FADING_TICKS;
        }
    }

    fn escalate_if_losing(&mut self, prey: &Prey, factor: f64, now: Tick) {
        if (prey.at - self.position.0).length() > POSITION_RADIUS_BLOCKS {
            self.position = (prey.at, now);
            self.assault = None;
        }
        if let Some(assault) = &mut self.assault
            && assault.is_gathering()
        {
            let is_winning_anyway = assault.has_plan() && self.score.bites() >= BITES_THAT_END_GATHERING;
            if is_winning_anyway {
                self.assault = None;
            } else {
                assault.attack_if_overdue(now);
            }
            // The losses of the old approach say nothing about the new one.
            self.deficit = -ATTACK_CREDIT;
            self.last_loss = now;
            return;
        }
        let is_being_bitten = self.last_bite.is_some_and(|bite| now.since(bite) < RECENT_BITE_TICKS);
        let is_nearly_dead = is_being_bitten && prey.health <= NEARLY_DEAD_HEALTH_SHARE * prey.max_health;
        let is_losing = self.deficit * factor >= ESCALATION_DEFICIT && !is_nearly_dead;
        if is_losing && now.since(self.position.1) >= MIN_HOLDING_TICKS {
            self.assault = Some(Assault::after(self.assault.as_ref(), now));
        }
    }
}

/// The fights of one dimension.
#[derive(Default)]
pub struct Standoffs(BTreeMap<PreyId, Standoff>);

impl Standoffs {
    pub fn note_blow(&mut self, player: &Prey, now: Tick) {
        let standoff = self.with(player, now);
        standoff.score.blows += 1;
        standoff.note_loss(1.0, now);
    }

    /// Notes that a player has killed a zombie face to face.
    pub fn note_death(&mut self, player: &Prey, now: Tick) {
        let standoff = self.with(player, now);
        standoff.score.deaths += 1;
        standoff.note_loss(DEATH_DEFICIT, now);
    }

    fn with(&mut self, player: &Prey, now: Tick) -> &mut Standoff {
        self.0.entry(player.id).or_insert_with(|| Standoff::new(player, now))
    }

    /// Counts the bites of the last `elapsed` ticks, escalates where the horde is losing, and ends the fights that are
    /// over. `factor` is the option `surgeFactor`.
    pub fn review(&mut self, prey: &[Prey], bodies: &[Body], factor: f64, elapsed: Ticks, now: Tick) {
        self.0.retain(|&id, standoff| {
            let Some(prey) = prey.iter().find(|prey| prey.id == id) else { return false };
            standoff.count_bites(prey, bodies, elapsed, now);
            standoff.escalate_if_losing(prey, factor, now);
            standoff.is_gathering() || now.since(standoff.last_loss) < FIGHT_TIMEOUT_TICKS
        });
    }

    pub fn assault_on(&self, prey: PreyId) -> Option<&Assault> {
        self.0.get(&prey)?.assault.as_ref()
    }

    /// Gives a finished plan to the assault that asked for it.
    pub fn adopt(&mut self, prey: PreyId, plan: AssaultPlan, now: Tick) {
        let Some(standoff) = self.0.get_mut(&prey) else { return };
        let Some(assault) = &mut standoff.assault else { return };
        if let Some(tactic) = assault.adopt(plan, now) {
            let score = std::mem::take(&mut standoff.score);
            standoff.latest_change =
                Some(ChangeOfApproach { prey, tick: now, at: standoff.position.0, score, tactic });
        }
    }

    /// Lists the latest change of approach in each fight that has had one.
    pub fn changes(&self) -> impl Iterator<Item = ChangeOfApproach> {
        self.0.values().filter_map(|standoff| standoff.latest_change)
    }
}
