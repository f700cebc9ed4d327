//! Lists of blocks. They stay text here, because only a host knows which blocks and tags exist.

use super::Options;
use super::spec::Entry;

/// Entries of the form `namespace:path` or `#namespace:path`, in lower case.
pub type BlockList = Vec<String>;

pub(super) static BLOCK: Entry = Entry { plural: "block ids and #tags", canonical };

/// Entries of the form `namespace:path`, in lower case.
pub type DimensionList = Vec<String>;

pub(super) static DIMENSION: Entry =
    Entry { plural: "dimension ids", canonical: |entry| canonical(entry).filter(|id| !id.starts_with('#')) };

fn canonical(entry: &str) -> Option<String> {
    let (mark, id) = entry.strip_prefix('#').map_or(("", entry), |tag| ("#", tag));
    let (namespace, path) = id.split_once(':').unwrap_or(("minecraft", id));
    let is_name = |text: &str| {
        !text.is_empty() && text.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.'))
    };
    (is_name(namespace) && path.split('/').all(is_name)).then(|| format!("{mark}{namespace}:{path}"))
}

impl Options {
    /// Whether the allow and deny lists protect a block. `covers` says if an entry names it.
    pub fn lists_protect(&self, covers: impl Fn(&str) -> bool) -> bool {
        let has = |list: &BlockList| list.iter().any(|entry| covers(entry));
        has(&self.break_deny_list) || !(self.break_allow_list.is_empty() || has(&self.break_allow_list))
    }
}
