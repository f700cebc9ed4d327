//! A row in one 256-bit register.

use std::arch::x86_64::*;

use super::{Lanes, Row};
use crate::field::graph::{CLOSED, SlabCost};

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2");
        found.then_some(Self(()))
    }
}

impl Lanes for Avx2 {
    type Vector = __m256i;

    #[inline(always)]
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2")]
        #[inline(never)]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` is proof of these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load(self, row: &Row) -> __m256i {
        // SAFETY: both are 32 bytes, any of which are valid.
        unsafe { std::mem::transmute(*row) }
    }

    #[inline(always)]
    fn row(self, vector: __m256i) -> Row {
        // SAFETY: both are 32 bytes, any of which are valid.
        unsafe { std::mem::transmute(vector) }
    }

    #[inline(always)]
    fn splat(self, cost: SlabCost) -> __m256i {
        // SAFETY: `self` is proof of AVX2.
        unsafe { _mm256_set1_epi16(cost as i16) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` is proof of AVX2.
        unsafe { _mm256_adds_epu16(a, b) }
    }

    #[inline(always)]
    fn min(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` is proof of AVX2.
        unsafe { _mm256_min_epu16(a, b) }
    }

    #[inline(always)]
    fn next(self, vector: __m256i, by: usize) -> __m256i {
        // SAFETY: `self` is proof of AVX2.
        unsafe {
            // AVX2 shifts each half of a register by itself. The row shifted by a whole half supplies the lanes that
            // cross the middle. `alignr` counts in bytes, of which a lane has two.
            let by_eight = _mm256_permute2x128_si256::<0x21>(vector, self.splat(CLOSED));
            match by {
                1 => _mm256_alignr_epi8::<2>(by_eight, vector),
                2 => _mm256_alignr_epi8::<4>(by_eight, vector),
                4 => _mm256_alignr_epi8::<8>(by_eight, vector),
                _ => by_eight,
            }
        }
    }

    #[inline(always)]
    fn previous(self, vector: __m256i, by: usize) -> __m256i {
        // SAFETY: `self` is proof of AVX2.
        unsafe {
            let by_eight = _mm256_permute2x128_si256::<0x02>(vector, self.splat(CLOSED));
            match by {
                1 => _mm256_alignr_epi8::<14>(vector, by_eight),
                2 => _mm256_alignr_epi8::<12>(vector, by_eight),
                4 => _mm256_alignr_epi8::<8>(vector, by_eight),
                _ => by_eight,
            }
        }
    }

    #[inline(always)]
    fn gate(self, costs: __m256i, moves: __m256i, bit: usize) -> __m256i {
        // SAFETY: `self` is proof of AVX2.
        self.close_equal(costs, unsafe { _mm256_and_si256(moves, self.splat(1 << bit)) }, self.splat(0))
    }

    #[inline(always)]
    fn close_equal(self, costs: __m256i, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` is proof of AVX2.
        unsafe { _mm256_or_si256(costs, _mm256_cmpeq_epi16(a, b)) }
    }

    #[inline(always)]
    fn differences(self, a: __m256i, b: __m256i) -> u16 {
        // SAFETY: `self` is proof of AVX2.
        unsafe {
            let equal = _mm256_cmpeq_epi16(a, b);
            let bytes = _mm_packs_epi16(_mm256_castsi256_si128(equal), _mm256_extracti128_si256::<1>(equal));
            !(_mm_movemask_epi8(bytes) as u16)
        }
    }

    #[inline(always)]
    fn differ(self, a: __m256i, b: __m256i) -> bool {
        // SAFETY: `self` is proof of AVX2.
        unsafe { _mm256_movemask_epi8(_mm256_cmpeq_epi16(a, b)) != -1 }
    }

    #[inline(always)]
    fn least(self, vector: __m256i) -> SlabCost {
        // SAFETY: `self` is proof of AVX2.
        unsafe {
            let half = _mm_min_epu16(_mm256_castsi256_si128(vector), _mm256_extracti128_si256::<1>(vector));
            _mm_cvtsi128_si32(_mm_minpos_epu16(half)) as SlabCost
        }
    }
}
