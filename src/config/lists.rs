//! These rules say what the entries of a list option may look like. An entry may name a block or a sound that no host
//! has.

pub type List = Vec<String>;

/// This describes the kind of entry that a list holds.
#[derive(Debug)]
pub struct ListEntry {
    /// The words that complete "a list of" in messages.
    pub plural: &'static str,
    /// Returns the standard spelling of an entry, or `None` if the entry is malformed.
    pub(super) canonical: fn(&str) -> Option<String>,
}

impl PartialEq for ListEntry {
    fn eq(&self, other: &Self) -> bool {
        self.plural == other.plural
    }
}

/// These entries have the form `namespace:path` or `#namespace:path`, in lower case.
pub(super) static BLOCK: ListEntry = ListEntry { plural: "block ids and #tags", canonical };

/// These entries have the form `namespace:path`, in lower case.
pub(super) static DIMENSION: ListEntry = ListEntry {
    plural: "dimension ids",
    canonical: |entry| canonical(entry).filter(|id| !id.starts_with('#')),
};

fn canonical(entry: &str) -> Option<String> {
    let (prefix, id) = match entry.strip_prefix('#') {
        Some(tag) => ("#", tag),
        None => ("", entry),
    };
    let (namespace, path) = id.split_once(':').unwrap_or(("minecraft", id));
    let is_name = |text: &str| {
        !text.is_empty() && text.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.'))
    };
    let is_valid = is_name(namespace) && path.split('/').all(is_name);
    if is_valid { Some(format!("{prefix}{namespace}:{path}")) } else { None }
}

/// These entries have the form `namespace:path=cost` or `#namespace:path=cost`.
pub(super) static TOLL: ListEntry = ListEntry {
    plural: "block ids and #tags, each with = and a whole number from 0 to 10000 as its cost",
    canonical: |entry| canonical_with_number(entry, 10_000),
};

/// These entries have the form `namespace:path=radius`.
pub(super) static SOUND: ListEntry = ListEntry {
    plural: "sound ids, each with = and a whole number from 0 to 512 as its distance",
    canonical: |entry| canonical_with_number(entry, 512).filter(|entry| !entry.starts_with('#')),
};

/// These entries have the form `namespace:path` or `namespace:path=weight`.
pub(super) static MOB: ListEntry = ListEntry {
    plural: "mob ids, each alone or with = and a whole number from 0 to 1000 as its weight",
    canonical: |entry| {
        canonical_with_number(entry, 1000).or_else(|| canonical(entry)).filter(|id| !id.starts_with('#'))
    },
};

/// Returns the full form of a mob's id, or `None` if the text is not one.
pub(super) fn mob_id(text: &str) -> Option<String> {
    canonical(text).filter(|id| !id.starts_with('#'))
}

fn canonical_with_number(entry: &str, max: u16) -> Option<String> {
    let (name, number) = entry.split_once('=')?;
    let number = number.parse::<u16>().ok().filter(|&number| number <= max)?;
    Some(format!("{}={number}", canonical(name)?))
}

/// Lists the name and the number of each entry. An entry without a number gets `default`.
pub(super) fn with_numbers(list: &[String], default: u16) -> impl DoubleEndedIterator<Item = (&str, u16)> {
    list.iter().map(move |entry| match entry.split_once('=') {
        Some((name, number)) => (name, number.parse().unwrap_or(default)),
        None => (entry.as_str(), default),
    })
}

/// Returns the number of the last entry whose name is wanted, or 0 if there is none.
pub(super) fn last_number(list: &[String], wanted: impl Fn(&str) -> bool) -> u16 {
    with_numbers(list, 0).rfind(|(name, _)| wanted(name)).map_or(0, |(_, number)| number)
}
