//! The moves between columns. A column never reads another: it is sent the borders that got cheaper.

use super::tile::{SlabState, landing};
use crate::field::graph::{CLOSED, DIAGONAL, DOWN, LEVEL, Layer, SIDES, SlabCost, Strides, UP};
use crate::field::solve::extent::Node;
use crate::field::solve::lanes::{Lanes, Row, prefetch};

/// For each side, the corners through it that lead to the next lane and to the previous one.
const SLANTS: [(usize, usize); 4] = [(0, 3), (0, 1), (1, 2), (3, 2)];
/// The (x, z) of each corner of a slab.
const CORNER_NODES: [(usize, usize); 4] = [(15, 15), (0, 15), (0, 0), (15, 0)];

/// The nodes along one side of a slab. Those that are no cheaper than in the last letter are closed.
pub struct Border {
    costs: Row,
    /// With the price of entering.
    entered: Row,
    head: Row,
    shaft: Row,
    pub level: u16,
    /// As the receiver sees it.
    side: u8,
    pub least: SlabCost,
    /// Whether a drop of 2 or more can end on it.
    pub landings: bool,
}

/// The offer of a slab's corner node to the node diagonally next to it.
pub struct Corner {
    pub level: u16,
    /// As the receiver sees it.
    corner: u8,
    pub cost: SlabCost,
}

/// What one column has to tell another.
#[derive(Default)]
pub struct Mail {
    pub borders: Vec<Border>,
    pub corners: Vec<Corner>,
}

/// What a thread gathers during a turn.
pub struct Outbox {
    /// For the columns at `SIDES` and then `CORNERS`, each with the least cost in it.
    pub mail: [(Mail, SlabCost); 8],
    /// The levels that have been settled, and whose borders are yet to be looked at.
    pub unposted: Vec<usize>,
}

impl Default for Outbox {
    fn default() -> Self {
        Self { mail: std::array::from_fn(|_| (Mail::default(), CLOSED)), unposted: Vec::new() }
    }
}

#[inline(always)]
fn along<L: Lanes>(v: L, layer: &Layer, side: usize) -> L::Vector {
    match side {
        1 => v.load(&layer.0[15]),
        3 => v.load(&layer.0[0]),
        _ => {
            let (mut row, x) = ([0; 16], if side == 0 { 15 } else { 0 });
            for (lane, costs) in row.iter_mut().zip(&layer.0) {
                *lane = costs[x];
            }
            v.load(&row)
        }
    }
}

impl Outbox {
    /// Writes down the borders of `tile` that got cheaper, where they are within the bound.
    /// On a plane, what has been `heard` from across them shows which are only an echo.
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
        let now = along(v, &tile.costs, side);
        let costs = v.close_equal(now, now, v.load(&tile.rims[side]));
        tile.rims[side] = v.row(now);
        let least = v.least(costs);
        if least >= bound {
            return;
        }
        let entered = v.add(costs, along(v, &tile.slab.enter, side));
        let (mut head, mut shaft) = (v.splat(0), v.splat(0));
        if let Some(heard) = heard {
            // A link may cost less than any stride, so straight across only the cost itself is sure.
            let (slant, across) = (v.add(entered, v.splat(strides.diagonal)), v.load(&heard[side]));
            if !v.differ(v.min(v.min(across, costs), v.min(v.next(slant, 1), v.previous(slant, 1))), across) {
                return;
            }
        } else {
            head = along(v, &tile.slab.head, side);
            if tile.landings(v).rows != 0 {
                shaft = along(v, &tile.slab.shaft, side);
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
    /// The receiver's node.
    pub fn node(&self, column: usize) -> Node {
        let (x, z) = CORNER_NODES[usize::from(self.corner & 3)];
        Node { column, level: self.level.into(), z, x }
    }

    /// Returns the cost if it was taken.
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

    /// Asks for the part of a receiver's layer that this border touches.
    #[inline(always)]
    pub fn warm(&self, layer: &Layer) {
        match self.side {
            1 => prefetch(&layer.0[15]),
            3 => prefetch(&layer.0[0]),
            _ => prefetch(layer),
        }
    }

    /// Offers to `tile`, which is `dy` below this border. Returns the least cost that was taken.
    #[inline(always)]
    pub fn deliver<L: Lanes>(&self, v: L, strides: &Strides, tile: &mut SlabState<'_>, dy: i32) -> SlabCost {
        let side = usize::from(self.side & 3);
        let by_link = if tile.linked { self.deliver_links(tile, dy) } else { CLOSED };
        let (entered, rim) = (v.load(&self.entered), v.load(&tile.rims[side]));
        let offer = if dy == 0 {
            let (straight, slant) =
                (v.add(entered, v.splat(strides.level)), v.add(entered, v.splat(strides.diagonal)));
            let (next, previous) = (v.next(slant, 1), v.previous(slant, 1));
            if !v.differ(v.min(v.min(rim, straight), v.min(next, previous)), rim) {
                return by_link;
            }
            let (moves, slants) = (along(v, &tile.slab.moves, side), SLANTS[side]);
            let slanted =
                v.min(v.gate(next, moves, DIAGONAL + slants.0), v.gate(previous, moves, DIAGONAL + slants.1));
            v.min(v.gate(straight, moves, LEVEL + side), slanted)
        } else {
            let offer = landing(v, strides, dy, entered, v.load(&self.head), v.load(&self.shaft));
            if !v.differ(v.min(rim, offer), rim) {
                return by_link;
            }
            let moves = along(v, &tile.slab.moves, side);
            match dy {
                1 => v.gate(v.add(offer, along(v, &tile.slab.head, side)), moves, UP + side),
                _ => v.gate(offer, moves, DOWN + side),
            }
        };
        let old = along(v, &tile.costs, side);
        let new = v.min(old, offer);
        let gained = v.differences(new, old);
        if gained == 0 {
            return by_link;
        }
        let far = if side < 2 { 15 } else { 0 };
        if side % 2 == 1 {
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
