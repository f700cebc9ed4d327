//! A player patches, mines, pours and moves blocks at random during a random siege, and the server restarts at any
//! tick. The audit here reads only the game's events, and never asks the ledger or the host who changed what.

use std::collections::{BTreeMap, BTreeSet};

use hordeflow::contract::{StateId, Ticks};
use hordeflow::space::{Aabb, Cell};
use hordeflow_sim::blocks::Block;
use hordeflow_sim::game::{Event, Game, Why};

use super::random_siege::{RandomSiege, SIEGE_TICKS, hall, pick, seeds};

/// These include what the horde places, and what falls and floods leave behind.
const PATCHES: [&str; 9] =
    ["dirt", "dirt", "sand", "gravel", "cobblestone", "obsidian", "glass", "netherrack", "short_grass"];
/// The player goes on for this long after the siege, while it heals.
const MEDDLING_TICKS: Ticks = SIEGE_TICKS + 900;
const LONGEST_HEALING_TICKS: Ticks = 40_000;

fn is_fluid(block: &Block) -> bool {
    matches!(&*block.name, "water" | "lava")
}

/// Air and flowing fluids belong to nobody.
fn is_nothing(block: &Block) -> bool {
    &*block.name == "air" || (is_fluid(block) && block.property("level") != Some("0"))
}

/// A kind of block in a cell. A block that can fall is counted for its whole column.
type Account = (Cell, String);

fn account(at: Cell, block: &Block) -> Account {
    let at = if block.traits.falls { Cell { y: 0, ..at } } else { at };
    (at, block.name.to_string())
}

#[derive(Default)]
struct Audit {
    /// How many blocks were there at the start or were put there by the player, less those that the player took.
    supplied: BTreeMap<Account, i32>,
    /// The accounts from which the game itself may have taken a block for good, as when sand lands on grass.
    may_lack: BTreeSet<Account>,
    /// The accounts to which the game itself has added, as when lava cools.
    generated: BTreeSet<Account>,
    /// The cells whose block has been there since the start, or since the player put it there.
    players_blocks: BTreeSet<Cell>,
    hordes_dirt: BTreeSet<Cell>,
    /// The cells out of which the horde has dug dirt. Its own dirt there may become the healed block, with no event.
    dug_dirt: BTreeSet<Cell>,
    /// What has happened in each column, to explain a fault.
    columns: BTreeMap<(i32, i32), Vec<String>>,
    faults: Vec<String>,
}

impl Audit {
    fn new(game: &Game) -> Self {
        let mut audit = Self::default();
        for at in hall().cells() {
            let block = game.blocks().get(game.block(at).unwrap());
            if !is_nothing(block) {
                audit.supply(at, block, 1);
                audit.players_blocks.insert(at);
            }
        }
        audit
    }

    fn supply(&mut self, at: Cell, block: &Block, count: i32) {
        if block.has_item() || is_fluid(block) {
            *self.supplied.entry(account(at, block)).or_default() += count;
        }
    }

    fn describe(&mut self, tick: Ticks, at: Cell, what: String) {
        self.columns.entry((at.x, at.z)).or_default().push(format!("  tick {tick}, y {}: {what}", at.y));
    }

    fn take_event(&mut self, tick: Ticks, event: Event, game: &Game) {
        if let Event::Drop { at, block } = event {
            self.describe(tick, at, format!("{} drops", game.blocks().spell(block)));
        }
        let Event::Block { at, from, to, why, .. } = event else { return };
        self.describe(
            tick,
            at,
            format!("{why:?}: {} to {}", game.blocks().spell(from), game.blocks().spell(to)),
        );
        let (from, to) = (game.blocks().get(from), game.blocks().get(to));
        let is_reshape = from.name == to.name && !is_fluid(from);
        if is_reshape {
            return;
        }
        let was_players = self.players_blocks.remove(&at);
        let was_hordes = self.hordes_dirt.remove(&at);
        if (why == Why::Heal && was_players) || (why == Why::Expire && !was_hordes) {
            self.faults.push(format!("tick {tick}: {why:?} removed the player's {} at {at:?}", from.name));
        }
        match why {
            Why::Place => _ = self.hordes_dirt.insert(at),
            Why::Break if &*from.name == "dirt" && !was_hordes => _ = self.dug_dirt.insert(at),
            Why::Script if !is_nothing(to) => _ = self.players_blocks.insert(at),
            Why::Flow if !is_nothing(to) => _ = self.generated.insert(account(at, to)),
            _ => {}
        }
        if matches!(why, Why::Script | Why::Fall | Why::Flow) && !is_nothing(to) {
            // A block that takes the place of a plant or a fluid destroys it without a drop.
            if from.traits.replaceable && !is_nothing(from) {
                self.may_lack.insert(account(at, from));
            }
            // A fluid cannot be refunded either, when another block has its cell.
            self.may_lack.extend(["water", "lava"].map(|fluid| (at, fluid.to_owned())));
        }
    }

    /// Checks that each block is in its place or has dropped, exactly once.
    fn finish(mut self, game: &Game) -> Vec<String> {
        let mut found: BTreeMap<Account, i32> = BTreeMap::new();
        for at in hall().cells() {
            let block = game.blocks().get(game.block(at).unwrap());
            if block.has_item() || (is_fluid(block) && !is_nothing(block)) {
                *found.entry(account(at, block)).or_default() += 1;
            }
        }
        for &(_, at, state) in game.items() {
            *found.entry(account(at, game.blocks().get(state))).or_default() += 1;
        }
        for key in self.supplied.keys().chain(found.keys()).collect::<BTreeSet<_>>() {
            let supplied = self.supplied.get(key).copied().unwrap_or(0);
            let found = found.get(key).copied().unwrap_or(0);
            // A waterlogged block that the player mines leaves its water behind.
            let may_grow = self.generated.contains(key) || key.1 == "water";
            if (found < supplied && !self.may_lack.contains(key)) || (found > supplied && !may_grow) {
                self.faults.push(format!("{key:?}: {supplied} supplied, but {found} in place or dropped"));
                self.faults.extend(self.columns.get(&(key.0.x, key.0.z)).cloned().unwrap_or_default());
            }
        }
        self.faults
    }
}

struct Meddler {
    run: RandomSiege,
    audit: Audit,
    events_audited: usize,
    /// The cells that have changed so far. The player mostly acts beside these.
    changed: Vec<Cell>,
    /// A new host cannot withhold drops before this tick.
    host_ready_at: Ticks,
}

impl Meddler {
    fn new(seed: u64) -> Self {
        let mut run = RandomSiege::new(seed);
        run.siege.tick();
        let audit = Audit::new(&run.siege.game);
        let events_audited = run.siege.events.len();
        Self { run, audit, events_audited, changed: Vec::new(), host_ready_at: 0 }
    }

    fn block(&self, at: Cell) -> (StateId, Block) {
        let state = self.run.siege.game.block(at).unwrap();
        (state, self.run.siege.game.blocks().get(state).clone())
    }

    fn is_free(&self, at: Cell) -> bool {
        let cube = Aabb::CUBE.moved(at.corner());
        let has_zombie =
            self.run.siege.game.frame().zombies.iter().any(|zombie| zombie.aabb().overlaps(cube));
        hall().contains(at) && self.block(at).1.traits.replaceable && !has_zombie
    }

    fn put(&mut self, at: Cell, block: &str) {
        let (before, _) = self.block(at);
        self.run.siege.game.set_block(at, block).unwrap();
        let state = hordeflow_sim::blocks::Blocks::new().parse(block).unwrap();
        if state != before {
            self.audit.supply(at, self.run.siege.game.blocks().get(state), 1);
        }
    }

    fn act(&mut self) {
        if self.changed.is_empty() {
            return;
        }
        let random = &mut self.run.random;
        let latest = &self.changed[self.changed.len().saturating_sub(random.usize(1..40))..];
        let changed = pick(random, latest);
        let at = if random.bool() { changed } else { pick(random, &changed.neighbours()) };
        let beside = pick(random, &at.neighbours());
        let patch = pick(random, &PATCHES);
        let action = random.u8(..20);
        if !hall().contains(at) {
            return;
        }

        let (state, block) = self.block(at);
        let is_hordes = self.audit.hordes_dirt.contains(&at);
        if is_hordes && self.audit.dug_dirt.contains(&at) {
            return;
        }
        let is_breakable = block.traits.hardness >= 0.0 && !is_nothing(&block) && !is_fluid(&block);
        let is_pushable = is_breakable && block.traits.boxes == [Aabb::CUBE];
        match action {
            0..7 if self.is_free(at) => self.put(at, patch),
            7 | 8 if self.is_free(at) => self.put(at, "water"),
            9 if self.is_free(at) => self.put(at, "lava"),
            10..16 if is_breakable => {
                let has_dropped = self.run.siege.game.mine(at).unwrap();
                if has_dropped && is_hordes {
                    assert!(self.run.siege.now() < self.host_ready_at, "the horde's dirt dropped at {at:?}");
                    self.audit.supply(at, &block, 1);
                }
            }
            16..20 if is_pushable && self.is_free(beside) => {
                self.run.siege.game.set_block(at, "air").unwrap();
                // The horde's dirt becomes ordinary dirt when a piston moves it.
                if !is_hordes {
                    self.audit.supply(at, &block, -1);
                }
                self.put(beside, &self.run.siege.game.blocks().spell(state));
            }
            _ => {}
        }
    }

    fn tick(&mut self) {
        self.run.tick();
        let siege = &self.run.siege;
        for &(tick, event) in &siege.events[self.events_audited..] {
            self.audit.take_event(tick, event, &siege.game);
            if let Event::Block { at, .. } = event {
                self.changed.push(at);
            }
        }
        self.events_audited = siege.events.len();
    }

    fn restart(&mut self) {
        self.run.siege.game.restart().unwrap();
        self.host_ready_at = self.run.siege.now() + 1 + self.run.order_delay;
    }

    fn is_all_healed(&self) -> bool {
        let engine = self.run.siege.game.engine();
        engine.status().standing == 0 && engine.owed() == 0
    }
}

/// Plays one seed, and returns its faults and how many blocks were healed and dropped.
fn play(seed: u64) -> (Vec<String>, u32, usize) {
    let mut meddler = Meddler::new(seed);
    let ticks_between_acts = pick(&mut meddler.run.random, &[3, 10, 40]);
    for tick in 0..LONGEST_HEALING_TICKS {
        if tick == SIEGE_TICKS {
            meddler.run.lift_siege();
        }
        let is_meddling = tick < MEDDLING_TICKS;
        if tick > MEDDLING_TICKS && tick % 200 == 0 && meddler.is_all_healed() {
            break;
        }
        // The player may act just before a restart and just after it.
        let restarts = is_meddling && meddler.run.random.u32(..150) == 0;
        let acts = is_meddling && (restarts || meddler.run.random.u32(..ticks_between_acts) == 0);
        let acts_first = meddler.run.random.bool();
        if acts && acts_first {
            meddler.act();
        }
        if restarts {
            meddler.restart();
        }
        if acts && !acts_first {
            meddler.act();
        }
        meddler.tick();
    }
    if !meddler.is_all_healed() {
        let engine = meddler.run.siege.game.engine();
        let owed = hall().cells().filter_map(|at| Some((at, engine.history(at).owed?)));
        let faults = owed
            .map(|(at, block)| format!("{at:?} holds {} and never gets {block}", meddler.block(at).1.name));
        let faults: Vec<String> = faults.chain(["the healing never ends".into()]).collect();
        meddler.audit.faults.extend(faults);
    }
    let siege = &meddler.run.siege;
    (std::mem::take(&mut meddler.audit).finish(&siege.game), siege.tally.healed, siege.game.items().len())
}

#[test]
fn a_players_changes_survive_and_every_other_block_is_back_or_has_dropped_once() {
    let mut failures = BTreeMap::new();
    let (mut healed, mut dropped) = (0, 0);
    for seed in seeds(40) {
        let (faults, healed_here, dropped_here) = play(seed);
        healed += healed_here;
        dropped += dropped_here;
        if !faults.is_empty() {
            failures.insert(seed, faults);
        }
    }
    assert!(failures.is_empty(), "{} seeds fail: {failures:#?}", failures.len());
    assert!(healed > 200 && dropped > 200, "{healed} healed, {dropped} dropped");
}
