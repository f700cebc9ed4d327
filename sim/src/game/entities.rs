//! The players and the zombies, and what the game does with them in a tick.

use anyhow::{Result, bail};
use fastrand::Rng;
use hordeflow::contract::{BodyId, Level, Prey, PreyId, Sound, TeamId, Ticks};
use hordeflow::space::{Aabb, Cell, Vec3};

use super::collision::Obstacles;
use super::crowd::Crowd;
use super::frame::{Cause, Event};
use super::head::yaw_toward;
use super::health::knock_back;
use super::light::{is_bright_outside, sunburn_chance};
use super::material::Contact;
use super::mob::Mob;
use super::motion::Motion;
use super::player::Player;
use super::world::SimWorld;
use super::zombie::{FOLLOW_RANGE_BLOCKS, Surroundings, Zombie};
use crate::scenario::{Group, Mode, Scenario};

/// This many random positions are tried for one zombie at its group's own height, and then as many up to a
/// block higher.
const SPAWN_TRIES: u32 = 200;
/// A mob is removed at once when the nearest player is farther than this, in three dimensions.
const INSTANT_DESPAWN_BLOCKS: f64 = 128.0;
/// A player who is nearer than this resets a mob's idle count.
const NO_DESPAWN_BLOCKS: f64 = 32.0;
/// A mob whose idle count is above this may be removed at random.
const RANDOM_DESPAWN_IDLE_COUNT: u32 = 600;
/// Such a mob is removed in one of this many ticks, on average.
const RANDOM_DESPAWN_MEAN_TICKS: u32 = 800;
const SUNBURN_TICKS: u16 = 8 * 20;

pub struct Entities {
    pub players: Vec<Player>,
    /// The zombies, in the order of their ids.
    pub zombies: Vec<Zombie>,
    /// The id of the next new zombie.
    pub spawned: u32,
    pub random: Rng,
    pub obstacles: Obstacles,
    pub crowd: Crowd,
}

impl Entities {
    /// Returns the scenario's players, with no zombies yet.
    pub fn new(scenario: &Scenario) -> Self {
        Self {
            players: scenario.players.iter().map(Player::new).collect(),
            zombies: Vec::new(),
            spawned: 0,
            random: Rng::with_seed(scenario.seed),
            obstacles: Obstacles::default(),
            crowd: Crowd::default(),
        }
    }

    pub fn index_of(&self, id: BodyId) -> Option<usize> {
        // Until a zombie is removed, each zombie's id is its index.
        let guess = id.0 as usize;
        if self.zombies.get(guess).is_some_and(|zombie| zombie.id == id) {
            return Some(guess);
        }
        self.zombies.binary_search_by_key(&id, |zombie| zombie.id).ok()
    }

    pub fn zombie(&self, id: BodyId) -> Option<&Zombie> {
        self.index_of(id).map(|index| &self.zombies[index])
    }

    pub fn zombie_mut(&mut self, id: BodyId) -> Option<&mut Zombie> {
        self.index_of(id).map(|index| &mut self.zombies[index])
    }

    pub fn prey(&self) -> impl Iterator<Item = Prey> {
        self.players.iter().enumerate().filter_map(|(index, player)| player.as_prey(index))
    }

    pub fn bodies(&self) -> impl Iterator<Item = &Motion> + Clone {
        let players = self.players.iter().filter(|player| player.is_present()).map(|player| &player.body);
        self.zombies.iter().map(|zombie| &zombie.body).chain(players)
    }

    pub fn is_vacant(&self, at: Cell) -> bool {
        let cube = Aabb::CUBE.moved(at.corner());
        !self.bodies().any(|body| body.aabb().overlaps(cube))
    }

    /// Adds zombies. Their ids follow the highest id so far.
    pub fn spawn(&mut self, group: &Group, now: Ticks, world: &mut SimWorld) -> Result<()> {
        for _ in 0..group.count {
            let mut zombie = Zombie::new(BodyId(self.spawned), group.scale);
            let at = self.find_room(group, zombie.body.aabb(), world)?;
            let random_yaw = self.random.f32() * 360.0;
            zombie.face(group.look.map_or(random_yaw, |point| yaw_toward(at, point)));
            zombie.body.rest_at(at, world, &mut self.obstacles);
            zombie.team = group.team.map(TeamId);
            zombie.hunting = group.hunting.map(|player| PreyId(player as u32));
            zombie.mob = Mob::of(group);
            if zombie.hunting.is_some() {
                zombie.mob.spare(now);
            }
            self.zombies.push(zombie);
            self.spawned += 1;
        }
        Ok(())
    }

    /// Returns a position for the feet at which a body fits. `shape` is the body's box with its feet at the
    /// origin.
    fn find_room(&mut self, group: &Group, shape: Aabb, world: &mut SimWorld) -> Result<Vec3> {
        let tries = if group.spread > 0.0 { SPAWN_TRIES } else { 1 };
        for may_rise in [false, true] {
            for _ in 0..tries {
                let dx = (self.random.f64() * 2.0 - 1.0) * group.spread;
                let dz = (self.random.f64() * 2.0 - 1.0) * group.spread;
                let at = group.at + Vec3::new(dx, 0.0, dz);
                world.load_around(at)?;
                let body = shape.moved(at);
                let near = self.obstacles.gather(world, body.grown(0.0, 1.0));
                let tops = near.overlapping(body).map(|block| block.max.y - at.y);
                let rise = tops.fold(0.0, f64::max);
                let fits_on_top = may_rise && rise <= 1.0 && !near.hits(shape.moved(at.raised(rise)));
                if rise == 0.0 || fits_on_top {
                    return Ok(at.raised(rise));
                }
            }
        }
        world.check_generated(group.at)?;
        let Vec3 { x, y, z } = group.at;
        bail!("blocks leave no room for a zombie at {x}, {y}, {z}; positions are of the feet")
    }

    /// Runs the game's own targeting goal, which takes the nearest player in sight whichever way the zombie
    /// faces.
    pub fn pick_target(&mut self, id: BodyId, world: &SimWorld) {
        let Some(index) = self.index_of(id) else { return };
        let zombie = &mut self.zombies[index];
        if zombie.drive().is_some() {
            return;
        }
        let eyes = zombie.body.eyes();
        let players = self.players.iter().enumerate();
        let nearest = players
            .filter(|(_, player)| player.mode == Mode::Survival && player.is_present())
            .filter(|(_, player)| world.sees(eyes, player.body.eyes()))
            .map(|(index, player)| (index, (player.body.eyes() - eyes).length()))
            .filter(|&(_, distance)| distance <= FOLLOW_RANGE_BLOCKS)
            .min_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((player, _)) = nearest {
            zombie.provoke(PreyId(player as u32));
        }
    }

    /// Dismounts each unnamed zombie whose drive tells it to go on foot.
    pub fn leave_seats(&mut self) {
        for zombie in &mut self.zombies {
            let may_leave = zombie.mob.seated && !zombie.mob.named;
            if may_leave && zombie.drive().is_some_and(|drive| drive.leaves_vehicles) {
                zombie.mob.seated = false;
            }
        }
    }

    pub fn release_exempt_zombies(&mut self) {
        for zombie in &mut self.zombies {
            if zombie.mob.is_exempt() {
                zombie.release();
            }
        }
    }

    pub fn load_near_bodies(&mut self, world: &mut SimWorld) -> Result<()> {
        for player in &self.players {
            world.load_around(player.body.at)?;
        }
        for zombie in &mut self.zombies {
            let cell = zombie.body.at.cell();
            let chunk = Some((cell.x >> 4, cell.z >> 4));
            if zombie.chunk != chunk {
                zombie.chunk = chunk;
                world.load_around(zombie.body.at)?;
            }
        }
        Ok(())
    }

    /// Removes the zombies that despawn. The game does this first in a mob's tick.
    pub fn despawn(&mut self, now: Ticks, level: &Level, world: &SimWorld, events: &mut Vec<Event>) {
        let is_bright = is_bright_outside(level);
        let Self { zombies, players, random, .. } = self;
        zombies.retain_mut(|zombie| {
            if zombie.mob.is_kept() || is_spared_by_the_mod(zombie, players, now) {
                zombie.mob.idle = 0;
                return true;
            }
            let Zombie { id, mob, body, health, .. } = zombie;
            let nearest = distance_to_nearest_player(players, body.at);
            if nearest.is_some_and(|distance| distance < NO_DESPAWN_BLOCKS) || health.was_just_hurt() {
                mob.idle = 0;
            }
            let despawns = match nearest {
                None => false,
                Some(distance) if distance > INSTANT_DESPAWN_BLOCKS => true,
                Some(_) if mob.idle > RANDOM_DESPAWN_IDLE_COUNT => {
                    random.u32(..RANDOM_DESPAWN_MEAN_TICKS) == 0
                }
                Some(_) => false,
            };
            let is_in_daylight = is_bright && world.sees_sky(body.eyes().cell());
            mob.idle += if is_in_daylight { 3 } else { 1 };
            if despawns {
                events.push(Event::Discard { zombie: *id });
            }
            !despawns
        });
    }

    /// Has a player hit a zombie, from any distance. Both are given by their indices.
    pub fn strike(&mut self, zombie: usize, player: usize, damage: f32) {
        let zombie = &mut self.zombies[zombie];
        zombie.provoke(PreyId(player as u32));
        let is_full_hit = zombie.health.hurt(Cause::Player, damage);
        if is_full_hit {
            knock_back(&mut zombie.body, self.players[player].body.at, &mut self.random);
        }
    }

    pub fn move_bodies(&mut self, tick: Ticks, world: &SimWorld, events: &mut Vec<Event>) {
        let Self { players, zombies, obstacles, random, crowd, .. } = self;
        for player in players.iter_mut() {
            player.tick(world, obstacles);
        }
        let mut around = Surroundings { tick, world, players, obstacles, events, random };
        for zombie in zombies.iter_mut() {
            if !zombie.mob.seated {
                zombie.tick(&mut around);
            }
        }
        crowd.jostle(zombies, &mut around);
        for zombie in zombies.iter_mut() {
            zombie.perch(&mut around);
        }
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = Sound> {
        self.players.iter_mut().enumerate().flat_map(|(index, player)| player.take_sounds(index))
    }

    /// Lets the rain put out burning zombies, and the sun set zombies alight or wear down their helmets.
    pub fn apply_weather(&mut self, level: &Level, world: &SimWorld) {
        let chance = sunburn_chance(level);
        for Zombie { body, health, mob, .. } in
            self.zombies.iter_mut().filter(|zombie| !zombie.rest.is_skipped)
        {
            let sun_strikes = match chance {
                Some(chance) if !mob.husk => self.random.f32() < chance,
                _ => false,
            };
            if !sun_strikes && !health.is_burning() {
                continue;
            }
            let feet = body.at.cell();
            let head = body.at.raised(body.height).cell();
            if world.is_raining_at(level, feet) || world.is_raining_at(level, head) {
                health.extinguish();
                continue;
            }
            let is_cooled = body.water != 0.0 || world.material(feet).contact == Contact::PowderSnow;
            if sun_strikes && !is_cooled && world.sees_sky(body.eyes().cell()) {
                if mob.helmet == 0 {
                    health.ignite(SUNBURN_TICKS);
                } else {
                    mob.helmet -= self.random.u16(..2);
                }
            }
        }
    }

    /// Reports the wounds of this tick, and removes the zombies that have died.
    pub fn remove_dead(&mut self, events: &mut Vec<Event>, deaths: &mut Vec<BodyId>) {
        self.zombies.retain_mut(|Zombie { id, body, health, .. }| {
            let mut last_cause = None;
            for (cause, damage) in health.wounds.drain(..) {
                events.push(Event::Hurt { zombie: *id, damage, cause });
                last_cause = Some(cause);
            }
            if health.is_dead()
                && let Some(cause) = last_cause
            {
                events.push(Event::Die { zombie: *id, at: body.at, cause });
                deaths.push(*id);
                return false;
            }
            true
        });
    }
}

/// The mod keeps a zombie from despawning while its drive has a target, while it is sent after a player who
/// is only spectating for now, and until its first drive has had time to arrive.
fn is_spared_by_the_mod(zombie: &Zombie, players: &[Player], now: Ticks) -> bool {
    let target = zombie.drive().and_then(|drive| drive.target);
    let has_prey = target.and_then(|prey| players.get(prey.0 as usize)).is_some_and(Player::is_present);
    let hunts_a_spectator =
        zombie.hunting.is_some_and(|prey| players[prey.0 as usize].mode == Mode::Spectator);
    has_prey || hunts_a_spectator || now < zombie.mob.spared_until
}

/// Only players in survival or creative mode count.
fn distance_to_nearest_player(players: &[Player], at: Vec3) -> Option<f64> {
    let counted = players.iter().filter(|player| matches!(player.mode, Mode::Survival | Mode::Creative));
    counted.map(|player| (player.body.at - at).length()).reduce(f64::min)
}
