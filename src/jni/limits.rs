//! What a request may hold, beyond what the [`audit`](super::audit) asks of every number.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::fault::Fault;
use crate::contract::{Observation, PackedSection};

/// This limit is a little past the farthest world border, and far from overflowing.
pub const MAX_COORDINATE: i32 = 32_000_000;
/// The game's own limit on the height of a dimension is 2,032 either way.
pub const MAX_BLOCK_Y: i32 = 2047;
/// Tables are indexed by state, so a wild id would exhaust memory. The game itself has about 30,000.
pub const MAX_STATE: i32 = (1 << 22) - 1;
/// This limits a body's width and height, in blocks. The largest scale makes a zombie 31 blocks tall.
pub const MAX_SIZE: f64 = 64.0;
/// A collision box may reach this many blocks from its cell's corner.
pub const MAX_SHAPE: f64 = 8.0;
/// This limits each component of a velocity, in blocks a tick. A falling body never exceeds 3.92.
pub const MAX_SPEED: f64 = 100.0;
pub const MAX_NOISE_RADIUS: f64 = 512.0;
pub const MAX_NOISE_TICKS: i32 = 72_000;
pub const MAX_FIELD_RADIUS: i32 = 128;
pub const MAX_FIELD_TICKS: i32 = 72_000;
/// One query may read a field at this many cells.
pub const MAX_QUERY_CELLS: usize = 65_536;

const SECTION_CELLS: usize = 4096;

/// Returns `value` if it is in `range`, and otherwise a fault that names it as `what`.
pub fn within<T: PartialOrd + Display>(what: &str, value: T, range: RangeInclusive<T>) -> Result<T, Fault> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(Fault::Input(format!("{what} must be from {} to {}, not {value}", range.start(), range.end())))
}

pub fn check_observation(seen: &Observation) -> Result<(), Fault> {
    within("the game time", seen.tick.0, 0..=i64::MAX.unsigned_abs())?;
    within("the lowest y", seen.level.min_y, -MAX_BLOCK_Y..=MAX_BLOCK_Y)?;
    within("the highest y", seen.level.max_y, seen.level.min_y..=MAX_BLOCK_Y)?;
    let shapes = seen.states.iter().flat_map(|(_, facts)| &facts.boxes);
    for corner in shapes.flat_map(|shape| [shape.min, shape.max]) {
        for part in [corner.x, corner.y, corner.z] {
            within("the corner of a block's shape", part, -MAX_SHAPE..=MAX_SHAPE)?;
        }
    }
    for (_, facts) in &seen.states {
        within("the offset of a block's shape", facts.max_offset, 0.0..=MAX_SHAPE)?;
    }
    for section in &seen.sections {
        check_section(section)?;
    }
    let prey = seen.prey.iter().flat_map(|prey| [prey.width, prey.height, prey.eye]);
    for size in prey.chain(seen.bodies.iter().flat_map(|body| [body.width, body.height, body.eye])) {
        within("the size of a body", size, 0.0..=MAX_SIZE)?;
    }
    for speed in seen.bodies.iter().flat_map(|body| [body.velocity.x, body.velocity.y, body.velocity.z]) {
        within("the speed of a body", speed, -MAX_SPEED..=MAX_SPEED)?;
    }
    Ok(())
}

fn check_section(section: &PackedSection) -> Result<(), Fault> {
    let PackedSection { palette, words, .. } = section;
    let bits = usize::from(within("a section's bits for each cell", section.bits, 0..=32)?);
    if bits == 0 {
        within("the states of a uniform section", palette.len(), 1..=1)?;
        within("the words of a uniform section", words.len(), 0..=0)?;
        return Ok(());
    }
    let per_word = 64 / bits;
    let needed = SECTION_CELLS.div_ceil(per_word);
    within("the words of a section", words.len(), needed..=needed)?;
    let entries = words.iter().flat_map(|word| (0..per_word).map(move |at| word >> (at * bits)));
    let greatest = entries.take(SECTION_CELLS).map(|entry| entry & ((1 << bits) - 1)).max().unwrap_or(0);
    // Without a palette, an entry is a state id itself.
    let allowed = if palette.is_empty() { MAX_STATE as u64 } else { palette.len() as u64 - 1 };
    within("an entry of a section", greatest, 0..=allowed)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::StateId;
    use crate::space::SectionPos;

    fn check(states: u32, bits: u8, words: Vec<u64>) -> Result<(), Fault> {
        let palette = (0..states).map(StateId).collect();
        check_section(&PackedSection { at: SectionPos::default(), palette, bits, words })
    }

    #[test]
    fn a_section_has_exactly_the_words_that_its_bits_need() {
        for (states, bits, words) in [(1, 0, 0), (2, 4, 256), (17, 5, 342), (0, 15, 1024)] {
            assert_eq!(check(states, bits, vec![0; words]), Ok(()));
            assert!(check(states, bits, vec![0; words + 1]).is_err());
        }
        assert!(check(0, 0, Vec::new()).is_err());
        assert!(check(2, 65, Vec::new()).is_err());
    }

    #[test]
    fn an_entry_past_the_palette_is_refused_but_padding_is_not_read() {
        let mut words = vec![0; 342];
        words[341] = 31 << 20;
        assert_eq!(check(3, 5, words.clone()), Ok(()));
        words[341] = 3 << 15;
        assert!(check(3, 5, words).is_err());
    }
}
