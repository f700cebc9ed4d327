//! These functions find the option that a name means, or that a misspelt name was meant to mean.

use super::stages;
use super::table::{OPTIONS, Spec};

/// Longer text cannot be a typo of any name, and comparing it would take time.
const MAX_NAME_BYTES: usize = 64;
/// A part of a name must be this long to suggest the option that contains it.
const MIN_PART_LENGTH: usize = 4;

/// Lists the letters of a name that count, so that `nav_speed` and `NavSpeed` both equal `navSpeed`.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '_' | '-') && !c.is_whitespace()).map(|c| c.to_ascii_lowercase())
}

pub(super) fn same(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

/// Returns the option with this name. The name may follow a section and a dot.
pub(super) fn exact(name: &str) -> Option<&'static Spec> {
    if name.len() > MAX_NAME_BYTES {
        return None;
    }
    let name = match name.split_once('.') {
        Some((first, rest)) if is_section(first) => rest,
        _ => name,
    };
    OPTIONS.iter().find(|spec| same(spec.name, name))
}

pub(super) fn is_section(name: &str) -> bool {
    name.len() <= MAX_NAME_BYTES && Spec::sections().any(|(section, _)| same(section, name))
}

/// Returns whether an object of this name may hold options. Any object at the top level is a section. Deeper
/// ones belong to other mods, unless a misplaced brace has put one of our sections there.
pub(super) fn holds_options(name: &str, at_top_level: bool) -> bool {
    if at_top_level { exact(name).is_none() && !same(name, stages::KEY) } else { is_section(name) }
}

/// Returns the option that a key in a file is a typo of. This is strict, as files hold other mods' options too,
/// and stricter still where the file has the right name as well.
pub(super) fn misspelt(name: &str, in_file: impl Fn(&Spec) -> bool) -> Option<&'static Spec> {
    closest(name, |spec| if in_file(spec) { 1 } else { (spec.name.len() / 6).clamp(1, 3) })
}

/// Returns the best guess for a name that was certainly meant as one of our options.
pub(super) fn nearest(name: &str) -> Option<&'static Spec> {
    let part: String = letters(name).collect();
    let holds_part =
        |spec: &&Spec| part.len() >= MIN_PART_LENGTH && spec.name.to_ascii_lowercase().contains(&part);
    misspelt(name, |_| false)
        .or_else(|| OPTIONS.iter().find(holds_part))
        .or_else(|| closest(name, |spec| spec.name.len() / 3))
}

/// Returns the option whose name needs the fewest edits. `max_edits` says how many are allowed for each option.
fn closest(name: &str, max_edits: impl Fn(&Spec) -> usize) -> Option<&'static Spec> {
    if name.len() > MAX_NAME_BYTES {
        return None;
    }
    let without_section = name.rsplit('.').next().unwrap_or(name);
    let typed: String = letters(without_section).collect();
    let candidates = OPTIONS.iter().filter_map(|spec| {
        let allowed = max_edits(spec);
        // Names that differ this much in length cannot be close enough, so the slower comparison is skipped.
        if spec.name.len().abs_diff(typed.len()) > allowed {
            return None;
        }
        let edits = strsim::osa_distance(&typed, &spec.name.to_ascii_lowercase());
        if edits <= allowed { Some((edits, spec)) } else { None }
    });
    candidates.min_by_key(|(edits, _)| *edits).map(|(_, spec)| spec)
}
