//! Records where the horde dug, built and walked.

use std::collections::BTreeMap;

use hordeflow::contract::{BodyId, StateId, Ticks};
use hordeflow::space::{Cell, Vec3, cells_along};
use rustc_hash::FxHashMap;

use super::Moment;
use super::direction::bearing;
use crate::game::{Event, Game, Pose, Why};

/// A zombie has reached a player once it bites, or is this many blocks away with nothing in between.
const REACHED_BLOCKS: f64 = 3.0;
/// A body steps up this many blocks without a jump.
const STEP_BLOCKS: f64 = 0.6;
/// Heights above the feet. The first is more than a body can step over.
pub const KNEE_AND_HEAD: [f64; 2] = [0.7, 1.6];

/// A cell that the horde broke or built.
pub struct Work {
    pub tick: Ticks,
    pub block: String,
    pub side: &'static str,
    /// The zombies that passed it on their way to a player, each with the tick at which it first did.
    pub users: BTreeMap<BodyId, Ticks>,
    pub for_queue: bool,
}

/// A cell that a zombie's feet passed through.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub cell: Cell,
    pub tick: Ticks,
    /// The lowest broken block that the zombie's body was in.
    pub broken: Option<Cell>,
    /// The placed block under the zombie's feet.
    pub placed: Option<Cell>,
}

impl Step {
    pub fn is_worked(&self) -> bool {
        self.broken.is_some() || self.placed.is_some()
    }
}

/// The path by which one zombie reached one player.
pub struct Approach {
    pub player: usize,
    pub player_feet: Vec3,
    /// The steps lead from the zombie's start to the player's own cell.
    pub steps: Vec<Step>,
    pub reached_at: Ticks,
    pub bites: u32,
    /// Where the zombie bit from, if it has not yet stood next to the player with nothing in between.
    pub bites_from_afar: Option<Vec3>,
}

impl Approach {
    /// A zombie that bit from outside, without any work, may yet dig or climb its way in. That way then counts.
    fn is_final(&self) -> bool {
        self.bites_from_afar.is_none() || self.steps.iter().any(Step::is_worked)
    }
}

#[derive(Default)]
pub struct Trail {
    /// The zombie's path so far, without its loops.
    pub steps: Vec<Step>,
    /// There is one approach for each player that the zombie has reached, in order of time.
    pub approaches: Vec<Approach>,
    /// Whether the zombie passed a broken or placed block before it first reached a player.
    pub used_works: bool,
}

#[derive(Default)]
pub struct Footsteps {
    pub broken: FxHashMap<Cell, Work>,
    pub placed: FxHashMap<Cell, Work>,
    /// What the cells held before the horde changed them, or made them fall or flow.
    pub originals: FxHashMap<Cell, StateId>,
    /// The highest stage of cracks that each block has shown, with the tick at which it first did.
    pub cracks: FxHashMap<Cell, (u8, Ticks)>,
    pub trails: BTreeMap<BodyId, Trail>,
    /// The first crack, or an edit that came before it.
    pub first_work: Option<Moment>,
    /// The first bite, at the feet of the player.
    pub first_bite: Option<Moment>,
}

impl Footsteps {
    /// Takes in the game's present frame.
    pub fn add(&mut self, game: &Game) {
        let frame = game.frame();
        self.add_cracks(game);
        for &event in &frame.events {
            if let Event::Block { at, from, to, why, .. } = event {
                self.add_change(at, from, to, why, game);
            }
        }
        // Edits come first, since a breach can let a zombie in on the very tick that opens it.
        for pose in &frame.zombies {
            self.follow(pose, game);
        }
        for &event in &frame.events {
            if let Event::Bite { zombie, player } = event {
                self.first_bite.get_or_insert(Moment::new(frame.tick, frame.players[player].cell()));
                self.reach(zombie, player, game).bites += 1;
            }
        }
    }

    fn add_cracks(&mut self, game: &Game) {
        let tick = game.frame().tick;
        if self.first_work.is_none() {
            self.first_work = game.cracks().keys().min().map(|&at| Moment::new(tick, at));
        }
        for (&at, &stage) in game.cracks() {
            let deepest = self.cracks.entry(at).or_insert((stage, tick));
            if stage > deepest.0 {
                *deepest = (stage, tick);
            }
        }
    }

    fn add_change(&mut self, at: Cell, from: StateId, to: StateId, why: Why, game: &Game) {
        let follows_from_the_horde =
            matches!(why, Why::Break | Why::Place | Why::Expire | Why::Heal | Why::Fall | Why::Flow);
        if follows_from_the_horde {
            self.originals.entry(at).or_insert(from);
        } else {
            self.originals.remove(&at);
        }

        let (works, state) = match why {
            Why::Break => (&mut self.broken, from),
            Why::Place => (&mut self.placed, to),
            _ => return,
        };
        let frame = game.frame();
        self.first_work.get_or_insert(Moment::new(frame.tick, at));
        works.entry(at).or_insert_with(|| Work {
            tick: frame.tick,
            block: game.blocks().get(state).name.to_string(),
            side: bearing(at, nearest_feet(&frame.players, at)),
            users: BTreeMap::new(),
            for_queue: game.engine().is_for_a_queue(at),
        });
    }

    fn follow(&mut self, pose: &Pose, game: &Game) {
        let frame = game.frame();
        let Some(player) = nearest_player(&frame.players, pose.at) else { return };
        let feet = pose.at.cell();
        let body = (feet.y..=pose.aabb().cells().max.y).map(|y| Cell { y, ..feet });
        let step = Step {
            cell: feet,
            tick: frame.tick,
            broken: body.clone().find(|cell| self.broken.contains_key(cell)),
            placed: self.placed.get_key_value(&feet.below(1)).map(|(&at, _)| at),
        };
        let trail = self.trails.entry(pose.id).or_default();
        extend_path(&mut trail.steps, step);
        if trail.approaches.is_empty() {
            trail.used_works |= tread(&mut self.placed, feet.below(1), pose.id, frame.tick);
            for cell in body {
                trail.used_works |= tread(&mut self.broken, cell, pose.id, frame.tick);
            }
        }

        let is_new = !trail.approaches.iter().any(|approach| approach.player == player);
        let is_near = (frame.players[player] - pose.at).length() <= REACHED_BLOCKS;
        if is_new && is_near && is_walkable(game, pose.at, frame.players[player]) {
            self.reach(pose.id, player, game);
        }
    }

    /// Returns a zombie's approach to a player, which ends now unless it has ended before.
    /// A breach that still lies between the zombie and the player is part of the approach.
    fn reach(&mut self, zombie: BodyId, player: usize, game: &Game) -> &mut Approach {
        let trail = self.trails.entry(zombie).or_default();
        let earlier = trail.approaches.iter().position(|approach| approach.player == player);
        if let Some(index) = earlier
            && trail.approaches[index].is_final()
        {
            return &mut trail.approaches[index];
        }

        let frame = game.frame();
        let player_feet = frame.players[player];
        // A zombie that dies on the tick of its bite is no longer in the frame.
        let last_seen = trail.steps.last().map_or(player_feet, |step| step.cell.foot());
        let feet = frame.zombie(zombie).map_or(last_seen, |pose| pose.at);
        let line_at = |lift: f64| cells_along(feet.raised(lift), player_feet.raised(lift));
        if trail.approaches.is_empty() {
            for cell in KNEE_AND_HEAD.into_iter().flat_map(line_at) {
                trail.used_works |= tread(&mut self.broken, cell, zombie, frame.tick);
            }
        }

        let mut steps = trail.steps.clone();
        for cell in line_at(KNEE_AND_HEAD[0]) {
            let broken = [cell, cell.above(1)].into_iter().find(|cell| self.broken.contains_key(cell));
            extend_path(&mut steps, Step { cell, tick: frame.tick, broken, placed: None });
        }
        // The player's cell lies behind every obstacle, even if the player has fallen into the horde's hole.
        steps.push(Step { cell: player_feet.cell(), tick: frame.tick, broken: None, placed: None });
        let is_level = (feet.y - player_feet.y).abs() <= STEP_BLOCKS;
        let bites_from_afar =
            if is_level && is_walkable(game, feet, player_feet) { None } else { Some(feet) };
        let approach =
            Approach { player, player_feet, steps, reached_at: frame.tick, bites: 0, bites_from_afar };
        let index = earlier.unwrap_or(trail.approaches.len());
        match trail.approaches.get_mut(index) {
            Some(earlier) => {
                *earlier = Approach { reached_at: earlier.reached_at, bites: earlier.bites, ..approach }
            }
            None => trail.approaches.push(approach),
        }
        &mut trail.approaches[index]
    }
}

/// Adds a step to a path. A step back onto the path cuts off the loop that it closes.
fn extend_path(path: &mut Vec<Step>, step: Step) {
    let Some(index) = path.iter().rposition(|earlier| earlier.cell == step.cell) else {
        path.push(step);
        return;
    };
    path.truncate(index + 1);
    let earlier = &mut path[index];
    earlier.broken = earlier.broken.or(step.broken);
    earlier.placed = earlier.placed.or(step.placed);
}

/// Counts a zombie among the users of the work in a cell, and returns whether there is one.
fn tread(works: &mut FxHashMap<Cell, Work>, at: Cell, zombie: BodyId, tick: Ticks) -> bool {
    let Some(work) = works.get_mut(&at) else { return false };
    work.users.entry(zombie).or_insert(tick);
    true
}

fn nearest_player(players: &[Vec3], to: Vec3) -> Option<usize> {
    let distance = |index: usize| (players[index] - to).length();
    (0..players.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
}

/// Returns the feet of the player who is nearest to a cell, or the cell's own middle if there is no player.
pub fn nearest_feet(players: &[Vec3], to: Cell) -> Vec3 {
    nearest_player(players, to.middle()).map_or(to.middle(), |index| players[index])
}

/// Returns whether two points are on one level with no block between them, at the height of the knee or head.
fn is_walkable(game: &Game, from: Vec3, to: Vec3) -> bool {
    let is_clear = |lift| {
        let (from, to) = (from.raised(lift), to.raised(lift));
        cells_along(from, to).all(|cell| {
            let boxes = game.block(cell).map_or(&[][..], |state| &game.blocks().get(state).traits.boxes);
            !boxes.iter().any(|shape| shape.moved(cell.corner()).cuts(from, to))
        })
    };
    (from.y - to.y).abs() < 1.0 && KNEE_AND_HEAD.into_iter().all(is_clear)
}
