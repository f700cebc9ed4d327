//! The moves between columns. A column never reads another column: it is mailed the borders that got cheaper.
//!
//! A side is an index into `SIDES`: 0 is east, 1 south, 2 west and 3 north. A corner is an index into `CORNERS`.
//! `index ^ 2` is the opposite side or corner.

use super::tile::{SlabState, landing};
use crate::field::graph::{CLOSED, DIAGONAL, DOWN, LEVEL, Layer, SIDES, SlabCost, Strides, UP};
use crate::field::solve::extent::Node;
use crate::field::solve::lanes::{Lanes, Row, prefetch};

/// For each side, this table gives the two diagonals that cross it: toward the next lane, and toward the previous one.
const SLANTS: [(usize, usize); 4] = [(0, 3), (0, 1), (1, 2), (3, 2)];
/// This table gives the (x, z) of each corner of a slab.
const CORNER_NODES: [(usize, usize); 4] = [(15, 15), (0, 15), (0, 0), (15, 0)];

/// A border describes the nodes along one side of a slab. Nodes that are no cheaper than when the side was last
/// mailed are closed.
pub struct Border {
    costs: Row,
    /// These are the costs plus the price of entering each node.
    entered: Row,
    head: Row,
    shaft: Row,
    pub level: u16,
    /// This is the receiver's side at which the border lies.
    side: u8,
    pub least: SlabCost,
    /// This is true if a drop of 2 or more blocks can end on the border.
    pub landings: bool,
}

/// A corner is the offer of a slab's corner node to the node that is diagonally next to it.
pub struct Corner {
    pub level: u16,
    /// This is the receiver's corner to which the offer is made.
    corner: u8,
    pub cost: SlabCost,
}

/// Mail is what one column has to tell another.
#[derive(Default)]
pub struct Mail {
    pub borders: Vec<Border>,
    pub corners: Vec<Corner>,
}

/// A thread gathers the mail of its turn in an outbox.
pub struct Outbox {
    /// This is the mail for the columns at `SIDES` and then at `CORNERS`, each with the least cost in it.
    pub mail: [(Mail, SlabCost); 8],
    /// These levels have been settled, but their borders have not been posted yet.
    pub unposted: Vec<usize>,
}

impl Default for Outbox {
    fn default() -> Self {
        Self { mail: std::array::from_fn(|_| (Mail::default(), CLOSED)), unposted: Vec::new() }
    }
}

#[inline(always)]
fn side_of<L: Lanes>(v: L, layer: &Layer, side: usize) -> L::Vector {
    match side {
        1 => v.load(&layer.0[15]),
        3 => v.load(&layer.0[0]),
        _ => {
            let x = if side == 0 { 15 } else { 0 };
            let mut row = [0; 16];
            for (lane, costs) in row.iter_mut().zip(&layer.0) {
                *lane = costs[x];
            }
            v.load(&row)
        }
    }
}

impl Outbox {
    /// Posts the borders of `tile` that got cheaper and are within the bound. On a plane, a border is left out if the
    /// costs that were `heard` from across it show that the neighbour would gain nothing.
    #[inline(always)]
    pub fn post<L: Lanes>(
        &mut self,
        v: L,
        strides: &Strides,
        tile: &mut SlabState<'_>,
        heard: Option<&[Row; 4]>,
        bound: SlabCost,
    ) {
        for (corner, (x, z)) in CORNER_NODES.into_iter().enumerate() {
            let cost = tile.costs.0[z][x];
            if cost < tile.rims[if z == 15 { 1 } else { 3 }][x] {
                let cost = cost.saturating_add(tile.slab.enter.0[z][x]).saturating_add(strides.diagonal);
                if cost <= bound {
                    let (mail, least) = &mut self.mail[4 + corner];
                    mail.corners.push(Corner { level: tile.level, corner: corner as u8 ^ 2, cost });
                    *least = cost.min(*least);
                }
            }
        }
        // Four calls with a constant side let the compiler specialise each one.
        self.post_side(v, strides, tile, heard, bound, 0);
        self.post_side(v, strides, tile, heard, bound, 1);
        self.post_side(v, strides, tile, heard, bound, 2);
        self.post_side(v, strides, tile, heard, bound, 3);
    }

    #[inline(always)]
    fn post_side<L: Lanes>(
        &mut self,
        v: L,
        strides: &Strides,
        tile: &mut SlabState<'_>,
        heard: Option<&[Row; 4]>,
        bound: SlabCost,
        side: usize,
    ) {
        let now = side_of(v, &tile.costs, side);
        let costs = v.close_equal(now, now, v.load(&tile.rims[side]));
        tile.rims[side] = v.row(now);
        let least = v.least(costs);
        if least >= bound {
            return;
        }
        let entered = v.add(costs, side_of(v, &tile.slab.enter, side));
        let mut head = v.splat(0);
        let mut shaft = v.splat(0);
        if let Some(heard) = heard {
            // A link may cost less than any stride, so straight across only the cost itself is sure.
            let slant = v.add(entered, v.splat(strides.diagonal));
            let across = v.load(&heard[side]);
            let best_across = v.min(v.min(across, costs), v.min(v.next(slant, 1), v.previous(slant, 1)));
            if !v.differ(best_across, across) {
                return;
            }
        } else {
            head = side_of(v, &tile.slab.head, side);
            if tile.landings(v).rows != 0 {
                shaft = side_of(v, &tile.slab.shaft, side);
            }
        }
        let (mail, least_sent) = &mut self.mail[side];
        *least_sent = least.min(*least_sent);
        mail.borders.push(Border {
            costs: v.row(costs),
            entered: v.row(entered),
            head: v.row(head),
            shaft: v.row(shaft),
            level: tile.level,
            side: side as u8 ^ 2,
            least,
            landings: v.least(landing(v, strides, -2, entered, head, shaft)) != CLOSED,
        });
    }
}

impl Corner {
    /// Returns the receiver's node to which the offer is made.
    pub fn node(&self, column: usize) -> Node {
        let (x, z) = CORNER_NODES[usize::from(self.corner & 3)];
        Node { column, level: self.level.into(), z, x }
    }

    /// Makes the offer to `tile`. Returns the cost if it was taken, and [`CLOSED`] if not.
    #[inline(always)]
    pub fn deliver(&self, tile: &mut SlabState<'_>) -> SlabCost {
        let corner = usize::from(self.corner & 3);
        let (x, z) = CORNER_NODES[corner];
        let open = tile.slab.moves.0[z][x] >> (DIAGONAL + corner) & 1 != 0;
        if open { tile.offer(x, z, self.cost) } else { CLOSED }
    }
}

impl Border {
    #[inline(always)]
    pub fn note<L: Lanes>(&self, v: L, heard: &mut [Row; 4]) {
        let heard = &mut heard[usize::from(self.side & 3)];
        *heard = v.row(v.min(v.load(heard), v.load(&self.costs)));
    }

    /// Prefetches the part of a receiver's layer that this border touches.
    #[inline(always)]
    pub fn prefetch(&self, layer: &Layer) {
        match self.side {
            1 => prefetch(&layer.0[15]),
            3 => prefetch(&layer.0[0]),
            _ => prefetch(layer),
        }
    }

    /// Makes this border's offers to `tile`, which is `dy` below it. Returns the least cost that was taken.
    #[inline(always)]
    pub fn deliver<L: Lanes>(&self, v: L, strides: &Strides, tile: &mut SlabState<'_>, dy: i32) -> SlabCost {
        let side = usize::from(self.side & 3);
        let by_link = if tile.linked { self.deliver_links(tile, dy) } else { CLOSED };
        let entered = v.load(&self.entered);
        // The rim is never below the tile's real costs, and is quicker to read. An offer that does not beat it
        // is useless.
        let rim = v.load(&tile.rims[side]);
        let offer = if dy == 0 {
            let straight = v.add(entered, v.splat(strides.level));
            let slant = v.add(entered, v.splat(strides.diagonal));
            let (next, previous) = (v.next(slant, 1), v.previous(slant, 1));
            if !v.differ(v.min(v.min(rim, straight), v.min(next, previous)), rim) {
                return by_link;
            }
            let moves = side_of(v, &tile.slab.moves, side);
            let slants = SLANTS[side];
            let slanted =
                v.min(v.gate(next, moves, DIAGONAL + slants.0), v.gate(previous, moves, DIAGONAL + slants.1));
            v.min(v.gate(straight, moves, LEVEL + side), slanted)
        } else {
            let offer = landing(v, strides, dy, entered, v.load(&self.head), v.load(&self.shaft));
            if !v.differ(v.min(rim, offer), rim) {
                return by_link;
            }
            let moves = side_of(v, &tile.slab.moves, side);
            match dy {
                1 => v.gate(v.add(offer, side_of(v, &tile.slab.head, side)), moves, UP + side),
                _ => v.gate(offer, moves, DOWN + side),
            }
        };
        let old = side_of(v, &tile.costs, side);
        let new = v.min(old, offer);
        let gained = v.differences(new, old);
        if gained == 0 {
            return by_link;
        }
        let far = if side < 2 { 15 } else { 0 };
        let side_is_a_row = side % 2 == 1;
        if side_is_a_row {
            tile.costs.0[far] = v.row(new);
            tile.dirty |= 1 << far;
        } else {
            for (costs, cost) in tile.costs.0.iter_mut().zip(v.row(new)) {
                costs[far] = cost;
            }
            tile.dirty |= gained;
        }
        by_link.min(v.least(v.close_equal(new, new, old)))
    }

    fn deliver_links(&self, tile: &mut SlabState<'_>, dy: i32) -> SlabCost {
        let (dx, dz) = SIDES[usize::from(self.side)];
        tile.follow_links(|_, link| {
            let (across, lane) = if dx == 0 { (link.z, link.x) } else { (link.x, link.z) };
            let leaves = across == if dx + dz > 0 { 15 } else { 0 };
            let heads_here = [link.dx, link.dy, link.dz].map(i32::from) == [dx, dy, dz];
            (leaves && heads_here).then(|| self.costs[usize::from(lane & 15)])
        })
    }
}
