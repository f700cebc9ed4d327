//! Motion that a hunter is committed to, which no other decision interrupts.

use fastrand::Rng;

use super::world::WorldView;
use crate::action::cling::{self, Cling, Immunity};
use crate::action::dive::{self, Breath};
use crate::action::leap::{Flight, LeapCooldown};
use crate::action::{escape, stand};
use crate::body::command::{Command, Effect};
use crate::body::reason::Rule;
use crate::body::view::HunterView;
use crate::contract::{Body, Prey, Tick, Ticks};
use crate::field::flow::Flow;
use crate::field::goal::node_at;
use crate::field::stance::Pricer;
use crate::nav::ShoreSearch;
use crate::space::Cell;

/// A diver's breath is checked against its path this often.
const BREATH_CHECK_INTERVAL_TICKS: Ticks = 10;

#[derive(Clone, Copy, Debug, Default)]
pub enum Motion {
    #[default]
    Grounded,
    Airborne(Flight),
    Clinging(Cling),
    /// The hunter is under water by choice, and has enough air until this tick.
    Diving(Tick),
    Escaping(ShoreSearch),
}

/// A hunter that is getting out of lava, thorns or water.
pub struct Danger {
    pub search: ShoreSearch,
    /// The body is out, and has only to land on the bank.
    pub is_over: bool,
}

/// The motion, and the timers that run between motions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moves {
    pub motion: Motion,
    pub breath: Breath,
    pub leap: LeapCooldown,
    /// The hunter can cling again after this many activations.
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

    /// Notes that the host has reported the damage of a gnaw.
    pub fn note_gnawed(&mut self) {
        if let Motion::Clinging(cling) = &mut self.motion {
            cling.paid();
        } else if let Some((cling, _)) = &mut self.debt {
            cling.paid();
        }
    }

    /// Follows a flight, and a cling if one comes of it. Returns the command for clinging, or for having let go.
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
        self.fly(body, prey, world, immunity, rng);
        let Motion::Clinging(cling) = &mut self.motion else {
            if let Some((cling, ended)) = &mut self.debt {
                gnaw(cling, prey, now, effects);
                if !cling.is_owed(*ended, now) {
                    self.debt = None;
                }
            }
            return None;
        };
        let held = prey.filter(|prey| prey.id == cling.prey);
        let time = (now, world.elapsed as u32);
        let perch = held.and_then(|prey| cling.hold(world.mirror.terrain(), body, prey, options, time));
        gnaw(cling, prey, now, effects);
        if let Some(perch) = perch {
            return Some(cling::command(perch));
        }
        self.debt = cling.is_owed(now, now).then_some((*cling, now));
        self.motion = Motion::Grounded;
        self.cling_rest = options.leap_cling_cooldown_activations;
        Some(stand::without_foothold(Rule::LetGo))
    }

    /// Ends a flight when the body lands, or when it comes down on its prey.
    fn fly(
        &mut self,
        body: &Body,
        prey: Option<&Prey>,
        world: &WorldView<'_>,
        immunity: &mut Immunity,
        rng: &mut Rng,
    ) {
        let Motion::Airborne(flight) = &mut self.motion else { return };
        let is_over = flight.follow(body, world.now);
        let may_cling = flight.falling && self.cling_rest == 0;
        if may_cling
            && let Some(prey) = prey.filter(|prey| !immunity.protects(prey.id))
            && let Some(cling) =
                Cling::latch(world.mirror.terrain(), body, prey, world.options, rng, world.now)
        {
            immunity.hold(cling.prey, world.now);
            self.motion = Motion::Clinging(cling);
            self.debt = None;
        } else if is_over {
            self.motion = Motion::Grounded;
        }
    }

    /// Begins, continues or ends an escape from lava, thorns, or water that the hunter cannot swim in. Water is no
    /// danger while the hunter's path leads through it and its air lasts. `view` is at the cell of the hunter's feet.
    pub fn check_for_danger(
        &mut self,
        view: &HunterView<'_>,
        current: &Command,
        flow: Option<&Flow>,
        anchor: Option<Cell>,
        now: Tick,
    ) -> Option<Danger> {
        let HunterView { body, node: feet, pricer, grounds, prey, .. } = *view;
        let last_search = if let Motion::Escaping(search) = self.motion { Some(search) } else { None };
        let is_still_afloat =
            last_search.is_some() && body.in_water && !body.on_ground && !pricer.profile.swims;
        // Whether the node is plain is known without reading a block.
        let is_on_plain_ground =
            !body.in_water && !body.eyes_in_water && anchor == Some(feet) && grounds.room(pricer, feet) > 0;
        let is_in_danger = is_still_afloat || (!is_on_plain_ground && escape::is_in_peril(pricer, body));
        if !is_in_danger {
            if !body.on_ground
                && let Some(search) = last_search.filter(|search| search.still_guides(now))
            {
                return Some(Danger { search, is_over: true });
            }
            if body.on_ground || !matches!(self.motion, Motion::Diving(_)) {
                self.motion = Motion::Grounded;
            }
            return None;
        }
        if last_search.is_none()
            && body.in_water
            && let Some(flow) = flow
        {
            let stays_under = self.continue_dive(pricer, body, current, flow, now);
            if stays_under {
                return None;
            }
        }
        let search = ShoreSearch::renew(last_search, pricer, feet, prey, now);
        self.motion = Motion::Escaping(search);
        Some(Danger { search, is_over: false })
    }

    /// Returns whether the hunter is under water by choice and has the air to go on.
    fn continue_dive(
        &mut self,
        pricer: Pricer<'_>,
        body: &Body,
        current: &Command,
        flow: &Flow,
        now: Tick,
    ) -> bool {
        if flow.projection.plane.is_some() {
            return dive::may_wade_on_plane(pricer, flow, body, self.breath);
        }
        let next = if current.moving { current.next } else { None };
        let node = match self.motion {
            Motion::Diving(until) if now < until => return true,
            Motion::Diving(_) => Some(next.unwrap_or(node_at(body.at))),
            _ => dive::first_node(pricer, flow, body, next),
        };
        let Some(node) = node else { return false };
        self.motion = Motion::Diving(now + BREATH_CHECK_INTERVAL_TICKS);
        dive::has_air_for(pricer, flow, body, node, self.breath)
    }
}

/// Deals the damage that a cling has banked, if its prey can take that now.
fn gnaw(cling: &mut Cling, prey: Option<&Prey>, now: Tick, effects: &mut Vec<Effect>) {
    let Some(prey) = prey.filter(|prey| prey.id == cling.prey) else { return };
    if let Some(act) = cling.pay(prey, now) {
        effects.push(Effect::Act(act));
    }
}
