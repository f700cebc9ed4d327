//! Telling who changed a block, by the rules in the engine's `contract/ledger.rs`.

use hordeflow::contract::{
    Cause, LedgerNews, LedgerOrders, StateId, Ticks, TrackedChange, Tracking, TrackingOrder, WithheldDrop,
};
use hordeflow::space::{Cell, CellBox};
use rustc_hash::{FxHashMap, FxHashSet};

/// What the game is running at the moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Running {
    /// The engine's edit or repair of this cell.
    Order(Cell),
    /// The engine's break of this cell, with drops.
    DroppingBreak(Cell),
    /// A fall or a flow that follows from what the horde did.
    Physics,
    Snowfall,
    #[default]
    Other,
}

impl Running {
    /// Whether whatever is destroyed now will be put back.
    pub fn is_healed(self) -> bool {
        matches!(self, Self::Order(_) | Self::Physics)
    }
}

#[derive(Clone, Copy)]
pub struct RawChange {
    pub at: Cell,
    pub was: StateId,
    pub became: StateId,
    /// The block and its fluid are the same as before.
    pub is_reshape: bool,
    pub running: Running,
}

#[derive(Clone, Copy, Default)]
struct TrackedCell {
    owned: bool,
    disturbing: bool,
    /// How many changes had been reported in all after this cell's last one.
    last_report: u64,
}

/// The time before the first orders.
struct Startup {
    ends_at: Ticks,
    changes: Vec<RawChange>,
}

impl Startup {
    fn is_holding(&self, now: Ticks) -> bool {
        now < self.ends_at && self.changes.len() < Tracking::STARTUP_CHANGES as usize
    }
}

pub struct Tracker {
    cells: FxHashMap<Cell, TrackedCell>,
    /// The cells that have stopped being owned since the last observation.
    lately_owned: FxHashSet<Cell>,
    reported: u64,
    seen_by_engine: u64,
    startup: Option<Startup>,
    changes: Vec<TrackedChange>,
    withheld: Vec<WithheldDrop>,
}

impl Tracker {
    pub fn new(now: Ticks) -> Self {
        let startup = Startup { ends_at: now + Ticks::from(Tracking::STARTUP_TICKS), changes: Vec::new() };
        Self {
            cells: FxHashMap::default(),
            lately_owned: FxHashSet::default(),
            reported: 0,
            seen_by_engine: 0,
            startup: Some(startup),
            changes: Vec::new(),
            withheld: Vec::new(),
        }
    }

    /// The tracker of a game without the mod. It never holds anything up.
    pub fn idle() -> Self {
        Self { startup: None, ..Self::new(0) }
    }

    pub fn is_starting(&self) -> bool {
        self.startup.is_some()
    }

    /// Returns what the tick of a fluid or of an unsupported block counts as, or `None` if it must be postponed.
    pub fn judge_tick(&self, at: Cell, now: Ticks) -> Option<Running> {
        if self.startup.as_ref().is_some_and(|startup| startup.is_holding(now)) {
            return None;
        }
        let is_disturbing = |cell: Cell| self.cells.get(&cell).is_some_and(|tracked| tracked.disturbing);
        let is_disturbed = is_disturbing(at) || at.neighbours().into_iter().any(is_disturbing);
        Some(if self.owns(at) || is_disturbed { Running::Physics } else { Running::Other })
    }

    fn owns(&self, at: Cell) -> bool {
        self.cells.get(&at).is_some_and(|tracked| tracked.owned)
    }

    pub fn note_change(&mut self, change: RawChange, now: Ticks) {
        if let Some(startup) = &mut self.startup {
            if startup.is_holding(now) {
                startup.changes.push(change);
            }
            return;
        }
        let cause = match change.running {
            Running::Order(at) | Running::DroppingBreak(at) => Cause::Order(at),
            Running::Physics => Cause::Physics,
            Running::Snowfall if self.owns(change.at) => Cause::Physics,
            Running::Snowfall | Running::Other => Cause::Other,
        };
        if change.is_reshape && cause != Cause::Other {
            return;
        }
        let is_permanent = cause == Cause::Other || matches!(change.running, Running::DroppingBreak(_));
        if is_permanent && !change.is_reshape {
            self.calm_around(change.at);
        }
        if cause == Cause::Other && !self.cells.contains_key(&change.at) {
            return;
        }

        self.reported += 1;
        self.changes.push(TrackedChange { at: change.at, was: change.was, became: change.became, cause });
        let tracked = self.cells.entry(change.at).or_default();
        tracked.last_report = self.reported;
        if is_permanent && tracked.owned {
            self.lately_owned.insert(change.at);
        }
        tracked.owned = !is_permanent;
        tracked.disturbing |= !is_permanent;
    }

    fn calm_around(&mut self, at: Cell) {
        if self.cells.is_empty() {
            return;
        }
        let reach = Tracking::CALMING_DISTANCE as i32;
        for cell in CellBox::around(at, reach, reach).cells() {
            let steps = (cell.x - at.x).abs() + (cell.y - at.y).abs() + (cell.z - at.z).abs();
            if steps <= reach
                && let Some(tracked) = self.cells.get_mut(&cell)
            {
                tracked.disturbing = false;
            }
        }
    }

    /// Answers the game's question of whether a block without a block entity drops nothing.
    pub fn withholds(&mut self, at: Cell, state: StateId, running: Running) -> bool {
        if running.is_healed() {
            return true;
        }
        let is_withheld = self.owns(at) || self.lately_owned.contains(&at);
        if is_withheld {
            self.withheld.push(WithheldDrop { at, state });
        }
        is_withheld
    }

    pub fn take_orders(&mut self, orders: &LedgerOrders, now: Ticks) {
        self.seen_by_engine = orders.changes_seen;
        for &TrackingOrder { at, tracking } in &orders.tracking {
            if self.has_unseen_change(at) {
                continue;
            }
            if tracking == Tracking::Stop {
                self.cells.remove(&at);
            } else {
                let tracked = self.cells.entry(at).or_default();
                tracked.owned = tracking != Tracking::Watch;
                tracked.disturbing |= tracking == Tracking::Resume;
            }
        }
        if let Some(startup) = self.startup.take() {
            for change in startup.changes {
                self.note_change(change, now);
            }
        }
    }

    /// Whether the cell has changed since the observation that the latest orders answer.
    pub fn has_unseen_change(&self, at: Cell) -> bool {
        self.cells.get(&at).is_some_and(|tracked| tracked.last_report > self.seen_by_engine)
    }

    pub fn observe(&mut self, news: &mut LedgerNews) {
        news.changes.append(&mut self.changes);
        news.withheld.append(&mut self.withheld);
        self.lately_owned.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays the steps of `tests/cause-cases.txt`.
    struct Case {
        tracker: Tracker,
        now: Ticks,
        changes_sent: u64,
    }

    fn cell(word: &str) -> Cell {
        Cell::new(word.parse().unwrap(), 64, 0)
    }

    impl Case {
        fn causes_since(&self, count: usize) -> String {
            let name = |change: &TrackedChange| match change.cause {
                Cause::Order(_) => "order",
                Cause::Physics => "physics",
                Cause::Other => "other",
            };
            self.tracker.changes[count..].iter().map(name).collect::<Vec<_>>().join(" ")
        }

        fn change(&mut self, at: Cell, running: Running, is_reshape: bool) -> String {
            let count = self.tracker.changes.len();
            let change = RawChange { at, was: StateId(1), became: StateId(2), is_reshape, running };
            self.tracker.note_change(change, self.now);
            Some(self.causes_since(count)).filter(|causes| !causes.is_empty()).unwrap_or("none".into())
        }

        fn orders(&mut self, rows: &[&str]) -> String {
            let order = |row: &&str| {
                let (at, tracking) = row.split_once('=').unwrap();
                let tracking = match tracking {
                    "stop" => Tracking::Stop,
                    "watch" => Tracking::Watch,
                    "own" => Tracking::Own,
                    _ => Tracking::Resume,
                };
                TrackingOrder { at: cell(at), tracking }
            };
            let tracking = rows.iter().map(order).collect();
            let count = self.tracker.changes.len();
            let orders = LedgerOrders { changes_seen: self.changes_sent, tracking, ..Default::default() };
            self.tracker.take_orders(&orders, self.now);
            self.causes_since(count)
        }

        fn step(&mut self, step: &str) -> String {
            let is_reshape = step.starts_with("reshape-");
            let words: Vec<&str> = step.trim_start_matches("reshape-").split(' ').collect();
            match words[..] {
                ["edit", at] => return self.change(cell(at), Running::Order(cell(at)), is_reshape),
                ["dropping-edit", at] => {
                    return self.change(cell(at), Running::DroppingBreak(cell(at)), false);
                }
                ["other", at] => return self.change(cell(at), Running::Other, is_reshape),
                ["snow", at] => return self.change(cell(at), Running::Snowfall, is_reshape),
                ["tick", from, at] => {
                    let running = self.tracker.judge_tick(cell(from), self.now);
                    return running
                        .map_or("postponed".into(), |running| self.change(cell(at), running, is_reshape));
                }
                ["drop", at] => {
                    let count = self.tracker.withheld.len();
                    let is_withheld = self.tracker.withholds(cell(at), StateId(1), Running::Other);
                    assert_eq!(self.tracker.withheld.len(), count + usize::from(is_withheld));
                    return if is_withheld { "withheld" } else { "drops" }.into();
                }
                ["stale", at] => {
                    return if self.tracker.has_unseen_change(cell(at)) { "yes" } else { "no" }.into();
                }
                ["orders", ref rows @ ..] => return self.orders(rows),
                ["start"] => self.tracker = Tracker::new(self.now),
                ["wait", ticks] => self.now += ticks.parse::<Ticks>().unwrap(),
                ["observe"] => {
                    let mut news = LedgerNews::default();
                    self.tracker.observe(&mut news);
                    self.changes_sent += news.changes.len() as u64;
                }
                _ => panic!("unknown step: {step}"),
            }
            String::new()
        }
    }

    #[test]
    fn the_simulator_tells_each_cause_as_every_host_must() {
        let text = include_str!("../../../../tests/cause-cases.txt").replace('\r', "");
        for case_text in text.split("\ncase ").skip(1) {
            let (name, steps) = case_text.split_once('\n').unwrap();
            let mut case = Case { tracker: Tracker::idle(), now: 0, changes_sent: 0 };
            for line in steps.lines().filter(|line| !line.is_empty()) {
                let (step, expected) = line.split_once(" -> ").unwrap_or((line, ""));
                assert_eq!(case.step(step), expected, "{name}: {line}");
            }
        }
    }
}
