//! Players and villagers. They walk along their waypoints, fall, and may be knocked back.

use std::collections::VecDeque;

use fastrand::Rng;
use hordeflow::contract::{Prey, PreyId, PreyKind, Sound, SoundKind, TeamId};
use hordeflow::space::Vec3;

use super::collision::Obstacles;
use super::defence::Hands;
use super::head::yaw_toward;
use super::health::knock_back;
use super::material::Material;
use super::motion::{Input, Motion, SHALLOW_BLOCKS, VOID_Y};
use super::vitals::Vitals;
use super::world::SimWorld;
use crate::scenario::{Defender, MAX_HEALTH, Mode, PlayerStart};

const MOVEMENT_SPEED: f32 = 0.1;
/// The game's factor on a sprinting player's speed.
const SPRINT_FACTOR: f32 = 1.3;
/// A player's keys give an input of this length. A mob's move control gives its speed instead.
const FULL_INPUT: f64 = 0.98_f32 as f64;
/// A player who is this near to a waypoint turns toward the next.
const WAYPOINT_RADIUS_BLOCKS: f64 = 0.01;
/// A player on a ladder has reached a waypoint's height when they are this near to it.
const WAYPOINT_HEIGHT_BLOCKS: f64 = 0.5;
/// The game's factor on a sneaking player's input.
const SNEAK_FACTOR: f64 = 0.3;
/// The game raises a step event each time a player has walked this far.
const STEP_SOUND_BLOCKS: f64 = 1.0 / 0.6;

const WIDTH_BLOCKS: f32 = 0.6;
const UPRIGHT: Posture = Posture { height: 1.8, eye: 1.62 };
const CROUCHED: Posture = Posture { height: 1.5, eye: 1.27 };
const VILLAGER: Posture = Posture { height: 1.95, ..UPRIGHT };

/// The height of a body and of its eyes, in blocks.
struct Posture {
    height: f32,
    eye: f32,
}

pub struct Player {
    pub body: Motion,
    /// The player faces the direction in which they last walked, and south at first.
    yaw: f32,
    pub mode: Mode,
    pub waypoints: VecDeque<Vec3>,
    /// These waypoints are walked again whenever the others run out.
    patrol: Vec<Vec3>,
    pub knockback: bool,
    /// The player sits in something that holds them still, such as a boat.
    pub mounted: bool,
    pub vitals: Vitals,
    pub invisible: bool,
    pub sprinting: bool,
    zombie_head: bool,
    invulnerable: bool,
    team: Option<TeamId>,
    sneaking: bool,
    floating: bool,
    pub defender: Defender,
    pub hands: Hands,
    /// The blocks walked since the last step event.
    walked: f64,
    /// The game events that the player has raised and the host has not taken yet.
    sounds: Vec<SoundKind>,
}

impl Player {
    pub fn new(given: &PlayerStart) -> Self {
        let mut player = Self {
            body: Motion::new(given.at, WIDTH_BLOCKS.into(), 0.0, UPRIGHT.eye.into()),
            yaw: 0.0,
            mode: given.mode,
            waypoints: given.walk.iter().copied().collect(),
            patrol: given.patrol.clone(),
            knockback: given.knockback,
            mounted: false,
            vitals: Vitals::new(given),
            invisible: given.invisible,
            sprinting: given.sprinting,
            zombie_head: given.zombie_head,
            invulnerable: given.invulnerable,
            team: given.team.map(TeamId),
            sneaking: given.sneaking,
            floating: given.floating,
            defender: given.defender.clone(),
            hands: Hands::default(),
            walked: 0.0,
            sounds: Vec::new(),
        };
        player.body.floats = true;
        player.set_mode(given.mode);
        player
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.sneak(self.sneaking);
    }

    pub fn sneak(&mut self, on: bool) {
        let posture = match self.mode {
            Mode::Villager => VILLAGER,
            _ if on => CROUCHED,
            _ => UPRIGHT,
        };
        self.sneaking = on;
        self.body.height = posture.height.into();
        self.body.eye = posture.eye.into();
        self.body.sneaking = on && self.mode != Mode::Villager;
    }

    /// Throws the player away from `attacker`. A server moves its copy of a player for one tick, without
    /// their keys, before it sends their client the new velocity.
    pub fn knock_back(
        &mut self,
        attacker: Vec3,
        world: &SimWorld,
        obstacles: &mut Obstacles,
        random: &mut Rng,
    ) {
        let has_client = self.mode != Mode::Villager;
        if has_client && self.body.on_ground {
            self.body.velocity = Vec3::ZERO.raised(self.body.velocity.y);
        }
        knock_back(&mut self.body, attacker, random);
        if has_client {
            self.body.velocity = self.body.velocity_after_a_tick(world, obstacles);
        }
    }

    pub fn make_sound(&mut self, kind: SoundKind) {
        self.sounds.push(kind);
    }

    /// Takes the sounds that the player has made, as the mod reports them. The mod does not report a
    /// villager's.
    pub fn take_sounds(&mut self, index: usize) -> impl Iterator<Item = Sound> {
        if self.mode == Mode::Villager {
            self.sounds.clear();
        }
        let at = self.body.at;
        let sneaking = self.sneaking;
        let player = Some(PreyId(index as u32));
        self.sounds.drain(..).map(move |kind| Sound { at, kind, player, sneaking })
    }

    /// Raises the game's landing and step events for a tick at whose start the body was `before`.
    fn make_sounds(&mut self, before: &Motion, world: &SimWorld) {
        let body = &self.body;
        let moved = body.at - before.at;
        let was_falling = before.fall_distance > 0.0 || moved.y < 0.0;
        if was_falling && body.on_ground && body.water == 0.0 {
            self.sounds.push(SoundKind::Landing);
        }
        if body.on_ground && self.sneaking {
            return;
        }
        let climbing = body.on_ladder(world);
        self.walked += if climbing { moved.length() } else { moved.flat().length() };
        if self.walked >= STEP_SOUND_BLOCKS && (body.on_ground || climbing) {
            self.walked %= STEP_SOUND_BLOCKS;
            self.sounds.push(SoundKind::Step);
        }
    }

    /// Returns true if the player has a body in the world. A spectator has none, and nor do the dead.
    pub fn is_present(&self) -> bool {
        !matches!(self.mode, Mode::Spectator | Mode::Offline) && !self.vitals.is_dead()
    }

    pub fn can_be_hurt(&self) -> bool {
        matches!(self.mode, Mode::Survival | Mode::Villager) && !self.invulnerable && !self.vitals.is_dead()
    }

    pub fn as_prey(&self, index: usize) -> Option<Prey> {
        if self.vitals.is_dead() {
            return None;
        }
        let kind = match self.mode {
            Mode::Survival => PreyKind::Player,
            Mode::Creative => PreyKind::CreativePlayer,
            Mode::Villager => PreyKind::Creature,
            Mode::Spectator | Mode::Offline => return None,
        };
        let Motion { at, width, height, eye, on_ground, .. } = self.body;
        Some(Prey {
            id: PreyId(index as u32),
            kind,
            at,
            yaw: self.yaw,
            width,
            height,
            eye,
            health: self.vitals.reported_health(),
            max_health: MAX_HEALTH,
            on_ground,
            mounted: self.mounted,
            sneaking: self.sneaking,
            invisible: self.invisible,
            wears_zombie_head: self.zombie_head,
            invulnerable: !self.can_be_hurt(),
            team: self.team,
            recently_hurt: !self.vitals.window.is_open(),
        })
    }

    pub fn tick(&mut self, world: &SimWorld, obstacles: &mut Obstacles) {
        self.vitals.tick();
        let hovers =
            self.mode == Mode::Offline || (self.mode == Mode::Spectator && self.waypoints.is_empty());
        if self.mounted || hovers || self.vitals.is_dead() || self.body.at.y < VOID_Y {
            return;
        }
        let was_dry = self.body.water == 0.0;
        self.body.update_fluids(world);
        if was_dry && self.body.water > 0.0 {
            self.sounds.push(SoundKind::Splash);
        }
        if self.waypoints.is_empty() {
            self.waypoints.extend(&self.patrol);
        }
        let mut input = self.walk_to_waypoint(world);
        let before = self.body.clone();
        input.jump |= self.floating && self.body.water > SHALLOW_BLOCKS;
        self.advance(input, world, obstacles);
        self.make_sounds(&before, world);
    }

    pub fn advance(&mut self, input: Input, world: &SimWorld, obstacles: &mut Obstacles) {
        let fall_damage = self.body.advance(input, world, obstacles);
        if self.can_be_hurt() {
            self.vitals.take_fall(fall_damage);
        }
        let touched = self.body.touched_cells();
        world.each(touched, |_, state| self.body.catch_in(Material::of(state).contact));
    }

    /// Returns the input toward the next waypoint, eased off so that the player does not pass that waypoint.
    fn walk_to_waypoint(&mut self, world: &SimWorld) -> Input {
        let speed = self.speed();
        let body = &mut self.body;
        let climbing = !self.waypoints.is_empty() && body.on_ladder(world);
        while let Some(to) = self.waypoints.front() {
            let is_in_line = to.flat_distance(body.at) < WAYPOINT_RADIUS_BLOCKS;
            let must_climb = climbing && (to.y - body.at.y).abs() > WAYPOINT_HEIGHT_BLOCKS;
            if !is_in_line || must_climb {
                break;
            }
            self.waypoints.pop_front();
            body.velocity = Vec3::ZERO.raised(body.velocity.y);
        }

        // A player lets go of the sneak key to climb down a ladder.
        let descends = self.waypoints.front().is_some_and(|to| to.y < body.at.y - WAYPOINT_HEIGHT_BLOCKS);
        let climbs_down = climbing && descends;
        body.sneaking = self.sneaking && self.mode != Mode::Villager && !climbs_down;

        let Some(&to) = self.waypoints.front() else { return Input::default() };
        self.yaw = yaw_toward(body.at, to);
        let needed = ((to - body.at) - body.velocity).flat() * (1.0 / body.acceleration(world, speed));
        let climbs_up = climbing && to.y > body.at.y;
        let jump = body.blocked || climbs_up;
        self.keys(needed, jump)
    }

    /// Returns an input with as much of `push` as the player's keys can give.
    pub fn keys(&self, push: Vec3, jump: bool) -> Input {
        let most = FULL_INPUT * if self.sneaking { SNEAK_FACTOR } else { 1.0 };
        Input { push: push.unit() * push.length().min(most), speed: self.speed(), jump }
    }

    fn speed(&self) -> f32 {
        if self.sprinting && !self.sneaking { MOVEMENT_SPEED * SPRINT_FACTOR } else { MOVEMENT_SPEED }
    }
}
