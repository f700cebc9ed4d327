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
use super::zombie::{FOLLOW_RANGE, Surroundings, Zombie};
use crate::scenario::{Group, Mode, Scenario};

/// Random places tried for one zombie, first at the group's own height and then up to a block above it.
const SPAWN_TRIES: u32 = 200;
/// Blocks from the nearest player, in three dimensions, past which a mob is removed at once, and at random.
const FAR: f64 = 128.0;
const NEAR: f64 = 32.0;
/// The idle count above which it may be removed at random, and one in how many ticks it then is.
const IDLE: u32 = 600;
const ODDS: u32 = 800;
const SUNBURN_TICKS: u16 = 8 * 20;

pub struct Entities {
    pub players: Vec<Player>,
    /// In the order of their ids.
    pub zombies: Vec<Zombie>,
    pub spawned: u32,
    pub random: Rng,
    pub obstacles: Obstacles,
    pub crowd: Crowd,
}

impl Entities {
    /// The scenario's players, and no zombie yet.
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
        // Until one dies, a zombie's id is its index.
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

    /// Adds zombies, whose ids count up from the last one's.
    pub fn spawn(&mut self, group: &Group, now: Ticks, world: &mut SimWorld) -> Result<()> {
        for _ in 0..group.count {
            let mut zombie = Zombie::new(BodyId(self.spawned), group.scale);
            let at = self.find_room(group, zombie.body.aabb(), world)?;
            zombie.face(group.look.map_or(self.random.f32() * 360.0, |point| yaw_toward(at, point)));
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

    /// A place for the feet of `shape`, which stands at the origin.
    fn find_room(&mut self, group: &Group, shape: Aabb, world: &mut SimWorld) -> Result<Vec3> {
        for may_rise in [false, true] {
            for _ in 0..if group.spread > 0.0 { SPAWN_TRIES } else { 1 } {
                let mut offset = || (self.random.f64() * 2.0 - 1.0) * group.spread;
                let at = group.at + Vec3::new(offset(), 0.0, offset());
                world.load_around(at)?;
                let body = shape.moved(at);
                let near = self.obstacles.gather(world, body.grown(0.0, 1.0));
                let tops = near.overlapping(body).map(|block| block.max.y - at.y);
                let rise = tops.fold(0.0, f64::max);
                if rise == 0.0 || may_rise && rise <= 1.0 && !near.hits(shape.moved(at.raised(rise))) {
                    return Ok(at.raised(rise));
                }
            }
        }
        world.check_generated(group.at)?;
        let Vec3 { x, y, z } = group.at;
        bail!("blocks leave no room for a zombie at {x}, {y}, {z}; positions are of the feet")
    }

    /// The game's own goal takes the nearest player in sight, whichever way the zombie faces.
    pub fn pick_target(&mut self, id: BodyId, world: &SimWorld) {
        let Some(eyes) =
            self.zombie(id).filter(|zombie| zombie.drive().is_none()).map(|zombie| zombie.body.eyes())
        else {
            return;
        };
        let nearest = (self.players.iter().enumerate())
            .filter(|(_, player)| player.mode == Mode::Survival && world.sees(eyes, player.body.eyes()))
            .map(|(index, player)| (index, (player.body.eyes() - eyes).length()))
            .filter(|&(_, distance)| distance <= FOLLOW_RANGE)
            .min_by(|a, b| a.1.total_cmp(&b.1));
        if let (Some((index, _)), Some(zombie)) = (nearest, self.zombie_mut(id)) {
            zombie.provoke(PreyId(index as u32));
        }
    }

    pub fn leave_seats(&mut self) {
        for zombie in self.zombies.iter_mut().filter(|zombie| zombie.mob.seated && !zombie.mob.named) {
            zombie.mob.seated = !zombie.drive().is_some_and(|drive| drive.afoot);
        }
    }

    pub fn release_the_exempt(&mut self) {
        self.zombies.iter_mut().filter(|zombie| zombie.mob.is_exempt()).for_each(Zombie::release);
    }

    pub fn load_near_bodies(&mut self, world: &mut SimWorld) -> Result<()> {
        for player in &self.players {
            world.load_around(player.body.at)?;
        }
        for zombie in &mut self.zombies {
            let cell = zombie.body.at.cell();
            let chunk = Some((cell.x >> 4, cell.z >> 4));
            if std::mem::replace(&mut zombie.chunk, chunk) != chunk {
                world.load_around(zombie.body.at)?;
            }
        }
        Ok(())
    }

    /// The first thing in a mob's tick. The mod spares a zombie whose drive has a target, and one that was sent after
    /// a player who is only watching for now.
    pub fn despawn(&mut self, now: Ticks, level: &Level, world: &SimWorld, events: &mut Vec<Event>) {
        let bright = is_bright_outside(level);
        let Self { zombies, players, random, .. } = self;
        let counts = |player: &&Player| matches!(player.mode, Mode::Survival | Mode::Creative);
        zombies.retain_mut(|zombie| {
            let target = zombie.drive().and_then(|drive| players.get(drive.target?.0 as usize));
            let watched = zombie.hunting.is_some_and(|prey| players[prey.0 as usize].mode == Mode::Spectator);
            let Zombie { id, mob, body, health, .. } = zombie;
            if mob.is_kept() || watched || target.is_some_and(Player::is_present) || now < mob.spared_until {
                mob.idle = 0;
                return true;
            }
            let distances = players.iter().filter(counts).map(|player| (player.body.at - body.at).length());
            let nearest = distances.reduce(f64::min);
            if nearest.is_some_and(|nearest| nearest < NEAR) || health.was_just_hurt() {
                mob.idle = 0;
            }
            let gone =
                nearest.is_some_and(|nearest| nearest > FAR || (mob.idle > IDLE && random.u32(..ODDS) == 0));
            mob.idle += if bright && world.sees_sky(body.eyes().cell()) { 3 } else { 1 };
            events.extend(gone.then_some(Event::Discard { zombie: *id }));
            !gone
        });
    }

    /// A player's blow, from wherever he is. Both are given by their places in the lists.
    pub fn strike(&mut self, zombie: usize, player: usize, damage: f32) {
        let zombie = &mut self.zombies[zombie];
        zombie.provoke(PreyId(player as u32));
        if zombie.health.hurt(Cause::Player, damage) {
            knock_back(&mut zombie.body, self.players[player].body.at, &mut self.random);
        }
    }

    fn fight_back(&mut self, world: &SimWorld) {
        for player in 0..self.players.len() {
            let alive = self.zombies.iter().enumerate().filter(|(_, zombie)| !zombie.health.is_dead());
            let foes = alive.map(|(index, zombie)| (index, zombie.body.aabb()));
            if let Some((zombie, damage)) = self.players[player].swing(foes, world) {
                self.strike(zombie, player, damage);
            }
        }
    }

    pub fn move_bodies(&mut self, tick: Ticks, world: &SimWorld, events: &mut Vec<Event>) {
        self.fight_back(world);
        let Self { players, zombies, obstacles, random, crowd, .. } = self;
        players.iter_mut().for_each(|player| player.tick(world, obstacles));
        let mut around = Surroundings { tick, world, players, obstacles, events, random };
        zombies.iter_mut().filter(|zombie| !zombie.mob.seated).for_each(|zombie| zombie.tick(&mut around));
        crowd.jostle(zombies, &mut around);
        zombies.iter_mut().for_each(|zombie| zombie.perch(&mut around));
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = Sound> {
        self.players.iter_mut().enumerate().flat_map(|(index, player)| player.take_sounds(index))
    }

    /// The rain puts a fire out, and the sun lights one or wears a helmet down.
    pub fn weather(&mut self, level: &Level, world: &SimWorld) {
        let chance = sunburn_chance(level);
        for Zombie { body, health, mob, .. } in &mut self.zombies {
            let (feet, head) = (body.at.cell(), body.at.raised(body.height).cell());
            let struck = chance.is_some_and(|chance| !mob.husk && self.random.f32() < chance);
            if (struck || health.is_burning())
                && (world.is_raining_at(level, feet) || world.is_raining_at(level, head))
            {
                health.extinguish();
            } else if struck
                && body.water == 0.0
                && world.material(feet).contact != Contact::PowderSnow
                && world.sees_sky(body.eyes().cell())
            {
                match mob.helmet {
                    0 => health.ignite(SUNBURN_TICKS),
                    _ => mob.helmet -= self.random.u16(..2),
                }
            }
        }
    }

    /// Reports wounds, and removes the dead.
    pub fn bury(&mut self, events: &mut Vec<Event>, deaths: &mut Vec<BodyId>) {
        self.zombies.retain_mut(|Zombie { id, body, health, .. }| {
            let fatal = health.wounds.last().copied().filter(|_| health.is_dead());
            let wounds = health.wounds.drain(..);
            events.extend(wounds.map(|(cause, damage)| Event::Hurt { zombie: *id, damage, cause }));
            events.extend(fatal.map(|(cause, _)| Event::Die { zombie: *id, at: body.at, cause }));
            deaths.extend(fatal.map(|_| *id));
            fatal.is_none()
        });
    }
}
