//! Sight and smell. The cheap tests come first: range, then the field of view, and only then a ray.

use super::blackboard::Blackboard;
use crate::config::Options;
use crate::contract::{Body, Prey, PreyId, Tick, Ticks, Weather};
use crate::space::{CellBox, Vec3};
use crate::terrain::Mirror;

/// Prey of one list that a scan looks at in one activation. It casts one ray at most.
const MOST_SCANNED: usize = 32;
/// Prey that does not sneak is noticed this near, whichever way the zombie faces.
const AT_ITS_BACK: f64 = 3.0;
/// A player with at most this share of his health can be smelt.
const BLEEDING: f32 = 0.3;
/// The factor on the range of sight for prey that wears a zombie head, as in the game.
const ZOMBIE_HEAD_FACTOR: f64 = 0.5;
/// A roof counts up to this many blocks above the feet.
const SKY: i32 = 16;

pub struct Senses<'a> {
    pub options: &'a Options,
    pub now: Tick,
    pub day: u32,
    pub night: bool,
    pub weather: Weather,
    /// Everyone who may be hunted, in the order of their ids.
    pub prey: &'a [Prey],
    pub blackboard: &'a mut Blackboard,
    pub mirror: &'a mut Mirror,
}

/// How a zombie is getting on, as the rest of the engine knows it.
#[derive(Clone, Copy, Debug)]
pub struct NavStatus {
    /// It is past the last level of detail.
    pub far: bool,
    pub player_distance: f64,
    /// Ticks between its activations.
    pub interval: Ticks,
    /// Its field has a way for it, or has proved that there is none.
    pub routed: bool,
    pub no_way: bool,
    /// It is digging or building.
    pub working: bool,
    /// Its place among the roles.
    pub role: Option<u8>,
}

/// How far a zombie has got in its pass over each list of prey, and the tick from which it goes on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scan([(u32, Tick); 2]);

/// What a scan should make of one prey.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Awareness {
    Known,
    Unknown,
    /// Only a clear line makes it worth another try.
    Ignored,
}

impl<'a> Senses<'a> {
    pub fn find(&self, id: PreyId) -> Option<&'a Prey> {
        self.prey.binary_search_by_key(&id, |prey| prey.id).ok().map(|index| &self.prey[index])
    }

    /// Finds prey that this zombie may hunt, which leaves out its team-mates.
    pub(super) fn find_for(&self, body: &Body, id: PreyId) -> Option<&'a Prey> {
        self.find(id).filter(|prey| !body.is_team_mate(prey))
    }

    /// The distance at which this prey is noticed.
    pub(super) fn range(&self, prey: &Prey) -> f64 {
        self.sight_range(prey).max(self.smell_range(prey))
    }

    fn smell_range(&self, prey: &Prey) -> f64 {
        let bleeds = prey.is_player() && prey.health > 0.0 && prey.health <= BLEEDING * prey.max_health;
        if bleeds { self.options.target_smell_radius.min(self.options.target_detect_radius) } else { 0.0 }
    }

    fn sight_range(&self, prey: &Prey) -> f64 {
        let factor = |applies, factor| if applies { factor } else { 1.0 };
        self.options.target_detect_radius
            * factor(prey.sneaking, self.options.target_sneak_factor)
            * factor(prey.invisible, self.options.target_invisible_factor)
            * factor(prey.wears_zombie_head, ZOMBIE_HEAD_FACTOR)
    }

    pub(super) fn has_clear_line(&mut self, body: &Body, prey: &Prey) -> bool {
        self.blackboard.counts.rays += 1;
        let terrain = self.mirror.terrain();
        let clear =
            terrain.sees_past(body.eyes(), prey.eyes(), |cell| terrain.block(cell).traits.see_through);
        if !clear {
            // What hides it may only be terrain that has not been asked for.
            self.mirror.need(CellBox::spanning(body.eyes().cell(), prey.eyes().cell()));
        }
        clear
    }

    /// Whether it senses prey that it is keeping track of, within `stretch` times the range of noticing it.
    pub(super) fn tracks(&mut self, body: &Body, prey: &Prey, stretch: f64) -> bool {
        let distance = (prey.at - body.at).length() / stretch;
        distance < self.smell_range(prey)
            || (distance < self.sight_range(prey)
                && (!self.options.require_line_of_sight || self.has_clear_line(body, prey)))
    }

    /// One that has no way on looks about, so that only a sneak gets behind it.
    fn is_in_view(&self, body: &Body, status: &NavStatus, prey: &Prey) -> bool {
        let way = (prey.at - body.at).flat();
        let least = (self.options.target_field_of_view / 2.0).to_radians().cos();
        ((status.no_way || way.length() <= AT_ITS_BACK) && !prey.sneaking)
            || way.dot(body.facing()) >= least * way.length() - 1e-9
    }

    /// Goes on with a zombie's pass over the prey near it, and gives what it has noticed in each list.
    /// After a pass it pauses for 2 to 4 ticks, or for ten times as long if it is `busy` with other prey.
    pub(super) fn scan(
        &mut self,
        body: &Body,
        status: &NavStatus,
        scan: &mut Scan,
        busy: bool,
        awareness: impl Fn(&Blackboard, PreyId) -> Awareness,
    ) -> [Option<&'a Prey>; 2] {
        let (radius, needs_sight) = (self.options.target_detect_radius, self.options.require_line_of_sight);
        [0, 1].map(|list| {
            let ((done, due), entries) = (&mut scan.0[list], &self.blackboard.prey_by_x[list]);
            if entries.is_empty() || self.now < *due {
                return None;
            }
            let first = entries.partition_point(|&(x, _)| x < body.at.x - radius);
            let count = entries[first..].partition_point(|&(x, _)| x <= body.at.x + radius);
            let mut noticed = None;
            for turn in (*done as usize..count).take(MOST_SCANNED) {
                *done += 1;
                self.blackboard.counts.scanned += 1;
                // Each zombie begins at another, so that a group covers them all at once.
                let prey = &self.prey
                    [self.blackboard.prey_by_x[list][first + (turn + body.id.0 as usize) % count].1];
                let distance = (prey.at - body.at).length();
                if distance >= self.range(prey) || body.is_team_mate(prey) {
                    continue;
                }
                let awareness = awareness(self.blackboard, prey.id);
                if awareness == Awareness::Known {
                    continue;
                }
                if awareness == Awareness::Unknown && distance < self.smell_range(prey) {
                    noticed = Some(prey);
                    break;
                }
                if needs_sight && !self.is_in_view(body, status, prey) {
                    self.blackboard.counts.behind += 1;
                    continue;
                }
                let sensed = !needs_sight && awareness == Awareness::Unknown;
                noticed = (sensed || self.has_clear_line(body, prey)).then_some(prey);
                break;
            }
            if *done as usize >= count {
                (*done, *due) = (0, self.now + self.blackboard.rng.u64(if busy { 20..=40 } else { 2..=4 }));
            }
            noticed
        })
    }

    /// Whether a roof is over feet that are here. `None` until the terrain has arrived.
    pub(super) fn is_roofed(&mut self, feet: Vec3) -> Option<bool> {
        let column = CellBox::spanning(feet.cell().above(2), feet.cell().above(SKY));
        self.mirror.need(column);
        let terrain = self.mirror.terrain();
        let lowest = column.cells().find(|&cell| terrain.block(cell).core);
        lowest.map_or(Some(false), |cell| terrain.is_known(cell).then_some(true))
    }
}
