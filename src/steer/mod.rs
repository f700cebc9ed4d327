//! Getting a body from node to node: where it stands, where it aims, and whom it waits for.

mod conduct;
mod crowd;
mod footing;
mod ladder;
mod run;
mod survey;
mod walker;

pub use conduct::{Activity, Chore, Conduct};
pub use crowd::{Crowd, Member};
pub use footing::Foothold;
pub use survey::{Survey, is_pit};
pub use walker::Walker;
