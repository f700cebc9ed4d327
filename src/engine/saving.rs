//! What an engine hands on to the next.

use super::Engine;
use crate::store::{Parts, Unreadable};

impl Engine {
    /// The bytes of a store.
    pub fn save(&self) -> Vec<u8> {
        let mut parts = self.foreign_parts.clone();
        parts.write(&self.ledger.save());
        parts.write(&self.offscreen.stored());
        parts.seal()
    }

    /// Takes up what an earlier engine saved, before the first step. On an error it has taken up nothing.
    pub fn restore(&mut self, saved: &[u8]) -> Result<(), Unreadable> {
        let mut parts = Parts::open(saved)?;
        let ledger = parts.read()?;
        let hunters = parts.read()?;

        self.ledger.restore(ledger, &mut self.mirror);
        self.offscreen.restore(hunters);
        self.foreign_parts = parts;
        Ok(())
    }
}
