//! The entry points that are too long for a row of the table in the parent module. That table says what each is for.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, mpsc};

use parking_lot::Mutex;

use super::fault::Fault;
use super::handles::{Handle, Handles};
use super::messages::*;
use super::settings::Settings;
use super::{limits, log_buffer, scheduling};
use crate::Engine;
use crate::config::{ConfigFile, ConfigReport, Options, options_on};
use crate::contract::{Noise, Observation, Orders};
use crate::engine::{Calendar, JobTiming};
use crate::field::solve::Solvers;

/// This file lies beside the config file, and records whether the game ended inside a graphics driver.
const GPU_CRASH_FILE_NAME: &str = "hordeflow-gpu-in-use.txt";

static SERVERS: Handles<Server> = Handles::new("server");
static DIMENSIONS: Handles<Dimension> = Handles::new("engine");

/// A server shares its current options with its engines. A change replaces the inner `Arc`, which is how the engines
/// notice it.
type InForce = Arc<Mutex<Arc<Options>>>;

struct Server {
    config: ConfigFile,
    first_report: ConfigReport,
    calendar: Arc<Calendar>,
    in_force: InForce,
    /// The solvers start with the first engine. Editing options alone must not load a GPU driver, which may
    /// hang or crash.
    solvers: Option<Arc<Solvers>>,
}

struct Dimension {
    engine: Engine,
    options: Arc<Options>,
    in_force: InForce,
    solvers: Arc<Solvers>,
}

type Reply<T> = Result<T, Fault>;

pub fn start(_: Handle, request: Starting) -> Reply<Opened> {
    log_buffer::install();
    scheduling::give_way_on_waking();
    let (config, first_report) = ConfigFile::open(request.config_file);
    let in_force = Arc::new(Mutex::new(Arc::new(config.options().clone())));
    let server = Server { config, first_report, calendar: Arc::default(), in_force, solvers: None };
    Ok(Opened { handle: SERVERS.insert(server) })
}

pub fn stop(server: Handle, _: Nothing) -> Reply<Nothing> {
    SERVERS.remove(server)?;
    Ok(Nothing {})
}

pub fn settings(server: Handle, _: Nothing) -> Reply<Settings> {
    SERVERS
        .with(server, |server| Settings::new(&server.config, server.calendar.today(), &server.first_report))
}

/// Builds an entry point that changes a server's config file.
pub fn on_config<R>(
    change: fn(&mut ConfigFile, R) -> ConfigReport,
) -> impl FnOnce(Handle, R) -> Reply<Settings> {
    move |server, request| {
        SERVERS.with(server, |server| {
            let report = change(&mut server.config, request);
            let options = server.config.options();
            let day = server.calendar.today();
            let has_changed = **server.in_force.lock() != *options;
            if has_changed {
                if let Some(solvers) = &server.solvers {
                    solvers.configure(&options_on(day, options));
                }
                *server.in_force.lock() = Arc::new(options.clone());
            }
            Settings::new(&server.config, day, &report)
        })
    }
}

pub fn open(server: Handle, request: Opening) -> Reply<Opened> {
    let (in_force, solvers, calendar) = SERVERS.with(server, |server| {
        let solvers = server.solvers.get_or_insert_with(|| {
            let crash_file = server.config.path().with_file_name(GPU_CRASH_FILE_NAME);
            Arc::new(Solvers::with_crash_file(server.config.options(), Some(crash_file)))
        });
        (Arc::clone(&server.in_force), Arc::clone(solvers), Arc::clone(&server.calendar))
    })?;
    let options = Arc::clone(&in_force.lock());
    let mut engine =
        Engine::new(Options::clone(&options), request.seed, Arc::clone(&solvers), JobTiming::Live);
    engine.set_dimension(&request.dimension, calendar);
    if let Some(path) = &request.store_file {
        engine.open_store(path.as_ref());
    }
    Ok(Opened { handle: DIMENSIONS.insert(Dimension { engine, options, in_force, solvers }) })
}

pub fn close(dimension: Handle, _: Nothing) -> Reply<Nothing> {
    // `with` refuses an engine that has panicked. That loses no edit, since its journal has them all.
    let flushed = DIMENSIONS.with(dimension, |dimension| dimension.engine.flush_store());
    if let Ok(Err(loss)) = flushed {
        log::error!("{loss}");
    }
    DIMENSIONS.remove(dimension)?;
    Ok(Nothing {})
}

/// Lends an engine to `work`, after giving it the server's current options.
fn with_engine<T>(dimension: Handle, work: impl FnOnce(&mut Engine) -> T) -> Reply<T> {
    DIMENSIONS.with(dimension, |dimension| {
        let latest = Arc::clone(&dimension.in_force.lock());
        if !Arc::ptr_eq(&latest, &dimension.options) {
            dimension.engine.set_options(Options::clone(&latest));
            dimension.options = latest;
        }
        work(&mut dimension.engine)
    })
}

/// Builds an entry point that needs nothing but an engine.
pub fn on_engine<R, T>(work: fn(&mut Engine, R) -> T) -> impl FnOnce(Handle, R) -> Reply<T> {
    move |dimension, request| with_engine(dimension, |engine| work(engine, request))
}

pub fn step(dimension: Handle, seen: Observation) -> Reply<Orders> {
    limits::check_observation(&seen)?;
    let mut orders = Orders::default();
    with_engine(dimension, |engine| engine.step(&seen, &mut orders))?;
    Ok(orders)
}

pub fn save(dimension: Handle, _: Nothing) -> Reply<Nothing> {
    with_engine(dimension, Engine::write_store)?;
    Ok(Nothing {})
}

pub fn end_purge(dimension: Handle, _: Nothing) -> Reply<Nothing> {
    with_engine(dimension, Engine::end_purge)?;
    Ok(Nothing {})
}

pub fn submit_field(dimension: Handle, request: FieldRequest) -> Reply<FieldTicket> {
    let radius = limits::within("a field's radius", request.radius, 1..=limits::MAX_FIELD_RADIUS)?;
    let ticks = limits::within("a field's ticks", request.ticks, 1..=limits::MAX_FIELD_TICKS)?;
    with_engine(dimension, |engine| FieldTicket {
        field: engine.submit_field(request.goal.foot(), radius.unsigned_abs(), ticks.unsigned_abs()),
    })
}

pub fn read_field(dimension: Handle, query: FieldQuery) -> Reply<Readings> {
    limits::within("the number of cells", query.cells.len(), 0..=limits::MAX_QUERY_CELLS)?;
    with_engine(dimension, |engine| Readings {
        readings: query.cells.iter().map(|&at| engine.read_field(query.field, at)).collect(),
    })
}

pub fn make_noise(dimension: Handle, noise: Noise) -> Reply<Nothing> {
    limits::within("a noise's radius", noise.radius, 1.0..=limits::MAX_NOISE_RADIUS)?;
    limits::within("a noise's ticks", noise.ticks.cast_signed(), 1..=limits::MAX_NOISE_TICKS)?;
    with_engine(dimension, |engine| engine.make_noise(&noise))?;
    Ok(Nothing {})
}

pub fn panic_for_test(dimension: Handle, request: PanicRequest) -> Reply<Nothing> {
    DIMENSIONS.with(dimension, |dimension| {
        if !request.on_worker {
            panic!("a test panic");
        }
        // This panic travels like one in a solve: it leaves a parallel task, its job catches it, and the caller
        // raises it again.
        let (sender, outcome) = mpsc::channel();
        dimension.solvers.spawn(move || {
            let work = AssertUnwindSafe(|| rayon::join(|| (), || panic!("a test panic on a worker")).0);
            let _ = sender.send(catch_unwind(work));
        });
        if let Ok(Err(panic)) = outcome.recv() {
            resume_unwind(panic);
        }
        Nothing {}
    })
}
