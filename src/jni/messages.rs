//! Requests and replies, beside those that the contract and the views define.

use serde::{Deserialize, Serialize};

use crate::config::LogLine;
use crate::contract::BodyId;
use crate::engine::views::{BreachView, ClingView, FieldId, FieldView, Inspection, NightRefusal, Reading};
use crate::space::Cell;

macro_rules! messages {
    ($($item:item)*) => {
        $(#[derive(Debug, Serialize, Deserialize)] $item)*
    };
}

messages! {
    pub struct Nothing {}

    pub struct Starting {
        pub config_file: String,
    }

    pub struct Opening {
        pub seed: u64,
        pub dimension: String,
        pub store_file: Option<String>,
    }

    pub struct Opened {
        pub handle: i64,
    }

    pub struct OptionName {
        pub name: String,
    }

    pub struct OptionChange {
        pub name: String,
        pub value: String,
    }

    pub struct LogLines {
        pub lines: Vec<LogLine>,
    }

    pub struct UndoRequest {
        pub centre: Cell,
        pub radius: u32,
        pub ticks: u64,
    }

    pub struct HistoryRequest {
        pub block: Cell,
    }

    pub struct FieldRequest {
        pub goal: Cell,
        pub radius: i32,
        pub ticks: i32,
    }

    pub struct FieldTicket {
        pub field: Option<FieldId>,
    }

    pub struct FieldQuery {
        pub field: FieldId,
        pub cells: Vec<Cell>,
    }

    pub struct Readings {
        /// This is `None` if the field no longer exists.
        pub readings: Option<Vec<Reading>>,
    }

    pub struct Fields {
        pub fields: Vec<FieldView>,
    }

    pub struct BreachRequest {
        pub block: Cell,
    }

    pub struct Acceptance {
        pub accepted: bool,
    }

    pub struct StageRequest {
        pub name: Option<String>,
    }

    pub struct NightRequest {
        pub on: bool,
    }

    pub struct NightAnswer {
        pub refusal: Option<NightRefusal>,
    }

    pub struct NoiseQuery {
        pub at: Cell,
    }

    pub struct NoiseFactor {
        /// This is `None` until the terrain at that position has arrived.
        pub factor: Option<f64>,
    }

    pub struct Breaches {
        pub breaches: Vec<BreachView>,
    }

    pub struct Clings {
        pub clings: Vec<ClingView>,
    }

    pub struct InspectRequest {
        pub body: BodyId,
    }

    pub struct Finding {
        pub inspection: Option<Inspection>,
    }

    pub struct PanicRequest {
        pub on_worker: bool,
    }
}
