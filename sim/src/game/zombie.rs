//! One zombie's tick: its target, its bite, the move control, and the move.

use fastrand::Rng;
use hordeflow::contract::{Body, BodyId, Drive, Perch, PreyId, Steer, TeamId, Ticks};
use hordeflow::space::Vec3;

use super::collision::{Obstacles, STEP_HEIGHT};
use super::frame::{Cause, Event, Pose};
use super::head::{Head, turned, yaw_toward};
use super::health::Health;
use super::material::{Material, Shape};
use super::mob::{HandoverTag, Mob};
use super::motion::{Input, Motion};
use super::player::Player;
use super::world::SimWorld;

const SPEED: f32 = 0.23;
const WIDTH: f32 = 0.6;
const HEIGHT: f32 = 1.95;
const EYE: f32 = 1.74;
/// How far past its own box a zombie bites: the root of 2.04, less 0.6.
const REACH: f64 = 0.828_286;
const BITE_COOLDOWN: u8 = 20;
const BITE_DAMAGE: f32 = 3.0;
pub const FOLLOW_RANGE: f64 = 35.0;
/// Ticks for which the game's own goals chase an attacker that they cannot see.
const GRUDGE: u32 = 300;
const MAX_TURN: f32 = 90.0;

/// What a zombie's tick reads and changes beside itself.
pub struct Surroundings<'a> {
    pub tick: Ticks,
    pub world: &'a SimWorld,
    pub players: &'a mut [Player],
    pub obstacles: &'a mut Obstacles,
    pub events: &'a mut Vec<Event>,
    pub random: &'a mut Rng,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grip {
    Free,
    Perched,
    /// The host let go by itself, and waits for a drive without a perch.
    Shaken,
}

pub struct Zombie {
    pub id: BodyId,
    pub scale: f64,
    pub handover_tag: HandoverTag,
    pub mob: Mob,
    /// Its name, or empty.
    pub role: String,
    /// It was among the bodies of the last observation.
    pub listed: bool,
    pub body: Motion,
    pub health: Health,
    pub hunting: Option<PreyId>,
    pub team: Option<TeamId>,
    /// Who has hurt it since the engine was last told.
    pub provoked_by: Option<PreyId>,
    /// The game's own goals do nothing before this tick.
    pub dazed_until: Ticks,
    /// The chunk around which the save has been read for it.
    pub chunk: Option<(i32, i32)>,
    /// The standing order, and the ticks that it has left.
    drive: Option<(Drive, u32)>,
    /// Whom the game's own goals chase for hurting it, and the ticks since it saw him.
    attacker: Option<(PreyId, u32)>,
    grip: Grip,
    yaw: f32,
    head: Head,
    /// The speed that the move control keeps up during a jump of its own.
    hop: Option<f32>,
    cooldown: u8,
    age: u32,
}

impl Zombie {
    pub fn new(id: BodyId, scale: f64) -> Self {
        let scaled = |size: f32| f64::from(size * scale as f32);
        Self {
            id,
            scale,
            handover_tag: HandoverTag::default(),
            mob: Mob::default(),
            role: String::new(),
            listed: false,
            body: Motion::new(Vec3::ZERO, scaled(WIDTH), scaled(HEIGHT), scaled(EYE)),
            health: Health::new(),
            hunting: None,
            team: None,
            provoked_by: None,
            dazed_until: 0,
            chunk: None,
            drive: None,
            attacker: None,
            grip: Grip::Free,
            yaw: 0.0,
            head: Head::default(),
            hop: None,
            cooldown: 0,
            age: 0,
        }
    }

    pub fn face(&mut self, yaw: f32) {
        (self.yaw, self.head) = (yaw, Head::facing(yaw));
    }

    pub fn obey(&mut self, drive: Drive) {
        self.drive = Some((drive, Drive::LIFETIME));
        self.attacker = None;
        if drive.perch.is_none() {
            self.grip = Grip::Free;
        }
    }

    pub fn release(&mut self) {
        (self.drive, self.grip) = (None, Grip::Free);
    }

    pub fn drive(&self) -> Option<Drive> {
        self.drive.map(|(drive, _)| drive)
    }

    pub fn provoke(&mut self, by: PreyId) {
        self.provoked_by = Some(by);
        self.attacker = self.drive.is_none().then_some((by, 0));
    }

    pub fn tick(&mut self, around: &mut Surroundings) {
        let (world, start) = (around.world, self.body.at);
        self.age += 1;
        let current = self.body.soak(world);
        self.body.velocity = self.body.velocity + current;
        self.health.endure(&self.body, world);
        let drive = self.standing_order().unwrap_or_else(|| self.own_goals(around));
        self.attack(drive.target, around);
        self.hop.take_if(|_| self.drive.is_some() && self.body.on_ladder(world));
        let mut input = self.move_control(drive.steer, world);
        input.jump |= drive.jump_below.is_some_and(|y| self.body.at.y < y);
        let place_of = |prey: PreyId| Some(around.players.get(prey.0 as usize)?.body.at);
        let looks_at = drive.look.or_else(|| place_of(drive.target?));
        let look = looks_at.map(|point| yaw_toward(start, point));
        let fall = self.body.advance(input, world, around.obstacles);
        self.health.hurt(Cause::Fall, fall);
        self.head.turn(look, (self.body.at.flat_distance(start) > 5e-4).then_some(self.yaw));
        let moved = self.body.at.flat_distance(start) >= 0.003;
        self.health.touch(&mut self.body, moved, world, around.tick);
    }

    fn standing_order(&mut self) -> Option<Drive> {
        let (drive, left) = self.drive.as_mut()?;
        if *left == 0 {
            self.release();
            return None;
        }
        *left -= 1;
        Some(*drive)
    }

    /// A stand-in for the game's goals, with no pathfinder: straight at its target, if it has one.
    fn own_goals(&mut self, around: &Surroundings) -> Drive {
        let body_of = |prey: PreyId| {
            let player = around.players.get(prey.0 as usize).filter(|player| player.can_be_hurt())?;
            Some(&player.body)
        };
        self.attacker = self.attacker.and_then(|(prey, unseen)| {
            let other = body_of(prey).filter(|other| (other.at - self.body.at).length() <= FOLLOW_RANGE)?;
            let unseen = if around.world.sees(self.body.eyes(), other.eyes()) { 0 } else { unseen + 1 };
            (unseen <= GRUDGE).then_some((prey, unseen))
        });
        let target = self.attacker.map(|(prey, _)| prey).or(self.hunting);
        match target.and_then(body_of).filter(|_| around.tick >= self.dazed_until) {
            Some(other) => {
                // A path would lead it up a step. Without one it jumps when something stops it.
                let to = Vec3 { y: self.body.at.y, ..other.at };
                let steer = Some(Steer { to, speed: 1.0, stop_within: 0.45 });
                let jump_below = (self.body.blocked && self.body.on_ground).then_some(f64::INFINITY);
                Drive { target, steer, jump_below, ..Drive::default() }
            }
            None => Drive::default(),
        }
    }

    fn attack(&mut self, target: Option<PreyId>, around: &mut Surroundings) {
        self.cooldown = self.cooldown.saturating_sub(1);
        let Some(index) = target.map(|prey| prey.0 as usize) else { return };
        let Some(player) = around.players.get_mut(index).filter(|player| player.is_present()) else { return };
        if self.cooldown > 0
            || self.grip == Grip::Perched
            || !self.body.aabb().grown(REACH, 0.0).overlaps(player.body.aabb())
            || !around.world.sees(self.body.eyes(), player.body.eyes())
        {
            return;
        }
        self.cooldown = BITE_COOLDOWN;
        around.events.push(Event::Bite { zombie: self.id, player: index });
        if player.can_be_hurt() {
            if player.window.is_open() && player.knockback && !player.mounted {
                player.knock_back(self.body.at, around.world, around.obstacles, around.random);
            }
            player.window.admit(BITE_DAMAGE * self.handover_tag.strength());
        }
    }

    fn move_control(&mut self, steer: Option<Steer>, world: &SimWorld) -> Input {
        let at = self.body.at;
        let steer = steer.filter(|steer| at.flat_distance(steer.to) > steer.stop_within);
        let speed = steer.map(|steer| (steer.speed * f64::from(SPEED - self.health.chill())) as f32);
        if let Some(kept) = self.hop {
            let over = self.body.on_ground || self.body.water > 0.0 || self.body.lava > 0.0;
            let speed = speed.unwrap_or(kept);
            self.hop = (!over).then_some(speed);
            return self.forward(speed);
        }
        let (Some(Steer { to, .. }), Some(speed)) = (steer, speed) else { return Input::default() };
        if (to - at).length() < 5e-4 {
            return Input::default();
        }
        self.yaw = turned(self.yaw, yaw_toward(at, to), MAX_TURN);
        let ledge = to.y - at.y > STEP_HEIGHT && at.flat_distance(to).powi(2) < self.body.width.max(1.0);
        let jump = ledge || self.is_sunk_in_block(world);
        self.hop = jump.then_some(speed);
        Input { jump, ..self.forward(speed) }
    }

    /// Whether its feet are below the top of the shape in their own cell.
    fn is_sunk_in_block(&self, world: &SimWorld) -> bool {
        let feet = self.body.at.cell();
        let state = world.state(feet);
        let (material, depth) = (Material::of(state), self.body.at.y - f64::from(feet.y));
        material.shape != Shape::Empty
            && !material.no_hop
            && world.blocks.get(state).traits.boxes.iter().any(|shape| depth < shape.max.y)
    }

    /// The speed counts twice: as the input, and as the factor on it.
    fn forward(&self, speed: f32) -> Input {
        // The game reads sines from a table of 65,536 angles.
        const STEPS_IN_A_RADIAN: f64 = 10_430.378_350_470_453;
        let step = (f64::from(self.yaw.to_radians()) * STEPS_IN_A_RADIAN) as i64;
        let (sin, cos) = (step as f64 / STEPS_IN_A_RADIAN).sin_cos();
        Input { push: Vec3::new(-sin, 0.0, cos) * f64::from(speed.min(1.0)), speed, jump: false }
    }

    /// Holds it on its prey at the end of the tick, or lets go.
    pub fn perch(&mut self, around: &mut Surroundings) {
        let Some((Drive { perch: Some(Perch { lift }), target, .. }, _)) = self.drive else { return };
        if self.grip == Grip::Shaken {
            return;
        }
        let prey = target.and_then(|prey| around.players.get(prey.0 as usize));
        let prey = prey.filter(|prey| prey.is_present() && !prey.mounted);
        let seat =
            prey.into_iter().flat_map(|prey| [prey.body.at.raised(lift), prey.body.at]).find(|&seat| {
                let there = self.body.aabb().moved(seat - self.body.at);
                (seat - self.body.at).length() <= Perch::SNAP
                    && !around.obstacles.gather(around.world, there).hits(there)
            });
        self.grip = if seat.is_some() { Grip::Perched } else { Grip::Shaken };
        if let Some(seat) = seat {
            (self.body.at, self.body.velocity, self.body.fall_distance) = (seat, Vec3::ZERO, 0.0);
        }
    }

    pub fn pose(&self) -> Pose {
        let Motion { at, width, height, .. } = self.body;
        let (health, clinging) = (self.health.points, self.grip == Grip::Perched);
        Pose { id: self.id, at, yaw: self.head.yaw, width, height, health, clinging }
    }

    /// What the engine is told of it.
    pub fn report(&mut self) -> Body {
        let Motion { at, velocity, width, height, eye, on_ground, water, eyes_in_water, .. } = self.body;
        Body {
            id: self.id,
            at,
            velocity,
            yaw: self.head.yaw,
            width,
            height,
            eye,
            health: self.health.points,
            age: self.age,
            on_ground,
            in_water: water > 0.0,
            eyes_in_water,
            perched: self.grip == Grip::Perched,
            provoked_by: self.provoked_by.take(),
            hunting: self.hunting,
            team: self.team,
        }
    }
}
