use super::*;
use crate::contract::{Observation, Orders, StateId};
use crate::field::goal::Destination;
use crate::field::moves::Move;
use crate::field::profile::{ADULT, Profile};
use crate::field::search::Search;
use crate::field::stance::Pricer;
use crate::space::SectionPos;
use crate::terrain::sketch::{AIR, BEDROCK, STONE, fill, flatland, states};

const TO: RouteKey = RouteKey { destination: Destination::Players, stature: ADULT, end: RouteEnd::Within(1) };
const WEST: Cell = Cell::new(-20, 64, 0);
const EAST: Cell = Cell::new(20, 64, 0);

struct Land {
    mirror: Mirror,
    routes: Routes,
    options: Options,
    now: Tick,
}

impl Land {
    fn flat() -> Self {
        Self { mirror: flatland(), routes: Routes::default(), options: Options::default(), now: Tick(0) }
    }

    /// A wall from north to south through x = 0.
    fn divided() -> Self {
        let mut land = Self::flat();
        fill(&mut land.mirror, BEDROCK, [0, 64, -32], [0, 70, 31]);
        land
    }

    fn tick(&mut self) {
        self.now += 1;
        for change in self.mirror.drain_changes() {
            self.routes.forget(change, self.options.safe_drop_blocks);
        }
        self.routes.work(&mut self.mirror, &self.options, self.now);
        let mut orders = Orders::default();
        self.mirror.flush(&mut orders);
        let is_absent = |section: &SectionPos| !self.mirror.terrain().is_known(section.origin());
        let absent = orders.watch.into_iter().filter(is_absent).collect();
        self.mirror.take(&Observation { absent, ..Observation::default() });
    }

    /// The nodes of the route once every search has ended. Each move is checked against the terrain.
    fn route(&mut self, from: Cell, goal: Cell) -> Option<Vec<Cell>> {
        self.tick();
        for _ in 0..2000 {
            let route = match self.routes.ask(TO, goal, from, self.now) {
                RouteAnswer::Found(route) => Some(Some(route.from(from).take(5000).collect::<Vec<_>>())),
                RouteAnswer::None => Some(None),
                RouteAnswer::Sought => None,
            };
            if self.routes.searches.is_empty()
                && let Some(route) = route
            {
                let profile = Profile::new(&self.options, false);
                let pricer = Pricer { terrain: self.mirror.terrain(), profile: &profile };
                route.iter().flatten().fold(from, |node, &next| {
                    assert!(
                        pricer.price(node, Move::between(node, next).unwrap()).is_some(),
                        "{node:?} {next:?}"
                    );
                    next
                });
                return route;
            }
            self.tick();
        }
        panic!("the search does not end");
    }
}

#[test]
fn a_route_over_open_ground_is_straight_and_builds_little_beside_it() {
    let mut land = Land::flat();
    assert_eq!(land.route(WEST, EAST).unwrap().len(), 40);
    assert!(land.routes.graph.node_count() <= 8 * 64);
}

#[test]
fn all_who_stand_on_a_route_share_one_search() {
    let mut land = Land::flat();
    land.route(WEST, EAST);
    for node in CellBox::spanning(Cell::new(-24, 64, 0), Cell::new(15, 64, 7)).cells() {
        assert!(matches!(land.routes.ask(TO, EAST, node, land.now), RouteAnswer::Found(_)));
    }
    assert_eq!(land.routes.searched, 1);
}

#[test]
fn nothing_is_built_where_no_hunter_can_get_to() {
    let mut land = Land::divided();
    assert_eq!(land.route(WEST, EAST), None);
    assert_eq!(land.routes.graph.node_count(), 32 * 64);
}

#[test]
fn routes_follow_the_blocks_as_they_change() {
    let mut land = Land::divided();
    assert_eq!(land.route(WEST, EAST), None);
    fill(&mut land.mirror, AIR, [0, 64, 20], [0, 65, 20]);
    assert!(land.route(WEST, EAST).unwrap().contains(&Cell::new(0, 64, 20)));
    fill(&mut land.mirror, AIR, [0, 64, -25], [0, 65, -25]);
    fill(&mut land.mirror, STONE, [0, 65, 20], [0, 65, 20]);
    assert!(land.route(WEST, EAST).unwrap().contains(&Cell::new(0, 64, -25)));
}

#[test]
fn a_drop_links_one_way_and_only_if_it_is_safe() {
    for (height, down) in [(3, true), (4, false)] {
        let plateau = || {
            let mut land = Land::flat();
            fill(&mut land.mirror, STONE, [-27, 64, -5], [-13, 63 + height, 5]);
            land
        };
        assert_eq!(plateau().route(WEST.above(height), EAST).is_some(), down);
        assert_eq!(plateau().route(EAST, WEST.above(height)), None);
    }
}

#[test]
fn a_route_keeps_clear_of_walls_unless_that_costs_nothing() {
    let beside_the_wall = |route_wall_cost| {
        let mut land = Land::flat();
        land.options.route_wall_cost = route_wall_cost;
        fill(&mut land.mirror, BEDROCK, [-15, 64, -12], [15, 70, 2]);
        let route = land.route(WEST, EAST).unwrap();
        route.iter().filter(|node| node.z == 3 && node.x.abs() <= 15).count()
    };
    assert_eq!([beside_the_wall(6), beside_the_wall(0)], [0, 31]);
}

#[test]
fn a_search_keeps_to_its_budget() {
    let mut land = Land::divided();
    land.options.route_nodes_per_tick = 16;
    land.tick();
    land.routes.ask(TO, EAST, WEST, Tick(0));
    for _ in 0..40 {
        land.tick();
    }
    assert!((64..=40 * 16 + 64).contains(&land.routes.graph.node_count()));
}

#[test]
fn memory_stays_under_its_cap_however_many_routes_are_asked_for() {
    let mut land = Land::flat();
    land.options.route_max_nodes = 1024;
    land.options.route_nodes_per_tick = 64;
    for z in (-28..32).step_by(8) {
        for x in [-28, 4] {
            assert!(land.route(Cell::new(x, 64, z), Cell::new(x + 17, 64, z)).is_some());
            // It may be passed by the work of one tick.
            assert!(land.routes.node_count() <= 1024 + 4 * 64);
        }
    }
}

#[test]
fn on_rough_land_a_route_exists_exactly_where_a_body_can_walk() {
    let mut outcomes = [0, 0];
    for seed in 0..12 {
        let (mut land, mut rng) = (Land::flat(), fastrand::Rng::with_seed(seed));
        let kinds = states().len() as u32;
        for _ in 0..150 + 40 * seed {
            let [x, z] = [0; 2].map(|_| rng.i32(-32..28));
            let state = if rng.bool() { STONE } else { StateId(rng.u32(..kinds)) };
            fill(
                &mut land.mirror,
                state,
                [x, 64, z],
                [x + rng.i32(0..5), 64 + rng.i32(0..3), z + rng.i32(0..5)],
            );
        }
        for end in [WEST, EAST] {
            fill(&mut land.mirror, AIR, [end.x, 64, 0], [end.x, 67, 0]);
        }
        let profile = Profile::new(&land.options, false);
        let pricer = Pricer { terrain: land.mirror.terrain(), profile: &profile };
        let flood = Search::flood(pricer, WEST, usize::MAX, |_, _| true);
        let end = CellBox::around(EAST, 1, 2);
        let walkable = end.cells().any(|node| flood.contains(node));
        let route = land.route(WEST, EAST);
        assert_eq!(route.is_some_and(|route| end.contains(route[route.len() - 1])), walkable, "seed {seed}");
        outcomes[usize::from(walkable)] += 1;
    }
    assert!(outcomes[0] > 0 && outcomes[1] > 0, "{outcomes:?}");
}
