//! How a living body moves in one tick, on land, in the air, on a ladder and in a fluid.
//!
//! Speeds are in blocks per tick, and accelerations in blocks per tick squared. A constant that the game
//! holds as a 32-bit float is written as one here.

use hordeflow::contract::Fluid;
use hordeflow::space::{Aabb, Cell, CellBox, Vec3};

use super::attachment::{AROUND, beside};
use super::collision::{Feet, Obstacles};
use super::material::{Contact, Material, Shape};
use super::world::SimWorld;

const GRAVITY: f64 = 0.08;
const VERTICAL_DRAG: f64 = 0.98_f32 as f64;
const AIR_DRAG: f32 = 0.91;
/// A full input accelerates a body by this much where its feet have no grip.
const AIR_ACCELERATION: f64 = 0.02_f32 as f64;
const JUMP_SPEED: f32 = 0.42;
const JUMP_DELAY_TICKS: u8 = 10;
/// Holding jump in a fluid accelerates a zombie upward by this much.
const ZOMBIE_SWIM_ACCELERATION: f64 = 0.3;
/// Holding jump in a fluid accelerates a player, or a mob that floats, by this much.
const FLOATING_ACCELERATION: f64 = 0.04_f32 as f64;
/// A body on the ground jumps as on land if the fluid is no deeper than this.
pub const SHALLOW_BLOCKS: f64 = 0.4;
const LADDER_MAX_SPEED: f64 = 0.15_f32 as f64;
const LADDER_CLIMB_SPEED: f64 = 0.2;
/// A swimmer who pushes against a bank rises at this speed.
const CLIMB_OUT_SPEED: f64 = 0.3_f32 as f64;
const WATER_DRAG: f64 = 0.8_f32 as f64;
const LAVA_DRAG: f64 = 0.5;
const WATER_CURRENT_ACCELERATION: f64 = 0.014;
const LAVA_CURRENT_ACCELERATION: f64 = 0.007 / 3.0;
/// The game rounds a smaller part of a velocity down to zero.
const STANDSTILL_SPEED: f64 = 0.003;
const SAFE_FALL_BLOCKS: f64 = 3.0;
/// A body below this y is in the void.
pub const VOID_Y: f64 = -128.0;

/// What the legs are asked to do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Input {
    /// The direction to walk in, which is horizontal and at most 1 long.
    pub push: Vec3,
    /// The factor on `push` on the ground.
    pub speed: f32,
    pub jump: bool,
}

/// The position and the physical state of a living body.
#[derive(Clone, Debug)]
pub struct Motion {
    pub at: Vec3,
    pub velocity: Vec3,
    pub width: f64,
    pub height: f64,
    pub eye: f64,
    pub on_ground: bool,
    /// Whether a block stopped the body's horizontal motion in the last tick.
    pub blocked: bool,
    pub fall_distance: f64,
    /// The depth of the water in which the body stands, or 0.
    pub water: f64,
    /// The depth of the lava in which the body stands, or 0.
    pub lava: f64,
    pub eyes_in_water: bool,
    /// The factors that a cobweb or a similar block puts on the body's next motion.
    slowdown: Option<Vec3>,
    /// Whether the body swims as a player or a villager does.
    pub floats: bool,
    pub sneaking: bool,
    /// The block that carries the body.
    support: Option<Cell>,
    jump_delay: u8,
}

impl Motion {
    pub fn new(at: Vec3, width: f64, height: f64, eye: f64) -> Self {
        Self {
            at,
            velocity: Vec3::ZERO,
            width,
            height,
            eye,
            on_ground: false,
            blocked: false,
            fall_distance: 0.0,
            water: 0.0,
            lava: 0.0,
            eyes_in_water: false,
            slowdown: None,
            floats: false,
            sneaking: false,
            support: None,
            jump_delay: 0,
        }
    }

    /// Puts the body at rest at a position, as if it had been there for a while.
    pub fn rest_at(&mut self, at: Vec3, world: &SimWorld, obstacles: &mut Obstacles) {
        let Self { width, height, eye, floats, sneaking, .. } = *self;
        *self = Self { floats, sneaking, ..Self::new(at, width, height, eye) };
        let near = obstacles.gather_for(world, self.aabb().grown(0.0, 0.01), Some(self.feet()));
        self.support = near.support(self.aabb());
        self.on_ground = self.support.is_some();
        self.update_fluids(world);
        self.velocity.y = if self.on_ground { -GRAVITY * VERTICAL_DRAG } else { 0.0 };
    }

    pub fn aabb(&self) -> Aabb {
        Aabb::of_body(self.at, self.width, self.height)
    }

    /// Returns the cells that the body reaches into, leaving out those that it only borders on.
    pub fn touched_cells(&self) -> CellBox {
        self.aabb().grown(-1e-5, -1e-5).cells()
    }

    pub fn feet(&self) -> Feet {
        Feet { y: self.at.y, sneaking: self.sneaking }
    }

    pub fn eyes(&self) -> Vec3 {
        self.at.raised(self.eye)
    }

    /// Measures how deep the body is in fluids, and returns the velocity that their current adds.
    pub fn update_fluids(&mut self, world: &SimWorld) -> Vec3 {
        let body = self.aabb().grown(-0.001, -0.001);
        let eyes = self.eyes();
        let mut current = Vec3::ZERO;
        let mut strength = WATER_CURRENT_ACCELERATION;
        self.water = 0.0;
        self.lava = 0.0;
        self.eyes_in_water = false;
        world.each(body.cells(), |cell, state| {
            let material = Material::of(state);
            if material.fluid == Fluid::None {
                return;
            }
            let covered = world.material(cell.above(1)).fluid == material.fluid;
            let surface = f64::from(cell.y) + if covered { 1.0 } else { f64::from(material.amount()) / 9.0 };
            if surface < body.min.y {
                return;
            }
            if material.fluid == Fluid::Water {
                self.water = self.water.max(surface - self.at.y);
                self.eyes_in_water |= cell == eyes.cell() && eyes.y <= surface;
            } else {
                self.lava = self.lava.max(surface - self.at.y);
                strength = LAVA_CURRENT_ACCELERATION;
            }
            current = current + flow(world, cell, material);
        });
        if self.water > 0.0 {
            self.fall_distance = 0.0;
        } else if self.lava > 0.0 {
            self.fall_distance *= 0.5;
        }
        current.unit() * strength
    }

    /// Slows the body's next motion if a block that it reaches into is a cobweb or a similar block.
    pub fn catch_in(&mut self, contact: Contact) {
        let slowdown = match contact {
            Contact::Cobweb => Vec3::new(0.25, 0.05_f32.into(), 0.25),
            Contact::Berries => Vec3::new(0.8_f32.into(), 0.75, 0.8_f32.into()),
            Contact::PowderSnow => Vec3::new(0.9_f32.into(), 1.5, 0.9_f32.into()),
            _ => return,
        };
        self.slowdown = Some(slowdown);
        self.fall_distance = 0.0;
    }

    /// Returns the block that reacts to the body's steps and landings.
    pub fn stands_on(&self, world: &SimWorld) -> &'static Material {
        self.block_below(world, 0.2)
    }

    /// Returns the block at `depth` below the feet, in the column that carries the body.
    fn block_below(&self, world: &SimWorld, depth: f64) -> &'static Material {
        let cell = self.at.raised(-depth).cell();
        world.material(self.support.map_or(cell, |support| Cell { y: cell.y, ..support }))
    }

    pub fn on_ladder(&self, world: &SimWorld) -> bool {
        let feet = self.at.cell();
        let state = world.state(feet);
        let continues_ladder = || {
            let hatch = world.blocks.get(state);
            let below = world.block(feet.below(1));
            hatch.traits.hatch
                && &*below.name == "ladder"
                && hatch.property("facing") == below.property("facing")
        };
        let material = Material::of(state);
        material.climbable || (material.shape == Shape::Other && continues_ladder())
    }

    /// Returns the acceleration that an input of length 1 gives now.
    pub fn acceleration(&self, world: &SimWorld, speed: f32) -> f64 {
        if self.on_ground && self.water == 0.0 && self.lava == 0.0 {
            let friction = self.floor(world).friction;
            (speed * (0.216_000_02 / (friction * friction * friction))).into()
        } else {
            AIR_ACCELERATION
        }
    }

    /// Returns the block whose friction acts on the body.
    fn floor(&self, world: &SimWorld) -> &'static Material {
        self.block_below(world, 0.500_001)
    }

    /// Returns a speed or jump factor of the block that the feet are in. If that block has none, the floor's
    /// applies.
    fn factor(&self, world: &SimWorld, of: impl Fn(&Material) -> f32) -> f32 {
        let here = world.material(self.at.cell());
        if of(here) != 1.0 || here.fluid == Fluid::Water { of(here) } else { of(self.floor(world)) }
    }

    /// Plays one tick: the body jumps, accelerates, moves and is slowed by drag. Returns the damage of a fall
    /// that has ended.
    pub fn advance(&mut self, input: Input, world: &SimWorld, obstacles: &mut Obstacles) -> f32 {
        for part in [&mut self.velocity.x, &mut self.velocity.y, &mut self.velocity.z] {
            if part.abs() < STANDSTILL_SPEED {
                *part = 0.0;
            }
        }
        self.jump(input.jump, world);
        if input.push != Vec3::ZERO {
            self.velocity = self.velocity + input.push * self.acceleration(world, input.speed);
        }
        let damage = if self.water > 0.0 || self.lava > 0.0 {
            self.swim(world, obstacles)
        } else {
            self.walk(input.jump, world, obstacles)
        };
        let rise = self.velocity.y;
        let is_walking = self.on_ground && rise.abs() < 0.1 && !self.sneaking;
        if is_walking && self.stands_on(world).slime {
            self.velocity = (self.velocity.flat() * (0.4 + rise.abs() * 0.2)).raised(rise);
        }
        damage
    }

    /// Returns the velocity that the body would have after a tick without input.
    pub fn velocity_after_a_tick(&self, world: &SimWorld, obstacles: &mut Obstacles) -> Vec3 {
        let mut copy = self.clone();
        copy.advance(Input::default(), world, obstacles);
        copy.velocity
    }

    fn jump(&mut self, held: bool, world: &SimWorld) {
        if !held {
            self.jump_delay = 0;
            return;
        }
        self.jump_delay = self.jump_delay.saturating_sub(1);
        let depth = if self.lava > 0.0 { self.lava } else { self.water };
        if depth > 0.0 && (!self.on_ground || depth > SHALLOW_BLOCKS) {
            self.velocity.y += if self.floats { FLOATING_ACCELERATION } else { ZOMBIE_SWIM_ACCELERATION };
        } else if self.on_ground && self.jump_delay == 0 {
            let speed = JUMP_SPEED * self.factor(world, |block| block.jump_factor);
            self.velocity.y = self.velocity.y.max(speed.into());
            self.jump_delay = JUMP_DELAY_TICKS;
        }
    }

    fn walk(&mut self, jumping: bool, world: &SimWorld, obstacles: &mut Obstacles) -> f32 {
        let drag = f64::from(if self.on_ground { self.floor(world).friction * AIR_DRAG } else { AIR_DRAG });
        if self.on_ladder(world) {
            let Vec3 { x, y, z } = self.velocity;
            let capped = |part: f64| part.clamp(-LADDER_MAX_SPEED, LADDER_MAX_SPEED);
            let holds_on = self.sneaking && !world.block(self.at.cell()).traits.platform;
            let least_rise = if holds_on { 0.0 } else { -LADDER_MAX_SPEED };
            self.velocity = Vec3::new(capped(x), y.max(least_rise), capped(z));
            self.fall_distance = 0.0;
        }
        let damage = self.displace(world, obstacles);
        if (self.blocked || jumping) && self.on_ladder(world) {
            self.velocity.y = LADDER_CLIMB_SPEED;
        }
        self.velocity = (self.velocity.flat() * drag).raised((self.velocity.y - GRAVITY) * VERTICAL_DRAG);
        damage
    }

    fn swim(&mut self, world: &SimWorld, obstacles: &mut Obstacles) -> f32 {
        let start_y = self.at.y;
        let in_water = self.water > 0.0;
        let in_deep_lava = self.lava > SHALLOW_BLOCKS;
        let damage = self.displace(world, obstacles);
        if in_water && self.blocked && self.on_ladder(world) {
            self.velocity.y = LADDER_CLIMB_SPEED;
        }
        let (flat_drag, vertical_drag, sinking) = if in_water {
            (WATER_DRAG, WATER_DRAG, GRAVITY / 16.0)
        } else if in_deep_lava {
            (LAVA_DRAG, LAVA_DRAG, GRAVITY / 4.0)
        } else {
            (LAVA_DRAG, WATER_DRAG, GRAVITY / 16.0 + GRAVITY / 4.0)
        };
        self.velocity = (self.velocity.flat() * flat_drag).raised(self.velocity.y * vertical_drag - sinking);
        if self.blocked && self.can_climb_out(start_y, world, obstacles) {
            self.velocity.y = CLIMB_OUT_SPEED;
        }
        damage
    }

    /// Returns true if there is dry room a step above the height at which a swimmer began the tick.
    fn can_climb_out(&self, start_y: f64, world: &SimWorld, obstacles: &mut Obstacles) -> bool {
        let above = self.aabb().moved(self.velocity.raised(0.6 - (self.at.y - start_y)));
        let mut is_dry = true;
        world.each(above.cells(), |_, state| is_dry &= Material::of(state).fluid == Fluid::None);
        is_dry && obstacles.is_clear(world, above)
    }

    /// Moves the body by its velocity as far as the blocks allow. Returns the damage of a fall that has
    /// ended.
    fn displace(&mut self, world: &SimWorld, obstacles: &mut Obstacles) -> f32 {
        let mut wish = self.velocity;
        if let Some(slowdown) = self.slowdown.take() {
            wish = Vec3::new(wish.x * slowdown.x, wish.y * slowdown.y, wish.z * slowdown.z);
            self.velocity = Vec3::ZERO;
        }
        let moved = obstacles.travel_on(self.feet(), world, self.aabb(), wish, self.on_ground);
        self.at = self.at + moved;
        self.blocked = false;
        for (part, lost) in
            [(&mut self.velocity.x, wish.x - moved.x), (&mut self.velocity.z, wish.z - moved.z)]
        {
            if lost.abs() >= 1e-5 {
                *part = 0.0;
                self.blocked = true;
            }
        }
        self.on_ground = wish.y < 0.0 && moved.y != wish.y;
        self.support = if self.on_ground { obstacles.support(self.aabb()) } else { None };
        if self.water == 0.0 {
            self.fall_distance -= moved.y.min(0.0);
        }
        let mut damage = 0.0;
        if self.on_ground {
            damage = self.land(world, moved.y);
        } else if moved.y != wish.y {
            self.velocity.y = 0.0;
        }
        let speed_factor = self.factor(world, |block| block.speed_factor);
        self.velocity = (self.velocity.flat() * speed_factor.into()).raised(self.velocity.y);
        damage
    }

    /// Ends a fall, and returns its damage. `dropped` is the vertical part of the motion that ended on the
    /// ground.
    fn land(&mut self, world: &SimWorld, dropped: f64) -> f32 {
        // Rounding must not leave the feet a hair inside the cell below, which would count as their cell.
        let exact = (self.at.y * 4096.0).round() / 4096.0;
        if (exact - self.at.y).abs() < 1e-9 {
            self.at.y = exact;
        }
        let ground = self.stands_on(world);
        let falling = self.velocity.y;
        self.velocity.y = 0.0;
        if ground.bounce > 0.0 && -falling >= GRAVITY && !self.sneaking {
            // Gravity and drag count for the share of the tick that the fall took.
            let share = dropped / falling;
            let drag = 1.0 + share * (VERTICAL_DRAG - 1.0);
            self.velocity.y = (share * GRAVITY - falling) * drag * f64::from(ground.bounce);
        }
        let fallen = std::mem::take(&mut self.fall_distance);
        let excess =
            fallen * f64::from(ground.fall_scale) + f64::from(ground.fall_extra) + 1e-6 - SAFE_FALL_BLOCKS;
        if fallen == 0.0 || excess <= 0.0 {
            return 0.0;
        }
        // The game looks for water again before it lets a landing hurt.
        self.update_fluids(world);
        if self.water > 0.0 { 0.0 } else { (excess * f64::from(ground.fall_factor)).floor() as f32 }
    }
}

/// Returns the direction in which the fluid in `cell` runs downhill, or zero if the fluid lies level.
fn flow(world: &SimWorld, cell: Cell, own: &Material) -> Vec3 {
    let mut flow = Vec3::ZERO;
    for side in AROUND {
        let next = beside(cell, side);
        let neighbour = world.material(next);
        let below = || world.material(next.below(1));
        let is_open = neighbour.fluid == Fluid::None && neighbour.shape == Shape::Empty;
        let drop = if neighbour.fluid == own.fluid {
            i32::from(own.amount()) - i32::from(neighbour.amount())
        } else if is_open && below().fluid == own.fluid {
            i32::from(own.amount()) - i32::from(below().amount()) + 8
        } else {
            0
        };
        flow = flow + (next.corner() - cell.corner()) * drop.into();
    }
    flow.unit()
}
