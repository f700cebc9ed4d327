//! Turns the zombies' paths into routes, and ranks the routes by the bites that they led to.
//!
//! A route is named for its weak spot, which is the last obstacle that mattered. An obstacle did not matter if
//! a short walk leads around it, or if other zombies got as far without any work.

use std::cmp::Reverse;

use hordeflow::contract::Ticks;
use hordeflow::space::{Cell, Vec3};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::crossings::{crossings, footing, obstacles_on};
use super::entrances::{Entrances, barrier, closes, open_ground};
use super::footsteps::{Approach, Footsteps, Step, nearest_feet};
use super::ground::Ground;
use super::obstacle::{Obstacle, ObstacleKind};

/// If zombies reach a player over open ground, nothing farther away than this many blocks counts as their base.
const EXPOSED_BASE_BLOCKS: f64 = 12.0;
/// A player is exposed if at least this share of the zombies that walked in came over open ground.
const EXPOSED_SHARE: f64 = 0.25;

/// One way in: all the zombies that reached a player through the same weak spot.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Route {
    /// The index of the player that it leads to.
    pub player: usize,
    pub weak_spot: Obstacle,
    /// The obstacles on the path that led to the most bites, from the outside in.
    pub obstacles: Vec<Obstacle>,
    pub bites: u32,
    pub zombies: usize,
    /// Whether the horde did some of its work on the weak spot because of a queue.
    pub for_queue: bool,
    /// The ticks at which zombies passed the weak spot that had needed no digging or building at all.
    #[serde(skip)]
    pub walk_ins: Vec<Ticks>,
    /// The blocks that the horde broke or placed at the weak spot, on any of the route's paths.
    #[serde(skip)]
    pub works: FxHashSet<Cell>,
}

/// What the paths of all zombies say about the base.
pub struct Findings {
    /// The route that led to the most bites comes first.
    pub routes: Vec<Route>,
    /// The first part of a base that any zombie dug through, even one that never reached a player.
    pub first_breach: Option<Obstacle>,
    /// Every obstacle on every zombie's route.
    pub passed: Vec<Obstacle>,
    /// The broken blocks of every hole that a zombie came out of on the other side.
    pub passed_blocks: FxHashSet<Cell>,
}

/// What one zombie passed on its way to one player.
struct Passage<'a> {
    approach: &'a Approach,
    path: Vec<Step>,
    /// The obstacles that it dug through or built its way past, and that no short walk leads around.
    obstacles: Vec<Obstacle>,
    /// Where it came in after those obstacles.
    entrance: Obstacle,
    needed_no_work: bool,
}

impl Passage<'_> {
    fn distance_to(&self, cell: Cell) -> f64 {
        (cell.foot() - self.approach.player_feet).length()
    }

    fn walked_in(&self) -> bool {
        self.obstacles.is_empty() && self.entrance.kind != ObstacleKind::Barrier
    }

    /// Returns the obstacles of its route. The last of them is the weak spot.
    fn route(&self) -> Vec<Obstacle> {
        let mut route = self.obstacles.clone();
        // A moat only delays zombies that then find an entrance.
        let has_entrance = self.entrance.kind != ObstacleKind::OpenGround;
        let only_bridged = route.iter().all(|obstacle| obstacle.kind == ObstacleKind::Moat);
        if route.is_empty() || (only_bridged && has_entrance) {
            route.push(self.entrance.clone());
        }
        route
    }
}

/// Judges which crossings mattered. It keeps its judgements, since many zombies make the same crossing.
struct Judge<'a> {
    ground: &'a Ground<'a>,
    /// The gaps that zombies came in by. A hole next to an open door is still a way in, so no detour uses them.
    openings: Vec<Cell>,
    mattered: FxHashMap<(Cell, Cell), bool>,
}

impl Judge<'_> {
    /// Returns the obstacles on a path that mattered, and the index of the first step after them.
    fn obstacles(&mut self, path: &[Step], player: Vec3) -> (Vec<Obstacle>, usize) {
        let mut obstacles = Vec::new();
        let mut after = 0;
        for crossing in crossings(path) {
            let from = path[*crossing.start()].cell;
            let to = path[*crossing.end()].cell;
            let mattered = *self.mattered.entry((from, to)).or_insert_with(|| {
                !self.ground.has_short_detour(from, to, 0, |cell| closes(&self.openings, cell))
            });
            if mattered {
                after = *crossing.end();
                obstacles.extend(obstacles_on(path, crossing, player, self.ground));
            }
        }
        (obstacles, after)
    }
}

/// Analyses a run. `players` are the players' feet at its end.
pub fn analyse(footsteps: &Footsteps, players: &[Vec3], ground: &Ground) -> Findings {
    let mut entrances = Entrances::new(ground);
    let openings = used_openings(footsteps, &mut entrances, ground);
    let mut judge = Judge { ground, openings, mattered: FxHashMap::default() };

    let mut passages = Vec::new();
    let mut breaches = Vec::new();
    let mut passed_blocks = FxHashSet::default();
    for trail in footsteps.trails.values() {
        for (index, approach) in trail.approaches.iter().enumerate() {
            let player = approach.player_feet;
            let path = footing(&approach.steps, ground);
            let (obstacles, after) = judge.obstacles(&path, player);
            let entrance = barrier(approach, ground).or_else(|| entrances.last_on(&path[after..], player));
            let entrance = entrance.unwrap_or_else(|| open_ground(&path, player, ground));
            breaches.extend(obstacles.iter().filter(|obstacle| obstacle.kind.is_dug_through()).cloned());
            passed_blocks.extend(blocks_passed(&path));
            let needed_no_work = index == 0 && !trail.used_works;
            passages.push(Passage { approach, path, obstacles, entrance, needed_no_work });
        }
        if trail.approaches.is_empty()
            && let Some(last) = trail.steps.last()
        {
            let path = footing(&trail.steps, ground);
            let (obstacles, _) = judge.obstacles(&path, nearest_feet(players, last.cell));
            breaches.extend(obstacles.into_iter().filter(|obstacle| obstacle.kind.is_dug_through()));
            passed_blocks.extend(blocks_passed(&path));
        }
    }

    let mut routes = Vec::new();
    passages.sort_by_key(|passage| (passage.approach.player, Reverse(passage.approach.bites)));
    for passages in passages.chunk_by_mut(|a, b| a.approach.player == b.approach.player) {
        drop_obstacles_outside_the_base(passages, ground);
        drop_shortcuts_behind_a_breach(passages);
        routes.extend(group_by_weak_spot(passages, footsteps));
    }
    routes.sort_by_key(|route| (Reverse(route.bites), Reverse(route.zombies), route.weak_spot.tick));
    let passed = passages.iter().flat_map(Passage::route).collect();
    Findings { routes, passed, first_breach: first_breach(breaches, footsteps, players), passed_blocks }
}

/// Returns the earliest breach that is nearer to a player than any zombie was at its start.
/// A breach that is farther away is not in the base: a zombie dug itself out of a pen or a cave.
fn first_breach(mut breaches: Vec<Obstacle>, footsteps: &Footsteps, players: &[Vec3]) -> Option<Obstacle> {
    let distance = |cell: Cell| (cell.foot() - nearest_feet(players, cell)).length();
    let starts = footsteps.trails.values().filter_map(|trail| trail.steps.first());
    let nearest_start = starts.map(|start| distance(start.cell)).fold(f64::INFINITY, f64::min);
    breaches.retain(|breach| distance(breach.at) < nearest_start);
    breaches.into_iter().min_by_key(|breach| breach.tick)
}

fn blocks_passed(path: &[Step]) -> impl Iterator<Item = Cell> {
    crossings(path).into_iter().flatten().filter_map(|index| path[index].broken)
}

/// Lists the cells of the gaps that zombies came in by after their last digging or building.
fn used_openings(footsteps: &Footsteps, entrances: &mut Entrances, ground: &Ground) -> Vec<Cell> {
    let mut openings = Vec::new();
    for approach in footsteps.trails.values().flat_map(|trail| &trail.approaches) {
        let path = footing(&approach.steps, ground);
        let after = crossings(&path).last().map_or(0, |crossing| *crossing.end());
        if let Some(entrance) = entrances.last_on(&path[after..], approach.player_feet) {
            openings.extend(entrance.opening);
        }
    }
    openings.sort_unstable();
    openings.dedup();
    openings
}

/// If some zombies simply walked up to the player, what others did in the landscape around is not the reason.
fn drop_obstacles_outside_the_base(passages: &mut [Passage], ground: &Ground) {
    let walkers = || passages.iter().filter(|passage| passage.walked_in());
    let over_open_ground =
        walkers().filter(|walker| walker.entrance.kind == ObstacleKind::OpenGround).count();
    let is_exposed =
        over_open_ground > 0 && over_open_ground as f64 >= EXPOSED_SHARE * walkers().count() as f64;
    let nearest_start =
        walkers().map(|walker| walker.distance_to(walker.path[0].cell)).fold(f64::INFINITY, f64::min);
    let base_radius = if is_exposed { EXPOSED_BASE_BLOCKS } else { nearest_start };
    let mut walked_through: Vec<_> = walkers().map(|walker| walker.entrance.clone()).collect();
    walked_through.retain(|entrance| entrance.kind != ObstacleKind::OpenGround);

    for passage in passages {
        let joins_the_walkers =
            walked_through.iter().any(|entrance| entrance.is_same_spot(&passage.entrance));
        let player = passage.approach.player_feet;
        let is_outside = |obstacle: &Obstacle| (obstacle.at.foot() - player).length() > base_radius;
        passage.obstacles.retain(|obstacle| !joins_the_walkers && !is_outside(obstacle));
        // Around an exposed player, a gap is only the space between two trees or houses.
        let is_gap = passage.entrance.kind == ObstacleKind::Gap;
        if is_exposed && (is_gap || is_outside(&passage.entrance)) {
            passage.entrance = open_ground(&passage.path, player, ground);
        }
    }
}

/// If one hole was enough for some zombies, what others dug or built behind that hole only shortened their way.
fn drop_shortcuts_behind_a_breach(passages: &mut [Passage]) {
    let last_obstacles = passages.iter().filter_map(|passage| passage.obstacles.last());
    let last_holes: FxHashSet<Cell> = last_obstacles
        .filter(|obstacle| obstacle.kind.is_dug_through())
        .filter_map(|obstacle| obstacle.works.last().copied())
        .collect();
    for passage in passages {
        let was_enough = |obstacle: &Obstacle| {
            obstacle.kind.is_dug_through()
                && obstacle.works.last().is_some_and(|cell| last_holes.contains(cell))
        };
        if let Some(index) = passage.obstacles.iter().position(was_enough) {
            passage.obstacles.truncate(index + 1);
        }
    }
}

/// The passages lead to one player, and the one with the most bites comes first.
fn group_by_weak_spot(passages: &[Passage], footsteps: &Footsteps) -> Vec<Route> {
    let mut routes: Vec<Route> = Vec::new();
    for passage in passages {
        let obstacles = passage.route();
        let spot = obstacles[obstacles.len() - 1].clone();
        let index =
            routes.iter().position(|route| route.weak_spot.is_same_spot(&spot)).unwrap_or(routes.len());
        if index == routes.len() {
            routes.push(Route {
                player: passage.approach.player,
                weak_spot: spot.clone(),
                obstacles: obstacles.clone(),
                bites: 0,
                zombies: 0,
                for_queue: false,
                walk_ins: Vec::new(),
                works: FxHashSet::default(),
            });
        }

        let route = &mut routes[index];
        route.bites += passage.approach.bites;
        route.zombies += 1;
        let works = if spot.kind.is_dug_through() { &footsteps.broken } else { &footsteps.placed };
        route.for_queue |= spot.works.iter().any(|cell| works[cell].for_queue);
        route.works.extend(&spot.works);
        if passage.needed_no_work {
            route.walk_ins.push(spot.tick);
        }
        // The time and the place belong together, so that the replay finds a zombie there.
        if spot.tick < route.weak_spot.tick {
            if spot.kind != route.weak_spot.kind {
                route.obstacles = obstacles;
            }
            route.weak_spot = spot;
        }
    }
    routes
}
