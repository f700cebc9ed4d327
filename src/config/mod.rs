//! The options are defined in one table, from which the file, the commands, the screen and the docs derive.

mod array;
pub mod behaviour;
mod block_entries;
mod changes;
mod file;
mod lists;
mod names;
mod options;
mod presets;
mod reading;
mod report;
mod stage_reading;
mod stages;
mod table;
mod value;
mod weights;
mod writing;

pub use block_entries::BlockEntry;
pub use file::{ConfigFile, MAX_FILE_BYTES};
pub use options::options_on;
pub use presets::Preset;
pub use report::{ConfigReport, LogLine, Severity};
pub use stages::{Stage, Stages};
pub use table::{FlowMode, OPTIONS, Options, RestMode, Spec};
pub use value::{BadOption, Kind, Value};
pub use weights::draw_by_weight;
