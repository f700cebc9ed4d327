//! The blocks of one chunk section, as indices into the block table.

use std::sync::Arc;

use crate::contract::{PackedSection, StateId};

pub const CELLS: usize = 4096;

#[derive(Clone, Debug)]
pub enum Section {
    Uniform(u16),
    Dense(Arc<[u16; CELLS]>),
}

impl Section {
    /// Unpacks a section from the game's format. Returns `None` if the packing is not consistent.
    pub fn unpack(packed: &PackedSection, mut index_of: impl FnMut(StateId) -> u16) -> Option<Self> {
        let palette: Vec<u16> = packed.palette.iter().map(|&state| index_of(state)).collect();
        let bits = usize::from(packed.bits);
        if bits == 0 {
            return palette.first().map(|&only| Self::Uniform(only));
        }
        if bits > 32 || packed.words.len() < CELLS.div_ceil(64 / bits) {
            return None;
        }
        let mut cells = [0; CELLS];
        for (run, &word) in cells.chunks_mut(64 / bits).zip(&packed.words) {
            for (slot, cell) in run.iter_mut().enumerate() {
                let entry = (word >> (slot * bits)) & ((1 << bits) - 1);
                *cell = if palette.is_empty() {
                    index_of(StateId(entry as u32))
                } else {
                    *palette.get(entry as usize)?
                };
            }
        }
        let uniform = cells.iter().all(|&cell| cell == cells[0]);
        Some(if uniform { Self::Uniform(cells[0]) } else { Self::Dense(Arc::new(cells)) })
    }

    #[inline]
    pub fn get(&self, index: usize) -> u16 {
        match self {
            Self::Uniform(only) => *only,
            Self::Dense(cells) => cells[index % CELLS],
        }
    }

    pub fn set(&mut self, index: usize, block: u16) {
        if let Self::Uniform(only) = *self {
            *self = Self::Dense(Arc::new([only; CELLS]));
        }
        if let Self::Dense(cells) = self {
            Arc::make_mut(cells)[index] = block;
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + if matches!(self, Self::Dense(_)) { 2 * CELLS } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::space::SectionPos;

    fn packed(palette: Vec<StateId>, bits: u8, entry: impl Fn(usize) -> u64) -> PackedSection {
        let per_word = 64 / usize::from(bits);
        let mut words = vec![0; CELLS.div_ceil(per_word)];
        for i in 0..CELLS {
            words[i / per_word] |= entry(i) << (i % per_word * usize::from(bits));
        }
        PackedSection { at: SectionPos::default(), palette, bits, words }
    }

    #[test]
    fn every_width_unpacks_with_and_without_a_palette() {
        for bits in 1..=15 {
            let entry = |i: usize| (i as u64 * 7) % (1 << bits).min(19);
            let palette = (0..19).map(|i| StateId(100 + i)).collect();
            for (palette, base) in [(palette, 100), (Vec::new(), 0)] {
                let section = Section::unpack(&packed(palette, bits, entry), |state| state.0 as u16).unwrap();
                assert!((0..CELLS).all(|i| u64::from(section.get(i)) == base + entry(i)), "{bits} bits");
            }
        }
    }

    #[test]
    fn short_words_and_entries_past_the_palette_are_refused() {
        let mut short = packed(vec![StateId(0)], 4, |_| 0);
        short.words.pop();
        assert!(Section::unpack(&short, |_| 0).is_none());
        assert!(Section::unpack(&packed(vec![StateId(0)], 4, |_| 1), |_| 0).is_none());
    }
}
