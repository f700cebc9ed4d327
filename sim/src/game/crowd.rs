//! Pushing and cramming among bodies that overlap.

use hordeflow::space::{Aabb, Vec3, floor};

use super::frame::Cause;
use super::zombie::{Surroundings, Zombie};

/// The default of the game's `max_entity_cramming`.
const CRAMMED: u32 = 24;
const CRAMMING_DAMAGE: f32 = 6.0;
const PUSH: f64 = 0.05_f32 as f64;

struct Member {
    /// Its square of a grid in which overlapping bodies are neighbours: z, then x.
    square: (i32, i32),
    /// Zombies come first, then players.
    index: usize,
    at: Vec3,
    aabb: Aabb,
    /// A mob on a ladder is not pushed, and does not count toward cramming.
    yields: bool,
    shove: Vec3,
    pressed_by: u32,
}

/// Memory that is kept from tick to tick.
#[derive(Default)]
pub struct Crowd {
    members: Vec<Member>,
    /// Pairs that overlapped in the last tick, each of which costs the game time.
    pub pairs: usize,
}

impl Crowd {
    pub fn jostle(&mut self, zombies: &mut [Zombie], around: &mut Surroundings) {
        self.sort_into_squares(zombies, around);
        self.meet_neighbours();
        for member in &self.members {
            let Some(zombie) = zombies.get_mut(member.index) else { continue };
            zombie.body.velocity = zombie.body.velocity + member.shove;
            if member.pressed_by >= CRAMMED && around.random.u8(..4) == 0 {
                zombie.health.hurt(Cause::Cramming, CRAMMING_DAMAGE);
            }
        }
    }

    fn sort_into_squares(&mut self, zombies: &[Zombie], around: &Surroundings) {
        let players = around.players.iter().filter(|player| player.is_present()).map(|player| &player.body);
        let bodies = zombies.iter().map(|zombie| &zombie.body).chain(players);
        let per_block = 1.0 / bodies.clone().map(|body| body.width).fold(0.5, f64::max);
        self.members.clear();
        self.members.extend(bodies.enumerate().map(|(index, body)| Member {
            square: (floor(body.at.z * per_block), floor(body.at.x * per_block)),
            index,
            at: body.at,
            aabb: body.aabb(),
            yields: !body.on_ladder(around.world),
            shove: Vec3::ZERO,
            pressed_by: 0,
        }));
        self.members.sort_unstable_by_key(|member| (member.square, member.index));
    }

    /// Meets each pair once: the rest of a body's own row, then three squares of the next.
    fn meet_neighbours(&mut self) {
        self.pairs = 0;
        let mut next_row = 0;
        for first in 0..self.members.len() {
            let (z, x) = self.members[first].square;
            while self.members.get(next_row).is_some_and(|other| other.square < (z + 1, x - 1)) {
                next_row += 1;
            }
            let (before, after) = self.members.split_at_mut(first + 1);
            for (start, last) in [(0, (z, x + 1)), (next_row - first - 1, (z + 1, x + 1))] {
                for other in after[start..].iter_mut().take_while(|other| other.square <= last) {
                    if before[first].aabb.overlaps(other.aabb) {
                        meet(&mut before[first], other);
                        self.pairs += 1;
                    }
                }
            }
        }
    }
}

fn meet(a: &mut Member, b: &mut Member) {
    a.pressed_by += u32::from(b.yields);
    b.pressed_by += u32::from(a.yields);
    let apart = (b.at - a.at).flat();
    let larger = apart.x.abs().max(apart.z.abs());
    if larger < 0.01_f32.into() {
        return;
    }
    // In the game each finds the other in its own tick, unless the other is on a ladder.
    let times = f64::from(u8::from(a.yields) + u8::from(b.yields));
    let shove = apart * (times * PUSH / larger.sqrt().max(larger));
    if a.yields {
        a.shove = a.shove - shove;
    }
    if b.yields {
        b.shove = b.shove + shove;
    }
}
