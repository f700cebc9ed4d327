//! Why a zombie does what it does.

use fastrand::Rng;

use super::hunter::Hunter;
use super::lod::Lod;
use super::motion::Motion;
use super::progress::{Hindrance, Remedy};
use super::replan::needs_replan;
use super::think::on_field;
use super::world::WorldView;
use crate::action::cling::Immunity;
use crate::action::leap::{self, Flight};
use crate::action::{bite, dig, walk};
use crate::body::command::{Command, Effect, Gait, Task};
use crate::body::occupancy::Occupant;
use crate::body::reason::{Adjustment, Reason, Rule};
use crate::body::view::HunterView;
use crate::contract::{Act, Body, Prey, Ticks};
use crate::crowd::jostle::jostle;
use crate::crowd::queue::MAKE_ROOM_TICKS;
use crate::field::goal::node_at;
use crate::field::profile::{AllowedEdits, Profile};
use crate::field::stance::Pricer;
use crate::field::{FieldAnswer, FieldId};
use crate::mind::Intent;
use crate::nav;
use crate::nav::navigator::{Shared, Situation};
use crate::space::Cell;

/// One hunter's turn in a tick.
pub struct Turn<'a> {
    pub hunter: &'a mut Hunter,
    /// The hunters before it in the roster, and after it.
    pub others: (&'a [Hunter], &'a [Hunter]),
    pub world: WorldView<'a>,
    pub shared: Shared<'a>,
    pub immunity: &'a mut Immunity,
    pub rng: &'a mut Rng,
}

impl<'a> Turn<'a> {
    /// The one writer of a hunter's command. The first rule that applies gives it.
    pub fn decide(mut self) {
        let (body, world) = (self.hunter.body, self.world);
        let command = 'rule: {
            // With nothing to go after, it is left to the game.
            let Some(intent) = self.hunter.intent else { break 'rule Command::default() };
            let prey = intent.prey.and_then(|id| world.prey_list.find(id));

            // A leap or a cling runs to its end. Any other command stands until there is a reason to change it.
            let current = self.carry_on(prey).unwrap_or(self.hunter.command);
            if self.hunter.moves.is_committed() || !needs_replan(self.hunter, prey, &world) {
                break 'rule current;
            }
            let Hunter { moves, position, must_decide, field, role, .. } = self.hunter;
            *must_decide = false;

            // Out of harm first. All the rest needs a foothold.
            let profile = profile(&body, role.edits(intent.edits), *field, &world);
            let pricer = Pricer { terrain: world.mirror.terrain(), profile: &profile };
            let flow = field.and_then(|id| world.fields.get(id)?.flow.as_ref());
            if let Some(escape) = moves.escape(pricer, &body, &current, flow, position.anchor, &world) {
                break 'rule escape;
            }
            let Some(foothold) = position.foothold.filter(|_| body.on_ground || position.held) else {
                *must_decide = true;
                let unfooted = Command::wait().because(Rule::NoFoothold);
                break 'rule if current.gait == Gait::Idle { unfooted } else { current };
            };

            let here = self.look_around(intent, prey, &body, foothold.node, pricer, &current);
            let (view, nav, shared) = (&here.view, &mut self.hunter.nav, &mut self.shared);
            let request = world.requests.at(intent.destination);
            let chosen = (nav.queue_state.make_room(view, world.now))
                .or_else(|| dig::on_request(view, request?))
                .or_else(|| Some(nav::stroll(intent.point?, nav, &here, shared)))
                .or_else(|| bite::close_in(view, prey.filter(|_| request.is_none())?))
                .or_else(|| dig::break_free(view, foothold))
                .or_else(|| nav::rally(nav, &here, shared))
                .or_else(|| nav::cut_off(nav, &here, shared))
                .unwrap_or_else(|| nav::navigate(nav, &here, shared));

            // Falling blocks, a leap and the one in front can each overrule that choice.
            let rule = chosen.reason.rule;
            let chosen = self.keep_safe(chosen, view);
            let leapable = prey.filter(|_| intent.point.is_none());
            let chosen = self.leap(&chosen, leapable, view).unwrap_or(chosen);
            self.jostle(&chosen, prey, view).unwrap_or(chosen).because(rule)
        };
        self.hunter.command = self.unstick(command);
    }

    fn carry_on(&mut self, prey: Option<&Prey>) -> Option<Command> {
        let Hunter { body, moves, must_decide, .. } = self.hunter;
        *must_decide |= moves.is_committed();
        moves.carry_on(body, prey, &self.world, self.immunity, self.rng, self.shared.effects)
    }

    /// Reads the field at its node, and gathers what the rules go by.
    fn look_around<'b>(
        &mut self,
        Intent { destination, goal, .. }: Intent,
        prey: Option<&Prey>,
        body: &'b Body,
        node: Cell,
        pricer: Pricer<'b>,
        previous: &'b Command,
    ) -> Situation<'b>
    where
        'a: 'b,
    {
        let WorldView { options, now, digs, trails, grounds, crowd, fields, .. } = self.world;
        let Hunter { nav, position, progress, schedule, field, role, moves, .. } = self.hunter;
        let (own, field) =
            (Occupant::of(self.others.0.len(), *field, previous), field.and_then(|id| fields.get(id)));
        let guidance = field.map_or(FieldAnswer::Unknown, |field| field.guidance(body.id, node));
        let patience = options.stuck_activations as Ticks * schedule.lod.interval(options);
        position.shoved = false;
        Situation {
            view: HunterView {
                body,
                node,
                pricer,
                grounds,
                crowd,
                own,
                waited: position.waited,
                prey: prey.map(|prey| node_at(prey.at)),
                cornered: false,
                abilities: role.abilities,
                options,
            }
            .sizing_up_prey(),
            destination,
            goal: prey.filter(|prey| destination.is(prey.id)).map_or(goal, |prey| prey.at),
            field,
            guidance,
            previous,
            work: nav.orient(guidance, node),
            stuck: previous.work().is_some() || Ticks::from(progress.stalled) >= patience,
            breath: moves.breath,
            alert: schedule.lod == Lod::High,
            digs,
            trails,
            options,
            now,
        }
    }

    /// It digs only if its role may, and waits for blocks that are falling ahead.
    /// Magma is crossed, but never waited or worked on.
    fn keep_safe(&mut self, chosen: Command, view: &HunterView<'_>) -> Command {
        if !view.abilities.digs && matches!(chosen.task, Some(Task::Dig(..))) {
            return view.rest().adjusted(Adjustment::RoleDoesNotDig);
        }
        let falling =
            chosen.next.or(chosen.work()).is_some_and(|column| self.world.mirror.is_unsettled(column));
        let chosen = if falling { view.hold().adjusted(Adjustment::FallingBlocks) } else { chosen };
        if chosen.moving || !view.is_scorched() {
            return chosen;
        }
        self.shared.effects.push(Effect::Shun(view.node));
        walk::step_off(view).unwrap_or(chosen)
    }

    /// It leaps from a walk, or from a brink at which it has no way on.
    fn leap(&mut self, chosen: &Command, prey: Option<&Prey>, view: &HunterView<'_>) -> Option<Command> {
        let (left, awaits_field) =
            (self.hunter.nav.cost, self.shared.effects.contains(&Effect::RefreshField));
        let at_a_brink = chosen.is_plain_wait() && left.is_none() && !awaits_field;
        let ready = self.hunter.moves.leap.take_turn() && (chosen.is_plain_walk() || at_a_brink);
        let velocity = leap::attempt(view, prey.filter(|_| ready)?, left, self.rng)?;
        self.hunter.moves.motion = Motion::Airborne(Flight::new(self.world.now));
        self.shared.effects.push(Effect::Act(Act::Leap(velocity)));
        Some(Flight::command().adjusted(Adjustment::Leap))
    }

    fn jostle(&mut self, chosen: &Command, prey: Option<&Prey>, view: &HunterView<'_>) -> Option<Command> {
        let next = chosen.next.filter(|_| chosen.gait == Gait::Queue)?;
        let ((before, after), now) = (self.others, self.world.now);
        // It does not jostle one whom it has just asked to make room.
        let asked = self.shared.effects.iter().find_map(|effect| match *effect {
            Effect::MakeRoom { hunter, .. } => Some(hunter as usize),
            _ => None,
        });
        let idler = |index: usize| {
            (asked != Some(index) && asked != Some(before.len())).then_some(())?;
            let other = before.get(index).or_else(|| after.get(index.checked_sub(before.len() + 1)?))?;
            (other.command.task.is_none() && !other.nav.queue_state.is_yielding(now)).then_some(&other.body)
        };
        let (command, effect) = jostle(view, &mut self.hunter.nav.queue_state, next, prey?, idler, now)?;
        if command.gait == Gait::Jump {
            self.hunter.moves.motion = Motion::Airborne(Flight::new(now));
        }
        self.shared.effects.extend(effect);
        Some(command)
    }

    /// A step that the body cannot make, whatever the shapes say, is jumped at and then closed for a while.
    fn unstick(&mut self, command: Command) -> Command {
        let Some(node) = self.hunter.node() else { return command };
        let (Hunter { body, lived, progress, nav, must_decide, role, .. }, world) =
            (&mut *self.hunter, &self.world);
        let pricer = Pricer { terrain: world.mirror.terrain(), profile: world.adult };
        let hindrance = |next: Cell| match (world.crowd.at(node).present, world.crowd.at(next).present) {
            (..=1, 0) => Hindrance::Terrain,
            (_, 0) if next.y != node.y || !pricer.is_plain(next) => Hindrance::Either,
            _ => Hindrance::Bodies,
        };
        // Bodies that block each other stand back, each for a different time.
        let mut a_while = || world.now + self.rng.u64(1..=MAKE_ROOM_TICKS / 2);
        match progress.update(
            body,
            &command,
            *lived,
            role.abilities.steering(world.options.nav_speed),
            hindrance,
        ) {
            Some(Remedy::Jump) => {
                let reason = Reason { jumps_because_stuck: true, ..command.reason };
                return Command { jump_below: Some(body.at.y + 0.1), reason, ..command };
            }
            Some(Remedy::StandBack) => nav.queue_state.yield_to = Some((node, a_while())),
            Some(Remedy::GiveUp(next)) => self.shared.effects.push(Effect::Shun(next)),
            None => return command,
        }
        *must_decide = true;
        command
    }
}

/// What its body is, and may do.
fn profile(body: &Body, edits: AllowedEdits, field: Option<FieldId>, world: &WorldView<'_>) -> Profile {
    let field = field.and_then(|id| world.fields.get(id));
    let profile = on_field(world.adult, body, field).shared_by(field.map_or(1, |field| field.hunter_count()));
    profile.limited_to(edits).limited_to(field.map_or(AllowedEdits::ALL, |field| field.key.edits))
}
