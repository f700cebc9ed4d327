//! The choice of vector instructions, made at run time.

use std::fmt;

#[cfg(target_arch = "x86_64")]
use super::avx2;
#[cfg(target_arch = "aarch64")]
use super::neon;
use super::{Lanes, portable};

/// This trait is for work that can be done with any [`Lanes`].
pub trait Vectorised {
    fn run(self, lanes: impl Lanes);
}

/// Each value is a set of vector instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
    Baseline,
}

impl Instructions {
    /// Lists the sets that this processor has, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = [
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "aarch64")]
            neon::Neon::detect().map(Self::Neon),
            Some(Self::Baseline),
        ];
        sets.into_iter().flatten()
    }

    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::Baseline)
    }

    pub(in crate::field::solve) fn run(self, work: impl Vectorised) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(lanes) => work.run(lanes),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(lanes) => work.run(lanes),
            Self::Baseline => work.run(portable::Portable),
        }
    }
}

impl fmt::Display for Instructions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "AVX2",
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => "NEON",
            Self::Baseline => "baseline instructions",
        })
    }
}
