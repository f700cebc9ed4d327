//! The progress of a solve, which the host reads after each batch. The kernels write it as their struct `Status`.

use crate::field::graph::{CLOSED, SlabCost};

pub const NONE: u32 = u32::MAX;
pub const FIRST_ROUND: u32 = 1;
/// The kernels' struct `Agenda` holds this many numbers.
const AGENDA_LEN: usize = 3;
/// The rounds use this many agendas in rotation.
const AGENDAS: usize = 3;
/// This is the index of the number `reached`. The numbers of `wanted` follow it.
const REACHED_INDEX: usize = AGENDAS * AGENDA_LEN;

pub struct Status {
    /// This is the least key that is queued, or [`NONE`].
    pub least: u32,
    /// No hunter costs more than this.
    pub highest_hunter_cost: SlabCost,
    /// This many tiles have a cost.
    pub reached: usize,
    /// For each section, this is the least key with which the front met it before it was supplied, or [`NONE`].
    pub wanted: Vec<u32>,
}

impl Status {
    /// Returns how many numbers the status takes on the device.
    pub fn length(sections: usize) -> usize {
        REACHED_INDEX + 1 + sections
    }

    /// Returns the numbers from which the first round starts.
    pub fn blank(sections: usize) -> Vec<u32> {
        let mut agendas = [[0, NONE, 0]; AGENDAS];
        agendas[FIRST_ROUND as usize] = [0, NONE, CLOSED.into()];
        [agendas.as_flattened(), &[0], &vec![NONE; sections]].concat()
    }

    /// Reads the status as it is before `round`.
    pub fn before(round: u32, numbers: &[u32]) -> Self {
        let [_, least, highest_hunter_cost] = numbers.as_chunks::<AGENDA_LEN>().0[round as usize % AGENDAS];
        Self {
            least,
            highest_hunter_cost: highest_hunter_cost as SlabCost,
            reached: numbers[REACHED_INDEX] as usize,
            wanted: numbers[REACHED_INDEX + 1..].to_vec(),
        }
    }
}
