//! Why a call failed, which decides the exception that Java gets.

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub enum Fault {
    /// The request was refused and nothing changed. Java gets an `IllegalArgumentException`.
    Input(String),
    /// The handle is stale, or its object has panicked. Java gets an `IllegalStateException`.
    State(String),
    /// The library has a bug. Java gets a `RuntimeException`.
    Panic(String),
}
