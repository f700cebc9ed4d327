//! The reasons why the horde may not change blocks in a dimension. Each is a clause that can follow "because".

use crate::agent::world::World;
use crate::config::{Options, Preset};
use crate::contract::Observation;

/// Returns the text of each ban whose condition holds.
fn in_force<const N: usize>(bans: [(bool, &str); N]) -> impl Iterator<Item = String> {
    bans.into_iter().filter(|&(holds, _)| holds).map(|(_, reason)| reason.to_owned())
}

/// Lists the bans that forbid both breaking and placing.
pub fn on_edits(
    seen: &Observation,
    world: &World,
    dimension: &str,
    store_failure: Option<&str>,
) -> Vec<String> {
    let options = &world.options;
    let is_harmless = options.preset == Preset::Harmless;
    let dimensions = &options.block_ops_dimensions;
    let is_dimension_allowed = dimensions.is_empty() || dimensions.iter().any(|name| name == dimension);
    let bans = [
        (!seen.level.griefing, "the game rule mob_griefing is off"),
        (is_harmless, "the preset is harmless"),
        (options.is_file_broken, "the config file has an error"),
        (!options.block_ops_enabled && !is_harmless && !options.is_file_broken, "blockOpsEnabled is off"),
        (options.block_ops_per_tick == 0, "blockOpsPerTick is 0"),
        (!is_dimension_allowed, "blockOpsDimensions does not list this dimension"),
        (options.block_ops_night_only && seen.ledger.daylight, "it is day and blockOpsNightOnly is on"),
        (world.ledger.is_purging(), "a purge is running (/horde purge stop ends it)"),
        (
            world.ledger.is_full(),
            "the record of broken blocks is full until some heal or /horde undo restores them",
        ),
    ];
    in_force(bans).chain(store_failure.map(str::to_owned)).collect()
}

/// Lists the bans that forbid breaking but not placing.
pub fn on_breaking(options: &Options) -> impl Iterator<Item = String> {
    in_force([
        (options.break_progress_per_tick == 0.0, "breakProgressPerTick is 0"),
        (options.max_concurrent_breaks == 0, "maxConcurrentBreaks is 0"),
    ])
}
