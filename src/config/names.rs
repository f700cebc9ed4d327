//! Finds the option that a name means, or was meant to.

use super::{OPTIONS, Spec};

/// Longer text is no slip of any name, and comparing it would take time.
const LONGEST_NAME: usize = 64;

/// The letters that count: `nav_speed` and `NavSpeed` are both `navSpeed`.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '_' | '-') && !c.is_whitespace()).map(|c| c.to_ascii_lowercase())
}

pub(super) fn same(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

pub(super) fn exact(name: &str) -> Option<&'static Spec> {
    OPTIONS.iter().find(|spec| same(spec.name, name))
}

/// The option that a key in a file is a slip of. This is strict, as files hold other mods' options too.
pub(super) fn misspelt(name: &str) -> Option<&'static Spec> {
    closest(name, |length| (length / 6).clamp(1, 3))
}

/// The best guess at a name that was typed as one of ours.
pub(super) fn nearest(name: &str) -> Option<&'static Spec> {
    let part: String = letters(name).collect();
    let holds_part = |spec: &&Spec| part.len() >= 4 && spec.name.to_ascii_lowercase().contains(&part);
    misspelt(name).or_else(|| OPTIONS.iter().find(holds_part)).or_else(|| closest(name, |length| length / 3))
}

/// `slips` gives the most edits allowed for a name of some length.
fn closest(name: &str, slips: fn(usize) -> usize) -> Option<&'static Spec> {
    if name.len() > LONGEST_NAME {
        return None;
    }
    let without_section = name.rsplit('.').next().unwrap_or(name);
    let typed: String = letters(without_section).collect();
    let candidates = OPTIONS.iter().filter_map(|spec| {
        let allowed = slips(spec.name.len());
        let edits = (spec.name.len().abs_diff(typed.len()) <= allowed)
            .then(|| strsim::osa_distance(&typed, &spec.name.to_ascii_lowercase()))?;
        (edits <= allowed).then_some((edits, spec))
    });
    candidates.min_by_key(|(edits, _)| *edits).map(|(_, spec)| spec)
}
