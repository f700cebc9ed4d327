//! Damage: the hurt window, armour, and the blocks that harm a zombie.

use hordeflow::contract::{Fluid, Ticks};
use hordeflow::space::{Aabb, Vec3};

use super::frame::Cause;
use super::material::{Contact, Material};
use super::motion::{Motion, VOID_Y};
use super::world::SimWorld;

/// A zombie has this much health, unless hand-overs have made it stronger.
pub const ZOMBIE_HEALTH_POINTS: f32 = 20.0;
const ZOMBIE_ARMOUR_POINTS: f32 = 2.0;
/// A full hit starts a countdown of this length. Lesser hits are ignored during its first half.
const HURT_COUNTDOWN_TICKS: u8 = 20;
/// A burning body takes damage once in this many ticks.
const BURN_PERIOD_TICKS: u16 = 20;
const FIRE_BURN_TICKS: u16 = 8 * 20;
const LAVA_BURN_TICKS: u16 = 15 * 20;
/// A body is frozen after this long in powder snow.
const FROZEN_AFTER_TICKS: u16 = 140;
/// A frozen body takes damage once in this many ticks.
const FREEZE_PERIOD_TICKS: Ticks = 40;
/// A zombie starts to turn into a drowned after its eyes have been in water for this long.
const CONVERSION_BEGINS_TICKS: u16 = 600;
/// The zombie has become a drowned this long after its eyes went under.
const CONVERSION_ENDS_TICKS: u16 = 900;

/// The game's rule that lesser hits are ignored for half a second after a hit.
#[derive(Clone, Copy, Debug, Default)]
pub struct HurtWindow {
    ticks_left: u8,
    last_damage: f32,
}

impl HurtWindow {
    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    /// Returns true if the next hit will be a full hit, which knocks the body back.
    pub fn is_open(self) -> bool {
        self.ticks_left <= HURT_COUNTDOWN_TICKS / 2
    }

    /// Takes a hit, and returns the part of its damage that gets through.
    pub fn admit(&mut self, damage: f32) -> f32 {
        if self.is_open() {
            self.ticks_left = HURT_COUNTDOWN_TICKS;
            self.last_damage = damage;
            return damage;
        }
        let excess = (damage - self.last_damage).max(0.0);
        self.last_damage += excess;
        excess
    }
}

#[derive(Clone, Debug)]
pub struct Health {
    pub points: f32,
    /// The health that the zombie has lost in this tick. The last entry of a dead zombie is what killed it.
    pub wounds: Vec<(Cause, f32)>,
    window: HurtWindow,
    burning_ticks: u16,
    cold_ticks: u16,
    submerged_ticks: u16,
}

impl Health {
    pub fn new() -> Self {
        Self {
            points: ZOMBIE_HEALTH_POINTS,
            wounds: Vec::new(),
            window: HurtWindow::default(),
            burning_ticks: 0,
            cold_ticks: 0,
            submerged_ticks: 0,
        }
    }

    pub fn is_dead(&self) -> bool {
        self.points <= 0.0
    }

    pub fn was_just_hurt(&self) -> bool {
        !self.window.is_open()
    }

    /// Returns true until the countdown of the last hit has ended.
    pub fn is_recovering(&self) -> bool {
        self.window.ticks_left > 0
    }

    pub fn is_burning(&self) -> bool {
        self.burning_ticks > 0
    }

    pub fn ignite(&mut self, ticks: u16) {
        self.burning_ticks = self.burning_ticks.max(ticks);
    }

    pub fn extinguish(&mut self) {
        self.burning_ticks = 0;
    }

    /// Deals damage, less what the hurt window and armour take off. Returns true if it was a full hit.
    pub fn hurt(&mut self, cause: Cause, damage: f32) -> bool {
        if damage <= 0.0 || self.is_dead() {
            return false;
        }
        let full = self.window.is_open();
        let mut damage = self.window.admit(damage);
        if matches!(cause, Cause::Lava | Cause::Fire | Cause::Magma | Cause::Thorns | Cause::Player) {
            damage *=
                1.0 - (ZOMBIE_ARMOUR_POINTS - damage / 2.0).clamp(ZOMBIE_ARMOUR_POINTS / 5.0, 20.0) / 25.0;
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

    /// Applies what the game does before a body moves: burning, suffocation and the timers.
    pub fn tick_before_motion(&mut self, body: &Motion, world: &SimWorld) {
        if body.water > 0.0 {
            self.burning_ticks = 0;
        }
        if self.burning_ticks > 0 {
            if self.burning_ticks.is_multiple_of(BURN_PERIOD_TICKS) && body.lava == 0.0 {
                self.hurt(Cause::Burning, 1.0);
            }
            self.burning_ticks -= 1;
        }
        if body.lava > 0.0 {
            self.burn_in_lava();
        }
        if is_in_wall(body, world) {
            self.hurt(Cause::Suffocation, 1.0);
        }
        let converting = body.eyes_in_water || self.submerged_ticks >= CONVERSION_BEGINS_TICKS;
        self.submerged_ticks = if converting { self.submerged_ticks + 1 } else { 0 };
        if self.submerged_ticks >= CONVERSION_ENDS_TICKS {
            self.kill(Cause::Conversion);
        }
        self.window.tick();
    }

    /// Applies the effects of the blocks that a body touches and stands on after it has moved.
    pub fn tick_after_motion(&mut self, body: &mut Motion, moved: bool, world: &SimWorld, tick: Ticks) {
        if body.on_ground && body.stands_on(world).magma {
            self.hurt(Cause::Magma, 1.0);
        }
        let mut in_snow = false;
        let mut wet = false;
        world.each(body.touched_cells(), |_, state| {
            let Material { contact, fluid, .. } = *Material::of(state);
            wet |= fluid == Fluid::Water;
            in_snow |= contact == Contact::PowderSnow;
            self.suffer_contact(contact, moved);
            body.catch_in(contact);
        });
        // The game notices water on the tick on which a body enters it, and dry land a tick late.
        if wet && body.water == 0.0 {
            body.update_fluids(world);
        }
        self.cold_ticks = if in_snow {
            FROZEN_AFTER_TICKS.min(self.cold_ticks + 1)
        } else {
            self.cold_ticks.saturating_sub(2)
        };
        if self.cold_ticks == FROZEN_AFTER_TICKS && tick.is_multiple_of(FREEZE_PERIOD_TICKS) {
            self.hurt(Cause::Freezing, 1.0);
        }
        if body.at.y < VOID_Y {
            self.kill(Cause::Void);
        }
    }

    /// Returns how much the cold takes off the movement speed attribute.
    pub fn speed_lost_to_cold(&self) -> f32 {
        0.05 * f32::from(self.cold_ticks) / f32::from(FROZEN_AFTER_TICKS)
    }

    fn suffer_contact(&mut self, contact: Contact, moved: bool) {
        match contact {
            Contact::Cactus => {
                self.hurt(Cause::Thorns, 1.0);
            }
            Contact::Berries if moved => {
                self.hurt(Cause::Thorns, 1.0);
            }
            Contact::Campfire => {
                self.hurt(Cause::Fire, 1.0);
            }
            Contact::Fire => {
                self.ignite(FIRE_BURN_TICKS);
                self.hurt(Cause::Fire, 1.0);
            }
            Contact::Lava => self.burn_in_lava(),
            Contact::PowderSnow => self.burning_ticks = 0,
            Contact::None | Contact::Cobweb | Contact::Berries => {}
        }
    }

    fn burn_in_lava(&mut self) {
        self.burning_ticks = LAVA_BURN_TICKS;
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
    const KNOCKBACK_SPEED: f64 = 0.4_f32 as f64;
    let mut away = (body.at - attacker).flat();
    while away.dot(away) < 1e-5 {
        away = Vec3::new(random.f64() - 0.5, 0.0, random.f64() - 0.5);
    }
    let rise =
        if body.on_ground { (body.velocity.y / 2.0 + KNOCKBACK_SPEED).min(0.4) } else { body.velocity.y };
    body.velocity = (body.velocity.flat() * 0.5 + away.unit() * KNOCKBACK_SPEED).raised(rise);
}
