use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::*;
use crate::config::Options;
use crate::contract::StateId;
use crate::field::projection::Projection;
use crate::space::Cell;
use crate::terrain::sketch::{self, AIR, DIRT, GRAVEL, STONE, WATER};
use crate::terrain::{Change, Flag, Mirror, Spread};

const HOME: SectionPos = SectionPos { x: -1, y: 4, z: 0 };

fn random_world(rng: &mut Rng) -> Mirror {
    let mut mirror = sketch::flatland();
    let sorts = sketch::states().len() as u32;
    for round in 0..500 {
        let from = [rng.i32(-19..3), rng.i32(58..84), rng.i32(-3..19)];
        let (state, size) = match round {
            0..120 => ([AIR, STONE, DIRT, STONE, GRAVEL, WATER][rng.usize(..6)], 7),
            _ => (StateId(rng.u32(..sorts)), 1),
        };
        sketch::fill(&mut mirror, state, from, from.map(|start| start + rng.i32(0..=size)));
        let cell = Cell::new(from[0], from[1], from[2]);
        match rng.u32(..40) {
            flag @ 0..4 => mirror.flag(
                cell,
                [Flag::Placed, Flag::Reserved, Flag::Refused, Flag::Shunned][flag as usize],
                true,
            ),
            4 => mirror.set_toll(cell, 64, 100),
            _ => {}
        }
    }
    mirror
}

fn random_profile(rng: &mut Rng) -> Profile {
    let options = Options {
        cannot_swim: rng.u32(..3) > 0,
        water_avoid_depth: [1, 2, 2, 5][rng.usize(..4)],
        safe_drop_blocks: [1, 3, 3, 8][rng.usize(..4)],
        pillar_max_height: [0, 3, 24][rng.usize(..3)],
        ..Options::default()
    };
    let profile = Profile::new(&options, rng.u32(..4) > 0)
        .sized([1.0, 2.0, 2.0, 3.0, 4.0][rng.usize(..5)])
        .shared_by(rng.usize(..5));
    let profile = Profile { wide: rng.u32(..4) == 0, ..profile };
    [profile, profile.diving(), Profile { sinks: rng.bool(), ..profile.diving().with_water_drops() }]
        [rng.usize(..3)]
}

/// Returns a move's cost as a solver reads it from the slabs.
fn tabulated<'a>(slab_at: impl Fn(Cell) -> &'a Slab, profile: &Profile, a: Cell, how: Move) -> u32 {
    let b = how.from(a);
    let (here, there) = (slab_at(a), slab_at(b));
    let has = |bit: usize| here.moves.at(a) >> bit & 1 == 1;
    let enter = how.stride(profile.strides).0 + u32::from(there.enter.at(b));
    let regular = match how {
        Move::Rise => here.rise.at(a).into(),
        Move::Sink(_) => here.sink.at(a).into(),
        Move::Corner(d) if has(DIAGONAL + d) => enter,
        Move::Side { side, dy: 0 } if has(LEVEL + side) => enter,
        Move::Side { side, dy: 1 } if has(UP + side) => enter + u32::from(here.head.at(a)),
        Move::Side { side, dy: -1 } if has(DOWN + side) => enter + u32::from(there.head.at(b)),
        Move::Side { side, dy: dy @ ..-1 } if has(DOWN + side) && -dy <= there.shaft.at(b).into() => enter,
        _ => CLOSED.into(),
    };
    let joins = |link: &&Link| {
        (i32::from(link.x), i32::from(link.z)) == (a.x & 15, a.z & 15)
            && a.offset(link.dx.into(), link.dy.into(), link.dz.into()) == b
    };
    here.links.iter().filter(joins).map(|link| link.cost.into()).fold(regular.min(CLOSED.into()), u32::min)
}

#[test]
fn the_slabs_hold_exactly_the_price_of_every_move() {
    let closed = Slab::closed();
    let mut open_moves = 0;
    for seed in 0..32 {
        let rng = &mut Rng::with_seed(seed);
        let mirror = random_world(rng);
        let profile = random_profile(rng);
        let pricer = Pricer { terrain: mirror.terrain(), profile: &profile };
        let node_cache = NodeCache::default();
        let stacks: FxHashMap<_, _> = HOME
            .cells()
            .grown(1, profile.strides.max_drop)
            .sections()
            .map(|at| (at, classify(pricer, at, &Legend::new(pricer), &node_cache)))
            .collect();
        let slab_at = |cell: Cell| {
            stacks[&cell.section()].as_ref().map_or(&closed, |stack| &*stack[(cell.y & 15) as usize])
        };
        for a in HOME.cells().cells().filter(|&a| pricer.room(a).is_some()) {
            for how in Move::all(profile.strides.max_drop).filter(|how| !matches!(how, Move::Sink(2..))) {
                let exact = pricer.price(a, how).map_or(CLOSED.into(), |work| work.cost.0);
                assert_eq!(tabulated(slab_at, &profile, a, how), exact, "seed {seed}, {a:?}, {how:?}");
                open_moves += usize::from(exact < CLOSED.into());
            }
        }
    }
    assert!(open_moves > 50_000, "only {open_moves} moves were open");
}

#[test]
fn a_change_alters_only_the_sections_that_it_is_said_to_reach() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..6 {
        let mut mirror = random_world(rng);
        let profile = random_profile(rng);
        let home = |mirror: &Mirror| {
            let pricer = Pricer { terrain: mirror.terrain(), profile: &profile };
            classify(pricer, HOME, &Legend::new(pricer), &NodeCache::default())
        };
        let before = home(&mirror);
        let reach =
            |at| Projection { profile, plane: None }.reach(Change::Cell { at, spread: Spread::WIDEST });
        let outside = HOME
            .cells()
            .grown(5, 31)
            .cells()
            .filter(|&at| reach(at).unwrap().cut_to(HOME.cells()).is_empty());
        for Cell { x, y, z } in outside {
            sketch::fill(&mut mirror, StateId(rng.u32(..9)), [x, y, z], [x, y, z]);
        }
        assert!(home(&mirror) == before);
    }
}

#[test]
fn a_change_of_one_block_alters_only_the_nodes_within_its_reach() {
    let rng = &mut Rng::with_seed(2);
    let mut narrow = 0;
    for _ in 0..12 {
        let mut mirror = random_world(rng);
        let profile = random_profile(rng);
        let projection = Projection { profile, plane: None };
        let nodes = NodeCache::default();
        let home = |mirror: &Mirror| {
            let pricer = Pricer { terrain: mirror.terrain(), profile: &profile };
            classify(pricer, HOME, &Legend::new(pricer), &nodes)
        };
        let mut before = home(&mirror);
        mirror.drain_changes().for_each(drop);
        for _ in 0..40 {
            let Cell { x, y, z } = HOME.origin().offset(rng.i32(0..16), rng.i32(-8..24), rng.i32(0..16));
            sketch::fill(&mut mirror, StateId(rng.u32(..9)), [x, y, z], [x, y, z]);
            let Some(change) = mirror.drain_changes().next() else { continue };
            narrow += usize::from(matches!(change, Change::Cell { spread, .. } if !spread.stack));
            let reach = projection.reach(change).unwrap();
            let after = home(&mirror);
            for node in HOME.cells().cells().filter(|&node| !reach.contains(node)) {
                let read = |stack: &Option<Stack>| {
                    let Slab { enter, head, rise, sink, moves, shaft, links } =
                        &*stack.as_ref()?[node.index() >> 8];
                    let own = links
                        .iter()
                        .filter(|link| (link.x.into(), link.z.into()) == (node.x & 15, node.z & 15));
                    Some((
                        [enter, head, rise, sink, moves, shaft].map(|layer| layer.at(node)),
                        Vec::from_iter(own.copied()),
                    ))
                };
                assert_eq!(read(&before), read(&after), "{node:?} after {change:?}");
            }
            before = after;
        }
    }
    assert!(narrow > 100, "only {narrow} changes were away from falling blocks");
}
