//! The bytes of a store: named parts under one checksum.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;

const MAGIC: &[u8; 8] = b"HORDEFLW";
const FORMAT: u32 = 2;

/// One owner's share of the store, in the postcard encoding, which writes neither names nor types: the order and
/// the types of the fields are the format. So a part is made of types of its own, never those of the contract.
pub trait Part: Serialize + DeserializeOwned + Default {
    const NAME: &'static str;
    /// The version must be raised whenever the fields change.
    const VERSION: u32;

    /// Decodes the part as an earlier `version` of it was written.
    fn migrate(_version: u32, _bytes: &[u8]) -> postcard::Result<Self> {
        Err(postcard::Error::DeserializeBadEncoding)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// The file is damaged. The text is a clause that says how.
    #[error("{0}")]
    Damaged(String),
    /// The file is intact, but its format is too new.
    #[error("a later version of Hordeflow wrote it")]
    Newer,
}

/// The version and the bytes of each part. Parts that nobody reads are written again as they were.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parts(BTreeMap<String, (u32, Vec<u8>)>);

impl Parts {
    pub fn open(bytes: &[u8]) -> Result<Self, Unreadable> {
        let damaged = |how: &str| Unreadable::Damaged(how.to_owned());
        let (covered, checksum) = bytes.split_last_chunk().ok_or_else(|| damaged("it is cut short"))?;
        let rest = covered.strip_prefix(MAGIC).ok_or_else(|| damaged("it does not begin as a store does"))?;
        if crc32fast::hash(covered) != u32::from_le_bytes(*checksum) {
            return Err(damaged("its checksum is wrong"));
        }
        let (format, body) = rest.split_first_chunk().ok_or_else(|| damaged("it is cut short"))?;
        if u32::from_le_bytes(*format) > FORMAT {
            return Err(Unreadable::Newer);
        }
        postcard::from_bytes(body).map(Self).map_err(|_| damaged("its list of parts is malformed"))
    }

    pub fn seal(&self) -> Vec<u8> {
        let header = [MAGIC.as_slice(), &FORMAT.to_le_bytes()].concat();
        let mut bytes = postcard::to_extend(&self.0, header).expect("a map of bytes can be encoded");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Removes the part and decodes it. A part that is absent is read as empty.
    pub fn read<P: Part>(&mut self) -> Result<P, Unreadable> {
        let part = match self.0.remove(P::NAME) {
            None => Ok(P::default()),
            Some((version, _)) if version > P::VERSION => return Err(Unreadable::Newer),
            Some((version, bytes)) if version < P::VERSION => P::migrate(version, &bytes),
            Some((_, bytes)) => postcard::from_bytes(&bytes),
        };
        part.map_err(|cause| Unreadable::Damaged(format!("its part {} is malformed: {cause}", P::NAME)))
    }

    pub fn write<P: Part>(&mut self, part: &P) {
        let bytes = postcard::to_stdvec(part).expect("a part is made of lists of known length");
        self.0.insert(P::NAME.to_owned(), (P::VERSION, bytes));
    }
}
