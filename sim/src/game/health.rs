//! Damage: the hurt window, armour, and the blocks that harm a zombie.

use hordeflow::contract::{Fluid, Ticks};
use hordeflow::space::{Aabb, Vec3};

use super::frame::Cause;
use super::material::{Contact, Material};
use super::motion::{Motion, VOID};
use super::world::SimWorld;

const ARMOUR: f32 = 2.0;
/// Ticks in powder snow after which a body takes damage, and the ticks between two such hurts.
const FROZEN: u16 = 140;
const FREEZE_PERIOD: Ticks = 40;
/// Ticks with the eyes in water after which a zombie starts to turn into a drowned, and at which it has.
const CONVERSION_BEGINS: u16 = 600;
const CONVERSION_ENDS: u16 = 900;

/// After a hit, lesser hits are swallowed for half a second.
#[derive(Clone, Copy, Debug, Default)]
pub struct HurtWindow {
    counter: u8,
    last: f32,
    /// The sum of all damage that has got through, before armour.
    pub admitted: f64,
}

impl HurtWindow {
    pub fn tick(&mut self) {
        self.counter = self.counter.saturating_sub(1);
    }

    /// Whether the next hit will be a full one, which knocks back.
    pub fn is_open(self) -> bool {
        self.counter <= 10
    }

    /// The part of a hit that gets through.
    pub fn admit(&mut self, damage: f32) -> f32 {
        if self.is_open() {
            *self = Self { counter: 20, last: damage, admitted: self.admitted + f64::from(damage) };
            return damage;
        }
        let excess = (damage - self.last).max(0.0);
        self.last += excess;
        self.admitted += f64::from(excess);
        excess
    }
}

#[derive(Clone, Debug)]
pub struct Health {
    pub points: f32,
    /// What it has lost in this tick. The last entry of a dead zombie is what killed it.
    pub wounds: Vec<(Cause, f32)>,
    window: HurtWindow,
    burning: u16,
    cold: u16,
    submerged: u16,
}

impl Health {
    pub fn new() -> Self {
        Self {
            points: 20.0,
            wounds: Vec::new(),
            window: HurtWindow::default(),
            burning: 0,
            cold: 0,
            submerged: 0,
        }
    }

    pub fn is_dead(&self) -> bool {
        self.points <= 0.0
    }

    pub fn was_just_hurt(&self) -> bool {
        !self.window.is_open()
    }

    pub fn is_burning(&self) -> bool {
        self.burning > 0
    }

    pub fn ignite(&mut self, ticks: u16) {
        self.burning = self.burning.max(ticks);
    }

    pub fn extinguish(&mut self) {
        self.burning = 0;
    }

    /// Returns whether it was a full hit.
    pub fn hurt(&mut self, cause: Cause, damage: f32) -> bool {
        if damage <= 0.0 || self.is_dead() {
            return false;
        }
        let full = self.window.is_open();
        let mut damage = self.window.admit(damage);
        if matches!(cause, Cause::Lava | Cause::Fire | Cause::Magma | Cause::Thorns | Cause::Player) {
            damage *= 1.0 - (ARMOUR - damage / 2.0).clamp(ARMOUR / 5.0, 20.0) / 25.0;
        }
        self.lose(cause, damage);
        full
    }

    pub fn kill(&mut self, cause: Cause) {
        self.lose(cause, self.points);
    }

    fn lose(&mut self, cause: Cause, damage: f32) {
        let damage = damage.min(self.points);
        if damage > 0.0 {
            self.points -= damage;
            self.wounds.push((cause, damage));
        }
    }

    /// What happens before the move: fire, suffocation and the timers.
    pub fn endure(&mut self, body: &Motion, world: &SimWorld) {
        if body.water > 0.0 {
            self.burning = 0;
        }
        if self.burning > 0 {
            if self.burning.is_multiple_of(20) && body.lava == 0.0 {
                self.hurt(Cause::Burning, 1.0);
            }
            self.burning -= 1;
        }
        if body.lava > 0.0 {
            self.scorch();
        }
        if is_in_wall(body, world) {
            self.hurt(Cause::Suffocation, 1.0);
        }
        let converting = body.eyes_in_water || self.submerged >= CONVERSION_BEGINS;
        self.submerged = if converting { self.submerged + 1 } else { 0 };
        if self.submerged >= CONVERSION_ENDS {
            self.kill(Cause::Conversion);
        }
        self.window.tick();
    }

    /// What happens after the move: the blocks that it touches and stands on.
    pub fn touch(&mut self, body: &mut Motion, moved: bool, world: &SimWorld, tick: Ticks) {
        if body.on_ground && body.underfoot(world, 0.2).magma {
            self.hurt(Cause::Magma, 1.0);
        }
        let (mut in_snow, mut wet) = (false, false);
        world.each(body.aabb().grown(-1e-5, -1e-5).cells(), |_, state| {
            let Material { contact, fluid, .. } = *Material::of(state);
            wet |= fluid == Fluid::Water;
            in_snow |= contact == Contact::PowderSnow;
            self.suffer(contact, moved);
            body.catch_in(contact);
        });
        // The game notices water on the tick on which a body enters it, and dry land a tick late.
        if wet && body.water == 0.0 {
            body.soak(world);
        }
        self.cold = if in_snow { FROZEN.min(self.cold + 1) } else { self.cold.saturating_sub(2) };
        if self.cold == FROZEN && tick.is_multiple_of(FREEZE_PERIOD) {
            self.hurt(Cause::Freezing, 1.0);
        }
        if body.at.y < VOID {
            self.kill(Cause::Void);
        }
    }

    /// What the cold takes off the movement attribute.
    pub fn chill(&self) -> f32 {
        0.05 * f32::from(self.cold) / f32::from(FROZEN)
    }

    fn suffer(&mut self, contact: Contact, moved: bool) {
        match contact {
            Contact::Cactus => _ = self.hurt(Cause::Thorns, 1.0),
            Contact::Berries if moved => _ = self.hurt(Cause::Thorns, 1.0),
            Contact::Campfire => _ = self.hurt(Cause::Fire, 1.0),
            Contact::Fire => {
                self.ignite(8 * 20);
                self.hurt(Cause::Fire, 1.0);
            }
            Contact::Lava => self.scorch(),
            Contact::PowderSnow => self.burning = 0,
            Contact::None | Contact::Cobweb | Contact::Berries => {}
        }
    }

    fn scorch(&mut self) {
        self.burning = 15 * 20;
        self.hurt(Cause::Lava, 4.0);
    }
}

fn is_in_wall(body: &Motion, world: &SimWorld) -> bool {
    let head = Aabb::of_body(body.eyes().raised(-5e-7), body.width * 0.8, 1e-6);
    let mut inside = false;
    world.each(head.cells(), |cell, state| {
        let touches = |shape: &Aabb| shape.moved(cell.corner()).overlaps(head);
        inside |= Material::of(state).suffocates && world.blocks.get(state).traits.boxes.iter().any(touches);
    });
    inside
}

/// Throws a body away from `attacker`.
pub fn knock_back(body: &mut Motion, attacker: Vec3, random: &mut fastrand::Rng) {
    const POWER: f64 = 0.4_f32 as f64;
    let mut away = (body.at - attacker).flat();
    while away.dot(away) < 1e-5 {
        away = Vec3::new(random.f64() - 0.5, 0.0, random.f64() - 0.5);
    }
    let rise = if body.on_ground { (body.velocity.y / 2.0 + POWER).min(0.4) } else { body.velocity.y };
    body.velocity = (body.velocity.flat() * 0.5 + away.unit() * POWER).raised(rise);
}
