//! Rain and thunder damp the noises that are made under the open sky.

use crate::config::Options;
use crate::contract::Weather;
use crate::space::{Cell, CellBox, Vec3};
use crate::terrain::Mirror;

/// Returns the factor on the radius of a noise under the open sky.
pub fn open_sky_factor(weather: Weather, options: &Options) -> f64 {
    match weather {
        Weather::Clear => 1.0,
        Weather::Rain => options.sound_rain_factor,
        Weather::Thunder => options.sound_thunder_factor,
    }
}

/// Returns whether any block keeps the rain off a body that stands at `at`, or `None` until the terrain has arrived.
pub fn is_sheltered(at: Vec3, mirror: &mut Mirror) -> Option<bool> {
    let cell = at.cell();
    let (min_y, max_y) = mirror.terrain().heights();
    let bottom = Cell { y: (cell.y + 2).clamp(min_y, max_y), ..cell };
    let mut is_roofed = false;
    mirror.terrain().walk_column(bottom, bottom.y.abs_diff(max_y) as usize + 1, |_, block| {
        is_roofed |= block.core && block.is_ground();
    });
    if is_roofed {
        return Some(true);
    }
    let has_arrived = mirror.need(CellBox::spanning(bottom, Cell { y: max_y, ..cell }));
    if has_arrived { Some(false) } else { None }
}

/// Returns the factor on the radius of a noise at `at`, or `None` until the terrain has arrived.
pub fn noise_factor(at: Vec3, weather: Weather, mirror: &mut Mirror, options: &Options) -> Option<f64> {
    let is_undamped = weather == Weather::Clear || is_sheltered(at, mirror)?;
    Some(if is_undamped { 1.0 } else { open_sky_factor(weather, options) })
}
