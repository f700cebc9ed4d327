//! The path sources. Each only fills a corridor, and none decides how the hunter moves along it.

pub mod breach;
pub mod diversion;
pub mod field;
pub mod line;
pub mod local;
pub mod route;
pub mod shore;
pub mod slide;
pub mod straggler;
pub mod trail;

use super::corridor::Corridor;
use super::situation::{Shared, Situation};
use super::state::NavState;

/// A source returns `None` if it has no path for the hunter. It is asked only after those before it have failed.
pub type Source = for<'a> fn(&mut NavState, &Situation<'a>, &mut Shared<'a>) -> Option<Corridor<'a>>;

/// Continues a path that an earlier decision found.
pub fn own_path<'a>(
    nav: &mut NavState,
    here: &Situation<'a>,
    shared: &mut Shared<'a>,
) -> Option<Corridor<'a>> {
    if nav.path.as_ref()?.diversion.is_some() {
        return diversion::resume(nav, here, shared);
    }
    nav.path.take().map(Corridor::along_path)
}
