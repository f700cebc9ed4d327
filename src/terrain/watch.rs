//! Which sections the engine asks the host to watch, and which come first when there is not room for all.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;

use crate::contract::{Orders, Tick, Ticks};
use crate::space::SectionPos;

/// A section takes at most 8 KB, so this many take 128 MB.
pub const MAX_SECTIONS: usize = 16_384;
/// The host answers in order, 64 a tick. With no more than this unanswered, an urgent section waits little.
const MAX_UNANSWERED: usize = 384;
/// A section that nobody has needed for this long is dropped.
const IDLE_TIMEOUT_TICKS: Ticks = 600;
/// A need keeps its priority for this long. Every user renews its needs more often.
const PRIORITY_LIFETIME_TICKS: Ticks = 250;
/// A section that was not loaded, or found no room, is asked for again after this long.
const RETRY_TICKS: Ticks = 100;
/// The sections that can be given up are sorted at most once in this many ticks.
const SORT_INTERVAL_TICKS: Ticks = 20;

/// A section with a lower value is asked for earlier and given up later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority(u8);

impl Priority {
    pub const HEALING: Self = Self(0);
    /// This is for what a hunter stands on or looks through.
    pub const NEAR: Self = Self(1);
    /// Routes have limits of their own, so they can rank with the middle of a field.
    pub const ROUTE: Self = Self::field(32);
    /// This is for a wider search, which may yet find nothing.
    pub const WIDER_SEARCH: Self = Self(u8::MAX - 1);
    const UNUSED: Self = Self(u8::MAX);

    /// Returns the priority of a section this many blocks from the goal of its field. In a full mirror all fields thus
    /// have the same radius.
    pub const fn field(distance: u32) -> Self {
        Self(2 + if distance < 16 * 200 { (distance / 16) as u8 } else { 200 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    Held,
    Absent { since: Tick },
    NoRoom { since: Tick },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Request {
    Queued,
    Sent,
}

#[derive(Clone, Copy, Debug)]
struct Watched {
    answer: Option<Answer>,
    request: Option<Request>,
    last_needed: Tick,
    priority: Priority,
    /// The tick on which the section was last needed at that priority.
    ranked: Tick,
}

impl Watched {
    fn new(now: Tick) -> Self {
        Self { answer: None, request: None, last_needed: now, priority: Priority::UNUSED, ranked: now }
    }

    fn priority(&self, now: Tick) -> Priority {
        if now.abs_diff(self.last_needed) > PRIORITY_LIFETIME_TICKS {
            Priority::UNUSED
        } else {
            self.priority
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Watch {
    sections: FxHashMap<SectionPos, Watched>,
    /// A section is queued once for each time that its priority rose.
    queues: BTreeMap<Priority, VecDeque<SectionPos>>,
    held: usize,
    unanswered: usize,
    /// The held sections, sorted so that the next to be given up is at the end.
    spare: Vec<SectionPos>,
    sorted: Option<Tick>,
    swept: Tick,
    /// The last tick on which a section that was in use found no room, or lost it.
    pub full: Option<Tick>,
}

impl Watch {
    /// Notes that a section is needed. Returns whether there is an answer for it, even one that it cannot be had.
    pub fn need(&mut self, section: SectionPos, priority: Priority, now: Tick) -> bool {
        let entry = self.sections.entry(section).or_insert(Watched::new(now));
        let rises = priority < entry.priority(now);
        if priority <= entry.priority || now.abs_diff(entry.ranked) > PRIORITY_LIFETIME_TICKS {
            entry.priority = priority;
            entry.ranked = now;
        }
        entry.last_needed = now;
        let must_queue = match (entry.request, entry.answer) {
            (Some(Request::Sent), _) | (None, Some(Answer::Held)) => false,
            (Some(Request::Queued), _) => rises,
            (None, None) => true,
            (None, Some(Answer::Absent { since })) => now.abs_diff(since) >= RETRY_TICKS,
            (None, Some(Answer::NoRoom { since })) => rises || now.abs_diff(since) >= RETRY_TICKS,
        };
        if must_queue {
            entry.request = Some(Request::Queued);
            self.queues.entry(entry.priority).or_default().push_back(section);
        }
        entry.answer.is_some()
    }

    pub fn is_absent(&self, section: SectionPos) -> bool {
        self.sections.get(&section).is_some_and(|entry| matches!(entry.answer, Some(Answer::Absent { .. })))
    }

    pub fn answered(&mut self, section: SectionPos, loaded: bool, now: Tick) {
        let entry = self.sections.entry(section).or_insert(Watched::new(now));
        if entry.answer == Some(Answer::Held) {
            self.held -= 1;
        }
        if loaded {
            self.held += 1;
        }
        if entry.request == Some(Request::Sent) {
            self.unanswered -= 1;
        }
        entry.answer = Some(if loaded { Answer::Held } else { Answer::Absent { since: now } });
        entry.request = None;
    }

    pub fn flush(&mut self, now: Tick, orders: &mut Orders) {
        if now.abs_diff(self.swept) >= RETRY_TICKS {
            self.swept = now;
            self.drop_idle(now, orders);
        }
        while self.unanswered < MAX_UNANSWERED {
            let Some((section, priority)) = self.next_queued(now) else { break };
            let is_full = self.held + self.unanswered >= MAX_SECTIONS;
            let has_room = if is_full { self.make_room(priority, now, orders) } else { true };
            let Some(entry) = self.sections.get_mut(&section) else { continue };
            if has_room {
                entry.request = Some(Request::Sent);
                self.unanswered += 1;
                orders.watch.push(section);
            } else {
                entry.request = None;
                entry.answer = Some(Answer::NoRoom { since: now });
                self.full = Some(now);
            }
        }
    }

    fn next_queued(&mut self, now: Tick) -> Option<(SectionPos, Priority)> {
        loop {
            let mut queue = self.queues.first_entry()?;
            let Some(section) = queue.get_mut().pop_front() else {
                queue.remove();
                continue;
            };
            if let Some(entry) = self.sections.get(&section)
                && entry.request == Some(Request::Queued)
            {
                return Some((section, entry.priority(now)));
            }
        }
    }

    fn drop_idle(&mut self, now: Tick, orders: &mut Orders) {
        let idle = self.sections.extract_if(|_, entry| {
            let timeout = if entry.priority == Priority::WIDER_SEARCH {
                PRIORITY_LIFETIME_TICKS
            } else {
                IDLE_TIMEOUT_TICKS
            };
            entry.request != Some(Request::Sent) && now.abs_diff(entry.last_needed) > timeout
        });
        for (section, entry) in idle {
            if entry.answer == Some(Answer::Held) {
                orders.unwatch.push(section);
                self.held -= 1;
            }
        }
    }

    /// Gives up the section that matters least, if it matters less than `priority`.
    fn make_room(&mut self, priority: Priority, now: Tick, orders: &mut Orders) -> bool {
        if self.sorted.is_none_or(|sorted| now.abs_diff(sorted) >= SORT_INTERVAL_TICKS) {
            self.sorted = Some(now);
            let held = self.sections.iter().filter(|(_, entry)| entry.answer == Some(Answer::Held));
            let mut ranked: Vec<_> = held.map(|(&at, entry)| (entry.priority(now), at)).collect();
            ranked.sort_unstable();
            self.spare = ranked.into_iter().map(|(_, at)| at).collect();
        }
        while let Some(&section) = self.spare.last() {
            let held = self.sections.get_mut(&section).filter(|entry| entry.answer == Some(Answer::Held));
            let Some(entry) = held else {
                self.spare.pop();
                continue;
            };
            if entry.priority(now) <= priority {
                return false;
            }
            if entry.priority(now) != Priority::UNUSED {
                self.full = Some(now);
            }
            entry.answer = Some(Answer::NoRoom { since: now });
            self.held -= 1;
            orders.unwatch.push(section);
            return true;
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(z: i32, length: usize) -> impl Iterator<Item = SectionPos> {
        (0..length as i32).map(move |x| SectionPos { x, y: 0, z })
    }

    /// Answers all that is asked, and returns the orders together.
    fn serve(watch: &mut Watch, now: Tick) -> Orders {
        let mut orders = Orders::default();
        loop {
            let before = orders.watch.len();
            watch.flush(now, &mut orders);
            for &section in &orders.watch[before..] {
                watch.answered(section, true, now);
            }
            if orders.watch.len() == before {
                return orders;
            }
        }
    }

    fn filled(priority: Priority) -> Watch {
        let mut watch = Watch::default();
        for section in row(0, MAX_SECTIONS) {
            watch.need(section, priority, Tick(0));
        }
        assert_eq!((serve(&mut watch, Tick(0)).watch.len(), watch.full), (MAX_SECTIONS, None));
        watch
    }

    #[test]
    fn healing_is_asked_for_before_a_field_that_came_first() {
        let mut watch = Watch::default();
        let mut orders = Orders::default();
        for section in row(0, 5000) {
            watch.need(section, Priority::field(50), Tick(0));
        }
        watch.need(SectionPos { x: 0, y: 0, z: 1 }, Priority::HEALING, Tick(0));
        watch.flush(Tick(0), &mut orders);
        assert_eq!((orders.watch[0].z, orders.watch.len()), (1, MAX_UNANSWERED));
    }

    #[test]
    fn in_a_full_mirror_healing_and_near_terrain_replace_far_terrain() {
        for priority in [Priority::HEALING, Priority::NEAR, Priority::ROUTE, Priority::field(20)] {
            let mut watch = filled(Priority::field(100));
            for section in row(1, 500) {
                watch.need(section, priority, Tick(1));
            }
            let orders = serve(&mut watch, Tick(1));
            assert_eq!((orders.watch.len(), orders.unwatch.len()), (500, 500));
            assert_eq!((watch.held, watch.full), (MAX_SECTIONS, Some(Tick(1))));
        }
    }

    #[test]
    fn far_terrain_is_refused_until_the_rest_falls_out_of_use() {
        let mut watch = filled(Priority::NEAR);
        let far = SectionPos { x: 0, y: 0, z: 1 };
        assert!(!watch.need(far, Priority::WIDER_SEARCH, Tick(1)));
        assert!(serve(&mut watch, Tick(1)).watch.is_empty());
        assert!(watch.need(far, Priority::WIDER_SEARCH, Tick(2)));
        watch.need(far, Priority::WIDER_SEARCH, Tick(PRIORITY_LIFETIME_TICKS + 1));
        assert_eq!(serve(&mut watch, Tick(PRIORITY_LIFETIME_TICKS + 1)).watch, [far]);
    }
}
