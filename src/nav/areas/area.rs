//! One area: the nodes of a tile that a body can walk between both ways.

use arrayvec::ArrayVec;

use crate::field::graph::SIDES;
use crate::field::moves::Move;
use crate::field::search::{Reached, Search};
use crate::field::stance::{LOOSE_DEPTH, Pricer};
use crate::space::{Cell, CellBox};

/// The height of the tallest body, with a block of room to jump and one for a floor that it steps onto.
const HEADROOM_BLOCKS: i32 = 6;

/// A box of 8 x 16 x 8 cells. No area reaches out of its tile, so a changed block spoils only a few.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(Cell);

impl Tile {
    pub fn of(cell: Cell) -> Self {
        Self(Cell::new(cell.x >> 3, cell.y >> 4, cell.z >> 3))
    }

    /// Returns the blocks that the tile's areas are worked out from.
    pub fn sources(self, max_drop: i32) -> CellBox {
        let origin = Cell::new(self.0.x << 3, self.0.y << 4, self.0.z << 3);
        CellBox {
            min: origin.offset(-1, -Self::depth(max_drop), -1),
            max: origin.offset(8, 15 + HEADROOM_BLOCKS, 8),
        }
    }

    /// Lists the tiles whose areas depend on a block in the box.
    pub fn drawing_on(blocks: CellBox, max_drop: i32) -> impl Iterator<Item = Self> {
        let min = blocks.min.offset(-1, -HEADROOM_BLOCKS, -1);
        let max = blocks.max.offset(1, Self::depth(max_drop), 1);
        CellBox { min: Self::of(min).0, max: Self::of(max).0 }.cells().map(Self)
    }

    fn depth(max_drop: i32) -> i32 {
        max_drop + 1 + LOOSE_DEPTH
    }
}

/// A move that starts in an area. `from` is the index of its first node there.
#[derive(Clone, Copy, Debug)]
pub struct AreaLink<To> {
    pub from: u16,
    pub to: To,
    pub cost: u16,
}

#[derive(Debug)]
pub struct Area {
    pub nodes: Vec<Cell>,
    /// The moves inside the area, in the order of the nodes that they lead to.
    pub inner: Vec<AreaLink<u16>>,
    /// Moves into other tiles, and drops that cannot be climbed back.
    pub exits: Vec<AreaLink<Cell>>,
}

impl Area {
    /// Builds the area that `seed` is in. A move from beside a wall or a brink costs `wall_cost` more.
    pub fn around(pricer: Pricer<'_>, seed: Cell, wall_cost: u32) -> Self {
        let mut search = Search::from(seed);
        let mut links = Vec::new();
        let mut from = 0;
        // With no costs, the search visits the nodes in the order in which it finds them.
        while let Some(Reached { node, .. }) = search.visit() {
            let (moves, cramped) = moves_from(pricer, node);
            for (to, cost) in moves {
                let cost = (cost + u32::from(cramped) * wall_cost).min(u16::MAX.into()) as u16;
                links.push(AreaLink { from, to, cost });
                if Tile::of(to) == Tile::of(seed)
                    && !search.contains(to)
                    && pricer.step_between(to, node).is_some()
                {
                    search.offer(to, Some(node), 0, 0);
                }
            }
            from += 1;
        }
        let mut inner = Vec::with_capacity(links.len());
        let mut exits = Vec::new();
        for link in links {
            match search.index_of(link.to) {
                Some(to) => inner.push(AreaLink { from: link.from, to: to as u16, cost: link.cost }),
                None => exits.push(link),
            }
        }
        inner.sort_unstable_by_key(|link| (link.to, link.from));
        Self { nodes: search.nodes().collect(), inner, exits }
    }

    pub fn links_into(&self, node: u16) -> impl Iterator<Item = &AreaLink<u16>> {
        let first = self.inner.partition_point(|link| link.to < node);
        self.inner[first..].iter().take_while(move |link| link.to == node)
    }
}

/// Returns where a body can go from a node and at what cost, and whether a side of the node is a wall or a brink.
fn moves_from(pricer: Pricer<'_>, node: Cell) -> (ArrayVec<(Cell, u32), 10>, bool) {
    let strides = pricer.profile.strides;
    let priced = |how: Move| Some((how.from(node), pricer.price(node, how)?.cost.0));
    let plain = pricer.is_plain(node);
    let level = SIDES.map(|(dx, dz)| plain && pricer.is_plain(node.offset(dx, 0, dz)));
    let mut moves = ArrayVec::new();
    let mut cramped = false;
    for side in 0..4 {
        let aside = if level[side] {
            Some((Move::Side { side, dy: 0 }.from(node), strides.level.into()))
        } else {
            let mut heights = [0, 1].into_iter().chain((-strides.max_drop..0).rev());
            heights.find_map(|dy| priced(Move::Side { side, dy }))
        };
        cramped |= aside.is_none_or(|(to, _)| to.y < node.y - 1);
        moves.extend(aside);
        let corner = Move::Corner(side).from(node);
        if level[side] && level[(side + 1) % 4] && pricer.is_plain(corner) {
            moves.push((corner, strides.diagonal.into()));
        }
    }
    if !plain {
        moves.extend([Move::Rise, Move::Sink(1)].into_iter().filter_map(priced));
    }
    (moves, cramped)
}
