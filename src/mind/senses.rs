//! Zombies find prey by sight and by smell. The cheap tests come first: range, then the field of view, and only then a
//! ray.

use std::ops::RangeInclusive;

use super::blackboard::Blackboard;
use crate::config::Options;
use crate::contract::{Body, Prey, PreyId, Tick, Ticks, Weather};
use crate::field::Cost;
use crate::space::{CellBox, Vec3};
use crate::terrain::Mirror;

/// In one activation, a scan looks at this many prey of each list at most, and casts one ray for each list at most.
const MAX_SCANNED_PREY: usize = 32;
/// A zombie pauses for this long after it has scanned a whole list. The longer pause is for a zombie that has prey.
const SCAN_PAUSE_TICKS: RangeInclusive<Ticks> = 2..=4;
const BUSY_SCAN_PAUSE_TICKS: RangeInclusive<Ticks> = 20..=40;
/// Prey that does not sneak is noticed this near, wherever the zombie faces.
const NOTICE_BEHIND_BLOCKS: f64 = 3.0;
/// Zombies can smell a player who has at most this share of their health.
const BLEEDING_HEALTH_SHARE: f32 = 0.3;
/// The range of sight is multiplied by this for prey that wears a zombie head, as in the game.
const ZOMBIE_HEAD_FACTOR: f64 = 0.5;
/// A block counts as a roof up to this height above the feet.
const MAX_ROOF_HEIGHT_BLOCKS: i32 = 16;

/// The senses give a mind access to the world during one tick.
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

/// This is what the rest of the engine tells a mind about its zombie.
#[derive(Clone, Copy, Debug)]
pub struct NavStatus {
    /// Whether the zombie is beyond the last level of detail.
    pub far: bool,
    pub player_distance: f64,
    /// The ticks between the zombie's activations.
    pub interval: Ticks,
    /// The remaining cost of the zombie's path, if its field or a route has one for it.
    pub path_cost: Option<Cost>,
    /// The factor on the zombie's walking speed.
    pub speed: f64,
    /// Whether the zombie's field has proved that there is no path.
    pub no_way: bool,
    /// Whether the zombie is digging or building.
    pub working: bool,
    /// The index of the zombie's role.
    pub role: Option<u8>,
}

/// A scan remembers how far a zombie has got in each list of [`Blackboard::prey_by_x`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Scan([ScanProgress; 2]);

#[derive(Clone, Copy, Debug, Default)]
struct ScanProgress {
    /// The number of prey that the current pass has looked at.
    scanned: u32,
    /// The tick from which the scan goes on.
    due: Tick,
}

/// The awareness of one prey decides how a scan treats them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Awareness {
    /// The scan skips the prey.
    Known,
    /// Sight or smell can find the prey.
    Unknown,
    /// The zombie has given up on the prey, and only a clear line of sight makes it try again.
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

    /// Returns the distance at which zombies notice this prey.
    pub(super) fn notice_range(&self, prey: &Prey) -> f64 {
        self.sight_range(prey).max(self.smell_range(prey))
    }

    fn smell_range(&self, prey: &Prey) -> f64 {
        let bleeds =
            prey.is_player() && prey.health > 0.0 && prey.health <= BLEEDING_HEALTH_SHARE * prey.max_health;
        if bleeds { self.options.target_smell_radius.min(self.options.target_detect_radius) } else { 0.0 }
    }

    fn sight_range(&self, prey: &Prey) -> f64 {
        let mut range = self.options.target_detect_radius;
        if prey.sneaking {
            range *= self.options.target_sneak_factor;
        }
        if prey.invisible {
            range *= self.options.target_invisible_factor;
        }
        if prey.wears_zombie_head {
            range *= ZOMBIE_HEAD_FACTOR;
        }
        range
    }

    /// Casts a ray from the zombie's eyes to the prey's, and returns whether nothing blocks it.
    pub(super) fn has_clear_line(&mut self, body: &Body, prey: &Prey) -> bool {
        self.blackboard.counts.rays += 1;
        let terrain = self.mirror.terrain();
        let is_clear =
            terrain.sees_past(body.eyes(), prey.eyes(), |cell| terrain.block(cell).traits.see_through);
        if !is_clear {
            // The ray may only have hit terrain that the mirror has not asked for yet.
            self.mirror.need(CellBox::spanning(body.eyes().cell(), prey.eyes().cell()));
        }
        is_clear
    }

    /// Returns whether the zombie still senses its prey, within `range_factor` times the range of noticing them.
    pub(super) fn still_senses(&mut self, body: &Body, prey: &Prey, range_factor: f64) -> bool {
        let distance = (prey.at - body.at).length() / range_factor;
        if distance < self.smell_range(prey) {
            return true;
        }
        distance < self.sight_range(prey)
            && (!self.options.require_line_of_sight || self.has_clear_line(body, prey))
    }

    /// Returns whether the prey is in the zombie's field of view. A zombie without a path looks all around, so only
    /// prey that sneaks can get behind it.
    fn is_in_view(&self, body: &Body, status: &NavStatus, prey: &Prey) -> bool {
        let to_prey = (prey.at - body.at).flat();
        let min_cosine = (self.options.target_field_of_view / 2.0).to_radians().cos();
        let notices_all_around = status.no_way || to_prey.length() <= NOTICE_BEHIND_BLOCKS;
        if notices_all_around && !prey.sneaking {
            return true;
        }
        to_prey.dot(body.facing()) >= min_cosine * to_prey.length() - 1e-9
    }

    /// Continues a zombie's scan of the prey near it. Returns the player and the creature that it notices, if any.
    pub(super) fn scan(
        &mut self,
        body: &Body,
        status: &NavStatus,
        scan: &mut Scan,
        has_prey: bool,
        awareness_of: impl Fn(&Blackboard, PreyId) -> Awareness,
    ) -> [Option<&'a Prey>; 2] {
        let mut noticed = [None; 2];
        for (list, progress) in scan.0.iter_mut().enumerate() {
            if !self.blackboard.prey_by_x[list].is_empty() && self.now >= progress.due {
                noticed[list] = self.scan_list(body, status, list, progress, has_prey, &awareness_of);
            }
        }
        noticed
    }

    fn scan_list(
        &mut self,
        body: &Body,
        status: &NavStatus,
        list: usize,
        progress: &mut ScanProgress,
        has_prey: bool,
        awareness_of: impl Fn(&Blackboard, PreyId) -> Awareness,
    ) -> Option<&'a Prey> {
        let radius = self.options.target_detect_radius;
        let needs_sight = self.options.require_line_of_sight;
        let entries = &self.blackboard.prey_by_x[list];
        let first = entries.partition_point(|entry| entry.x < body.at.x - radius);
        let count = entries[first..].partition_point(|entry| entry.x <= body.at.x + radius);

        let mut noticed = None;
        for turn in (progress.scanned as usize..count).take(MAX_SCANNED_PREY) {
            progress.scanned += 1;
            self.blackboard.counts.scanned += 1;
            // Each zombie begins at a different prey, so that a group covers all of them at once.
            let entry = self.blackboard.prey_by_x[list][first + (turn + body.id.0 as usize) % count];
            let prey = &self.prey[entry.index];
            let distance = (prey.at - body.at).length();
            if distance >= self.notice_range(prey) || body.is_team_mate(prey) {
                continue;
            }
            let awareness = awareness_of(self.blackboard, prey.id);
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
            let needs_ray = needs_sight || awareness == Awareness::Ignored;
            if !needs_ray || self.has_clear_line(body, prey) {
                noticed = Some(prey);
            }
            break;
        }

        if progress.scanned as usize >= count {
            let pause = if has_prey { BUSY_SCAN_PAUSE_TICKS } else { SCAN_PAUSE_TICKS };
            progress.scanned = 0;
            progress.due = self.now + self.blackboard.rng.u64(pause);
        }
        noticed
    }

    /// Returns whether a roof is over a body that stands at `feet`, or `None` until the terrain has arrived.
    pub(super) fn is_roofed(&mut self, feet: Vec3) -> Option<bool> {
        let column = CellBox::spanning(feet.cell().above(2), feet.cell().above(MAX_ROOF_HEIGHT_BLOCKS));
        self.mirror.need(column);
        let terrain = self.mirror.terrain();
        match column.cells().find(|&cell| terrain.block(cell).core) {
            None => Some(false),
            Some(roof) if terrain.is_known(roof) => Some(true),
            Some(_) => None,
        }
    }
}
