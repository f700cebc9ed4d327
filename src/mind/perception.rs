//! The first half of an activation: the senses and the group give a zombie its target and its lead.

use super::ambush::Stalked;
use super::blackboard::Blackboard;
use super::distraction::Distraction;
use super::group::{Group, GroupId};
use super::lead::Investigation;
use super::senses::{Awareness, NavStatus, Scan, Senses};
use super::target::{Target, threat_at};
use super::weather::carry;
use crate::contract::{Body, Noise, NoiseKind, Prey, PreyId, Tick, Ticks};
use crate::space::Vec3;

/// A sighting this fresh needs no second pair of eyes, and one this old still sends a member after the prey.
const FRESH: Ticks = 10;
const CURRENT: Ticks = 50;
/// Other prey must be this many times as inviting to draw a zombie off its own.
const LOYALTY: f64 = 1.25;
/// How inviting a villager or a golem is beside a player.
const CREATURE: f64 = 0.7;
/// Ticks for which prey that was given up is ignored.
const IGNORE_TICKS: Ticks = 1200;
/// Within this distance of where its prey was, a zombie finds that it has gone.
const COLD_TRAIL: f64 = 2.0;
/// A noise gives a player away while he is within this many blocks of it, as of a block that he has mined.
const BESIDE_NOISE: f64 = 6.0;
/// Ticks from one groan of a group to the next.
const GROAN_PERIOD: Ticks = 60;

/// What one zombie knows of its prey, its lead and its group.
#[derive(Clone, Copy, Debug, Default)]
pub struct Perception {
    pub provoked_by: Option<PreyId>,
    pub target: Option<Target>,
    /// Prey that it has given up on, and until when.
    ignored: Option<(PreyId, Tick)>,
    /// Sightings before this tick are no news: it has followed one up and lost the prey.
    followed_up: Tick,
    pub distraction: Distraction,
    pub investigation: Investigation,
    scan: Scan,
    pub group: Option<GroupId>,
    /// The tick from which it looks for a group again, if it is alone in its own.
    regroup_due: Tick,
}

impl Perception {
    /// `since` is the tick of the activation before. One that is `committed` keeps the prey that it has.
    pub fn update(
        &mut self,
        body: &Body,
        status: &NavStatus,
        senses: &mut Senses<'_>,
        since: Tick,
        committed: bool,
    ) {
        let now = senses.now;
        let provoker = self.provoked_by.take().and_then(|id| senses.find_for(body, id));
        let assigned = body.hunting.and_then(|id| senses.find_for(body, id));
        if let Some(prey) = assigned {
            if self.prey().is_some_and(|own| own != prey.id) {
                if !self.distraction.lasts(now) && !status.working && !body.perched {
                    return self.keep_to(prey, senses);
                }
            } else if self.distraction.begins(status, provoker.is_some(), since, senses) {
                self.retarget(None, senses.blackboard);
            } else {
                return self.keep_to(prey, senses);
            }
        }
        self.regroup(body, senses);
        if let Some(prey) = provoker {
            self.with_group(senses.blackboard, |group| group.report(prey, now));
            self.ignored = None;
            self.retarget(Some(Target::provoker(prey, now)), senses.blackboard);
        }
        self.ignored.take_if(|&mut (_, until)| now >= until);
        self.look_around(body, status, senses);
        self.grow_suspicious(body, senses, since);
        if !self.target.is_some_and(|own| committed || now < own.grudge) {
            self.choose(body, senses);
        }
        self.keep_track(body, status, senses, since);

        if let Some(prey) = assigned.filter(|prey| self.prey().is_none_or(|own| own == prey.id)) {
            self.keep_to(prey, senses);
        } else if self.target.is_some_and(|target| target.sensed) {
            self.investigation.lead = None;
            self.groan(body, senses);
        } else {
            let told = self.with_group(senses.blackboard, |group| group.noise).flatten();
            let told = told.filter(|&(_, when)| when >= since).map(|(at, _)| at);
            if let Some(at) = self.investigation.listen(body.at, since, told, senses) {
                self.with_group(senses.blackboard, |group| group.noise = Some((at, now)));
            }
            self.investigation.follow_up(body, status, since, senses);
        }
    }

    /// Hunts the prey whose place it always knows.
    fn keep_to(&mut self, prey: &Prey, senses: &mut Senses<'_>) {
        // It was told, and has sensed nothing that it could share. One that is shut out looks about with the rest.
        if !self.distraction.is_blocked() {
            self.leave_group(senses.blackboard);
        }
        self.retarget(Some(Target::known(prey, senses.now)), senses.blackboard);
        self.investigation.lead = None;
    }

    pub fn sleep(&mut self, blackboard: &mut Blackboard) {
        self.leave_group(blackboard);
        (self.provoked_by, self.target, self.investigation.lead) = (None, None, None);
    }

    fn with_group<T>(&self, blackboard: &mut Blackboard, work: impl FnOnce(&mut Group) -> T) -> Option<T> {
        blackboard.groups.get_mut(self.group?).map(work)
    }

    pub fn prey(&self) -> Option<PreyId> {
        self.target.as_ref().map(|target| target.prey)
    }

    fn leave_group(&mut self, blackboard: &mut Blackboard) {
        self.with_group(blackboard, |group| {
            group.size = group.size.saturating_sub(1);
            group.reassign(self.prey(), None);
        });
        self.group = None;
    }

    fn join(&mut self, id: GroupId, blackboard: &mut Blackboard) {
        self.leave_group(blackboard);
        self.group = Some(id);
        self.with_group(blackboard, |group| {
            group.size += 1;
            group.reassign(None, self.prey());
        });
    }

    /// Leaves it in a group, if only one of its own.
    fn regroup(&mut self, body: &Body, senses: &mut Senses<'_>) {
        let (options, blackboard) = (senses.options, &mut *senses.blackboard);
        let behaviour = &*options.behaviour;
        match self.group.and_then(|id| blackboard.groups.get(id)) {
            Some(group) if group.size <= 1 && senses.now < self.regroup_due => return,
            Some(group) if group.size <= 1 => {}
            Some(group) if options.groups_enabled && group.spans(body.at, 2.0, behaviour) => return,
            _ => self.leave_group(blackboard),
        }
        self.regroup_due = senses.now + blackboard.rng.u64(40..=80);
        match blackboard.groups.find(body.at, self.group, behaviour).filter(|_| options.groups_enabled) {
            Some(other) => self.join(other, blackboard),
            None if self.group.is_some() => {}
            None => self.join(blackboard.groups.found(body.at, behaviour, &mut blackboard.rng), blackboard),
        }
    }

    fn retarget(&mut self, target: Option<Target>, blackboard: &mut Blackboard) {
        self.with_group(blackboard, |group| group.reassign(self.prey(), target.map(|target| target.prey)));
        self.target = target;
    }

    fn look_around(&mut self, body: &Body, status: &NavStatus, senses: &mut Senses<'_>) {
        let (now, group, own) = (senses.now, self.group, self.prey());
        let ignored = self.ignored.map(|(prey, _)| prey);
        let awareness = |blackboard: &Blackboard, prey| {
            let shared = group.and_then(|id| blackboard.groups.get(id)?.sighting(prey));
            match Some(prey) {
                prey if prey == body.hunting => Awareness::Known,
                prey if prey == ignored && own.is_none() => Awareness::Ignored,
                prey if prey == ignored || prey == own => Awareness::Known,
                _ if shared.is_some_and(|sighting| now < sighting.when + FRESH) => Awareness::Known,
                _ => Awareness::Unknown,
            }
        };
        for prey in senses.scan(body, status, &mut self.scan, own.is_some(), awareness).into_iter().flatten()
        {
            self.ignored.take_if(|&mut (ignored, _)| ignored == prey.id);
            self.with_group(senses.blackboard, |group| group.report(prey, now));
        }
    }

    /// Once its group has heard enough of a player, each further noise of his is as good as a sighting.
    fn grow_suspicious(&self, body: &Body, senses: &mut Senses<'_>, since: Tick) {
        let (options, Blackboard { noises, groups, .. }) = (senses.options, &mut *senses.blackboard);
        let enough = options.sound_suspicion_ticks as Ticks;
        let group = self.group.filter(|_| options.sound_enabled && enough > 0);
        let Some(group) = group.and_then(|id| groups.get_mut(id)) else { return };
        for (player, at, until) in noises.telltales(body.at, since, carry(senses.weather, options)) {
            if group.suspicion.count(player, until, enough)
                && let Some(prey) = senses.prey.iter().find(|prey| prey.id == player)
                && (prey.at - at).length() <= BESIDE_NOISE
            {
                group.report(prey, senses.now);
            }
        }
    }

    /// Only those that sense prey groan, so the ones that come to look draw no more.
    fn groan(&self, body: &Body, senses: &mut Senses<'_>) {
        let (now, radius) = (senses.now, senses.options.sound_groan_radius);
        let group = self.group.and_then(|id| senses.blackboard.groups.get_mut(id));
        if let Some(group) = group.filter(|group| radius > 0.0 && now >= group.groan_due) {
            group.groan_due = now + GROAN_PERIOD;
            senses.blackboard.hear(
                &Noise { at: body.at, radius, ticks: 1, kind: NoiseKind::Groan },
                None,
                now,
            );
        }
    }

    /// Takes the prey that is most inviting: near, and with few of its group after it.
    fn choose(&mut self, body: &Body, senses: &mut Senses<'_>) {
        let (now, own) = (senses.now, self.target.as_ref());
        let Some(group) = self.group.and_then(|id| senses.blackboard.groups.get(id)) else { return };
        let appeal = |id: PreyId, at: Vec3, hunters: u32| {
            let kind = if senses.find_for(body, id)?.is_player() { 1.0 } else { CREATURE };
            let nearness = threat_at((at - body.at).length(), senses.options.target_detect_radius);
            Some(kind * nearness / f64::from(hunters.max(1)))
        };
        let others = group.sightings.iter().filter(|sighting| {
            now <= sighting.when + CURRENT
                && sighting.when >= self.followed_up
                && ![self.prey(), body.hunting].contains(&Some(sighting.prey))
                && self.ignored.is_none_or(|(prey, _)| prey != sighting.prey)
        });
        let rated =
            others.filter_map(|other| Some((other, appeal(other.prey, other.at, other.hunters + 1)?)));
        let Some((&best, offer)) = rated.max_by(|a, b| a.1.total_cmp(&b.1)) else { return };
        let kept = own.and_then(|own| {
            let hunters = group.sighting(own.prey).map_or(1, |sighting| sighting.hunters);
            // Prey that is only remembered counts for half.
            Some(appeal(own.prey, own.seen_at, hunters)? * if own.sensed { 1.0 } else { 0.5 })
        });
        if kept.is_none_or(|kept| offer > kept * LOYALTY) {
            self.retarget(Some(Target::new(best.prey, best.at, best.when)), senses.blackboard);
        }
    }

    /// Follows its target, and drops one that is gone, forgotten or not to be reached.
    fn keep_track(&mut self, body: &Body, status: &NavStatus, senses: &mut Senses<'_>, since: Tick) {
        let (Some(mut target), now, options) = (self.target, senses.now, senses.options) else { return };
        let Some(prey) = senses.find_for(body, target.prey) else {
            return self.retarget(None, senses.blackboard);
        };
        let shared = self.with_group(senses.blackboard, |group| group.sighting(prey.id)).flatten();
        if target.watch((body, status), prey, shared, senses) {
            self.with_group(senses.blackboard, |group| group.report(prey, now));
        }
        target.blocked_ticks = if status.no_way { target.blocked_ticks + now.since(since) } else { 0 };
        self.target = Some(target);

        let trail_ends = |at: Vec3| (at - body.at).length() <= COLD_TRAIL;
        let gone = !target.is_in_place(prey, now) && trail_ends(target.spot.unwrap_or(target.seen_at));
        if !target.sensed && (gone || target.memory_left(senses) == 0.0) {
            self.followed_up = target.seen + 1;
            self.retarget(None, senses.blackboard);
            self.investigation.take(target.seen_at, senses);
        } else if target.blocked_ticks >= options.target_give_up_ticks as Ticks {
            let choice = |group: &mut Group| {
                group.sightings.iter().any(|other| other.prey != prey.id && now <= other.when + CURRENT)
            };
            // Prey in plain sight is waited for, unless there is other prey to go after.
            if self.with_group(senses.blackboard, choice) == Some(true) || !senses.has_clear_line(body, prey)
            {
                self.ignored = Some((prey.id, now + IGNORE_TICKS));
                self.retarget(None, senses.blackboard);
                self.investigation.take(target.seen_at, senses);
            } else {
                self.target = Some(Target::new(prey.id, prey.at, now));
            }
        } else if let Some(group) = self.group.and_then(|id| senses.blackboard.groups.get_mut(id))
            && let Some(plan) = group.template(&options.behaviour).and_then(|kind| kind.surround.as_ref())
        {
            let hunters = group.sighting(target.prey).map_or(0, |sighting| sighting.hunters);
            let prey = Stalked {
                id: prey.id,
                at: target.seen_at,
                sensed: target.sensed,
                provoked: now < target.grudge,
                hunters,
            };
            prey.stalk(&mut group.ambush, plan, body.at, now, &mut senses.blackboard.rng);
        }
    }
}
