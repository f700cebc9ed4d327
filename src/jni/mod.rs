//! The engine as a Java library. Nothing else in this crate knows about Java.
//!
//! Every entry point takes a handle and a request, and gives a reply. Requests and replies are the crate's
//! own types in the [postcard] format, and the module `java` writes their Java side from the same serde derives. To
//! add a field, add it to its Rust type; to add a call, add a row below; then run `make wire`.

mod audit;
mod calls;
mod fault;
mod guard;
mod handles;
#[cfg(test)]
mod java;
mod limits;
mod log_buffer;
mod messages;
mod scheduling;
mod settings;

use crate::contract::{Noise, Observation, Orders};
use crate::engine::views::{Backlog, History, Status};
use calls::{on_config, on_engine};
use messages::*;
use settings::Settings;

/// Exports one JNI function for each row. A row's doc comment must be one line, and is copied into the Java class.
macro_rules! entry_points {
    ($(#[doc = $doc:literal] $java:ident($request:ty) -> $reply:ty = $call:expr;)*) => {
        #[allow(non_snake_case, reason = "the names are Java's")]
        mod exports {
            use jni::EnvUnowned;
            use jni::objects::{JByteBuffer, JClass};
            use jni::sys::{jint, jlong};

            use super::*;
            $(
                #[unsafe(export_name = concat!("Java_hordeflow_runtime_Native_", stringify!($java)))]
                extern "system" fn $java<'local>(
                    env: EnvUnowned<'local>,
                    _: JClass<'local>,
                    handle: jlong,
                    request: JByteBuffer<'local>,
                    length: jint,
                    reply: JByteBuffer<'local>,
                ) -> jint {
                    guard::answer::<$request, $reply>(env, handle, &request, length, &reply, $call)
                }
            )*
        }

        #[cfg(test)]
        fn trace_entry_points(tracing: &mut java::Tracing) {
            $(tracing.entry_point::<$request, $reply>(stringify!($java), $doc);)*
        }
    };
}

entry_points! {
    /// Reads the config file and returns the handle of a new server. This call takes no handle.
    start(Starting) -> Opened = calls::start;
    /// Ends a server. Its solvers end with the last of its engines.
    stop(Nothing) -> Nothing = calls::stop;
    /// Returns the lines that were logged since the last call. This call takes no handle.
    takeLog(Nothing) -> LogLines = |_, _| Ok(LogLines { lines: log_buffer::take() });
    /// Returns a server's options, with the messages from the first reading of its config file.
    settings(Nothing) -> Settings = calls::settings;
    /// Changes one of a server's options, in its file and in its engines.
    setOption(OptionChange) -> Settings =
        on_config(|config, change: OptionChange| config.set(&change.name, &change.value));
    /// Puts one of a server's options back to its default.
    resetOption(OptionName) -> Settings = on_config(|config, option: OptionName| config.reset(&option.name));
    /// Reads a server's config file again.
    reloadOptions(Nothing) -> Settings = on_config(|config, _| config.reload());
    /// Starts an engine on a server, and returns the handle for the calls below. The first engine starts the solvers.
    open(Opening) -> Opened = calls::open;
    /// Ends an engine, even one that has panicked.
    close(Nothing) -> Nothing = calls::close;
    /// Runs one tick on the given terrain, bodies and events, and returns the orders.
    step(Observation) -> Orders = calls::step;
    /// Begins a write of the store, which `close` waits for.
    save(Nothing) -> Nothing = calls::save;
    /// Says what the horde has done to a block.
    history(HistoryRequest) -> History = on_engine(|engine, HistoryRequest { block }| engine.history(block));
    /// Asks for the edits near a position to be taken back.
    undo(UndoRequest) -> Backlog =
        on_engine(|engine, UndoRequest { centre, radius, ticks }| engine.undo(centre, radius, ticks));
    /// Stops all edits, asks for all earlier ones to be taken back, and returns what is left to do.
    purge(Nothing) -> Backlog = on_engine(|engine, _| engine.purge());
    /// Lets the horde edit again after a purge.
    endPurge(Nothing) -> Nothing = calls::end_purge;
    /// Asks for a field that leads to a block.
    submitField(FieldRequest) -> FieldTicket = calls::submit_field;
    /// Reads a field at the given cells.
    readField(FieldQuery) -> Readings = calls::read_field;
    /// Lists the fields.
    fields(Nothing) -> Fields = on_engine(|engine, _| Fields { fields: engine.fields() });
    /// Asks the zombies near a block to break it.
    requestBreach(BreachRequest) -> Acceptance =
        on_engine(|engine, BreachRequest { block }| Acceptance { accepted: engine.request_breach(block) });
    /// Makes today the first day of a stage. With no name, today is the world's own day again.
    setStage(StageRequest) -> Acceptance =
        on_engine(|engine, StageRequest { name }| Acceptance { accepted: engine.set_stage(name.as_deref()) });
    /// Starts or ends a horde night.
    setNight(NightRequest) -> NightAnswer =
        on_engine(|engine, NightRequest { on }| NightAnswer { refusal: engine.set_night(on).err() });
    /// Makes a noise at once.
    makeNoise(Noise) -> Nothing = calls::make_noise;
    /// Says how much the weather damps a noise at a position.
    noiseFactor(NoiseQuery) -> NoiseFactor =
        on_engine(|engine, NoiseQuery { at }| NoiseFactor { factor: engine.noise_factor(at.foot()) });
    /// Lists the breaches.
    breaches(Nothing) -> Breaches = on_engine(|engine, _| Breaches { breaches: engine.breaches() });
    /// Lists the zombies that cling.
    clings(Nothing) -> Clings = on_engine(|engine, _| Clings { clings: engine.clings() });
    /// Says what a zombie is doing, and why.
    inspect(InspectRequest) -> Finding =
        on_engine(|engine, InspectRequest { body }| Finding { inspection: engine.inspect(body) });
    /// Returns the solvers' back end, and the engine's counts and timings.
    status(Nothing) -> Status = on_engine(|engine, _| engine.status());
    /// Panics inside the engine, so that tests can show what a panic does to the library that ships.
    panicForTest(PanicRequest) -> Nothing = calls::panic_for_test;
}
