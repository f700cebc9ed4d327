//! This module says how two sets of options differ, for the answer to a reload.

use super::{OPTIONS, Options};

/// Returns one sentence for each option that differs, and one if the stages do.
pub(super) fn between(before: &Options, after: &Options) -> Vec<String> {
    let mut changes = Vec::new();
    for spec in OPTIONS {
        let old = spec.value(before);
        let new = spec.value(after);
        if old != new {
            changes.push(format!("{} changed from {} to {}", spec.name, spec.show(&old), spec.show(&new)));
        }
    }
    if before.stages.all() != after.stages.all() {
        let names: Vec<_> = after.stages.all().iter().map(|stage| stage.name.as_str()).collect();
        if names.is_empty() {
            changes.push("The stages were removed".to_owned());
        } else {
            changes.push(format!("The stages changed, and are now: {}", names.join(", ")));
        }
    }
    changes
}
