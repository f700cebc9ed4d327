//! Finds where a hunter goes next. A path source fills a [`corridor`], and one function follows that.

pub mod areas;
mod corridor;
mod path;
mod pathfinding;
mod situation;
mod source;
mod state;
pub mod trail;
mod travel;
mod work;

pub use corridor::Proposal;
pub use pathfinding::Pathfinding;
pub use situation::{Shared, Situation};
pub use source::route::grid;
pub use source::shore::ShoreSearch;
pub use state::NavState;
pub use travel::{to_breach, to_cut_off, to_destination, to_post, to_shore};
