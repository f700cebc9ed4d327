//! The first half of an activation: the senses and the group give a zombie its target and its clue.

use std::ops::RangeInclusive;

use super::ambush::StalkedPrey;
use super::blackboard::Blackboard;
use super::distraction::Distraction;
use super::group::{Group, GroupId};
use super::investigation::Investigation;
use super::senses::{Awareness, NavStatus, Scan, Senses};
use super::target::{Target, threat_at};
use super::weather::open_sky_factor;
use crate::contract::{Body, Noise, NoiseKind, Prey, PreyId, Tick, Ticks};
use crate::space::Vec3;

/// A zombie does not scan for prey that its group has sighted this recently.
const FRESH_SIGHTING_TICKS: Ticks = 10;
/// A sighting up to this old can still send a member after the prey.
const USABLE_SIGHTING_TICKS: Ticks = 50;
/// Other prey must have this many times the appeal of a zombie's current prey to draw the zombie away.
const SWITCH_APPEAL_FACTOR: f64 = 1.25;
/// A villager or a golem has this share of a player's appeal.
const CREATURE_APPEAL_FACTOR: f64 = 0.7;
/// Prey that is only remembered has this share of the appeal of prey that is sensed.
const REMEMBERED_APPEAL_FACTOR: f64 = 0.5;
/// A zombie ignores prey that it has given up on for this long.
const IGNORE_PREY_TICKS: Ticks = 1200;
/// A zombie finds out that its prey has gone when it comes this near to where they were.
const COLD_TRAIL_BLOCKS: f64 = 2.0;
/// A noise gives a player away while they are this near to it, as they are to a block that they have mined.
const MAX_DISTANCE_FROM_NOISE_BLOCKS: f64 = 6.0;
/// A group groans at most this often.
const GROAN_PERIOD_TICKS: Ticks = 60;
/// A zombie that is alone looks for a group this often.
const REGROUP_PERIOD_TICKS: RangeInclusive<Ticks> = 40..=80;
/// A member leaves its group at this many times the distance from which it would join.
const LEAVE_RANGE_FACTOR: f64 = 2.0;

/// This is what one zombie knows of its prey, its clue and its group.
#[derive(Clone, Copy, Debug, Default)]
pub struct Perception {
    pub provoked_by: Option<PreyId>,
    pub target: Option<Target>,
    /// The prey that the zombie has given up on, and the tick until which it ignores them.
    ignored: Option<(PreyId, Tick)>,
    /// The zombie ignores sightings from before this tick, because it has followed one of them and lost the prey.
    oldest_useful_sighting: Tick,
    pub distraction: Distraction,
    pub investigation: Investigation,
    scan: Scan,
    pub group: Option<GroupId>,
    /// From this tick on, a zombie that is alone in its group looks for another.
    regroup_due: Tick,
}

impl Perception {
    /// Runs the senses. `since` is the tick of the previous activation. A committed zombie does not choose other prey.
    pub fn update(
        &mut self,
        body: &Body,
        status: &NavStatus,
        senses: &mut Senses<'_>,
        since: Tick,
        is_committed: bool,
    ) {
        let now = senses.now;
        let provoker = self.provoked_by.take().and_then(|id| senses.find_for(body, id));
        let assigned = body.hunting.and_then(|id| senses.find_for(body, id));
        if let Some(prey) = assigned {
            let is_distracted = if self.hunts_other_than(prey) {
                self.distraction.lasts(now) || status.working || body.perched
            } else {
                self.distraction.note_hunt(status, since, senses);
                self.distraction.may_begin(status, provoker.is_some(), senses.options)
            };
            if !is_distracted {
                self.hunt_assigned(prey, senses);
                return;
            }
            if !self.hunts_other_than(prey) {
                self.set_target(None, senses.blackboard);
            }
        }

        self.regroup(body, senses);
        if let Some(prey) = provoker {
            self.report_to_group(prey, senses);
            self.ignored = None;
            self.set_target(Some(Target::provoker(prey, now)), senses.blackboard);
        }
        if self.ignored.is_some_and(|(_, until)| now >= until) {
            self.ignored = None;
        }
        self.look_around(body, status, senses);
        self.grow_suspicious(body, senses, since);
        let keeps_target = self.target.is_some_and(|target| is_committed || target.has_grudge(now));
        if !keeps_target {
            self.choose_prey(body, senses);
        }
        self.track_target(body, status, senses, since);

        if let Some(prey) = assigned
            && !self.hunts_other_than(prey)
        {
            self.hunt_assigned(prey, senses);
        } else if self.target.is_some_and(|target| target.sensed) {
            self.investigation.clue = None;
            self.groan(body, senses);
        } else {
            self.investigate(body, status, senses, since);
        }
    }

    pub fn sleep(&mut self, blackboard: &mut Blackboard) {
        self.leave_group(blackboard);
        self.provoked_by = None;
        self.target = None;
        self.investigation.clue = None;
    }

    pub fn prey(&self) -> Option<PreyId> {
        self.target.as_ref().map(|target| target.prey)
    }

    fn hunts_other_than(&self, prey: &Prey) -> bool {
        self.prey().is_some_and(|own| own != prey.id)
    }

    fn set_target(&mut self, target: Option<Target>, blackboard: &mut Blackboard) {
        if let Some(group) = self.group_mut(blackboard) {
            group.reassign(self.prey(), target.map(|target| target.prey));
        }
        self.target = target;
    }

    /// Hunts the assigned prey, whose position the zombie always knows.
    fn hunt_assigned(&mut self, prey: &Prey, senses: &mut Senses<'_>) {
        // The zombie was told where its prey is, so it has sensed nothing that it could share. If it is shut out, it
        // stays in its group to look around with the others.
        if !self.distraction.is_blocked() {
            self.leave_group(senses.blackboard);
        }
        self.set_target(Some(Target::known(prey, senses.now)), senses.blackboard);
        self.investigation.clue = None;
    }

    /// Listens for noises, shares with the group what the zombie hears, and follows up its clue.
    fn investigate(&mut self, body: &Body, status: &NavStatus, senses: &mut Senses<'_>, since: Tick) {
        let group_noise = match self.group(senses.blackboard).and_then(|group| group.noise) {
            Some((at, when)) if when >= since => Some(at),
            _ => None,
        };
        let heard = self.investigation.listen(body.at, since, group_noise, senses);
        if let Some(at) = heard
            && let Some(group) = self.group_mut(senses.blackboard)
        {
            group.noise = Some((at, senses.now));
        }
        self.investigation.follow_up(body, status, since, senses);
    }

    fn group<'a>(&self, blackboard: &'a Blackboard) -> Option<&'a Group> {
        blackboard.groups.get(self.group?)
    }

    fn group_mut<'a>(&self, blackboard: &'a mut Blackboard) -> Option<&'a mut Group> {
        blackboard.groups.get_mut(self.group?)
    }

    fn report_to_group(&self, prey: &Prey, senses: &mut Senses<'_>) {
        if let Some(group) = self.group_mut(senses.blackboard) {
            group.report(prey, senses.now);
        }
    }

    fn leave_group(&mut self, blackboard: &mut Blackboard) {
        if let Some(group) = self.group_mut(blackboard) {
            group.size = group.size.saturating_sub(1);
            group.reassign(self.prey(), None);
        }
        self.group = None;
    }

    fn join_group(&mut self, id: GroupId, blackboard: &mut Blackboard) {
        self.leave_group(blackboard);
        self.group = Some(id);
        if let Some(group) = self.group_mut(blackboard) {
            group.size += 1;
            group.reassign(None, self.prey());
        }
    }

    /// Makes sure that the zombie is in a group, even if it is the only member.
    fn regroup(&mut self, body: &Body, senses: &mut Senses<'_>) {
        let options = senses.options;
        let behaviour = &*options.behaviour;
        let blackboard = &mut *senses.blackboard;
        match self.group(blackboard) {
            Some(group) if group.size <= 1 => {
                if senses.now < self.regroup_due {
                    return;
                }
            }
            Some(group)
                if options.groups_enabled && group.is_in_range(body.at, LEAVE_RANGE_FACTOR, behaviour) =>
            {
                return;
            }
            _ => self.leave_group(blackboard),
        }

        self.regroup_due = senses.now + blackboard.rng.u64(REGROUP_PERIOD_TICKS);
        if options.groups_enabled
            && let Some(other) = blackboard.groups.nearest_open(body.at, self.group, behaviour)
        {
            self.join_group(other, blackboard);
        } else if self.group.is_none() {
            let own = blackboard.groups.create(body.at, behaviour, &mut blackboard.rng);
            self.join_group(own, blackboard);
        }
    }

    /// Scans for prey, and reports to the group whom the zombie notices.
    fn look_around(&mut self, body: &Body, status: &NavStatus, senses: &mut Senses<'_>) {
        let now = senses.now;
        let group = self.group;
        let own_prey = self.prey();
        let ignored_prey = self.ignored.map(|(prey, _)| prey);
        let awareness_of = |blackboard: &Blackboard, prey: PreyId| {
            if Some(prey) == body.hunting || Some(prey) == own_prey {
                return Awareness::Known;
            }
            if Some(prey) == ignored_prey {
                // Prey that was given up gets another look only from a zombie with nobody else to hunt.
                return if own_prey.is_none() { Awareness::Ignored } else { Awareness::Known };
            }
            let sighting = group.and_then(|id| blackboard.groups.get(id)?.sighting(prey));
            let is_fresh = sighting.is_some_and(|sighting| now < sighting.when + FRESH_SIGHTING_TICKS);
            if is_fresh { Awareness::Known } else { Awareness::Unknown }
        };
        let noticed = senses.scan(body, status, &mut self.scan, own_prey.is_some(), awareness_of);
        for prey in noticed.into_iter().flatten() {
            if ignored_prey == Some(prey.id) {
                self.ignored = None;
            }
            self.report_to_group(prey, senses);
        }
    }

    /// Counts the noises of players. Once the group has heard enough of a player, each further noise is a sighting.
    fn grow_suspicious(&self, body: &Body, senses: &mut Senses<'_>, since: Tick) {
        let options = senses.options;
        let threshold_ticks = options.sound_suspicion_ticks as Ticks;
        if !options.sound_enabled || threshold_ticks == 0 {
            return;
        }
        let Blackboard { noises, groups, .. } = &mut *senses.blackboard;
        let Some(group) = self.group.and_then(|id| groups.get_mut(id)) else { return };
        let weather_factor = open_sky_factor(senses.weather, options);
        for (player, noise_at, until) in noises.heard_players(body.at, since, weather_factor) {
            let is_sure = group.suspicion.count_noise(player, until, threshold_ticks);
            if is_sure
                && let Some(prey) = senses.prey.iter().find(|prey| prey.id == player)
                && (prey.at - noise_at).length() <= MAX_DISTANCE_FROM_NOISE_BLOCKS
            {
                group.report(prey, senses.now);
            }
        }
    }

    /// Makes a noise that draws other zombies. Only zombies that sense prey groan, so those that come draw no more.
    fn groan(&self, body: &Body, senses: &mut Senses<'_>) {
        let now = senses.now;
        let radius = senses.options.sound_groan_radius;
        let Some(group) = self.group_mut(senses.blackboard) else { return };
        if radius > 0.0 && now >= group.groan_due {
            group.groan_due = now + GROAN_PERIOD_TICKS;
            let groan = Noise { at: body.at, radius, ticks: 1, kind: NoiseKind::Groan };
            senses.blackboard.hear(&groan, None, now);
        }
    }

    /// Turns to the prey with the most appeal. Prey has more appeal the nearer it is and the fewer members hunt it.
    fn choose_prey(&mut self, body: &Body, senses: &mut Senses<'_>) {
        let Some(group) = self.group(senses.blackboard) else { return };
        let appeal = |id: PreyId, at: Vec3, hunters: u32| {
            let kind_factor =
                if senses.find_for(body, id)?.is_player() { 1.0 } else { CREATURE_APPEAL_FACTOR };
            let nearness = threat_at((at - body.at).length(), senses.options.target_detect_radius);
            Some(kind_factor * nearness / f64::from(hunters.max(1)))
        };
        let candidates = group.sightings.iter().filter(|sighting| {
            let is_recent = senses.now <= sighting.when + USABLE_SIGHTING_TICKS
                && sighting.when >= self.oldest_useful_sighting;
            let is_own = self.prey() == Some(sighting.prey) || body.hunting == Some(sighting.prey);
            let is_ignored = self.ignored.is_some_and(|(prey, _)| prey == sighting.prey);
            is_recent && !is_own && !is_ignored
        });
        let rated =
            candidates.filter_map(|other| Some((other, appeal(other.prey, other.at, other.hunters + 1)?)));
        let Some((&best, best_appeal)) = rated.max_by(|(_, a), (_, b)| a.total_cmp(b)) else { return };

        let current_appeal = self.target.as_ref().and_then(|target| {
            let hunters = group.sighting(target.prey).map_or(1, |sighting| sighting.hunters);
            let factor = if target.sensed { 1.0 } else { REMEMBERED_APPEAL_FACTOR };
            Some(appeal(target.prey, target.seen_at, hunters)? * factor)
        });
        if current_appeal.is_none_or(|current| best_appeal > current * SWITCH_APPEAL_FACTOR) {
            self.set_target(Some(Target::new(best.prey, best.at, best.when)), senses.blackboard);
        }
    }

    /// Keeps the target up to date, and drops it if the prey is gone, forgotten or unreachable.
    fn track_target(&mut self, body: &Body, status: &NavStatus, senses: &mut Senses<'_>, since: Tick) {
        let Some(mut target) = self.target else { return };
        let Some(prey) = senses.find_for(body, target.prey) else {
            self.set_target(None, senses.blackboard);
            return;
        };
        let now = senses.now;
        let group_sighting = self.group(senses.blackboard).and_then(|group| group.sighting(prey.id));
        let saw_prey = target.update(body, status, prey, group_sighting, senses);
        if saw_prey {
            self.report_to_group(prey, senses);
        }
        target.blocked_ticks = if status.no_way { target.blocked_ticks + now.since(since) } else { 0 };
        self.target = Some(target);

        let trail_end = target.spot.unwrap_or(target.seen_at);
        let is_trail_cold =
            !target.is_where_expected(prey, now) && (trail_end - body.at).length() <= COLD_TRAIL_BLOCKS;
        let is_lost = !target.sensed && (is_trail_cold || target.is_forgotten(senses));
        if is_lost {
            self.oldest_useful_sighting = target.last_seen + 1;
            self.set_target(None, senses.blackboard);
            self.investigation.take_last_sighting(target.seen_at, senses);
        } else if target.blocked_ticks >= senses.options.target_give_up_ticks as Ticks {
            self.give_up_or_wait(body, prey, target.seen_at, senses);
        } else {
            self.stalk(body, &target, senses);
        }
    }

    /// Gives up on unreachable prey. The zombie keeps waiting if the prey is in plain sight and nobody else can be
    /// hunted.
    fn give_up_or_wait(&mut self, body: &Body, prey: &Prey, seen_at: Vec3, senses: &mut Senses<'_>) {
        let now = senses.now;
        let knows_other_prey = self.group(senses.blackboard).is_some_and(|group| {
            group
                .sightings
                .iter()
                .any(|other| other.prey != prey.id && now <= other.when + USABLE_SIGHTING_TICKS)
        });
        if knows_other_prey || !senses.has_clear_line(body, prey) {
            self.ignored = Some((prey.id, now + IGNORE_PREY_TICKS));
            self.set_target(None, senses.blackboard);
            self.investigation.take_clue(seen_at, senses);
        } else {
            self.target = Some(Target::new(prey.id, prey.at, now));
        }
    }

    /// Begins or triggers an ambush, if the zombie's group is of a kind that surrounds its prey.
    fn stalk(&self, body: &Body, target: &Target, senses: &mut Senses<'_>) {
        let Blackboard { groups, rng, .. } = &mut *senses.blackboard;
        let Some(group) = self.group.and_then(|id| groups.get_mut(id)) else { return };
        let Some(template) = group.template(&senses.options.behaviour) else { return };
        let Some(plan) = &template.surround else { return };
        let prey = StalkedPrey {
            id: target.prey,
            at: target.seen_at,
            sensed: target.sensed,
            provoked: target.has_grudge(senses.now),
            hunters: group.sighting(target.prey).map_or(0, |sighting| sighting.hunters),
        };
        prey.stalk(&mut group.ambush, plan, body.at, senses.now, rng);
    }
}
