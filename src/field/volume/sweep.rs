//! The prices of a window's nodes, a layer at a time from the bottom up.
//!
//! A node whose column reads as that of the node below it keeps that node's prices, which is most of rock and air.

use parking_lot::RwLockReadGuard;
use rustc_hash::FxHashMap;

use super::node::{Key, NodeCache, PricedNode};
use super::window::{AREA, FALLS, SIDE, Sheet, UNIQUE, Window, any, when};
use crate::field::graph::SlabCost;
use crate::field::profile::Profile;
use crate::field::stance::Pricer;

/// The cell is not like the one below it. This bit is used together with [`UNIQUE`].
const UNLIKE: u8 = 1 << 7;
/// A stack of sand or gravel goes on above the codes that the node reads.
const STACKED: u8 = 1 << 6;

pub struct Sweep<'a> {
    pricer: Pricer<'a>,
    window: &'a Window,
    /// For each cell, why the nodes that read it must be looked at.
    news: Vec<Sheet<u8>>,
    known: RwLockReadGuard<'a, FxHashMap<Key, PricedNode>>,
    /// The nodes that have been priced inside the section.
    learnt: FxHashMap<Key, PricedNode>,
    /// The nodes that have been priced on the rim. Their prices may be wrong for their codes, so they are not kept.
    learnt_on_rim: FxHashMap<Key, PricedNode>,
    /// The fields of the latest layer's [`PricedNode`]s.
    pub enter: Sheet<SlabCost>,
    pub head: Sheet<SlabCost>,
    pub rise: Sheet<SlabCost>,
    pub sink: Sheet<SlabCost>,
    pub landing: Sheet<u8>,
    pub kind: Sheet<u8>,
}

impl<'a> Sweep<'a> {
    pub fn new(pricer: Pricer<'a>, window: &'a Window, node_cache: &'a NodeCache) -> Self {
        let mut news = vec![[UNLIKE; AREA]; window.codes.len()];
        for (y, news) in news.iter_mut().enumerate() {
            let under = y.saturating_sub(1);
            let (codes, codes_under) = (&window.codes[y], &window.codes[under]);
            let (traits, traits_under) = (&window.traits[y], &window.traits[under]);
            for (i, news) in news.iter_mut().enumerate() {
                let unlike = (y == 0) | (codes[i] != codes_under[i]) | (traits_under[i] & UNIQUE != 0);
                *news = traits[i] & UNIQUE | when(unlike, UNLIKE);
            }
        }
        Self {
            pricer,
            window,
            news,
            known: node_cache.0.read(),
            learnt: FxHashMap::default(),
            learnt_on_rim: FxHashMap::default(),
            enter: [0; AREA],
            head: [0; AREA],
            rise: [0; AREA],
            sink: [0; AREA],
            landing: [0; AREA],
            kind: [0; AREA],
        }
    }

    /// Prices layer `y`, which must be the next one up. The first layer is 2.
    pub fn advance(&mut self, y: usize) {
        // A node reads from 2 below the feet to 2 above the head: at most 8 codes.
        let window = self.window;
        let head = y + self.pricer.profile.stature() as usize;
        let read = y - 2..head + 2;
        let (low, high) = (&window.traits[head], &window.traits[head + 1]);
        let mut news: Sheet<u8> = std::array::from_fn(|i| when(low[i] & high[i] & FALLS != 0, STACKED));
        for layer in &self.news[read.clone()] {
            for (news, more) in news.iter_mut().zip(layer) {
                *news |= more;
            }
        }
        if !any(&news, UNIQUE | UNLIKE | STACKED) {
            return;
        }
        // The columns to look at are gathered without a branch.
        let mut due = [0; AREA];
        let mut count = 0;
        for (i, news) in news[..AREA - SIDE].iter().enumerate() {
            due[count] = i as u16;
            count += usize::from(*news != 0);
        }
        // A body of less than the greatest height reads its last code more than once.
        let codes: [_; 8] = std::array::from_fn(|k| &window.codes[(read.start + k).min(read.end - 1)]);
        for i in due[..count].iter().map(|&i| usize::from(i)) {
            let half =
                |from: usize| (0..4).fold(0, |half, k| half | u64::from(codes[from + k][i]) << (16 * k));
            let key = match news[i] & (UNIQUE | STACKED) {
                0 => Some(Key([half(0), half(4)])),
                STACKED => self.stack_code(i, head + 1).map(|code| Key([half(0), half(4) << 16 | code])),
                _ => None,
            };
            let node =
                key.and_then(|key| self.known.get(&key).copied()).unwrap_or_else(|| self.learn(key, i, y));
            self.enter[i] = node.enter;
            self.head[i] = node.head;
            self.rise[i] = node.rise;
            self.sink[i] = node.sink;
            self.landing[i] = node.landing;
            self.kind[i] = node.kind;
        }
    }

    /// Returns one more code, unlike any cell's, for a stack of one kind of block that ends in the window. A key has room for it
    /// unless the body is of the greatest height. A wide body is under four stacks, so it gets no code.
    fn stack_code(&self, column: usize, from: usize) -> Option<u64> {
        let Window { codes, traits, .. } = self.window;
        let profile = self.pricer.profile;
        if profile.wide || profile.stature() >= 4 {
            return None;
        }
        let height = codes[from..].iter().position(|layer| layer[column] != codes[from][column])?;
        (traits[from + height][column] & FALLS == 0).then_some(1 << 15 | height as u64)
    }

    #[inline(never)]
    fn learn(&mut self, key: Option<Key>, column: usize, y: usize) -> PricedNode {
        let (x, z) = (column % SIDE, column / SIDE);
        // No code describes the cap on height, so that is left out.
        let pricer =
            Pricer { profile: &Profile { max_climb: i32::MAX, ..*self.pricer.profile }, ..self.pricer };
        let price = || PricedNode::priced(pricer, self.window.cell(column, y));
        match key {
            // No move leads as far as the last column.
            _ if x == SIDE - 1 => PricedNode::default(),
            None => price(),
            Some(key) if (1..=16).contains(&x) && (1..=16).contains(&z) => {
                *self.learnt.entry(key).or_insert_with(price)
            }
            Some(key) => match self.learnt.get(&key) {
                Some(&node) => node,
                None => *self.learnt_on_rim.entry(key).or_insert_with(price),
            },
        }
    }

    /// Adds the nodes that the sweep has priced to the cache.
    pub fn end(self, node_cache: &NodeCache) {
        let has_room = self.known.len() < NodeCache::MAX_ENTRIES;
        drop(self.known);
        if has_room && !self.learnt.is_empty() {
            node_cache.0.write().extend(self.learnt);
        }
    }
}
