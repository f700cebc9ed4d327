//! Motion that a hunter is committed to, which no other decision interrupts.

use fastrand::Rng;

use super::world::WorldView;
use crate::action::cling::{Cling, Immunity};
use crate::action::dive::{self, Breath, Dive, RESERVE_AIR_TICKS};
use crate::action::escape::{self, WayOut};
use crate::action::leap::{Flight, LeapCooldown};
use crate::action::wade;
use crate::body::command::{Command, Effect};
use crate::body::reason::Rule;
use crate::contract::{Body, Prey, Tick, Ticks};
use crate::field::Cost;
use crate::field::flow::Flow;
use crate::field::goal::node_at;
use crate::field::profile::ADULT;
use crate::field::stance::Pricer;
use crate::space::Cell;

/// Ticks between two checks of a diver's breath against its way, and between two searches for a way out.
const RECHECK: Ticks = 10;
/// Blocks from the middle of the next column within which a body that has gone under is still on its way.
const ON_COURSE: f64 = 1.2;
/// Ticks to a bank that is made for even with no air left, since building takes as long.
const NEAR_BANK: u32 = 100;

#[derive(Clone, Copy, Debug, Default)]
pub enum Motion {
    #[default]
    Grounded,
    Airborne(Flight),
    Clinging(Cling),
    /// Under water by choice, with air enough until this tick.
    Diving(Tick),
    /// By what a search from this cell found, which stands until this tick.
    Escaping(Option<WayOut>, Cell, Tick),
}

/// The motion, and the timers that run between motions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moves {
    pub motion: Motion,
    pub breath: Breath,
    pub leap: LeapCooldown,
    /// Activations until it can cling again.
    pub cling_rest: i32,
    /// A cling that has ended with damage still to be dealt, and when it ended.
    pub debt: Option<(Cling, Tick)>,
}

impl Moves {
    pub fn is_committed(&self) -> bool {
        matches!(self.motion, Motion::Airborne(_) | Motion::Clinging(_))
    }

    pub fn cling(&self) -> Option<&Cling> {
        if let Motion::Clinging(cling) = &self.motion { Some(cling) } else { None }
    }

    /// The host reports the damage of a gnaw.
    pub fn note_gnawed(&mut self) {
        if let (Motion::Clinging(cling), _) | (_, Some((cling, _))) = (&mut self.motion, &mut self.debt) {
            cling.paid();
        }
    }

    /// Follows a flight, and a cling if that comes of it. Returns the command for that, or for having let go.
    pub fn carry_on(
        &mut self,
        body: &Body,
        prey: Option<&Prey>,
        world: &WorldView<'_>,
        immunity: &mut Immunity,
        rng: &mut Rng,
        effects: &mut Vec<Effect>,
    ) -> Option<Command> {
        let WorldView { options, now, .. } = *world;
        let terrain = world.mirror.terrain();
        if let Motion::Airborne(flight) = &mut self.motion {
            let over = flight.follow(body, now);
            let open =
                prey.filter(|prey| flight.falling && self.cling_rest == 0 && !immunity.protects(prey.id));
            if let Some(cling) = open.and_then(|prey| Cling::latch(terrain, body, prey, options, rng, now)) {
                immunity.hold(cling.prey, now);
                (self.motion, self.debt) = (Motion::Clinging(cling), None);
            } else if over {
                self.motion = Motion::Grounded;
            }
        }
        let mut pay = |cling: &mut Cling| {
            effects.extend(
                prey.filter(|prey| prey.id == cling.prey)
                    .and_then(|prey| cling.pay(prey, now))
                    .map(Effect::Act),
            );
        };
        let Motion::Clinging(cling) = &mut self.motion else {
            self.debt.take_if(|(cling, ended)| {
                pay(cling);
                !cling.is_owed(*ended, now)
            });
            return None;
        };
        let held = prey.filter(|prey| prey.id == cling.prey);
        let perch =
            held.and_then(|prey| cling.hold(terrain, body, prey, options, (now, world.elapsed as u32)));
        pay(cling);
        if perch.is_some() {
            return Some(Command { perch, ..Command::wait() }.because(Rule::Cling));
        }
        self.debt = cling.is_owed(now, now).then_some((*cling, now));
        (self.motion, self.cling_rest) = (Motion::Grounded, options.leap_cling_cooldown_activations);
        Some(Command::wait().because(Rule::LetGo))
    }

    /// Gets out of lava, thorns, or water that it cannot swim in, unless its way leads through that water and its air lasts.
    pub fn escape(
        &mut self,
        pricer: Pricer<'_>,
        body: &Body,
        current: &Command,
        flow: Option<&Flow>,
        anchor: Option<Cell>,
        world: &WorldView<'_>,
    ) -> Option<Command> {
        let (now, feet, speed) = (world.now, body.at.cell(), world.options.nav_speed);
        let chosen = if let Motion::Escaping(way, from, until) = self.motion {
            Some((way, from, until))
        } else {
            None
        };
        let afloat = chosen.is_some() && body.in_water && !body.on_ground && !pricer.profile.swims;
        // That its node is plain is known without reading a block.
        let safe = !body.in_water
            && !body.eyes_in_water
            && anchor == Some(feet)
            && world.grounds.room(pricer, feet) > 0;
        if !afloat && (safe || !escape::is_in_peril(pricer, body)) {
            let climbing_out = chosen
                .filter(|&(_, _, until)| !body.on_ground && now < until + RECHECK * 2)
                .and_then(|(way, ..)| way);
            if climbing_out.is_none() && (body.on_ground || !matches!(self.motion, Motion::Diving(_))) {
                self.motion = Motion::Grounded;
            }
            return climbing_out.map(|way| way.follow(pricer, body, speed));
        }
        if chosen.is_none()
            && body.in_water
            && flow.is_some_and(|flow| self.stays_under(pricer, body, current, flow, now))
        {
            return None;
        }
        let (way, from, until) = chosen
            .filter(|&(_, from, until)| from == feet && now < until)
            .unwrap_or_else(|| (WayOut::find(pricer, feet, u32::MAX), feet, now + RECHECK));
        self.motion = Motion::Escaping(way, from, until);
        let too_far = way.is_none_or(|way| way.ticks > self.breath.left().max(NEAR_BANK));
        let command = too_far.then(|| escape::build_up(pricer, body, speed)).flatten();
        command
            .or_else(|| Some(way?.follow(pricer, body, speed)))
            .or(Some(escape::flounder(body, anchor, speed)))
    }

    fn stays_under(
        &mut self,
        pricer: Pricer<'_>,
        body: &Body,
        current: &Command,
        flow: &Flow,
        now: Tick,
    ) -> bool {
        if flow.projection.plane.is_some() {
            // The plane cannot tell how far the water goes.
            return flow.cost(node_at(body.at)) != Cost::CLOSED
                && self.breath.is_ample()
                && pricer.profile.deep_water > ADULT
                && !pricer.is_deep_water(body.at.cell());
        }
        let (ahead, own) = (current.next.filter(|_| current.moving), node_at(body.at));
        // One that has been shoved off a bridge is beside its next node too, but that is dry.
        let entering = |next: &Cell| {
            pricer.terrain.block(*next).is_water() && next.foot().flat_distance(body.at) < ON_COURSE
        };
        let node = match self.motion {
            Motion::Diving(until) if now < until => return true,
            Motion::Diving(_) => ahead.unwrap_or(own),
            _ if body.on_ground && flow.cost(own) != Cost::CLOSED => own,
            _ => match ahead.filter(entering) {
                Some(next) => next,
                None => return false,
            },
        };
        let there = dive::ticks_to(body, node);
        let onward = if wade::is_submerged(pricer, node) { Dive::from(pricer, flow, node).ticks } else { 0 };
        self.motion = Motion::Diving(now + RECHECK);
        there + onward + RESERVE_AIR_TICKS <= self.breath.left()
    }
}
