//! Players and villagers: they walk their route, fall, strike back and may be knocked back. Nothing kills them.

use std::collections::VecDeque;

use fastrand::Rng;
use hordeflow::contract::{Prey, PreyId, PreyKind, Sound, SoundKind, TeamId};
use hordeflow::space::{Aabb, Vec3};

use super::collision::Obstacles;
use super::head::yaw_toward;
use super::health::{HurtWindow, knock_back};
use super::material::Material;
use super::motion::{Input, Motion, SHALLOW, VOID};
use super::world::SimWorld;
use crate::scenario::{Fighting, MAX_HEALTH, Mode, PlayerStart};

const SPEED: f32 = 0.1;
/// The game's factor on a sprinting player's speed.
const SPRINTING: f32 = 1.3;
/// Blocks from his eyes to the nearest point of a body that he can strike.
const REACH: f64 = 3.0;
/// A player's keys give this input, where a mob's move control gives its speed.
const FULL_INPUT: f64 = 0.98_f32 as f64;
/// He turns toward the next point of his route when he is this near to one.
const REACHED: f64 = 0.01;
/// The game's factor on a sneaking player's keys, and his height and eye height upright and crouched.
const SNEAKING: f64 = 0.3;
const UPRIGHT: (f32, f32) = (1.8, 1.62);
const CROUCHED: (f32, f32) = (1.5, 1.27);
/// The game raises a step event for each 1 / 0.6 blocks walked.
const STRIDE: f64 = 1.0 / 0.6;

pub struct Player {
    pub body: Motion,
    /// He faces the way that he last walked, and south at first.
    yaw: f32,
    pub mode: Mode,
    pub route: VecDeque<Vec3>,
    pub knockback: bool,
    /// He sits in something that holds him where he is, such as a boat.
    pub mounted: bool,
    pub window: HurtWindow,
    pub invisible: bool,
    pub wounds: f32,
    pub sprinting: bool,
    zombie_head: bool,
    invulnerable: bool,
    team: Option<TeamId>,
    sneaking: bool,
    floating: bool,
    fights: Option<Fighting>,
    /// Ticks until he can strike again.
    recovery: u32,
    /// Blocks walked since his last step.
    walked: f64,
    /// The game events that he has raised, until the host takes them.
    raised: Vec<SoundKind>,
}

impl Player {
    pub fn new(given: &PlayerStart) -> Self {
        let mut player = Self {
            body: Motion::new(given.at, 0.6_f32.into(), 0.0, 1.62_f32.into()),
            yaw: 0.0,
            mode: given.mode,
            route: given.walk.iter().copied().collect(),
            knockback: given.knockback,
            mounted: false,
            window: HurtWindow::default(),
            invisible: given.invisible,
            wounds: given.wounds,
            sprinting: given.sprinting,
            zombie_head: given.zombie_head,
            invulnerable: given.invulnerable,
            team: given.team.map(TeamId),
            sneaking: given.sneaking,
            floating: given.floating,
            fights: given.fights,
            recovery: 0,
            walked: 0.0,
            raised: Vec::new(),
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
        let (height, eye) = match self.mode {
            Mode::Villager => (1.95, UPRIGHT.1),
            _ if on => CROUCHED,
            _ => UPRIGHT,
        };
        (self.sneaking, self.body.height, self.body.eye) = (on, height.into(), eye.into());
        self.body.sneaking = on && self.mode != Mode::Villager;
    }

    /// A server moves its copy of a player for one tick, without his keys, before it tells him his new velocity.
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

    /// What he has done that can be heard, as the mod reports it. It does not report a villager's movement.
    pub fn take_sounds(&mut self, index: usize) -> impl Iterator<Item = Sound> {
        let (at, sneaking, reported) = (self.body.at, self.sneaking, self.mode != Mode::Villager);
        let player = Some(PreyId(index as u32));
        self.raised.drain(..).filter(move |_| reported).map(move |kind| Sound { at, kind, player, sneaking })
    }

    /// Raises the game's events for a move that began as `before`.
    fn raise_events(&mut self, before: &Motion, world: &SimWorld) {
        let (body, moved) = (&self.body, self.body.at - before.at);
        if body.on_ground && body.water == 0.0 && (before.fall_distance > 0.0 || moved.y < 0.0) {
            self.raised.push(SoundKind::Landing);
        }
        if body.on_ground && self.sneaking {
            return;
        }
        let climbing = body.on_ladder(world);
        self.walked += if climbing { moved.length() } else { moved.flat().length() };
        if self.walked >= STRIDE && (body.on_ground || climbing) {
            self.walked %= STRIDE;
            self.raised.push(SoundKind::Step);
        }
    }

    /// Whether the player has a body in the world. A spectator has none.
    pub fn is_present(&self) -> bool {
        !matches!(self.mode, Mode::Spectator | Mode::Offline)
    }

    pub fn can_be_hurt(&self) -> bool {
        matches!(self.mode, Mode::Survival | Mode::Villager) && !self.invulnerable
    }

    pub fn as_prey(&self, index: usize) -> Option<Prey> {
        let kind = match self.mode {
            Mode::Survival => PreyKind::Player,
            Mode::Creative => PreyKind::CreativePlayer,
            Mode::Villager => PreyKind::Creature,
            Mode::Spectator | Mode::Offline => return None,
        };
        let Motion { at, width, height, eye, on_ground, .. } = self.body;
        let (mounted, recently_hurt) = (self.mounted, !self.window.is_open());
        Some(Prey {
            id: PreyId(index as u32),
            kind,
            at,
            yaw: self.yaw,
            width,
            height,
            eye,
            health: MAX_HEALTH - self.wounds,
            max_health: MAX_HEALTH,
            on_ground,
            mounted,
            sneaking: self.sneaking,
            invisible: self.invisible,
            wears_zombie_head: self.zombie_head,
            invulnerable: !self.can_be_hurt(),
            team: self.team,
            recently_hurt,
        })
    }

    /// One tick of his fight. If he strikes, this gives the nearest of the `foes` that he can hit, and the damage.
    pub fn swing(
        &mut self,
        foes: impl Iterator<Item = (usize, Aabb)>,
        world: &SimWorld,
    ) -> Option<(usize, f32)> {
        self.recovery = self.recovery.saturating_sub(1);
        let Fighting { every, damage } = self.fights.filter(|_| self.recovery == 0 && self.is_present())?;
        let eyes = self.body.eyes();
        let nearest_point = |Aabb { min, max }| {
            Vec3::new(eyes.x.clamp(min.x, max.x), eyes.y.clamp(min.y, max.y), eyes.z.clamp(min.z, max.z))
        };
        let (foe, _) = (foes.map(|(foe, body)| (foe, nearest_point(body))))
            .filter(|&(_, point)| (point - eyes).length() <= REACH && world.sees(eyes, point))
            .min_by(|a, b| (a.1 - eyes).length().total_cmp(&(b.1 - eyes).length()))?;
        self.recovery = every;
        Some((foe, damage))
    }

    pub fn tick(&mut self, world: &SimWorld, obstacles: &mut Obstacles) {
        self.window.tick();
        let hovers = self.mode == Mode::Offline || (self.mode == Mode::Spectator && self.route.is_empty());
        if self.mounted || hovers || self.body.at.y < VOID {
            return;
        }
        let was_dry = self.body.water == 0.0;
        self.body.soak(world);
        if was_dry && self.body.water > 0.0 {
            self.raised.push(SoundKind::Splash);
        }
        let (mut input, before) = (self.follow_route(world), self.body.clone());
        input.jump |= self.floating && self.body.water > SHALLOW;
        self.advance(input, world, obstacles);
        self.raise_events(&before, world);
    }

    pub fn advance(&mut self, input: Input, world: &SimWorld, obstacles: &mut Obstacles) {
        self.body.advance(input, world, obstacles);
        let touched = self.body.aabb().grown(-1e-5, -1e-5).cells();
        world.each(touched, |_, state| self.body.catch_in(Material::of(state).contact));
    }

    /// Pushes toward the next point, and eases off so as not to pass it.
    fn follow_route(&mut self, world: &SimWorld) -> Input {
        let (speed, body) = (self.speed(), &mut self.body);
        let climbing = !self.route.is_empty() && body.on_ladder(world);
        while self.route.front().is_some_and(|to| {
            to.flat_distance(body.at) < REACHED && !(climbing && (to.y - body.at.y).abs() > 0.5)
        }) {
            self.route.pop_front();
            body.velocity = Vec3::ZERO.raised(body.velocity.y);
        }
        // He lets go of the key to climb down a ladder.
        let descends = self.route.front().is_some_and(|to| to.y < body.at.y - 0.5);
        body.sneaking = self.sneaking && self.mode != Mode::Villager && !(climbing && descends);
        let Some(&to) = self.route.front() else { return Input::default() };
        self.yaw = yaw_toward(body.at, to);
        let needed = ((to - body.at) - body.velocity).flat() * (1.0 / body.grip(world, speed));
        let jump = body.blocked || climbing && to.y > body.at.y;
        self.keys(needed, jump)
    }

    /// As much of a push as his keys can give.
    pub fn keys(&self, push: Vec3, jump: bool) -> Input {
        let most = FULL_INPUT * if self.sneaking { SNEAKING } else { 1.0 };
        Input { push: push.unit() * push.length().min(most), speed: self.speed(), jump }
    }

    fn speed(&self) -> f32 {
        if self.sprinting && !self.sneaking { SPEED * SPRINTING } else { SPEED }
    }
}
