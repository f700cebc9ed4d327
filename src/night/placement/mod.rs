//! Placement finds the starts around a player: the places at which a horde night's zombies appear.
//!
//! A start always obeys the hard rules. It is on safe footing, outside every claim, outside the player's walls, and not
//! nearer to a player than [`Ranges::nearest`]. Everything else is a preference with a penalty. The search begins on
//! the ring at the preferred distance and tries worse rings only while they could still offer something better, so it
//! gives up the preference with the least penalty first.

mod site;
mod walls;

use std::f64::consts::TAU;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::contract::{Tick, Ticks};
use crate::ledger::Ledger;
use crate::offscreen::{Chunk, Land, Lights, Zone};
use crate::space::{Cell, Vec3};
pub use site::{BODY_SIZE_BLOCKS, footing};
use site::{Cover, Site};
use walls::{Home, Walls};

/// The game spawns no mob nearer to a player than this.
const MIN_DISTANCE_BLOCKS: f64 = 24.0;
/// From this distance a zombie walks for 24 seconds.
const PREFERRED_DISTANCE_BLOCKS: f64 = 56.0;
/// From this distance a zombie walks for 48 seconds, and is still near enough for the game to keep it.
const MAX_DISTANCE_BLOCKS: f64 = 112.0;
/// Starts end this far inside the simulated land, which leaves the player room to move.
const SIMULATED_MARGIN_BLOCKS: f64 = 8.0;
/// The nodes of a start on the farthest ring lie up to this far beyond it.
pub const MAX_OVERSHOOT_BLOCKS: f64 = 4.0;
/// The rings are this far apart, and so are the columns that are looked at on each ring.
const GRID_BLOCKS: f64 = 4.0;
/// The circle round the player is cut into this many sectors, and each keeps its best start.
const SECTORS: usize = 16;

/// A penalty is measured in blocks of extra walking. Each block nearer than the preferred distance costs this much.
const NEARNESS_PENALTY: f64 = 2.0;
/// This is more than the penalty of any distance, so the horde comes from the dark if there is any dark in range.
const LIGHT_PENALTY: f64 = 100.0;
/// Each block that a zombie would have to dig through to reach a player who is underground costs this much.
const ROCK_PENALTY: f64 = 6.0;
/// A site in water costs this much for each block to the player, because wading and swimming are slow.
const WATER_PENALTY: f64 = 3.0;
/// A start may be this much worse than the best one, so that the horde can come from several sides.
const MAX_EXTRA_PENALTY: f64 = 32.0;

/// The host never reports the light of a chunk that it does not simulate. A site is dropped after this long a wait.
const LIGHT_TIMEOUT_TICKS: Ticks = 60;

/// This says why a horde night cannot come for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum NoStart {
    /// There is only deep water, lava, the void or unloaded land in range.
    NoGround,
    /// All the ground in range lies inside walls.
    Walled,
    /// All the ground in range is protected, or lies inside walls.
    Claimed,
    /// The player is in creative mode, cannot be hurt or has just joined.
    NotHunted,
}

/// These are the distances from a player, along the ground, at which a start may be.
#[derive(Clone, Copy, Debug)]
pub struct Ranges {
    pub nearest: f64,
    preferred: f64,
    pub farthest: f64,
}

impl Ranges {
    pub fn of(zone: &Zone) -> Self {
        let farthest = MAX_DISTANCE_BLOCKS.min(zone.simulated_range() - SIMULATED_MARGIN_BLOCKS);
        Self {
            nearest: MIN_DISTANCE_BLOCKS.min(zone.return_range()),
            preferred: zone
                .return_range()
                .clamp(MIN_DISTANCE_BLOCKS, PREFERRED_DISTANCE_BLOCKS)
                .min(farthest),
            farthest,
        }
    }

    fn penalty(self, distance: f64) -> f64 {
        (distance - self.preferred).max(NEARNESS_PENALTY * (self.preferred - distance))
    }

    /// Lists the radius of each ring, the best last.
    fn rings(self) -> Vec<f64> {
        let steps = (MAX_DISTANCE_BLOCKS / GRID_BLOCKS) as i32;
        let radii = (-steps..=steps).map(|step| self.preferred + GRID_BLOCKS * f64::from(step));
        let mut rings: Vec<f64> =
            radii.filter(|radius| (self.nearest..=self.farthest).contains(radius)).collect();
        rings.sort_by(|&a, &b| self.penalty(b).total_cmp(&self.penalty(a)));
        rings
    }
}

#[derive(Clone, Debug)]
pub struct Start {
    /// A few nodes with no wall between them.
    pub nodes: Vec<Cell>,
    pub penalty: f64,
}

/// This is what a survey reads, and its share of one tick's work.
pub struct Surroundings<'a> {
    pub land: Land<'a>,
    pub lights: &'a mut Lights,
    pub ledger: &'a Ledger,
    pub zone: &'a Zone,
    pub rng: &'a mut Rng,
    pub swims: bool,
    pub effort_left: u32,
}

impl Surroundings<'_> {
    /// All surveys together may do this much work in a tick. One unit is a node of a search, or a column.
    pub const EFFORT_PER_TICK: u32 = 512;

    fn spend_effort(&mut self) -> Result<(), Later> {
        self.effort_left = self.effort_left.checked_sub(1).ok_or(Later)?;
        Ok(())
    }
}

/// The answer is not known yet, because the host has not replied or this tick's effort is used up.
#[derive(Clone, Copy, Debug)]
pub struct Later;

/// A survey is one search for starts. It takes some tens of ticks.
#[derive(Debug)]
pub struct Survey {
    pub centre: Vec3,
    ranges: Ranges,
    cover: Option<Cover>,
    home: Home,
    walls: Walls,
    /// The rings that have yet to be looked at.
    rings: Vec<f64>,
    /// A site of the current ring passes through these three lists in turn.
    columns: Vec<Cell>,
    unmeasured: Vec<Site>,
    measured: Vec<Site>,
    /// The last tick on which `unmeasured` changed.
    last_measurement: Tick,
    best: [Option<Start>; SECTORS],
    /// The most telling reason for which a site was refused.
    obstacle: NoStart,
}

impl Survey {
    pub fn around(centre: Vec3, ranges: Ranges) -> Self {
        Self {
            centre,
            ranges,
            cover: None,
            home: Home::around(centre),
            walls: Walls::around(centre, ranges.farthest),
            rings: ranges.rings(),
            columns: Vec::new(),
            unmeasured: Vec::new(),
            measured: Vec::new(),
            last_measurement: Tick::default(),
            best: Default::default(),
            obstacle: NoStart::NoGround,
        }
    }

    /// Goes on with the search, and at last returns the starts or the reason why there is none.
    pub fn find_starts(
        &mut self,
        around: &mut Surroundings<'_>,
    ) -> Result<Result<Vec<Start>, NoStart>, Later> {
        let cover = match self.cover {
            Some(cover) => cover,
            None => *self.cover.insert(Cover::over(self.centre.cell(), &mut around.land)?),
        };
        if cover.is_underground {
            self.home.explore(around)?;
        }
        loop {
            self.find_sites(cover, around)?;
            self.measure_sites(around)?;
            self.keep_lawful_sites(cover, around)?;
            match self.rings.pop() {
                Some(radius) if self.ranges.penalty(radius) < self.max_penalty() => {
                    self.begin_ring(radius, around.rng)
                }
                _ => break,
            }
        }
        let max_penalty = self.max_penalty();
        let starts = self.best.iter().flatten().filter(|start| start.penalty <= max_penalty);
        let starts: Vec<Start> = starts.cloned().collect();
        Ok(if starts.is_empty() { Err(self.obstacle) } else { Ok(starts) })
    }

    fn max_penalty(&self) -> f64 {
        let least = self.best.iter().flatten().map(|start| start.penalty).fold(f64::INFINITY, f64::min);
        least + MAX_EXTRA_PENALTY
    }

    fn sector_of(&self, cell: Cell) -> usize {
        let offset = cell.foot() - self.centre;
        (offset.z.atan2(offset.x).rem_euclid(TAU) / TAU * SECTORS as f64) as usize % SECTORS
    }

    /// Returns whether a start with this penalty in this column would be kept.
    fn is_worth_trying(&self, cell: Cell, penalty: f64) -> bool {
        let is_best_of_sector =
            self.best[self.sector_of(cell)].as_ref().is_none_or(|best| penalty < best.penalty);
        is_best_of_sector && penalty <= self.max_penalty()
    }

    fn begin_ring(&mut self, radius: f64, rng: &mut Rng) {
        let count = (TAU * radius / GRID_BLOCKS).ceil() as u32;
        let first_angle = rng.f64() * TAU;
        for index in 0..count {
            let (z, x) = (first_angle + TAU * f64::from(index) / f64::from(count)).sin_cos();
            // The extra block keeps the middle of every cell outside the ring.
            let column = (self.centre + Vec3::new(x, 0.0, z) * (radius + 1.0)).cell();
            if self.is_worth_trying(column, self.ranges.penalty(radius)) {
                self.columns.push(column);
            }
        }
    }

    fn find_sites(&mut self, cover: Cover, around: &mut Surroundings<'_>) -> Result<(), Later> {
        for column in std::mem::take(&mut self.columns) {
            let Ok(sites) = self.sites_in(column, cover, around) else {
                self.columns.push(column);
                continue;
            };
            for site in sites {
                if around.land.terrain().is_protected(site.node) {
                    self.obstacle = self.obstacle.max(NoStart::Claimed);
                } else if self.is_worth_trying(site.node, site.penalty) {
                    self.unmeasured.push(site);
                }
            }
            self.last_measurement = around.land.now;
        }
        if self.columns.is_empty() { Ok(()) } else { Err(Later) }
    }

    /// Lists the sites of a column, each with all its penalties except that for light.
    fn sites_in(
        &self,
        column: Cell,
        cover: Cover,
        around: &mut Surroundings<'_>,
    ) -> Result<Vec<Site>, Later> {
        match around.land.chunk(column) {
            Chunk::Awaited => return Err(Later),
            Chunk::Unloaded => return Ok(Vec::new()),
            Chunk::Loaded => {}
        }
        let mut sites = site::in_column(column, cover, around)?;
        let distance = column.foot().flat_distance(self.centre);
        let ring =
            self.ranges.preferred + ((distance - self.ranges.preferred) / GRID_BLOCKS).floor() * GRID_BLOCKS;
        for site in &mut sites {
            site.penalty += self.ranges.penalty(ring);
            if around.land.terrain().block(site.node).is_water() {
                site.penalty += WATER_PENALTY * ring;
            }
            if cover.is_underground && !self.home.contains(site.node) {
                site.penalty +=
                    ROCK_PENALTY * f64::from(site.rock_towards(self.centre, cover, &mut around.land)?);
            }
        }
        Ok(sites)
    }

    fn measure_sites(&mut self, around: &mut Surroundings<'_>) -> Result<(), Later> {
        let now = around.land.now;
        for mut site in std::mem::take(&mut self.unmeasured) {
            if let Some(light) = around.lights.get_or_ask(site.node) {
                if light.block > light.spawn_limit {
                    site.penalty += LIGHT_PENALTY;
                }
                site.is_wild_cave = site.is_in_cave && light.block == 0;
                self.measured.push(site);
                self.last_measurement = now;
            } else if now.abs_diff(self.last_measurement) < LIGHT_TIMEOUT_TICKS {
                self.unmeasured.push(site);
            }
        }
        if self.unmeasured.is_empty() { Ok(()) } else { Err(Later) }
    }

    /// Tests the sites against the walls, the best first, and keeps the best of each sector that passes.
    fn keep_lawful_sites(&mut self, cover: Cover, around: &mut Surroundings<'_>) -> Result<(), Later> {
        self.measured.sort_by(|a, b| b.penalty.total_cmp(&a.penalty));
        while let Some(&site) = self.measured.last() {
            if self.is_worth_trying(site.node, site.penalty) {
                if site.is_wild_cave || self.walls.is_outside(site.node, cover, around)? {
                    let nodes = walls::nodes_beside(site.node, around);
                    self.best[self.sector_of(site.node)] = Some(Start { nodes, penalty: site.penalty });
                } else {
                    self.obstacle = self.obstacle.max(NoStart::Walled);
                }
            }
            self.measured.pop();
        }
        Ok(())
    }
}
