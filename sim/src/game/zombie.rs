//! One zombie's tick: its target, its bite, the game's move control, and its motion.

use fastrand::Rng;
use hordeflow::contract::{Body, BodyId, Drive, Perch, PreyId, Steer, TeamId, Ticks};
use hordeflow::space::Vec3;

use super::collision::{Obstacles, STEP_HEIGHT_BLOCKS};
use super::frame::{Cause, Event, Pose};
use super::head::{Head, turned, yaw_toward};
use super::health::Health;
use super::material::{Material, Shape};
use super::mob::{HandoverTag, Mob};
use super::motion::{Input, Motion};
use super::player::Player;
use super::rest::Rest;
use super::world::SimWorld;

const MOVEMENT_SPEED: f32 = 0.23;
const WIDTH_BLOCKS: f32 = 0.6;
const HEIGHT_BLOCKS: f32 = 1.95;
const EYE_HEIGHT_BLOCKS: f32 = 1.74;
/// A zombie bites this far past its own box. The game has it as the square root of 2.04, less 0.6.
const BITE_REACH_BLOCKS: f64 = 0.828_286;
const BITE_COOLDOWN_TICKS: u8 = 20;
const BITE_DAMAGE: f32 = 3.0;
pub const FOLLOW_RANGE_BLOCKS: f64 = 35.0;
/// The game's own goals chase an attacker who is out of sight for this long.
const UNSEEN_ATTACKER_TICKS: u32 = 300;
/// The move control turns a zombie by at most this angle in a tick.
const MAX_TURN_DEGREES: f32 = 90.0;
/// The game counts a shorter distance than this as none when it steers or turns a mob.
const NEGLIGIBLE_BLOCKS: f64 = 5e-4;
/// A berry bush hurts only a body that has moved at least this far in the tick.
const BERRY_HURT_MOTION_BLOCKS: f64 = 0.003;

/// Everything that a zombie's tick reads and changes, other than the zombie.
pub struct Surroundings<'a> {
    pub tick: Ticks,
    pub world: &'a SimWorld,
    pub players: &'a mut [Player],
    pub obstacles: &'a mut Obstacles,
    pub events: &'a mut Vec<Event>,
    pub random: &'a mut Rng,
}

impl Surroundings<'_> {
    /// Returns the body of a player who exists and can be hurt.
    fn vulnerable_body(&self, prey: PreyId) -> Option<&Motion> {
        let player = self.players.get(prey.0 as usize)?;
        if player.can_be_hurt() { Some(&player.body) } else { None }
    }
}

/// Whether a zombie is clinging to its prey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grip {
    Free,
    Perched,
    /// The host has made the zombie let go, and ignores perches until a drive without one arrives.
    Shaken,
}

pub struct Zombie {
    pub id: BodyId,
    pub scale: f64,
    pub handover_tag: HandoverTag,
    pub mob: Mob,
    /// The name of the zombie's role, or an empty string.
    pub role: String,
    /// Whether the zombie was among the bodies of the last observation.
    pub listed: bool,
    pub body: Motion,
    pub health: Health,
    pub rest: Rest,
    pub hunting: Option<PreyId>,
    pub team: Option<TeamId>,
    /// The player who has hurt the zombie since the last observation.
    pub provoked_by: Option<PreyId>,
    /// The game's own goals do nothing before this tick.
    pub dazed_until: Ticks,
    /// The chunk around which the save was last read for this zombie.
    pub chunk: Option<(i32, i32)>,
    /// The order that the zombie follows, and the ticks until that order expires.
    drive: Option<(Drive, u32)>,
    /// The attacker whom the game's own goals chase, and the ticks since the zombie last saw them.
    attacker: Option<(PreyId, u32)>,
    grip: Grip,
    yaw: f32,
    head: Head,
    /// The speed that the move control keeps up during a jump that the move control began.
    jump_speed: Option<f32>,
    bite_cooldown: u8,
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
            body: Motion::new(
                Vec3::ZERO,
                scaled(WIDTH_BLOCKS),
                scaled(HEIGHT_BLOCKS),
                scaled(EYE_HEIGHT_BLOCKS),
            ),
            health: Health::new(),
            rest: Rest::default(),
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
            jump_speed: None,
            bite_cooldown: 0,
            age: 0,
        }
    }

    pub fn face(&mut self, yaw: f32) {
        self.yaw = yaw;
        self.head = Head::facing(yaw);
    }

    pub fn obey(&mut self, drive: Drive) {
        self.drive = Some((drive, Drive::LIFETIME));
        self.attacker = None;
        if drive.perch.is_none() {
            self.grip = Grip::Free;
        }
    }

    pub fn release(&mut self) {
        self.drive = None;
        self.grip = Grip::Free;
    }

    pub fn drive(&self) -> Option<Drive> {
        self.drive.map(|(drive, _)| drive)
    }

    pub fn provoke(&mut self, by: PreyId) {
        self.provoked_by = Some(by);
        self.attacker = if self.drive.is_none() { Some((by, 0)) } else { None };
    }

    pub fn tick(&mut self, around: &mut Surroundings) {
        let world = around.world;
        let start = self.body.at;
        self.age += 1;
        match self.drive {
            Some((drive, 1..)) if drive.rests => {
                self.rest.begin_tick(&drive, &self.body, &self.health, around.tick)
            }
            _ => self.rest.is_skipped = false,
        }
        if self.rest.is_skipped {
            self.tick_drive();
            return;
        }
        let current = self.body.update_fluids(world);
        self.body.velocity = self.body.velocity + current;
        self.health.tick_before_motion(&self.body, world);

        let drive = self.tick_drive().unwrap_or_else(|| self.own_goals(around));
        self.attack(drive.target, around);
        if self.jump_speed.is_some() && self.drive.is_some() && self.body.on_ladder(world) {
            self.jump_speed = None;
        }
        let mut input = self.move_control(drive.steer, world);
        input.jump |= drive.jump_below.is_some_and(|y| self.body.at.y < y);
        let fall_damage = self.body.advance(input, world, around.obstacles);
        self.health.hurt(Cause::Fall, fall_damage);

        let distance = self.body.at.flat_distance(start);
        let position_of = |prey: PreyId| Some(around.players.get(prey.0 as usize)?.body.at);
        let looks_at = drive.look.or_else(|| drive.target.and_then(position_of));
        let look = looks_at.map(|point| yaw_toward(start, point));
        let heading = if distance > NEGLIGIBLE_BLOCKS { Some(self.yaw) } else { None };
        self.head.turn(look, heading);

        let moved = distance >= BERRY_HURT_MOTION_BLOCKS;
        self.health.tick_after_motion(&mut self.body, moved, world, around.tick);
    }

    /// Counts down the drive's lifetime, and returns the drive unless it has expired.
    fn tick_drive(&mut self) -> Option<Drive> {
        let (drive, left) = self.drive.as_mut()?;
        if *left == 0 {
            self.release();
            return None;
        }
        *left -= 1;
        Some(*drive)
    }

    /// Stands in for the game's goals. There is no pathfinder: the zombie walks straight at its prey, if it
    /// has any.
    fn own_goals(&mut self, around: &Surroundings) -> Drive {
        self.attacker = self.remembered_attacker(around);
        if around.tick < self.dazed_until {
            return Drive::default();
        }
        let target = self.attacker.map(|(prey, _)| prey).or(self.hunting);
        let Some(prey) = target.and_then(|prey| around.vulnerable_body(prey)) else {
            return Drive::default();
        };
        let to = Vec3 { y: self.body.at.y, ..prey.at };
        let steer = Some(Steer { to, speed: 1.0, stop_within: 0.45 });
        // A path would lead the zombie up a step. Without a path, it jumps whenever something stops it.
        let is_stopped = self.body.blocked && self.body.on_ground;
        let jump_below = if is_stopped { Some(f64::INFINITY) } else { None };
        Drive { target, steer, jump_below, ..Drive::default() }
    }

    /// Returns the attacker as of this tick, or `None` once they are out of range or have been unseen for too
    /// long.
    fn remembered_attacker(&self, around: &Surroundings) -> Option<(PreyId, u32)> {
        let (prey, unseen_ticks) = self.attacker?;
        let attacker = around.vulnerable_body(prey)?;
        if (attacker.at - self.body.at).length() > FOLLOW_RANGE_BLOCKS {
            return None;
        }
        if around.world.sees(self.body.eyes(), attacker.eyes()) {
            return Some((prey, 0));
        }
        if unseen_ticks < UNSEEN_ATTACKER_TICKS { Some((prey, unseen_ticks + 1)) } else { None }
    }

    fn attack(&mut self, target: Option<PreyId>, around: &mut Surroundings) {
        self.bite_cooldown = self.bite_cooldown.saturating_sub(1);
        let Some(index) = target.map(|prey| prey.0 as usize) else { return };
        let Some(player) = around.players.get_mut(index).filter(|player| player.is_present()) else { return };
        let is_ready = self.bite_cooldown == 0 && self.grip != Grip::Perched;
        if !is_ready || !self.can_reach(&player.body, around.world) {
            return;
        }
        self.bite_cooldown = BITE_COOLDOWN_TICKS;
        around.events.push(Event::Bite { zombie: self.id, player: index });
        if player.can_be_hurt() {
            if player.vitals.window.is_open() && player.knockback && !player.mounted {
                player.knock_back(self.body.at, around.world, around.obstacles, around.random);
            }
            player.vitals.take_attack(BITE_DAMAGE * self.handover_tag.strength());
        }
    }

    fn can_reach(&self, prey: &Motion, world: &SimWorld) -> bool {
        // Rounding decides whether the game sees along a line that touches a block's corner. Here it never does.
        const NUDGE_BLOCKS: f64 = 1e-4;
        let sees_from = |x: f64| world.sees(self.body.eyes() + Vec3::new(x, 0.0, 0.0), prey.eyes());
        self.body.aabb().grown(BITE_REACH_BLOCKS, 0.0).overlaps(prey.aabb())
            && sees_from(NUDGE_BLOCKS)
            && sees_from(-NUDGE_BLOCKS)
    }

    /// Turns a steering order into input for the legs, as the game's `MoveControl` does.
    fn move_control(&mut self, steer: Option<Steer>, world: &SimWorld) -> Input {
        let at = self.body.at;
        let steer = steer.filter(|steer| at.flat_distance(steer.to) > steer.stop_within);
        let base_speed = f64::from(MOVEMENT_SPEED - self.health.speed_lost_to_cold());
        let speed_of = |steer: Steer| (steer.speed * base_speed) as f32;
        if let Some(jump_speed) = self.jump_speed {
            let speed = steer.map_or(jump_speed, speed_of);
            let has_landed = self.body.on_ground || self.body.water > 0.0 || self.body.lava > 0.0;
            self.jump_speed = if has_landed { None } else { Some(speed) };
            return self.forward(speed);
        }

        let Some(steer) = steer else { return Input::default() };
        let to = steer.to;
        if (to - at).length() < NEGLIGIBLE_BLOCKS {
            return Input::default();
        }
        self.yaw = turned(self.yaw, yaw_toward(at, to), MAX_TURN_DEGREES);
        let is_at_ledge =
            to.y - at.y > STEP_HEIGHT_BLOCKS && at.flat_distance(to).powi(2) < self.body.width.max(1.0);
        let jump = is_at_ledge || self.is_sunk_in_block(world);
        let speed = speed_of(steer);
        if jump {
            self.jump_speed = Some(speed);
        }
        Input { jump, ..self.forward(speed) }
    }

    /// Returns true if the zombie's feet are below the top of the block in their own cell.
    fn is_sunk_in_block(&self, world: &SimWorld) -> bool {
        let feet = self.body.at.cell();
        let state = world.state(feet);
        let material = Material::of(state);
        let height_in_cell = self.body.at.y - f64::from(feet.y);
        material.shape != Shape::Empty
            && !material.prevents_auto_jump
            && world.blocks.get(state).traits.boxes.iter().any(|shape| height_in_cell < shape.max.y)
    }

    /// Returns the input for walking straight ahead. The game uses the speed twice: as the length of the
    /// input, and as the factor on it.
    fn forward(&self, speed: f32) -> Input {
        // The game reads sines from a table of 65,536 angles.
        const STEPS_IN_A_RADIAN: f64 = 10_430.378_350_470_453;
        let step = (f64::from(self.yaw.to_radians()) * STEPS_IN_A_RADIAN) as i64;
        let (sin, cos) = (step as f64 / STEPS_IN_A_RADIAN).sin_cos();
        Input { push: Vec3::new(-sin, 0.0, cos) * f64::from(speed.min(1.0)), speed, jump: false }
    }

    /// Holds a clinging zombie on its prey at the end of the tick, or makes it let go.
    pub fn perch(&mut self, around: &mut Surroundings) {
        let Some(drive) = self.drive() else { return };
        let Some(Perch { lift }) = drive.perch else { return };
        if self.grip == Grip::Shaken {
            return;
        }
        let Some(seat) = drive.target.and_then(|prey| self.find_seat(prey, lift, around)) else {
            self.grip = Grip::Shaken;
            return;
        };
        self.grip = Grip::Perched;
        self.body.at = seat;
        self.body.velocity = Vec3::ZERO;
        self.body.fall_distance = 0.0;
    }

    /// Returns where the zombie can cling: `lift` above its prey's feet if there is room, or else at those
    /// feet.
    fn find_seat(&self, prey: PreyId, lift: f64, around: &mut Surroundings) -> Option<Vec3> {
        let player = around.players.get(prey.0 as usize)?;
        if !player.is_present() || player.mounted {
            return None;
        }
        for seat in [player.body.at.raised(lift), player.body.at] {
            let offset = seat - self.body.at;
            let seated = self.body.aabb().moved(offset);
            if offset.length() <= Perch::SNAP && around.obstacles.is_clear(around.world, seated) {
                return Some(seat);
            }
        }
        None
    }

    pub fn pose(&self) -> Pose {
        let Motion { at, width, height, .. } = self.body;
        let health = self.health.points;
        let clinging = self.grip == Grip::Perched;
        Pose { id: self.id, at, yaw: self.head.yaw, width, height, health, clinging }
    }

    /// Returns what the engine is told about the zombie, and forgets who provoked it.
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
