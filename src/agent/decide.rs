//! Decides what a hunter does. The first rule that applies proposes a maneuver, avoidance adjusts that to the other
//! hunters, and `action` turns it into a command. docs/dev/design.md numbers the rules as the comments here do.

use fastrand::Rng;

use super::assignment;
use super::hunter::Hunter;
use super::lod::Lod;
use super::motion::Motion;
use super::progress::{Hindrance, Remedy};
use super::replan::needs_replan;
use super::think::on_field;
use super::world::WorldView;
use crate::action::breach::{Breaches, Helper};
use crate::action::cling::Immunity;
use crate::action::leap::{self, Flight};
use crate::action::maneuver::{self, Maneuver, Plan};
use crate::action::{bite, dig, escape, stand, walk};
use crate::body::command::{Command, Effect, Gait};
use crate::body::foothold::Foothold;
use crate::body::occupancy::Occupant;
use crate::body::reason::{Adjustment, Rule};
use crate::body::view::HunterView;
use crate::contract::{Body, Prey, Ticks};
use crate::crowd::avoid::Avoidance;
use crate::crowd::queue::MAKE_ROOM_TICKS;
use crate::crowd::surge::Assignment;
use crate::field::goal::{Destination, node_at};
use crate::field::profile::{AllowedEdits, Profile};
use crate::field::stance::Pricer;
use crate::field::{Field, FieldAnswer};
use crate::mind::Intent;
use crate::nav::areas::Routes;
use crate::nav::{self, NavState, Proposal, Shared, Situation};
use crate::space::Cell;

/// A hunter makes for a bank that is this near even with no air left, because building up takes as long.
const NEAR_BANK_TICKS: u32 = 100;

/// One hunter's turn in a tick.
pub struct Turn<'a> {
    pub hunter: &'a mut Hunter,
    /// The hunters before this one in the roster, and those after it.
    pub others: (&'a [Hunter], &'a [Hunter]),
    pub world: WorldView<'a>,
    pub breaches: &'a mut Breaches,
    pub routes: &'a mut Routes,
    pub may_search: &'a mut bool,
    pub effects: &'a mut Vec<Effect>,
    pub immunity: &'a mut Immunity,
    pub rng: &'a mut Rng,
}

impl<'a> Turn<'a> {
    /// This is the only function that writes a hunter's command.
    pub fn decide(mut self) {
        // Rule 1: a zombie with nothing to go after is left to the game.
        self.hunter.command = match self.hunter.intent {
            Some(intent) => self.pursue(&intent),
            None => stand::idle(),
        };
        self.check_progress();
    }

    fn pursue(&mut self, intent: &Intent) -> Command {
        let world = self.world;
        let prey = intent.prey.and_then(|id| world.prey_list.find(id));

        // Rules 2 and 3: a leap or a cling runs to its end. Any other command stands until there is a reason to replan.
        let Hunter { body, moves, must_decide, command, .. } = self.hunter;
        *must_decide |= moves.is_committed();
        let current =
            moves.carry_on(body, prey, &world, self.immunity, self.rng, self.effects).unwrap_or(*command);
        if moves.is_committed() || !needs_replan(self.hunter, prey, &world) {
            return current;
        }
        self.hunter.must_decide = false;

        // Rule 4: getting out of harm comes first.
        let body = self.hunter.body;
        let field = self.hunter.field.and_then(|id| world.fields.get(id));
        let profile = profile(&body, self.hunter.role.edits(intent.edits), field, world.adult);
        let pricer = Pricer { terrain: world.mirror.terrain(), profile: &profile };
        if let Some(command) = self.escape(&body, pricer, prey, field, &current) {
            return command;
        }

        // Rule 5: all other rules need a foothold.
        let position = self.hunter.position;
        let (Some(foothold), true) = (position.foothold, body.on_ground || position.held) else {
            self.hunter.must_decide = true;
            return if current.gait == Gait::Idle {
                stand::without_foothold(Rule::NoFoothold)
            } else {
                current
            };
        };

        let view = self.view(&body, foothold.node, pricer, prey, &current).sizing_up_prey();
        let here = self.look_around(view, intent, prey, field, &current);
        let mut command = self.act_on_foot(&here, intent, prey, foothold);
        if !here.assignment.is_gathering()
            && let Some(leap) = self.leap(&command, intent, prey, &here.view)
        {
            command = maneuver::command(&leap, &here.view, &current, world.mirror, self.effects);
        }
        if command.gait == Gait::Jump {
            self.hunter.moves.motion = Motion::Airborne(Flight::new(world.now));
        }
        command
    }

    /// Runs the pipeline: a rule proposes, avoidance adjusts, and `action` builds the command.
    fn act_on_foot(
        &mut self,
        here: &Situation<'_>,
        intent: &Intent,
        prey: Option<&Prey>,
        foothold: Foothold,
    ) -> Command {
        let nav = &mut self.hunter.nav;
        let request = self.world.requests.at(intent.destination);
        let mut shared = Shared {
            breaches: self.breaches,
            routes: Some(self.routes),
            may_search: self.may_search,
            effects: self.effects,
        };
        let mut proposal = propose(intent, prey, request, foothold, nav, here, &mut shared);

        let others = self.others;
        let previous = here.previous.command;
        let avoidance = Avoidance {
            helper: Helper { view: &here.view, digs: here.digs, previous },
            prey,
            breaches: shared.breaches,
            idle_body: &|index| idle_body(others, index, here),
            queue_state: &mut nav.queue_state,
            may_search: shared.may_search,
            effects: shared.effects,
            now: here.now,
        };
        avoidance.adjust(&mut proposal);
        assignment::adjust(&mut proposal.plan, &here.assignment, &here.view);

        maneuver::command(&proposal.plan, &here.view, previous, self.world.mirror, shared.effects)
    }

    /// Returns the command of a hunter that must get out of lava, thorns or water.
    fn escape(
        &mut self,
        body: &Body,
        pricer: Pricer<'_>,
        prey: Option<&Prey>,
        field: Option<&Field>,
        current: &Command,
    ) -> Option<Command> {
        let world = self.world;
        let anchor = self.hunter.position.anchor;
        let flow = field.and_then(|field| field.flow.as_ref());
        let view = self.view(body, body.at.cell(), pricer, prey, current);
        let danger = self.hunter.moves.check_for_danger(&view, current, flow, anchor, world.now)?;
        let max_ticks = self.hunter.moves.breath.left().max(NEAR_BANK_TICKS);
        let should_build = !danger.is_over && !danger.search.finds_shore_within(max_ticks);
        let building = if should_build { escape::plan_building_out(&view) } else { None };
        let plan = building
            .or_else(|| nav::to_shore(&danger.search, &view, current, world.now))
            .unwrap_or_else(|| escape::plan_floundering(body, anchor));
        Some(maneuver::command(&plan, &view, current, world.mirror, self.effects))
    }

    fn view<'b>(
        &self,
        body: &'b Body,
        node: Cell,
        pricer: Pricer<'b>,
        prey: Option<&Prey>,
        current: &Command,
    ) -> HunterView<'b>
    where
        'a: 'b,
    {
        HunterView {
            body,
            node,
            pricer,
            grounds: self.world.grounds,
            crowd: self.world.crowd,
            own: Occupant::of(self.others.0.len(), self.hunter.field, current),
            waited: self.hunter.position.waited,
            prey: prey.map(|prey| node_at(prey.at)),
            cornered: false,
            abilities: self.hunter.role.abilities,
            options: self.world.options,
        }
    }

    /// Reads the field at the hunter's node, and gathers what the rules and the path sources need to know.
    fn look_around<'b>(
        &mut self,
        view: HunterView<'b>,
        intent: &Intent,
        prey: Option<&Prey>,
        field: Option<&'b Field>,
        current: &'b Command,
    ) -> Situation<'b>
    where
        'a: 'b,
    {
        let WorldView { options, now, digs, trails, standoffs, .. } = self.world;
        let Hunter { nav, position, progress, schedule, moves, .. } = self.hunter;
        let assault = match intent.destination {
            Destination::Prey(prey) => standoffs.assault_on(prey),
            _ => None,
        };
        let assignment =
            assault.map_or(Assignment::NONE, |assault| assault.assignment(view.body.id, view.node));
        let answer = match (assignment.flow, field) {
            (Some(flow), _) => FieldAnswer::Way(flow),
            (None, Some(field)) => field.guidance(view.body.id, view.node),
            (None, None) => FieldAnswer::Unknown,
        };
        let stuck_ticks = options.stuck_activations as Ticks * schedule.lod.interval(options);
        position.shoved = false;
        Situation {
            previous: nav.begin_decision(answer, view.node, current),
            view,
            destination: intent.destination,
            goal: prey.filter(|prey| intent.destination.is(prey.id)).map_or(intent.goal, |prey| prey.at),
            field,
            answer,
            assignment,
            stuck: current.work().is_some() || Ticks::from(progress.stalled) >= stuck_ticks,
            breath: moves.breath,
            alert: schedule.lod == Lod::High,
            digs,
            trails,
            options,
            now,
        }
    }

    /// A hunter may leap instead of walking on, or instead of waiting at a brink at which it has no path.
    fn leap(
        &mut self,
        command: &Command,
        intent: &Intent,
        prey: Option<&Prey>,
        view: &HunterView<'_>,
    ) -> Option<Plan> {
        let is_due = self.hunter.moves.leap.take_turn();
        let nav = &self.hunter.nav;
        let walks_to_prey = command.is_plain_walk() && !nav.is_on_detour();
        let is_at_brink =
            command.is_plain_wait() && nav.cost.is_none() && !self.effects.contains(&Effect::RefreshField);
        if !is_due || intent.point.is_some() || !(walks_to_prey || is_at_brink) {
            return None;
        }
        let velocity = leap::attempt(view, prey?, nav.cost, self.rng)?;
        Some(Plan::new(Maneuver::Jump(velocity), command.reason.rule).adjusted(Adjustment::Leap))
    }

    /// A step that the body cannot make, whatever the shapes say, is jumped at and then closed for a while.
    fn check_progress(&mut self) {
        let Some(node) = self.hunter.node() else { return };
        let world = &self.world;
        let Hunter { body, command, lived, progress, nav, must_decide, role, .. } = self.hunter;
        let pricer = Pricer { terrain: world.mirror.terrain(), profile: world.adult };
        let hindrance = |next: Cell| match (world.crowd.at(node).present, world.crowd.at(next).present) {
            (..=1, 0) => Hindrance::Terrain,
            (_, 0) if next.y != node.y || !pricer.is_plain(next) => Hindrance::Either,
            _ => Hindrance::Bodies,
        };
        let speed = role.abilities.steering(world.options.nav_speed);
        match progress.update(body, command, *lived, speed, hindrance) {
            None => {}
            Some(Remedy::Jump) => {
                let is_safe = |node: Cell| !world.grounds.at(pricer, node).brink;
                match command.next.filter(|&next| next.y > node.y && is_safe(next)) {
                    Some(ledge) => self.effects.push(walk::spring_at(ledge, command, body)),
                    None if body.in_water => {}
                    None => walk::add_jump(command, body),
                }
            }
            Some(Remedy::StandBack) => {
                // Bodies that block each other stand back, each for a different time.
                nav.queue_state.yield_to = Some((node, world.now + self.rng.u64(1..=MAKE_ROOM_TICKS / 2)));
                *must_decide = true;
            }
            Some(Remedy::GiveUp(next)) => {
                self.effects.push(Effect::Shun(next));
                *must_decide = true;
            }
        }
    }
}

/// Applies the rules for a hunter that has a foothold. `request` is the requested breach that its intent leads to.
fn propose<'a>(
    intent: &Intent,
    prey: Option<&Prey>,
    request: Option<Cell>,
    foothold: Foothold,
    nav: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Proposal<'a> {
    let view = &here.view;
    // Rule 6.
    if let Some(plan) = nav.queue_state.make_room(view, here.now) {
        return plan.into();
    }
    // Rule 7.
    if let Some(plan) = request.and_then(|block| dig::on_request(view, block)) {
        return plan.into();
    }
    // Rule 8.
    if let Some(post) = intent.point {
        return nav::to_post(post, nav, here, shared);
    }
    // Rule 9.
    if request.is_none()
        && !here.assignment.is_gathering()
        && let Some(plan) = prey.and_then(|prey| bite::close_in(view, prey))
    {
        return plan.into();
    }
    // Rule 10.
    if let Some(plan) = dig::break_free(view, foothold) {
        return plan.into();
    }
    // Rule 11.
    if let Some(proposal) = nav::to_breach(nav, here, shared) {
        return proposal;
    }
    // Rule 12.
    if let Some(proposal) = intent.cut_off.and_then(|point| nav::to_cut_off(point, nav, here, shared)) {
        return proposal;
    }
    // Rule 13.
    nav::to_destination(nav, here, shared)
}

/// Returns the body of another hunter, unless that hunter is at work or is making room.
fn idle_body<'a>(
    (before, after): (&'a [Hunter], &'a [Hunter]),
    index: usize,
    here: &Situation<'_>,
) -> Option<&'a Body> {
    let other = before.get(index).or_else(|| after.get(index.checked_sub(before.len() + 1)?))?;
    let is_idle = other.command.task.is_none() && !other.nav.queue_state.is_yielding(here.now);
    is_idle.then_some(&other.body)
}

/// Returns the prices for this body, limited to the edits that both the hunter and its field allow.
fn profile(body: &Body, edits: AllowedEdits, field: Option<&Field>, adult: &Profile) -> Profile {
    let profile = on_field(adult, body, field).shared_by(field.map_or(1, |field| field.hunter_count()));
    profile.limited_to(edits).limited_to(field.map_or(AllowedEdits::ALL, |field| field.key.edits))
}
