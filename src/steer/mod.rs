//! Getting a body from node to node: where it stands, where it aims, and whom it waits for.

pub mod areas;
mod conduct;
mod course;
mod crowd;
mod density;
mod footing;
mod jostle;
mod ladder;
mod run;
mod slide;
mod straggler;
mod survey;
mod trail;
mod walker;

pub use conduct::{Activity, Chore, Conduct};
pub use crowd::{Crowd, Member};
pub use footing::Foothold;
pub use straggler::{Path, Stage, Straggler};
pub use survey::{Survey, is_pit};
pub use trail::Trails;
pub use walker::Walker;
