//! Checks every number of a request: floats are finite, coordinates are in the world, state ids are sane.
//!
//! The audit walks the request as a serializer, so a field that is added later is checked without any change here.

use serde::ser::{self, Impossible, Serialize, Serializer};

use super::fault::Fault;
use super::limits::{MAX_COORDINATE, MAX_STATE};

pub fn audit(request: &impl Serialize) -> Result<(), Fault> {
    request.serialize(Audit::inside("the request"))
}

#[derive(Clone, Copy)]
struct Audit {
    /// No number in the type that is being walked may have a greater magnitude.
    limit: f64,
    /// This is the name of that type.
    owner: &'static str,
}

impl Audit {
    fn inside(owner: &'static str) -> Self {
        let limit = match owner {
            "Vec3" | "Cell" => MAX_COORDINATE.into(),
            "SectionPos" => (MAX_COORDINATE >> 4).into(),
            "StateId" => MAX_STATE.into(),
            _ => f64::MAX,
        };
        Self { limit, owner }
    }

    fn number(self, value: f64) -> Result<(), Fault> {
        if value.abs() <= self.limit {
            return Ok(());
        }
        let rule = if value.is_finite() { format!("within {} of zero", self.limit) } else { "finite".into() };
        Err(Fault::Input(format!("the numbers of a {} must be {rule}, not {value}", self.owner)))
    }
}

impl ser::Error for Fault {
    fn custom<T: std::fmt::Display>(cause: T) -> Self {
        Self::Input(cause.to_string())
    }
}

/// Defines the serializer's methods for numbers, which are checked.
macro_rules! numbers {
    ($($method:ident($type:ty))*) => {$(
        fn $method(self, value: $type) -> Result<(), Fault> {
            self.number(value as f64)
        }
    )*};
}

/// Defines the methods for values that hold no number to check.
macro_rules! harmless {
    ($($method:ident($($type:ty),*))*) => {$(
        fn $method(self, $(_: $type),*) -> Result<(), Fault> {
            Ok(())
        }
    )*};
}

/// Defines the methods that enter a named type. The name decides the limit inside it.
macro_rules! named {
    ($($method:ident($($type:ty),*))*) => {$(
        fn $method(self, name: &'static str, $(_: $type),*) -> Result<Self, Fault> {
            Ok(Self::inside(name))
        }
    )*};
}

impl Serializer for Audit {
    type Ok = ();
    type Error = Fault;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Impossible<(), Fault>;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    numbers! {
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
        serialize_f32(f32) serialize_f64(f64)
    }

    harmless! {
        serialize_bool(bool) serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_none() serialize_unit() serialize_unit_struct(&'static str)
        serialize_unit_variant(&'static str, u32, &'static str)
    }

    named! {
        serialize_struct(usize) serialize_struct_variant(u32, &'static str, usize)
        serialize_tuple_struct(usize) serialize_tuple_variant(u32, &'static str, usize)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Fault> {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        name: &'static str,
        value: &T,
    ) -> Result<(), Fault> {
        value.serialize(Self::inside(name))
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        name: &'static str,
        _: u32,
        _: &'static str,
        value: &T,
    ) -> Result<(), Fault> {
        value.serialize(Self::inside(name))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Fault> {
        Ok(self)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Fault> {
        Ok(self)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self::SerializeMap, Fault> {
        Err(Fault::Panic("the wire format has no maps".to_owned()))
    }
}

/// Defines the methods that walk the elements or fields of a compound value.
macro_rules! parts {
    ($($compound:ident::$method:ident($($key:ty)?))*) => {$(
        impl ser::$compound for Audit {
            type Ok = ();
            type Error = Fault;

            fn $method<T: Serialize + ?Sized>(&mut self, $(_: $key,)? value: &T) -> Result<(), Fault> {
                value.serialize(*self)
            }

            fn end(self) -> Result<(), Fault> {
                Ok(())
            }
        }
    )*};
}

parts! {
    SerializeSeq::serialize_element()
    SerializeTuple::serialize_element()
    SerializeTupleStruct::serialize_field()
    SerializeTupleVariant::serialize_field()
    SerializeStruct::serialize_field(&'static str)
    SerializeStructVariant::serialize_field(&'static str)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::{Gnawed, StateId, Verdict};
    use crate::space::{Cell, SectionPos, Vec3};

    #[test]
    fn a_bad_number_is_found_however_deep_it_lies() {
        let refusal = |fault: Result<(), Fault>| fault.unwrap_err().to_string();
        let gnawed = Gnawed { body: Default::default(), damage: f32::INFINITY };
        assert_eq!(
            refusal(audit(&vec![(1, Some(gnawed))])),
            "the numbers of a Gnawed must be finite, not inf"
        );
        assert_eq!(
            refusal(audit(&Vec3::new(0.0, f64::NAN, 0.0))),
            "the numbers of a Vec3 must be finite, not NaN"
        );
        assert!(audit(&Verdict::Done(StateId(u32::MAX))).is_err());
    }

    #[test]
    fn coordinates_reach_past_the_world_border_and_no_further() {
        assert_eq!(audit(&(Cell::new(30_000_000, 0, -30_000_000), u64::MAX)), Ok(()));
        assert!(audit(&Cell::new(0, 0, i32::MIN)).is_err());
        assert!(audit(&SectionPos { x: 30_000_000, y: 0, z: 0 }).is_err());
    }
}
