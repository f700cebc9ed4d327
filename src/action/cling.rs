//! The cling: a zombie whose leap comes down on its prey holds on and gnaws.

use fastrand::Rng;

use super::stand;
use crate::body::command::Command;
use crate::body::reason::Rule;
use crate::config::Options;
use crate::contract::{Act, Body, Orders, Perch, Prey, PreyId, Tick, Ticks};
use crate::space::Aabb;
use crate::terrain::Terrain;

#[derive(Clone, Copy, Debug)]
pub struct Cling {
    pub prey: PreyId,
    pub until: Tick,
    since: Tick,
    /// The host has been seen to hold the body.
    held: bool,
    /// Damage that is banked until the prey can take it.
    owed: f32,
    /// The damage that has been ordered and not yet reported, with the tick of the order.
    paying: Option<(f32, Tick)>,
}

/// Returns where a clinger fits: where a passenger would sit, or else in the prey's own footprint.
pub fn perch(terrain: &Terrain, body: &Body, prey: &Prey) -> Option<Perch> {
    // A zombie rides 0.7 of its 1.95 below its seat, and a baby 0.1875.
    let seat = prey.height - if body.is_baby() { 0.1875 } else { body.height * 0.7 / 1.95 };
    let fits = |&lift: &f64| terrain.fits(Aabb::of_body(prey.at.raised(lift), body.width, body.height));
    [seat, 0.0].into_iter().find(fits).map(|lift| Perch { lift })
}

/// Returns the command that holds a clinger on its prey.
pub fn command(perch: Perch) -> Command {
    Command { perch: Some(perch), reason: Rule::Cling.into(), ..stand::unsteered() }
}

impl Cling {
    /// Begins a cling if the falling body is coming down on the prey.
    pub fn latch(
        terrain: &Terrain,
        body: &Body,
        prey: &Prey,
        options: &Options,
        rng: &mut Rng,
        now: Tick,
    ) -> Option<Self> {
        if !options.leap_cling_enabled || prey.mounted {
            return None;
        }
        let apart = (body.at - prey.at).flat();
        let heights = -options.leap_cling_max_drop_below..=prey.height + 0.5;
        let is_on_prey =
            apart.dot(apart) < options.leap_cling_reach_sq && heights.contains(&(body.at.y - prey.at.y));
        if !is_on_prey || perch(terrain, body, prey).is_none() {
            return None;
        }
        let spread = (options.leap_cling_max_seconds - options.leap_cling_min_seconds).max(0.0);
        let seconds = options.leap_cling_min_seconds + rng.f64() * spread;
        let ticks = (20.0 * seconds).round() as Ticks;
        Some(Self { prey: prey.id, until: now + ticks, since: now, held: false, owed: 0.0, paying: None })
    }

    /// Returns the perch for this tick, or `None` to let go. Banks the damage of the last `ticks`.
    pub fn hold(
        &mut self,
        terrain: &Terrain,
        body: &Body,
        prey: &Prey,
        options: &Options,
        (now, ticks): (Tick, u32),
    ) -> Option<Perch> {
        self.held |= body.perched;
        let host_let_go = !body.perched && (self.held || now >= self.since + Orders::LATENCY);
        if now >= self.until || host_let_go {
            return None;
        }
        self.owed += (options.leap_cling_damage * f64::from(ticks) / 20.0) as f32;
        perch(terrain, body, prey)
    }

    /// Deals all the banked damage, once the prey can be hurt again.
    pub fn pay(&mut self, prey: &Prey, now: Tick) -> Option<Act> {
        let is_report_overdue = self.paying.is_some_and(|(_, since)| now >= since + Orders::LATENCY);
        if is_report_overdue {
            self.paying = None;
        }
        let can_pay = self.held && self.paying.is_none() && self.owed > 0.0 && !prey.recently_hurt;
        if !can_pay {
            return None;
        }
        self.paying = Some((self.owed, now));
        Some(Act::Gnaw { prey: prey.id, damage: self.owed })
    }

    /// Notes that the host has dealt the damage. The part that armour absorbed is not owed again.
    pub fn paid(&mut self) {
        if let Some((damage, _)) = self.paying.take() {
            self.owed -= damage;
        }
    }

    /// Returns whether a cling that was over at `ended` still has damage that is worth waiting to deal.
    pub fn is_owed(&self, ended: Tick, now: Tick) -> bool {
        self.owed > 0.0 && now < ended + Orders::LATENCY
    }
}

/// The prey that cannot be clung to, each with the last tick on which it was held. Prey is immune while it has a
/// clinger, and for a while afterwards.
#[derive(Debug, Default)]
pub struct Immunity(Vec<(PreyId, Tick)>);

impl Immunity {
    /// Notes the prey that is held now, and forgets prey whose immunity is over.
    pub fn renew(&mut self, held: impl Iterator<Item = PreyId>, options: &Options, now: Tick) {
        self.0.retain(|&(_, last)| now.abs_diff(last) <= options.cling_immunity_ticks as Ticks);
        for prey in held {
            self.hold(prey, now);
        }
    }

    pub fn hold(&mut self, prey: PreyId, now: Tick) {
        self.0.retain(|&(other, _)| other != prey);
        self.0.push((prey, now));
    }

    pub fn protects(&self, prey: PreyId) -> bool {
        self.0.iter().any(|&(other, _)| other == prey)
    }
}
