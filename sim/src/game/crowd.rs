//! Pushing and cramming among bodies that overlap.

use hordeflow::space::{Aabb, Vec3, floor};

use super::frame::Cause;
use super::zombie::{Surroundings, Zombie};

/// The default of the game's `max_entity_cramming`.
const MAX_ENTITY_CRAMMING: u32 = 24;
const CRAMMING_DAMAGE: f32 = 6.0;
const PUSH_ACCELERATION: f64 = 0.05_f32 as f64;

struct Member {
    /// The body's square, as z and then x, in a grid so coarse that overlapping bodies are in neighbouring
    /// squares.
    square: (i32, i32),
    /// The index among all bodies, of which the zombies come first and the players after them.
    index: usize,
    at: Vec3,
    aabb: Aabb,
    /// A mob on a ladder is not pushed, and does not count toward cramming.
    is_pushable: bool,
    /// A body whose tick is skipped looks for nobody to push, and is not crammed.
    is_ticked: bool,
    shove: Vec3,
    pressed_by: u32,
}

/// The buffer for finding overlaps, which is kept from tick to tick to save allocations.
#[derive(Default)]
pub struct Crowd {
    members: Vec<Member>,
    /// The number of pairs that overlapped in the last tick. Each pair costs a real server time.
    pub pairs: usize,
}

impl Crowd {
    pub fn jostle(&mut self, zombies: &mut [Zombie], around: &mut Surroundings) {
        self.sort_into_squares(zombies, around);
        self.meet_neighbours();
        for member in &self.members {
            let Some(zombie) = zombies.get_mut(member.index) else { continue };
            zombie.body.velocity = zombie.body.velocity + member.shove;
            if !member.is_ticked || member.pressed_by < MAX_ENTITY_CRAMMING {
                continue;
            }
            let is_unlucky = around.random.u8(..4) == 0;
            if is_unlucky {
                zombie.health.hurt(Cause::Cramming, CRAMMING_DAMAGE);
            }
        }
    }

    fn sort_into_squares(&mut self, zombies: &[Zombie], around: &Surroundings) {
        let players = around.players.iter().filter(|player| player.is_present()).map(|player| &player.body);
        let bodies = zombies.iter().map(|zombie| &zombie.body).chain(players);
        let widest = bodies.clone().map(|body| body.width).fold(0.5, f64::max);
        let squares_per_block = 1.0 / widest;
        self.members.clear();
        self.members.extend(bodies.enumerate().map(|(index, body)| Member {
            square: (floor(body.at.z * squares_per_block), floor(body.at.x * squares_per_block)),
            index,
            at: body.at,
            aabb: body.aabb(),
            is_pushable: !body.on_ladder(around.world),
            is_ticked: zombies.get(index).is_none_or(|zombie| !zombie.rest.is_skipped),
            shove: Vec3::ZERO,
            pressed_by: 0,
        }));
        self.members.sort_unstable_by_key(|member| (member.square, member.index));
    }

    /// Visits each overlapping pair once. A body is compared with the later bodies in its own square and the
    /// next one, and with the three squares beside it in the next row.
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
    a.pressed_by += u32::from(b.is_pushable);
    b.pressed_by += u32::from(a.is_pushable);
    let apart = (b.at - a.at).flat();
    let larger = apart.x.abs().max(apart.z.abs());
    if larger < 0.01_f32.into() {
        return;
    }
    // In the game each body finds the other in its own tick, unless the other is on a ladder.
    let times = f64::from(u8::from(b.is_ticked && a.is_pushable) + u8::from(a.is_ticked && b.is_pushable));
    let shove = apart * (times * PUSH_ACCELERATION / larger.sqrt().max(larger));
    if a.is_pushable {
        a.shove = a.shove - shove;
    }
    if b.is_pushable {
        b.shove = b.shove + shove;
    }
}
